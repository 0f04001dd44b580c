"""Terms for transfers come to the same, in whatever order and by whichever host they are logged."""

import random
from contextlib import suppress
from datetime import datetime, timedelta

import pytest

from dealer import Refusal
from dealer.errors import Alike
from tests.tables import a_season, copy_of, day, gold

LAPSE = timedelta(hours=72)
WORDS = {
    "Ada": ["give Boris 1 gold", "give Boris 1 gold", "give Boris 8 gold", "cancel my offer"],
    "Boris": ["accept 1 gold from Ada", "accept 8 gold from Ada", "cancel my offer"],
}


def a_conversation(rng):
    """Return seven messages, either hours or days apart."""
    senders = [rng.choice(list(WORDS)) for _ in range(7)]
    is_quick = rng.random() < 0.5
    times = (day(2, 8 + number) if is_quick else day(2 + 2 * number) for number in range(7))
    return [(at, who, rng.choice(WORDS[who])) for at, who in zip(times, senders, strict=True)]


def by_hand(messages):
    """Return Ada's gold, worked out from the messages in the order sent."""
    waiting = {}
    ada = 100
    for at, who, words in sorted(messages):
        sent = datetime.fromisoformat(at)
        waiting = {each: own for each, own in waiting.items() if sent - own[1] <= LAPSE}
        other = "Ada" if who == "Boris" else "Boris"
        if "cancel" in words:
            waiting.pop(who, None)
        elif waiting.get(other, [0])[0] == (sum_ := 8 if "8" in words else 1):
            ada -= sum_
            del waiting[other]
        else:
            waiting[who] = sum_, sent
    return ada


def logged(host, messages):
    """Log each message that the host's ledger takes, and return those."""
    taken = []
    for at, who, words in messages:
        with suppress(Refusal):
            host.submit(who, words, at=at)
            taken.append((at, who, words))
    return taken


def merge_as_separate(ours, theirs):
    try:
        ours.merge(theirs.path)
    except Alike as question:
        ours.merge(theirs.path, separate=question.entries)


@pytest.mark.parametrize("seed", range(25))
def test_terms_in_any_order_pay_what_they_would_in_the_order_sent(seed):
    rng = random.Random(seed)
    season = a_season()
    taken = logged(season, rng.sample(a_conversation(rng), 7))
    assert gold(season)[0] == by_hand(taken)


@pytest.mark.parametrize("seed", range(25))
def test_terms_split_between_hosts_pay_what_they_would_in_one_ledger(seed):
    rng = random.Random(seed)
    ours = a_season()
    theirs = copy_of(ours)
    messages = rng.sample(a_conversation(rng), 7)
    taken = logged(ours, sorted(messages[:4]))
    more = logged(theirs, sorted(messages[4:]))
    with suppress(Refusal):
        merge_as_separate(ours, theirs)
        taken += more
    assert gold(ours)[0] == by_hand(taken)


def test_a_cancellation_that_may_have_come_after_a_paste_is_not_taken_as_before_it():
    season = a_season()
    season.submit("Ada", "give Boris 1 gold", at=day(2))
    paste = season.submit("Ada", "give Boris 8 gold").seq
    with pytest.raises(Refusal, match=f"Entry {paste} has no time"):
        season.submit("Ada", "cancel my offer", at=day(3))


def test_an_answer_that_a_merge_pairs_with_an_offer_replaces_its_senders_other_terms():
    ours = a_season()
    theirs = copy_of(ours)
    theirs.submit("Ada", "give Boris 1 gold", at=day(2, 9))
    ours.submit("Boris", "accept 8 gold from Ada", at=day(2, 10))
    theirs.submit("Ada", "give Boris 8 gold", at=day(2, 11))
    ours.merge(theirs.path)
    ours.submit("Boris", "accept 1 gold from Ada", at=day(2, 12))
    assert gold(ours) == [92, 108]


def test_an_answer_in_the_copy_does_not_pay_again_what_the_host_paid_by_hand():
    ours = a_season()
    theirs = copy_of(ours)
    ours.submit("Ada", "give Boris 8 gold", at=day(2, 9))
    theirs.submit("Boris", "accept 8 gold from Ada", at=day(2, 10))
    ours.transfer("Ada", "Boris", "gold", 8, at=day(9))
    ours.merge(theirs.path)
    assert gold(ours) == [92, 108]


def test_cancellations_at_different_times_in_two_copies_are_two():
    ours = a_season()
    theirs = copy_of(ours)
    theirs.submit("Ada", "give Boris 8 gold", at=day(2, 9))
    theirs.submit("Ada", "cancel my offer", at=day(2, 10))
    ours.submit("Boris", "accept 8 gold from Ada", at=day(2, 11))
    ours.submit("Ada", "give Boris 1 gold", at=day(2, 12))
    ours.submit("Ada", "cancel my offer", at=day(2, 13))
    ours.merge(theirs.path)
    assert gold(ours) == [100, 100]


def test_an_answer_that_both_hosts_have_is_paid_once_and_does_not_go_on_waiting():
    ours = a_season()
    theirs = copy_of(ours)
    theirs.submit("Ada", "give Boris 8 gold", at=day(2))
    for host in (ours, theirs):
        host.submit("Boris", "accept 8 gold from Ada", at=day(3))
    ours.merge(theirs.path)
    ours.submit("Ada", "give Boris 8 gold", at=day(12))
    assert gold(ours) == [92, 108]


@pytest.mark.parametrize("seed", range(25))
def test_two_hosts_with_some_messages_in_common_agree_once_each_has_merged_the_other(seed):
    rng = random.Random(seed)
    ours = a_season()
    theirs = copy_of(ours)
    messages = a_conversation(rng)
    logged(ours, messages)
    logged(theirs, sorted(rng.sample(messages, 3)))
    paid = gold(ours)
    with suppress(Refusal):
        ours.merge(theirs.path)
        assert gold(ours) == paid
        theirs.merge(ours.path)
        assert gold(theirs) == paid


@pytest.mark.parametrize("shared", [0, 1])
def test_merging_back_brings_the_transfer_to_a_host_who_had_one_side_of_it(shared):
    ours = a_season()
    theirs = copy_of(ours)
    messages = [(day(2), "Ada", "give Boris 8 gold"), (day(3), "Boris", "accept 8 gold from Ada")]
    logged(ours, messages)
    logged(theirs, [messages[shared]])
    ours.merge(theirs.path)
    theirs.merge(ours.path)
    assert gold(ours) == gold(theirs) == [92, 108]
    assert ours.merge(theirs.path).added == 0
