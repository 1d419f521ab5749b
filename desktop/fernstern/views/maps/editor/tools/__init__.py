"""What the left mouse button does while a map is edited."""
