"""What each letter says. It is read through the spectators' vantage, as things stand now."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, partial

from jousting.endings import Ending
from tournament._discord.webhook import Message
from tournament.exports import _chat as chat
from tournament.exports.discord import discord_messages
from tournament.exports.pictures.poster import write_png
from tournament.models import Letter, Tournament
from tournament.progress import _news as news
from tournament.progress import _unmasking as unmasking
from tournament.progress import roster
from tournament.reports import agenda, scenes
from tournament.reports.cards import BoutCard, bout_card
from tournament.reports.chronicle import Scope, Tale
from tournament.reports.chronicle.annals import Annals
from tournament.reports.chronicle.contests import contest_told
from tournament.reports.chronicle.tales import tale
from tournament.reports.rules import rewritten
from tournament.reports.vantage import SPECTATOR, Vantage
from tournament.wording import counted, minus

MOST_TALES = 8
"""Any more bouts than this get a line each."""
# A player's link or a webhook that somebody has pasted into the story, as `escape` leaves it.
PRIVATE_LINK = re.compile(r"(/p\\?/|/webhooks\\?/\d+\\?/)[\w\\-]{22,}")


def messages_for(letter: Letter, tournament: Tournament) -> list[Message]:
    """None, if all that it was about has been taken back."""
    vantage = Vantage(tournament, SPECTATOR)
    if letter.kind == Letter.Kind.TEST:
        return [greeting(tournament)]
    if not letter.subjects:
        return []
    match letter.kind:
        case Letter.Kind.DRAW:
            return _draw(vantage, letter.subjects[0])
        case Letter.Kind.RULES:
            return _plain(_rewrite(vantage, letter.subjects[0]))
        case Letter.Kind.BOUTS:
            return _plain([_with_the_days_end(vantage, letter, t) for t in _bouts(vantage, letter)])
        case Letter.Kind.SCENE:
            return _plain(_scene(vantage, letter.subjects[0]))
        case Letter.Kind.CONTEST:
            return _plain(_contest(vantage, letter))
        case Letter.Kind.UNMASKING:
            return _plain(_unmasking(vantage, letter.subjects[0]))
        case Letter.Kind.DAY:
            return _day(vantage, letter.subjects[0])
    return _turn(vantage, letter)


def greeting(tournament: Tournament) -> Message:
    name = chat.escape(tournament.name)
    return Message(f"Hear ye! News of **{name}** will be cried here. This is a test message.")


def chronicle_messages(vantage: Vantage, scope: Scope, ending: Sequence[str] = ()) -> list[Message]:
    *first, last = _plain([*discord_messages(vantage, scope), *ending])
    return [*first, replace(last, picture=cache(partial(write_png, vantage, scope)))]


def _plain(texts: Sequence[str]) -> list[Message]:
    return [Message(PRIVATE_LINK.sub(r"\1…", text)) for text in texts]


def _draw(vantage: Vantage, serial: int) -> list[Message]:
    if serial not in news.draws(vantage.state):
        return []
    field = f"{counted(len(vantage.state.seats), 'knight')}, {vantage.state.format.title.lower()}"
    text = f"## The draw is made for {chat.escape(vantage.tournament.name)}\n{field}."
    if roster.party(vantage.state) and vantage.tournament.players.filter(discord_id="").exists():
        text += "\nTo be told here of your turn, give your Discord user id on your own page."
    return [replace(_plain([text])[0], picture=cache(partial(write_png, vantage, Scope())))]


def _rewrite(vantage: Vantage, serial: int) -> list[str]:
    if serial not in news.rewrites(vantage.state):
        return []
    when = "A bout that is already under way keeps the earlier rules."
    return _passage("The rules have changed", [*rewritten(vantage.state, serial), when])


def _day(vantage: Vantage, day: int) -> list[Message]:
    if vantage.is_over and day == max((call.day for call in vantage.state.calls), default=0):
        return chronicle_messages(vantage, Scope(day), [f"## {chat.escape(vantage.state_of_play)}"])
    has_ended = day < vantage.today or (day == vantage.today and vantage.is_over)
    return chronicle_messages(vantage, Scope(day)) if has_ended else []


def _scene(vantage: Vantage, number: int) -> list[str]:
    for scene in scenes.told(vantage):
        if scene.number == number:
            return _passage(scene.title, scene.paragraphs)
    return []


def _unmasking(vantage: Vantage, knight: int) -> list[str]:
    for edit in unmasking.lifted(vantage.state):
        if edit.knight == knight:
            card = scenes.unmasking_card(vantage, edit)
            return _passage(card.title, card.paragraphs)
    return []


def _contest(vantage: Vantage, letter: Letter) -> list[str]:
    state, (number,) = vantage.state, letter.subjects
    is_wanted = letter.posted or letter.channel.takes_contest(state, number)
    if not is_wanted or number not in news.contests(state):
        return []
    told = contest_told(vantage, state.contests[number], Scope())
    return _passage(told.heading, told.paragraphs)


def _passage(title: str, paragraphs: list[str]) -> list[str]:
    heading = [f"### {chat.escape(title)}"]
    return chat.packed([heading, *map(chat.lines, paragraphs)]) if paragraphs else heading


def _bouts(vantage: Vantage, letter: Letter) -> list[str]:
    """One message, with as much detail as it has room for."""
    state = vantage.state
    bouts = [bout for bout in letter.subjects if bout in state.results]
    if not letter.posted:
        # A knight may have been masked while the letter waited.
        bouts = [bout for bout in bouts if letter.channel.takes_bout(state, bout)]
    if not bouts:
        return []
    for blocks in _tellings(Annals(vantage), bouts):
        if len(told := chat.packed(blocks)) == 1:
            return told
    bouts.sort(key=lambda bout: not news.has_known_player(state, bout))
    return [_roll_of_results(vantage, bouts)]


def _tellings(annals: Annals, bouts: list[int]) -> Iterator[list[chat.Block]]:
    """The fullest first."""
    if len(bouts) == 1:
        whole = tale(annals, bouts[0], full=True)
        yield [_with_its_result(annals, whole)]
        undiced = replace(whole, passes=[replace(each, rolls=[]) for each in whole.passes])
        yield [[*_with_its_result(annals, undiced), "-# See the site for each roll."]]
        why = "-# Its passes are too long for a message. The site has them."
        yield [[*_with_its_result(annals, replace(whole, passes=[])), why]]
    elif len(bouts) <= MOST_TALES:
        yield [_with_its_result(annals, tale(annals, bout, full=False)) for bout in bouts]


def _with_the_days_end(vantage: Vantage, letter: Letter, text: str) -> str:
    """By post, nobody else would tell the game master that the day can be ended."""
    state = vantage.state
    is_last = agenda.latest_result(state) in letter.subjects and not agenda.next_bout(state)
    longer = f"{text}\n\nThat was the last bout of day {state.today}. Over to the game master."
    return longer if is_last and not vantage.is_over and chat.fits(longer) else text


def _with_its_result(annals: Annals, told: Tale) -> chat.Block:
    """A glance at the channel should tell who won."""
    heading, *rest = chat.bout(told)
    card = bout_card(annals.at_bout(told.number).vantage, told.number)
    return [heading, *chat.lines(_result(card)), *rest]


def _roll_of_results(vantage: Vantage, bouts: list[int]) -> str:
    text = f"**{counted(len(bouts), 'bout')} decided**"
    for told, bout in enumerate(bouts):
        longer = f"{text}\n- {chat.escape(_result(bout_card(vantage, bout)))}"
        rest = f"\n…and {len(bouts) - told:,} more."
        if not chat.fits(longer + rest):
            return text + rest
        text = longer
    return text


def _result(card: BoutCard) -> str:
    who = f"{card.winner.name} beat {card.loser.name}" if card.winner and card.loser else ""
    score = sorted(card.score or (), reverse=True) if card.ending is Ending.POINTS else ()
    how = f"on points, {minus(score[0])} to {minus(score[1])}" if score else card.status.lower()
    return f"{who or card.matchup} · {how}"


def _turn(vantage: Vantage, letter: Letter) -> list[Message]:
    state, mention, (number,) = vantage.state, letter.mention, letter.subjects
    players = vantage.tournament.players.filter(discord_id=mention).values_list("name", flat=True)
    waits = (wait for wait in news.turns(state) if wait.player in players)
    if not any((Letter.Kind.of_turn(w), w.number) == (letter.kind, number) for w in waits):
        return []
    if letter.kind == Letter.Kind.TURN:
        where = f"bout {number}: {bout_card(vantage, number).matchup}"
    else:
        where = f"“{state.contests[number].name}”"
    how = "Open your own link, and play until it asks nothing more. This message then goes away."
    if vantage.tournament.actions.next_to_redo():
        how = f"The game master has undone something. {how}"
    # A mystery knight's orders would tell whose it is.
    own = (each for each in state.entrants.values() if each.player in players and not each.alias)
    if not all(each.rolls_unasked for each in own):
        how += "\n-# For fewer of these, tick “Roll for me until I have a choice” there."
    return [Message(f"<@{mention}> **Your turn** in {chat.escape(where)}. {how}", mention)]
