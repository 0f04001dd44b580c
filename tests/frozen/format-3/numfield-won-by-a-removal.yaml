# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:20:00Z"
event: "opened"
round: 0
format: 3
game: "numfield"
rules: 1
players: ["Ada", "Boris"]
settings: {"bonus": 1, "count_self": true, "deadline_at": null, "deadline_hours": 24, "discord_channel": null, "format": "plain", "limit": 100, "proofs": true, "rounds": null, "stall_rounds": 10, "start": 200, "timezone": "UTC", "wording": {}}
secret: "9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08"
pin: "4af77c65db-f4e44aa651-055539df4a"
private: []
salt: "bf56f173d99d8001511f6cfe430d6eb7"
hash: "296432b55ffd7444923211a10a0bf29fa45a726a4d3ca91cafa2eadbe84ef146"
---
seq: 2
at: "2026-03-02T13:20:00Z"
logged: "2026-03-02T13:20:00Z"
event: "submitted"
round: 1
player: "Boris"
seat: "Boris"
text: "bet 4"
undated: true
move: {"bet": 4}
private: ["text", "undated"]
salt: "1b30cd5928f6caa3d15e737884588e31"
hash: "375526e98dae244623aaf883472e49c1f1e5b81ccaa86dc133c20218782ad477"
---
seq: 3
at: "2026-03-02T13:30:00Z"
logged: "2026-03-02T13:30:00Z"
event: "dated"
round: 1
reason: "It has come again, with the time at which it was sent."
corrects: []
entry: 2
sent: "2026-03-02T09:00:00Z"
counts: true
source: "row:223efe82cd2b2ba1:1"
account: ""
pin: "802202a87b-d773603a5d-f82d2e5009"
private: ["account", "corrects", "reason", "source"]
salt: "42be74e0bddda384901a45c5dcdd229c"
hash: "824c3b57f577640d4d5a1a63ec2f1f7dbc252e71056e1f391b8ae4f350933099"
---
seq: 4
at: "2026-03-01T19:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Ada"
seat: "Ada"
text: "bet 5"
move: {"bet": 5}
private: ["text"]
salt: "03e10d6e5f591855a8a9ee8b95b2ff4b"
hash: "8225c46730c34e51df86e369f20263cbf2979ba7b18d829a5967d2a765d84da4"
---
seq: 5
at: "2026-03-02T13:30:00Z"
logged: "2026-03-02T13:30:00Z"
event: "removed"
round: 1
player: "Boris"
seat: "Boris"
reason: "SECRET-reason"
ends_game: true
pin: "ff66bf1cf8-f4e44aa651-055539df4a"
private: ["reason"]
salt: "b58ed29fba57827fff6c1987573ccff2"
hash: "9b91945ffbf4132be48ce6b33ed173764ae42f6bf8ef36841fdb9ad492ff0122"
