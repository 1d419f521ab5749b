"""The rules core: pure functions over immutable values. It reads no files and knows no Qt."""
