"""Taking quotes, tags and list numbers out of a message, leaving everything else where it was."""

import re

from dealer.errors import Refusal, excerpt
from dealer.intake.text import unix_lines

_QUOTE_TAG = re.compile(r"\[(/?)quote(?:[=: ][^\]\n]{0,300})?\]|<(/?)blockquote[^>\n]{0,300}>")
_QUOTED_LINES = re.compile(r"^[ ]*>>>[ ](?s:.*)|^[ ]*>+(?:[ ].*|$)", re.MULTILINE)
_STRUCK = re.compile(r"~~|\[(?:s|strike|del)(?::\w+)?\]|<(?:s|strike|del)>")
_TAGS = (
    "b|i|u|color|colour|size|font|center|left|right|list|ul|ol"
    "|spoiler|ispoiler|code|icode|plain|user"
)
_LIST_NUMBER = re.compile(
    r"(?<![^\s\]>])[*_(]*(?:#(\d\d?)[.):]?|(\d\d?)(?:\.\)?|\))(?!\d))[*_]*(?=[ ]*\S)"
)

LINE_TAG = r"\[/?(?:\*|li|tr|br)(?::[\w:]+)?\]|</?(?:br|li|p|div|tr)[ /]*>"
DECORATION = (
    rf"\[/?(?:{_TAGS}|url|mention|indent|table|td|th|highlight)(?:[=: ][^\]\n]{{0,300}})?\]"
    r"|</?(?:b|i|u|em|strong|span|ul|ol|img|code)(?:[ ][^>\n]{0,300})?>|<!--.{0,100}?-->"
    r"|https?://\S+|<a?:\w+:\d+>|(?<!\S):[a-z][\w+-]*:"
    r"|(?<!\S)(?:[:;=]-?[)(dpo/\]]+|xd|<3|\^_*\^|o/|o7)(?![^\s.!,])"
)


def _blank(text: str) -> str:
    return re.sub(r"[^\n]", " ", text)


def without_quotes(folded: str) -> str:
    """Blank out what the writer quoted from someone else."""
    kept = []
    depth = 0
    position = 0
    for tag in _QUOTE_TAG.finditer(folded):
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
    own = _QUOTED_LINES.sub(lambda line: _blank(line[0]), "".join(kept) + folded[position:])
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
    if struck := _STRUCK.search(own):
        raise Refusal(
            f'"{excerpt(own[struck.start() :], 30)}" is struck through. Send only what counts.'
        )
    return own


def own_words(text: str) -> str:
    """A message in lower case, without what it quotes."""
    return without_quotes(unix_lines(text).lower())


def without_list_numbers(folded: str) -> str:
    """Turn `1.`, `2)` and `#3` into line breaks, if they count up from the start of a line."""
    marks = list(_LIST_NUMBER.finditer(folded))
    leading = [m for m in marks if re.search(rf"(?:^|[\n:]|{DECORATION})[ *_|-]*\Z", _before(m))]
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
    start = max(0, mark.start() - 40)
    return ("x" if start else "") + mark.string[start : mark.start()]


def _number(mark: re.Match[str]) -> int:
    return int(mark[1] or mark[2])
