# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-03-02T03:45:00Z"
logged: "2026-12-29T11:17:25Z"
event: "opened"
round: 0
format: 2
game: "season"
rules: 1
players: ["Ada", "Boris", "Cleo", "Dmitri", "Elif"]
aliases: {"ada_1815": "Ada"}
settings: {"accounts": {"bank": {"debt": "imposed", "public": false, "start": "0", "unit": 1000000}, "garnets": {"debt": "never", "public": true, "start": "0", "unit": 1}, "gold": {"debt": "never", "public": false, "start": "0", "unit": 1}}, "balances": {"Ada": {"bank": "300", "garnets": "3", "gold": "100"}, "Boris": {"bank": "120", "garnets": "1", "gold": "100"}, "Cleo": {"bank": "80", "garnets": "2", "gold": "40"}, "Dmitri": {"bank": "0", "garnets": "2", "gold": "60"}, "Elif": {"bank": "50", "garnets": "1", "gold": "25"}}, "deadline_at": null, "deadline_hours": null, "discord_channel": null, "format": "bbcode", "proofs": true, "timezone": "UTC", "wording": {}}
secret: "fa025ce6158fb5db4ce74f5fa71156dd0f222f6ed70840b8ed60a606b194d093"
pin: "4af77c65db-6ab47aa79e-a8391fbcc4"
hash: "ab0702cb74d6476265e45b31c63cf501cd17cad28b0af6ee0264bb42982c86e2"
---
seq: 2
at: "2026-03-02T03:50:00Z"
logged: "2026-12-29T11:17:26Z"
event: "transferred"
round: 1
player: "Ada"
seat: "Ada"
anyway: true
payments: [{"amount": "5", "giver": "Ada", "holding": "gold", "taker": "Cleo"}]
pin: "4af77c65db-bdf41cda8b-fd18effd37"
formerly: ["dd2530d1d0863285431f238563d0dac33bdbd04254d794b51a7114abc8cc97f4"]
hash: "d1c71dae70198f5553f7710c1f39eefdf3a52850c5041ccca6d7e24acf15e53d"
---
seq: 3
at: "2026-03-02T03:55:00Z"
logged: "2026-12-29T11:17:27Z"
event: "lent"
round: 1
match: "season-recovered-opening-pot.yaml"
title: "Pot"
opening: "eb000350c19624e775d2914ac3a18213ef94e2ab77b54e2c6a3168747debfc74"
amounts: {"Ada": {"gold": "95"}, "Boris": {"gold": "100"}}
pin: "4af77c65db-bdf41cda8b-d85cb19d72"
formerly: ["88c98176f0d8af69d09fe4564f7cd349da33af80ca876d76f491b5d5df39ef6f"]
hash: "911c1c385bc9216b0fce71aee6041616e6cbf705317b98f8bc5588c21bef587d"
---
seq: 4
at: "2026-12-29T11:17:30Z"
logged: "2026-12-29T11:17:30Z"
event: "noted"
round: 1
salt: "2f36ee51287526f1b19abda1774f9908"
text: "Recovered from season-recovered-opening.yaml.\nCheck: the opening entry does not match its hash. Its players and settings are kept as they read now."
hash: "f79846cc7d3d9576475ea5239ebc56b63740b354e966e083d2e7f832939314e6"
