"""The words of one ask: its fields, tables and options, in the form that the reader needs."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Any

from dealer.gamefiles.formulas.values import is_number
from dealer.gamefiles.moves.answer import STARTS
from dealer.gamefiles.moves.exact_wording import spelling
from dealer.gamefiles.moves.player_slots import Slot
from dealer.kit import PASSES, Names, Phrasebook, Seat
from dealer.parsing.amounts import NUMBER_WORDS
from dealer.parsing.text import fold
from dealer.reader.pairing import LIST_TERMS
from dealer.reader.simple_moves import UNITS, YES_OR_NO, with_limit
from dealer.reader.tokens import tokenize
from dealer.reader.vocabulary import LAYOUT, ROLES, THREATS, Role

ANY_ROW = "row"
CELL = r"[a-z]\d{1,2}"

_COUNT = r"(?P<count>[1-9]\d?)"
_VERBS = {"call", "carry", "claim", "contribute", "donate", "join", "open", "pledge", "use"}
_VERBS |= {"bring", "pack", "load", "ask", "say", "enter", "chip", "pitch", "stash", "shove", "pop"}
_GOING = """
    sneak|slip|creep|crawl|tiptoe|wander|stroll|walk|run|dash|hop|pop|nip|duck|retreat|return|climb
    |head|mov|go|hid|stay|sit|camp|hang|chill|lurk|wait|settl|relocat|ventur|curl|hol|read|danc|back
"""
_AFTER_A_SUM = r"(?:(?<=\bon )|(?<=\d for )|(?<=\d to )|(?<=each for )|(?<=each to ))"
_BEFORE_A_SUM = r"(?=:? [¥$]?\d)"
_ENDS = r"(?= *(?:$|[^\w ]|please|pls))"
_COUNTS = dict(enumerate(["two", "three", "four", "five", "six", "seven", "eight"], 2))
_AFTER_A_NUMBER = "|".join(rf"(?<={word} )" for word in [r"\d", *sorted(NUMBER_WORDS)])
_INTENDED = "(?:(?<=ll )|(?<=gonna )|(?<=going to ))(?!not |never |refuse |object |lie )[a-z]+"
# Where the question asks who is to go, these all mean the same.
_WHO_IS_TO_GO = r"\b(?:vote (?:\w+ )?(?:out|off)|eliminate|evict|banish|exile|lynch|expel)\b"
_OUSTING = r"(?:eliminat|evict|banish|exil|boot|kick|oust)(?:e|ing)?(?: out| off)?|off the island"
_DECLINING = r"(?:do not|don'?t|will not|won'?t|(?:am |'m )?not)(?: be| going to| want to)? "
_LEADING = (*LAYOUT, Role.CARRIER, Role.GREETING, Role.VERB, Role.COPULA, Role.LINK)


class Lexicon:
    """The words that mean something in one ask.

    `labels` maps each form of a field's name to that field, and `tables` does so for tables.
    """

    def __init__(self, slots: Sequence[Slot], players: Names[Seat]) -> None:
        self.slots = slots
        self.players = players
        self.leaves = [leaf for slot in slots for leaf in slot.leaves]
        self.kinds = {slot.kind for slot in (*slots, *self.leaves)}
        # By field, the options that are words.
        self.options = {slot.name: _worded_options(slot) for slot in self.leaves}
        self.option_words = {fold(word) for each in self.options.values() for word in each}
        self.cells = {word for word in self.option_words if re.fullmatch(CELL, word)}
        named = (*self.leaves, *slots)
        self.labels = {form: slot.name for slot in named for form in _forms(slot.name)}
        self.labels |= {fold(word): slot.name for slot in named for word in slot.other_names}
        self.labels |= {fold(slot.name): slot.name for slot in named}
        # By field, the options that are numbers.
        self.numbers = {slot.name: set(filter(is_number, slot.all_options)) for slot in named}
        self.has_numbered_rows = any(self.numbers.values())
        tables = [slot.table for slot in self.leaves if slot.table]
        self.tables = {form: table for table in tables for form in _forms(table)}
        if self.has_numbered_rows:
            self.tables[ANY_ROW] = ANY_ROW
        spellings: dict[str, str] = {word: word for each in self.options.values() for word in each}
        has_players = any(slot.names_players for slot in self.leaves)
        if has_players:
            spellings |= players.spellings
        what = "player" if has_players else "choice"
        self.names = Names(spellings, what, players.shown) if spellings else None

    def as_yes_or_no(self, text: str, question: str) -> str:
        """Turn an answer in the question's own words, such as "I won't open it", into yes or no."""
        asked = re.match(r"(?i)(?:do|will) you (?:want to )?([a-z]+?)e?\b ?([a-z ]*)\?", question)
        if self.option_words != {"yes", "no"} or len(self.slots) > 1:
            return text
        name = re.escape(self.slots[0].name)
        if found := re.fullmatch(rf"(?i)(?:i ?)?(?:'ll |will )?(no |{_DECLINING})?{name}\W*", text):
            return "no" if found[1] else "yes"
        if not asked:
            return text
        verb = f"{asked[1]}(?:e|{asked[1][-1]}?ing)?"
        deed = rf"(?i)\b(?:({_DECLINING})|want to )?{verb} (?:it|{asked[2] or 'it'})\b"

        def answer(found: re.Match[str]) -> str:
            word = "no" if found[1] else "yes"
            return "do" if re.match(rf"(?i)\W*{word}\b", text) else word  # It is said already.

        return re.sub(deed, answer, text)

    def with_plain_cells(self, text: str) -> str:
        """Rewrite `B-7` or `7B` as `B7`, and `b3b2`, `B3xB2` and `B3 takes B2` as `B3 to B2`."""
        if len(self.cells) < 2:
            return text

        def joined(found: re.Match[str]) -> str:
            cell = found[1] + found[2]
            is_a_cell = fold(cell) in self.cells and fold(found[1]) not in self.option_words
            return cell if is_a_cell else found[0]

        text = re.sub(r"^(\d{1,2}) ?([A-Za-z])$", r"\2-\1", text)
        text = re.sub(r"\b([A-Za-z])(?:-|(?<=^\w) )(\d{1,2})\b", joined, text)
        if "picks" in self.kinds:
            return text
        if self.slots[0].name in STARTS:
            text = re.sub(rf"(?i)\b(?:to )?({CELL}) from ({CELL})\b(?! to\b)", r"\2 to \1", text)
        link = "| ?[x×] ?| takes | captures "
        return re.sub(rf"(?i)\b({CELL})(?:{link})({CELL})\b", r"\1 to \2", text)

    def with_counts_spelt_out(self, text: str) -> tuple[str, bool]:
        """Rewrite `rock x2` and `2 rocks` as `rock, rock`, and say if a 2 may be something else."""
        hands = (slot for slot in self.slots if slot.kind == "picks" and slot.stock)
        cards = sorted((word for slot in hands for word in self.options[slot.name]), key=len)
        if not cards or any(re.search(r"\d", each) for each in cards):
            return text, False
        card = f"(?P<card>{'|'.join(map(re.escape, reversed(cards)))})s?"

        def repeated(found: re.Match[str]) -> str:
            return ", ".join([found["card"]] * int(found["count"]))

        for marked in (rf"\b{card} ?[x×] ?{_COUNT}\b", rf"\b{_COUNT} ?[x×] ?{card}\b"):
            text = re.sub(marked, repeated, text, flags=re.IGNORECASE)
        text, bare = re.subn(rf"(?i)(?<![\w$.,]){_COUNT} {card}\b", repeated, text)
        return text, bool(bare) and "number" in self.kinds

    def respelt(self, text: str) -> str:
        """Rewrite `#1`, `3:10` and `3 - 10` for numbered rows: they are no place, time or range."""
        if not self.has_numbered_rows:
            return text
        text = re.sub(
            r"(?<![\w&=<])#(?=\d)|(?:(?<=for )|(?<=For ))number (?=\d)", f"{ANY_ROW} ", text
        )
        shared = r"(?i)(?<=each on )\d+(?:(?:,| and|, and) \d+)+(?= ?(?:$|[.!\n]))"
        text = re.sub(shared, lambda rows: re.sub(r"\b(?=\d)", f"{ANY_ROW} ", rows[0]), text)
        if "amounts" in self.kinds:
            text = re.sub(
                r"\b(\d{1,9})(?: [-–—→] |[-–—→]| ?-> ?)(?=(\d{1,9}))", self._undashed, text
            )
            text = re.sub(
                r"(?m)((?:^|[,;]|(?<=\d) ) ?\d{1,4}):(?=\d+ ?(?:[,;]|$| \d))", r"\1: ", text
            )
        return text

    def _undashed(self, found: re.Match[str]) -> str:
        """Return the start of `3 - 10`, with a colon if only the first number is an open row."""
        first, second = (any(int(n) in slot.options for slot in self.slots) for n in found.groups())
        return f"{found[1]}: " if first and not second else f"{found[1]} "

    def phrasebook(self, text: str, question: str) -> Phrasebook:
        """Return the phrasebook for a text. A verb that it repeats from the question is ignored."""
        asked = set(re.findall(r"[^\W\d_]+", fold(question)))
        is_ousting = len(self.slots) == 1 and re.search(_WHO_IS_TO_GO, fold(question))
        book = Phrasebook(
            terms=self._declining(asked) | (self._list_terms() if "amounts" in self.kinds else {}),
            answers=self._answers(asked),
            idle="\n".join(
                [
                    rf"(?:\x27s )?(?:{UNITS})",
                    r"x|×|(?<=[\dm] )(?:across|through)(?= *(?:$|[.,!\n]))",
                    *self._idle(),
                    *self._purposes(asked),
                    *self._ways_there(),
                    *([_OUSTING] if is_ousting else []),
                ]
            ),
            passing=True,
            ordinals=bool(self.kinds & {"picks", "lines"}),
            signed=True,
            numbered=self.has_numbered_rows or "number" in self.kinds,
            nouns={*self.labels, *self.tables, *self.option_words},
            priced=self.kinds == {"amounts"},
            single=len(self.slots) == 1 and self.kinds <= {"number", "choice"},
        )
        book = self._with_sums(book)
        # Of a player, a verb says what is done to them, so only the question's own will do.
        known = asked | self.labels.keys()
        known |= set() if any(slot.names_players for slot in self.leaves) else _VERBS
        verbs = [
            rf"{re.escape(verb)}(?: up(?= \d))?"
            for verb in self._leading_verbs(text, book)
            if _stems(verb) & known or any(f"{verb}ion" == each for each in self.labels)
            if not self.players.get(verb)
        ]
        return replace(book, idle="\n".join([book.idle, *verbs])) if verbs else book

    def _ways_there(self) -> Iterator[str]:
        """Yield a pattern for a verb of going before an option: "creeping down to the cellar"."""
        if self.option_words and self.kinds == {"choice"}:
            options = "|".join(map(re.escape, sorted(self.option_words)))
            verb = rf"(?:{''.join(_GOING.split())})(?:e|[a-z]?ing)?"
            way = "(?: (?:down|up|over|off|back|out|away|on|put))?"
            yield rf"(?:mov|go|switch|chang)(?:e|ing)? from (?:the )?(?:{options}) to"
            # After "I'll", any verb that leads into an option says only how one gets there.
            yield rf"{_INTENDED} (?:in|into|to)(?= the (?:{options})\b)"
            yield rf"{verb}{way} (?:to|into|in|inside)(?= (?:the )?(?:{options})\b)"

    def _declining(self, asked: set[str]) -> dict[str, str]:
        """Return the ways to give nothing, with the ask's own: "no packs", "not smuggling"."""
        ways = ["none|nothing|nobody|no[ -]one"]
        if len(self.slots) == 1 and "no" not in self.option_words:
            fields = "|".join(map(re.escape, sorted(self.labels)))
            verbs = "|".join(sorted(word.removesuffix("e") for word in asked if len(word) > 3))
            ways.append(f"no (?:{fields}|{UNITS})(?= *(?:$|[.,!\\n])| for me| from me| this)")
            ways += [f"not (?:{verbs})ing anything"] if verbs else []
        return {"none": "\n".join(ways)}

    def _list_terms(self) -> dict[str, str]:
        """Return the words of a list, with those for all of its rows, as in "7 on everyone"."""
        rows = "|".join(map(re.escape, sorted({"player", "players", "one", *self.tables})))
        one = f"(?: of (?:them|the (?:{rows}))| (?:the )?(?:{rows}))"
        counts = {len(slot.options) for slot in self.slots if slot.kind == "amounts"}
        if len(counts) == 1 and (count := counts.pop()) in _COUNTS:  # "On all three".
            one = f"(?:(?: of)?(?: the)? (?:{count}|{_COUNTS[count]})(?: (?:{rows}))?{_ENDS}|{one})"
        others = (
            f"every(?:one|body|thing) else|(?:(?:all|each) (?:of )?)?the (?:others|rest)"
            f"|(?:all|each|every) (?:the )?(?:others|other (?:{rows}))"
        )
        every = f"every(?:one|body|thing)|every{one}|(?:each|all){one}|them all"
        every += f"|(?<=on )each{_ENDS}"
        return LIST_TERMS | {
            "the others": f"{_AFTER_A_SUM}(?:{others})|(?:{others}){_BEFORE_A_SUM}",
            "every row": f"{_AFTER_A_SUM}(?:{every})|(?:{every}){_BEFORE_A_SUM}|across the board",
        }

    def _answers(self, asked: set[str]) -> dict[str, str]:
        """Return the other ways to say yes and no, where those are options or "nah" is a pass."""
        options = (word for each in self.options.values() for word in each)
        answers = {word: YES_OR_NO[fold(word)] for word in options if fold(word) in YES_OR_NO}
        return answers or ({"pass": "nope|nah"} if "pass" in asked else {})

    def _purposes(self, asked: set[str]) -> Iterator[str]:
        """Yield a pattern for a phrase, such as "for the crown", whose noun is in the question."""
        plain = (word for word in asked if ROLES.get(word, Role.TALK) is Role.TALK)
        taken = {*self.option_words, *self.tables, *self.labels, *NUMBER_WORDS}
        if nouns := sorted(word for word in plain if not (word in taken or self.players.get(word))):
            forms = "|".join(sorted({form for noun in nouns for form in _forms(noun)} - taken))
            yield rf"(?:for|on) (?:the|my|our|this) (?:{forms})"
            yield rf"(?:{_AFTER_A_NUMBER})(?:{forms})"

    def _with_sums(self, book: Phrasebook) -> Phrasebook:
        """Return the book with "all in" and the like, if they can only be for one field."""
        counted = [s for s in self.slots if s.kind in ("number", "amounts") or self.numbers[s.name]]
        if len(counted) != 1 or {"max", "all"} & {*self.labels, *self.option_words}:
            return book
        (slot,) = counted
        if slot.kind == "amounts":
            mosts = {limits.most for limits in slot.limits_by_option.values()}
        elif slot.kind == "number":
            mosts = {slot.limits.most}
        elif slot.kind == "choice" and 0 in slot.options and not slot.table:  # A choice of sums.
            mosts = {max(filter(is_number, slot.options), key=Fraction)}
            book = replace(book, amounts={0: "empty"})
        else:
            return book
        most = mosts.pop() if len(mosts) == 1 else None
        if not isinstance(most, int) or most <= 0:
            return book
        return with_limit(book, most * slot.unit, is_all=slot.has_own_limit)

    def _idle(self) -> Iterator[str]:
        """Yield patterns for the names of fields and tables, which the reader is to let by.

        A name such as `guess` or `max` keeps its usual sense unless a value is beside it.
        """
        values = [r"[-−]?[¥$]?\d|none", rf"(?:{'|'.join(sorted(NUMBER_WORDS))})\b"]
        values += [f"@?{self.names.pattern.pattern}"] if self.names else []
        before_value = rf"(?=[*_]* ?[:=]|(?: is| of)? [*_]*(?:{'|'.join(values)}))"
        own = {fold(name) for slot in self.slots for name in (slot.name, slot.table) if name}
        for word in {*self.labels, *self.tables}:
            role = ROLES.get(word, Role.UNKNOWN)
            pattern = re.escape(word)
            if role in THREATS or role is Role.HEDGE or word in PASSES or word == "none":
                yield rf"{pattern}{before_value}|(?<=\d ){pattern}"
            elif word.endswith("s") and word not in own:
                yield rf"(?<=\d ){pattern}"  # "5 votes", but not "Ada votes".
            elif role is not Role.VERB:
                yield pattern

    def _leading_verbs(self, text: str, book: Phrasebook) -> Iterator[str]:
        """Yield each possible verb that starts the text, or starts a clause and has a value."""
        pieces = tokenize(text, book, self.names, amid_chat=True)
        is_first = is_leading = True
        for at, piece in enumerate(pieces):
            is_leading = is_leading or piece.role in LAYOUT or piece.mark != pieces[at - 1].mark
            if piece.role in _LEADING:
                continue
            is_strange = piece.role in (Role.UNKNOWN, Role.TALK) and piece.word.isalpha()
            has_a_value = any(near.counts for near in pieces[at + 1 : at + 3])
            if is_strange and is_leading and (is_first or has_a_value):
                yield piece.word
            is_first = is_leading = False


def _worded_options(slot: Slot) -> dict[str, Any]:
    """Return the options that are neither numbers nor players, by their spelling."""
    options = (each for each in slot.all_options if not isinstance(each, Seat))
    return {**slot.synonyms, **{spelling(each): each for each in options if not is_number(each)}}


def _stems(verb: str) -> set[str]:
    """Return a verb with what it may be a form of: `smuggle` for `smuggling`."""
    stem = verb.removesuffix("ing")
    return {verb} if stem == verb else {verb, stem, f"{stem}e", stem[:-1]}


def _forms(name: str) -> set[str]:
    """Return a name in the singular and plural, with and without underscores."""
    name = fold(name)
    forms = {name, name.removesuffix("s") or name, name.removesuffix("s") + "s"}
    if name.endswith("ies"):
        forms.add(name.removesuffix("ies") + "y")
    if name.endswith(("xes", "ches", "shes", "sses")):
        forms.add(name.removesuffix("es"))
    return forms | {form.replace("_", " ") for form in forms}
