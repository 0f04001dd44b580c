# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T12:00:00Z"
event: "opened"
round: 0
format: 3
game: "season"
rules: 1
players: ["Ada", "Boris", "Cleo"]
settings: {"accounts": {"garnets": {"debt": "never", "public": false, "start": "3", "unit": 1}, "gold": {"debt": "never", "public": false, "start": "7317", "unit": 1}}, "balances": {}, "deadline_at": null, "deadline_hours": null, "discord_channel": null, "format": "plain", "proofs": true, "timezone": "UTC", "wording": {}}
secret: "29507b47c5cd5fdf855ceb2ea24d38e448e63a1c52d18505bc4879b2df06871a"
pin: "4af77c65db-0036bc813c-c52c059955"
private: []
salt: "75de71b6fcbfd2e51d39571b89cfd9ee"
hash: "c573b24142faabe3a024f58939949dec93e933f299d1ef5533c0c7cbac9bfa0d"
---
seq: 2
at: "2026-03-02T12:00:00Z"
logged: "2026-03-02T12:00:00Z"
event: "aliased"
round: 1
player: "Ada"
seat: "Ada"
alias: "987654321000000001"
private: ["alias", "player", "seat"]
salt: "db1550e37af77fd23c6ca94edceac89b"
hash: "07ff6412a1e68d6b46692b66cce0bd1acc90f908b609b24c6fc334daa7c58052"
---
seq: 3
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T12:00:00Z"
event: "lent"
round: 1
match: "season-of-three-pot.yaml"
title: "Pot"
opening: "fed0117f3840b89caf57af18030e847b47b1b21a9416e536f4f1d8da28154ab5"
amounts: {"Ada": {"gold": "7317"}, "Boris": {"gold": "7317"}, "Cleo": {"gold": "7317"}}
pin: "4af77c65db-0036bc813c-c52c059955"
private: ["amounts", "match"]
salt: "2bddfad82f9ca5ef59e1328eb806fd54"
hash: "77f42bd2e55589b64da4662b0d82cc768f5f3910ff68de0742016fff315891a6"
---
seq: 4
at: "2026-03-02T13:00:00Z"
logged: "2026-03-02T13:00:00Z"
event: "substituted"
round: 1
player: "Cleo"
seat: "Cleo"
by: "Zed"
private: []
salt: "9b4f31a93b0c0cbb338cb9ad51e94f32"
hash: "e44be91d2c8110598c2822a621ce881aaffebe6f0ac972fe56429b0e278fb69a"
---
seq: 5
at: "2026-03-02T13:20:00Z"
logged: "2026-03-02T13:20:00Z"
event: "settled"
round: 1
match: "season-of-three-pot-recovered.yaml"
title: "Pot"
opening: "fed0117f3840b89caf57af18030e847b47b1b21a9416e536f4f1d8da28154ab5"
last: "b7eda8b7921c830048f39513b9ce8a96d0d3a9593b5269e0fb5d09702af6c219"
gains: {"Ada": {"gold": "-5"}, "Boris": {"gold": "-8"}, "Cleo": {"gold": "0"}}
winners: ["Boris"]
pin: "4af77c65db-4c00f131d1-c52c059955"
private: ["gains", "match"]
salt: "c5452ce803a94deb6fadfe18e848fca3"
hash: "512684b8eefba5bddc2d7f7d257a12deb0ed88af703ba54c41619b16c457acbc"
