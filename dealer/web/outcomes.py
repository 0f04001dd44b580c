"""What a form did, or would do, as the page tells it."""

from collections import OrderedDict
from collections.abc import Sequence
from dataclasses import dataclass, field
from threading import Lock
from typing import Self

from dealer.front.dealer import Dealer
from dealer.front.text import Block, paragraph
from dealer.front.types import Message, Outcome
from dealer.web.remedies import worded

_MOST_REMEMBERED = 200


@dataclass
class Done:
    says: str
    page: Sequence[Block] = ()  # For the dealer alone.
    messages: Sequence[Message] = ()  # Shown only in a preview. Afterwards they wait to be sent.
    go_to: str | None = None  # By default, the same page.
    about_page: str = "Details"  # In words that give no secret away.
    warnings: list[str] = field(default_factory=list)

    def cover(self, warnings: list[str]) -> Self:
        """For warnings that may quote a move or a balance."""
        if warnings:
            self.page = [*(paragraph(worded(warning)) for warning in warnings), *self.page]
            self.about_page = f"Read {_counted(len(warnings), 'warning')}"
        return self


def logged(dealer: Dealer, outcome: Outcome, says: str, go_to: str | None = None) -> Done:
    page = dealer.changes_page(outcome) if outcome.changes else []
    page += outcome.briefing_page()
    done = Done(f"{says} That is entry {outcome.seq}.", page, outcome.messages, go_to)
    if changes := outcome.changes:
        values = _counted(len(changes["balances"]), "value")
        messages = _counted(len(changes["messages"]), "message")
        done.about_page = f"What changes, from entry {changes['entry']} on: {values} and {messages}"
    return done


def _counted(count: int, noun: str) -> str:
    return f"1 {noun}" if count == 1 else f"{count or 'no'} {noun}s"


class Journal:
    """What each recent form did, so that to send one again only shows that again."""

    def __init__(self) -> None:
        self._done: OrderedDict[str, Done] = OrderedDict()
        self._lock = Lock()

    def get(self, fingerprint: str) -> Done | None:
        return self._done.get(fingerprint)

    def add(self, fingerprint: str, done: Done) -> None:
        with self._lock:
            self._done[fingerprint] = done
            if len(self._done) > _MOST_REMEMBERED:
                self._done.popitem(last=False)
