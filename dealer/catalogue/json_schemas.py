"""JSON Schemas for editors. Run this module with a folder's name to write them there."""

import json
import operator
import sys
from functools import reduce
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from dealer.catalogue.python_games import built_in
from dealer.catalogue.search import Catalogue
from dealer.engine.settings import FromFile, Settings
from dealer.ledger.entries import EVENTS


def json_schemas() -> dict[str, str]:
    """Return the text of each schema, by file name."""
    schemas: dict[str, Any] = {
        "ledger-entry": TypeAdapter(reduce(operator.or_, EVENTS.values())).json_schema()
    }
    for name in built_in():
        model = Catalogue().named(name).rules.settings_model
        # A settings file gives only what it changes.
        schemas[f"{name}.settings"] = {**model.model_json_schema(), "required": []}
        for key, field in model.model_fields.items():
            if FromFile() in field.metadata and key not in Settings.model_fields:
                schemas[f"{name}.{key}"] = TypeAdapter[Any](field.annotation or Any).json_schema()
    dialect = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    return {
        f"{name}.json": json.dumps(dialect | schema, indent=1) + "\n"
        for name, schema in schemas.items()
    }


if __name__ == "__main__":
    for file, text in json_schemas().items():
        Path(sys.argv[1], file).write_text(text, encoding="utf-8", newline="\n")
