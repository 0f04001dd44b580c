# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:27Z"
event: "opened"
round: 0
format: 2
game: "trial0"
rules: 1
file: "title: Trial\nplayers: 2 to 8\ncolumns: {cash: {start: 10, seen: private}, foe: {seen: private}}\ntrades: [cash]\ndeadline_hours: 24\nround:\n- ask: Bid.\n  for: {bid: {number: 0 to cash}}\n- public: {luck: RANDOM(), rival: PAIR()}\n- deal: {foe: players}\n- set:\n    cash: cash - bid / 3 + PLACE(luck)"
players: ["Ada", "Boris", "Cleo"]
settings: {"deadline_at": null, "deadline_hours": null, "format": "plain", "proofs": true, "rounds": null, "timezone": "UTC", "wording": {}}
secret: "9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08"
pin: "4af77c65db-51e2adcdbf-c52c059955"
hash: "6a602c97e114af4a1c982e1a088783f8278bc69b9a28aba5e1e02cb59af6cd41"
---
seq: 2
at: "2026-03-09T10:00:00Z"
logged: "2026-12-25T10:32:27Z"
event: "proposed"
round: 1
player: "Ada"
seat: "Ada"
text: "give Boris 2 cash"
anyway: true
untimely: true
source: "discord:1"
payments: [{"amount": "2", "giver": "Ada", "holding": "cash", "taker": "Boris"}]
hash: "097c1eb7d6b6c5be037aade232c60c70109f6da0f5186017adab17fd6a5d1608"
---
seq: 3
at: "2026-03-09T10:00:00Z"
logged: "2026-12-25T10:32:27Z"
event: "transferred"
round: 1
player: "Boris"
seat: "Boris"
text: "accept 2 cash from Ada"
anyway: true
untimely: true
source: "discord:2"
payments: [{"amount": "2", "giver": "Ada", "holding": "cash", "taker": "Boris"}]
pin: "4af77c65db-309b387c0a-9b5189a07d"
hash: "793b60c89b0edd9e4e30cf9b9e7e38468c91df6fc10ad28858fe97277fe08ba9"
---
seq: 4
at: "2026-03-01T19:01:00Z"
logged: "2026-12-25T10:32:27Z"
event: "held"
round: 1
player: "Ada"
seat: "Ada"
text: "erm 9 to B?"
why: "\"erm 9 to B?\" may be a question."
hash: "139eae4311299c3b6d3440b52524415367e21677dd0702e138754d1e34a17151"
---
seq: 5
at: "2026-03-01T19:01:00Z"
logged: "2026-12-25T10:32:27Z"
event: "proposed"
round: 1
player: "Ada"
seat: "Ada"
text: "erm 9 to B?"
payments: [{"amount": "8", "giver": "Ada", "holding": "cash", "taker": "Boris"}]
settles: 4
hash: "879830e53448c2bd78e28089048d629f7ec03c9f20199f091486aa00417f095a"
---
seq: 6
at: "2026-03-01T19:02:00Z"
logged: "2026-12-25T10:32:27Z"
event: "transferred"
round: 1
player: "Ada"
seat: "Ada"
anyway: true
payments: [{"amount": "1", "giver": "Ada", "holding": "cash", "taker": "Cleo"}]
reason: "A debt."
pin: "4af77c65db-5440757cf1-fd18effd37"
hash: "4d1fd9ea26405ee1dfe69d8579fa4f1e2e3868a5064ed368c4a4de19fc3fdcc0"
---
seq: 7
at: "2026-03-01T19:03:00Z"
logged: "2026-12-25T10:32:27Z"
event: "proposed"
round: 1
player: "Boris"
seat: "Boris"
text: "accept 8 cash from Ada"
payments: [{"amount": "8", "giver": "Ada", "holding": "cash", "taker": "Boris"}]
fails: "Ada has only 7 cash."
hash: "828e14d00d2678b3928c922db139495efc863ae994e8f03a95eded3abccba178"
---
seq: 8
at: "2026-03-01T19:04:00Z"
logged: "2026-12-25T10:32:27Z"
event: "proposed"
round: 1
player: "Cleo"
seat: "Cleo"
text: "give Ada 1 cash"
payments: [{"amount": "1", "giver": "Cleo", "holding": "cash", "taker": "Ada"}]
hash: "6dd17d49b1ed8ab14d1a55b87c514a18759409620697403b355c69cae0afe3cb"
---
seq: 9
at: "2026-03-01T19:05:00Z"
logged: "2026-12-25T10:32:27Z"
event: "held"
round: 1
player: "Ada"
seat: "Ada"
text: "fine?"
why: "I can't find exactly one move in \"fine?\"."
hash: "e878114eff76a90d9651d8002591f048ebe65d2f50c0002df3d17601400fc138"
---
seq: 10
at: "2026-03-01T19:05:00Z"
logged: "2026-12-25T10:32:27Z"
event: "transferred"
round: 1
player: "Ada"
seat: "Ada"
text: "fine?"
payments: [{"amount": "1", "giver": "Cleo", "holding": "cash", "taker": "Ada"}]
settles: 9
pin: "4af77c65db-309b387c0a-fd18effd37"
hash: "226af817e1292c9c7edd4aa40141e15072e91f76f8d039cfcf9e6c0e577cfa28"
---
seq: 11
at: "2026-03-01T19:06:00Z"
logged: "2026-12-25T10:32:27Z"
event: "submitted"
round: 1
player: "Cleo"
seat: "Cleo"
text: "4"
move: {"bid": 4}
hash: "fee0e7b5716698d37d11cfbaa3388b9391003b064343e5afd3ab269a8c8371d1"
---
seq: 12
at: "2026-03-01T19:10:00Z"
logged: "2026-12-25T10:32:27Z"
event: "resolved"
round: 1
force: true
pin: "6c12aa30e1-73b598a0ec-c52c059955"
hash: "c18460d6abdfd86aff6cb2df95537b8f7cb85353ded1da1e4d45f2c2aedb1c16"
---
seq: 13
at: "2026-03-01T19:11:00Z"
logged: "2026-12-25T10:32:27Z"
event: "revised"
round: 2
file: "title: Trial\nplayers: 2 to 8\ncolumns: {cash: {start: 10, seen: private}, foe: {seen: private}}\ntrades: [cash]\ndeadline_hours: 24\nround:\n- ask: Bid.\n  for: {bid: {number: 0 to cash}}\n- public: {luck: RANDOM(), rival: PAIR()}\n- deal: {foe: players}\n- set:\n    cash: cash - bid / 2 + PLACE(luck)"
reason: "Halves are easier."
pin: "6c12aa30e1-73b598a0ec-c52c059955"
hash: "d7e191a708dcab3e890c53bd1fad07d44e1a9ee1f63a9fea0bb85b777a721be0"
---
seq: 14
at: "2026-03-01T19:12:00Z"
logged: "2026-12-25T10:32:27Z"
event: "submitted"
round: 2
player: "Boris"
seat: "Boris"
text: "13"
move: {"bid": 13}
hash: "bb8cff9396bbe9ea9a66ad724236f36fefe34e0363000fa27e2bb1c341ba4a54"
---
seq: 15
at: "2026-03-01T19:20:00Z"
logged: "2026-12-25T10:32:27Z"
event: "resolved"
round: 2
force: true
pin: "560c3408b7-7a64ea8828-c52c059955"
hash: "5009fc3cc78104165ad36e9c2f67ec91c4c865e39a3c115571e9125c88f56030"
---
seq: 16
at: "2026-12-25T10:32:27Z"
logged: "2026-12-25T10:32:27Z"
event: "inserted"
round: 3
reason: "Overlooked."
also_void: [14]
tells: ["Boris"]
entry: 12
player: "Boris"
seat: "Boris"
text: "12"
move: {"bid": 12}
sent: "2026-03-01T19:07:00Z"
pin: "b0ead1130e-9adaddb1bb-eb79945e85"
hash: "1cae75ffb32ea63f89ec7111ea5801c6495d6da0dc2294e0d0bda2ece5032a9a"
