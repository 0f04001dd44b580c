# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-03-01T23:55:00Z"
logged: "2026-12-29T11:21:33Z"
event: "opened"
round: 0
salt: "5409ee622a27bced2e9bb1d3358dcec0"
format: 2
game: "pot"
rules: 1
file: "title: Pot\nplayers: 2 to 8\nrounds: 2\ncarry: [gold]\ntrades: [gold]\ncolumns:\n  gold: {start: 10, seen: private}\n  points: {start: 0, seen: public}\nround:\n  - ask: Bid.\n    for:\n      bid: {number: 0 to gold, default: 0}\n  - public:\n      won: PLACE(bid, -seat) = 1\n  - set:\n      gold: gold - bid\n      points: points + won\nfinish:\n  - win: PLACE(points) = 1"
players: ["Ada", "Boris", "Cleo"]
aliases: {"ada_1815": "Ada"}
season: "23c007908102121fa7c134a33781c4ea40805fe1a78aaf9613e667c05d2c5fca"
borrowed: {"gold": {"Ada": "100", "Boris": "100", "Cleo": "40"}}
settings: {"deadline_at": null, "deadline_hours": null, "discord_channel": null, "format": "plain", "proofs": true, "rounds": null, "timezone": "UTC", "wording": {}}
secret: "b8b831f656ed2ccca09062ffc3799b06fc50db58c848f1f25edbce3282ad6a5e"
pin: "4af77c65db-2bbae79f68-c52c059955"
hash: "9c0381c96961fde77cb615abff5c51f4b4b99918e7eaaec7bc8befd0620340d2"
---
seq: 2
at: "2026-03-02T00:00:00Z"
logged: "2026-12-29T11:21:33Z"
event: "submitted"
round: 1
player: "Ada"
seat: "Ada"
text: "12"
move: {"bid": 12}
hash: "1f0b115f4ad197bb3eaf7d33ab6fac177538fc3e0f521a48ba01560eceb5d3c7"
---
seq: 3
at: "2026-03-02T00:05:00Z"
logged: "2026-12-29T11:21:33Z"
event: "submitted"
round: 1
player: "Boris"
seat: "Boris"
text: "10"
move: {"bid": 10}
hash: "382aed3d2317958b0f00ce55b49a059a6bbc8678d34d33b29efc5439162e872a"
---
seq: 4
at: "2026-03-02T00:35:00Z"
logged: "2026-12-29T11:21:36Z"
event: "submitted"
round: 1
player: "Cleo"
seat: "Cleo"
text: "0"
move: {"bid": 0}
hash: "667d0735ed11ce100ce6886b16beb61bddf4316dd620bfe7cbcafa4e689b02a0"
---
seq: 5
at: "2026-03-02T00:40:00Z"
logged: "2026-12-29T11:21:36Z"
event: "transferred"
round: 1
player: "Ada"
seat: "Ada"
anyway: true
payments: [{"amount": "2", "giver": "Ada", "holding": "gold", "taker": "Cleo"}]
pin: "4af77c65db-2bbae79f68-fd18effd37"
hash: "2ca64b8975f84c1dc15acf8f98462c485073ef7e7996787333a284d23b6e7303"
---
seq: 6
at: "2026-03-02T00:45:00Z"
logged: "2026-12-29T11:21:37Z"
event: "resolved"
round: 1
force: true
pin: "6c12aa30e1-b6dddfeb07-c52c059955"
hash: "58ccbd19428c055e7a6eb6a1d5ab5062599e005a7436c1eb17e37f60881124b1"
---
seq: 7
at: "2026-03-02T00:10:00Z"
logged: "2026-12-29T11:21:34Z"
event: "merged"
round: 2
copy: "copy.yaml"
was: "submitted"
player: "Cleo"
text: "1"
formerly: ["144330b7ff91bcf2f680129526c68edd13320ecf4d37345f2d159107b27c09ea"]
hash: "1755aaa0cbbba4a958c981667745258838ec223c46690fe7152a2f32ef79f20c"
---
seq: 8
at: "2026-03-02T00:15:00Z"
logged: "2026-12-29T11:21:34Z"
event: "held"
round: 2
player: "Boris"
seat: "Boris"
text: "nice weather today"
anyway: true
why: "I can't find exactly one move in \"nice weather today\"."
formerly: ["2508d2f1f9bfe284fcb3b7830674cb211de2c892bd9e3fa6d63d8cccea41141e"]
hash: "eb8e273cc2441cb12b0cc10c7507dc65ade729722555cb949c5dedd293d63370"
---
seq: 9
at: "2026-03-02T00:20:00Z"
logged: "2026-12-29T11:21:35Z"
event: "noted"
round: 2
salt: "d29cc2910b9d0f4d971e13a602e12573"
text: "Cleo asked about ties."
formerly: ["b6771f374e7bfb1b3790b96282b94e1bb42d7cf75b003b0243f0213dd1452a05"]
hash: "66179d306d0b627ea529d99c47d4070bcb4f6c628c775d55872d6295788ad5ab"
---
seq: 10
at: "2026-03-02T00:30:00Z"
logged: "2026-12-29T11:21:36Z"
event: "sent"
round: 2
entry: 1
message: "864821cf8a7552510a08"
digest: "cd6070537e2a2737ff1219e672a0b822"
formerly: ["72436d7d0042b27904578fa9cf533130e3b9b09d6d7526ef29eaea72012a761f"]
hash: "3875f982efd00a63649f30ad05566a951611d5a63f9238ada5adb5fb58744cc9"
---
seq: 11
at: "2026-03-02T00:30:00Z"
logged: "2026-12-29T11:21:36Z"
event: "sent"
round: 2
salt: "8c19259f7bedbad5a47495b9319fecf2"
entry: 1
to: "Ada"
seat: "Ada"
message: "864821cf8a75593d8eec"
digest: "103e23858c7d5b73b491ebcc18e6c9aa"
formerly: ["dcf56f9d2c12e2180952d865da3cd03e8709dbbedf3581c37531d1d41d37e70b"]
hash: "0e7c3cb814ad3c41dc5c5ac1bf4b5037e16f217f94217672502978189784b4b1"
---
seq: 12
at: "2026-03-02T00:50:00Z"
logged: "2026-12-29T11:21:37Z"
event: "merged"
round: 2
copy: "copy.yaml"
same: {"504bee1656752e7910b9a059513cdbb4c144e6af4e4f8bd61b0772e0d1e1bed5": 5}
hash: "a1d06eeac26c5037eec4fec57ab9808b68f17a6bf6832f995a48fc0c4afd2b53"
---
seq: 13
at: "2026-03-02T00:55:00Z"
logged: "2026-12-29T11:21:37Z"
event: "submitted"
round: 2
player: "Cleo"
seat: "Cleo"
text: "8"
move: {"bid": 8}
hash: "f179429704ed3ad3b69f42661599daddc1e631738b1ebf6de72d2e960ae6c720"
---
seq: 14
at: "2026-03-02T01:00:00Z"
logged: "2026-12-29T11:21:38Z"
event: "resolved"
round: 2
force: true
pin: "e2a7f1216a-806df4722a-c52c059955"
hash: "580b87d5b8682259097c86c387bbab90829a7e648ecf60333e6fab35187c7ec2"
