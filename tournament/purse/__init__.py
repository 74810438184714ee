"""Fees, prizes, ransoms and wagers. Pure: nothing is stored as paid, so undo needs no refunds."""
