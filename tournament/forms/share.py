"""How much of a tournament to tell, and restoring one from an archive."""

from django import forms
from django.http import QueryDict
from django.utils.http import urlencode

from tournament.forms.base import Form, offer, whole_number
from tournament.progress import places
from tournament.reports.chronicle import Scope
from tournament.reports.chronicle.scope import PARTS
from tournament.reports.vantage import Vantage


def read_scope(query: QueryDict) -> Scope:
    """From `part=day-2&full=on`. Nonsense means the whole tournament."""
    kind, _, number = query.get("part", "").partition("-")
    part = {kind: whole_number(number)} if kind in PARTS else {}
    return Scope(**part, full="full" in query)


def write_scope(scope: Scope) -> str:
    """The query string that `read_scope` takes, with its question mark if it needs one."""
    query = {key: value for key, value in _values(scope).items() if value}
    return f"?{urlencode(query)}" if query else ""


def _values(scope: Scope) -> dict[str, str]:
    part = next((f"{kind}-{number}" for kind in PARTS if (number := getattr(scope, kind))), "")
    return {"part": part, "full": "on" if scope.full else ""}


class ScopeForm(Form):
    part = forms.ChoiceField(label="What to share", required=False)
    full = forms.BooleanField(label="Tell every pass", required=False)

    def __init__(self, vantage: Vantage, scope: Scope) -> None:
        super().__init__(initial=_values(scope))
        state = vantage.state
        days = [(f"day-{day}", f"Day {day}") for day in range(1, state.today + 1) if state.is_drawn]
        knights = [(f"knight-{n}", vantage.name(n)) for n in sorted(state.entrants)]
        bouts = [
            (f"bout-{call.bout}", f"{call.bout}: {' against '.join(map(vantage.name, pair))}")
            for call in sorted(state.calls, key=lambda call: call.bout)
            if len(pair := places.knights_in(state, call.bout)) == 2
        ]
        groups = [("One day", days), ("One knight", knights), ("One bout", bouts)]
        offer(self, "part", [("", "The whole tournament"), *(g for g in groups if g[1])])


class ArchiveForm(Form):
    archive = forms.FileField(label="An archive from a tournament’s Share page")
