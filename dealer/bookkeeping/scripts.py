"""Writing a game that strategies played as an ordinary ledger."""

from datetime import datetime, timedelta
from pathlib import Path

from dealer.bookkeeping.book import Book
from dealer.bookkeeping.opening import opening_entry
from dealer.catalogue.finding import Catalogue
from dealer.intake.times import now
from dealer.schemas.entries import Adjusted, Finished, Noted, Resolved, Submitted
from dealer.simulation.results import Results


def write_first_game(
    results: Results, path: Path, start: datetime | None = None, pace: float = 0
) -> Book:
    """`pace` is the seconds between one entry and the next."""
    tournament = results.tournament
    book = Book(path, Catalogue(tournament.paths))
    listing = book.catalogue.named(tournament.game)
    at = start or now()
    opening = opening_entry(
        listing, list(map(str, tournament.seats)), tournament.settings, at, tournament.seed_of(0)
    )
    with book.creating(listing, opening):
        for seat, reason in tournament.disqualified.items():
            why = f"The strategy was disqualified: {reason}"
            stake = listing.game.stake
            book.add(
                Adjusted(at=at, player=seat, change=f"{stake} =0", reason=why)
                if stake
                else Noted(at=at, text=f"{seat}: {why}")
            )
        labels = dict(zip(tournament.seats, results.labels, strict=True))
        for line in results.first_script:
            clock = book.history.replay.clock
            at = min(
                at + timedelta(seconds=pace),
                clock.deadline or datetime.max.replace(tzinfo=at.tzinfo),
            )
            if line == "finish":
                book.add(Finished(at=at))
            elif line == "resolve":
                book.add(Resolved(at=at, force=bool(book.history.replay.game.waiting_for())))
            else:
                seat, move = line
                book.add(
                    Submitted(
                        at=at,
                        player=str(seat),
                        text=str(move),
                        move=listing.rules.dump_move(move),
                        strategy=labels[seat],
                    )
                )
    return book
