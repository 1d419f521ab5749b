"""Space War d20: ship combat on a square grid with three levels."""
