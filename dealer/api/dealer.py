"""`Dealer`, the class that programs and doors use. Each method is a function in this package."""

import inspect
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from copy import copy
from dataclasses import replace
from datetime import datetime
from functools import update_wrapper
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, Self, TypedDict, TypeVar, Unpack, cast

from dealer.api import (
    awaited_messages,
    boards,
    chat_inbox,
    commands,
    corrections,
    deals,
    inbox_files,
    merge,
    message_templates,
    moves,
    new_game,
    outbox,
    overview,
    queries,
    recover,
    relay,
    review,
    rule_changes,
    season_export,
    seasons,
    seating,
)
from dealer.api.command_spec import Command
from dealer.api.other_ledgers import linked_stores, store_named
from dealer.api.session import Location, Outcome, Session, When
from dealer.catalogue.game_settings import Setup
from dealer.parsing.encoding import take_encoding_warnings
from dealer.parsing.times import DateOrder

P = ParamSpec("P")
R = TypeVar("R")


def _method(
    function: Callable[Concatenate[Session, P], R],
) -> Callable[Concatenate["Dealer", P], R]:
    """Make a method of a function that takes a session first."""

    def method(self: "Dealer", /, *args: P.args, **kwargs: P.kwargs) -> R:
        return function(self.session, *args, **kwargs)

    _describe(method, function)
    return method


def _write(function: Callable[Concatenate[Session, P], R]) -> Callable[Concatenate["Dealer", P], R]:
    """Like `_method`, for a function that logs something. The method also takes `dry_run`."""

    def method(self: "Dealer", /, *args: Any, dry_run: bool = False, **kwargs: Any) -> R:
        return function(_session_of(self, dry_run), *args, **kwargs)

    _describe(method, function, dry_run=False)
    return cast(Callable[Concatenate["Dealer", P], R], method)


def _declared(command: Command) -> Callable[..., Outcome]:
    """Make a method of a simple command. It takes the command's values, `at` and `dry_run`."""

    def method(self: "Dealer", /, *args: Any, dry_run: bool = False, **kwargs: Any) -> Outcome:
        return command.run(_session_of(self, dry_run), *args, **kwargs)

    _describe(method, command.function, at=None, dry_run=False)
    return method


def _session_of(dealer: "Dealer", dry_run: bool) -> Session:
    return replace(dealer.session, dry_run=True) if dry_run else dealer.session


def _describe(method: Callable[..., Any], function: Callable[..., Any], **more: object) -> None:
    """Give a method its function's name, docstring and parameters, with `more` keywords."""
    update_wrapper(method, function)
    signature = inspect.signature(function)
    session, *own = (each for each in signature.parameters.values() if each.name not in more)
    keyword = inspect.Parameter.KEYWORD_ONLY
    added = [inspect.Parameter(name, keyword, default=value) for name, value in more.items()]
    parameters = [inspect.Parameter("self", session.kind), *own, *added]
    vars(method)["__signature__"] = signature.replace(parameters=parameters)


class Options(TypedDict, total=False):
    """What `Dealer.using` can change. `Session` describes each."""

    format: str | None
    dates: DateOrder | None
    aloud: bool
    dry_run: bool


class Dealer:
    """One game's ledger, safe to use from several threads and processes.

    A method that logs raises Refusal with nothing written, or returns once the entry is on disk.
    One made by `_write` or `_declared` takes `dry_run=True`, and then only says what it would do.
    """

    def __init__(self, ledger: Location, *, games: Iterable[Location] = ()) -> None:
        self.session = Session.open(ledger, games)

    @classmethod
    def new(
        cls,
        ledger: Location,
        game: str,
        players: Sequence[str] = (),
        *,
        settings: Mapping[str, Any] | None = None,
        preset: str | None = None,
        settings_file: Path | None = None,
        bots: Mapping[str, str] | None = None,
        seed: str | None = None,
        at: When = None,
        dates: DateOrder | None = None,
        games: Iterable[Location] = (),
        season: "Dealer | None" = None,
    ) -> "Dealer":
        """Open a game in a new ledger, and return its dealer."""
        dealer = cls(ledger, games=games)
        setup = Setup(preset, settings_file, settings or {})
        dealer.using(dates=dates).open_game(
            game, players, setup, bots=bots, seed=seed, season=season, at=at
        )
        return dealer

    def using(self, **options: Unpack[Options]) -> Self:
        """Return a dealer of the same open ledger, with some options changed."""
        other = copy(self)
        other.session = replace(self.session, **options)
        return other

    @contextmanager
    def beside(self, name: str) -> Iterator[Self]:
        """Yield a dealer of this season's ledger of that name, whose warnings become this one's."""
        with (
            self.session.store.lock,
            self.session.beside(store_named(self.session.store, name)) as there,
        ):
            other = copy(self)
            other.session = there
            yield other

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Keep other writers out, so that what is looked at inside still holds for a write."""
        with self.session.transaction():
            yield

    def linked(self) -> list[str]:
        """Return the names of a season's matches, or of a match's season."""
        with self.session.store.lock:
            return [store.file.path.stem for store in linked_stores(self.session.store)]

    def keep_open(self) -> Self:
        """Spend some memory so that corrections and looking back are quicker, as a server does."""
        self.session.store.stays_open = True
        return self

    @property
    def path(self) -> Path:
        """The ledger's file."""
        return self.session.path

    @property
    def last_written(self) -> range:
        """The entries that the latest write added, so that a failure after it can name them."""
        return self.session.store.last_written

    def version(self) -> object:
        """Return a value that changes with every write to the file. Refuse if there is no file."""
        return self.session.store.file.version()

    def warnings(self) -> list[str]:
        """Return the warnings that have come up since this was last called."""
        store = self.session.store
        with store.lock:
            found = list(dict.fromkeys([*take_encoding_warnings(), *store.warnings]))
            store.warnings.clear()
        return found

    def read_time(self, text: str) -> datetime:
        """Read a time as someone typed it, in the game's zone unless it names another."""
        with self.session.store.lock:
            return self.session.any_time(text)

    def run(self, name: str, /, *args: Any, dry_run: bool = False, **values: Any) -> Outcome:
        """Carry out any simple command by its name, as in `run("pause", reason="Away.")`."""
        return commands.COMMANDS[name].run(_session_of(self, dry_run), *args, **values)

    # Opening
    open_game = _write(new_game.open_game)
    open_season = _write(seasons.open_season)

    # Moves
    submit = _write(moves.submit)
    submit_for = _write(moves.submit_for)
    withdraw = _write(moves.withdraw)
    insert = _write(moves.insert)
    resolve = _write(moves.resolve)

    # What waits for the dealer
    waiting = _method(review.waiting)
    held = _method(review.held)
    settle = _write(review.settle)
    dismiss = _write(review.dismiss)
    dismiss_chat = _write(review.dismiss_chat)
    ask = _write(review.ask)
    dismiss_question = _write(review.dismiss_question)
    reply = _write(review.reply)

    # The simple commands that docs/python.md lists. `run` reaches every one.
    extend = _declared(commands.extend)
    pause = _declared(commands.pause)
    resume = _declared(commands.resume)
    adjust = _declared(commands.adjust)
    note = _declared(commands.note)
    substitute = _declared(commands.substitute)
    remove = _declared(commands.remove)
    alias = _declared(commands.alias)
    finish = _declared(commands.finish)
    join = _declared(commands.join)
    eliminate = _declared(commands.eliminate)
    revive = _declared(commands.revive)

    # The rules
    handbook = _method(queries.handbook)
    paste_format = _method(queries.paste_format)
    game_file = _method(rule_changes.game_file)
    revise = _write(rule_changes.revise)
    revise_to = _write(rule_changes.revise_to)
    reword = _write(rule_changes.reword)
    templates = _method(message_templates.templates)
    template_example = _method(message_templates.template_example)
    reword_one = _write(message_templates.reword_one)

    # Transfers and contracts
    transfer = _write(deals.transfer)
    tradable = _method(deals.tradable)
    contract = _write(deals.contract)
    end_contract = _write(deals.end_contract)
    contracts = _method(deals.contracts)
    contracts_in_force = _method(deals.contracts_in_force)
    confirm_contract = _write(deals.confirm_contract)
    decline_contract = _write(deals.decline_contract)

    # Corrections and repairs
    amend = _write(corrections.amend)
    void = _write(corrections.void)
    undo = _write(corrections.undo)
    accept = _write(corrections.accept)
    changes_page = _method(corrections.changes_page)
    recover = _method(recover.recover)
    merge_page = _method(merge.merge_page)
    merge = _write(merge.merge)

    # Mail
    import_files = _write(inbox_files.import_files)
    messages = _method(outbox.messages)
    remind = _method(outbox.remind)
    unsent = _method(outbox.unsent)
    unsent_to = _method(outbox.unsent_to)
    unsent_elsewhere = _method(outbox.unsent_elsewhere)
    is_unsent = _method(outbox.is_unsent)
    mark_sent = _write(outbox.mark_sent)

    # Looking
    status = _method(queries.status)
    status_page = _method(queries.status_page)
    pending_page = _method(queries.pending_page)
    contracts_page = _method(queries.contracts_page)
    standing_page = _method(queries.standing_page)
    public_boards = _method(boards.public_boards)
    boards_seen_by = _method(boards.boards_seen_by)
    is_players_copy = _method(queries.is_players_copy)
    view = _method(queries.view)
    offers = _method(queries.offers)
    reads_as_move = _method(queries.reads_as_move)
    explain = _method(queries.explain)
    explain_page = _method(queries.explain_page)
    report = _method(queries.report)
    report_and_scope = _method(queries.report_and_scope)
    reveal = _method(queries.reveal)
    publish = _method(queries.publish)
    players_copy = _method(queries.players_copy)
    log = _method(queries.log)
    log_page = _method(queries.log_page)
    search_log = _method(queries.search_log)
    kinds_logged = _method(queries.kinds_logged)
    verify = _method(queries.verify)

    # For a door that keeps the game on screen
    situation = _method(overview.situation)
    page_token = _method(overview.page_token)
    players = _method(overview.players)
    seat_statuses = _method(overview.seat_statuses)
    to_read_aloud = _method(overview.to_read_aloud)
    awaited = _method(awaited_messages.awaited)
    show_time = _method(overview.local_time)

    # For a door that talks to the players itself
    check_account_is_free = _method(seating.check_account_is_free)
    seating = _method(seating.seating)
    to_relay = _method(relay.to_relay)
    is_still_to_relay = _method(relay.is_still_to_relay)
    present_lot = _method(relay.present_lot)
    board = _method(relay.board)
    take_chat = _method(chat_inbox.take_chat)
    get_ready_for_chat = _method(chat_inbox.get_ready_for_chat)
    may_be_for = _method(chat_inbox.may_be_for)
    has_moved_on = _method(chat_inbox.has_moved_on)
    may_have_been_for = _method(chat_inbox.may_have_been_for)
    has_taken = _method(chat_inbox.has_taken)
    holds = _method(chat_inbox.holds)
    pass_to_the_host = _method(chat_inbox.pass_to_the_host)
    settle_own = _method(chat_inbox.settle_own)
    settle_among = _method(chat_inbox.settle_among)
    dismiss_repeated = _method(chat_inbox.dismiss_repeated)
    dismiss_own = _method(chat_inbox.dismiss_own)

    # Seasons
    settle_match = _write(seasons.settle_match)
    statements = _method(seasons.statements)
    season_board = _method(seasons.season_board)
    progress_of = _method(seasons.progress_of)
    inherited_settings = _method(seasons.inherited_settings)
    unsettled_matches = _method(seasons.unsettled_matches)
    is_season = _method(seasons.is_season)
    check_is_season = _method(seasons.check_is_season)
    is_in_a_season = _method(seasons.is_in_a_season)
    is_season_of = _method(seasons.is_season_of)
    export_season = _method(season_export.export_season)
    season_sheet = _method(season_export.season_sheet)
    season_site = _method(season_export.season_site)
