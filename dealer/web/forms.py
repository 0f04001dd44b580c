"""Read what the host filled in, and bind each confirming button to the form as it was shown.

Such a button submits the form that is on screen. Its value holds the fields that it adds, such as
`confirmed` or a `meaning`, signed together with the form's values. One of those values is `seen`,
the state of the ledger. If any has changed, the signature fails and the button adds nothing.
"""

import hashlib
import re
from base64 import b64decode, b64encode
from collections.abc import Iterator, Mapping
from contextlib import suppress
from datetime import UTC, datetime
from typing import Self
from urllib.parse import parse_qsl, urlencode

from flask import request

from dealer.api.dealer import Dealer
from dealer.api.types import Upload
from dealer.errors import Refusal, concerning, excerpt
from dealer.web.access_guard import Guard

_NOT_ANSWERS = ("ticket", "pressed", "choice", "kept")
_LARGEST_KEPT_FILE = 1_000_000
_FOR_ONE_PRESS = ("confirmed", "reveal", "why")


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
        if text and not re.fullmatch("[0-9]{1,9}", text):
            raise FormError("Give a whole number, such as 7.").concerning(name)
        return int(text) if text else None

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
        """Return a file's name, and a value for the field `kept` that sends the file again.

        A browser forgets a chosen file when the form comes back with a preview or a refusal.
        """
        for file in self.files(name):
            if len(file.data) <= _LARGEST_KEPT_FILE:
                return file.name, f"{name}:{b64encode(file.data).decode()}:{file.name}"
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
        """Spell out the address, values and files, the same way however the form was drawn."""
        values = [(name, value.strip()) for name, value in self.fields if name not in _NOT_ANSWERS]
        files = [(field, hashlib.sha256(file.data).digest()) for field, file in self._files]
        return ascii((request.path, sorted(each for each in values if each[1]), sorted(files)))

    def fingerprint(self) -> str:
        """Return a digest that is the same only for the same answers to one showing of a form."""
        return hashlib.sha256(ascii((self.answers(), self.fields)).encode()).hexdigest()[:24]


def _kept_files() -> Iterator[tuple[str, Upload]]:
    """Yield each field and file that `Form.kept_file` had the browser send again."""
    for value in request.form.getlist("kept"):
        with suppress(ValueError):
            field, data, name = value.split(":", 2)
            yield field, Upload(excerpt(name), b64decode(data), datetime.now(UTC))


class Buttons:
    """The signer and checker of the buttons that confirm one form or apply a remedy to it."""

    def __init__(self, guard: Guard, form: Form) -> None:
        self._guard = guard
        self._form = form

    def value(self, **adds: object) -> str:
        """Return the value of a button that adds these fields to those of earlier buttons."""
        earlier = self._form.added.items()
        fields = urlencode({key: each for key, each in earlier if key not in _FOR_ONE_PRESS} | adds)
        return f"{self._signature(fields)}.{fields}"

    def apply(self) -> bool:
        """Add the fields of any button that was pressed. Return False if it was a leftover."""
        if not self._form.has("pressed"):
            return True
        signature, _, fields = self._form.typed("pressed").partition(".")
        if signature != self._signature(fields):
            return False
        self._form.add(dict(parse_qsl(fields)))
        return True

    def _signature(self, fields: str) -> str:
        return self._guard.signature(f"{self._form.answers()} {fields}")
