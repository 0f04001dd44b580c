"""Looking, without writing."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, tzinfo
from pathlib import Path
from typing import TYPE_CHECKING, Any

from dealer.api.decisions import warn_of_exposed_balances
from dealer.api.session import Door, Location
from dealer.api.situation import Situation
from dealer.api.text import as_pastes
from dealer.catalogue.rulebook import sections
from dealer.engine import review_queue
from dealer.engine.facts import DEALER, EVERYONE
from dealer.engine.history import History
from dealer.engine.replay import Replay
from dealer.errors import Damaged, DealerError, Misuse, Refusal, WentBack, describe_bug
from dealer.ledger.entries import Opened
from dealer.ledger.file import LedgerFile, ledger_path
from dealer.messages import outbox
from dealer.messages.document import Block
from dealer.parsing.names import Seat
from dealer.parsing.zones import read_zone
from dealer.remedies import Remark
from dealer.reports import verification
from dealer.reports.status import dealers_page, dealers_status
from dealer.store.loading import Loaded

if TYPE_CHECKING:
    from dealer.reports.log import Log
    from dealer.reports.seat_view import SeatView


class Looking(Door):
    def status(
        self, *, as_player: str | None = None, round: int | None = None, entry: int | None = None
    ) -> dict[str, Any]:
        if as_player is not None:
            return self.view(as_player, round=round, entry=entry).status
        with self._reading() as history:
            replay = _replay_at(history, round, entry)
            self._warn_about_status(history)
            is_now = replay is history.replay
            return {
                **dealers_status(replay),
                "unsent": sum(1 for _ in outbox.unsent(history)) if is_now else 0,
                "held": len(review_queue.waiting(history)) if is_now else 0,
                "differs": [
                    {"seq": mismatch.entry, "how": mismatch.how} for mismatch in history.mismatches
                ],
            }

    def is_players_copy(self) -> bool:
        with self._book.reading() as loaded:
            return loaded.is_players_copy

    def status_page(self, *, round: int | None = None, entry: int | None = None) -> list[Block]:
        with self._reading() as history:
            self._warn_about_status(history)
            return dealers_page(_replay_at(history, round, entry))

    def _warn_about_status(self, history: History) -> None:
        warn_of_exposed_balances(self._book)
        if history.opening.is_season or history.replay.game.over:
            self._warn_of_stale_settlements()
        self._book.warnings += _about_the_players_copy(history.opening)

    def standing_page(self) -> list[Block]:
        """The status without its title, for a page that has its own."""
        with self._reading() as history:
            return dealers_page(history.replay)[1:]

    def situation(self) -> Situation:
        with self._book.reading() as loaded:
            return Situation.of(loaded.history)

    def unsent_to(self) -> list[str | None]:
        """Whom each unsent message is for, without the cost of wording it. None is the public."""
        with self._reading() as history:
            name = history.replay.roster.name
            audiences = (due.audience for due in outbox.unsent(history))
            return [name(each) if isinstance(each, Seat) else None for each in audiences]

    def view(
        self, player: str, *, round: int | None = None, entry: int | None = None
    ) -> "SeatView":
        """All that a player may know and do. Give whatever answers them this, and nothing else."""
        from dealer.reports.seat_view import SeatView

        with self._reading() as history:
            seat = history.replay.roster.find(player)
            replay = _replay_at(history, round, entry)
            rules = {}
            with suppress(Refusal):  # A game may have no rulebook yet.
                rules = sections(self._book.loaded.listing, replay.settings)
            view = SeatView(replay, seat, rules, self.format)
            view.player = history.replay.roster.name(seat)
            return view

    def offers(self, player: str) -> list[dict[str, Any]]:
        """What a player may do now; or a newcomer, while the game takes them."""
        from dealer.engine.admission.checks import sender
        from dealer.reports.seat_view import offers_to

        with self._reading() as history:
            return offers_to(history.replay, sender(history.replay, player))

    def reads_as_move(self, player: str, text: str) -> bool:
        from dealer.engine.admission.checks import sender
        from dealer.engine.admission.moves import read_move

        with self._reading() as history, suppress(Refusal):
            read_move(history.replay, sender(history.replay, player), text)
            return True
        return False

    def explain(
        self, *, round: int | None = None, player: str | None = None, as_player: str | None = None
    ) -> list[str]:
        """As pastes: one in plain text, or with `as_player` as many as the game's format needs."""
        if as_player is not None and player is not None:
            raise Misuse(
                "An explanation is a letter to one player, or for you about one. Pick one."
            )
        if as_player is not None:
            return self.view(as_player).explain(round)
        return as_pastes(self.explain_page(round=round, player=player), self.format or "plain")

    def explain_page(self, *, round: int | None = None, player: str | None = None) -> list[Block]:
        from dealer.reports.explain import DealersAccount, explanation, last_played_round

        with self._reading() as history:
            replay = history.replay
            about = None if player is None else replay.roster.find(player)
            number = last_played_round(replay) if round is None else round
            history.check_round(number)
            return explanation(
                f"{replay.game.title}: round {number} step by step, for the dealer only",
                DealersAccount(history, about).scenes(number),
                sections(self._book.loaded.listing, replay.settings),
            )

    def report(
        self, *, as_player: str | None = None, public: bool = False, everything: bool = False
    ) -> str:
        return self.report_and_scope(as_player=as_player, public=public, everything=everything)[0]

    def report_and_scope(
        self, *, as_player: str | None, public: bool, everything: bool
    ) -> tuple[str, str]:
        """The page, and what it holds in a few words."""
        from dealer.reports.players_copy import PlayersCopy
        from dealer.reports.report import Partly, report
        from dealer.reports.stand_ins import drop_untrue_pms

        if (as_player is not None) + public + everything > 1:
            raise Misuse("A report is for one player, for the public or of everything. Pick one.")
        with self._reading() as history:
            listing = self._book.loaded.listing
            if as_player is not None:
                seat = history.replay.roster.find(as_player)
                return report(history, listing, seat), f"only what {as_player} may know"
            if everything:
                return report(history, listing, DEALER), "every secret, and your own notes"
            if public or not history.replay.game.over or history.opening.is_season:
                return report(history, listing, EVERYONE), "only public facts"
            copy = PlayersCopy(history)
            drop_untrue_pms(copy.history, copy.stand_ins.private)
            if until := copy.stand_ins.true_until:
                page = report(history, listing, EVERYONE, Partly(copy.history, until))
                return page, "the match, but only the posts once private accounts decide a result"
            return report(
                copy.history, listing, DEALER
            ), "every move and result, and nothing private"

    def publish(self, out: Location, *, anyway: bool = False) -> Path:
        """Write the copy of a finished ledger for its players, without what stays private.

        With `anyway`, it shows the private balances if its results can't be replayed without them.
        """
        from dealer.reports.players_copy import PlayersCopy

        with self._book.reading() as loaded:
            loaded.refuse_if_results_differ()
            copy = PlayersCopy(loaded.history, true_balances=anyway)
            file = LedgerFile(ledger_path(out))
            file.create(copy.as_ledger())
            if until := copy.stand_ins.played_until:
                self._book.warnings.append(
                    f"From entry {until} on, the results depend on private accounts. "
                    "The copy has those entries' moves, but can't replay them."
                )
            return file.path

    # The record, which can be read whatever has become of the game

    def log(
        self, *, player: str | None = None, round: int | None = None, kind: str | None = None
    ) -> list[dict[str, Any]]:
        with self._record() as loaded:
            return self._log_of(loaded).rows(player, round, kind)

    def log_page(self, rows: list[dict[str, Any]]) -> list[Block]:
        from dealer.reports.log import log_page

        with self._book.reading() as loaded:
            return log_page(rows, _zone_of(loaded))

    def verify(self, code: str | None = None) -> dict[str, Any]:
        """Read the file afresh and check it all. Raises Damaged if anything is wrong.

        A code is looked for even if the results can't be replayed; `replays` then says so.
        """
        with self._book.lock:
            loaded = self._book.load_afresh()
            found = {} if code is None else verification.find_code(loaded, code)
            try:
                self._book.check_not_gone_back(loaded)
            except WentBack as refusal:
                raise Damaged(refusal.cause, None, *refusal.remedies) from None
            replays = True
            try:
                verification.check_results(loaded)
            except Exception as failure:
                if code is None:
                    raise
                replays = False
                self._book.warnings.append(_as_warning(failure))
            return {**verification.summary(loaded), "replays": replays, **found}

    @staticmethod
    def _log_of(loaded: Loaded) -> "Log":
        from dealer.reports.log import Log

        return Log(loaded.entries, loaded.history if loaded.game else None, _zone_of(loaded))

    @contextmanager
    def _record(self) -> Iterator[Loaded]:
        with self._book.reading() as loaded:
            if loaded.failure:
                self._book.warnings.append(_as_warning(loaded.failure))
                yield loaded
            else:
                with self._reading():
                    yield loaded


def _replay_at(history: History, round_number: int | None, entry: int | None) -> Replay:
    if round_number is not None and entry is not None:
        raise Misuse("Ask for a round or an entry, not both.")
    if entry is not None:
        return history.until(entry).replay
    return history.replay if round_number is None else history.in_round(round_number)


def _zone_of(loaded: Loaded) -> tzinfo:
    with suppress(Refusal):
        return read_zone(str(loaded.opening.settings.get("timezone")))
    return UTC


def _as_warning(failure: Exception) -> Remark:
    if isinstance(failure, DealerError):
        return failure.remark
    return Remark(f"The game can't be replayed. There is a bug at {describe_bug(failure)}")


def _about_the_players_copy(opening: Opened) -> Iterator[str]:
    if opening.stand_in:
        names = " and ".join(opening.stand_in)
        yield f"This is the players' copy, so a private {names} shows a stand-in, not the true sum."
    if opening.played_until:
        yield (
            f"The game is over. This shows it as it stood before entry {opening.played_until}, "
            "from which on the results depend on private accounts."
        )
