# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T16:28:48Z"
event: "opened"
round: 0
format: 2
game: "modern-art"
rules: 2
players: []
settings: {"artists": [{"double": 2, "fixed": 2, "name": "Flurf", "once_around": 3, "open": 3, "sealed": 2}, {"double": 2, "fixed": 3, "name": "Bringle", "once_around": 2, "open": 3, "sealed": 3}, {"double": 2, "fixed": 3, "name": "Quillow", "once_around": 3, "open": 3, "sealed": 3}, {"double": 3, "fixed": 3, "name": "Morrab", "once_around": 3, "open": 3, "sealed": 3}, {"double": 3, "fixed": 3, "name": "Tansy", "once_around": 3, "open": 4, "sealed": 3}], "awards": [30, 20, 10], "cash": 100, "deadline_at": null, "deadline_hours": null, "deals": [{"cards": [10, 6, 6, 0], "players": 3}, {"cards": [9, 4, 4, 0], "players": 4}, {"cards": [8, 3, 3, 0], "players": 5}], "deck_order": null, "discord_channel": null, "early_buy": false, "forced_moves": false, "format": "plain", "free_once_around": false, "last_card_ends": false, "lone_double": false, "proofs": true, "round_ends_at": 5, "timezone": "UTC", "wording": {}}
secret: "ffb304816a1090313e833215c08dae3d209cfad1ffd1f674f0909a2ae99e1394"
pin: "4af77c65db-4f53cda18c-055539df4a"
hash: "e60a9184383dc9fc93377d48876f0605a70a70b7ae391c68a57e6203714a33bf"
---
seq: 2
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T16:28:48Z"
event: "submitted"
round: 1
player: "Ada"
seat: "Ada"
text: "join game"
move: {"join": null}
pin: "4af77c65db-00ba14c437-055539df4a"
hash: "2a171f41bf4c4e40813e94e34f2a81a9a953a7afdc070c50a9bcdd90b763f9be"
---
seq: 3
at: "2026-03-02T19:00:00Z"
logged: "2026-12-25T16:28:48Z"
event: "finished"
round: 1
reason: "Nobody else came."
unplayed: true
pin: "806183d373-00ba14c437-4f53cda18c"
hash: "4fc9f655f50897c592305d3e71e9e683cfdf1a477b78abf8e36e500d01ff12ba"
