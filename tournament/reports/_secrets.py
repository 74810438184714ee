"""Whether a reader is shown what spectators are not, so that a file can be marked."""

from tournament.reports.vantage import SPECTATOR, Vantage

SECRETS_MARK = "With secrets"


def shows_secrets(vantage: Vantage) -> bool:
    """A mystery knight's true name, or hidden numbers."""
    public = Vantage(vantage.tournament, SPECTATOR, vantage.state)
    return any(
        vantage.knows(knight) and (public.is_masked(knight) or not public.sees_numbers(knight))
        for knight in vantage.state.entrants
    )
