# A dealer ledger, as published. Its private parts are withheld, and still hashed.
---
seq: 1
at: "2026-03-01T19:10:00Z"
logged: "2026-12-29T11:16:06Z"
event: "opened"
round: 0
format: 2
game: "pot"
rules: 1
file: "title: Pot\nplayers: 2 to 8\nrounds: 2\ncarry: [gold]\ntrades: [gold]\ncolumns:\n  gold: {start: 10, seen: private}\n  points: {start: 0, seen: public}\nround:\n  - ask: Bid.\n    for:\n      bid: {number: 0 to gold, default: 0}\n  - public:\n      won: PLACE(bid, -seat) = 1\n  - set:\n      gold: gold - bid\n      points: points + won\nfinish:\n  - win: PLACE(points) = 1"
players: ["Ada", "Boris", "Cleo", "Dmitri", "Farid"]
aliases: {"ada_1815": "Ada"}
season: "f259ecabe6b06e48c06b96746831d517a240dad090d7b4e5bce65b8e44d6fbc0"
settings: {"deadline_at": null, "deadline_hours": null, "discord_channel": null, "format": "plain", "proofs": true, "rounds": null, "timezone": "UTC", "wording": {}}
secret: "49ea5181bb64fa761f4de97f91dab912a943ac46127f5593c4bd290226b49363"
pin: "4af77c65db-e53d0309c2-f35dbe3d23"
withheld: "479835148dd5f6687f7c90dc801431a7d7794031983742e810e02b65237cc5f6"
stand_in: {"gold": {"Ada": "36", "Boris": "17", "Cleo": "23", "Dmitri": "20", "Farid": "0"}}
hash: "caa0f333ddd2b6ba57848639fea85276cea2e24955e35ee0314a25a5ec2d27c6"
---
seq: 2
at: "2026-03-01T19:15:00Z"
logged: "2026-12-29T11:16:07Z"
event: "submitted"
round: 1
player: "Ada"
seat: "Ada"
text: "12"
move: {"bid": 12}
hash: "2fe54060eecb4e60d2072a52359fa45d9b454107f727e1fb76bddf5b236a490d"
---
seq: 3
at: "2026-03-01T19:20:00Z"
logged: "2026-12-29T11:16:08Z"
event: "submitted"
round: 1
player: "Boris"
seat: "Boris"
text: "10"
move: {"bid": 10}
hash: "09d6ee833e8c8558ec94befff8f490d4bc67a221d6a1f0239a99860624a8fb36"
---
seq: 4
at: "2026-03-01T19:25:00Z"
logged: "2026-12-29T11:16:08Z"
event: "transferred"
round: 1
player: "Boris"
seat: "Boris"
anyway: true
payments: [{"amount": "7", "giver": "Boris", "holding": "gold", "taker": "Cleo"}]
pin: "4af77c65db-e53d0309c2-d9f92f0dfa"
hash: "53544009f49413a358489de17204185b133c35070306b5fa2136a8bf208b84b5"
---
seq: 5
at: "2026-03-01T19:30:00Z"
logged: "2026-12-29T11:16:09Z"
event: "proposed"
round: 1
player: "Cleo"
seat: "Cleo"
text: "give Farid 40 gold"
payments: [{"amount": "40", "giver": "Cleo", "holding": "gold", "taker": "Farid"}]
hash: "f820d528a84efcadb51b1a9404e5a5928c0c9c79dc9095c1d0fdf41be73fadfd"
---
seq: 6
at: "2026-03-01T19:35:00Z"
logged: "2026-12-29T11:16:10Z"
event: "submitted"
round: 1
player: "Cleo"
seat: "Cleo"
text: "30"
move: {"bid": 30}
hash: "7efdc483abea5aa4dee8eeb7aad291aa7b60e9d3b2b0b81510019c7cf331941a"
---
seq: 7
at: "2026-03-01T19:40:00Z"
logged: "2026-12-29T11:16:11Z"
event: "resolved"
round: 1
force: true
pin: "6c12aa30e1-6cfc44d47c-f35dbe3d23"
hash: "6892fcbd739121f1a5c19aa051c1f372783a4a92daf717879c44f6ddec0b1e42"
---
seq: 8
at: "2026-03-01T19:45:00Z"
logged: "2026-12-29T11:16:12Z"
event: "proposed"
round: 2
player: "Farid"
seat: "Farid"
text: "accept 40 gold from Cleo"
payments: [{"amount": "40", "giver": "Cleo", "holding": "gold", "taker": "Farid"}]
fails: "Cleo has only 17 gold."
hash: "b5f923c212ebb11e5acc76452bb8cd6543e6275b96135898a3e44948a6da92ef"
---
seq: 9
at: "2026-03-01T19:50:00Z"
logged: "2026-12-29T11:16:13Z"
event: "contracted"
round: 2
withheld: "f4245d898ccb102e449de280814640cf23eb08b9c59a8d84afe1723073edf01d"
hash: "b07bf79c5e5a65f5c186f6c8b184ea729e0e93f404df7a3ffb966ece777d6e33"
---
seq: 10
at: "2026-03-01T19:55:00Z"
logged: "2026-12-29T11:16:14Z"
event: "substituted"
round: 2
player: "Dmitri"
seat: "Dmitri"
by: "Zed"
hash: "02d70427318fc38ab8adccb5aec1f8ee9bfed9294156beae2c127236239c6197"
---
seq: 11
at: "2026-03-01T20:00:00Z"
logged: "2026-12-29T11:16:15Z"
event: "submitted"
round: 2
player: "Zed"
seat: "Dmitri"
text: "20"
move: {"bid": 20}
hash: "49a3853b8d98d0de6cf273d087fd63292482b106d4ba2bee97e61508f33728c7"
---
seq: 12
at: "2026-03-01T20:05:00Z"
logged: "2026-12-29T11:16:16Z"
event: "submitted"
round: 2
player: "Ada"
seat: "Ada"
text: "15"
move: {"bid": 15}
hash: "34de82e9ea188d99979a9cbe39d938cc2dee2e87dad7d5a6b19f93bf69402276"
---
seq: 13
at: "2026-03-01T20:10:00Z"
logged: "2026-12-29T11:16:17Z"
event: "proposed"
round: 2
player: "Boris"
seat: "Boris"
text: "give Ada 1 gold"
payments: [{"amount": "1", "giver": "Boris", "holding": "gold", "taker": "Ada"}]
hash: "bd1ce0047b0fccc458ed55cbdc6f7782e53c2bcb1e64d9720a23cade920a46a9"
---
seq: 14
at: "2026-03-01T20:15:00Z"
logged: "2026-12-29T11:16:18Z"
event: "resolved"
round: 2
force: true
pin: "fae6cf2993-f6b1ad7222-f35dbe3d23"
hash: "e7c6319c9a991d29194f51249d9e4388e5f25cc493a58584ae19e16efbecbae6"
---
seq: 15
at: "2026-12-29T11:16:20Z"
logged: "2026-12-29T11:16:20Z"
event: "amended"
round: 2
reason: "I typed 12 for 21."
tells: ["Ada"]
entry: 2
text: "21"
move: {"bid": 21}
player: "Ada"
seat: "Ada"
pin: "400accf245-4dfee03a7c-8ad627a4cf"
hash: "eabc4836451db38a2eecc12539a481ba3c02ecf58d712d953c5ca16eb1a28a3e"
