"""A round, step by step: what came in, what followed, and by which rule."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from itertools import groupby
from typing import Any, NamedTuple

from dealer.audit.log import Log
from dealer.engine import table_facts
from dealer.engine.facts import (
    DEALER,
    EVERYONE,
    Audience,
    Folded,
    Notice,
    Prompt,
    fields_of,
    renamed,
)
from dealer.engine.history import History
from dealer.engine.recaps import unplayed_words
from dealer.engine.replay import Replay
from dealer.engine.step import Step
from dealer.errors import excerpt
from dealer.intake.names import Seat
from dealer.intake.times import show_time
from dealer.messages.document import Block, Span, Text, heading, paragraph
from dealer.messages.templates import Wording
from dealer.schemas.entries import Adjusted, Entry, Held, Inserted, Resolved, Revision, Submitted

_NO_NEWS = (
    Prompt,
    table_facts.Welcome,
    table_facts.Deadline,
    table_facts.CatchUp,
    table_facts.Recap,
    table_facts.AsItStands,
)
LONGEST_QUOTE = 2000
_NO_TIME = datetime.fromtimestamp(0, UTC)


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


def last_played_round(replay: Replay) -> int:
    resolved = [step.round for step in replay.steps if isinstance(step.entry, Resolved)]
    return resolved[-1] if replay.game.simultaneous and resolved else replay.game.round


def known_to(reader: Audience, steps: Sequence[Step], *, workings: bool = False) -> Iterator[Step]:
    """Copies of the steps, with nothing in them but what a player, or the public, may know.

    Whoever holds the seat at the last step gets an earlier holder's moves, but not their words.
    """
    unplayed = unplayed_words(steps) if steps and steps[-1].holders else set()
    for step in steps:
        entry = step.entry
        told = _unfolded(step.notices, reader) if workings else step.notices
        notices = [notice for notice in told if notice.reaches(reader)]
        is_leavers = isinstance(reader, Seat) and step.name(reader) != steps[-1].name(reader)
        if is_leavers and entry.seq in unplayed:
            continue
        if is_leavers:
            notices = [each for each in notices if not isinstance(each.fact, table_facts.QUOTING)]
        if isinstance(entry, Submitted) and step.seat == reader and notices and not is_leavers:
            own = Submitted(at=entry.at, player=entry.player, text=entry.text)
            yield Step(own, step.round, step.phase, notices, step.holders)
        elif isinstance(entry, Adjusted) and step.seat == reader:
            ruling = Adjusted(at=_NO_TIME, player="", change="", reason="", changes=entry.changes)
            yield Step(ruling, step.round, step.phase, notices, step.holders)
        elif notices:
            # Not even its time: that may be when someone else sent a secret move.
            yield Step(Entry(at=_NO_TIME), step.round, step.phase, notices, step.holders)


def _unfolded(
    notices: Iterable[Notice], reader: Audience, about: Seat | None = None
) -> Iterator[Notice]:
    for notice in notices:
        if isinstance(notice.fact, Folded):
            yield from (
                Notice(reader, fact, notice.rule) for fact in notice.fact.unfolded(reader, about)
            )
        else:
            yield notice


def scenes_for_player(steps: Iterable[Step], wording: Wording) -> Iterator[Scene]:
    """`steps` come from `known_to`."""
    for step in steps:
        cause = ""
        if isinstance(step.entry, Submitted):
            said = excerpt(step.entry.text, LONGEST_QUOTE)
            cause = f'{show_time(step.entry.at, wording.zone)}: you sent "{said}"'
        passages = list(passages_of(step, wording, lambda seat: "you"))
        if passages or cause:
            yield Scene(cause, passages)


class DealersAccount:
    """Every secret that a history holds, void entries too.

    `about` narrows it to what concerns one player, and `until` to what came before an entry.
    """

    def __init__(
        self, history: History, about: Seat | None = None, until: int | None = None
    ) -> None:
        replay = history.replay
        self._about = about
        self._wording = Wording(replay.clock.zone, replay.wording)
        self._log = Log(history.entries, history, replay.clock.zone)
        self._rounds: dict[int, list[Step]] = {}
        for entry in sorted(history.entries, key=_playing_order):
            if entry.seq == until:
                break
            step = replay.step_of.get(entry.seq)
            if step is None and (isinstance(entry, Revision | Held) or entry.seq in history.voided):
                step = replace(history.outline(entry), notices=[])
            if step is not None and not (entry.is_redacted and entry.is_private):
                self._rounds.setdefault(step.round or 1, []).append(step)

    def scenes(self, number: int) -> Iterator[Scene]:
        for step in self._rounds.get(number, []):
            notices = _unfolded(filter(self._shows, step.notices), DEALER, self._about)
            shown = replace(step, notices=list(notices))
            passages = list(passages_of(shown, self._wording, step.name))
            cause = self._cause(step)
            if passages or self._about in (None, step.seat):
                yield Scene(cause, passages)

    def _shows(self, notice: Notice) -> bool:
        if notice.audience is not DEALER:
            return self._about is None or notice.reaches(self._about)
        if isinstance(notice.fact, Folded):
            return True
        return self._about is None or _mentions(notice.fact, self._about)

    def _cause(self, step: Step) -> str:
        entry = step.entry
        said = excerpt(self._log.describe(entry), LONGEST_QUOTE)
        what = ", ".join(filter(None, [entry.event, step.player, said]))
        if isinstance(entry, Submitted):
            what = f'{step.player} sent "{said}"'
        mark = self._log.marks.get(entry.seq)
        line = f"Entry {entry.seq}, {show_time(entry.at, self._wording.zone)}: {what}"
        return f"{line} [{mark}]" if mark else line


def _playing_order(entry: Entry) -> tuple[int, bool]:
    return (entry.entry, False) if isinstance(entry, Inserted) else (entry.seq, True)


def passages_of(step: Step, wording: Wording, name_of: Callable[[Seat], str]) -> Iterator[Passage]:
    news = [
        notice
        for notice in step.notices
        if not (isinstance(notice.fact, _NO_NEWS) or notice.fact.is_quiet)
    ]
    for (audience, rule), group in groupby(news, key=lambda notice: (notice.audience, notice.rule)):
        told = "Posted" if audience is EVERYONE else "Working"
        if isinstance(audience, Seat):
            told = f"Told to {name_of(audience)}"
        if blocks := wording.blocks(renamed(notice.fact, step.holders) for notice in group):
            yield Passage(told, rule, audience is not EVERYONE, list(map(_demoted, blocks)))


def explanation(
    title: str, scenes: Iterable[Scene], rules: Mapping[str, list[Block]]
) -> list[Block]:
    blocks: list[Block] = [heading(title)]
    cited: set[str] = set()
    for cause, passages in scenes:
        if cause:
            blocks.append(Text("paragraph", ((Span(f"== {cause}", "bold"),),)))
        for told, rule, _, body in passages:
            blocks += _labelled(f"{told} [rule: {rule}]", body)
            cited.add(rule)
    blocks.append(heading("The rules cited"))
    for rule, text in rules.items():
        if rule in cited:
            blocks += _labelled(f"[{rule}]", text)
    return blocks


def _labelled(label: str, blocks: list[Block]) -> list[Block]:
    first = blocks[0] if blocks else None
    if not isinstance(first, Text):
        return [paragraph(label), *blocks]
    lines = first.lines
    if first.kind == "bullets":
        lines = tuple((Span("- "), *line) for line in lines)
    return [Text("paragraph", ((Span(label),), *lines)), *blocks[1:]]


def _demoted(block: Block) -> Block:
    if isinstance(block, Text) and block.kind == "heading":
        bold = (tuple(span._replace(style="bold") for span in line) for line in block.lines)
        return Text("paragraph", tuple(bold))
    return block


def _mentions(value: Any, seat: Seat) -> bool:
    if (fields := fields_of(value)) is not None:
        return any(_mentions(part, seat) for part in (*fields, *fields.values()))
    if isinstance(value, list | tuple | set):
        return any(_mentions(item, seat) for item in value)
    return isinstance(value, Seat) and value == seat
