"""The live console's prompt, history and Tab completion."""

from collections.abc import Iterable, Iterator

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.shortcuts import CompleteStyle

from dealer.cli.main import COMMANDS, command_named, flags_of
from dealer.errors import DealerError
from dealer.front.dealer import Dealer
from dealer.intake.text import fold, printable


def typed_lines(dealer: Dealer) -> Iterator[str]:
    # History stays in memory: it is full of secret bids.
    asker: PromptSession[str] = PromptSession(
        completer=Words(dealer),
        complete_while_typing=False,
        complete_style=CompleteStyle.READLINE_LIKE,
    )
    while True:
        try:
            line = asker.prompt([("bold ansicyan", prompt_text(dealer))])
        except KeyboardInterrupt:
            continue
        except (EOFError, OSError):
            return
        yield from filter(None, map(str.strip, line.splitlines()))


def prompt_text(dealer: Dealer) -> str:
    try:
        replay = dealer.book.history.replay
    except DealerError:
        return "ledger unreadable > "
    if replay.game.over:
        return "game over > "
    waiting = list(map(replay.roster.name, replay.game.waiting_for()))
    whose = ", ".join(waiting) if len(waiting) <= 3 else f"{len(waiting)} awaited"
    return printable(f"{replay.game.headline()} | {whose or 'resolve'} > ")


class Words(Completer):
    """Commands, flags, names and the game's own words. Names and items may hold spaces."""

    def __init__(self, dealer: Dealer) -> None:
        self._dealer = dealer

    def get_completions(
        self, document: Document, complete_event: CompleteEvent
    ) -> Iterable[Completion]:
        typed = document.text_before_cursor
        command = typed.partition(" ")[0].lower() if " " in typed else None
        try:
            replay = self._dealer.book.history.replay
        except DealerError:
            return []
        words = [*replay.roster.senders.spellings, *replay.game.vocabulary()]
        if command in COMMANDS:
            words = [f'"{word}"' if " " in word else word for word in words] + list(
                flags_of(command_named(command))
            )
        elif command is None:
            words += [*COMMANDS, "help", "quit"]
        for start in [0, *(index + 1 for index, character in enumerate(typed) if character == " ")]:
            begun = fold(typed[start:]).lstrip('"')
            found = [word for word in words if fold(word).lstrip('"').startswith(begun)]
            if found and not (typed[start:].endswith(" ") and begun in map(fold, found)):
                return [Completion(f"{word} ", start - len(typed)) for word in dict.fromkeys(found)]
        return []
