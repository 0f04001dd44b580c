"""The kinds of ledger entry. An entry holds what came in and what admission made of it.

A kind is one class. It names its `event`, declares its fields with their privacy, sets any of the
flags on `Entry`, and gives its line in `log`. What it does to a game is in `engine/effects.py`.
"""

from collections.abc import Iterable
from dataclasses import astuple, fields
from datetime import datetime, timedelta, tzinfo
from decimal import Decimal
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from dealer.english import list_of
from dealer.ledger.fields import (
    EntryNumber,
    Json,
    Posted,
    Private,
    Public,
    Stored,
    Sums,
    Time,
    WorkedOut,
)
from dealer.parsing.times import show_with_offset

FORMAT = 3
SEASON = "season"  # The `game` of a season's ledger.
EVENTS: dict[str, type["Entry"]] = {}  # Every kind of entry, by its `event`.


# The parts of entries


class Seal(Stored):
    """How an entry typed in an editor was admitted, as fixed by the next that the program wrote."""

    seq: int
    at: Time
    hash: str
    admitted: Json | None = None  # The whole entry. Format 1 has only the two fields below.
    move: Json | None = None
    result: str | None = None


class Change(Stored):
    """One part of an adjustment. A difference stays one, so that it outlives a correction."""

    holding: str
    by: Decimal | None = None
    to: Decimal | None = None
    percent: Decimal | None = None  # Of the balance at that point. Only a season takes this.

    def __str__(self) -> str:
        if self.percent is not None:
            return f"{self.holding} {self.percent:+f}%"
        return f"{self.holding} {self.by:+f}" if self.to is None else f"{self.holding} ={self.to:f}"


class Payment(Stored):
    """One side of a transfer, between two seats."""

    giver: str
    taker: str
    holding: str
    amount: Decimal

    def __str__(self) -> str:
        return f"{self.giver} gives {self.taker} {self.amount} {self.holding}"


def same_payments(these: Iterable[Payment], those: Iterable[Payment]) -> bool:
    """Return whether two transfers make the same payments, in any order."""
    return sorted(map(astuple, these)) == sorted(map(astuple, those))


def share_a_payment(these: Iterable[Payment], those: Iterable[Payment]) -> bool:
    """Return whether two transfers have a payment in common, as a swap has with each half."""
    return not set(map(astuple, these)).isdisjoint(map(astuple, those))


# Base classes


class Entry(Stored):
    """The fields that every entry has, and the flags that say how its kind is treated."""

    is_play: ClassVar[bool] = False  # It is part of play, so is refused once the game is over.
    is_always_pinned: ClassVar[bool] = False  # It gets a pin even if it tells nobody a result.
    is_only_recorded: ClassVar[bool] = False  # It is kept for the record, and never played.
    is_typable: ClassVar[bool] = False  # A host may type it into the ledger in an editor.

    seq: Public[WorkedOut[int]] = 0
    at: Public[Time]
    logged: Public[WorkedOut[Time | None]] = None  # None for an entry typed in an editor.
    event: Public[str] = ""
    round: Public[WorkedOut[int | None]] = None
    pin: Public[WorkedOut[str | None]] = None
    result: Public[WorkedOut[str | None]] = None  # The pin of format 1.
    formerly: Public[WorkedOut[tuple[str, ...]]] = ()  # Its hash in each ledger that it came from.
    origins: Public[WorkedOut[tuple[str, ...]]] = ()  # Its hashes from before it was damaged.
    in_place_of: Public[WorkedOut[EntryNumber | None]] = None  # A lost entry. See `Restored`.
    private: Private[WorkedOut[tuple[str, ...] | None]] = None  # The fields under the salt.
    salt: Private[WorkedOut[str | None]] = None
    withheld: Public[WorkedOut[str | None]] = None  # In the players' copy, those fields' digest.
    unproven: Public[WorkedOut[bool]] = False  # In the players' copy, its hash can't be checked.
    lacks: Public[WorkedOut[Literal["salt", "pin"] | None]] = None  # Why a move is `unproven`.
    seals: Private[WorkedOut[tuple[Seal, ...]]] = ()
    hash: Public[WorkedOut[str]] = ""

    def __init_subclass__(cls, event: str | None = None) -> None:
        """Register a kind under its `event`. A base class gives none."""
        if event is not None:
            cls.event = event
            cls.__annotations__["event"] = Public[Literal[event]]  # type: ignore[valid-type, misc]
            EVENTS[event] = cls
        super().__init_subclass__()

    def log_line(self, zone: tzinfo) -> str:
        """Return what the entry says in `log`, without its sender. Times are shown in `zone`."""
        return ""

    @property
    def is_private(self) -> bool:
        """Whether all that it says stays private, even the fields that other kinds may show."""
        return False

    @property
    def is_posted(self) -> bool:
        """Whether its `Posted` fields went into a public post. A field `public` says, if any."""
        return bool(getattr(self, "public", True))

    @property
    def is_format_1(self) -> bool:
        """Whether it was written in format 1. A ledger begun in that format goes on in today's."""
        return self.round is None

    @property
    def is_before_format_3(self) -> bool:
        """Whether it was written in format 1 or 2, which do not list an entry's private fields."""
        return self.private is None

    @property
    def is_redacted(self) -> bool:
        """Whether it comes from a players' copy, and so lacks its private fields."""
        return self.withheld is not None or self.unproven

    @property
    def identities(self) -> tuple[str, ...]:
        """Every hash by which another ledger may know this entry."""
        return self.hash, *self.formerly, *self.origins


class Seated(Entry):
    """An entry about one seat. `player` is who held it then."""

    player: Public[str]
    seat: Public[WorkedOut[str | None]] = None


class ForSeveral(Seated):
    """An entry that does the same to one seat and, in a season, to `others`."""

    others: Public[tuple[str, ...]] = ()

    def _with_others(self, line: str) -> str:
        return f"with {list_of(self.others)}: {line}".removesuffix(": ") if self.others else line


class FromPlayer(Seated):
    """A player's message, in their own words. `at` is when they sent it."""

    text: Private[str]
    anyway: Public[bool] = False
    untimely: Public[WorkedOut[bool]] = False
    source: Private[WorkedOut[str | None]] = None  # The message's id.
    account: Private[WorkedOut[str | None]] = None  # The sender's Discord id; "" if none was shown.
    inbox: Private[WorkedOut[str | None]] = None  # The format of the file that it came in.
    undated: Private[WorkedOut[bool]] = False  # Nobody said when it was sent, so `at` is a guess.
    question: Private[WorkedOut[bool]] = False  # It asks something, and waits for a reply.

    def log_line(self, zone: tzinfo) -> str:
        return self.text

    @property
    def counts_from(self) -> datetime:
        """The time by which it ranks against other messages, as in a tie."""
        return self.at


class Taken(FromPlayer):
    """A player's message that is acted on, at once or after it was held."""

    is_play = True

    settles: Private[EntryNumber | None] = None  # The `held` entry that it came from.
    reviewed: Private[WorkedOut[Time | None]] = None  # When the dealer settled that, if they said.
    part_of: Private[WorkedOut[str | None]] = None  # Shared by the parts of a divided message.

    def as_sent(self) -> Json:
        """Return the fields that say how it came in, for an entry of another kind to take over."""
        own = {field.name for field in fields(Taken)} - {field.name for field in fields(Seated)}
        return {name: getattr(self, name) for name in ("at", "player", *own)}


class Expiring(Taken):
    """A player's side of a deal, which waits for the other sides until it `lapses`."""

    lapses: Private[WorkedOut[Time | None]] = None

    def has_lapsed(self, at: datetime) -> bool:
        """Return whether an answer at this time comes too late."""
        return self.lapses is not None and at > self.lapses


# The opening


class Opened(Entry, event="opened"):
    """The game began, with everything that it will ever depend on."""

    is_always_pinned = True

    format: Public[int]
    game: Public[str]
    rules: Public[int]
    source: Public[WorkedOut[str | None]] = None  # A digest of a host's own Python game.
    file: Public[str | None] = None  # A game file, whole.
    players: Public[list[str]]
    bots: Public[dict[str, str] | None] = None
    aliases: Private[dict[str, str] | None] = None
    zones: Private[dict[str, str] | None] = None  # The players' own time zones, by seat.
    season: Public[str | None] = None  # The hash of its season's opening.
    season_file: Private[str | None] = None  # Where to look first for that season.
    members: Private[dict[str, str] | None] = None  # Each seat's seat in the season.
    accounts: Private[tuple[str, ...]] = ()  # The names of the season's accounts.
    borrowed: Private[Sums | None] = None  # By account, then by seat.
    units: Public[dict[str, int] | None] = None  # What the season counts each of those in.
    stand_in: Public[Sums | None] = None  # What the players' copy plays with instead.
    played_until: Public[int | None] = None  # The first entry that the copy can't replay.
    settings: Public[Json]
    private_settings: Private[Json | None] = None
    secret: Public[Annotated[str, Field(pattern="^[0-9a-f]{64}$")]]

    def log_line(self, zone: tzinfo, title: str | None = None) -> str:
        return f"{title or self.game} for {', '.join(self.players) or 'whoever joins'}"

    @property
    def is_season(self) -> bool:
        """Whether it opens a season. A host's own game of that name has a `source` or a `file`."""
        return self.game == SEASON and self.source is None and self.file is None

    @property
    def is_backdated(self) -> bool:
        """Whether the host said when the game began."""
        return self.logged is not None and self.logged - self.at > timedelta(minutes=1)

    @property
    def all_settings(self) -> Json:
        """The public and the private settings together."""
        return self.settings | (self.private_settings or {})


# What players send


class Submitted(Taken, event="submitted"):
    """A player sent a move."""

    is_typable = True

    meaning: Private[str | None] = None  # The dealer's plain words, read in place of the text.
    move: Public[WorkedOut[Json | None]] = None
    strategy: Private[str | None] = None
    # If it was an order in advance, when that was sent. Then `at` is when it was played.
    ordered: Public[WorkedOut[Time | None]] = None

    def log_line(self, zone: tzinfo) -> str:
        return f"{self.text} (meaning: {self.meaning})" if self.meaning else self.text

    @property
    def counts_from(self) -> datetime:
        return self.ordered or self.at


class Withdrawn(Taken, event="withdrawn"):
    """A player took back their pending move."""

    is_typable = True

    text: Private[str] = ""


class Queued(Taken, event="queued"):
    """A player sent an order in advance, which is played when its round opens."""

    is_private = True

    for_round: Private[int] = 0
    meaning: Private[str | None] = None  # The dealer's plain words, read in place of the text.
    reading: Private[WorkedOut[str | None]] = (
        None  # The move in plain words, if it can be read yet.
    )
    cancels: Private[bool] = False  # It only takes back an earlier order for that round.

    def log_line(self, zone: tzinfo) -> str:
        return f"for round {self.for_round}: {self.text or 'taken back'}"


class Declined(Seated, event="declined"):
    """An order in advance could not be played, or the dealer would not confirm a contract."""

    is_private = True

    settles: Private[EntryNumber]  # The `queued` or `signed` entry.
    why: Private[str] = ""

    def log_line(self, zone: tzinfo) -> str:
        return f"entry {self.settles}: {self.why}".removesuffix(": ")


class Held(FromPlayer, event="held"):
    """A message could not be taken, and waits for the dealer to settle it."""

    is_only_recorded = True
    is_private = True

    why: Private[str]
    suggestion: Private[Json | None] = None
    chat: Private[bool] = False
    transfer: Private[Literal["surely", "perhaps"] | None] = None  # Whether it is about a transfer.
    unplaced: Private[bool] = False  # Its time, round or sender is in doubt. Nothing overtakes it.
    for_round: Private[int | None] = None  # The later round, if it is plainly just for that.
    matches: Private[tuple[str, ...]] = ()  # In a season, the opening of each that it may be for.
    elsewhere: Private[bool] = False  # It may be for a game that this ledger does not know of.

    @property
    def is_only_a_question(self) -> bool:
        """Whether it needs a reply, and nothing else."""
        return self.question and self.chat


class Asked(Seated, event="asked"):
    """The dealer asked what a held message meant."""

    is_private = True

    entry: Private[EntryNumber]
    text: Private[str]
    why: Private[str]
    meaning: Private[str | None] = None
    untimely: Private[bool] = False  # Its time is the trouble, and not its words.

    def log_line(self, zone: tzinfo) -> str:
        return f"about entry {self.entry}"


class Dismissed(Entry, event="dismissed"):
    """The dealer let some held messages go as no moves, or some questions go unanswered."""

    is_only_recorded = True
    is_private = True
    is_typable = True

    held: Private[tuple[EntryNumber, ...]]
    questions: Private[tuple[EntryNumber, ...]] = ()
    passed_to: Private[str | None] = None  # The ledger of the same season that has taken them.
    part_of: Private[WorkedOut[str | None]] = None  # Shared with the entry that did so.
    by_bot: Private[bool] = False  # The bot has answered them, so `undo` passes over all this.

    def log_line(self, zone: tzinfo) -> str:
        listed = ", ".join(f"entry {seq}" for seq in (*self.held, *self.questions))
        return f"{listed}, passed to {self.passed_to}" if self.passed_to else listed


# Deals between players


class Proposed(Expiring, event="proposed"):
    """A player sent terms for a transfer. With no payments, they cancelled theirs."""

    is_private = True

    payments: Private[tuple[Payment, ...]] = ()
    fails: Private[str | None] = None  # The terms match, but this is why the other side can't pay.


class Transferred(Expiring, event="transferred"):
    """Both sides of a transfer paid. It has a `text` if a player's message completed it."""

    is_always_pinned = True

    text: Private[str] = ""
    payments: Public[tuple[Payment, ...]]
    reason: Private[str] = ""
    agreed: Private[WorkedOut[bool]] = False  # It pays terms that two earlier entries both have.

    @property
    def is_by_hand(self) -> bool:
        """Whether it is the host's own transfer, and not one that the players' terms made."""
        return not (self.text or self.agreed)

    def log_line(self, zone: tzinfo) -> str:
        return "; ".join(map(str, self.payments))


class Signed(Expiring, event="signed"):
    """A player sent a contract. With no signers, they took back those that wait."""

    is_private = True

    signers: Private[tuple[str, ...]] = ()
    terms: Private[str] = ""


class Contracted(Entry, event="contracted"):
    """The dealer confirmed a contract."""

    is_private = True

    code: Private[str] = ""
    signers: Private[tuple[str, ...]] = ()
    text: Private[str] = ""
    signatures: Private[tuple[EntryNumber, ...]] = ()  # The signers' own messages, if any.

    def log_line(self, zone: tzinfo) -> str:
        return f"{self.code}, between {list_of(self.signers)}: {self.text}"


class Discharged(Entry, event="discharged"):
    """A contract ended."""

    is_private = True

    code: Private[str] = ""
    how: Private[str] = ""

    def log_line(self, zone: tzinfo) -> str:
        return f"{self.code}: {self.how}"


# What the dealer does to a game


class Resolved(Entry, event="resolved"):
    """The dealer closed the round, or moved play on."""

    is_play = True
    is_always_pinned = True
    is_typable = True

    force: Public[bool] = False
    uncounted: Private[WorkedOut[tuple[str, ...]]] = ()  # The seats whose held messages it passed.
    late: Private[WorkedOut[tuple[str, ...]]] = ()  # The seats whose messages came too late.

    def log_line(self, zone: tzinfo) -> str:
        return "forced" if self.force else ""


class Finished(Entry, event="finished"):
    """The dealer ended the game on its standings, or with the `winners` named."""

    is_play = True
    is_always_pinned = True
    is_typable = True

    reason: Posted[str] = ""
    unplayed: Public[bool] = False  # It was still in its lobby, so nobody wins.
    winners: Public[tuple[str, ...]] = ()
    uncounted: Private[WorkedOut[tuple[str, ...]]] = ()  # The seats whose held messages it passed.

    def log_line(self, zone: tzinfo) -> str:
        return self.reason


class Adjusted(ForSeveral, event="adjusted"):
    """The dealer changed a player's holdings."""

    is_play = True
    is_always_pinned = True
    is_typable = True

    change: Private[str]
    changes: Public[WorkedOut[tuple[Change, ...]]] = ()
    reason: Posted[str]
    public: Public[bool] = False
    stands: Public[EntryNumber | None] = None  # A wrong entry whose result stands all the same.

    def log_line(self, zone: tzinfo) -> str:
        if self.is_redacted:
            return ", ".join(map(str, self.changes))
        return self._with_others(f"{self.change} ({self.reason})")


class Extended(Entry, event="extended"):
    """The deadline moved."""

    is_play = True
    is_typable = True

    deadline: Public[Time]
    sooner: Public[WorkedOut[bool]] = False  # It brings the deadline forward.
    reason: Posted[str] = ""

    def log_line(self, zone: tzinfo) -> str:
        return f"to {show_with_offset(self.deadline, zone)}"


class Paused(Entry, event="paused"):
    """The clock stopped."""

    is_play = True
    is_typable = True

    reason: Posted[str] = ""

    def log_line(self, zone: tzinfo) -> str:
        return self.reason


class Resumed(Entry, event="resumed"):
    """The clock started again, with the time that was left."""

    is_play = True
    is_typable = True


class Removed(Seated, event="removed"):
    """A player quit or was disqualified, and nobody took the seat."""

    is_play = True
    is_always_pinned = True
    is_typable = True

    reason: Private[str]
    ends_game: Public[WorkedOut[bool]] = False  # It left one player, who wins.

    def log_line(self, zone: tzinfo) -> str:
        return self.reason


class Substituted(Seated, event="substituted"):
    """A seat passed to someone new."""

    is_typable = True

    by: Public[str]
    clears_strikes: Public[bool] = False

    def log_line(self, zone: tzinfo) -> str:
        return f"{self.player} by {self.by}{', with no strikes' * self.clears_strikes}"


class Aliased(Seated, event="aliased"):
    """A player is also known by another name, or has a time zone of their own."""

    is_private = True
    is_typable = True

    alias: Private[str] = ""
    timezone: Private[str | None] = None

    def log_line(self, zone: tzinfo) -> str:
        return ", ".join(filter(None, [self.alias, self.timezone]))


class Noted(Entry, event="noted"):
    """The dealer wrote a ruling or a piece of evidence: in the log, in public, or `to` a player."""

    is_typable = True

    text: Posted[str] = ""
    public: Public[bool] = False
    to: Private[str | None] = None
    seat: Private[WorkedOut[str | None]] = None
    ruling: Public[bool] = False  # It is posted, and joins the rulebook.
    answers: Private[EntryNumber | None] = None  # The message whose question it closes.
    quote: Private[str] = ""  # That message's words, for a PM to quote.

    def log_line(self, zone: tzinfo) -> str:
        return f"{self.text} (answers entry {self.answers})" if self.answers else self.text

    @property
    def is_private(self) -> bool:
        return not self.public


class Configured(Entry, event="configured"):
    """These settings hold from now on. The others stay as they were."""

    settings: Public[Json]
    private_settings: Private[Json | None] = None

    def log_line(self, zone: tzinfo) -> str:
        return ", ".join(f"{name}={value}" for name, value in self.all_settings.items())

    @property
    def all_settings(self) -> Json:
        """The public and the private settings together."""
        return self.settings | (self.private_settings or {})


class Reworded(Entry, event="reworded"):
    """The host's own templates replace those in use."""

    is_typable = True

    wording: Public[dict[str, str]]


class Revised(Entry, event="revised"):
    """An edited game file holds from now on."""

    is_play = True
    is_typable = True

    file: Public[str]
    reason: Posted[str] = ""
    rules: Public[int | None] = None  # The version of the language. None keeps the game's own.

    def log_line(self, zone: tzinfo) -> str:
        return self.reason or "an edited game file"


# Corrections


class Revision(Entry):
    """An entry after which earlier ones count differently. Its pin covers the whole game so far.

    It stores who gets a message from it, so that counting unsent messages needs no replay.
    Before format 3 that was everyone in public, and the seats in `tells`.
    """

    reason: Private[str]
    also_void: Public[tuple[EntryNumber, ...]] = ()
    # Who hears of an entry that is voided or inserted.
    tells: Private[WorkedOut[tuple[str, ...]]] = ()
    # The voided entries whose posts were not recorded as sent.
    retracts: Private[WorkedOut[tuple[int, ...]]] = ()
    # Who was sent what is now wrong; "" is the public.
    corrects: Private[WorkedOut[tuple[str, ...] | None]] = None


class Accepted(Revision, event="accepted"):
    """The dealer accepted today's results, where they differ from those that were pinned."""

    def log_line(self, zone: tzinfo) -> str:
        return self.reason


class Correction(Revision):
    """A revision that is about one earlier `entry`."""

    entry: Public[EntryNumber]

    def log_line(self, zone: tzinfo) -> str:
        return f"entry {self.entry}{self._also_and_why()}"

    def _also_and_why(self) -> str:
        also = f", voiding {', '.join(map(str, self.also_void))} too" if self.also_void else ""
        return f"{also} ({self.reason})" if self.reason else also


class Amended(Correction, event="amended"):
    """An earlier move should have been logged with this text, and perhaps this sender or time."""

    is_typable = True

    text: Private[str]
    meaning: Private[str | None] = None
    move: Public[WorkedOut[Json | None]] = None
    player: Public[str | None] = None
    seat: Public[WorkedOut[str | None]] = None
    sent: Public[Time | None] = None
    anyway: Public[bool] = False
    untimely: Public[WorkedOut[bool]] = False
    also_restore: Public[WorkedOut[tuple[EntryNumber, ...]]] = ()
    source: Private[WorkedOut[str | None]] = None

    def log_line(self, zone: tzinfo) -> str:
        return f'entry {self.entry} to "{self.text}"{self._also_and_why()}'


class Inserted(Correction, event="inserted"):
    """A move was overlooked. It is played just before `entry`."""

    player: Public[str]
    seat: Public[WorkedOut[str | None]] = None
    text: Private[str]
    meaning: Private[str | None] = None
    move: Public[WorkedOut[Json | None]] = None
    sent: Public[Time]
    anyway: Public[bool] = False
    untimely: Public[WorkedOut[bool]] = False
    settles: Private[EntryNumber | None] = None
    part_of: Private[WorkedOut[str | None]] = None
    ordered: Public[WorkedOut[Time | None]] = None  # As in `Submitted`, with `sent` for its `at`.
    also_move: Public[WorkedOut[tuple[EntryNumber, ...]]] = ()  # Actions to be played before it.

    def log_line(self, zone: tzinfo) -> str:
        return f"{self.text} (sent {show_with_offset(self.counts_from, zone)}; {self.reason})"

    @property
    def counts_from(self) -> datetime:
        """The time by which its move ranks against others, as in a tie."""
        return self.ordered or self.sent


class Restored(Correction, event="restored"):
    """The entry before this one happened where `entry` was lost, and is played in that place."""

    also_restore: Public[WorkedOut[tuple[EntryNumber, ...]]] = ()  # Those that waited for it.

    def log_line(self, zone: tzinfo) -> str:
        return f"entry {self.seq - 1} is played in the place of entry {self.entry}"


class Voided(Correction, event="voided"):
    """An earlier entry should not have been logged."""

    is_typable = True

    undo: Public[bool] = False


class Dated(Correction, event="dated"):
    """A message that was logged with no time has since come with its true one."""

    sent: Public[Time]
    counts: Public[bool] = False  # It is played from that time. A turn keeps the time it had.
    ahead_of: Public[WorkedOut[EntryNumber | None]] = None  # An action is moved to just before it.
    source: Private[WorkedOut[str | None]] = None
    account: Private[WorkedOut[str | None]] = None

    def log_line(self, zone: tzinfo) -> str:
        return f"entry {self.entry} was sent {show_with_offset(self.sent, zone)}"


# Records of sending, recovery and merging


class Sent(Entry, event="sent"):
    """One paste of the message that `entry` gave for `to` (everyone, if absent) went out."""

    is_only_recorded = True
    is_private = True
    is_typable = True

    entry: Private[EntryNumber]
    to: Private[str | None] = None
    seat: Private[WorkedOut[str | None]] = None
    part: Private[int] = 1
    parts: Private[int] = 1
    message: Private[WorkedOut[str | None]] = None
    digest: Private[WorkedOut[str | None]] = None
    stale: Private[WorkedOut[bool]] = False  # What went out is not what the entry says now.

    def log_line(self, zone: tzinfo) -> str:
        message = "PM" if self.to else "post"
        stale = ", out of date" if self.stale else ""
        return f"entry {self.entry}'s {message}, part {self.part} of {self.parts}{stale}"


class Lost(Entry, event="lost"):
    """Recovery could not read an entry, or could not play it without another. This is its place."""

    is_only_recorded = True

    player: Private[str | None] = None
    text: Private[str] = ""
    waiting: Private[Json | None] = None  # The entry itself, if it is whole.
    was_correction: Public[bool] = False  # Of an entry that had to wait, and is kept as corrected.

    def log_line(self, zone: tzinfo) -> str:
        return "a correction, now part of what it corrected" if self.was_correction else self.text


class Merged(Entry, event="merged"):
    """A co-host's copy held entries that are not played here. This keeps their codes valid."""

    is_only_recorded = True
    is_typable = True

    copy: Private[str]
    same: Public[dict[str, int] | None] = None  # Hashes in the copy, with the entry here for each.
    was: Private[str | None] = None  # The kind of the one entry that this stands for, if it does.
    player: Private[str | None] = None
    text: Private[str] = ""
    source: Private[WorkedOut[str | None]] = None
    reading: Private[WorkedOut[str | None]] = None  # Of a move that came too late to matter.

    def log_line(self, zone: tzinfo) -> str:
        if self.was:
            return f"{self.text} ({self.was} in {self.copy}; not played here)".strip()
        return self.copy


# What only a season takes


class SeasonEntry(Entry):
    """A change to a season's roster, a loan or a settlement. The season's own rules play these."""

    is_play = True
    is_always_pinned = True


class Joined(SeasonEntry, event="joined"):
    """A player came late to a season."""

    is_typable = True

    player: Public[str]


class AccountOpened(SeasonEntry, event="account"):
    """A season gained an account, in which every player has `start`."""

    name: Public[str]
    start: Private[Decimal] = Decimal(0)
    public: Public[bool] = False
    debt: Public[Literal["never", "imposed", "allowed"]] = "never"
    unit: Public[int] = 1

    def log_line(self, zone: tzinfo) -> str:
        return f"{self.name} ={self.start:f}, {'public' if self.public else 'private'}"


class Eliminated(SeasonEntry, ForSeveral, event="eliminated"):
    """A player went out of a season, or several did."""

    is_typable = True

    reason: Posted[str] = ""

    def log_line(self, zone: tzinfo) -> str:
        return self._with_others(self.reason)


class Revived(SeasonEntry, Seated, event="revived"):
    """A player came back into a season."""

    is_typable = True

    reason: Posted[str] = ""

    def log_line(self, zone: tzinfo) -> str:
        return self.reason


class Lent(SeasonEntry, event="lent"):
    """A season lent to a match, whose first hash is `opening`."""

    match: Private[str]
    title: Public[str]  # Its game's.
    own_title: Public[str | None] = None  # Its setting `title`.
    opening: Public[str]
    amounts: Private[Sums]  # By seat, then by account.
    frozen: Public[tuple[str, ...]] = ()  # The accounts that its players can't transfer meanwhile.
    replaces: Public[str | None] = None  # The opening of a match that was never written.

    def log_line(self, zone: tzinfo) -> str:
        return f"{self.match} ({self.title})"


class Settled(SeasonEntry, event="settled"):
    """A season took in a match's result, as it stood at the hash `last`."""

    is_play = False  # A match may be corrected and settled again after its season has ended.

    match: Private[str]
    title: Public[str]  # Its game's.
    own_title: Public[str | None] = None  # Its setting `title`.
    opening: Public[str]
    last: Public[str]
    gains: Private[Sums]  # By seat, then by account. It includes what an earlier settlement posted.
    winners: Public[tuple[str, ...]] = ()
    at_risk: Public[tuple[str, ...]] = ()
    untold: Private[tuple[str, ...]] = ()  # Who was not sent the one before; "" is the public.

    def log_line(self, zone: tzinfo) -> str:
        return f"{self.match} ({self.title})"

    @property
    def outcome(self) -> object:
        """What it settles, apart from when and from which file."""
        return self.gains, self.winners, self.at_risk
