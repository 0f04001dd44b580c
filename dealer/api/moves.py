"""Log a player's message, and resolve a round."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from datetime import datetime
from functools import partial
from typing import Any

from dealer import limits, remedies
from dealer.api import safety_checks
from dealer.api.automatic_moves import play_on
from dealer.api.corrections import correct, warn_if_redated
from dealer.api.multipart_messages import has_parts, log_parts
from dealer.api.other_ledgers import Route, route_of, seat_the_seasons_newcomers
from dealer.api.safety_checks import refuse_to_send_balances
from dealer.api.session import Outcome, Session, When, tidy, tidy_reason
from dealer.catalogue.strategies import find_strategy
from dealer.engine import review_queue
from dealer.engine.admission.action_order import actions_since
from dealer.engine.admission.advance_orders import round_ordered_for, time_to_play_late
from dealer.engine.admission.checks import OF_NO_ROUND, sender
from dealer.engine.admission.corrections import as_insertion
from dealer.engine.changed_holdings import refuse_if_out_of_order
from dealer.engine.replay import Replay
from dealer.engine.waiting_orders import is_overdue
from dealer.errors import Early, InDoubt, Late, Misuse, Paused, Refusal, Repeated
from dealer.inbox.classify import classify_message
from dealer.inbox.edited_messages import refuse_if_both_versions_count
from dealer.inbox.held_messages import as_held_entry
from dealer.inbox.message_splitter import BETWEEN_PARTS, suggest_parts
from dealer.inbox.repeated_actions import refuse_if_action_was_played
from dealer.inbox.repeated_messages import Repeats
from dealer.inbox.resent_moves import find_lost_move
from dealer.inbox.terms_in_doubt import refuse_if_in_doubt
from dealer.ledger import entries
from dealer.parsing.names import Seat
from dealer.parsing.text import storable
from dealer.parsing.times import now
from dealer.reader.later_rounds import cancels_an_order
from dealer.reader.questions import asks_a_question
from dealer.reader.transfers import cancels_an_offer
from dealer.reports.warnings import warnings_about_entry
from dealer.store.strategy_seats import move_for

LEFT_TO_THE_DEALER = "Play has moved on, so the dealer will decide about that message."


def submit(
    session: Session,
    player: str,
    text: str | None = None,
    *,
    meaning: str | None = None,
    move: Mapping[str, Any] | None = None,
    keep: bool = False,
    source: str | None = None,
    at: When = None,
    anyway: bool = False,
    round: int | None = None,
) -> Outcome:
    """Log a player's `text`, or a `move` made from an offer. No `source` is taken twice.

    `meaning` is read in the text's place, and may have parts with " // " between them.
    With `keep`, a text that is refused is held.
    `anyway` takes one that is late, or that has the words of one that is logged already.
    With a later `round`, it is an order in advance. In a season, it goes to the ledger it is for.
    """
    if (text is None) == (move is None):
        raise Misuse("Give either the player's text or a move.")
    if move is not None and round is not None:
        raise Misuse("An order in advance is a text, and not a move as data.")
    if has_parts(meaning, session):
        other = partial(submit, player=player, at=at, anyway=anyway)
        first = partial(other, text=text, source=source, round=round)
        return log_parts(session, text or "", at, meaning, first, other)
    with session.store.reading() as loaded:
        replay = loaded.history.replay
        entry = entries.Submitted(
            at=session.time(at),
            player=storable(player),
            text=storable(text or ""),
            meaning=None if meaning is None else tidy_meaning(meaning),
            move=None if move is None else dict(move),
            anyway=anyway,
            source=tidy(source or "") or None,
            undated=at is None and not source and text is not None,
            question=asks_a_question((text or "")[: limits.MESSAGE_CHARACTERS]),
            part_of=session.part_of,
        )
        is_linked = replay.opening.is_season or replay.opening.season
        route = (
            route_of(session.store, entry) if is_linked and text else Route(session.store, player)
        )
        with session.beside(route.store) as there:
            outcome = _submit(
                there,
                replace(entry, player=storable(route.player)),
                route,
                round,
                keep=keep,
                is_timed=at is not None,
            )
        return outcome if there is session else replace(outcome, ledger=there.path)


def _submit(
    session: Session,
    entry: entries.Submitted,
    route: Route,
    for_round: int | None,
    *,
    keep: bool,
    is_timed: bool,
) -> Outcome:
    with session.transaction() as history:
        seat_the_seasons_newcomers(session.store)
        seat = sender(history.replay, entry.player)
        entry.player = history.replay.roster.name(seat)
        sent = entry.at if is_timed else None
        entry.at = sent or now()  # Another writer may have moved play on while this one waited.
        if entry.text and not for_round and (gap := find_lost_move(history, entry, seat, sent)):
            return correct(session, _sent_again(gap, entry, sent), void_later=False)
        try:
            safety_checks.refuse_if_before_the_game(entry, history.replay)
            is_for_now = for_round in (None, history.replay.game.round)
            if logged := _if_logged(session, entry, seat) if is_for_now else None:
                return logged
            if route.doubt:
                is_for_either = cancels_an_offer(entry.text)  # Its meaning keeps it in this ledger.
                remedy = remedies.GIVE_MEANING if is_for_either else remedies.NAME_LEDGER
                raise InDoubt(route.doubt, remedy, remedies.KEEP)
            # A dealer who only pastes a message is there to be asked which round it is for.
            is_plain = (
                entry.source or entry.meaning or _cancels_an_order(history.replay, entry, seat)
            )
            number = for_round or (round_ordered_for(history.replay, entry) if is_plain else None)
            return _play(session, classify_message(session.store, entry, number))
        except Refusal as refusal:
            if for_round and keep:  # A held message would lose its round.
                raise
            return _after_refusal(session, entry, refusal, route.matches, keep=keep)


def _cancels_an_order(replay: Replay, message: entries.Submitted, seat: Seat) -> bool:
    has_an_order = any(sender == seat for sender, _ in replay.orders)
    return has_an_order and cancels_an_order(message.text)


def _if_logged(session: Session, entry: entries.Submitted, seat: Seat) -> Outcome | None:
    """Answer for a message that the ledger has already, and give it its true time."""
    history = session.store.history
    if not entry.text or entry.source in history.sources:
        return None
    repeats = Repeats(history)
    if not entry.undated:
        for paste in repeats.pastes_of(seat, entry.text, entry.at):
            is_played = paste.seq in history.replay.step_of
            if (
                is_played
                and not entry.meaning
                and not repeats.doubt_about(paste, entry.text, entry.at)
            ):
                session.store.warnings.append(
                    f"That is entry {paste.seq}, which now has this time."
                )
                before = history.replay
                dated = session.log(repeats.dating(paste, entry.at, entry.source))
                warn_if_redated(session, before)
                move = session.outcome([history.replay.step_of[paste.seq]])
                return replace(move, seq=dated.seq, messages=dated.messages or move.messages)
    if entry.anyway:
        return None
    if entry.undated:
        twin = repeats.pending_duplicate(seat, entry.text)
        if twin is None:
            repeats.refuse_if_last_turn_again(seat, entry.text)
    else:
        twin = None if entry.source else repeats.imported_at(seat, entry.text, entry.at)
    if twin is None or entry.meaning:  # With a meaning, it is a new reading of those words.
        return None
    session.store.warnings.append(f"That is entry {twin.seq} again, so nothing new is logged.")
    return session.outcome([history.replay.step_of[twin.seq]])


def _after_refusal(
    session: Session,
    entry: entries.Submitted,
    refusal: Refusal,
    matches: tuple[str, ...],
    *,
    keep: bool,
) -> Outcome:
    replay = session.store.history.replay
    is_taken = isinstance(refusal, Repeated) and not refusal.remedies
    may_hold = entry.text and (entry.question or not replay.game.over) and not is_taken
    if keep and may_hold:
        held = as_held_entry(session.store, replace(entry, text=tidy(entry.text)), refusal.cause)
        if matches:
            held = replace(held, matches=matches, chat=False)
        if held.is_only_a_question:
            held.why = "It is a question, and waits for a reply."
        details = {
            "why": held.why,
            "suggestion": held.suggestion,
            "only_a_question": held.is_only_a_question,
        }
        return Outcome(session.store.add(held).entry.seq, [], held=details, player=held.player)
    if isinstance(refusal, Paused) and session.dry_run:
        warning = f"That is how it reads, but it would be refused just now. {refusal}"
        session.store.warnings.append(warning)
        return Outcome(entry.seq, [], entry.move)
    if may_hold and not (entry.meaning or isinstance(refusal, Late | Early | Repeated)):
        parts = suggest_parts(session.store, sender(replay, entry.player), entry.text, entry.at)
        is_better = parts and (BETWEEN_PARTS in parts["text"] or not refusal.suggestion)
        if is_better and not round_ordered_for(replay, entry):
            refusal.suggestion = parts
    if refusal.suggestion:
        confirm = remedies.CONFIRM.about(meaning=refusal.suggestion["text"])
        others = (each for each in refusal.remedies if each != remedies.KEEP)
        refusal.remedies = (*others, confirm, remedies.KEEP)
    elif may_hold and not refusal.remedies and (number := round_ordered_for(replay, entry)):
        refusal.remedies = (remedies.KEEP_FOR_ROUND.about(round=number), remedies.KEEP)
    elif may_hold and entry.move is None and not refusal.remedies:
        refusal.remedies = (remedies.GIVE_MEANING, remedies.KEEP)
    raise refusal


def tidy_meaning(meaning: str) -> str:
    """Return the dealer's plain words for a message, or refuse them if they are empty."""
    if not meaning.strip():
        raise Refusal("The meaning is empty. Give the move in plain words.")
    return tidy(meaning)


def withdraw(
    session: Session,
    player: str,
    *,
    at: When = None,
    anyway: bool = False,
    round: int | None = None,
) -> Outcome:
    """Take back a pending secret move, or the order in advance for a later `round`."""
    with session.transaction() as history:
        when = session.time(at)
        if round is not None and round != history.replay.game.round:
            order = entries.Queued(
                at=when, player=player, text="", for_round=round, cancels=True, undated=at is None
            )
            return _play(session, order)
        entry = entries.Withdrawn(at=when, player=player, anyway=anyway, undated=at is None)
        return _play(session, entry)


def insert(
    session: Session,
    player: str,
    text: str,
    at: datetime | str,
    reason: str,
    *,
    meaning: str | None = None,
    anyway: bool = False,
    void_later: bool = False,
) -> Outcome:
    """Log a message that was overlooked, in the round in which it was sent."""
    with session.transaction() as history:
        roster = history.replay.roster
        move = entries.Submitted(
            at=session.time(at),
            player=roster.name(roster.mentions.find(player)),
            text=tidy(text),
            meaning=None if meaning is None else tidy_meaning(meaning),
            anyway=anyway,
        )
        return play_where_it_belongs(session, move, tidy_reason(reason), void_later=void_later)


def play_where_it_belongs(
    session: Session,
    move: entries.Submitted,
    reason: str,
    *,
    void_later: bool,
    for_round: int | None = None,
    by_its_sender: bool = False,
) -> Outcome:
    """Play a move now if its round is still open, or else insert it as a correction.

    Only the host may do that, since its sender may have seen the result by now.
    """
    replay = session.store.history.replay
    meant = classify_message(session.store, move, for_round or round_ordered_for(replay, move))
    seat = sender(replay, move.player)
    if isinstance(meant, entries.Submitted | entries.Queued):
        refuse_if_action_was_played(session.store.history, meant)
    order = meant if isinstance(meant, entries.Queued) and not meant.cancels else None
    if order and is_overdue(replay, seat, order.for_round):
        move = replace(move, at=time_to_play_late(replay, seat, order), ordered=move.at)
    elif isinstance(meant, OF_NO_ROUND):
        return _play(session, meant)
    is_open = replay.occasion_at(move.at) == replay.occasion_number
    if isinstance(meant, entries.Proposed | entries.Transferred) and not is_open:
        refuse_if_in_doubt(session.store, seat, meant)
        return _play(session, replace(meant, anyway=True))  # A transfer belongs to no round.
    if is_open and not move.ordered:
        try:
            return _play(session, meant)
        except Refusal:
            if not (_has_changed_phase_since(replay, move.at) or actions_since(replay, move.at)):
                raise
    if by_its_sender:
        raise Refusal(LEFT_TO_THE_DEALER)
    insertion = as_insertion(replay, move, reason, move.reviewed or now())
    return correct(session, insertion, void_later=void_later, anyway=move.anyway)


def _has_changed_phase_since(replay: Replay, sent: datetime) -> bool:
    """Return whether the open occasion is in a later phase by now, as when its lot is sold."""
    steps = replay.steps_of_occasion(replay.occasion_number)
    later = (step for step in steps if step.entry.is_play and step.entry.at > sent)
    return any(step.phase != replay.game.phase for step in later)


def submit_for(
    session: Session, player: str, strategy: str, *, at: When = None, anyway: bool = False
) -> Outcome:
    """Log the move that a strategy makes in this player's seat."""
    with session.transaction() as history:
        if history.replay.game.over:
            raise Refusal("The game is over.", remedies.REOPEN)
        seat = history.replay.roster.find(player)
        entrant = find_strategy(history.rules.match_class, strategy)
        step = move_for(session.store, seat, entrant, session.time(at), anyway=anyway)
        return session.outcome([step, *play_on(session.store, step.entry.at)])


def resolve(
    session: Session,
    *,
    force: bool = False,
    anyway: bool | Collection[int] = False,
    at: When = None,
) -> Outcome:
    """Close the round. `force` goes on without those who have sent nothing.

    `anyway` goes past held messages that may be moves: all of them, or the entries listed.
    """
    with session.transaction() as history:
        refuse_to_send_balances(session.store)
        seat_the_seasons_newcomers(session.store)
        when = session.time(at)
        # After a correction a strategy may be awaited. In turns, its move is all that is due.
        steps = play_on(session.store, when)
        if steps and not history.replay.game.simultaneous:
            return session.outcome(steps)
        elsewhere = safety_checks.held_in_the_season(session.store)
        safety_checks.refuse_if_moves_are_held(history, anyway, elsewhere)
        # Someone whose message is passed over is not waited for either.
        passed = {
            *(held.seat for held in review_queue.possible_moves(history)),
            *elsewhere.values(),
        }
        awaited = history.replay.game.waiting_for() if passed else []
        force |= bool(awaited) and passed.issuperset(awaited)
        uncounted = tuple(map(str, elsewhere.values()))
        return _play(session, entries.Resolved(at=when, force=force, uncounted=uncounted))


def _play(session: Session, entry: entries.Entry) -> Outcome:
    if isinstance(entry, entries.Proposed | entries.Transferred):
        from dealer.inbox.repeated_payments import check_transfer

        check_transfer(session.store, entry)
    if isinstance(entry, entries.Taken) and entry.settles and not entry.anyway:
        history = session.store.history
        source = getattr(history.entry(entry.settles), "source", None)
        refuse_if_both_versions_count(history, sender(history.replay, entry.player), entry, source)
    if isinstance(entry, entries.Submitted | entries.Queued):
        refuse_if_action_was_played(session.store.history, entry)
    doubts = list(warnings_about_entry(entry, session.store.history.replay))
    step = session.store.add(entry)
    refuse_if_out_of_order(session.store.history, entry)
    outcome = session.outcome([step, *play_on(session.store, entry.at)])
    session.store.warnings += doubts
    return outcome


def _sent_again(
    gap: entries.Lost, move: entries.Submitted, sent: datetime | None
) -> entries.Amended:
    return entries.Amended(
        at=now(),
        entry=gap.seq,
        reason="It was lost, and has been sent again.",
        text=move.text,
        meaning=move.meaning,
        player=move.player,
        sent=sent,
        anyway=move.anyway,
        source=move.source,
    )
