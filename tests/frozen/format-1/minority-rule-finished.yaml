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
secret: "b83e22b1d550a48b5bd81312c798f3f00a1d34a3bc5417b4afbfc272fabb004f"
hash: "e1c26c4ae3c3b2f9cda2c7ffc7b2adfcd396f875dd56c7349b203293cbc65a19"
---
seq: 2
at: "2026-03-01T18:01:00Z"
logged: "2026-12-25T08:48:34Z"
event: "submitted"
player: "Ada"
text: "no"
move: {"vote": "no"}
hash: "6659efea22898aa0f0d6fddbad41e8ef2252f45bc43d896e837ee8b23b6ef5e7"
---
seq: 3
at: "2026-03-01T18:02:00Z"
logged: "2026-12-25T08:48:34Z"
event: "submitted"
player: "Boris"
text: "no"
move: {"vote": "no"}
hash: "ed4388d94c11036bd88828f140937f00e9085dd1598d32ccc25b24b92925848a"
---
seq: 4
at: "2026-03-01T18:03:00Z"
logged: "2026-12-25T08:48:34Z"
event: "submitted"
player: "Cleo"
text: "yes"
move: {"vote": "yes"}
hash: "a797d063784ae1d7f9645bf5a27763f2572e8b8f3ff1322e4ee08d82c23cfe66"
---
seq: 5
at: "2026-03-01T18:04:00Z"
logged: "2026-12-25T08:48:34Z"
event: "submitted"
player: "Dmitri"
text: "no"
move: {"vote": "no"}
hash: "c5e86a53caee338121a7e36e2ac4c272ed9761aa887526a33d301e8a08063a2a"
---
seq: 6
at: "2026-03-01T18:05:00Z"
logged: "2026-12-25T08:48:34Z"
event: "submitted"
player: "Esme"
text: "no"
move: {"vote": "no"}
hash: "42d62087ddac068b63a60444cfd9a2a23eda167d6bb365e5085882c2f37d159a"
---
seq: 7
at: "2026-03-01T18:06:00Z"
logged: "2026-12-25T08:48:34Z"
event: "submitted"
player: "Farid"
text: "no"
move: {"vote": "no"}
hash: "fecdab95fd756df43bc28ae970e4a463cb9b3c2a05afccc5e52bdd1ef50ec2a0"
---
seq: 8
at: "2026-03-01T18:07:00Z"
logged: "2026-12-25T08:48:34Z"
event: "submitted"
player: "Gus"
text: "yes"
move: {"vote": "yes"}
hash: "c91c52dc5975c2ee8ad0d14d0a935de2022e56ed3420c111f64f14ac0902575c"
---
seq: 9
at: "2026-03-01T18:08:00Z"
logged: "2026-12-25T08:48:34Z"
event: "submitted"
player: "Hana"
text: "no"
move: {"vote": "no"}
hash: "ddc7296ce9b2dd19bbdbaee349c34d1ee35ed362d800d89c1d906927b4664c6a"
---
seq: 10
at: "2026-03-01T18:09:00Z"
logged: "2026-12-25T08:48:34Z"
event: "submitted"
player: "Ivo"
text: "no"
move: {"vote": "no"}
hash: "3742b2ea6717705d88bdb4561d2a65e86a96519f7a763cab375a20a137a61874"
---
seq: 11
at: "2026-03-01T18:10:00Z"
logged: "2026-12-25T08:48:34Z"
event: "resolved"
result: "bc86643f3dc37e166587e8252c76a189"
hash: "84ac5272739b295808bab6589bbf91f780d9b3b30240aa54d13f90192df68024"
