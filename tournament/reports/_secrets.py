"""Whether a reader is shown what spectators are not, so that a file can be marked."""

from tournament.reports.vantage import SPECTATOR, Vantage

SECRETS_MARK = "With secrets"


def shows_secrets(vantage: Vantage) -> bool:
    """A mystery knight's true name, hidden numbers, or a modifier's secret cause."""
    public = Vantage(vantage.tournament, SPECTATOR, vantage.state)
    has_causes = vantage.audience.is_game_master and any(
        m.is_secret for m in vantage.state.modifiers
    )
    return has_causes or any(
        vantage.knows(knight) and (public.is_masked(knight) or not public.sees_numbers(knight))
        for knight in vantage.state.entrants
    )
