# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:11:14Z"
event: "opened"
round: 0
format: 2
game: "modern-art"
rules: 2
players: ["Ada", "Boris", "Cleo"]
settings: {"artists": [{"double": 2, "fixed": 2, "name": "Flurf", "once_around": 3, "open": 3, "sealed": 2}, {"double": 2, "fixed": 3, "name": "Bringle", "once_around": 2, "open": 3, "sealed": 3}, {"double": 2, "fixed": 3, "name": "Quillow", "once_around": 3, "open": 3, "sealed": 3}, {"double": 3, "fixed": 3, "name": "Morrab", "once_around": 3, "open": 3, "sealed": 3}, {"double": 3, "fixed": 3, "name": "Tansy", "once_around": 3, "open": 4, "sealed": 3}], "awards": [30, 20, 10], "cash": 100, "deadline_at": null, "deadline_hours": null, "deals": [{"cards": [10, 6, 6, 0], "players": 3}, {"cards": [9, 4, 4, 0], "players": 4}, {"cards": [8, 3, 3, 0], "players": 5}], "deck_order": null, "early_buy": false, "forced_moves": false, "format": "plain", "free_once_around": false, "last_card_ends": false, "lone_double": false, "proofs": true, "round_ends_at": 5, "timezone": "UTC", "wording": {}}
secret: "9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08"
pin: "4af77c65db-2146a31dec-c52c059955"
hash: "e0b9641c45475b4f4348fe4c1ab83d4b5811e36887aa99cb85001e327766bcd0"
---
seq: 2
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T10:11:15Z"
event: "held"
round: 1
player: "Boris"
seat: "Boris"
text: "thanks for hosting"
why: "I can't find exactly one move in \"thanks for hosting\"."
chat: true
hash: "dd88c9577b6a9e1acf6be64bd0f90a0b9d278007d14b06b03b91f802d224c847"
