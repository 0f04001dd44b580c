"""A round, step by step: what came in, what followed, and by which rule."""

from collections.abc import Iterator
from itertools import groupby
from typing import Any, NamedTuple

from dealer.audit.log import describe, marks
from dealer.catalogue.listing import Listing
from dealer.catalogue.rulebook import sections
from dealer.engine import table_facts
from dealer.engine.facts import DEALER, EVERYONE, Audience, Notice, Prompt, fields_of
from dealer.engine.history import History
from dealer.engine.step import Step
from dealer.errors import excerpt
from dealer.intake.names import Seat
from dealer.intake.times import show_time
from dealer.messages.compose import Composer
from dealer.messages.document import Block, Span, Text, heading, paragraph
from dealer.schemas.entries import Correction, Resolved, Sent, Submitted

_NO_NEWS = (
    Prompt,
    table_facts.Welcome,
    table_facts.Deadline,
    table_facts.CatchUp,
    table_facts.Recap,
    table_facts.AsItStands,
)


class Passage(NamedTuple):
    """Facts that went to one audience by one rule."""

    told: str
    rule: str
    secret: bool
    blocks: list[Block]


class Scene(NamedTuple):
    """One entry: a line on what came in (if the reader may know), then what followed."""

    cause: str
    passages: list[Passage]


def last_played_round(history: History) -> int:
    game = history.replay.game
    resolved = [step.round for step in history.replay.steps if isinstance(step.entry, Resolved)]
    return resolved[-1] if game.simultaneous and resolved else game.round


class Explainer:
    """`reader` is whose knowledge this stays within. `about` narrows the dealer's view to one player."""

    def __init__(
        self, history: History, reader: Audience, about: Seat | None = None, *, notes: bool = True
    ) -> None:
        self._history, self._reader, self._about, self._notes = history, reader, about, notes
        self._composer = Composer(history.replay)
        steps, self._marks = history.replay.steps, {}
        if reader is DEALER:
            self._marks = marks(history)
            struck = (
                history.step(seq)
                for seq in history.voided
                if not isinstance(history.step(seq).entry, Correction)
            )
            steps = sorted([*history.current_steps(), *struck], key=lambda step: step.entry.seq)
        self._rounds: dict[int, list[Step]] = {}
        for step in steps:
            self._rounds.setdefault(step.round or 1, []).append(step)

    def scenes(self, number: int) -> Iterator[Scene]:
        for step in self._rounds.get(number, []):
            counts = step.entry.seq not in self._history.voided and not isinstance(
                step.entry, Correction | Sent
            )
            notices = [notice for notice in step.notices if counts and self._shows(notice)]
            passages = [
                Passage(self._told(step, audience), rule, audience is not EVERYONE, blocks)
                for (audience, rule), group in groupby(
                    notices, key=lambda notice: (notice.audience, notice.rule)
                )
                if (
                    blocks := list(
                        map(
                            _demoted, self._composer.blocks((notice.fact for notice in group), step)
                        )
                    )
                )
            ]
            cause = self._cause(step)
            if passages or (cause and self._about in (None, step.seat)):
                yield Scene(cause, passages)

    def _shows(self, notice: Notice) -> bool:
        if not notice.reaches(self._reader) or isinstance(notice.fact, _NO_NEWS):
            return False
        if notice.audience is DEALER:
            hidden = isinstance(notice.fact, table_facts.Note) and not self._notes
            return not hidden and (self._about is None or _mentions(notice.fact, self._about))
        return self._about is None or notice.reaches(self._about)

    def _told(self, step: Step, audience: Audience) -> str:
        if isinstance(audience, Seat):
            return "Told to you" if audience == self._reader else f"Told to {step.name(audience)}"
        return "Posted" if audience is EVERYONE else "Working"

    def _cause(self, step: Step) -> str:
        entry = step.entry
        when, said = (
            show_time(entry.at, self._history.replay.clock.zone),
            excerpt(describe(self._history, step), 2000),
        )
        if self._reader is not DEALER:
            return (
                f'{when}: you sent "{said}"'
                if isinstance(entry, Submitted) and step.seat == self._reader
                else ""
            )
        if entry.event == "noted" and not self._notes:
            return ""
        what = (
            f'{step.player} sent "{said}"'
            if isinstance(entry, Submitted)
            else ", ".join(filter(None, [entry.event, step.player, said]))
        )
        mark = f" [{self._marks[entry.seq]}]" if entry.seq in self._marks else ""
        return f"Entry {entry.seq}, {when}: {what}{mark}"


def explanation(
    history: History, listing: Listing, number: int, reader: Audience, about: Seat | None
) -> list[Block]:
    game = history.replay.game
    history.check_round(number)
    whose = (
        f", as {history.replay.roster.name(reader)} may know it"
        if isinstance(reader, Seat)
        else ", for the dealer only"
    )
    blocks: list[Block] = [heading(f"{game.title}: round {number} step by step{whose}")]
    cited: dict[str, None] = {}
    for cause, passages in Explainer(history, reader, about).scenes(number):
        blocks += [Text("paragraph", ((Span(f"== {cause}", "bold"),),))] if cause else []
        for told, rule, _, body in passages:
            blocks += _labelled(f"{told} [rule: {rule}]", body)
            cited[rule] = None
    rules = sections(listing, history.replay.settings)
    blocks.append(heading("The rules cited"))
    for rule in (rule for rule in rules if rule in cited):
        blocks += _labelled(f"[{rule}]", rules[rule])
    return blocks


def _labelled(label: str, blocks: list[Block]) -> list[Block]:
    first = blocks[0] if blocks else None
    if isinstance(first, Text):
        lines = (
            [(Span("- "), *line) for line in first.lines]
            if first.kind == "bullets"
            else first.lines
        )
        return [Text("paragraph", ((Span(label),), *lines)), *blocks[1:]]
    return [paragraph(label), *blocks]


def _demoted(block: Block) -> Block:
    if isinstance(block, Text) and block.kind == "heading":
        return Text(
            "paragraph",
            tuple(tuple(span._replace(style="bold") for span in line) for line in block.lines),
        )
    return block


def _mentions(value: Any, seat: Seat) -> bool:
    if (fields := fields_of(value)) is not None:
        return any(_mentions(part, seat) for part in (*fields, *fields.values()))
    if isinstance(value, list | tuple | set):
        return any(_mentions(item, seat) for item in value)
    return isinstance(value, Seat) and value == seat
