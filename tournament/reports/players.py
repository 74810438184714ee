"""Players and their knights."""

from collections import defaultdict
from dataclasses import dataclass

from tournament.models import Player
from tournament.models.openings import Opening
from tournament.progress import places, riding
from tournament.progress.places import Phase
from tournament.progress.story import Attendant
from tournament.reports.bouts import BoutReport, bout_report
from tournament.reports.cards import BoutCard
from tournament.reports.contests import live
from tournament.reports.knights import KnightReport, knight_report
from tournament.reports.rules import bouts_by_earlier_rules
from tournament.reports.vantage import KnightCard, Vantage


@dataclass(frozen=True)
class MyKnight:
    knight: KnightReport
    bout: BoutReport | None
    """The one being ridden, or else today's last, so that its ending is not snatched away."""
    keeps_earlier_rules: bool = False
    may_be_asked_again: bool = False
    """By post, nobody is there to hear the game master say that something is undone."""

    @property
    def is_riding(self) -> bool:
        return self.bout is not None and self.bout.card.phase is Phase.CALLED

    @property
    def last_bout(self) -> BoutCard | None:
        return next((card for card in reversed(self.knight.past) if not card.is_bye), None)

    @property
    def foe(self) -> KnightCard | None:
        others = self.bout.card.knights if self.bout else []
        return next((other for other in others if other != self.knight.card), None)


@dataclass(frozen=True)
class PlayerCard:
    player: Player
    knights: list[KnightCard]
    attendant: Attendant | None = None
    followed: KnightCard | None = None

    @property
    def opening(self) -> Opening | None:
        return Opening.of(self.player)


def my_knights(vantage: Vantage) -> list[MyKnight]:
    """Those who are riding come first, and then whoever rode last."""
    own = [knight for knight in sorted(vantage.state.entrants) if vantage.knows(knight)]
    return sorted(
        (knight_in_view(vantage, knight) for knight in own),
        key=lambda mine: (not mine.is_riding, -_latest(vantage, mine)),
    )


def is_awaited(vantage: Vantage) -> bool:
    """Whether a bout or a side contest is waiting for this player to roll or decide."""
    calls = places.in_progress(vantage.state) if vantage.audience.player else []
    own = (
        c.bout for c in calls if any(map(vantage.knows, places.knights_in(vantage.state, c.bout)))
    )
    questions = (asked for bout in own for asked in bout_report(vantage, bout).questions)
    return any(asked.can_answer for asked in questions) or live.is_awaited(vantage)


def player_cards(vantage: Vantage) -> list[PlayerCard]:
    """For the game master only: each carries a private link."""
    knights = defaultdict(list)
    for entrant in vantage.state.entrants.values():
        if entrant.player:
            knights[entrant.player].append(vantage.knight(entrant.number))
    players = vantage.tournament.players.select_related("opening")
    attendants = {each.player: each for each in vantage.state.attendants.values()}
    cards = []
    for player in players:
        if attendant := attendants.get(player.name):
            follows = attendant.follows
            followed = vantage.knight(follows) if follows in vantage.state.entrants else None
            cards.append(PlayerCard(player, knights[player.name], attendant, followed))
        elif player.name in knights:
            cards.append(PlayerCard(player, knights[player.name]))
    return cards


def knight_in_view(vantage: Vantage, knight: int) -> MyKnight:
    report = knight_report(vantage, knight)
    today = [card for card in report.past if card.day == vantage.state.today and not card.is_bye]
    shown = today + [card for card in report.coming if card.phase is Phase.CALLED]
    if not shown:
        return MyKnight(report, None)
    bout = shown[-1].number
    is_behind = bout in bouts_by_earlier_rules(vantage.state)
    is_by_post = vantage.tournament.has_channel and shown[-1].phase is Phase.CALLED
    is_undone = is_by_post and vantage.tournament.actions.next_to_redo() is not None
    return MyKnight(report, bout_report(vantage, bout), is_behind, is_undone)


def _latest(vantage: Vantage, mine: MyKnight) -> int:
    return riding.last_touched(vantage.state, mine.bout.card.number) if mine.bout else 0
