# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T08:48:34Z"
event: "opened"
format: 1
game: "minority-rule"
rules: 1
players: ["Ada", "Boris", "Cleo", "Dmitri", "Esme", "Farid", "Gus", "Hana", "Ivo"]
settings: {"deadline_hours": 24, "format": "plain", "most_ties": 10, "proofs": true, "timezone": "UTC", "wording": {}}
secret: "15ccbdf09b47e9840bf8c58c924fb949b56943ecb0496cf22e146f855806e814"
hash: "53b75f33c23a9d12043f0f1a6af0baac9e33c58e9479c113dfa44a022d8f330c"
---
seq: 2
at: "2026-03-01T18:01:00Z"
logged: "2026-12-25T08:48:34Z"
event: "submitted"
player: "Ada"
text: "yes"
move: {"vote": "yes"}
hash: "b6f0ecab4d75fa43e14d9fc57519307a2cfdb837586945739d76e5606bb70aaa"
---
seq: 3
at: "2026-03-01T18:02:00Z"
logged: "2026-12-25T08:48:34Z"
event: "submitted"
player: "Boris"
text: "no"
move: {"vote": "no"}
hash: "d29cfbf4bdfaa3056aa32875403af2e6f06d98c9039dd2367a187dc21c5f5249"
---
seq: 4
at: "2026-03-01T18:03:00Z"
logged: "2026-12-25T08:48:34Z"
event: "submitted"
player: "Cleo"
text: "no"
move: {"vote": "no"}
hash: "f9e0131407ec9aa755bad6dc769dde2cb56cc76a2539b55082a7ca30ce45eac0"
---
seq: 5
at: "2026-03-01T18:04:00Z"
logged: "2026-12-25T08:48:34Z"
event: "submitted"
player: "Dmitri"
text: "yes"
move: {"vote": "yes"}
hash: "cd6e2370b53a3e12deb5c94b239fd4eb07689cc27649e84261a09fad7c5b3084"
---
seq: 6
at: "2026-03-01T18:05:00Z"
logged: "2026-12-25T08:48:34Z"
event: "submitted"
player: "Esme"
text: "yes"
move: {"vote": "yes"}
hash: "3355bce0e838fe9c50a23c71ab9cfbe066d0f428e8aaf59d1231ab289f619997"
---
seq: 7
at: "2026-03-01T18:06:00Z"
logged: "2026-12-25T08:48:34Z"
event: "submitted"
player: "Farid"
text: "no"
move: {"vote": "no"}
hash: "654859892e5252a893704de0949f14274760d067c2ce5ae4c1a44e1e4ea88629"
---
seq: 8
at: "2026-03-01T18:07:00Z"
logged: "2026-12-25T08:48:34Z"
event: "submitted"
player: "Gus"
text: "yes"
move: {"vote": "yes"}
hash: "42b160be95455061afca94480f0fd506862ef85f0815d340861a5dbd1a9a8bfd"
---
seq: 9
at: "2026-03-01T18:08:00Z"
logged: "2026-12-25T08:48:34Z"
event: "submitted"
player: "Hana"
text: "no"
move: {"vote": "no"}
hash: "23f5993aee4bd017281ba1f200672557b6da8d43ce80635eeb063fce34d4e1fe"
---
seq: 10
at: "2026-03-01T18:09:00Z"
logged: "2026-12-25T08:48:34Z"
event: "submitted"
player: "Ivo"
text: "yes"
move: {"vote": "yes"}
hash: "07794550b929d90887eb45983f94460407232fb45698431957a57ef4427bbcc4"
---
seq: 11
at: "2026-03-01T18:10:00Z"
logged: "2026-12-25T08:48:34Z"
event: "resolved"
result: "491aba2447090d1586abde09635462c7"
hash: "151d7b51249c58dbf901983b60eda3fcd54b88b503d966e271da9c78680f7a56"
---
seq: 12
at: "2026-03-01T18:11:00Z"
logged: "2026-12-25T08:48:34Z"
event: "submitted"
player: "Boris"
text: "yes"
move: {"vote": "yes"}
hash: "b186b562fb6c1449f521e8756df7ed5243ab597084e034a7773816350d34278f"
---
seq: 13
at: "2026-03-01T18:12:00Z"
logged: "2026-12-25T08:48:34Z"
event: "submitted"
player: "Cleo"
text: "no"
move: {"vote": "no"}
hash: "e4ec0d51e86f3778a2fb167be7c19782352a9c6c9c5a583b1059619ca202a77c"
