"""Giving and taking Certificates by hand."""

import pytest

from dealer import Refusal
from tests.helpers import SOON, deal, field, play, told, twins, who_can_tell


def adjust(dealer, change):
    return dealer.adjust("Ada", change, "A ruling.", at=SOON)


def test_a_certificate_is_given_and_taken():
    dealer = deal("human-auction")
    assert "Certificates: Boris" in told(adjust(dealer, "certificate of Boris +1"), "Ada")
    play(dealer, "Ada: Boris 1m", "force")
    assert field(dealer, "points")[0] == 0.5
    adjust(dealer, "certificate of Boris -1, certificate of Cleo =1")
    assert field(dealer, "certificates")[0] == ["Cleo"]
    assert "certificate of" not in str(dealer.status())


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ("certificate of Ada +1", "their own"),
        ("certificate of Boris -1", "does not have"),
        ("certificate of Boris +2", "only 0 or 1"),
    ],
)
def test_an_impossible_certificate_is_refused(change, words):
    with pytest.raises(Refusal, match=words):
        adjust(deal("human-auction"), change)


def test_only_its_holder_learns_of_it():
    pair = twins("human-auction", [], [])
    adjust(pair[0], "certificate of Boris +1")
    assert who_can_tell(pair) == ["Ada"]
