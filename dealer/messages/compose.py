"""Compose the messages that players are sent: those of each step, and reminders.

A step gives one message to each reader. It is worded from that reader's facts alone, so it can't
hold anyone else's secret.
"""

import hashlib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Any

from dealer.engine import shared_facts
from dealer.engine.contest import AnyContest
from dealer.engine.facts import EVERYONE, Audience, Fact, Prompt, Receipt, plain, renamed
from dealer.engine.history import History
from dealer.engine.recaps import standing_facts
from dealer.engine.replay import Replay
from dealer.engine.review_queue import possible_moves
from dealer.engine.shared_facts import LateHeld, NotSettledYet, Reminder
from dealer.engine.step import Step
from dealer.ledger.entries import (
    Amended,
    Contracted,
    Discharged,
    Entry,
    FromPlayer,
    Inserted,
    Opened,
    Substituted,
    Transferred,
)
from dealer.messages.document import Block
from dealer.messages.formats import format_named
from dealer.messages.pastes import cut
from dealer.messages.sections import (
    Section,
    catch_up_as_of_now,
    for_one_pm,
    for_one_post,
    subject_of,
    with_deadline,
    with_last_standings,
    without_advice,
    without_prompts,
)
from dealer.messages.templates import Wording
from dealer.parsing.names import Seat
from dealer.parsing.times import show_span

CODE_DIGITS = 16


@dataclass(frozen=True)
class Message:
    """One text to paste. `to` is a player's name, or None for the public post.

    A message that is too long for its site comes as several of these, numbered by `part`.
    """

    to: str | None
    text: str
    entry: int
    part: int = 1
    parts: int = 1
    receipt: bool = False
    id: str = field(default="", compare=False)  # The same whenever this paste is listed.
    joins: tuple["Message", ...] = ()  # The messages that this one paste stands for.
    version: str = field(default="", compare=False)  # Changes if a correction changes its facts.
    subject: str = field(default="", compare=False)  # For a forum's PM.
    blocks: tuple[Block, ...] = field(default=(), compare=False, repr=False)  # For a preview.
    is_urgent: bool = field(default=False, compare=False)  # Its reader has to act on it.
    link: str | None = field(default=None, compare=False)  # The forum's form for this PM.
    ledger: str | None = field(default=None, compare=False)  # If it is another ledger's, its name.

    @property
    def members(self) -> tuple["Message", ...]:
        """The messages that it joins, or else itself."""
        return self.joins or (self,)

    def as_json(self) -> dict[str, Any]:
        """Return the reader and the text."""
        # No entry number: it would tell a player how busy the others have been.
        return {"to": self.to, "text": self.text}


def code_of(digest: str) -> str:
    """Return the short form of a hash that players are given, like 9f2c-11ab-77de-0c41."""
    return "-".join(digest[start : start + 4] for start in range(0, CODE_DIGITS, 4))


def entry_tag(entry: Entry) -> str:
    """Return the prefix that the ids of an entry's messages share.

    It is a hash of the entry's hash, so it gives away neither the entry's number nor its code.
    """
    return _tag(entry.hash)[:12]


def _tag(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()


def version_of(facts: Iterable[Fact]) -> str:
    """Return a digest of what a message says, however it is worded."""
    said = (fact for fact in facts if not isinstance(fact, shared_facts.Replacement))
    return _tag([(type(fact).__name__, plain(fact)) for fact in said])[:16]


def wording_for(replay: Replay, reader: Audience) -> Wording:
    """Return the host's templates, with the game's units and the reader's time zone."""
    return Wording(replay.zone_for(reader), replay.wording, replay.units)


def heading_for(replay: Replay, round_number: int | None, seat: Seat) -> Fact:
    """Return the fact that heads a PM to a seat. One that is about no round has no number."""
    if round_number is None:
        return shared_facts.PlainHeading(replay.title, seat)
    return shared_facts.PrivateHeading(replay.title, round_number, seat)


def round_to_name(game: AnyContest, number: int, phase: str) -> int | None:
    """Return the round that a message is about, or None in a season or outside the rounds."""
    return (number or 1) if game.has_rounds and phase not in game.phases_outside_rounds else None


def is_receipt(facts: Iterable[Fact]) -> bool:
    """Return whether a message holds nothing but receipts."""
    return all(isinstance(fact, Receipt) for fact in facts)


class Composer:
    """A writer of one game's messages, in one format and with the host's wording.

    With `as_of_now`, for messages that have waited to be sent, a PM gives the present deadline and
    a receipt the present names.
    """

    def __init__(
        self,
        replay: Replay,
        format_name: str | None = None,
        *,
        with_proofs: bool = True,
        as_of_now: bool = False,
    ) -> None:
        self._replay = replay
        self._with_proofs = with_proofs and replay.settings.proofs
        self._as_of_now = as_of_now
        self._writer = format_named(format_name or replay.settings.format)
        self.wording = wording_for(replay, EVERYONE)

    def messages(self, steps: Iterable[Step], only: Audience | None = None) -> list[Message]:
        """Return the steps' messages to every reader, or `only` to one."""
        return [
            message
            for step in steps
            for audience, facts in step.by_audience().items()
            if only is None or audience == only
            for message in self.message(step, audience, facts)
        ]

    def message(self, step: Step, audience: Audience, facts: list[Fact]) -> list[Message]:
        """Return one reader's message from a step, as one or more pastes, each with its id.

        The list is empty if the seat has changed hands, and nothing is left for its new holder.
        """
        section = self._section(step, audience, facts)
        parts = (
            self._pm([section], audience) if isinstance(audience, Seat) else self._post([section])
        )
        entry = step.entry
        version = version_of(facts)
        seat = str(audience) if isinstance(audience, Seat) else None
        return [
            replace(
                each,
                id=entry_tag(entry) + _tag(entry.hash, seat, each.part, each.parts, version)[:8],
                version=version,
                receipt=is_receipt(facts),
            )
            for each in parts
        ]

    def joined(self, steps: Sequence[Step], audience: Audience) -> list[Message]:
        """Return what several steps tell one reader as one message, cut into pastes with no ids."""
        sections = [self._section(step, audience, step.by_audience()[audience]) for step in steps]
        if self._replay.game.over:
            sections = list(map(without_prompts, sections))
        if isinstance(audience, Seat):
            sections = [without_advice(each) if self._is_past(each) else each for each in sections]
            return self._pm(for_one_pm(sections), audience)
        return self._post(for_one_post(sections))

    def _is_past(self, section: Section) -> bool:
        """Return whether a section is a receipt from a round, phase or lot that has closed."""
        replay = self._replay
        is_closed = replay.occasion_at(section.step.entry.at) < replay.occasion_number
        return section.is_receipt and is_closed

    def _section(self, step: Step, audience: Audience, facts: list[Fact]) -> Section:
        """Return what a step tells a reader, with its codes, and without a leaver's own words."""
        told = [*facts, *self._proofs(step, audience, facts)]
        if isinstance(audience, Seat):
            told = with_last_standings(told)
            if self._replay.roster.name(audience) != step.name(audience):
                told = [fact for fact in told if not isinstance(fact, shared_facts.QUOTING)]
            if self._as_of_now:
                if isinstance(step.entry, Substituted) and step.round < self._replay.game.round:
                    later = [each for each in self._replay.steps if each.entry.seq > step.entry.seq]
                    told = catch_up_as_of_now(told, later)
                told = with_deadline(told, self._deadline_now(step))
                if is_receipt(facts):
                    step = replace(step, holders=self._replay.roster.holders)
        return Section(step, told, is_receipt(facts))

    def _deadline_now(self, step: Step) -> Fact | None:
        """Return what now holds of the deadline that a step gave, or None if its turn is over."""
        clock = self._replay.clock
        if self._replay.game.over or step.entry.at < (clock.turn_opened or step.entry.at):
            return None
        if clock.deadline:
            return shared_facts.Deadline(clock.deadline)
        return shared_facts.NoDeadline() if clock.paused_at else None

    def _post(self, sections: Sequence[Section]) -> list[Message]:
        blocks = [block for step, facts, _ in sections for block in self.blocks(facts, step)]
        return self._cut(blocks, None, sections, self._replay.title)

    def _pm(self, sections: Sequence[Section], seat: Seat) -> list[Message]:
        """Return a PM under one heading, with a label wherever it turns to another round."""
        replay = self._replay
        sections = [each for each in sections if each.facts]
        if not sections:
            return []
        wording = wording_for(replay, seat)
        numbers = [
            round_to_name(replay.game, each.step.round, each.step.phase) for each in sections
        ]
        # The heading names whoever gets the message, even if another held the seat then.
        blocks = self.blocks([heading_for(replay, numbers[0], seat)])
        before = numbers[0]
        for (step, facts, _), number in zip(sections, numbers, strict=True):
            label = [shared_facts.AboutRound(number)] if number and number != before else []
            blocks += wording.blocks(renamed(fact, step.holders) for fact in [*label, *facts])
            looks_back = any(isinstance(fact, shared_facts.Corrected) for fact in facts)
            before = None if looks_back else number
        subject = f"{replay.title}: {subject_of(sections, numbers)}"
        return self._cut(blocks, replay.roster.name(seat), sections, subject)

    def _cut(
        self, blocks: list[Block], to: str | None, sections: Sequence[Section], subject: str
    ) -> list[Message]:
        parts = cut(blocks, self._writer)
        return [
            Message(
                to,
                paste.text,
                sections[0].step.entry.seq,
                part,
                len(parts),
                all(each.is_receipt for each in sections),
                subject=subject if len(parts) == 1 else f"{subject} ({part} of {len(parts)})",
                blocks=paste.blocks,
                is_urgent=any(each.is_urgent for each in sections),
            )
            for part, paste in enumerate(parts, 1)
        ]

    def blocks(self, facts: Iterable[Fact], step: Step | None = None) -> list[Block]:
        """Word facts as a document, with the names that seats had at `step`, or have now."""
        holders = self._replay.roster.holders if step is None else step.holders
        return self.wording.blocks(renamed(fact, holders) for fact in facts)

    def _proofs(self, step: Step, audience: Audience, facts: list[Fact]) -> Iterator[Fact]:
        """Yield the codes that end a message, with which its reader can later check the ledger."""
        entry = step.entry
        if not self._with_proofs or not entry.hash:
            return
        # A player gets both kinds, and a match's record has none of the season's codes.
        is_seasons = self._replay.opening.is_season
        if audience is EVERYONE:
            if isinstance(entry, Opened):
                yield shared_facts.Commitment(entry.hash)
            if any(isinstance(fact, shared_facts.GameOver) for fact in facts):
                yield shared_facts.SecretRevealed(self._replay.opening.secret)
                yield from self._fingerprint_of_moves(entry)
            mark = shared_facts.SeasonsFingerprint if is_seasons else shared_facts.Fingerprint
            yield mark(code_of(entry.hash))
        elif isinstance(entry, Transferred | Contracted | Discharged) or (
            audience == step.seat and isinstance(entry, FromPlayer | Amended | Inserted)
        ):
            kind = shared_facts.SeasonsReceiptCode if is_seasons else shared_facts.ReceiptCode
            yield kind(code_of(entry.hash))

    def _fingerprint_of_moves(self, closing: Entry) -> Iterator[Fact]:
        """Yield the code of the entry before the closing one, if the players brought balances.

        The closing entry's pin may give a balance away. The players' copy then leaves that pin
        out, and the closing post's own fingerprint proves nothing.
        """
        replay = self._replay
        opening = replay.opening
        if opening.is_season:
            return
        if opening.borrowed or any(map(opening.all_settings.get, replay.match.borrows)):
            played = (step.entry for step in replay.steps)
            before = [each for each in played if each.seq < closing.seq and each.hash]
            if last := max(before, key=lambda each: each.seq, default=None):
                yield shared_facts.MovesFingerprint(code_of(last.hash))


def steps_to_show(
    history: History, round_number: int | None, *, everything: bool, original: bool
) -> list[Step]:
    """Return a round's steps, or all of them, or else the latest that said more than a receipt.

    With `original`, they are as they were first told, before any correction.
    """
    entries = history.entries if original else history.entries_with_messages()

    def step_of(entry: Entry) -> Step:
        return history.original_step(entry.seq) if original else history.current_step(entry)

    if round_number is None and not everything:
        return [next(filter(_has_news, map(step_of, reversed(entries))))]
    steps = list(map(step_of, entries))
    if round_number is None:
        return steps
    # The opening is round 0, and a round that was undone still has its first announcements.
    if not 0 <= round_number <= max(step.round for step in steps):
        history.check_round(round_number)
    return [step for step in steps if step.round == round_number]


def _has_news(step: Step) -> bool:
    return not all(map(is_receipt, step.by_audience().values()))


def reminders(history: History, at: datetime, format_name: str | None) -> Iterator[Message]:
    """Yield a PM to each player who has yet to move, with their prompt and the time left.

    Someone whose message is held is told that instead.
    """
    replay = history.replay
    game = replay.game
    held = {each.seat: each for each in possible_moves(history) if not each.unplaced}
    deadline = replay.clock.deadline
    left = show_span(deadline - at) if deadline and deadline >= at else ""
    known = standing_facts(replay.steps)
    composer = Composer(replay, format_name)
    blank = Step(Entry(at=at), game.round, game.phase, [], replay.roster.holders)
    public_prompts = [fact for fact in known.told(EVERYONE) if isinstance(fact, Prompt)]
    for seat in [] if game.over or game.dealer_answers() else game.to_move():
        prompts = [fact for fact in known.told(seat) if isinstance(fact, Prompt)] or public_prompts
        overdue = bool(deadline and not left)
        reminder: Fact = Reminder(game.round, deadline, left, overdue, tuple(prompts))
        if seat in held and held[seat].player == replay.roster.name(seat):
            is_late = deadline and held[seat].at > deadline
            reminder = LateHeld(game.round) if is_late else NotSettledYet(game.round, deadline)
        yield from composer.message(blank, seat, [reminder])
