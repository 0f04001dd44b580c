"""Refuse a typed move whose words would be read, but as something else than was meant."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import cycle
from typing import Any

from dealer.english import list_of
from dealer.errors import NotAskedYet, excerpt
from dealer.gamefiles.formulas.display import label_of
from dealer.gamefiles.formulas.terms import EACH_PLAYER
from dealer.gamefiles.moves.answer import GOALS, STARTS
from dealer.gamefiles.moves.lexicon import CELL, Lexicon
from dealer.gamefiles.moves.player_slots import Slot, usable
from dealer.gamefiles.plan import Ask, Plan, Step, filled_by, names_read_by
from dealer.kit import Refusal
from dealer.parsing.text import fold
from dealer.reader.transfer_grammar import singular
from dealer.reader.transfers import names_holding

_FROM_COMES_LAST = r"(?i)\bfrom\b(?![^,;\n]*(?:\b(?:in)?to\b|[-–>→]))"
_SIDING = r"""(?x)\b(?:follow(?:ing)?|alongside|along[ ]with
    |(?:vot(?:e|ing)|i['’]?m|i[ ]am|we['’]?re|we[ ]are|sid(?:e|ing)|stand(?:ing)?)[ ]with)[ ]"""
_WHO_IS_TO_JOIN = r"\b(?:with|partner|pair|team|ally|join|follow)"
_WITH_A_TOTAL = r"(?i)\d\w* *(?:[(=]|,? *\b(?:with|using|total|making|for|i\.?e)\b)[^\d.\n]{0,12}\d"


def refuse_if_ruled_out(text: str, slots: Sequence[Slot]) -> None:
    """Refuse a text that gives a field which its sender may not fill, rather than drop that."""
    own = usable(slots)
    words = {fold(str(word)) for slot in own for word in (slot.name, *slot.all_options)}
    is_free_text = any(slot.kind in ("text", "word") for slot in own)
    for slot in (slot for slot in slots if slot not in own and fold(slot.name) not in words):
        name = re.escape(slot.name).replace("_", "[_ ]") + "(?= *[:=])" * is_free_text
        if re.search(rf"(?i)\b{name}\b", text):
            raise Refusal(f"You can't give {slot.name} now. Send the move again without it.")


def refuse_if_in_another_holding(
    text: str, plan: Plan, ask: Ask, effects: Sequence[Step] = ()
) -> None:
    """Refuse "3 garnets" where an ask and its effects deal in chips, and not in garnets."""
    if any(field.kind == "text" for field in ask.fields):
        return
    steps = [ask, *effects]
    used = names_read_by(steps) | {each.name for step in steps for each in filled_by(step)}
    asked = " ".join(part for part in ask.question.parts if isinstance(part, str))
    sums = [each.name for each in plan.columns if each.is_number and each.axes == EACH_PLAYER]
    own = [name for name in sums if name in used and name in plan.shown_names]
    for name in sums if own else ():
        is_another = name in plan.shown_names - used and not names_holding(asked, name)
        if is_another and re.search(rf"\d\w* ?{re.escape(singular(name))}s?\b", fold(text)):
            units = list_of(map(label_of, own), "or")
            raise Refusal(f"That names {label_of(name)}, but this move is in {units}.")


def refuse_if_labelled_for_another_ask(
    text: str, slots: Sequence[Slot], other_fields: Collection[str]
) -> None:
    """Refuse a text such as "call: 75m" while something other than a call is asked for."""
    own = [slot.name for slot in slots]
    for name in other_fields:
        is_labelled = re.search(rf"(?im)(?:^|[:;,] *){re.escape(name)} *[:=]", text)
        if is_labelled and name not in own:
            raise NotAskedYet(f"That gives {name}, but this move is for {list_of(own)}.")


def refuse_if_off_the_board(text: str, lexicon: Lexicon) -> None:
    """Refuse a text with a cell, such as G9, that is none of the board's."""
    for cell in re.findall(rf"(?i)\b(?!r\d){CELL}\b", text) if len(lexicon.cells) > 1 else ():
        if cell.casefold() not in lexicon.cells and not lexicon.players.get(cell):
            example = min(lexicon.cells).upper()
            raise Refusal(f"There is no {cell.upper()}. Name a cell such as {example}.")


def refuse_if_parts_are_reordered(text: str, slot: Slot) -> None:
    """Refuse "to Attic from Hall" where only their order tells two parts of a line apart."""
    kinds = [(part.kind, part.all_options) for part in slot.parts]
    alike = [part.name for part, k in zip(slot.parts, kinds, strict=True) if kinds.count(k) > 1]
    named = re.findall(rf"(?i)\b({'|'.join(map(re.escape, alike))})\b", text) if alike else []
    is_in_order = all(each.lower() == own for each, own in zip(named, cycle(alike)))
    is_labelled = len({each.lower() for each in named}) > 1 or re.search("[:=]", text)
    if alike and (re.search(_FROM_COMES_LAST, text) or (is_labelled and not is_in_order)):
        order = ", then ".join(part.name for part in slot.parts)
        raise Refusal(f"I can't tell which part of a line is which. Give each as {order}.")


def refuse_if_cells_are_swapped(text: str, values: Mapping[str, Any], lexicon: Lexicon) -> None:
    """Refuse a reading that gives one field the cell which follows another's name, in any form.

    In "removing C2 and moving to D2", the names pass for verbs, and only the order is left.
    """
    cells = {name: fold(each) for name, each in values.items() if fold(str(each)) in lexicon.cells}
    for name, own in cells.items() if len(cells) > 1 else ():
        for pattern in _ways_to_name(name, list(cells)):
            found = re.search(pattern, fold(text))
            if found and found[1] != own and found[1] in cells.values():
                example = "; ".join(f"{each}: CELL" for each in cells)
                raise Refusal(f"I can't tell which cell is for what. Send it as {example}.")


def _ways_to_name(field: str, fields: Sequence[str]) -> Iterator[str]:
    """Yield patterns whose group is the cell that a text gives to one of several cell fields."""
    named = rf"\b{re.escape(fold(field).removesuffix('e'))}(?:e|\w?ing)? (?:to |on )?({CELL})\b"
    yield rf"{named}(?! ?(?:to\b|[-–>→]))"
    starts = [each for each in fields if each in STARTS]
    if field != next(iter(starts or (each for each in fields if each not in GOALS)), None):
        return
    # In "remove from B3" or "pair with B3", the word before says what the cell is for.
    unlabelled = "".join(f"(?<!{re.escape(each)} )" for each in fields if each != field)
    piece = r"(?:(?:my|the) (?:[a-z]+ )?(?:on |at |from )?)?"
    yield rf"^(?!.*\b(?:swap|exchang)).*?{unlabelled}\b(?:from|with|using) {piece}({CELL})\b"
    if starts or not set(fields).isdisjoint(GOALS):
        yield rf"\b({CELL}) to {CELL}\b"


def refuse_if_it_sides_with_a_player(text: str, lexicon: Lexicon, question: str) -> None:
    """Refuse "I vote with Boris", which may be for Boris, or for whoever Boris has chosen."""
    found = re.search(_SIDING, fold(text))
    names_players = any(slot.names_players for slot in lexicon.leaves)
    if found and names_players and lexicon.players.pattern.match(found.string[found.end() :]):
        own_words = " ".join([fold(question), *lexicon.labels, *lexicon.option_words])
        if not re.search(_WHO_IS_TO_JOIN, own_words):
            raise Refusal("That may only say whose side you are on. Name the player you choose.")


def refuse_if_it_may_give_a_total(text: str, lexicon: Lexicon) -> None:
    """Refuse "10 (4 + 6)" where numbers are picked, since the 10 would be taken for one of them."""
    is_only_picks = lexicon.kinds == {"picks"} and lexicon.has_numbered_rows
    if is_only_picks and re.search(_WITH_A_TOTAL, text):
        raise Refusal(f'One number in "{excerpt(text)}" may be a total. Send only what you pick.')
