"""Blank out the quotes, tags and list numbers of a message, leaving the rest where it was."""

import re

from dealer.errors import Refusal, excerpt
from dealer.parsing.text import fold_character, unix_lines

_QUOTE_TAG = r"\[(/?)quote(?:[=: ][^\]\n]{0,300})?\]|<(/?)blockquote[^>\n]{0,300}>"
_QUOTED_LINES = r"(?m)^[ ]*>>>[ ](?s:.*)|^[ ]*>+(?:[ ].*|$)"
_MAIL_HEADER = (
    r"(?m)^[ ]*(?:on [^\n]{5,200}\n?[^\n]{0,80}wrote:|-{2,20} ?(?:original|forwarded) message ?-*"
    r"|from: [^\n]{1,200}\n(?:sent|date): [^\n]*)[ ]*$"
)
_STRUCK_OUT = (
    r"(?s)~~[^~]{1,500}~~|\[(s|strike|del)(?::\w+)?\].{0,500}?\[/\1(?::\w+)?\]"
    r"|<(s|strike|del)>.{0,500}?</\2>"
)
# A keycap on its own before a word numbers a list. Any other is a digit.
_KEYCAP_DIGIT = r"(?<=\u20e3\d)\u20e3|\u20e3(?! +(?!m\b|mil|k\b|point)[^\W\d]|[A-Z@][a-zA-Z])"
_STRUCK = r"~~|\[(?:s|strike|del)(?::\w+)?\]|<(?:s|strike|del)>"
_TAGS = (
    "b|i|u|color|colour|size|font|center|left|right|list|ul|ol"
    "|spoiler|ispoiler|code|icode|plain|user"
)
_LIST_NUMBER = r"(?<![^\s\]>])[*_(]*(?:#(\d\d?)[.):]?|(\d\d?)(?:\.\)?|\))(?!\d))[*_]*(?=[ ]*\S)"
_EMPHASIS = r"(?<!\*)(\*{1,3})[^\s*](?:[^*]{0,500}[^\s*])?\1"
# A list's tag, a ruled line, or a product.
_OTHER_ASTERISKS = r"(?m)\[/?\*|^[ *]+$|\w\*(?=\w)|\d \* (?=\d)"
_BULLET = r"(?m)^ *\* ?"
# Bold, a forum's own tag for votes, or a line that gives a vote as a command.
_MARKED = (
    r"\[(b|v|vote|unvote|highlight)(?::\w+)?\](?s:.{0,500}?)\[/\1(?::\w+)?\]"
    r"|<(b|strong)(?: [^>\n]{0,100})?>(?s:.{0,500}?)</\2>"
    r"|(?<!\w)__[^\s_][^_\n]{0,200}__(?!\w)|\*\*[^\s*][^*]{0,500}\*\*|\*{3}[^*]{1,500}\*{3}"
    r"|(?:(?<![^\n])|(?<=[.!] ))(?:(?:## ?|[/!])(?:un)?vot|vote ?:|unvote)[^\n.!?\[<*(]{0,60}"
)

LINE_TAG = r"\[/?(?:\*|li|tr|br)(?::[\w:]+)?\]|</?(?:br|li|p|div|tr)[ /]*>"
TAG = (
    rf"\[/?(?:{_TAGS}|url|mention|indent|table|td|th|highlight|v|h)(?:[=: ][^\]\n]{{0,300}})?\]"
    r"|</?(?:b|i|u|em|strong|span|ul|ol|img|code)(?:[ ][^>\n]{0,300})?>|<!--.{0,100}?-->"
)
PICTURE = (
    r"https?://\S+|<a?:\w{1,64}:\d+>|(?<!\S):[a-z][\w+-]{0,64}:|¯_?\(ツ\)_?/¯"
    r"|(?<!\S)(?:>?[:;=]-?[)(dpo/\]]{1,9}|xd|<3|\^_{0,9}\^|o/|o7|-_-)(?![^\s.!,])"
)


def has_others_words(text: str) -> bool:
    """Return whether a text has a quotation, an earlier mail or struck-out words in it."""
    marks = (_QUOTE_TAG, _QUOTED_LINES, _MAIL_HEADER, _STRUCK)
    return any(re.search(each, unix_lines(text), re.IGNORECASE) for each in marks)


class FoldedText:
    """A message folded to plain lower case, with all but its writer's own words blanked out.

    `correction` is the place of an asterisk that marks a correction, if there is one.
    """

    def __init__(self, text: str) -> None:
        text = unix_lines(text).replace("\u2028", "\n").replace("\x85", "\n")
        text = text.replace("\ufe0f", "").replace("🔟", "10")
        self._text = re.sub(_KEYCAP_DIGIT, "", text)
        pieces = list(map(fold_character, self._text))
        self._origins = [index for index, piece in enumerate(pieces) for _ in piece]
        self._origins.append(len(self._text))
        self.folded = without_list_numbers(without_quotes("".join(pieces)))
        self.correction = _lone_asterisk(self.folded)
        self._marks = [0] * len(self.folded)
        for number, found in enumerate(re.finditer(_MARKED, self.folded), 1):
            self._marks[found.start() : found.end()] = [number] * len(found[0])

    def mark_at(self, place: int) -> int:
        """Return which stretch of bold or the like a place is in, counting from 1, or else 0."""
        return self._marks[place]

    def typed(self, start: int, end: int) -> str:
        """Return what was typed for a stretch of the folded text."""
        return self._text[self._origins[start] : self._origins[end]]


def has_a_mark(text: str) -> bool:
    """Return whether any of a message is in bold, or is marked out as a vote."""
    return bool(re.search(_MARKED, unix_lines(text).lower()))


def _lone_asterisk(folded: str) -> int | None:
    """Return where `*Tom 8m` or `8m*` marks a correction. Bullets and emphasis are ignored."""
    strays = stray_asterisks(folded)
    return strays[0] if len(strays) == 1 else None


def stray_asterisks(folded: str) -> list[int]:
    """Return the places of the asterisks that are not emphasis, bullets or the like."""
    for pattern in (_EMPHASIS, _OTHER_ASTERISKS):
        folded = re.sub(pattern, lambda found: found[0].replace("*", " "), folded)
    # Asterisks at the start of lines are bullets if the first line with an amount has one too.
    first = re.search(r"(?m)^.*\d.*$|\Z", folded)
    bullets = re.findall(_BULLET, folded[: first.end()] if first else "")
    if bullets and (len(re.findall(_BULLET, folded)) > 1 or bullets[0].endswith(" ")):
        folded = re.sub(_BULLET, lambda found: _blank(found[0]), folded)
    return [found.start() for found in re.finditer(r"\*+", folded)]


def _without_earlier_mail(folded: str) -> str:
    """Blank out all under a mail program's heading, unless `>` shows which lines are quoted."""
    header = re.search(_MAIL_HEADER, folded)
    if header is None:
        return folded
    end = header.end() if folded[header.end() :].lstrip().startswith(">") else len(folded)
    return folded[: header.start()] + _blank(folded[header.start() : end]) + folded[end:]


def _blank(text: str) -> str:
    return re.sub(r"[^\n]", " ", text)


def without_quotes(folded: str) -> str:
    """Blank out what the writer quoted from someone else, or struck out."""
    kept = []
    depth = 0
    position = 0
    for tag in re.finditer(_QUOTE_TAG, folded):
        before = folded[position : tag.start()]
        kept += [_blank(before) if depth else before, _blank(tag[0])]
        depth += -1 if tag[1] or tag[2] else 1
        position = tag.end()
        if depth < 0:
            break
    if depth:
        raise Refusal(
            "A [quote] is not closed or not opened, so it is unclear what is quoted. Leave it out."
        )
    own = _without_earlier_mail("".join(kept) + folded[position:])
    own = re.sub(_QUOTED_LINES, lambda line: _blank(line[0]), own)
    if arrow := re.search(r"(?m)^[ ]*>+\w.*", own):
        raise Refusal(
            f'"{excerpt(arrow[0], 30)}" may or may not be a quotation. '
            "Leave out the > or the whole line."
        )
    if folded.strip() and not own.strip():
        raise Refusal(
            "The whole message is a quotation, and quoted text is ignored. "
            "Send the move outside it."
        )
    own = re.sub(_STRUCK_OUT, lambda struck: _blank(struck[0]), own)
    if struck := re.search(_STRUCK, own):
        raise Refusal(
            f'"{excerpt(own[struck.start() :], 30)}" is struck through. Send only what counts.'
        )
    return own


def own_words(text: str) -> str:
    """Return a message in lower case, without what it quotes, or "" if that can't be told.

    Such a message is refused when it is read as a move, which gives the cause.
    """
    try:
        return without_quotes(unix_lines(text).lower())
    except Refusal:
        return ""


def without_list_numbers(folded: str) -> str:
    """Turn `1.`, `2)` and `#3` into line breaks, if they count up from a line or sentence."""
    marks = list(re.finditer(_LIST_NUMBER, folded))
    leading = [mark for mark in marks if re.search(rf"(?:^|[\n:]|{TAG})[ *_|-]*\Z", _before(mark))]
    if not leading and list(map(_number, marks[:2])) == [1, 2]:  # Hi! 1. Ada 5m 2. Bo 3m
        leading = marks[:1] if re.search(r"[^\W\d][.!]+ +\Z", _before(marks[0])) else []
    if not leading:
        return folded
    numbers = [_number(mark) for mark in leading]
    if len(leading) == 1:  # All on one line: 1. Ada 5m 2. Bo 3m
        for mark in marks[marks.index(leading[0]) + 1 :]:
            if _number(mark) == len(leading) + 1:
                leading.append(mark)
    elif numbers != list(range(1, len(numbers) + 1)) and set(numbers) != {1}:
        raise Refusal(
            f"The list is numbered {excerpt(str(numbers)[1:-1])}. Number it 1, 2, 3 from the top."
        )
    if numbers[0] != 1:
        return folded
    characters = list(folded)
    for mark in leading:
        characters[mark.start() : mark.end()] = "\n" * len(mark[0])
    return "".join(characters)


def _before(mark: re.Match[str]) -> str:
    """Return the text just before a match, with an "x" in front if that is not the start."""
    start = max(0, mark.start() - 40)
    return ("x" if start else "") + mark.string[start : mark.start()]


def _number(mark: re.Match[str]) -> int:
    return int(mark[1] or mark[2])
