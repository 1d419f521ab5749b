"""Reading other people's maps. `files.import_file` is the way in; docs/importing.md describes the formats."""
