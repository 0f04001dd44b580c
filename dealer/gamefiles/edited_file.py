"""Carry a game in play over to an edited file, or refuse an edit that would lose or leak.

The checks in `secrecy` and `exposed_balances` each read one file. A cell outlasts the formula that
filled it, so an edited file that is safe by itself can still show a secret.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from dealer.english import list_of
from dealer.gamefiles import exposed_balances, facts, language_1
from dealer.gamefiles.formulas.terms import Definition, Read, Seen
from dealer.gamefiles.interpreter import Run
from dealer.gamefiles.languages import LANGUAGES
from dealer.gamefiles.parsing.game_file import read_plan
from dealer.gamefiles.plan import (
    Action,
    Ask,
    Change,
    Deal,
    Draw,
    Plan,
    Repeat,
    Say,
    Step,
    encloses,
    filled_by,
    formulas_in,
)
from dealer.gamefiles.progress import Progress
from dealer.gamefiles.revised_sheet import SheetRevision
from dealer.gamefiles.rulebook import sentences, untold_formulas
from dealer.gamefiles.secrecy import check_secrecy
from dealer.kit import Notice, Refusal


class EarlierFile(NamedTuple):
    """A file that was in play, as it stood when it was replaced."""

    plan: Plan
    filled: frozenset[str]  # The names with cells that the next file takes over.

    @classmethod
    def left_at(cls, plan: Plan, at: Progress) -> "EarlierFile":
        """Return the record of a file that is replaced at this point of play."""
        # A column that play has not changed holds only what its start says.
        values = (name for name, each in plan.names.items() if each.kind != "column")
        return cls(plan, at.changed_columns | {name for name in values if at.sheet.cells.get(name)})


class CarriedOver(NamedTuple):
    """A game as it stands under the edited file."""

    run: Run
    unchanged: list[str]  # Edited values that stay as they were worked out, for this round.
    prompts: list[Notice]


def read_revision(old: Plan, text: str, file: str, rules: int | None) -> Plan:
    """Read an edited file in version `rules` of the language, or else in the old file's."""
    language = LANGUAGES.get(rules or old.language.number)
    if language is None:
        raise Refusal(f"That file was brought in under language {rules}. Upgrade dealer.")
    return read_plan(text, file, language)


def check_revision(
    files: Sequence[EarlierFile],
    new: Plan,
    at: Progress,
    borrowed: Collection[str],
    overrides: Mapping[str, float | None],
) -> None:
    """Refuse an edited file that would leak, or that does not suit this game. Replay skips this.

    `files` ends with the one in play. `overrides` has the settings that replace a file's keys.
    """
    old = files[-1].plan
    players = len(at.sheet.seats)
    check_secrecy(new)
    if (new.text, new.language) == (old.text, old.language):
        raise Refusal("That is the file that is in play already. Edit it, and save it first.")
    if players not in new.players:
        raise Refusal(f"The edited file is not for {players} players. Put that back.")
    if new.language.plays_every_edit:
        _check_carry(old, new, borrowed)
        _check_wider_columns(files, new)
        _check_balances_left(files, new, borrowed)
        _check_length_and_deadline(old, new, overrides, at.round)
        _check_place_in_the_round(old, new, at)
        _check_same_loops(old, new, at)
        _check_proposals_still_fit(old, new, at)
        _check_teams(old, new, at)


def carry_over(old: Plan, was_at: Progress, run: Run, borrowed: Collection[str]) -> CarriedOver:
    """Bring a run, which is at the same ask of the edited file, into line with that file."""
    new = run.plan
    at = run.at
    ask = at.ask_in(new)
    unchanged: list[str] = []
    if new.language.plays_every_edit:
        run.count_passes(at.passes)
        revision = SheetRevision(old, was_at, new, run, borrowed)
        revision.apply()
        unchanged = revision.unchanged_this_round
        _check_still_asked(was_at.ask_in(old), ask, run)
    else:
        at.sheet = language_1.revised_sheet(at.sheet, old, new, run.calculator)
    at.asked = run.to_ask(ask)
    at.phases = (*at.phases[:-1], ask.phase)
    return CarriedOver(run, unchanged, run.prepare_prompts(ask))


def announcement(old: Plan, new: Plan, reason: str, unchanged: Iterable[str]) -> facts.RulesChanged:
    """Return the post about an edit. It quotes only the rulebook, so no secret formula shows."""
    before = sentences(old)
    after = sentences(new)
    in_both = set(before) & set(after)
    dropped = tuple(facts.RuleLine("Was", line) for line in before if line not in in_both)
    added = tuple(facts.RuleLine("Now", line) for line in after if line not in in_both)
    added += tuple(
        facts.RuleLine("For this round", f"{name} stays as it was worked out.")
        for name in unchanged
    )
    if not (dropped or added):
        added = (facts.RuleLine("Now", "A detail is changed, and the rulebook reads as it did."),)
    elif untold_formulas(old) != untold_formulas(new):
        added += (facts.RuleLine("Now", "A detail that the rulebook leaves out is changed too."),)
    return facts.RulesChanged(reason, dropped, added)


# Finding the present ask in the edited file


def at_same_ask(at: Progress, old: Plan, new: Plan) -> Progress:
    """Return the progress moved to the edited file's version of the present ask, or refuse."""
    index = _same_ask(at, old, new)
    depth = sum(encloses(step, place, index) for place, step in enumerate(_steps(at, new)))
    return replace(at, index=index, passes=(*at.passes, *[1] * depth)[:depth])


def _steps(at: Progress, plan: Plan) -> tuple[Step, ...]:
    return plan.sections[at.section or ""]


def _same_ask(at: Progress, old: Plan, new: Plan) -> int:
    """Return the index of the ask in the same words, for the same fields, or in the same place."""
    before = _asks(_steps(at, old))
    after = _asks(_steps(at, new))
    fields = before[at.index]
    if new.language.plays_every_edit and len(twins := _worded_alike(at, old, new)) == 1:
        return twins[0]
    for alike in (lambda names: names == fields, lambda names: True):
        count = sum(1 for index, names in before.items() if index < at.index and alike(names))
        if candidates := [index for index, names in after.items() if alike(names)][count:]:
            return candidates[0]
    asked = list_of(fields)
    raise Refusal(f"Play is at the ask for {asked}, and the edited file has lost it. Put it back.")


def _worded_alike(at: Progress, old: Plan, new: Plan) -> list[int]:
    """Return each ask of the edited file that has the present one's question and fields."""
    present = _acts_of(at.ask_in(old))
    return [index for index, step in enumerate(_steps(at, new)) if _acts_of(step) == present]


def _acts_of(step: Step) -> list[str]:
    """Return what a step does that must happen just once in a round, in words for a refusal."""
    match step:
        case Ask():
            words = "".join(each if isinstance(each, str) else "…" for each in step.question.parts)
            return [f'the ask "{words}" for {step.phase}']
        case Change() | Deal() | Draw():
            return [f"a step that changes {each.name}" for each in filled_by(step)]
    return []


def _asks(steps: tuple[Step, ...]) -> dict[int, list[str]]:
    asks = ((index, step) for index, step in enumerate(steps) if isinstance(step, Ask))
    return {index: [field.name for field in ask.fields] for index, ask in asks}


# Edits that are refused


def _check_carry(old: Plan, new: Plan, borrowed: Collection[str]) -> None:
    """Refuse an edit unless what a season lent goes back to it, and stays as private."""
    for name in borrowed:
        if name not in new.carry:
            raise Refusal(
                f"This match borrowed {name} from its season, and must pay it back. "
                f"Keep the column {name}, and keep it under carry."
            )
        is_wider = new.names[name].seen < old.names[name].seen if name in old.names else False
        if (why := exposed_balances.why_public(new, name)) and (
            is_wider or not exposed_balances.why_public(old, name)
        ):
            raise Refusal(f"The edited file would show balances that the season lent. {why}")
    for name in new.carry:
        if name not in old.carry and name not in borrowed:
            raise Refusal(
                f"A match borrows only when it is opened, so {name} can't be carried now. "
                "Put carry back as it was."
            )


def _check_length_and_deadline(
    old: Plan, new: Plan, overrides: Mapping[str, float | None], round_now: int
) -> None:
    """Refuse an edit that a setting overrides, or that ends the game before this round."""
    for key, own in overrides.items():
        # Taking the deadline out is what allows the setting to be cleared.
        is_taken_out = key == "deadline_hours" and new.deadline_hours is None
        if own and not is_taken_out and getattr(new, key) not in (own, getattr(old, key)):
            raise Refusal(
                f"This game was opened with the setting {key}={own:g}, which overrides the "
                f"file, so the edit would have no effect. Put {key} back as it was."
            )
    rounds = overrides["rounds"] or new.rounds
    if rounds and rounds < round_now and new.rounds != old.rounds:
        raise Refusal(
            f"Play is in round {round_now}, and the edited file stops at round {rounds}. "
            f"Give it {round_now} rounds or more, or end the game now."
        )


def _check_place_in_the_round(old: Plan, new: Plan, at: Progress) -> None:
    """Refuse an edit that may have lost the present ask, or that moves a step across it."""
    before = _steps(at, old)
    after = _steps(at, new)
    fields = _asks(before)[at.index]
    rivals = [list(_asks(steps).values()).count(fields) for steps in (before, after)]
    if rivals[0] != rivals[1] and max(rivals) > 1 and len(_worded_alike(at, old, new)) != 1:
        raise Refusal(
            f"Play is at one of the asks for {list_of(fields)}, and I can't tell which that is in "
            "the edited file. Keep the words of its question for now."
        )
    index = _same_ask(at, old, new)
    above = _tally(after[:index])
    above.subtract(_tally(before[: at.index]))
    below = _tally(after[index + 1 :])
    below.subtract(_tally(before[at.index + 1 :]))
    for act, change in above.items():
        if change * below[act] < 0:
            outcome = "be skipped" if change > 0 else "happen twice"
            raise Refusal(
                f"The edited file moves {act} across the present ask, so this round it would "
                f"{outcome}. Put it back, and move it when play is at another ask."
            )


def _check_same_loops(old: Plan, new: Plan, at: Progress) -> None:
    """Refuse to put the present ask inside another `each`, whose list was never made."""

    def loops(plan: Plan, index: int) -> list[tuple[str, Seen]]:
        around = (s for place, s in enumerate(_steps(at, plan)) if encloses(s, place, index))
        items = (step.each.item for step in around if isinstance(step, Repeat) and step.each)
        return [(item.name, item.seen) for item in items]

    if loops(old, at.index) != loops(new, _same_ask(at, old, new)):
        raise Refusal(
            "Play is part-way through the steps of an each, or the edited file puts it there. "
            "Keep each as it was round the present ask, or bring the file in at another ask."
        )


def _check_proposals_still_fit(old: Plan, new: Plan, at: Progress) -> None:
    """Refuse to change an action while an offer of it waits. Its sender agreed to the old one."""

    def terms(action: Action | None) -> object:
        if action is None:
            return None
        fields = [(f.name, f.kind, f.table) for f in action.offer.fields]
        changes = [step for step in action.steps if not isinstance(step, Say)]
        effects = [(_acts_of(step), [f.text for f in formulas_in(step)]) for step in changes]
        return action.is_public, action.accepter, action.hidden, fields, effects

    for name in (each.action for each in at.proposals):
        if terms(old.actions.get(name)) != terms(new.actions.get(name)):
            raise Refusal(
                f"An offer to {name} is waiting, and the edited file changes what that asks for, "
                "what it does or who sees it. Bring the file in once it is accepted or declined, "
                "or in the next round."
            )


def _tally(steps: Iterable[Step]) -> Counter[str]:
    return Counter(act for step in steps for act in _acts_of(step))


def _check_teams(old: Plan, new: Plan, at: Progress) -> None:
    """Refuse new teams while a column holds what only the old ones may know."""
    for column in old.columns if new.teams != old.teams else ():
        if column.seen is Seen.TEAM and column.name in at.changed_columns & new.names.keys():
            raise Refusal(
                f"The column {column.name} holds what only the present teams may know. "
                "Put teams back as it was."
            )


def _check_still_asked(old: Ask, new: Ask, run: Run) -> None:
    """Refuse an edited `if` that would skip the present ask."""
    test = new.condition
    is_edited = test and (old.condition is None or old.condition.text != test.text)
    if is_edited and not run.holds(test):
        raise Refusal(
            f"Play is at the ask for {old.phase}, and the edited file's if would skip it. "
            "Let the if hold for now, or bring the file in once this ask is resolved."
        )


def check_moves_still_fit(old: Ask, new: Ask) -> None:
    """Refuse an edit that changes the shape of the present ask while moves are in."""

    def shape(ask: Ask) -> Iterator[object]:
        yield ask.is_open, ask.is_judged
        for field in ask.fields:
            yield from ((f.name, f.kind, f.table, bool(f.pick)) for f in (field, *field.parts))

    if list(shape(old)) != list(shape(new)):
        remedy = "Withdraw those moves first, or bring the file in once they are resolved."
        raise Refusal(f"Moves are in, and the edited file asks for something else. {remedy}")


def _check_wider_columns(files: Sequence[EarlierFile], new: Plan) -> None:
    """Refuse to show a column to people who may not know what it was worked out from."""
    old = files[-1].plan
    wider = {
        column.name: column
        for column in new.columns
        if (was := old.holding(column.name)) and column.seen < was.definition.seen
    }
    for name, column in wider.items():
        for read in _reads_into(column, files):
            source = read.definition
            shown_too = wider.get(source.name) if source.kind == "column" else None
            if not read._replace(definition=shown_too or source).is_known_to(column.seen):
                raise Refusal(
                    f"The column {name} still holds what was worked out from {source.name}, so "
                    f"seen: {column.seen} would give that away. Keep {name} as "
                    f"seen: {old.names[name].seen}, and add a {column.seen} column with a new name."
                )


def _reads_into(column: Definition, files: Sequence[EarlierFile]) -> Iterator[Read]:
    """Yield what each formula read that may have filled the column's present cells."""
    for plan, filled in reversed(files):
        holding = plan.holding(column.name)
        if holding is None or holding.definition.axes != column.axes or column.name not in filled:
            return
        for use in plan.uses:
            if use.fills and use.fills.name == column.name:
                yield from use.reads


def _check_balances_left(
    files: Sequence[EarlierFile], new: Plan, borrowed: Collection[str]
) -> None:
    """Refuse to reveal a name in which an earlier file left a season's private balance."""
    following = [*(each.plan for each in files[1:]), new]
    for account in borrowed:
        if exposed_balances.why_public(new, account):
            continue  # `_check_carry` has judged what the file shows by itself.
        left: exposed_balances.Holders = {}
        for (plan, filled), after in zip(files, following, strict=True):
            left = {
                name: of_others
                for name, of_others in exposed_balances.holders_of(plan, account, left).items()
                if name in filled and _stays_hidden(name, plan, after)
            }
        if why := exposed_balances.why_public(new, account, left):
            names = list_of(sorted(left.keys() - {account}))
            raise Refusal(
                f"The edited file would show balances that the season lent, which an earlier file "
                f"left in {names}. {why}"
            )


def _stays_hidden(name: str, old: Plan, new: Plan) -> bool:
    before = old.names.get(name)
    after = new.names.get(name)
    return bool(before and after and after.seen >= before.seen >= Seen.PRIVATE)
