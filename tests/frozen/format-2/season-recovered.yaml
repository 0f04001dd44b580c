# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-03-02T04:10:00Z"
logged: "2026-12-29T11:17:30Z"
event: "opened"
round: 0
format: 2
game: "season"
rules: 1
players: ["Ada", "Boris", "Cleo", "Dmitri", "Elif"]
aliases: {"ada_1815": "Ada"}
settings: {"accounts": {"bank": {"debt": "imposed", "public": false, "start": "0", "unit": 1000000}, "garnets": {"debt": "never", "public": true, "start": "0", "unit": 1}, "gold": {"debt": "never", "public": false, "start": "0", "unit": 1}}, "balances": {"Ada": {"bank": "300", "garnets": "3", "gold": "100"}, "Boris": {"bank": "120", "garnets": "1", "gold": "100"}, "Cleo": {"bank": "80", "garnets": "2", "gold": "40"}, "Dmitri": {"bank": "0", "garnets": "2", "gold": "60"}, "Elif": {"bank": "50", "garnets": "1", "gold": "25"}}, "deadline_at": null, "deadline_hours": null, "discord_channel": null, "format": "plain", "proofs": true, "timezone": "UTC", "wording": {}}
secret: "a77b6081143e695712f88dfbf4d1eb6de272548fbad26cd441ae28be686b5cab"
pin: "4af77c65db-6ab47aa79e-a8391fbcc4"
hash: "0503c6ed6e47befd80c4940ed71f35e0000909541e281bd0157a774371bb2947"
---
seq: 2
at: "2026-03-02T04:15:00Z"
logged: "2026-12-29T11:17:31Z"
event: "transferred"
round: 1
player: "Ada"
seat: "Ada"
anyway: true
payments: [{"amount": "5", "giver": "Ada", "holding": "gold", "taker": "Cleo"}]
pin: "4af77c65db-bdf41cda8b-fd18effd37"
hash: "58d14877b9678febffe85a31221cb1f2b5d89795c5609c6f382311f7cf480a88"
---
seq: 3
at: "2026-03-02T04:15:00Z"
logged: "2026-12-29T11:17:37Z"
event: "lost"
round: 1
hash: "df98cc537816c61486f8f560658c6dd64b7c3db5a299a6e75c68f00600f7ef66"
---
seq: 4
at: "2026-03-02T04:25:00Z"
logged: "2026-12-29T11:17:32Z"
event: "adjusted"
round: 1
player: "Elif"
seat: "Elif"
change: "gold -3"
changes: [{"by": "-3", "holding": "gold"}]
reason: "Late thrice."
pin: "4af77c65db-7389d52348-b57f4808ed"
formerly: ["455e18162b02e5e80117fd8dcf023303850ba379c2da4a8c134c67914b78335b"]
hash: "c317a1e52cd072ed056268e416b903cbd69fdf83ecaa5e80863f465d0f7ed8ba"
---
seq: 5
at: "2026-03-02T04:30:00Z"
logged: "2026-12-29T11:17:33Z"
event: "contracted"
round: 1
salt: "9fa6fb07b779a45cb4fa2098afc0a08c"
code: "C-5FC585"
signers: ["Ada", "Boris"]
text: "Boris never bids on Ada."
formerly: ["c8b455e59c7ff530c1542af20fba61670f248b0ee6a381cbb043369ac5cbfbec"]
hash: "085203db6aa4440593ded230c5e757111d2bc89622a6938a701cee42f05dfd23"
---
seq: 6
at: "2026-03-02T04:35:00Z"
logged: "2026-12-29T11:17:34Z"
event: "lent"
round: 1
match: "season-recovered-pot.yaml"
title: "Pot"
opening: "92dae9df0d6f09a61730e1a4a2f657696490535029a7593e0eecac128d108106"
amounts: {"Ada": {"gold": "95"}, "Boris": {"gold": "100"}, "Cleo": {"gold": "45"}}
pin: "4af77c65db-7389d52348-c52c059955"
formerly: ["29e48ed6eb6654b899ff3cc0840ea432afb63f841c29123ceb6e4c572d9733e1"]
hash: "e1d600e71ea9ae5d04d0f11303cfd81ac320089baaee634e8eee8fa565a28e71"
---
seq: 7
at: "2026-12-29T11:17:37Z"
logged: "2026-12-29T11:17:37Z"
event: "noted"
round: 1
salt: "05d17a84c958382ea8074ffb755bd733"
text: "Recovered from season-recovered.yaml.\nLost: entry 3, as it is missing. Amend entry 3 of season-recovered.yaml with what was sent."
hash: "8e06791e83e3d4c7813590085fd54efff6708be0db6cf8776a957ba7d06acbc6"
