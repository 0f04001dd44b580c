"""Posts copied from a Discord channel or a forum thread with the mouse."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import pairwise

from dealer.intake.inbox.headers import BADGE, MAY_HOLD_A_POST, may_be_a_header, read_header
from dealer.intake.inbox.letter import Inbox, IsPlayer, Letter
from dealer.intake.inbox.size import check_count
from dealer.intake.inbox.stacked import find_stacks, is_only_a_time
from dealer.intake.skipped import skipped_lines
from dealer.intake.times import looks_like_day

# Headers that the page spreads over several lines.
_SPREAD = [
    (re.compile(rf"(?m)^(.{{1,64}})\n(?:(?:{BADGE}|)\n){{0,4}}— ?\n?"), r"\1 — "),
    (re.compile(r"(?m)^Sent: (.{1,64})\n(?:From:|by) (.{1,64})$"), r"\2 » \1"),
    (re.compile(r"(?m)^From: (.{1,64})\n(To: .*\n)?(?:Sent|Date): (.{1,64})$\n?"), r"\1 » \3\n\2"),
]
_FURNITURE = re.compile(
    r"top|(?:(?:quote|reply|like|report) ?)+|reply with quote|edit|share|image|back to top"
    r"|new messages?|offline|online|site admin"
    r"|(?:new |junior |senior |full )?member|administrator|moderator|#\d+",
    re.IGNORECASE,
)
# A forum or a mail program prints these. In a chat they are the player's own words.
_LABELLED = re.compile(
    r"re: .*|(?:posts|joined|location|contact|reactions|to|subject|recipients?) ?:.*", re.IGNORECASE
)
_DIVIDER = re.compile(
    r"[^\W\d]+ \d\d?, 20\d\d|\d\d? [^\W\d]{3,} 20\d\d"
)  # Discord's, between days.
_EDITED = re.compile(r"\(edited\)|^last edit(?:ed)?\b.*", re.IGNORECASE | re.MULTILINE)
_SAME_SPEAKER = re.compile(r"\[\d\d?:\d\d(?: ?[AP]M)?\] ?(?P<text>.*)")
_REACTION = re.compile(r"(?m)^(?::\w+:|[^\w\s]{1,8})\n\d{1,3}$")
_QUOTE = re.compile(r"(?m)^.{1,64} said:$")  # XenForo's, whose end a copy may not show.
_DATED = re.compile(r"\b(?:\d{4}|today|yesterday)\b.{1,8}\d:\d\d", re.IGNORECASE)
_CHATS = ("discord", "compact")
_FORUMS = ("phpbb", "forumotion")
_UNCLEAR_END = "I can't be sure where it starts or ends."


@dataclass
class _Post:
    name: str
    when: str
    site: str = ""
    lines: list[str] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)
    is_sure: bool = True  # That it starts a post.
    doubt: str = ""

    def skip_from(self, index: int) -> None:
        self.skipped += self.lines[index:]
        del self.lines[index:]


def read_copied(text: str, is_player: IsPlayer) -> Inbox | None:
    """None if no line surely starts a post. Each line is in a post or is named as skipped."""
    preamble, *posts = _posts(_lines(text), is_player)
    if not any(post.is_sure for post in posts):
        return None
    _doubt_mixed_headers(posts)
    for post, following in pairwise(posts):
        _drop_next_poster(post, following)
        if not following.is_sure or _may_end_in_next_header(post, following, is_player):
            post.doubt = _UNCLEAR_END
    posts = [part for post in posts for part in _split_at_days(post, is_player)]
    warnings = skipped_lines(preamble.lines, "I skipped the text before the first post")
    warnings += skipped_lines(line for post in (preamble, *posts) for line in post.skipped)
    return Inbox("copied text", list(map(_letter, posts)), warnings)


def count_posts(text: str, is_player: IsPlayer) -> int:
    """Count the lines that start a post as Discord or a forum does, and as no table's row does."""
    headers = (read_header(line, is_player) for line in _lines(text))
    return sum(header.site != "other" for header in headers if header)


def _lines(text: str) -> list[str]:
    text = text.replace("\u202f", " ").replace("\xa0", " ")
    text = "\n".join(line.strip() for line in text.split("\n"))
    for pattern, joined in _SPREAD:
        text = pattern.sub(joined, text)
    return text.split("\n")


def _posts(lines: list[str], is_player: IsPlayer) -> list[_Post]:
    """The first is whatever comes before any post."""
    posts = [_Post("", "")]
    stacks = find_stacks(lines, is_player)
    stack = next(stacks, None)
    for index, line in enumerate(lines):
        post = posts[-1]
        if header := read_header(line, is_player):
            posts.append(_Post(header.name, header.when, header.site, [header.text]))
            posts[-1].is_sure = header.is_sure
            if stack and index in stack.lines:  # The time below it is only text.
                stack = next(stacks, None)
        elif stack and index in stack.lines:
            if line not in (stack.name, stack.when):
                post.skipped.append(line)
            if index == stack.lines[-1]:
                post.doubt = post.doubt if stack.is_sure else _UNCLEAR_END
                posts.append(_Post(stack.name, stack.when, "stacked"))
                stack = next(stacks, None)
        elif post.name and (again := _SAME_SPEAKER.fullmatch(line)):
            post.lines.append(again["text"])
            post.doubt = "It is several messages run together."
        elif _FURNITURE.fullmatch(line) or (post.site not in _CHATS and _LABELLED.fullmatch(line)):
            post.skipped.append(line)
        else:
            post.lines.append(line)
        check_count(len(posts) - 1)
    return posts


def _doubt_mixed_headers(posts: list[_Post]) -> None:
    """Where other posts start on one line, a name above a time may be someone's own words."""
    if all(post.site == "stacked" for post in posts):
        return
    for index, post in enumerate(posts):
        if post.site == "stacked":
            for doubtful in posts[max(0, index - 1) : index + 1]:
                doubtful.doubt = _UNCLEAR_END


def _drop_next_poster(post: _Post, following: _Post) -> None:
    """A forum prints the next poster's name above their header, so it ends up in this post."""
    lines = post.lines
    if following.site in _FORUMS and following.name in lines[2:]:
        at = len(lines) - 1 - lines[::-1].index(following.name)
        if lines[at - 1] and not post.skipped:  # Nothing sets it apart, so it may be in a list.
            post.doubt = _UNCLEAR_END
        else:
            post.skip_from(at)


def _may_end_in_next_header(post: _Post, following: _Post, is_player: IsPlayer) -> bool:
    """Above a Discord header may be its sender's name, or a preview of what they replied to."""
    if following.site != "discord":
        return False
    last = list(filter(None, post.lines))[-2:]
    if last and is_player(last[-1]) and not is_player(following.name):
        return True  # What was taken for the sender may be a badge.
    is_preview = len(last) == 2 and last[0].startswith("@") and is_player(last[0])
    return is_preview and post.lines.index(last[0]) > 1


def _split_at_days(post: _Post, is_player: IsPlayer) -> Iterator[_Post]:
    """Skip a divider between days, and start an untimed post at each name above a day."""
    filled = [at for at, line in enumerate(post.lines) if line]
    if len(filled) > 1 and _DIVIDER.fullmatch(post.lines[filled[-1]]):
        post.skip_from(filled.pop())
    starts = [
        (name, day)
        for name, day in pairwise(filled)
        if _is_only_a_day(post.lines[day]) and is_player(post.lines[name])
    ]
    lines = post.lines
    ends = [*(name for name, _ in starts), len(lines)]
    yield replace(post, lines=lines[: ends[0]], doubt=_UNCLEAR_END if starts else post.doubt)
    for (name, day), end in zip(starts, ends[1:], strict=True):
        yield _Post(lines[name], lines[day], lines=lines[day + 1 : end])


def _is_only_a_day(line: str) -> bool:
    return len(line) < 40 and looks_like_day(line)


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
    tests = (is_only_a_time, _is_only_a_day, may_be_a_header)
    if _DATED.search(text) or any(test(line) for line in text.split("\n") for test in tests):
        return MAY_HOLD_A_POST
    return ""
