"""Find the PMs that players are waiting for in live play."""

from itertools import islice
from typing import NamedTuple

from dealer.api.session import Session
from dealer.messages import outbox
from dealer.messages.compose import Message
from dealer.parsing.names import Seat

_MOST_CONSIDERED = 40


class Awaited(NamedTuple):
    """The most urgent PMs, and the reader of every unsent message, which the same search finds."""

    pms: list[Message]
    unsent_to: list[str | None]


def awaited(session: Session, most: int) -> Awaited:
    """Return the unsent PMs that say more than a receipt, the most urgent first.

    An answer to a player's own move, such as a Peek, comes before other news, and the newest first.
    """
    with session.store.reading() as loaded:
        history = loaded.history
        unsent = list(outbox.unsent(history))
        readers = session.unsent_readers(unsent)
        if history.mismatches:
            return Awaited([], readers)
        private = [due for due in unsent if isinstance(due.audience, Seat)]
        recent = private[-_MOST_CONSIDERED:]
        recent.sort(
            key=lambda due: (history.current_step(due.entry).seat != due.audience, -due.entry.seq)
        )
        worded = (pm for due in recent for pm in outbox.messages_of(history, session.format, due))
        pms = (pm for pm in session.sendable(worded) if not pm.receipt)
        return Awaited(list(islice(pms, most)), readers)
