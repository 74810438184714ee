"""Who is likely to go how far, found by riding the rest of the tournament many times. Pure."""

from tournament.forecast.counts import Counts
from tournament.forecast.simulating import simulate

__all__ = ["Counts", "simulate"]
