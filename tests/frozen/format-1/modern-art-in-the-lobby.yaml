# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T08:48:37Z"
event: "opened"
format: 1
game: "modern-art"
rules: 1
players: []
settings: {"artists": [{"double": 2, "fixed": 2, "name": "Flurf", "once_around": 3, "open": 3, "sealed": 2}, {"double": 2, "fixed": 3, "name": "Bringle", "once_around": 2, "open": 3, "sealed": 3}, {"double": 2, "fixed": 3, "name": "Quillow", "once_around": 3, "open": 3, "sealed": 3}, {"double": 3, "fixed": 3, "name": "Morrab", "once_around": 3, "open": 3, "sealed": 3}, {"double": 3, "fixed": 3, "name": "Tansy", "once_around": 3, "open": 4, "sealed": 3}], "awards": [30, 20, 10], "cash": 100, "deadline_hours": null, "deals": [{"cards": [2, 1], "players": 3}, {"cards": [2, 1], "players": 4}, {"cards": [2, 1], "players": 5}], "deck_order": null, "format": "plain", "free_once_around": false, "last_card_ends": false, "lone_double": false, "proofs": true, "round_ends_at": 3, "timezone": "UTC", "wording": {}}
secret: "4cd04625d7adc2b980d9f1938046aa82e7a8925d0b58c44c79b9d47997f2a4f6"
result: "3eb554dedb5c9d24871de8b0d8da1a16"
hash: "d79bf86bb39576b6b33b7627add005016be8742e6ff224c4f770e7834985f53b"
---
seq: 2
at: "2026-03-01T18:01:00Z"
logged: "2026-12-25T08:48:37Z"
event: "submitted"
player: "Ada"
text: "join game as green"
move: {"join": "green"}
result: "d4b6799136eebf1c336a31983736d3fb"
hash: "bfed17ea9b3c1eb47e2e3777978e7b48899d0e1ad35d6d6fed66819b59f0e1b4"
---
seq: 3
at: "2026-03-01T18:02:00Z"
logged: "2026-12-25T08:48:37Z"
event: "submitted"
player: "Boris"
text: "join game"
move: {"join": null}
result: "ae62b7645807026acccb385635aab48f"
hash: "861183b611372b8638447bc14baea7d176d3c20b01ccfda4ab1284bd12b0ad41"
---
seq: 4
at: "2026-03-01T18:03:00Z"
logged: "2026-12-25T08:48:37Z"
event: "submitted"
player: "Gus"
text: "join game as blue"
move: {"join": "blue"}
result: "c585a988101ddcb48bd20a08e4b8690d"
hash: "aa4fae5eff78b3ab6fdbaa0f5921db41dc388edcc405dae4c4ed769d2bc14ba4"
---
seq: 5
at: "2026-03-01T18:04:00Z"
logged: "2026-12-25T08:48:37Z"
event: "aliased"
player: "Ada"
alias: "ada_1815"
hash: "bf184e41cecd5b32f86a8568ea1da505f809a0cdf94f55ffe60198b8f9b3a534"
---
seq: 6
at: "2026-03-01T18:05:00Z"
logged: "2026-12-25T08:48:37Z"
event: "aliased"
player: "Gus"
alias: "gus99"
hash: "e34104143831408c813753c0bf8c627af2167faa9ba544295e3a177b53fe9e28"
---
seq: 7
at: "2026-03-01T18:06:00Z"
logged: "2026-12-25T08:48:37Z"
event: "submitted"
player: "Gus"
text: "resign"
move: {"action": "resign"}
result: "fa29b518cb665d193e8b462285922484"
hash: "ff9503ddb2ec18df21a7322feb054134136a3fdaec2519aec32ebf34c79d86b2"
---
seq: 8
at: "2026-03-01T18:07:00Z"
logged: "2026-12-25T08:48:37Z"
event: "substituted"
player: "Boris"
by: "Zoë"
hash: "e111c5bb79dbe27f2e54f252e82d59dd69183cdacecc06a524cd0ae25c87fd16"
