"""Identity: whether two ledgers, two messages or two of the dealer's entries are the same.

Only an identity makes them the same: a hash, a message's id, or the time that its sender gave it.
A file's name, a player's name and like words never do. Where there is no identity to go by, the
answer is `ALIKE`, and the caller has to ask the host.
"""

import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from enum import Enum
from hashlib import sha256

from dealer import limits
from dealer.ledger import old_formats
from dealer.ledger.codec import as_waiting
from dealer.ledger.entries import (
    Amended,
    Dated,
    Entry,
    FromPlayer,
    Inserted,
    Lost,
    Merged,
    Opened,
    Queued,
    Submitted,
)

# Two hosts who log one event, or one host who logs it twice, do so within this long.
WINDOW = timedelta(days=3)
ROUGH_TIME = timedelta(minutes=15)  # How far out a time may be that a host gave by hand.
CLOCKS_DIFFER_BY = timedelta(minutes=2)  # Those of a site and of the host's computer.

_EMPHASIS = re.compile(r"\*\*|__|\[/?[biu]\]", re.IGNORECASE)
_ZONE_STEP = timedelta(minutes=15)
_FARTHEST_ZONES = timedelta(hours=26)

# How the id of a message starts if it was made up from the row that an inbox shows.
UNDATED_ROW = "undated:"
DATED_ROW = "row:"


class Likeness(Enum):
    """The result of a comparison. `ALIKE` means that only the host can tell."""

    SAME = "same"
    DIFFERENT = "different"
    ALIKE = "alike"


# Ledgers and entries


def is_same_game(one: Opened, other: Opened) -> bool:
    """Return whether two openings are one, even if either ledger was renamed or recovered."""
    return not set(one.identities).isdisjoint(other.identities)


def places_of(entries: Iterable[Entry], *, proven: bool = False) -> dict[str, int]:
    """Return every hash that a ledger knows, and the entry that it means there.

    With `proven`, the hashes of entries that were damaged are left out. So are, always, those of
    entries that were lost, so that a co-host's copy can bring them back.
    """
    places: dict[str, int] = {}
    for entry in entries:
        if isinstance(entry, Merged) and entry.same:
            # A typed entry may say anything, and must not point outside the ledger.
            places |= {key: seq for key, seq in entry.same.items() if 1 <= seq <= entry.seq}
        origins = () if proven or isinstance(entry, Lost) else entry.origins
        places |= dict.fromkeys((entry.hash, *entry.formerly, *origins), entry.seq)
    return places


def compare_acts(one: Entry, other: Entry, *, in_same_words: bool = True) -> Likeness:
    """Compare two of the dealer's entries that have the same effect, such as two like fines."""
    if one.at == other.at and in_same_words:
        return Likeness.SAME
    return Likeness.ALIKE if abs(one.at - other.at) < WINDOW else Likeness.DIFFERENT


# Messages


@dataclass
class LoggedMessage:
    """A player's message, with all that later entries have added about it."""

    first: FromPlayer | Inserted  # The entry that took it in.
    seq: int  # The entry that stands for it now: the one that settled it, if it was held.
    at: datetime
    is_undated: bool
    account: str | None = None
    wordings: set[str] = field(default_factory=set)  # As it was logged, and as it was amended.
    sources: set[str] = field(default_factory=set)
    amended_to: str | None = None  # Its words now, if an amendment has given it any.

    def says(self, text: str) -> bool:
        """Return whether a text has the message's present words."""
        return words_of(text) == (self.amended_to or words_of(self.first.text))

    @property
    def latest_time(self) -> datetime:
        """The latest time at which it can have been sent."""
        return max(self.at, self.first.logged or self.at) if self.is_undated else self.at


def key_of_message(text: str, sent: datetime) -> str:
    """Return the key that the entries share when one message is logged as several.

    Two hosts who divide the same message get the same key.
    """
    return sha256(f"{sent.timestamp()} {words_of(text)}".encode()).hexdigest()[:12]


def words_of(text: str) -> str:
    """Return a message's words, without the spacing and emphasis that a paste loses."""
    return " ".join(_EMPHASIS.sub("", text[: limits.MESSAGE_CHARACTERS]).split())


def logged_messages(entries: Sequence[Entry], voided: Collection[int]) -> dict[int, LoggedMessage]:
    """Return each message by the number of every entry that holds it."""
    messages: dict[int, LoggedMessage] = {}
    orders = {entry.seq for entry in entries if isinstance(entry, Queued)}
    gaps = {entry.seq: entry for entry in entries if isinstance(entry, Lost)}
    for entry in entries:
        counts = entry.seq not in voided
        if isinstance(entry, Lost) and entry.waiting:
            entry = as_waiting(entry)
        if isinstance(entry, Amended) and counts and entry.entry in gaps:
            messages.setdefault(entry.entry, _first_seen(_as_sent_again(gaps[entry.entry], entry)))
        if isinstance(entry, FromPlayer | Inserted):
            held = messages.get(getattr(entry, "settles", None) or 0)
            message = messages[entry.seq] = held or _first_seen(entry)
            # An order in advance is played at another time than it was sent.
            if held and counts and held.seq not in orders:
                held.seq = entry.seq
                _note_time(held, entry.counts_from)
        elif isinstance(entry, Amended | Dated) and counts and entry.entry in messages:
            message = messages[entry.entry]
            message.sources.update([entry.source] if entry.source else ())
            if isinstance(entry, Amended):
                message.amended_to = words_of(entry.text)
                message.wordings.add(message.amended_to)
                _note_time(message, entry.sent or message.at)
            else:
                message.at = entry.sent
                message.is_undated = False
                message.account = entry.account
    return messages


def _first_seen(entry: FromPlayer | Inserted) -> LoggedMessage:
    words = {words_of(entry.text)}
    if isinstance(entry, Inserted):
        return LoggedMessage(entry, entry.seq, entry.counts_from, is_undated=False, wordings=words)
    sources = {entry.source} if entry.source else set()
    return LoggedMessage(
        entry, entry.seq, entry.at, _is_undated(entry), entry.account, words, sources
    )


def _as_sent_again(gap: Lost, amendment: Amended) -> Submitted:
    """Return the lost move that an amendment has filled in."""
    return Submitted(
        seq=gap.seq,
        at=amendment.sent or gap.at,
        logged=amendment.logged,
        round=gap.round,
        private=(),
        player=amendment.player or "",
        seat=amendment.seat,
        text=amendment.text,
        undated=amendment.sent is None,
    )


def _note_time(message: LoggedMessage, at: datetime) -> None:
    """Update a message's time. One that differs from the stand-in is one that somebody gave."""
    message.is_undated &= at == message.at
    message.at = at


def _is_undated(entry: FromPlayer) -> bool:
    if not entry.is_before_format_3 or entry.undated:
        return entry.undated
    return old_formats.seems_undated(entry)


def has_own_id(sources: Iterable[str]) -> bool:
    """Return whether one of these ids was given by the site that carried the message."""
    return any(not source.startswith((UNDATED_ROW, DATED_ROW)) for source in sources)


def is_same_as_shown(one: datetime, other: datetime) -> bool:
    """Return whether two times are one, if a page shows minutes and an export milliseconds."""
    earlier, later = sorted([one, other])
    shown_to = timedelta(seconds=0 if earlier.microsecond else 1 if earlier.second else 60)
    return earlier == later or later - earlier < shown_to


def may_differ_by_zone(one: datetime, other: datetime) -> bool:
    """Return whether two times may be one, read in two time zones."""
    gap = abs(one.replace(second=0, microsecond=0) - other.replace(second=0, microsecond=0))
    return not gap % _ZONE_STEP and _ZONE_STEP <= gap <= _FARTHEST_ZONES


def compare_messages(one: LoggedMessage, other: LoggedMessage) -> Likeness:
    """Compare two messages from one seat that say the same, as two hosts logged them."""
    if one.sources & other.sources:
        return Likeness.SAME
    if has_own_id(one.sources) and has_own_id(other.sources):
        return Likeness.DIFFERENT
    are_dated = not one.is_undated and not other.is_undated
    if one.at == other.at or (are_dated and is_same_as_shown(one.at, other.at)):
        return Likeness.SAME
    are_from_inboxes = are_dated and one.account is not None and other.account is not None
    if are_from_inboxes and may_differ_by_zone(one.at, other.at):
        return Likeness.ALIKE
    earlier, later = sorted([one, other], key=lambda message: message.at)
    # A message can be pasted any number of days after it was sent.
    is_far = later.at - earlier.at >= WINDOW and (earlier.is_undated or not later.is_undated)
    return Likeness.DIFFERENT if are_from_inboxes or is_far else Likeness.ALIKE


def is_one_unless_timed_apart(one: LoggedMessage, other: LoggedMessage) -> bool:
    """Return whether two messages that say the same are one, where given times are believed."""
    likeness = compare_messages(one, other)
    is_close = one.is_undated or other.is_undated or abs(one.at - other.at) < ROUGH_TIME
    return likeness is Likeness.SAME or (likeness is Likeness.ALIKE and is_close)


def unedited_ids(sources: Iterable[str]) -> set[str]:
    """Return the Discord ids among the sources, without the time that an edit adds to one."""
    return {":".join(each.split(":")[:2]) for each in sources if each.startswith("discord:")}


def is_an_edits_id(source: str) -> bool:
    """Return whether a source is a Discord id with the time of an edit after it."""
    return unedited_ids([source]) not in (set(), {source})
