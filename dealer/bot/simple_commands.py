"""Read a host's DM as one of the simple commands that `dealer/api/commands.py` declares.

The first line has the command's arguments, with commas between. Each further line is `name: value`.
"""

import re
from typing import Any

from dealer.api.command_spec import Command, Parameter
from dealer.api.commands import COMMANDS
from dealer.errors import Refusal

BY_VERB = {command.verb: command for command in COMMANDS.values()}


def usage(command: Command) -> str:
    """Return how to send a command, such as "`!remove PLAYER`, then `reason: ...`"."""
    first = _on_the_first_line(command)
    names = ", ".join(each.name.upper() for each in first)
    line = f"`{f'!{command.verb} {names}'.strip()}`"
    later = [f"`{_line_for(each)}`" for each in command.parameters if each not in first]
    return f"{line}, then on new lines {', '.join(later)}" if later else line


def values_in(command: Command, text: str) -> dict[str, Any]:
    """Return the command's values from whatever follows its name."""
    first = _on_the_first_line(command)
    named = {each.name: each for each in command.parameters if each not in first}
    # Everything up to the first `name:` line is the arguments, so a note may have several lines.
    start, *pieces = re.split(rf"(?im)^ *({'|'.join(named) or '(?!)'}) *:", text)
    typed = dict(zip((each.name for each in first), _arguments(start, len(first)), strict=False))
    typed |= dict(zip(map(str.lower, pieces[::2]), map(str.strip, pieces[1::2]), strict=True))
    values = {}
    for each in command.parameters:
        if typed.get(each.name):
            values[each.name] = _value_of(each, typed[each.name])
        elif each.is_required:
            raise Refusal(f"That lacks its {each.name}. Send {usage(command)}.".replace("`", '"'))
    return values


def _on_the_first_line(command: Command) -> list[Parameter]:
    """Return the arguments. A command that has none takes its first text there."""
    arguments = [each for each in command.parameters if each.field.argument]
    return arguments or [each for each in command.parameters if each.type is str][:1]


def _line_for(parameter: Parameter) -> str:
    return f"{parameter.name}: {'yes' if parameter.is_tick else '...'}"


def _arguments(text: str, count: int) -> list[str]:
    """Split the arguments at commas, or at spaces if that gives just one word for each."""
    is_spaced = "," not in text and len(text.split()) == count
    return [each.strip() for each in text.split(None if is_spaced else ",", max(0, count - 1))]


def _value_of(parameter: Parameter, text: str) -> Any:
    if parameter.is_list:
        return list(filter(None, map(str.strip, text.split(","))))
    if parameter.is_tick:
        if text.lower() not in ("yes", "no"):
            raise Refusal(f'After "{parameter.name}:", say yes or no.')
        return text.lower() == "yes"
    if parameter.is_number and not re.fullmatch("[0-9]{1,9}", text):
        raise Refusal(f'After "{parameter.name}:", give a whole number.')
    return int(text) if parameter.is_number else text
