"""Starslayers, as the book "Zu fernen Sternen" has it."""
