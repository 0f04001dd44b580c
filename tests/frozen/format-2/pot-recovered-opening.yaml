# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-03-02T03:15:00Z"
logged: "2026-12-29T11:17:19Z"
event: "opened"
round: 0
salt: "658a89fa15bc3118d05e54989a7ddc24"
format: 2
game: "pot"
rules: 1
file: "title: Pott\nplayers: 2 to 8\nrounds: 2\ncarry: [gold]\ntrades: [gold]\ncolumns:\n  gold: {start: 10, seen: private}\n  points: {start: 0, seen: public}\nround:\n  - ask: Bid.\n    for:\n      bid: {number: 0 to gold, default: 0}\n  - public:\n      won: PLACE(bid, -seat) = 1\n  - set:\n      gold: gold - bid\n      points: points + won\nfinish:\n  - win: PLACE(points) = 1"
players: ["Ada", "Boris"]
aliases: {"ada_1815": "Ada"}
season: "357186a367c8ddf3d62aaec845f204f5f5a5e03b031e985d563ee6d1d0f33194"
borrowed: {"gold": {"Ada": "100", "Boris": "100"}}
settings: {"deadline_at": null, "deadline_hours": null, "discord_channel": null, "format": "plain", "proofs": true, "rounds": null, "timezone": "UTC", "wording": {}}
secret: "d3b1c51896de706aad4429c9295755c173c61d20eb2fbbd98adc22236b175727"
pin: "4af77c65db-e57ca707c0-d85cb19d72"
hash: "fb05dc9886b336603bda0af6c08ea46d9e935ec8dc61ccfdf86ddad72f82db03"
---
seq: 2
at: "2026-03-02T03:20:00Z"
logged: "2026-12-29T11:17:20Z"
event: "transferred"
round: 1
player: "Ada"
seat: "Ada"
anyway: true
payments: [{"amount": "30", "giver": "Ada", "holding": "gold", "taker": "Boris"}]
pin: "4af77c65db-e57ca707c0-9b5189a07d"
formerly: ["9ddbbb25a74c24fe1817f41c78f3021ca354c92a2ff78ca64818e1b764748731"]
hash: "d06614ca1f84b0fa94521196b4d28828b08bfb3370ca65be918bd4852815df29"
---
seq: 3
at: "2026-03-02T03:25:00Z"
logged: "2026-12-29T11:17:21Z"
event: "submitted"
round: 1
player: "Ada"
seat: "Ada"
text: "5"
move: {"bid": 5}
formerly: ["4842c0f1323b3a720511475c10853e934ac38bc7dfa9e95a5a3ef083d3829d16"]
hash: "7d0c173dc56a6e6612642aaba7641882bedce8b3fc98c75dfbcc7cb1cd8ccad0"
---
seq: 4
at: "2026-03-02T03:30:00Z"
logged: "2026-12-29T11:17:22Z"
event: "resolved"
round: 1
force: true
pin: "6c12aa30e1-191dcde08c-d85cb19d72"
formerly: ["f84a4fc0b602b820c8b37a19e7d2c983fcc9be278856dab53e22772f30cedaa0"]
hash: "7d5d53bcb54f2fcab5ec9f7dd758dd388a703c716b4c352d6cac694d0261a43f"
---
seq: 5
at: "2026-03-02T03:35:00Z"
logged: "2026-12-29T11:17:23Z"
event: "finished"
round: 2
pin: "10acee7e91-191dcde08c-4f53cda18c"
formerly: ["7ecb1a1afbe738b9e71b4d1f51340da4e5b6c92ebf7dfb037d585ed9895edd32"]
hash: "aa7325f9d61a5ecb48cec65687ebc8491ac75b2f661dc652edffd9496b8c0d0b"
---
seq: 6
at: "2026-12-29T11:17:25Z"
logged: "2026-12-29T11:17:25Z"
event: "noted"
round: 2
salt: "6081c8182346988856be89e9120e9cc0"
text: "Recovered from pot-recovered-opening.yaml.\nCheck: the opening entry does not match its hash. Its players and settings are kept as they read now."
hash: "864518913cf081cc4df3f1d0e30795f6295283bfeed414113136ea7570759519"
