"""The simple commands, each declared once for the terminal, the desk and the bot.

To add one, write a function here with `@command`. It runs inside a transaction, and gets the
session, the time, and a value for each parameter that is annotated with a `Field`. The first
paragraph of its docstring is its help.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from datetime import datetime
from typing import Annotated

from dealer.api import safety_checks
from dealer.api.automatic_moves import play_on
from dealer.api.command_spec import Command, DeskForm, Field
from dealer.api.other_ledgers import ledgers_with
from dealer.api.overview import Situation
from dealer.api.session import Outcome, Session, tidy, tidy_reason
from dealer.engine.history import History
from dealer.engine.step import Step
from dealer.english import list_of
from dealer.errors import Refusal
from dealer.ledger import entries
from dealer.parsing.names import Seat, is_discord_id
from dealer.parsing.times import NotATime, read_span, show_time
from dealer.reports.warnings import warnings_about_finishing, warnings_about_substitution

COMMANDS: dict[str, Command] = {}  # By name, in the order in which the desk shows them.


def command(
    name: str, *examples: str, form: DeskForm
) -> Callable[[Callable[..., Outcome]], Command]:
    """Declare the decorated function as a simple command."""

    def declare(function: Callable[..., Outcome]) -> Command:
        COMMANDS[name] = Command(name, examples, form, function)
        for each in COMMANDS[name].parameters:
            if not (each.field.argument or each.field.flag):
                raise TypeError(f"The Field of {name}'s {each.name} needs an argument or a flag.")
        return COMMANDS[name]

    return declare


def player_field(label: str) -> Field:
    """Return the field for the player whom a command is about."""
    return Field(label, "A player's name or alias.", "player", argument="PLAYER")


def posted_reason(label: str) -> Field:
    """Return the field for a reason that goes into a public post."""
    return Field(
        label, "Why. This is posted.", audience="everyone", flag="--reason", hint="It may be empty."
    )


def _players_meant(session: Session, given: str | Sequence[str], at: datetime) -> list[str]:
    """Return the names in a list or in "Ada, Boris", or for "all" those who were in at a time."""
    replay = session.store.history.replay
    names = [given] if isinstance(given, str) else list(given)
    if len(names) == 1 and not replay.roster.mentions.exactly(names[0]):
        if names[0].strip().lower() in ("all", "everyone"):
            names = list(map(replay.roster.name, _living_at(session.store.history, at)))
        else:
            names = list(filter(None, map(str.strip, names[0].split(","))))
    if not names:
        raise Refusal("That names nobody. Give a player's name.")
    return names


def _living_at(history: History, at: datetime) -> list[Seat]:
    """Return who was in at a time, by taking back each change to a season's roster since."""
    living = set(history.replay.game.living)
    for entry in (step.entry for step in reversed(history.replay.steps) if step.entry.at > at):
        if isinstance(entry, entries.Joined | entries.Revived):
            living.discard(Seat(getattr(entry, "seat", entry.player)))
        elif isinstance(entry, entries.Eliminated):
            living.update(history.replay.seats_of(entry))
    return [seat for seat in history.replay.game.seats if seat in living]


def _is_in_play(now: Situation) -> bool:
    return not now.over and not now.is_season


# The clock

_UNTIL = Field(
    "Longer by, or until",
    'How much longer, like 24h, or until when, like "2026-03-04 18:00".',
    audience="everyone",
    argument="LENGTH|TIME",
    flag="--by --to",
    placeholder="24h",
    is_time=True,
)


@command(
    "extend",
    'mygame 24h --reason "The forum was down."',
    form=DeskForm(
        "The clock",
        button="Extend",
        done="The deadline has moved.",
        is_offered=lambda now: _is_in_play(now) and not now.paused,
        refusals_are_harmless=True,
    ),
)
def extend(
    session: Session,
    at: datetime,
    until: Annotated[datetime | str, _UNTIL],
    reason: Annotated[str, posted_reason("Why it moves")] = "",
) -> Outcome:
    """Move the deadline, later or sooner, and write the announcement.

    `until` is a time, or a length such as `24h` from the deadline or, if that has passed, from now.
    """
    clock = session.store.history.replay.clock
    deadline = _new_deadline(session, until, max(clock.deadline or at, at))
    if deadline <= at:
        shown = show_time(deadline, clock.zone)
        raise Refusal(f"{shown} has passed already. Give a later time, or a length like 24h.")
    return session.log(entries.Extended(at=at, deadline=deadline, reason=tidy(reason)))


def _new_deadline(session: Session, until: datetime | str, present: datetime) -> datetime:
    if isinstance(until, str) and (span := read_span(until)) is not None:
        return present + span
    try:
        return session.any_time(until)
    except NotATime as refusal:
        raise refusal.reworded(f"{refusal.cause} Or say how much longer, like 24h.") from None


@command(
    "pause",
    'mygame --reason "I am away until Monday."',
    form=DeskForm(
        "The clock",
        button="Stop the clock",
        done="The clock is stopped.",
        is_offered=lambda now: _is_in_play(now) and not now.paused,
        refusals_are_harmless=True,
    ),
)
def pause(
    session: Session, at: datetime, reason: Annotated[str, posted_reason("Why it is stopped")] = ""
) -> Outcome:
    """Stop the clock. Moves are still taken."""
    return session.log(entries.Paused(at=at, reason=tidy(reason)))


@command(
    "resume",
    "mygame",
    form=DeskForm(
        "The clock",
        button="Start the clock again",
        done="The clock is running again.",
        is_offered=lambda now: _is_in_play(now) and now.paused,
        refusals_are_harmless=True,
    ),
)
def resume(session: Session, at: datetime) -> Outcome:
    """Start the clock again, with the time that was left."""
    return session.log(entries.Resumed(at=at))


# Rulings

_ADJUSTED = Field(
    "Player", 'A name or alias. In a season, also "A,B" or all.', "player or all", argument="PLAYER"
)
_CHANGE = Field(
    "Change",
    "Such as: points +1, cash -5, or cash =100.",
    "change",
    audience="change",
    argument="CHANGE...",
)
_WHY_ADJUSTED = Field(
    "Why it is adjusted", "Why. The player is told.", audience="player", flag="--reason"
)
_TELL_EVERYONE = Field(
    "Post it for everyone", "Tell everyone, not just the player.", flag="--public"
)
_STANDS = Field(
    "Wrong entry that stands",
    "Post that entry SEQ was wrong but its result stands.",
    audience="stands",
    flag="--stands",
    metavar="SEQ",
    hint="If this makes up for one.",
)


@command(
    "adjust",
    'mygame Ada points -1 --reason "Posted a PM in the thread."',
    form=DeskForm(
        "Adjust a holding",
        button="Preview the adjustment",
        done="{player}'s holdings are adjusted.",
        preview=("If it is adjusted", "Adjust"),
        summary="For {player}: {change}",
    ),
)
def adjust(
    session: Session,
    at: datetime,
    player: Annotated[str, _ADJUSTED],
    change: Annotated[str, _CHANGE],
    reason: Annotated[str, _WHY_ADJUSTED],
    *,
    public: Annotated[bool, _TELL_EVERYONE] = False,
    stands: Annotated[int | None, _STANDS] = None,
) -> Outcome:
    """Change a player's holdings: a fine, a prize, a ruling or a manual item.

    In a season, `player` may be several names, or "all" for everyone who is still in.
    """
    first, *others = _players_meant(session, player, at)
    entry = entries.Adjusted(
        at=at,
        player=first,
        others=tuple(others),
        change=tidy(change),
        reason=tidy_reason(reason),
        public=public,
        stands=stands,
    )
    return session.log(entry)


_NOTE = Field("Note", "By default, standard input.", "paragraph", "chosen", argument="TEXT")
_AS_A_POST = Field("Post it for everyone", "Write it as a post for everyone.", flag="--public")
_AS_A_RULING = Field(
    "Post it as a ruling, which joins the rules",
    "Post it, and add it to the rules.",
    flag="--ruling",
)
_AS_A_PM = Field(
    "As a PM to", "Write it as a PM to one player.", "player", flag="--to", metavar="PLAYER"
)


@command(
    "note",
    'mygame "Boris says his PM bounced; screenshot saved."',
    form=DeskForm(
        "Write a note",
        button="Log the note",
        done="The note is logged.",
        is_offered=lambda now: True,
        refusals_are_harmless=True,
    ),
)
def note(
    session: Session,
    at: datetime,
    text: Annotated[str, _NOTE],
    *,
    public: Annotated[bool, _AS_A_POST] = False,
    ruling: Annotated[bool, _AS_A_RULING] = False,
    to: Annotated[str | None, _AS_A_PM] = None,
) -> Outcome:
    """Record a ruling or a piece of evidence: for you alone, as a post, or as a PM."""
    if not text.strip():
        raise Refusal("The note is empty. Give its text.")
    return session.log(entries.Noted(at=at, text=tidy(text), public=public, ruling=ruling, to=to))


_SETTINGS = Field(
    "New settings",
    "Such as: rounds=12 deadline_hours=24.",
    "words",
    audience="everyone",
    argument="KEY=VALUE...",
    hint="The Rules page lists the settings.",
    placeholder="deadline_hours=24",
)


@command(
    "set",
    "mygame rounds=12 deadline_hours=24",
    form=DeskForm(
        "Change a setting",
        button="Preview the change",
        done="The settings have changed.",
        preview=("If the settings change", "Change them"),
        is_offered=lambda now: True,
        refusals_are_harmless=True,
        posts_are_harmless=True,
    ),
)
def set_(session: Session, at: datetime, settings: Annotated[str, _SETTINGS]) -> Outcome:
    """Change the settings of a running game. One that affects play is announced."""
    from dealer.api.rule_changes import change_settings

    return change_settings(session, at, settings)


# Seats

_NEWCOMER = Field(
    "Who takes the seat", "Who takes the seat.", "newcomer", "everyone", argument="NEWCOMER"
)

_CLEAR_STRIKES = Field(
    "Clear any strikes for missed rounds",
    "Don't count the leaver's missed rounds against the newcomer.",
    flag="--clear-strikes",
)


@command(
    "substitute",
    "mygame Boris Zed",
    form=DeskForm(
        "Substitute a player",
        button="Preview the substitution",
        done="{newcomer} has {player}'s seat.",
        preview=("If the seat changes hands", "Substitute"),
        refusals_are_harmless=True,
        posts_are_harmless=True,
    ),
)
def substitute(
    session: Session,
    at: datetime,
    player: Annotated[str, player_field("Who leaves")],
    newcomer: Annotated[str, _NEWCOMER],
    *,
    clear_strikes: Annotated[bool, _CLEAR_STRIKES] = False,
) -> Outcome:
    """Hand a seat to someone new, and write their catch-up PM.

    In a season, the seat changes hands in the season and in its running matches alike.
    """
    store = session.store
    history = store.history
    if done := _passed_on(history, player, newcomer):
        store.warnings.append(f"Entry {done.entry.seq} has done that already.")
        return session.outcome([done])
    entry = entries.Substituted(
        at=at, player=player, by=tidy(newcomer), clears_strikes=clear_strikes
    )
    if history.opening.season:
        from dealer.seasons.substitutions import refuse_if_a_member

        refuse_if_a_member(store, history.replay.roster.find(player), entry.by)
    safety_checks.check_substitution(store, history.replay.roster.find(player), entry)
    with session.sharing_substitutions():
        step = store.add(entry)
        store.warnings += warnings_about_substitution(entry, history.replay)
        return session.outcome([step])


def _passed_on(history: History, player: str, newcomer: str) -> Step | None:
    """Return this very substitution, if it may have come from the season or one of its matches."""
    roster = history.replay.roster
    seat = roster.senders.exactly(newcomer)
    own = [step for step in history.replay.handovers if step.seat == seat]
    if not own or not (history.opening.season or history.opening.is_season):
        return None
    is_the_same = roster.senders.get(player) is None and roster.mentions.get(player) == seat
    return own[-1] if is_the_same else None


_WHY_REMOVED = Field("Why they are removed", "Why, for the record.", flag="--reason")


@command(
    "remove",
    'mygame Boris --reason "He asked to leave."',
    form=DeskForm(
        "Remove a player",
        button="Preview the removal",
        done="{player} is removed.",
        preview=("If they are removed", "Remove them"),
        summary="{player} leaves the game.",
        is_offered=_is_in_play,
    ),
)
def remove(
    session: Session,
    at: datetime,
    player: Annotated[str, player_field("Who is removed")],
    reason: Annotated[str, _WHY_REMOVED],
) -> Outcome:
    """Take out someone who has quit or is disqualified, when nobody takes the seat."""
    step = session.store.add(entries.Removed(at=at, player=player, reason=tidy_reason(reason)))
    if session.store.history.opening.is_season and step.seat:
        session.store.warnings += _still_playing(session, [step.seat])
    return session.outcome([step, *play_on(session.store, at)])


_ALIAS = Field(
    "Also known as",
    "A nickname, a Discord handle or a Discord id.",
    argument="ALIAS",
    hint="A nickname, or a Discord id.",
)
_OWN_ZONE = Field(
    "Their time zone",
    "Their own zone, for the times in their PMs.",
    audience="player",
    flag="--timezone",
    metavar="ZONE",
    placeholder="America/New_York",
)


@command(
    "alias",
    "mygame Ada ada_1815",
    "mygame Ada --timezone America/New_York",
    form=DeskForm(
        "Add an alias or a time zone",
        button="Add it",
        done="That is noted for {player}.",
        is_offered=lambda now: True,
        refusals_are_harmless=True,
    ),
)
def alias(
    session: Session,
    at: datetime,
    player: Annotated[str, player_field("Whose")],
    alias: Annotated[str, _ALIAS] = "",
    *,
    timezone: Annotated[str | None, _OWN_ZONE] = None,
) -> Outcome:
    """Give a player another name to be known by, or a time zone of their own.

    A zone or a Discord id holds in a season and in its running matches alike.
    """
    zone = tidy(timezone or "").strip() or None
    outcome = session.log(entries.Aliased(at=at, player=player, alias=tidy(alias), timezone=zone))
    account = alias.strip() if is_discord_id(alias.strip()) else ""
    if (zone or account) and outcome.player:
        _share(session, entries.Aliased(at=at, player=outcome.player, alias=account, timezone=zone))
    return outcome


def _share(session: Session, entry: entries.Aliased) -> None:
    """Log a player's zone or id in each other ledger of the season in which they still play."""
    ledgers = ledgers_with(session.store)
    for store in ledgers.stores if ledgers else ():
        replay = store.history.replay
        is_playing = replay.roster.senders.exactly(entry.player) and not replay.game.over
        alias = "" if replay.roster.senders.exactly(entry.alias) else entry.alias
        if store is not session.store and is_playing and (alias or entry.timezone):
            with session.beside(store) as there, there.transaction():
                there.log(replace(entry, alias=alias))


# The end

_WINNERS = Field(
    "Winners, after a forfeit or a ruling",
    "Who wins, whatever the standings.",
    flag="--winner",
    metavar='"A,B"',
    hint="With nobody ticked, it ends on the standings.",
)


@command(
    "finish",
    'mygame --reason "Nothing has changed for a week."',
    'mygame --winner Boris --reason "Ada forfeits."',
    form=DeskForm(
        "Finish now",
        button="Preview the ending",
        done="It is over. The last messages are on the Send page.",
        preview=("If it ends now", "End it"),
    ),
)
def finish(
    session: Session,
    at: datetime,
    reason: Annotated[str, posted_reason("Why it ends")] = "",
    *,
    winners: Annotated[Sequence[str], _WINNERS] = (),
) -> Outcome:
    """End a game or a season now, on its standings or with the winners named."""
    store = session.store
    history = store.history
    safety_checks.refuse_to_send_balances(store)
    unplayed = list(warnings_about_finishing(history))
    if history.opening.is_season:
        from dealer.seasons.settlements import refuse_if_reopened

        refuse_if_reopened(store)
        session.warn_of_stale_settlements()
    outcome = session.log(entries.Finished(at=at, reason=tidy(reason), winners=tuple(winners)))
    if not winners:
        safety_checks.refuse_if_a_loser_would_win(reason, history.replay)
    store.warnings += unplayed
    return outcome


# A season's roster

_JOINER = Field(
    "Late joiner",
    "The newcomer's name.",
    "newcomer",
    "everyone",
    argument="PLAYER",
    hint="Each of their accounts is at its start.",
)
_LEAVER = Field("Who is out", "One name, or several.", "player still in", argument="PLAYER...")
_RETURNER = Field("Who comes back", "A player's name.", "player who is out", argument="PLAYER")


@command(
    "season join",
    "spring Zed",
    form=DeskForm(
        "Add a player", button="Add them", done="{player} has joined.", refusals_are_harmless=True
    ),
)
def join(session: Session, at: datetime, player: Annotated[str, _JOINER]) -> Outcome:
    """Add a late joiner, with each account at its start."""
    return session.log(entries.Joined(at=at, player=tidy(player).strip()))


@command(
    "season eliminate",
    "spring Boris Cleo",
    form=DeskForm(
        "Eliminate players",
        button="Eliminate them",
        done="Eliminated: {player}.",
        refusals_are_harmless=True,
    ),
)
def eliminate(
    session: Session,
    at: datetime,
    player: Annotated[Sequence[str], _LEAVER],
    reason: Annotated[str, posted_reason("Why they are out")] = "",
) -> Outcome:
    """Put players out of the season, in one post. They keep their accounts."""
    first, *others = _players_meant(session, player, at)
    entry = entries.Eliminated(at=at, player=first, others=tuple(others), reason=tidy(reason))
    outcome = session.log(entry)
    session.store.warnings += _still_playing(session, session.store.history.replay.seats_of(entry))
    return outcome


def _still_playing(session: Session, members: Sequence[Seat]) -> Iterator[str]:
    """Yield a warning for each running match in which these members of a season have a seat."""
    ledgers = ledgers_with(session.store)
    for match in ledgers.matches if ledgers else ():
        replay = match.store.history.replay
        seats = [seat for each in members if (seat := match.seats.get(each)) in replay.game.living]
        if seats and not replay.game.over:
            names = list_of(replay.roster.name(Seat(seat)) for seat in seats)
            yield f"{match.store.file.path.stem} goes on with {names}, unless you remove them."


@command(
    "season revive",
    "spring Boris",
    form=DeskForm(
        "Bring a player back",
        button="Revive them",
        done="{player} is back in.",
        refusals_are_harmless=True,
    ),
)
def revive(
    session: Session,
    at: datetime,
    player: Annotated[str, _RETURNER],
    reason: Annotated[str, posted_reason("Why they come back")] = "",
) -> Outcome:
    """Bring an eliminated player back."""
    return session.log(entries.Revived(at=at, player=player, reason=tidy(reason)))


_ACCOUNT = Field(
    "Name and start",
    "Its name, and what each player starts with.",
    audience="everyone",
    argument="NAME=START",
    hint="The start of a private account is not posted.",
    placeholder="tokens=0",
)
_SEEN_BY_ALL = Field("Everyone may see it", "Everyone may see its balances.", flag="--public")
_MAY_OWE = Field("It may be overdrawn", "It may be overdrawn.", flag="--debt")


@command(
    "season account",
    "spring tokens=2 --public",
    form=DeskForm(
        "Open an account", button="Open it", done="The account is open.", refusals_are_harmless=True
    ),
)
def account(
    session: Session,
    at: datetime,
    account: Annotated[str, _ACCOUNT],
    *,
    public: Annotated[bool, _SEEN_BY_ALL] = False,
    debt: Annotated[bool, _MAY_OWE] = False,
) -> Outcome:
    """Open another account for every player, in mid-season."""
    from dealer.api.seasons import new_account

    return session.log(new_account(at, account, public=public, debt=debt))
