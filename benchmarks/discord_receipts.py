"""Time the bot's receipts, against the tests' fake Discord in the same process."""

import asyncio
import tempfile
from contextlib import chdir
from statistics import median, quantiles
from time import perf_counter

from tests.bot.rig import IDS, linked, running, until

ROUNDS = 10


async def receipts(*, at_once: bool) -> list[float]:
    """Return the milliseconds from each DM leaving the fake to its receipt arriving there."""
    dealer = linked("numfield", len(IDS))
    sent: dict[int, float] = {}
    waits: list[float] = []

    def note(message: dict[str, str]) -> None:
        if "Received" in message["content"]:
            waits.append((perf_counter() - sent.pop(int(message["channel_id"]))) * 1000)

    async with running(dealer) as rig:
        rig.on_kept = note
        for _ in range(ROUNDS):
            await rig.has_sent_everything()
            await asyncio.sleep(1)  # For the turn notices.
            for bet, user in enumerate(IDS.values(), 1):
                sent[rig.dm(user)] = perf_counter()
                await rig.write(user, f"bet {bet}")
                if not at_once:
                    await until(lambda: not sent)
            await until(lambda: not sent)
            await asyncio.to_thread(dealer.resolve)
    return waits


def main() -> None:
    """Print the waits when all players write at once, and when they write in turn."""
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        for at_once in (True, False):
            waits = asyncio.run(receipts(at_once=at_once))
            how = "all at once" if at_once else "one after another"
            slowest = quantiles(waits, n=100)[-1]
            print(f"{len(IDS)} players, {how}: median {median(waits):.0f} ms, p99 {slowest:.0f} ms")


if __name__ == "__main__":
    main()
