"""Look at a ledger without writing to it: status, views, explanations, reports and the log."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, tzinfo
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any

from dealer.api.deals import contracts_in_force
from dealer.api.handbook import Handbook
from dealer.api.other_ledgers import linked_stores, other_play_since
from dealer.api.safety_checks import warn_of_exposed_balances
from dealer.api.session import Location, Session, When
from dealer.api.text import as_pastes
from dealer.catalogue.rulebook import sections
from dealer.engine import review_queue
from dealer.engine.facts import DEALER, EVERYONE
from dealer.engine.history import History
from dealer.engine.replay import Replay
from dealer.errors import Damaged, DealerError, Misuse, Refusal, WentBack, describe_bug
from dealer.ledger.entries import Noted, Opened
from dealer.ledger.file import LedgerFile, ledger_path
from dealer.messages.compose import Message, code_of
from dealer.messages.document import Block, paragraph
from dealer.messages.formats import format_named
from dealer.messages.pastes import cut
from dealer.parsing.times import now
from dealer.parsing.zones import read_zone
from dealer.remedies import Remark
from dealer.reports import pending, verification
from dealer.reports.status import dealers_page, dealers_status
from dealer.store.ledger_store import LedgerStore
from dealer.store.loading import LoadedLedger

if TYPE_CHECKING:
    from dealer.reports.log import Log
    from dealer.reports.seat_view import SeatView


def status(
    session: Session,
    *,
    as_player: str | None = None,
    round: int | None = None,
    entry: int | None = None,
) -> dict[str, Any]:
    """Return the state of play as data: all of it, or only what `as_player` may know.

    With `round` or `entry`, it is the state at that earlier point.
    """
    if as_player is not None:
        return view(session, as_player, round=round, entry=entry).status
    with session.reading() as history:
        replay = _replay_at(history, round, entry)
        _warn_about_status(session, history)
        is_now = replay is history.replay
        return {
            "waiting_terms": pending.waiting_terms(history, now()) if is_now else [],
            "orders_in_advance": pending.orders_in_advance(history) if is_now else [],
            **dealers_status(replay),
            "questions": len(review_queue.questions(history)) if is_now else 0,
            "unsent": len(session.unsent_readers()) if is_now else 0,
            "held": len(review_queue.waiting(history)) if is_now else 0,
            "differs": [
                {"seq": mismatch.entry, "how": mismatch.how} for mismatch in history.mismatches
            ],
        }


def handbook(session: Session) -> Handbook:
    """Return the rules, settings and templates that this game is played with."""
    with session.reading() as history:
        replay = history.replay
        game = replay.game
        by_size = None if game.takes_newcomers() else {len(game.seats): replay.settings}
        rulings = [note.text for note in _rulings_for(session.store)]
        listing = session.store.loaded.listing
        return Handbook(listing, replay.settings, replay.wording, by_size, rulings)


def _rulings_for(store: LedgerStore) -> list[Noted]:
    """Return a game's rulings. A match also has those that its season has made since it opened."""
    season = linked_stores(store) if store.history.opening.season else []
    played = [step.entry for step in store.history.replay.steps]
    opened = played[0].at
    in_season = (step.entry for each in season for step in each.history.replay.steps)
    played += [entry for entry in in_season if entry.at >= opened]
    return [entry for entry in played if isinstance(entry, Noted) and entry.ruling]


def is_players_copy(session: Session) -> bool:
    """Return whether the ledger is a published copy, which lacks all that is private."""
    with session.store.reading() as loaded:
        return loaded.is_players_copy


def status_page(
    session: Session, *, round: int | None = None, entry: int | None = None
) -> list[Block]:
    """Return the dealer's status as a document."""
    with session.reading() as history:
        _warn_about_status(session, history)
        replay = _replay_at(history, round, entry)
        is_now = replay is history.replay
        return [*dealers_page(replay), *(pending_page(session) if is_now else ())]


def pending_page(session: Session, *, at: When = None) -> list[Block]:
    """Return the waiting terms, the orders in advance and the contracts in force, as tables.

    A season's page has its matches' terms and orders too. Terms that lapse by `at` are left out.
    """
    with session.reading() as history:
        contracts = [] if history.replay.game.over else contracts_in_force(session)
        when = session.any_time(at)
        page = pending.pending_page(history, when, contracts)
        for match in linked_stores(session.store) if history.opening.is_season else ():
            if own := pending.pending_page(match.history, when, []):
                page += [paragraph(f"In {match.file.path.stem}:"), *own]
        return page


def _warn_about_status(session: Session, history: History) -> None:
    warn_of_exposed_balances(session.store)
    if history.opening.is_season or history.replay.game.over:
        session.warn_of_stale_settlements()
    session.store.warnings += _about_the_players_copy(history.opening)


def contracts_page(session: Session) -> list[Block]:
    """Return the contracts in force among this ledger's players, as a table if there are any."""
    contracts = contracts_in_force(session)
    return [pending.contracts_table(contracts)] if contracts else []


def standing_page(session: Session) -> list[Block]:
    """Return the dealer's status without its title, for a page that has its own."""
    with session.reading() as history:
        return [*dealers_page(history.replay)[1:], *pending_page(session)]


def view(
    session: Session, player: str, *, round: int | None = None, entry: int | None = None
) -> "SeatView":
    """Return all that a player may know and do. Give whatever answers them this, and no more."""
    from dealer.reports.seat_view import SeatView

    with session.reading() as history:
        seat = history.replay.roster.find(player)
        replay = _replay_at(history, round, entry)
        if history.opening.is_season:
            session.refuse_if_held_back(player)
        rules = {}
        with suppress(Refusal):  # A game may have no rulebook yet.
            rules = sections(session.store.loaded.listing, replay.settings)
        uncounted = review_queue.uncounted(history) if replay is history.replay else []
        name = history.replay.roster.name(seat)
        return SeatView(replay, seat, name, rules, session.format, uncounted)


def offers(session: Session, player: str) -> list[dict[str, Any]]:
    """Return what a player may do now, or a newcomer while the game takes them."""
    from dealer.engine.admission.checks import sender
    from dealer.reports.seat_view import offers_to

    with session.reading() as history:
        return offers_to(history.replay, sender(history.replay, player))


def reads_as_move(session: Session, player: str, text: str) -> bool:
    """Return whether a text from this player would be read as a move."""
    from dealer.engine.admission.checks import sender
    from dealer.engine.admission.move_reader import read_move

    with session.reading() as history, suppress(Refusal):
        read_move(history.replay, sender(history.replay, player), text)
        return True
    return False


def explain(
    session: Session,
    *,
    round: int | None = None,
    player: str | None = None,
    as_player: str | None = None,
) -> list[str]:
    """Return a round step by step, as pastes.

    It is for the dealer, perhaps about one `player`; or with `as_player` it is a letter to that
    player.
    """
    if as_player is not None and player is not None:
        raise Misuse("An explanation is a letter to one player, or for you about one. Pick one.")
    if as_player is not None:
        return view(session, as_player).explain(round)
    return as_pastes(explain_page(session, round=round, player=player), session.format or "plain")


def explain_page(
    session: Session, *, round: int | None = None, player: str | None = None
) -> list[Block]:
    """Return a round step by step, as a document for the dealer."""
    from dealer.reports.explain import DealersExplanation, explanation, last_played_round

    with session.reading() as history:
        replay = history.replay
        about = None if player is None else replay.roster.find(player)
        number = last_played_round(replay) if round is None else round
        history.check_round(number)
        return explanation(
            f"{replay.title}: round {number} step by step, for the dealer only",
            DealersExplanation(history, about).explain_round(number),
            sections(session.store.loaded.listing, replay.settings),
        )


def report(
    session: Session,
    *,
    as_player: str | None = None,
    public: bool = False,
    everything: bool = False,
) -> str:
    """Return the game as one page of HTML. By default it is safe to post."""
    return report_and_scope(session, as_player=as_player, public=public, everything=everything)[0]


def report_and_scope(
    session: Session, *, as_player: str | None, public: bool, everything: bool
) -> tuple[str, str]:
    """Return the report, and a few words that say what it holds."""
    from dealer.reports.players_copy import PlayersCopy
    from dealer.reports.report import finished_report, report

    if (as_player is not None) + public + everything > 1:
        raise Misuse("A report is for one player, for the public or of everything. Pick one.")
    with session.reading() as history:
        listing = session.store.loaded.listing
        if history.opening.is_season and not everything:
            session.refuse_if_held_back(as_player)
        if as_player is not None:
            seat = history.replay.roster.find(as_player)
            return report(history, listing, seat), f"only what {as_player} may know"
        if everything:
            return report(history, listing, DEALER), "every secret, and your own notes"
        if public or not history.replay.game.over or history.opening.is_season:
            return report(history, listing, EVERYONE), "only public facts"
        copy = PlayersCopy(history, other_play_since=other_play_since(session.store))
        page = finished_report(history, listing, copy)
        if copy.stand_ins.true_until:
            return page, "the match, but only the posts once private accounts decide a result"
        return page, "every move and result, and nothing private"


def reveal(session: Session, *, round: int | None = None) -> list[Message]:
    """Return the posts that tell a finished match, with a table for each round or only for one."""
    from dealer.reports.players_copy import PlayersCopy
    from dealer.reports.reveal import reveal

    with session.store.reading() as loaded:
        loaded.refuse_if_results_differ()
        history = loaded.history
        copy = PlayersCopy(history)
        if round is not None:
            history.check_round(round)
        parts = cut(reveal(history, copy, round), format_named(paste_format(session)))
    return [
        Message(None, text, 0, part, len(parts), id=f"reveal-{part}", blocks=blocks)
        for part, (text, blocks) in enumerate(parts, 1)
    ]


def publish(session: Session, out: Location, *, anyway: bool = False) -> Path:
    """Write the copy of a finished ledger for its players, without what stays private.

    With `anyway`, it shows the private balances if its results can't be replayed without them.
    """
    file = LedgerFile(ledger_path(out))
    file.create(players_copy(session, anyway=anyway))
    return file.path


def players_copy(session: Session, *, anyway: bool = False) -> bytes:
    """Return the bytes that `publish` writes."""
    from dealer.reports.players_copy import PlayersCopy

    with session.store.reading() as loaded:
        loaded.refuse_if_results_differ()
        since = other_play_since(session.store)
        copy = PlayersCopy(loaded.history, true_balances=anyway, other_play_since=since)
        if until := copy.stand_ins.played_until:
            session.store.warnings.append(
                f"From entry {until} on, the results depend on private accounts. "
                "The copy has those entries' moves, but can't replay them."
            )
        return copy.as_ledger()


# The record, which can be read whatever has become of the game


def log(
    session: Session,
    *,
    player: str | None = None,
    round: int | None = None,
    kind: str | None = None,
) -> list[dict[str, Any]]:
    """Return a row for each entry. This works even if the game's rules can't be found."""
    with _record(session) as loaded:
        return _log_of(loaded).rows(player, round, kind)


def log_page(session: Session, rows: list[dict[str, Any]]) -> list[Block]:
    """Return rows of the log as a document."""
    from dealer.reports.log import log_page

    with session.store.reading() as loaded:
        return log_page(rows, _zone_of(loaded))


def verify(session: Session, code: str | None = None) -> dict[str, Any]:
    """Read the file afresh and check it all. Raises Damaged if anything is wrong.

    A code is looked for even if the results can't be replayed; `replays` then says so.
    """
    with session.store.lock:
        loaded = session.store.load_afresh()
        verification.check_unproven(loaded)
        found = {} if code is None else verification.find_code(loaded, code)
        try:
            session.store.check_not_gone_back(loaded)
        except WentBack as refusal:
            raise Damaged(refusal.cause, None, *refusal.remedies) from None
        replays = True
        try:
            verification.check_results(loaded)
        except Exception as failure:
            if code is None:
                raise
            replays = False
            session.store.warnings.append(_as_warning(failure))
        return {**verification.summary(loaded), "replays": replays, **found}


def _log_of(loaded: LoadedLedger) -> "Log":
    from dealer.reports.log import Log

    return Log(loaded.entries, loaded.history if loaded.game else None, _zone_of(loaded))


@contextmanager
def _record(session: Session) -> Iterator[LoadedLedger]:
    with session.store.reading() as loaded:
        if loaded.failure:
            session.store.warnings.append(_as_warning(loaded.failure))
            yield loaded
        else:
            with session.reading():
                yield loaded


def _replay_at(history: History, round_number: int | None, entry: int | None) -> Replay:
    if round_number is not None and entry is not None:
        raise Misuse("Ask for a round or an entry, not both.")
    if entry is not None:
        return history.until(entry).replay
    return history.replay if round_number is None else history.in_round(round_number)


def _zone_of(loaded: LoadedLedger) -> tzinfo:
    if loaded.game:
        return loaded.history.replay.clock.zone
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


def search_log(
    session: Session,
    words: str = "",
    *,
    player: str | None = None,
    kind: str | None = None,
    before: int | None = None,
    most: int = 50,
) -> list[dict[str, Any]]:
    """Return the log's rows that have these words or this code, newest first."""
    with _record(session) as loaded:
        log = _log_of(loaded)
        if verification.is_code(words):
            found = iter([loaded.entries[verification.find_code(loaded, words)["seq"] - 1]])
        else:
            found = log.search(words, player, kind, before)
        roundless = {"round": None} if loaded.opening.is_season else {}
        return [
            {**log.row(entry), **roundless, "code": code_of(entry.hash), "when": log.when(entry)}
            for entry in islice(found, most)
        ]


def kinds_logged(session: Session) -> list[str]:
    """Return the kinds of entry that the ledger has."""
    with session.store.reading() as loaded:
        return sorted({entry.event for entry in loaded.entries})


def paste_format(session: Session) -> str:
    """Return the format in which messages are written: the session's, or else the game's."""
    with session.reading() as history:
        return session.format or history.replay.settings.format
