# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T08:48:37Z"
event: "opened"
format: 1
game: "night-market"
rules: 2
source: "86dd6831afcaa2ef"
players: []
settings: {"coins": 20, "deadline_hours": 12, "format": "plain", "proofs": true, "rounds": 4, "savings": {}, "timezone": "UTC", "wares": [{"fame": 1, "name": "lantern"}, {"fame": 2, "name": "teapot"}, {"fame": 3, "name": "carpet"}], "wording": {}}
secret: "0306994857e3fba15ac6292e6a1c7c27c7ce79e13f6d8ffbf1a5160f45c9fa0d"
result: "61018c26dbcfa39d99c2b813ca141050"
hash: "86570b83a8e8b05dc876ba4fec187a93701abcc9eb7372c0456390be8c116486"
---
seq: 2
at: "2026-03-01T18:01:00Z"
logged: "2026-12-25T08:48:37Z"
event: "submitted"
player: "Ada"
text: "join"
move: {"word": "join"}
result: "adf9a8f810c92c45f3f8c6b2d2ef7606"
hash: "3451185e7d21ab9d3b3d670ed8ad9fd16eee5639cf18e54d8cbfcc402cefddbb"
---
seq: 3
at: "2026-03-01T18:02:00Z"
logged: "2026-12-25T08:48:37Z"
event: "submitted"
player: "Boris"
text: "join please"
move: {"word": "join"}
result: "1aa92bc85e59d500bc2ae6c72204bc60"
hash: "6191b2176e5c66cadfff11aaef555f94e1264b42c8b7a82f94ce8be4162a6733"
---
seq: 4
at: "2026-03-01T18:03:00Z"
logged: "2026-12-25T08:48:37Z"
event: "submitted"
player: "Gus"
text: "join"
move: {"word": "join"}
result: "1b1a85e53a38a0dbe3dc1ba4cf7bf55e"
hash: "d626daaacbe4f3686bd600df2c8206e570114c52f0da70930fa9f11cdc9682a1"
---
seq: 5
at: "2026-03-01T18:04:00Z"
logged: "2026-12-25T08:48:37Z"
event: "aliased"
player: "Ada"
alias: "ada_1815"
hash: "c3f517db46959de398b0a2756ecc44ea6a28625f0aca0c0131cb028e02ba1d96"
---
seq: 6
at: "2026-03-01T18:05:00Z"
logged: "2026-12-25T08:48:37Z"
event: "submitted"
player: "Gus"
text: "leave"
move: {"word": "leave"}
result: "1aa92bc85e59d500bc2ae6c72204bc60"
hash: "8d597115fa0c6e4c0924529366d22922219695132449b5bc3060296f034acde8"
---
seq: 7
at: "2026-03-01T18:06:00Z"
logged: "2026-12-25T08:48:37Z"
event: "submitted"
player: "Cleo"
text: "join"
move: {"word": "join"}
result: "73d0cdf929d292bff82d349c64b70eea"
hash: "3f3d650218d9cc7b2fa6d5eb6bcd422b790cdfd063eef85c55d087ba6e67f928"
---
seq: 8
at: "2026-03-01T18:07:00Z"
logged: "2026-12-25T08:48:37Z"
event: "substituted"
player: "Boris"
by: "Zed"
hash: "a399080243f55508ec4d753bb55be9dc1dc61d6462cac580050e78bcc0fe6eb2"
---
seq: 9
at: "2026-03-01T18:08:00Z"
logged: "2026-12-25T08:48:37Z"
event: "submitted"
player: "Dmitri"
text: "join"
move: {"word": "join"}
result: "b31093bf434c4dd6c619a636ea10cf19"
hash: "38ea5371acd99cdb4f82ce9f8c8ab94a7d678bbe74a46066788d16cd7bd89467"
---
seq: 10
at: "2026-03-01T18:09:00Z"
logged: "2026-12-25T08:48:37Z"
event: "submitted"
player: "Ada"
text: "start"
move: {"word": "start"}
result: "0ba90977fc28c6df56b1b7130078b251"
hash: "58edd0de884306c3f79d239472dedee0d3a6d078a44414f14718e8f5d91cec36"
---
seq: 11
at: "2026-03-01T18:10:00Z"
logged: "2026-12-25T08:48:37Z"
event: "submitted"
player: "Ada"
text: "tip Zed"
move: {"tip": "Boris"}
hash: "34dc985c0490f22a2eeae2fbddb3062bd2f6cf4eade9e6368557359d20cf3eaa"
---
seq: 12
at: "2026-03-01T18:11:00Z"
logged: "2026-12-25T08:48:37Z"
event: "submitted"
player: "Ada"
text: "tip Cleo"
move: {"tip": "Cleo"}
hash: "a772f0bfac6062526bdd11af75051ee2baf93b6a77dd991df4c23b0e0e3dd9ff"
---
seq: 13
at: "2026-03-01T18:12:00Z"
logged: "2026-12-25T08:48:37Z"
event: "submitted"
player: "Zed"
text: "tip ada_1815"
move: {"tip": "Ada"}
hash: "a4b51fc4ff888bd85c77919fa35a876b947324a0c890abda3f6da9e3723156dc"
---
seq: 14
at: "2026-03-01T18:13:00Z"
logged: "2026-12-25T08:48:37Z"
event: "submitted"
player: "Cleo"
text: "bid 1"
move: {"bid": 1}
strategy: "haggler"
result: "dbc3b3c15006361e2c4bb4be4e4190bb"
hash: "f1b221cdb62d1c9c48661f92a8edb493448fda78dce6100fa7a32b6d31c3bd89"
---
seq: 15
at: "2026-03-01T18:14:00Z"
logged: "2026-12-25T08:48:37Z"
event: "resolved"
force: true
result: "086f27e139a9364d8c5bbd850a2dea11"
hash: "7f2344059bd5a3a4bf7a0a1cf05711419f67c52193dabc2fc1a841c4e5adc9b7"
---
seq: 16
at: "2026-03-01T18:15:00Z"
logged: "2026-12-25T08:48:37Z"
event: "submitted"
player: "Ada"
text: "tip Ada"
move: {"tip": "Ada"}
hash: "06b8f3af12f49f268c35929804adde632cad2114f5370a0ff63470aea3d1b14e"
---
seq: 17
at: "2026-03-01T18:16:00Z"
logged: "2026-12-25T08:48:37Z"
event: "submitted"
player: "Ada"
text: "bid 1"
move: {"bid": 1}
result: "d610084d09d775efabf5a16e7d48d799"
hash: "a95a28619f9bdfcc06a6062300e7c46d0af78936c5405b0179758fd3e9151393"
---
seq: 18
at: "2026-03-01T18:17:00Z"
logged: "2026-12-25T08:48:37Z"
event: "submitted"
player: "Dmitri"
text: "tip Cleo"
move: {"tip": "Cleo"}
hash: "04892698bf6a2074b709a540aef763144a000c5721539d2a57429fdfea2752bd"
---
seq: 19
at: "2026-03-01T18:18:00Z"
logged: "2026-12-25T08:48:37Z"
event: "submitted"
player: "Dmitri"
text: "tip Ada"
move: {"tip": "Ada"}
hash: "ef16e7152e24537a73143016a8f9475c9a01390ebf0893f25ffde19a314e3ef0"
---
seq: 20
at: "2026-03-01T18:19:00Z"
logged: "2026-12-25T08:48:37Z"
event: "submitted"
player: "Dmitri"
text: "bid 1"
move: {"bid": 1}
result: "14bbbc8fb26e88dbad07a2d8108655c0"
hash: "162d1ef75548c81128684d28888985e5e735b4d72e70b8fb61105bc002452099"
---
seq: 21
at: "2026-03-01T18:20:00Z"
logged: "2026-12-25T08:48:37Z"
event: "adjusted"
player: "Cleo"
change: "FAME +1.25, coins =7"
reason: "A prize."
result: "581d5b1ef4019c6b3c7e9b4b0618b067"
hash: "9be217650a0a6eb389f9f16cbf347364ba8d6cbd3ebc0232d6396c2fd70c911c"
---
seq: 22
at: "2026-03-01T18:21:00Z"
logged: "2026-12-25T08:48:37Z"
event: "submitted"
player: "Dmitri"
text: "leave"
move: {"word": "leave"}
result: "f01d87116e6329ed87f81302121414c8"
hash: "8a2060ce2274b8d93711d6126a2c93e3af80470ec169608b6cc9d08707f74ad0"
---
seq: 23
at: "2026-03-01T18:22:00Z"
logged: "2026-12-25T08:48:37Z"
event: "submitted"
player: "Cleo"
text: "tip Cleo"
move: {"tip": "Cleo"}
hash: "498959be9b56e92f94bc7b65d474f39d76c38945b57b46720259053540bd2215"
