"""Posts copied from a Discord channel or a forum thread with the mouse."""

import re
from dataclasses import dataclass, field
from itertools import pairwise

from dealer.errors import excerpt
from dealer.intake.inbox.letter import Inbox, IsPlayer, Letter
from dealer.intake.inbox.size import check_count
from dealer.intake.inbox.stacked import find_stacks, is_only_a_time
from dealer.intake.times import looks_like_time

_NAME = r"(?P<name>\S.{0,63}?)"
_WHEN = r"(?P<when>\S.{2,60}?)"
_DAY = "mon|tue|wed|thu|fri|sat|sun|today|yesterday"
_HEADERS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"\[{_WHEN}\] ?{_NAME}(?:: (?P<text>.*)|:)?",  # Discord's compact view, and text exports
        rf"{_NAME}(?: ?(?:APP|BOT)| \[\w{{1,4}}\])?,? *[—–] ?{_WHEN}",  # Discord
        # phpBB, ProBoards
        rf"(?:(?:unread )?post(?:ed)? ?)?by {_NAME}(?: ?» ?| on | at |, ){_WHEN}",
        rf"(?:(?:post ?)?by|post) +{_NAME} (?P<when>(?:{_DAY})\b.{{2,60}})",  # Forumotion
        rf"{_NAME}(?: - | ?» ?| wrote on |, |\t){_WHEN}:?",
    )
]
# Headers that the page spreads over several lines.
_SPREAD = [
    (re.compile(r"(?m)^(.{1,64})\n(?:(?:APP|BOT)\n)? ?— ?\n?"), r"\1 — "),
    (re.compile(r"(?m)^Sent: (.{1,64})\n(?:From:|by) (.{1,64})$"), r"\2 — \1"),
    (re.compile(r"(?m)^From: (.{1,64})\n(?:To: .*\n)?(?:Sent|Date): (.{1,64})$"), r"\1 — \2"),
]
_FURNITURE = re.compile(
    r"top|(?:(?:quote|reply|like|report) ?)+|edit|share|image|back to top|new messages?"
    r"|offline|online|site admin"
    r"|(?:new |junior |senior |full )?member|administrator|moderator|#\d+|re: .*"
    r"|(?:posts|joined|location|contact|reactions|to|subject|recipients?) ?:.*"
    r"|\w+ \d\d?, \d{4}|\d\d? \w+ \d{4}",
    re.IGNORECASE,
)
_EDITED = re.compile(r"\(edited\)|^last edit(?:ed)?\b.*", re.IGNORECASE | re.MULTILINE)
_SAME_SPEAKER = re.compile(r"\[\d\d?:\d\d(?: ?[AP]M)?\] ?(?P<text>.*)")
_REACTION = re.compile(r"(?m)^(?::\w+:|[^\w\s]{1,8})\n\d{1,3}$")
_QUOTE = re.compile(r"(?m)^.{1,64} said:$")  # XenForo's, whose end a copy may not show.
_DATED = re.compile(r"\b(?:\d{4}|today|yesterday)\b.{1,8}\d:\d\d", re.IGNORECASE)
_UNCLEAR_END = "I can't be sure where it starts or ends."


@dataclass
class _Post:
    name: str
    when: str
    lines: list[str] = field(default_factory=list)
    on_forum: bool = False
    is_stacked: bool = False
    doubt: str = ""


def read_copied(text: str, is_player: IsPlayer) -> Inbox | None:
    """None if no line looks like the start of a post."""
    text = text.replace("\u202f", " ").replace("\xa0", " ")
    text = "\n".join(line.strip() for line in text.split("\n"))
    for pattern, joined in _SPREAD:
        text = pattern.sub(joined, text)
    preamble, *posts = _posts(text.split("\n"), is_player)
    if not posts:
        return None
    _doubt_mixed_headers(posts)
    for post, following in pairwise(posts):
        _drop_next_poster(post, following)
    skipped = [
        f'I skipped the text before the first post, though it has a time in it: "{excerpt(line)}".'
        for line in preamble.lines
        if re.search(r"\d:\d\d", line)
    ]
    return Inbox("copied text", list(map(_letter, posts)), skipped[:3])


def _posts(lines: list[str], is_player: IsPlayer) -> list[_Post]:
    """The first is whatever comes before any post."""
    posts = [_Post("", "")]
    stacks = find_stacks(lines, is_player)
    stack = next(stacks, None)
    for index, line in enumerate(lines):
        post = posts[-1]
        if header := _header(line):
            first = header.groupdict().get("text") or ""
            on_forum = "by " in line[: header.start("name")].lower()
            posts.append(_Post(header["name"], header["when"], [first], on_forum))
            if stack and index in stack.lines:  # The time below it is only text.
                stack = next(stacks, None)
        elif stack and index in stack.lines:
            if index == stack.lines[-1]:
                post.doubt = post.doubt if stack.is_sure else _UNCLEAR_END
                posts.append(_Post(stack.name, stack.when, is_stacked=True))
                stack = next(stacks, None)
        elif post.name and (again := _SAME_SPEAKER.fullmatch(line)):
            post.lines.append(again["text"])
            post.doubt = "It is several messages run together."
        elif not _FURNITURE.fullmatch(line):
            post.lines.append(line)
        check_count(len(posts) - 1)
    return posts


def _header(line: str) -> re.Match[str] | None:
    if len(line) > 2000 or not re.search(r"\d:\d\d", line) or looks_like_time(line):
        return None
    for pattern in _HEADERS:
        if (found := pattern.fullmatch(line)) and looks_like_time(found["when"]):
            return found
    return None


def _doubt_mixed_headers(posts: list[_Post]) -> None:
    """Where other posts start on one line, a name above a time may be someone's own words."""
    if all(post.is_stacked for post in posts):
        return
    for index, post in enumerate(posts):
        if post.is_stacked:
            for doubtful in posts[max(0, index - 1) : index + 1]:
                doubtful.doubt = _UNCLEAR_END


def _drop_next_poster(post: _Post, following: _Post) -> None:
    """A forum prints the next poster's name above their header, so it ends up in this post."""
    lines = post.lines
    if following.on_forum and following.name in lines[2:]:
        del lines[len(lines) - 1 - lines[::-1].index(following.name) :]


def _letter(post: _Post) -> Letter:
    text = "\n".join(post.lines).strip()
    return Letter(post.name, post.when, text, doubt=_doubt_about(text) or post.doubt)


def _doubt_about(text: str) -> str:
    if _EDITED.search(text):
        return "It was edited, and the copy does not say when."
    if _REACTION.search(text):
        return "It ends in what looks like a count of reactions."
    if _QUOTE.search(text):
        return "It quotes another post, and a copy does not show which words are whose."
    if _DATED.search(text) or any(map(is_only_a_time, text.split("\n"))):
        return "It has a time in it, where another post may start."
    return ""
