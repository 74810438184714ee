"""The chronicle's sentences, in decks.

None assumes a gender, claims more than its occasion shows, or shares a long phrase with another.
"""

from tournament.reports.chronicle.wordings._aftermaths import *  # noqa: F403
from tournament.reports.chronicle.wordings._courses import *  # noqa: F403
from tournament.reports.chronicle.wordings._days import *  # noqa: F403
from tournament.reports.chronicle.wordings._entrances import *  # noqa: F403
from tournament.reports.chronicle.wordings._falls import *  # noqa: F403
from tournament.reports.chronicle.wordings._verdicts import *  # noqa: F403
