"""What goes out to the table, and when."""
