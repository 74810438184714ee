"""The formats: who meets whom, and who ranks where. Pure. A new one is a module and a line here."""

from tournament.brackets.base import Format
from tournament.brackets.double import DoubleElimination
from tournament.brackets.pools import Pools
from tournament.brackets.round_robin import RoundRobin
from tournament.brackets.single import SingleElimination
from tournament.brackets.swiss import Swiss

__all__ = ["DEFAULT_FORMAT", "FORMATS", "Format"]

FORMATS: dict[str, type[Format]] = {
    kind.key: kind for kind in (SingleElimination, DoubleElimination, RoundRobin, Swiss, Pools)
}
DEFAULT_FORMAT = SingleElimination.key
