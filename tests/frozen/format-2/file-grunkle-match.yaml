# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:25Z"
event: "opened"
round: 0
format: 2
game: "grunkle-match"
rules: 1
file: "title: Grunkle Match\nsummary: Get rid of your money by making the highest bid that nobody else makes.\ncredit: After MarcerMercer's match of this name; the gaps are filled by us.\ndeadline_hours: 24\nplayers: 3 to 8\nrounds: 5\ncolumns:\n  cash: {start: 100, seen: private}\ntables:\n  lots:\n    rows: [Lamp, Rug, Vase]\nround:\n  - public:\n      cap: 10 + 5 * round\n    rule: The cap on a bid is 15 in round 1, and rises by 5 each round.\n  - ask: Bid on any of the lots, up to {cap} on each.\n    for:\n      bid: {number: 1 to cap, each: lots}\n    require:\n      SUM(lots.bid) <= cash: You have only {cash}.\n  - public:\n      buyer: WHO(PLACE(ALONE(bid)) = 1)\n      price: buyer.bid\n    rule: Equal bids on a lot cancel out. The highest bid that is left buys it.\n  - public:\n      penalty: IF(COUNTIF(lots.buyer, me) = 0, 10, 0)\n    rule: If you buy nothing in a round, you are handed 10 more as a penalty.\n  - set:\n      cash: cash - SUMIF(lots.buyer, me, lots.price) + penalty\n    rule: You pay only for the lots that you buy.\n  - post: \"{row} goes to {buyer} for {price}.\"\n    if: buyer\n  - post: \"Handed 10 for buying nothing: {WHO(players.penalty > 0)|nobody}.\"\n  - public:\n      broke: cash = 0\n    rule: Anyone who has no cash left is named.\n  - end: broke\n    rule: That ends the game at once.\nfinish:\n  - public:\n      final: cash\n    rule: Everyone's cash is revealed.\n  - post: \"Cash left: {final}.\"\n  - win: PLACE(-final) = 1\n    rule: The least cash wins. A tie is shared."
players: ["Ada", "Boris", "Cleo", "Dmitri", "Esme"]
settings: {"deadline_at": null, "deadline_hours": null, "format": "plain", "proofs": true, "rounds": null, "timezone": "UTC", "wording": {}}
secret: "4e07408562bedb8b60ce05c1decfe3ad16b72230967de01f640b7e4729b49fce"
pin: "4af77c65db-d83e661942-d8cd816a72"
hash: "24bc476c4cbccf5da7987d09a7415d4ba8117997349a9e510dc6e40eebffcbd3"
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
hash: "d2a0a9fb6ab460e646f4d8172da890ba04787813fcedcfba1c6a6330fbcc60e3"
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
hash: "42bf92a762a7ac8a5e3b3d90c5aa8ffc69af8adf24fbfc467f6aa5d92fa7fdf4"
---
seq: 4
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:25Z"
event: "submitted"
round: 1
player: "Dmitri"
seat: "Dmitri"
text: "pass"
move: {"bid": {}}
hash: "0db7fc9b6ffee0ae1b38d1c97a7cff8e75f968b6031d0f08db6023aead25a333"
---
seq: 5
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:25Z"
event: "submitted"
round: 1
player: "Ada"
seat: "Ada"
text: "bid: 1 on Vase"
move: {"bid": {"Vase": 1}}
hash: "b11b97387284b7591892bc0f362609824101101b5836d772ffc113602fdd0335"
---
seq: 6
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:25Z"
event: "submitted"
round: 1
player: "Esme"
seat: "Esme"
text: "bid: 3 on Lamp"
move: {"bid": {"Lamp": 3}}
hash: "5408bbe541f6049848d948255d3535f83dbac9357f8a3251f5842d4906ae42ed"
---
seq: 7
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:25Z"
event: "submitted"
round: 1
player: "Cleo"
seat: "Cleo"
text: "bid: 2 on Rug, 13 on Lamp"
move: {"bid": {"Lamp": 13, "Rug": 2}}
hash: "ed57d4391e80b6213c4e0c52eee95e8f5ef720b169579eb56f77c4c5b0675b68"
---
seq: 8
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:25Z"
event: "resolved"
round: 1
force: true
pin: "6c12aa30e1-2a4591173f-d8cd816a72"
hash: "78b481a9c0664583150102db0135230f6de393728dfe1ac5067dadf456f70d42"
---
seq: 9
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:25Z"
event: "submitted"
round: 2
player: "Cleo"
seat: "Cleo"
text: "bid: 1 on Rug"
move: {"bid": {"Rug": 1}}
hash: "0bf7ed7b7ee177f9cf5992840bf397dd686619aa1a8b67483df2c19f295d0e1b"
---
seq: 10
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:25Z"
event: "submitted"
round: 2
player: "Esme"
seat: "Esme"
text: "bid: 2 on Rug, 5 on Vase"
move: {"bid": {"Rug": 2, "Vase": 5}}
hash: "3d1985cfc055f48361b79746167061ada9f2d193a7d9828157f41b4457f0e649"
---
seq: 11
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:25Z"
event: "resolved"
round: 2
force: true
pin: "560c3408b7-c5547e0ec3-d8cd816a72"
hash: "d84d8c2faf6f2eb8aa7f9c0492cc7f9e9906d57112f935592fd131e3eb96beac"
---
seq: 12
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:25Z"
event: "submitted"
round: 3
player: "Dmitri"
seat: "Dmitri"
text: "bid: 13 on Rug, 5 on Vase, 10 on Lamp"
move: {"bid": {"Lamp": 10, "Rug": 13, "Vase": 5}}
hash: "8780f014d6013b328f54e1163aca3d33c19aaabafa5743285d820a25c2ada22c"
---
seq: 13
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:25Z"
event: "submitted"
round: 3
player: "Esme"
seat: "Esme"
text: "pass"
move: {"bid": {}}
hash: "302b0db7a04b9befdbe3d27b0df13a0af10ee062178a6881882f5ecfc7c015db"
---
seq: 14
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:25Z"
event: "submitted"
round: 3
player: "Boris"
seat: "Boris"
text: "bid: 18 on Lamp"
move: {"bid": {"Lamp": 18}}
hash: "40500eeef352e7e82fea1434f9a07abb365f9f4af42823831971a2b5bd331e54"
---
seq: 15
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:25Z"
event: "submitted"
round: 3
player: "Ada"
seat: "Ada"
text: "bid: 6 on Vase, 3 on Rug, 7 on Lamp"
move: {"bid": {"Lamp": 7, "Rug": 3, "Vase": 6}}
hash: "be27eb8f0016895354e98f111f818a3c5ef16eea8e9faff83ca8619eb1caa14d"
---
seq: 16
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:25Z"
event: "submitted"
round: 3
player: "Cleo"
seat: "Cleo"
text: "bid: 20 on Rug, 13 on Vase"
move: {"bid": {"Rug": 20, "Vase": 13}}
hash: "d3f78b52ad90ba92e862462fc9c833b289e8e21a17d69ec1fbc7fd0264160e9a"
---
seq: 17
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:25Z"
event: "resolved"
round: 3
force: true
pin: "228fe5a7b8-f4d92395dc-d8cd816a72"
hash: "62d7c36532fe89924b5bd5ae20b6fd6369c664c146db5b5a0393c934b0f1564d"
---
seq: 18
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:25Z"
event: "submitted"
round: 4
player: "Boris"
seat: "Boris"
text: "bid: 8 on Vase"
move: {"bid": {"Vase": 8}}
hash: "62c3d7c67b9f998bd2af47604f591624aa95f41f1fd1c31c1bc9937975ae8349"
---
seq: 19
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:25Z"
event: "submitted"
round: 4
player: "Cleo"
seat: "Cleo"
text: "pass"
move: {"bid": {}}
hash: "30ce7569b4e7202fa9c5b173bfe0fedeb06ead88db8c2415730f915ef120a479"
---
seq: 20
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:25Z"
event: "submitted"
round: 4
player: "Dmitri"
seat: "Dmitri"
text: "bid: 20 on Rug, 4 on Lamp, 6 on Vase"
move: {"bid": {"Lamp": 4, "Rug": 20, "Vase": 6}}
hash: "b48535e15b025a7baa063655addd6bbf9008d9c4278a6bfca9163bdfe92e2a51"
---
seq: 21
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:25Z"
event: "submitted"
round: 4
player: "Dmitri"
seat: "Dmitri"
text: "bid: 22 on Vase, 3 on Lamp"
move: {"bid": {"Lamp": 3, "Vase": 22}}
hash: "cf624e76c0c0445de6a1ffa56ecaafa182db950fe726d0d2d91aabe6e713daa6"
---
seq: 22
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:25Z"
event: "submitted"
round: 4
player: "Ada"
seat: "Ada"
text: "bid: 7 on Lamp"
move: {"bid": {"Lamp": 7}}
hash: "833f878c78e0279e8dba0defdb9fea14459ccc533577d91417fcc287efe665dc"
---
seq: 23
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:25Z"
event: "submitted"
round: 4
player: "Dmitri"
seat: "Dmitri"
text: "bid: 16 on Rug"
move: {"bid": {"Rug": 16}}
hash: "ef1cd78ba6ed9596fe7b25bd621e2f37c7a0174adecb5515cf5c05828ec6a72a"
---
seq: 24
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:25Z"
event: "submitted"
round: 4
player: "Esme"
seat: "Esme"
text: "bid: 8 on Lamp, 4 on Rug"
move: {"bid": {"Lamp": 8, "Rug": 4}}
hash: "9041bdf74bf4238713bf1f338fbbfa0dc4e046a27c67859a631dd9a5327c20c4"
---
seq: 25
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:25Z"
event: "resolved"
round: 4
force: true
pin: "f7eefc8489-700bededf6-d8cd816a72"
hash: "541104525073ffa1213c5390d2e5a6539385dda88912b0ebc5623194b6ecc1bb"
---
seq: 26
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:25Z"
event: "submitted"
round: 5
player: "Boris"
seat: "Boris"
text: "pass"
move: {"bid": {}}
hash: "6381556e38d62e8b969a1b5688ca9b1eca927b9cd52f87ae440b9c279cf309f6"
---
seq: 27
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:25Z"
event: "submitted"
round: 5
player: "Cleo"
seat: "Cleo"
text: "bid: 3 on Lamp"
move: {"bid": {"Lamp": 3}}
hash: "23ce93c7198d834a9f997281c889fe113c15c277a35fcc8b8eb59c381ec1b59b"
---
seq: 28
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:25Z"
event: "submitted"
round: 5
player: "Ada"
seat: "Ada"
text: "bid: 6 on Rug"
move: {"bid": {"Rug": 6}}
hash: "e8c4d9be66636955802427ca0ded33726097f89e6a3c669e63bbecffa1739901"
---
seq: 29
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:25Z"
event: "submitted"
round: 5
player: "Dmitri"
seat: "Dmitri"
text: "bid: 9 on Rug"
move: {"bid": {"Rug": 9}}
hash: "ef8850abbf802d4eff98c1ee0d992a15298ca5b67bce0785d7a945e90cecdff9"
---
seq: 30
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:25Z"
event: "submitted"
round: 5
player: "Esme"
seat: "Esme"
text: "pass"
move: {"bid": {}}
hash: "0e1e5888a1ce20e00e0d4fac257d3beca291dc0abc893ffe914c45b1d93f2ec4"
---
seq: 31
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:25Z"
event: "resolved"
round: 5
force: true
pin: "263ee53c15-dc23844dca-d8cd816a72"
hash: "26bb770b5f44c8108666d34771b4c0eff37a2e104632b02e2e1132078b2814b5"
