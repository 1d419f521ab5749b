"""The dialog that invents a galaxy or a system."""
