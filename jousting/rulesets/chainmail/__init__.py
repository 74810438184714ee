"""Aim and guard: a joust with no dice, after the matrix in Chainmail."""

from jousting.rulesets.chainmail.rules import AimAndGuard

__all__ = ["AimAndGuard"]
