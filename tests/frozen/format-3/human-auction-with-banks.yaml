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
salt: "cfacba39fab0e1926433fac1f848091c"
hash: "f17be68db057ac77ae86ffe36a4f5a599209c307f4eeb40efed003aa7ce844c6"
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
salt: "f48ff3a4af8021e30da7f37b53abdff7"
hash: "ccfe4edf9942eb25072e0fa3240c11b7adaf38ea7686127704b3355aeca1a852"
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
salt: "11d1d3b7fb8f1c2bc7ecc2d3885c963d"
hash: "b46044aae23ead80ea66b48478b571a54cd528214bee67d361586ab47f8cc876"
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
salt: "58cd784ed31f168a504a5dfafc0b0fd0"
hash: "0fc646434d577e8b1f84c9c352c715da62854cdd19dd75e1b2162ce809dd4061"
---
seq: 5
at: "2026-03-01T19:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "resolved"
round: 1
force: true
pin: "4af77c65db-5fe5f884c0-405a84febb"
private: []
salt: "38d18dd83430ba096952a906e0ab5361"
hash: "f7d44ed240366ec8532f6bbe0fd301ff053c12064f627064cf0773eeef52312f"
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
salt: "413607fef6ba6f8fda52b32cd5401042"
hash: "a703e57e3d5eb83f768d0fd2d66626c8a8bac474dbf86b5d32732153c4ab5d58"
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
salt: "c3a4d10414ba0c2d5cccc9c62887d00a"
hash: "82101b935afc150de765168171e3febff5ce0a8d3028610c888af4a638f2eee6"
---
seq: 8
at: "2026-03-01T19:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "resolved"
round: 1
force: true
pin: "c4060dacdd-99891c43b4-405a84febb"
private: []
salt: "311f3c75145d6559cfa2176596ea6ea9"
hash: "7f5843390f3963736a2c69576a2c9b16be78a2b07d77e2e52570a4b884e3ccae"
