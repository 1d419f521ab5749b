"""Exact odds of what the rules roll. Nothing here is sampled."""
