"""The bookkeeping of a fight in turns, for rule systems to build on. It has no mechanics of its own."""
