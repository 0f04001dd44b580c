# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T08:48:40Z"
event: "opened"
format: 1
game: "modern-art"
rules: 1
players: ["Ada", "Boris", "Cleo"]
settings: {"artists": [{"double": 2, "fixed": 2, "name": "Flurf", "once_around": 3, "open": 3, "sealed": 2}, {"double": 2, "fixed": 3, "name": "Bringle", "once_around": 2, "open": 3, "sealed": 3}, {"double": 2, "fixed": 3, "name": "Quillow", "once_around": 3, "open": 3, "sealed": 3}, {"double": 3, "fixed": 3, "name": "Morrab", "once_around": 3, "open": 3, "sealed": 3}, {"double": 3, "fixed": 3, "name": "Tansy", "once_around": 3, "open": 4, "sealed": 3}], "awards": [30, 20, 10], "cash": 100, "deadline_hours": null, "deals": [{"cards": [10, 6, 6, 0], "players": 3}, {"cards": [9, 4, 4, 0], "players": 4}, {"cards": [8, 3, 3, 0], "players": 5}], "deck_order": ["Flurf/O", "Tansy/O", "Tansy/O", "Tansy/O", "Tansy/O", "Morrab/O", "Morrab/O", "Morrab/O", "Quillow/O", "Quillow/O", "Quillow/O", "Flurf/O", "Flurf/O", "Flurf/A", "Flurf/A", "Flurf/A", "Flurf/S", "Flurf/S", "Flurf/F", "Flurf/F", "Flurf/D", "Flurf/D", "Bringle/O", "Bringle/O", "Bringle/O", "Bringle/A", "Bringle/A", "Bringle/S", "Bringle/S", "Bringle/S", "Bringle/F", "Bringle/F", "Bringle/F", "Bringle/D", "Bringle/D", "Quillow/A", "Quillow/A", "Quillow/A", "Quillow/S", "Quillow/S", "Quillow/S", "Quillow/F", "Quillow/F", "Quillow/F", "Quillow/D", "Quillow/D", "Morrab/A", "Morrab/A", "Morrab/A", "Morrab/S", "Morrab/S", "Morrab/S", "Morrab/F", "Morrab/F", "Morrab/F", "Morrab/D", "Morrab/D", "Morrab/D", "Tansy/A", "Tansy/A", "Tansy/A", "Tansy/S", "Tansy/S", "Tansy/S", "Tansy/F", "Tansy/F", "Tansy/F", "Tansy/D", "Tansy/D", "Tansy/D"], "format": "plain", "free_once_around": false, "last_card_ends": false, "lone_double": false, "proofs": true, "round_ends_at": 5, "timezone": "UTC", "wording": {}}
secret: "d914257128bcc98a7802136062ff21a84a0353b5cf6b34cbd84b21ef25e16751"
result: "3bed3940de8eb317daba61dc6cfd78fa"
hash: "07716c8c1c29ca20027da2812c744074a58bc72e8561d8ed6c22f60ebe9479b6"
---
seq: 2
at: "2026-03-01T18:01:00Z"
logged: "2026-12-25T08:48:40Z"
event: "submitted"
player: "Ada"
text: "play a"
move: {"play": ["a"]}
result: "c8e4b0f849bb1ddb25153726e75ec1c5"
hash: "1ebfed084ddffd184bf02ca038c63bc324b3782a85e785ac84aa2d5c38f21c2a"
---
seq: 3
at: "2026-03-01T18:02:00Z"
logged: "2026-12-25T08:48:40Z"
event: "submitted"
player: "Boris"
text: "max 30"
move: {"max": 30}
result: "a773c614f0419761c5b6cabe0294141e"
hash: "6d024d78fb658ba8b01aed1aa16e7086fc0a58d26e8fa1858b75e0a454b7fc41"
---
seq: 4
at: "2026-03-01T18:03:00Z"
logged: "2026-12-25T08:48:40Z"
event: "submitted"
player: "Cleo"
text: "bid 30"
move: {"bid": 30}
result: "256aab3b241ae09695912debd3c82868"
hash: "cb357f22825d9a64bd5a48c4291c0a643dc5b2eeb2961fb35c8311569cfd28e8"
---
seq: 5
at: "2026-03-01T18:04:00Z"
logged: "2026-12-25T08:48:40Z"
event: "submitted"
player: "Ada"
text: "close"
move: {"action": "close"}
result: "15b86cb48480e035ba0eb47e32602d1b"
hash: "a9c29c41396042923d83a6a5b41296203e4f930874e98ba5b7e7263c818a3cb0"
---
seq: 6
at: "2026-03-01T18:05:00Z"
logged: "2026-12-25T08:48:40Z"
event: "submitted"
player: "Boris"
text: "play a"
move: {"play": ["a"]}
result: "e4a2fe2c64b493d8c051b4e13fd2f6bf"
hash: "9af252ae4026f9f22176841b5eda48a1e3840da98f2572643d9e0869383bbe05"
---
seq: 7
at: "2026-03-01T18:06:00Z"
logged: "2026-12-25T08:48:40Z"
event: "submitted"
player: "Cleo"
text: "max 30"
move: {"max": 30}
result: "a5f02cf14c0495bd08a26c1d52aa04ec"
hash: "c01fcfb1788458faff806c3e7b7b6893e7d4a4885a1fbac835e68c270f6de141"
---
seq: 8
at: "2026-03-01T18:07:00Z"
logged: "2026-12-25T08:48:40Z"
event: "submitted"
player: "Ada"
text: "bid 30"
move: {"bid": 30}
result: "99aca73a948012187612e42c40ae2aba"
hash: "fd7d016be7141ce7cf90b9aa30afbfad58b35e8da3c0cd0334d0025153eb7d0c"
