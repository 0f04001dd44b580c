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
settings: {"artists": [{"double": 2, "fixed": 2, "name": "Flurf", "once_around": 3, "open": 3, "sealed": 2}, {"double": 2, "fixed": 3, "name": "Bringle", "once_around": 2, "open": 3, "sealed": 3}, {"double": 2, "fixed": 3, "name": "Quillow", "once_around": 3, "open": 3, "sealed": 3}, {"double": 3, "fixed": 3, "name": "Morrab", "once_around": 3, "open": 3, "sealed": 3}, {"double": 3, "fixed": 3, "name": "Tansy", "once_around": 3, "open": 4, "sealed": 3}], "awards": [30, 20, 10], "cash": 100, "deadline_hours": null, "deals": [{"cards": [10, 6, 6, 0], "players": 3}, {"cards": [9, 4, 4, 0], "players": 4}, {"cards": [8, 3, 3, 0], "players": 5}], "deck_order": ["Flurf/O", "Flurf/S", "Bringle/F", "Flurf/O", "Flurf/O", "Flurf/A", "Flurf/A", "Flurf/A", "Flurf/S", "Flurf/F", "Flurf/F", "Flurf/D", "Flurf/D", "Bringle/O", "Bringle/O", "Bringle/O", "Bringle/A", "Bringle/A", "Bringle/S", "Bringle/S", "Bringle/S", "Bringle/F", "Bringle/F", "Bringle/D", "Bringle/D", "Quillow/O", "Quillow/O", "Quillow/O", "Quillow/A", "Quillow/A", "Quillow/A", "Quillow/S", "Quillow/S", "Quillow/S", "Quillow/F", "Quillow/F", "Quillow/F", "Quillow/D", "Quillow/D", "Morrab/O", "Morrab/O", "Morrab/O", "Morrab/A", "Morrab/A", "Morrab/A", "Morrab/S", "Morrab/S", "Morrab/S", "Morrab/F", "Morrab/F", "Morrab/F", "Morrab/D", "Morrab/D", "Morrab/D", "Tansy/O", "Tansy/O", "Tansy/O", "Tansy/O", "Tansy/A", "Tansy/A", "Tansy/A", "Tansy/S", "Tansy/S", "Tansy/S", "Tansy/F", "Tansy/F", "Tansy/F", "Tansy/D", "Tansy/D", "Tansy/D"], "format": "plain", "free_once_around": false, "last_card_ends": false, "lone_double": false, "proofs": true, "round_ends_at": 5, "timezone": "UTC", "wording": {}}
secret: "09fba43932587582c792d692acd420d6e0d85beca3098e38c9c92f8a894f5ba3"
result: "586d962b6449c826d36c01f8f7411194"
hash: "f470aef05ea913b2a8a6422d5ede19607feb272e316da61c81bbf92c8ceb992f"
---
seq: 2
at: "2026-03-01T18:01:00Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Ada"
text: "play a"
move: {"play": ["a"]}
result: "ad427e100f129698e1534ad81696e040"
hash: "da423de8d505fb7673f2500fdc595aec74afac9682ee9d6bd00519ea7705a921"
---
seq: 3
at: "2026-03-01T18:02:00Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Boris"
text: "bid 5"
move: {"bid": 5}
result: "6979948754c9bda4c485aca703da0af1"
hash: "e942848b7ffb75418b032df9aca3552105a45dee2016c97b8eaa99639aafe21f"
---
seq: 4
at: "2026-03-01T18:03:00Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Cleo"
text: "max 9"
move: {"max": 9}
result: "6e6f8643a838c8bab4741f58f149d575"
hash: "af1c080da77cb71a1fc37121a5f16714d9ca4b021b45f23a18a7a3bd289bb406"
---
seq: 5
at: "2026-03-01T18:04:00Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Ada"
text: "close"
move: {"action": "close"}
result: "7c9e960f8b41b79e683c5988b387649c"
hash: "9e60962d93c0051323f35cc43c43d6981429f0ca9b40590d00083e393b8997aa"
---
seq: 6
at: "2026-12-25T08:48:39Z"
logged: "2026-12-25T08:48:39Z"
event: "amended"
entry: 2
reason: "Wrong card."
also_void: [3, 4, 5]
text: "play c"
move: {"play": ["c"]}
result: "8f9f1e143a52fcd46f46ab1f2a3b6467"
hash: "f241f1030d6300865966ef91431fb22d3965849f3d6935e9c362845d3af67ad7"
---
seq: 7
at: "2026-03-01T18:05:00Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Ada"
text: "bid 12"
move: {"bid": 12}
result: "a56bd785bb5e68e995c067d960c80612"
hash: "e7c73d3ebda66ab3e7ce1bfca7a4a06d8925fa5ae5bdd7a0c6b7620d1270bc69"
---
seq: 8
at: "2026-03-01T18:06:00Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
result: "4ae536d613b11a32a855b6621b4bca5c"
hash: "e3af4f8e2a5b5298f07de3368b881ea651dd4b941ed00f155e58a8e61907a0c9"
---
seq: 9
at: "2026-03-01T18:07:00Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
result: "dbb7d0fd9ae6875cc86eddfbb39517ce"
hash: "8427e153607afac3b007a40e2b1fe2b54bbc0d2dc05f16cd8f2835c127038fd2"
---
seq: 10
at: "2026-03-01T18:08:00Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Boris"
text: "play c,a"
move: {"play": ["c", "a"]}
result: "2ad144903307559eb0205f408d58b01d"
hash: "b62653eb5de0a143dd0462a273367b3ea2a368fd891cae8524f6176032dfbdad"
---
seq: 11
at: "2026-12-25T08:48:39Z"
logged: "2026-12-25T08:48:39Z"
event: "voided"
entry: 10
reason: "Undone."
undo: true
result: "99b53b9f1206760e9feafe4f4b089335"
hash: "06d6492059ccf40396919fd9dc9b5821bbbf6b036b67d48514109139a4e391d2"
---
seq: 12
at: "2026-03-01T18:09:00Z"
logged: "2026-12-25T08:48:39Z"
event: "resolved"
force: true
result: "90cada14cd082c54d7b81410d45d2360"
hash: "62fd9543de723861bb4e88b991c675511f4a1cb66800fbc5187525a9803b743e"
