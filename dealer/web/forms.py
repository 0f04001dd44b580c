"""Read the fields and files that the host has sent from a form."""

import hashlib
import re
from collections.abc import Iterator, Mapping
from datetime import UTC, datetime
from decimal import Decimal
from typing import Self

from flask import current_app, request

from dealer.api.dealer import Dealer
from dealer.api.text import read_number
from dealer.api.types import Upload
from dealer.errors import Refusal, concerning, excerpt
from dealer.web.recent import Recent

_NOT_ANSWERS = ("ticket", "pressed", "choice", "kept")
_MOST_KEPT_FILES = 8
_LARGEST_NUMBER = 999_999_999


class FormError(Refusal):
    """A refusal that the desk words itself. It must quote no secret, since it is never covered."""


class Form:
    """The fields of a form, then those of its page's address. A button may add its own."""

    def __init__(self, fields: list[tuple[str, str]], files: list[tuple[str, Upload]]) -> None:
        self.fields = fields
        self.dry_run = False
        self._files = files
        self._first = dict(reversed(fields))
        # A browser sends only the button that was pressed, so a later one has to repeat these.
        self.added = {"choice": self.text("choice")} if self.has("choice") else {}

    @classmethod
    def received(cls) -> Self:
        """Read the current request's fields and files."""
        fields = [*request.form.items(multi=True), *request.args.items(multi=True)]
        files = [
            (field, Upload(excerpt(file.filename), file.read(), datetime.now(UTC)))
            for field, file in request.files.items(multi=True)
            if file.filename
        ]
        chosen = {field for field, _ in files}
        files += [(field, file) for field, file in _kept_files() if field not in chosen]
        return cls([(name, value.replace("\r\n", "\n")) for name, value in fields], files)

    def add(self, fields: Mapping[str, str]) -> None:
        """Add a button's fields, which take the place of any with the same names."""
        self.added |= fields
        self._first |= fields

    def has(self, name: str) -> bool:
        """Return whether a field was sent, even if it is empty."""
        return name in self._first

    def typed(self, name: str) -> str:
        """Return a field as it was typed, with any space around it, or "" if it is missing."""
        return self._first.get(name, "")

    def text(self, name: str) -> str:
        """Return a field without the space around it."""
        return self.typed(name).strip()

    def optional(self, name: str) -> str | None:
        """Return a field's text, or None if it is empty."""
        return self.text(name) or None

    def required(self, name: str, ask: str = "Fill this in.") -> str:
        """Return a field's text. If it is empty, refuse with the words `ask`."""
        if not self.text(name):
            raise FormError(ask).concerning(name)
        return self.text(name)

    def flag(self, name: str) -> bool:
        """Return whether a box is ticked, or a field has any text."""
        return bool(self.text(name))

    def every(self, name: str) -> list[str]:
        """Return all the values that were sent under one name."""
        return [value for field, value in self.fields if field == name]

    def number(self, name: str) -> int | None:
        """Return a field as a whole number, or None if it is empty. Refuse anything else."""
        text = self.text(name)
        if not text:
            return None
        number = self.amount(name)
        if number != int(number) or not 0 <= number <= _LARGEST_NUMBER:
            raise FormError("Give a whole number, such as 7.").concerning(name)
        return int(number)

    def amount(self, name: str, unit: int = 1) -> Decimal:
        """Return a field as an amount in a holding's unit, read as in a move: `150m` will do."""
        try:
            return read_number(self.text(name), unit)
        except Refusal as refusal:
            raise FormError(refusal.cause).concerning(name) from None

    def required_number(self, name: str) -> int:
        """Return a field as a whole number, and refuse if it is empty."""
        self.required(name)
        return self.number(name) or 0

    def time(self, name: str, dealer: Dealer) -> datetime | None:
        """Return a field as a time, read as the game reads times, or None if it is empty."""
        with concerning(name):
            return dealer.read_time(self.text(name)) if self.text(name) else None

    def names(self, name: str) -> list[str]:
        """Return the names in a field, which has one to a line or commas between."""
        return list(filter(None, map(str.strip, re.split("[,\n]", self.text(name)))))

    def player(self, name: str) -> str | None:
        """Return the player chosen in a list, or None if the choice is no player.

        Such a list has other choices too, and so puts "player:" before each name.
        """
        kind, _, player = self.text(name).partition(":")
        return player if kind == "player" else None

    def files(self, name: str) -> list[Upload]:
        """Return the files that were sent in a field."""
        return [file for field, file in self._files if field == name]

    def kept_file(self, name: str) -> tuple[str, str] | None:
        """Return a file's name, and a value for the field `kept` that stands for the file.

        A browser forgets a chosen file when the form comes back with a preview or a refusal. The
        file may be full of secrets, so it waits in the desk's memory and not in the page.
        """
        for file in self.files(name):
            key = digest_of(file)
            _waiting_files().add(key, file)
            return file.name, f"{name}:{key}"
        return None

    def typed_texts(self) -> list[str]:
        """Return what would be tiresome to type again."""
        return list(filter(None, map(self.text, ("text", "line", "meaning", "reason", "pasted"))))

    def depends_on(self, what: str, version: str) -> None:
        """Bind a preview to something outside the page's ledger, such as a game file."""
        if self.dry_run:
            self.added[what] = version
        elif self.added.get(what, version) != version:
            raise FormError(f"The {what} has changed since the preview, so preview it again.")

    def answers(self) -> str:
        """Return the page's address, the values and the files as one string, for signing."""
        values = [(name, value.strip()) for name, value in self.fields if name not in _NOT_ANSWERS]
        files = [(field, hashlib.sha256(file.data).digest()) for field, file in self._files]
        return ascii((request.path, sorted(each for each in values if each[1]), sorted(files)))

    def digest(self) -> str:
        """Return a digest by which a form that is sent twice, as by a double click, is known.

        It covers the form's `ticket`, which is new each time that the page is drawn.
        """
        return hashlib.sha256(ascii((self.answers(), self.fields)).encode()).hexdigest()[:24]


def _kept_files() -> Iterator[tuple[str, Upload]]:
    """Yield each field and file that `Form.kept_file` has kept for this form."""
    for value in request.form.getlist("kept"):
        field, _, key = value.partition(":")
        if file := _waiting_files().get(key):
            yield field, file


def _waiting_files() -> Recent[Upload]:
    files: Recent[Upload] = current_app.extensions.setdefault("files", Recent(_MOST_KEPT_FILES))
    return files


def digest_of(file: Upload) -> str:
    """Return a short digest of a file's contents."""
    return hashlib.sha256(file.data).hexdigest()[:24]
