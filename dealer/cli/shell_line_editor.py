"""Line editing in `dealer shell`: the prompt, the history and Tab completion."""

from collections.abc import Iterable, Iterator
from typing import Any

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.key_binding import KeyBindings
from prompt_toolkit.shortcuts import CompleteStyle

from dealer.api.dealer import Dealer
from dealer.api.text import fold, printable
from dealer.cli.app import command_named, command_names, flags_of
from dealer.errors import DealerError

_MOST_NAMED = 3


def typed_lines(dealer: Dealer) -> Iterator[str]:
    """Yield each line that the host types, until the input ends."""
    keys = KeyBindings()
    keys.add("f2")(lambda event: event.app.exit(result="pm"))
    # History stays in memory: it is full of secret bids.
    asker: PromptSession[str] = PromptSession(
        completer=ShellCompleter(dealer),
        key_bindings=keys,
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
    """Return the prompt, which says where play is and who is awaited."""
    try:
        now = dealer.situation()
    except DealerError:
        return "ledger unreadable > "
    if now.over:
        return "game over > "
    waiting = now.waiting_for
    whose = ", ".join(waiting) if len(waiting) <= _MOST_NAMED else f"{len(waiting)} awaited"
    return printable(f"{now.headline} | {whose or 'resolve'} > ")


class ShellCompleter(Completer):
    """Completes commands, flags, names and a player's offers. Any of them may hold spaces."""

    def __init__(self, dealer: Dealer) -> None:
        self._dealer = dealer

    def get_completions(
        self, document: Document, complete_event: CompleteEvent
    ) -> Iterable[Completion]:
        typed = document.text_before_cursor
        try:
            words = self._words(typed)
        except DealerError:
            return []
        starts = [0, *(index + 1 for index, character in enumerate(typed) if character == " ")]
        for start in starts:
            begun = fold(typed[start:]).lstrip('"')
            found = [word for word in words if fold(word).lstrip('"').startswith(begun)]
            is_whole = typed[start:].endswith(" ") and begun in map(fold, found)
            if found and not is_whole:
                return [Completion(f"{word} ", start - len(typed)) for word in dict.fromkeys(found)]
        return []

    def _words(self, typed: str) -> list[str]:
        now = self._dealer.situation()
        words = [*now.names.spellings, *now.vocabulary]
        command = typed.partition(" ")[0].lower() if " " in typed else None
        if command in command_names():
            quoted = [f'"{word}"' if " " in word else word for word in words]
            return [*quoted, *flags_of(command_named(command))]
        named = [name for name in now.names.spellings if fold(typed).startswith(fold(name))]
        for player in named or now.waiting_for[:1]:
            words += _offered(self._dealer.offers(player))
        return words if command else [*words, *command_names(), "pm", "help", "quit"]


def _offered(offers: list[dict[str, Any]]) -> Iterator[str]:
    asks = [ask for offer in offers for ask in offer["asks"]]
    asks += [part for ask in asks for part in ask.get("each", ())]
    yield from (offer["words"] for offer in offers if offer["words"])
    yield from (choice["label"] for ask in asks for choice in ask.get("choices", ()))
