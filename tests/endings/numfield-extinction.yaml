# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "opened"
format: 1
game: "numfield"
rules: 1
players: ["Ada", "Boris"]
settings: {"bonus": 1, "count_self": false, "deadline_hours": 24, "format": "plain", "limit": 100, "proofs": true, "rounds": null, "stall_rounds": 10, "start": 5, "timezone": "UTC", "wording": {}}
secret: "9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08"
result: "6c89590037ca52845328e480a3e3942a"
hash: "abf4be2611d73110e1d4d0593fbba0018cab6245238d3e230bd639f051471d63"
---
seq: 2
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Ada"
text: "5"
move: {"bet": 5}
hash: "7e2fe6b15619763415c506398d2c7739b8f3cc22d2037d6f1a23528efe723a28"
---
seq: 3
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "resolved"
force: true
result: "197194f8ea78a9c8a5404d356f55adda"
hash: "14c6a85602d0f0aaa0808db4b2cf4c47be82f63bcc44691e26d22064b5557314"
