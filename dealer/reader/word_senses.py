"""Tell the senses of a word apart by its neighbours: "will", "one", "4", "no"."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from dealer.errors import Refusal
from dealer.parsing.amounts import AMOUNT, NUMBER_WORDS, amount_of
from dealer.parsing.names import Names, Seat
from dealer.parsing.text import fold
from dealer.reader.filler_words import drop_filler_words
from dealer.reader.fuzzy_names import Spellings, is_slip_of_the_finger
from dealer.reader.phrasebook import Phrasebook
from dealer.reader.tokens import Piece
from dealer.reader.vocabulary import LAYOUT, ROLES, Role

_EDGE = Piece(Role.STOP, "", "")
_SUBJECTS = {"i", "we", "it", "that", "this", "you", "he", "she", "they"}
_AFTER_WILL = {"be", "go", "do", "have", "not", "you", "i", "just", "also", "probably"}
_AFTER_I = {"will", "would", "shall", "am", "do", "can", "have", "want", "think", "guess", "just"}
_AFTER_NO = {"i", "im", "please", "pls", "this", "it", "it is", "is", "from", "again", "obviously"}
_BEFORE_ONE = {"a", "just", "only", "is", "of", "with", "at", "go", "do", "ok", "okay", "the", "my"}
_AFTER_FOUR = {"that", "the", "sure", "now", "me", "you", "u", "real", "it", "a"}
_AFTER_TWO = {"be", "go", "do", "you", "u", "me", "the", "late", "much", "many", "bad"}
_SWEEPING = r"(?:any(?!way)\w*|every\w*|all|either|wh\w+ever)(?: else)?$"
_ACCUSING = {"lied", "lying", "liar", "wrong"}
_ACCUSED = {"he", "hes", "she", "shes", "they", "theyre", "you", "youre", "been", "keeps"}
_WONDERING = ("idea", "sure", "know", "dunno", "idk", "care", "matter")
_AFTER_NOBODY = {"of", "will", "would", "can", "wants", "picks", "goes"}
_PRAISE = r"well (?:played|done)|(?:good|fair) (?:point|luck|game)|gg|gl|congrat|thank"
_GOOD = {"nice", "good", "cool", "lovely", "bold", "brave", "lucky", "solid", "sweet", "neat"}
_VERY = {"very", "really", "oh", "ah", "ugh", "haha", "thats"}
_VOTING = {"vote", "voting", "lynch"}
_COMMON_VERBS = {"bet", "bid", "vote", "pick", "give", "send", "play", "choose", "request"}
_COURTESIES = {"please", "thanks", "because", "cheers"}
_MOVES = {
    "bid",
    "bet",
    "offer",
    "wager",
    "move",
    "try",
    "target",
    "pick",
    "choice",
    "order",
    "vote",
}
_LOOSE = (Role.UNKNOWN, Role.TALK)


def settle_senses(pieces: list[Piece], book: Phrasebook, names: Names[Any] | None) -> list[str]:
    """Give each piece the role that it has here, and return the doubts that this leaves."""
    doubts = _find_names(pieces, names) if names else []
    _mend_slips(pieces, book)
    doubts += _respell_words(pieces, book)
    brackets = 0
    padded = [_EDGE, *pieces, _EDGE]
    for before, piece, after in zip(padded, pieces, padded[2:], strict=False):
        brackets += (piece.word == "(") - (piece.word == ")" and brackets > 0)
        if piece.role is Role.ORDINAL and not book.ordinals:
            piece.role = Role.CARRIER if piece.value == 1 else Role.TALK
        elif piece.role is Role.NAME and _is_only_a_word(before, piece, after):
            piece.role = ROLES[piece.word]
            if piece.word == "will" and before.role in LAYOUT and after.role is Role.VERB:
                doubts.append(f'"{piece.typed}" may or may not be a name.')
        elif piece.word == "8" and after.word == ")" and not brackets:
            piece.role = Role.UNKNOWN  # A face in sunglasses.
        elif piece.role is Role.AMOUNT and _is_no_number(before, piece, after):
            piece.role = Role.TALK
        elif piece.role is Role.UNKNOWN and piece.typed.lower().endswith(("'s", "’s")):
            piece.role = Role.STATEMENT
        elif piece.role is Role.NEGATION and _is_a_false_start(before, piece, after):
            piece.role = Role.RETRACTION
        elif piece.word == "up" and piece.role is Role.RANGE and before.role in _LOOSE:
            piece.role = Role.TALK  # "Loading up", "catch up".
        elif piece.word == "last" and piece.role is Role.REFERENCE and after.role in _LOOSE:
            piece.role = Role.TALK  # "My last scraps".
        elif piece.word == "against" and before.word in _VOTING:
            piece.role = Role.HEDGE  # It is a vote to put someone out, if that is what is asked.
        elif piece.word == "cause" and before.word == "the":
            piece.role = Role.TALK
        elif piece.word == "if" and before.word.endswith(_WONDERING):
            piece.role = Role.TALK  # It means "whether".
        elif piece.role is Role.TERM and piece.value == "none" and _is_a_predicate(after):
            piece.role = Role.STATEMENT  # "Nobody reads the rules".
        elif piece.word in _ACCUSING and (before.word in _ACCUSED or before.role is Role.NAME):
            piece.role = Role.STATEMENT  # "He lied", as against "I lied".
        elif piece.word == "says" and before.role is Role.AMOUNT:
            piece.role = Role.HEDGE  # A wager: "5 says that I win".
        elif piece.role is Role.NAME and before.role is Role.NAME and piece.value == before.value:
            before.role = Role.NAME if piece.word == before.word else Role.CARRIER
        elif piece.word == "later" and piece.role is Role.GREETING and before.role not in LAYOUT:
            piece.role = Role.TIME
    doubts += [f'"{p.word}" may or may not mean {p.typed}.' for p in pieces if p.is_a_guess]
    doubts += _compliments(pieces)
    doubts += _drop_one_as_a_pronoun(pieces)
    _find_exceptions(pieces)
    drop_filler_words(pieces, book)
    doubts += _drop_unvotes(pieces)
    if book.single and not book.priced:
        _drop_what_is_changed_from(pieces)
    _join_noes_to_a_pass(pieces)
    return doubts + _drop_addressees(pieces)


def _find_names(pieces: list[Piece], names: Names[Any]) -> list[str]:
    """Turn unknown words that are nearly names into those names, and return the doubts."""
    spellings = Spellings(names.guessable)
    doubts = []
    for index, piece in enumerate(pieces):
        if piece.role is not Role.UNKNOWN:
            continue
        part = spellings.part(piece.word)
        # The name itself is unknown only where it is run into a number, as in "G5".
        if run_on := names.get(piece.typed):
            piece.role = Role.NAME
            piece.value = run_on
            if not (part or len(piece.word) > 1):
                doubts.append(f'"{piece.typed}" is joined to what is beside it.')
            continue
        named = part or (_stands_as_a_name(pieces, index) and spellings.near(piece.word))
        if not named and any(near.role is Role.AMOUNT for near in pieces[index + 1 : index + 2]):
            named = spellings.resembling(piece.word)
        if not named:
            continue
        piece.role = Role.NAME
        piece.value = named
        # Part of a player's name is still that player, but "deal" is not "no deal".
        is_mended = len(piece.word) > 4 and is_slip_of_the_finger(piece.word, fold(named))
        if not (part if isinstance(named, Seat) else is_mended and names.what != "player"):
            doubts.append(
                f'"{piece.typed}" is not a {names.what}. Did you mean {names.name_of(named)}?'
            )
        if index and pieces[index - 1].word in ("mr", "mrs", "ms", "dr", "mister"):
            pieces[index - 1].role = Role.CARRIER
    return doubts


def _mend_slips(pieces: list[Piece], book: Phrasebook) -> None:
    """Turn a sure slip for a courtesy, or for a verb or term beside a value, into that word."""
    padded = [_EDGE, *pieces, _EDGE]
    for before, piece, after in zip(padded, pieces, padded[2:], strict=False):
        if piece.role is not Role.UNKNOWN:
            continue
        is_beside = before.counts or after.counts
        words = {*_COURTESIES, *_COMMON_VERBS, *book.term_words} if is_beside else _COURTESIES
        meant = [word for word in words if is_slip_of_the_finger(piece.word, word)]
        if len(meant) == 1 and (len(meant[0]) > 4 or meant[0] in _COMMON_VERBS):
            piece.word = meant[0]
            piece.value = book.term_words.get(piece.word)
            piece.role = Role.TERM if piece.value else ROLES[piece.word]


def _respell_words(pieces: list[Piece], book: Phrasebook) -> list[str]:
    """Turn slips for a term or a number into that word, and return the doubts.

    Only in a terse message is a strange word likely to be such a slip.
    """
    words = [piece for piece in pieces if piece.role not in (*LAYOUT, Role.CARRIER, Role.VERB)]
    strange = [piece for piece in words if piece.role is Role.UNKNOWN]
    if not strange or len(words) > 4:
        return []
    terms = {*book.terms, *book.words, *(["pass"] if book.passing else [])}
    has_amount = any(piece.role is Role.AMOUNT for piece in words)
    spellings = Spellings({word: word for word in (terms if has_amount else terms | NUMBER_WORDS)})
    doubts = []
    for piece in strange:
        meant = spellings.slip_for(piece.word)
        if meant and (meant in terms or len(meant) > 3):
            doubts.append(f'I don\'t understand "{piece.typed}". Did you mean "{meant}"?')
            number = None if meant in terms else AMOUNT.fullmatch(meant)
            piece.role = Role.AMOUNT if number else Role.TERM
            piece.value = amount_of(number) if number else meant
            piece.typed = meant
    return doubts


def _stands_as_a_name(pieces: list[Piece], index: int) -> bool:
    """Return whether a word stands where a name might. In the middle of chat, it does not."""
    beside = pieces[max(index - 1, 0) : index] + pieces[index + 1 : index + 2]
    if any(piece.role is Role.AMOUNT for piece in beside):
        return True
    return not any(piece.role in (*_LOOSE, Role.STATEMENT) for piece in beside)


def _is_only_a_word(before: Piece, name: Piece, after: Piece) -> bool:
    """Return whether a name such as Will, No or A is used here as an ordinary word."""
    if name.word == "will":
        is_its_subject = re.fullmatch(r"\w+[^s]s|is \w+ing", after.word)  # "Will gives".
        is_a_verb = after.role in (Role.VERB, Role.TERM) and not is_its_subject
        is_followed = is_a_verb or after.word in _AFTER_WILL
        return before.word in _SUBJECTS - {"it", "that", "this"} or is_followed
    if name.word == "no":
        goes_on = after.role in (*_LOOSE, Role.VERB, Role.CARRIER, Role.RANGE, Role.RETHINK)
        return goes_on and after.word not in _AFTER_NO and not after.word.startswith(("this", "r"))
    if name.word in ("a", "i"):
        is_a_subject = name.word == "i" and after.word.split(" ")[0] in _AFTER_I
        return is_a_subject or after.role in (*_LOOSE, Role.VERB, Role.NAME)
    return False


def _is_a_predicate(piece: Piece) -> bool:
    return (
        piece.role in (*_LOOSE, Role.STATEMENT, Role.COPULA, Role.REPORT)
        or piece.word in _AFTER_NOBODY
    )


def _is_a_false_start(before: Piece, no: Piece, after: Piece) -> bool:
    """Return whether a "no" denies what came before and not what follows: "actually no, 7"."""
    rethinks = {before.role, after.role} & {Role.RETHINK, Role.RETRACTION}
    starts_again = after.word.startswith(("go ", "make ")) or after.word in ("i", "ill", "lets")
    is_denial = after.role in (Role.TERM, Role.NAME, Role.VERB) and not starts_again
    return no.word in ("no", "nah", "nope") and not is_denial and bool(rethinks or starts_again)


def _is_no_number(before: Piece, amount: Piece, after: Piece) -> bool:
    """Return whether a number is used as a word, as in "nice one" or "thanks 4 that"."""
    counts_moves = before.word == "my" and after.word.removesuffix("s") in _MOVES
    if (amount.word == "one" and after.word in _MOVES) or (amount.value.spelt and counts_moves):
        return True  # "One bid" and "my two picks" count the moves.
    if amount.word == "one":
        described = before.role in (*_LOOSE, Role.CARRIER) and before.word not in _BEFORE_ONE
        is_pronoun = before.word == "the" and after.word in ("then", "i", "that", "with")
        return (described and " " not in before.word) or is_pronoun or after.role in _LOOSE
    if amount.word in ("nothing", "free"):
        return after.role in _LOOSE or before.role in (*_LOOSE, Role.COPULA)
    if amount.word == "4":
        return after.word in _AFTER_FOUR or before.role is Role.WISH
    if amount.word == "2":
        is_infinitive = after.role is Role.VERB and before.word in ("want", "going", "like", "need")
        is_too = before.word in ("me", "you", "u") and after.role is not Role.TERM
        return is_infinitive or is_too or after.word in _AFTER_TWO
    return False


def _compliments(pieces: list[Piece]) -> Iterator[str]:
    """Yield a doubt for a move that is praised, as in "nice fold" and "good bid, Ada"."""
    for before, piece, after in zip([_EDGE, *pieces], pieces, pieces[1:], strict=False):
        is_first = before.role in (*LAYOUT, Role.GREETING, Role.WISH) or before.word in _VERY
        is_a_move = after.role in (Role.NAME, Role.TERM, Role.VERB)
        if piece.word in _GOOD and is_first and is_a_move and not piece.counts:
            yield f'"{piece.typed} {after.typed}" may be about someone else\'s move.'


def _drop_one_as_a_pronoun(pieces: list[Piece]) -> list[str]:
    """Ignore the "one" of "the red one". Return a doubt if more follows, as it may be a number."""
    doubts = []
    for the, name, one, after in zip(
        pieces, pieces[1:], pieces[2:], [*pieces[3:], _EDGE], strict=False
    ):
        if (the.word, name.role, one.word, one.role) == ("the", Role.NAME, "one", Role.AMOUNT):
            if after.role in LAYOUT or after.word in ("please", "pls", "thanks"):
                one.role = Role.CARRIER
            else:
                doubts.append(f'In "the {name.typed} one", "one" may or may not be a number.')
    return doubts


def _find_exceptions(pieces: list[Piece]) -> None:
    """Make a negation of the "but" in "anywhere but the cellar", unlike that in "risky but 5"."""
    is_sweeping = False
    for piece in pieces:
        if piece.word in ("but", "bar", "save") and is_sweeping and not piece.counts:
            piece.role = Role.NEGATION
        is_sweeping = piece.role is not Role.STOP and (
            bool(re.match(_SWEEPING, piece.word)) or is_sweeping
        )


def _drop_unvotes(pieces: list[Piece]) -> list[str]:
    """Ignore the "Unvote Ada" of "Unvote Ada, vote Boris", and return the doubts.

    Any vote replaces the last. A name with no "vote" before it may be only chat.
    """
    doubts = []
    names = [at for at, piece in enumerate(pieces) if piece.role is Role.NAME]
    votes = [at for at, piece in enumerate(pieces) if piece.word.strip("[]/!") in _VOTING]
    for at, piece in enumerate(pieces):
        if piece.role is not Role.CANCELLATION or not re.search("un-?vot", piece.word):
            continue
        near = (each for each in pieces[at + 1 : at + 4] if each.word != ":")
        old = next((each for each in near if each.role is not Role.CARRIER), _EDGE)
        if names and names[-1] > at and pieces[names[-1]] is not old:
            piece.role = Role.CARRIER
            if old.role is Role.NAME:
                old.role = Role.CARRIER
            if not votes or votes[-1] < at:
                doubts.append(f'I can\'t tell whether a new vote follows "{piece.typed}".')
        elif votes and votes[-1] > at:
            piece.role = Role.CARRIER
    return doubts


def _drop_what_is_changed_from(pieces: list[Piece]) -> None:
    """Ignore the "from Ada" of "change my vote from Ada to Boris"."""
    for at, piece in enumerate(pieces[:-3]):
        old, link, new = pieces[at + 1 : at + 4]
        is_a_change = any(each.role is Role.RETHINK for each in pieces[max(at - 3, 0) : at])
        is_a_swap = old.role is new.role is Role.NAME and link.word == "to"
        if piece.word == "from" and is_a_change and is_a_swap:
            old.role = Role.CARRIER


def _join_noes_to_a_pass(pieces: list[Piece]) -> None:
    """Ignore the "nah" of "nah, I pass". In "no pass" and "pass, no" the two may disagree."""
    for index, piece in enumerate(pieces):
        if piece.word in ("no", "nah", "nope") and not piece.counts:
            following = pieces[index + 1 : index + 6]
            idle = (*LAYOUT, Role.CARRIER, Role.RETHINK)
            term = next((near for near in following if near.role not in idle), _EDGE)
            is_denied = piece.word == "no" and following[:1] == [term] and " " not in term.word
            is_first = not any(earlier.counts for earlier in pieces[max(index - 9, 0) : index])
            if term.role is Role.TERM and term.value == "pass" and is_first and not is_denied:
                piece.role = Role.CARRIER


def refuse_increment(pieces: list[Piece]) -> None:
    """Refuse a first amount such as `+10`."""
    for before, piece in pairwise([_EDGE, *pieces]):
        if piece.role is Role.AMOUNT and before.word == "+":
            raise Refusal(
                f'"+{piece.typed}" may mean so much more. Send the whole amount, with no sign.'
            )
        if piece.role is Role.AMOUNT:
            return


def _drop_addressees(pieces: list[Piece]) -> list[str]:
    """Leave a player who is greeted or thanked out of the move, and return the doubts."""
    doubts = []
    times_named = Counter(piece.value for piece in pieces if piece.role is Role.NAME)
    for index, piece in enumerate(pieces):
        if piece.role is not Role.NAME or not isinstance(piece.value, Seat):
            continue
        before = pieces[index - 1] if index else _EDGE
        is_addressed = before.role in (Role.GREETING, Role.WISH) or before.word == "sorry"
        following = [near for near in pieces[index + 1 : index + 4] if near.role not in LAYOUT]
        is_priced = any(near.role is Role.AMOUNT or near.word == "for" for near in following[:1])
        is_praised = before.word == "," and index > 1 and re.match(_PRAISE, pieces[index - 2].word)
        if is_addressed and not is_priced:
            piece.role = Role.CARRIER
            times_named[piece.value] -= 1
            if not times_named[piece.value]:
                doubts.append(f'In "{before.typed} {piece.typed}", is the name part of the move?')
        elif is_praised and not (is_priced or any(near.counts for near in following)):
            doubts.append(f'"{piece.typed}" may be only who is spoken to.')
    return doubts
