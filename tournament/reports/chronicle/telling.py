"""The chronicle put together, for the whole tournament or a part of it."""

from itertools import cycle

from tournament.progress import _unmasking as unmasking
from tournament.progress import draw
from tournament.reports.cards import bout_card
from tournament.reports.chronicle import careers, coins
from tournament.reports.chronicle.annals import Annals
from tournament.reports.chronicle.days import Diary, day_heading
from tournament.reports.chronicle.honours import honours
from tournament.reports.chronicle.parts import Chapter, Chronicle, Placing, Round
from tournament.reports.chronicle.phrasing import count, listed, say, sentences, state_of
from tournament.reports.chronicle.scope import Scope
from tournament.reports.chronicle.tales import tale
from tournament.reports.chronicle.wordings import UNMASKED
from tournament.reports.standings import standings
from tournament.reports.vantage import Vantage
from tournament.wording import counted

LONGEST_ROLL = 64
"""Names that are read out before the draw."""
HIDDEN_DICE = "The game master keeps some knights’ numbers and dice hidden, so not all is told."


def chronicle(vantage: Vantage, scope: Scope) -> Chronicle:
    scope.check(vantage.state)
    annals, title, full = Annals(vantage), vantage.tournament.name, scope.full
    caveats = [HIDDEN_DICE] if full and not annals.sees_all_numbers else []
    if scope.bout is not None:
        card = bout_card(vantage, scope.bout)
        told = Round(card.title, [], [tale(annals, scope.bout, full=full)])
        chapter = Chapter(day_heading(vantage, card.day), [], [told])
        return Chronicle(title, f"Bout {scope.bout}", caveats, [chapter])
    chapters = Diary(annals, scope).chapters()
    knight = vantage.knight(scope.knight) if scope.knight else None
    subtitle = say("The deeds of {knight}", knight=knight.name) if knight else ""
    if scope.day is not None:
        return Chronicle(
            title, subtitle or f"Day {scope.day} of {vantage.state.days}", caveats, chapters
        )
    if not knight:
        chapters += careers.conclusion(annals, full=full) + coins.reckoning(vantage)
    return Chronicle(
        title=title,
        subtitle=subtitle or billing(vantage),
        opening=(
            careers.portrait(annals, knight, full=full) if knight else _proclamation(annals, full)
        )
        + caveats,
        chapters=chapters,
        honours=[each for each in honours(annals, full=full) if scope.concerns(each.knights)],
        standings_heading="Final standings" if vantage.is_over else "Standings so far",
        standings=[each for each in _placings(vantage, full) if scope.concerns([each.knight])],
    )


def billing(vantage: Vantage) -> str:
    """The line under the tournament's name."""
    state, progress = vantage.state, vantage.state_of_play.removesuffix(".")
    return f"{state.format.title} · {progress}" if state.is_drawn else progress


def _proclamation(annals: Annals, full: bool) -> list[str]:
    vantage, state = annals.vantage, annals.state
    knights = vantage.knights()
    if not knights:
        return ["The tournament is proclaimed, but no knight has yet answered the call."]
    field = count(len(knights), "knight").capitalize()
    days = count(state.today if vantage.is_over else state.days, "day")
    rules = _rules(vantage) if full else ""
    if not state.is_drawn:
        names = listed([knight.name for knight in knights], most=LONGEST_ROLL)
        entered = say("The roll so far: {names}.", names=names)
        call = f"Hear ye! {field} will ride, over {days}."
        return [sentences(call, rules, "The draw is still to be made."), entered]
    came = "came" if draw.has_begun(state) else "have come"
    call = f"Hear ye! {field} {came} to the lists for {days} of jousting."
    # An unmasking is told on its day. Only a reader who knew all along meets the true name sooner.
    start, told_later = annals.as_of(0), {edit.knight for edit in unmasking.lifted(state)}
    known = (k for k in knights if k.former_alias and not start.vantage.is_masked(k.number))
    unmasked = (
        say(
            "{knight} entered as {alias}." if knight.number in told_later else wording,
            alias=knight.former_alias,
            knight=knight.name,
        )
        for wording, knight in zip(cycle(UNMASKED), known)
    )
    notable = sentences(_notables(start), *unmasked)
    return [sentences(call, rules), *([notable] if notable else [])]


def _rules(vantage: Vantage) -> str:
    title = vantage.ruleset.title
    takes_the = title.endswith(" joust") and not title.startswith(("The ", "My ", "Our "))
    named = f"the {title}" if takes_the else f"“{title}”"
    return f"The rules {'were' if vantage.is_over else 'are'} those of {named}."


def _notables(annals: Annals) -> str:
    vantage = annals.vantage
    heroes = [f"{each.name} ({each.player})" for each in vantage.knights() if each.player]
    masked = [vantage.name(k) for k in sorted(annals.state.entrants) if vantage.is_masked(k)]
    favourite = [vantage.name(annals.favourite)] if annals.favourite else []
    if draw.has_begun(annals.state):
        wordings = (
            "Among them rode {knights}.",
            "Nobody could say who was behind the closed visor of {knights}.",
            "The talk in the stands was all of {knights}, reckoned the best of the field.",
        )
    else:
        wordings = (
            "They include {knights}.",
            "Nobody can say who is behind the closed visor of {knights}.",
            "The talk in the stands is all of {knights}, reckoned the best of the field.",
        )
    lines = zip(wordings, (heroes, masked, favourite), strict=True)
    return sentences(*(say(wording, knights=listed(names)) for wording, names in lines if names))


def _placings(vantage: Vantage, full: bool) -> list[Placing]:
    label = vantage.hp_label
    return [
        Placing(
            rank=row.rank,
            knight=row.knight.number,
            name=row.knight.name,
            wins=row.wins,
            losses=row.losses,
            condition=state_of(row.knight.health, label, full=full),
            reason=row.reason,
            won=f"{row.wins - row.byes} and {counted(row.byes, 'bye')}"
            if row.byes
            else str(row.wins),
            record=row.record,
        )
        for row in standings(vantage)
    ]
