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
settings: {"bank": {"Ada": 300}, "beaten_points": "1", "buying_hours": 24, "buying_limit": 500, "cash": 150, "certificate_points": "1", "deadline_hours": 48, "format": "plain", "inactivity_limit": 3, "inactivity_points": "1", "income_cap": 20, "loan": 100, "proofs": true, "repeat_points": "0.5", "rounds": 10, "set_points": "5", "timezone": "UTC", "unit_points": "0.9", "unit_price": 100, "waiver_size": 5, "winners": 3, "wording": {}}
secret: "ad0281751aec19b81e8e035cddb5274449776eea668c160704d5589fc82e6558"
result: "283b846cda43dfa7ff1957f2ec15ec89"
hash: "64f3dd0c3512cbb1a1802ed2496baff3d7196eadb185840a28a23475ba2d77b0"
---
seq: 2
at: "2026-03-01T18:01:00Z"
logged: "2026-12-25T08:48:39Z"
event: "adjusted"
player: "Ada"
change: "points +1.5, cash -5; bank =999999999"
reason: "A ruling."
result: "06fc8fe646e9db2c352cbef5ba63fb54"
hash: "b7831289f8afc6cd111c5d36345a5cabb56f31ea5c0b87f317f8e6639459644e"
---
seq: 3
at: "2026-03-01T18:02:00Z"
logged: "2026-12-25T08:48:39Z"
event: "adjusted"
player: "Boris"
change: "POINTS = 2.500"
reason: "A ruling."
public: true
result: "e821db5f968a05a7f663d9dad1c55b2a"
hash: "fb1c2895c1b3771f2fa7d7ebf2f9cfab5bc8560295d2d584da1ddc96b964da29"
---
seq: 4
at: "2026-03-01T18:03:00Z"
logged: "2026-12-25T08:48:39Z"
event: "adjusted"
player: "Cleo"
change: "Cash+7 pOiNtS-0.1"
reason: "A ruling."
result: "54e6eedbc92146c8bdbaaaf8417987cf"
hash: "4a0ec0b4e54b508503821a84d75c6ce93c3050164841ceca490b9674755c63a2"
---
seq: 5
at: "2026-03-01T18:04:00Z"
logged: "2026-12-25T08:48:39Z"
event: "adjusted"
player: "Dmitri"
change: "points =-3, inactivity +1"
reason: "A ruling."
result: "e3d87771c4e229263b92c686d2d531fa"
hash: "8008d5ff75da59a8dbbd3e17864bbb830f5a7d2c29a787b37ca9187b77e88c21"
---
seq: 6
at: "2026-03-01T18:05:00Z"
logged: "2026-12-25T08:48:39Z"
event: "adjusted"
player: "Boris"
change: "cash +999999999, cash +999999999, cash -1.000"
reason: "A ruling."
public: true
result: "e765baa98a587b388018307ef20cbc69"
hash: "16725652037fbba56e8fdf945004ae3c1ba377f15fc94c47fa868b10f8bb9d94"
---
seq: 7
at: "2026-03-01T18:06:00Z"
logged: "2026-12-25T08:48:39Z"
event: "adjusted"
player: "Cleo"
change: "points +999999999.9"
reason: "A ruling."
result: "c054f732f39596f11b90595ed296c506"
hash: "7013db747a59ed9dfea5a34b6dbfc93ecff668eabd14790db1ff2b001e53bcf3"
---
seq: 8
at: "2026-03-01T18:07:00Z"
logged: "2026-12-25T08:48:39Z"
event: "adjusted"
player: "Ada"
change: "bank + 5"
reason: "A ruling."
result: "c927c662ebda4303507e2941dedc6009"
hash: "4574c4e5c7a8407c2f8f362ec4bd9a7fc4bee6172ef1a4ed18f83335b6897a24"
---
seq: 9
at: "2026-03-01T18:08:00Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Ada"
text: "Dmitri 5m, Ada 45m"
move: {"bids": [{"amount": 5, "target": "Dmitri"}, {"amount": 45, "target": "Ada"}]}
hash: "2d17fd84f3408d9c22736d5d992fc129e3e11e1d783b98431d966e92c474e352"
---
seq: 10
at: "2026-03-01T18:09:00Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Boris"
text: "Boris 21m, Ada 200m"
move: {"bids": [{"amount": 21, "target": "Boris"}, {"amount": 200, "target": "Ada"}]}
hash: "82fd3afa822523166d995e73712e2e4afe4948731ce6d5301158790947ebff5d"
---
seq: 11
at: "2026-03-01T18:10:00Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Cleo"
text: "Ada 21m, Dmitri 21m, Boris 0m, Cleo 2m"
move: {"bids": [{"amount": 21, "target": "Ada"}, {"amount": 21, "target": "Dmitri"}, {"amount": 0, "target": "Boris"}, {"amount": 2, "target": "Cleo"}]}
hash: "72f774d303d2d92fcccb53ff2d96bdd3aeb98bf53ce47d8b52862b3d39dd57dd"
---
seq: 12
at: "2026-03-01T18:11:00Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Dmitri"
text: "Ada 12m, Cleo 21m, Dmitri 2m, Boris 21m"
move: {"bids": [{"amount": 12, "target": "Ada"}, {"amount": 21, "target": "Cleo"}, {"amount": 2, "target": "Dmitri"}, {"amount": 21, "target": "Boris"}]}
hash: "313e733222c380b10b8e8501bf6b23d05c9257218dad081e48e178f6c4c4696b"
---
seq: 13
at: "2026-03-01T18:12:00Z"
logged: "2026-12-25T08:48:39Z"
event: "resolved"
result: "e0654871f200bec86c3aeb6dbee7384e"
hash: "7dde292d689e431ddfd8f9f85974115744d6500758a06112d445ce64c25b867b"
---
seq: 14
at: "2026-03-01T18:13:00Z"
logged: "2026-12-25T08:48:39Z"
event: "adjusted"
player: "Dmitri"
change: "cash =0"
reason: "A fine."
result: "91ddc4d7c04de017e5039198401e8759"
hash: "cc366455fe957a228b0a83bac289b7bc1c1c7439c92a0d9c57e41ac4749b1eba"
