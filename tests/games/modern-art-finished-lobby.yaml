# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T16:15:13Z"
event: "opened"
round: 0
format: 2
game: "modern-art"
rules: 2
players: []
settings: {"artists": [{"double": 2, "fixed": 2, "name": "Flurf", "once_around": 3, "open": 3, "sealed": 2}, {"double": 2, "fixed": 3, "name": "Bringle", "once_around": 2, "open": 3, "sealed": 3}, {"double": 2, "fixed": 3, "name": "Quillow", "once_around": 3, "open": 3, "sealed": 3}, {"double": 3, "fixed": 3, "name": "Morrab", "once_around": 3, "open": 3, "sealed": 3}, {"double": 3, "fixed": 3, "name": "Tansy", "once_around": 3, "open": 4, "sealed": 3}], "awards": [30, 20, 10], "cash": 100, "deadline_at": null, "deadline_hours": null, "deals": [{"cards": [10, 6, 6, 0], "players": 3}, {"cards": [9, 4, 4, 0], "players": 4}, {"cards": [8, 3, 3, 0], "players": 5}], "deck_order": null, "discord_channel": null, "early_buy": false, "forced_moves": false, "format": "plain", "free_once_around": false, "last_card_ends": false, "lone_double": false, "proofs": true, "round_ends_at": 5, "timezone": "UTC", "wording": {}}
secret: "9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08"
pin: "4af77c65db-4f53cda18c-055539df4a"
hash: "3622d51048e7a3ec1aaaa5d63c695cbf62efac862ea712a1be17a526a24fe964"
---
seq: 2
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T16:15:13Z"
event: "submitted"
round: 1
player: "Ada"
seat: "Ada"
text: "join game"
move: {"join": null}
pin: "4af77c65db-00ba14c437-055539df4a"
hash: "3638015ba6a6a2aa46ad4085ab938a34e63783eb65a5fe3fd9d6f980775f8b66"
---
seq: 3
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T16:15:13Z"
event: "submitted"
round: 1
player: "Boris"
seat: "Boris"
text: "join game"
move: {"join": null}
pin: "4af77c65db-cc829bba1c-055539df4a"
hash: "5405dbf3a38b5543badee21dec8570f7f32a1a9bb146f44bd4e021708a26911f"
---
seq: 4
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T16:15:13Z"
event: "finished"
round: 1
pin: "b6e847911f-cc829bba1c-055539df4a"
hash: "42898888428cfae757eb3da23052fa4e45b0b1926f1074bae7be16f05d0cf736"
