from random import Random

from dealer import kit
from dealer.kit import Fact, Hours, Move, Offer, Positive, Refusal, SealedGame, Seat, Standing

ANSWERS = {"yes": "yes", "y": "yes", "aye": "yes", "no": "no", "n": "no", "nay": "no"}


class Options(kit.Settings):
    deadline_hours: Hours | None = 24
    most_ties: Positive = 10


class Vote(Move):
    vote: str


class Count(Fact):
    says = (
        "# Round {round}: {yes} yes, {no} no\n"
        "{replay}There is no minority, so we vote again.\n"
        "Out: **{out}**."
    )
    round: int
    yes: int
    no: int
    replay: bool
    out: list[Seat]


class Living(Standing):
    says = "Still in: {living|nobody}."
    living: list[Seat]


class MinorityRule(SealedGame[Options, Vote]):
    """Vote yes or no in secret. The majority is out, and the last one or two win."""

    name = "minority-rule"
    title = "Minority Rule"
    credit = "An example, after the game in Shinobu Kaitani's Liar Game."
    players = range(3, 101)
    usual_players = 9
    example = "yes"
    holdings = ("survived",)

    def start(self) -> None:
        self.survived = dict.fromkeys(self.seats, 0)
        self.ties = 0

    def read(self, seat: Seat, text: str) -> Vote:
        return Vote(kit.read_choice(text, ANSWERS))

    def offers_to(self, seat: Seat) -> list[Offer]:
        if self.over or seat in self.out:
            return []
        return [Offer.of(Vote("yes")), Offer.of(Vote("no"))]

    def admit_move(self, seat: Seat, move: Vote) -> None:
        self.refuse_if_out(seat)
        if move.vote not in ("yes", "no"):
            raise Refusal('Vote "yes" or "no".')

    def settle(self, moves: dict[Seat, Vote]) -> None:
        votes = {seat: move.vote for seat, move in moves.items()}
        result = kit.tally(votes, ["yes", "no"], wins="minority")
        self.record(result, "The count")
        replay = result.winner is None
        safe = moves if replay else result.backers
        out = [seat for seat in self.living if seat not in safe]
        self.out.update(out)
        for seat in self.living:
            self.survived[seat] += 1
        self.ties = self.ties + 1 if replay else 0
        count = Count(self.round, result.counts["yes"], result.counts["no"], replay, out)
        self.announce(count, "The count")
        self.announce(Living(self.living), "The count")
        if len(self.living) <= 2 or self.ties == self.settings.most_ties:
            self.end(self.living)

    def on_removal(self, seat: Seat) -> None:
        super().on_removal(seat)
        self.announce(Living(self.living), "Winning")
        if len(self.living) <= 2:
            self.end(self.living)

    def sample(self, seat: Seat, rng: Random) -> Vote:
        return Vote(rng.choice(["yes", "no"]))
