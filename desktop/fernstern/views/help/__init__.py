"""The Help menu. Its windows are imported on first use."""
