# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T08:46:11Z"
event: "opened"
format: 1
game: "modern-art"
rules: 1
players: ["Ada", "Boris", "Cleo"]
settings: {"artists": [{"double": 2, "fixed": 2, "name": "Flurf", "once_around": 3, "open": 3, "sealed": 2}, {"double": 2, "fixed": 3, "name": "Bringle", "once_around": 2, "open": 3, "sealed": 3}, {"double": 2, "fixed": 3, "name": "Quillow", "once_around": 3, "open": 3, "sealed": 3}, {"double": 3, "fixed": 3, "name": "Morrab", "once_around": 3, "open": 3, "sealed": 3}, {"double": 3, "fixed": 3, "name": "Tansy", "once_around": 3, "open": 4, "sealed": 3}], "awards": [30, 20, 10], "cash": 100, "deadline_hours": null, "deals": [{"cards": [10, 6, 6, 0], "players": 3}, {"cards": [9, 4, 4, 0], "players": 4}, {"cards": [8, 3, 3, 0], "players": 5}], "deck_order": ["Flurf/O", "Flurf/S", "Flurf/O", "Flurf/O", "Flurf/A", "Flurf/A", "Flurf/A", "Flurf/S", "Flurf/F", "Flurf/F", "Flurf/D", "Flurf/D", "Bringle/O", "Bringle/O", "Bringle/O", "Bringle/A", "Bringle/A", "Bringle/S", "Bringle/S", "Bringle/S", "Bringle/F", "Bringle/F", "Bringle/F", "Bringle/D", "Bringle/D", "Quillow/O", "Quillow/O", "Quillow/O", "Quillow/A", "Quillow/A", "Quillow/A", "Quillow/S", "Quillow/S", "Quillow/S", "Quillow/F", "Quillow/F", "Quillow/F", "Quillow/D", "Quillow/D", "Morrab/O", "Morrab/O", "Morrab/O", "Morrab/A", "Morrab/A", "Morrab/A", "Morrab/S", "Morrab/S", "Morrab/S", "Morrab/F", "Morrab/F", "Morrab/F", "Morrab/D", "Morrab/D", "Morrab/D", "Tansy/O", "Tansy/O", "Tansy/O", "Tansy/O", "Tansy/A", "Tansy/A", "Tansy/A", "Tansy/S", "Tansy/S", "Tansy/S", "Tansy/F", "Tansy/F", "Tansy/F", "Tansy/D", "Tansy/D", "Tansy/D"], "format": "plain", "free_once_around": false, "last_card_ends": false, "lone_double": false, "proofs": true, "round_ends_at": 5, "timezone": "UTC", "wording": {}}
secret: "561ead03d90adba67339844504406734faf806f3586f73074d014dd64d783d8c"
result: "30496e5b736aee01e7a8f4893ce5fa0c"
hash: "255e8729d7eb673b480cb1c2c31ea2f4a7bbd43d4472726298da380f8619de9f"
---
seq: 2
at: "2026-03-01T18:01:00Z"
logged: "2026-12-25T08:46:11Z"
event: "submitted"
player: "Ada"
text: "play b"
move: {"play": ["b"]}
result: "7bbc3e2ddab2a1464c9b25070e64eb4c"
hash: "a106cf9a325d848d65d3f96e440303b502f7197d10286d03746ad5c8f5b3d972"
---
seq: 3
at: "2026-03-01T18:02:00Z"
logged: "2026-12-25T08:46:11Z"
event: "submitted"
player: "Boris"
text: "bid 17"
move: {"bid": 17}
result: "304b0ab251824030361b6a4b77fe8e5b"
hash: "9b7f9dd63308d8ba1879f5a73af9aa7efd68a2ef4a7e904efd37e042398325bc"
---
seq: 4
at: "2026-12-25T08:46:11Z"
logged: "2026-12-25T08:46:11Z"
event: "amended"
entry: 3
reason: "typo"
text: "bid 71"
move: {"bid": 71}
result: "99b629c981c8cb0ca1337bd1c3372975"
hash: "cdce5d00bc2270004be452f5d1d3850b71eca59e410a9e2b40fdf7e7103d6b23"
---
seq: 5
at: "2026-12-25T08:46:11Z"
logged: "2026-12-25T08:46:11Z"
event: "amended"
entry: 2
reason: "wrong card"
text: "play a"
move: {"play": ["a"]}
result: "b9078deb1531230a2a795e3c5bd3c06a"
hash: "6cf59ba6d7ab886489ad6786cf88ad7f00aa8623d9d64f5615b13531663d5b78"
