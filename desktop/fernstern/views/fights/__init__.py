"""The Battle tab: preparing, playing and forecasting fights."""
