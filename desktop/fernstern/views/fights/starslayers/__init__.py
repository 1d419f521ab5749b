"""What the Battle tab shows only under Starslayers."""
