"""Time zones by name, abbreviation or offset."""

import re
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from dealer.errors import Refusal, excerpt, suggest

_OFFSET = r"(?:(?:gmt|utc) ?([+−-]?)|([+−-])) ?(\d\d?)(?::?(\d\d)|\.(\d\d?))?"
ZONE = rf"{_OFFSET}|[a-z]+(?:/[\w+-]+)+|z|utc|[a-z]{{2,3}}t(?<!sat)(?<!oct)(?<!sept)"

# Left out because they mean different things in different countries: CST, IST, BST, AST.
_UNIVERSAL = {"z": 0, "utc": 0, "gmt": 0}
_EUROPE = {"west": 1, "cet": 1, "cest": 2, "eet": 2, "eest": 3}
_ASIA_PACIFIC = {"jst": 9, "kst": 9, "sgt": 8, "aest": 10, "aedt": 11}
_AMERICA = {"est": -5, "edt": -4, "cdt": -5, "mst": -7, "mdt": -6, "pst": -8, "pdt": -7}
_BRAZIL = {"brt": -3}
_HOURS = _UNIVERSAL | _EUROPE | _ASIA_PACIFIC | _AMERICA | _BRAZIL
# Somewhere that changes between each pair of labels.
_SEASONAL = {
    ("west",): "Europe/Lisbon",
    ("cet", "cest"): "Europe/Berlin",
    ("eet", "eest"): "Europe/Athens",
    ("est", "edt"): "America/New_York",
    ("cdt",): "America/Chicago",
    ("mst", "mdt"): "America/Denver",
    ("pst", "pdt"): "America/Los_Angeles",
    ("aest", "aedt"): "Australia/Sydney",
}

# What a host may mean by a label that holds for half the year, or in several countries.
_MEANT = {label: place for labels, place in _SEASONAL.items() for label in labels} | {
    **dict.fromkeys(["et", "eastern"], "America/New_York"),
    **dict.fromkeys(["ct", "central"], "America/Chicago"),
    **dict.fromkeys(["mst", "mt", "mountain"], "America/Denver or America/Phoenix"),
    **dict.fromkeys(["pt", "pacific"], "America/Los_Angeles"),
    **dict.fromkeys(["akst", "akdt"], "America/Anchorage"),
    **dict.fromkeys(["ast", "adt"], "America/Halifax or America/Puerto_Rico"),
    **dict.fromkeys(["nst", "ndt"], "America/St_Johns"),
    **dict.fromkeys(["wet", "west"], "Europe/Lisbon"),
    **dict.fromkeys(["met", "mest", "mez", "mesz"], "Europe/Berlin"),
    **dict.fromkeys(["acst", "acdt"], "Australia/Adelaide or Australia/Darwin"),
    **dict.fromkeys(["nzst", "nzdt"], "Pacific/Auckland"),
    "aest": "Australia/Sydney or Australia/Brisbane",
    "bst": "Europe/London",
    "cst": "America/Chicago or Asia/Shanghai",
    "ist": "Asia/Kolkata, Europe/Dublin or Asia/Jerusalem",
}


def choose_zone(text: str) -> tzinfo:
    """Read the zone that a host gives for a new game or an inbox, refusing any that misleads."""
    key = text.strip().lower()
    if key in _MEANT:
        fixed = f", or UTC{_HOURS[key]:+} if the clocks never change" if key in _HOURS else ""
        raise Refusal(
            f'"{excerpt(text)}" does not say whether summer time is kept, so times could be an '
            f"hour out. Use {_MEANT[key]}{fixed}."
        )
    if found := re.fullmatch(r"etc/gmt([+-][1-9]\d?)", key):
        hours = int(found[1])
        raise Refusal(
            f'"{excerpt(text)}" means UTC{-hours:+}, which is the opposite of how it reads. '
            f"Use UTC{-hours:+} or UTC{hours:+}."
        )
    return read_zone(text)


@cache
def read_zone(text: str) -> tzinfo:
    """Read a zone such as `Europe/London` or `GMT-5`. A stored `EST` keeps its fixed offset."""
    key = text.strip().lower()
    if key in _HOURS:
        return timezone(timedelta(hours=_HOURS[key])) if _HOURS[key] else UTC
    if (found := re.fullmatch(_OFFSET, key)) and int(found[3]) <= 14:
        minutes = int(found[4] or 0) + float(f"0.{found[5] or 0}") * 60
        offset = timedelta(hours=int(found[3]), minutes=minutes)
        return timezone(-offset if (found[1] or found[2]) in ("-", "−") else offset)
    try:
        return ZoneInfo(text)
    except (KeyError, ValueError, OSError):
        cause = f'"{excerpt(text)}" is not a time zone that I can be sure of.'
        raise Refusal(f"{cause} {_hint(text)}") from None


def _hint(text: str) -> str:
    if meant := _MEANT.get(text.strip().lower()):
        return f"Use {meant}, or an offset like UTC-5."
    cities = sorted(name for name in available_timezones() if "/" in name)
    nearest = suggest(text, cities)
    if nearest.startswith("Did"):
        return nearest
    return "Use a name like Europe/London, or an offset like UTC-5."


def named_zone(text: str, local: datetime, home: tzinfo) -> tzinfo:
    """Read the zone written beside a time. An abbreviation that `home` uses means `home`."""
    for fold in (0, 1):
        there = local.replace(tzinfo=home, fold=fold)
        if there.tzname() == text.upper():
            return timezone(there.utcoffset() or timedelta())
    return read_zone(text)


def zone_in_season(label: str, local: datetime, home: tzinfo) -> tzinfo | None:
    """Return what the clocks really showed if the label is the other season's, as CET in July."""
    place = next((place for labels, place in _SEASONAL.items() if label.lower() in labels), None)
    if place is None:
        return None
    there = ZoneInfo(place)
    readings = (local.replace(tzinfo=zone, fold=fold) for zone in (home, there) for fold in (0, 1))
    if any(reading.tzname() == label.upper() for reading in readings):
        return None
    return timezone(there.utcoffset(local) or timedelta())


def offset_text(at: datetime) -> str:
    """Return a time's offset, such as "UTC", "UTC-5" or "UTC+5:30"."""
    digits = f"{at:%z}"
    offset = f"{digits[0]}{int(digits[1:3])}:{digits[3:5]}".removesuffix(":00")
    return f"UTC{offset}".removesuffix("+0")


def zone_label(at: datetime) -> str:
    """Return what people call a time's zone: "GMT", or "BST (UTC+1)" if not everyone would know."""
    name = at.tzname() or ""
    if not name.isalpha():
        return offset_text(at)
    is_known = name.lower() in _HOURS and at.utcoffset() == timedelta(hours=_HOURS[name.lower()])
    return name if is_known else f"{name} ({offset_text(at)})"
