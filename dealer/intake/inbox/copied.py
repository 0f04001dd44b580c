"""Posts copied from a Discord channel or a forum thread with the mouse."""

import re

from dealer.errors import excerpt
from dealer.intake.inbox.letter import Inbox, Letter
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
    r"top|quote|reply|like|report|edit|share|image|back to top|new messages?"
    r"|offline|online|site admin"
    r"|(?:new |junior |senior |full )?member|administrator|moderator|#\d+|re: .*"
    r"|(?:posts|joined|location|contact|to|subject|recipients?) ?:.*"
    r"|\w+ \d\d?, \d{4}|\d\d? \w+ \d{4}",
    re.IGNORECASE,
)
_EDITED = re.compile(r"\(edited\)|^last edit(?:ed)?\b.*", re.IGNORECASE | re.MULTILINE)


def read_copied(text: str) -> Inbox | None:
    """None if no line looks like the start of a post."""
    for pattern, joined in _SPREAD:
        text = pattern.sub(joined, text)
    posts: list[tuple[re.Match[str], list[str]]] = []
    warnings: list[str] = []
    for line in map(str.strip, text.replace("\u202f", " ").replace("\xa0", " ").split("\n")):
        if header := _header(line):
            posts.append((header, [header.groupdict().get("text") or ""]))
        elif posts and (again := re.fullmatch(r"\[(\d\d?:\d\d(?: ?[AP]M)?)\] ?(.*)", line)):
            posts[-1][1].append(f"\0{again[2]}")
        elif posts and not _FURNITURE.fullmatch(line):
            posts[-1][1].append(line)
        elif not posts and re.search(r"\d:\d\d", line):
            warnings.append(
                "I skipped the text before the first post, "
                f'though it has a time in it: "{excerpt(line)}".'
            )
    following = [header for header, _ in posts[1:]]
    letters = [
        _letter(header, lines, after)
        for (header, lines), after in zip(posts, [*following, None], strict=False)
    ]
    return Inbox("copied text", letters, warnings[:3]) if posts else None


def _header(line: str) -> re.Match[str] | None:
    if len(line) > 2000 or not re.search(r"\d:\d\d", line):
        return None
    for pattern in _HEADERS:
        if (found := pattern.fullmatch(line)) and looks_like_time(found["when"]):
            return found
    return None


def _letter(header: re.Match[str], lines: list[str], following: re.Match[str] | None) -> Letter:
    # A forum prints the next poster's name above their header, so it would end up in this post.
    on_forum = following is not None and "by " in following[0][: following.start("name")].lower()
    if following and on_forum and following["name"] in lines[2:]:
        del lines[len(lines) - 1 - lines[::-1].index(following["name"]) :]
    text = "\n".join(lines).strip()
    doubt = ""
    if _EDITED.search(text):
        doubt = "It was edited, and the copy does not say when."
    elif "\0" in text:
        doubt = "It is several messages run together."
    elif re.search(r"(?m)^(?::\w+:|[^\w\s]{1,8})\n\d{1,3}$", text):
        doubt = "It ends in what looks like a count of reactions."
    return Letter(header["name"], header["when"], text.replace("\0", ""), doubt=doubt)
