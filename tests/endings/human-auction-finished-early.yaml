# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:34Z"
event: "opened"
format: 1
game: "human-auction"
rules: 1
players: ["Ada", "Boris", "Cleo", "Dmitri"]
settings: {"bank": {}, "beaten_points": "1", "buying_hours": 24, "buying_limit": 500, "cash": 150, "certificate_points": "1", "deadline_hours": 48, "format": "plain", "inactivity_limit": 3, "inactivity_points": "1", "income_cap": 20, "loan": 100, "proofs": true, "repeat_points": "0.5", "rounds": 10, "set_points": "5", "timezone": "UTC", "unit_points": "0.9", "unit_price": 100, "waiver_size": 5, "winners": 3, "wording": {}}
secret: "9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08"
result: "7398a4d94cc56a502889ab91b15b060f"
hash: "1f916308eed34af93f4e15098281ff4a6a67577f5768555efb8393690112d6df"
---
seq: 2
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T05:03:34Z"
event: "submitted"
player: "Ada"
text: "Boris 5m"
move: {"bids": [{"amount": 5, "target": "Boris"}]}
hash: "d5c6a944a16ea136de24bdeef171f33343cf5966f2430902c6550290fccbe2aa"
---
seq: 3
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T05:03:34Z"
event: "submitted"
player: "Boris"
text: "Ada 30m"
move: {"bids": [{"amount": 30, "target": "Ada"}]}
hash: "acff1346a6de17725bbfac83bbfa6214ecfdc9d0da6dccd4c21368b6a8fd48b3"
---
seq: 4
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T05:03:34Z"
event: "resolved"
force: true
result: "1dd9933fa2e016e370a28b22b95590a2"
hash: "9258428417fefc86f794fedd9bc627e31917b50d0dfe2fc5a795102aafb231cf"
---
seq: 5
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T05:03:34Z"
event: "finished"
reason: "We are out of time."
result: "8fc8259577b7e86bb9be170dd1661878"
hash: "28960cd22fe012e040fcc95e6d11ea47fc6337c1b82c01a81d6833f5b1b0e1ac"
