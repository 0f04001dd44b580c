"""The doubts about a typed move that arise because a game file may call its options anything."""

import re
from collections.abc import Collection, Iterator
from itertools import pairwise

from dealer.gamefiles.formulas.values import is_number
from dealer.gamefiles.moves.lexicon import Lexicon
from dealer.parsing.text import fold
from dealer.reader.amount_lists import AFTERTHOUGHTS
from dealer.reader.find_move import Finding
from dealer.reader.fuzzy_names import is_ordinary
from dealer.reader.simple_moves import YES_OR_NO
from dealer.reader.tokens import Piece
from dealer.reader.vocabulary import LAYOUT, ROLES, Role

_AMENDING = r"(?:also|plus|and|\*)$|chang|updat|switch|amend|rais|lower|bump|increas"
_USUALLY_WORDS = {"a", "i", "will"}
_AFTER_A_NAME = {"x", "×", "please", "pls"}


def doubts_about_options(finding: Finding, lexicon: Lexicon) -> Iterator[str]:
    """Yield each reason to only suggest the move, beyond those that hold in any game."""
    is_list = bool(lexicon.kinds & {"amounts", "picks", "lines"})
    if is_list or len(lexicon.slots) > 1:
        yield from amending_words(finding.drafts[0], lexicon)
        yield from _left_out(finding.everything, lexicon)
        yield from _taken_for_options(finding.everything, lexicon)
    yield from _articles(finding.everything, lexicon)
    yield from _interjections(finding.everything)
    yield from _starting_points(finding.drafts[-1], lexicon)
    if lexicon.has_numbered_rows:
        yield from _counts_of_rows(finding.drafts[-1], lexicon)
    if _allows_negatives(lexicon):
        yield from _dashes(finding.everything)


def words_of_other_asks(
    pieces: list[Piece], other_fields: Collection[str], lexicon: Lexicon, question: str
) -> Iterator[str]:
    """Yield a doubt for a word in the move that names only what another ask wants."""
    own = {*lexicon.labels, *lexicon.option_words, *re.findall(r"\w+", question.casefold())}
    for piece in pieces:
        if piece.word in other_fields and piece.word not in own:
            yield f'"{piece.typed}" is asked for at another point of the game.'


def amending_words(pieces: list[Piece], lexicon: Lexicon) -> Iterator[str]:
    """Yield a doubt for each word before the move, such as "also", that refers to another."""
    for piece in pieces:
        if piece.counts:
            return
        amends = re.match(_AMENDING, piece.word) or piece.word in AFTERTHOUGHTS
        if amends and piece.word not in lexicon.labels:
            yield f'"{piece.typed}" suggests a change to a move, but each move replaces the last.'


def _left_out(pieces: list[Piece], lexicon: Lexicon) -> Iterator[str]:
    """Yield a doubt for what passed for a turn of phrase, and yet holds an option or a number."""
    words = [piece for piece in pieces if piece.word not in (",", "and")]
    for piece, after in zip(words, [*words[1:], None], strict=False):
        is_in_a_list = after is None or after.role is Role.NAME
        options = lexicon.option_words - (set() if is_in_a_list else _USUALLY_WORDS)
        is_label = piece.word in lexicon.labels or piece.word in lexicon.tables
        has_number = piece.role is Role.TALK and re.search(r"\d", piece.word)
        has_option = options.intersection(piece.word.split())
        if (has_number or has_option) and not (piece.counts or is_label):
            yield f'I can\'t tell whether "{piece.typed}" is part of the move.'


def _taken_for_options(pieces: list[Piece], lexicon: Lexicon) -> Iterator[str]:
    """Yield a doubt for an option that may be a word: "I go with B", "a 5 on B" or "I'm back"."""
    for before, piece in pairwise(pieces):
        if piece.role is Role.NAME and is_ordinary(piece.word) and before.word in ("im", "am"):
            yield f'"{piece.typed}" may be a choice, or just a word.'
    for at, (piece, after) in enumerate(pairwise(pieces)):
        if piece.role is Role.NAME and is_ordinary(piece.word):
            is_labelled = at > 0 and pieces[at - 1].word in lexicon.tables  # "Tile Five".
            runs_on = after.role in (Role.CARRIER, Role.VERB) and after.word.isalpha()
            runs_on &= after.word not in lexicon.labels
            runs_on &= not (lexicon.cells and after.word in ("my", "from"))  # "Move my King".
            is_article = piece.typed == "a" and after.counts
            if is_article or (runs_on and after.word not in _AFTER_A_NAME and not is_labelled):
                yield f'"{piece.typed}" may be a choice, or just a word.'


def _articles(pieces: list[Piece], lexicon: Lexicon) -> Iterator[str]:
    """Yield a doubt for the "a" of "I take a pile", where an option is called A."""
    for piece, after in pairwise(pieces):
        is_a_noun = after.word in lexicon.labels or after.word in lexicon.tables
        if piece.typed == "a" and piece.counts and is_a_noun:
            yield f'"a {after.typed}" may be {after.typed} A, or any {after.typed}.'


def _interjections(pieces: list[Piece]) -> Iterator[str]:
    """Yield a doubt for the start of "Well, I'm stumped", where an option is called Well."""
    first, *rest = pieces
    is_filler = ROLES.get(first.word) in (Role.CARRIER, Role.GREETING) and len(first.word) > 1
    if first.role is Role.NAME and is_filler and first.word not in YES_OR_NO and rest:
        goes_on = any(each.role in (Role.TALK, Role.UNKNOWN) for each in rest)
        if rest[0].role in LAYOUT and goes_on:
            yield f'"{first.typed}" may be a choice, or just a word.'


def orders_to_another(text: str, lexicon: Lexicon) -> Iterator[str]:
    """Yield a doubt for "Boris, fold!", where no move names a player."""
    opening = re.match(r"\W*([^,\n]+), *(?!(?:i|my|me)\b)\w", fold(text))
    names_players = any(slot.names_players for slot in lexicon.leaves)
    is_a_player = opening and lexicon.players.exactly(opening[1])
    if opening and is_a_player and not (names_players or opening[1] in lexicon.option_words):
        yield "That may be said to another player, and not be your own move."


def _starting_points(pieces: list[Piece], lexicon: Lexicon) -> Iterator[str]:
    """Yield a doubt for "from B2" where the one place that a move names may be its goal."""
    places = [slot for slot in lexicon.slots if slot.is_on_a_board]
    if len(places) == 1 and places[0].kind == "choice" and "from" not in lexicon.labels:
        for piece, after in pairwise(pieces):
            if piece.word == "from" and after.counts:
                yield f'"from {after.typed}" may be where you start, and not your move.'


def _counts_of_rows(pieces: list[Piece], lexicon: Lexicon) -> Iterator[str]:
    """Yield a doubt for the 2 of "10 on 2 lots", which counts rows and does not name one."""
    for piece, after in pairwise(pieces):
        is_plural = after.word in lexicon.tables and after.word.endswith("s")
        if piece.role is Role.AMOUNT and is_plural and after.word not in lexicon.labels:
            yield f'"{piece.typed} {after.typed}" may be a count of them.'


def _allows_negatives(lexicon: Lexicon) -> bool:
    for slot in lexicon.leaves:
        least = [limits.least for limits in (slot.limits, *slot.limits_by_option.values())]
        if any(each < 0 for each in [*least, *filter(is_number, slot.all_options)]):
            return True
    return False


def _dashes(pieces: list[Piece]) -> Iterator[str]:
    """Yield doubts where a dash may be a minus sign, or a minus sign may be a bullet."""
    for piece, after in pairwise(pieces):
        if piece.role in LAYOUT and piece.word in "-–—" and after.role is Role.AMOUNT:
            yield f'The dash before "{after.typed}" may be a minus sign.'
        elif piece.word == "−" and after.role is Role.AMOUNT:
            yield f'The minus sign is apart from "{after.typed}".'
    starts = pieces[:1] + [after for piece, after in pairwise(pieces) if piece.word == "\n"]
    if sum(piece.role is Role.AMOUNT and piece.word.startswith("-") for piece in starts) > 1:
        yield "The dashes that start the lines may be minus signs, or bullets."
