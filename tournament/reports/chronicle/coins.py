"""The chronicle's chapter on the purse."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import cycle

from tournament.models import Purse
from tournament.reports import payments
from tournament.reports.chronicle.parts import Chapter
from tournament.reports.chronicle.phrasing import listed, quotation, say
from tournament.reports.chronicle.wordings import FREED
from tournament.reports.purse import AccountRow, purse_report
from tournament.reports.vantage import Vantage

NAMES_A_PARAGRAPH = 12


def reckoning(vantage: Vantage) -> list[Chapter]:
    purse = purse_report(vantage)
    if purse is None:
        return []
    gestures = [*_ransoms(vantage, purse.terms), *_payments(vantage, purse.terms)]
    if not purse.accounts and not gestures:
        return []
    coin, kept = purse.terms.coin, purse.treasury.total
    richer = [account for account in purse.accounts if account.total > 0]
    poorer = [account for account in reversed(purse.accounts) if account.total < 0]
    treasury = (
        f"is {abs(kept):,} {coin} the {'richer' if kept > 0 else 'poorer'}" if kept else "is even"
    )
    paragraphs = [*_read_out(f"Won, in {coin}", richer), *_read_out(f"Owing, in {coin}", poorer)]
    heading = "The purse" if vantage.is_over else "The purse so far"
    return [Chapter(heading, [*gestures, *paragraphs, f"The herald’s treasury {treasury}."])]


def _ransoms(vantage: Vantage, terms: Purse) -> Iterator[str]:
    freed = defaultdict(list)
    for row in payments.changed_ransoms(vantage, terms):
        if row.coins:
            asked = f"{row.coins:,} {terms.coin}"
            yield say(
                "{victor} asked {sum} of {captive}.",
                victor=row.victor,
                captive=row.captive,
                sum=asked,
            )
        else:
            freed[row.victor].append(row.captive)
    for wording, (victor, captives) in zip(cycle(FREED), freed.items()):
        yield say(wording, victor=victor, captives=listed(list(dict.fromkeys(captives))))


def _payments(vantage: Vantage, terms: Purse) -> Iterator[str]:
    for row in payments.payments(vantage):
        paid = say("{payer} paid {payee}", payer=row.payer, payee=row.payee)
        yield f"{paid} {row.coins:,} {terms.coin} ({quotation(row.cause)})."


def _read_out(opening: str, accounts: list[AccountRow]) -> list[str]:
    """In paragraphs short enough for one chat message."""
    sums = [f"{account.name} {abs(account.total):,}" for account in accounts]
    starts = range(0, len(sums), NAMES_A_PARAGRAPH)
    return [
        f"{'And further' if n else opening}: {'; '.join(sums[n : n + NAMES_A_PARAGRAPH])}."
        for n in starts
    ]
