# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "opened"
round: 0
format: 3
game: "human-auction"
rules: 1
players: ["Ada", "Boris", "Cleo", "Dmitri"]
settings: {"beaten_points": "1", "buying_hours": 24, "buying_limit": 500, "cash": 150, "certificate_points": "1", "deadline_at": null, "deadline_hours": 48, "discord_channel": null, "format": "plain", "inactivity_limit": 3, "inactivity_points": "1", "income_cap": 20, "loan": 100, "proofs": true, "repeat_points": "0.5", "rounds": 1, "set_points": "5", "timezone": "UTC", "unit_points": "0.9", "unit_price": 100, "waiver_size": 5, "winners": 3, "wording": {}}
private_settings: {"bank": {"Ada": 83, "Boris": 417}}
secret: "9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08"
pin: "4af77c65db-d90fa8f749-405a84febb"
private: ["private_settings"]
salt: "57d427fc5b411e7a4912ab53c0b9a06d"
hash: "3988007e435c5e5786055b73fdf10abbe3afb64e4c83d83dc3200d53a0b2d6ce"
---
seq: 2
at: "2026-03-01T19:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Ada"
seat: "Ada"
text: "Boris 5m"
move: {"bids": [{"amount": 5, "target": "Boris"}]}
private: ["text"]
salt: "b61197b1d277d42aa5d61c6c4879c81f"
hash: "0176d81adc01f9157c559eb8ee264a2bc9964137fb0064fc3771e4c158c4dbd1"
---
seq: 3
at: "2026-03-01T19:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Boris"
seat: "Boris"
text: "Cleo 5m"
move: {"bids": [{"amount": 5, "target": "Cleo"}]}
private: ["text"]
salt: "a05dab28687e706325fe4958739efc21"
hash: "8d608008149d2729947fd3cb75ee5613549585866f98a17d6f48ed26fe1b4ec1"
---
seq: 4
at: "2026-03-01T19:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Cleo"
seat: "Cleo"
text: "Ada 3m"
move: {"bids": [{"amount": 3, "target": "Ada"}]}
private: ["text"]
salt: "1185f5b9197cc8f7ff1ae2b0c52727fc"
hash: "1c9bf0b170b937a777217d80ae235689c16c39e55da7f1b27fe88fb36815c171"
---
seq: 5
at: "2026-03-01T19:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "resolved"
round: 1
force: true
pin: "4af77c65db-5fe5f884c0-405a84febb"
private: []
salt: "196a97382f4d4ef0fce7bfa7e21d98d5"
hash: "990a5580f5c33d6b7144ececcea3c25f42f2c7ef57b9fdb97908660e9a37b348"
---
seq: 6
at: "2026-03-01T19:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Ada"
seat: "Ada"
text: "buy 300m"
move: {"buy": 300}
private: ["text"]
salt: "18600484cee0b6f0914a2391446b08eb"
hash: "7e9e5c8d35fb8874fb4a20364f8d9a7f820990a815a72a580a6c79f311068482"
---
seq: 7
at: "2026-03-01T19:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Boris"
seat: "Boris"
text: "buy max"
move: {"buy": 500}
private: ["text"]
salt: "9102f8d8a0da17f1447806d3661ae7ad"
hash: "705bbdb4217ce007a1cc34735f0e0a5a16fa59ba22adf8f7d65f80801b9b57d7"
---
seq: 8
at: "2026-03-01T19:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "resolved"
round: 1
force: true
pin: "c4060dacdd-99891c43b4-405a84febb"
private: []
salt: "78fd5bf869e92859f6295078e42a1d94"
hash: "852b07ddac50c6ffe778b2ab49b1ac8438e9d896193d809a16ef1584b5a06103"
