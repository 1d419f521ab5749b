"""The clock, ships under way, and what a trip costs."""
