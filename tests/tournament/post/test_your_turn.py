import pytest

from tests import factories
from tests.factories import TournamentFactory, hand, undo
from tests.tournament.post.channels import ANN, BOB, posting, send
from tests.tournament.views.visitors import game_master, player, spectator, text
from tournament.actions import _orders, knights, players

pytestmark = pytest.mark.django_db
MISS, EVEN = 16, 10


def test_a_player_is_mentioned_once_for_each_wait_that_is_not_of_their_own_making(discord):
    tournament = posting(ids={"Ann": ANN, "Bob": BOB})
    factories.call(tournament, 1)
    factories.rule(tournament, 2)
    send()
    assert discord.pings == [ANN, BOB]
    factories.throw(tournament, 1, MISS)
    send()
    assert [text[:21] for text in discord.texts] == [f"<@{BOB}>"]
    factories.throw(tournament, 1, MISS)
    send()
    assert discord.pings == [ANN, BOB, ANN]
    assert not any(each.token in str(discord.texts) for each in tournament.players.all())


def test_undoing_the_call_removes_the_mention(discord):
    tournament = posting(ids={"Ann": ANN})
    factories.call(tournament, 1)
    send()
    undo(tournament)
    send()
    assert (discord.pings, discord.texts) == ([ANN], [])


def test_a_mention_offers_fewer_taps_to_a_player_who_rolls_by_hand(discord):
    tournament = posting(ruleset="d20", ids={"Ann": ANN, "Bob": BOB})
    _orders.give_orders(hand(tournament), 1, rolls_unasked=True, stance="")
    factories.call(tournament, 1)
    send()
    assert {text[2:20]: "Roll for me" in text for text in discord.texts} == {ANN: False, BOB: True}


def test_a_player_who_is_asked_again_by_post_is_told_of_the_undo(discord):
    tournament = posting(ids={"Ann": ANN})
    ann = player(tournament, "Ann")
    factories.call(tournament, 1)
    factories.throw(tournament, 1, MISS)
    assert "has just undone" not in ann.read("mine")
    undo(tournament)
    send()
    assert "has just undone" in ann.read("mine")
    assert ["has undone something" in text for text in discord.texts] == [True]
    factories.throw(tournament, 1, EVEN)
    assert "has just undone" not in ann.read("mine")


def test_a_turn_that_is_over_before_it_could_be_sent_mentions_nobody(discord):
    tournament = posting("none", ids={"Ann": ANN})
    factories.call(tournament, 1)
    factories.rule(tournament, 1)
    send()
    assert discord.requests == []


def test_no_name_can_ping_anyone(discord):
    tournament = posting(ids={"Ann": ANN})
    factories.amend(tournament, 4, name=f"<@{BOB}> <@&7> @everyone")
    factories.call(tournament, 1)
    send()
    factories.rule(tournament, 1)
    send()
    assert discord.pings == [ANN]


def test_a_masked_knights_player_is_not_mentioned_until_the_unmasking(discord):
    tournament = posting(ids={"Ann": ANN, "Bob": BOB})
    factories.amend(tournament, 1, alias="Nemo")
    factories.call(tournament, 1)
    send()
    assert discord.pings == [BOB]
    assert "Nemo against Sir Knight 4" in discord.texts[0]
    knights.unmask(hand(tournament), 1)
    send()
    assert discord.pings == [BOB, ANN]


def test_a_player_gives_an_id_and_takes_it_back(discord):
    tournament = posting()
    factories.call(tournament, 1)
    ann = player(tournament, "Ann")
    refused = text(ann.post("discord-id", discord_id="ann#1234"))
    assert "not your name" in refused
    assert 'value="ann#1234"' in refused
    ann.post("discord-id", discord_id=f" <@{ANN}> ")
    send()
    assert "waits on them: Ann." in game_master(tournament).read("share")
    ann.post("discord-id", discord_id="")
    send()
    assert (discord.pings, discord.texts) == ([ANN], [])


def test_an_id_outlasts_two_players_becoming_one():
    tournament = posting(ids={"Bob": BOB})
    factories.amend(tournament, 1, player="Bob")
    players.rename(hand(tournament), tournament.players.get(name="Ann").pk, "Bob")
    assert tournament.players.get().discord_id == BOB


def test_with_no_channel_a_player_sees_nothing_of_discord():
    assert "Discord" not in player(TournamentFactory(players=["Ann"]), "Ann").read("mine")


def test_the_tab_of_an_awaited_player_says_so_and_nobody_elses_does():
    tournament = TournamentFactory(players=["Ann", "Bob"], drawn=True)
    factories.call(tournament, 1)

    def tab(visitor):
        head = visitor.read("standings").partition("</head>")[0]
        return "<title>Your turn" in head, "your-turn.svg" in head

    assert tab(player(tournament, "Ann")) == (True, True)
    for other in player(tournament, "Bob"), spectator(tournament), game_master(tournament):
        assert tab(other) == (False, False)


def test_a_masked_player_and_the_game_master_are_told_that_no_mention_will_come(discord):
    tournament = posting()
    factories.amend(tournament, 1, alias="Nemo")
    saved = text(player(tournament, "Ann").post("discord-id", discord_id=ANN))
    assert "but not while masked" in saved
    assert "You are not mentioned for Nemo" in saved
    assert "Tell Ann yourself" in game_master(tournament).read("share")
    assert "masked" not in text(player(tournament, "Bob").post("discord-id", discord_id=BOB))


def test_the_desk_says_when_discord_is_not_answering(discord):
    tournament = posting(ids={"Ann": ANN})
    factories.call(tournament, 1)
    assert "Discord is not answering" not in game_master(tournament).read("bracket")
    discord.is_offline = True
    send()
    assert "Discord is not answering" in game_master(tournament).read("bracket")


def test_a_player_who_may_have_left_is_mentioned_again_once_the_foe_has_answered(discord):
    tournament = posting(ids={"Ann": ANN, "Bob": BOB})
    factories.call(tournament, 1)
    send()
    # Bob's roll ends the pass and so opens his next. Then Ann rolls hers.
    for _ in range(3):
        factories.throw(tournament, 1, EVEN)
        send()
    assert discord.pings == [ANN, BOB, ANN, BOB]
    assert [text[:21] for text in discord.texts] == [f"<@{BOB}>"]


def test_the_game_master_sees_who_was_not_told_and_can_remind_the_rest(discord):
    tournament = posting(ids={"Ann": ANN})
    factories.call(tournament, 1)
    send()
    gm = game_master(tournament)
    desk = gm.get("bout", 1)
    assert text(desk).count("not told in Discord") == 1
    for _ in "a double", "press":
        gm.submit(desk, "discord-tend", chore="remind")
    send()
    assert (discord.pings, len(discord.texts)) == ([ANN, ANN], 1)


def test_there_is_nobody_to_remind_for_a_mystery_knight():
    tournament = posting(ids={"Ann": ANN})
    factories.amend(tournament, 1, alias="The Black Knight")
    factories.call(tournament, 1)
    assert "Remind them" not in game_master(tournament).read("bout", 1)
