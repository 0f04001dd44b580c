# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-03-01T22:15:00Z"
logged: "2026-12-29T11:16:37Z"
event: "opened"
round: 0
salt: "f5b4b7268b52685a8d2867e9410e0ecd"
format: 2
game: "human-auction"
rules: 1
players: ["Ada", "Boris", "Cleo", "Dmitri", "Elif"]
aliases: {"ada_1815": "Ada"}
season: "fdc9f3bf444186fad3ce1ea2b6926e947b58e387fb04490aa491a471c8b0fb5f"
borrowed: {"bank": {"Ada": "300", "Boris": "120", "Cleo": "80", "Dmitri": "0", "Elif": "50"}}
settings: {"bank": {}, "beaten_points": "1", "buying_hours": 24, "buying_limit": 500, "cash": 150, "certificate_points": "1", "deadline_at": null, "deadline_hours": 48, "discord_channel": null, "format": "plain", "inactivity_limit": 3, "inactivity_points": "1", "income_cap": 20, "loan": 100, "proofs": true, "repeat_points": "0.5", "rounds": 1, "set_points": "5", "timezone": "UTC", "unit_points": "0.9", "unit_price": 100, "waiver_size": 5, "winners": 3, "wording": {}}
secret: "4c4f8070a7b113aac8fe531f0074f91ed4cd06f1881d33ca101be8ed4ee6bf9c"
pin: "4af77c65db-431bc7d85e-a8391fbcc4"
hash: "4d94273eff0c9766a9711eb30dda6cf27f90897fb630e4d121feb68561b3f5a7"
---
seq: 2
at: "2026-03-01T22:50:00Z"
logged: "2026-12-29T11:16:43Z"
event: "submitted"
round: 1
player: "Ada"
seat: "Ada"
text: "Boris 12m"
move: {"bids": [{"amount": 12, "target": "Boris"}]}
hash: "428565aac3070143057596e323d92872ab24ed77742a3a8adddef12fbd0e4712"
---
seq: 3
at: "2026-03-01T22:55:00Z"
logged: "2026-12-29T11:16:44Z"
event: "submitted"
round: 1
player: "Boris"
seat: "Boris"
text: "Cleo 5m"
move: {"bids": [{"amount": 5, "target": "Cleo"}]}
hash: "544cff2e37ac09d0891379235ff07727aa1fcb58e6a75631e46a420f3a0687f2"
