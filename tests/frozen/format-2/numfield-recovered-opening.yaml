# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-03-02T05:45:00Z"
logged: "2026-12-29T11:17:45Z"
event: "opened"
round: 0
format: 2
game: "numfield"
rules: 1
players: ["Ada", "Boris", "Cleo"]
settings: {"bonus": 1, "count_self": true, "deadline_at": null, "deadline_hours": 24, "discord_channel": null, "format": "discord", "limit": 100, "proofs": true, "rounds": null, "stall_rounds": 10, "start": 200, "timezone": "UTC", "wording": {}}
secret: "04b05a91c3b32f082ee29002f5d8220d305a1a317beee57dbf9e80955aa8af40"
pin: "4af77c65db-9e1a74727f-055539df4a"
hash: "4004fb9dd8f9c071c30b845a6b4a7cf5d25aa18df53ac56e9353281cfb3c1e85"
---
seq: 2
at: "2026-03-02T05:50:00Z"
logged: "2026-12-29T11:17:46Z"
event: "submitted"
round: 1
player: "Ada"
seat: "Ada"
text: "5"
move: {"bet": 5}
formerly: ["b58a8ea9ac2a4330def2909472ee212865c62ac404f975bbc07cd2d36d2effc5"]
hash: "fd7eb09ffe9cf80d9ccf16d8e7ddd0af7e921c7b0c648083aafc52e24c5bf4cf"
---
seq: 3
at: "2026-03-02T05:55:00Z"
logged: "2026-12-29T11:17:46Z"
event: "submitted"
round: 1
player: "Boris"
seat: "Boris"
text: "4"
move: {"bet": 4}
formerly: ["ebbaf05beac452c0c285db7e7c4e7925c0af03a2cc7f663e4aafc59ccd36fbd8"]
hash: "4c4f22f29ecbcdd95fba9a1323f1017cdd1818f593ddf0346faf98a28e123dfb"
---
seq: 4
at: "2026-03-02T06:00:00Z"
logged: "2026-12-29T11:17:47Z"
event: "resolved"
round: 1
force: true
pin: "6c12aa30e1-ade51b8c34-055539df4a"
formerly: ["bf39d195f722d38afcfd96455284230b337ecc872e34c85d51ca7f25672cfc96"]
hash: "6499c222ddad85e251f2c8af02fb8da609cc083a3945783f727a124f6ff98733"
---
seq: 5
at: "2026-03-02T06:05:00Z"
logged: "2026-12-29T11:17:48Z"
event: "submitted"
round: 2
player: "Cleo"
seat: "Cleo"
text: "2"
move: {"bet": 2}
formerly: ["ac688790dce60b7ceecaf7bb463f2c6ef06250dd3b8ab6e1083a19518da25cce"]
hash: "b6025408bfed145ef2e63722c94cb436e690676027cb85bb4372bd68d5b2a9e1"
---
seq: 6
at: "2026-12-29T11:17:49Z"
logged: "2026-12-29T11:17:49Z"
event: "noted"
round: 2
salt: "e8627a14207e8e3a828b9a66585fe136"
text: "Recovered from numfield-recovered-opening.yaml.\nCheck: the opening entry does not match its hash. Its players and settings are kept as they read now."
hash: "19bbaeaf736fc42ea62b1044e40390ff3fff460e1bacea4a9309fd17fe5109a4"
