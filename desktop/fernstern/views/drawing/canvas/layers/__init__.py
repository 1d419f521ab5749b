"""Each layer paints one kind of thing, and only the part of it that is in view."""
