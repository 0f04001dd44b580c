"""Cutting a message into names, amounts and words."""

import re
import unicodedata
from collections.abc import Iterator
from typing import Any, Literal, NamedTuple

from dealer import limits
from dealer.errors import Refusal, excerpt
from dealer.intake import markup
from dealer.intake.amounts import AMOUNT, amount_of
from dealer.intake.names import Names
from dealer.intake.text import fold_character, unix_lines
from dealer.intake.vocabulary import IDIOMS, ORDINALS

Kind = Literal["name", "amount", "ordinal", "word", "break"]

_DASH = "[-–—−]"
_HEADING = (
    r"(?:round|rd|r)[ .]?#?(?:\d{1,3}|one|two|three|four|five|six|seven|eight|nine|ten)(?![^\W_])"
)
_PIECE = re.compile(
    rf"""(?P<line>{markup.LINE_TAG})
    | (?P<skip>{markup.DECORATION}|\|\||(?:{IDIOMS.replace(" ", "[ ]")})(?:(?<=[ ])|(?![^\W_])))
    | (?P<mention><@!?(?P<id>\d+)>)
    | (?P<ordinal>(?P<place>\d{{1,3}})(?:st|nd|rd|th)|{"|".join(ORDINALS)})(?![^\W_])
    | (?P<slot>(?:\#|(?:target|choice|option|priority)[ ]?\#?|(?:bid|pick)[ ]?\#?(?=\d+:))
        (?P<nth>\d\d?))(?![\w.,]\d|\w|[ ]?m\b)
    | (?P<face>(?<!\S):3(?![\w.,]))
    | (?P<negative>(?<![\w-])[-−][¥$]?\d[\w.]*)""",
    re.VERBOSE,
)
_RANGE = re.compile(rf"[ ]?(?:{_DASH}|\.\.+|to[ ])[ ]?[¥$]?\d+[km]?(?![^\W_])|\+(?![ ]*[$\w])")
_I_WILL = re.compile(r"i will(?= [a-z])")
_WORD = re.compile(r"[^\W\d_]+(?:'[^\W\d_]+)?")
_BREAKS = set("\n,;.!>|/&+→•·、。")
_IGNORED = set(" \t*_`\"'“”„«»()[]{}:=@#-–—")
_DOUBTFUL = set("❌✖✗✘🚫⛔👎❓❔🤔💯🔟")


class Token(NamedTuple):
    """One piece of a message. `value` is the thing named, an Amount, a place or a folded word."""

    kind: Kind
    value: Any
    typed: str
    apart: bool = False  # Set by `gist` when a comma, an "and" or the like comes before it.


def cut(text: str, names: Names[Any] | None, keep_round: bool) -> list[Token]:
    """The writer's own tokens, without quotes, markup, list numbers or a `Round 3` heading."""
    if len(text) > limits.MESSAGE_CHARACTERS:
        raise Refusal(
            f"The message is over {limits.MESSAGE_CHARACTERS:,} characters. Send just the move."
        )
    text = unix_lines(text).replace("\u2028", "\n").replace("\x85", "\n")
    pieces = list(map(fold_character, text))
    origin = [index for index, piece in enumerate(pieces) for _ in piece] + [len(text)]
    folded = markup.without_list_numbers(markup.without_quotes("".join(pieces)))
    if "?" in re.sub(markup.DECORATION, "", names.pattern.sub("", folded) if names else folded):
        asked = re.findall(r"[^\n.!?]{0,60}\?", text) or ["?"]
        raise Refusal(
            f'"{excerpt(asked[0])}" is a question. Send the move in a message of its own.'
        )
    return [
        Token(kind, value, excerpt(text[origin[start] : origin[end]]))
        for kind, value, start, end in _scan(folded, names, keep_round)
    ]


def _scan(
    folded: str, names: Names[Any] | None, keep_round: bool
) -> Iterator[tuple[Kind, Any, int, int]]:
    heading = re.compile("(?!)" if keep_round else _HEADING)
    at = 0
    while at < len(folded):
        start = at
        character = folded[at]
        if found := _I_WILL.match(folded, at):  # Even if someone is called Will.
            at = found.end()
        elif names and (found := names.pattern.match(folded, at)) and names.get(found[0]):
            at = found.end()
            yield "name", names.get(found[0]), start, at
        elif found := heading.match(folded, at):
            at = found.end()
        elif found := _PIECE.match(folded, at):
            at = found.end()
            if piece := _piece(found, names):
                yield *piece, start, at
        elif found := AMOUNT.match(folded, at):
            _refuse_range(folded, found)
            at = found.end()
            yield "amount", amount_of(found), start, at
        elif found := _WORD.match(folded, at):
            at = found.end()
            yield "word", found[0], start, at
        else:
            at += 1
            if character in _BREAKS:
                yield "break", character, start, at
            elif character not in _IGNORED and not _is_picture(character):
                yield "word", character, start, at


def _piece(found: re.Match[str], names: Names[Any] | None) -> tuple[Kind, Any] | None:
    if found["line"]:
        return "break", "\n"
    if found["mention"]:
        named = names.get(found["id"]) if names else None
        return ("name", named) if named else ("word", found[0]) if names else None
    if found["ordinal"]:
        return "ordinal", ORDINALS.get(found[0]) or int(found["place"] or 0)
    if found["slot"]:
        return "ordinal", int(found["nth"])
    if found["face"]:
        return "word", found[0]
    if found["negative"]:
        raise Refusal(
            f'"{excerpt(found[0])}" looks like a negative number. Send it without the minus sign.'
        )
    return None


def _refuse_range(folded: str, amount: re.Match[str]) -> None:
    if more := _RANGE.match(folded, amount.end()):
        words = excerpt(folded[amount.start() : more.end()])
        raise Refusal(f'"{words}" is a range, and I never guess. Send one exact amount.')


def _is_picture(character: str) -> bool:
    is_emoji = unicodedata.category(character) in ("So", "Sk") and ord(character) > 0x2000
    harmless = is_emoji and character not in _DOUBTFUL and character != "\ufffd"
    return character.isspace() or harmless
