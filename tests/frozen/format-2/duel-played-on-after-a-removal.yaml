# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-03-02T07:05:00Z"
logged: "2026-12-29T11:18:03Z"
event: "opened"
round: 0
format: 2
game: "duel"
rules: 1
players: ["Ada", "Boris"]
settings: {"budget": 99, "deadline_at": null, "deadline_hours": null, "discord_channel": null, "format": "plain", "proofs": true, "rounds": 9, "timezone": "UTC", "wording": {}}
secret: "53798f4f625c5c932f24692b229ed5f36525e7cb303adf0ad480f2abb9de5064"
pin: "4af77c65db-7f55cf023d-d85cb19d72"
hash: "8483aa6a06975a3db040c937e5a62fd28973c0ebaeb2bba0a03260b02dbc8c1f"
---
seq: 2
at: "2026-03-02T07:10:00Z"
logged: "2026-12-29T11:18:04Z"
event: "submitted"
round: 1
player: "Ada"
seat: "Ada"
text: "10"
move: {"amount": 10}
pin: "4af77c65db-3cb4995b3a-e1f5a5b64f"
hash: "bbe959e6096503ab5bb357c8b1395dd53dbe76b8a124e5a58a061815d43fb496"
---
seq: 3
at: "2026-03-02T07:15:00Z"
logged: "2026-12-29T11:18:05Z"
event: "submitted"
round: 1
player: "Boris"
seat: "Boris"
text: "12"
move: {"amount": 12}
pin: "6c12aa30e1-2d749a3ebb-af3e9cc6ce"
hash: "8774997bb150ee54d0be37cabfa2ca567b4ed8a6fd864ad7651a934eceb2c34a"
---
seq: 4
at: "2026-03-02T07:20:00Z"
logged: "2026-12-29T11:18:05Z"
event: "removed"
round: 2
player: "Boris"
seat: "Boris"
reason: "He has left."
pin: "54c09ffaab-2d749a3ebb-af3e9cc6ce"
hash: "eda43dad2fecefdf7fa192f6de94d2b63ae372edc014bb714d9da44e43c78472"
---
seq: 5
at: "2026-03-02T07:25:00Z"
logged: "2026-12-29T11:18:06Z"
event: "resolved"
round: 2
force: true
pin: "195ce50352-2d749a3ebb-d85cb19d72"
hash: "311dee1e615a18a08275949c655368a15f792b58431fa92878b87162ece6b0e4"
---
seq: 6
at: "2026-03-02T07:30:00Z"
logged: "2026-12-29T11:18:07Z"
event: "submitted"
round: 3
player: "Ada"
seat: "Ada"
text: "3"
move: {"amount": 3}
pin: "4d81c82959-7651a20fe9-e1f5a5b64f"
hash: "921b001ba9949d876ac70ab552e9c2df17f75bb76413b75c67df5b4ee2ab01f2"
