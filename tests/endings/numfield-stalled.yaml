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
settings: {"bonus": 1, "count_self": true, "deadline_hours": 24, "format": "plain", "limit": 100, "proofs": true, "rounds": null, "stall_rounds": 2, "start": 200, "timezone": "UTC", "wording": {}}
secret: "9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08"
result: "25839076d3b852f6fea1475b28a3ebe6"
hash: "340e887f0c47e4d326f1d42c32c3b8464970adf08d70df9feb950b5248414132"
---
seq: 2
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "resolved"
force: true
result: "da63712d3f760b497e405cc1765861bf"
hash: "b84a150260ad6f800d2de09b9d7af6a9baa3097f295742fb38e5b0439134e80b"
---
seq: 3
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "resolved"
force: true
result: "d75794bdd5438ed1b5fea22bb39b4b55"
hash: "525a9259d7c52b6acf472df47065d6080daa6aa5559ddf95882c7acaee241825"
