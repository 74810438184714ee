"""Posting to a group's Discord channel through a webhook."""
