"""Each field says who may see it, and the chain hides those that are private."""

from dataclasses import fields

import pytest
from ruamel.yaml import YAML

from dealer import Damaged, Dealer
from dealer.ledger.entries import EVENTS, Entry
from dealer.ledger.fields import Privacy
from dealer.ledger.privacy import declared_privacy, public_content
from tests.helpers import SOON, deal, history_of

FREE_TEXT = {"text", "meaning", "reason", "why", "fails", "how", "alias", "aliases", "copy"}


@pytest.mark.parametrize("kind", EVENTS.values(), ids=EVENTS)
def test_every_field_declares_who_may_see_it(kind):
    assert {field.name for field in fields(kind)} == declared_privacy(kind).keys()


@pytest.mark.parametrize("kind", EVENTS.values(), ids=EVENTS)
def test_nobodys_words_are_public_unless_they_were_posted(kind):
    declared = declared_privacy(kind)
    assert all(declared[name] is not Privacy.PUBLIC for name in FREE_TEXT & declared.keys())


def test_a_field_that_declares_nothing_is_private():
    class Novel(Entry):
        whisper: str

    assert "whisper" not in public_content(
        Novel(at=history_of(deal("numfield")).opening.at, whisper="Psst")
    )


def test_no_salt_follows_from_the_secret_that_is_revealed():
    games = [deal("numfield", seed="the same") for _ in range(2)]
    for game in games:
        game.submit("Ada", "bet 5", at=SOON)
    salts = [entry.salt for game in games for entry in history_of(game).entries]
    assert len(set(salts)) == 4


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("bet 5 please", "bet 6 please"),
        ('private: ["text"]', "private: []"),
        ('salt: "', 'salt: "0'),
    ],
)
def test_an_edit_to_a_private_field_breaks_the_chain(old, new):
    game = deal("numfield")
    game.submit("Ada", "bet 5 please", at=SOON)
    text = game.path.read_text()
    assert old in text
    game.path.write_text(text.replace(old, new))
    with pytest.raises(Damaged):
        Dealer(game.path).verify()


def test_a_yaml_tool_may_rewrite_a_ledger_or_its_copy():
    game = deal("human-auction", bank={"Ada": "83m"})
    game.submit("Ada", "Boris 5m", at=SOON)
    game.finish(winners=["Cleo"])
    for path in (game.path, game.publish("public")):
        yaml = YAML(typ="safe")
        yaml.dump_all(list(yaml.load_all(path)), path)
        assert Dealer(path).verify()["fingerprint"] == Dealer(game.path).verify()["fingerprint"]
