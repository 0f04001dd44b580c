"""Find the part of a typed move that is the player's own words: a `text` or a `word`."""

import re
from collections.abc import Sequence

from dealer.errors import Unsure, excerpt
from dealer.gamefiles.moves.player_slots import Slot
from dealer.kit import Names, Refusal, Seat
from dealer.parsing.amounts import NUMBER_WORDS
from dealer.reader.markup import PICTURE, TAG
from dealer.reader.questions import is_courtesy

_WORD = r"[^\W_]+(?:['’-][^\W_]+)*"
_MARKED = r'(?is)\*\*(.+?)\*\*|\[b\](.+?)\[/b\]|"([^"]+)"|“([^”]+)”'
_A_DELAY = r"(?i)\b(?:\d+|one|two|five|ten) (?:sec|second|min|minute|hr|hour)s?\b"
_A_NOISE = r"h+m+|u+[mh]+|e+r+m*|o+h+|a+h+|ugh+|meh|welp|ok(?:ay)?|lo+l|lmf?ao|(?:ha|he){2,}|gg|brb"
_INTRODUCING = {"guess", "guessing", "try", "pick", "choose", "say", "go", "going", "play", "word"}
_IDLE = {"i", "i'll", "i’ll", "ill", "i'm", "i’m", "im", "my", "is", "will", "with", "for", "the"}
_IDLE |= {"let's", "lets", "and", "please", "pls", "thanks", "thx", "hi", "hey", "ok", "dealer"}


def take_own_words(
    text: str, slot: Slot, slots: Sequence[Slot], players: Names[Seat]
) -> tuple[str | None, str]:
    """Return a field's words, if the text has them, and the rest of the text.

    Beside other fields, a `text` needs its name or quotation marks, since it could end anywhere.
    """
    others = "|".join(re.escape(each.name) for each in slots if each is not slot) or "(?!)"
    until = rf"(?=\s*(?:[;,\n]\s*(?:{others}) *[:=]|\Z))"
    own = rf"\W*({_WORD})[*\"”]*" if slot.kind == "word" else f"(.+?){until}"
    labelled = re.search(rf"(?is)\b{re.escape(slot.name)} *[:=]\s*{own}", text)
    if labelled and (slots[1:] or not _words_in(text[labelled.end() :], slot, slots, players)):
        return labelled[1], _without(text, labelled)
    marked = list(re.finditer(_MARKED, text))
    if len(marked) == 1:
        inside = next(filter(None, marked[0].groups())).strip()
        if slot.kind == "text" or re.fullmatch(_WORD, inside):
            return inside, _without(text, marked[0])
    return (None, text) if slot.kind == "text" else _lone_word(text, slot, slots, players)


def _lone_word(
    text: str, slot: Slot, slots: Sequence[Slot], players: Names[Seat]
) -> tuple[str | None, str]:
    """Return the one word of a text that can be for no other field, and is not idle."""
    text = re.sub(f"{TAG}|{PICTURE}", " ", text)
    every = list(re.finditer(_WORD, text))
    found = every if len(every) == 1 and not slots[1:] else _words_in(text, slot, slots, players)
    if not found and slots[1:]:
        return None, text
    if len(found) != 1:
        raise Refusal(
            f'I can\'t tell which word of "{excerpt(text)}" is your {slot.name}. '
            "Send just that word."
        )
    (word,) = found
    if re.search(_A_DELAY, text):
        raise Refusal(f'"{excerpt(text)}" may be only chat. If not, start it with "{slot.name}:".')
    said = {each[0].casefold() for each in every if each is not word and each.span() != word.span()}
    is_introduced = said & {slot.name, *_INTRODUCING} or is_courtesy(" ".join(sorted(said)))
    is_in_doubt = not is_introduced or "?" in text or _is_chat(word[0].casefold())
    if is_in_doubt and not slots[1:]:
        raise Unsure(f'"{word[0]}" may or may not be your {slot.name}.', f"{slot.name}: {word[0]}")
    return word[0], _without(text, word)


def _is_chat(word: str) -> bool:
    return is_courtesy(word) or bool(re.fullmatch(_A_NOISE, word))


def _words_in(
    text: str, slot: Slot, slots: Sequence[Slot], players: Names[Seat]
) -> list[re.Match[str]]:
    others = [leaf for each in slots if each is not slot for leaf in each.leaves]
    taken = {*_IDLE, *_INTRODUCING, *(each.name for each in (*slots, *others))}
    taken |= {str(o).casefold() for each in others for o in (*each.all_options, *each.synonyms)}
    has_numbers = any(each.kind != "choice" or not each.names_players for each in others)
    has_players = any(each.names_players for each in others)
    return [
        word
        for word in re.finditer(_WORD, text)
        if word[0].casefold() not in taken
        if not (has_numbers and (word[0][0].isdigit() or word[0].casefold() in NUMBER_WORDS))
        if not (has_players and players.exactly(word[0]))
    ]


def _without(text: str, part: re.Match[str]) -> str:
    return f"{text[: part.start()]} {text[part.end() :]}".strip(" ;,\n")
