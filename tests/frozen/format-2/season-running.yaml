# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-03-01T21:55:00Z"
logged: "2026-12-29T11:16:34Z"
event: "opened"
round: 0
format: 2
game: "season"
rules: 1
players: ["Ada", "Boris", "Cleo", "Dmitri", "Elif"]
aliases: {"ada_1815": "Ada"}
settings: {"accounts": {"bank": {"debt": "imposed", "public": false, "start": "0", "unit": 1000000}, "garnets": {"debt": "never", "public": true, "start": "0", "unit": 1}, "gold": {"debt": "never", "public": false, "start": "0", "unit": 1}}, "balances": {"Ada": {"bank": "300", "garnets": "3", "gold": "100"}, "Boris": {"bank": "120", "garnets": "1", "gold": "100"}, "Cleo": {"bank": "80", "garnets": "2", "gold": "40"}, "Dmitri": {"bank": "0", "garnets": "2", "gold": "60"}, "Elif": {"bank": "50", "garnets": "1", "gold": "25"}}, "deadline_at": null, "deadline_hours": null, "discord_channel": null, "format": "plain", "proofs": true, "timezone": "UTC", "wording": {}}
secret: "d88fbdfd8949ff9740f50d14ffa0b2e98b0c2c09eb1b5df1a924ada2febda9fe"
pin: "4af77c65db-6ab47aa79e-a8391fbcc4"
hash: "fdc9f3bf444186fad3ce1ea2b6926e947b58e387fb04490aa491a471c8b0fb5f"
---
seq: 2
at: "2026-03-01T22:00:00Z"
logged: "2026-12-29T11:16:34Z"
event: "transferred"
round: 1
player: "Ada"
seat: "Ada"
anyway: true
payments: [{"amount": "5", "giver": "Ada", "holding": "gold", "taker": "Boris"}]
pin: "4af77c65db-2417bf9b3d-9b5189a07d"
hash: "1788163443dc1ea91bd6e9740672d661d6e136aef583da0f3923d2d0be00e4b7"
---
seq: 3
at: "2026-03-01T22:05:00Z"
logged: "2026-12-29T11:16:35Z"
event: "contracted"
round: 1
salt: "5c6a13a585961a1a93922c95b7281af2"
code: "C-BB33D6"
signers: ["Ada", "Boris"]
text: "Boris never bids on Ada."
hash: "73606f8fa7447c522ad7036bb6b011602a6914421193ac59a55370f689989b45"
---
seq: 4
at: "2026-03-01T22:10:00Z"
logged: "2026-12-29T11:16:36Z"
event: "lent"
round: 1
match: "season-running-pot.yaml"
title: "Pot"
opening: "1b3ae8afa5a54e1b9d66350827231c4b065fc1ee41f24e27b99b678fec6e0fc8"
amounts: {"Ada": {"gold": "95"}, "Boris": {"gold": "105"}, "Cleo": {"gold": "40"}}
pin: "4af77c65db-2417bf9b3d-c52c059955"
hash: "6fd7b6b8f3e0525c0d1df9ac4c5891ed0507f6d2eaa44a5fe174e6fc6836f5f1"
---
seq: 5
at: "2026-03-01T22:15:00Z"
logged: "2026-12-29T11:16:37Z"
event: "lent"
round: 1
match: "season-running-auction.yaml"
title: "Human Auction"
opening: "4d94273eff0c9766a9711eb30dda6cf27f90897fb630e4d121feb68561b3f5a7"
amounts: {"Ada": {"bank": "300"}, "Boris": {"bank": "120"}, "Cleo": {"bank": "80"}, "Dmitri": {"bank": "0"}, "Elif": {"bank": "50"}}
frozen: ["bank"]
pin: "4af77c65db-2417bf9b3d-a8391fbcc4"
hash: "b7c746bf9475ec1b29feb5469e374141f8f0bd50ad411c484c67a576bfaf2aa6"
---
seq: 6
at: "2026-03-01T23:00:00Z"
logged: "2026-12-29T11:16:45Z"
event: "proposed"
round: 1
player: "Dmitri"
seat: "Dmitri"
text: "give Elif 2 garnets"
payments: [{"amount": "2", "giver": "Dmitri", "holding": "garnets", "taker": "Elif"}]
hash: "e9d36064bd1dbbbc2cd78f40c6e69b88f6892ceb1863bfbdd3dd80238fbbaff3"
---
seq: 7
at: "2026-03-01T23:05:00Z"
logged: "2026-12-29T11:16:45Z"
event: "adjusted"
round: 1
player: "Elif"
seat: "Elif"
change: "bank -5m"
changes: [{"by": "-5", "holding": "bank"}]
reason: "Late twice."
pin: "4af77c65db-238b928e88-b57f4808ed"
hash: "5a1eb43f9d2128f986dacfe3f6719002e55fc70bbf62e4a4cfb525a755ca0162"
