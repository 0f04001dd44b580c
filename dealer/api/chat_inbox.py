"""Take the messages that reach a bot through the same importer as a file, and say how to answer.

An export waits for a host, so `import` holds all that it can't take. A bot can answer at once. So
what its sender can put right, such as a bid that is too high, is answered and then dismissed. Its
words stay in the ledger.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from importlib import import_module
from typing import TYPE_CHECKING, Literal, NamedTuple

from dealer.api import review
from dealer.api.other_ledgers import ledgers_with, store_named
from dealer.api.session import Outcome, Session, tidy
from dealer.engine import review_queue
from dealer.engine.admission.move_reader import (
    asks_to_withdraw,
    likely_move,
    may_be_a_faulty_turn,
    objection_to,
)
from dealer.engine.admission.transfers import payments_in
from dealer.engine.facts import renamed
from dealer.engine.history import History, source_of
from dealer.engine.replay import Replay
from dealer.engine.step import Step
from dealer.errors import Refusal
from dealer.inbox.held_messages import reason_for_the_sender, suggestion_for
from dealer.inbox.raw_messages import FOR_ANOTHER_GAME, Inbox, RawMessage
from dealer.ledger.entries import Held
from dealer.ledger.identity import unedited_ids, words_of
from dealer.parsing.names import Seat
from dealer.parsing.times import TimeReader, now
from dealer.reader.contracts import is_about_a_contract
from dealer.reader.questions import asks_a_question
from dealer.reader.transfers import is_cancellation
from dealer.store.ledger_store import LedgerStore

if TYPE_CHECKING:
    from dealer.inbox.import_rows import ImportRow

_WORDS_OF_A_LETTER = 8  # Chat of this length may be meant for the host, so it stays held.
_EDITED = "You edited a message of an earlier turn. Send a new one instead."
_EDITED_A_TURN = "In a game of turns, I take no message that has been edited. Send a new one."
_MOVED_ON = "Play had moved on when it reached me."


class ChatMessage(NamedTuple):
    """A player's message. `source` is as an export would give it, so neither repeats the other."""

    user: int
    text: str
    at: datetime
    source: str
    first_sent: datetime | None = None  # Only if this is an edit.
    is_in_doubt: bool = False  # It may be for another game, so is held whatever it says.


Fate = Literal[
    "logged",
    "known",  # A ledger has dealt with it before, or a PM from the ledger answers it.
    "question",
    "chat",
    "refused",  # Its sender can put it right.
    "suggested",  # Its sender can confirm its likely meaning.
    "unplaced",  # Its sender can say which game it is for.
    "held",  # Only the host can decide.
    "unseated",  # No ledger would keep it.
]


class Answer(NamedTuple):
    """What became of a message, with nothing in it that its sender may not know."""

    fate: Fate
    words: str = ""  # The move as it was read, its likely meaning, or why it does not count.
    matches: tuple[str, ...] = ()  # The ledgers that it may be for.
    ledger: str = ""  # The one that has logged it.


def take_chat(session: Session, messages: Sequence[ChatMessage]) -> list[Answer]:
    """Log or hold some messages, which are in order of time, and return an answer for each.

    In sealed rounds they are written together. In a game of turns each is dealt with by itself,
    since a refused bid must not hold up the next.
    """
    with session.store.reading():
        games = [store.history.replay.game for store in _stores(session.store)]
    is_live = any(not (game.simultaneous or game.over) for game in games)
    batches = [[each] for each in messages] if is_live else [list(messages)]
    return [answer for batch in batches for answer in _take(session, batch)]


def _take(session: Session, messages: list[ChatMessage]) -> Iterator[Answer]:
    from dealer.api.import_inboxes import import_inboxes

    inbox = Inbox(list(map(_as_raw, messages)), format="discord")
    with session.store.reading():
        inboxes = [(inbox, TimeReader(UTC, None, now()))]
        imported, _ = import_inboxes(session, ledgers_with(session.store), inboxes, worded=False)
        rows = {row.raw.source: row for row in imported.rows}
        for message in messages:
            row = rows[message.source]
            with session.beside(store_named(session.store, row.ledger)) as there:
                yield _answer(there, row, message)


def _as_raw(message: ChatMessage) -> RawMessage:
    return RawMessage(
        sender=str(message.user),
        when=message.at.isoformat(),
        text=message.text,
        account=str(message.user),
        edited=message.first_sent is not None,
        first_when=message.first_sent.isoformat() if message.first_sent else "",
        source=message.source,
        doubt=FOR_ANOTHER_GAME if message.is_in_doubt else "",
    )


def _answer(session: Session, row: "ImportRow", message: ChatMessage) -> Answer:
    history = session.store.history
    if row.seq is None:
        return Answer("unseated", "The game is over." if history.replay.game.over else "")
    entry = history.entry(row.seq)
    if row.verdict in ("logged", "replaced an earlier one"):
        step = history.replay.step_of.get(row.seq)
        if step and step.move and step.has_results and not history.replay.game.simultaneous:
            _dismiss_typos_before(session, step)
        reading = str(renamed(step.move, step.holders)) if step and step.move else ""
        return Answer("logged", reading, ledger=session.path.stem)
    if not isinstance(entry, Held) or not (row.held or row.asks):
        return Answer("known")
    if not row.held:
        return Answer("question")
    answer = _answer_to_held(session, entry, message)
    is_small_talk = answer.fate == "chat" and len(entry.text.split()) < _WORDS_OF_A_LETTER
    if answer.fate == "refused" or is_small_talk:
        review.dismiss(session, [entry.seq])
    return answer


def _dismiss_typos_before(session: Session, turn: Step) -> None:
    """Dismiss the suggestions that a player never confirmed, now that they have taken the turn."""
    own = (each for each in review_queue.waiting(session.store.history) if each.seat == turn.seat)
    typos = [e.seq for e in own if e.suggestion and not e.transfer and e.at <= turn.entry.at]
    if typos:
        review.dismiss(session, typos)


def _answer_to_held(session: Session, held: Held, message: ChatMessage) -> Answer:
    replay = session.store.history.replay
    if held.chat:
        return Answer("chat")
    if held.matches or message.is_in_doubt:
        return Answer("unplaced", matches=_names_of(session.store, held.matches))
    if untimely := _answer_if_untimely(session, held, message):
        return untimely
    why = reason_for_the_sender(session.store, held)
    if not why or held.unplaced or replay.clock.has_passed(now()):
        return Answer("held", why)
    if suggestion := suggestion_for(session.store.history, held):
        return Answer("suggested", suggestion["text"])
    is_mendable = not replay.game.simultaneous or _is_understood(replay, Seat(held.seat), held.text)
    return Answer("refused" if is_mendable else "held", why)


def _answer_if_untimely(session: Session, held: Held, message: ChatMessage) -> Answer | None:
    """Answer a message that is late, or that belongs to a round or a turn which is over."""
    history = session.store.history
    replay = history.replay
    first = message.first_sent
    if first and (not replay.game.simultaneous or _is_from_another_occasion(history, message)):
        return Answer("refused", _EDITED if replay.game.simultaneous else _EDITED_A_TURN)
    if held.untimely:
        was_seen = any(unedited_ids([message.source]) & {each} for each in history.sources)
        if first and not was_seen and replay.missed_deadline(first) is None:
            # It was in time as first written, and nobody knows what it said then.
            return Answer("held", "You edited it after the deadline, before I had read it.")
        if held.seq not in review_queue.told_they_were_late(history):
            review.ask(session, held.seq)
        return Answer("known")
    if replay.game.simultaneous:
        is_past = not (held.for_round or review_queue.is_for_now(replay, held))
        return Answer("held", _MOVED_ON) if is_past else None
    turn_opened = replay.clock.turn_opened or held.at
    return Answer("refused", _MOVED_ON) if held.at < turn_opened else None


def _is_from_another_occasion(history: History, edit: ChatMessage) -> bool:
    """Return whether the message that an edit changes belongs to an earlier round."""
    replay = history.replay
    logged = (history.sources.get(each) for each in unedited_ids([edit.source]))
    played = [replay.occasion_of(replay.step_of[seq]) for seq in logged if seq in replay.step_of]
    first = min([*played, replay.occasion_at(edit.first_sent or edit.at)])
    return first != replay.occasion_at(edit.at)


def _is_understood(replay: Replay, seat: Seat, text: str) -> bool:
    """Return whether a text is plainly a move, a withdrawal or terms, legal or not."""
    with suppress(Refusal):
        if asks_to_withdraw(text) or payments_in(replay, seat, text) is not None:
            return True
    return not replay.opening.is_season and objection_to(replay, seat, text) is None


def _stores(store: LedgerStore) -> list[LedgerStore]:
    ledgers = ledgers_with(store)
    return ledgers.stores if ledgers else [store]


def _names_of(store: LedgerStore, keys: Sequence[str]) -> tuple[str, ...]:
    ledgers = ledgers_with(store) if keys else None
    matches = (each for each in (ledgers.matches if ledgers else []) if each.key in keys)
    return tuple(each.store.file.path.stem for each in matches)


# Before a message is handed over


def get_ready_for_chat(session: Session) -> None:
    """Load the importer and the game's reader now, so that the first receipts do not wait."""
    import_module("dealer.api.import_inboxes")
    with session.store.reading() as loaded:
        replay = loaded.history.replay
        for seat in replay.game.seats[:1] if not replay.game.over else ():
            _is_understood(replay, seat, "1")
            asks_a_question("1")


def may_be_for(session: Session, user: int, text: str) -> bool:
    """Return whether this ledger could make a move or a deal of a text, legal or not."""
    with session.store.reading() as loaded:
        replay = loaded.history.replay
        seat = replay.roster.senders.exactly(str(user))
        if seat is None or replay.game.over:
            return False
        if asks_to_withdraw(text):
            has_terms = any(sender == seat for sender, _ in replay.terms.waiting)
            return replay.pending_step(seat) is not None or (has_terms and is_cancellation(text))
        if may_be_a_faulty_turn(replay, seat, text):
            return True
        if is_about_a_contract(text) or _is_understood(replay, seat, text):
            return True
        return not replay.opening.is_season and likely_move(replay, seat, text) is not None


def has_taken(session: Session, source: str) -> bool:
    """Return whether the message with this id counts or has counted here, in any edit."""
    with session.store.reading() as loaded:
        history = loaded.history
        own = unedited_ids([source]) or {source}
        found = (
            seq for each, seq in history.sources.items() if own & {each, *unedited_ids([each])}
        )
        fates = review_queue.settled(history)
        return any(
            not isinstance(history.entry(seq), Held) or re.match("settled", fates.get(seq, ""))
            for seq in found
        )


def pass_to_the_host(session: Session, message: ChatMessage) -> None:
    """Keep a message as a question, whatever it says, unless the ledger has it already."""
    with session.transaction() as history:
        if message.source not in history.sources:
            question = Held(
                at=message.at,
                player=str(message.user),
                text=tidy(message.text),
                source=message.source,
                account=str(message.user),
                why="It is for the dealer, and waits for a reply.",
                question=True,
                chat=True,
            )
            session.store.add(question)


# What its sender says of a held message


def settle_own(session: Session, user: int, source: str, into: str | None = None) -> Outcome:
    """Take a held message as its sender says: as it was suggested to them, or `into` a ledger."""
    with session.transaction() as history:
        held = _own_held(session, user, source)
        with session.beside(store_named(session.store, into or session.path.stem)) as there:
            replay = there.store.history.replay
            if not review_queue.is_for_now(replay, held) or replay.missed_deadline(held.at):
                raise Refusal("Play has moved on, so the dealer will decide about that message.")
        if into is None and history.replay.clock.has_passed(now()):
            raise Refusal("The deadline has passed, so the dealer will decide about that message.")
        return review.settle(session, held.seq, into=into, by_its_sender=True)


def dismiss_own(session: Session, user: int, source: str) -> Outcome:
    """Let a held message go, since its sender says that it is not meant so, or not meant here."""
    with session.transaction():
        return review.dismiss(session, [_own_held(session, user, source).seq])


def holds(session: Session, source: str) -> bool:
    """Return whether the message with this id is held here, and waits."""
    with session.store.reading() as loaded:
        return any(each.source == source for each in review_queue.waiting(loaded.history))


def source_of_entry(session: Session, seq: int) -> str | None:
    """Return the id of the message that an entry holds, if it has one."""
    with session.store.reading() as loaded:
        return source_of(loaded.history.entry(seq))


def dismiss_source(session: Session, source: str) -> None:
    """Let the message with this id go if it is held here, since another game has taken it."""
    with session.transaction() as history:
        if own := [each.seq for each in review_queue.waiting(history) if each.source == source]:
            review.dismiss(session, own)


def dismiss_repeated(session: Session, message: ChatMessage) -> None:
    """Let go of what is held for want of a game, if its sender has now sent it again to one."""
    with session.transaction() as history:
        seat = history.replay.roster.senders.exactly(str(message.user))
        repeated = [
            held.seq
            for held in review_queue.waiting(history)
            if held.seat == seat and held.at < message.at
            if held.matches or held.why == FOR_ANOTHER_GAME
            if words_of(held.text) == words_of(message.text)
        ]
        if repeated:
            review.dismiss(session, repeated)


def _own_held(session: Session, user: int, source: str) -> Held:
    history = session.store.history
    seat = history.replay.roster.senders.exactly(str(user))
    for held in review_queue.waiting(history):
        is_theirs = held.seat == seat and held.player == review_queue.sender_of(history, held)
        if held.source == source and is_theirs:
            return held
    raise Refusal("That question is closed, so the button did nothing.")
