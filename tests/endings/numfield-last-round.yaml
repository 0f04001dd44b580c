# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "opened"
format: 1
game: "numfield"
rules: 1
players: ["Ada", "Boris", "Cleo", "Dmitri"]
settings: {"bonus": 1, "count_self": true, "deadline_hours": 24, "format": "plain", "limit": 100, "proofs": true, "rounds": 3, "stall_rounds": 10, "start": 200, "timezone": "UTC", "wording": {}}
secret: "6b86b273ff34fce19d6b804eff5a3f5747ada4eaa22f1d49c01e52ddb7875b4b"
result: "d9c484ae28554136c8124dcdc32ef55a"
hash: "6ec3b296650392317870ed904331191c93588c1ed14fe66230cd1dfd53b1826e"
---
seq: 2
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Ada"
text: "bet 5"
move: {"bet": 5}
hash: "049e12939a2949edfa35bd027b94ce10c8accd85ac0350ad1bb37a20cd7d9b64"
---
seq: 3
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Boris"
text: "bet 1"
move: {"bet": 1}
hash: "c77d46ce4b275ae8fbcaaf330bed2963f8dfdf55fdec5581dc3a54f888490787"
---
seq: 4
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Cleo"
text: "bet 87"
move: {"bet": 87}
hash: "d13a185a829aee5b7cb21ec9f264e51182323523d5c6a28daed94ac6551771cd"
---
seq: 5
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Dmitri"
text: "bet 2"
move: {"bet": 2}
hash: "c9874ef5ee29604bd11086287086578e0e7bc05f8ac8e7244dc5884698b088ba"
---
seq: 6
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "resolved"
force: true
result: "9085bc24a4cfd4600fb74ea92c06022a"
hash: "98dd05e474ff3643b31155727a7973c538ae27e15cb78cbc8a355f01b37a87a5"
---
seq: 7
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Boris"
text: "bet 57"
move: {"bet": 57}
hash: "0d6d6cb889a4b3e5ce75dca37914dbe4d3801eaadd2a161e0c761fca6e58bb09"
---
seq: 8
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Ada"
text: "bet 17"
move: {"bet": 17}
hash: "5223df9aaa36bd703ef01c81ccaffdbc294846b0981817488a5fdaa9e659b994"
---
seq: 9
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Cleo"
text: "bet 2"
move: {"bet": 2}
hash: "6981be0645dcf230fcdc6ae9aa1ca22252bbc3d289cd8ab8beb2144de8a17d18"
---
seq: 10
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Dmitri"
text: "bet 1"
move: {"bet": 1}
hash: "c168831c2b4056192f442abbdf64208cf96fe25fce3610c9986d34043362386f"
---
seq: 11
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"bet": 0}
hash: "957309d7bf8fc10143fed4627c56799f708d0670afa63807170aeb624f026c68"
---
seq: 12
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "resolved"
force: true
result: "1c91b25560b7de8d069f7610acfd8a43"
hash: "7559f2aa0b90be87e853c10aae6f206ae2c2ef79dbc28ef4b48044df619b6dc3"
---
seq: 13
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Ada"
text: "bet 1"
move: {"bet": 1}
hash: "aee8258a385008fd361b7d25d3cfd93efc2b422ca0b61d318d2539d0ec21935c"
---
seq: 14
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Dmitri"
text: "bet 5"
move: {"bet": 5}
hash: "afaa76c5ed8d6d306ee25564ff0a0dcd72fcd92e38fc2af1b36cd0ce67192771"
---
seq: 15
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"bet": 0}
hash: "92ec50a7970b7c7828274b30051ad17dbddf0b8e0cac650dabea30962369ee23"
---
seq: 16
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Ada"
text: "bet 2"
move: {"bet": 2}
hash: "2be796fe719a513b12992d947232cde9327f000c480b20c2b38ad6cce74ad280"
---
seq: 17
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Cleo"
text: "bet 38"
move: {"bet": 38}
hash: "b3f3c05727715a3a963148310f6c8f785ec7b9486b3e322931ecfa3d5d9d6440"
---
seq: 18
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "resolved"
force: true
result: "8698e5f79b18aedc080472980cda0898"
hash: "74eb622a98eec7ed976055f13fd46b476f4c81c6567cb4b8a06bc3533787a235"
