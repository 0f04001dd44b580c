"""Build a new game's settings from files and the host's choices, and describe them for a form.

Amounts such as `cash: 150m` are read here, before validation. That is not left to a validator,
because stored settings pass through those too, and a stored number must keep its meaning.
"""

import json
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NamedTuple, Union, get_args, get_origin

from pydantic import BaseModel, ValidationError

from dealer import limits
from dealer.catalogue.listing import Listing
from dealer.engine.settings import FromFile, Settings
from dealer.errors import Refusal, concerning, excerpt, suggest
from dealer.ledger.fields import Json
from dealer.messages.custom_wording import check_wording
from dealer.parsing.amounts import NotANumber, parse_amount
from dealer.parsing.text import Upload, read_text, without_fence
from dealer.parsing.validation import first_problem
from dealer.parsing.yaml_text import Route, SettingsYaml, Yaml
from dealer.parsing.zones import choose_zone

_NUMBERS = (int, float, Decimal)
_LENGTH_OF_TIME = re.compile(r"(?:^|_)(?:days|hours|minutes|seconds)$")  # Here 10m is no million.
_LITERAL = ("title", "pm_link")
Kind = Literal["choice", "number", "text", "yaml", "file"]


class _Given(NamedTuple):
    """One setting's value, and the file that it came from, if any."""

    value: Any
    file: Yaml | None = None
    whole_file: bool = False  # The file is this setting's value, rather than a list of settings.
    is_admitted: bool = False  # A season has read it already.


@dataclass(frozen=True)
class Setup:
    """The host's choice of settings for a new game.

    `values` override the `file`, which overrides the `preset`, then what is `inherited`, then the
    game's own defaults.
    """

    preset: str | None = None
    file: Path | None = None
    values: Mapping[str, Any] = field(default_factory=dict)
    inherited: Mapping[str, Any] = field(default_factory=dict)  # From a season.
    reads_files: bool = True  # Whether a value or the preset may name a file on this computer.

    def settings(self, listing: Listing, players: list[str]) -> Json:
        """Return every setting in full, as the ledger stores them, or refuse a bad one."""
        given = self._gather(listing)
        try:
            settings = listing.rules.load_settings(_values(listing, given), players)
        except BadAmount as refusal:
            raise _refusal(given, refusal.route, refusal.cause) from None
        except ValidationError as error:
            known = listing.rules.settings_model.model_fields
            raise _refusal(given, *first_problem(error, known, "setting")) from None
        if "timezone" in given and not given["timezone"].is_admitted:
            try:
                choose_zone(settings.timezone)
            except Refusal as refusal:
                raise _refusal(given, ("timezone",), f"timezone: {refusal.cause}") from None
        is_cleared = "deadline_hours" in self.values and settings.deadline_hours is None
        if is_cleared and listing.has_a_deadline:
            cause = "deadline_hours: the game file has its own. For none, take that line out of it."
            raise _refusal(given, ("deadline_hours",), cause)
        if wording := given.get("wording"):
            check_wording(
                settings.wording, listing.fact_kinds(), wording.file if wording.whole_file else None
            )
        return settings.model_dump(mode="json")

    def _gather(self, listing: Listing) -> dict[str, _Given]:
        model = listing.rules.settings_model
        given: dict[str, _Given] = {}
        for key in filter(lambda key: _may_be_file(model, key), model.model_fields):
            if (path := listing.folder / f"{key}.yaml").is_file():
                given[key] = _from_file(path)
        defaults = listing.folder / "settings.yaml"
        given |= _settings_in(defaults) if defaults.is_file() else {}
        given |= {key: _Given(value, is_admitted=True) for key, value in self.inherited.items()}
        for path in filter(None, [self._preset_file(listing), self.file]):
            given |= _settings_in(path)
        for key, value in self.values.items():
            from_file = _may_be_file(model, key) and isinstance(value, str | Path)
            if from_file and not self.reads_files:
                raise Refusal(f"{key} comes from a file, so set it at the terminal or the desk.")
            given[key] = _from_file(Path(value)) if from_file else _Given(value)
        return {key: _as_meant(model, key, each) for key, each in given.items()}

    def _preset_file(self, listing: Listing) -> Path | None:
        if self.preset is None:
            return None
        presets = listing.presets()
        is_a_file = self.reads_files and Path(self.preset).suffix in (".yaml", ".yml")
        if self.preset not in presets and not is_a_file:
            hint = suggest(self.preset, presets)
            raise Refusal(f'{listing.game.title} has no preset "{excerpt(self.preset)}". {hint}')
        return presets.get(self.preset, Path(self.preset))


def setting_value(key: str, text: str, where: str | None = None) -> Any:
    """Return the value in a typed KEY=VALUE. It is YAML, but "Match #3: Bids" is a whole title."""
    is_quoted = text[1:] and text[0] == text[-1] in "\"'"
    is_literal = key in _LITERAL and not is_quoted and text.lower() not in ("", "null", "~")
    return text if is_literal else SettingsYaml(text, where or key).value


def _values(listing: Listing, given: dict[str, _Given]) -> dict[str, Any]:
    """Return the values to validate, with the amounts that a person wrote in their units."""
    model = listing.rules.settings_model
    holding_units = listing.game.holding_units
    values = {key: each.value for key, each in given.items()}

    def unit_at(route: Route) -> int | None:
        declared = model.unit_at(route, values) or holding_units.get(str(route[0]))
        # A game with holdings in thousands may have settings in thousands that it has not listed.
        return declared or (None if holding_units else 1)

    for key, field_info in model.model_fields.items():
        if key in given and not given[key].is_admitted:
            values[key] = with_amounts_read(field_info.annotation, values[key], (key,), unit_at)
    return values


def _refusal(given: dict[str, _Given], route: Route, sentence: str) -> Refusal:
    """Return the refusal of a setting, which points at its line if it came from a file."""
    setting = str(route[0]) if route else None
    source = given.get(setting or "")
    if source and source.file:
        return Refusal(source.file.place(route[source.whole_file :]).says(sentence))
    refusal = Refusal(f"In the settings, {sentence}").concerning(setting)
    path, _, problem = sentence.partition(": ")
    if problem and " " not in path:  # The field that it stands beside says which setting it is.
        refusal.beside_field = problem[:1].upper() + problem[1:]
    elif sentence.startswith(f"{setting} can't be"):
        refusal.beside_field = f"This{sentence.removeprefix(str(setting))}"
    return refusal


def _settings_in(path: Path) -> dict[str, _Given]:
    document = SettingsYaml.load(path)
    if not isinstance(document.written, dict | None):
        raise Refusal(document.place().says('settings are lines like "rounds: 10".'))
    return {key: _Given(value, document) for key, value in (document.value or {}).items()}


def _may_be_file(model: type[Settings], key: str) -> bool:
    return key in model.model_fields and FromFile() in model.model_fields[key].metadata


def _from_file(path: Path) -> _Given:
    document = Yaml.load(path)
    return _Given(document.value, document, whole_file=True)


def _as_meant(model: type[Settings], key: str, given: _Given) -> _Given:
    """Read `rounds: none`, which YAML takes for text, as None, and match a choice in any case."""
    if key not in model.model_fields or not isinstance(given.value, str):
        return given
    annotation = model.model_fields[key].annotation
    meanings: dict[str, object] = {"none": None} if "None" in str(annotation) else {}
    meanings |= {choice.casefold(): choice for choice in _choices(annotation)}
    if given.value in _choices(annotation):
        return given
    return given._replace(value=meanings.get(given.value.casefold(), given.value))


def _choices(annotation: object) -> Iterator[str]:
    for argument in get_args(annotation):
        if get_origin(annotation) is Literal and isinstance(argument, str):
            yield argument
        yield from _choices(argument)


class BadAmount(Refusal):
    """An amount that was refused, and the `route` to it."""

    def __init__(self, cause: str, route: Route) -> None:
        path = ".".join(str(step + 1 if isinstance(step, int) else step) for step in route)
        super().__init__(f"{excerpt(path)}: {cause}")
        self.route = route


def with_amounts_read(
    kind: Any, value: Any, route: Route, unit_at: Callable[[Route], int | None]
) -> Any:
    """Return `value` with each amount as a number in its unit, wherever `kind` wants a number.

    `unit_at` gives None where the unit is unknown. Whatever does not fit is left for validation.
    """

    def part(its_kind: Any, step: str | int) -> Any:
        return with_amounts_read(its_kind, value[step], (*route, step), unit_at)

    origin = get_origin(kind)
    parts = get_args(kind)
    if origin is Annotated:
        return with_amounts_read(parts[0], value, route, unit_at)
    if origin in (Union, UnionType):
        kinds = [each for each in parts if each is not NoneType]
        is_one_kind = len(kinds) == 1 or all(each in _NUMBERS for each in kinds)
        return with_amounts_read(kinds[0], value, route, unit_at) if is_one_kind else value
    if kind in _NUMBERS and not _LENGTH_OF_TIME.search(str(route[-1])):
        return _number(value, route, unit_at(route), is_whole=kind is int)
    if isinstance(value, dict) and isinstance(kind, type) and issubclass(kind, BaseModel):
        kinds_by_name = {name: field.annotation for name, field in kind.model_fields.items()}
        return {name: part(kinds_by_name.get(name), name) for name in value}
    if isinstance(value, dict) and origin in (dict, Mapping) and parts:
        return {key: part(parts[1], key) for key in value}
    is_uniform = len(parts) == 1 or parts[1:] == (...,)
    if isinstance(value, list | tuple) and origin in (list, tuple, Sequence) and is_uniform:
        return [part(parts[0], index) for index in range(len(value))]
    return value


def _number(value: Any, route: Route, unit: int | None, *, is_whole: bool) -> Any:
    is_text = isinstance(value, str)
    if not is_text and (type(value) not in _NUMBERS or unit in (None, 1)):
        return value
    if is_text and isinstance(route[-1], int) and re.fullmatch(r"0\d\d", value):
        raise BadAmount("a comma ends a number in a list. Write 30,000 as 30000 or 30k.", route)
    try:
        amount = parse_amount(str(value), unit or 1)
        if unit is None and amount.scale > 1:
            raise Refusal("the game does not say what this is counted in. Write it in digits.")
        number = amount.counted_in(unit or 1)
    except NotANumber as refusal:
        if not is_text:
            return value
        raise BadAmount(refusal.cause, route) from None
    except Refusal as refusal:
        raise BadAmount(refusal.cause, route) from None
    if is_whole and number != int(number) and unit not in (None, 1):
        raise BadAmount(f'"{excerpt(str(value))}" is not a whole number of {unit:,}s.', route)
    return int(number) if number == int(number) else number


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
        # YAML would take "[1" for a broken list, where the reader of amounts says what is wrong.
        if self.kind == "text" or (self.kind == "number" and re.search(r"[][{}:#&*!|>@]", typed)):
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
    found = re.findall(r"(?m)^(?:# )?(\w+):[^#\n]*# *(.+)$", text)
    return {name: _without_flags(comment) for name, comment in found}


def _without_flags(comment: str) -> str:
    """Drop each sentence that names a command's flag, which is no help on a form."""
    sentences = re.split(r"(?<=\.) ", comment)
    return " ".join(each for each in sentences if not re.search(r"--[a-z]", each))
