"""Find the words in a move's own clause that only colour it: "a lonely 5", "5 for a laugh".

They are told by their place, so they need not be in the vocabulary.
"""

import re
from itertools import groupby, takewhile

from dealer.reader.phrasebook import Phrasebook
from dealer.reader.tokens import Piece
from dealer.reader.vocabulary import LAYOUT, Role

_LOOSE = (Role.UNKNOWN, Role.TALK)
_ADJECTIVE = r"[a-z]{2,}(?:y|ful|ous|ish|less|ible|able|ant|ic)"
_LESS_THAN_MEANT = r"possible|probable|imaginary|temporary|preliminary|theoretic|hypothetic"
_STAKING = r"""(?x)(?:settl|lay|dump|lowball|plonk|plunk|plop|bung|stump|fork|pony|cough|shell|punt
    |ventur|opt|plump|contribut|pledg|float|shov|push|sling|lob|sneak|slip|whack|splash|splurg|blow
    |sink|hazard|toss|chuck|slap|pump|fling|plac|commit|invest|gambl|allocat)(?:e|[a-z]?ing)?"""
_PARTICLES = {"up", "out", "through"}
_SCENE = r"(?:for|on|in|into|to|with|like|[a-z]{3,}ing) (?:a|an|the|some)(?: [a-z]+){1,3}"
# With one of these, the phrase may say which move this is, or that it is none.
_OCCASIONS = r"""(?x)\b(?:in[ ]an?\b|round|turn|game|match|final|end|future|next|second|condition
    |morning|evening|weekend|moment|while|minute|hour|day|bank|backup|bluff|dream|side|record)"""


def drop_filler_words(pieces: list[Piece], book: Phrasebook) -> None:
    """Make carriers of the words that only colour a move."""
    for before, piece, after in zip(pieces, pieces[1:], pieces[2:], strict=False):
        is_between = before.word in ("a", "an") and after.role is Role.AMOUNT
        is_adjective = piece.role in _LOOSE and re.fullmatch(_ADJECTIVE, piece.word)
        if is_between and is_adjective and not re.match(_LESS_THAN_MEANT, piece.word):
            piece.role = Role.CARRIER
    is_a_transfer = book.single and book.priced  # There, each verb says which way a sum goes.
    if not is_a_transfer:
        _find_ways_to_stake(pieces)
    # In a list or in terms, the phrase may name a row or a price.
    if book.single and not book.priced:
        for _, run in groupby(pieces, lambda piece: piece.role in LAYOUT):
            for piece in _scene_after_the_move(list(run)):
                piece.role = Role.CARRIER


def _find_ways_to_stake(pieces: list[Piece]) -> None:
    """Make a verb of the "dump" in "I'll dump 40 in", and carriers of the words that go with it."""
    for at, piece in enumerate(pieces):
        if piece.role not in _LOOSE or not re.fullmatch(_STAKING, piece.word):
            continue
        rest = list(takewhile(lambda near: near.role not in LAYOUT, pieces[at + 1 : at + 8]))
        if any(near.role is Role.AMOUNT for near in rest[:4]):
            piece.role = Role.VERB
            piece.word = "put"
            for near in (near for near in rest[:1] + rest[-1:] if near.word in _PARTICLES):
                near.role = Role.CARRIER


def _scene_after_the_move(words: list[Piece]) -> list[Piece]:
    """Return the loose words at the end of "I'll be in the library reading a book"."""
    parts = [at for at, piece in enumerate(words) if piece.counts]
    if len(parts) != 1:
        return []
    lead = words[: parts[0]]
    is_stated = any(p.role is Role.VERB or p.word == "ill" or p.value == "" for p in lead)
    tail = [piece for piece in words[parts[0] + 1 :] if piece.role is not Role.PICTURE]
    while tail and tail[0].value == "":  # A unit.
        tail.pop(0)
    said = " ".join(piece.word for piece in tail)
    if not is_stated or not re.fullmatch(_SCENE, said) or re.search(_OCCASIONS, said):
        return []
    return [p for p in tail if (p.role in _LOOSE or p.word == "like") and not p.typed.istitle()]
