"""Ships and their crews, as their sheets have them."""
