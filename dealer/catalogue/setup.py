"""A new game's settings: the game's files, then a preset, a settings file and single values."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, NamedTuple, get_args, get_origin

from pydantic import ValidationError

from dealer.catalogue.listing import Listing
from dealer.catalogue.setting_amounts import BadAmount, with_amounts_read
from dealer.errors import Refusal, excerpt, suggest
from dealer.intake.yaml_text import Route, SettingsYaml, Yaml
from dealer.intake.zones import choose_zone
from dealer.messages.rewording import check_wording
from dealer.schemas.entries import Json
from dealer.schemas.problems import first_problem
from dealer.schemas.settings import FromFile, Settings


class _Given(NamedTuple):
    value: Any
    file: Yaml | None = None
    whole_file: bool = False  # The file is this setting's value, rather than a list of settings.
    is_admitted: bool = False  # A season has read it already.


@dataclass(frozen=True)
class Setup:
    preset: str | None = None
    file: Path | None = None
    values: Mapping[str, Any] = field(default_factory=dict)
    inherited: Mapping[str, Any] = field(default_factory=dict)  # From a season.

    def settings(self, listing: Listing, players: list[str]) -> Json:
        """Every setting in full, as the ledger stores them."""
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
            given[key] = _from_file(Path(value)) if from_file else _Given(value)
        return {key: _as_meant(model, key, each) for key, each in given.items()}

    def _preset_file(self, listing: Listing) -> Path | None:
        if self.preset is None:
            return None
        presets = listing.presets()
        if self.preset not in presets and Path(self.preset).suffix not in (".yaml", ".yml"):
            hint = suggest(self.preset, presets)
            raise Refusal(f'{listing.game.title} has no preset "{excerpt(self.preset)}". {hint}')
        return presets.get(self.preset, Path(self.preset))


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
    setting = str(route[0]) if route else None
    source = given.get(setting or "")
    if source and source.file:
        return Refusal(source.file.place(route[source.whole_file :]).says(sentence))
    return Refusal(f"In the settings, {sentence}").concerning(setting)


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
    """People write `rounds: none`, which YAML takes for text, and `format: DISCORD`."""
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
