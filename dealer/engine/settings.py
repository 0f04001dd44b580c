"""The settings that every game has, and the types that games build their own from."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Any, ClassVar, Literal

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    PlainSerializer,
    ValidationInfo,
)

from dealer import limits
from dealer.errors import Refusal
from dealer.parsing.names import Names, Seat
from dealer.parsing.text import printable
from dealer.parsing.zones import read_zone

Format = Literal["plain", "bbcode", "xenforo", "markdown", "discord"]
_FORMAT_OF_SITE = {
    "phpbb": "bbcode",
    "proboards": "bbcode",
    "discourse": "markdown",
    "reddit": "markdown",
}
_LONGEST_TITLE = 80


@dataclass(frozen=True)
class FromFile:
    """The mark of a setting that may come from a YAML file. The ledger keeps the contents."""


class Model(BaseModel):
    """A part of the settings: checked when read, and never changed."""

    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
        defer_build=True,
        coerce_numbers_to_str=True,
        allow_inf_nan=False,
    )


def format_meant(name: Any) -> Any:
    """Return a format's own name, given it in any case or given the name of a site that uses it."""
    return _FORMAT_OF_SITE.get(name.lower(), name.lower()) if isinstance(name, str) else name


def _title(text: str) -> str | None:
    title = " ".join(printable(text).split())
    if len(title) > _LONGEST_TITLE:
        raise ValueError(f"it should be at most {_LONGEST_TITLE} characters")
    return title or None


def _pm_link(text: str) -> str:
    link = re.sub(r"(?i)%7B(name|subject|text)%7D", r"{\1}", text.strip())  # As a browser shows it.
    others = re.sub(r"\{(name|subject|text)\}", "", link)
    if not re.fullmatch(r"https?://[^\s/?{}]+[/?]\S*\{name\}\S*", link) or {"{", "}"} & set(others):
        raise ValueError(
            "it should be the https address of a new PM, with {name} where the player's name goes, "
            "and perhaps {subject} and {text}"
        )
    return link


def _number(value: Any) -> Any:
    if isinstance(value, bool):
        raise ValueError("it should be a number")
    return value


def _known_zone(name: str) -> str:
    try:
        read_zone(name)
    except Refusal as refusal:
        raise ValueError(str(refusal)) from None
    return name


def _time_of_day(text: str) -> str:
    """Return a time of day in its stored form: "8pm" becomes "20:00"."""
    found = re.fullmatch(r"(\d\d?)(?:[:.]([0-5]\d))? ?(?:([ap])\.?m\.?)?", text.strip().lower())
    if not found or int(found[1]) not in (range(1, 13) if found[3] else range(24)):
        raise ValueError('it should be a time of day, like "20:00"')
    hour = int(found[1]) % 12 + 12 * (found[3] == "p") if found[3] else int(found[1])
    return f"{hour:02}:{found[2] or '00'}"


def _channel_id(text: str) -> str:
    if not re.fullmatch("[0-9]{1,20}", text.strip()):
        raise ValueError("it should be the channel's id: right-click it, and pick Copy Channel ID")
    return text.strip()


def _by_seat(amounts: dict[str, int], info: ValidationInfo) -> dict[Seat, int]:
    """Return amounts keyed by seat, however the host spelt each player's name."""
    players: Names[Seat] = Names(info.context["seats"] if info.context else map(Seat, amounts))
    try:
        found = {players.find(name): amount for name, amount in amounts.items()}
    except Refusal as refusal:
        raise ValueError(str(refusal)) from None
    if len(found) < len(amounts):
        raise ValueError("it names one player twice")
    return found


def _tidy_hours(hours: float) -> float:
    return int(hours) if hours == int(hours) else hours


Count = Annotated[int, Field(ge=0, le=10**9), BeforeValidator(_number)]
Positive = Annotated[int, Field(ge=1, le=10**9), BeforeValidator(_number)]
Hours = Annotated[
    float,
    Field(ge=0.001, le=limits.HOURS),
    BeforeValidator(_number),
    PlainSerializer(_tidy_hours, int | float),
]
PerPlayer = Annotated[dict[Seat, Count], AfterValidator(_by_seat), Field(default_factory=dict)]


class Settings(Model):
    """Subclass this to give a game its own settings."""

    # 1000 for a setting that is counted in thousands, so that a host may write it as 12k.
    setting_units: ClassVar[Mapping[str, int]] = {}

    title: Annotated[str, AfterValidator(_title)] | None = Field(
        default=None, description="The name that players see, such as Spring Cup."
    )
    timezone: Annotated[str, AfterValidator(_known_zone)] = Field(
        default="UTC", description="A name like Europe/London, or an offset like UTC-5."
    )
    format: Annotated[Format, BeforeValidator(format_meant)] = Field(
        default="plain", description="Where you paste. bbcode suits most forums."
    )
    proofs: bool = Field(
        default=True, description="Put codes in messages, so that players can check them."
    )
    deadline_hours: Hours | None = Field(default=None, description="For each round or turn.")
    deadline_at: Annotated[str, AfterValidator(_time_of_day)] | None = Field(
        default=None, description="An hour, such as 20:00, at which every deadline falls."
    )
    terms_hours: Hours | None = Field(
        default=72, description="How long a player's terms or contract wait for the other side."
    )
    pm_link: Annotated[str, AfterValidator(_pm_link)] | None = Field(
        default=None, description="Your forum's address for a new PM, with {name} in it."
    )
    discord_channel: Annotated[str, AfterValidator(_channel_id)] | None = Field(
        default=None, description="The id of the channel in which the bot posts."
    )
    wording: Annotated[dict[str, str], FromFile()] = Field(
        default_factory=dict, description="Your own templates for the messages."
    )

    def likely_slip(self) -> tuple[str, str] | None:
        """Return a setting that can be played with but is surely not meant, and say why."""
        return None

    @classmethod
    def unit_at(cls, route: tuple[str | int, ...], given: Mapping[str, Any]) -> int | None:
        """Return the unit, if one is declared, of the number at `route` in the `given` settings."""
        return cls.setting_units.get(str(route[0]))
