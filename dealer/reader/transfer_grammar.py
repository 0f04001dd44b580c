"""The grammar of a transfer's terms: who pays whom, and how much of what.

The message is cut into clauses and judged as a move is. Each piece of what is left has a letter,
so that a way of stating terms is a regular expression: `3 garnets to Ada` is `$>N`. Only the
listed shapes are read, since any other might run the wrong way.
"""

import re
from collections.abc import Collection, Iterator, Mapping
from decimal import Decimal
from functools import lru_cache
from itertools import pairwise
from typing import Any, NamedTuple

from dealer.english import list_of, name_for
from dealer.errors import Chat, Refusal, Unsure, excerpt
from dealer.parsing.amounts import Amount
from dealer.parsing.names import Names, Seat
from dealer.parsing.text import fold
from dealer.reader.clauses import Clause, clauses_of
from dealer.reader.common_requests import without_sender
from dealer.reader.find_move import Finding, NoMove, read_or_suggest
from dealer.reader.fuzzy_names import is_ordinary
from dealer.reader.phrasebook import Phrasebook
from dealer.reader.tokens import Piece, tokenize
from dealer.reader.vocabulary import DOUBTS, FRAMING, PAST, UNDOING, Role
from dealer.reader.word_senses import settle_senses

_GIVING = (
    "giv(?:e|ing)|send(?:ing)?|pay(?:ing)?|trans?fer(?:r?ing)?|gift(?:ing)?|donat(?:e|ing)"
    "|offer(?:ing)?|lend(?:ing)?|loan(?:ing)?(?! from| of)"
    "|repay(?:ing)?|wire|tip|hand(?:ing)?(?: over)?|move"
)
_TAKING = "ac?cept(?:ing)?|tak(?:e|ing)|receiv(?:e|ing)|get(?:ting)?|collect(?:ing)?"
_SWAPPING = "swap(?:ping)?|trad(?:e|ing)|exchang(?:e|ing)"
_IS = r"(?:is|will be|(?<=[a-z])\x27s) "
_TERMS = {
    "G": rf"{_GIVING}|(?<=[:,] )my(?= \w+(?: \w+)? for (?:his|her|their) )|s?he (?:gets|receives)",
    "T": rf"{_TAKING}|(?<=[:,] )(?:his|her|their)(?= \w+(?: \w+)? for my )",
    "S": _SWAPPING,
    "g": f"gives|sends|pays|transfers|{_IS}(?:giving|sending|paying|transferring)",
    "f": rf"""
        offers|offered|{_IS}offering
        (?:will|{_IS}(?:going to|gonna)) (?:give|send|pay|transfer)
    """,
    "L": "sell(?:ing)?",
    "l": f"sells|{_IS}selling",
    "Y": "buy(?:ing)?|purchas(?:e|ing)",
    "y": f"buys|{_IS}buying",
    "W": "i owe(?! (?:him|her|them))",
    "r": r"(?<=[a-z] )at(?= [¥$]?[\d.]+ ?[mk])",
    "<": r"(?<!it )(?<!is )off(?= @?[a-z])",
    "?": "each|apiece",
    "p": "(?:s?he|they)(?:'ll| will|'s| is)? (?:giv(?:e|es|ing)|(?:send|pay)(?:s|ing)?) me",
    "D": """
        and i (?:have |'ve )?(?:made|agreed|have|struck)(?: on| to)?(?: an? (?:deal|trade|swap))?
        (?:(?:i )?made a |(?:the|my|our) )(?:deal|trade|swap|agreement) with|deal with
    """,
    "c": r"gets(?= \w+ of my )|can have",
    "z": r"\x27s way",
    "t": "accepts|gets|receives|(?:is|will be) (?:getting|receiving)|takes",
}
_IDLE = rf"""
    (?:can|could|would|will) (?:you|u)(?: please)?(?= (?:{_GIVING}|{_SWAPPING}) (?!me my))
    (?:(?:i'm |i am )?(?:happy|glad|ready)|agreed?|agreeing) to(?= [a-z])
    confirm(?:ing|ed|s)?(?: that)?|in (?:exchange|return)(?= for (?![a-z]+ing\b|last |the |our ))
    (?:it's a |done )?deal|(?:i )?agreed?|accepted|(?:sounds|all) good
    (?<=for )(?:his|her|their)(?= \d)|(?:(?<=\d )|(?<=one )|(?<=two ))of (?:his|her|their|my)
    for (?:[a-z]{{2,}}ing(?: (?:me|us|out|with))*(?: last [a-z]+)?|last [a-z]+)(?= *(?:$|[.,!\n]))
    (?:as|like) (?:we |i )?(?:agreed|promised|discussed|said|arranged)
    as (?:a gift|(?:a )?thanks|a thank you)
    (?:(?:as )?per|as part of) (?:our|the) (?:deal|agreement|chat)|for (?:our|the) (?:deal|alliance)
    for (?:his|her|their|the) (?:help|favou?r|trouble|info|tip)(?: (?:in the )?last [a-z]+)?
    (?<=bank )(?:account|balance)|out(?= of my )|all(?= \d+ (?:of )?my )
    (?<=[a-z])\x27s (?:account|balance)|(?:over|back)(?= to | \d)|worth of
    (?:(?<=\x27s )|(?<=the )|(?<=\ba )|(?<=my ))(?:offer|transfer|payment|gift)(?: of)?
    (?:from|out of) my (?:account|balance|stash)|(?:swap|trade|transfer)(?=: ?(?:i|my)\b)|x|\x27s
    (?:-+|=)>|(?:that )?i (?:owe|borrowed from|promised) (?:him|her|them)|back(?= the \d)
    (?:that )?i (?:owe|borrowed|promised)(?= *(?:$|[.,!\n]))|yes to(?= the )
    (?:(?<=gift )|(?<=give )|(?<=send ))for|(?:(?<=send )|(?<=give )|(?<=pay ))them(?= to | over|$)
    (?:(?<=transfer )|(?<=accept ))them(?= to |[.!]|$)|in (?:exchange|return)(?= *(?:$|[.,!\n]))
"""
_LETTERS = {"to": ">", "from": "<", "for": "r", "with": "w", "me": "m"}
_LETTERS |= {"him": "n", "her": "n"}
_OTHER_VERBS = r"bid|bet|wager|stak|vot|pick|choos|play|buy|target|order|spend|lynch|request|ask"
_CONDITIONS = {
    "must",
    "should",
    "once",
    "when",
    "return",
    "exchange",
    "only",
    "first",
    "owe",
    "owes",
}
_CONDITIONS |= {"condition", "expect", "needs", "promise", "promises", "after", "before", "hold"}

# O is what the sender pays, and B what they get back.
_SHAPES = [
    re.compile(shape.replace("O", "(?P<out>[$]+)").replace("B", "(?P<back>[$]+)"))
    for shape in (
        "[GS]>?NO(?:<m)?(?:r(?:N')?B)?",  # give Ada 2 garnets for 1 token
        "G?O(?:<m)?>N(?:r(?:N')?B)?",  # 2 garnets to Ada
        "G?(?:<m)?>NO(?:rB)?",  # to Ada: 2 garnets
        "WNOG(?:>?N)?",  # I owe Ada 2 garnets, please send them
        "LO>NrB",  # selling 2 garnets to Ada for 8m
        "L>?NOrB",
        "LOrB>N",
        "NyO(?:<m)?rB",  # Ada buys 2 garnets from me for 8m
        "YB<NrO",  # buying 2 garnets from Ada for 8m
        "Y<NBrO",
        "YN'BrO",
        "YBrO<N",
        "T?NlmBrOT?",  # Ada sells me 2 garnets for 8m
        "GOrB>N",
        "OrN",
        "GONz",  # sending 2 garnets Ada's way
        "NcO",  # Ada can have 2 of my garnets
        "m[g>]NO(?:rB)?",
        "mgO>N(?:rB)?",
        "mtB<N(?:rO)?",
        "[GS]?OrN'B",  # my 2 garnets for Ada's token
        "[GS]?OrB[<w]N",
        "SO[>w]NrB",
        "SwNOrB",
        "NtO<m",  # Ada gets 2 garnets from me
        "T?B<N(?:>m)?(?:rO)?T?",  # 2 garnets from Ada
        "T?<NB(?:rO)?T?",
        "TN'B(?:rO)?",
        "T?NgmB(?:rO)?T?",  # Ada gives me 2 garnets
        "T?NgB>m(?:rO)?T?",
        "TOG>N",  # take 2 garnets and give them to Ada
        "TBNgm",  # accept the 2 garnets Ada is sending me
    )
]
_SIGNS_OF_GIVING = {
    True: "G(?!>?m)|mg|[WLyz]|>N(?!')|<m|(?<!m)[tc]",
    False: "G>?m|(?<!m)[gfp]|[TYl]|<N|>m|N'[$]|mt",
}
# "Ada gets 2" does not say from whom, and "take Ada 2" may go either way.
_PLAINLY_STATED = {True: "^[^$]*G>?N[$]|^[^$]*G[$]>N|^L", False: "^[TY].*(?:<N|N'|N[gf])"}
_AGAINST_TERMS = (Role.NEGATION, Role.RANGE, Role.REFERENCE, Role.TIME, Role.REPORT)
_ASSENT = r"accept|agree|confirm|^deal$|^yes$"
_MOST_PARTS = 40
_MILLION = 10**6
_EXAMPLES = ('"give NAME 2 {0}"', '"accept 2 {0} from NAME"', '"give NAME 2 {0} for 4 {1}"')


class Side(NamedTuple):
    """One payment, as its sender sees it."""

    other: Seat
    gives: bool
    holding: str
    amount: Amount


class _Holding(str):
    """The meaning of a term that names a holding: a space, so that it is no letter, and that."""

    __slots__ = ()


class _Item(NamedTuple):
    letter: str
    value: Any = None


def singular(holding: str) -> str:
    """Return a holding's name as it is typed, in the singular."""
    return fold(holding).replace("_", " ").removesuffix("s")


def without_own_name(text: str, players: Names[Seat], sender: Seat) -> str:
    """Remove the sender's name as a signature, and elsewhere put "me" for it."""
    own = [spelling for spelling, seat in players.spellings.items() if seat == sender]
    plain = "|".join(re.escape(name) for name in own if not is_ordinary(fold(name)))
    if not plain or len(players.named_in(text)) < 2:
        return without_sender(text, own)
    name = rf"(?i)(?<!\w)@?(?:{plain})(?![\w'’])"
    # "From Ada" is a signature, unless the sentence goes on.
    text = without_sender(re.sub(f"{name}(?= (?:to|->|→) )", "me", text), own)
    return re.sub(name, "me", text)


def read_terms(
    text: str,
    players: Names[Seat],
    holdings: Collection[str],
    *,
    amid_chat: bool = True,
    units: Mapping[str, int] | None = None,
) -> list[Side]:
    """Return the payments that a text proposes or accepts, all with one other player.

    Chat or a question may stand beside them, but nothing that could be a condition. Where other
    words may be a move, `amid_chat=False` allows only greetings and thanks. Given what each
    holding is counted in, a sum such as `5m` needs no holding's name if just one has that unit.
    Raise Unsure if the payments are only likely.
    """
    units = units or {}
    first, *others = holdings
    examples = (each.format(first, *others[-1:]) for each in _EXAMPLES[: 3 if others else 2])
    unread = f'I can\'t read "{excerpt(text)}" as a transfer. Write {list_of(examples, "or")}.'

    def grammar(finding: Finding) -> list[Side]:
        items = list(_items(finding.drafts[-1], holdings, units))
        readings = list(_readings(items)) if len(items) <= _MOST_PARTS else []
        if not readings and len(items) <= _MOST_PARTS:
            readings = _with_every_sign_agreed(finding, items)
        if not readings or any(each != readings[0] for each in readings):
            raise Refusal(unread)
        if len({each.holding for each in readings[0]}) < len({each.gives for each in readings[0]}):
            raise Refusal(f"Both sides pay {readings[0][0].holding}. Send only the difference.")
        # "2 of my 5 garnets" has one sum, and the 6m of "1 garnet for 6m" is not garnets.
        if len({(side.other, side.holding) for side in readings[0]}) < len(readings[0]):
            raise Refusal(unread)
        if len({side.other for side in readings[0]}) > 1:
            raise Refusal("A transfer is between two players. Send one message for each.")
        finding.doubts += [
            f'I can\'t tell whether "{clause}" is part of the terms.'
            for clause in finding.clauses
            if clause.words
            and not clause.is_move
            and _may_be_a_condition(clause, amid_chat=amid_chat)
        ]
        return readings[0]

    def plain(sides: list[Side]) -> str:
        return " and ".join(_worded(side, players) for side in sides)

    book = _book(tuple(holdings))
    text = _with_apostrophes(text, players)
    try:
        return read_or_suggest(text, book, players, grammar, plain)
    except Chat:
        raise Chat(unread) from None
    except Unsure as unsure:
        doubt = unsure.cause
        likely = unsure.plain
    except Refusal as refusal:
        stated = _stated_pieces(text, book, players, amid_chat=amid_chat)
        doubt = "I am not sure which way that goes."
        likely = plain(_likely_sides(stated, list(_items(stated, holdings, units))))
        if not likely:
            raise Refusal(unread) if isinstance(refusal, NoMove) else refusal from None
    raise Unsure(f'{doubt} If you mean it, send "{likely}".', likely)


def _with_apostrophes(text: str, players: Names[Seat]) -> str:
    """Turn the "adas" of "adas 2 garnets" into "ada's", unless someone is called that."""

    def mended(word: re.Match[str]) -> str:
        is_an_owner = players.get(word[1]) and not (
            players.get(word[0]) or is_ordinary(fold(word[1]))
        )
        return f"{word[1]}'s" if is_an_owner else word[0]

    return re.sub(r"\b([^\W\d]{3,})s\b(?= \w)", mended, text)


@lru_cache(maxsize=16)
def _book(holdings: tuple[str, ...]) -> Phrasebook:
    one = {each: re.escape(singular(each)) for each in holdings}
    names: dict[str, str] = {
        _Holding(f" {each}"): f"{one[each]}s?|{re.escape(fold(each))}" for each in holdings
    }
    any_one = "|".join(one.values())
    # "My token" is one token, but "my gold" is no sum.
    plural = "|".join(one[each] for each in holdings if fold(each).endswith("s"))
    return Phrasebook(
        terms={**names, **_TERMS},
        idle=_IDLE,
        amounts={1: rf"an?(?= (?:{any_one})s?\b)|(?:my|the)(?= (?:{plural or '(?!)'})\b)"},
        nouns={form for each in holdings for form in (singular(each), fold(each))},
        priced=True,
        single=True,
    )


def _worded(side: Side, players: Names[Seat]) -> str:
    name = players.spelling_of(side.other)
    scale = {10**3: "k", 10**6: "m", 10**9: "bn"}.get(side.amount.scale, "")
    sum_ = f"{side.amount.number:f}{scale} {name_for(side.amount.value, side.holding)}"
    return f"give {name} {sum_}" if side.gives else f"accept {sum_} from {name}"


def _items(
    pieces: list[Piece], holdings: Collection[str], units: Mapping[str, int]
) -> Iterator[_Item]:
    """Yield an item for each piece that bears on the terms, with one `$` for each sum."""
    only = next(iter(holdings)) if len(holdings) == 1 else None
    items = [item for pair in pairwise([*pieces, _END]) if (item := _item(*pair))]
    # What another will do is only news, unless the sender accepts it.
    if any(re.search(_ASSENT, piece.word) for piece in pieces):
        items = [_Item("g") if item.letter == "f" else item for item in items]
    shape = "".join(item.letter for item in items)
    for found in re.finditer("AN'[Hh]|A<?[Hh]|[Hh]A(?!<?[Hh])|.", shape):
        run = items[found.start() : found.end()]
        values = {item.letter: item.value for item in run}
        # "Ada's token" is one token, but "Ada's tokens" may be any number.
        is_one = found[0] == "h" and shape[: found.start()].endswith("'")
        if "A" in values or is_one:
            amount = values.get("A", Amount(Decimal(1)))
            holding = values.get("H") or values.get("h") or only or _counted_like(amount, units)
            yield from (item for item in run if item.letter in "N'")  # "1 of Ada's tokens"
            yield _Item("$" if holding and amount.value > 0 else "?", (holding, amount))
        else:
            yield run[0]


def _counted_like(amount: Amount, units: Mapping[str, int]) -> str | None:
    """Return the one holding that is counted in a sum's scale, as a bank in millions is for 5m."""
    is_in_full = amount.scale == 1 and amount.value >= _MILLION
    scale = _MILLION if is_in_full else amount.scale
    fitting = [holding for holding, unit in units.items() if unit == scale > 1]
    return fitting[0] if len(fitting) == 1 else None


_END = Piece(Role.STOP, "", "")


def _item(piece: Piece, after: Piece) -> _Item | None:
    if piece.role in (Role.NAME, Role.AMOUNT):
        return _Item("N" if piece.role is Role.NAME else "A", piece.value)
    if piece.role is Role.TERM:
        if isinstance(piece.value, _Holding):
            holding = piece.value[1:]
            is_one = piece.word == singular(holding) != fold(holding)
            return _Item("h" if is_one else "H", holding)
        return _Item(piece.value)
    if piece.role is Role.VERB:
        is_a_wish = (
            piece.word.endswith(("want", "gimme", "like", "love", "prefer"))
            and after.role is Role.AMOUNT
        )
        return _Item("?") if is_a_wish or re.match(_OTHER_VERBS, piece.word) else None
    if piece.word in ("->", "-->", "=>", "→", "➡"):
        return _Item(">")
    if piece.word == "s":
        return _Item("'")
    # The "to" of "I want to give" leads nowhere.
    is_idle = piece.word == "to" and after.role is Role.TERM
    is_idle = is_idle or piece.value == ""  # The "her" of "for her 2 tokens".
    return _Item(_LETTERS[piece.word]) if piece.word in _LETTERS and not is_idle else None


def _readings(items: list[_Item]) -> Iterator[list[Side]]:
    """Yield each way to read the items as one statement of terms, or as two in a row."""
    # "Boris and I made a deal" says only who "him" is, and "swap:" that two halves follow.
    preamble = re.match("ND|T?(?:D|Sw)N|S(?=[$].*[$])", "".join(item.letter for item in items))
    others = {item.value for item in items if item.letter == "N"}
    if len(others) == 1:
        other = _Item("N", others.pop())
        items = [other if item.letter == "n" else item for item in items]
    if sides := _statement(items):
        yield sides
    elif preamble:
        rest = items[preamble.end() :]
        name = [item for item in items[: preamble.end()] if item.letter == "N"]
        if name and rest and not any(item.letter == "N" for item in rest):
            lead = {"G": name, "T": [_Item("<"), *name]}.get(rest[0].letter, [_Item("?")])
            rest = [rest[0], *lead, *rest[1:]]
        for sides in _readings(rest):
            if "S" not in preamble[0] or len({side.gives for side in sides}) == 2:
                yield sides
    for cut in range(1, len(items)):
        first = _statement(items[:cut])
        if first and (second := _statement(items[cut:]) or _sequel(first, items[cut:])):
            yield first + second


def _sequel(first: list[Side], items: list[_Item]) -> list[Side]:
    """Return the second half of a swap that does not repeat the name: "... and get 1 token"."""
    name = _Item("N", first[0].other)
    shape = "".join(item.letter for item in items)
    if first[0].gives and re.fullmatch("[Tp][$]+", shape):
        return _statement([_Item("T"), *items[1:], _Item("<"), name])
    if not first[0].gives and re.fullmatch("G[$]+", shape):
        return _statement([*items, _Item(">"), name])
    return []


def _statement(items: list[_Item]) -> list[Side]:
    shape = "".join(item.letter for item in items)
    found = next(filter(None, (each.fullmatch(shape) for each in _SHAPES)), None)
    others = {item.value for item in items if item.letter == "N"}
    # A swap has two sides.
    if not found or len(others) != 1 or (shape[0] == "S" and "r" not in shape):
        return []
    (other,) = others
    groups = sorted((group for group, sums in found.groupdict().items() if sums), key=found.start)
    return [
        Side(other, group == "out", *item.value)
        for group in groups
        for item in items[slice(*found.span(group))]
    ]


def _may_be_a_condition(clause: Clause, *, amid_chat: bool) -> bool:
    """Return whether a clause beside the terms may be a condition on them, or may be a move."""
    said = set(clause.said)
    if clause.having(Role.CONDITION):
        return True
    # Terms with one player don't replace those with another, as "to Ada, not Boris" would have it.
    if clause.is_bare and clause.having(Role.NEGATION) and clause.having(Role.NAME):
        return True
    # A message to pass on, as in "tell her that...", is judged like any other remark.
    if clause.question and not said & {"him", "her", "them"}:
        return bool(clause.pointers and said & PAST)  # "Did it go through?"
    if said & _CONDITIONS or {"has", "to"} <= said:
        return True
    if clause.question or clause.words[0].role in (Role.WISH, Role.GREETING):
        return False
    if clause.having(*FRAMING) and not clause.is_remark:
        return True
    is_a_fragment = len(clause.said) <= 2 and clause.having(Role.UNKNOWN)
    may_be_a_move = clause.having(Role.VERB) or is_a_fragment or not amid_chat
    return bool(may_be_a_move and clause.having(*DOUBTS))


# Terms in no known shape


def _with_every_sign_agreed(finding: Finding, items: list[_Item]) -> list[list[Side]]:
    """Return the one reading of terms whose verb and other words all point the same way, if any.

    "Him" or "her" is the one player whom the message names.
    """
    named = [_Item("N", piece.value) for piece in finding.everything if piece.role is Role.NAME]
    has_a_pronoun = any(item.letter == "n" for item in items)
    sides = _likely_sides(finding.drafts[-1], [*items, *named] if has_a_pronoun else items)
    shape = "".join(item.letter for item in items).replace("n", "N")
    is_plain = sides and re.search(_PLAINLY_STATED[sides[0].gives], shape)
    return [sides] if is_plain else []


def _stated_pieces(
    text: str, book: Phrasebook, players: Names[Seat], *, amid_chat: bool
) -> list[Piece]:
    """Return the words that may state terms, with only the names from any chat round them.

    There are none if anything may deny the terms, take them back or set a condition on them.
    """
    pieces = tokenize(text, book, players)
    settle_senses(pieces, book, players)
    stated = []
    for clause in clauses_of(pieces):
        has_terms = bool(clause.having(Role.AMOUNT, Role.TERM)) and not clause.question
        is_about_them = has_terms or (clause.is_bare and not clause.question)
        is_undone = clause.having(Role.CONDITION, *UNDOING) or (clause.said[:1] == ["or"])
        if is_undone or (is_about_them and clause.having(*_AGAINST_TERMS)):
            return []
        if not (is_about_them or amid_chat or clause.question):
            return []
        names = [] if clause.question else clause.having(Role.NAME)
        stated += clause.words if is_about_them else names
    return stated


def _likely_sides(stated: list[Piece], items: list[_Item]) -> list[Side]:
    """Return one sum with one player, or a swap of two, if every sign of its direction agrees."""
    others = {item.value for item in items if item.letter == "N"}
    sums = [item.value for item in items if item.letter == "$"]
    shape = "".join(item.letter for item in items).replace("n", "N")
    if len(others) != 1 or "?" in shape:
        return []
    (other,) = others
    if len(set(sums)) == 1 and not re.search("[SLlYyr]", shape):
        has_assent = any(re.search(_ASSENT, piece.word) for piece in stated)
        ways = _directions(shape) or ({False} if has_assent else set())
        return [Side(other, ways.pop(), *sums[0])] if len(ways) == 1 else []
    halves = re.fullmatch(r"([^$]*[$](?:[<>][Nm](?!'))?)([^$]*[$][^$]*)", shape)
    if not halves or sums[0][0] == sums[1][0]:
        return []
    ways = _directions(halves[1]) | {not gives for gives in _directions(halves[2])}
    if len(ways) != 1:
        return []
    (gives,) = ways
    return [Side(other, gives, *sums[0]), Side(other, not gives, *sums[1])]


def _directions(shape: str) -> set[bool]:
    """Return True for any sign that the sender pays, and False for any that they are paid."""
    return {gives for gives, signs in _SIGNS_OF_GIVING.items() if re.search(signs, shape)}
