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
salt: "8791c6d75f6b18f42030475ca1263bf6"
hash: "f0dac820acece670ee34d0918d50ca6f67302708fe39b643b258aab777f1da81"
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
salt: "6d2fa732a783404b7cf64ff750d8d99c"
hash: "57eac67ee48ad78f6a6e22ee7fb24b6266f8330dccd5de610b4ab717a3290f45"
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
salt: "48c245a69a90fa448c1e6c47818ba30b"
hash: "25215c2d0b492bc0bc56efc93f4d4691b2869dfb2e2f71628b0cc3d8070ed955"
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
salt: "0921de59714ed75d7b5cf5d86b50de6d"
hash: "95adc4f0fc62c1212d736997b059a7b78994ce3c9dbd8d0edffb2b948024dee7"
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
salt: "2cd7fb6d10eacfe09d5c1a3fafcc8a39"
hash: "9655c6f4b8afb46bd4dd860be6dd7edfb2162deb56e2a01b083d5b06aec5f6e0"
