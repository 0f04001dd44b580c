"""Lines of `Name: text`, with no times."""

import re

from dealer.errors import excerpt
from dealer.inbox.formats.copied_posts import may_be_a_header, read_header
from dealer.inbox.letters import Inbox, IsPlayer, Letter, check_count
from dealer.parsing.tables import skipped_lines

# The colon of a clock or a link is not a speaker's.
_LINE = re.compile(r"(?P<name>[^:\n]{1,64}?)\s*[:：](?!//)(?!(?<=\d:)\d\d)\s*(?P<text>.*)")
_SLIP = re.compile(r"(?P<name>.{1,64}?)(?:\s*[;>]| [-–—]) +[^\W\d].*\d")
_TITLE = re.compile(r"\A\s*round \d+:?[^\S\n]*\n", re.IGNORECASE)


def starts_with_a_player(text: str, is_player: IsPlayer) -> bool:
    first = _LINE.match(_TITLE.sub("", text[:300]).lstrip())
    return first is not None and is_player(first["name"])


def read_named_lines(text: str, is_player: IsPlayer) -> Inbox | None:
    """None unless it starts with such a line: further down, one may be a bid on that player."""
    lines = [line.strip() for line in _TITLE.sub("", text).strip().split("\n")]
    if not _LINE.match(lines[0]):
        return None
    speeches: list[tuple[str, list[str]]] = []
    for line in lines:
        if found := _LINE.fullmatch(line):
            speeches.append((found["name"], [found["text"]]))
            check_count(len(speeches))
        else:
            speeches[-1][1].append(line)
    names = [name for name, _ in speeches]
    # In a lobby, nobody is a player yet.
    if not any(map(is_player, names)) and len(names) < max(2, sum(map(bool, lines))):
        return None
    letters = []
    for (name, said), following in zip(speeches, [*names[1:], None], strict=True):
        doubt = ""
        if following and is_player(name) and not is_player(following) and said[-1]:
            doubt = f'The next line, "{excerpt(following)}: ...", may be part of it.'
        elif other := next((line for line in said[1:] if _may_be_anothers(line, is_player)), None):
            doubt = f'The line "{excerpt(other)}" may start another player\'s message.'
        letters.append(Letter(name, "", "\n".join(said).strip(), doubt=doubt))
    return Inbox("named lines", letters, skipped_lines(_TITLE.findall(text)))


def _may_be_anothers(line: str, is_player: IsPlayer) -> bool:
    """Whether a line starts a post, or has a slip for the colon, as "Boris; bid 7" has."""
    slip = _SLIP.match(line)
    is_a_slip = slip is not None and is_player(slip["name"])
    return is_a_slip or may_be_a_header(line) or read_header(line, is_player) is not None
