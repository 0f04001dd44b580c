# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:34Z"
event: "opened"
format: 1
game: "human-auction"
rules: 1
players: ["Ada", "Boris", "Cleo", "Dmitri"]
settings: {"bank": {}, "beaten_points": "1", "buying_hours": 24, "buying_limit": 500, "cash": 150, "certificate_points": "1", "deadline_hours": 48, "format": "plain", "inactivity_limit": 3, "inactivity_points": "1", "income_cap": 20, "loan": 100, "proofs": true, "repeat_points": "0.5", "rounds": 10, "set_points": "5", "timezone": "UTC", "unit_points": "0.9", "unit_price": 100, "waiver_size": 5, "winners": 3, "wording": {}}
secret: "9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08"
result: "7398a4d94cc56a502889ab91b15b060f"
hash: "1f916308eed34af93f4e15098281ff4a6a67577f5768555efb8393690112d6df"
---
seq: 2
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T05:03:34Z"
event: "submitted"
player: "Ada"
text: "Boris 5m"
move: {"bids": [{"amount": 5, "target": "Boris"}]}
hash: "d5c6a944a16ea136de24bdeef171f33343cf5966f2430902c6550290fccbe2aa"
---
seq: 3
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T05:03:34Z"
event: "resolved"
force: true
result: "d9bf4d8cbf3483fab9037763b1dd9dde"
hash: "2413cf6eb81d87bdb261d92e55d1d3595f48ce9666c8ee8219e0c62d0251d9cc"
---
seq: 4
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T05:03:34Z"
event: "submitted"
player: "Ada"
text: "Cleo 5m"
move: {"bids": [{"amount": 5, "target": "Cleo"}]}
hash: "60d5d6fd8fcca84c451d32f288ac84d7d5c5e2e401587332837f24744bd05591"
---
seq: 5
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T05:03:34Z"
event: "resolved"
force: true
result: "55f531a16d12254f7b48f23b71195fa5"
hash: "74a3e9cd5c9b84e4d7771e9841120b1e620df1b33ec457a0f803baf6b9e60a63"
---
seq: 6
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T05:03:34Z"
event: "submitted"
player: "Ada"
text: "Dmitri 5m"
move: {"bids": [{"amount": 5, "target": "Dmitri"}]}
hash: "4b1f2365fc792e85a3477ac2c31455d46941c78e154bf794664013424091b2d1"
---
seq: 7
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T05:03:34Z"
event: "resolved"
force: true
result: "0cdd0eef6539004b74af5d55f444fdb5"
hash: "0dcc408a88f9440be95febc11e9f648be419919e95e6b0f100f3148f122ee275"
---
seq: 8
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T05:03:34Z"
event: "submitted"
player: "Ada"
text: "buy 100m"
move: {"buy": 100}
hash: "c7acbc7465a4cf9032a92bcd8bb7f7bf91be4b1496fa3ed2a8792a7cd1d0d6fa"
---
seq: 9
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T05:03:34Z"
event: "resolved"
result: "b5e84d1d4acdbb66dd369f0e97eba60d"
hash: "84033955ee228872d3340adac7299853bdaef08b8a1460b44dd0bd737a58efa2"
