"""Campaign files. docs/developers/file-formats.md describes their format."""
