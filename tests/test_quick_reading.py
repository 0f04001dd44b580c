"""The reader's short cuts give what the long way round gives."""

import hmac
from copy import copy
from dataclasses import replace

import pytest

from dealer import Dealer
from dealer.ledger.chain import Chain, canonical
from dealer.ledger.spelling import content_of, spell, untouched
from tests.helpers import deal, history_of, play

MOVE = {"bids": [{"amount": 12, "target": "Cleo"}]}


def a_stored_move():
    dealer = deal("human-auction")
    play(dealer, "Ada: Cleo 12m")
    return history_of(Dealer(dealer.path)).entries[-1]


@pytest.mark.parametrize("secret", ["", "00" * 32, "9f2c" * 16])
def test_a_link_is_the_standard_hmac(secret):
    standard = hmac.new(bytes.fromhex(secret), b"before\n{}", "sha256").hexdigest()
    assert Chain(secret).link("before", {}) == standard


@pytest.mark.parametrize("more", [{}, {"source": "7"}, {"text": 'Zoë: "5%b"\nmove: {}'}])
@pytest.mark.parametrize("line_end", [b"\n", b"\r\n"])
def test_an_untouched_move_gives_its_canonical_form(more, line_end):
    entry = replace(a_stored_move(), **more)
    content = content_of(entry)
    document = spell(content, entry.hash).replace(b"\n", line_end)
    assert untouched(document) == ("submitted", canonical(content).encode(), entry.hash)


def test_a_packed_move_is_read_copied_and_replaced_like_any_field():
    entry = a_stored_move()
    assert entry.move == copy(entry).move == replace(entry, text="").move == MOVE
    entry.move = None
    assert entry.move is None
