"""Odds and forecasts, reckoned in other processes so that no page or roll waits for them."""
