"""Campaign files. docs/saving.md describes their format."""
