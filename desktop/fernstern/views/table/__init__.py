"""The players' screen. It is handed a players' view and cannot import anything that holds more."""
