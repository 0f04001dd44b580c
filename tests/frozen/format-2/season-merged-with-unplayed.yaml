# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-03-01T18:11:00Z"
logged: "2026-12-29T11:23:25Z"
event: "opened"
round: 0
format: 2
game: "season"
rules: 1
players: ["Ada", "Boris", "Cleo"]
settings: {"accounts": {"garnets": {"debt": "never", "public": true, "start": "2", "unit": 1}, "gold": {"debt": "never", "public": false, "start": "50", "unit": 1}}, "balances": {}, "deadline_at": null, "deadline_hours": null, "discord_channel": null, "format": "plain", "proofs": true, "timezone": "UTC", "wording": {}}
secret: "8189bc522ece7e6eaf8b7cafcfd07a768b1375b1610f51e2f89cfc72db71fce2"
pin: "4af77c65db-82166c2984-c52c059955"
hash: "9fe2f82c3c0e67b526c3025bed71ee8d981faab77f6a77dfb06a2b4cb1aa4bf0"
---
seq: 2
at: "2026-03-01T18:12:00Z"
logged: "2026-12-29T11:23:25Z"
event: "sent"
round: 1
entry: 1
message: "6400069eb373499ac515"
digest: "9b27c6f4da7a8327bfe32712ddc71c96"
hash: "005e29faceffc64da3f993980bd720c59150698d42f198fad44d0914801ab350"
---
seq: 3
at: "2026-03-01T18:12:00Z"
logged: "2026-12-29T11:23:25Z"
event: "sent"
round: 1
entry: 1
to: "Ada"
seat: "Ada"
message: "6400069eb3738bbbe9e9"
digest: "8702cc332c21a8ffbebde7a59ea49151"
hash: "055f577508f79b19fd3e5ab9ba314d7c67d8446a24126afeadb15ca616c24a6f"
---
seq: 4
at: "2026-03-01T18:12:00Z"
logged: "2026-12-29T11:23:25Z"
event: "sent"
round: 1
entry: 1
to: "Boris"
seat: "Boris"
message: "6400069eb37369be1a8f"
digest: "960ef32fc30837ae0917b1d29386f4e7"
hash: "c145317272c37eaf94dad09dc577e8af83f9b83d4f91e23db1f9319825ad7977"
---
seq: 5
at: "2026-03-01T18:12:00Z"
logged: "2026-12-29T11:23:25Z"
event: "sent"
round: 1
entry: 1
to: "Cleo"
seat: "Cleo"
message: "6400069eb373063f3ea8"
digest: "4e9cb16493775c523b4769a15b671e9d"
hash: "33e643c681fffce6547b13c34cb3ab7b932bb64b87a44dfdd91e12411c4771ff"
---
seq: 6
at: "2026-03-01T18:13:00Z"
logged: "2026-12-29T11:23:26Z"
event: "transferred"
round: 1
player: "Ada"
seat: "Ada"
anyway: true
payments: [{"amount": "5", "giver": "Ada", "holding": "gold", "taker": "Boris"}]
pin: "4af77c65db-46dbe3cfd6-9b5189a07d"
hash: "38b6383b773f913840853346451a0f258f3973673eb86d8fcb3d45b8dbd395f3"
---
seq: 7
at: "2026-03-01T18:17:00Z"
logged: "2026-12-29T11:23:27Z"
event: "proposed"
round: 1
player: "Cleo"
seat: "Cleo"
text: "give Ada 2 garnets"
payments: [{"amount": "2", "giver": "Cleo", "holding": "garnets", "taker": "Ada"}]
hash: "40d0fb3ccf57a413f22d81659a794deb74293004dbaed43a0fb92dad93aea65b"
---
seq: 8
at: "2026-03-01T18:14:00Z"
logged: "2026-12-29T11:23:26Z"
event: "transferred"
round: 1
player: "Boris"
seat: "Boris"
anyway: true
payments: [{"amount": "7", "giver": "Boris", "holding": "gold", "taker": "Cleo"}]
pin: "4af77c65db-9cbb8b91e7-d9f92f0dfa"
formerly: ["0cf22c7e3c944d6f9faab2312bbb68e7d9ad77d376132b61ed78350eb2a0058b"]
hash: "4e4828e2ebd20b77a54cc615eecf7523562710c11d0f81b40b18d5b2cc841035"
---
seq: 9
at: "2026-03-01T18:15:00Z"
logged: "2026-12-29T11:23:26Z"
event: "proposed"
round: 1
player: "Cleo"
seat: "Cleo"
text: "give Ada 1 garnet"
payments: [{"amount": "1", "giver": "Cleo", "holding": "garnets", "taker": "Ada"}]
formerly: ["4c8a5a15c10b454efcba6627901add9c95162261443f54decada1c3668f0530a"]
hash: "d9b753e9e887e111fa0b49096fbb9b4c949c990e622ce13a7290f18ce8bedbaa"
---
seq: 10
at: "2026-03-01T18:16:00Z"
logged: "2026-12-29T11:23:27Z"
event: "merged"
round: 1
copy: "copy.yaml"
was: "sent"
formerly: ["cd745cb587f5d5f00a2bffe180d4e9c9098788325bc91e6a6ae74548299cd7cc"]
hash: "ba9014d23786144962227d8ce8a64fb1d44f6746d2c35ae71041bbfb1602f742"
---
seq: 11
at: "2026-03-01T18:16:00Z"
logged: "2026-12-29T11:23:27Z"
event: "sent"
round: 1
entry: 8
to: "Cleo"
seat: "Cleo"
message: "19a304767d9a382b9a23"
digest: "6d8f65932a9011e8592fbbf69840efff"
formerly: ["9d9787c6ac15c8f44d11c063d0d8b270e7cfb1fe51f0bf2970a525255776067e"]
hash: "968b7ad51a229d923b7fca14a128f91471714a83418afb91e8e2d23afda757f1"
---
seq: 12
at: "2026-03-01T18:16:00Z"
logged: "2026-12-29T11:23:27Z"
event: "sent"
round: 1
entry: 9
to: "Cleo"
seat: "Cleo"
message: "1b3e0f5a0a1b281fe833"
digest: "0b143b883585459f000737aa391cc91c"
formerly: ["e5b2d2b04f243f96f5c0910e8cd19722a704fdb952add3d142a4784999757274"]
hash: "395eedcf400124bc156524e6102ef98448b9eb59b27833ed4a1636aab6c7d884"
---
seq: 13
at: "2026-03-01T18:18:00Z"
logged: "2026-12-29T11:23:27Z"
event: "merged"
round: 1
copy: "copy.yaml"
hash: "1039df1a9b2abad6bb3cdae52710a736664ae1420337efb856fe5fc32fd33487"
