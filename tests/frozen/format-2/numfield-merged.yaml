# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:35:30Z"
event: "opened"
round: 0
format: 2
game: "numfield"
rules: 1
players: ["Ada", "Boris", "Cleo", "Dmitri"]
settings: {"bonus": 1, "count_self": true, "deadline_at": null, "deadline_hours": 24, "format": "plain", "limit": 100, "proofs": true, "rounds": null, "stall_rounds": 10, "start": 200, "timezone": "UTC", "wording": {}}
secret: "9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08"
pin: "4af77c65db-4ecc98e953-055539df4a"
hash: "1427db96fc47fd4de54f7d9c9270f2c4086d3b7fd8b6351c54aba1fadf7789fc"
---
seq: 2
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T10:35:30Z"
event: "submitted"
round: 1
player: "Ada"
seat: "Ada"
text: "5"
move: {"bet": 5}
hash: "a7152e0d9e5165a57f11e430e91ffdfc3b93b2cd064503ea824a28734d278fa1"
---
seq: 3
at: "2026-03-01T19:30:00Z"
logged: "2026-12-25T10:35:30Z"
event: "submitted"
round: 1
player: "Boris"
seat: "Boris"
text: "6"
move: {"bet": 6}
hash: "50ef5f63f1418ab6b4c536a4d5725ca6acd1083f22fb2460d578bb17d55f920f"
---
seq: 4
at: "2026-03-01T20:00:00Z"
logged: "2026-12-25T10:35:30Z"
event: "resolved"
round: 1
force: true
pin: "6c12aa30e1-40d8723cad-055539df4a"
hash: "131b347c81c08d5b145053e1b5cf04a2d87de07f2268850d5eb6a4819afd27c3"
---
seq: 5
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T10:35:30Z"
event: "merged"
round: 2
copy: "game0 (conflicted copy).yaml"
was: "submitted"
player: "Boris"
text: "4"
source: "discord:1"
formerly: ["5f5c3aeca03b976f6d75aa912415010074953d20d4a35eb299fc00597e8945ff"]
hash: "3ad7eec2f97342235a0d0b9c79216a50f438efc51bee82714c9a7a90a79b9619"
---
seq: 6
at: "2026-03-01T21:00:00Z"
logged: "2026-12-25T10:35:30Z"
event: "submitted"
round: 2
player: "Cleo"
seat: "Cleo"
text: "3"
move: {"bet": 3}
formerly: ["a743c5856ef815b4ef6f1d0ed9440a1f2df964a1c8b2b8eea2986d729c61999f"]
hash: "926478ec313976d1184a4cfae8cf9bea72191f75323f6593263e23fd2dac60d8"
---
seq: 7
at: "2026-03-01T21:00:00Z"
logged: "2026-12-25T10:35:30Z"
event: "sent"
round: 2
entry: 6
to: "Cleo"
seat: "Cleo"
message: "02c910de9d411121510a"
digest: "4684a19d874f2080db297480093646bd"
formerly: ["b7862ad461f9ce27874116b43b120aab585d84068882078e9b33cf527caa80cb"]
hash: "36e5b79996c5a48462621dfd2898d1b8e14b7fcf0108bb4f1fdaf7e73534fb73"
---
seq: 8
at: "2026-03-01T22:00:00Z"
logged: "2026-12-25T10:35:32Z"
event: "merged"
round: 2
copy: "game0 (conflicted copy).yaml"
same: {"05a1dd7708faf3b7e67c237672407e67c3699c676cf5dbd1304c6e44bc7ae87c": 4, "d36c2805d6cce53f9e95064bbcaa4c8f36f70cfed8fff2d43f29a90d5d1cd755": 3}
hash: "8408a678bac345123d6a2b7ebf7719d094debc5cd765ee891f018d3c896adb2f"
