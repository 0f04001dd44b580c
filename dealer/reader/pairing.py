"""The grammar of lists: which amount goes with which name.

Built-in games and game files both use it, for `Boris 5m, Cleo 3m`, `5m each on Boris and Cleo`,
`Ada x3` and `3: 10` alike. Each item of a message has a letter, so that a way of writing a list
is a regular expression: `5m on Boris` has the shape `A>N`.
"""

import re
from collections.abc import Collection, Iterable, Sequence
from itertools import chain, groupby
from typing import Any, NamedTuple, NoReturn

from dealer.errors import Refusal, excerpt
from dealer.parsing.amounts import Amount
from dealer.reader.tokens import Piece
from dealer.reader.vocabulary import Role

NAME = "N"
ROW = "R"  # A number that stands for a name, as in "lot 3".
AMOUNT = "A"
PLACE = "P"  # "2nd"
EACH = "e"
RESPECTIVELY = "r"
ON = ">"
FOR = "f"
COLON = ":"
TIMES = "x"
DASH = "-"
COMMA = ","  # Also a line break, an "and" or the like.
MARKS = ON + FOR + COLON + TIMES + COMMA + DASH  # The dash is last, for use in a pattern.

# The words of the grammar, for the `terms` of a Phrasebook.
LIST_TERMS = {
    "each": r"""
        each(?: of them)?|apiece|ea|per (?:person|head|name|player|target)
        (?:all|both)(?: of them| three| four)?(?= (?:at |for |get )?[¥$]?\d)
        (?<=\d )(?:all|both)|(?<=m )(?:all|both)
    """,
    "respectively": "respectively",
}

_TERM_LETTERS = {"each": EACH, "respectively": RESPECTIVELY}
_WORD_LETTERS = {"for": FOR, "x": TIMES, "×": TIMES, ":": COLON, "=": COLON, "-": DASH, "–": DASH}
_ROLE_LETTERS = {
    Role.NAME: NAME,
    Role.ORDINAL: PLACE,
    Role.LINK: ON,
    **dict.fromkeys([Role.STOP, Role.BREAK, Role.RULE, Role.JOIN], COMMA),
}
_UP_TO = {"to", "through", "thru", "till", "->", "→", "..", "..."}
_OUTLINE_LETTERS = {NAME: NAME, ROW: NAME, AMOUNT: AMOUNT, ON: ON, FOR: ON}

# Outlines. "Boris 5m on Cleo 3m" fits neither, since the 5m could be for either name.
_ONE_PAIR = ">*(N>*A|A>*N)>*"
_PAIRS = "(>*(N>*A)+|>*(A>*N)+|(>+N>*A)+)>*"


class Item(NamedTuple):
    """A piece of a message, with its letter. A word that changes nothing has the letter ""."""

    letter: str
    typed: str
    value: Any = None
    amount: Amount | None = None  # As it was typed, with its scale and unit.
    is_price: bool = False  # Its unit or verb shows it to be an amount, as in "pay 3".
    word: str = ""  # Folded, as in a Piece.
    table: str | None = None  # The table that a ROW was said to be in.

    @property
    def is_bare(self) -> bool:
        """Whether it is a number with no scale, currency or unit."""
        return self.amount is not None and self.amount.bare


class ListStyle(NamedTuple):
    """What a list may hold besides names with amounts.

    A built-in game's list ranks names, and either every name has an amount or none has. A game
    file's may have `tallies` instead, where "Ada x3, Cleo" gives Cleo one.
    """

    tallies: bool = False  # Whether a name alone counts one, as in "Ada x3, Cleo".
    is_whole_move: bool = True  # If not, a spare name or number may be for another field.
    numbered_rows: Collection[Any] = ()  # The numbers that are names too, as in "10 on 3".
    open_rows: Collection[Any] = ()  # Those of them that may be chosen now.


class Unpaired(Refusal):
    """The items are not a list of names with amounts, or could be more than one."""


Group = list[Item]  # The items between two commas.
Pair = tuple[Item, Item]  # A name or row, and its amount.
Line = tuple[Item, Item | None]  # The same, or a name alone.


def pair_up(groups: list[Group], style: ListStyle, doubts: list[str]) -> Sequence[Line]:
    """Return each name with its amount, or raise Unpaired. Add to `doubts` if it is a guess."""
    if style.is_whole_move and not style.numbered_rows:
        groups = _without_numbering(groups, style)
    items = _flat(groups)
    names = having(items, NAME, ROW)
    amounts = having(items, AMOUNT)
    is_in_two_runs = re.fullmatch("N+A+|A+N+", _order_of(items)) and len(names) == len(amounts)
    if is_in_two_runs and having(items, RESPECTIVELY) and style.is_whole_move:
        return list(zip(names, amounts, strict=True))
    if having(items, EACH):
        return _pairs_with_each(groups, style, doubts)
    if not amounts and not style.tallies:
        return [(name, None) for name in names]
    _check_amounts_are_not_places(groups, style, doubts)
    # In "3x on Ada, Cleo", Cleo is tallied, and is not waiting for an amount.
    is_tally = style.tallies and bool(having(items, TIMES))
    if style.is_whole_move and not is_tally:
        if re.fullmatch(">*A>NN+", _outline_of(items)):
            doubts.append(f'In "{said(items)}", the amount may or may not be for each name.')
            return _sharing_one_amount(items)
        if not style.numbered_rows:
            groups = _with_halves_joined(groups, style)
    return _pairs_by_group(groups, style, doubts)


# Items and their shapes


def item_of(piece: Piece) -> Item:
    """Return a piece with the letter that the grammar knows it by."""
    if piece.role is Role.AMOUNT:
        return Item(AMOUNT, piece.typed, piece.value.value, piece.value)
    if piece.role is Role.TERM:
        letter = _TERM_LETTERS.get(piece.value)
    elif piece.counts:
        letter = _ROLE_LETTERS[piece.role]
    else:
        letter = _WORD_LETTERS.get(piece.word) or _ROLE_LETTERS.get(piece.role)
    return Item(letter or "", piece.typed, piece.value, word=piece.word)


def groups_of(items: Iterable[Item]) -> list[Group]:
    """Split items at their commas."""
    runs = groupby(items, lambda item: item.letter == COMMA)
    return [list(run) for is_comma, run in runs if not is_comma]


def having(items: Iterable[Item], *letters: str) -> list[Item]:
    """Return the items that have one of these letters."""
    return [item for item in items if item.letter in letters]


def shape_of(items: Iterable[Item]) -> str:
    """Return the items' letters: `Ada: x3` is `N:xA`."""
    return "".join(item.letter for item in items)


def _outline_of(items: Iterable[Item]) -> str:
    """Return a shape with only N for a name or row, A for an amount, and > for "on" or "for"."""
    return "".join(_OUTLINE_LETTERS.get(item.letter, "") for item in items)


def said(items: Iterable[Item]) -> str:
    """Return the items as they were typed, cut short for quoting in a refusal."""
    return excerpt(" ".join(" ".join(item.typed for item in items).split()).strip(" ,.!;"))


def _order_of(items: Iterable[Item]) -> str:
    """Return a shape with only N for a name or row, and A for an amount."""
    return _outline_of(items).replace(ON, "")


def _flat(groups: list[Group]) -> list[Item]:
    return list(chain.from_iterable(groups))


# Numbers that may be places in the list


def _without_numbering(groups: list[Group], style: ListStyle) -> list[Group]:
    """Drop the 1 and 2 of `1 Boris 5m, 2 Cleo 3m`."""
    named = [group for group in groups if having(group, NAME)]
    # A tally is seldom numbered, so one line is too little to go by.
    if len(named) < (2 if style.tallies else 1) or not _count_up([group[0] for group in named]):
        return groups
    outlines = list(map(_outline_of, named))
    if all(outline.count(AMOUNT) == outline.count(NAME) + 1 for outline in outlines):
        return [group[1:] if having(group, NAME) else group for group in groups]
    if set(outlines) == {"AN"} and not style.tallies:
        raise Unpaired(f'In "{said(named[0])}", is 1 a place in the list or an amount? Add a unit.')
    return groups


def _check_amounts_are_not_places(groups: list[Group], style: ListStyle, doubts: list[str]) -> None:
    """Refuse `Ada 1, Cleo 2` in a ranking. In a tally, doubt only `1 Ada, 2 Cleo`."""
    items = _flat(groups)
    amounts = having(items, AMOUNT)
    if len(amounts) < 2 or not _count_up(amounts):
        return
    if not style.tallies:
        raise Unpaired(
            f'In "{said(items)}", are 1 and 2 places in the list or amounts? '
            "Add a unit, or put it another way."
        )
    if re.fullmatch("(AN)+", shape_of(items)):
        listed = excerpt(", ".join(map(said, groups)))
        doubts.append(f'In "{listed}", 1 and 2 may be places in a list.')


def _count_up(items: list[Item]) -> bool:
    return all(item.is_bare and item.value == place for place, item in enumerate(items, 1))


# One amount for several names


def _pairs_with_each(groups: list[Group], style: ListStyle, doubts: list[str]) -> Sequence[Line]:
    """Pair `Ada and Cleo 5 each`. Any names before those that share must have their own amounts."""
    items = _flat(groups)
    shape = shape_of(having(items, NAME, ROW, AMOUNT, EACH)).replace(ROW, NAME)
    if AMOUNT not in shape or "NeN" in shape:
        _refuse(items)
    for group in filter(_has_a_range, groups):
        raise Unpaired(f'"{said(group)}" may be a range. Give each name by itself.')
    # In "2 on Ada and Cleo each, 5", the 5 is for another field.
    if not style.is_whole_move and not re.fullmatch("AeN+|AN+e|N+Ae", shape):
        _refuse(items)
    own = 0
    while own < len(groups) - 1 and _is_own_pair(groups[own]):
        own += 1
    sharing = _flat(groups[own:])
    if own and having(sharing, AMOUNT):
        doubts.append(f'In "{said(sharing)}" it is unclear who gets which amount.')
        return [*_pairs_by_group(groups[:own], style, doubts), *_sharing_one_amount(sharing)]
    if _may_be_a_total(items):
        doubts.append(f'In "{said(items)}", the amount may or may not be for each name.')
    return _sharing_one_amount(items)


def _has_a_range(group: Group) -> bool:
    """Return whether two names have only a word such as "to", or a dash, between them."""
    kept = [item for item in group if item.letter or item.word in _UP_TO]
    return any(
        first.letter == last.letter in (NAME, ROW) and (link.letter == DASH or link.word in _UP_TO)
        for first, link, last in zip(kept, kept[1:], kept[2:], strict=False)
    )


def _is_own_pair(group: Group) -> bool:
    return _order_of(group) in ("NA", "AN") and not having(group, EACH)


def _may_be_a_total(items: list[Item]) -> bool:
    """Return whether it is like `all 6 on Ada and Cleo`, which may mean 6 between them."""
    says_only_all = {item.word for item in having(items, EACH)} == {"all"}
    return says_only_all and _order_of(items).startswith("ANN")


def _sharing_one_amount(items: list[Item]) -> list[Pair]:
    if not re.fullmatch("AN+|N+A", _order_of(items)):
        raise Unpaired(
            f'In "{said(items)}" it is unclear who gets which amount. Give each name its own.'
        )
    (amount,) = having(items, AMOUNT)
    return [(name, amount) for name in having(items, NAME, ROW)]


# An amount for each name


def _with_halves_joined(groups: list[Group], style: ListStyle) -> list[Group]:
    """Join a name to an amount that it is parted from, as in `Boris, 5m` or on two lines."""
    joined: list[Group] = []
    for group in filter(_holds_name_or_amount, groups):
        if joined and _is_half_a_pair(joined[-1]):
            both = joined[-1] + group
            if re.fullmatch(_ONE_PAIR, _outline_of(both)):
                joined[-1] = both
                continue
            if not style.tallies:
                _refuse(both)
        joined.append(group)
    return joined


def _holds_name_or_amount(group: Group) -> bool:
    return bool(having(group, NAME, ROW, AMOUNT))


def _is_half_a_pair(group: Group) -> bool:
    """Return whether it is a name alone, or an amount alone that can't be a place in the list."""
    outline = _outline_of(group).strip(ON)
    return outline == NAME or (outline == AMOUNT and not having(group, AMOUNT)[0].is_bare)


def _pairs_by_group(groups: list[Group], style: ListStyle, doubts: list[str]) -> list[Line]:
    """Pair the items of each group with each other. Names that are tallied come last."""
    pairs: list[Pair] = []
    unordered: list[Pair] = []
    tallied: list[Item] = []
    for group in filter(_holds_name_or_amount, groups):
        names = having(group, NAME, ROW)
        amounts = having(group, AMOUNT)
        twos = list(zip(amounts[::2], amounts[1::2], strict=False))
        shape = shape_of(group).strip(MARKS)
        if re.fullmatch(_PAIRS, _outline_of(group)):
            pairs += zip(names, amounts, strict=True)
        elif style.tallies and re.fullmatch("[NR]+", shape):
            tallied += names
        elif not style.numbered_rows:
            _refuse(group)
        elif re.fullmatch("(A[:f]A)+", shape):  # 3: 10
            pairs += _row_for_price(twos, style, doubts) if FOR in shape else twos
        elif re.fullmatch("(A>A)+", shape):  # 10 on 3
            pairs += _swapped(twos)
        elif re.fullmatch("(A[-x]?A)+", shape):  # 3 10
            unordered += twos
        else:
            _refuse(group)
    pairs += _row_first(unordered, style, doubts) if unordered else []
    # Beside "Ada x3", "Cleo" is one. Beside "3 on Ada", it may share the 3.
    if tallied and len(pairs) > len(having(_flat(groups), TIMES)):
        _refuse(_flat(groups))
    return [*pairs, *((name, None) for name in tallied)]


def _refuse(items: list[Item]) -> NoReturn:
    raise Unpaired(
        f'In "{said(items)}" it is unclear which amount goes with which name. '
        'Give every name one amount, or say "each" to use one amount for all.'
    )


# Two numbers, of which one is a row


def _row_first(pairs: list[Pair], style: ListStyle, doubts: list[str]) -> list[Pair]:
    """Order pairs like `3 10`. A row that is closed may have been meant, so it leaves a doubt."""
    possible = [each for each in (pairs, _swapped(pairs)) if _are_rows(each, style.numbered_rows)]
    if len(possible) == 2 and any(row.value != amount.value for row, amount in pairs):
        doubts.append(f'In "{said(pairs[0])}", either number may be the amount.')
    allowed = [each for each in possible if _are_rows(each, style.open_rows)]
    return (allowed or possible or [pairs])[0]


def _row_for_price(pairs: list[Pair], style: ListStyle, doubts: list[str]) -> list[Pair]:
    """Order pairs like `3 for 10`, which is row 3 at 10. `10 gold for 3` is likely to be too."""
    rows = style.open_rows
    is_price_first = any(first.is_price and not second.is_price for first, second in pairs)
    is_only_way = _are_rows(_swapped(pairs), rows) and not _are_rows(pairs, rows)
    if not (is_price_first or is_only_way):
        return pairs
    doubts.append(f"Either of {pairs[0][0].typed} and {pairs[0][1].typed} may be the row.")
    return _swapped(pairs)


def _swapped(pairs: list[Pair]) -> list[Pair]:
    return [(second, first) for first, second in pairs]


def _are_rows(pairs: list[Pair], rows: Collection[Any]) -> bool:
    return all(row.value in rows for row, _ in pairs)
