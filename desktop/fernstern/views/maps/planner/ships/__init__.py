"""Convoys, errands and the meetings that they lead to."""
