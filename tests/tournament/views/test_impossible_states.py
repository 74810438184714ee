"""What cannot be is refused, and what is unwise is warned of."""

import pytest

from tests import factories
from tests.factories import TournamentFactory, amend, hand, state_of, stored
from tests.tournament.views.posts import ANNS_PICK, betting_at, sound_bodies
from tests.tournament.views.visitors import game_master, player, spectator, text
from tournament.actions import care, corrections, journal, lineup, purse
from tournament.actions.journal import Hand
from tournament.actions.knights import Particulars
from tournament.models import PlacedBet, SetPrice
from tournament.models.quotes import Quotes
from tournament.progress import honours
from tournament.progress.draw import DrawOrder, Seeding
from tournament.progress.facts import Leaving
from tournament.purse.betting import Judge, Pick

pytestmark = pytest.mark.django_db


def fortunes(tournament):
    judge = Judge(state_of(tournament))
    return [judge.settle(bet) for bet in PlacedBet.by_id(tournament).values()]


def back(tournament, pick):
    purse.set_prices(hand(tournament), pick.bout, {pick: 200})
    quote = Quotes(tournament, state_of(tournament)).write(pick, 200)
    purse.place_bet(Hand(tournament, "Ann"), quote, 1)


@pytest.mark.parametrize("ruleset", ["gurps", "pits-and-perils"])
def test_a_rulings_damage_cannot_put_its_own_winner_out(ruleset):
    tournament = TournamentFactory(ruleset=ruleset, drawn=True)
    before = stored(tournament)
    page = game_master(tournament).fill_in("ruling", 1, winner=0, damage_0=99)
    assert "would leave Sir Knight 1 unfit to ride" in text(page)
    assert stored(tournament) == before


def test_a_named_champion_gives_way_to_a_winner_who_is_reinstated():
    tournament = TournamentFactory(knights=2, drawn=True, days=1)
    factories.rule(tournament, 1)
    care.excuse(hand(tournament), 1, Leaving.DISQUALIFIED)
    corrections.name_champion(hand(tournament), 2)
    care.reinstate(hand(tournament), 1)
    assert honours.champion(state_of(tournament)) == 1


def test_a_named_champion_does_not_outlive_a_reinstatement_that_reopens_the_final():
    tournament = TournamentFactory(knights=6, draw=DrawOrder(Seeding.ROSTER, "pools"), days=1)
    for knight in range(1, 7):
        care.excuse(hand(tournament), knight, Leaving.WITHDRAWN)
    factories.ride_day(tournament)
    corrections.name_champion(hand(tournament), 2)
    care.reinstate(hand(tournament), 1)
    assert not honours.is_over(state_of(tournament))
    assert honours.champion(state_of(factories.finish(tournament))) == 1


def test_a_disqualified_knight_is_not_champion_by_naming():
    tournament = TournamentFactory(knights=2, drawn=True, days=1)
    factories.rule(tournament, 1, side=None)
    corrections.name_champion(hand(tournament), 2)
    care.excuse(hand(tournament), 2, Leaving.DISQUALIFIED)
    assert "must be reinstated" in text(game_master(tournament).post("champion", knight=2))
    assert honours.champion(state_of(tournament)) is None


@pytest.mark.parametrize("pick", [ANNS_PICK, Pick(4)], ids=["bout", "champion"])
@pytest.mark.parametrize("is_redone", [True, False])
def test_a_bet_placed_after_an_undo_counts_unless_the_same_dice_are_redone(pick, is_redone):
    tournament = betting_at("drawn", days=1)
    factories.ride_day(tournament)
    ridden = tournament.actions.last().number
    journal.undo(hand(tournament), ridden)
    back(tournament, pick)
    if is_redone:
        journal.redo(hand(tournament), ridden)
    else:
        factories.ride_day(tournament)
    earlier, later = fortunes(tournament)
    assert earlier in ("won", "lost")
    assert (later == "returned") == is_redone


@pytest.mark.parametrize("leaving", [Leaving.REPLACED, Leaving.DISQUALIFIED])
@pytest.mark.parametrize(("has_ridden", "fortune"), [(False, "returned"), (True, "lost")])
def test_a_bet_on_a_champion_who_has_gone_is_settled_at_once(leaving, has_ridden, fortune):
    tournament = betting_at("drawn")
    back(tournament, Pick(4))
    if has_ridden:
        factories.rule(tournament, 2)
    if leaving is Leaving.REPLACED:
        stats = state_of(tournament).sheets[4].stats
        lineup.substitute(hand(tournament), 4, Particulars("Sir Stand-in", stats))
    else:
        care.excuse(hand(tournament), 4, leaving)
    assert fortunes(tournament)[-1] == fortune


def test_copied_prices_are_marked_once_stale_and_copied_afresh(monkeypatch):
    tournament = betting_at("drawn")
    gm, herald = game_master(tournament), {"price": 120}
    monkeypatch.setattr(
        "tournament.reports.markets._herald_prices",
        lambda _vantage, picks, _cut: dict.fromkeys(picks, herald["price"]),
    )
    purse.show_odds(hand(tournament), shown=False)
    assert "out of date" not in text(gm.post("copy-prices"))
    herald["price"] = 80
    assert "out of date" in gm.read("purse")
    assert "out of date" not in text(gm.post("copy-prices"))
    prices = SetPrice.by_pick(tournament)
    assert (prices.pop(ANNS_PICK), set(prices.values())) == (150, {80})


@pytest.mark.parametrize(("rounds", "is_warned"), [(13, False), (14, True), (20, True)])
def test_more_swiss_rounds_than_there_are_foes_are_drawn_with_a_warning(rounds, is_warned):
    tournament = TournamentFactory(knights=13)
    gm = game_master(tournament)
    assert "More than 13 means rematches" in gm.read("draw")
    page = gm.fill_in("draw", format="swiss", **{"swiss-rounds": rounds})
    assert ("without rematches" in text(page)) == is_warned
    assert len(state_of(tournament).format.stages) == rounds


@pytest.mark.parametrize("page", ["knights", "draw"])
@pytest.mark.parametrize("is_hidden", [True, False])
def test_the_draw_warns_that_seeding_by_skill_tells_on_hidden_numbers(page, is_hidden):
    tournament = TournamentFactory(hides_numbers=is_hidden)
    assert ("gives away" in game_master(tournament).read(page)) == is_hidden


def test_the_purse_does_not_name_a_player_whose_only_knight_is_masked():
    tournament = betting_at("over")
    amend(tournament, 4, alias="Nemo")
    for page in "purse", "chronicle":
        assert "Ann" not in spectator(tournament).read(page) + player(tournament, "Bob").read(page)
    assert "Other bets" in spectator(tournament).read("purse")
    assert "Ann’s bets" in player(tournament, "Ann").read("purse")


def test_a_bet_sent_again_is_placed_once_and_says_so():
    tournament = betting_at("drawn")
    ann, body = player(tournament, "Ann"), sound_bodies(tournament)["bet"]
    pages = [text(ann.post("bet", **body, csrfmiddlewaretoken="one showing")) for _ in range(2)]
    assert "already been placed" in pages[1]
    assert len(PlacedBet.by_id(tournament)) == 2
