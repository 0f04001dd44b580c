"""The line that starts a copied post, with its sender's name and its time."""

import re
from typing import NamedTuple

from dealer.intake.inbox.letter import IsPlayer
from dealer.intake.times import looks_like_day, looks_like_time

MAY_HOLD_A_POST = "It has a time in it, where another post may start."

_NAME = r"(?P<name>\S.{0,95}?)"
_WHEN = r"(?P<when>\S.{2,60}?)"
_DAY = "mon|tue|wed|thu|fri|sat|sun|today|yesterday"
_FORMS = {
    site: re.compile(pattern, re.IGNORECASE)
    for site, pattern in {
        "compact": rf"\[{_WHEN}\] ?{_NAME}(?:: (?P<text>.*)|:)?",  # Discord, and text exports
        "discord": rf"{_NAME},? *[—–] ?{_WHEN}",
        "phpbb": rf"(?:(?:unread )?post(?:ed)? ?)?by {_NAME}(?: ?» ?| on | at |, ){_WHEN}",
        "forumotion": rf"(?:(?:post ?)?by|post) +{_NAME} (?P<when>(?:{_DAY})\b.{{2,60}})",
        "other": rf"{_NAME}(?: - | ?» ?| wrote on |, |\t){_WHEN}:?",
    }.items()
}
# What Discord shows after a name: a bot's or thread starter's label, a server's tag, a role's icon.
BADGE = r"APP|BOT|OP|\[\w{1,4}\]|Role icon, .{1,40}"
_AGO = re.compile(r"(?:\d+|an?) (?:sec|min|hour|day|week|month|year)\w* ago|just now", re.I)
_TRACE_OF_A_TIME = re.compile(
    r"\d:\d\d|\d ?[ap]m\b|\dh\d\d|\d[/.-]\d\d?[/.-]\d|\d ?uhr\b|\b20\d\d\b(?! ?[mk])", re.I
)
_SHAPE_OF_A_HEADER = re.compile(r"(?:[^—–»]{0,96}[—–»]|\[(?=[^\]]{4,60}\] ?\S))(?P<when>.{3,60})")


class Header(NamedTuple):
    name: str
    when: str
    text: str  # What follows on the same line.
    site: str
    is_sure: bool  # If not, the line may be part of the post above.


def read_header(line: str, is_player: IsPlayer) -> Header | None:
    """A post with a day but no time, or a player's with a time in another language, counts too."""
    if len(line) > 2000 or not re.search(r"\d|day|ago|now", line) or looks_like_time(line):
        return None
    doubtful = None
    for site, form in _FORMS.items():
        if not (found := form.fullmatch(line)):
            continue
        name = _without_badges(found["name"], is_player)
        when = found["when"]
        header = Header(name, when, found.groupdict().get("text") or "", site, is_sure=True)
        if re.search(r"\d:\d\d", when) and looks_like_time(when):
            return header
        is_dated = looks_like_day(when) or _AGO.fullmatch(when)
        if is_dated and site != "other" and (is_player(name) or re.search(r"\d", when)):
            return header
        if is_player(name) and (is_dated or (site != "other" and _TRACE_OF_A_TIME.search(when))):
            doubtful = doubtful or header._replace(is_sure=False)
    return doubtful


def may_be_a_header(line: str) -> bool:
    """Whether a line of a message has a header's shape, whatever its name and its time."""
    found = _SHAPE_OF_A_HEADER.match(line)
    return bool(found and _TRACE_OF_A_TIME.search(found["when"]))


def _without_badges(name: str, is_player: IsPlayer) -> str:
    while not is_player(name) and (found := re.fullmatch(rf"(.+?),? ?(?:{BADGE})", name)):
        name = found[1]
    return name
