"""Reading a whole game file."""

from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache

from dealer import limits as common_limits
from dealer.errors import Refusal, excerpt, suggest
from dealer.gamefiles import limits
from dealer.gamefiles.formulas.terms import EACH_PLAYER, Axes, Definition, Seen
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


@lru_cache(maxsize=64)
def read_plan(text: str, file: str) -> Plan:
    """Its secrecy is checked apart, since that may grow stricter and replay may not."""
    page = read_page(text, file)
    widened: dict[str, Axes] = {}
    while True:
        try:
            return _plan_of(page, text, Glossary(page, widened))
        except Wider as wider:
            widened[wider.definition.name] = wider.definition.axes


def _plan_of(page: Item, text: str, glossary: Glossary) -> Plan:
    keys = page.keyed(_KEYS, "title: My Match")
    _check_language(keys.get("language"))
    for key, example in _NEEDED.items():
        if key not in keys or not keys[key].written:
            raise keys.get(key, page).mistake(f'this game has no {key}. Add it, as in "{example}".')
    keys = {key: item for key, item in keys.items() if item.written not in ("", [], {})}
    held = HoldingsReader(glossary)
    held.read(keys.get("columns"), keys.get("tables"))
    columns = {holding.definition.name: holding.definition for holding in held.holdings}
    steps = StepsReader(glossary, text)
    plan = Plan(
        text=text,
        title=" ".join(keys["title"].message().split()),
        credit=keys["credit"].message() if "credit" in keys else "",
        summary=keys["summary"].message() if "summary" in keys else "",
        players=_players(keys["players"]),
        rounds=keys["rounds"].whole_number(limits.ROUNDS) if "rounds" in keys else None,
        deadline_hours=_hours(keys.get("deadline hours")),
        tables=held.tables,
        holdings=tuple(held.holdings),
        teams=_own_column(keys["teams"], columns).name if "teams" in keys else None,
        trades=_accounts(keys.get("trades"), columns),
        carry=_accounts(keys.get("carry"), columns),
        sections={
            section: steps.steps(keys[key]) if key in keys else ()
            for key, section in _SECTIONS.items()
        },
        names=glossary.scope.names,
    )
    _check_teams(plan, held.items)
    if plan.rounds is None and not any(isinstance(step, Ask) for step in plan.sections[ROUND]):
        raise keys["round"].mistake(
            "a round that asks nothing needs a limit. Add an ask, or rounds."
        )
    return plan


def _check_language(item: Item | None) -> None:
    if item and item.value() != limits.LANGUAGE:
        raise item.mistake(f"this dealer knows only language {limits.LANGUAGE}. Upgrade it.")


def _players(item: Item) -> tuple[int, ...]:
    is_one = isinstance(item.written, str) and " " not in item.text()
    counts = (item.value(),) if is_one else item.values() or (None,)
    if not all(isinstance(count, int) and 1 <= count <= limits.PLAYERS for count in counts):
        examples = "4, or 3 to 8, or [4, 6, 8]"
        raise item.mistake(f"players is like {examples}, up to the limit of {limits.PLAYERS:,}.")
    return tuple(sorted(set(map(int, filter(None, counts)))))


def _hours(item: Item | None) -> float | None:
    if item is None:
        return None
    hours = item.value()
    if not isinstance(hours, int | Fraction) or not 0.001 <= hours <= common_limits.HOURS:
        raise item.mistake("this is a number of hours, like 24.")
    return float(hours)


def _own_column(item: Item, columns: Mapping[str, Definition]) -> Definition:
    own = {name: column for name, column in columns.items() if column.axes == EACH_PLAYER}
    name = item.text().lower()
    if name not in own:
        raise item.mistake(f'the players have no column "{excerpt(name)}". {suggest(name, own)}')
    return own[name]


def _accounts(item: Item | None, columns: Mapping[str, Definition]) -> tuple[str, ...]:
    if item is None:
        return ()
    names = []
    for each in [item] if isinstance(item.written, str) else item.items("[cash]"):
        column = _own_column(each, columns)
        if column.seen is Seen.SECRET:
            leak = (
                f"its owner would learn about {column.name}, which is secret, through {item.key}."
            )
            raise each.mistake(f"{leak} Make it private, or leave it out.")
        names.append(column.name)
    return tuple(names)


def _check_teams(plan: Plan, items: Keys) -> None:
    remedy = "Add a line such as teams: side, naming the column that says who is on which."
    for column in plan.columns:
        if column.seen is Seen.TEAM and plan.teams is None:
            raise items[column.name].mistake(f"this game has no teams. {remedy}")
    for step in plan.steps:
        if isinstance(step, WorkOut) and step.seen is Seen.TEAM and plan.teams is None:
            raise Refusal(step.place.says(f"this game has no teams. {remedy}"))
