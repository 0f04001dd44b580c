"""Reading a typed move: it is read, suggested or refused, as in any other game."""

import re
from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction
from typing import Any

from dealer.errors import excerpt
from dealer.gamefiles.moves.slots import Slot
from dealer.gamefiles.moves.typed.exact import plainly, read_exactly
from dealer.gamefiles.moves.typed.items import items_of
from dealer.gamefiles.moves.typed.lexicon import Lexicon
from dealer.gamefiles.moves.typed.misgivings import misgivings
from dealer.gamefiles.moves.typed.sharing import refuse_if_incomplete, share_out
from dealer.kit import Names, Refusal, Seat
from dealer.reader.find_move import Finding, decide


def read_values(
    text: str, slots: Sequence[Slot], players: Names[Seat], words: str = ""
) -> dict[str, Any]:
    """The value of each field that the text gives. A pass gives none. `words` are the question."""
    text = _as_decimals(text.strip(), slots)
    if (exact := read_exactly(text, slots, players)) is not None:
        return exact
    if slots[0].kind == "text":  # It has an ask to itself.
        return {slots[0].name: _without_label(text, slots[0])}
    lexicon = Lexicon(slots, players)
    text = lexicon.respelt(text)

    def grammar(finding: Finding) -> dict[str, Any]:
        values: dict[str, Any] = {}
        for draft in finding.drafts:
            items = items_of(draft, lexicon, finding.doubts)
            values = _corrected(values, share_out(items, lexicon, finding.doubts))
        finding.doubts += misgivings(finding, lexicon)
        if values:
            refuse_if_incomplete(values, slots)
        return values

    book = lexicon.phrasebook(text, words)
    return decide(text, book, lexicon.names, grammar, lambda values: plainly(values, slots))


def _as_decimals(text: str, slots: Sequence[Slot]) -> str:
    """Where a field takes fractions, 40% is 0.4. And 1/2 is never two numbers."""
    numbers = [each for slot in slots for each in (slot.step, *slot.all_options)]
    if not any(isinstance(each, Fraction) for each in numbers):
        return text
    if found := re.search(r"\d+ ?/ ?\d+|\d+,\d\d?\b", text):
        raise Refusal(f'I won\'t guess at "{excerpt(found[0])}". Write it like 0.5 or 50%.')
    percentage = r"(?<![\w.,])(\d{1,6}(?:\.\d{1,6})?) ?%"
    return re.sub(percentage, lambda found: f"{(Decimal(found[1]) / 100).normalize():f}", text)


def with_own_name(text: str, name: str, slots: Sequence[Slot], players: Names[Seat]) -> str:
    """A player may name themselves as "myself", or as "me" where it stands alone."""
    if not any(slot.names_players for slot in slots) or players.get("me") or players.get("myself"):
        return text
    return re.sub(r"(?i)\bmyself\b|(?:^|(?<=: ))me(?=$|[;.!])", lambda _: name, text)


def _without_label(text: str, slot: Slot) -> str:
    own = re.sub(rf"\A{re.escape(slot.name)} *:\s*", "", text, flags=re.IGNORECASE)
    if not own:
        raise Refusal(f'There is nothing for {slot.name}. Send your own words, or "pass".')
    return own


def _corrected(values: dict[str, Any], newer: dict[str, Any]) -> dict[str, Any]:
    """After a change of mind. New amounts for some of the rows leave the others as they were."""
    if not newer:
        return {}
    merged = values | newer
    for name, new in newer.items():
        old = values.get(name)
        if isinstance(old, dict) and isinstance(new, dict) and new.keys() < old.keys():
            merged[name] = old | new
    return merged
