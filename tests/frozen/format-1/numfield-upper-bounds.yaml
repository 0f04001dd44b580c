# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T08:48:40Z"
event: "opened"
format: 1
game: "numfield"
rules: 1
players: ["Ada", "Boris", "Cleo"]
settings: {"bonus": 1000000000, "count_self": true, "deadline_hours": 8784, "format": "plain", "limit": 1000000000, "proofs": true, "rounds": 1000000000, "stall_rounds": 1000000000, "start": 1000000000, "timezone": "UTC+14", "wording": {}}
secret: "ae88b0087cb3e1dbb3e7504107482c362cc389877458727fce98a7dc7241358d"
result: "0f80872c4a912d72d0e09c6bf84c3267"
hash: "5e798e686e40d4f391c2e09b82533c8b2bc88a3f695933c61fe6832480aa5136"
---
seq: 2
at: "2026-03-01T18:01:00Z"
logged: "2026-12-25T08:48:40Z"
event: "submitted"
player: "Ada"
text: "999999999"
move: {"bet": 999999999}
hash: "1909f91e2d4647934557a1fd0f7c24db848774e91dd6a4c6ee0e56a4e8a329fb"
---
seq: 3
at: "2026-03-01T18:02:00Z"
logged: "2026-12-25T08:48:40Z"
event: "submitted"
player: "Boris"
text: "123456789"
move: {"bet": 123456789}
hash: "eae470e4ec11a155479f12f4b4fce0434e4f3f265b47486514eeefce82fd25a3"
---
seq: 4
at: "2026-03-01T18:03:00Z"
logged: "2026-12-25T08:48:40Z"
event: "submitted"
player: "Cleo"
text: "1"
move: {"bet": 1}
hash: "8e99d41670651478a0dcea93f360a150cf8b13677b771971b6f84b92dc524c64"
---
seq: 5
at: "2026-03-01T18:04:00Z"
logged: "2026-12-25T08:48:40Z"
event: "resolved"
result: "fba367e9ef75f4b09e7917099619368b"
hash: "58ee7234782dcfd08743be09d63028920912225e1b78616bffa756a1ec973adc"
---
seq: 6
at: "2026-03-01T18:05:00Z"
logged: "2026-12-25T08:48:40Z"
event: "submitted"
player: "Ada"
text: "5"
move: {"bet": 5}
hash: "2ef40249cd3a332c05e81000385caf3320c4512ffd17f39699b22b24cea9e17e"
