# A dealer ledger, as published. Its private parts are withheld, and still hashed.
---
seq: 1
at: "2026-03-02T18:00:00Z"
logged: "2026-12-29T11:19:52Z"
event: "opened"
round: 0
format: 2
game: "pot"
rules: 1
file: "title: Pot\nplayers: 2 to 8\nrounds: 2\ncarry: [gold]\ntrades: [gold]\ncolumns:\n  gold: {start: 10, seen: private}\n  points: {start: 0, seen: public}\nround:\n  - ask: Bid.\n    for:\n      bid: {number: 0 to gold, default: 0}\n  - public:\n      won: PLACE(bid, -seat) = 1\n  - set:\n      gold: gold - bid\n      points: points + won\nfinish:\n  - win: PLACE(points) = 1"
players: ["Ada", "Boris", "Cleo", "Dmitri", "Elif"]
aliases: {"987654321000000001": "Ada", "987654321000000002": "Boris", "SECRET-roster-handle": "Ada"}
season: "6232b66627c5159fe91f22e396efc44a62d2b2b5a19130d13c52ca3b7a96c1d8"
settings: {"deadline_at": null, "deadline_hours": null, "discord_channel": null, "format": "plain", "proofs": true, "rounds": null, "timezone": "UTC", "wording": {}}
secret: "ad409e6fbfba3a0183ba06d1003e9b695abb3e06dbb36c8de75a6d24fee7ae4d"
pin: "4af77c65db-e53d0309c2-a8391fbcc4"
withheld: "def325b82334e9c91c996cd9ce2594cb8c0254cdbbf83c2b17cfd34656f480d7"
stand_in: {"gold": {"Ada": "0", "Boris": "0", "Cleo": "0", "Dmitri": "0", "Elif": "0"}}
hash: "8bb4ca355ac078e785bd56a8c480f75deded8e0f7220bf21d00dc8dd4ee4875a"
---
seq: 2
at: "2026-03-02T18:05:00Z"
logged: "2026-12-29T11:20:02Z"
event: "lost"
round: 1
player: "Ada"
text: "the usual SECRET-lost-words"
hash: "6c521ad1e267ad9b93320563efeff97052276e76d7e9df720738019d0b0f1397"
---
seq: 3
at: "2026-03-02T18:10:00Z"
logged: "2026-12-29T11:20:02Z"
event: "lost"
round: 1
text: "SECRET-lost-note-to-one-player"
hash: "56d4239cbccbbe7424a99385bda62215a56e282a9562fe0f38d29142a036f061"
---
seq: 4
at: "2026-03-02T18:15:00Z"
logged: "2026-12-29T11:20:02Z"
event: "lost"
round: 1
text: "SECRET-lost-contract"
hash: "f6292d3e5664a796f52a876984931f1ed98c9d632976edb624dadbb5a8de3307"
---
seq: 5
at: "2026-03-02T18:20:00Z"
logged: "2026-12-29T11:20:02Z"
event: "lost"
round: 1
text: "SECRET-lost-note"
hash: "0663271f3a88e821a10303550d57a7fdd14fd91457bc248c09e609ff847394e8"
---
seq: 6
at: "2026-03-02T18:25:00Z"
logged: "2026-12-29T11:20:02Z"
event: "lost"
round: 1
hash: "dbad44d574c6b4d1311e57c35070f942e92af99e150be1ca3cb74862dbd3912b"
---
seq: 7
at: "2026-03-02T18:30:00Z"
logged: "2026-12-29T11:20:02Z"
event: "lost"
round: 1
waiting: {"anyway": true, "at": "2026-03-02T18:30:00Z", "event": "transferred", "logged": "2026-12-29T11:19:57Z", "payments": [{"amount": "120", "giver": "Cleo", "holding": "gold", "taker": "Dmitri"}], "pin": "4af77c65db-e53d0309c2-ce5a909431", "player": "Cleo", "reason": "SECRET-waiting-transfer-reason", "round": 1, "seat": "Cleo", "seq": 7}
formerly: ["df09c481ecb79a81256c3a138929fae58ed8b50db61e87e31908564af2091603"]
hash: "9a4886adc76b6e34436638fd77044bafe9206f5a45faadb7847ff0d92177dfc7"
---
seq: 8
at: "2026-03-02T18:35:00Z"
logged: "2026-12-29T11:20:02Z"
event: "lost"
round: 1
player: "Dmitri"
text: "most of it SECRET-waiting-words"
waiting: {"at": "2026-03-02T18:35:00Z", "event": "submitted", "logged": "2026-12-29T11:19:58Z", "meaning": "150", "move": {"bid": 150}, "player": "Dmitri", "round": 1, "seat": "Dmitri", "seq": 8, "source": "SECRET-waiting-source", "text": "most of it SECRET-waiting-words"}
formerly: ["f7787944e13afdc776241b34b4585d1a8fc91fb01e91cbc5d150b8268a1b9864"]
hash: "21de629cc74d93b1ffde57d7edd2786202ef81e662f659ff9b07b5904b71b4d5"
---
seq: 9
at: "2026-03-02T18:40:00Z"
logged: "2026-12-29T11:19:59Z"
event: "held"
round: 1
player: "Boris"
seat: "Boris"
text: "99999"
why: "bid can't be 99,999. Send a whole number from 0 to 8429."
formerly: ["6487d5e45b6b308ae01f0639e67e39b9c6a8f0b0bba2021355ee68ce56e61ef9"]
hash: "071b832d8362763782057655fdc8abef385cd4b16b4936e6163a96c66e6634d1"
---
seq: 10
at: "2026-03-02T18:45:00Z"
logged: "2026-12-29T11:20:00Z"
event: "contracted"
round: 1
formerly: ["4db93a0b5e15f1376e9d5b65b046dc578149ccace017d6aa324449f204914267"]
withheld: "daae365e7026d8033c0612bf86076a17afde108f167c031b80ab46fd22c99ecb"
hash: "3bbedf45b155789ba148e2bccbba213aa745cbe0aa092f0e1a6ff2dd76ddb57d"
---
seq: 11
at: "2026-03-02T18:50:00Z"
logged: "2026-12-29T11:20:01Z"
event: "aliased"
round: 1
player: "Cleo"
seat: "Cleo"
alias: "987654321000000003"
formerly: ["493c428cbc23e005e050a8134c8bce5fdd9c36a0a45ad24ec220232382a210fe"]
hash: "2c91b8aed2dcdba42ecf00a7761f1c85c9182441a8057d63555de07137b1abbd"
---
seq: 12
at: "2026-12-29T11:20:02Z"
logged: "2026-12-29T11:20:02Z"
event: "noted"
round: 1
withheld: "d480df688c6f9155abf79998fefa798396fc4c611d44ab177a21499c03440ac5"
hash: "44e26f1e1ec9ab503a4d5d02ed5e651911af5336e9daf3a138885ab69c5f18e0"
---
seq: 13
at: "2026-03-02T18:55:00Z"
logged: "2026-12-29T11:20:03Z"
event: "finished"
round: 1
pin: "64b49774a9-e53d0309c2-4f53cda18c"
hash: "f9db131786d3d30a9561d196532d2b60820ffb0157da4a1b13811ae1de6a0296"
