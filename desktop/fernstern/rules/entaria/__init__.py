"""Entaria's optional rules for fights on foot."""
