"""Read lists of names with amounts, such as `Boris 5m, Cleo 3m`, and corrections to them."""

import re
from collections.abc import Callable
from dataclasses import replace
from itertools import dropwhile, pairwise, takewhile
from typing import Any, TypeVar

from dealer.errors import Refusal, Unsure, excerpt
from dealer.parsing.names import Names
from dealer.parsing.text import fold
from dealer.reader.common_requests import without_sender
from dealer.reader.find_move import Finding, read_or_suggest, token_of
from dealer.reader.fuzzy_names import is_ordinary
from dealer.reader.markup import FoldedText, stray_asterisks
from dealer.reader.pairing import (
    AMOUNT,
    EACH,
    LIST_TERMS,
    NAME,
    PLACE,
    RESPECTIVELY,
    Group,
    Item,
    ListStyle,
    groups_of,
    having,
    item_of,
    pair_up,
    said,
)
from dealer.reader.phrasebook import Phrasebook
from dealer.reader.simple_moves import UNITS, whole_number
from dealer.reader.tokens import Piece, Token
from dealer.reader.vocabulary import ALL_IN, LAYOUT, Role

T = TypeVar("T", bound=str)
Listing = list[tuple[T, Token | None]]

_GONE = (
    "(?:already )?(?:taken|gone|unavailable|not available|invalid|struck|blocked"
    "|pooled(?: with me)?|not (?:possible|allowed|valid|an option)|in (?:my|the same) pool)"
)
_LIST = Phrasebook(
    terms={
        **LIST_TERMS,
        "each": LIST_TERMS["each"] + "(?:on|for|to) (?:all|both)(?: of them)?",
        "backup": rf"""
            back[ -]?ups?|fall[ -]?backs?|plan b|failing that|otherwise|(?:or )?else|reserve
            (?:or,? )?if (?:he|she|they|that|it)(?:'s|'re| is| are) {_GONE}|(?:or,? )?if {_GONE}
            (?:or,? )?if (?:that|this|it) (?:fails|doesn't work(?: out)?|falls through)
            if not(?: him| her| them)?|if i can't (?:get|have) (?:him|her|them)|alternate
        """,
        "unless taken": rf"if (?!he|she|they|that|it)[\w .]{{1,30}}?(?:'s| is) {_GONE}",
        "add": r"add(?:ing)?|as well|in addition|additionally|(?<=[\dm] )too",
    },
    idle=rf"""
        {UNITS}|x|×|them|yen|(?:\x27s )?cert(?:ificate)?|(?<=-)(?:san|kun|chan|sama)|(?<!\S)[a-h]\)
        (?:raise|lower|bump|increase|reduce)(?= [\w .]{{1,30}} to \d)
    """,
    ordinals=True,
)
_LIST_OR_PASS = replace(_LIST, passing=True)
AFTERTHOUGHTS = {"forgot", "forgotten", "missed", "another", "extra"}
_CHANGES = {"*", "change", "changing", "update", "raise", "lower", "bump", "increase", "reduce"}
_CORRECTED = {"instead", "updated", "fixed", "corrected", "edited", "revised", "amended", "final"}
_LISTING_WORDS = {"bid", "bids", "bidding", "target", "targets", "list", "pick", "picks", "choose"}
_LISTING_WORDS |= {"choice", "choices", "order", "priority", "vote", "votes", "ranked", "nominate"}


class Amendment(Unsure):
    """A message that seems to add to a list sent earlier, or to change part of it.

    `applied_to` takes the earlier list's text, and returns the whole list with the change made.
    """

    def __init__(self, cause: str, plain: str, applied_to: Callable[[str], str]) -> None:
        super().__init__(cause, plain)
        self.applied_to = applied_to


def read_bids(text: str, names: Names[T]) -> dict[T, int]:
    """Return a whole number for each thing named, in the order named. `pass` is no bids."""
    bids: dict[T, int] = {}
    for name, amount in _read(text, names, _LIST_OR_PASS):
        if amount is None or name in bids:
            raise Refusal(
                f"{names.name_of(name)} needs exactly one amount. "
                f"Send each {names.what} once, with its amount."
            )
        bids[name] = whole_number(amount)
    return bids


def read_list(
    text: str, names: Names[T], sender: str | None = None, *, balance: int | None = None
) -> list[tuple[T, Token | None]]:
    """Return each name with its amount token, in order. Every name has an amount, or none has.

    If the text can't be read as it is, it is tried again without the `sender`'s own name.
    `balance` is what "all in" counts as.
    """
    book = _LIST if balance is None else replace(_LIST, amounts={balance: ALL_IN})
    try:
        return _read(text, names, book)
    except Refusal:
        own = [spelling for spelling, named in names.spellings.items() if named == sender]
        unsigned = without_sender(text, own)
        if unsigned == text:
            raise
        return _read(unsigned, names, book)


def _read(text: str, names: Names[T], book: Phrasebook) -> Listing[T]:
    def plain(listing: Listing[T]) -> str:
        return _written(listing, names) or "pass"

    def grammar(finding: Finding) -> Listing[T]:
        listing = _listing(finding, names, text)
        if amends := _amending_word(finding):
            raise Amendment(
                f'"{amends.typed}" suggests a change to a list, but each list replaces the last.',
                plain(listing),
                lambda earlier: plain(_merged(_read(earlier, names, _LIST_OR_PASS), listing)),
            )
        return listing

    return read_or_suggest(text, book, names, grammar, plain)


def _written(listing: Listing[T], names: Names[T]) -> str:
    """Return a list as words that are sure to be read as it."""
    return ", ".join(
        f"{names.spelling_of(name)} {amount.typed if amount else ''}".strip()
        for name, amount in listing
    )


def _listing(finding: Finding, names: Names[T], text: str) -> Listing[T]:
    """Return the list that is left after each change of mind in the message."""
    listing: Listing[T] = []
    for draft in finding.drafts:
        parts = [piece for piece in draft if piece.counts]
        if all(piece.role is Role.TERM and piece.value == "pass" for piece in parts):
            listing = []
        elif len(listing) == 1 and [piece.role for piece in parts] == [Role.AMOUNT]:
            listing = [(listing[0][0], token_of(parts[0]))]
        elif len(listing) == 1 and [piece.role for piece in parts] == [Role.NAME]:
            listing = [(parts[0].value, listing[0][1])]
        else:
            listing = _corrected(listing, _pairs_in(draft, finding, names, text))
    if len(dict(listing)) < len(listing) and (mark := _correction_mark(finding, text)):
        finding.doubts.insert(0, f'A name comes twice, and "{mark}" looks like a correction.')
        return _merged(listing, [])
    return listing


def _correction_mark(finding: Finding, text: str) -> str | None:
    """Return what makes a repeated name a correction, as in "Tom 4m, Tom 9m instead"."""
    if stray_asterisks(FoldedText(text).folded):
        return "*"
    for piece in dropwhile(lambda piece: not piece.counts, finding.everything):
        if piece.role is Role.RETHINK or piece.word in _CORRECTED:
            return piece.typed
    return None


def _pairs_in(draft: list[Piece], finding: Finding, names: Names[T], text: str) -> Listing[T]:
    """Return the names and amounts of one draft, in order of preference."""
    if not any(piece.role is Role.NAME for piece in draft):
        strange = [piece.typed for piece in draft if piece.role is Role.UNKNOWN]
        hint = names.suggest(strange[0] if strange else "")
        raise Refusal(f'"{excerpt(text)}" names no {names.what}. {hint}')
    if any(piece.role is Role.TERM and piece.value == "pass" for piece in draft):
        raise Refusal(f'"{excerpt(text)}" both passes and bids. Send one or the other.')
    _attach_units(draft)
    groups = _in_stated_order(groups_of(map(item_of, draft)), finding.doubts)
    _check_places(groups)
    if any(piece.word == "targets" for piece in draft) and _is_a_form(groups):
        # A form gives either an amount for each name, or one for them all.
        groups.append([Item(RESPECTIVELY, ""), Item(EACH, "")])
    pairs = pair_up(groups, ListStyle(), finding.doubts)
    if pairs[0][1] is None or any(p.role is Role.TERM and p.value == "each" for p in draft):
        _check_names_alone(draft, names)
    if pairs[0][1] is None:
        _check_not_chat(finding, text)
    return [
        (name.value, Token("amount", item.amount, item.typed) if item else None)
        for name, item in pairs
    ]


def _attach_units(pieces: list[Piece]) -> None:
    """Join each amount to its unit, so that a game can tell `x3` or `3 points` from money."""
    for first, second in pairwise(pieces):
        amount, unit = (first, second) if first.role is Role.AMOUNT else (second, first)
        units = f"x|×|{UNITS}" if amount is first else "x|×"
        is_unit = unit.role is Role.CARRIER and re.fullmatch(units, unit.word)
        if amount.role is Role.AMOUNT and amount.value.bare and is_unit:
            amount.value = amount.value._replace(unit=unit.word)
            amount.typed = f"{first.typed} {second.typed}"


def _corrected(listing: Listing[T], newer: Listing[T]) -> Listing[T]:
    """Apply a later draft. A shorter list changes some amounts, and any other replaces it all."""
    if len(newer) >= len(listing):
        return newer
    if not dict(newer).keys() <= dict(listing).keys():
        raise Refusal("I can't tell which part of the list is changed. Send the whole list again.")
    return _merged(listing, newer)


def _merged(listing: Listing[T], newer: Listing[T]) -> Listing[T]:
    return list((dict(listing) | dict(newer)).items())


def _amending_word(finding: Finding) -> Piece | None:
    """Return any word that refers to an earlier message.

    That is an "also" before the first name, a "too" after the only one, or the like.
    """
    pieces = [piece for piece in finding.drafts[0] if piece.role not in LAYOUT]
    named = [at for at, piece in enumerate(pieces) if piece.role is Role.NAME]
    if not named:
        return None
    lead_in = takewhile(lambda piece: piece.role is not Role.NAME, finding.everything)
    if afterthought := next((piece for piece in lead_in if piece.word in AFTERTHOUGHTS), None):
        return afterthought
    for at, piece in enumerate(pieces if len(named) == 1 else pieces[: named[0]]):
        if piece.role is Role.NAME:
            continue
        adds = piece.value == "add" or piece.word in ("also", "plus")
        continues = at == 0 and (piece.word == "and" or piece.value == "backup")
        changes = piece.word in _CHANGES and (at + 1 in named or piece.word == "*")
        if adds or continues or changes:
            return piece
    return None


def _check_names_alone(pieces: list[Piece], names: Names[Any]) -> None:
    """Refuse a name that may be just a word, where it has no amount of its own to go by."""
    for before, piece in pairwise([pieces[-1], *pieces]):
        if piece.role is not Role.NAME:
            continue
        # "max" when someone is called Max; "Tom Ten"; "Ada 2" when there is an Ada too.
        runs_on = before.role is Role.NAME and piece is not pieces[0]
        is_a_word = is_ordinary(piece.word) and (piece.typed != piece.value or runs_on)
        numbered = re.fullmatch(r"(.*?) ?\b[1-9]\d*", piece.typed)
        if is_a_word or (numbered and (not numbered[1] or names.get(numbered[1]))):
            whole_list = excerpt(" ".join(each.typed for each in pieces[:40]))
            raise Refusal(
                f'I can\'t tell whether "{piece.typed}" is a name in "{whole_list}". '
                "Give each name its own amount."
            )


def _check_not_chat(finding: Finding, text: str) -> None:
    """Refuse names alone, unless the message says that they are a list or holds nothing else."""
    others = [
        piece
        for piece in finding.everything
        if not piece.counts and piece.role not in (*LAYOUT, Role.JOIN) and piece.word[:1] != "["
    ]
    says_so = any(piece.word in _LISTING_WORDS for piece in others)
    is_chatty = bool(others) or bool(re.fullmatch(r"<?@\S+|.*[!?]", text.strip()))
    is_doubted = bool(finding.doubts) and bool(others or "?" in text)
    if is_doubted or (is_chatty and not says_so):
        raise Refusal(
            f'I can\'t tell whether "{excerpt(text)}" is a bid. Give each name an amount.'
        )


def _is_a_form(groups: list[Group]) -> bool:
    """Return whether the amounts are under a label of their own, away from the names."""
    priced = [group for group in groups if having(group, AMOUNT)]
    is_apart = not any(having(group, NAME) for group in priced)
    return bool(priced) and is_apart and any(item.word == ":" for item in priced[0])


def _in_stated_order(groups: list[Group], doubts: list[str]) -> list[Group]:
    """Sort the list by "1st", "2nd" and so on, if every name has a place of its own."""
    listed = [group for group in groups if having(group, NAME, AMOUNT)]
    places = [item.value for group in listed for item in having(group, PLACE)[:1]]
    if sorted(places) != list(range(1, len(listed) + 1)) or places == sorted(places):
        return groups
    doubts.append("The list is out of order. List the names from first choice to last.")
    return sorted(listed, key=lambda group: having(group, PLACE)[0].value)


def _check_places(groups: list[Group]) -> None:
    """Refuse a `second` or an `as a backup` that goes against the order of the names."""
    earlier: list[Item] = []
    for group in groups:
        start = len(earlier)
        marks = [at for at, item in enumerate(group) if item.letter in (NAME, AMOUNT)]
        is_one_name = len(having(group, NAME)) == 1
        for at, item in enumerate(group):
            place = (len(earlier) if marks and at < marks[-1] and not is_one_name else start) + 1
            if item.letter == NAME:
                earlier.append(item)
            elif not _fits_place(item, place, earlier):
                raise Refusal(
                    f'"{said(group)}" is out of order. List the names from first choice to last.'
                )


def _fits_place(item: Item, place: int, earlier: list[Item]) -> bool:
    if item.letter == PLACE:
        return bool(item.value == place)
    if item.value == "unless taken":
        return place > 1 and earlier[place - 2].word in fold(item.word)
    return not (item.value == "backup" and place == 1)
