"""The secret choices of a pass, as far as the reader may know them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from jousting.bout import Bout
from jousting.narration import short_names, with_names
from jousting.questions import Choice, Facet, Option
from tournament.reports.vantage import KnightCard, Vantage


@dataclass(frozen=True)
class Pick:
    """One option of a choice, or of a facet."""

    option: Option
    is_chosen: bool
    is_allowed: bool = True
    allows: tuple[str, ...] = ()
    """The next facet's options that can go with it."""


@dataclass(frozen=True)
class Picker:
    key: str
    """A facet's, or blank for a choice that has none."""
    prompt: str
    picks: list[Pick]


@dataclass(frozen=True)
class SecretChoice:
    key: str
    title: str
    side: int
    knight: KnightCard
    foe: KnightCard
    names: tuple[str, str]
    """In short: the knight's, and the foe's."""
    is_made: bool
    is_foes_made: bool
    can_answer: bool = False
    is_automatic: bool = False
    """Whether the reader can tell that chance will make it once the player has chosen."""
    wording: str = ""
    options: tuple[Option, ...] = ()
    pickers: tuple[Picker, ...] = ()
    chosen: Option | None = None
    """Only for the knight's player or, if there is none, the game master."""


def secret_choices(
    vantage: Vantage,
    ridden: Bout,
    knights: Sequence[KnightCard],
    key_of: Callable[[int, Choice], str],
) -> list[SecretChoice]:
    """Those that are still to make, and those that are made but not yet shown."""
    unmade = {n: q for n, q in ridden.questions.items() if isinstance(q, Choice) and q.is_secret}
    made = {choice.side for choice in ridden.sealed.values()}
    names, reports = short_names(knights[0].name, knights[1].name), []
    for number, choice in sorted((unmade | ridden.sealed).items()):
        side, foes = choice.side, 1 - choice.side
        report = SecretChoice(
            key=key_of(number, choice),
            title=choice.title,
            side=side,
            knight=knights[side],
            foe=knights[foes],
            names=(names[side], names[foes]),
            is_made=side in made,
            is_foes_made=foes in made,
            is_automatic=rolls_itself(vantage, knights[side], knights[foes]),
        )
        if vantage.knows(report.knight.number):
            report = _to_answer(vantage, report, choice, ridden.answers.get(number))
        reports.append(report)
    return reports


def rolls_itself(vantage: Vantage, knight: KnightCard, foe: KnightCard) -> bool:
    """Every masked knight is waited for, or it would show which of them are players'."""
    is_others = not knight.player and not vantage.is_masked(knight.number)
    return is_others and bool(foe.player) and vantage.tournament.rolls_for_others


def _to_answer(
    vantage: Vantage, bare: SecretChoice, choice: Choice, answer: object
) -> SecretChoice:
    is_own = bare.knight.is_mine or not bare.knight.player
    options = _with_names(tuple(choice.options), bare.names)
    chosen = next((option for option in options if is_own and option.key == answer), None)
    wording = with_names(choice.prompt, bare.names, 0)
    report = replace(bare, can_answer=True, wording=wording, options=options, chosen=chosen)
    if vantage.audience.is_game_master:
        # The desk has a plain list.
        return report
    whole = Picker("", wording, [Pick(option, option is chosen) for option in options])
    by_facet = (_picker(choice, facet, chosen, bare.names) for facet in choice.facets)
    return replace(report, pickers=tuple(by_facet) or (whole,))


@lru_cache(maxsize=64)
def _with_names(options: tuple[Option, ...], names: tuple[str, str]) -> tuple[Option, ...]:
    return tuple(replace(option, label=with_names(option.label, names, 0)) for option in options)


def _picker(choice: Choice, facet: Facet, chosen: Option | None, names: tuple[str, str]) -> Picker:
    place = choice.facets.index(facet)
    ways = [option.key.split("/")[place:] for option in choice.options]
    allowed = {way[0] for way in ways}
    settled = {chosen.key.split("/")[place]} if chosen else allowed
    picks = [
        Pick(
            option,
            is_chosen=settled == {option.key},
            is_allowed=option.key in allowed,
            allows=tuple(key for way in ways if way[0] == option.key for key in way[1:2]),
        )
        for option in facet.options
    ]
    return Picker(facet.key, with_names(facet.prompt, names, 0), picks)
