"""The tournament as a booklet to print. `templates/exports/book.typ` sets it."""

from tournament import heraldry
from tournament.exports import typesetting
from tournament.exports.pictures.plates import PAGE, all_figures, plates
from tournament.exports.wounds import wounds_by_knight
from tournament.reports.chronicle import Scope, chronicle
from tournament.reports.vantage import Vantage


def write(vantage: Vantage, scope: Scope) -> bytes:
    told = chronicle(vantage, scope)
    figures = all_figures(vantage) if scope.is_whole else []
    featured = vantage.champion if scope.is_whole else scope.knight and vantage.knight(scope.knight)
    wounds = wounds_by_knight(vantage, scope)
    borne = {*(row.knight for row in told.standings), *(each.knight.number for each in wounds)}
    return typesetting.pdf(
        {
            "chronicle": told,
            "emblem": heraldry.svg(featured.arms) if featured else None,
            "arms": {knight: heraldry.svg(vantage.knight(knight).arms) for knight in borne},
            "plates": [
                {
                    "title": plate.title,
                    "svg": plate.canvas.svg(),
                    "width": plate.canvas.width,
                    "height": plate.canvas.height,
                }
                for plate in plates(vantage, figures, PAGE)
            ],
            "wounds": [
                {
                    "knight": each.knight.number,
                    "name": each.knight.name,
                    "lines": each.lines,
                }
                for each in wounds
            ],
        }
    )
