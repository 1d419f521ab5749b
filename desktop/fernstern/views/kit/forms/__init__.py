"""The one way to edit a value: a `Form` binds controls to its parts, by hand or from a class's fields."""
