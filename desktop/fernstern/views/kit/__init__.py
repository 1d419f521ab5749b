"""What every view is built from. It knows nothing of the game."""
