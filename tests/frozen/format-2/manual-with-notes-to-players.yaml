# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:17:31Z"
event: "opened"
round: 0
format: 2
game: "manual"
rules: 1
players: ["Ada", "Boris", "Cleo"]
settings: {"deadline_at": null, "deadline_hours": 24, "format": "plain", "holdings": {"cash": 100, "garnets": 1}, "proofs": true, "score": "cash", "timezone": "UTC", "wording": {}}
secret: "9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08"
pin: "4af77c65db-2c00355bd5-b2a32c40e8"
hash: "1c0f5abd5418830bd7a262a44533bbe84ed0a1ef3aecabd1cc54865574bbcda0"
---
seq: 2
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T10:17:31Z"
event: "submitted"
round: 1
player: "Ada"
seat: "Ada"
text: "round 3: left"
move: {"text": "round 3: left"}
hash: "5a7f316f487c5e71136bdfb0dcfabf1104470e1481e22d12f5e299ddfa9b3499"
---
seq: 3
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T10:17:31Z"
event: "submitted"
round: 1
player: "Ada"
seat: "Ada"
text: "also right\nand 5 on red"
move: {"text": "also right\nand 5 on red"}
hash: "01d5b69f58a2c0ea3d285f5ce04a3cf4d812733a314b37204597e9dd1cdac571"
---
seq: 4
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T10:17:31Z"
event: "submitted"
round: 1
player: "Boris"
seat: "Boris"
text: "same as last round"
move: {"text": "same as last round"}
hash: "71742efde4be60074f0354995b504bcbafb9f4b823ca9ba784498bd40c4c4895"
---
seq: 5
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T10:17:31Z"
event: "submitted"
round: 1
player: "Cleo"
seat: "Cleo"
text: "wait"
move: {"text": "wait"}
hash: "149ac4f3d913045741bf0cc9ba7e667976f1ed40b4675fb182c375b5852a0c55"
---
seq: 6
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T10:17:31Z"
event: "withdrawn"
round: 1
player: "Cleo"
seat: "Cleo"
text: "cancel my move"
hash: "cfa97f32786f6994b42359d6729aef4ccbd96259519be417ffe4dd1c8514dbf9"
---
seq: 7
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T10:17:31Z"
event: "resolved"
round: 1
force: true
pin: "6c12aa30e1-2c00355bd5-4f53cda18c"
hash: "8bbf4e0c4969334bd43f29eda09384ae81831ab73cb9fffc71225ca6cdc1a8fe"
---
seq: 8
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T10:17:32Z"
event: "noted"
round: 2
text: "The right door was empty."
public: true
hash: "79b4af580ecd646176d6484f50555ce623b5481e560d317da4347db936a9be1d"
---
seq: 9
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T10:17:32Z"
event: "substituted"
round: 2
player: "Cleo"
seat: "Cleo"
by: "Zed"
hash: "05caf7836d89f5d666f55cdd7d0ff59365962cb09fdd4814b31642ee946bee1c"
---
seq: 10
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T10:17:32Z"
event: "noted"
round: 2
text: "You found a key."
to: "Zed"
seat: "Cleo"
hash: "fd55a3458e6b820fdf32d4ea2dc04db6fb488ccce8b1401c3e3389a4d5401d18"
---
seq: 11
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T10:17:32Z"
event: "noted"
round: 2
text: "You heard a noise."
to: "Ada"
seat: "Ada"
hash: "3bec1933ad17e2637fff7f55a141e13c4e43c85c84d0fd83c4bce4232c007eaa"
---
seq: 12
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T10:17:32Z"
event: "adjusted"
round: 2
player: "Ada"
seat: "Ada"
change: "cash -5"
changes: [{"by": "-5", "holding": "cash"}]
reason: "Your stake."
pin: "6c12aa30e1-dc9f04ccab-ef51432249"
hash: "1d6586d94d3509ce48bfaca7c20efd2413da71ea8656a3da77efea11c3f00053"
---
seq: 13
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T10:17:32Z"
event: "sent"
round: 2
entry: 1
message: "efa4e18609fffbf02ee4"
digest: "1a49305b7b2ee832c77854dce5ea2d52"
hash: "b792f57d1a08a9912d1fb5bb8775e11cd1bba8d3f66f37f170995d1fe1054e6e"
---
seq: 14
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T10:17:32Z"
event: "sent"
round: 2
entry: 1
to: "Ada"
seat: "Ada"
message: "efa4e18609ff95e5bd88"
digest: "0867fc8b31f93045978dc1b11f2cac11"
hash: "49db490fffc61afef0af0bd8dd186e99bfd7cff789c5f23fc7374803cd5c626f"
---
seq: 15
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T10:17:32Z"
event: "sent"
round: 2
entry: 1
to: "Boris"
seat: "Boris"
message: "efa4e18609ff9196728e"
digest: "dcb5b25b78f97033027ca2666798e6d1"
hash: "063ef94b6bc84ec393de75494c8f0e619036abaef6f5bd621b900f3ccfbfafea"
---
seq: 16
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T10:17:32Z"
event: "sent"
round: 2
entry: 1
to: "Zed"
seat: "Cleo"
message: "efa4e18609ffe86c701b"
digest: "1449953cc7a5557420cac6baf755a78a"
hash: "3b0b5bc299efe7b05286baefdf841da3da9c22f0eb6de043e9f483b91dbea285"
---
seq: 17
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T10:17:32Z"
event: "sent"
round: 2
entry: 7
message: "d38229c63381a57b1582"
digest: "3aea10eb3459b42dd8c3ba65e541ab19"
hash: "9012fc9a638afadaf1838f6004cc573bf575505d78155764c3897a9d6800aa4a"
---
seq: 18
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T10:17:32Z"
event: "sent"
round: 2
entry: 8
message: "234d2be96e115658f0a1"
digest: "cc9ea1f15c0fd2e00c93503bdcb61ab5"
hash: "1cfbc2f5c110fe8b7eba42eaaf48e88fec96e97c0daae03f0eb0441f8502ad23"
---
seq: 19
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T10:17:32Z"
event: "sent"
round: 2
entry: 9
message: "999908651e4f81fc60d5"
digest: "11578c40acc4a0137c13839867f0ac0a"
hash: "e9a7b77cf6bf55ff4f6b36cedcc8446f120464a118b3b490b9206e6acea19596"
---
seq: 20
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T10:17:32Z"
event: "sent"
round: 2
entry: 9
to: "Zed"
seat: "Cleo"
message: "999908651e4f9e452e3f"
digest: "43a3261092e35e2af31615347665f562"
hash: "29a5da345043edad4b7a1e9d80675c92e08e53d377c02812d3c7a01c7ce43398"
---
seq: 21
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T10:17:32Z"
event: "sent"
round: 2
entry: 10
to: "Zed"
seat: "Cleo"
message: "1907e1e22f6cee38332e"
digest: "ae548d2dedb362bfb8763fc556037ab8"
hash: "32d3e1cd142e9abc58b8ab7537e397832707f87988bdce7b0a8af0cf768a341f"
---
seq: 22
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T10:17:32Z"
event: "sent"
round: 2
entry: 11
to: "Ada"
seat: "Ada"
message: "71a7790d25df28cdf692"
digest: "021b9f4d4c07d442823d781c1e9949e7"
hash: "1b4bc47b9604d639ca5121676aaf1ce0444c7c0974c689cc1b23904c2e337334"
---
seq: 23
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T10:17:32Z"
event: "sent"
round: 2
entry: 12
to: "Ada"
seat: "Ada"
message: "32dc8417bd29964d747f"
digest: "0aed383751f58bd9d64d847c80607bb2"
hash: "b482063da18d107bd17fa838032a2000317d8566f96a8257d6bd5f40c5e8234b"
---
seq: 24
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T10:17:32Z"
event: "submitted"
round: 2
player: "Boris"
seat: "Boris"
text: "left"
move: {"text": "left"}
hash: "38ecbc61a7eb777edc01ec7d35ee21ec7f1369a9d0adb89eeef845628a11c098"
