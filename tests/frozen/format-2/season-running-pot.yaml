# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-03-01T22:10:00Z"
logged: "2026-12-29T11:16:36Z"
event: "opened"
round: 0
salt: "72e82c5a58d06812468b7b1420877128"
format: 2
game: "pot"
rules: 1
file: "title: Pot\nplayers: 2 to 8\nrounds: 2\ncarry: [gold]\ntrades: [gold]\ncolumns:\n  gold: {start: 10, seen: private}\n  points: {start: 0, seen: public}\nround:\n  - ask: Bid.\n    for:\n      bid: {number: 0 to gold, default: 0}\n  - public:\n      won: PLACE(bid, -seat) = 1\n  - set:\n      gold: gold - bid\n      points: points + won\nfinish:\n  - win: PLACE(points) = 1"
players: ["Ada", "Boris", "Cleo"]
aliases: {"ada_1815": "Ada"}
season: "fdc9f3bf444186fad3ce1ea2b6926e947b58e387fb04490aa491a471c8b0fb5f"
borrowed: {"gold": {"Ada": "95", "Boris": "105", "Cleo": "40"}}
settings: {"deadline_at": null, "deadline_hours": null, "discord_channel": null, "format": "plain", "proofs": true, "rounds": null, "timezone": "UTC", "wording": {}}
secret: "2f10cd4fbb96583682946ceee52d9b481f1cb82e1c80cfe66d2b68e7633861b9"
pin: "4af77c65db-2bbae79f68-c52c059955"
hash: "1b3ae8afa5a54e1b9d66350827231c4b065fc1ee41f24e27b99b678fec6e0fc8"
---
seq: 2
at: "2026-03-01T22:20:00Z"
logged: "2026-12-29T11:16:38Z"
event: "submitted"
round: 1
player: "Ada"
seat: "Ada"
text: "12"
move: {"bid": 12}
hash: "1b85fcac1bfaa989ae0460010bf4a5ee55f7581a19cc1f52b1ecf573723e866f"
---
seq: 3
at: "2026-03-01T22:25:00Z"
logged: "2026-12-29T11:16:39Z"
event: "submitted"
round: 1
player: "Boris"
seat: "Boris"
text: "10"
move: {"bid": 10}
hash: "1d021b48cfad38380b0aca688bf2139ff98ed9ad28ef9b697bcab4b3100350ec"
---
seq: 4
at: "2026-03-01T22:30:00Z"
logged: "2026-12-29T11:16:40Z"
event: "transferred"
round: 1
player: "Boris"
seat: "Boris"
anyway: true
payments: [{"amount": "7", "giver": "Boris", "holding": "gold", "taker": "Cleo"}]
pin: "4af77c65db-2bbae79f68-d9f92f0dfa"
hash: "74582b55349a2287a84542b1bd98b67fb7976510d2bd7c0b86fe4adf02ac9762"
---
seq: 5
at: "2026-03-01T22:35:00Z"
logged: "2026-12-29T11:16:41Z"
event: "resolved"
round: 1
force: true
pin: "6c12aa30e1-b6dddfeb07-c52c059955"
hash: "67d5da9b05235a43041b513a386dbadebef32547296603cae8b311cd6425ab68"
---
seq: 6
at: "2026-03-01T22:40:00Z"
logged: "2026-12-29T11:16:42Z"
event: "submitted"
round: 2
player: "Cleo"
seat: "Cleo"
text: "9"
move: {"bid": 9}
hash: "235097558e4aa9cb4ed163c7e7a56f141b37787c371a97a05e772e6408ee2384"
---
seq: 7
at: "2026-03-01T22:45:00Z"
logged: "2026-12-29T11:16:43Z"
event: "proposed"
round: 2
player: "Ada"
seat: "Ada"
text: "give Boris 3 gold"
payments: [{"amount": "3", "giver": "Ada", "holding": "gold", "taker": "Boris"}]
hash: "86bb4612731e102fb426fd51590a7c62725977746e2e05ed2b41c9380c488c67"
