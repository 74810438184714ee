"""The story of a tournament, as plain text for pages and exports to set."""

from tournament.reports.chronicle.parts import Chronicle, Placing, Tale
from tournament.reports.chronicle.scope import Scope
from tournament.reports.chronicle.telling import billing, chronicle

__all__ = ["Chronicle", "Placing", "Scope", "Tale", "billing", "chronicle"]
