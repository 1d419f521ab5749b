"""How ships stand to each other: distances, who hunts whom, and which guns bear."""
