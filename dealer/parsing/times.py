"""Times as they are typed, or copied from a forum, a spreadsheet or Discord."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo
from typing import Literal

from dealer import limits, remedies
from dealer.english import plural
from dealer.errors import Refusal, excerpt
from dealer.parsing.foreign_times import in_english
from dealer.parsing.zones import ZONE, named_zone, offset_text, zone_in_season, zone_label

DateOrder = Literal["dmy", "mdy"]

_MONTHS = "january february march april may june july august september october november december"
_WEEKDAYS = "monday tuesday wednesday thursday friday saturday sunday"
_DISCORD_EPOCH_MS = 1420070400000
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_SPREADSHEET_EPOCH = datetime(1899, 12, 30)
_CLOCK = (
    r"(?<![\d:+])(?P<hour>\d\d?)"
    r"(?::(?P<minute>\d\d)(?::(?P<second>\d\d)(?:[.,](?P<fraction>\d+))?)?|(?= ?[ap](?:\. ?)?m\b))"
    r"(?: ?(?P<half>[ap])(?:\. ?)?m\b\.?)?"
    rf"(?: ?\(?(?P<zone>{ZONE})\)?(?= \d{{4}}$|$))?"
)
_NUMERIC_DATE = r"(?<!\d)(\d\d?)([/.-]) ?(\d\d?)\2 ?(\d{4}|\d\d)(?!\d)"
_DISCORD_ID = r"(?:<?https://[\w.]*discord(?:app)?\.com/channels/\S+/)?(\d{17,20})/?>?"
_WEEKDAY = "|".join(f"{name}|{name[:3]}" for name in _WEEKDAYS.split())
_AROUND_A_DATE = rf"\b(?:{_WEEKDAY}|tues|thurs?|at|on|of)\b\.?|(?<=\d)(?:st|nd|rd|th)\b|[,@]"
_TRACE_OF_A_CLOCK = re.compile(r"\d(?:[:.]| ?h ?)\d\d|\d ?[apAP]\.?\s?[mM]\b|\d{5}")
_HOURS_IN = {"d": 24, "m": 1 / 60}
_EXAMPLE = 'Write it like "2026-03-01 19:04" or "Mar 1, 2026 7:04 pm GMT -5".'


class NotATime(Refusal):
    """A refusal of text that is not a time in any form that is read."""


class AmbiguousDate(Refusal):
    """A refusal that concerns a whole file: its order of day and month, or a zone's label."""


def now() -> datetime:
    """Return the present time in UTC, in whole seconds."""
    return datetime.now(UTC).replace(microsecond=0)


def stamp(at: datetime) -> str:
    """Return a time as the ledger stores it, such as "2026-03-01T19:04:00Z"."""
    return at.astimezone(UTC).isoformat().replace("+00:00", "Z")


def show_time(at: datetime, zone: tzinfo) -> str:
    """Return a time for the record, to the second: "Sun 1 Mar 2026, 19:04:26 GMT"."""
    local = at.astimezone(zone)
    return f"{_to_the_second(local)} {zone_label(local)}"


def show_with_offset(at: datetime, zone: tzinfo) -> str:
    """Return a time as `show_time` does, but with the offset that scripts read in `log --json`."""
    local = at.astimezone(zone)
    return f"{_to_the_second(local)} {offset_text(local)}"


def _to_the_second(local: datetime) -> str:
    return f"{_day(local)} {local.year}, {local:%H:%M:%S}".removesuffix(":00")


def show_to_players(at: datetime, zone: tzinfo) -> str:
    """Return a time as a host would write it in a message: "Thu 31 Dec, 20:00 GMT".

    The seconds are cut off, so a deadline never looks later than it is.
    """
    local = at.astimezone(zone)
    return f"{_day(local)}, {local:%H:%M} {zone_label(local)}"


def _day(local: datetime) -> str:
    """Return a day such as "Sun 1 Mar", in English whatever the locale."""
    weekday = _WEEKDAYS.split()[local.weekday()][:3].title()
    month = _MONTHS.split()[local.month - 1][:3].title()
    return f"{weekday} {local.day} {month}"


def show_span(span: timedelta) -> str:
    """Return a length of time in words, such as "1 day 6 hours"."""
    hours, minutes = divmod(int(span.total_seconds()) // 60, 60)
    parts = [(hours // 24, "day"), (hours % 24, "hour"), (minutes, "minute")]
    shown = [f"{n} {plural(n, unit)}" for n, unit in parts if n]
    return " ".join(shown) or "less than a minute"


def read_span(text: str) -> timedelta | None:
    """Read a length of time such as `24h`, `1 day 6 hours` or `90m`, or return None.

    A bare number is hours.
    """
    part = r"(\d{1,6}(?:\.\d+)?) ?(d(?:ays?)?|h(?:ours?|rs?)?|m(?:in(?:ute)?s?)?|$) ?"
    text = text.strip().lower().removeprefix("+")
    if len(text) > 40 or not re.fullmatch(f"({part})+", text):
        return None
    hours = sum(float(n) * _HOURS_IN.get(unit[:1], 1) for n, unit in re.findall(part, text))
    if hours > limits.HOURS:
        raise Refusal(f'"{text}" is more than a year. Give a shorter time, such as 24h.')
    return timedelta(seconds=round(hours * 3600))


def date_order(texts: Iterable[str]) -> DateOrder | None:
    """Return the order that dates like 25/12/2026 prove for a whole file, if they agree on one."""
    orders: set[DateOrder] = set()
    for text in texts:
        if found := re.search(_NUMERIC_DATE, text):
            if int(found[1]) > 12:
                orders.add("dmy")
            elif int(found[3]) > 12:
                orders.add("mdy")
    return orders.pop() if len(orders) == 1 else None


def looks_like_time(text: str) -> bool:
    """Return whether this is a time in any form that is read, however ambiguous."""
    if not 4 <= len(text) <= 120 or not _TRACE_OF_A_CLOCK.search(text):
        return False
    try:
        TimeReader(today=_EPOCH.replace(year=2000)).read(text)
    except Refusal as refusal:
        return not isinstance(refusal, NotATime)
    return True


def looks_like_day(text: str) -> bool:
    """Return whether this is a date with no time of day, such as `03/14/2026` or `Yesterday`."""
    if ":" in text or len(text) > 120:
        return False
    has_day = re.search(r"\d", text) or "day" in in_english(text).lower()
    return bool(has_day) and looks_like_time(f"{text} 1:00")


def shows_a_clock(text: str) -> bool:
    """Return whether this is a time that is written with its hour and minute, unlike an id."""
    return looks_like_time(text) and bool(re.search(r"\d:\d\d", in_english(text)))


@dataclass(frozen=True)
class TimeReader:
    """A reader of times, with the zone and the date order to assume where a text gives none."""

    zone: tzinfo = UTC
    order: DateOrder | None = None
    today: datetime | None = None  # When the text was copied; without it, "Today at" is refused.
    is_zone_chosen: bool = False  # For this text, so that it settles a doubtful label.

    def read(self, text: str) -> datetime:
        """Return the instant that a text means, in UTC. Refuse one that may mean two."""
        tidy = " ".join(text[:200].split())
        tidy = re.sub(r"\b[A-Z]{3,5} \((UTC[+-][\d:]+)\)$", r"\1", tidy)  # As `zone_label` has it.
        try:
            at = self._machine_time(tidy) or self._in_any_language(tidy)
            if 1990 <= at.year <= 2200:
                return at.astimezone(UTC)
        except (ValueError, OverflowError):
            pass
        raise NotATime(
            f'"{excerpt(text)}" is not a date with a time of day that I can read. {_EXAMPLE}'
        )

    def _machine_time(self, text: str) -> datetime | None:
        """Read a Discord id or link, a Unix or spreadsheet time, compact ISO 8601, or "now"."""
        if found := re.fullmatch(_DISCORD_ID, text):
            return time_in_discord_id(found[1])
        if found := re.fullmatch(r"(?:<t:)?(\d{10})(\d{3})?(?::[a-zA-Z])?>?", text):
            return _EPOCH + timedelta(seconds=int(found[1]), milliseconds=int(found[2] or 0))
        if re.fullmatch(r"\d{5}[.,]\d+", text):
            seconds = round(float(text.replace(",", ".")) * 86400)
            return self._place(_SPREADSHEET_EPOCH + timedelta(seconds=seconds), None, text)
        if re.fullmatch(r"\d{8}T\d{4,6}(Z|[+-]\d{4})?", text):
            at = datetime.fromisoformat(text)
            return at if at.tzinfo else self._place(at, None, text)
        return self.today if text.lower() == "now" else None

    def _in_any_language(self, text: str) -> datetime:
        # English comes first, so that no other language changes a time that is in a ledger.
        try:
            return self._written_time(text, text)
        except ValueError:
            return self._written_time(in_english(text), text)

    def _written_time(self, english: str, text: str) -> datetime:
        """Read a date and a time of day in English. A refusal quotes the original `text`."""
        clock = re.search(_CLOCK, english, re.IGNORECASE)
        if not clock:
            raise ValueError
        hour = int(clock["hour"])
        if clock["half"]:
            if not 1 <= hour <= 12:
                raise ValueError
            hour %= 12
            if clock["half"].lower() == "p":
                hour += 12
        micro = int((clock["fraction"] or "")[:6].ljust(6, "0"))
        of_day = time(hour, int(clock["minute"] or 0), int(clock["second"] or 0), micro)
        before = english[: clock.start()].removesuffix("T")
        after = english[clock.end() :]
        day = self._day(f"{before} {after}".lower(), text)
        return self._place(datetime.combine(day, of_day), clock["zone"], text)

    def _day(self, written: str, text: str) -> date:
        written = re.sub(_AROUND_A_DATE, " ", written)
        written = " ".join(written.split()).strip(" -")
        if written in ("", "today", "yesterday", "tomorrow"):
            if self.today is None or (not written and re.search(_WEEKDAY, text, re.IGNORECASE)):
                raise Refusal(f'"{excerpt(text)}" has no date. {_EXAMPLE}')
            shift = {"yesterday": -1, "tomorrow": 1}.get(written, 0)
            return self.today.astimezone(self.zone).date() + timedelta(days=shift)
        if found := re.fullmatch(r"(\d{4})([/.-])(\d\d?)\2(\d\d?)", written):
            return date(int(found[1]), int(found[3]), int(found[4]))
        if found := re.fullmatch(_NUMERIC_DATE, written):
            return self._numeric_day(found, text)
        return _named_day(written)

    def _numeric_day(self, found: re.Match[str], text: str) -> date:
        first = int(found[1])
        second = int(found[3])
        year = _year(found[4])
        dotted = found[2] == "."  # Nobody writes the month first with dots.
        order = self.order or date_order([found[0]])
        if order is None and (dotted or first == second):
            order = "dmy"
        if order is None:
            cause = f'In "{excerpt(text)}" either the day or the month may come first.'
            raise AmbiguousDate(cause, remedies.GIVE_DATE_ORDER)
        return date(year, second, first) if order == "dmy" else date(year, first, second)

    def _place(self, local: datetime, zone_text: str | None, text: str) -> datetime:
        """Give a local time its zone, and refuse one that a change of clocks skips or repeats."""
        zone = self._labelled_zone(zone_text, local, text) if zone_text else self.zone
        earlier = local.replace(tzinfo=zone)
        later = local.replace(tzinfo=zone, fold=1)
        if earlier.utcoffset() == later.utcoffset():
            return earlier.replace(tzinfo=timezone(earlier.utcoffset() or timedelta()))
        happened = "twice" if earlier.timestamp() < later.timestamp() else "never"
        raise Refusal(
            f'"{excerpt(text)}" is ambiguous: the clocks changed, '
            f"and that time came {happened} in {zone}. "
            f"Add {offset_text(earlier)} or {offset_text(later)} to it.",
            remedies.GIVE_ZONE,
        )

    def _labelled_zone(self, label: str, local: datetime, text: str) -> tzinfo:
        """Return the zone that a label means. Refuse a winter label in summer, as CET in July."""
        as_written = named_zone(label, local, self.zone)
        in_season = zone_in_season(label, local, self.zone)
        # Only a ledger is read with no `today`, and what is in a ledger must keep its meaning.
        if in_season is None or self.today is None:
            return as_written
        readings = [local.replace(tzinfo=zone) for zone in (as_written, in_season)]
        if self.is_zone_chosen and self.zone.utcoffset(local) in map(datetime.utcoffset, readings):
            return self.zone
        either = " or ".join(map(offset_text, readings))
        raise AmbiguousDate(
            f'In "{excerpt(text)}", {label.upper()} is the other season\'s label, so it may mean '
            f"{either}. Write the right one in its place.",
            remedies.GIVE_ZONE,
        )


def _year(digits: str) -> int:
    return int(digits) + (2000 if len(digits) == 2 else 0)


def _named_day(written: str) -> date:
    parts = re.findall(r"[a-z]+|\d+", written)
    words = [part for part in parts if part.isalpha()]
    numbers = [part for part in parts if part.isdigit()]
    if len(words) != 1 or len(words[0]) < 3 or len(numbers) != 2:
        raise ValueError
    (month,) = (n for n, name in enumerate(_MONTHS.split(), 1) if name.startswith(words[0]))
    day, year = reversed(numbers) if len(numbers[0]) == 4 else numbers
    return date(_year(year), month, int(day))


def time_in_discord_id(digits: str) -> datetime:
    """Return when the message with a Discord id was first sent."""
    return _EPOCH + timedelta(milliseconds=(int(digits) >> 22) + _DISCORD_EPOCH_MS)
