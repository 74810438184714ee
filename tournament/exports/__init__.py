"""Reports turned into files."""

from tournament.exports.discord import discord_messages
from tournament.exports.kinds import KINDS, File, Kind, export
from tournament.exports.pictures.unfurl import unfurl_png
from tournament.exports.spreadsheets import preview_rows

__all__ = ["KINDS", "File", "Kind", "discord_messages", "export", "preview_rows", "unfurl_png"]
