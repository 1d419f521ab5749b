"""Damage outside a fight, and what it takes to mend it."""
