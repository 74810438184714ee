"""A tournament as one audience sees it. Every secret is withheld here or in this package."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import cached_property, partial
from typing import TypeVar

from jousting.narration import namesakes, shorten
from jousting.recovery import Condition
from jousting.rulesets import Ruleset
from tournament import heraldry
from tournament.models import Tournament, states
from tournament.progress import honours, ledger
from tournament.progress.facts import Leaving
from tournament.progress.state import State
from tournament.wording import counted

T = TypeVar("T")

VERSIONS_KEPT = 3
"""Of one thing: as the game master, a player and the spectators see it."""


@dataclass(frozen=True)
class Audience:
    is_game_master: bool = False
    player: str = ""


GAME_MASTER = Audience(is_game_master=True)
SPECTATOR = Audience()


@dataclass(frozen=True)
class Health:
    """A knight's condition. The figures are None where they are hidden from the reader."""

    hp: int | None
    max_hp: int | None
    luck: int | None
    max_luck: int | None
    words: str
    band: str
    """For colouring: "sound", "hurt" or "grave"."""
    out: bool
    is_dead: bool = False

    @property
    def plainly(self) -> str:
        """For a page. Programs read `words`, whose "Out" people take to mean eliminated."""
        return "Unfit to ride" if self.out and not self.is_dead else self.words


@dataclass(frozen=True)
class KnightCard:
    number: int
    name: str
    arms: heraldry.Arms
    player: str
    health: Health
    skill: str
    """Blank where numbers are hidden."""
    status: str
    """Why the knight cannot ride, if they cannot."""
    is_mine: bool
    alias: str
    """What the others see, for a reader who knows better."""
    former_alias: str
    is_featured: bool = False
    """Only ever for the game master."""
    has_left: bool = False
    has_namesake: bool = False

    @property
    def public_name(self) -> str:
        return self.alias or self.name

    @property
    def short_name(self) -> str:
        """For where the full name is not beside it, so a namesake's is not shortened."""
        return self.name if self.has_namesake else shorten(self.name)

    @property
    def status_tag(self) -> str:
        """Blank where the words that stand for hidden hit points already say it."""
        if self.has_left or not self.health.out:
            return self.status
        return "" if self.health.hp is None else self.health.plainly

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        """Kept, since a page looks each of a table's rows up among those already drawn."""
        return hash((self.name, self.arms.code, self.health))


class Vantage:
    def __init__(
        self, tournament: Tournament, audience: Audience, state: State | None = None
    ) -> None:
        """A tournament that was never saved brings its own state."""
        self.state = state or states.current_state(tournament)
        self.tournament = tournament
        self.audience = audience
        self._cards: dict[int, KnightCard] = {}

    # The state holds every secret, so templates read these and the reports, never the state.

    @property
    def ruleset(self) -> Ruleset:
        return self.state.ruleset

    @property
    def today(self) -> int:
        return self.state.today

    @property
    def days(self) -> int:
        return self.state.days

    @property
    def is_drawn(self) -> bool:
        return self.state.is_drawn

    def knows(self, knight: int) -> bool:
        """Whether the reader sees this knight in full."""
        player = self.state.entrants[knight].player
        return self.audience.is_game_master or (bool(player) and player == self.audience.player)

    def is_masked(self, knight: int) -> bool:
        return bool(self.state.entrants[knight].alias) and not self.knows(knight)

    def sees_numbers(self, knight: int) -> bool:
        if not self.tournament.hides_numbers or self.knows(knight):
            return True
        # Visible numbers would show that a mystery knight is a player's.
        return bool(self.state.entrants[knight].player) and not self.is_masked(knight)

    def name(self, knight: int) -> str:
        entrant = self.state.entrants[knight]
        return entrant.alias if self.is_masked(knight) else entrant.name

    @cached_property
    def _namesakes(self) -> frozenset[str]:
        return namesakes(tuple(map(self.name, self.state.entrants)))

    def knight(self, number: int) -> KnightCard:
        card = self._cards.get(number)
        if card is None:
            state = self.state
            who = state.entrants[number], state.absences.get(number), self._namesakes
            made_from = ledger.condition(state, number), self.knows(number), self._terms, who
            make = partial(self._card, number)
            card = self._cards[number] = self.reused((KnightCard, number), made_from, make)
        return card

    @cached_property
    def _terms(self) -> object:
        hides_numbers, state = self.tournament.hides_numbers, self.state
        return self.audience.is_game_master, hides_numbers, state.ruleset, state.rules

    def reused(self, key: Hashable, made_from: object, make: Callable[[], T]) -> T:
        """As it was made for an earlier page, if that was from the same `made_from`.

        It may have been made for another reader, so `made_from` holds all that could differ.
        """
        kept: tuple[tuple[object, T], ...] = self.state.from_fixtures.get(key, ())
        for source, thing in kept:
            if source == made_from:
                return thing
        made = make()
        # An equal one is used instead, since a thing is quickest to compare with itself.
        made = next((thing for _, thing in kept if thing == made), made)
        self.state.from_fixtures[key] = ((made_from, made), *kept)[:VERSIONS_KEPT]
        return made

    def knights(self) -> list[KnightCard]:
        return [self.knight(number) for number in sorted(self.state.entrants)]

    def health(self, knight: int, condition: Condition) -> Health:
        words, band = self._in_words(condition)
        is_dead = condition.is_dead(self.state.rules)
        if not self.sees_numbers(knight):
            return Health(None, None, None, None, words, band, condition.out, is_dead)
        full_luck = self.state.ruleset.full_luck(condition.stats)
        return Health(
            condition.hp,
            condition.stats["hp"],
            condition.luck,
            full_luck,
            words,
            band,
            condition.out,
            is_dead,
        )

    @cached_property
    def is_over(self) -> bool:
        return honours.is_over(self.state)

    @cached_property
    def champion(self) -> KnightCard | None:
        knight = honours.champion(self.state)
        return self.knight(knight) if knight else None

    @property
    def state_of_play(self) -> str:
        state = self.state
        if self.champion:
            return f"{self.champion.name} is the champion."
        if self.is_over:
            return "It has ended with no champion."
        when = f"Day {state.today} of {state.days}" if state.is_drawn else "Before the draw"
        return f"{when}, with {counted(len(state.entrants), 'knight')}."

    @cached_property
    def day_names(self) -> dict[int, str]:
        return (
            dict(self.tournament.days.values_list("number", "name")) if self.tournament.pk else {}
        )

    @property
    def hp_label(self) -> str:
        return self.state.ruleset.hp_label(self.state.rules)

    @property
    def has_had_masks(self) -> bool:
        return any(each.alias or each.former_alias for each in self.state.entrants.values())

    @property
    def mystery_knights(self) -> list[KnightCard]:
        return [self.knight(each.number) for each in self.state.entrants.values() if each.alias]

    @property
    def nights_heal_all(self) -> bool:
        return bool(self.state.rules["recovery"] == "full")

    def _card(self, number: int) -> KnightCard:
        state, entrant, masked = self.state, self.state.entrants[number], self.is_masked(number)
        now = ledger.condition(state, number)
        health = self.health(number, now)
        return KnightCard(
            number=number,
            name=self.name(number),
            arms=heraldry.disguise(entrant.alias)
            if masked
            else heraldry.Arms.from_code(entrant.arms),
            player="" if masked else entrant.player,
            health=health,
            skill=state.ruleset.describe(now.stats, state.rules)
            if self.sees_numbers(number)
            else "",
            status=self._status(number, health),
            is_mine=self.knows(number) and not self.audience.is_game_master,
            alias="" if masked else entrant.alias,
            former_alias="" if masked else entrant.former_alias,
            is_featured=entrant.is_featured and self.audience.is_game_master,
            has_left=entrant.number in self.state.absences,
            has_namesake=self.name(number) in self._namesakes,
        )

    def _status(self, knight: int, health: Health) -> str:
        if absence := self.state.absences.get(knight):
            return Leaving(absence.reason).value.capitalize()
        if not health.out:
            return ""
        return health.words if health.is_dead else "Out, gravely hurt"

    def _in_words(self, condition: Condition) -> tuple[str, str]:
        if condition.out:
            return "Dead" if condition.is_dead(self.state.rules) else "Out", "grave"
        share = condition.hp / condition.stats["hp"]
        if share > 0.6:
            return "Bruised" if condition.wounds else "Unhurt", "sound"
        if share > 0.3:
            return "Hurt", "hurt"
        return "Badly hurt" if share > 0 else "Barely standing", "grave"
