# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "opened"
format: 1
game: "modern-art"
rules: 1
players: ["Ada", "Boris", "Cleo"]
settings: {"artists": [{"double": 2, "fixed": 2, "name": "Flurf", "once_around": 3, "open": 3, "sealed": 2}, {"double": 2, "fixed": 3, "name": "Bringle", "once_around": 2, "open": 3, "sealed": 3}, {"double": 2, "fixed": 3, "name": "Quillow", "once_around": 3, "open": 3, "sealed": 3}, {"double": 3, "fixed": 3, "name": "Morrab", "once_around": 3, "open": 3, "sealed": 3}, {"double": 3, "fixed": 3, "name": "Tansy", "once_around": 3, "open": 4, "sealed": 3}], "awards": [30, 20, 10], "cash": 100, "deadline_hours": null, "deals": [{"cards": [10, 6, 6, 0], "players": 3}, {"cards": [9, 4, 4, 0], "players": 4}, {"cards": [8, 3, 3, 0], "players": 5}], "deck_order": null, "format": "plain", "free_once_around": false, "last_card_ends": false, "lone_double": false, "proofs": true, "round_ends_at": 5, "timezone": "UTC", "wording": {}}
secret: "9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08"
result: "8053c9934f87eaf7c276fa35d69dda6e"
hash: "28e25840b5a2a681d70a19a08fe147d1cd4124eb73fec6906dc11d9840cdde1d"
---
seq: 2
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "resolved"
force: true
result: "97c2cc351735a113acbc65b38a30ece8"
hash: "9f2e683f5bca11b99e3d5845fe6a4ee4f4e1f6be9c85cab0beb1bb8314bbaccb"
---
seq: 3
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "resolved"
force: true
result: "1e1c0014434de79a80bafdb94e0da77b"
hash: "5c511b7f63c1131ac7888bbc83459d6ede45b0fd68ba5f92cbc8e0d47d521ec5"
---
seq: 4
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Boris"
text: "finish game"
move: {"action": "finish"}
result: "9f290ad2f364c75855a9833523d23841"
hash: "2baddc9d4acc4c530f3210a30257894af4aef2088a94566dc3aa61d89bab7954"
---
seq: 5
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "finished"
result: "edcd36c533996ab9ed9351c63e7501c4"
hash: "a90898bb567259abb230131520e04084054b00ac2dd059688029794f7170a519"
