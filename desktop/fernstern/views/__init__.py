"""Widgets and painting. No rule lives here."""
