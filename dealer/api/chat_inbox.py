"""Take the messages that reach a bot through the same importer as a file, and say how to answer.

An export waits for a host, so `import` holds all that it can't take. A bot can answer at once. So
what its sender can put right, such as a bid that is too high, is answered and then dismissed. Its
words stay in the ledger.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime
from importlib import import_module
from typing import TYPE_CHECKING, Literal, NamedTuple

from dealer.api import review
from dealer.api.moves import LEFT_TO_THE_DEALER
from dealer.api.other_ledgers import ledgers_with, store_named, stores_with
from dealer.api.session import OtherLedger, Outcome, Session, tidy
from dealer.engine import review_queue
from dealer.engine.admission.move_reader import likely_meaning, likely_move
from dealer.engine.facts import renamed
from dealer.engine.history import source_of
from dealer.engine.replay import Replay
from dealer.engine.step import Step
from dealer.errors import Paused, Refusal
from dealer.inbox import likely_games
from dealer.inbox.closed_turns import doubt_about_the_turn
from dealer.inbox.edited_messages import move_of_another_occasion, what_still_stands
from dealer.inbox.held_messages import reason_for_the_sender, suggestion_for
from dealer.inbox.likely_games import could_take, is_understood, may_have_missed_the_end
from dealer.inbox.message_splitter import for_its_sender
from dealer.inbox.raw_messages import Inbox, RawMessage
from dealer.inbox.unanswered_messages import doubt_about_an_action
from dealer.inbox.waiting_deals import deals_before
from dealer.ledger.entries import Dismissed, Held
from dealer.ledger.identity import words_of
from dealer.parsing.names import Seat
from dealer.parsing.times import TimeReader, now
from dealer.reader.intentions import is_bare_assent
from dealer.reader.questions import asks_a_question
from dealer.reader.transfers import names_holding
from dealer.remedies import SETTLE_LATEST, offers
from dealer.store.ledger_store import LedgerStore

if TYPE_CHECKING:
    from dealer.inbox.import_rows import ImportRow

_WORDS_OF_A_LETTER = 8  # Chat of this length may be meant for the host, so it stays held.
_WORDS_OF_A_YES = 3
_PRESS_YES = "To confirm a move, press Yes under my question, or send the move itself."
_EDITED = "You edited a message of an earlier turn. Send a new one instead."
_EDITED_A_TURN = "In a game of turns, I take no message that has been edited. Send a new one."
_FOR_ANOTHER_GAME = "It could be for another game of theirs. They have been asked which."
_NO_DEAL = "I see no transfer or contract in that, and no match that it could be for."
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
    asks: bool = False  # It is logged, and has a question that waits for the host.
    stands: str = ""  # For an edit that is not taken, what its earlier words still do.


def take_chat(session: Session, messages: Sequence[ChatMessage]) -> list[Answer]:
    """Log or hold some messages, which are in order of time, and return an answer for each.

    In sealed rounds they are written together. In a game of turns each is dealt with by itself,
    since a refused bid must not hold up the next.
    """
    with session.store.reading():
        games = [store.history.replay.game for store in stores_with(session.store)]
    is_live = any(not (game.simultaneous or game.over) for game in games)
    batches = [[each] for each in messages] if is_live else [list(messages)]
    return [answer for batch in batches for answer in _take(session, batch)]


def _take(session: Session, messages: list[ChatMessage]) -> Iterator[Answer]:
    from dealer.api.import_inboxes import import_inboxes

    inbox = Inbox(list(map(_as_raw, messages)), format="discord")
    with session.store.reading():
        inboxes = [(inbox, TimeReader(UTC, None, now()))]
        imported, _ = import_inboxes(session, ledgers_with(session.store), inboxes, worded=False)
        # The sender is answered, and the host gets a notice.
        for store in stores_with(session.store):
            store.warnings[:] = [w for w in store.warnings if not offers(w, SETTLE_LATEST)]
        rows = {row.raw.source: row for row in imported.rows}
        for message in messages:
            row = rows[message.source]
            with session.beside(store_named(session.store, row.ledger)) as there:
                answer = _answer(there, row, message)
            if message.first_sent and answer.fate not in ("logged", "known"):
                histories = (store.history for store in stores_with(session.store))
                said = (what_still_stands(each, message.source, message.at) for each in histories)
                answer = answer._replace(stands=" ".join(filter(None, said)))
            yield answer


def _as_raw(message: ChatMessage) -> RawMessage:
    return RawMessage(
        sender=str(message.user),
        when=message.at.isoformat(),
        text=message.text,
        account=str(message.user),
        edited=message.first_sent is not None,
        first_when=message.first_sent.isoformat() if message.first_sent else "",
        source=message.source,
        doubt=_FOR_ANOTHER_GAME if message.is_in_doubt else "",
        elsewhere=message.is_in_doubt,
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
        return Answer("logged", reading, ledger=session.path.stem, asks=row.asks)
    if not isinstance(entry, Held) or not (row.held or row.asks):
        return Answer("known")
    if not row.held:
        return Answer("question")
    answer = _answer_to_held(session, entry, message)
    is_small_talk = answer.fate == "chat" and len(entry.text.split()) < _WORDS_OF_A_LETTER
    if answer.fate == "refused" or is_small_talk:
        _dismiss(session, lambda held: held.seq == entry.seq)
    return answer


def _dismiss_typos_before(session: Session, turn: Step) -> None:
    """Dismiss the suggestions that a player never confirmed, now that they have taken the turn.

    What could still be played stays: an order in advance, or a request that takes no turn.
    """
    replay = session.store.history.replay

    def is_a_typo(held: Held) -> bool:
        is_more = held.transfer or held.for_round or held.unplaced or held.elsewhere
        if held.seat != turn.seat or held.at > turn.entry.at or is_more or not held.suggestion:
            return False
        return likely_meaning(replay, Seat(held.seat), held.suggestion["text"]) != held.suggestion

    _dismiss(session, is_a_typo)


def _dismiss(session: Session, is_done_with: Callable[[Held], bool]) -> None:
    """Let go of each held message that passes a test, if there is any."""

    def chosen() -> tuple[int, ...]:
        waiting = review_queue.waiting(session.store.history)
        return tuple(held.seq for held in waiting if is_done_with(held))

    with session.store.reading():
        if not chosen():  # So a ledger that takes no writes is no obstacle.
            return
    with session.transaction():
        if seqs := chosen():
            session.log(Dismissed(at=session.time(None), held=seqs, by_bot=True))


def _answer_to_held(session: Session, held: Held, message: ChatMessage) -> Answer:
    history = session.store.history
    replay = history.replay
    seat = Seat(held.seat)
    if _is_a_typed_yes(session.store, held, message):
        return Answer("refused", _PRESS_YES)
    if held.chat:
        return Answer("chat")
    if held.matches or held.elsewhere:
        return Answer("unplaced", matches=_names_of(session.store, held.matches))
    if untimely := _answer_if_untimely(session, held, message):
        return untimely
    again = doubt_about_an_action(history, seat, held) or doubt_about_the_turn(history, seat, held)
    if refusal := _pause_against(replay, held) or again:
        return Answer("refused", refusal.cause)
    why = reason_for_the_sender(session.store, held)
    if why and replay.opening.is_season and not _may_be_a_deal(replay, held):
        return Answer("held", _NO_DEAL)
    if not why or held.unplaced or replay.clock.has_passed(now()):
        return Answer("held", why)
    if suggestion := suggestion_for(history, held):
        return Answer("suggested", for_its_sender(suggestion))
    is_mendable = not replay.game.simultaneous or is_understood(replay, seat, held.text)
    return Answer("refused" if is_mendable else "held", why)


def _is_a_typed_yes(store: LedgerStore, held: Held, message: ChatMessage) -> bool:
    """Return whether a message says only yes, and all that awaits one is a "Did you mean...?"."""
    if not (is_bare_assent(held.text) and len(held.text.split()) <= _WORDS_OF_A_YES):
        return False
    waiting = (each for own in stores_with(store) for each in review_queue.waiting(own.history))
    asked = (each for each in waiting if each.suggestion and each.source != held.source)
    is_asked = any(each.account == str(message.user) and not each.transfer for each in asked)
    return is_asked and not (held.suggestion or deals_before(store, Seat(held.seat), held.at))


def _pause_against(replay: Replay, held: Held) -> Paused | None:
    """Return the refusal of a message that is only a move, if it came when nobody may make one.

    Its suggestion is for a host to take later. For its sender to confirm it would be no use.
    """
    seat = Seat(held.seat)
    is_more = held.transfer or held.for_round or held.unplaced
    if held.suggestion and not (is_more or replay.opening.is_season):
        try:
            if move := likely_move(replay, seat, held.text):
                replay.match.admit_move(seat, move)
        except Refusal as refusal:
            return refusal if isinstance(refusal, Paused) else None
    return None


def _may_be_a_deal(season: Replay, held: Held) -> bool:
    """Return whether a message has any sign of a transfer or a contract."""
    names_an_account = any(names_holding(held.text, each) for each in season.game.tradable())
    is_a_deal = is_understood(season, Seat(held.seat), held.text)
    return bool(held.transfer or held.suggestion or names_an_account or is_a_deal)


def _answer_if_untimely(session: Session, held: Held, message: ChatMessage) -> Answer | None:
    """Answer a message that is late, or that belongs to a round or a turn which is over."""
    history = session.store.history
    replay = history.replay
    first = message.first_sent
    if first and not replay.game.simultaneous:
        return Answer("refused", _EDITED_A_TURN)
    if first and (
        replay.occasion_at(first) != replay.occasion_at(message.at)
        or move_of_another_occasion(history, message.source, message.at)
    ):
        return Answer("refused", _EDITED)
    if held.untimely:
        was_seen = any(seq != held.seq for seq in history.versions_of(message.source))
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
            is_understood(replay, seat, "1")
            asks_a_question("1")


def may_be_for(session: Session, user: int, text: str) -> bool:
    """Return whether this ledger could make a move or a deal of a text, legal or not."""
    with session.store.reading() as loaded:
        replay = loaded.history.replay
        seat = replay.roster.senders.exactly(str(user))
        return seat is not None and not replay.game.over and could_take(replay, seat, text)


def may_have_been_for(session: Session, message: ChatMessage) -> bool:
    """Return whether a message may be meant for this game, by someone who missed its end."""
    with session.store.reading() as loaded:
        replay = loaded.history.replay
        seat = replay.roster.senders.exactly(str(message.user))
        return seat is not None and may_have_missed_the_end(replay, seat, message.text, message.at)


def has_moved_on(session: Session, user: int, ended: datetime) -> bool:
    """Return whether a player has been busy with this game since another one ended."""
    with session.store.reading() as loaded:
        replay = loaded.history.replay
        seat = replay.roster.senders.exactly(str(user))
        return seat is not None and likely_games.has_moved_on(replay, seat, ended)


def has_taken(session: Session, source: str) -> bool:
    """Return whether the message with this id counts or has counted here, in any edit."""
    with session.store.reading() as loaded:
        history = loaded.history
        return any(
            not isinstance(history.entry(seq), Held)
            or review_queue.settled(history).get(seq, "").startswith("settled")
            for seq in history.versions_of(source)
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


# Afterwards. A message that could be for several unrelated games is held in each of them.


def holds(session: Session, source: str) -> bool:
    """Return whether the message with this id is held here, and waits."""
    with session.store.reading() as loaded:
        return any(each.source == source for each in review_queue.waiting(loaded.history))


def settle_among(
    session: Session,
    others: Sequence[OtherLedger],
    seq: int,
    meaning: str | None = None,
    *,
    into: str | None = None,
    anyway: bool = False,
) -> Outcome:
    """Take a held message as the host says, so that it counts in none of the `others`."""
    with session.store.reading() as loaded:
        source = source_of(loaded.history.entry(seq))
    with _counting_only_here(session, source or "", others if source else ()):
        return review.settle(session, seq, meaning, into=into, anyway=anyway)


def settle_own(
    session: Session,
    user: int,
    source: str,
    into: str | None = None,
    others: Sequence[OtherLedger] = (),
) -> Outcome:
    """Take a held message as its sender says: as it was suggested to them, or `into` a ledger.

    It then counts in none of the `others`.
    """
    try:
        with _counting_only_here(session, source, others), session.transaction():
            held = _own_held(session, user, source)
            _refuse_if_left_to_the_dealer(session, held, into)
            return review.settle(session, held.seq, into=into, by_its_sender=True)
    except Paused:  # No host could take it either, so it must not hold play up.
        dismiss_own(session, user, source)
        raise


def _refuse_if_left_to_the_dealer(session: Session, held: Held, into: str | None) -> None:
    history = session.store.history
    if review_queue.told_it_was_not_counted(history, held):
        raise Refusal("Play moved on without that message, so the button did nothing.")
    with session.beside(store_named(session.store, into or session.path.stem)) as there:
        replay = there.store.history.replay
        if not review_queue.is_for_now(replay, held) or replay.missed_deadline(held.at):
            raise Refusal(LEFT_TO_THE_DEALER)
    if into is None and history.replay.clock.has_passed(now()):
        raise Refusal("The deadline has passed, so the dealer will decide about that message.")


@contextmanager
def _counting_only_here(
    session: Session, source: str, others: Sequence[OtherLedger]
) -> Iterator[None]:
    """Refuse a message that another game has taken. Once this one has, the others let it go."""
    for other in others:
        if has_taken(other.session, source):
            raise Refusal(f"That message counts in {other.session.path.stem} already.")
    yield
    for other in () if session.dry_run else others:
        _dismiss(other.session, lambda held: held.source == source)


def dismiss_own(session: Session, user: int, source: str) -> None:
    """Let a held message go, since its sender says that it is not meant so, or not meant here."""
    with session.transaction():
        own = _own_held(session, user, source)
        _dismiss(session, lambda held: held.seq == own.seq)


def dismiss_repeated(session: Session, message: ChatMessage) -> None:
    """Let go of what is held for want of a game, if its sender has now sent it again to one."""

    def is_repeated(held: Held) -> bool:
        seat = session.store.history.replay.roster.senders.exactly(str(message.user))
        is_earlier = held.seat == seat and held.at < message.at
        is_unplaced = bool(held.matches) or held.elsewhere
        return is_earlier and is_unplaced and words_of(held.text) == words_of(message.text)

    _dismiss(session, is_repeated)


def _own_held(session: Session, user: int, source: str) -> Held:
    history = session.store.history
    seat = history.replay.roster.senders.exactly(str(user))
    for held in review_queue.waiting(history):
        is_theirs = held.seat == seat and held.player == review_queue.sender_of(history, held)
        if held.source == source and is_theirs:
            return held
    raise Refusal("That question is closed, so the button did nothing.")
