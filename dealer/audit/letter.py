"""A round explained to one player, as a letter from the dealer."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import groupby

from dealer.audit.explain import LONGEST_QUOTE, Passage, passages_of
from dealer.engine.facts import renamed
from dealer.engine.step import Step
from dealer.engine.table_facts import Received
from dealer.errors import excerpt
from dealer.intake.times import show_time
from dealer.messages.document import Block, Span, Text, heading, paragraph
from dealer.messages.templates import Wording
from dealer.schemas.entries import Submitted

_CLOSING = "If any of this looks wrong, tell me which part, and I will check it against my records."


def letter(
    title: str,
    player: str,
    number: int,
    steps: Iterable[Step],
    wording: Wording,
    rules: Mapping[str, list[Block]],
) -> list[Block]:
    """`steps` come from `known_to`, so nothing here can reach a secret."""
    parts = [part for step in steps for part in _parts(step, wording)]
    cited = {part.rule for part in parts if isinstance(part, Passage)} & rules.keys()
    opening = f"Here is how round {number} went, as far as the rules let me tell you."
    return [
        heading(f"{title}: round {number}, for {player} only"),
        paragraph(f"Dear {player},"),
        paragraph(opening if parts else f"There is nothing to tell of round {number} yet."),
        *_story(parts, cited),
        paragraph(_CLOSING),
        paragraph("Your dealer"),
        *_postscript({rule: text for rule, text in rules.items() if rule in cited}),
    ]


def _parts(step: Step, wording: Wording) -> Iterator[Text | Passage]:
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
    yield from passages_of(step, wording, lambda seat: "you")


def _reading(move: str, text: str) -> list[Span]:
    if move == text:
        return [Span(" I took it just as you wrote it.")]
    return [Span(" I read that as "), Span(move, "bold"), Span(".")]


def _story(parts: list[Text | Passage], cited: set[str]) -> Iterator[Block]:
    for is_private, group in groupby(parts, key=lambda part: getattr(part, "secret", None)):
        run = list(group)
        yield from (part for part in run if isinstance(part, Text))
        if passages := [part for part in run if isinstance(part, Passage)]:
            yield paragraph("For your eyes only:" if is_private else "I told everyone:")
            blocks = (block for passage in passages for block in _citing(passage, cited))
            yield from _with_lists_joined(blocks)


def _citing(passage: Passage, cited: set[str]) -> list[Block]:
    *blocks, last = passage.blocks
    if passage.rule not in cited:
        return passage.blocks
    see = f'(See "{passage.rule}".)'
    if not isinstance(last, Text):
        return [*passage.blocks, paragraph(see)]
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
