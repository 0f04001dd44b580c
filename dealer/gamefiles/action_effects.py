"""What an action does when it is played: it is carried out, offered or called off, and told."""

from collections.abc import Mapping
from typing import Any

from dealer.engine.facts import EVERYONE, Audience, Phrase
from dealer.english import list_of
from dealer.gamefiles import facts
from dealer.gamefiles.action_moves import Actions
from dealer.gamefiles.formulas.display import label_of
from dealer.gamefiles.interpreter import Run
from dealer.gamefiles.moves.answer import Answer
from dealer.gamefiles.plan import ANYTIME, ANYTIME_KEY, DECLINE, Action, Ask
from dealer.kit import Fact, Notice, Refusal, Seat


def play_action(run: Run, seat: Seat, move: Answer) -> bool:
    """Play an action on a run, and return whether play is still at the same ask."""
    at = run.at
    action = run.plan.actions.get(move.values[ANYTIME_KEY])
    actions = Actions(run.plan, at, run.calculator)
    if action is None or not actions.are_open:
        raise Refusal("That action can't be taken at that point.")
    answered = actions.answered_by(seat, move)
    deed = actions.deed(seat, move)
    at.proposals = tuple(each for each in at.proposals if each is not answered)
    at.actions_taken = {**at.actions_taken, seat: at.actions_taken.get(seat, 0) + 1}

    def tell(fact: Fact, *parties: Seat) -> None:
        readers: tuple[Audience, ...] = (EVERYONE,) if action.is_public else parties
        run.notices += [Notice(reader, fact, ANYTIME) for reader in readers]

    if deed:
        actor, *accepters = deed.parties
        reply = _in_words(", with ", action, action.reply, deed.values)
        words = _in_words(f"{action.name} ", action, action.offer, deed.values)
        acted = facts.Acted(
            actor, words or Phrase((action.name,)), next(iter(accepters), None), reply
        )
        tell(acted, *(deed.parties if accepters else ()))
        at.answers += (_for_the_reveal(action, deed.parties, deed.values),)
        return run.carry_out(deed)
    if answered:
        other = answered.other_than(seat)
        tell(facts.OfferEnded(seat, action.name, other), seat, other)
    elif DECLINE in move.values or move.values.get(action.accepter or "") is None:
        raise Refusal("No such offer is waiting at that point.")
    else:
        new = actions.proposal(seat, move)
        at.proposals = (*(each for each in at.proposals if each[:3] != new[:3]), new)
        words = _in_words(f"{action.name} ", action, action.offer, new.move.values)
        names = list_of(label_of(field.name) for field in action.reply.fields)
        offered = facts.Offered(seat, words, new.receiver, f", naming the {names}" if names else "")
        tell(offered, new.receiver)
    return True


def _in_words(lead: str, action: Action, ask: Ask, values: Mapping[str, Any]) -> Phrase | None:
    """Return one side's fields as others are told them, or None if all of them are hidden."""
    shown = [field for field in ask.fields if field.name not in action.hidden]
    move = Answer({field.name: values.get(field.name) for field in shown})
    return None if move.is_a_pass else Phrase((lead, *move.in_plain_words(shown).pieces))


def _for_the_reveal(
    action: Action, parties: tuple[Seat, ...], values: Mapping[str, Any]
) -> dict[Seat, Answer]:
    """Return what each party did, with nothing hidden, under the action's name."""
    offer, reply = (
        [values.get(field.name) for field in ask.fields] for ask in (action.offer, action.reply)
    )
    own = [offer or ["yes"], ["accepted", parties[0], *reply]]
    return {
        seat: Answer({action.name: tuple(each)}) for seat, each in zip(parties, own, strict=False)
    }
