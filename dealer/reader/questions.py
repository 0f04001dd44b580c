"""Find whether a message asks the dealer something, whatever move it also makes."""

import re

from dealer.reader.markup import PICTURE, TAG, own_words

_WH = "what|when|where|which|who|whose|why|how"
_AUXILIARY = "am|is|are|was|were|do|does|did|can|could|may|will|would|should|shall|has|have"
_PAYING = "gives|sends|pays|offers|accepts|gets|takes"  # "Will gives me 2" asks nothing.
_AFTER_HOW = "much|many|long|happens|time"
_LEAD_IN = (
    r"(?:[\w' ]{1,30} question\b\W*)?"
    r"(?:(?:hi|hey|hello|dealer|so|and|but|also|oh|ok|btw|ps|sorry|quick|question)\b\W*)*"
)
# People often leave the question mark out, so these count without one.
_ASKING = (
    rf"^\W*{_LEAD_IN}(?:(?:{_WH})(?:'?s\b| (?:(?:{_AUXILIARY})(?:n?'?t)?|{_AFTER_HOW})\b)"
    rf"|(?:{_AUXILIARY}) (?:i|we|you|u|there|it|that|this|the|my|any\w*)\b"
    rf"|(?:{_AUXILIARY}) (?!{_PAYING})[a-z]{{2,}}[^\Ws]s [a-z]+ \w"  # "Do ties go to..."
    r"|(?:did|does|has) (?!(?:not|to|been|an?)\b)[^\W\d]+ \w+ \w)"
    rf"|^\W*{_LEAD_IN}if\b.*\b(?:{_WH})\b.*\?"  # "If we tie, who gets it?"
    r"|, (?:so |but |and )?(?:can|could|would) (?:you|u|we|i)\b"
    r"|\bany (?:chance|idea|way) (?:of|that|you|i|we|if|to|what|when|how|why)\b"
    rf"|\b(?:tell|remind) me\b|\blet me know (?:{_WH}|if|whether)\b|\bsend me my\b"
    r"|\bnot sure (?:if|whether)\b.*\blet me know\b|^\W*(?:just )?wondering\b"
    r"|\bi (?:\w+ )?wonder(?:ed)? whether\b"
    r"|\bi(?: was|'m| am) wondering\b|\bi(?:'d like| would like| want| need) to know\b"
)
# A complaint, a request or a resignation wants an answer as much as a question does.
_APPEAL = r"""(?x:
    \b(?:my|our|you|your|you've)\b[\w ']{1,40}\b(?:wrong|incorrect|(?:looks?|seems?|is)[ ]off)\b
    | \bmy[ ]\w+[ ]should[ ](?:be|have[ ]been)[ ]\S+[ ](?:not|and[ ]not)\b
    | \bi[ ]should(?:'ve|[ ]have)[ ](?:had|got|gotten|received)\b
    | \b(?:unfair|not[ ]fair|harsh|appeal|complain\w*|protest|dispute|cheat\w*)\b
    | \bbroke(?:n)?[ ](?:our|the|a|his|her|their)[ ](?:contract|deal|rules?)
    | \b(?:never|(?:have|did|has)n'?t|(?:have|did)[ ]not)[ ](?:got|get|heard|receive)\w*[ ]
        (?:back|(?:my|a|any|the|your)[ ](?:\w+[ ])?(?:pm|message|receipt|results?|reply|answer))
    | \bi[ ](?:still[ ])?(?:never|haven'?t)[ ](?:got|received)[ ](?:my|the|any)\b
    | \byou(?:'ve|[ ]have)?[ ](?:never|forgot|missed|(?:still[ ])?(?:did|have)n'?t)
    | \byou(?:'ve|[ ]have)?[ ]\w+ed[ ](?:me|my)\b
    | \b(?:please|pls)[ ](?:re-?send|(?:send|show)[ ]me[ ]the)\b
    | \b(?:you[ ](?:should|ought[ ]to)[ ]know|want[ ]to[ ]report|screenshot\w*)\b
    | (?:^also|\bi(?:'ll|[ ]will|[ ]may|[ ]might|[ ]really|[ ]still)?)[ ]need[ ]
        (?:an?|more[ ]time|help|you)\b
    | \bextension\b | \bmy\b[\w ']{1,40}\b(?:looks?|seems?)[ ](?:too[ ])?(?:low|high|short)\b
    | \b(?:not[ ]sure[ ]i|i[ ](?:really[ ])?don'?t)[ ](?:get|understand)[ ](?:how|what|why|the)\b
    | \bdeadline\b.*\btoo[ ]\w+
    | \b(?:please|pls)[ ](?:check|fix|look|explain|clarify|advise|extend|replace[ ]me|sub|do[ ]some)
    | \bi(?:'?m|'ll)?[ ](?:\w+[ ]){0,5}(?:quit|quitting|resign\w*|drop(?:ping)?[ ]out)\b
)"""
# "Could you put me down for 5?" makes a move, and needs no answer but its receipt.
_REQUEST = (
    rf"(?:^\W*{_LEAD_IN}|, (?:so )?)(?:can|could|would|will) (?:you|u) (?:please |pls )?"
    r"(?:(?:bid|bet)(?=.*\d)|put|mark|place|log|enter|make|change|cancel|withdraw|transfer|pay|move"
    r"|(?:give|send)(?! me))\b"
)
_COURTESY = r"\W*(?:(?:hi|hey|hello|dealer|thanks|thank you|thx|ty|cheers|sorry|please|pls)\b\W*)*"
_FEWEST_WORDS = 3  # With fewer, "Boris 12m?" is a move in doubt.


def asks_a_question(text: str) -> bool:
    """Return whether some sentence of a message wants an answer from the dealer."""
    return any(map(_is_a_question, sentences_of(text)))


def is_only_a_question(text: str) -> bool:
    """Return whether a message has nothing but questions, a greeting and thanks."""
    said = [each for each in sentences_of(text) if not is_courtesy(each)]
    return bool(said) and all(map(_is_a_question, said))


def is_worded_as_a_question(text: str) -> bool:
    """Return whether a message is only a question, and would be so even without its "?"."""
    return is_only_a_question(text) and any(re.search(_ASKING, each) for each in sentences_of(text))


def is_an_open_question(text: str) -> bool:
    """Return whether a message asks what or how, or complains, so is no move put as a question."""
    asks_openly = rf"^\W*{_LEAD_IN}(?!how about|what about|why not)(?:{_WH})(?:'?s)?\b"
    return any(re.search(f"{asks_openly}|{_APPEAL}", each) for each in sentences_of(text))


def is_courtesy(sentence: str) -> bool:
    """Return whether a sentence from `sentences_of` is only a greeting or thanks."""
    return bool(re.fullmatch(_COURTESY, sentence))


def is_only_pleasantries(text: str) -> bool:
    """Return whether a message has nothing but a greeting, thanks, links and pictures."""
    return is_courtesy(re.sub(PICTURE, " ", text).lower())


def sentences_of(text: str) -> list[str]:
    """Return the sentences that a message's writer wrote, in lower case and without markup."""
    words = re.sub(f"{TAG}|{PICTURE}", " ", own_words(text).replace("’", "'"))
    parts = re.split(r"(?<=[.!?？])\s+|\n|[,;]?\s(?=(?:btw|also|p\.?s)\b\W+\w)", words)
    return [" ".join(part.split()) for part in parts if part.strip()]


def clauses_in(text: str) -> list[str]:
    """Return the `sentences_of` a message, each cut again at commas and at "and"."""
    parts = (re.split(r"[,;] (?:and |but )?| and ", each) for each in sentences_of(text))
    return [part for each in parts for part in each if part]


def _is_a_question(sentence: str) -> bool:
    if re.search(_REQUEST, sentence):
        return False
    has_mark = re.search(r"[?？]\W*$", sentence) and len(sentence.split()) >= _FEWEST_WORDS
    return bool(has_mark or re.search(f"{_ASKING}|{_APPEAL}", sentence))


def without_questions(text: str) -> str:
    """Return a message's own words less each question that has no number, and so no terms."""
    said = sentences_of(text)
    kept = [each for each in said if re.search(r"\d", each) or not _is_a_question(each)]
    return text if kept == said else "\n".join(kept)
