"""Qt objects that hold what the views show, and signal when it changes."""
