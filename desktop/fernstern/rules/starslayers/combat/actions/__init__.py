"""What an actor can do in a turn."""
