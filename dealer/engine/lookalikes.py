"""Names that would deceive the eye: with invisible parts, or spelt with another script's twins."""

import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache

from dealer.intake.patterns import on_first_use
from dealer.intake.text import fold

# Drawn as nothing, though Unicode counts them as letters, marks or symbols.
_FILLERS = "\u034f\u115f\u1160\u17b4\u17b5\u2800\u3164\uffa0\ufffc\U0001d159"
# Joiners, variation selectors and a flag's tags: Persian, Indic scripts and emoji need them.
_SHAPERS = on_first_use("[\u180b-\u180f\u200c\u200d\ufe00-\ufe0f\U000e0020-\U000e01ef]")
_KEYCAP = "\ufe0f\u20e3"


def first_invisible(name: str) -> str | None:
    previous = " "
    for character in name.replace(_KEYCAP, ""):
        if _SHAPERS.match(character):
            if previous.isascii():  # There is nothing here for it to shape.
                return character
        elif character in _FILLERS or unicodedata.category(character) == "Cf":
            return character
        previous = character
    return None


def has_only_marks(name: str) -> bool:
    return all(unicodedata.category(character)[0] in "MZ" for character in name)


def lookalike_pairs(names: Iterable[str]) -> Iterator[tuple[str, str]]:
    """Two plain ASCII names never count: Ian and lan may both play."""
    names = list(names)
    if all(map(str.isascii, names)):
        return
    seen: dict[str, list[str]] = {}
    for name in names:
        for shape in _shapes(name):
            for other in seen.setdefault(shape, []):
                if not (name.isascii() and other.isascii()):
                    yield other, name
            seen[shape].append(name)


def _shapes(name: str) -> list[str]:
    """As written and in lower case, since a letter's twin may differ from its capital's."""
    bare = _SHAPERS.sub("", unicodedata.normalize("NFKD", name))
    # The second pass is for what folding has just put in lower case.
    return sorted({_skeleton(fold(_skeleton(form))) for form in (bare, fold(bare))})


def _skeleton(text: str) -> str:
    return "".join(map(_prototype, text))


@cache
def _prototype(character: str) -> str:
    """What stands for all of a character's twins in Unicode's confusables data (UTS #39)."""
    # Loading the data takes a tenth of a second, which a game of ASCII names never spends.
    from confusable_homoglyphs.confusables import confusables_data as twins_of

    # The data links each twin with its prototype, and wraps right-to-left letters in marks.
    key = character if character in twins_of else f"\u200e{character}\u200e"
    family: list[str] = [key, *(twin["c"] for twin in twins_of.get(key, ()))]
    return max(family, key=lambda each: (len(twins_of.get(each, ())), each)).strip("\u200e")
