"""Maps as PNG, SVG, PDF and CSV. All but the dialog can run in a thread, and without a display."""
