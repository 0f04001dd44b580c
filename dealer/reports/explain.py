"""Explain a round step by step, for the dealer or as a letter to one player."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import groupby
from typing import Any, NamedTuple

from dealer.engine import shared_facts
from dealer.engine.facts import DEALER, EVERYONE, Folded, Notice, Prompt, fields_of, renamed
from dealer.engine.history import History
from dealer.engine.replay import Replay
from dealer.engine.shared_facts import Received
from dealer.engine.step import Step
from dealer.errors import excerpt
from dealer.ledger.entries import Entry, Held, Inserted, Resolved, Revision, Submitted
from dealer.messages.compose import wording_for
from dealer.messages.document import Block, Span, Text, heading, paragraph
from dealer.messages.templates import Wording
from dealer.parsing.names import Seat
from dealer.parsing.times import show_time
from dealer.reports.known_steps import unfolded
from dealer.reports.log import Log

_NO_NEWS = (
    Prompt,
    shared_facts.Welcome,
    shared_facts.Deadline,
    shared_facts.CatchUp,
    shared_facts.Recap,
    shared_facts.AsItStands,
)
LONGEST_QUOTE = 2000
_CLOSING = "If any of this looks wrong, tell me which part, and I will check it against my records."


class NoticeGroup(NamedTuple):
    """The worded facts that went to one audience under one rule, in one step."""

    told: str  # "Posted", "Told to Ada", or "Working" for what only the dealer sees.
    rule: str
    secret: bool
    blocks: list[Block]


class ExplainedEntry(NamedTuple):
    """One entry in an explanation: a line on what came in, and then what followed from it.

    `cause` is empty if the reader may not know what came in.
    """

    cause: str
    groups: list[NoticeGroup]


def last_played_round(replay: Replay) -> int:
    """Return the last round that was resolved, or in a game of turns the present round."""
    resolved = [step.round for step in replay.steps if isinstance(step.entry, Resolved)]
    return resolved[-1] if replay.game.simultaneous and resolved else replay.game.round


def explain_for_player(steps: Iterable[Step], wording: Wording) -> Iterator[ExplainedEntry]:
    """Yield each step as its reader saw it. `steps` must come from `known_to`."""
    for step in steps:
        cause = ""
        if isinstance(step.entry, Submitted):
            said = excerpt(step.entry.text, LONGEST_QUOTE)
            cause = f'{show_time(step.entry.at, wording.zone)}: you sent "{said}"'
        groups = list(groups_of(step, wording, lambda seat: "you"))
        if groups or cause:
            yield ExplainedEntry(cause, groups)


class DealersExplanation:
    """The dealer's explanation of a history, with every secret and with void entries too.

    `about` narrows it to what concerns one player, and `until` to what came before an entry.
    """

    def __init__(
        self, history: History, about: Seat | None = None, until: int | None = None
    ) -> None:
        replay = history.replay
        self._history = history
        self._about = about
        self._wording = wording_for(replay, DEALER)
        self._log = Log(history.entries, history, replay.clock.zone)
        self._rounds: dict[int, list[Step]] = {}
        for entry in sorted(history.entries, key=_playing_order):
            if entry.seq == until:
                break
            step = replay.step_of.get(entry.seq)
            if step is None and (isinstance(entry, Revision | Held) or entry.seq in history.voided):
                step = replace(history.bare_step(entry), notices=[])
            if step is not None and not (entry.is_redacted and entry.is_private):
                self._rounds.setdefault(step.round or 1, []).append(step)

    def explain_round(self, number: int) -> Iterator[ExplainedEntry]:
        """Yield the entries of one round, explained, in the order of play."""
        for step in self._rounds.get(number, []):
            notices = unfolded(filter(self._shows, step.notices), DEALER, self._about)
            shown = replace(step, notices=list(notices))
            groups = list(groups_of(shown, self._wording, step.name))
            cause = self._cause(step)
            if groups or self._about in (None, step.seat):
                yield ExplainedEntry(cause, groups)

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
            logged = self._history.entry(entry.seq)
            if isinstance(logged, Submitted) and logged.move != entry.move:
                first = excerpt(self._log.describe(logged), LONGEST_QUOTE)
                what = f'{step.player} was logged with "{first}", which now counts as "{said}"'
        mark = self._log.marks.get(entry.seq)
        line = f"Entry {entry.seq}, {show_time(entry.at, self._wording.zone)}: {what}"
        return f"{line} [{mark}]" if mark else line


def _playing_order(entry: Entry) -> tuple[int, bool]:
    """Return a sort key that puts an inserted move just before the entry that it precedes."""
    return (entry.entry, False) if isinstance(entry, Inserted) else (entry.seq, True)


def groups_of(
    step: Step, wording: Wording, name_of: Callable[[Seat], str]
) -> Iterator[NoticeGroup]:
    """Yield a step's news, grouped by audience and rule. Prompts and recaps are left out."""
    news = [
        notice
        for notice in step.notices
        if not (isinstance(notice.fact, _NO_NEWS) or notice.fact.is_quiet)
    ]
    for (audience, rule), run in groupby(news, key=lambda notice: (notice.audience, notice.rule)):
        told = "Posted" if audience is EVERYONE else "Working"
        if isinstance(audience, Seat):
            told = f"Told to {name_of(audience)}"
        if blocks := wording.blocks(renamed(notice.fact, step.holders) for notice in run):
            yield NoticeGroup(told, rule, audience is not EVERYONE, list(map(_demoted, blocks)))


def explanation(
    title: str, explained: Iterable[ExplainedEntry], rules: Mapping[str, list[Block]]
) -> list[Block]:
    """Return the dealer's explanation as a document, followed by the rules that it cites."""
    blocks: list[Block] = [heading(title)]
    cited: set[str] = set()
    for cause, groups in explained:
        if cause:
            blocks.append(Text("paragraph", ((Span(f"== {cause}", "bold"),),)))
        for told, rule, _, body in groups:
            blocks += _labelled(f"{told} [rule: {rule}]", body)
            cited.add(rule)
    blocks.append(heading("The rules cited"))
    for rule, text in rules.items():
        if rule in cited:
            blocks += _labelled(f"[{rule}]", text)
    return blocks


def _labelled(label: str, blocks: list[Block]) -> list[Block]:
    """Return the blocks under a label, which shares their first paragraph if it can."""
    first = blocks[0] if blocks else None
    if not isinstance(first, Text):
        return [paragraph(label), *blocks]
    lines = first.lines
    if first.kind == "bullets":
        lines = tuple((Span("- "), *line) for line in lines)
    return [Text("paragraph", ((Span(label),), *lines)), *blocks[1:]]


def _demoted(block: Block) -> Block:
    """Return a heading as a bold paragraph, and any other block as it is."""
    if isinstance(block, Text) and block.kind == "heading":
        bold = (tuple(span._replace(style="bold") for span in line) for line in block.lines)
        return Text("paragraph", tuple(bold))
    return block


def _mentions(value: Any, seat: Seat) -> bool:
    """Return whether a seat appears anywhere inside a value."""
    if (fields := fields_of(value)) is not None:
        return any(_mentions(part, seat) for part in (*fields, *fields.values()))
    if isinstance(value, list | tuple | set):
        return any(_mentions(item, seat) for item in value)
    return isinstance(value, Seat) and value == seat


def letter(
    title: str,
    player: str,
    number: int,
    steps: Iterable[Step],
    wording: Wording,
    rules: Mapping[str, list[Block]],
) -> list[Block]:
    """Return a letter that explains a round to one player.

    `steps` must come from `known_to`, so that nothing here can reach a secret.
    """
    parts = [part for step in steps for part in _parts(step, wording)]
    cited = {part.rule for part in parts if isinstance(part, NoticeGroup)} & rules.keys()
    opening = f"Here is how round {number} went, as far as the rules let me tell you."
    return [
        heading(f"{title}: round {number}, for {player} only"),
        paragraph(f"Dear {player},"),
        paragraph(opening if parts else f"There is nothing to tell of round {number} yet."),
        *_letter_body(parts, cited),
        paragraph(_CLOSING),
        paragraph("Your dealer"),
        *_postscript({rule: text for rule, text in rules.items() if rule in cited}),
    ]


def _parts(step: Step, wording: Wording) -> Iterator[Text | NoticeGroup]:
    """Yield a sentence on what the player sent, if the step is their move, and then its news."""
    receipts = [notice for notice in step.notices if isinstance(notice.fact, Received)]
    if isinstance(step.entry, Submitted):
        when = show_time(step.entry.at, wording.zone)
        sent = [Span(f'On {when}, you sent me "{excerpt(step.entry.text, LONGEST_QUOTE)}".')]
        for _, fact, _ in receipts:
            assert isinstance(fact, Received)
            sent += _reading(str(renamed(fact.move, step.holders)), step.entry.text)
            sent += [Span(" I accepted it outside the usual time.")] * fact.excused
        yield Text("paragraph", (tuple(sent),))
        step = replace(step, notices=[each for each in step.notices if each not in receipts])
    yield from groups_of(step, wording, lambda seat: "you")


def _reading(move: str, text: str) -> list[Span]:
    if move == text:
        return [Span(" I took it just as you wrote it.")]
    return [Span(" I read that as "), Span(move, "bold"), Span(".")]


def _letter_body(parts: list[Text | NoticeGroup], cited: set[str]) -> Iterator[Block]:
    """Yield a letter's body, with a line before each run of private or public news."""
    for is_private, adjacent in groupby(parts, key=lambda part: getattr(part, "secret", None)):
        run = list(adjacent)
        yield from (part for part in run if isinstance(part, Text))
        if groups := [part for part in run if isinstance(part, NoticeGroup)]:
            yield paragraph("For your eyes only:" if is_private else "I told everyone:")
            blocks = (block for group in groups for block in _citing(group, cited))
            yield from _with_lists_joined(blocks)


def _citing(group: NoticeGroup, cited: set[str]) -> list[Block]:
    """Return a group's blocks, ending with a pointer to its rule if the letter quotes that."""
    *blocks, last = group.blocks
    if group.rule not in cited:
        return group.blocks
    see = f'(See "{group.rule}".)'
    if not isinstance(last, Text):
        return [*group.blocks, paragraph(see)]
    return [*blocks, last._replace(lines=(*last.lines[:-1], (*last.lines[-1], Span(f" {see}"))))]


def _with_lists_joined(blocks: Iterable[Block]) -> Iterator[Block]:
    for is_list, run in groupby(blocks, key=lambda block: getattr(block, "kind", "") == "bullets"):
        if is_list:
            lists = (block for block in run if isinstance(block, Text))
            yield Text("bullets", tuple(line for each in lists for line in each.lines))
        else:
            yield from run


def _postscript(rules: Mapping[str, list[Block]]) -> Iterator[Block]:
    if rules:
        yield paragraph("P.S. These are the rules that I mention.")
    for rule, text in rules.items():
        yield Text("paragraph", ((Span(f"{rule}:", "bold"),),))
        yield from text
