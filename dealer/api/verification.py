"""Put what `verify` has found into words, so that no door claims more than was checked."""

from typing import Any

from dealer.errors import excerpt


def verification_in_words(found: dict[str, Any], name: str) -> list[str]:
    """Return a line on each finding about the ledger that has this name."""
    count = f"{found['entries']:,} entries"
    lines = [f"{name} is sound: {count}, and every result replays the same."]
    if not found["replays"]:
        lines = [f"The chain of {name} is whole, with {count}. Its results are not borne out."]
    if found["unchecked"]:
        lines.append(
            f"{len(found['unchecked'])} results of format 1 could not be compared, "
            "as the game has renamed its facts since."
        )
    if unproven := found["unproven"]:
        lines[0] = f"{name} is sound as far as it can be checked: it has {count}."
        lines.append(
            f"{len(unproven)} of them can't be checked, since their hashes cover private things "
            f"that this copy leaves out: {excerpt(', '.join(map(str, unproven)), 200)}."
        )
    if found["played_until"]:
        lines.append(
            f"From entry {found['played_until']} on, the results depend on private accounts, "
            "and are not replayed."
        )
    if found["unsealed"]:
        typed = f"The last {len(found['unsealed'])} were typed in an editor."
        lines.append(f"{typed} The next entry that is logged seals them.")
    if "seq" in found:
        lines += _about_the_code(found)
    return [*lines, f"Latest fingerprint: {found['fingerprint']}"]


def _about_the_code(found: dict[str, Any]) -> list[str]:
    whose = ""
    if found["player"] and found["text"]:
        whose = f' by {found["player"]}: "{excerpt(found["text"], 200)}"'
    proof = "Nothing up to that entry has changed since the code was given out."
    if found["recovered"]:
        proof = "It was carried over from another file, and only that file can prove the code."
    elif found["proves_from"] is None:
        proof = (
            "It shows that the entry was there. Only the dealer's ledger can prove what it said."
        )
    elif found["proves_from"] > 1:
        proof = (
            f"Nothing from entry {found['proves_from']} to that one has changed since the code was "
            "given out. Of earlier entries it proves only the results that are pinned in those."
        )
    return [f"That code is entry {found['seq']}, at {found['at']}, {found['event']}{whose}.", proof]
