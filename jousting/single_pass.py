"""One pass between two knights who meet in a melee."""

from collections.abc import Callable

from jousting.bout import Bout
from jousting.questions import Script
from jousting.tilt import Tilt


class SinglePass(Bout):
    """A bout's first pass. Nobody judges it or tends the knights, so it has no outcome."""

    def _ride(self, ride_pass: Callable[[Tilt], Script[None]]) -> Script[None]:
        self.pass_number, self.position = 1, self.tilt.position
        self.tilt.begin_pass(1)
        yield from ride_pass(self.tilt)
