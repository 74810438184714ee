"""Choosing a day for each round, so that the rounds are spread over the tournament."""

from collections.abc import Sequence

from tournament.brackets.pairing import Stage


def spread(stages: Sequence[Stage], days: int) -> list[int]:
    """Each stage's day. The last is on the last day; spare days fall between, as rest days."""
    waves = stages[-1].wave
    if waves == 1:
        return [days] * len(stages)
    if waves >= days:
        return [1 + (stage.wave - 1) * days // waves for stage in stages]
    return [1 + (stage.wave - 1) * (days - 1) // (waves - 1) for stage in stages]
