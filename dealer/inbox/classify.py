"""The choice of entry for a player's message: a move, a withdrawal, an order or a deal."""

from dealer import remedies
from dealer.engine import review_queue
from dealer.engine.admission.advance_orders import as_order, round_ordered_for
from dealer.engine.admission.checks import sender
from dealer.engine.admission.message_kinds import (
    as_signature,
    is_an_action,
    move_or_withdrawal,
    withdraws_without_naming_an_action,
)
from dealer.engine.admission.move_reader import objection_to, read_move
from dealer.engine.admission.transfers import read_transfer
from dealer.engine.changed_holdings import holdings_changed_by
from dealer.engine.history import History
from dealer.engine.replay import Replay
from dealer.errors import InDoubt, Refusal
from dealer.inbox.cancellations import (
    is_a_loose_withdrawal,
    last_message,
    may_accept_terms,
    may_cancel_an_order,
    may_cancel_terms,
)
from dealer.inbox.closed_turns import doubt_about_the_turn
from dealer.inbox.unanswered_messages import doubt_about_an_action
from dealer.ledger.entries import FromPlayer, Held, Signed, Submitted, Withdrawn
from dealer.parsing.names import Seat
from dealer.reader import common_requests, intentions, transfers
from dealer.reader.contracts import is_about_a_contract
from dealer.reader.later_rounds import cancels_an_order
from dealer.reader.questions import sentences_of
from dealer.store.ledger_store import LedgerStore


def classify_message(
    store: LedgerStore, move: Submitted, for_round: int | None = None
) -> FromPlayer:
    """Return the entry for a message: a move, a withdrawal, an order in advance or a deal.

    If `for_round` had not opened when the message was sent, a move is kept as an order for it.
    """
    if move.move is not None:
        return move
    replay = store.history.replay
    seat = sender(replay, move.player)
    if deal := as_signature(replay, seat, move) or read_transfer(replay, seat, move):
        _refuse_if_it_also_cancels(move)
        if transfers.cancels_an_offer(move.text) and is_an_action(replay, seat, move):
            cause = "That may take back terms, or an offer in the game. Say which."
            raise InDoubt(cause, remedies.GIVE_MEANING, remedies.KEEP)
        return deal
    if for_round is not None and for_round < replay.round_at(move.at):
        raise Refusal(f"Round {for_round} was over when that was sent.", remedies.GIVE_TIME)
    if for_round and for_round > replay.round_at(move.at):
        _refuse_if_it_also_cancels(move)
        order = as_order(move, for_round)
        if not order.cancels:
            move_or_withdrawal(replay, seat, move)  # It refuses what may be about a transfer.
        return order
    is_as_sent = not (move.meaning or move.anyway)
    if is_as_sent and (doubt := doubt_about_an_action(store.history, seat, move)):
        raise doubt
    if is_an_action(replay, seat, move):
        _refuse_if_it_may_concern_terms(store, seat, move)
        _refuse_if_it_may_not_decline(store.history, seat, move)
        return move
    if not for_round:
        _refuse_free_text_for_later(replay, seat, move)
    if _cancels_this_rounds_order(replay, move):
        return Withdrawn(**move.as_sent())
    _refuse_if_it_may_concern_terms(store, seat, move)
    if not (move.meaning or for_round) and may_cancel_an_order(store.history, seat, move):
        raise InDoubt(
            'That may be about an order in advance. Say which round, as in "cancel my round 3 '
            'order" or "cancel my move for this round".',
            remedies.GIVE_MEANING,
            remedies.KEEP,
        )
    if not move.meaning and _may_cancel_another_message(store.history, seat, move):
        cause = "That may take back the message just before it, and not a move. Say which."
        raise InDoubt(cause, remedies.GIVE_MEANING, remedies.KEEP)
    if is_as_sent and (doubt := doubt_about_the_turn(store.history, seat, move)):
        raise doubt
    if is_as_sent and not (move.settles or move.undated):
        _refuse_if_paid_for_since(replay, seat, move)
    _refuse_if_it_would_unseal(store.history, seat, move)
    return move_or_withdrawal(replay, seat, move)


def _refuse_if_paid_for_since(replay: Replay, seat: Seat, move: Submitted) -> None:
    """Refuse an overlooked move that is legal only with what its sender has been given since."""
    if replay.opening.is_season or replay.game.over:
        return
    steps = replay.steps_of_occasion(replay.occasion_at(move.at))
    changes = (
        step.entry
        for step in steps
        if step.entry.at > move.at and any(seat == s for s, _ in holdings_changed_by(step.entry))
    )
    if change := next(changes, None):
        then = replay.before(change.seq)
        try:
            if objection_to(then, seat, move.text) is None:
                then.match.admit_move(seat, read_move(then, seat, move.text))
        except Refusal as refusal:
            cause = f"It was not allowed when it was sent. {refusal.cause}"
            raise InDoubt(cause, remedies.ACCEPT_ANYWAY, remedies.KEEP) from None


def _may_cancel_another_message(history: History, seat: Seat, move: Submitted) -> bool:
    """Return whether "cancel that" follows a contract, an action or a held message."""
    if not is_a_loose_withdrawal(move.text) or move.settles or history.replay.game.over:
        return False
    last = last_message(history, seat, move.at)
    return isinstance(last, Signed | Held) or _was_an_action(history.replay, last)


def _refuse_if_it_may_not_decline(history: History, seat: Seat, move: Submitted) -> None:
    """Refuse "cancel that" while an offer waits, if its sender has sent something else since."""
    replay = history.replay
    is_loose = is_a_loose_withdrawal(move.text) and not (move.meaning or move.settles)
    if is_loose and withdraws_without_naming_an_action(replay, move.text):
        last = last_message(history, seat, move.at)
        if last and not _was_an_action(replay, last):
            cause = "That may take back the message just before it, or decline an offer. Say which."
            raise InDoubt(cause, remedies.GIVE_MEANING, remedies.KEEP)


def _was_an_action(replay: Replay, message: FromPlayer | None) -> bool:
    return any(step.is_side_action and step.entry is message for step in replay.steps)


def _refuse_if_it_also_cancels(message: Submitted) -> None:
    """Refuse a deal or an order that comes with the taking back of something else."""
    said = sentences_of(message.text)
    cancelling = [
        each for each in said if cancels_an_order(each) or transfers.cancels_an_offer(each)
    ]
    only_cancels = cancels_an_order(message.text) or transfers.cancels_an_offer(message.text)
    if not message.meaning and len(cancelling) > only_cancels:
        cause = "That takes something back, and has something else in it too."
        raise InDoubt(cause, remedies.GIVE_MEANING, remedies.KEEP)


def _refuse_free_text_for_later(replay: Replay, seat: Seat, move: Submitted) -> None:
    """Where any text is a move, refuse an order in advance that was not given as one.

    A manual game takes a first move that only starts with a round, since its dealer reads it.
    """
    game = replay.game
    if move.meaning or move.anyway or not game.takes_any_text():
        return
    is_left_to_the_dealer = not (replay.opening.file or game.pending_move(seat) is not None)
    if is_left_to_the_dealer and move.text.lower().startswith("round"):
        return
    if later := round_ordered_for(replay, move):
        raise Refusal(f"The message says round {later}, but this is round {game.round}.")


def _refuse_if_it_would_unseal(history: History, seat: Seat, move: Submitted) -> None:
    """In a game of turns, refuse the last sealed bid while a held message may change another.

    It would close the lot, as `resolve` does a round, and the result would be announced at once.
    """
    game = history.replay.match if history.held and not history.opening.is_season else None
    if game is None or game.simultaneous or move.anyway or game.waiting_for() != [seat]:
        return
    for held in review_queue.possible_moves(history):
        other = Seat(held.seat)
        is_changeable = game.pending_move(other) is not None and game.may_withdraw(other)
        if other != seat and held.at <= move.at and is_changeable:
            cause = "That must wait until an earlier held message has been reviewed."
            raise InDoubt(cause, remedies.REVIEW, remedies.KEEP, remedies.ACCEPT_ANYWAY)


def _cancels_this_rounds_order(replay: Replay, move: Submitted) -> bool:
    """Return whether a message is like "cancel my round 3 order", and round 3 had opened."""
    if move.meaning or not (replay.game.has_rounds and cancels_an_order(move.text)):
        return False
    named = common_requests.rounds_named(move.text, replay.roster.mentions.spellings)
    return set(named) == {replay.round_at(move.at)}


def is_bound_to_its_round(replay: Replay, message: Submitted) -> bool:
    """Return False for a contract or an order in advance, which no present deadline concerns."""
    return not (is_about_a_contract(message.text) or round_ordered_for(replay, message))


def _refuse_if_it_may_concern_terms(store: LedgerStore, seat: Seat, move: Submitted) -> None:
    """Refuse a message such as "cancel that" or "I agree", while terms wait that it may mean."""
    is_open = not (move.meaning or store.history.replay.game.over)
    if is_open and intentions.goes_back(move.text) and may_cancel_terms(store, seat, move):
        raise InDoubt(
            'That may take back terms for a transfer. "Cancel my offer" does so where the terms '
            'were logged, and "cancel my move" takes back a move.',
            remedies.GIVE_MEANING,
            remedies.KEEP,
        )
    if is_open and may_accept_terms(store, seat, move):
        cause = "That may accept a transfer or a contract. To do so, send just those terms."
        raise InDoubt(cause, remedies.GIVE_MEANING, remedies.KEEP)
