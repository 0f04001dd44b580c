# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T08:48:33Z"
event: "opened"
format: 1
game: "duel"
rules: 1
players: ["Ada", "Boris"]
settings: {"budget": 99, "deadline_hours": null, "format": "plain", "proofs": true, "rounds": 9, "timezone": "UTC", "wording": {}}
secret: "25bb97c9293d900eaf855b4f552464cb449d9eaf155ae55449399dd92da63ee3"
result: "6559505af146ce4f974755b714f79696"
hash: "336574e7c4b5e9a91160b5246a9f8dcfce33af422445d5fefba5763dc13d2508"
---
seq: 2
at: "2026-03-01T18:01:00Z"
logged: "2026-12-25T08:48:33Z"
event: "submitted"
player: "Ada"
text: "23"
move: {"amount": 23}
result: "16b8469e29bda33036c6d4512bca7996"
hash: "b9b41bfcdb69b3666edb343e73381905551d14834f03629b3538032b46303bc5"
---
seq: 3
at: "2026-03-01T18:02:00Z"
logged: "2026-12-25T08:48:33Z"
event: "submitted"
player: "Boris"
text: "5"
move: {"amount": 5}
result: "1b9c68b3bd4fc3a0bb3f7e3b31aa5350"
hash: "bacfd991b24e4123e42270908f97afb2fc9d63839de928c2b6c20aa35eb997ca"
---
seq: 4
at: "2026-03-01T18:03:00Z"
logged: "2026-12-25T08:48:33Z"
event: "submitted"
player: "Ada"
text: "16"
move: {"amount": 16}
result: "4e30876ca1101ca039a1499460c1e199"
hash: "ff6b5eed30c179c85be70eac30b75cd5fa4f0889ebf8941b795e4a0b3f45a4ee"
---
seq: 5
at: "2026-03-01T18:04:00Z"
logged: "2026-12-25T08:48:33Z"
event: "submitted"
player: "Boris"
text: "8"
move: {"amount": 8}
result: "fd367aae78a5222fc0115eb201921a5e"
hash: "8a35c322cf532c7df38a98b727183d0fc37045c782cd16b777f5f59bb0a6e7bb"
---
seq: 6
at: "2026-03-01T18:05:00Z"
logged: "2026-12-25T08:48:33Z"
event: "submitted"
player: "Ada"
text: "7"
move: {"amount": 7}
result: "037620909f3e4343814378f8ab6dbbf1"
hash: "b0cf153a3067ea8c4a887018eed1f1c88eea22b3aaeddf540d75598676b83e00"
---
seq: 7
at: "2026-03-01T18:06:00Z"
logged: "2026-12-25T08:48:33Z"
event: "submitted"
player: "Boris"
text: "17"
move: {"amount": 17}
result: "de1d0c46e42efdf10226aaa35a354133"
hash: "a9ac6d23229ae07ec1702badc9595cd52c93f978f5d761546bc7b12bfce973ba"
---
seq: 8
at: "2026-03-01T18:07:00Z"
logged: "2026-12-25T08:48:33Z"
event: "submitted"
player: "Boris"
text: "19"
move: {"amount": 19}
result: "74426be16af00f617d0e61411c141dad"
hash: "38a1935c5d4b1340c9e31dc48e51e3aa7d07c211d052ff6a5587e44115edf685"
---
seq: 9
at: "2026-03-01T18:08:00Z"
logged: "2026-12-25T08:48:33Z"
event: "submitted"
player: "Ada"
text: "23"
move: {"amount": 23}
result: "9304003ad4def3731b51bbfd58293bf4"
hash: "4a975fe881d8acd11afd3ada70dfa602ed411a867c484825645ea134218787f2"
---
seq: 10
at: "2026-03-01T18:09:00Z"
logged: "2026-12-25T08:48:33Z"
event: "submitted"
player: "Ada"
text: "10"
move: {"amount": 10}
result: "b85261bcc511cff91b72d9918538805d"
hash: "7ddd80701e05591809c1c0a2565b42797fe1678b712fde3c6e10d2d8de642470"
---
seq: 11
at: "2026-03-01T18:10:00Z"
logged: "2026-12-25T08:48:33Z"
event: "submitted"
player: "Boris"
text: "13"
move: {"amount": 13}
result: "144390a11574901fe74b8d7212f99245"
hash: "fae9865185c2f404eb8e01da270db020a692e24f501cdcfb7355a4030021cbbe"
---
seq: 12
at: "2026-03-01T18:11:00Z"
logged: "2026-12-25T08:48:33Z"
event: "submitted"
player: "Boris"
text: "7"
move: {"amount": 7}
result: "89c4f88044a14b73aa0a1cd6170ada9a"
hash: "221e158fc7f69b9fd3d090be628e2f8c7810fb9fb3e0d5e187f1b30184cc718e"
---
seq: 13
at: "2026-03-01T18:12:00Z"
logged: "2026-12-25T08:48:33Z"
event: "submitted"
player: "Ada"
text: "3"
move: {"amount": 3}
result: "1f5f661912c02c7e1966a1014ba981cb"
hash: "1b518e1561d878fc3559d8ac4a96d37c71e87be14db6a3310d3ce2225389afba"
---
seq: 14
at: "2026-03-01T18:13:00Z"
logged: "2026-12-25T08:48:33Z"
event: "submitted"
player: "Boris"
text: "3"
move: {"amount": 3}
result: "d156c672ae92663f0b249292f68e8799"
hash: "8b124343167cba658fd6feb62ebeabcb4854a660fd81fb7ee1e2346ff56b8768"
---
seq: 15
at: "2026-03-01T18:14:00Z"
logged: "2026-12-25T08:48:33Z"
event: "submitted"
player: "Ada"
text: "11"
move: {"amount": 11}
result: "6b868ae26889b7497fad3bab4973234d"
hash: "61d0dc4a999b488230ae0f418485e9e3209863e81a153894223463e8c5219c4e"
---
seq: 16
at: "2026-03-01T18:15:00Z"
logged: "2026-12-25T08:48:33Z"
event: "submitted"
player: "Ada"
text: "1"
move: {"amount": 1}
result: "05cee22468241aa171a0b9dc2f265942"
hash: "42c3e4d6c11c932c524bc1618f414423c771215f00446348f4a19cb3e835f41b"
---
seq: 17
at: "2026-03-01T18:16:00Z"
logged: "2026-12-25T08:48:33Z"
event: "submitted"
player: "Boris"
text: "22"
move: {"amount": 22}
result: "8201dafe4fe84c2f74a1c696b279eefa"
hash: "48e89fc1d295c4f783f329c2c58558b4f0884a300432ca65c189a04692b5761a"
---
seq: 18
at: "2026-03-01T18:17:00Z"
logged: "2026-12-25T08:48:33Z"
event: "submitted"
player: "Boris"
text: "5"
move: {"amount": 5}
result: "a57684c6c60de52101abd06174791721"
hash: "1e1ed1c1ebc8b08d3b62bcd4612798ad037c29c75438cab268a01f3701f8a067"
---
seq: 19
at: "2026-03-01T18:18:00Z"
logged: "2026-12-25T08:48:33Z"
event: "submitted"
player: "Ada"
text: "4"
move: {"amount": 4}
result: "00c728658ee7ad313fd9da62c296703a"
hash: "a9a1becc10a105c6cffbeafc100816aa39afc9e20b6f7ede5994a39266cc1602"
