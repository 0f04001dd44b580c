"""Which amount goes with which name: `Boris 5m, Cleo 3m`, `5m on Boris`, `all 5m`."""

import re
from collections.abc import Iterator
from typing import NoReturn

from dealer.errors import Refusal, excerpt
from dealer.intake.text import fold
from dealer.intake.typed.tokens import Piece
from dealer.intake.typed.vocabulary import Role

Pair = tuple[Piece, Piece | None]
Item = list[Piece]

_BETWEEN_ITEMS = (Role.STOP, Role.BREAK, Role.RULE, Role.JOIN)
_LETTERS = {Role.NAME: "N", Role.AMOUNT: "A", Role.LINK: ">"}


def pair_up(pieces: list[Piece], doubts: list[str]) -> list[Pair]:
    """Each name with its amount, in order. Either every name has an amount or none has."""
    items = _in_stated_order(_without_numbering(list(_items(pieces))), doubts)
    _check_places(items)
    pieces = [piece for item in items for piece in item]
    named = _having(pieces, Role.NAME)
    amounts = _having(pieces, Role.AMOUNT)
    terms = {piece.value for piece in _having(pieces, Role.TERM)}
    shape = _shape(pieces).replace(">", "")
    is_labelled = any(piece.word == "targets" for piece in pieces) and _are_fields(items)
    if not amounts:
        if "each" in terms:
            _refuse_pairing(pieces)
        return [(name, None) for name in named]
    is_in_two_rows = re.fullmatch("N+A+|A+N+", shape) and len(named) == len(amounts)
    if is_in_two_rows and ("respectively" in terms or is_labelled):
        return list(zip(named, amounts, strict=True))
    if "each" in terms or is_labelled:
        return _spread(items, doubts) if "each" in terms else _share(pieces)
    if len(amounts) > 1 and _count_up(amounts):
        raise Refusal(
            f'In "{said(pieces)}", are 1 and 2 places in the list or amounts? '
            "Add a unit, or put it another way."
        )
    if re.fullmatch(">*A>NN+", _shape(pieces)):
        doubts.append(f'In "{said(pieces)}", the amount may or may not be for each name.')
        return _share(pieces)
    return _pairs(items)


def said(pieces: list[Piece]) -> str:
    return excerpt(" ".join(piece.typed for piece in pieces[:40]))


def _having(pieces: list[Piece], role: Role) -> list[Piece]:
    return [piece for piece in pieces if piece.role is role]


def _shape(pieces: list[Piece]) -> str:
    """N for a name, A for an amount, and > for a word like `on` between them."""
    return "".join(_LETTERS.get(piece.role, "") for piece in pieces)


def _items(pieces: list[Piece]) -> Iterator[Item]:
    item: Item = []
    for piece in pieces:
        if piece.role not in _BETWEEN_ITEMS:
            item.append(piece)
        elif item:
            yield item
            item = []
    if item:
        yield item


def _are_fields(items: list[Item]) -> bool:
    """As on a form: the amounts are under a label of their own, away from the names."""
    priced = [item for item in items if "A" in _shape(item)]
    is_apart = not any("N" in _shape(item) for item in priced)
    return bool(priced) and is_apart and any(piece.word == ":" for piece in priced[0])


def _count_up(pieces: list[Piece]) -> bool:
    return all(
        piece.role is Role.AMOUNT and piece.value.bare and piece.value.value == place
        for place, piece in enumerate(pieces, 1)
    )


def _without_numbering(items: list[Item]) -> list[Item]:
    """Drop the 1 of `1 Boris 5m`."""
    listed = [item for item in items if "N" in _shape(item)]
    if listed and _count_up([item[0] for item in listed]):
        if all(_shape(item).count("A") == _shape(item).count("N") + 1 for item in listed):
            for item in listed:
                del item[0]
        elif all(_shape(item) == "AN" for item in listed):
            raise Refusal(
                f'In "{said(listed[0])}", is 1 a place in the list or an amount? Add a unit.'
            )
    return items


def _in_stated_order(items: list[Item], doubts: list[str]) -> list[Item]:
    """If every name has a place of its own, the places are likely to be what is meant."""
    listed = [item for item in items if _shape(item).strip(">")]
    places = [piece.value for item in listed for piece in _having(item, Role.ORDINAL)[:1]]
    if sorted(places) != list(range(1, len(listed) + 1)) or places == sorted(places):
        return items
    doubts.append("The list is out of order. List the names from first choice to last.")
    return sorted(listed, key=lambda item: _having(item, Role.ORDINAL)[0].value)


def _check_places(items: list[Item]) -> None:
    """Hold `second` and `as a backup` to the order in which the names are written."""
    earlier: list[Piece] = []
    for item in items:
        start = len(earlier)
        marks = [at for at, piece in enumerate(item) if piece.role in (Role.NAME, Role.AMOUNT)]
        is_one_name = _shape(item).count("N") == 1
        for at, piece in enumerate(item):
            place = (len(earlier) if marks and at < marks[-1] and not is_one_name else start) + 1
            if piece.role is Role.NAME:
                earlier.append(piece)
            elif not _fits(piece, place, earlier):
                raise Refusal(
                    f'"{said(item)}" is out of order. List the names from first choice to last.'
                )


def _fits(piece: Piece, place: int, earlier: list[Piece]) -> bool:
    if piece.role is Role.ORDINAL:
        return bool(piece.value == place)
    if piece.role is Role.TERM and piece.value == "unless taken":
        return place > 1 and earlier[place - 2].word in fold(piece.word)
    return not (piece.role is Role.TERM and piece.value == "backup" and place == 1)


def _share(pieces: list[Piece]) -> list[Pair]:
    if not re.fullmatch("AN+|N+A", _shape(pieces).replace(">", "")):
        raise Refusal(
            f'In "{said(pieces)}" it is unclear who gets which amount. Give each name its own.'
        )
    amount = _having(pieces, Role.AMOUNT)[0]
    return [(name, amount) for name in _having(pieces, Role.NAME)]


def _spread(items: list[Item], doubts: list[str]) -> list[Pair]:
    """With `each`. Any names before those that share an amount must have their own."""
    own = 0
    while own < len(items) - 1 and _is_own_pair(items[own]):
        own += 1
    sharing = [piece for item in items[own:] for piece in item]
    if not own or "A" not in _shape(sharing):
        return _share([piece for item in items for piece in item])
    doubts.append(f'In "{said(sharing)}" it is unclear who gets which amount.')
    return _pairs(items[:own]) + _share(sharing)


def _is_own_pair(item: Item) -> bool:
    return _shape(item).replace(">", "") in ("NA", "AN") and not _having(item, Role.TERM)


def _pairs(items: list[Item]) -> list[Pair]:
    pairs: list[Pair] = []
    open_item: Item = []
    for item in items:
        if not _shape(item).strip(">"):
            continue
        # A name may be parted from its amount, as in "Boris, 5m" or on two lines.
        is_parted = bool(open_item)
        open_item = open_item + item
        shape = _shape(open_item).rstrip(">")
        amounts = _having(open_item, Role.AMOUNT)
        if shape.lstrip(">") == "N" or (shape.lstrip(">") == "A" and not amounts[0].value.bare):
            continue
        paired = ">*(N>*A|A>*N)" if is_parted else r">*(N>*A)+|>*(A>*N)+|(>+N>*A)+"
        if not re.fullmatch(paired, shape):
            _refuse_pairing(open_item)
        pairs += zip(_having(open_item, Role.NAME), amounts, strict=True)
        open_item = []
    if open_item:
        _refuse_pairing(open_item)
    return pairs


def _refuse_pairing(pieces: list[Piece]) -> NoReturn:
    raise Refusal(
        f'In "{said(pieces)}" it is unclear which amount goes with which name. '
        'Give every name one amount, or say "each" to use one amount for all.'
    )
