# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-03-02T16:15:00Z"
logged: "2026-12-29T11:19:32Z"
event: "opened"
round: 0
format: 2
game: "season"
rules: 1
players: ["Ada", "Boris", "Cleo", "Dmitri", "Elif"]
aliases: {"987654321000000001": "Ada", "987654321000000002": "Boris", "SECRET-roster-handle": "Ada"}
settings: {"accounts": {"bank": {"debt": "imposed", "public": false, "start": "0", "unit": 1000000}, "gold": {"debt": "never", "public": false, "start": "0", "unit": 1}}, "balances": {"Ada": {"bank": "7317", "gold": "7317"}, "Boris": {"bank": "8429", "gold": "8429"}, "Cleo": {"bank": "83", "gold": "50"}, "Dmitri": {"bank": "0", "gold": "50"}, "Elif": {"bank": "0", "gold": "50"}}, "deadline_at": null, "deadline_hours": null, "discord_channel": null, "format": "plain", "proofs": true, "timezone": "UTC", "wording": {}}
secret: "f3b3c37182eea6ad9f6e84d7c21f1d7ac023aaf11f732abb0931e4f2ade402ca"
pin: "4af77c65db-372b2ab1e3-a8391fbcc4"
hash: "8c690e3d854e9add432d45fb69d662aba2f031b1c5abb7d47bd7d23bfac9de05"
---
seq: 2
at: "2026-03-02T16:20:00Z"
logged: "2026-12-29T11:19:33Z"
event: "lent"
round: 1
match: "secrets-merged.yaml"
title: "Pot"
opening: "6aaf8569e3a14837e96662038fe84cc9489f76b9d7fd326fe4336f2fe5f67898"
amounts: {"Ada": {"gold": "7317"}, "Boris": {"gold": "8429"}, "Cleo": {"gold": "50"}, "Dmitri": {"gold": "50"}, "Elif": {"gold": "50"}}
pin: "4af77c65db-372b2ab1e3-a8391fbcc4"
hash: "0ef48d91cba19a8ac64bec954f0e71645e1c218a3708e9934ca2465741088a6a"
---
seq: 3
at: "2026-03-02T17:50:00Z"
logged: "2026-12-29T11:19:50Z"
event: "settled"
round: 1
match: "secrets-merged.yaml"
title: "Pot"
opening: "6aaf8569e3a14837e96662038fe84cc9489f76b9d7fd326fe4336f2fe5f67898"
last: "69aefb80361395a4509260a321f7e85714c3b81e8e9731dd43c1ecf4e72c0945"
gains: {"Ada": {"gold": "-12"}, "Boris": {"gold": "0"}, "Cleo": {"gold": "-3"}, "Dmitri": {"gold": "0"}, "Elif": {"gold": "0"}}
winners: ["Ada"]
pin: "4af77c65db-03585faf69-a8391fbcc4"
hash: "f28751d482af609559ab5685e7a2aef3ec2eab31e6cfda6f813b874318a71940"
