"""What the clock will bring if the GM gives no further order. None of it changes the campaign."""
