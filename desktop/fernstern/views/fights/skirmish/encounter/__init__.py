"""Preparing an encounter under any rules that are played as a skirmish."""
