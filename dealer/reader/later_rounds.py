"""Read which rounds a message is for, as in "For round 4: Boris 5m" or "Next round: pass"."""

import re
from collections.abc import Collection

from dealer.reader.common_requests import NTH_ROUND, THIS_AND_NEXT, is_withdrawal, rounds_named
from dealer.reader.markup import TAG, own_words
from dealer.reader.questions import is_courtesy

_ROUND = (
    rf"(?:(?:the )?(?:(?:next|following) round|{NTH_ROUND})"
    r"|(?:round ?#?|rd? ?)(?:\d+|[a-z]{3,5}\b))"
)
_ROUND_WORDS = (
    rf"(?i)\b(?:(?:for|in) )?(?:(?:the )?(?:next round|{NTH_ROUND})|(?:round ?#?|rd? ?)\d+)(?:'s)?"
)
# The round heads the move, or ends it. "Boris 5m, I am away in round 3" does neither.
_AS_ITS_OWN = (
    rf"^\W*(?:for )?{_ROUND}|\b{_ROUND}(?:'s)?(?: (?:list|bids?|bet|move|vote|orders?))?[*_ ]*"
    rf"(?::|[-–—] |\n)|\d\w* for {_ROUND}\W*(?:please|pls|thanks)?\W*$"
)
_PRESENT = r"\b(?:(?:for|in) )?(?:this|the current) round\b|\bfor (?:now|today)\b"
_NEXT = r"\b(?:next|following) round"
_FINAL_ROUND = r"\bfinal round|\b(?:for|in) the final\b(?! \w)"
_TIME_TO_COME = (
    r"\b(?:next|following|later|future|upcoming|after|tomorrow|from now on|finale"
    r"|(?:at|for) the end|(?!this|the|last|previous|current)\w+ rounds?"
    rf"|(?:for|in) the last round)\b|{_FINAL_ROUND}"
)
_HEADING = (
    rf"(?:and )?(?:for )?(?:(?:the )?(?:(?:next|this) round|{NTH_ROUND})|round #?\w+|rd? ?\d+)"
    r"(?:'s)?(?: \w+)?[*_ ]*:"
)
_AGAIN = r"\b(?:same|again|too|as well|(?:use|keep|repeat|play) (?:this|that|these|those|it))\b"
_SEVERAL = r"\b(?:next|following) (\w+) rounds\b"
_COUNTS = {"two": 2, "2": 2, "three": 3, "3": 3, "four": 4, "4": 4}
_NEW_PART = (
    rf"(?<=[.!?;])\s+|\n|, (?=and |(?:for )?(?:the )?{NTH_ROUND}|(?:for )?round \d)|(?<=round), "
    rf"|(?<!and)(?<!for)(?<!the)(?<!next)(?<!this) (?={_HEADING})"
)


def later_round_in(text: str, present: int, names: Collection[str] = ()) -> int | None:
    """Return the one round that a text plainly says it is for, if that is after the `present` one.

    `names` are the players' names, which may look like "R2".
    """
    words = re.sub(TAG, "", own_words(text))
    named = set(rounds_named(text, names))
    if re.search(_NEXT, words):
        named.add(present + 1)
    is_later = len(named) == 1 and min(named) > present
    if is_later and (re.search(_AS_ITS_OWN, words) or cancels_an_order(text)):
        return min(named)
    return None


def says_next_round(text: str) -> bool:
    """Return whether the round that a text is for depends on when it was sent."""
    return bool(re.search(_NEXT, own_words(text))) and not rounds_named(text, ())


def names_a_round(text: str, names: Collection[str] = ()) -> bool:
    """Return whether a text says which round it is about, by number or as "this" or "next"."""
    return bool(rounds_named(text, names) or re.search(f"{_NEXT}|{_PRESENT}", own_words(text)))


def parts_by_round(text: str, present: int, names: Collection[str] = ()) -> dict[int, str]:
    """Return the words of a text that go with each round, if it names any.

    What comes before the first round that is named goes with the `present` one.
    """
    parts: dict[int, list[str]] = {}
    number = present
    if not (rounds_named(text, names) or re.search(_NEXT, own_words(text))):
        return {}
    for part in re.split(_NEW_PART, re.sub(TAG, "", own_words(text))):
        if named := rounds_named(part, names):
            number = named[0]
        elif re.search(f"{_NEXT}|{_PRESENT}", part):
            number = present + bool(re.search(_NEXT, part))
        words = re.sub(f"{_PRESENT}|{_ROUND_WORDS.removeprefix('(?i)')}", "", part)
        parts.setdefault(number, []).append(re.sub(r"^(?:\W*and\b)?[ ,:]*", "", words))
    return {number: "\n".join(filter(None, lines)) for number, lines in parts.items()}


def is_for_several_rounds(text: str, present: int, names: Collection[str] = ()) -> bool:
    """Return whether a text heads some words for a later round, and has more for another round."""
    parts = parts_by_round(text, present, names)
    filled = [n for n, words in parts.items() if n != present or not is_courtesy(words)]
    if len(filled) < 2 or max(filled) <= present:
        return False
    pieces = re.split(_NEW_PART, re.sub(TAG, "", own_words(text)))
    return any(re.search(_AS_ITS_OWN, piece) for piece in pieces)


def asks_to_repeat(sentence: str) -> bool:
    """Return whether a sentence is like "same next round too", or "use this in every round"."""
    is_for_later = re.search(r"\b(?:next round|rounds|(?:every|each) round|round ?\d)", sentence)
    return bool(is_for_later and re.search(_AGAIN, sentence) and "last round" not in sentence)


def later_rounds_in(sentence: str, present: int) -> list[int]:
    """Return the rounds that a sentence looks ahead to, as "the next two rounds" does."""
    if re.search(THIS_AND_NEXT, sentence):
        return [present, present + 1]
    if several := re.search(_SEVERAL, sentence):
        return list(range(present + 1, present + 1 + _COUNTS.get(several[1], 0)))
    named = {*rounds_named(sentence, ()), *([present + 1] if re.search(_NEXT, sentence) else [])}
    return sorted(number for number in named if number > present)


def order_for_several_rounds(sentence: str) -> str | None:
    """Return the "cellar" of "I am away, so cellar for the next two rounds", or else None."""
    pattern = rf"(.+?),? (?:for the {_SEVERAL}|(?:for )?{THIS_AND_NEXT})"
    found = re.match(pattern, re.split(r"\bso ", sentence)[-1])
    return found[1] if found else None


def without_next_round(text: str) -> str:
    """Return an order without the "for next round" or "2nd round:" that heads it or ends it."""
    words = r"(?:for )?(?:the )?(?:next|following) round"
    text = re.sub(rf"(?i)(?:\bfor )?(?:the )?{NTH_ROUND}(?: \w+(?=:))? ?:?", " ", text)
    return re.sub(rf"(?i)\b{words}(?:'s \w+)? ?:|(?<=\d)(\w*) for {words}\b", r"\1", text)


def without_heading(text: str) -> str:
    """Return an order in its sender's own words, less the "For round 2:" that it starts with."""
    return re.sub(rf"(?i)^{_HEADING}\s*(?=\S)", "", text)


def cancels_an_order(text: str) -> bool:
    """Return whether a text only takes back a move, whichever round it names."""
    return is_withdrawal(" ".join(re.sub(_ROUND_WORDS, "", text).split()))


def may_be_for_another_time(text: str) -> bool:
    """Return whether a text speaks of a time to come in any way, as "7 tomorrow" does."""
    return bool(re.search(_TIME_TO_COME, own_words(text)))


def names_the_final_round(text: str) -> bool:
    """Return whether a text speaks of the final round, which is not to say "my final answer"."""
    return bool(re.search(_FINAL_ROUND, own_words(text)))
