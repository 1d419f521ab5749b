"""A fight on the table: a stage, the beats that are acted on it, and the panels around it."""
