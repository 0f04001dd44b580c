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
withheld: "185ed7608e2b5bd53cfd7b2e7f7030f32640ec86653953f15253f4d9e697bdaa"
hash: "f17be68db057ac77ae86ffe36a4f5a599209c307f4eeb40efed003aa7ce844c6"
---
seq: 2
at: "2026-03-01T19:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Ada"
seat: "Ada"
move: {"bids": [{"amount": 5, "target": "Boris"}]}
withheld: "f7d84710c734e57e4d2fd609c47f5f315d89f04f5ff5001e9ee473cf7d2b5abd"
hash: "ccfe4edf9942eb25072e0fa3240c11b7adaf38ea7686127704b3355aeca1a852"
---
seq: 3
at: "2026-03-01T19:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Boris"
seat: "Boris"
move: {"bids": [{"amount": 5, "target": "Cleo"}]}
withheld: "05d1cda8b525c1057d60a71505655c17e5a13a132256d31bb6735bf15b43fdc8"
hash: "b46044aae23ead80ea66b48478b571a54cd528214bee67d361586ab47f8cc876"
---
seq: 4
at: "2026-03-01T19:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Cleo"
seat: "Cleo"
move: {"bids": [{"amount": 3, "target": "Ada"}]}
withheld: "d64bb175f7ea2d6902b00526300e65d93a89bfe920b2fd8c9bfc5d48deb71fbd"
hash: "0fc646434d577e8b1f84c9c352c715da62854cdd19dd75e1b2162ce809dd4061"
---
seq: 5
at: "2026-03-01T19:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "resolved"
round: 1
force: true
pin: "4af77c65db-5fe5f884c0-405a84febb"
withheld: "c8406f068312ca1295734bcbe14324fbfa6ecce60f2ffaa7469fd7a7f5b70b76"
hash: "f7d44ed240366ec8532f6bbe0fd301ff053c12064f627064cf0773eeef52312f"
---
seq: 6
at: "2026-03-01T19:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Ada"
seat: "Ada"
move: {"buy": 300}
withheld: "c96287b5afc4e346768ce7cd6a3e217c25f9dcdad5ed608acf62a4304105f55a"
hash: "a703e57e3d5eb83f768d0fd2d66626c8a8bac474dbf86b5d32732153c4ab5d58"
---
seq: 7
at: "2026-03-01T19:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Boris"
seat: "Boris"
move: {"buy": 500}
withheld: "ad543ceed6bcf2030c5d4536d1abf4f64e4647f1601bc19d29f991718daa8869"
hash: "82101b935afc150de765168171e3febff5ce0a8d3028610c888af4a638f2eee6"
---
seq: 8
at: "2026-03-01T19:00:00Z"
event: "resolved"
round: 1
force: true
unproven: true
hash: "7f5843390f3963736a2c69576a2c9b16be78a2b07d77e2e52570a4b884e3ccae"
