"""What the host filled in."""

import hashlib
import re
from datetime import UTC, datetime
from typing import Self
from urllib.parse import parse_qsl

from flask import request

from dealer.errors import Refusal, concerning, excerpt
from dealer.front.dealer import Dealer
from dealer.front.types import Upload

_OUR_OWN = ("ticket", "seen", "confirmed")


class Form:
    """The fields of a form, then those of its page's address. A remedy's button adds its own."""

    def __init__(self, fields: list[tuple[str, str]], files: list[tuple[str, Upload]]) -> None:
        self.fields = fields
        self.dry_run = False
        self._files = files
        self.remedies = dict(parse_qsl(dict(fields).get("remedy", "")))
        self._first = {**dict(reversed(fields)), **self.remedies}

    @classmethod
    def received(cls) -> Self:
        fields = [*request.form.items(multi=True), *request.args.items(multi=True)]
        files = [
            (field, Upload(excerpt(file.filename), file.read(), datetime.now(UTC)))
            for field, file in request.files.items(multi=True)
            if file.filename
        ]
        return cls([(name, value.replace("\r\n", "\n")) for name, value in fields], files)

    def has(self, name: str) -> bool:
        return name in self._first

    def typed(self, name: str) -> str:
        """With any space around it."""
        return self._first.get(name, "")

    def text(self, name: str) -> str:
        return self.typed(name).strip()

    def optional(self, name: str) -> str | None:
        return self.text(name) or None

    def required(self, name: str, ask: str = "Fill this in.") -> str:
        if not self.text(name):
            raise Refusal(ask).concerning(name)
        return self.text(name)

    def flag(self, name: str) -> bool:
        return bool(self.text(name))

    def every(self, name: str) -> list[str]:
        return [value for field, value in self.fields if field == name]

    def number(self, name: str) -> int | None:
        text = self.text(name)
        if text and not re.fullmatch("[0-9]{1,9}", text):
            raise Refusal("Give a whole number, such as 7.").concerning(name)
        return int(text) if text else None

    def required_number(self, name: str) -> int:
        self.required(name)
        return self.number(name) or 0

    def time(self, name: str, dealer: Dealer) -> datetime | None:
        with concerning(name):
            return dealer.read_time(self.text(name)) if self.text(name) else None

    def names(self, name: str) -> list[str]:
        """One to a line, or with commas between."""
        return list(filter(None, map(str.strip, re.split("[,\n]", self.text(name)))))

    def player(self, name: str) -> str | None:
        """From a list that has other choices too, and so puts "player:" before each name."""
        kind, _, player = self.text(name).partition(":")
        return player if kind == "player" else None

    def files(self, name: str) -> list[Upload]:
        return [file for field, file in self._files if field == name]

    def carry(self, name: str, value: str) -> None:
        """From a preview to its confirmation."""
        self.fields.append((name, value))

    def answers(self) -> list[tuple[str, str]]:
        """To be sent again once a preview is confirmed."""
        return [(name, value) for name, value in self.fields if name not in _OUR_OWN]

    def fingerprint(self) -> str:
        """The same only for the same answers to the same showing of a form."""
        files = [(field, hashlib.sha256(file.data).digest()) for field, file in self._files]
        return hashlib.sha256(ascii((request.path, self.fields, files)).encode()).hexdigest()[:24]
