"""Numbers and sums of money, in digits or in words."""

import re
from decimal import Decimal
from typing import NamedTuple

from dealer import limits
from dealer.errors import Refusal, excerpt
from dealer.intake.patterns import on_first_use

_SMALL = "zero one two three four five six seven eight nine ten"
_TEENS = "eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
_UNITS = [*_SMALL.split(), *_TEENS.split()]
_TENS = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]
_VALUES = {word: n for n, word in enumerate(_UNITS)}
_VALUES |= {word: 20 + 10 * n for n, word in enumerate(_TENS)}
NUMBER_WORDS = frozenset(_VALUES)
_NUMBER_WORD = "|".join(["hundred", "and", *sorted(_VALUES, key=len, reverse=True), "a"])
SCALES = {
    **dict.fromkeys(["thousands", "thousand", "grand", "k"], 10**3),
    **dict.fromkeys(["millions", "million", "mills", "mill", "mils", "mil"], 10**6),
    **dict.fromkeys(["mio", "mln", "mm", "mn", "m"], 10**6),
    **dict.fromkeys(["billion", "bn"], 10**9),
}
_END = r"(?![^\W\d_])"
_SCALE = "|".join(SCALES)
_MONEY = "yen|jpy|dollars?|bucks?|[¥$€£円]"
_BELOW_100 = (
    rf"(?:(?:{'|'.join(_TENS)})(?:[ -]?(?:{'|'.join(_UNITS[1:10])}))?|{'|'.join(_UNITS)}){_END}"
)

AMOUNT = on_first_use(
    rf"""(?P<nothing>(?:no[ ](?:yen|money|cash)|nothing|free|nil|zilch|nada){_END})
    | (?:(?P<before>[¥$€£]|jpy)[ ]?)?
      (?: (?P<digits>\d{{1,3}}(?:[ ]000|(?=(?:[ ]\d{{3}}){{2}}))(?:[ ]\d{{3}})*(?!\d)
                     |\.?\d+(?:[.,']\d+)*)
        | (?P<words>(?:a|{_BELOW_100})[ ]hundred(?:[ ](?:and[ ])?{_BELOW_100})?|{_BELOW_100}
                    |a(?=[ ](?:million|thousand))) )
      (?:[ ]{{0,20}}(?P<scale>{_SCALE}){_END})?
      (?:[ ]?(?P<after>{_MONEY}){_END}(?!\d))?""",
    re.VERBOSE,
)


class Amount(NamedTuple):
    """A number as typed: `2.5m` is number 2.5 and scale 1,000,000. With no unit the scale is 1."""

    number: Decimal
    scale: int = 1
    money: bool = False
    spelt: bool = False
    unit: str = ""  # In a list, a word such as the "x" of "Ada x3".

    @property
    def value(self) -> Decimal:
        return self.number * self.scale

    def counted_in(self, unit: int) -> Decimal:
        """Where money is counted in millions, `5`, `5m` and `5,000,000` are all 5."""
        is_in_full = self.scale > 1 or self.value >= unit > 1
        return self.value / unit if is_in_full else self.value

    @property
    def bare(self) -> bool:
        return self.scale == 1 and not self.money and not self.unit


def amount_of(match: re.Match[str]) -> Amount:
    if match["nothing"]:
        return Amount(Decimal(0), money=True, spelt=True)
    scale = SCALES.get(match["scale"], 1)
    number = _from_words(match["words"]) if match["words"] else _from_digits(match["digits"], scale)
    if number is None:
        raise Refusal(
            f'"{excerpt(match[0])}" could mean more than one number. '
            "Write it without dots or commas."
        )
    if number * scale > limits.AMOUNT:
        raise Refusal(
            f'"{excerpt(match[0])}" is far more than any game holds. Send a smaller number.'
        )
    return Amount(number, scale, bool(match["before"] or match["after"]), bool(match["words"]))


def _from_words(words: str) -> Decimal:
    total = 0
    for word in re.findall(_NUMBER_WORD, words):
        total = total * 100 if word == "hundred" else total + _VALUES.get(word, word == "a")
    return Decimal(total)


def _from_digits(digits: str, scale: int) -> Decimal | None:
    if digits.isdecimal():
        return Decimal(digits)
    if re.fullmatch(r"[1-9]\d{0,2}\.\d{3}", digits):
        return None  # 1.500 is one and a half in London and fifteen hundred in Berlin.
    if re.fullmatch(r"[1-9]\d{0,2}([,.' ])\d{3}(\1\d{3})*", digits):
        return Decimal(re.sub(r"\D", "", digits))
    if re.fullmatch(r"(\d*|[1-9]\d{0,2}(,\d{3})+)\.\d+", digits):
        return Decimal(digits.replace(",", ""))
    if scale > 1 and re.fullmatch(r"\d+,\d{1,2}", digits):
        return Decimal(digits.replace(",", "."))
    return None
