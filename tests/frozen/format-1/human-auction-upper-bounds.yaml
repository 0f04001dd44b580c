# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T08:48:40Z"
event: "opened"
format: 1
game: "human-auction"
rules: 1
players: ["Player Aa", "Player Ab", "Player Ac", "Player Ad", "Player Ae", "Player Af", "Player Ag", "Player Ah", "Player Ai", "Player Aj", "Player Ba", "Player Bb", "Player Bc", "Player Bd", "Player Be", "Player Bf", "Player Bg", "Player Bh", "Player Bi", "Player Bj", "Player Ca", "Player Cb", "Player Cc", "Player Cd", "Player Ce", "Player Cf", "Player Cg", "Player Ch", "Player Ci", "Player Cj"]
settings: {"bank": {"Player Aa": 1000000000}, "beaten_points": "1000", "buying_hours": 8784, "buying_limit": 1000000000, "cash": 1000000000, "certificate_points": "1000", "deadline_hours": 8784, "format": "plain", "inactivity_limit": 1000000000, "inactivity_points": "1000", "income_cap": 1000000000, "loan": 1000000000, "proofs": true, "repeat_points": "999.9", "rounds": 1000000000, "set_points": "1000", "timezone": "UTC", "unit_points": "1000", "unit_price": 1000000000, "waiver_size": 100, "winners": 1000000000, "wording": {}}
secret: "c7930302de54b81e1d209f6a1fdb94cd4c4a628b843c132f1a808b63bf864f06"
result: "6a6589d6a746e3f89977bfb628cc06b7"
hash: "cda923d4957ff74b357392b834470a4e8e642af81d4509cff9024bf4454108a1"
---
seq: 2
at: "2026-03-01T18:01:00Z"
logged: "2026-12-25T08:48:40Z"
event: "submitted"
player: "Player Aa"
text: "Player Ab 999999999m"
move: {"bids": [{"amount": 999999999, "target": "Player Ab"}]}
hash: "cd101516bc1ec7f4a433957b6fb1bc6ace1392b3962fd94431c2d80432489e04"
---
seq: 3
at: "2026-03-01T18:02:00Z"
logged: "2026-12-25T08:48:40Z"
event: "submitted"
player: "Player Ac"
text: "Player Ab 5m"
move: {"bids": [{"amount": 5, "target": "Player Ab"}]}
hash: "81a7bcf927c6c6e67f261fbf589de711531e2b5fb100254008ebf0e5858aef9a"
---
seq: 4
at: "2026-03-01T18:03:00Z"
logged: "2026-12-25T08:48:40Z"
event: "submitted"
player: "Player Ab"
text: "Player Cj 1m"
move: {"bids": [{"amount": 1, "target": "Player Cj"}]}
hash: "79c13fd646a05b0ae5eb62181f2ea14536b63f5d14612feef408be2acedd6b0a"
---
seq: 5
at: "2026-03-01T18:04:00Z"
logged: "2026-12-25T08:48:40Z"
event: "resolved"
force: true
result: "e1ec1afd0f87701adec539f9decc6bc4"
hash: "3dfad166a5ec946a0097306bd6b12f7625a45789d875d67b7d3bd04356bc889a"
