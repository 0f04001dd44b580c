"""Read a typed move in a game file. It is read, suggested or refused, as in any other game."""

import re
from collections.abc import Collection, Mapping, Sequence
from decimal import Decimal
from fractions import Fraction
from typing import Any

from dealer.english import list_of
from dealer.errors import Chat, Unsure, excerpt
from dealer.gamefiles.moves.answer import refuse_if_incomplete
from dealer.gamefiles.moves.doubts import (
    amending_words,
    doubts_about_options,
    orders_to_another,
    words_of_other_asks,
)
from dealer.gamefiles.moves.exact_wording import exact_text, read_exactly
from dealer.gamefiles.moves.field_values import values_in
from dealer.gamefiles.moves.lexicon import Lexicon
from dealer.gamefiles.moves.misleading_words import (
    refuse_if_cells_are_swapped,
    refuse_if_it_may_give_a_total,
    refuse_if_it_sides_with_a_player,
    refuse_if_labelled_for_another_ask,
    refuse_if_off_the_board,
    refuse_if_parts_are_reordered,
)
from dealer.gamefiles.moves.own_words import take_own_words
from dealer.gamefiles.moves.player_slots import Slot
from dealer.kit import Names, Refusal, Seat
from dealer.parsing.text import fold
from dealer.reader.find_move import Finding, read_or_suggest

_DONE = r"\W*(?:ok\W+)?(?:i['’]?m |i am |i |all )?(?:done|pass|finished|ready)(?:\W+thanks)?\W*"
_RAISE_TO = r"(?i)\brais(?:e|ing)(?: it| you)?(?: up)? to(?= [¥$]?\d)"
_DECLINING = {"no", "none", "nothing", "pass", "fold", "check", "stay", "skip", "wait", "decline"}
_LEAVING = r"\b(?:out|fold|quit|leav|withdr|drop|bail)"
_STAYING = {"stay", "in", "remain", "continue", "call", "check", "hit", "play", "go on", "join"}
_JOINT = r"(?: ?[,+&]| and) ?(?:and )?"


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
    refuse_if_labelled_for_another_ask(text, slots, other_fields)
    if [slot.kind for slot in slots] == ["text"]:
        return {slots[0].name: _without_label(text, slots[0])}
    if own := next((slot for slot in slots if slot.kind in ("text", "word")), None):
        return _with_own_words(text, own, slots, players, words)
    lexicon = Lexicon(slots, players)
    if "no" in lexicon.option_words and re.fullmatch(r"(?i)\W*no (?:vote|answer|move)\W*", text):
        raise Refusal(f'"{excerpt(text)}" may mean no, or that you pass. Send "no" or "pass".')
    text = _with_plain_raise(lexicon.with_plain_cells(text), lexicon)
    refuse_if_off_the_board(text, lexicon)
    for slot in slots:
        refuse_if_parts_are_reordered(text, slot)
    refuse_if_it_may_give_a_total(text, lexicon)
    refuse_if_it_sides_with_a_player(text, lexicon, words)
    text, may_be_no_count = lexicon.with_counts_spelt_out(text)
    text = lexicon.respelt(lexicon.as_yes_or_no(text, words))

    def grammar(finding: Finding) -> dict[str, Any]:
        values: dict[str, Any] = {}
        for draft in finding.drafts:
            values = _corrected(values, values_in(draft, lexicon, finding.doubts))
        refuse_if_cells_are_swapped(text, values, lexicon)
        finding.doubts += doubts_about_options(finding, lexicon)
        finding.doubts += orders_to_another(text, lexicon)
        finding.doubts += ["A number before a card may count cards."] * may_be_no_count
        finding.doubts += words_of_other_asks(finding.drafts[-1], other_fields, lexicon, words)
        if (
            values
            and pending
            and finding.doubts
            and any(amending_words(finding.drafts[0], lexicon))
        ):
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


def refuse_if_a_pass_is_a_choice(
    text: str, silence: Mapping[str, Any], slots: Sequence[Slot], *, is_final: bool
) -> None:
    """Refuse a final pass that would count as "take", or an "I'm out" that would as "stay"."""
    chosen = silence.get(slots[0].name) if [slot.kind for slot in slots] == ["choice"] else None
    if not isinstance(chosen, str) or slots[0].table:
        return
    is_reversed = re.search(_LEAVING, fold(text)) and fold(chosen) in _STAYING
    if is_reversed or (is_final and fold(chosen) not in _DECLINING):
        options = list_of(slots[0].options, "or", most=8)
        raise Refusal(f'A pass would count as "{chosen}". Send {options}.')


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

    if any(name in slot.options for slot in slots):
        text = re.sub(r"(?i)(?<=\bme) with\b| with(?= me\b)", ",", text)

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
