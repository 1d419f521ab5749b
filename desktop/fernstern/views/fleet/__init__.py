"""The Ship & crew tab."""
