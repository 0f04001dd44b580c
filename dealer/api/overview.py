"""What a front end needs that keeps a game on the dealer's screen."""

from datetime import datetime
from itertools import islice
from typing import Any, Literal, NamedTuple

from dealer.api.queries import Looking
from dealer.engine.facts import EVERYONE, renamed
from dealer.engine.replay import Replay
from dealer.ledger.entries import Sent
from dealer.messages.compose import Composer, Message, code_of
from dealer.parsing.names import Seat
from dealer.parsing.times import show_time
from dealer.reports import verification

State = Literal["missing", "moved", "idle", "out"]


class Sitter(NamedTuple):
    """One seat, for the dealer alone."""

    name: str
    state: State
    is_bot: bool
    holdings: list[str]  # Those that can be adjusted.
    move: str | None = None  # A secret one, that has yet to take effect.
    entry: int | None = None


class Overseeing(Looking):
    def tip(self) -> str:
        """Changes with each entry but the record of a sending, so it says what has been seen."""
        with self._book.reading() as loaded:
            last = next(each for each in reversed(loaded.entries) if not isinstance(each, Sent))
            return f"{last.seq}-{last.hash[-8:]}"

    def players(self) -> list[str]:
        """Who holds each seat, in seat order."""
        with self._book.reading() as loaded:
            replay = loaded.history.replay
            return list(map(replay.roster.name, replay.game.seats))

    def sitters(self) -> list[Sitter]:
        with self._book.reading() as loaded:
            replay = loaded.history.replay
            bots = loaded.history.bot_seats()
            missing = set() if replay.game.over else set(replay.game.to_move())
            return [
                _sitter(replay, seat, is_missing=seat in missing, is_bot=seat in bots)
                for seat in replay.game.seats
            ]

    def to_read_aloud(self, count: int) -> list[Message]:
        """The latest posts, newest first, without their codes."""
        with self._book.reading() as loaded:
            history = loaded.history
            composer = Composer(history.replay, "plain", with_proofs=False)
            steps = map(history.as_it_stands, reversed(history.telling()))
            posts = (post for step in steps for post in composer.messages([step], EVERYONE))
            return list(islice(posts, count))

    def search_log(
        self,
        words: str = "",
        *,
        player: str | None = None,
        kind: str | None = None,
        before: int | None = None,
        most: int = 50,
    ) -> list[dict[str, Any]]:
        """Rows of the log, newest first, each with its `code`. The words may be a code."""
        with self._record() as loaded:
            log = self._log_of(loaded)
            if verification.is_code(words):
                found = iter([loaded.entries[verification.find_code(loaded, words)["seq"] - 1]])
            else:
                found = log.search(words, player, kind, before)
            roundless = {"round": None} if loaded.opening.is_season else {}
            return [
                {
                    **log.row(entry),
                    **roundless,
                    "code": code_of(entry.hash),
                    "when": log.when(entry),
                }
                for entry in islice(found, most)
            ]

    def kinds_logged(self) -> list[str]:
        with self._book.reading() as loaded:
            return sorted({entry.event for entry in loaded.entries})

    def show_time(self, at: datetime) -> str:
        with self._book.reading() as loaded:
            return show_time(at, loaded.history.replay.clock.zone)


def _sitter(replay: Replay, seat: Seat, *, is_missing: bool, is_bot: bool) -> Sitter:
    game = replay.game
    name = replay.roster.name(seat)
    holdings = list(game.adjustable(seat))
    if not game.takes_moves_from(seat) or seat in replay.removed:
        return Sitter(name, "out", is_bot, holdings)
    pending = None if game.over else replay.pending_step(seat)
    if pending is None:
        return Sitter(name, "missing" if is_missing else "idle", is_bot, holdings)
    move = str(renamed(pending.move, replay.roster.holders))
    state: State = "missing" if is_missing else "moved"
    return Sitter(name, state, is_bot, holdings, move, pending.entry.seq)
