"""Every kind of entry that is played has an effect, and no other kind has one."""

import pytest

from dealer.engine.effects import EFFECTS
from dealer.ledger.entries import EVENTS, Opened, Revision


@pytest.mark.parametrize("kind", EVENTS.values(), ids=EVENTS)
def test_a_kind_of_entry_has_an_effect_only_if_it_is_played(kind):
    if kind.is_only_recorded or issubclass(kind, Opened | Revision):
        assert kind not in EFFECTS, f"{kind.__name__} is never played, so its effect would not run."
    else:
        assert kind in EFFECTS, (
            f"{kind.__name__} has no effect. Add a function with @plays(entries.{kind.__name__}) "
            "to dealer/engine/effects.py, or set is_only_recorded on the class."
        )
