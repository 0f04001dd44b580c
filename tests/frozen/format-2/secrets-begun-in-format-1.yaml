# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T08:48:35Z"
event: "opened"
format: 1
game: "numfield"
rules: 1
players: ["Ada", "Boris", "Cleo", "Dmitri"]
bots: {"Dmitri": "follower"}
settings: {"bonus": 1, "count_self": true, "deadline_hours": 24, "format": "plain", "limit": 100, "proofs": true, "rounds": 5, "stall_rounds": 10, "start": 200, "timezone": "UTC", "wording": {}}
secret: "08600377732e7954a6c44fd2f12424f1c4db45961ae36cda76e9ed5d8700ce41"
result: "ff4f70a25e73c9c2989cfb92dc4ca276"
hash: "56751e4a7d50c852af1d1bac44ac64224220724e9b8a4eb1932c376c878d4ce8"
---
seq: 2
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T08:48:35Z"
event: "submitted"
player: "Dmitri"
text: "bet 3"
move: {"bet": 3}
strategy: "follower"
hash: "981b4da7d3c6d712b9b8db448a093e8fa6fde6617a62593102a79b9b660423f5"
---
seq: 3
at: "2026-03-01T18:01:00Z"
logged: "2026-12-25T08:48:35Z"
event: "submitted"
player: "Ada"
text: "5"
move: {"bet": 5}
hash: "8011a15920133cac39e980135a9aa77baae0f5104fea4d7c9986b2ffc3993115"
---
seq: 4
at: "2026-03-01T18:02:00Z"
logged: "2026-12-25T08:48:35Z"
event: "submitted"
player: "Boris"
text: "9"
move: {"bet": 9}
hash: "d986e81aa1e5bde472ac2c4f98012ecda654ce0d2f424766d59cf716e8035d43"
---
seq: 5
at: "2026-03-01T18:03:00Z"
logged: "2026-12-25T08:48:35Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"bet": 0}
hash: "63c9eaa4933868a93e26911b5cbe9d7187a64861a1cdf76170843b232ab43ff3"
---
seq: 6
at: "2026-03-01T18:04:00Z"
logged: "2026-12-25T08:48:35Z"
event: "resolved"
result: "55d0ea55124666b4e77206f2c320d3c8"
hash: "aedba079d84eadcd45e25d4c392d047929ec2aca9302e874f97284eb77836839"
---
seq: 7
at: "2026-03-01T18:04:00Z"
logged: "2026-12-25T08:48:35Z"
event: "submitted"
player: "Dmitri"
text: "bet 9"
move: {"bet": 9}
strategy: "follower"
hash: "2bb0a248f87a977b0f7e924362e860532b1190c84da3772100b9e6d01ff00006"
---
seq: 8
at: "2026-03-01T18:05:00Z"
logged: "2026-12-25T08:48:35Z"
event: "submitted"
player: "Ada"
text: "12"
move: {"bet": 12}
hash: "89c2b1c90e8582cdd6b0bc5cef01c1f5c1c99664562c0e69f8af2af49af7871c"
---
seq: 9
at: "2026-03-01T18:06:00Z"
logged: "2026-12-25T08:48:35Z"
event: "submitted"
player: "Cleo"
text: "3"
move: {"bet": 3}
hash: "7f60e808bcc9d158c1e5d8d70f0bc322dc461da583c34e74352686ead60d961a"
---
seq: 10
at: "2026-03-01T18:07:00Z"
logged: "2026-12-25T08:48:35Z"
event: "submitted"
player: "Ada"
text: "7"
move: {"bet": 7}
hash: "f057813e7db9dd6e1ad0f1bdea19b38710e55647486a33b8f7af5a712bc80b66"
---
seq: 11
at: "2026-12-28T09:05:00Z"
logged: "2026-12-29T11:20:04Z"
event: "aliased"
round: 2
player: "Ada"
seat: "Ada"
alias: "987654321000000001"
hash: "cc41ca5e89734f7a855c4c99637a25e9fa650e78b4036623f0cecd872697fdfe"
---
seq: 12
at: "2026-12-28T09:10:00Z"
logged: "2026-12-29T11:20:04Z"
event: "noted"
round: 2
salt: "c290eeea1f755d531462b6e5d3639e98"
text: "SECRET-note-to-the-dealer"
hash: "51efc42cd8fb2347a37ab4237734e452d7a537cee22b56da9b24ac26a0275178"
---
seq: 13
at: "2026-12-28T09:15:00Z"
logged: "2026-12-29T11:20:05Z"
event: "noted"
round: 2
text: "SECRET-note-to-one-player"
to: "Ada"
seat: "Ada"
hash: "1c0d24864f7522d333d2c1e078347b0f64538a598ab0fd96d93839977ae03adc"
---
seq: 14
at: "2026-12-28T09:20:00Z"
logged: "2026-12-29T11:20:05Z"
event: "removed"
round: 2
player: "Boris"
seat: "Boris"
reason: "SECRET-removal-reason"
pin: "54c09ffaab-b6b788e5ac-4f53cda18c"
hash: "aa090ee1f975dff327b94755c19bfb282ebacffea16b42549da8863e1ca23c42"
---
seq: 15
at: "2026-12-28T09:25:00Z"
logged: "2026-12-29T11:20:06Z"
event: "finished"
round: 2
pin: "f60b282e36-b6b788e5ac-055539df4a"
hash: "29ab5f8909a8bcdd357c2aeeea42b6b59e8170639ce113849148aeee5bb141cf"
