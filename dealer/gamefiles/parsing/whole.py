"""Reading a whole game file."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import lru_cache
from typing import TypeVar

from dealer import limits as common_limits
from dealer.errors import Mistake, Refusal, excerpt, suggest
from dealer.gamefiles import limits
from dealer.gamefiles.formulas.resolve_names import Scope
from dealer.gamefiles.formulas.terms import EACH_PLAYER, Axes, Definition, Seen
from dealer.gamefiles.languages import LANGUAGES, LATEST, Language
from dealer.gamefiles.parsing.glossary import Glossary, Wider
from dealer.gamefiles.parsing.holdings import HoldingsReader
from dealer.gamefiles.parsing.page import Item, read_page
from dealer.gamefiles.parsing.steps import StepsReader
from dealer.gamefiles.plan import FINISH, ROUND, SETUP, Ask, Plan, WorkOut

_SECTIONS = {"setup": SETUP, "round": ROUND, "finish": FINISH}
_NEEDED = {"title": "title: My Match", "players": "players: 3 to 8", "round": "round:"}
_KEYS = (
    *("title", "credit", "summary", "language", "players", "rounds", "deadline hours"),
    *("columns", "tables", "teams", "trades", "carry", *_SECTIONS),
)

Keys = Mapping[str, Item]
T = TypeVar("T")


@lru_cache(maxsize=64)
def read_plan(text: str, file: str, language: Language = LATEST) -> Plan:
    """Its secrecy is checked apart, since that may grow stricter and replay may not."""
    plan, _ = _read(text, file, language, reads_on=False)
    return plan


def read_what_can_be(text: str, file: str) -> tuple[Plan, list[Mistake]]:
    """Each part with a mistake is left out, so the plan is fit only for finding leaks in.

    A page that can't be taken apart is still refused.
    """
    return _read(text, file, LATEST, reads_on=True)


def _read(
    text: str, file: str, language: Language, *, reads_on: bool
) -> tuple[Plan, list[Mistake]]:
    """Read the file again whenever a later line shows that a value needs more rows."""
    page = read_page(text, file, language)
    keys = _keys_of(page)
    widened: dict[str, Axes] = {}
    while True:
        glossary = Glossary(page, widened, reads_on=reads_on)
        try:
            plan = _plan_of(keys, text, glossary)
        except Wider as wider:
            widened[wider.definition.name] = wider.definition.axes
            continue
        # Luck that the file compares between rows is meant to differ between them.
        compared = glossary.scope.compared
        luck = (glossary.luck & compared.keys()) - widened.keys()
        if not luck:
            return plan, glossary.mistakes
        widened |= {name: frozenset([compared[name]]) for name in luck}


def _keys_of(page: Item) -> Keys:
    keys = page.keyed(_KEYS, "title: My Match")
    _check_language(keys.get("language"))
    for key, example in _NEEDED.items():
        if key not in keys or not keys[key].written:
            raise keys.get(key, page).mistake(f'this game has no {key}. Add it, as in "{example}".')
    return {key: item for key, item in keys.items() if item.written not in ("", [], {})}


def _plan_of(keys: Keys, text: str, glossary: Glossary) -> Plan:
    def given(key: str, read: Callable[[Item], T], otherwise: T) -> T:
        if key in keys:
            with glossary.apart(keys[key]):
                return read(keys[key])
        return otherwise

    held = HoldingsReader(glossary)
    held.read(keys.get("columns"), keys.get("tables"))
    scope = glossary.scope
    steps = StepsReader(glossary, text)
    plan = Plan(
        text=text,
        language=scope.language,
        title=" ".join(given("title", Item.message, "").split()),
        credit=given("credit", Item.message, ""),
        summary=given("summary", Item.message, ""),
        players=given("players", _players, ()),
        rounds=given("rounds", lambda item: item.whole_number(limits.ROUNDS), None),
        deadline_hours=given("deadline hours", _hours, None),
        tables=held.tables,
        holdings=tuple(held.holdings),
        teams=given("teams", lambda item: _own_column(item, scope).name, None),
        trades=given("trades", lambda item: _accounts(item, scope), ()),
        carry=given("carry", lambda item: _accounts(item, scope), ()),
        sections={section: given(key, steps.steps, ()) for key, section in _SECTIONS.items()},
        names=scope.names,
    )
    with glossary.apart(keys["round"]):
        if "teams" not in keys:
            _check_needs_no_teams(plan, held.items)
        if not glossary.mistakes:
            _check_can_end(plan, keys["round"])
    return plan


def _check_can_end(plan: Plan, item: Item) -> None:
    if plan.rounds is None and not any(isinstance(step, Ask) for step in plan.sections[ROUND]):
        raise item.mistake("a round that asks nothing needs a limit. Add an ask, or rounds.")


def _check_language(item: Item | None) -> None:
    if item and item.value() not in LANGUAGES:
        raise item.mistake(f"this dealer knows languages up to {limits.LANGUAGE}. Upgrade it.")


def _players(item: Item) -> tuple[int, ...]:
    is_one = isinstance(item.written, str) and " " not in item.text()
    counts = (item.value(),) if is_one else item.values() or (None,)
    if not all(isinstance(count, int) and 1 <= count <= limits.PLAYERS for count in counts):
        examples = "4, or 3 to 8, or [4, 6, 8]"
        raise item.mistake(f"players is like {examples}, up to the limit of {limits.PLAYERS:,}.")
    return tuple(sorted(set(map(int, filter(None, counts)))))


def _hours(item: Item) -> float:
    hours = item.value()
    if not isinstance(hours, int | Fraction) or not 0.001 <= hours <= common_limits.HOURS:
        raise item.mistake("this is a number of hours, like 24.")
    return float(hours)


def _own_column(item: Item, scope: Scope) -> Definition:
    columns = (each for each in scope.names.values() if each.kind == "column")
    own = {column.name: column for column in columns if column.axes == EACH_PLAYER}
    name = item.text().lower()
    if name not in own:
        scope.check_unspoiled(name)
        raise item.mistake(f'the players have no column "{excerpt(name)}". {suggest(name, own)}')
    return own[name]


def _accounts(item: Item, scope: Scope) -> tuple[str, ...]:
    names = []
    for each in [item] if isinstance(item.written, str) else item.items("[cash]"):
        column = _own_column(each, scope)
        if column.seen is Seen.SECRET:
            leak = (
                f"its owner would learn about {column.name}, which is secret, through {item.key}."
            )
            raise each.mistake(f"{leak} Make it private, or leave it out.")
        names.append(column.name)
    return tuple(names)


def _check_needs_no_teams(plan: Plan, items: Keys) -> None:
    remedy = "Add a line such as teams: side, naming the column that says who is on which."
    for column in plan.columns:
        if column.seen is Seen.TEAM:
            raise items[column.name].mistake(f"this game has no teams. {remedy}")
    for step in plan.steps:
        if isinstance(step, WorkOut) and step.seen is Seen.TEAM:
            raise Refusal(step.locate().mistake(f"this game has no teams. {remedy}"))
