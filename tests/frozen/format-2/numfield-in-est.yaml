# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-07-01T23:00:00Z"
logged: "2026-12-29T11:18:00Z"
event: "opened"
round: 0
format: 2
game: "numfield"
rules: 1
players: ["Ada", "Boris", "Cleo"]
settings: {"bonus": 1, "count_self": true, "deadline_at": "20:00", "deadline_hours": 24, "discord_channel": null, "format": "plain", "limit": 100, "proofs": true, "rounds": null, "stall_rounds": 10, "start": 200, "timezone": "EST", "wording": {}}
secret: "4806a7e5867f2b54baf2341252473178719272287af3cd012949198e658fc30f"
pin: "4af77c65db-9e1a74727f-055539df4a"
hash: "91cca8740302cd71148514203fecf12dbfef64f1b9e7a66cb8e8ca5839531912"
---
seq: 2
at: "2026-07-02T00:00:00Z"
logged: "2026-12-29T11:18:01Z"
event: "submitted"
round: 1
player: "Ada"
seat: "Ada"
text: "5"
move: {"bet": 5}
hash: "6efaa89c947b802a8260941205b6b1e8ed137a7401de236c32a1d1353e582daa"
---
seq: 3
at: "2026-07-03T01:30:00Z"
logged: "2026-12-29T11:18:01Z"
event: "resolved"
round: 1
force: true
pin: "6c12aa30e1-5373d050cd-055539df4a"
hash: "ecc5d98f45b26367b1178e90875a9acd4dcdc6c9764804ab94c06dcf8af7bad4"
---
seq: 4
at: "2026-07-03T02:00:00Z"
logged: "2026-12-29T11:18:02Z"
event: "extended"
round: 2
deadline: "2026-07-06T01:00:00Z"
hash: "04b0a14e6a593d30d95f4b08e2306a354f31ff493f594c8f09c8f5f1dc9b1f4d"
---
event: submitted
player: Boris
at: 2026-07-03 09:00
text: bet 3
---
seq: 6
at: "2026-07-03T15:00:00Z"
logged: "2026-12-29T11:18:03Z"
event: "submitted"
round: 2
player: "Cleo"
seat: "Cleo"
text: "2"
move: {"bet": 2}
seals: [{"admitted": {"at": "2026-07-03T14:00:00Z", "event": "submitted", "move": {"bet": 3}, "player": "Boris", "round": 2, "seat": "Boris", "seq": 5, "text": "bet 3"}, "at": "2026-07-03T14:00:00Z", "hash": "055a7de059ffbfedc3d874cbbd78225763320dc2050d3235d2addc2db8ce7da9", "seq": 5}]
hash: "b346f1e34098d86041c9fa868cea73e906e0ac43fdaa572f6d8304ef14636b9d"
