"""A tournament has three doors, and each lists what may be done through it."""

from django.urls import include, path

from tournament.views import (
    bracket,
    days,
    forecast,
    imports,
    infirmary,
    journal,
    knights,
    lineup,
    live,
    players,
    purse,
    records,
    riding,
    rulings,
    screen,
    settings,
    share,
)

for_everyone = [
    path("bouts/<int:bout>/", bracket.bout, name="bout"),
    path("knights/", knights.knights, name="knights"),
    path("knights/<int:knight>/", knights.knight, name="knight"),
    path("standings/", records.standings, name="standings"),
    path("programme/", days.schedule, name="programme"),
    path("forecast/", forecast.forecast, name="forecast"),
    path("purse/", purse.purse, name="purse"),
    path("rules/", records.rules, name="rules"),
    path("chronicle/", share.read_chronicle, name="chronicle"),
    path("share/", share.share, name="share"),
    path("share/<slug:kind>/", share.preview, name="preview"),
]

for_those_with_knights = [
    path("bouts/<int:bout>/answer/", riding.answer, name="answer"),
    path("knights/<int:knight>/habit/", knights.habit, name="habit"),
    path("knights/<int:knight>/arms/", knights.arms, name="arms"),
]

for_spectators = [
    path("", bracket.bracket, name="bracket"),
    *for_everyone,
    path("events", bracket.events, name="events"),
    path("version", live.version, name="version"),
    path("screen/", screen.screen, name="screen"),
    path("results.json", share.results, name="results"),
    path("card.png", share.unfurl, name="unfurl"),
    path("export/<slug:kind>/", share.download, name="export"),
]

for_players = [
    path("", players.mine, name="mine"),
    path("bracket/", bracket.bracket, name="bracket"),
    *for_everyone,
    *for_those_with_knights,
    path("purse/bet/", purse.bet, name="bet"),
]

for_game_master = [
    path("", bracket.bracket, name="bracket"),
    *for_everyone,
    *for_those_with_knights,
    path("settings/", settings.settings, name="settings"),
    path("knights/add/", knights.add, name="add-knight"),
    path("knights/generate/", knights.generate, name="generate"),
    path("knights/reroll/", knights.reroll, name="reroll"),
    path("knights/remove/", knights.remove, name="remove-knight"),
    path("knights/import/", imports.read, name="import"),
    path("knights/import/earlier/", imports.from_earlier, name="import-earlier"),
    path("knights/import/confirm/", imports.confirm, name="import-confirm"),
    path("knights/roster.csv", imports.roster_file, name="roster-file"),
    path("knights/<int:knight>/edit/", knights.edit, name="edit-knight"),
    path("knights/<int:knight>/unmask/", knights.unmask, name="unmask"),
    path("knights/<int:knight>/restore/", infirmary.restore, name="restore"),
    path("knights/<int:knight>/excuse/", infirmary.excuse, name="excuse"),
    path("knights/<int:knight>/reinstate/", infirmary.reinstate, name="reinstate"),
    path("draw/", lineup.draw, name="draw"),
    path("draw/unmake/", lineup.return_to_roster, name="return-to-roster"),
    path("draw/swap/", lineup.swap, name="swap"),
    path("draw/newcomer/", lineup.newcomer, name="newcomer"),
    path("challenge/", lineup.challenge, name="challenge"),
    path("bouts/<int:bout>/ride/", riding.step, name="step"),
    path("bouts/<int:bout>/afoot/", riding.afoot, name="afoot"),
    path("hold-roll/", riding.hold, name="hold-roll"),
    path("bouts/<int:bout>/ruling/", rulings.ruling, name="ruling"),
    path("bouts/<int:bout>/modifier/", rulings.modifier, name="modifier"),
    path("bouts/<int:bout>/yield/", rulings.yield_bout, name="yield"),
    path("bouts/<int:bout>/reopen/", rulings.reopen, name="reopen"),
    path("bouts/<int:bout>/move/", days.move_bout, name="move-bout"),
    path("bouts/<int:bout>/call-off/", lineup.call_off, name="call-off"),
    path("champion/", rulings.champion, name="champion"),
    path("ride/", riding.ride_day, name="ride-day"),
    path("night/", days.night, name="night"),
    path("programme/rounds/<int:stage>/move/", days.move_round, name="move-round"),
    path("programme/days/add/", days.add, name="add-day"),
    path("programme/days/remove/", days.remove, name="remove-day"),
    path("programme/days/<int:day>/name/", days.name, name="name-day"),
    path("infirmary/", infirmary.infirmary, name="infirmary"),
    path("forecast/show/", forecast.show_odds, name="show-odds"),
    path("purse/terms/", purse.terms, name="purse-terms"),
    path("purse/prices/", purse.set_prices, name="set-prices"),
    path("purse/prices/copy/", purse.copy_prices, name="copy-prices"),
    path("purse/strike/", purse.strike_bet, name="strike-bet"),
    path("journal/", journal.journal, name="journal"),
    path("undo/", journal.undo, name="undo"),
    path("redo/", journal.redo, name="redo"),
    path("players/", players.cards, name="players"),
    path("players/replace-link/", players.replace_link, name="replace-players-link"),
    path("players/<int:player>/rename/", players.rename, name="rename-player"),
    path("screen/", screen.remote, name="remote"),
    path("replace-link/", share.replace_link, name="replace-link"),
    path("export/<slug:kind>/", share.download, name="export"),
]

urlpatterns = [
    path("t/<slug:key>/", include((for_spectators, "spectator"))),
    path("p/<slug:key>/", include((for_players, "player"))),
    path("tournaments/<int:key>/", include((for_game_master, "gm"))),
]
