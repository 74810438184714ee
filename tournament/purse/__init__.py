"""Fees, prizes, ransoms and bets. Pure: nothing is stored as paid, so undo needs no refunds."""
