"""Unique markers for private texts and balances, and the search for them."""

import re

_TEXT = re.compile(r"zq[a-z]+x|wyvern\d+|7770{11}\d{4}", re.IGNORECASE)
# Not part of a hash, a contract's code, a colour or a fraction.
_BALANCE = re.compile(r"(?<![\w.#])(?<!C-)(\d\d[234],?\d{3})(?:000000)?(?:m|\b)")
_BAND = 10_000


class Markers:
    def __init__(self):
        self._secrets = {}  # By marker: what it is, and the seats that may read it.
        self._bands = {}  # By seat and account.

    def text(self, what, *readers):
        """Return a new word that only these seats may ever read."""
        letters = "".join("bcdfghjklm"[int(digit)] for digit in f"{len(self._secrets):03}")
        return self._keep(f"zq{letters}x", what, readers)

    def alias(self, seat):
        """It looks like no other marker, or that one would be read as a misspelt name."""
        return self._keep(f"wyvern{len(self._secrets)}", "an alias", [seat])

    def discord_id(self, seat):
        return self._keep(f"777{len(self._secrets):015}", "a Discord id", [seat])

    def balance(self, seat, account):
        """Return an opening balance. Play moves it so little that its first digits mark it."""
        band = self._bands[seat, account] = 61 + len(self._bands)
        return self._keep(band, "a private balance", [seat]) * _BAND + 3700

    def is_balance(self, seat, account, amount):
        return self._bands.get((seat, account)) == amount // _BAND

    def balances_in(self, text):
        return [int(found.replace(",", "")) for found in _BALANCE.findall(text)]

    def leaks(self, text, seats):
        """Yield what each secret in a text is, and its marker, unless these seats may read it."""
        found = {word.lower(): word for word in _TEXT.findall(text)}
        found |= {amount // _BAND: amount for amount in self.balances_in(text)}
        for marker, shown in found.items():
            if marker in self._secrets:
                what, readers = self._secrets[marker]
                if readers.isdisjoint(seats):
                    yield what, shown

    def _keep(self, marker, what, readers):
        self._secrets[marker] = (what, set(readers))
        return marker
