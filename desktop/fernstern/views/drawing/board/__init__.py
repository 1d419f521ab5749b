"""The board of a fight. All but `widget` draw a `Board` and cannot reach the fight itself."""
