# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-03-02T03:55:00Z"
logged: "2026-12-29T11:17:27Z"
event: "opened"
round: 0
salt: "e6efd9aa0c9a78088b7c3b4bbfbe3529"
format: 2
game: "pot"
rules: 1
file: "title: Pot\nplayers: 2 to 8\nrounds: 2\ncarry: [gold]\ntrades: [gold]\ncolumns:\n  gold: {start: 10, seen: private}\n  points: {start: 0, seen: public}\nround:\n  - ask: Bid.\n    for:\n      bid: {number: 0 to gold, default: 0}\n  - public:\n      won: PLACE(bid, -seat) = 1\n  - set:\n      gold: gold - bid\n      points: points + won\nfinish:\n  - win: PLACE(points) = 1"
players: ["Ada", "Boris"]
aliases: {"ada_1815": "Ada"}
season: "09c7f74248274f8502544b9bbfbc8f37b8c621aeebd1cde0f8a56aceeff6034b"
borrowed: {"gold": {"Ada": "95", "Boris": "100"}}
settings: {"deadline_at": null, "deadline_hours": null, "discord_channel": null, "format": "plain", "proofs": true, "rounds": null, "timezone": "UTC", "wording": {}}
secret: "d0adb0733e096df0d7dd0daae7d92e1ae07e2548fd5c4f60803c5fb197cac972"
pin: "4af77c65db-e57ca707c0-d85cb19d72"
hash: "eb000350c19624e775d2914ac3a18213ef94e2ab77b54e2c6a3168747debfc74"
---
seq: 2
at: "2026-03-02T04:00:00Z"
logged: "2026-12-29T11:17:28Z"
event: "transferred"
round: 1
player: "Ada"
seat: "Ada"
anyway: true
payments: [{"amount": "30", "giver": "Ada", "holding": "gold", "taker": "Boris"}]
pin: "4af77c65db-e57ca707c0-9b5189a07d"
hash: "2802317faeea7f16dae6ab6216611e49e6973f7591031315936624370a61bc44"
---
seq: 3
at: "2026-03-02T04:05:00Z"
logged: "2026-12-29T11:17:29Z"
event: "finished"
round: 1
pin: "b6e847911f-e57ca707c0-4f53cda18c"
hash: "e05bd32fc2b5c320ad6cfdc991f7ee995ff42a8a8d6efe03ea939365ab8cbc83"
