"""The whole tournament as one HTML file, which asks for nothing from anywhere."""

from django.template import Engine
from django.utils.safestring import mark_safe

from tournament.exports import fonts
from tournament.exports.pictures.canvas import armorial
from tournament.exports.pictures.plates import WINDOW, all_figures, plates
from tournament.exports.wounds import wounds_by_knight
from tournament.folders import ASSETS
from tournament.reports.chronicle import Scope, chronicle
from tournament.reports.chronicle.phrasing import condition
from tournament.reports.vantage import KnightCard, Vantage

ENGINE = Engine(dirs=[str(ASSETS / "templates")])
"""Without the site's own tags, which point at the server."""
FONTS_MARK = "<style data-fonts></style>"


def write(vantage: Vantage, _: Scope) -> bytes:
    told, knights = chronicle(vantage, Scope(full=True)), vantage.knights()
    wounds = {each.knight.number: each.lines for each in wounds_by_knight(vantage, Scope())}
    page = ENGINE.render_to_string(
        "exports/page.html",
        {
            "told": told,
            "champion": vantage.champion,
            "armorial": mark_safe(armorial({knight.arms for knight in knights})),
            "plates": [
                (plate, mark_safe(plate.canvas.body))
                for plate in plates(vantage, all_figures(vantage), WINDOW)
            ],
            "standings": [(row, vantage.knight(row.knight)) for row in told.standings],
            "knights": [
                (knight, _particulars(vantage, knight), wounds.get(knight.number))
                for knight in knights
            ],
        },
    )
    # Which fonts are needed is known only from the finished text.
    return page.replace(FONTS_MARK, f"<style>{fonts.embedded(page)}</style>", 1).encode()


def _particulars(vantage: Vantage, knight: KnightCard) -> str:
    particulars = (
        knight.player and f"Played by {knight.player}",
        knight.skill,
        condition(knight.health, vantage.hp_label),
        knight.status if knight.has_left else "",
    )
    return " · ".join(filter(None, particulars))
