"""Cut a message into names, amounts, words and punctuation."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from typing import Any, Literal, NamedTuple

from dealer import limits
from dealer.errors import Refusal, excerpt
from dealer.parsing.amounts import AMOUNT, Amount, amount_of
from dealer.parsing.names import Names
from dealer.reader import markup
from dealer.reader.fuzzy_names import is_ordinary
from dealer.reader.phrasebook import Phrasebook, Phrases
from dealer.reader.vocabulary import IDIOMS, ORDINALS, PARTS, PASSING, ROLES, Role

Kind = Literal["name", "amount", "ordinal", "word", "break"]
ROUND_HEADING = "round heading"  # The value of a piece such as "round 3".

_NTH = "one|two|three|four|five|six|seven|eight|nine|ten"
_MEASURES = (
    "[ap]m|o'clock|sec(?:ond)?s?|min(?:ute)?s?|h|hrs?|hours?|days?|weeks?|months?|years?|rounds"
    "|players|people|kids|games|times?|of us"
)
_SHAPES = Phrases(
    {
        Role.STOP: markup.LINE_TAG,
        Role.RULE: r"(?<![^\n])(?:[-_=—─]{3,}|--|\*{5,}) *(?=\n)|\[hr\]",
        Role.CARRIER: rf"{markup.TAG}|\[/(?:un)?vote\]|\|\||p\.s\.?|w/",
        Role.VERB: r"\[vote\]|(?<!\S)[/!]vote",
        Role.PICTURE: markup.PICTURE,
        Role.CANCELLATION: r"(?<!\S)/[sj]|j/k|\[unvote\]|(?<!\S)[/!]unvote|un-vote",
        Role.REPORT: r"e\.g\.?",
        Role.UNKNOWN: r"(?<!\S):3(?![.,]\d)|8-?d",
        Role.TALK: rf"""
            (?:\d{{1,4}}|{_NTH}) ?(?:{_MEASURES})|\d\d?:\d\d(?: ?[ap]m)?|\d{{4}}-\d\d-\d\d|24/7
            [le]-\d
            (?:season|day|week|page|rule|post|top) #?\d{{1,4}}(?! ?m\b|[.,]\d)
        """,
    }
)
_PASSES = Phrases({"pass": PASSING})
# As in "next round: 8" and "this round 2 on Ada".
_NOT_A_LABEL = r"(?!(?:(?<=next )|(?<=this )|(?<=following ))round(?: ?:| \d+ on\b))"
_HEADING = (
    _NOT_A_LABEL + rf"(?:round|rd|r)[ .:]?[ #]?(?:\d{{1,3}}(?:(?: of |/)\d+)?|{_NTH})(?![^\W_])"
)
_PLACE = rf"""(?x)(?:(?P<place>\d{{1,3}})(?:st|nd|rd|th)|{"|".join(ORDINALS)})(?![^\W_])
    | (?:\#|(?:target|choice|option|priority)[ ]?\#?|(?:bid|pick)[ ]?\#?(?=\d+:))
      (?P<slot>\d\d?)(?![\w.,]\d|\w|[ ]?m\b)"""
_MENTION = r"<@!?(\d+)>"
_NEGATIVE = r"(?<![\w-])[-−][¥$]?\d[\w.]*"
_SIGN = r"(?<![\w-])(?:[-−](?=[¥$]?\.?\d)|minus |negative )"
_RANGE = r" ?(?:[-–—−]|\.\.|to ) ?[¥$]?\d+[km]?(?![^\W_])|\+(?! *[$\w])"
_WORD = r"[^\W\d_]+(?:'[^\W\d_]+)?|'s\b"
_SPACED = r"[a-z]{2,30} [a-z]{2,30}\b"
_TWO_WORDS = r"[a-z']+[ ,-]{1,2}(?:[a-z]{2}|[aiu][ '])"
_MARKS = {
    **dict.fromkeys("\n.!?。", Role.STOP),
    **dict.fromkeys(",;>|/&+→➡•·、", Role.BREAK),
    **dict.fromkeys(":=()[]-–—", Role.PAUSE),
    **dict.fromkeys("~≈🤔🙄😒❓❔🤡🙃😜🤥🧢💯", Role.HEDGE),
    **dict.fromkeys("❌✖✗✘🚫⛔👎🙅≠", Role.NEGATION),
    **dict.fromkeys("<≤≥±", Role.RANGE),
    **dict.fromkeys("%^", Role.REFERENCE),
}
_IGNORED = set("*_`\"'“”„«»{}@#")


class Token(NamedTuple):
    """One piece of a message. `value` is the thing named, an Amount, a place or a folded word."""

    kind: Kind
    value: Any
    typed: str
    apart: bool = False  # Whether a comma, an "and" or the like comes before it.


@dataclass(slots=True, eq=False)
class Piece:
    """A token while its role is being worked out. `word` is folded, and has no apostrophes."""

    role: Role
    word: str
    typed: str
    value: Any = None
    mark: int = 0  # Which stretch of bold it is in, if any.
    is_a_guess: bool = False  # Whether its value is only likely.

    @property
    def counts(self) -> bool:
        """Whether it is part of a move: a name, an amount, a place or one of the game's terms."""
        return self.role in PARTS


class _Match(NamedTuple):
    end: int
    role: Role
    value: Any = None
    is_a_guess: bool = False


def tokenize(
    text: str, book: Phrasebook, names: Names[Any] | None, *, amid_chat: bool = False
) -> list[Piece]:
    """Return the pieces of the writer's own words, without quotes, markup or list numbers.

    With `amid_chat`, a range or a negative number is refused only inside a mark.
    """
    if len(text) > limits.MESSAGE_CHARACTERS:
        raise Refusal(
            f"The message is over {limits.MESSAGE_CHARACTERS:,} characters. Send just the move."
        )
    scanner = _Scanner(markup.FoldedText(text), book, names)
    return _with_asterisk_first(list(scanner.pieces(amid_chat=amid_chat)))


def _with_asterisk_first(pieces: list[Piece]) -> list[Piece]:
    """Turn a last line of `Tom 8m*` into `*Tom 8m`, since both correct what is above them."""
    star = next((at for at, piece in enumerate(pieces) if piece.word == "*"), None)
    if star is None or pieces[star].role is not Role.RETHINK:
        return pieces
    breaks = [at for at, piece in enumerate(pieces) if piece.role in (Role.STOP, Role.BREAK)]
    start = max((at + 1 for at in breaks if at < star), default=0)
    end = min((at for at in breaks if at > star), default=len(pieces))
    if any(piece.counts for piece in pieces[:start]) and not any(p.counts for p in pieces[end:]):
        pieces.insert(start, pieces.pop(star))
    return pieces


class _Scanner:
    """A pass over a folded message that takes the longest piece at each place."""

    def __init__(
        self, message: markup.FoldedText, book: Phrasebook, names: Names[Any] | None
    ) -> None:
        self.message = message
        self.text = message.folded
        self.book = book
        self.names = names

    def pieces(self, *, amid_chat: bool) -> Iterator[Piece]:
        at = 0
        while at < len(self.text):
            start = at
            at += 1
            if self.text[start] == " ":
                continue
            # The longest reading wins, so "ten million" is a sum even if someone is called Ten.
            best = max(self._readings(start), key=lambda match: match.end, default=None)
            if best is None:
                continue
            at = best.end
            if self.message.mark_at(start) or not amid_chat:
                self._refuse_if_inexact(start, best)
            word = self.text[start:at].replace("'", "")
            typed = excerpt(self.message.typed(start, at))
            value = best.value
            if isinstance(value, re.Match):
                value = amount_of(value)
                if best.value.start() > start:  # After a minus sign.
                    value = value._replace(number=-value.number)
            elif isinstance(value, Amount):  # A suggestion repeats it, so it must be in figures.
                typed = str(value.number)
            yield Piece(best.role, word, typed, value, self.message.mark_at(start), best.is_a_guess)

    def _match(self, pattern: str, at: int) -> re.Match[str] | None:
        # `re` caches what it compiles, and only a compiled pattern can start mid-text.
        return re.compile(pattern).match(self.text, at)

    def _readings(self, at: int) -> Iterator[_Match]:
        """Yield each thing that could start here. Of two as long, the first is preferred."""
        text = self.text
        word = self._match(_WORD, at)
        if name := self._name(at):
            yield name
            if not is_ordinary(text[at : name.end]) and not text[at].isdigit():
                return
        if word and word[0] in self.book.words:
            yield _Match(word.end(), Role.TERM, word[0])
        yield from self._phrases(at)
        if "round" not in self.book.terms and "round" not in self.book.words:
            yield from self._heading(at)
        place = self._match(_PLACE, at)
        if place and not (self.book.numbered and place["slot"]):
            number = ORDINALS.get(place[0]) or int(place["place"] or place["slot"])
            yield _Match(place.end(), Role.ORDINAL, number)
        sign = self._match(_SIGN, at) if self.book.signed else None
        if amount := AMOUNT.match(text, sign.end() if sign else at):
            yield _Match(amount.end(), Role.AMOUNT, amount)
        if word:
            yield _Match(word.end(), ROLES.get(word[0].replace("'", ""), Role.UNKNOWN))
        elif role := self._mark(at):
            yield _Match(at + 1, role)

    def _name(self, at: int) -> _Match | None:
        if mention := self._match(_MENTION, at):
            named = self.names.get(mention[1]) if self.names else None
            stranger = Role.UNKNOWN if self.names else Role.CARRIER
            return _Match(mention.end(), Role.NAME if named else stranger, named)
        if self.names and (found := self.names.pattern.match(self.text, at)):
            named = self.names.get(self.message.typed(at, found.end())) or self.names.get(found[0])
            return _Match(found.end(), Role.NAME, named) if named else None
        if self.names and (spaced := self._match(_SPACED, at)):  # "Mr Fox" for MrFox.
            named = self.names.get(spaced[0])
            halves = "(?=[A-Z])".join(f"(?i:{half})" for half in spaced[0].split())
            if named and re.fullmatch(halves, self.names.name_of(named)):
                return _Match(spaced.end(), Role.NAME, named)
        return None

    def _phrases(self, at: int) -> Iterator[_Match]:
        text = self.text
        if own := self.book.phrases.longest(text, at):
            yield _Match(own.end, Role.TERM if own.meaning else Role.CARRIER, own.meaning)
        if named := self.book.amount_phrases.longest(text, at):
            number, is_sure = named.meaning
            yield _Match(named.end, Role.AMOUNT, Amount(Decimal(number), spelt=True), not is_sure)
        if self.book.passing and text[at].isalpha() and (found := _PASSES.longest(text, at)):
            yield _Match(found.end, Role.TERM, "pass")
        shape = _SHAPES.longest(text, at)
        if shape and not (shape.meaning is Role.TALK and self._has_noun(at, shape.end)):
            yield _Match(shape.end, shape.meaning)
        idiom = IDIOMS.longest(text, at) if self._match(_TWO_WORDS, at) else None
        # An idiom must not swallow a word that the game is looking for.
        if idiom and not any(word in self.book.words for word in text[at : idiom.end].split()):
            yield _Match(idiom.end, idiom.meaning)

    def _has_noun(self, start: int, end: int) -> bool:
        return any(word in self.book.nouns for word in self.text[start:end].split())

    def _heading(self, at: int) -> Iterator[_Match]:
        if heading := self._match(_HEADING, at):
            yield _Match(heading.end(), Role.CARRIER, ROUND_HEADING)

    def _mark(self, at: int) -> Role | None:
        """Return the role of a character that is in no word, or None if it is ignored."""
        character = self.text[at]
        if at == self.message.correction:
            return Role.RETHINK
        if character in _MARKS:
            return _MARKS[character]
        if character in _IGNORED or character.isspace():
            return None
        is_emoji = unicodedata.category(character) in ("So", "Sk") and ord(character) > 0x2000
        return Role.PICTURE if is_emoji and character != "\ufffd" else Role.UNKNOWN

    def _refuse_if_inexact(self, start: int, match: _Match) -> None:
        """Refuse a negative number where the game takes none, or a range such as `5-6m`."""
        if match.role is Role.PAUSE and (negative := self._match(_NEGATIVE, start)):
            raise Refusal(
                f'"{excerpt(negative[0])}" looks like a negative number. '
                "Send it without the minus sign."
            )
        if match.role is Role.AMOUNT and (more := self._match(_RANGE, match.end)):
            words = excerpt(self.text[start : more.end()])
            raise Refusal(f'"{words}" is a range, and I never guess. Send one exact amount.')
