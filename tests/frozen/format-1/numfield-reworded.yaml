# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T08:48:38Z"
event: "opened"
format: 1
game: "numfield"
rules: 1
players: ["Ada", "Boris", "Cleo"]
settings: {"bonus": 1, "count_self": true, "deadline_hours": 24, "format": "plain", "limit": 100, "proofs": true, "rounds": null, "stall_rounds": 10, "start": 200, "timezone": "UTC", "wording": {"BettingOpen": "**Round {round}, ye dogs!** Wager up to {most:doubloon}.", "PrivateHeading": "# A bottle for {player}", "Received": "Aye, yer wager be **{move}**, sent {at}.\n{excused}Late, but I be kind.", "Replaces": "The old wager walks the plank."}}
secret: "5888feb3d6630019d4698fa1be8f1b93b132b1eb8a2aea9f325b71e174d96446"
result: "505a7f9b3dd505b57f8428494e56ac85"
hash: "c981d6ba4693f2bb8c5b454751b6380f060f9e3064a4db752ba08309ad4ae096"
---
seq: 2
at: "2026-03-01T18:01:00Z"
logged: "2026-12-25T08:48:38Z"
event: "submitted"
player: "Ada"
text: "5"
move: {"bet": 5}
hash: "10655d22ec0bb56657f91a2e271240ba372d89f828447ea36af27d0cde7eae07"
---
seq: 3
at: "2026-03-01T18:02:00Z"
logged: "2026-12-25T08:48:38Z"
event: "submitted"
player: "Ada"
text: "6"
move: {"bet": 6}
hash: "86695f4435e3f62b30f15d85b4419a7e6883bb6a11e6a5488915e63b9825b241"
---
seq: 4
at: "2026-03-01T18:03:00Z"
logged: "2026-12-25T08:48:38Z"
event: "submitted"
player: "Boris"
text: "2"
move: {"bet": 2}
hash: "f50fd6ea1441d474ad0468a7dbb3ebed61535f108de7fe6703842e464a4b24df"
---
seq: 5
at: "2026-03-01T18:04:00Z"
logged: "2026-12-25T08:48:38Z"
event: "submitted"
player: "Cleo"
text: "9"
move: {"bet": 9}
hash: "e6acd7a212755149d88323fc1267f99190c7deab277a9f353f1fde9ef0fc4c0f"
---
seq: 6
at: "2026-03-01T18:05:00Z"
logged: "2026-12-25T08:48:38Z"
event: "resolved"
result: "7c9842ee8313c219afc81c2bc14e2683"
hash: "29bce285d15125bb9e5dfdb024500c8071e70ab89e84ef33f8887cdbf34345f8"
---
seq: 7
at: "2026-03-01T18:06:00Z"
logged: "2026-12-25T08:48:38Z"
event: "submitted"
player: "Ada"
text: "3"
move: {"bet": 3}
hash: "e482ba4850c1ccbb6bfe52cdc47084b7fad62e625210f5be5102ed9a50fca510"
---
seq: 8
at: "2026-03-01T18:07:00Z"
logged: "2026-12-25T08:48:38Z"
event: "submitted"
player: "Ada"
text: "4"
move: {"bet": 4}
hash: "bc67bff6422be69658954af4634e49cd254cffef6f0e1b403bc72e13c0b040f2"
