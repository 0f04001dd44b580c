"""Find the PMs that players are waiting for in live play."""

from itertools import islice
from typing import NamedTuple

from dealer.api.session import Session
from dealer.messages import joining
from dealer.messages.compose import Message, is_receipt
from dealer.parsing.names import Seat

_MOST_CONSIDERED = 40


class Awaited(NamedTuple):
    """The most urgent PMs, and the reader of every unsent message, which the same search finds."""

    pms: list[Message]
    unsent_to: list[str | None]


def awaited(session: Session, most: int) -> Awaited:
    """Return one PM for each player with more than a receipt to come, the most urgent first.

    Whoever has an answer to their own move, such as a Peek, comes first, and then the newest.
    """
    with session.store.reading() as loaded:
        history = loaded.history
        unsent = session.unsent()
        readers = list(map(session.reader_of, unsent))
        if history.mismatches:
            return Awaited([], readers)
        recent = [due for due in unsent if isinstance(due.audience, Seat)][-_MOST_CONSIDERED:]
        steps = ((due.audience, history.current_step(due.entry)) for due in reversed(recent))
        news = [(seat, step) for seat, step in steps if not is_receipt(step.told(seat))]
        news.sort(key=lambda each: each[1].seat != each[0])
        pms: list[Message] = []
        for seat in islice(dict.fromkeys(seat for seat, _ in news), most):
            own = [due for due in unsent if due.audience == seat]
            pms += islice(joining.joined(history, session.format, own), 1)
        return Awaited(pms, readers)
