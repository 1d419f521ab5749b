"""Commands that prepare, play and end a fight."""
