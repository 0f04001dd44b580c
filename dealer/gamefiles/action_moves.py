"""Actions as moves: read one, check it, offer it, and keep the offers that wait to be accepted."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random
from typing import Any, NamedTuple

from dealer.english import list_of
from dealer.errors import Unsure
from dealer.gamefiles import limits
from dealer.gamefiles.formulas.evaluate import Calculator
from dealer.gamefiles.formulas.sheet import ONLY, Sheet
from dealer.gamefiles.formulas.terms import EACH_PLAYER, PLAYERS
from dealer.gamefiles.moves.answer import Answer, refuse_if_incomplete, with_defaults
from dealer.gamefiles.moves.current_ask import CurrentAsk
from dealer.gamefiles.moves.misleading_words import (
    refuse_if_in_another_holding,
    refuse_if_ruled_out,
)
from dealer.gamefiles.moves.player_slots import Slot, usable
from dealer.gamefiles.moves.reader import read_values, with_own_name
from dealer.gamefiles.plan import (
    ACCEPT,
    ACTION_WORDS,
    ACTOR,
    ANYTIME_KEY,
    DECLINE,
    ROUND,
    Action,
    Ask,
    Plan,
)
from dealer.gamefiles.progress import Progress, Proposal
from dealer.kit import Names, Offer, Refusal, Seat
from dealer.reader.intentions import calls_something_off

_ANSWERS = {
    ACCEPT: r"accept(?:s|ed|ing)?",
    DECLINE: r"(?:declin|refus|withdraw|cancell?)(?:e|ed|es|s|ing)?|reject(?:s|ed|ing)?",
}
_YES = r"(?i)^\W*(?:yes|yep|yeah|sure|deal|ok(?:ay)?(?!\W*done))\b"
_NO = r"(?i)^\W*(?:no thanks?(?: you)?|no deal|nope|nah|no)\b"
_VERSUS = r"(?i) (?:against|vs\.?|versus) "
_WHAT_WAS_SENT = r" (?:that|it|this|(?:my|the) (?:last|offer|move|bid|message))\b"
_A_PLAIN_VERB = "pick"  # The reader knows this one, whatever the action is called.
_ABOUT_THE_OFFER = r"['’]s\b|\b(?:offer|from|with|the|your|his|her|their|my)\b"


class Deed(NamedTuple):
    """An action that is carried out: who takes part, and the sheet with all their fields on it."""

    action: Action
    parties: tuple[Seat, ...]  # The actor, and then any who accepted.
    values: dict[str, Any]
    sheet: Sheet


def fields_of(move: Answer) -> dict[str, Any]:
    """Return an action's own fields, without the keys that say which action it is."""
    return {name: value for name, value in move.values.items() if name not in ACTION_WORDS}


class Actions:
    """The actions of a game at one point of play. Nothing here changes the game."""

    def __init__(self, plan: Plan, at: Progress, calculator: Calculator) -> None:
        self._plan = plan
        self._at = at
        self._calculator = calculator

    @property
    def are_open(self) -> bool:
        """Whether any may be taken now: in a round, and at a `wait` if the round has one."""
        is_in_a_round = bool(self._plan.actions) and self._at.section == ROUND
        return is_in_a_round and not (self._plan.has_a_wait and self._at.ask_in(self._plan).fields)

    def _asking(self, ask: Ask, actor: Seat, sheet: Sheet | None = None) -> CurrentAsk:
        with_actor = (sheet or self._at.sheet).having({ACTOR: {ONLY: actor}})
        return CurrentAsk(ask, with_actor, self._calculator)

    def _asking_for_the_reply(self, proposal: Proposal) -> CurrentAsk:
        action = self._plan.actions[proposal.action]
        offered = self._asking(action.offer, proposal.sender).with_answers(
            {proposal.sender: proposal.move}
        )
        return self._asking(action.reply, proposal.sender, offered)

    def _waiting(self, seat: Seat) -> list[Proposal]:
        """Return the offers that a seat has made or been made, unless either side has left play."""
        own = (each for each in self._at.proposals if seat in (each.sender, each.receiver))
        return [
            each
            for each in own
            if each.receiver in self._at.sheet.living
            if self._is_in_play_for(self._plan.actions[each.action], each.sender)
        ]

    def _is_in_play_for(self, action: Action, seat: Seat) -> bool:
        """Return whether a player is still in, or is out and the action's `who` mentions that."""
        at = self._at
        return seat in at.sheet.living or (action.offer.with_out and seat not in at.removed)

    def _may_take(self, action: Action, seat: Seat) -> bool:
        sheet = self._at.sheet.having({ACTOR: {ONLY: seat}})
        key = (seat, None)
        tests = (self._calculator.cells(t, sheet, [key], EACH_PLAYER) for t in action.offer.who)
        return self._is_in_play_for(action, seat) and all(each[key] for each in tests)

    # Reading

    def read(self, seat: Seat, text: str, players: Names[Seat]) -> Answer | None:
        """Return the action, acceptance or refusal that a text is, or None if it names none."""
        named = [each for each in self._plan.actions.values() if re.search(_pattern(each), text)]
        has_offers = any(action.accepter for action in self._plan.actions.values())
        answers = [key for key, verb in _ANSWERS.items() if re.search(rf"(?i)\b(?:{verb})\b", text)]
        if has_offers and answers and (named or self._waiting(seat) or self._is_a_wait):
            return self._read_answer(seat, text, players, answers, named)
        if not named:
            self._suggest_an_answer(seat, text, players)
            return None
        action, *others = sorted(named, key=lambda each: -len(each.name))
        if any(re.search(_pattern(each), re.sub(_pattern(action), "", text)) for each in others):
            names = list_of(each.name for each in named)
            raise Refusal(f"That has {names} in it. Send each action in a message of its own.")
        if re.search(_aimed_at_its_sender(action), text):
            raise Refusal(
                f"That may be about someone else's move. To {action.name}, start with that word, "
                'and leave out "me".'
            )
        if calls_something_off(action.name) and re.search(_pattern(action) + _WHAT_WAS_SENT, text):
            raise Refusal(f"That may take back a message. To {action.name}, send just that word.")
        slots = self._asking(action.offer, seat).slots(seat)
        refuse_if_ruled_out(text, slots)
        refuse_if_in_another_holding(text, self._plan, action.offer, action.steps)
        slots = usable(slots)
        text = with_own_name(text, seat, slots, players)
        return self._read_fields({ANYTIME_KEY: action.name}, text, _pattern(action), slots, players)

    def _suggest_an_answer(self, seat: Seat, text: str, players: Names[Seat]) -> None:
        """At a wait, take a plain yes or no from someone with an offer as likely to answer it."""
        is_asked = self._is_a_wait and any(each.receiver == seat for each in self._waiting(seat))
        for key, word in ((ACCEPT, _YES), (DECLINE, _NO)):
            if is_asked and re.match(word, text):
                answer = self._read_answer(seat, re.sub(word, key, text), players, [key], [])
                raise Unsure(f"That may or may not {key} an offer.", str(answer))

    @property
    def _own_words(self) -> str:
        """The words that an action may have in it besides its fields, as in "for 2 stars"."""
        return " ".join(["use take play", *(each.name for each in self._plan.columns)])

    @property
    def _is_a_wait(self) -> bool:
        return not self._at.ask_in(self._plan).fields

    def _read_answer(
        self, seat: Seat, text: str, players: Names[Seat], keys: list[str], named: list[Action]
    ) -> Answer:
        if keys[1:]:
            raise Refusal("That both accepts and declines. Send each in a message of its own.")
        (key,) = keys
        waiting = [each for each in self._waiting(seat) if key == DECLINE or each.receiver == seat]
        mentions = list(players.pattern.finditer(text.casefold()))
        people = [players.get(found[0]) for found in mentions][:1]
        fitting = [
            each
            for each in waiting
            if not named or self._plan.actions[each.action] in named
            if not people or each.other_than(seat) in people
        ]
        if len({(each.action, each.other_than(seat)) for each in fitting}) != 1:
            raise Refusal(_no_one_proposal(key, seat, waiting))
        proposal = fitting[0]
        action = self._plan.actions[proposal.action]
        other = proposal.other_than(seat)
        if mentions:
            text = re.sub(re.escape(mentions[0][0]), " ", text, count=1, flags=re.IGNORECASE)
        text = re.sub(f"{_pattern(action)}|{_ABOUT_THE_OFFER}", " ", text)
        slots = self._asking_for_the_reply(proposal).slots(seat) if key == ACCEPT else []
        head = {ANYTIME_KEY: action.name, key: other}
        return self._read_fields(head, text, rf"(?i)\b(?:{_ANSWERS[key]})\b", slots, players)

    def _read_fields(
        self,
        head: dict[str, Any],
        text: str,
        verb: str,
        slots: Sequence[Slot],
        players: Names[Seat],
    ) -> Answer:
        """Read what follows an action's verb. One with no fields is read as a choice of itself."""
        rest = re.sub(verb, "", text, count=1).strip(" ;:,.!\n")
        if not slots and re.search(verb, rest):
            raise Refusal("That has the action twice. Send each in a message of its own.")
        if not rest:
            refuse_if_incomplete({}, slots)
            return Answer(head | with_defaults({}, slots).values)
        if any(slot.names_players for slot in slots):
            text, rest = (re.sub(_VERSUS, " ", each) for each in (text, rest))
        own = slots or [Slot("action", "choice", ("okay",), ("okay",))]
        plain = re.sub(verb, _A_PLAIN_VERB if slots else "okay", text, count=1)
        try:
            is_bare = slots and re.match(verb, text)
            values = read_values(rest if is_bare else plain, own, players, self._own_words)
        except Refusal as refusal:
            said = next(iter(re.findall(verb, text)), "")
            cause = re.sub(rf"\b(?:okay|{_A_PLAIN_VERB})\b", said, refusal.cause)
            if isinstance(refusal, Unsure):
                values = read_values(refusal.plain, own, players) if slots else {}
                raise Unsure(cause, str(Answer(head | values))) from None
            raise refusal.reworded(cause) from None
        if not values:
            raise Refusal("That is an action and a pass at once. Send just one of them.")
        return Answer(head | with_defaults(values if slots else {}, slots).values)

    def restored(self, move: Answer) -> Answer:
        """Return a stored action with its JSON values turned back into numbers, seats and rows."""
        action = self._plan.actions.get(move.values[ANYTIME_KEY])
        if action is None:
            return move
        ask = action.reply if ACCEPT in move.values else action.offer
        own = CurrentAsk(ask, self._at.sheet, self._calculator).restored(Answer(fields_of(move)))
        other = {key: Seat(move.values[key]) for key in (ACCEPT, DECLINE) if key in move.values}
        in_order = {f.name: own.values[f.name] for f in ask.fields if f.name in own.values}
        return Answer({ANYTIME_KEY: action.name, **other, **in_order, **own.values})

    # Checking

    def check(self, seat: Seat, move: Answer) -> None:
        """Refuse an action, an acceptance or a refusal that this player may not make now."""
        action = self._plan.actions.get(move.values[ANYTIME_KEY])
        if action is None:
            raise Refusal(f"There is no such action. There is {list_of(self._plan.actions)}.")
        if not self.are_open:
            raise Refusal(f"This is not a time at which to {action.name}.")
        if self._at.actions_taken.get(seat, 0) >= limits.ACTIONS:
            raise Refusal(f"{seat} has reached the limit of {limits.ACTIONS} actions in one round.")
        proposal = self.answered_by(seat, move)
        if ACCEPT not in move.values and DECLINE not in move.values:
            self._check_fields(action, seat, Answer(fields_of(move)))
        elif proposal is None:
            raise Refusal(_no_one_proposal(ACCEPT, seat, []))
        if proposal and DECLINE not in move.values:
            reply = Answer(fields_of(move) if ACCEPT in move.values else {})
            self._asking_for_the_reply(proposal).check(seat, reply, {}, needs_every_field=True)
            try:
                self._check_fields(action, proposal.sender, proposal.move)
            except Refusal:  # Its reason is the sender's own business.
                raise Refusal(f"{proposal.sender}'s offer no longer stands.") from None

    def _check_fields(self, action: Action, seat: Seat, move: Answer) -> None:
        if not self._may_take(action, seat):
            raise Refusal(f"{seat} can't {action.name} now.")
        self._asking(action.offer, seat).check(seat, move, {}, needs_every_field=True)
        if action.accepter and move.values.get(action.accepter) in (seat, None):
            raise Refusal(f"To {action.name} takes another player. Name one.")

    # Playing

    def answered_by(self, seat: Seat, move: Answer) -> Proposal | None:
        """Return the waiting offer that a move answers.

        If an action has nothing in it but the other player, to send it back is to accept.
        """
        action = self._plan.actions[move.values[ANYTIME_KEY]]
        is_mutual = len(action.offer.fields) == 1 and not action.reply.fields
        named = move.values.get(action.accepter or "") if is_mutual else None
        other = move.values.get(ACCEPT) or move.values.get(DECLINE) or named
        for each in self._waiting(seat):
            is_theirs = each.receiver == seat or DECLINE in move.values
            if is_theirs and (each.action, each.other_than(seat)) == (action.name, other):
                return each
        return None

    def deed(self, seat: Seat, move: Answer) -> Deed | None:
        """Return what a move carries out, or None if it only makes or declines an offer."""
        action = self._plan.actions[move.values[ANYTIME_KEY]]
        own = Answer(fields_of(move))
        if action.accepter is None:
            asking = self._asking(action.offer, seat)
            own = asking.completed(seat, own)
            return Deed(action, (seat,), own.values, asking.with_answers({seat: own}))
        proposal = self.answered_by(seat, move)
        if proposal is None or DECLINE in move.values:
            return None
        asking = self._asking_for_the_reply(proposal)
        reply = asking.completed(seat, own if ACCEPT in move.values else None)
        values = proposal.move.values | reply.values
        return Deed(action, (proposal.sender, seat), values, asking.with_answers({seat: reply}))

    def proposal(self, seat: Seat, move: Answer) -> Proposal:
        """Return the offer that a move makes."""
        action = self._plan.actions[move.values[ANYTIME_KEY]]
        own = self._asking(action.offer, seat).completed(seat, Answer(fields_of(move)))
        return Proposal(action.name, seat, Seat(own.values[action.accepter or ""]), own)

    # What a player could send

    def _possible(self, seat: Seat) -> Iterator[tuple[dict[str, Any], CurrentAsk | None]]:
        """Yield the start of each move that a seat may make, with what asks for the rest."""
        for each in self._waiting(seat) if self.are_open else ():
            if each.receiver == seat:
                yield (
                    {ANYTIME_KEY: each.action, ACCEPT: each.sender},
                    self._asking_for_the_reply(each),
                )
            yield {ANYTIME_KEY: each.action, DECLINE: each.other_than(seat)}, None
        for action in self._plan.actions.values() if self.are_open else ():
            if self._may_take(action, seat):
                yield {ANYTIME_KEY: action.name}, self._asking(action.offer, seat)

    def offers_to(self, seat: Seat) -> Iterator[Offer]:
        """Yield an offer for each action that a seat may take, and each answer that it may give."""
        for head, asking in self._possible(seat):
            words = str(Answer(head))
            if asking is None or not asking.slots(seat):
                if asking is None or asking.allows(seat, Answer({}), {}):
                    yield Offer(words, move=head)
            elif (offer := asking.offer_to(seat, {})) and asking.can_be_filled(seat):
                yield replace(offer, words=words, move=head)

    def sample(self, seat: Seat, rng: Random) -> Answer | None:
        """Return a random action for a simulated player, who accepts most offers."""
        possible = list(self._possible(seat))
        if not possible:
            return None
        weights = [6 if ACCEPT in head else 0.3 if DECLINE in head else 1 for head, _ in possible]
        ((head, asking),) = rng.choices(possible, weights)
        return Answer(head | (asking.sample(seat, rng).values if asking else {}))


def names_an_action(plan: Plan, text: str, *, or_an_answer: bool = True) -> bool:
    """Return whether a text has an action's name in it, or a word that answers an offer."""
    return any(re.search(each, text) for each in _patterns(plan, with_answers=or_an_answer))


def starts_with_an_action(plan: Plan, text: str) -> bool:
    """Return whether a text's first word is one that `names_an_action`."""
    return any(re.match(each, text.strip()) for each in _patterns(plan, with_answers=True))


def _patterns(plan: Plan, *, with_answers: bool) -> Iterator[str]:
    yield from map(_pattern, plan.actions.values())
    if with_answers and any(action.accepter for action in plan.actions.values()):
        yield from (rf"(?i)\b(?:{verb})\b" for verb in _ANSWERS.values())


def _pattern(action: Action) -> str:
    """Return a pattern for an action's names, with their usual endings: "touch", "touching"."""
    forms = []
    for name in sorted((action.name, *action.synonyms), key=len, reverse=True):
        first, space, rest = name.partition(" ")
        stem = re.escape(first.removesuffix("e"))
        forms.append(
            f"{stem}(?:{'e' if first.endswith('e') else ''}|e?s|{first[-1]}?ing){space}{rest}"
        )
    return rf"(?i)\b(?:{'|'.join(forms)})\b"


def _aimed_at_its_sender(action: Action) -> str:
    """Return a pattern for a remark or a request, such as "Ada accuses me" or "give it to me"."""
    has_players = any(field.definition.names == PLAYERS for field in action.offer.fields)
    is_a_gift = re.fullmatch("give|send|pay|lend|sell|pass", action.name)
    backwards = r"|.*\bfrom (?!my\b|me\b)" if is_a_gift else ""
    aimed = rf"(?: (?:me|us)\b|.*\b(?:to|at|on) (?:me|us)\b{backwards})"
    return _pattern(action) + aimed if has_players else "(?!)"


def _no_one_proposal(key: str, seat: Seat, waiting: Sequence[Proposal]) -> str:
    if not waiting:
        return "No such offer is waiting."
    ways = (Answer({ANYTIME_KEY: each.action, key: each.other_than(seat)}) for each in waiting)
    quoted = list_of((f'"{each}"' for each in ways), "or")
    return f"I can't tell which offer that is about. Send {quoted}."
