# A dealer ledger, as published. Its private parts are withheld, and still hashed.
---
seq: 1
at: "2026-03-01T20:35:00Z"
logged: "2026-12-29T11:16:23Z"
event: "opened"
round: 0
format: 2
game: "human-auction"
rules: 1
players: ["Ada", "Boris", "Cleo", "Zed", "Farid"]
aliases: {"ada_1815": "Ada"}
season: "f259ecabe6b06e48c06b96746831d517a240dad090d7b4e5bce65b8e44d6fbc0"
settings: {"bank": {}, "beaten_points": "1", "buying_hours": 24, "buying_limit": 500, "cash": 150, "certificate_points": "1", "deadline_at": null, "deadline_hours": 48, "discord_channel": null, "format": "plain", "inactivity_limit": 3, "inactivity_points": "1", "income_cap": 20, "loan": 100, "proofs": true, "repeat_points": "0.5", "rounds": 1, "set_points": "5", "timezone": "UTC", "unit_points": "0.9", "unit_price": 100, "waiver_size": 5, "winners": 3, "wording": {}}
secret: "464ecf9b325d3b7eb06b7f6a68eca92306258cd9bcb659509f588ecfc9e1d48b"
pin: "4af77c65db-431bc7d85e-8ae73ffe06"
withheld: "975dc4de084baacf208ae48e1cb0e6e34ec72ef8920f343991d35aa2f664a105"
stand_in: {"bank": {"Ada": "300", "Boris": "0", "Cleo": "80", "Farid": "0", "Zed": "0"}}
hash: "df8cad218a50404f350dd1dd83d4f542adb99c8fdbe3251862db368568a179dc"
---
seq: 2
at: "2026-03-01T20:40:00Z"
logged: "2026-12-29T11:16:23Z"
event: "submitted"
round: 1
player: "Ada"
seat: "Ada"
text: "Boris 12m"
move: {"bids": [{"amount": 12, "target": "Boris"}]}
hash: "87d212bd885b43cc4edc168afe1383a935cf05949fa9283bc65ef91579502607"
---
seq: 3
at: "2026-03-01T20:45:00Z"
logged: "2026-12-29T11:16:24Z"
event: "submitted"
round: 1
player: "Boris"
seat: "Boris"
text: "Cleo 5m"
move: {"bids": [{"amount": 5, "target": "Cleo"}]}
hash: "6c46319a884bbda081d291d2e10efa19a6bb0783adbd47fde059c7df7b76509d"
---
seq: 4
at: "2026-03-01T20:50:00Z"
logged: "2026-12-29T11:16:25Z"
event: "submitted"
round: 1
player: "Cleo"
seat: "Cleo"
text: "Zed 9m"
move: {"bids": [{"amount": 9, "target": "Zed"}]}
hash: "ce581272cb7a54bd9c2e0966a43e2bf50e1b3efbace5bff4d1469a51feec6fff"
---
seq: 5
at: "2026-03-01T20:55:00Z"
logged: "2026-12-29T11:16:25Z"
event: "resolved"
round: 1
force: true
pin: "4af77c65db-96aed12d7b-8ae73ffe06"
hash: "c128e7f3a0e26d33fe4d88819e3d786fdc191e457160f224504873db3b0c57a6"
---
seq: 6
at: "2026-03-01T21:00:00Z"
logged: "2026-12-29T11:16:26Z"
event: "submitted"
round: 1
player: "Ada"
seat: "Ada"
text: "buy 300m"
move: {"buy": 300}
hash: "3876039a98578b7ef9594ee0fb39d83951c9303288152dcc7d126c8e3c07d8cd"
---
seq: 7
at: "2026-03-01T21:05:00Z"
logged: "2026-12-29T11:16:27Z"
event: "submitted"
round: 1
player: "Cleo"
seat: "Cleo"
text: "buy 100m"
move: {"buy": 100}
hash: "f627a9b358497faacba0c5668352322f34283c6e75d8afb088238c30d9c290f4"
---
seq: 8
at: "2026-03-01T21:10:00Z"
logged: "2026-12-29T11:16:28Z"
event: "resolved"
round: 1
force: true
pin: "c4060dacdd-68ca862b65-8ae73ffe06"
hash: "5411579260bd9681abe5059176c8a9e2ce4ed9b527553a32b2356a58eb3063da"
