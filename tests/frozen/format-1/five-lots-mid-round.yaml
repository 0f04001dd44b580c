# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T08:48:34Z"
event: "opened"
format: 1
game: "five-lots"
rules: 1
players: ["Ada", "Boris", "Cleo", "Dmitri"]
settings: {"deadline_hours": 24, "format": "plain", "income": 30, "proofs": true, "rounds": 4, "timezone": "UTC", "wording": {}}
secret: "fa78865e6e5a34cbd307ea845bb2d5840d7937e0f8f60116ac58f0580b56551a"
result: "b482e379839834ba1fb66c2090203416"
hash: "0c6244b899b309218adabf59de7ef8221e5df8223584b8516f18b3c0fa19bf67"
---
seq: 2
at: "2026-03-01T18:01:00Z"
logged: "2026-12-25T08:48:34Z"
event: "submitted"
player: "Ada"
text: "Amber 12, Bronze 2, Coral 12, Emerald 1"
move: {"bids": {"Amber": 12, "Bronze": 2, "Coral": 12, "Emerald": 1}}
hash: "9ce61421c01e961e3cb1941576551450bb27f8f61113bc575d6e42380b4dc17a"
---
seq: 3
at: "2026-03-01T18:02:00Z"
logged: "2026-12-25T08:48:34Z"
event: "submitted"
player: "Boris"
text: "Amber 6, Bronze 1, Diamond 7, Emerald 6"
move: {"bids": {"Amber": 6, "Bronze": 1, "Diamond": 7, "Emerald": 6}}
hash: "3a34df976f99147780a741ad737f527cfa50f4e3a20826cc2aeff0002ee482f2"
---
seq: 4
at: "2026-03-01T18:03:00Z"
logged: "2026-12-25T08:48:34Z"
event: "submitted"
player: "Cleo"
text: "Amber 3, Bronze 6, Diamond 11, Emerald 5"
move: {"bids": {"Amber": 3, "Bronze": 6, "Diamond": 11, "Emerald": 5}}
hash: "3e74a35dcb048d95bdc2311a1516ff1f7e09f3e089c35d08183ad2bb41e1dd35"
---
seq: 5
at: "2026-03-01T18:04:00Z"
logged: "2026-12-25T08:48:34Z"
event: "submitted"
player: "Dmitri"
text: "Bronze 1, Coral 14, Diamond 12"
move: {"bids": {"Bronze": 1, "Coral": 14, "Diamond": 12}}
hash: "a8d7480e4282aeb890f3bc321c8fe75f7b5887336f0529a80c9fec6daec794fc"
---
seq: 6
at: "2026-03-01T18:05:00Z"
logged: "2026-12-25T08:48:34Z"
event: "resolved"
result: "db3df384be866a30e3bbe5c06cdb965b"
hash: "d1d6fd9237b8684801fab495e80d72f6fbb467d17caaa71dcbf25e9a8c4286a6"
---
seq: 7
at: "2026-03-01T18:06:00Z"
logged: "2026-12-25T08:48:34Z"
event: "submitted"
player: "Ada"
text: "Coral 8, Emerald 10"
move: {"bids": {"Coral": 8, "Emerald": 10}}
hash: "e6fd6f5880306611e33d2b60658dd7739277650945fc611558c4e603447010c9"
---
seq: 8
at: "2026-03-01T18:07:00Z"
logged: "2026-12-25T08:48:34Z"
event: "submitted"
player: "Boris"
text: "Amber 13, Bronze 10, Diamond 7, Emerald 15"
move: {"bids": {"Amber": 13, "Bronze": 10, "Diamond": 7, "Emerald": 15}}
hash: "4c0d6ff802f62000d88dc1e8dd92d67d297ff1ecebbf6fbabe5f554aaa91b03d"
