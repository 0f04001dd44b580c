# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T08:48:39Z"
event: "opened"
format: 1
game: "human-auction"
rules: 1
players: ["Ada", "Boris", "Cleo", "Dmitri"]
settings: {"bank": {}, "beaten_points": "1", "buying_hours": 24, "buying_limit": 500, "cash": 150, "certificate_points": "1", "deadline_hours": 48, "format": "plain", "inactivity_limit": 3, "inactivity_points": "1", "income_cap": 20, "loan": 100, "proofs": true, "repeat_points": "0.5", "rounds": 10, "set_points": "5", "timezone": "UTC", "unit_points": "0.9", "unit_price": 100, "waiver_size": 5, "winners": 3, "wording": {}}
secret: "291f7ec93f3b4976b48e1443e174b9304751bd2dc1f894e8f36907826b527058"
result: "7398a4d94cc56a502889ab91b15b060f"
hash: "375af2db2c163e5f42a832e9dbb45892360ba89363d4209c578aa3a42a3f6943"
---
seq: 2
at: "2026-03-01T18:01:00Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Ada"
text: "Boris 12m, Cleo 3m"
move: {"bids": [{"amount": 12, "target": "Boris"}, {"amount": 3, "target": "Cleo"}]}
hash: "340d0539d1d971d9c456e1f0abf5a315bdd67326f2f012213b821c12a21cfff9"
---
seq: 3
at: "2026-03-01T18:02:00Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Boris"
text: "Cleo 5m"
move: {"bids": [{"amount": 5, "target": "Cleo"}]}
hash: "fb7d30ee7a83d04fc18a7eba1371cce2c45fd0d649fa1d0675e4c8359569ef9f"
---
seq: 4
at: "2026-03-01T18:03:00Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Cleo"
text: "Boris 9m"
move: {"bids": [{"amount": 9, "target": "Boris"}]}
hash: "bd3216deca9d107957154ee81a26360ec7cb3bef3609427ea872dbdfc98acac1"
---
seq: 5
at: "2026-03-01T18:04:00Z"
logged: "2026-12-25T08:48:39Z"
event: "substituted"
player: "Dmitri"
by: "Zed"
hash: "7a1af6aba38ac7532c622a65502cd46b7f395f5d752323743a52e5711a104c70"
---
seq: 6
at: "2026-03-01T18:05:00Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Zed"
text: "Ada 2m"
move: {"bids": [{"amount": 2, "target": "Ada"}]}
hash: "7f6d28b7a80f2bcab6d58fea24f3bc0aeb60f408869f8b2629daaa66d950294c"
---
seq: 7
at: "2026-03-01T18:06:00Z"
logged: "2026-12-25T08:48:39Z"
event: "resolved"
result: "f662f5ef742632b097c98a6e577a838d"
hash: "4fc310fbc77d44da271150377106bee6e08ebb103b8b4e8eaabacf00d98e9be3"
---
seq: 8
at: "2026-12-25T08:48:39Z"
logged: "2026-12-25T08:48:39Z"
event: "amended"
entry: 2
reason: "Misread."
text: "Boris 2m, Dmitri 3m"
move: {"bids": [{"amount": 2, "target": "Boris"}, {"amount": 3, "target": "Dmitri"}]}
result: "edbe129321d5edfdf61170a0baa69abd"
hash: "c1f03606649b3225f5fcf5c798d1e65cd007230ffc96e58f64fb52ae4125542b"
---
seq: 9
at: "2026-12-25T08:48:39Z"
logged: "2026-12-25T08:48:39Z"
event: "amended"
entry: 2
reason: "Misread again."
text: "Boris 21m, Dmitri 3m"
move: {"bids": [{"amount": 21, "target": "Boris"}, {"amount": 3, "target": "Dmitri"}]}
result: "b56d037aa23c30240497625d33401b72"
hash: "54717c0519cd08c4a7d98389da38c04abe63c34851a2a6fbae09831381ab63b9"
---
seq: 10
at: "2026-03-01T18:07:00Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Ada"
text: "Cleo 4m, Zed 1m"
move: {"bids": [{"amount": 4, "target": "Cleo"}, {"amount": 1, "target": "Dmitri"}]}
hash: "6816fe5cc6c823ea8e9343b3253345f370a4bae9f7f710e4a77441493f77cea2"
---
seq: 11
at: "2026-12-25T08:48:39Z"
logged: "2026-12-25T08:48:39Z"
event: "amended"
entry: 10
reason: "It was his."
text: "Cleo 4m, Ada 1m"
move: {"bids": [{"amount": 4, "target": "Cleo"}, {"amount": 1, "target": "Ada"}]}
player: "Zed"
result: "b56d037aa23c30240497625d33401b72"
hash: "b04342f9a2151b295546c920eb16ca2228cdf638be3785b8f8e91023136cf57f"
---
seq: 12
at: "2026-03-01T18:08:00Z"
logged: "2026-12-25T08:48:39Z"
event: "adjusted"
player: "Cleo"
change: "points +1"
reason: "A prize."
result: "bea7c5de80e996e3455d508fe3523467"
hash: "37cab34b30672cbe46454a12eb56a1a00609a8ae9391c8b696687eb66a9514ef"
---
seq: 13
at: "2026-12-25T08:48:39Z"
logged: "2026-12-25T08:48:39Z"
event: "voided"
entry: 12
reason: "No prize."
result: "b56d037aa23c30240497625d33401b72"
hash: "bda2bda4e80641e0f9db5696df7d9296378ef79a5d0041671a0ddbd55cda968d"
