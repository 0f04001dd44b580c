"""Errors that a dealer is meant to read, and helpers for wording them."""

import traceback
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import datetime
from difflib import get_close_matches
from pathlib import Path
from typing import Any, NamedTuple, Self

from dealer.remedies import Remark, Remedy
from dealer.resources import PACKAGE


class DealerError(Exception):
    """An error with a `cause`, and with `remedies` that each door puts into its own words."""

    kind = "failed"
    exit_status = 1
    entry: int | None = None  # The one that it concerns, if any.
    entries: Sequence[int] = ()  # The ones that the host has to decide about, if any.
    field: str | None = None  # The setting or answer that it concerns, for a form.
    beside_field: str | None = None  # A shorter cause, for a form to show beside that field.
    suggestion: dict[str, Any] | None = None  # The likely meaning, as `text` and `move`.

    def __init__(self, cause: object = "", *remedies: Remedy) -> None:
        super().__init__(cause)
        self.cause = str(cause)
        self.remedies = remedies
        self.mistake = cause if isinstance(cause, Mistake) else None

    def __str__(self) -> str:
        return str(self.remark)

    @property
    def remark(self) -> Remark:
        """The cause and the remedies, as a warning."""
        return Remark(self.cause, *self.remedies)

    def concerning(self, field: str | None) -> Self:
        """Mark the error as being about a form's field, and return it."""
        self.field = field
        return self


class Refusal(DealerError):
    """A request that was turned down, so that nothing changed."""

    kind = "refused"

    def reworded(self, cause: str) -> Self:
        """Replace the cause, as to add a file's name, and return the refusal with its remedies."""
        self.cause = cause
        self.args = (cause,)
        return self


class Late(Refusal):
    """A refusal of a message that was sent after the deadline."""

    kind = "late"

    def __init__(self, cause: str, deadline: datetime, *remedies: Remedy) -> None:
        super().__init__(cause, *remedies)
        self.deadline = deadline


class Early(Refusal):
    """A refusal of a message that was sent before the round opened."""

    kind = "early"


class Paused(Refusal):
    """A sound move at a time when nobody may move. A dry run still shows how it was read."""

    kind = "paused"


class Unsure(Refusal):
    """A message with one likely meaning, which `plain` puts in words that its reader is sure of."""

    kind = "unsure"

    def __init__(self, cause: str, plain: str) -> None:
        super().__init__(cause)
        self.plain = plain


class Chat(Refusal):
    """A message with no trace of a move in it."""

    kind = "chat"


class NotAskedYet(Refusal):
    """A refusal of an answer to another of the game's questions, which no present move replaces."""


class Repeated(Refusal):
    """A refusal of a message that has been taken already, or may have been."""

    kind = "repeated"


class _AboutEntries(Refusal):
    def __init__(self, cause: str, entries: list[int], *remedies: Remedy) -> None:
        super().__init__(cause, *remedies)
        self.entries = entries


class StillHeld(_AboutEntries):
    """A refusal to move play on, since the held messages in `entries` may be moves."""

    kind = "held"


class Alike(_AboutEntries):
    """A refusal to merge until the host says if the copy's `entries` repeat some in the ledger."""

    kind = "alike"


class ForTheSeason(Refusal):
    """A message in a season's match that is, or may be, a transfer of the season's accounts."""

    kind = "transfer"


class Unaffordable(Refusal):
    """A refusal of a payment that is more than its giver has. It may name their balance."""


class InDoubt(Refusal):
    """A refusal of a message whose effect on a deal is not sure, so the dealer must decide."""


class WentBack(Refusal):
    """A refusal of a ledger that no longer holds an entry that this process has seen in it."""

    kind = "went-back"


class Misuse(DealerError):
    """A command or function that was called with arguments that are missing or conflict."""

    kind = "misuse"
    exit_status = 2


class Damaged(DealerError):
    """An error in a ledger, which can't be trusted from `entry` on."""

    kind = "damaged"
    exit_status = 3

    def __init__(self, message: str, entry: int | None = None, *remedies: Remedy) -> None:
        super().__init__(message, *remedies)
        self.entry = entry


@contextmanager
def concerning(field: str) -> Iterator[None]:
    """Mark any `DealerError` that is raised in the block as being about this field."""
    try:
        yield
    except DealerError as error:
        raise error.concerning(field) from None


class Place(NamedTuple):
    """A line of a file, for pointing at a mistake."""

    file: str
    line: int
    excerpt: str
    true_problem: str = ""  # If it has one that would make any other misleading.

    def says(self, problem: str) -> str:
        """Return the problem as text, with the file, the line number and the line itself."""
        return str(self.mistake(problem))

    def mistake(self, problem: str) -> "Mistake":
        """Return the problem at this place, as the cause for a refusal."""
        quoted = f"  {self.line} | {excerpt(self.excerpt, 120)}"
        return Mistake(self, self.true_problem or problem, quoted)


class Mistake(NamedTuple):
    """The cause of a refusal as data, so that an editor can mark it."""

    place: Place
    problem: str
    quoted: str  # For a reader who does not have the file in view.
    columns: tuple[int, int] | None = None  # The part of the line that is to blame.
    values: str = ""  # If a formula failed in play, that formula with its values filled in.

    def __str__(self) -> str:
        values = f"\nWith its values: {self.values}" if self.values else ""
        return f"{self.place.file}, line {self.place.line}: {self.problem}\n{self.quoted}{values}"


def excerpt(text: str, length: int = 60) -> str:
    """Return someone's words on one line of at most `length`, safe to show in a terminal."""
    line = " / ".join(filter(None, map(str.strip, text[: length * 4].splitlines())))
    line = "".join(character if character.isprintable() else " " for character in line)
    return line if len(line) <= length else line[: length - 3] + "..."


def suggest(word: str, options: Iterable[str], most: int = 12) -> str:
    """Return a sentence that names the nearest option, or the first `most` if none is near."""
    return suggest_among(word, {option: option for option in options}, most)


def suggest_among(word: str, shown: Mapping[str, str], most: int = 12) -> str:
    """Suggest as `suggest` does. `shown` maps each spelling that may match to the name to give."""
    if near := nearest(word, shown):
        return f"Did you mean {shown[near]}?"
    names = list(dict.fromkeys(shown.values()))
    listed = ", ".join(names[:most]) + (", ..." if names[most:] else "")
    return f"Choose from: {listed}." if names else "There are none."


def nearest(word: str, spellings: Iterable[str]) -> str | None:
    """Return the spelling that a word is a near miss for, or a part of, if there is one."""
    known = {spelling.casefold(): spelling for spelling in spellings}
    wanted = word.casefold()[:100]
    near = get_close_matches(wanted, known, n=1) or [
        key for key in known if len(wanted) > 2 and wanted in key
    ]
    return known[near[0]] if near else None


def describe_bug(error: BaseException) -> str:
    """Describe an unexpected exception, with the file and line to blame: a game's if possible."""
    if isinstance(error, SyntaxError):
        return f"{error.filename}, line {error.lineno}: {type(error).__name__}: {error.msg}"
    frames = [
        frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename[0] != "<"
    ]
    summary = f"{type(error).__name__}: {excerpt(str(error), 300)}"
    if not frames:
        return summary
    blamed = [frame for frame in frames[1:] if _is_authors(Path(frame.filename))] or frames
    return f"{blamed[-1].filename}, line {blamed[-1].lineno}: {summary}"


def _is_authors(file: Path) -> bool:
    """Return whether a file is a game's code, and not the engine's or a library's."""
    if file.is_relative_to(PACKAGE):
        return "games" in file.relative_to(PACKAGE).parts
    libraries = {"pydantic", "typer"}
    standard = (
        file.is_relative_to(Path(traceback.__file__).parent) and "site-packages" not in file.parts
    )
    return not standard and libraries.isdisjoint(file.parts)
