"""What comes next, and the deadlines."""
