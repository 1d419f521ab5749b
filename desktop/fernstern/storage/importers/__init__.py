"""Maps from spreadsheets and Traveller sectors. docs/maps/import-export.md says what is read."""
