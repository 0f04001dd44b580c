# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-03-02T04:35:00Z"
logged: "2026-12-29T11:17:34Z"
event: "opened"
round: 0
salt: "277dee4920cbc3264722da5dfdda4666"
format: 2
game: "pot"
rules: 1
file: "title: Pot\nplayers: 2 to 8\nrounds: 2\ncarry: [gold]\ntrades: [gold]\ncolumns:\n  gold: {start: 10, seen: private}\n  points: {start: 0, seen: public}\nround:\n  - ask: Bid.\n    for:\n      bid: {number: 0 to gold, default: 0}\n  - public:\n      won: PLACE(bid, -seat) = 1\n  - set:\n      gold: gold - bid\n      points: points + won\nfinish:\n  - win: PLACE(points) = 1"
players: ["Ada", "Boris", "Cleo"]
aliases: {"ada_1815": "Ada"}
season: "0503c6ed6e47befd80c4940ed71f35e0000909541e281bd0157a774371bb2947"
borrowed: {"gold": {"Ada": "95", "Boris": "100", "Cleo": "45"}}
settings: {"deadline_at": null, "deadline_hours": null, "discord_channel": null, "format": "plain", "proofs": true, "rounds": null, "timezone": "UTC", "wording": {}}
secret: "05e4ebad1851b0d34f7641b74c417354c4c50a6e2529db401920708ce93e46c1"
pin: "4af77c65db-2bbae79f68-c52c059955"
hash: "92dae9df0d6f09a61730e1a4a2f657696490535029a7593e0eecac128d108106"
---
seq: 2
at: "2026-03-02T04:40:00Z"
logged: "2026-12-29T11:17:35Z"
event: "submitted"
round: 1
player: "Ada"
seat: "Ada"
text: "12"
move: {"bid": 12}
hash: "3e2ad695ae8e5a5656d6e60d2ca5f408ef6bafb8e71cc984d63c656f6c3098e4"
---
seq: 3
at: "2026-03-02T04:45:00Z"
logged: "2026-12-29T11:17:36Z"
event: "resolved"
round: 1
force: true
pin: "6c12aa30e1-b6dddfeb07-c52c059955"
hash: "bb04966bd2ae301481965b169f7940f36b8025a5c17b100c8e3b994df1c67314"
