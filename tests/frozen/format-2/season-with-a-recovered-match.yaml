# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-03-02T03:10:00Z"
logged: "2026-12-29T11:17:18Z"
event: "opened"
round: 0
format: 2
game: "season"
rules: 1
players: ["Ada", "Boris", "Cleo", "Dmitri", "Elif"]
aliases: {"ada_1815": "Ada"}
settings: {"accounts": {"bank": {"debt": "imposed", "public": false, "start": "0", "unit": 1000000}, "garnets": {"debt": "never", "public": true, "start": "0", "unit": 1}, "gold": {"debt": "never", "public": false, "start": "0", "unit": 1}}, "balances": {"Ada": {"bank": "300", "garnets": "3", "gold": "100"}, "Boris": {"bank": "120", "garnets": "1", "gold": "100"}, "Cleo": {"bank": "80", "garnets": "2", "gold": "40"}, "Dmitri": {"bank": "0", "garnets": "2", "gold": "60"}, "Elif": {"bank": "50", "garnets": "1", "gold": "25"}}, "deadline_at": null, "deadline_hours": null, "discord_channel": null, "format": "plain", "proofs": true, "timezone": "UTC", "wording": {}}
secret: "091c91cc8c382dcc3f7687b9553b4ce130de76821c3c624c22636129f8e25c2e"
pin: "4af77c65db-6ab47aa79e-a8391fbcc4"
hash: "357186a367c8ddf3d62aaec845f204f5f5a5e03b031e985d563ee6d1d0f33194"
---
seq: 2
at: "2026-03-02T03:15:00Z"
logged: "2026-12-29T11:17:19Z"
event: "lent"
round: 1
match: "pot-recovered-opening.yaml"
title: "Pot"
opening: "721a2e2ed266027ed0c240684ee65a0ec59c7e8c535c9caf4805ff07700e06b6"
amounts: {"Ada": {"gold": "100"}, "Boris": {"gold": "100"}}
pin: "4af77c65db-6ab47aa79e-d85cb19d72"
hash: "18568b631a2c20547ca65255138792ef347d4be99be33370cc61bacf9aacbc82"
---
seq: 3
at: "2026-03-02T03:40:00Z"
logged: "2026-12-29T11:17:24Z"
event: "settled"
round: 1
match: "pot-recovered-opening.yaml"
title: "Pot"
opening: "721a2e2ed266027ed0c240684ee65a0ec59c7e8c535c9caf4805ff07700e06b6"
last: "7ecb1a1afbe738b9e71b4d1f51340da4e5b6c92ebf7dfb037d585ed9895edd32"
gains: {"Ada": {"gold": "-35"}, "Boris": {"gold": "30"}}
winners: ["Ada"]
pin: "4af77c65db-264567bfa2-d85cb19d72"
hash: "1a39d7984f2a16581a20c025836d22432a8bdf5d83966b295b00c6c247917a39"
