# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T08:48:39Z"
event: "opened"
format: 1
game: "numfield"
rules: 1
players: ["Ada", "Boris", "Cleo", "Dmitri"]
settings: {"bonus": 1, "count_self": true, "deadline_hours": 24, "format": "plain", "limit": 100, "proofs": true, "rounds": null, "stall_rounds": 10, "start": 200, "timezone": "UTC", "wording": {}}
secret: "bf71a2cadbd2bbe7d7c53ee850e5e1ef06ffdbb494240edaf60c6cc6846f151f"
result: "63c6af0f6fb397e388c54141534a76c5"
hash: "885bbdeefe6edb2ec0dcba9c72f2c21829f785a33ad8d2bc3e4084e5934972f1"
---
seq: 2
at: "2026-03-01T18:01:00Z"
logged: "2026-12-25T08:48:39Z"
event: "adjusted"
player: "Ada"
change: "Points =999999999"
reason: "A ruling."
result: "4d3d9c9fdb3309ca51071d19ef6cac8d"
hash: "0094ce70ed75f9f50243978d185be7dde2383b329097c55312481e3a26327bc4"
---
seq: 3
at: "2026-03-01T18:02:00Z"
logged: "2026-12-25T08:48:39Z"
event: "adjusted"
player: "Ada"
change: "points +999999999"
reason: "Again."
result: "145d947374324e3b75fb01c7f2a54eed"
hash: "755647e54f47fa47ba67cc5d519ec055176a6634fc9dbef116bbb81b7a3953f7"
---
seq: 4
at: "2026-03-01T18:03:00Z"
logged: "2026-12-25T08:48:39Z"
event: "adjusted"
player: "Boris"
change: "points=0"
reason: "Out."
public: true
result: "0e81e717452b88a4d9845e85951ddccf"
hash: "736f258b0bb2e0a091d058a986c7f1220144f5acd192b56b36d1ff29e9e65132"
---
seq: 5
at: "2026-03-01T18:04:00Z"
logged: "2026-12-25T08:48:39Z"
event: "adjusted"
player: "Cleo"
change: "points = -5"
reason: "Out."
result: "98c0f5d13c5cebbd6eb16e18cf33c284"
hash: "cb0158c6088c361be7068b005a7a6e4ddea1562dc4ff0e9ea123415602227681"
---
seq: 6
at: "2026-03-01T18:05:00Z"
logged: "2026-12-25T08:48:39Z"
event: "adjusted"
player: "Cleo"
change: "points +10.0"
reason: "Back."
result: "9420ed221e5f123a788eca79f3286307"
hash: "7fd7f7f828ed87d7ec30ee9265aa9303a31bf39c9116ea458ee5643d1d1eefcf"
---
seq: 7
at: "2026-03-01T18:06:00Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Ada"
text: "99"
move: {"bet": 99}
hash: "a101cd40922a1336bd8ab99f3cf67afe6b815417cc972fed80b326dca2cb4b1e"
---
seq: 8
at: "2026-03-01T18:07:00Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Cleo"
text: "5"
move: {"bet": 5}
hash: "3d5225be622e2bb5308e8e4dcf7a4a42a3c830d71c9ca329727bc74d3aaa0604"
---
seq: 9
at: "2026-03-01T18:08:00Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Dmitri"
text: "1"
move: {"bet": 1}
hash: "53ac2a76c1de512f7edbb5ba0cf928b21173f04b7b8704ff595c8b8f63971a1d"
---
seq: 10
at: "2026-03-01T18:09:00Z"
logged: "2026-12-25T08:48:39Z"
event: "resolved"
result: "a4b8bcac32ae58df6a401f4d93cb25a0"
hash: "e35c20f6651e3967d2dc34b8503b775e895447f11434add2c27f6576899eff66"
