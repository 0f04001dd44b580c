"""Keep actions that take effect at once in the order sent, however late they are logged."""

from collections.abc import Container, Iterable
from contextlib import suppress
from copy import deepcopy
from dataclasses import replace
from datetime import datetime
from itertools import takewhile

from dealer import remedies
from dealer.engine import review_queue
from dealer.engine.admission.move_reader import has_another_sum, read_move
from dealer.engine.facts import DEALER, Notice, Receipt, Standing
from dealer.engine.history import History
from dealer.engine.pins import pin_of
from dealer.engine.replay import Replay
from dealer.engine.step import Step
from dealer.errors import Early, InDoubt, Refusal
from dealer.ledger.entries import Adjusted, Dated, Entry, Revised, Submitted, Transferred
from dealer.ledger.fields import Json
from dealer.parsing.names import Seat
from dealer.reader import intentions
from dealer.reader.common_requests import is_withdrawal, names_an_open_sum

_GROUNDS = (Transferred, Adjusted, Revised)


def actions_since(replay: Replay, sent: datetime) -> list[Step]:
    """Return what took effect at once after a time, in the round or phase that was open then.

    That is every action, and every transfer, adjustment or new rule that one may rest on.
    """
    if not replay.game.has_side_actions():
        return []
    steps = replay.steps_of_occasion(replay.occasion_at(sent))
    at_once = (s for s in steps if s.is_side_action or isinstance(s.entry, _GROUNDS))
    return [step for step in at_once if step.entry.at > sent]


def place_by_its_true_time(replay: Replay, dating: Dated) -> int | None:
    """Return the entry that a pasted action belongs ahead of, if it was logged after that."""
    step = replay.step_of.get(dating.entry)
    if not (dating.counts and step and step.is_side_action):
        return None
    earlier = takewhile(lambda each: each is not step, actions_since(replay, dating.sent))
    return next((each.entry.seq for each in earlier), None)


def actions_logged_late(replay: Replay, place: Step, sent: datetime) -> list[Step]:
    """Return the actions that were sent by some time, and yet were played after `place`."""
    since = replay.steps[replay.steps.index(place) :]
    late = (step for step in since if step.is_side_action and step.entry.at <= sent)
    return sorted(late, key=lambda step: step.entry.at)


def refuse_if_a_held_message_matters(history: History, entry: Submitted) -> None:
    """Refuse an action that can't be called back, while an earlier held message may change it.

    That is one that ends the wait, or accepts an offer that the held message may take back.
    """
    replay = history.replay
    if entry.anyway or not (history.held and replay.game.has_side_actions()):
        return
    doubted = {
        held.seat
        for held in review_queue.waiting_in_this_round(history)
        if held.at <= entry.at and held.seq != entry.settles
        if held.suggestion or not held.chat or _may_take_back(held.text)
    }
    if doubted and _depends_on(doubted, replay, entry):
        # The bot shows this to the sender, so it says nothing of the other side.
        cause = "This must wait until an earlier held message has been reviewed."
        raise InDoubt(cause, remedies.REVIEW, remedies.KEEP, remedies.ACCEPT_ANYWAY)


def _may_take_back(text: str) -> bool:
    return intentions.may_take_back(text) or is_withdrawal(text)


def _depends_on(senders: Container[str | None], replay: Replay, entry: Submitted) -> bool:
    """Return whether a message is an action that accepts an offer of theirs, or moves play on."""
    try:
        seat = replay.roster.find(entry.player)
        text = entry.meaning or entry.text
        move = replay.load_move(entry.move) if entry.move else read_move(replay, seat, text)
        if not replay.match.is_side_action(move):
            return False
        trial = deepcopy(replay.match)
        trial.admit_move(seat, move)
        trial.play(seat, move)
    except Refusal:
        return False
    has_moved_on = trial.over or trial.occasion() != replay.game.occasion()
    return has_moved_on or replay.match.offer_accepted_by(seat, move) in senders


def refuse_if_its_place_matters(replay: Replay, action: Submitted) -> None:
    """Refuse to play an action after later ones, unless all would have gone the same way."""
    if later := entry_that_must_follow(replay, action):
        raise _out_of_place(later)
    if later := move_with_another_sum(replay, action):
        raise InDoubt(
            f"This was sent before entry {later.seq}, which names no sum and would have come to "
            "another one. Void that entry, do this, and then log it again.",
            remedies.KEEP,
        )


def entry_that_must_follow(replay: Replay, action: Submitted | Transferred) -> Entry | None:
    """Return the first of the `actions_since` an entry, if to play it after them changes things."""
    later = actions_since(replay, action.at)
    if not later:
        return None
    first = later[0].entry
    since = [step.entry for step in replay.steps[replay.steps.index(later[0]) :]]
    earlier = [step.entry for step in actions_logged_late(replay, later[0], action.at)]
    as_sent = [*earlier, action, *(each for each in since if each not in earlier)]
    is_the_same = _outcome(replay, first, as_sent) == _outcome(replay, first, [*since, action])
    return None if is_the_same else first


def move_with_another_sum(replay: Replay, overlooked: Submitted | Transferred) -> Entry | None:
    """Return a later move such as "all in", if an overlooked entry changes what it comes to."""
    open_sums = [
        (step.seat, move)
        for step in replay.steps_of_occasion(replay.occasion_number)
        if isinstance(move := step.entry, Submitted) and move.at > overlooked.at
        if step.seat and replay.pending_step(step.seat) is step
        if names_an_open_sum(move.meaning or move.text)
    ]
    if not open_sums:
        return None
    trial = replay.fork()
    try:
        trial.apply(replace(overlooked))
    except Refusal:  # Its own check says why.
        return None
    return next((move for seat, move in open_sums if has_another_sum(trial, seat, move)), None)


def replay_for_reading(replay: Replay, seat: Seat, text: str, sent: datetime) -> Replay:
    """Return the game as it stood when an overlooked action was sent. For other texts, as it is.

    A bare "accept" is about the offers that were waiting then.
    """
    later = actions_since(replay, sent)
    if not (later and replay.game.names_an_action(text)):
        return replay
    then = replay.before(later[0].entry.seq)
    with suppress(Refusal):  # The check of its place refuses it too, if they can't come first.
        for step in actions_logged_late(replay, later[0], sent):
            then.apply(step.entry)
    return then if seat in then.game.seats else replay


def refuse_if_it_read_otherwise(replay: Replay, seat: Seat, text: str, sent: datetime) -> None:
    """Refuse an overlooked action whose words read otherwise now than when they were sent."""
    then = replay_for_reading(replay, seat, text, sent)
    if then is not replay and _reading(then, seat, text) != _reading(replay, seat, text):
        raise _out_of_place(actions_since(replay, sent)[0].entry)


def _reading(replay: Replay, seat: Seat, text: str) -> Json | None:
    try:
        return replay.rules.dump_move(read_move(replay, seat, text))
    except Refusal:
        return None


def _out_of_place(later: Entry) -> Early:
    cause = f"This was sent before entry {later.seq}, and their order makes a difference."
    return Early(cause, remedies.GIVE_TIME, remedies.INSERT)


def _outcome(replay: Replay, first: Entry, entries: Iterable[Entry]) -> object:
    """Return what comes of playing some entries from just before `first`, or None if refused."""
    trial = replay.before(first.seq)
    told: dict[int, list[Notice]] = {}
    try:
        for entry in entries:
            if isinstance(entry, Submitted) and entry.move is not None:
                trial.match.admit_move(trial.seat_of(entry), trial.load_move(entry.move))
            told[entry.seq] = list(filter(_is_news, trial.apply(entry).notices))
    except Refusal:
        return None
    game = trial.game
    offers = [] if game.over else [set(map(repr, game.offers_to(seat))) for seat in game.seats]
    return told, pin_of(game, []), offers, trial.match.waiting_offers()


def _is_news(notice: Notice) -> bool:
    """Return False for what only says how things stand, which differs at every step on the way."""
    return notice.audience is not DEALER and not isinstance(notice.fact, Standing | Receipt)
