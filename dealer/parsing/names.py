"""The matching of names, however they are typed."""

import re
from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Any, Generic, TypeVar

from dealer.errors import Refusal, excerpt, suggest_among
from dealer.parsing.text import fold

T = TypeVar("T", bound=str)
_CHUNKS = re.compile(r"[^\W_]+")


class Seat(str):
    """A player's place in a game, spelt as the name it began with. A substitute inherits it."""

    __slots__ = ()

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: Any) -> Any:
        from pydantic_core import core_schema

        return core_schema.no_info_after_validator_function(cls, core_schema.str_schema())


class Names(Generic[T]):
    """Things that can be named: players, lots, choices. List them, or map spellings to them.

    Every spelling is understood, but a refusal shows one name for each thing, since a player's
    aliases and ids are private. `shown` gives that name where it is not the thing itself.
    """

    def __init__(
        self,
        spellings: Mapping[str, T] | Iterable[T],
        what: str = "player",
        shown: Mapping[Any, str] | None = None,
    ) -> None:
        self.spellings: dict[str, T]
        if isinstance(spellings, Mapping):
            self.spellings = dict(spellings)
        else:
            self.spellings = {name: name for name in spellings}
        self.what = what
        self.shown: Mapping[Any, str] = shown or {}

    @cached_property
    def _exact(self) -> dict[str, T]:
        return {fold(spelling): thing for spelling, thing in self.spellings.items()}

    @cached_property
    def _alike(self) -> dict[str, dict[str, T]]:
        """Names that fold alike, as an old ledger may have. Only their apostrophes differ."""
        groups: dict[str, dict[str, T]] = {}
        for spelling, thing in self.spellings.items():
            groups.setdefault(fold(spelling), {})[_fold_but_for_u02bc(spelling)] = thing
        return {key: group for key, group in groups.items() if len(group) > 1}

    @cached_property
    def _loose(self) -> dict[str, T]:
        """The spellings without their punctuation, wherever that still tells them apart."""
        found: dict[str, set[T]] = {}
        for spelling, thing in self.spellings.items():
            found.setdefault(_letters(fold(spelling)), set()).add(thing)
        return {
            key: min(things)
            for key, things in found.items()
            if len(things) == 1 and key[:1].isalpha()
        }

    def exactly(self, text: str) -> T | None:
        """Return the thing with this name, whatever its case and accents, or None."""
        if text in self.spellings:
            return self.spellings[text]
        key = fold(text)
        if key not in self._exact:
            key = key.removeprefix("@")
            text = text.strip().removeprefix("@")
        if key in self._alike:
            return self._alike[key].get(_fold_but_for_u02bc(text))
        return self._exact.get(key)

    def get(self, text: str) -> T | None:
        """Return the thing as `exactly` does, but let `mr. fox` and `MrFox` find Mr Fox too."""
        return self.exactly(text) or self._loose.get(_letters(fold(text)))

    def named_in(self, text: str) -> set[T]:
        """Return each thing whose name is somewhere in a text."""
        return set(
            filter(None, (self.get(found[0]) for found in self.pattern.finditer(fold(text))))
        )

    def find(self, text: str) -> T:
        """Return the thing as `get` does, or refuse with a suggestion."""
        found = self.get(text)
        if found is None:
            raise Refusal(f'There is no {self.what} called "{excerpt(text)}". {self.suggest(text)}')
        return found

    def name_of(self, thing: T) -> str:
        """Return the name to show for a thing: for a player, never an alias or an id."""
        if isinstance(thing, Seat):
            return self.shown.get(thing, str(thing))
        return self.shown.get(thing) or self._own_or_first_spelling(thing)

    def spelling_of(self, thing: T) -> str:
        """Return a spelling that finds the thing: the name that is shown, if that does."""
        name = self.name_of(thing)
        return name if self.spellings.get(name) == thing else self._own_or_first_spelling(thing)

    def _own_or_first_spelling(self, thing: T) -> str:
        if self.spellings.get(thing) == thing:
            return thing
        return next(spelling for spelling, named in self.spellings.items() if named == thing)

    def suggest(self, text: str) -> str:
        """Return a sentence that names the nearest thing, or lists them if none is near."""
        spellings = self.guessable.items()
        return suggest_among(text, {each: self.name_of(thing) for each, thing in spellings})

    @cached_property
    def guessable(self) -> dict[str, T]:
        """The spellings that a part or a near miss may match: for a player, only the present name.

        To match an alias or an id loosely would tell whose it is.
        """
        return {
            self.name_of(thing) if isinstance(thing, Seat) else spelling: thing
            for spelling, thing in self.spellings.items()
        }

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        """A pattern that finds any of the names in folded text, longest first."""
        forms = []
        for key in sorted(filter(None, self._exact), key=len, reverse=True):
            forms.append(re.escape(key))
            if _letters(key) in self._loose and not key.isalnum():
                forms.append("[ ._'-]{0,2}".join(_CHUNKS.findall(key)))
        either = "|".join(forms) or "(?!)"
        return re.compile(rf"(?<![^\W_])(?:{either})(?![^\W_])(?!(?<=\d)[.,]\d)")


def _fold_but_for_u02bc(text: str) -> str:
    return "ʼ".join(map(fold, text.split("ʼ")))


def _letters(folded: str) -> str:
    return "".join(_CHUNKS.findall(folded))


def is_discord_id(text: str) -> bool:
    """Return whether the text is 17 to 20 digits, as the id of a Discord user or message is."""
    return re.fullmatch("[0-9]{17,20}", text) is not None
