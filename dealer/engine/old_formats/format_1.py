"""What format 1 left for replay to work out: its names, adjustments and pins.

This is a frozen copy of how that format was read. It must not share code with today's readers,
which may change freely.
"""

import hashlib
import json
import re
import unicodedata
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from decimal import Decimal
from enum import Enum
from typing import Any, TypeVar

from dealer.engine.facts import EVERYONE, Notice, Record, fields_of, plain
from dealer.engine.pins import results_in
from dealer.engine.step import Step
from dealer.errors import Refusal, excerpt
from dealer.ledger.entries import Aliased, Change, Entry, Sent, Substituted
from dealer.parsing.names import Seat

T = TypeVar("T", bound=str)

_PLAIN_LETTERS = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe", "’": "'", "‘": "'", "\\": ""}
    | {"\u20e3": ".", "🥇": " 1st ", "🥈": " 2nd ", "🥉": " 3rd "}
)
_CHANGE = re.compile(
    r"[\s,;]*([^,;=]{1,80}?)[\s=]*?([-+=])\s*(-?\d{1,9}(?:\.\d{1,3})?)(?=[\s,;]|\Z)"
)


# Names


def seat_of(name: str, spellings: Mapping[str, Seat], *, may_be_new: bool) -> Seat:
    """Return the seat of an entry's player. With `may_be_new`, an unknown name is a new seat."""
    if may_be_new:
        return _exactly(name, spellings) or Seat(name)
    return _find(name, spellings)


def _exactly(name: str, spellings: Mapping[str, T]) -> T | None:
    """Return what a name means if only its case, its accents or a leading @ differ."""
    if name in spellings:
        return spellings[name]
    folded = {_fold(spelling): thing for spelling, thing in spellings.items()}
    return folded.get(_fold(name)) or folded.get(_fold(name).removeprefix("@"))


def _find(name: str, spellings: Mapping[str, T]) -> T:
    """Return what a name means, ignoring punctuation if need be, or refuse."""
    found = _exactly(name, spellings) or _without_punctuation(name, spellings)
    if found is None:
        raise Refusal(f'Nobody and nothing is called "{excerpt(name)}" at that point.')
    return found


def _without_punctuation(name: str, spellings: Mapping[str, T]) -> T | None:
    letters = _letters(name)
    found = {thing for spelling, thing in spellings.items() if _letters(spelling) == letters}
    return found.pop() if len(found) == 1 and letters[:1].isalpha() else None


def _letters(name: str) -> str:
    return "".join(re.findall(r"[^\W_]+", _fold(name)))


def _fold(name: str) -> str:
    return " ".join("".join(map(_fold_character, name)).split())


def _fold_character(character: str) -> str:
    category = unicodedata.category(character)
    if category in ("Cf", "No"):
        return "" if category == "Cf" else character
    bare = re.sub("[\u0300-\u036f\ufe00-\ufe0f]", "", unicodedata.normalize("NFKD", character))
    return bare.casefold().translate(_PLAIN_LETTERS)


def seats_sent_to(players: Iterable[str], entries: Iterable[Entry]) -> dict[int, Seat]:
    """Return the seat of each `sent` entry's player, who may be known only by a voided entry."""
    spellings = {name: Seat(name) for name in players}
    seats = {}

    def likeliest_seat(name: str) -> Seat:
        return _exactly(name, spellings) or _without_punctuation(name, spellings) or Seat(name)

    for entry in entries:
        if isinstance(entry, Substituted):
            spellings[entry.by] = likeliest_seat(entry.player)
        elif isinstance(entry, Aliased):
            spellings[entry.alias] = likeliest_seat(entry.player)
        elif isinstance(entry, Sent) and entry.is_format_1 and entry.to is not None:
            seats[entry.seq] = likeliest_seat(entry.to)
    return seats


def fill_in_seat(step: Step, played: Mapping[int, Step], sent_to: Mapping[int, Seat]) -> None:
    """Give the step of an entry that is not played the seat, and any move, that it is about.

    `played` has the replay's steps, and `sent_to` is what `seats_sent_to` returned.
    """
    entry = step.entry
    if isinstance(entry, Sent):
        step.seat = sent_to.get(entry.seq)
    elif amended := played.get(getattr(entry, "entry", 0)):
        step.seat = amended.seat
        step.move = amended.move


# Adjustments


def changes_in(text: str, holdings: Iterable[str]) -> Iterator[Change]:
    """Yield the changes in an adjustment's text, such as "points +5, cash =2"."""
    spellings = {holding: holding for holding in holdings}
    while found := _CHANGE.match(text):
        holding = _find(found[1].strip(), spellings)
        amount = Decimal(found[3])
        if found[2] == "=":
            yield Change(holding=holding, to=amount)
        else:
            yield Change(holding=holding, by=amount if found[2] == "+" else -amount)
        text = text[found.end() :]


# Pins


class Verdict(Enum):
    """How an entry's pin compares with today's replay."""

    SAME = "same"
    DIFFERS = "differs"
    UNCHECKED = "unchecked"  # It differs, but one of its facts has been renamed since.


class PinCheck:
    """Compares steps with the pins of format 1, which an entry keeps in `result`.

    `released` returns each fact's name and fields as that format pinned them, if that is known.
    """

    def __init__(self, released: Callable[[], Collection[str] | None]) -> None:
        self._released = released
        self._results: list[str] = []
        self._is_comparable = True

    def check_step(self, step: Step) -> Verdict:
        """Compare one step with its own entry's pin."""
        today = result_of(step.notices) if step.has_results else None
        if today == step.entry.result:
            return Verdict.SAME
        if step.entry.result is None or _is_told_as_released(step.notices, self._released()):
            return Verdict.DIFFERS
        return Verdict.UNCHECKED

    def gather(self, step: Step) -> None:
        """Add a step's results to those that `check_revision` will compare."""
        if result := result_of(step.notices):
            self._results.append(result)
            self._is_comparable &= _is_told_as_released(step.notices, self._released())

    def check_revision(self, revision: Entry) -> Verdict:
        """Compare the gathered results with a revision's pin, which covers them all."""
        if digest(self._results) == revision.result:
            return Verdict.SAME
        return Verdict.DIFFERS if self._is_comparable else Verdict.UNCHECKED


def result_of(notices: Iterable[Notice]) -> str | None:
    """Return the pin of a step with these notices, or None if they hold no result."""
    results = [
        (None if audience is EVERYONE else audience, type(fact).__name__, vars(fact))
        for audience, fact, _ in results_in(notices)
    ]
    return digest(results) if results else None


def _is_told_as_released(notices: Iterable[Notice], released: Collection[str] | None) -> bool:
    """Return whether every fact still has the name and the fields that format 1 knew.

    Its pins hash those names, so they say nothing once one is renamed.
    """
    if released is None:
        return True
    records = (record for notice in results_in(notices) for record in _records(notice.fact))
    return all(" ".join([type(record).__name__, *vars(record)]) in released for record in records)


def _records(value: object) -> Iterator[Record]:
    if isinstance(value, Record):
        yield value
        value = list(vars(value).values())
    if isinstance(value, list | tuple):
        for item in value:
            yield from _records(item)


def digest(value: object) -> str:
    """Return the hash of a value, as format 1 made it."""
    return hashlib.sha256(_encode(value).encode()).hexdigest()[:32]


def _pinnable(value: object) -> Any:
    if isinstance(value, Decimal):
        return f"{value.normalize():f}"
    if isinstance(value, set | frozenset):
        return sorted(value)
    if (fields := fields_of(value)) is not None:
        return dict(fields)
    if (data := plain(value)) is value:
        raise TypeError(f"a fact holds a {type(value).__name__}")
    return data


_encode = json.JSONEncoder(
    sort_keys=True,
    separators=(",", ":"),
    ensure_ascii=False,
    check_circular=False,
    default=_pinnable,
).encode
