# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "opened"
format: 1
game: "numfield"
rules: 1
players: ["Ada", "Boris", "Cleo"]
settings: {"bonus": 1, "count_self": true, "deadline_hours": 24, "format": "plain", "limit": 100, "proofs": true, "rounds": null, "stall_rounds": 10, "start": 200, "timezone": "UTC", "wording": {}}
secret: "9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08"
result: "505a7f9b3dd505b57f8428494e56ac85"
hash: "da9436ac32fec3fb73e25bbc7cb97aed8389cfa021da675412ff40178bfc663e"
---
seq: 2
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Ada"
text: "5"
move: {"bet": 5}
hash: "47644c505db50c4620a16c02f6271e379d462a332345e40154a8e371efa3d087"
---
seq: 3
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Boris"
text: "2"
move: {"bet": 2}
hash: "8c69db7a9415f317c263c376540cf8d51a90c97ddab0b2b686c4401f4fe20b3c"
---
seq: 4
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "resolved"
force: true
result: "c741a0e0f097d4fb4712c37aceb6a145"
hash: "4a2f38f1a0b42f672a4b148cb5735b4bab9617d183a4f9b6dff8026e42d8f255"
---
seq: 5
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "finished"
result: "2bade4f7f5beaaf39bec23f78a87c33b"
hash: "41d773e62fcfb71cae4f8465ac9bf14d8d8bd12f25776ef8ae4b37eaed73c311"
