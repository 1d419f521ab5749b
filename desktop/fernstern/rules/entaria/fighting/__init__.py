"""Attacks on people and objects, with their modifiers and ammunition."""
