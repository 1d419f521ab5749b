"""The Battle tab: the fight as the GM plays it."""
