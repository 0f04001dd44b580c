# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "opened"
round: 0
format: 2
game: "number-auction"
rules: 1
file: "title: Number Auction\nsummary: Buy the numbers 1 to 50 at the second-highest bid, and collect the largest total.\ncredit: After a published match of this name; the gaps are filled by us.\ndeadline_hours: 24\nplayers: 4\nrounds: 10\ncolumns:\n  tokens: {start: 100, seen: private}\ntables:\n  lots:\n    rows: 1 to 50\n    columns:\n      day: {seen: secret}\n      owner: {seen: public}\nsetup:\n  - deal: {day: 1 to 10}\n    rule: The lots are shuffled in secret into ten days of five.\nround:\n  - public:\n      offered: day = round\n    rule: The day's five lots are offered. Your bids together may not exceed your tokens.\n  - ask: Bid on any of {WHICH(lots.offered)}.\n    for:\n      bid: {number: 0 to tokens, each: lots, where: offered}\n    require:\n      SUM(lots.bid) <= tokens: You have only {tokens}.\n  - public:\n      buyer: WHO(AND(players.bid = MAX(players.bid), COUNTIF(players.bid, MAX(players.bid)) = 1))\n      price: IF(buyer, LARGE(players.bid, 2), 0)\n    rule: The highest bidder buys a lot at the second-highest bid, or for nothing if there is no\n      other. If the highest bids tie, nobody buys it.\n  - set:\n      owner: IF(offered, buyer, owner)\n      tokens: tokens - SUMIF(lots.buyer, me, lots.price) + 40\n    rule: You pay for what you bought, then receive 40 tokens.\n  - tell: You own {WHICH(lots.owner = me)|nothing}, and have {tokens} tokens.\nfinish:\n  - public:\n      score: SUMIF(lots.owner, me, lots.row)\n    rule: Your score is the sum of the numbers that you own.\n  - post: \"Final scores: {score}\"\n  - win: PLACE(score) = 1\n    rule: The highest score wins. A tie is shared."
players: ["Ada", "Boris", "Cleo", "Dmitri"]
settings: {"deadline_at": null, "deadline_hours": null, "format": "plain", "proofs": true, "rounds": null, "timezone": "UTC", "wording": {}}
secret: "4e07408562bedb8b60ce05c1decfe3ad16b72230967de01f640b7e4729b49fce"
pin: "4af77c65db-3e790b607c-405a84febb"
hash: "fed495a87198e62606d59491bcd828e9ad35bb6107c00f5b235a28370487b925"
---
seq: 2
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "submitted"
round: 1
player: "Boris"
seat: "Boris"
text: "pass"
move: {"bid": {}}
hash: "4fbf2368fa174309002898f01a81593e231795896e5ed09bf8799f5d0f2c275e"
---
seq: 3
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "submitted"
round: 1
player: "Dmitri"
seat: "Dmitri"
text: "bid: 18 on 36, 2 on 9, 18 on 50, 23 on 48"
move: {"bid": {"36": 18, "48": 23, "50": 18, "9": 2}}
hash: "cc5df26606a94d68493d1ee1529e074a24873524b875218730296b6824072630"
---
seq: 4
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "resolved"
round: 1
force: true
pin: "6c12aa30e1-a3304772bf-405a84febb"
hash: "bb43d86c848e37e9fa973ffca16be65529cf1a8720d9f492b652e6028d2f1e4b"
---
seq: 5
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "submitted"
round: 2
player: "Cleo"
seat: "Cleo"
text: "bid: 83 on 16, 9 on 17, 8 on 46"
move: {"bid": {"16": 83, "17": 9, "46": 8}}
hash: "21f925f3af19a27c48d9fcff185d11ab600e95aaa6a1c2cd436adffcb5d41996"
---
seq: 6
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "submitted"
round: 2
player: "Ada"
seat: "Ada"
text: "bid: 33 on 17"
move: {"bid": {"17": 33}}
hash: "b0e31ea598ef343ea173739bb3ced9ad15c4914e3b3eec8993b27f25f624ae47"
---
seq: 7
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "submitted"
round: 2
player: "Dmitri"
seat: "Dmitri"
text: "bid: 85 on 17, 29 on 27"
move: {"bid": {"17": 85, "27": 29}}
hash: "a7d920791cb46e20385fb4426abc77e3ff8983a195168a1b3387a97ec89b17fa"
---
seq: 8
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "submitted"
round: 2
player: "Boris"
seat: "Boris"
text: "bid: 31 on 17"
move: {"bid": {"17": 31}}
hash: "9d3377bf9e0aa2282ebb951327fa08a460d6953d20a77142bbde3643dcd60cde"
---
seq: 9
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "resolved"
round: 2
force: true
pin: "560c3408b7-cbed7a3c98-405a84febb"
hash: "be65fa2c3b527aa8df4671f79688332e6f2419f21b741196e2265b9841073f3e"
---
seq: 10
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "submitted"
round: 3
player: "Ada"
seat: "Ada"
text: "bid: 40 on 21, 44 on 44, 22 on 43, 17 on 23"
move: {"bid": {"21": 40, "23": 17, "43": 22, "44": 44}}
hash: "5bf948cfe5da08f4329ca8e92a87b13bd1162c80a0b8908c6fa141513577c7ed"
---
seq: 11
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "resolved"
round: 3
force: true
pin: "228fe5a7b8-d404c005e6-405a84febb"
hash: "e960f69c96f8d406005ca6f26ee194a69284307ee0cc0fb19c0e31ccdb1579dc"
---
seq: 12
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "submitted"
round: 4
player: "Dmitri"
seat: "Dmitri"
text: "bid: 37 on 22"
move: {"bid": {"22": 37}}
hash: "22096e2e1ab247417276a0580e86c4727e188906a3851954f5bd9146a33925e7"
---
seq: 13
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "submitted"
round: 4
player: "Cleo"
seat: "Cleo"
text: "bid: 34 on 12"
move: {"bid": {"12": 34}}
hash: "a31f2a18c0cf85d2c9358584d954a636b016aa4acfe8489092ce5a83e95ef1ce"
---
seq: 14
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "submitted"
round: 4
player: "Dmitri"
seat: "Dmitri"
text: "bid: 15 on 12, 21 on 24, 2 on 37"
move: {"bid": {"12": 15, "24": 21, "37": 2}}
hash: "04027a8f676aae1d00915ba4e99bb10804d1a89ece03e32e630ecbc7829cd8f4"
---
seq: 15
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "submitted"
round: 4
player: "Ada"
seat: "Ada"
text: "bid: 84 on 26"
move: {"bid": {"26": 84}}
hash: "c14c01344ac9d39a5da51ed3df7d75d5fbf7810ce7feccc3b37ed1312baba507"
---
seq: 16
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "submitted"
round: 4
player: "Boris"
seat: "Boris"
text: "bid: 52 on 12"
move: {"bid": {"12": 52}}
hash: "3f63562eda0b74f6818d157292a3d3a19759d63714ae8aa7eea735efaa975213"
---
seq: 17
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "submitted"
round: 4
player: "Dmitri"
seat: "Dmitri"
text: "bid: 120 on 24"
move: {"bid": {"24": 120}}
hash: "005106d98ba0b34792ea8680963cd19d35b1bdb36ed91bbfff3822436f2ef321"
---
seq: 18
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "resolved"
round: 4
force: true
pin: "f7eefc8489-b1ca7f1a62-405a84febb"
hash: "9b2597e4f8533e7bfd417acd941ac867c46c534fa0bc72fa13290d4d3424e162"
---
seq: 19
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "submitted"
round: 5
player: "Cleo"
seat: "Cleo"
text: "bid: 58 on 18"
move: {"bid": {"18": 58}}
hash: "6ccc83aab97001bf94a48050e93326f0266be4f3d9f58f011ec56f4464766ea7"
---
seq: 20
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "resolved"
round: 5
force: true
pin: "395913895b-517d804416-405a84febb"
hash: "ddbe4fc7b8bfab910da462721f2859ffd857dfaf6457fcd6d2ba819bcac29acc"
---
seq: 21
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "submitted"
round: 6
player: "Boris"
seat: "Boris"
text: "pass"
move: {"bid": {}}
hash: "21d24370b950ed0be19b2b10cba2b15ff48d6730f5a65f32e7fe10f52723d616"
---
seq: 22
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "submitted"
round: 6
player: "Ada"
seat: "Ada"
text: "pass"
move: {"bid": {}}
hash: "9f27fae896447e61e8a945412f95570ae19dd802e333b50f420cc69876255990"
---
seq: 23
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "submitted"
round: 6
player: "Cleo"
seat: "Cleo"
text: "bid: 290 on 6, 9 on 8"
move: {"bid": {"6": 290, "8": 9}}
hash: "2793c9c3be6a3c0c3cfc1594e45eaf8b7802d615131c4d08684ec7f09c8ae918"
---
seq: 24
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "submitted"
round: 6
player: "Boris"
seat: "Boris"
text: "pass"
move: {"bid": {}}
hash: "1b0d902d20a299c3e0bac2199963e984ce0361391c3a7553b457e1353654db23"
---
seq: 25
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "submitted"
round: 6
player: "Dmitri"
seat: "Dmitri"
text: "bid: 57 on 6"
move: {"bid": {"6": 57}}
hash: "29dd14d6799b59e9ef15440fb3ee93a3fa4dbd9c714b55f6152b549bcc275364"
---
seq: 26
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "resolved"
round: 6
force: true
pin: "a906f9789d-7e744fa8de-405a84febb"
hash: "b0af0cc8ecf18b8bc8e7b4e41039ec82109e1c3859d845fedcba6820e334383a"
---
seq: 27
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "submitted"
round: 7
player: "Ada"
seat: "Ada"
text: "bid: 48 on 49, 33 on 35"
move: {"bid": {"35": 33, "49": 48}}
hash: "944d5ea0f7708235a0a2107f4f2ca67992c4711b25819aa6833b0ed8378788aa"
---
seq: 28
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "submitted"
round: 7
player: "Boris"
seat: "Boris"
text: "bid: 58 on 35"
move: {"bid": {"35": 58}}
hash: "74fce8e80e1014baebe63deaf1cef866ea44d4bc09c6bc541e4a081308e962d1"
---
seq: 29
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "submitted"
round: 7
player: "Dmitri"
seat: "Dmitri"
text: "bid: 7 on 49, 1 on 4, 208 on 45"
move: {"bid": {"4": 1, "45": 208, "49": 7}}
hash: "874efcbe91913b18d857077f6880b230a8df61e483dc8726bab2438711d454ad"
---
seq: 30
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "submitted"
round: 7
player: "Cleo"
seat: "Cleo"
text: "bid: 54 on 49, 36 on 45"
move: {"bid": {"45": 36, "49": 54}}
hash: "d1022ce695b1f0f21334ff4f5ec359177b0d38bf78fcc9eb71447fceca2cf321"
---
seq: 31
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "resolved"
round: 7
force: true
pin: "995f273965-73d04c7182-405a84febb"
hash: "1da808fd8215e99c7b98086430e7d4bfcc6f6f1f0db304d4951bed05d17bfc9a"
