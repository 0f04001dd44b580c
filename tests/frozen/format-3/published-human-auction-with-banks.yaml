# A dealer ledger, as published. Its private parts are withheld, and still hashed.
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
secret: "9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08"
pin: "4af77c65db-d90fa8f749-405a84febb"
stand_in: {"bank": {"Ada": "300", "Boris": "500", "Cleo": "0", "Dmitri": "0"}}
played_until: 8
withheld: "53a19000e93bace829e1f32d09844c66b48306668646318ed62629684bfce206"
hash: "3988007e435c5e5786055b73fdf10abbe3afb64e4c83d83dc3200d53a0b2d6ce"
---
seq: 2
at: "2026-03-01T19:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Ada"
seat: "Ada"
move: {"bids": [{"amount": 5, "target": "Boris"}]}
withheld: "e2d19bfebe82e2820f04ab611d5ad4f3af66f6de62eb00848f60ad467044f8fd"
hash: "0176d81adc01f9157c559eb8ee264a2bc9964137fb0064fc3771e4c158c4dbd1"
---
seq: 3
at: "2026-03-01T19:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Boris"
seat: "Boris"
move: {"bids": [{"amount": 5, "target": "Cleo"}]}
withheld: "d83ae6d251d948f2829db089c905e21a636b8d92032f4f87f1fcce94bdb87eaa"
hash: "8d608008149d2729947fd3cb75ee5613549585866f98a17d6f48ed26fe1b4ec1"
---
seq: 4
at: "2026-03-01T19:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Cleo"
seat: "Cleo"
move: {"bids": [{"amount": 3, "target": "Ada"}]}
withheld: "90220cb20713f40b8ff6c9a0b03e3c540f50662401d4a8de0624aaa0f37bd8af"
hash: "1c9bf0b170b937a777217d80ae235689c16c39e55da7f1b27fe88fb36815c171"
---
seq: 5
at: "2026-03-01T19:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "resolved"
round: 1
force: true
pin: "4af77c65db-5fe5f884c0-405a84febb"
withheld: "aa2f56adf6fd268777a413e5b8f66525fd4ce41f423c373a32b06bb778b9224a"
hash: "990a5580f5c33d6b7144ececcea3c25f42f2c7ef57b9fdb97908660e9a37b348"
---
seq: 6
at: "2026-03-01T19:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Ada"
seat: "Ada"
move: {"buy": 300}
withheld: "1b6cb6ad2133740e98286ec55818cbd3034d078685961c72ea58a321213d3f40"
hash: "7e9e5c8d35fb8874fb4a20364f8d9a7f820990a815a72a580a6c79f311068482"
---
seq: 7
at: "2026-03-01T19:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Boris"
seat: "Boris"
move: {"buy": 500}
withheld: "0c6bcd788a31a5171ea35a68d56e09f8ed2f4a9d3018d5645b11231bda1a91c2"
hash: "705bbdb4217ce007a1cc34735f0e0a5a16fa59ba22adf8f7d65f80801b9b57d7"
---
seq: 8
at: "2026-03-01T19:00:00Z"
event: "resolved"
round: 1
force: true
unproven: true
hash: "852b07ddac50c6ffe778b2ab49b1ac8438e9d896193d809a16ef1584b5a06103"
