"""Telling the host of an older match whose game file shows a season's private balances.

Such a file is refused for a new match. One that is running keeps its results, until it is revised.
"""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from dealer import remedies
from dealer.bookkeeping.book import Book
from dealer.errors import DealerError, Refusal
from dealer.remedies import Remark


class _Exposure(NamedTuple):
    cause: str
    would_be_sent: bool


def warn_of_exposed_balances(book: Book) -> None:
    book.warnings += [Remark(each.cause, remedies.REVISE) for each in _exposures(book)]


def refuse_to_send_balances(book: Book) -> None:
    """Before play moves on, refuse if a message could hold a balance. Otherwise only warn."""
    for exposure in _exposures(book):
        if exposure.would_be_sent:
            raise Refusal(exposure.cause, remedies.REVISE)
    warn_of_exposed_balances(book)


def _exposures(book: Book) -> Iterator[_Exposure]:
    opening = book.history.opening
    game = book.history.replay.game
    if opening.file is None or not opening.borrowed or game.over:
        return
    from dealer.gamefiles.balances import would_be_sent
    from dealer.gamefiles.game import FileGame

    assert isinstance(game, FileGame)
    for account in game.unchecked_accounts():
        if (why := game.why_public(account)) and not _is_public(book, account):
            cause = f"This game shows the season's private {account}. {why}"
            yield _Exposure(cause, would_be_sent(game.plan, account))


def _is_public(match: Book, account: str) -> bool:
    """Ask the season. If it can't be found or read, the account is taken to be private."""
    from dealer.bookkeeping.lending import find_season, season_in

    with suppress(DealerError, OSError, KeyError):
        if file := find_season(match):
            return season_in(Book(file, match.catalogue)).accounts[account].public
    return False
