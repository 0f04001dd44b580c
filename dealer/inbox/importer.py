"""The import of whole inboxes: what is clear is logged, the rest is held, nothing is guessed."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime
from itertools import dropwhile
from typing import Literal

from dealer import limits, remedies
from dealer.engine import review_queue
from dealer.engine.admission.advance_orders import round_ordered_for
from dealer.engine.admission.checks import refuse_if_judged
from dealer.engine.changed_holdings import refuse_if_out_of_order
from dealer.engine.clock import is_in_the_future
from dealer.engine.facts import renamed
from dealer.engine.history import History
from dealer.engine.replay import Replay
from dealer.engine.shared_facts import Outdated, Replaces
from dealer.engine.step import Step
from dealer.engine.transfer_terms import parties_to, payments_in_words
from dealer.engine.waiting_orders import waiting_orders
from dealer.english import list_of
from dealer.errors import InDoubt, Late, Refusal, excerpt
from dealer.inbox.classify import classify_message, is_bound_to_its_round
from dealer.inbox.edited_messages import (
    move_of_another_occasion,
    other_version,
    refuse_if_both_versions_count,
)
from dealer.inbox.held_messages import as_held_entry
from dealer.inbox.import_rows import (
    EARLIER_ROUND,
    NEEDS_REVIEW,
    Imported,
    ImportRow,
    Verdict,
    rows_of,
    warnings_about,
)
from dealer.inbox.minute_times import hold_if_order_is_unsure, rows_with_finer_times
from dealer.inbox.raw_messages import Inbox
from dealer.inbox.repeated_actions import refuse_if_action_was_played
from dealer.inbox.repeated_messages import Repeats
from dealer.inbox.repeated_payments import check_transfer, refuse_if_a_missing_match_may_have_paid
from dealer.inbox.repeated_rows import find_logged, merged_by_time
from dealer.inbox.row_doubts import RowDoubts
from dealer.inbox.senders import doubt_about_replacing, find_senders
from dealer.ledger.entries import (
    Entry,
    FromPlayer,
    Proposed,
    Queued,
    Sent,
    Signed,
    Submitted,
    Transferred,
    Withdrawn,
)
from dealer.ledger.identity import UNDATED_ROW, LoggedMessage, logged_messages
from dealer.parsing.names import Seat
from dealer.parsing.times import TimeReader, now, show_time
from dealer.reader.later_rounds import names_a_round, parts_by_round
from dealer.reader.questions import asks_a_question, is_only_a_question, is_only_pleasantries
from dealer.reader.transfers import cancels_an_offer, speaks_of_a_transfer
from dealer.remedies import Remark
from dealer.reports.warnings import wrong_round_warning
from dealer.store.ledger_store import LedgerStore

Inboxes = Sequence[tuple[Inbox, TimeReader]]


def read_rows(store: LedgerStore, inboxes: Inboxes, at: datetime | None = None) -> Imported:
    """Return a row for each message, in order of time and with its sender. Nothing is logged.

    `at` is the time of any message that shows none.
    """
    replay = store.history.replay
    warnings = [warning for inbox, _ in inboxes for warning in inbox.warnings]
    files = [rows_of(inbox, times) for inbox, times in inboxes]
    for rows in files:
        warnings += _date_rows(rows, replay, at)
    warnings += find_senders(replay, [row for rows in files for row in rows])
    return Imported(merged_by_time(files, replay), warnings, replay.clock.zone)


def take_rows(store: LedgerStore, imported: Imported, *, is_time_given: bool) -> None:
    """Log or hold each row from `read_rows`, and note what became of it. Use a transaction."""
    history = store.history
    rows = imported.rows
    find_logged(history, rows, is_time_given=is_time_given)
    _mark_answered(history.replay, rows)
    _mark_overtaken(history.replay, rows)
    hold_if_order_is_unsure(history, rows)
    imported.steps += _add_seconds(store, rows)
    importer = _Importer(store, rows)
    for row in rows:
        imported.steps += importer.take(row)
    still_held = {held.seq for held in review_queue.waiting(history)}
    unanswered = {each.seq for each in review_queue.questions(history)}
    for row in rows:
        row.held = row.seq in still_held
        row.asks = row.seq in unanswered
        row.ledger = store.file.path.stem
        row.player = row.seat and history.replay.roster.name(row.seat)
    imported.warnings += warnings_about(history, rows)


def _date_rows(rows: list[ImportRow], replay: Replay, given: datetime | None) -> Iterator[str]:
    """Give one file's undated rows a time, and an id made of each with all that come before it."""
    undated = [row for row in rows if not row.raw.when]
    if not undated:
        return
    at = given or min(now(), replay.clock.deadline or now())
    so_far = hashlib.sha256()
    for row in undated:
        so_far.update(repr((row.raw.sender, row.raw.text.split())).encode())
        row.at = at
        row.source = f"{UNDATED_ROW}{so_far.hexdigest()[:16]}"
        row.is_undated = True
    cause = (
        f"{len(undated)} of the messages show no time. They count in the order given, as sent "
        f"{show_time(at, replay.clock.zone)}."
    )
    yield Remark(cause) if given else Remark(cause, remedies.GIVE_INBOX_TIME)


def _mark_answered(replay: Replay, rows: list[ImportRow]) -> None:
    """In a game that the bot deals, rule out what it has answered and not logged, like "status"."""
    for row in rows if replay.settings.discord_channel else ():
        if row.raw.is_answered and row.seat and row.seq is None and not row.paste:
            row.judge("answered by the bot")


def _mark_overtaken(replay: Replay, rows: list[ImportRow]) -> None:
    """In a game of turns, rule out each new row that is older than what is already logged.

    Out of its turn, a move means something else.
    """
    if replay.game.simultaneous:
        return
    logged = (
        index
        for index, row in enumerate(rows)
        if row.verdict == "already in the ledger" or (row.paste and row.paste.seq in replay.step_of)
    )
    last_of_seat = {rows[index].seat: index for index in logged}
    last_of_all = max(last_of_seat.values(), default=-1)
    for index, row in enumerate(rows):
        last = last_of_all if row.at == replay.clock.turn_opened else last_of_seat.get(row.seat, -1)
        is_new = row.verdict is None and not row.paste
        if is_new and index < last and _is_bound_to_its_round(replay, row):
            row.judge(EARLIER_ROUND, "Play has moved on since it was sent.")


def _add_seconds(store: LedgerStore, rows: list[ImportRow]) -> Iterator[Step]:
    """Give each logged message the seconds that its row shows, where they may change an order."""
    finer = list(rows_with_finer_times(store.history, rows))
    repeats = Repeats(store.history) if finer else None
    for row, message in finer:
        assert repeats is not None and row.at is not None
        dating = repeats.dating(message, row.at, row.source, row.raw.account)
        if dating.counts and message.seq in store.history.replay.step_of:
            try:
                yield store.add(dating)
            except Refusal as refusal:
                cause = f"CHECK: entry {message.seq} can't take its exact time. {refusal.cause}"
                store.warnings.append(cause)
            else:
                row.judge("already in the ledger", f"entry {message.seq}, which now has this time")


class _Importer:
    """The state of one import, which logs or holds each row in turn."""

    def __init__(self, store: LedgerStore, rows: list[ImportRow]) -> None:
        self._store = store
        self._history = store.history
        self._rows = rows
        self._in_files = {row.seq for row in rows}
        self._earlier = Repeats(self._history, but_for=self._in_files)
        self._logged = dict(self._earlier.by_entry)
        self._start = _known_start(self._history)
        self._doubts = RowDoubts(self._history, rows, self._logged)

    def take(self, row: ImportRow) -> list[Step]:
        """Log or hold a row, and return the steps whose messages that has made due."""
        steps = self._date_its_paste(row, row.paste) if row.paste else []
        if row.verdict is None and (objection := self._objection(row)):
            row.judge(*objection)
        if row.verdict is None and (doubt := self._doubts.about(row)):
            row.hold_as_unplaced(doubt)
        if row.verdict is None and (number := _later_round_in_subject(self._history.replay, row)):
            row.hold_as_unplaced(f"Its subject says round {number}, which had not opened.")
        if row.verdict is None:
            try:
                steps += self._log(row)
            except Refusal as refusal:
                row.judge(NEEDS_REVIEW, refusal.cause)
        seat = row.seat or row.leavers_seat
        if seat and row.seq is None and _is_worth_holding(self._history.replay, row):
            self._hold(row)
        return steps

    def _date_its_paste(self, row: ImportRow, paste: LoggedMessage) -> list[Step]:
        """Give the row's time to the same message, which was logged earlier with none."""
        assert row.at is not None
        dating = self._earlier.dating(paste, row.at, row.source, row.raw.account)
        try:
            step = self._store.add(dating)
        except Refusal as refusal:
            row.seq = None
            row.hold_as_unplaced(
                f"It is entry {paste.seq}, which can't take this time. {refusal.cause}"
            )
            return []
        paste.at = row.at
        paste.account = row.raw.account
        if all(held.seq != row.seq for held in review_queue.waiting(self._history)):
            row.judge("already in the ledger", f"entry {paste.seq}, which now has this time")
        return [step]

    def _objection(self, row: ImportRow) -> tuple[Verdict, str] | None:
        replay = self._history.replay
        if row.at and self._start and row.at < self._start and not replay.occasion_number:
            return (
                EARLIER_ROUND,
                f"It was sent before the game opened, {show_time(self._start, replay.clock.zone)}.",
            )
        objection = _objection(replay, row) or self._edit_of_a_played_move(row)
        if objection and objection[0] == EARLIER_ROUND and (paste := self._later_paste(row)):
            same = f"Entry {paste.seq} has the same words and no time, and counts later on."
            return EARLIER_ROUND, f"{objection[1]} {same} If it is this message, void it."
        return objection

    def _edit_of_a_played_move(self, row: ImportRow) -> tuple[Verdict, str] | None:
        edited = row.first_sent and row.at
        if first := edited and move_of_another_occasion(self._history, row.source, edited):
            return NEEDS_REVIEW, f"It is an edit of entry {first}, from an earlier round."
        return None

    def _later_paste(self, row: ImportRow) -> LoggedMessage | None:
        """Return a paste that may be this row, logged after the row's round had closed."""
        played = self._history.replay.step_of
        like = self._earlier.like(row.seat, row.raw.text)
        pastes = (each for each in like if each.is_undated and each.seq in played)
        return next((each for each in pastes if row.at and row.at < each.at), None)

    def _log(self, row: ImportRow) -> list[Step]:
        replay = self._history.replay
        message = self._message(row)
        if row.seq:  # A held entry has taken it already.
            message.settles = row.seq
            message.source = None
        elif (
            row.seat
            and row.is_undated
            and (duplicate := self._earlier.pending_duplicate(row.seat, message.text))
        ):
            row.seq = duplicate.seq
            row.judge("already in the ledger", f"entry {duplicate.seq}")
            return []
        entry = classify_message(self._store, message, round_ordered_for(replay, message))
        if isinstance(entry, Submitted):
            refuse_if_judged(replay)
            _refuse_if_chat_would_replace(replay, row)
            self._refuse_if_for_a_later_turn(row, entry)
        elif isinstance(entry, Proposed | Transferred):
            if row.seq and self._doubts.may_be_outdated(row):
                raise Refusal(
                    "It was held, and the deal may have been changed or sent again since."
                )
            # Two like rows of one file are two messages, so only other transfers are compared.
            as_new = replace(entry, settles=None, source=row.source)
            check_transfer(self._store, as_new, but_for=self._in_files)
            if row.seq and replay.opening.is_season:  # It may have been held with another zone.
                as_held = replace(entry, at=self._history.entry(row.seq).at)
                refuse_if_a_missing_match_may_have_paid(self._store, as_held)
            self._refuse_if_taken_back_first(row, entry)
            refuse_if_out_of_order(self._history, entry)
        if isinstance(entry, Submitted | Queued):
            refuse_if_action_was_played(self._history, entry, but_for=self._in_files)
        if row.seat:
            refuse_if_both_versions_count(
                self._history, row.seat, entry, row.source, row.first_sent
            )
        self._refuse_unproved_replacement(row, entry)
        self._refuse_if_a_paste_outranks(row, entry)
        step = self._store.add(entry)
        self._logged |= logged_messages([entry], ())
        self._in_files.add(entry.seq)
        _record(row, step, replay)
        if entry.at < replay.opening.at:
            dated = "Some messages that were logged are dated before the game opened."
            self._store.warnings.append(f"{dated} Check the dates.")
        return [step]

    def _refuse_if_for_a_later_turn(self, row: ImportRow, move: Submitted) -> None:
        """Refuse a move that follows its sender's held one, and another player's answer to that."""
        if not (self._history.held and self._history.replay.game.is_in_turns()):
            return
        waiting = review_queue.possible_moves(self._history)
        in_files = {each.seq for each in self._rows if each is not row}
        earlier = (each for each in waiting if each.seq in in_files and each.at <= move.at)
        since_own = dropwhile(lambda held: held.seat != row.seat, earlier)
        if any(held.seat != row.seat for held in since_own):
            raise InDoubt(
                "It may be for a later turn. Settle their earlier message, and import this again."
            )

    def _refuse_if_taken_back_first(self, row: ImportRow, entry: Proposed | Transferred) -> None:
        """Refuse a transfer whose sender may have changed its terms before the other agreed."""
        assert row.seat is not None
        agreement = self._history.replay.terms.agreement_made_by(row.seat, entry)
        if agreement is None:
            return
        for later in self._rows:
            if later.seat == row.seat and later.at and entry.at < later.at < agreement.answer.at:
                text = later.raw.text
                if cancels_an_offer(text) or speaks_of_a_transfer(text):
                    raise Refusal(
                        f'Before the other side agreed, they also sent "{excerpt(text)}".'
                    )

    def _refuse_if_a_paste_outranks(self, row: ImportRow, entry: FromPlayer) -> None:
        """Refuse a move or a contract that would lose to a message with no time.

        That one may really be the earlier of the two.
        """
        if row.is_undated or row.seat not in self._history.replay.game.seats:
            return
        for step in _able_to_undo(self._history.replay, Seat(row.seat), entry):
            paste = self._logged.get(step.entry.seq)
            if not (paste and paste.is_undated and paste.at > entry.at):
                continue
            is_in_a_file = any(each.paste.seq == paste.seq for each in self._rows if each.paste)
            if paste.seq not in self._in_files and not is_in_a_file:
                what = "a move" if step.move is not None else "a withdrawal"
                raise Refusal(
                    f"Entry {paste.seq} is {what} with no time, and would count in place of this. "
                    "Void it if it was not sent later, or else dismiss this."
                )

    def _refuse_unproved_replacement(self, row: ImportRow, entry: FromPlayer) -> None:
        """Refuse a row that would replace a move or an offer, but may be from an impostor."""
        replay = self._history.replay
        if row.seat is None or row.seat not in replay.game.seats:
            return
        rivals: list[Entry] = []
        if isinstance(entry, Proposed):
            others = parties_to(entry.payments) or replay.game.seats
            offers = (replay.terms.waiting.get((row.seat, other)) for other in others)
            rivals += [offer for offer in offers if offer and offer.account]
        elif isinstance(entry, Queued):
            rivals += filter(None, [replay.orders.get((row.seat, entry.for_round))])
        elif not isinstance(entry, Transferred | Signed) and (
            pending := replay.pending_step(row.seat)
        ):
            rivals.append(pending.entry)
        for rival in rivals:
            # A later row of the same export is as good as this one.
            if earlier := self._logged.get(rival.seq):
                is_vouched_for = row.is_proved and earlier.first.seq in self._in_files
                if not is_vouched_for and (doubt := doubt_about_replacing(replay, row, earlier)):
                    raise Refusal(doubt)

    def _message(self, row: ImportRow) -> Submitted:
        replay = self._history.replay
        seat = row.seat or row.leavers_seat
        # With no time that can be believed, it is kept in this round until the dealer gives one.
        stand_in = min(now(), replay.clock.deadline or now())
        return Submitted(
            at=row.at or stand_in,
            player=replay.roster.name(seat) if seat else row.raw.sender,
            text=row.raw.text,
            source=row.source,
            account=row.raw.account,
            inbox=row.inbox or None,
            question=row.seq is None and asks_a_question(row.raw.text),
            undated=row.is_undated or row.at is None,
        )

    def _hold(self, row: ImportRow) -> None:
        if row.at and is_in_the_future(row.at, now()):
            message = self._message(replace(row, at=None))
        else:
            message = self._message(row)
        message.text = message.text[: limits.MESSAGE_CHARACTERS]
        if message.source in self._history.sources:
            message.source = None
        held = as_held_entry(self._store, message, getattr(row.detail, "cause", row.detail))
        held.unplaced |= row.is_unplaced
        held.elsewhere = row.raw.elsewhere
        is_for_later = held.for_round or held.transfer == "surely"
        if is_for_later and _edits_what_will_be_played(self._history, row):  # Play has to wait.
            transfer: Literal["perhaps"] | None = "perhaps" if held.transfer else None
            held = replace(held, for_round=None, transfer=transfer, unplaced=True)
        if row.matches:
            held = replace(held, matches=row.matches, chat=False)
        if row.leavers_seat:  # It keeps the leaver's name, so the newcomer is never quoted it.
            held.seat = str(row.leavers_seat)
            held.player = self._history.replay.holder_when(row.leavers_seat, held.at)
        row.seq = self._store.add(held).entry.seq
        row.suggestion = held.suggestion
        if held.is_only_a_question:
            row.judge("kept as a question")


def _able_to_undo(replay: Replay, seat: Seat, entry: FromPlayer) -> list[Step]:
    """Return a seat's steps that would replace a new entry or take it back, if they are later."""
    if isinstance(entry, Signed):
        own = (step for step in replay.steps if step.seat == seat)
        return [step for step in own if isinstance(step.entry, Signed) and not step.entry.signers]
    if not isinstance(entry, Submitted):
        return []
    own = (step for step in replay.steps_of_occasion(replay.occasion_number) if step.seat == seat)
    withdrawals = (step for step in own if isinstance(step.entry, Withdrawn))
    return list(filter(None, [replay.pending_step(seat), *withdrawals]))


def _edits_what_will_be_played(history: History, row: ImportRow) -> bool:
    """Return whether a row is an edit of a pending move, or of an order in advance that waits."""
    replay = history.replay
    is_an_edit = row.first_sent and row.seat in replay.game.seats and not replay.game.over
    pending = replay.pending_step(Seat(row.seat or "")) if is_an_edit else None
    waiting = [each.seq for each in waiting_orders(history)] if is_an_edit else []
    waiting += [pending.entry.seq] if pending else []
    return bool(waiting) and other_version(history, row.source) in waiting


def _refuse_if_chat_would_replace(replay: Replay, row: ImportRow) -> None:
    """Refuse a message such as "thanks!" where any text is a move, and its sender has made one."""
    is_chat = replay.game.takes_any_text() and is_only_pleasantries(row.raw.text)
    if is_chat and row.seat in replay.game.seats and replay.pending_step(Seat(row.seat)):
        raise Refusal("It may be only chat, and would take the place of their move.")


def _known_start(history: History) -> datetime | None:
    """Return when the game began, or None if its ledger may have been opened later than that."""
    opening = history.opening
    was_announced = any(isinstance(each, Sent) and each.entry == 1 for each in history.entries)
    is_known = was_announced or opening.is_backdated
    return opening.at.replace(second=0, microsecond=0) if is_known else None


def _objection(replay: Replay, row: ImportRow) -> tuple[Verdict, str] | None:
    """Return a verdict and a reason if a message can't count as it is, whatever its words."""
    raw = row.raw
    clock = replay.clock
    in_turn = not replay.game.simultaneous
    if row.at is None:
        return NEEDS_REVIEW, row.detail
    if is_in_the_future(row.at, now()):
        return (
            NEEDS_REVIEW,
            f"Its time, {show_time(row.at, clock.zone)}, is in the future. Check the time zone.",
        )
    if replay.game.over:
        is_after = replay.occasion_at(row.at) == replay.occasion_number
        return "late" if is_after else EARLIER_ROUND, "The game is over."
    is_bound = _is_bound_to_its_round(replay, row)
    if not is_bound and not (raw.doubt or raw.edited):
        return None
    if untimely := clock.objection_to_new(row.at):
        cause = (replay.missed_deadline(row.at) or untimely).cause
        return "late" if isinstance(untimely, Late) else EARLIER_ROUND, cause
    if in_turn and clock.turn_opened and row.at < clock.turn_opened:
        return EARLIER_ROUND, "Play has moved on since it was sent."
    if row.first_sent and replay.occasion_at(row.first_sent) != replay.occasion_number:
        first = show_time(row.first_sent, clock.zone)
        return (
            NEEDS_REVIEW,
            f"It is an edit of a message from an earlier round, first sent {first}.",
        )
    if raw.edited and in_turn:
        return NEEDS_REVIEW, "It was edited afterwards."
    if doubt := raw.doubt or (is_bound and wrong_round_warning(raw.text, replay)):
        return NEEDS_REVIEW, doubt
    return None if raw.text else (NEEDS_REVIEW, "It has no text.")


def _later_round_in_subject(replay: Replay, row: ImportRow) -> int | None:
    """Return a round to come that a row's subject names, unless its text says which it is for."""
    names = replay.roster.mentions.spellings
    if not (row.raw.subject and row.at and replay.game.has_rounds):
        return None
    if names_a_round(row.raw.text, names) or is_only_a_question(row.raw.text):
        return None
    present = replay.round_at(row.at)
    later = [
        number for number in parts_by_round(row.raw.subject, present, names) if number > present
    ]
    return min(later, default=None)


def _is_bound_to_its_round(replay: Replay, row: ImportRow) -> bool:
    if row.at is None or row.seat is None:
        return True
    message = Submitted(at=row.at, player=replay.roster.name(row.seat), text=row.raw.text)
    return is_bound_to_its_round(replay, message)


def _record(row: ImportRow, step: Step, replay: Replay) -> None:
    """Note on the row which entry it became, and how it was read."""
    told = step.told(step.seat) if step.seat else []
    row.seat = step.seat
    row.seq = step.entry.seq
    row.is_read = step.move is not None or isinstance(step.entry, Queued | Proposed | Transferred)
    detail = _how_it_was_read(step, replay)
    if Outdated() in told:
        detail += "; but a later one counts"
    row.judge("replaced an earlier one" if Replaces() in told else "logged", detail)


def _how_it_was_read(step: Step, replay: Replay) -> str:
    match step.entry:
        case Proposed(payments=()):
            return "takes back their terms"
        case Proposed(payments=payments) | Transferred(payments=payments):
            waits = "can't be paid" if getattr(step.entry, "fails", None) else "terms"
            fate = "paid" if isinstance(step.entry, Transferred) else waits
            return f"{fate}: {payments_in_words(payments, step.name, replay.game.unit_of)}"
        case Signed(signers=signers):
            names = list_of(step.name(Seat(seat)) for seat in signers)
            return f"signs a contract between {names}" if signers else "takes back their contract"
        case Queued(for_round=number, cancels=True):
            return f"takes back their order for round {number}"
        case Queued(for_round=number, reading=reading):
            return f"for round {number}: {reading or 'to be read then'}"
    return (
        f"read as {renamed(step.move, step.holders)}"
        if step.move
        else "takes back the pending move"
    )


def _is_worth_holding(replay: Replay, row: ImportRow) -> bool:
    """Return whether a row that was not logged should be held for review.

    What is said after the end is no part of the game, but a question still wants an answer.
    """
    is_after_the_end = replay.game.over and row.verdict == "late"
    if is_after_the_end and is_only_a_question(row.raw.text):
        return True
    return row.verdict in (NEEDS_REVIEW, EARLIER_ROUND, "late") and not is_after_the_end
