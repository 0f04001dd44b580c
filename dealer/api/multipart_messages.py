"""Log one message as several things, such as a move, a transfer and an order in advance.

The dealer, or a suggestion, divides its meaning with " // ".
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple, TypeGuard

from dealer.api.other_ledgers import stores_with
from dealer.api.session import Outcome, Session, When, tidy
from dealer.engine.history import History
from dealer.errors import Refusal, excerpt
from dealer.inbox.message_splitter import BETWEEN_PARTS
from dealer.ledger.entries import Dismissed, Entry, Taken
from dealer.ledger.identity import key_of_message
from dealer.reader.common_requests import rounds_named
from dealer.reader.later_rounds import later_round_in
from dealer.reader.transfers import speaks_of_a_transfer
from dealer.store.ledger_store import LedgerStore


def has_parts(meaning: str | None, session: Session) -> TypeGuard[str]:
    """Return whether a meaning is divided. In a game that takes any text, it never is."""
    if meaning is None or BETWEEN_PARTS not in meaning:
        return False
    with session.store.reading() as loaded:
        return not loaded.history.replay.game.takes_any_text()


def log_parts(
    session: Session,
    text: str,
    sent: When,
    meaning: str,
    log_first: Callable[..., Outcome],
    submit_other: Callable[..., Outcome],
) -> Outcome:
    """Log each part of a message's meaning, or none if any is refused. The first stands for it.

    The others may be for another ledger, and are written first, so after a crash the message is
    still held.
    """
    first, *others = map(tidy, meaning.split(BETWEEN_PARTS))
    with session.store.reading():
        session = replace(session, part_of=key_of_message(text, session.time(sent)))

    def log_all(each: Session) -> Outcome:
        logged = [submit_other(each, text=part, round=_round_of(part)) for part in others]
        outcome = log_first(each, meaning=first)
        _refuse_rivals(each, zip([first, *others], [outcome, *logged], strict=True))
        due = [message for one in (outcome, *logged) for message in one.messages]
        reading = BETWEEN_PARTS.join([outcome.reading or first, *others])
        return replace(outcome, messages=due, reading=reading)

    warned = len(session.store.warnings)
    rehearsal = log_all(replace(session, dry_run=True))
    if session.dry_run:
        return rehearsal
    del session.store.warnings[warned:]
    return log_all(session)


def _refuse_rivals(session: Session, parts: Iterable[tuple[str, Outcome]]) -> None:
    """Refuse two moves for one round, or two sets of terms with one player."""
    replay = session.store.history.replay
    names = replay.roster.mentions
    earlier: dict[object, str] = {}
    for text, outcome in parts:
        subject: object = text
        if outcome.move is not None and replay.game.simultaneous:
            subject = outcome.ledger or "this round"
        elif outcome.move is None and speaks_of_a_transfer(text) and not _round_of(text):
            subject = frozenset(names.named_in(text))
        elif outcome.move is None:
            subject = _round_of(text) or text
        if subject in earlier and replay.game.names_an_action(f"{earlier[subject]} {text}"):
            raise Refusal(
                "That has an action, whose place in the order matters. Give just the first part "
                "now, and then submit the other with the message's time."
            )
        if subject in earlier:
            raise Refusal(
                f'Of "{excerpt(earlier[subject])}" and "{excerpt(text)}", one would replace the '
                'other. Join them with "and", in place of //.'
            )
        earlier[subject] = text


def _round_of(part: str) -> int | None:
    return later_round_in(part, 0) if rounds_named(part) else None


class Part(NamedTuple):
    """One entry of a message that was logged as several."""

    store: LedgerStore
    entry: Taken | Dismissed  # The second has passed it on to another ledger.

    def label(self, here: LedgerStore) -> str:
        """Return "entry 7", or "entry 7 of spring" if it is not in the ledger `here`."""
        where = "" if self.store is here else f" of {self.store.file.path.stem}"
        return f"entry {self.entry.seq}{where}"


def other_parts(store: LedgerStore, seq: int) -> list[Part]:
    """Return the other entries that count, in any ledger of the season, of an entry's message."""
    own = store.history.entry(seq)
    key = getattr(own, "part_of", None)
    parts = parts_with(store, key, _sender(store, own)) if key else []
    return [part for part in parts if part.store is not store or part.entry.seq != seq]


def parts_with(store: LedgerStore, key: str, sender: str | None) -> list[Part]:
    """Return the entries that count, in any ledger of the season, of a message with this key."""
    return [
        Part(each, entry)
        for each in stores_with(store)
        for entry in _counting(each.history)
        if isinstance(entry, Taken | Dismissed)
        if entry.part_of == key and _sender(each, entry) == sender
    ]


def _counting(history: History) -> Iterator[Entry]:
    yield from (step.entry for step in history.replay.steps)
    dismissals = (each for each in history.entries if isinstance(each, Dismissed))
    yield from (each for each in dismissals if each.seq not in history.voided)


def _sender(store: LedgerStore, entry: Entry) -> str | None:
    message = store.history.entry(entry.held[0]) if isinstance(entry, Dismissed) else entry
    return getattr(message, "player", None)
