"""Noting, in a change's own transaction, what its Discord channel must be told or told no more."""

from collections import Counter
from collections.abc import Callable, Collection

from django.db import transaction

from tournament.models import Tournament
from tournament.models._post import Channel, Letter, letter_due
from tournament.progress import _news as news
from tournament.progress._awaiting import waits
from tournament.progress.state import State

Kind = Letter.Kind


def follow(tournament: Tournament, before: State, after: State) -> None:
    """Undo and redo need nothing of their own: only the two states are compared."""
    channel = Channel.objects.get(pk=tournament.pk)
    old, new = _marks(before), _marks(after)
    for kind in new:
        _correct(channel, kind, old[kind], new[kind])
        wanted = _wanted(channel, kind, after)
        fresh = [subject for subject in new[kind] if subject not in old[kind] and wanted(subject)]
        # Bouts that one press decides share a message.
        for subjects in [fresh] if kind == Kind.BOUTS and fresh else [[each] for each in fresh]:
            channel.letters.create(kind=kind, subjects=subjects)
    _follow_turns(channel, tournament, before, after)
    wake_sender()


def wake_sender() -> None:
    transaction.on_commit(lambda: letter_due.send(Letter))


def _marks(state: State) -> dict[Kind, news.Marks]:
    """In the order in which one change's news is told."""
    bouts, scenes = news.bouts(state), news.scenes_played(state)
    return {
        Kind.DRAW: news.draws(state),
        Kind.RULES: news.rewrites(state),
        Kind.SCENE: scenes,
        Kind.BOUTS: bouts,
        Kind.CONTEST: news.contests(state),
        Kind.UNMASKING: news.unmaskings(state),
        Kind.DAY: news.days(state, bouts, scenes),
    }


def _wanted(channel: Channel, kind: Kind, state: State) -> Callable[[int], bool]:
    if kind == Kind.BOUTS:
        return lambda bout: channel.takes_bout(state, bout)
    if kind == Kind.CONTEST:
        return lambda contest: channel.takes_contest(state, contest)
    is_story = kind in (Kind.SCENE, Kind.UNMASKING)
    return lambda _: channel.posts_scenes if is_story else channel.posts_days


def _correct(channel: Channel, kind: Kind, old: news.Marks, new: news.Marks) -> None:
    altered = {subject for subject, mark in old.items() if new.get(subject) != mark}
    for letter in channel.letters.filter(kind=kind) if altered else ():
        if altered.intersection(letter.subjects):
            _narrow(letter, to=new)


def _narrow(letter: Letter, to: Collection[int]) -> None:
    subjects = [subject for subject in letter.subjects if subject in to]
    Letter.objects.filter(pk=letter.pk).make_due(subjects=subjects)


def _follow_turns(channel: Channel, tournament: Tournament, before: State, after: State) -> None:
    """One letter stands for as long as play waits on a player, however many rolls that takes.

    But one who has answered since may have left, and is told again once the foe has answered too.
    """
    turns = news.turns(after)
    known = tournament.players.exclude(discord_id="").values_list("name", "discord_id")
    ids = dict(known) if turns else {}
    untold = {(Kind.of_turn(w), w.number, ids[w.player]): w for w in turns if w.player in ids}
    left_to_one = _awaiting_two(before) - _awaiting_two(after) if untold else set()
    for letter in channel.letters.filter(kind__in=Kind.turns()):
        for number in letter.subjects:
            wait = untold.get(turn := (Kind(letter.kind), number, letter.mention))
            if wait is None or (
                wait.is_in_bout and number in left_to_one and wait.question != letter.question
            ):
                _narrow(letter, to=())
            else:
                del untold[turn]
    Letter.objects.bulk_create(
        Letter(channel=channel, kind=kind, subjects=[number], mention=mention, question=w.question)
        for (kind, number, mention), w in untold.items()
    )


def _awaiting_two(state: State) -> set[int]:
    """The bouts that wait on two players."""
    players = Counter(n for n, _ in {(w.number, w.player) for w in waits(state) if w.is_in_bout})
    return {bout for bout, count in players.items() if count == 2}
