# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:25Z"
event: "opened"
round: 0
format: 2
game: "expression-auction"
rules: 1
file: "title: Expression Auction\nsummary: Buy digits and signs with a hidden purse, then build the expression nearest to 100.\ncredit: After a published match of this name; the gaps are filled by us.\ndeadline_hours: 24\nplayers: 2 to 5\nrounds: 3\ncolumns:\n  coins: {start: 60, seen: private}\ntables:\n  tiles:\n    rows: [Two, Three, Four, Five, Six, Seven, Eight, Nine, Plus, Minus, Times, Divide]\n    columns:\n      day: {seen: public}\n      owner: {seen: public}\nsetup:\n  - deal: {day: 1 to 3}\n    rule: The tiles are shuffled into three days of four. Each day is a round.\nround:\n  - ask: Bid on any of {WHICH(tiles.day = round)}.\n    for:\n      bid: {number: 1 to coins, each: tiles, where: day = round}\n    require:\n      SUM(tiles.bid) <= coins: You have only {coins} coins.\n  - public:\n      buyer: WHO(PLACE(bid, -sent) = 1)\n    rule: The highest bid buys each tile. Of equal bids, the one sent first does.\n  - private:\n      bill: SUMIF(tiles.buyer, me, tiles.bid)\n    rule: You pay your own bid for each tile that you buy. Nobody else is told the price.\n  - set:\n      owner: IF(buyer, buyer, owner)\n      coins: coins - bill\n    rule: The tiles are yours to keep.\n  - tell: You paid {bill} for {WHICH(tiles.buyer = me)}.\n    if: bill > 0\nfinish:\n  - ask: Write an expression as near to 100 as you can. Your tiles are {WHICH(tiles.owner = me)|none}.\n    for:\n      attempt: {text: true}\n    rule: Use each of your tiles once at most. Digits may be joined, as in 94.\n  - public:\n      expression: attempt\n    rule: The expressions are posted.\n  - post: \"{me}: {expression|no expression}\"\n  - ask: How far from 100 is each expression? Round up, and give 100 at most.\n    who: dealer\n    for:\n      miss: {number: 0 to 100, default: 100}\n    rule: You miss by your distance from 100, rounded up. A missing or illegal expression misses by 100.\n  - public:\n      distance: miss\n      change: coins\n    rule: The misses and the coins left are revealed.\n  - post: \"{me} misses by {distance}, with {change} coins left.\"\n  - win: PLACE(-distance, change) = 1\n    rule: The smallest miss wins. Coins left break a tie."
players: ["Ada", "Boris", "Cleo", "Dmitri", "Esme"]
settings: {"deadline_at": null, "deadline_hours": null, "format": "plain", "proofs": true, "rounds": null, "timezone": "UTC", "wording": {}}
secret: "4e07408562bedb8b60ce05c1decfe3ad16b72230967de01f640b7e4729b49fce"
pin: "4af77c65db-24c5695f7a-d8cd816a72"
hash: "180e9bbc30421e98d82b8ab15a1d2ed20b50d81cf89adf413b33122b48912f13"
---
seq: 2
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:25Z"
event: "submitted"
round: 1
player: "Boris"
seat: "Boris"
text: "pass"
move: {"bid": {}}
hash: "015dc2d2164fdd38358986c55322f937dd2e103ab7e9a35012599310883b4540"
---
seq: 3
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:25Z"
event: "submitted"
round: 1
player: "Ada"
seat: "Ada"
text: "pass"
move: {"bid": {}}
hash: "418d1b7181b27c6cc08f6f366d332264751e7aec1f3879b8135fed5639c96f2f"
---
seq: 4
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:25Z"
event: "submitted"
round: 1
player: "Esme"
seat: "Esme"
text: "pass"
move: {"bid": {}}
hash: "b446026051ab36a39b0668b0172b57c4b899243e372557b3ca4d8257765192d0"
---
seq: 5
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:25Z"
event: "submitted"
round: 1
player: "Dmitri"
seat: "Dmitri"
text: "bid: 9 on Five, 8 on Times, 13 on Eight"
move: {"bid": {"Eight": 13, "Five": 9, "Times": 8}}
hash: "26467944f62606c7977d1031d4da76cf80439bcbf8ccb052eaa56804ec542339"
---
seq: 6
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:25Z"
event: "submitted"
round: 1
player: "Cleo"
seat: "Cleo"
text: "bid: 8 on Five, 7 on Eight"
move: {"bid": {"Eight": 7, "Five": 8}}
hash: "9705b22f46718044b3046f9d4ff796006b18cc119904ac1775579d66afa881c5"
---
seq: 7
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:25Z"
event: "resolved"
round: 1
force: true
pin: "6c12aa30e1-dad1561745-d8cd816a72"
hash: "640b2e04727e59dfa1c46072cc59ef113b6b79f1c010ad3114f750864f2a8748"
---
seq: 8
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:25Z"
event: "resolved"
round: 2
force: true
pin: "560c3408b7-dad1561745-d8cd816a72"
hash: "96af73be707cc8c6f3be34775b948d72d3224f737f6c609571f058ea759859f6"
---
seq: 9
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:25Z"
event: "resolved"
round: 3
force: true
pin: "560c3408b7-dad1561745-d8cd816a72"
hash: "134f5f18788896c164271a01bb87806f20388461ee08eddf31e651e839c39375"
---
seq: 10
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:25Z"
event: "submitted"
round: 3
player: "Boris"
seat: "Boris"
text: "attempt: answer 52"
move: {"attempt": "answer 52"}
hash: "8a4c2395d77d334936bd06af5a44e4e806a11843a7820234c25421bd0772375d"
---
seq: 11
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:25Z"
event: "submitted"
round: 3
player: "Esme"
seat: "Esme"
text: "attempt: answer 88"
move: {"attempt": "answer 88"}
hash: "e14c45a94d2da0dfa7e7cf979e2e2247d6f07fcc37e45c5195a69b6c1231c2ad"
---
seq: 12
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:25Z"
event: "submitted"
round: 3
player: "Cleo"
seat: "Cleo"
text: "attempt: answer 4"
move: {"attempt": "answer 4"}
hash: "0bf44f6e291b742e3e80d14f7b446f472cd9b51120e69ed26a3dd983e4545b79"
---
seq: 13
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:25Z"
event: "submitted"
round: 3
player: "Esme"
seat: "Esme"
text: "attempt: answer 32"
move: {"attempt": "answer 32"}
hash: "25c155227ed58d7c74f0dabe032bfa420d67368866cbbf3ffb1c6626dec54c61"
---
seq: 14
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:25Z"
event: "submitted"
round: 3
player: "Cleo"
seat: "Cleo"
text: "attempt: answer 92"
move: {"attempt": "answer 92"}
hash: "bde46b7463afbdd1efef36e429a0fb57fc905a1b7c2c28eed62949e0dec29a7c"
---
seq: 15
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:25Z"
event: "submitted"
round: 3
player: "Ada"
seat: "Ada"
text: "attempt: answer 85"
move: {"attempt": "answer 85"}
hash: "7eb819e76da50bc4e769f7db3b7cc0e3e57e87adea67bc7abde3f24bc805a125"
---
seq: 16
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:25Z"
event: "submitted"
round: 3
player: "Dmitri"
seat: "Dmitri"
text: "attempt: answer 28"
move: {"attempt": "answer 28"}
hash: "bc56f3909f01ca28c76230226d0c40c623c879fd46c68b2cb6f609618c1d3957"
---
seq: 17
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:25Z"
event: "submitted"
round: 3
player: "Dmitri"
seat: "Dmitri"
text: "attempt: answer 74"
move: {"attempt": "answer 74"}
hash: "72f879785f000ec29a124dd1fdadac3354d991aa8e5e8c579b729a8075346007"
---
seq: 18
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:25Z"
event: "resolved"
round: 3
force: true
pin: "560c3408b7-dad1561745-055539df4a"
hash: "3da87b91e9f64ec70be9812ad7239c789812fd08c0b41e228d8994c03f13618f"
---
seq: 19
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:25Z"
event: "submitted"
round: 3
player: "Boris"
seat: "Boris"
text: "miss: 36"
move: {"miss": 36}
hash: "332df47a1aec55cb8be755305a9394ca1261286b70e7480707fbf12e3c444d21"
---
seq: 20
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:25Z"
event: "submitted"
round: 3
player: "Esme"
seat: "Esme"
text: "miss: 13"
move: {"miss": 13}
hash: "037cdada03c27f504e6b9cc840770872a3536b47fcf9001203e7ece265ae616b"
---
seq: 21
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:25Z"
event: "submitted"
round: 3
player: "Ada"
seat: "Ada"
text: "miss: 7"
move: {"miss": 7}
hash: "a4d7fde918976d1d9a59416d588f5dea1b365134552e158d40b7087b4f20696c"
---
seq: 22
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:25Z"
event: "submitted"
round: 3
player: "Dmitri"
seat: "Dmitri"
text: "miss: 57"
move: {"miss": 57}
hash: "093a60a5322f570b0aa6c159399d8a456bb5cfe2772a5c73bf88b64681c77c9c"
---
seq: 23
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:25Z"
event: "submitted"
round: 3
player: "Cleo"
seat: "Cleo"
text: "miss: 5"
move: {"miss": 5}
hash: "66af2ca9a7b82b3eaa1b623555240bc815d0073cdbf4e29df7ee3ba0821230f8"
---
seq: 24
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:25Z"
event: "resolved"
round: 3
force: true
pin: "758ccbc969-dad1561745-055539df4a"
hash: "ef230f5f36d075ae7b1ce4c7221a8e1c23923ff44bc8b60f3dfc76944a583b5f"
