"""A season's rules: its accounts, its roster, and what it has lent to matches."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from itertools import chain, count, takewhile
from typing import Any

from dealer import remedies
from dealer.catalogue.listing import Listing
from dealer.engine import shared_facts
from dealer.engine.contest import SeasonRules
from dealer.engine.facts import HostsWords
from dealer.engine.transfer_effects import as_number
from dealer.english import list_of, name_for, sum_in_words
from dealer.errors import Unaffordable
from dealer.kit import Fact, Number, Refusal, Seat
from dealer.ledger import entries
from dealer.resources import GAMES
from dealer.seasons import facts
from dealer.seasons.settings import Account, SeasonSettings
from dealer.store.ledger_store import LedgerStore

Sums = Mapping[str, Mapping[str, Decimal]]  # By seat, then by account.

_ACCOUNTS = "Accounts"
_MATCHES = "Matches"
_ROSTER = "The roster"


@dataclass
class Match:
    """What a season knows of one of its matches: the loan, and the latest settlement."""

    file: str
    title: str
    lent: Sums = field(default_factory=dict)
    frozen: tuple[str, ...] = ()
    own_title: str | None = None
    settlement: entries.Settled | None = None
    # The last settlement that each seat was sent before the present one. "" is the public.
    heard: dict[str, entries.Settled] = field(default_factory=dict)

    @property
    def is_running(self) -> bool:
        """Whether it has yet to be settled, so that its loan is still out."""
        return self.settlement is None

    @property
    def name(self) -> str:
        """The name of its file when it was opened, without the folder or the suffix."""
        return _name_of(self.file)

    @property
    def latest_file(self) -> str:
        """The path that it was settled from, or else opened at. It may have moved between."""
        return self.settlement.match if self.settlement else self.file

    @property
    def latest_name(self) -> str:
        """The name of `latest_file`, without the folder or the suffix."""
        return _name_of(self.latest_file)


def _name_of(file: str) -> str:
    return file.rpartition("/")[2].removesuffix(".yaml")


def _gains_since(
    earlier: entries.Settled | None, settlement: entries.Settled, seat: Seat
) -> dict[str, Decimal]:
    """Return by account how much a settlement adds to an earlier one, for one seat."""
    before = earlier.gains.get(seat, {}) if earlier else {}
    return {name: gain - before.get(name, 0) for name, gain in settlement.gains[seat].items()}


def _sum(amount: Number, account: str) -> str:
    return f"{amount} {name_for(amount, account)}"


class Season(SeasonRules[SeasonSettings]):
    """Accounts and a roster that last from match to match."""

    name = "season"
    title = "The Season"
    players = range(1, 1001)

    def start(self) -> None:
        self.phase = "season"
        self.accounts = dict(self.settings.accounts)
        self.balances: dict[Seat, dict[str, Number]] = {}
        self.matches: dict[str, Match] = {}  # By the hash of its opening.
        for seat in self.seats:
            self._open_accounts(seat)
        self._tell_standings()
        for seat in self.seats:
            self._tell_statement(seat)

    def _open_accounts(self, seat: Seat) -> None:
        starts = {name: account.start for name, account in self.accounts.items()}
        starts |= self.settings.balances.get(seat, {})
        self.balances[seat] = {name: as_number(start) for name, start in starts.items()}

    # Accounts

    def adjustable(self, seat: Seat) -> dict[str, Number]:
        return dict(self.balances[seat])

    def admit_adjustment(self, seat: Seat, values: Mapping[str, Number]) -> None:
        for name, value in values.items():
            held = self.balances[seat][name]
            if value < min(0, held) and self.accounts[name].debt == "never":
                cause = f"{seat} has {_sum(held, name)}, and that account can't go into debt."
                raise Refusal(f'{cause} To take it all, write "=0".')

    def adjust(self, seat: Seat, values: Mapping[str, Number]) -> None:
        self.balances[seat] |= {name: as_number(value) for name, value in values.items()}
        self._tell_statement(seat)
        if any(self.accounts[name].public for name in values):
            self._tell_standings(between_posts=True)

    def tradable(self) -> Sequence[str]:
        return list(self.accounts)

    def unit_of(self, holding: str) -> int:
        # Recovery may replay terms whose account was lost, and must get as far as refusing them.
        return self.accounts[holding].unit if holding in self.accounts else 1

    def admit_payment(self, seat: Seat, taker: Seat, holding: str, amount: Number) -> None:
        for match in self._running():
            if holding in match.frozen and not {seat, taker}.isdisjoint(match.lent):
                title = self.title_of(match)
                raise Refusal(f"No {holding} may move to or from a player of {title} yet.")
        held = self.balances[seat][holding]
        lent = self.lent(seat).get(holding, 0)
        if isinstance(held, int) and amount != int(amount):
            raise Refusal(f"{holding} is a whole number. Transfer a whole number of it.")
        if amount > held - lent and (lent or self.accounts[holding].debt != "allowed"):
            borrowed = f", and a running match has borrowed {lent}" if lent else ""
            raise Unaffordable(f"{seat} can't pay that, with {_sum(held, holding)}{borrowed}.")

    def lent(self, seat: Seat) -> dict[str, Number]:
        """Return by account how much of a seat's money the running matches have borrowed.

        A loan does not lower the balance. It only keeps that much from being spent or lent again.
        """
        sums: dict[str, Number] = {}
        for match in self._running():
            for name, amount in match.lent.get(seat, {}).items():
                sums[name] = as_number(sums.get(name, 0) + amount)
        return {name: amount for name, amount in sums.items() if amount}

    def spare(self, seat: Seat, account: str, *, replacing: str | None = None) -> int:
        """Return what a new match may borrow: the whole coins that no other match has.

        With 10.5 garnets, of which 4 are lent, that is 6. `replacing` is the key of a lost match,
        whose loan counts as spare.
        """
        freed = self.matches[replacing].lent.get(seat, {}).get(account, 0) if replacing else 0
        return max(0, int(self.balances[seat][account] - self.lent(seat).get(account, 0) + freed))

    def title_of(self, match: Match) -> str:
        """Return what players know a match by. That is never its file's name, which is the host's.

        A second match with no title of its own is told apart by its place, as "(match 2)".
        """
        earlier = list(takewhile(lambda each: each is not match, self.matches.values()))
        is_repeat = any((each.own_title or each.title) == match.title for each in earlier)
        return match.own_title or match.title + f" (match {len(earlier) + 1})" * is_repeat

    def page_names(self) -> dict[str, str]:
        """Return what an export calls each match: its file's name, numbered if that is taken."""
        names: dict[str, str] = {}
        for opening, match in self.matches.items():
            taken = set(map(str.casefold, names.values()))
            options = chain([match.name], (f"{match.name}-{number}" for number in count(2)))
            names[opening] = next(each for each in options if each.casefold() not in taken)
        return names

    def _running(self) -> list[Match]:
        return [match for match in self.matches.values() if match.is_running]

    # The season's own entries

    def admit_entry(self, entry: entries.SeasonEntry) -> None:
        match entry:
            case entries.Eliminated() if entry.seat in self.out:
                raise Refusal(f"{entry.player} is out of the season already.")
            case entries.Eliminated() if gone := sorted(self.out.intersection(entry.others)):
                raise Refusal(f"{gone[0]} is out of the season already.")
            case entries.AccountOpened() if entry.name in self.accounts:
                raise Refusal(f"The season has an account called {entry.name} already.")
            case entries.Revived() if entry.seat not in self.out:
                raise Refusal(f"{entry.player} is still in the season.")
            case entries.Lent():
                self._admit_loan(entry)

    def _admit_loan(self, loan: entries.Lent) -> None:
        """Refuse a loan of more than a seat has free. A loan that it replaces counts as free."""
        if loan.opening in self.matches:
            return
        replaced = self.matches.get(loan.replaces or "")
        freed = replaced.lent if replaced and replaced.is_running else {}
        for seat, amounts in self._by_seat(loan.amounts).items():
            for name, amount in amounts.items():
                held = self.balances[seat].get(name, 0) - self.lent(seat).get(name, 0)
                if amount > max(0, held + freed.get(seat, {}).get(name, 0)):
                    raise Refusal(f"{seat} would not have the {amount} {name} that were lent.")

    def play_entry(self, entry: entries.SeasonEntry) -> None:
        match entry:
            case entries.Joined():
                self._join(Seat(entry.player))
            case entries.Eliminated():
                self._eliminate(tuple(map(Seat, (entry.seat, *entry.others))), entry.reason)
            case entries.AccountOpened():
                self._open_account(entry)
            case entries.Revived():
                self.out.discard(Seat(entry.seat))
                self.announce(
                    facts.PlayerRevived(Seat(entry.seat), HostsWords(entry.reason)), _ROSTER
                )
            case entries.Lent():
                self._lend(entry)
            case entries.Settled():
                self._settle(entry)
        self._tell_standings(between_posts=isinstance(entry, entries.Lent))

    def on_removal(self, seat: Seat) -> None:
        super().on_removal(seat)
        self._tell_standings()

    def _eliminate(self, seats: tuple[Seat, ...], reason: str) -> None:
        self.out.update(seats)
        if len(seats) == 1:
            self.announce(facts.PlayerEliminated(seats[0], HostsWords(reason)), _ROSTER)
        else:
            self.announce(facts.PlayersEliminated(seats, HostsWords(reason)), _ROSTER)

    def _open_account(self, entry: entries.AccountOpened) -> None:
        if entry.name in self.accounts:
            raise Refusal(f"A match has opened the account {entry.name} by that point.")
        self.accounts[entry.name] = Account(
            start=entry.start, public=entry.public, debt=entry.debt, unit=entry.unit
        )
        self.announce(facts.NewAccount(entry.name, entry.public, not entry.public), _ACCOUNTS)
        for seat in self.seats:
            self.balances[seat][entry.name] = as_number(entry.start)
            self._tell_statement(seat, between_posts=entry.public or seat in self.out)

    def _join(self, seat: Seat) -> None:
        self.seats.append(seat)
        self._open_accounts(seat)
        self.announce(facts.PlayerJoined(seat), _ROSTER)
        self._tell_statement(seat)

    def _lend(self, loan: entries.Lent) -> None:
        seats = list(self._by_seat(loan.amounts))
        if loan.replaces in self.matches and self.matches[loan.replaces].is_running:
            seats += map(Seat, self.matches.pop(loan.replaces).lent)
        # A merge may bring in the loan of a match that has been settled here already.
        known = self.matches.get(loan.opening)
        settlement = known.settlement if known else None
        self.matches[loan.opening] = Match(
            loan.match, loan.title, loan.amounts, loan.frozen, loan.own_title, settlement
        )
        for seat in dict.fromkeys(seats):
            self._tell_statement(seat, between_posts=True)

    def _settle(self, settlement: entries.Settled) -> None:
        """Add a match's gains to the accounts, less whatever an earlier settlement has added.

        A settlement stores each player's whole gain. If Ada's was settled as +5, and after a
        correction as +3, the second settlement changes her balance by -2.

        She is told -2 only if she was sent the +5. Otherwise she is told +3, and so learns nothing
        of the result that was undone.
        """
        gains = self._by_seat(settlement.gains)
        match = self.matches.setdefault(
            settlement.opening, Match(settlement.match, settlement.title)
        )
        earlier = match.settlement
        match.settlement = settlement
        match.own_title = settlement.own_title
        title = self.title_of(match)
        if earlier and "" not in settlement.untold:
            match.heard[""] = earlier
        winners = tuple(map(Seat, settlement.winners))
        at_risk = tuple(map(Seat, settlement.at_risk))
        self.announce(facts.MatchSettled(title, "" in match.heard, winners, at_risk), _MATCHES)
        if "" in settlement.untold:
            self.announce(shared_facts.Replacement(), _MATCHES)
        for seat in gains:
            news = _gains_since(earlier, settlement, seat)
            for name, change in news.items():
                self._post(seat, name, change)
            if seat in settlement.untold:
                news = _gains_since(match.heard.get(seat), settlement, seat)
            elif earlier and any(news.values()):
                match.heard[seat] = earlier
            for name, change in news.items():
                if change:
                    amount, account = sum_in_words(as_number(change), name, self.unit_of(name))
                    self.tell(seat, facts.Gain(title, account, amount), _MATCHES)
            self._tell_statement(seat, between_posts=not any(news.values()))

    def _post(self, seat: Seat, account: str, change: Decimal) -> None:
        """Change a balance. An account that the season lacks is first opened for everyone, at 0."""
        if account not in self.accounts:
            self.accounts[account] = Account()
            for own in self.balances.values():
                own[account] = 0
        if change:
            self.balances[seat][account] = as_number(self.balances[seat][account] + change)

    def _by_seat(self, sums: Sums) -> dict[Seat, Mapping[str, Decimal]]:
        """Return sums in the order of the seats, and refuse any for someone not in the season."""
        for name in sums:
            if name not in self.balances:
                raise Refusal(f"{name} is not in the season at that point.")
        return {seat: sums[seat] for seat in self.seats if seat in sums}

    # Telling

    def announce(self, fact: Fact, rule: str) -> None:
        """Post a fact, using the season's own words for an ending, where a game's say "game"."""
        if isinstance(fact, shared_facts.CalledOff):
            fact = facts.CalledOff(fact.reason)
        elif isinstance(fact, shared_facts.GameOver):
            fact = facts.GameOver(fact.winners, fact.nobody_won)
        super().announce(fact, rule)

    def standings(self, *, between_posts: bool = False) -> facts.Standings:
        """Return the public table, with the richest first by the public accounts."""
        public = [name for name, account in self.accounts.items() if account.public]
        rows = {
            seat: {"player": seat, **{name: self.balances[seat][name] for name in public}}
            for seat in self.seats
        }
        held = {seat: [self.balances[seat][name] for name in public] for seat in self.living}
        best_first = sorted(held, key=held.__getitem__, reverse=True)
        return facts.Standings(
            still_in=tuple(rows[seat] for seat in best_first),
            out=tuple(seat for seat in self.seats if seat in self.out),
            players=tuple({**row, "out": seat in self.out} for seat, row in rows.items()),
            matches=tuple(self._match_rows()),
            between_posts=between_posts,
        )

    def statement(self, seat: Seat, *, between_posts: bool = False) -> facts.Statement:
        """Return one seat's balances, private ones too, and how much of them is lent."""
        return facts.Statement(self.adjustable(seat), self.lent(seat), between_posts)

    def _tell_standings(self, *, between_posts: bool = False) -> None:
        self.announce(self.standings(between_posts=between_posts), _ACCOUNTS)

    def _tell_statement(self, seat: Seat, *, between_posts: bool = False) -> None:
        quietly = between_posts or not self.accounts
        self.tell(seat, self.statement(seat, between_posts=quietly), _ACCOUNTS)

    def _match_rows(self) -> list[dict[str, Any]]:
        return [
            {
                "name": match.name,
                "game": match.title,
                "settled": match.settlement is not None,
                "winners": tuple(map(Seat, match.settlement.winners if match.settlement else ())),
            }
            for match in self.matches.values()
        ]

    def status(self) -> dict[str, Any]:
        return {"matches": self._match_rows()}

    def player_status(self, seat: Seat) -> dict[str, Any]:
        return {**self.balances[seat], "out": seat in self.out, "lent": self.lent(seat)}

    def pinned_holdings(self, seat: Seat) -> Sequence[object]:
        return list(self.balances[seat].values())

    def headline(self) -> str:
        return "season"

    def finish(self) -> None:
        """End the season, and let whoever is still in win. Refuse while a match is running."""
        if running := [match.name for match in self._running()]:
            raise Refusal(f"Settle {list_of(running)} first, or void the entry that lent to it.")
        self.end(self.living)


def season_listing() -> Listing:
    """Return the catalogue's listing for a season, with the folder of its rulebook."""
    listing = Listing(Season)
    listing.folder = GAMES / Season.name
    return listing


def season_in(store: LedgerStore) -> Season:
    """Return the season that a ledger holds, and refuse a match's ledger."""
    game = store.history.replay.game
    if not isinstance(game, Season):
        raise Refusal(f"{store.file.path} is a match, not a season.", remedies.OPEN_SEASON)
    return game
