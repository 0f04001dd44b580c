"""Lists of names with amounts: `Boris 5m, Cleo 3m`, `5m on Boris`, `Boris and Cleo 5m each`."""

import re
from collections.abc import Iterator
from typing import NoReturn, TypeVar

from dealer.errors import Refusal, excerpt
from dealer.intake.amounts import Amount
from dealer.intake.gist import gist, sift
from dealer.intake.names import Names
from dealer.intake.readers import PASSES, whole
from dealer.intake.tokens import Token
from dealer.intake.vocabulary import FILLER, HEDGES, JOINS, LINKS, PLEASANTRIES

T = TypeVar("T", bound=str)

_SPREAD = frozenset({"each", "all", "both", "apiece", "ea"})
_BACKUP = frozenset({"backup", "fallback"})
_WORDS = _SPREAD | _BACKUP | {"them"}
_NOT_A_BID = PLEASANTRIES | {"i'm", "im", "is", "it's", "are"}


def read_bids(text: str, names: Names[T]) -> dict[T, int]:
    """A whole number for each thing named, in the order named. `pass` is no bids."""
    tokens = gist(text, PASSES | _WORDS, names)
    if tokens and all(token.kind == "word" and token.value in PASSES for token in tokens):
        return {}
    bids: dict[T, int] = {}
    for name, amount in read_list(text, names):
        if amount is None or name in bids:
            raise Refusal(
                f"{name} needs exactly one amount. Send each {names.what} once, with its amount."
            )
        bids[name] = whole(amount)
    return bids


def read_list(
    text: str, names: Names[T], sender: str | None = None
) -> list[tuple[T, Token | None]]:
    """Each name with its amount token, in order. Either every name has an amount or none has."""
    tokens = _without_signature(sift(text, _WORDS, names), sender)
    items = _without_places(list(_items(tokens)))
    named = [token for token in tokens if token.kind == "name"]
    amounts = [token for item in items for token in item if token.kind == "amount"]
    if not named:
        raise Refusal(f'"{excerpt(text)}" names no {names.what}. {names.suggest("")}')
    spread = [token for token in tokens if token.kind == "word" and token.value in _SPREAD]
    if not amounts and (spread or re.fullmatch(r"<?@\S+", text.strip())):
        raise Refusal(
            f'I can\'t tell whether "{excerpt(text)}" is a bid. Give each name an amount.'
        )
    if spread or not amounts:
        _check_names_alone(items, names)
        if amounts:
            return _spread(items, named, amounts)
        return [(token.value, None) for token in named]
    if len(amounts) > 1 and all(
        token.value.bare and token.value.value == n for n, token in enumerate(amounts, 1)
    ):
        raise Refusal(
            f'In "{excerpt(text)}", are 1 and 2 places in the list or amounts? '
            "Add a unit, or put it another way."
        )
    return _pairs(items)


def _shape(tokens: list[Token]) -> str:
    """N for a name, A for an amount, and > for a word like `on` between them."""
    letters = {"name": "N", "amount": "A"}
    return "".join(letters.get(t.kind) or (">" if t.value in LINKS else "") for t in tokens)


def _said(tokens: list[Token]) -> str:
    return excerpt(" ".join(token.typed for token in tokens))


def _items(tokens: list[Token]) -> Iterator[list[Token]]:
    item: list[Token] = []
    for token in [*tokens, Token("break", "\n", "")]:
        if token.kind != "break" and not (token.kind == "word" and token.value in JOINS):
            item.append(token)
        elif item:
            yield item
            item = []


def _without_signature(tokens: list[Token], sender: str | None) -> list[Token]:
    counted = [index for index, token in enumerate(tokens) if token.kind in ("name", "amount")]
    if len(counted) < 3:
        return tokens
    last = tokens[counted[-1]]
    if last.kind != "name" or last.value != sender:
        return tokens
    between = tokens[counted[-2] + 1 : counted[-1]]
    signed = any(token.value in PLEASANTRIES or token.value == "\n" for token in between)
    shape = _shape(tokens[: counted[-1]])
    return tokens[: counted[-1]] if signed and shape.count("N") == shape.count("A") else tokens


def _without_places(items: list[list[Token]]) -> list[list[Token]]:
    """Drop `1 Boris 5m` numbering, and check `first` and `second` against the order written."""
    listed = [item for item in items if "N" in _shape(item)]
    leads: list[Amount | None] = [
        item[0].value if item[0].kind == "amount" else None for item in listed
    ]
    if listed and all(lead and lead.bare and lead.value == n for n, lead in enumerate(leads, 1)):
        if all(_shape(item).count("A") == _shape(item).count("N") + 1 for item in listed):
            for item in listed:
                del item[0]
        elif all(_shape(item) == "AN" for item in listed):
            raise Refusal(
                f'In "{_said(listed[0])}", is 1 a place in the list or an amount? Add a unit.'
            )
    seen = 0
    for item in items:
        for index, token in enumerate(item):
            if token.kind != "ordinal" and token.value not in _BACKUP:
                continue
            place = seen + (_shape(item[:index]).count("N") if _shape(item[index:]) else 0) + 1
            if token.value != place if token.kind == "ordinal" else place == 1:
                raise Refusal(
                    f'"{_said(item)}" is out of order. List the names from first choice to last.'
                )
        seen += _shape(item).count("N")
    return items


def _check_names_alone(items: list[list[Token]], names: Names[T]) -> None:
    """With no amounts of their own to go by, make sure that each name is meant as a bid."""
    listed = [index for index, item in enumerate(items) if "N" in _shape(item)]
    for item in items[listed[0] : listed[-1] + 1]:
        words = [token.value for token in item if token.kind == "word"]
        named = [token for token in item if token.kind == "name"]
        doubtful = any(_may_be_no_name(token, names) for token in named)
        if doubtful or not _NOT_A_BID.isdisjoint(words):
            raise Refusal(
                f'I can\'t tell whether "{_said(item)}" is a bid. Give each name its own amount.'
            )


def _may_be_no_name(token: Token, names: Names[T]) -> bool:
    """`max` when someone is called Max; `Ada 2` when there is an Ada too."""
    if token.typed != token.value and (token.typed in FILLER or token.typed in HEDGES):
        return True
    numbered = re.fullmatch(r"(.*?) ?\b[1-9]\d*", token.typed)
    return bool(numbered and (not numbered[1] or names.get(numbered[1])))


def _spread(
    items: list[list[Token]], named: list[Token], amounts: list[Token]
) -> list[tuple[T, Token | None]]:
    tokens = [token for item in items for token in item]
    if not re.fullmatch("AN+|N+A", _shape(tokens).replace(">", "")):
        raise Refusal(
            f'In "{_said(tokens)}" it is unclear who gets which amount. Give each name its own.'
        )
    return [(token.value, amounts[0]) for token in named]


def _pairs(items: list[list[Token]]) -> list[tuple[T, Token | None]]:
    pairs: list[tuple[T, Token | None]] = []
    open_item: list[Token] = []
    for item in items:
        # A name may be parted from its amount, as in "Boris, 5m" or on two lines.
        parted = bool(_shape(open_item).strip(">"))
        open_item = open_item + item if parted else item
        shape = _shape(open_item)
        lone_sum = shape == "A" and not _first(open_item, "amount").value.bare
        if lone_sum or shape.strip(">") in ("", "N"):
            continue
        paired = ">*(N>*A|A>*N)" if parted else r">*(N>*A)+>*|>*(A>*N)+>*|(>+N>*A)+"
        if not re.fullmatch(paired, shape):
            _refuse_pairing(open_item)
        named = [token.value for token in open_item if token.kind == "name"]
        pairs += zip(named, (token for token in open_item if token.kind == "amount"), strict=True)
        open_item = []
    if _shape(open_item).strip(">"):
        _refuse_pairing(open_item)
    return pairs


def _first(tokens: list[Token], kind: str) -> Token:
    return next(token for token in tokens if token.kind == kind)


def _refuse_pairing(tokens: list[Token]) -> NoReturn:
    raise Refusal(
        f'In "{_said(tokens)}" it is unclear which amount goes with which name. '
        'Give every name one amount, or say "each" to use one amount for all.'
    )
