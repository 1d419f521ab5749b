"""The tabs of a campaign under a further rule system."""
