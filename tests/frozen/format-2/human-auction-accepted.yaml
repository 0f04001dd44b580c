# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:14:57Z"
event: "opened"
round: 0
format: 2
game: "human-auction"
rules: 1
players: ["Ada", "Boris", "Cleo", "Dmitri", "Esme"]
settings: {"bank": {}, "beaten_points": "1", "buying_hours": 24, "buying_limit": 500, "cash": 150, "certificate_points": "1", "deadline_hours": 48, "format": "plain", "inactivity_limit": 1, "inactivity_points": "1", "income_cap": 20, "loan": 100, "proofs": true, "repeat_points": "0.5", "rounds": 10, "set_points": "5", "timezone": "UTC", "unit_points": "0.9", "unit_price": 100, "waiver_size": 5, "winners": 3, "wording": {}}
secret: "9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08"
pin: "4af77c65db-c9338cf1f1-d8cd816a72"
hash: "ebed61ac459e9b04be9985ded97eba0dc00804fd8900f1b5d0a4af0962a3ef9b"
---
seq: 2
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T09:14:57Z"
event: "submitted"
round: 1
player: "Ada"
seat: "Ada"
text: "Boris 5m"
move: {"bids": [{"amount": 5, "target": "Boris"}]}
hash: "a8f83036b616cf8a8fe177136ec93b3e05fb7556583ec89e93d163066f603490"
---
seq: 3
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T09:14:57Z"
event: "submitted"
round: 1
player: "Boris"
seat: "Boris"
text: "Cleo 2m"
move: {"bids": [{"amount": 2, "target": "Cleo"}]}
hash: "42039bf705875ba434a0861afeadc19d31dd5bd7eb68c0297fe04645d28aa3bc"
---
seq: 4
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T09:14:57Z"
event: "submitted"
round: 1
player: "Cleo"
seat: "Cleo"
text: "Dmitri 1m"
move: {"bids": [{"amount": 1, "target": "Dmitri"}]}
hash: "6c6912b947ad6609bbc10f6f2ed9926e09b0eaaebb6d5a52245868052f7041b3"
---
seq: 5
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T09:14:57Z"
event: "submitted"
round: 1
player: "Dmitri"
seat: "Dmitri"
text: "Ada 1m"
move: {"bids": [{"amount": 1, "target": "Ada"}]}
hash: "1365df82d5bbcf1f0bdeb39581046e78c4ab9635983ac62337d546d2a85f3a89"
---
seq: 6
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T09:14:57Z"
event: "resolved"
round: 1
force: true
pin: "6c12aa30e1-24d3920244-d8cd816a72"
hash: "3801e74bf704cbaff9e0de71f84487968db261f4bf35b7ef55617bf54467a73b"
---
seq: 7
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T09:14:57Z"
event: "submitted"
round: 2
player: "Esme"
seat: "Esme"
text: "Ada 3m"
move: {"bids": [{"amount": 3, "target": "Ada"}]}
hash: "5fb2013239b7b25b2bec0132691f2ff275cf755d3af2536919a002e1dbfacd5b"
---
seq: 8
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T09:14:57Z"
event: "submitted"
round: 2
player: "Ada"
seat: "Ada"
text: "Cleo 1m"
move: {"bids": [{"amount": 1, "target": "Cleo"}]}
hash: "6e5980e886bbc0b92f233fce610f5433fab68916c614cb52d1451a10f2d56727"
---
seq: 9
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T09:14:57Z"
event: "accepted"
round: 2
reason: "One inactivity should have removed a player."
also_void: [7]
tells: ["Ada", "Boris", "Cleo", "Dmitri", "Esme"]
pin: "76b35f42cc-54257f2d28-45ce0c0426"
hash: "fa8a0c94af29eef2bd07d79d0ddc398f78f976cc4e88135549ed8dab98249af5"
