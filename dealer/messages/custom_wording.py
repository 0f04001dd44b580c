"""A host's own wording: list the templates in use, and check the host's replacements."""

import json
import re
from collections.abc import Mapping

from dealer import remedies
from dealer.engine.facts import Fact
from dealer.engine.shared_facts import is_shared
from dealer.errors import Refusal, excerpt, suggest
from dealer.messages.templates import FIELD
from dealer.parsing.yaml_text import Yaml

_LONGEST = 5_000
_MOST_FIELDS = 50


def fact_kinds(package: str) -> dict[str, type[Fact]]:
    """Return by name the facts that a game's package defines, then those that all games share."""
    kinds: list[type[Fact]] = [Fact]
    for kind in kinds:
        kinds += kind.__subclasses__()
    own = [kind for kind in kinds if f"{kind.__module__}.".startswith(f"{package}.")]
    shared = [kind for kind in kinds if is_shared(kind)]
    return {kind.__name__: kind for kind in [*own, *shared] if kind.says}


def template_problem(template: str, names: list[str]) -> str | None:
    """Return what is wrong with a template that may use these fields, or None."""
    if len(template) > _LONGEST or template.count("{") > _MOST_FIELDS:
        return f"a template is limited to {_LONGEST:,} characters and {_MOST_FIELDS} fields."
    for found in FIELD.finditer(template):
        if found[1] not in names:
            return f"this message has no field {{{found[1]}}}. {suggest(found[1], names)}"
    if stray := re.search(r"[{}].{0,30}", FIELD.sub("", template)):
        problem = f'"{excerpt(stray[0])}" is not a field. Only plain names go in braces.'
        return f"{problem} {suggest('', names)}"
    return None


def check_wording(
    wording: object, kinds: Mapping[str, type[Fact]], source: Yaml | None = None
) -> dict[str, str]:
    """Return a host's templates, or refuse one that names an unknown message or field."""

    def refusal(name: str, problem: str, *ways_out: remedies.Remedy) -> Refusal:
        cause = source.place([name]).says(problem) if source else f"In the wording, {problem}"
        return Refusal(cause, *ways_out)

    if not isinstance(wording, dict):
        shape = "each line should be a message's name, a colon and its text."
        raise refusal("", shape, remedies.SEE_WORDING)
    for name, template in wording.items():
        if name not in kinds:
            raise refusal(name, f'there is no message "{excerpt(name)}". {suggest(name, kinds)}')
        if not isinstance(template, str):
            raise refusal(name, f'{name} should be text. Put "double quotes" round it.')
        if problem := template_problem(template, kinds[name].field_names()):
            raise refusal(name, f"{name}: {problem}")
    return {name: str(template) for name, template in wording.items()}


def wording_file(kinds: Mapping[str, type[Fact]], in_use: Mapping[str, str]) -> str:
    """Return every template as YAML, for a host to edit."""
    lines = [
        "# Change what you like and delete the rest. "
        "A message can use only the fields listed above it."
    ]
    for name, kind in kinds.items():
        template = in_use.get(name, kind.says)
        listed = ", ".join(kind.field_names()) or "none"
        body = "|-" + "".join(f"\n  {line}".rstrip(" ") for line in template.split("\n"))
        plain = template[:1].strip() and template.replace("\n", "").isprintable()
        lines += ["", f"# Fields: {listed}", f"{name}: {body if plain else json.dumps(template)}"]
    return "\n".join(lines)
