"""A game's settings, described so that a form can ask for them."""

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Literal

from dealer import limits
from dealer.catalogue.listing import Listing
from dealer.engine.settings import FromFile, Settings
from dealer.errors import Refusal, concerning
from dealer.parsing.text import Upload, read_text, without_fence
from dealer.parsing.yaml_text import SettingsYaml

Kind = Literal["choice", "number", "text", "yaml", "file"]


@dataclass(frozen=True)
class Setting:
    """One setting of a game, as a form shows it and reads it back."""

    name: str
    kind: Kind
    usual: str  # As it would be typed.
    about: str
    is_common: bool  # Every game has it.
    choices: tuple[str, ...] = ()

    def read(self, typed: str) -> Any:
        """Return the value that was typed into the form."""
        if self.kind == "text":
            return typed or None
        return self._yaml(typed, self.name)

    def read_file(self, file: Upload) -> Any:
        """Return the value in an uploaded YAML file."""
        value = self._yaml(without_fence(file.text()), file.name)
        if not isinstance(value, dict | list):  # A lone word would be taken for a file's name.
            cause = f'{file.name} holds no {self.name}. It should have lines like "name: value".'
            raise Refusal(cause).concerning(self.name)
        return value

    def _yaml(self, text: str, where: str) -> Any:
        with concerning(self.name):
            return SettingsYaml(text, where).value


def describe_settings(listing: Listing, values: Mapping[str, Any]) -> Iterator[Setting]:
    """Yield a description of each of a game's settings.

    `values` are the usual ones. One that is left out depends on the number of players.
    """
    model = listing.rules.settings_model
    schemas = model.model_json_schema()["properties"]
    comments = _comments(listing)
    for name, field_info in model.model_fields.items():
        common = Settings.model_fields.get(name)
        about = (
            comments.get(name) or field_info.description or (common and common.description) or ""
        )
        schema = schemas.get(name, {})
        choices = _schema_choices(schema)
        kind: Kind = "choice" if choices else _schema_kind(schema)
        if FromFile() in field_info.metadata:
            kind = "file"
        usual = "" if kind == "file" else _as_typed(values.get(name))
        yield Setting(name, kind, usual, about, common is not None, choices)


def _schema_choices(schema: Mapping[str, Any]) -> tuple[str, ...]:
    if schema.get("type") == "boolean":
        return "true", "false"
    return tuple(map(str, schema.get("enum", ())))


def _schema_kind(schema: Mapping[str, Any]) -> Kind:
    types = {each.get("type") for each in schema.get("anyOf", [schema])} - {"null"}
    if types & {"integer", "number"}:
        return "number"
    return "text" if types == {"string"} else "yaml"


def _as_typed(value: Any) -> str:
    if value is None or isinstance(value, str):
        return value or ""
    if isinstance(value, list) and value and isinstance(value[0], dict):
        return "\n".join(f"- {_as_typed(each)}" for each in value)
    return re.sub(r'"(\w+)":', r"\1:", json.dumps(value, ensure_ascii=False))


def _comments(listing: Listing) -> dict[str, str]:
    """Return the comment beside each setting in the game's own settings file."""
    file = listing.folder / "settings.yaml"
    text = read_text(file, limits.YAML_BYTES) if file.is_file() else ""
    return dict(re.findall(r"(?m)^(?:# )?(\w+):[^#\n]*# *(.+)$", text))
