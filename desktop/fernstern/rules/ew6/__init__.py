"""1w6 ship combat: opposed manoeuvres, categories, and damage to systems and crew."""
