"""Reports turned into files."""

from tournament.exports.kinds import KINDS, File, Kind, export
from tournament.exports.pictures.unfurl import unfurl_png

__all__ = ["KINDS", "File", "Kind", "export", "unfurl_png"]
