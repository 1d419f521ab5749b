"""The board of a fight. All but the widgets draw a `Board` and cannot reach the fight itself."""
