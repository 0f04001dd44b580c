# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T08:48:40Z"
event: "opened"
format: 1
game: "numfield"
rules: 1
players: ["Zoë", "Mr Fox", "Ada", "007"]
settings: {"bonus": 1, "count_self": true, "deadline_hours": 24, "format": "plain", "limit": 100, "proofs": true, "rounds": 3, "stall_rounds": 10, "start": 200, "timezone": "UTC", "wording": {}}
secret: "e3fd818f3b75c44784db790f151443fe9ed1ce66acb2c092ebee5469d040ec87"
result: "095d320068c5ef11b65f3bdc264d8c1c"
hash: "e05607988635112fa202d3e2dc85359e1e6df23e7fa1329928eca27274d59424"
---
seq: 2
at: "2026-03-01T18:01:00Z"
logged: "2026-12-25T08:48:40Z"
event: "submitted"
player: "Ada"
text: "5"
move: {"bet": 5}
hash: "5dd5a3f11f4d9b1526fc869139d3abf62974d4addd01789dc8c7dee792b15be8"
---
seq: 3
at: "2026-03-01T18:02:00Z"
logged: "2026-12-25T08:48:40Z"
event: "aliased"
player: "Ada"
alias: "ada_1815"
hash: "d8c6dc60720adc3ef4652aa8ec381ad2cc1348569cae117c1ee77fa59820431a"
---
event: submitted
player: ZOE
at: 2026-03-01 18:10
text: bet 7
---
event: submitted
player: mr. fox
text: 12
---
event: resolved
force: true
---
event: adjusted
player: ada_1815
change: points -2
reason: A fine.
---
event: amended
entry: 5
text: 21
reason: A slip.
---
event: submitted
player: 007
text: pass
