"""The herald's account of a tournament, as plain text for pages and exports to set."""

from tournament.reports.chronicle.parts import (
    Chapter,
    Chronicle,
    Honour,
    Pass,
    Placing,
    Round,
    Tale,
)
from tournament.reports.chronicle.scope import Scope
from tournament.reports.chronicle.telling import billing, chronicle

__all__ = [
    "Chapter",
    "Chronicle",
    "Honour",
    "Pass",
    "Placing",
    "Round",
    "Scope",
    "Tale",
    "billing",
    "chronicle",
]
