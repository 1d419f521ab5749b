"""How the fights of each rule system are checked when they are read, and spelled in a recording."""
