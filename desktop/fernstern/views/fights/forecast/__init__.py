"""The forecast of a fight, for any rule system. Its modules load pyqtgraph, so import them on first use."""

FORECAST_KEY = "Ctrl+G"
