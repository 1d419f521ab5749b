"""The side panel that describes a system or body."""
