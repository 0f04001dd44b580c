# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T08:48:39Z"
event: "opened"
format: 1
game: "modern-art"
rules: 1
players: ["Ada", "Boris", "Cleo"]
settings: {"artists": [{"double": 2, "fixed": 2, "name": "Flurf", "once_around": 3, "open": 3, "sealed": 2}, {"double": 2, "fixed": 3, "name": "Bringle", "once_around": 2, "open": 3, "sealed": 3}, {"double": 2, "fixed": 3, "name": "Quillow", "once_around": 3, "open": 3, "sealed": 3}, {"double": 3, "fixed": 3, "name": "Morrab", "once_around": 3, "open": 3, "sealed": 3}, {"double": 3, "fixed": 3, "name": "Tansy", "once_around": 3, "open": 4, "sealed": 3}], "awards": [30, 20, 10], "cash": 100, "deadline_hours": null, "deals": [{"cards": [10, 6, 6, 0], "players": 3}, {"cards": [9, 4, 4, 0], "players": 4}, {"cards": [8, 3, 3, 0], "players": 5}], "deck_order": ["Flurf/S", "Flurf/O", "Flurf/O", "Flurf/O", "Flurf/A", "Flurf/A", "Flurf/A", "Flurf/S", "Flurf/F", "Flurf/F", "Flurf/D", "Flurf/D", "Bringle/O", "Bringle/O", "Bringle/O", "Bringle/A", "Bringle/A", "Bringle/S", "Bringle/S", "Bringle/S", "Bringle/F", "Bringle/F", "Bringle/F", "Bringle/D", "Bringle/D", "Quillow/O", "Quillow/O", "Quillow/O", "Quillow/A", "Quillow/A", "Quillow/A", "Quillow/S", "Quillow/S", "Quillow/S", "Quillow/F", "Quillow/F", "Quillow/F", "Quillow/D", "Quillow/D", "Morrab/O", "Morrab/O", "Morrab/O", "Morrab/A", "Morrab/A", "Morrab/A", "Morrab/S", "Morrab/S", "Morrab/S", "Morrab/F", "Morrab/F", "Morrab/F", "Morrab/D", "Morrab/D", "Morrab/D", "Tansy/O", "Tansy/O", "Tansy/O", "Tansy/O", "Tansy/A", "Tansy/A", "Tansy/A", "Tansy/S", "Tansy/S", "Tansy/S", "Tansy/F", "Tansy/F", "Tansy/F", "Tansy/D", "Tansy/D", "Tansy/D"], "format": "plain", "free_once_around": false, "last_card_ends": false, "lone_double": false, "proofs": true, "round_ends_at": 5, "timezone": "UTC", "wording": {"Cash": "Purse: {cash}.", "Received": "Noted: {move}.", "Replaces": "Scratch the last."}}
secret: "3bb9b46d95b66de3f4345eae40ff40f273c0426e5978ab27824dd4aa867dd080"
result: "8fc11c7927afb94a8b49a8d6d392010f"
hash: "568964e20b0afe651762fc298bad58a53e4668868b7263208a181c325e40c86d"
---
seq: 2
at: "2026-03-01T18:01:00Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Ada"
text: "play a"
move: {"play": ["a"]}
result: "77d1079c6d06ed04bbf5fb901ec8283e"
hash: "c885d730bd1592bdeb2e95471b094650a35dc16810feea48ce764b353d71e3c5"
---
seq: 3
at: "2026-03-01T18:02:00Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Boris"
text: "bid 5"
move: {"bid": 5}
result: "304b0ab251824030361b6a4b77fe8e5b"
hash: "9466c33b14cf6f1d9b02b21da42ab5fb5dd725ac54212c5c4b46fb298b59a935"
---
seq: 4
at: "2026-03-01T18:03:00Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Boris"
text: "bid 7"
move: {"bid": 7}
hash: "593a6cf39fabcb612456261c8676852d79ff4b442eca46e3082d1132c8334c5b"
---
seq: 5
at: "2026-12-25T08:48:39Z"
logged: "2026-12-25T08:48:39Z"
event: "reworded"
wording: {"Cash": "Your account stands at {cash}.", "Outdated": "The clerk keeps the later one.", "Received": "The clerk has {move} in the book.", "Replaces": "The clerk strikes out the last.", "Sold": "Going, gone: {lot} to {buyer} for {price}, owed to {seller|the house}."}
hash: "a40da71103e419dbaa50a9160827c3eeaac6890c3ff44113faa74e9c10e44c65"
---
seq: 6
at: "2026-03-01T18:04:00Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Cleo"
text: "bid 9"
move: {"bid": 9}
result: "73174d0ef909f78a4e81da261deb88a4"
hash: "558c55a7b997d6147716b71b3b3929136b409a9a70dbc67ea54a4aea191f7767"
---
seq: 7
at: "2026-03-01T18:05:00Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Cleo"
text: "bid 11"
move: {"bid": 11}
hash: "7bd9124e8c405f4d41077b8bec98532322ea9d35ea9ff6d71e175dd47d4d92bd"
---
seq: 8
at: "2026-03-01T18:04:30Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Cleo"
text: "bid 2"
move: {"bid": 2}
hash: "4961db436707599542458d7a1ab9ce83da0da5908758320660098f65157f1dfa"
---
seq: 9
at: "2026-03-01T18:06:00Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
result: "fc4a4036c1bcc9ee41f1c152f20c2984"
hash: "e684163314f7c5a6e6ddb8cff05d75d11d262b6824d71066056758500cfba349"
