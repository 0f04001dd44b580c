from pathlib import Path

import pytest

from dealer import Refusal
from dealer.parsing.encoding import decode, take_encoding_warnings
from tests.helpers import SOON, START, deal

RUSSIAN = "Time,Player,Message\n2026-03-01 19:00,Ada,Я голосую за Бориса\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    "text", ["", "5", "!!!", "Zoë 5m", "Tom 🐍🐍🐍", "田中 5m", "да", "¥5m", "★☆★ 5", "¯\\_(ツ)_/¯"]
)
def test_short_unicode_text_is_read_with_no_warning(text, encoding):
    assert decode(text.encode(encoding), "in.txt") == text
    assert take_encoding_warnings() == []


def test_utf_16_with_no_mark_is_refused_unless_it_is_named():
    data = "Ada: bid 5\n".encode("utf-16-le")
    with pytest.raises(Refusal, match="not a text file"):
        decode(data, "in.txt")
    assert decode(data, "in.txt", "utf-16-le") == "Ada: bid 5\n"


def test_an_inbox_in_another_encoding_is_refused_until_that_is_named(cli):
    dealer = deal("numfield")
    before = dealer.path.read_bytes()
    Path("in.csv").write_bytes(RUSSIAN.encode("cp1251"))
    assert "--encoding" in cli("import", dealer.path, "in.csv", status=1).err
    for wrong, cause in [("utf-8", "is not in the encoding"), ("hex", "no encoding called")]:
        assert cause in cli("import", dealer.path, "in.csv", "--encoding", wrong, status=1).err
    assert dealer.path.read_bytes() == before
    reply = cli("import", dealer.path, "in.csv", "--encoding", "cp1251", "--json").json
    assert reply["rows"][0]["text"] == "Я голосую за Бориса"


def test_a_roster_takes_an_encoding(cli):
    Path("in.csv").write_bytes("Player,Gold\nБорис,5\nАда,4\n".encode("cp1251"))
    cli("season", "new", "s", "--from", "in.csv", "--encoding", "cp1251")
    assert list(cli("season", "status", "s", "--json").json["players"]) == ["Борис", "Ада"]


def test_the_host_is_shown_what_windows_1252_gave(cli):
    dealer = deal("numfield")
    Path("in.csv").write_bytes(RUSSIAN.replace(" за Бориса", "").encode("cp1251"))
    said = cli("import", dealer.path, "in.csv", "--dry-run", "--at", SOON).err
    assert 'in.csv was read as Windows-1252, which gives "' in said
    assert "ãîëîñóþ" in said
    Path("own.yaml").write_bytes("# For Zoë\nstart: 50\n".encode("cp1252"))
    new = ["new", "g", "--game", "numfield", "--players", "Ada,Boris", "--at", START]
    assert "own.yaml was read as Windows-1252" in cli(*new, "--settings", "own.yaml").err
    assert "Windows-1252" not in cli("status", "g").err


def test_a_line_of_json_is_always_utf_8(cli):
    dealer = deal("numfield", ["Ωmega", "Ada"])
    line = f'["submit","Ωmega","€5","--at","{SOON}"]\n'
    assert cli("shell", dealer.path, "--json", stdin=line).json["move"] == {"bet": 5}
