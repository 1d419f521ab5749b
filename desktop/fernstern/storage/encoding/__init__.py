"""Turns any stored value into JSON and back, by its type annotations and its stored names."""
