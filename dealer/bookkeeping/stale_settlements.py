"""What a season does about a match that is corrected or reopened after it was settled."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from datetime import datetime

from dealer import remedies
from dealer.bookkeeping import lending
from dealer.bookkeeping.book import Book
from dealer.errors import DealerError, Refusal
from dealer.intake.times import now
from dealer.ledger.identity import places_of
from dealer.remedies import Remark
from dealer.schemas.entries import Sent, Settled, Voided
from dealer.seasons.game import Match


def refuse_if_reopened(season: Book, accounts: Collection[tuple[str, str]] | None = None) -> None:
    """Refuse while a settled match is being played again with these seats' accounts, or at all."""
    for match, book in _settled(season):
        lent = {(seat, name) for seat, own in match.lent.items() for name in own if own[name]}
        is_in_the_way = accounts is None or not lent.isdisjoint(accounts)
        if is_in_the_way and not book.history.replay.game.over:
            raise Refusal(
                f"{book.file.path.stem} has been reopened since it was settled, so what it "
                "borrowed is in play. Finish it and settle it again first."
            )


def warnings_for(book: Book) -> Iterator[str]:
    """Name each match of a season, or of this match's season, whose settlement is out of date."""
    with suppress(DealerError):
        if book.history.opening.is_season:
            yield from _out_of_date(book)
        elif path := lending.find_season(book):
            yield from _out_of_date(Book(path, book.catalogue))


def take_back_if_unsent(match: Book, at: datetime) -> Iterator[str]:
    """Void a reopened match's settlement if nobody has been sent it, so that nobody ever is."""
    for season, _ in lending.linked(match):
        with suppress(DealerError), season.writing() as history:
            key = lending.key_of(history, match.history)
            played = (step.entry for step in history.replay.steps)
            seqs = [
                each.seq for each in played if isinstance(each, Settled) and each.opening == key
            ]
            records = (each for each in history.entries if isinstance(each, Sent))
            if seqs and all(record.entry < seqs[0] for record in records):
                reason = "Its match has been reopened."
                season.add(Voided(at=at, entry=seqs[-1], reason=reason, also_void=tuple(seqs[:-1])))
                yield f"Its settlement in {season.file.path.stem} had not been sent, and is void."


def _settled(season: Book) -> Iterator[tuple[Match, Book]]:
    """Yield each settled match with its ledger, unless that is a copy from before it ended."""
    if any(match.settlement for match in lending.season_in(season).matches.values()):
        for match, book in lending.matches_of(season):
            if match.settlement and match.settlement.last in places_of(book.history.entries):
                yield match, book


def _out_of_date(season: Book) -> Iterator[str]:
    for _, book in _settled(season):
        path = book.file.path
        if not book.history.replay.game.over:
            yield f"{path.stem} has been reopened, but the season still has its old result."
            continue
        with suppress(Refusal):
            if not lending.is_posted(season, lending.settlement(season, book.loaded, path, now())):
                settle = remedies.SETTLE_AGAIN.about(season=season.file.path, match=path)
                yield Remark(f"{path.stem} has been corrected since it was settled.", settle)
