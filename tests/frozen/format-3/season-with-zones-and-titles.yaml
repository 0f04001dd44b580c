# A dealer ledger. It holds every secret of the game: keep it to yourself for good.
---
seq: 1
at: "2026-03-01T10:00:00Z"
logged: "2027-01-01T01:14:19Z"
event: "opened"
round: 0
format: 3
game: "season"
rules: 1
players: ["Ada", "Boris", "Cleo", "Dmitri"]
zones: {"Ada": "Asia/Tokyo", "Boris": "Europe/Berlin"}
settings: {"accounts": {"garnets": {"debt": "never", "public": false, "start": "0", "unit": 1}}, "balances": {"Ada": {"garnets": "5"}, "Boris": {"garnets": "5"}, "Cleo": {"garnets": "5"}, "Dmitri": {"garnets": "5"}}, "deadline_at": null, "deadline_hours": null, "discord_channel": null, "format": "plain", "pm_link": null, "proofs": true, "terms_hours": 72, "timezone": "UTC", "title": "Winter Cup", "wording": {}}
secret: "5f7813522c1253a50f5de6eb7635644e838d2d382ecd8adbc0dfd09da7a07197"
pin: "4af77c65db-c305061c2f-405a84febb"
private: ["zones"]
salt: "773c69c38c1858c8888d3e9a7f839f8d"
hash: "0a4a802011db2b62769256fd9f394765df2baf6754788bd0bc0a35011c5d2e41"
---
seq: 2
at: "2026-03-01T11:00:00Z"
logged: "2027-01-01T01:14:20Z"
event: "lent"
round: 1
match: "numfield-with-zones-and-parts.yaml"
title: "Numfield"
own_title: "The Opener"
opening: "30ca25a00f0b8511923c0ca81d746d2da96571db8da9c6926e002019d3c4a7e5"
amounts: {"Ada": {}, "Boris": {}, "Cleo": {}, "Dmitri": {}}
pin: "4af77c65db-c305061c2f-405a84febb"
private: ["amounts", "match"]
salt: "ae429af42672c7bad467b69a565cc96e"
hash: "d3951957d2269c0413d8a065d18705d0b4c039ae52e0fa977ead7aa7276c83db"
---
seq: 3
at: "2026-03-01T11:05:00Z"
logged: "2027-01-01T01:14:21Z"
event: "aliased"
round: 1
player: "Cleo"
seat: "Cleo"
timezone: "America/New_York"
private: ["player", "seat", "timezone"]
salt: "98753924443d3a7434922f98822bedb7"
hash: "d820f03df1d4a066f0245f5a4454e85240db2bdab8c3ca2ed695c73d9edec284"
---
seq: 4
at: "2026-03-01T11:05:00Z"
logged: "2027-01-01T01:14:22Z"
event: "aliased"
round: 1
player: "Dmitri"
seat: "Dmitri"
timezone: "Europe/London"
private: ["player", "seat", "timezone"]
salt: "5cf39d7989c0106b0338ae96755081c9"
hash: "72ad6a8c0ef23ca8b66b5a67d462fd6cee60cb273dcae214ba7fbceefc699fec"
---
seq: 5
at: "2026-03-01T12:00:00Z"
logged: "2027-01-01T01:18:17Z"
event: "proposed"
round: 1
player: "Ada"
seat: "Ada"
text: "give Boris 2 garnets"
part_of: "7879b31d402d"
lapses: "2026-03-04T12:00:00Z"
payments: [{"amount": "2", "giver": "Ada", "holding": "garnets", "taker": "Boris"}]
private: ["lapses", "part_of", "payments", "player", "seat", "text"]
salt: "c0f5662635c0f936c87d520a2d1c3f58"
hash: "c0d2d5972481750247c9ceb09343226295edfe45873488b89368fd90a10d627f"
---
seq: 6
at: "2026-03-01T13:30:00Z"
logged: "2027-01-01T01:18:35Z"
event: "held"
round: 1
player: "Dmitri"
seat: "Dmitri"
text: "give Ada 1 or 2 garnets"
source: "row:0238a2aa876e5a81:1"
account: ""
inbox: "spreadsheets"
why: "\"or\" (in \"give Ada 1 or 2 garnets\") makes this a range or an alternative, and I never guess. Send just the move, stated plainly."
transfer: "perhaps"
private: ["account", "inbox", "player", "seat", "source", "text", "transfer", "why"]
salt: "2e656f6c5e10cb5741ac9facae70d7b9"
hash: "50991ff2f09e8fc730a6dae1e4c9033a89c35e32b77a3cbf1529df6209ebd7de"
---
seq: 7
at: "2026-03-01T13:40:00Z"
logged: "2027-01-01T01:18:37Z"
event: "dismissed"
round: 1
held: [6]
passed_to: "numfield-with-zones-and-parts"
part_of: "6b5a075f3245"
private: ["held", "part_of", "passed_to"]
salt: "97bbacd9bbe1ebbc54e708edd5e59f11"
hash: "62d044862fe0c315175e14963a62a6fbb9d65578c738338addffb1e6105f218e"
---
seq: 8
at: "2026-03-01T15:00:00Z"
logged: "2027-01-01T01:18:39Z"
event: "settled"
round: 1
match: "numfield-with-zones-and-parts.yaml"
title: "Numfield"
own_title: "The Opener"
opening: "30ca25a00f0b8511923c0ca81d746d2da96571db8da9c6926e002019d3c4a7e5"
last: "c18fb46bc8a58aad0c893d7f6bf04fb7ad3d750fe6c9bcb8e26e6009515cc453"
gains: {"Ada": {}, "Boris": {}, "Cleo": {}, "Dmitri": {}}
winners: ["Ada"]
pin: "4af77c65db-c305061c2f-405a84febb"
private: ["gains", "match"]
salt: "d8ae796bebd4dc1c4ed4de3dedc17731"
hash: "e01e745d0e3dc8831f008dba0cffb2f36555e0c922094136f7ada967f8fd3679"
