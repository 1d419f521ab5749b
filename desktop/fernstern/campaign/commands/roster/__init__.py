"""Commands of a campaign under a further rule system."""
