"""What every model is built from. It knows nothing of the game."""
