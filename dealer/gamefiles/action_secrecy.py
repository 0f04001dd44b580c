"""Secrecy inside an action: who knows its fields, and who can tell that it was taken at all.

The fields of a private action are secret, except to its parties: the actor, and whoever accepts.
So a step that is confined to them, by `to: actor` or by `set: {actor.cash: ...}`, may read those.
"""

from collections.abc import Iterator

from dealer.errors import Mistake
from dealer.gamefiles import plan as steps
from dealer.gamefiles.formulas.terms import Formula, Seen, Term
from dealer.gamefiles.plan import ACTOR, Action, Step, Use, filled_by, names_read_by, uses_in

Parties = frozenset[str]  # The names that stand for them: `actor`, and the accepter's field.

_ANYONE: Parties = frozenset()


def uses_with_what_is_known(action: Action) -> Iterator[tuple[Use, frozenset[str]]]:
    """Yield each formula of an action, with the names that its reader knows by taking part."""
    for ask, sender in ((action.offer, ACTOR), (action.reply, action.accepter or ACTOR)):
        for use in uses_in(ask):
            if any(use.formula is test for test in ask.who):  # Like a require, it only refuses.
                use = use._replace(reader=Seen.PRIVATE)
            yield _for(use, frozenset([sender]), action)
    for step in action.steps:
        for use in uses_in(step):
            yield _for(use, _confined_to(step, use, action), action)


def _for(use: Use, parties: Parties, action: Action) -> tuple[Use, frozenset[str]]:
    if not parties or use.reader is not Seen.PRIVATE:
        return use, frozenset()
    own = {ACTOR: action.offer, action.accepter: action.reply}
    every = {each.name for ask in own.values() for each in filled_by(ask)}
    known = {ACTOR, *every} - action.hidden_names
    if len(parties) == 1:
        (party,) = parties
        known |= {each.name for each in filled_by(own[party])}
        use = use._replace(own=party)
    return use, frozenset(known)


def _confined_to(step: Step, use: Use, action: Action) -> Parties:
    """Return the parties who alone can learn of a formula in a step, or none if others can."""
    parties = frozenset(filter(None, [ACTOR, action.accepter]))
    if use.own:
        return parties & {use.own}
    is_for_each_player = isinstance(step, steps.Say | steps.Change | steps.Draw)
    return (
        _guarded(step.condition.term, parties) if step.condition and is_for_each_player else _ANYONE
    )


def _guarded(test: Term, parties: Parties) -> Parties:
    """Return the parties for whom alone a test can hold, as `me = actor` does for the actor."""
    if test.kind != "call":
        return _ANYONE
    if test.word == "=":
        names = {part.path for part in test.parts}
        return parties & names if "me" in names else _ANYONE
    inner = [_guarded(part, parties) for part in test.parts]
    if test.word == "AND":
        return min(filter(None, inner), key=len, default=_ANYONE)
    return _ANYONE.union(*inner) if test.word == "OR" and all(inner) else _ANYONE


def giveaways_in(action: Action) -> Iterator[Mistake]:
    """Yield each step of a private action that would let a bystander see that it was taken.

    A step may be seen if it waits on a value that the action has revealed on purpose.
    """
    about = {ACTOR, *(each.name for ask in (action.offer, action.reply) for each in filled_by(ask))}
    revealed: set[str] = set()
    covered_until = -1
    for index, step in enumerate(() if action.is_public else action.steps):
        if isinstance(step, steps.WorkOut):
            for each in step.assignments:
                if about & names_read_by(filter(None, [each.formula, step.condition])):
                    about.add(each.definition.name)
                    revealed |= set() if step.seen is Seen.SECRET else {each.definition.name}
        elif isinstance(step, steps.Block):
            if revealed & names_read_by([step]):
                covered_until = max(covered_until, index + step.length)
        elif index > covered_until and _is_noticed(step, action, revealed):
            yield step.locate().mistake(
                f"This step would show others that someone has taken the action {action.name}. "
                "Keep it to those who take part, as with to: actor or actor.cash. Or work out in a "
                "public: or private: step when it is to happen, and give it that as its if."
            )
        if isinstance(step, steps.Change):
            about |= {each.definition.name for each in step.assignments}


def _is_noticed(step: Step, action: Action, revealed: set[str]) -> bool:
    def is_on_purpose(*formulas: Formula | None) -> bool:
        return bool(revealed & names_read_by(filter(None, [step.condition, *formulas])))

    def is_seen(use: Use) -> bool:
        is_confined = use.reader is Seen.PRIVATE and _confined_to(step, use, action)
        return use.reader is not Seen.SECRET and not is_confined

    if isinstance(step, steps.Change):
        lines = zip(step.assignments, step.uses_of_condition(), strict=True)
        return any(is_seen(use) and not is_on_purpose(a.formula, a.owner) for a, use in lines)
    test = getattr(step, "test", None)
    is_shown = any(map(is_seen, step.uses_of_condition())) and not isinstance(step, steps.Until)
    return is_shown and not is_on_purpose(test)
