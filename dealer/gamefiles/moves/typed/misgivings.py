"""Doubts that arise because a game file may call its options anything."""

import re
from collections.abc import Iterator
from itertools import pairwise

from dealer.gamefiles.moves.typed.lexicon import Lexicon, is_number
from dealer.reader.find_move import Finding
from dealer.reader.fuzzy_names import is_ordinary
from dealer.reader.tokens import Piece
from dealer.reader.vocabulary import LAYOUT, Role

_AMENDING = re.compile(r"(?:also|plus|and|\*)$|chang|updat|switch|amend|rais|lower|bump|increas")
_USUALLY_WORDS = {"a", "i", "will"}
_AFTER_A_NAME = {"x", "×", "please", "pls"}


def misgivings(finding: Finding, lexicon: Lexicon) -> Iterator[str]:
    is_list = bool(lexicon.kinds & {"amounts", "picks"})
    if is_list or len(lexicon.slots) > 1:
        yield from _amendments(finding.drafts[0], lexicon)
        yield from _left_out(finding.everything, lexicon)
        yield from _taken_for_options(finding.everything)
    if _allows_negatives(lexicon):
        yield from _dashes(finding.everything)


def _amendments(pieces: list[Piece], lexicon: Lexicon) -> Iterator[str]:
    for piece in pieces:
        if piece.counts:
            return
        if _AMENDING.match(piece.word) and piece.word not in lexicon.labels:
            yield f'"{piece.typed}" suggests a change to a move, but each move replaces the last.'


def _left_out(pieces: list[Piece], lexicon: Lexicon) -> Iterator[str]:
    """What passed for a turn of phrase, and yet holds an option or a number."""
    options = lexicon.option_words - _USUALLY_WORDS
    for piece in pieces:
        is_label = piece.word in lexicon.labels or piece.word in lexicon.tables
        has_number = piece.role is Role.TALK and re.search(r"\d", piece.word)
        has_option = options.intersection(piece.word.split())
        if (has_number or has_option) and not (piece.counts or is_label):
            yield f'I can\'t tell whether "{piece.typed}" is part of the move.'


def _taken_for_options(pieces: list[Piece]) -> Iterator[str]:
    """The "I" of "I go with B", and the "a" of "a 5 on B"."""
    for piece, after in pairwise(pieces):
        if piece.role is Role.NAME and is_ordinary(piece.word):
            runs_on = after.role in (Role.CARRIER, Role.VERB) and after.word.isalpha()
            is_article = piece.typed == "a" and after.counts
            if is_article or (runs_on and after.word not in _AFTER_A_NAME):
                yield f'"{piece.typed}" may be a choice, or just a word.'


def _allows_negatives(lexicon: Lexicon) -> bool:
    for slot in lexicon.slots:
        least = [limits.least for limits in (slot.limits, *slot.limits_by_option.values())]
        if any(each < 0 for each in [*least, *filter(is_number, slot.all_options)]):
            return True
    return False


def _dashes(pieces: list[Piece]) -> Iterator[str]:
    """A dash may be a minus sign, and a minus sign that starts each line may be a bullet."""
    for piece, after in pairwise(pieces):
        if piece.role in LAYOUT and piece.word in "-–—" and after.role is Role.AMOUNT:
            yield f'The dash before "{after.typed}" may be a minus sign.'
        elif piece.word == "−" and after.role is Role.AMOUNT:
            yield f'The minus sign is apart from "{after.typed}".'
    starts = pieces[:1] + [after for piece, after in pairwise(pieces) if piece.word == "\n"]
    if sum(piece.role is Role.AMOUNT and piece.word.startswith("-") for piece in starts) > 1:
        yield "The dashes that start the lines may be minus signs, or bullets."
