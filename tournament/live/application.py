"""Puts the layers in front of Django together."""

from django.core.handlers.wsgi import WSGIHandler

from tournament.live.bodies import WithWholeBodies
from tournament.live.lanes import Lanes
from tournament.live.sharing import WithSharedAnswers
from tournament.live.stream import WithStreams
from tournament.live.versions import Versions
from tournament.live.watcher import Watcher


def in_front_of(site: WSGIHandler) -> WithStreams:
    versions = Versions()
    return WithStreams(WithSharedAnswers(WithWholeBodies(Lanes(site)), versions), Watcher(versions))
