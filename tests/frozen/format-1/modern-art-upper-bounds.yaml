# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T08:48:40Z"
event: "opened"
format: 1
game: "modern-art"
rules: 1
players: ["Ada", "Boris", "Cleo", "Dmitri", "Esme"]
settings: {"artists": [{"double": 100, "fixed": 100, "name": "Artist a", "once_around": 100, "open": 100, "sealed": 100}, {"double": 100, "fixed": 100, "name": "Artist b", "once_around": 100, "open": 100, "sealed": 100}, {"double": 100, "fixed": 100, "name": "Artist c", "once_around": 100, "open": 100, "sealed": 100}, {"double": 100, "fixed": 100, "name": "Artist d", "once_around": 100, "open": 100, "sealed": 100}, {"double": 100, "fixed": 100, "name": "Artist e", "once_around": 100, "open": 100, "sealed": 100}, {"double": 100, "fixed": 100, "name": "Artist f", "once_around": 100, "open": 100, "sealed": 100}, {"double": 100, "fixed": 100, "name": "Artist g", "once_around": 100, "open": 100, "sealed": 100}, {"double": 100, "fixed": 100, "name": "Artist h", "once_around": 100, "open": 100, "sealed": 100}, {"double": 100, "fixed": 100, "name": "Artist i", "once_around": 100, "open": 100, "sealed": 100}, {"double": 100, "fixed": 100, "name": "Artist j", "once_around": 100, "open": 100, "sealed": 100}, {"double": 100, "fixed": 100, "name": "Artist k", "once_around": 100, "open": 100, "sealed": 100}, {"double": 100, "fixed": 100, "name": "Artist l", "once_around": 100, "open": 100, "sealed": 100}, {"double": 100, "fixed": 100, "name": "Artist m", "once_around": 100, "open": 100, "sealed": 100}, {"double": 100, "fixed": 100, "name": "Artist n", "once_around": 100, "open": 100, "sealed": 100}, {"double": 100, "fixed": 100, "name": "Artist o", "once_around": 100, "open": 100, "sealed": 100}, {"double": 100, "fixed": 100, "name": "Artist p", "once_around": 100, "open": 100, "sealed": 100}, {"double": 100, "fixed": 100, "name": "Artist q", "once_around": 100, "open": 100, "sealed": 100}, {"double": 100, "fixed": 100, "name": "Artist r", "once_around": 100, "open": 100, "sealed": 100}, {"double": 100, "fixed": 100, "name": "Artist s", "once_around": 100, "open": 100, "sealed": 100}, {"double": 100, "fixed": 100, "name": "TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT", "once_around": 100, "open": 100, "sealed": 100}], "awards": [1000000000, 1000000000, 1000000000], "cash": 1000000000, "deadline_hours": 8784, "deals": [{"cards": [85, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1], "players": 3}, {"cards": [85, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1], "players": 4}, {"cards": [85, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1], "players": 5}], "deck_order": null, "format": "plain", "free_once_around": false, "last_card_ends": false, "lone_double": false, "proofs": true, "round_ends_at": 1000000000, "timezone": "UTC", "wording": {}}
secret: "456bf6eafacd46ece8cacf85f6d21776620f30c256ba3440104c6f0141e30659"
result: "53b7320975c8ed2301cd01394cb59b08"
hash: "f395469b3cd24b4472db11e1fcb6f87cf396afbd790fed6b28ca17acc38e96cc"
---
seq: 2
at: "2026-03-01T18:01:00Z"
logged: "2026-12-25T08:48:40Z"
event: "submitted"
player: "Ada"
text: "play av"
move: {"play": ["av"]}
result: "6d41ae1d67b1b3ff5111c5d24a699f43"
hash: "60e6a2cc5dfc98321cae6c32b9ea0a3f7c3da75c4e5d219a9e0bc5a236ac2a2d"
---
seq: 3
at: "2026-03-01T18:02:00Z"
logged: "2026-12-25T08:48:40Z"
event: "submitted"
player: "Boris"
text: "max 6"
move: {"max": 6}
result: "cabd18679bb4671675477ec8f6c54778"
hash: "67860853b53144a2b2fd3ae96dd468e6f30b5877f6a87c1d0debe72df9efa4c9"
---
seq: 4
at: "2026-03-01T18:03:00Z"
logged: "2026-12-25T08:48:40Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
result: "140c2e8e12eb55363a1816cb255fae1a"
hash: "7fde1a811c0d25050f2bdc830a4dd3227b3ebfdf1c91f284bc3b6fd5c5b0e1e0"
---
seq: 5
at: "2026-03-01T18:04:00Z"
logged: "2026-12-25T08:48:41Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
result: "51eacb472d04bf07f0dfc86745ef8f98"
hash: "42d363577274548d523dbd6d97d0ee2f87cb3319188eb88fb1722f514ffb6ba4"
---
seq: 6
at: "2026-03-01T18:05:00Z"
logged: "2026-12-25T08:48:41Z"
event: "submitted"
player: "Esme"
text: "pass"
move: {"action": "pass"}
result: "c07deea2cce4f934ababe275649568fa"
hash: "10a6771dc31b6ec83a1a026a8e56803f1d6e98629a46e30328326ff632089aca"
---
seq: 7
at: "2026-03-01T18:06:00Z"
logged: "2026-12-25T08:48:41Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
result: "eba3c48ca8795c444d8ab2c2d1c440cb"
hash: "b26a0e4b8b418b122758382b61053596db11f933b36215ab9bd0a7e9cb24dc35"
---
seq: 8
at: "2026-03-01T18:07:00Z"
logged: "2026-12-25T08:48:41Z"
event: "submitted"
player: "Ada"
text: "bid 11"
move: {"bid": 11}
result: "b2128d30c37f2ffd022bda519659ec36"
hash: "ae3e1957bfaccaedc98dfdf8489a1bfdf47f5c3a8a10d59210e8b6b0849184a5"
---
seq: 9
at: "2026-03-01T18:08:00Z"
logged: "2026-12-25T08:48:41Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
result: "7d843569e6182d10d06e52523c5be690"
hash: "793e87e7f97cbd91ca863fb0b2464eabb7167210a44fd511070580d6fa7bbe64"
