"""Commands that change ships and their crews."""
