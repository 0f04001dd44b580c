"""Neither a list of settings nor a suggestion gives away a balance or an alias."""

import pytest

from dealer import Refusal
from tests.helpers import SOON, deal


@pytest.mark.parametrize("flags", [(), ("--json",)])
def test_the_settings_withhold_opening_balances(cli, tmp_path, flags):
    roster = tmp_path / "roster.csv"
    roster.write_text("Player,Garnets\nAda,7317\nBoris,5\n", encoding="utf-8")
    cli("season", "new", "spring", "--from", roster)
    for ledger in ("spring", deal("human-auction", bank={"Ada": "7317m"}).path):
        shown = cli("rules", ledger, "--show-settings", *flags).out
        assert "(private)" in shown and "7317" not in shown


@pytest.mark.parametrize("text", ["sock 5m", "sockpupet77 5m", "mystery 5m", "sockpuppet7 5m"])
def test_nothing_near_an_alias_is_answered_differently(text):
    answers = []
    for owner in ("Cleo", "Boris"):
        game = deal("human-auction")
        game.alias(owner, "sockpuppet77")
        game.alias(owner, "Mystery Guest")
        with pytest.raises(Refusal) as refused:
            game.submit("Ada", text, at=SOON)
        answers.append(str(refused.value))
        assert owner in game.submit("Ada", "sockpuppet77 5m", at=SOON).reading
    assert answers[0] == answers[1]
