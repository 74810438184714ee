"""How posting to Discord is going. For the game master only, and never with the token."""

from dataclasses import dataclass

from django.db.models import Q

from tournament.models import Channel, Letter
from tournament.reports.vantage import Vantage
from tournament.wording import counted

MOST_LISTED = 5


@dataclass(frozen=True)
class Outbox:
    name: str
    masked_address: str
    problem: str
    is_gone: bool
    is_retrying: bool
    waiting: list[str]
    waiting_count: int
    failed: list[tuple[str, str]]
    """Each with its reason."""
    failed_count: int
    mentioned: list[str]
    unmentioned: list[str]
    masked: list[str]
    """Players with a mystery knight."""

    @property
    def more_waiting(self) -> int:
        return self.waiting_count - len(self.waiting)


def outbox(vantage: Vantage, channel: Channel) -> Outbox:
    waiting, failed = channel.letters.waiting(), channel.letters.failed()
    riding = {entrant.player for entrant in vantage.state.entrants.values()}
    players = [player for player in vantage.tournament.players.all() if player.name in riding]
    thread = f"?thread_id={channel.thread}" if channel.thread else ""
    return Outbox(
        name=channel.name,
        masked_address=f"discord.com/api/webhooks/…{channel.webhook[-4:]}/••••••••{thread}",
        problem=channel.problem,
        is_gone=channel.is_gone,
        is_retrying=channel.failures > 0,
        waiting=[_title(vantage, letter) for letter in waiting[:MOST_LISTED]],
        waiting_count=waiting.count(),
        failed=[(_title(vantage, letter), letter.problem) for letter in failed[:MOST_LISTED]],
        failed_count=failed.count(),
        mentioned=[player.name for player in players if player.discord_id],
        unmentioned=[player.name for player in players if not player.discord_id],
        masked=sorted({e.player for e in vantage.state.entrants.values() if e.player and e.alias}),
    )


def in_trouble(vantage: Vantage) -> Channel | None:
    """The channel, if nothing is getting through to it."""
    if not vantage.tournament.has_channel:
        return None
    stuck = Channel.objects.filter(Q(is_gone=True) | Q(failures__gt=0), pk=vantage.tournament.pk)
    return stuck.only("is_gone").first()


def _title(vantage: Vantage, letter: Letter) -> str:
    match letter.kind, letter.subjects:
        case Letter.Kind.TEST, _:
            return "A test message"
        case _, []:
            return "Removing a message that no longer holds"
        case Letter.Kind.DRAW, _:
            return "The draw"
        case Letter.Kind.RULES, _:
            return "A change of the rules"
        case Letter.Kind.BOUTS, [bout]:
            return f"Bout {bout}"
        case Letter.Kind.BOUTS, bouts:
            return counted(len(bouts), "bout")
        case Letter.Kind.DAY, [day]:
            return f"The chronicle of day {day}"
        case Letter.Kind.TURN, [bout]:
            return f"“Your turn” in bout {bout}"
        case Letter.Kind.SIDE_TURN, _:
            return "“Your turn” in a side contest"
        case Letter.Kind.UNMASKING, _:
            return "An unmasking"
        case Letter.Kind.CONTEST, _:
            return "A side contest"
    scene = vantage.state.scenes.get(letter.subjects[0])
    return f"The scene “{scene.title}”" if scene else "A scene"
