"""Small things that all rules use: units, names, rule tables and editable fields."""
