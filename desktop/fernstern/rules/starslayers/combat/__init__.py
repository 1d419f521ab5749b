"""Space combat. `orders.py` is the way in, and `offers.py` says what an actor can do."""
