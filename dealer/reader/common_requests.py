"""Read what any game's messages can say: the sender, the round, "same again" and "cancel that"."""

import re
from collections.abc import Collection, Iterable

from dealer.errors import Refusal
from dealer.reader.clauses import Clause, clauses_of
from dealer.reader.markup import own_words
from dealer.reader.phrasebook import Phrasebook
from dealer.reader.tokens import tokenize
from dealer.reader.vocabulary import DOUBTS, FRAMING, ORDINALS, PAST, THREATS, UNDOING, Role

_MOVE = "(?:bids?|bets?|lists?|votes?|orders?|moves?|submissions?|entry|wager|offer|max|message|pm)"
_WHICH = "(?:(?:last|previous|earlier|current|pending|latest|sealed|secret|whole) ){0,2}"
_CANCEL = (
    "(?:cancel(?:l?ing)?|withdraw(?:ing)?|retract(?:ing)?|rescind|revoke|ignore|disregard|scratch"
    "|scrap|forget(?: about)?|delete|remove|void|undo|pull|drop|strike|nix|tak(?:e|ing) back"
    "|never ?mind|(?:don't|do not) count)"
)
_REFLECTING = "(?:re-?)?(?:think|consider|check|read|count|calculate)(?: about)?"
_SOON = "(?: (?:later|soon|tonight|tomorrow|shortly|in a bit))?"
_ANOTHER = f"(?: (?:a new|another|a fresh)(?: one| {_MOVE})?)?"
# What people say of why they cancel, and of what they will do next.
_REASONS = rf"""
    (?:i(?:'ve| have)? )?changed my mind|never ?mind|nvm|wait|i need to
    (?:i'm )?(?:still (?:thinking|deciding)|having second thoughts)
    (?:i )?(?:need|want|have)(?: more time)? to {_REFLECTING}(?: it| this| things)?(?: again| over)?
    (?:i )?(?:made|it was|that was) a (?:mistake|typo)
    (?:i )?(?:sent (?:it|that) )?by (?:mistake|accident)
    (?:i )?(?:mis(?:read|understood|counted|calculated|typed|clicked)|messed up)(?: it| the rules)?
    (?:i'll|i will|will) (?:re)?(?:send|submit|post)(?: you)?{_ANOTHER}{_SOON}(?= *(?:$|[.,!\n]))
    (?:a )?new one (?:coming|to follow){_SOON}|something(?: has)? (?:came|come) up
    wrong (?:person|player|name|amount|number|game|thread)
"""
_WITHDRAWAL = Phrasebook(
    terms={
        "withdraw": rf"""
            {_CANCEL} (?:all )?(?:of )?(?:my|the|that) {_WHICH}{_MOVE}(?: i (?:just )?sent)?
            {_CANCEL} {_WHICH}{_MOVE}|{_CANCEL} (?:my last|what i (?:just )?sent)
            (?:cancel|retract|scratch|scrap|disregard) that
            (?:i )?take (?:that|it|my {_WHICH}{_MOVE}) back
            (?:my )?{_MOVE} (?:is )?(?:withdrawn|cancell?ed|retracted)
        """,
        "please": r"(?:can|could|would) (?:you|u)|(?:can|could|may) i",
    },
    idle=_REASONS,
)
_OFFER = "(?:offer|transfer|trade|swap|deal)s?"
_CALLING_OFF = Phrasebook(
    terms={
        "withdraw": f"(?:cancel(?:l?ing)?|withdraw(?:ing)?) (?:my|the|that) {_OFFER}",
        "please": _WITHDRAWAL.terms["please"],
    },
    idle=_REASONS,
)
_UNVOTE = Phrasebook(terms={"unvote": r"\[unvote\]|[/!]?un-?vot(?:e|ing)"})
_BEFORE = "(?:(?:the |my )?(?:last|previous)(?: (?:round|time|turn|one))?|before)"
_REPETITION = Phrasebook(
    terms={
        "repeat": rf"""
            (?:keep (?:it|my {_MOVE}) )?(?:the )?same(?: {_MOVE}| thing)?(?: (?:as|from) {_BEFORE})?
            (?:repeat|resubmit|reuse|copy|keep) (?:my )?{_BEFORE}(?:'s)?(?: {_MOVE})?
            repeat(?: my {_MOVE})?(?: from {_BEFORE})?|ditto|(?:the|my) usual|as before|no changes?
        """
    }
)
_NUMBERS = "one two three four five six seven eight nine ten".split()  # noqa: SIM905
_ROUND = (
    r"(?!(?:(?<=next )|(?<=this )|(?<=following ))round ?:)"  # "Next round: 8" is a move of 8.
    r"(?!(?:(?<=next )|(?<=this ))round \d+\b(?! ?:))"
    rf"\b(?:round[ :]{{0,2}}#?|rd? ?(?=\d))([0-9]{{1,4}}|{'|'.join(_NUMBERS)})\b"
    r"(?! (?:was|went|had|points?|pts|m|mil|million)\b)"
)
# "First round nerves!" is chat, so such words count only after "for", or at the head of a move.
NTH_ROUND = (
    rf"\b(?:(?<=for )|(?<=for the )|(?=\w+ round(?: \w+)?[*_ ]*(?::|[-–—] |\n|\b\d)))"
    rf"(?:\d{{1,4}}(?:st|nd|rd|th)|{'|'.join(ORDINALS)}) round\b"
)
THIS_AND_NEXT = r"\b(?:this (?:round|turn|one|time)|now),? (?:and|&|plus) (?:for )?(?:the )?next\b"
_ANOTHER_ROUND = (
    r"(?m)(?:^|[.!,(]) ?(?:(?:this is |(?:my )?\w+ )?(?:for|in) )?(?:the )?"
    r"(?:next|following|last|previous) round(?:'s \w+)? ?(?:[:,)-]|$)"
)
_SIGN_OFF = "thanks|thank you|thx|ty|cheers|regards|best|wishes|love|from|sincerely|yours|luck"


def names_an_open_sum(text: str) -> bool:
    """Return whether a text has words such as "all in" or "max", whose sum depends on the game."""
    return bool(
        re.search(
            r"(?i)\b(?:all[ -]?in|it all|all (?:on|my|of|i)|everything|max(?:imum)?|the lot)\b",
            text,
        )
    )


def is_withdrawal(text: str) -> bool:
    """Return whether a text takes back a move, and makes no other."""
    if re.search("un-?vot", text.lower()):
        return _is_an_unvote(text)
    if not re.search(rf"{_CANCEL}|back|withdrawn|dont count", text.lower()):
        return False
    return "withdraw" in _nothing_but_terms(text, _WITHDRAWAL)


def may_be_a_withdrawal(text: str) -> bool:
    """Return whether a text would take back a move, if its "my bluff" or the like names one."""
    return is_withdrawal(re.sub(rf"(?i)\bmy ({_WHICH})\w+", r"my \1move", text, count=1))


def cancels_terms(text: str) -> bool:
    """Return whether a text calls off its sender's offer, with at most a reason beside it."""
    return bool(re.search(_OFFER, text.lower())) and "withdraw" in _nothing_but_terms(
        text, _CALLING_OFF
    )


def _is_an_unvote(text: str) -> bool:
    """Return whether a text says "Unvote" or "Unvote Ada", alone or marked out from its chat."""
    try:
        clauses = clauses_of(tokenize(text, _UNVOTE, None))
    except Refusal:
        return False
    own = [at for at, clause in enumerate(clauses) if clause.having(Role.TERM)]
    if len(own) != 1:
        return False
    (at,) = own
    unvote = clauses[at]
    word = unvote.having(Role.TERM)[0]
    # The name that may follow is not known here, so anything up to three words may be it.
    named = clauses[at + 1 : at + 2] if unvote.ends_with(":") else []
    stated = [piece for clause in (unvote, *named) for piece in clause.words]
    chat = [piece for piece in stated[stated.index(word) :] if piece.mark != word.mark]
    if word.mark and not any(piece.role in (*UNDOING, *FRAMING, Role.VERB) for piece in chat):
        stated = [piece for piece in stated if piece not in chat or len(chat) < 3]
    after = stated[stated.index(word) + 1 :]
    is_plain = not any(piece.role in (*THREATS, Role.HEDGE) for piece in stated)
    is_anothers = any(piece.role is Role.UNKNOWN for piece in stated[: stated.index(word)])
    is_more = any(piece.role in (Role.VERB, Role.JOIN, Role.AMOUNT) for piece in after)
    if not is_plain or is_anothers or is_more or any(each.is_asked for each in (unvote, *named)):
        return False
    if sum(piece.role is Role.UNKNOWN for piece in after) > 3:
        return False
    return not any(
        _may_bear_on_an_unvote(
            each, unvote, word.mark, is_after=place > at and not _is_addressed(clauses, place)
        )
        for place, each in enumerate(clauses)
        if each.words and each not in (unvote, *named)
    )


def _is_addressed(clauses: list[Clause], place: int) -> bool:
    """Return whether a clause is like the "Ada" of "good catch, Ada"."""
    before = clauses[place - 1]
    return before.ends_with(",") and bool(before.having(Role.TALK, Role.WISH, Role.GREETING))


def _may_bear_on_an_unvote(clause: Clause, unvote: Clause, mark: int, *, is_after: bool) -> bool:
    """Return whether a clause may be a new vote, or make the unvote less than final."""
    is_attached = clause.sentence == unvote.sentence
    if clause.having(*UNDOING) and (clause.is_bare or clause.points_back):
        return True
    if is_attached and clause.having(*FRAMING) and not clause.is_remark:
        return True
    if clause.words[0].role is Role.CONDITION and (is_attached or not clause.ends_with(",")):
        return True
    if clause.question:
        return clause.points_ahead
    is_strange = bool(clause.having(Role.UNKNOWN, Role.AMOUNT))
    if clause.is_bare:
        is_an_answer = any(word in ("yes", "no") for word in clause.said)
        return is_strange or is_an_answer or bool(clause.having(Role.VERB, Role.NEGATION))
    if is_strange and (not mark or any(piece.mark for piece in clause.words)):
        return True
    is_a_vote = bool(clause.having(Role.VERB)) and not PAST.intersection(clause.said)
    is_a_fragment = (is_after or is_attached) and not clause.is_remark and len(clause.words) <= 3
    return is_strange and (is_a_vote or is_a_fragment or "instead" in clause.said)


def is_repetition(text: str) -> bool:
    """Return whether a text asks for its sender's last move again, and nothing else."""
    return bool(_nothing_but_terms(text, _REPETITION))


def _nothing_but_terms(text: str, book: Phrasebook) -> set[str]:
    """Return the book's terms in a text, or none if anything else in it could matter."""
    try:
        clauses = clauses_of(tokenize(text, book, None))
    except Refusal:
        return set()
    clauses = [clause for clause in clauses if not _is_beside_the_point(clause)]
    pieces = [piece for clause in clauses for piece in (*clause.words, *clause.ending)]
    if any(piece.word == "?" for piece in pieces) and all(p.value != "please" for p in pieces):
        return set()
    terms: set[str] = set()
    is_wish = False
    for piece in pieces:
        is_wish = piece.role is Role.WISH or (is_wish and piece.role not in (Role.STOP, Role.BREAK))
        is_idle = is_wish and piece.role in (*DOUBTS, Role.STATEMENT)
        # A verb after the request starts another: "cancel my bid and buy".
        is_more = piece.role is Role.AMOUNT or (terms and piece.role is Role.VERB)
        is_more = is_more or (piece.role is Role.ORDINAL and not is_wish)
        is_answer = piece.word in ("yes", "yeah", "yep") and terms
        if is_more or is_answer or (piece.role in THREATS | DOUBTS and not is_idle):
            return set()
        if piece.role is Role.TERM:
            terms.add(piece.value)
    return terms


def _is_beside_the_point(clause: Clause) -> bool:
    """Return whether a clause is a question or a remark that could hold no new move.

    Names are not known here, so in a remark any unknown word may be one.
    """
    if clause.parts or clause.having(*UNDOING, Role.CONDITION, Role.REPORT, Role.VERB):
        return False
    if clause.question:
        return clause.is_open_question and not clause.pointers
    # "I can't afford it" is a reason, but "I don't mean it" takes the request back.
    is_a_reason = clause.having(Role.TALK) and clause.pointers <= {"it"}
    idle = {Role.STATEMENT, Role.NEGATION} if is_a_reason else {Role.STATEMENT}
    is_plain = not clause.having(Role.UNKNOWN, *(THREATS - idle))
    return clause.is_remark and is_plain and "yes" not in clause.said


def rounds_named(text: str, but_for: Collection[str] = ()) -> list[int]:
    """Return the numbers in `Round 3`, `R3` and `3rd round:`. The names in `but_for` are none."""
    names = {name.lower() for name in but_for}
    found = re.finditer(f"{NTH_ROUND}|{_ROUND}", own_words(text))
    return [_number_in(each[1] or each[0].split()[0]) for each in found if each[0] not in names]


def _number_in(word: str) -> int:
    if digits := re.match(r"\d+", word):
        return int(digits[0])
    return ORDINALS.get(word) or _NUMBERS.index(word) + 1


def is_headed_for_another_round(text: str) -> bool:
    """Return whether a text has a heading such as "for next round:"."""
    may_be = "round" in text.lower() or "next" in text.lower()
    return may_be and bool(re.search(f"{_ANOTHER_ROUND}|{THIS_AND_NEXT}", own_words(text)))


def without_sender(text: str, spellings: Iterable[str]) -> str:
    """Remove the sender's own name from a text, where it signs it, heads it or stands for "I"."""
    name = "|".join(map(re.escape, spellings))
    if not name:
        return text
    name = rf"(?:{name})(?!\w)"
    for pattern, replacement in (
        (rf"(?:\n|(?<=[.!]) | [-–—~]{{1,2}})[-–—~ ]{{0,4}}{name}[^\w\n]{{0,6}}(?=\n|\Z)", "\n"),
        (rf"\b({_SIGN_OFF}),? {name}", r"\1"),
        (rf"\b(?:this is|it'?s) {name}|(?<!\w){name} here\b", ""),
        (rf"(?m)^(?:(?:from|player|name|bidder): ?{name}|{name}:(?! ?[¥$]?\d+m))", ""),
        (rf"(?<!\w){name}'s(?= (?:bid|bet|vote|list|move|order))", "my"),
        (rf"(?<!\w){name} (bid|bet|vote|play|buy|pick|choose|pass|offer)e?s\b", r"I \1"),
    ):
        text = re.sub(pattern, replacement, text, flags=re.IGNORECASE)
    return text
