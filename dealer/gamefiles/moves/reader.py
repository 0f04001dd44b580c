"""Read a typed move in a game file. It is read, suggested or refused, as in any other game."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from decimal import Decimal
from fractions import Fraction
from itertools import cycle, pairwise
from typing import Any

from dealer.english import list_of
from dealer.errors import Chat, NotAskedYet, Unsure, excerpt
from dealer.gamefiles.formulas.values import is_number
from dealer.gamefiles.moves.answer import refuse_if_incomplete
from dealer.gamefiles.moves.exact_wording import exact_text, read_exactly
from dealer.gamefiles.moves.field_values import values_in
from dealer.gamefiles.moves.lexicon import CELL, Lexicon
from dealer.gamefiles.moves.own_words import take_own_words
from dealer.gamefiles.moves.player_slots import Slot, usable
from dealer.kit import Names, Refusal, Seat
from dealer.parsing.text import fold
from dealer.reader.amount_lists import AFTERTHOUGHTS
from dealer.reader.find_move import Finding, read_or_suggest
from dealer.reader.fuzzy_names import is_ordinary
from dealer.reader.tokens import Piece
from dealer.reader.vocabulary import LAYOUT, Role

_AMENDING = r"(?:also|plus|and|\*)$|chang|updat|switch|amend|rais|lower|bump|increas"
_DONE = r"\W*(?:ok\W+)?(?:i['’]?m |i am |i |all )?(?:done|pass|finished|ready)(?:\W+thanks)?\W*"
_FROM_COMES_LAST = r"(?i)\bfrom\b(?![^,;\n]*(?:\b(?:in)?to\b|[-–>→]))"
_WITH_A_TOTAL = r"(?i)\d\w* *(?:[(=]|,? *\b(?:with|using|total|making|for|i\.?e)\b)[^\d.\n]{0,12}\d"
_RAISE_TO = r"(?i)\brais(?:e|ing)(?: it| you)?(?: up)? to(?= [¥$]?\d)"
_DECLINING = {"no", "none", "nothing", "pass", "fold", "check", "stay", "skip", "wait", "decline"}
_JOINT = r"(?: ?[,+&]| and) ?(?:and )?"
_USUALLY_WORDS = {"a", "i", "will"}
_AFTER_A_NAME = {"x", "×", "please", "pls"}


def read_values(
    text: str,
    slots: Sequence[Slot],
    players: Names[Seat],
    words: str = "",
    other_fields: Collection[str] = (),
    pending: Mapping[str, Any] | None = None,
) -> dict[str, Any]:
    """Return the value of each field that the text gives. A pass gives none.

    `words` are the ask's question, whose verbs the player may repeat. `other_fields` are what the
    game's other asks want. `pending` is the sender's move so far, to which "also" adds.
    """
    text = _as_decimals(text.strip(), slots)
    if (exact := read_exactly(text, slots, players)) is not None:
        return exact
    _refuse_if_labelled_for_another_ask(text, slots, other_fields)
    if [slot.kind for slot in slots] == ["text"]:
        return {slots[0].name: _without_label(text, slots[0])}
    if own := next((slot for slot in slots if slot.kind in ("text", "word")), None):
        return _with_own_words(text, own, slots, players, words)
    lexicon = Lexicon(slots, players)
    if "no" in lexicon.option_words and re.fullmatch(r"(?i)\W*no (?:vote|answer|move)\W*", text):
        raise Refusal(f'"{excerpt(text)}" may mean no, or that you pass. Send "no" or "pass".')
    text = _with_plain_raise(lexicon.with_plain_cells(text), lexicon)
    _refuse_if_off_the_board(text, lexicon)
    for slot in slots:
        _refuse_if_parts_are_reordered(text, slot)
    _refuse_if_it_may_give_a_total(text, lexicon)
    text, may_be_no_count = lexicon.with_counts_spelt_out(text)
    text = lexicon.respelt(lexicon.as_yes_or_no(text, words))

    def grammar(finding: Finding) -> dict[str, Any]:
        values: dict[str, Any] = {}
        for draft in finding.drafts:
            values = _corrected(values, values_in(draft, lexicon, finding.doubts))
        _refuse_if_cells_are_swapped(text, values, lexicon)
        finding.doubts += _doubts(finding, lexicon)
        finding.doubts += ["A number before a card may count cards."] * may_be_no_count
        finding.doubts += _other_asks(finding.drafts[-1], other_fields, lexicon, words)
        if values and pending and finding.doubts and any(_amendments(finding.drafts[0], lexicon)):
            values = {name: _added(pending.get(name), new) for name, new in values.items()}
            values = {**pending, **values}
        if values:
            refuse_if_incomplete(values, slots)
        return values

    book = lexicon.phrasebook(text, words)
    return read_or_suggest(
        text, book, lexicon.names, grammar, lambda values: exact_text(values, slots)
    )


def _with_own_words(
    text: str, own: Slot, slots: Sequence[Slot], players: Names[Seat], question: str
) -> dict[str, Any]:
    """Read a move that has a `text` or a `word`: first that, and then the other fields."""
    words, rest = take_own_words(text, own, slots, players)
    values = {} if words is None else {own.name: words}
    others = [slot for slot in slots if slot is not own]
    if others and re.search(r"\w", rest):
        try:
            values |= read_values(rest, others, players, f"{question} {own.name}")
        except Unsure as unsure:
            likely = values | read_values(unsure.plain, others, players)
            raise Unsure(unsure.cause, exact_text(likely, slots)) from None
    if values:
        refuse_if_incomplete(values, slots)
    return values


def read_at_a_wait(text: str, actions: Collection[str]) -> dict[str, Any]:
    """Return the values of "done", which is the only move at a `wait`, or refuse."""
    if not re.fullmatch(_DONE, text.strip(), re.IGNORECASE):
        ways = list_of([*(f'"{name}"' for name in actions), '"done"'], "or")
        error = Refusal if re.search(r"\d", text) else Chat
        raise error(f"I find no action in that. Send {ways}.")
    return {}


def refuse_if_a_pass_is_a_choice(silence: Mapping[str, Any], slots: Sequence[Slot]) -> None:
    """Refuse a pass that would be final, and count as a named choice such as "take"."""
    chosen = silence.get(slots[0].name) if [slot.kind for slot in slots] == ["choice"] else None
    if isinstance(chosen, str) and fold(chosen) not in _DECLINING and not slots[0].table:
        options = list_of(slots[0].options, "or", most=8)
        raise Refusal(f'A pass would count as "{chosen}". Send {options}.')


def refuse_if_ruled_out(text: str, slots: Sequence[Slot]) -> None:
    """Refuse a text that gives a field which its sender may not fill, rather than drop that."""
    own = usable(slots)
    words = {fold(str(word)) for slot in own for word in (slot.name, *slot.all_options)}
    is_free_text = any(slot.kind in ("text", "word") for slot in own)
    for slot in (slot for slot in slots if slot not in own and fold(slot.name) not in words):
        name = re.escape(slot.name).replace("_", "[_ ]") + "(?= *[:=])" * is_free_text
        if re.search(rf"(?i)\b{name}\b", text):
            raise Refusal(f"You can't give {slot.name} now. Send the move again without it.")


def _refuse_if_labelled_for_another_ask(
    text: str, slots: Sequence[Slot], other_fields: Collection[str]
) -> None:
    """Refuse a text such as "call: 75m" while something other than a call is asked for."""
    own = [slot.name for slot in slots]
    for name in other_fields:
        is_labelled = re.search(rf"(?im)(?:^|[:;,] *){re.escape(name)} *[:=]", text)
        if is_labelled and name not in own:
            raise NotAskedYet(f"That gives {name}, but this move is for {list_of(own)}.")


def _refuse_if_off_the_board(text: str, lexicon: Lexicon) -> None:
    """Refuse a text with a cell, such as G9, that is none of the board's."""
    for cell in re.findall(rf"(?i)\b(?!r\d){CELL}\b", text) if len(lexicon.cells) > 1 else ():
        if cell.casefold() not in lexicon.cells and not lexicon.players.get(cell):
            example = min(lexicon.cells).upper()
            raise Refusal(f"There is no {cell.upper()}. Name a cell such as {example}.")


def _refuse_if_parts_are_reordered(text: str, slot: Slot) -> None:
    """Refuse "to Attic from Hall" where only their order tells two parts of a line apart."""
    kinds = [(part.kind, part.all_options) for part in slot.parts]
    alike = [part.name for part, k in zip(slot.parts, kinds, strict=True) if kinds.count(k) > 1]
    named = re.findall(rf"(?i)\b({'|'.join(map(re.escape, alike))})\b", text) if alike else []
    is_in_order = all(each.lower() == own for each, own in zip(named, cycle(alike)))
    is_labelled = len({each.lower() for each in named}) > 1 or re.search("[:=]", text)
    if alike and (re.search(_FROM_COMES_LAST, text) or (is_labelled and not is_in_order)):
        order = ", then ".join(part.name for part in slot.parts)
        raise Refusal(f"I can't tell which part of a line is which. Give each as {order}.")


def _refuse_if_cells_are_swapped(text: str, values: Mapping[str, Any], lexicon: Lexicon) -> None:
    """Refuse a reading that gives one field the cell which follows another's name, in any form.

    In "removing C2 and moving to D2", the names pass for verbs, and only the order is left.
    """
    cells = {name: fold(each) for name, each in values.items() if fold(str(each)) in lexicon.cells}
    for name, own in cells.items() if len(cells) > 1 else ():
        named = rf"\b{re.escape(fold(name).removesuffix('e'))}(?:e|\w?ing)? (?:to |on )?({CELL})\b"
        found = re.search(rf"{named}(?! ?(?:to\b|[-–>→]))", fold(text))
        if found and found[1] != own and found[1] in cells.values():
            example = "; ".join(f"{each}: CELL" for each in cells)
            raise Refusal(f"I can't tell which cell is for what. Send it as {example}.")


def _refuse_if_it_may_give_a_total(text: str, lexicon: Lexicon) -> None:
    """Refuse "10 (4 + 6)" where numbers are picked, since the 10 would be taken for one of them."""
    is_only_picks = lexicon.kinds == {"picks"} and lexicon.has_numbered_rows
    if is_only_picks and re.search(_WITH_A_TOTAL, text):
        raise Refusal(f'One number in "{excerpt(text)}" may be a total. Send only what you pick.')


def _with_plain_raise(text: str, lexicon: Lexicon) -> str:
    """Rewrite "raise to 5" as "raise 5" where the number is the total. Elsewhere, refuse it."""
    found = re.search(_RAISE_TO, text) if "raise" in lexicon.option_words else None
    sums = [slot.name for slot in lexicon.slots if slot.kind == "number"]
    if not (found and sums):
        return text
    if not any(lexicon.labels.get(word) in sums for word in ("to", "total")):
        raise Refusal(
            f'"{found[0]}" gives a total. Send "raise", and "{sums[0]}:" with its number.'
        )
    return f"{text[: found.start()]}raise{text[found.end() :]}"


def _as_decimals(text: str, slots: Sequence[Slot]) -> str:
    """Where a field takes fractions, turn 40% into 0.4, and refuse 1/2, which is not 1 and 2."""
    numbers = [
        each for own in slots for slot in own.leaves for each in (slot.step, *slot.all_options)
    ]
    if not any(isinstance(each, Fraction) for each in numbers):
        return text
    if found := re.search(r"\d+ ?/ ?\d+|\d+,\d\d?\b", text):
        raise Refusal(f'I won\'t guess at "{excerpt(found[0])}". Write it like 0.5 or 50%.')
    percentage = r"(?<![\w.,])(\d{1,6}(?:\.\d{1,6})?) ?%"
    stepped = (slot for own in slots for slot in own.leaves if isinstance(slot.step, Fraction))
    most = max((slot.limits.most for slot in stepped), default=0)
    for found in re.finditer(percentage, text):
        if 1 < Fraction(found[1]) <= most:  # In a guess from 0 to 100, "50%" may well mean 50.
            raise Refusal(f'"{found[0]}" could be two numbers here. Write it without the "%".')
    return re.sub(percentage, lambda found: f"{(Decimal(found[1]) / 100).normalize():f}", text)


def with_own_name(text: str, name: str, slots: Sequence[Slot], players: Names[Seat]) -> str:
    """Put the sender's name in place of "myself", or of "me" alone or in a list of names."""
    has_players = any(leaf.names_players for slot in slots for leaf in slot.leaves)
    if not has_players or players.get("me") or players.get("myself"):
        return text
    text = re.sub(r"(?i)\bmyself\b|(?:^|(?<=: ))me(?=$|[;.!])", lambda _: name, text)
    if not any(slot.kind == "picks" and slot.names_players for slot in slots):
        return text

    def own_name(found: re.Match[str]) -> str:
        """Replace it only beside another name, and not in "Boris, and I hope it works"."""
        before = re.fullmatch(rf"(?s)(.*?){_JOINT}", text[: found.start()])
        after = re.match(rf"(?s){_JOINT}(.*)", text[found.end() :])
        is_first = after and players.pattern.match(fold(after[1]))
        ends_an_item = after or re.match(r"\s*(?:$|[.!;\n]|please|pls)", text[found.end() :])
        is_later = before and ends_an_item and players.pattern.search(fold(before[1])[-40:])
        return name if is_first or is_later else found[0]

    return re.sub(r"(?i)\b(?:me|i)\b(?!['’])", own_name, text)


def _without_label(text: str, slot: Slot) -> str:
    own = re.sub(rf"\A{re.escape(slot.name)} *:\s*", "", text, flags=re.IGNORECASE)
    if not own:
        raise Refusal(f'There is nothing for {slot.name}. Send your own words, or "pass".')
    return own


def _added(old: Any, new: Any) -> Any:
    """Return a field's new value. New amounts for some rows join those for the others."""
    return {**old, **new} if isinstance(old, Mapping) and isinstance(new, Mapping) else new


def _corrected(values: dict[str, Any], newer: dict[str, Any]) -> dict[str, Any]:
    """Apply a change of mind. New amounts for some of the rows leave the others as they were."""
    if not newer:
        return {}
    merged = values | newer
    for name, new in newer.items():
        old = values.get(name)
        if isinstance(old, dict) and isinstance(new, dict) and new.keys() < old.keys():
            merged[name] = old | new
    return merged


# Doubts that arise because a game file may call its options anything


def _doubts(finding: Finding, lexicon: Lexicon) -> Iterator[str]:
    """Yield each reason to only suggest the move, beyond those that hold in any game."""
    is_list = bool(lexicon.kinds & {"amounts", "picks", "lines"})
    if is_list or len(lexicon.slots) > 1:
        yield from _amendments(finding.drafts[0], lexicon)
        yield from _left_out(finding.everything, lexicon)
        yield from _taken_for_options(finding.everything, lexicon)
    yield from _articles(finding.everything, lexicon)
    if lexicon.has_numbered_rows:
        yield from _counts_of_rows(finding.drafts[-1], lexicon)
    if _allows_negatives(lexicon):
        yield from _dashes(finding.everything)


def _other_asks(
    pieces: list[Piece], other_fields: Collection[str], lexicon: Lexicon, question: str
) -> Iterator[str]:
    """Yield a doubt for a word in the move that names only what another ask wants."""
    own = {*lexicon.labels, *lexicon.option_words, *re.findall(r"\w+", question.casefold())}
    for piece in pieces:
        if piece.word in other_fields and piece.word not in own:
            yield f'"{piece.typed}" is asked for at another point of the game.'


def _amendments(pieces: list[Piece], lexicon: Lexicon) -> Iterator[str]:
    """Yield a doubt for each word before the move, such as "also", that refers to another."""
    for piece in pieces:
        if piece.counts:
            return
        amends = re.match(_AMENDING, piece.word) or piece.word in AFTERTHOUGHTS
        if amends and piece.word not in lexicon.labels:
            yield f'"{piece.typed}" suggests a change to a move, but each move replaces the last.'


def _left_out(pieces: list[Piece], lexicon: Lexicon) -> Iterator[str]:
    """Yield a doubt for what passed for a turn of phrase, and yet holds an option or a number."""
    words = [piece for piece in pieces if piece.word not in (",", "and")]
    for piece, after in zip(words, [*words[1:], None], strict=False):
        is_in_a_list = after is None or after.role is Role.NAME
        options = lexicon.option_words - (set() if is_in_a_list else _USUALLY_WORDS)
        is_label = piece.word in lexicon.labels or piece.word in lexicon.tables
        has_number = piece.role is Role.TALK and re.search(r"\d", piece.word)
        has_option = options.intersection(piece.word.split())
        if (has_number or has_option) and not (piece.counts or is_label):
            yield f'I can\'t tell whether "{piece.typed}" is part of the move.'


def _taken_for_options(pieces: list[Piece], lexicon: Lexicon) -> Iterator[str]:
    """Yield a doubt for an option that may be a word: "I go with B", "a 5 on B" or "I'm back"."""
    for before, piece in pairwise(pieces):
        if piece.role is Role.NAME and is_ordinary(piece.word) and before.word in ("im", "am"):
            yield f'"{piece.typed}" may be a choice, or just a word.'
    for at, (piece, after) in enumerate(pairwise(pieces)):
        if piece.role is Role.NAME and is_ordinary(piece.word):
            is_labelled = at > 0 and pieces[at - 1].word in lexicon.tables  # "Tile Five".
            runs_on = after.role in (Role.CARRIER, Role.VERB) and after.word.isalpha()
            runs_on &= after.word not in lexicon.labels
            runs_on &= not (lexicon.cells and after.word in ("my", "from"))  # "Move my King".
            is_article = piece.typed == "a" and after.counts
            if is_article or (runs_on and after.word not in _AFTER_A_NAME and not is_labelled):
                yield f'"{piece.typed}" may be a choice, or just a word.'


def _articles(pieces: list[Piece], lexicon: Lexicon) -> Iterator[str]:
    """Yield a doubt for the "a" of "I take a pile", where an option is called A."""
    for piece, after in pairwise(pieces):
        is_a_noun = after.word in lexicon.labels or after.word in lexicon.tables
        if piece.typed == "a" and piece.counts and is_a_noun:
            yield f'"a {after.typed}" may be {after.typed} A, or any {after.typed}.'


def _counts_of_rows(pieces: list[Piece], lexicon: Lexicon) -> Iterator[str]:
    """Yield a doubt for the 2 of "10 on 2 lots", which counts rows and does not name one."""
    for piece, after in pairwise(pieces):
        is_plural = after.word in lexicon.tables and after.word.endswith("s")
        if piece.role is Role.AMOUNT and is_plural and after.word not in lexicon.labels:
            yield f'"{piece.typed} {after.typed}" may be a count of them.'


def _allows_negatives(lexicon: Lexicon) -> bool:
    for slot in lexicon.leaves:
        least = [limits.least for limits in (slot.limits, *slot.limits_by_option.values())]
        if any(each < 0 for each in [*least, *filter(is_number, slot.all_options)]):
            return True
    return False


def _dashes(pieces: list[Piece]) -> Iterator[str]:
    """Yield doubts where a dash may be a minus sign, or a minus sign may be a bullet."""
    for piece, after in pairwise(pieces):
        if piece.role in LAYOUT and piece.word in "-–—" and after.role is Role.AMOUNT:
            yield f'The dash before "{after.typed}" may be a minus sign.'
        elif piece.word == "−" and after.role is Role.AMOUNT:
            yield f'The minus sign is apart from "{after.typed}".'
    starts = pieces[:1] + [after for piece, after in pairwise(pieces) if piece.word == "\n"]
    if sum(piece.role is Role.AMOUNT and piece.word.startswith("-") for piece in starts) > 1:
        yield "The dashes that start the lines may be minus signs, or bullets."
