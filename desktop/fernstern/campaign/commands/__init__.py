"""What the GM can do. Each command is a frozen value, so one that waits for dice can be saved."""
