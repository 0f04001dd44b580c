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
salt: "e91538b4b22c2beeb8cd1bc0d84d8760"
hash: "aa2bff7f5733cd151d25d7733603d768762136f154b2caa0ccbbd831c15ab172"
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
salt: "cbe0b4f7bb57a78f3f68d12bf9a9af39"
hash: "aa9d6323496038008fd33677a31e859780391b48cc3e9989776f77c1ddb455e0"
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
salt: "bfa24267e045c9ad317e8c7534ec8125"
hash: "48c0794748acf9d220c708b767d37c20b25178f7229f3bacab965068d1a7e40f"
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
salt: "59c00f2c535e7c25eda6ef2f796c2915"
hash: "ca7da395610bfdaaefb87c35778f134104d98623f3a98455aa50013a2c3cef5f"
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
salt: "2fc066bcf5f298a13b073bae77b12615"
hash: "241c6386d875de67edf1557c90899ed21b705716150516ce7cdc04e84287d302"
