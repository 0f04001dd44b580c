# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:26Z"
event: "opened"
round: 0
format: 2
game: "numfield"
rules: 1
players: ["Ada", "Boris", "Cleo", "Dmitri"]
settings: {"bonus": 1, "count_self": true, "deadline_hours": 24, "format": "plain", "limit": 100, "proofs": true, "rounds": null, "stall_rounds": 10, "start": 200, "timezone": "UTC", "wording": {}}
secret: "9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08"
pin: "4af77c65db-4ecc98e953-055539df4a"
hash: "7968f5e843e43c8254d7f06cc86e59a745dd30b896aebe8596962b538862b2d4"
---
seq: 2
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T09:12:26Z"
event: "submitted"
round: 1
player: "Ada"
seat: "Ada"
text: "5"
move: {"bet": 5}
hash: "523042a816fa47aa38eebb2f146b42a1974a826a842941e633918d3f614e065e"
---
seq: 3
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T09:12:26Z"
event: "resolved"
round: 1
force: true
pin: "6c12aa30e1-b97fe63929-055539df4a"
hash: "b910792208128e234a01440984b87455f3e1e633fc0eaed11c1d2fccd3b0020e"
---
seq: 4
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T09:12:26Z"
event: "adjusted"
round: 2
player: "Ada"
seat: "Ada"
change: "points -195"
changes: [{"by": "-195", "holding": "points"}]
reason: "A fine."
pin: "f4385bdad6-0559a3f53b-ef51432249"
hash: "dc456b9e7be35df11a91aedf1b46829f20104681f2405494733260b1503b3907"
---
seq: 5
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T09:12:26Z"
event: "adjusted"
round: 2
player: "Boris"
seat: "Boris"
change: "points +1"
changes: [{"by": "1", "holding": "points"}]
reason: "A prize."
pin: "f4385bdad6-c31de5c208-8898f3902e"
hash: "b8537460945a9ef475c399a8fa943034ac38430fa1e97d8843510d354939e0eb"
---
seq: 6
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T09:12:26Z"
event: "accepted"
round: 2
reason: "The payout was wrong."
pin: "500abbc0f6-ee42d94bbc-a67a7b18aa"
hash: "ead8729efcb543695d7e2ca63d049832ed497837b83f89fe1bad284f3a78e78a"
