"""Copied posts whose name and time are on lines of their own, as on XenForo and Discord."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from dealer.intake.inbox.letter import IsPlayer
from dealer.intake.times import looks_like_time

_COUNTS = "joined|messages|reaction score|likes received|points|trophy points|location|pronouns"
_PROFILE = re.compile(
    rf"(?:{_COUNTS})\b.{{0,40}}|(?:new |active |well-known |staff |junior |senior )?member"
    r"|administrator|moderator|thread starter|app|bot|op|",
    re.IGNORECASE,
)
_COUNT_LABEL = re.compile(rf"(?:{_COUNTS}):?", re.IGNORECASE)  # Its value is on the next line.
_BUTTON = re.compile("new|add bookmark|thread starter|", re.IGNORECASE)
_END_OF_POST = re.compile(r"(?:(?:report|like|\+? ?quote|reply)\s*)+", re.IGNORECASE)
_BARE_CLOCK = re.compile(r"\d\d?:\d\d ?(?:[ap]\.? ?m\.?)?", re.IGNORECASE)
_NO_CLOCK = re.compile(r"\w+ \d\d?, \d{4}|\d\d? \w+ \d{4}|.{1,12} ago")
_NEARBY = 16  # Lines of profile between a name and its time.


class Stack(NamedTuple):
    lines: range
    name: str
    when: str
    is_sure: bool  # If not, the post above may have lost or gained a line.


def find_stacks(lines: list[str], is_player: IsPlayer) -> Iterator[Stack]:
    floor = 0
    for index, line in enumerate(lines):
        if index < floor or not (is_only_a_time(line) or _NO_CLOCK.fullmatch(line)):
            continue
        numbered_at = _post_number(lines, index)
        # XenForo shows an older post's day alone. It starts a post, though its time is unknown.
        if not numbered_at and not is_only_a_time(line):
            continue
        at = _name_above(lines, index, max(floor, index - _NEARBY), is_player)
        if at is None or (_BARE_CLOCK.fullmatch(line) and not is_player(lines[at])):
            continue
        is_sure = True
        if numbered_at and at > floor and not is_player(lines[at]) and is_player(lines[at - 1]):
            # A name above a title of the player's own, or the last word of the post above.
            is_sure = _starts_a_post(lines, at - 1)
            at = at - 1 if is_sure else at
        has_avatar = numbered_at and at > floor and _is_avatar(lines[at - 1], lines[at])
        floor = (numbered_at or index) + 1
        yield Stack(range(at - 1 if has_avatar else at, floor), lines[at], line, is_sure)


def is_only_a_time(line: str) -> bool:
    return bool(re.search(r"\d:\d\d", line)) and looks_like_time(line)


def _post_number(lines: list[str], time_at: int) -> int | None:
    for index in range(time_at + 1, min(time_at + 8, len(lines))):
        if not _BUTTON.fullmatch(lines[index]):
            return index if re.fullmatch(r"#[\d,]+", lines[index]) else None
    return None


def _name_above(lines: list[str], time_at: int, floor: int, is_player: IsPlayer) -> int | None:
    for index in reversed(range(floor, time_at)):
        line = lines[index]
        is_count = index > 0 and _COUNT_LABEL.fullmatch(lines[index - 1])
        if is_player(line) or not (is_count or _PROFILE.fullmatch(line)):
            return index if len(line) <= 64 else None
    return None


def _starts_a_post(lines: list[str], name_at: int) -> bool:
    above = next(filter(None, reversed(lines[max(0, name_at - 3) : name_at])), "")
    is_after_a_post = bool(_END_OF_POST.fullmatch(above))
    return name_at == 0 or is_after_a_post or _is_avatar(above, lines[name_at])


def _is_avatar(line: str, name: str) -> bool:
    """With no picture, XenForo shows an initial."""
    return line.isalpha() and line == name[:1].upper()
