# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:26Z"
event: "opened"
round: 0
format: 2
game: "numfield"
rules: 1
players: ["Ada", "Boris", "Cleo", "Dmitri"]
settings: {"bonus": 1, "count_self": true, "deadline_hours": 24, "format": "plain", "limit": 100, "proofs": true, "rounds": null, "stall_rounds": 10, "start": 200, "timezone": "UTC", "wording": {}}
secret: "9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08"
pin: "4af77c65db-4ecc98e953-055539df4a"
hash: "7968f5e843e43c8254d7f06cc86e59a745dd30b896aebe8596962b538862b2d4"
---
seq: 2
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T09:12:26Z"
event: "submitted"
round: 1
player: "Ada"
seat: "Ada"
text: "5"
move: {"bet": 5}
source: "discord:1"
hash: "4ec04c2bcfa9e9adca2d018d606c088c6c211b6f13fa4a3a2e86cb665c0e9756"
---
seq: 3
at: "2026-03-05T10:00:00Z"
logged: "2026-12-25T09:12:26Z"
event: "submitted"
round: 1
player: "Boris"
seat: "Boris"
text: "4"
move: {"bet": 4}
anyway: true
untimely: true
hash: "d603cf0b255a70902f4e1b912519b2c9e69c83fe5c8ecbb9aeb512fdd845aa9b"
---
seq: 4
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T09:12:26Z"
event: "adjusted"
round: 1
player: "Cleo"
seat: "Cleo"
change: "points +5, points -2"
changes: [{"by": "5", "holding": "points"}, {"by": "-2", "holding": "points"}]
reason: "A prize."
pin: "4af77c65db-b963f13e5e-978287ddc2"
hash: "8ac2ece46d762ebbd57df37ec03b7e490d5939090162cfe228914b8147cf97b3"
---
seq: 5
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T09:12:26Z"
event: "adjusted"
round: 1
player: "Dmitri"
seat: "Dmitri"
change: "points =150"
changes: [{"holding": "points", "to": "150"}]
reason: "A ruling."
pin: "4af77c65db-df8f06933e-cd23f9a5fd"
hash: "54a451d16121841947d65fc823bd69c0a421373b43f753ab5a958dcb5b9b3c57"
---
seq: 6
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T09:12:26Z"
event: "aliased"
round: 1
player: "Ada"
seat: "Ada"
alias: "ada_1815"
hash: "5480c58a5d673c1f7cc73bb732454b65bc7916b6b86810ae58abd464e0b20241"
---
seq: 7
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T09:12:26Z"
event: "substituted"
round: 1
player: "Cleo"
seat: "Cleo"
by: "Zed"
hash: "47552a502ac117ec7fa2c7eef6fcc54919f3cb132c7902a2bbff35199eeae221"
---
event: submitted
player: zed
at: 2026-03-01 19:30
text: 3 please
---
event: adjusted
player: ADA_1815
change: Points + 1
reason: Typed.
---
seq: 10
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T09:12:26Z"
event: "resolved"
round: 1
force: true
pin: "6c12aa30e1-ce1858159f-055539df4a"
seals: [{"admitted": {"at": "2026-03-01T19:30:00Z", "event": "submitted", "move": {"bet": 3}, "player": "Zed", "round": 1, "seat": "Cleo", "seq": 8, "text": "3 please"}, "at": "2026-03-01T19:30:00Z", "hash": "744d1366edfa9f26526dc822fab31f2a7421dcc4465168e59bfd0c489c513cbc", "seq": 8}, {"admitted": {"at": "2026-03-01T19:30:00Z", "change": "Points + 1", "changes": [{"by": "1", "holding": "points"}], "event": "adjusted", "pin": "4af77c65db-3d7001eff8-ef51432249", "player": "Ada", "reason": "Typed.", "round": 1, "seat": "Ada", "seq": 9}, "at": "2026-03-01T19:30:00Z", "hash": "d2b4973f7b980db08a0dcf431418d9a1c3dbaac0df2d5a1aa872a6e9a3baf801", "seq": 9}]
hash: "dfcc0923beaaaf210cf2c4a30cc264b8f27b83124c72ed7da5d608da232c8b2a"
---
seq: 11
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T09:12:26Z"
event: "sent"
round: 2
entry: 1
message: "c22a4978ff1dc4eeed63"
digest: "8c079cfa838c65f7eff5772b50db8237"
hash: "347dc22671d742c18259ae477b90016f0e467af564fff7e510761bff5331fc37"
---
seq: 12
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T09:12:26Z"
event: "sent"
round: 2
entry: 4
to: "Zed"
seat: "Cleo"
message: "570b497509871fcc5a69"
digest: "c3d60126f06bf79eaf708559da854412"
hash: "746e4d6ad3b1ac174f2d115c3287a3dbadf9135ded283872d3a30409ebf3ad18"
---
seq: 13
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T09:12:26Z"
event: "sent"
round: 2
entry: 5
to: "Dmitri"
seat: "Dmitri"
message: "9dfa50194137aab39b92"
digest: "3f511a2867fbf8886b6d77e466f8fad5"
hash: "7b232b53f7bde4a509644084c3635b6470b82a0d4340bbc5982f522cf19f9d16"
---
seq: 14
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T09:12:26Z"
event: "sent"
round: 2
entry: 7
message: "a9c96c80c86c628d4bcd"
digest: "0dace8f88143ad5a6063c0a2b49c775b"
hash: "d06a38c428b40a2e197eacaad8552a364b6acfe23d33fb95befa8b9539d0365e"
---
seq: 15
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T09:12:26Z"
event: "sent"
round: 2
entry: 7
to: "Zed"
seat: "Cleo"
message: "a9c96c80c86ccc7727ab"
digest: "aa2c0622e10c3c58985846ee82968a51"
hash: "e5458532d04ec3307c731f339e22a7c1960e890dac0f1f8a7c30d8693fe412c9"
---
seq: 16
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T09:12:26Z"
event: "sent"
round: 2
entry: 9
to: "Ada"
seat: "Ada"
message: "ed17d37d1882db671302"
digest: "9e890a5a69bed4496f1d38feabfb7249"
hash: "cfbf1df57d45ef26f767cba1b92399a48c8dcc2bb67d05a088b233bac9199544"
---
seq: 17
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T09:12:26Z"
event: "sent"
round: 2
entry: 10
message: "575185e7d62bfbc10eb4"
digest: "108be71d1c39d76c6cc042fdbd0233d6"
hash: "12fcc1c73854388a368efed12e285f9b2d7512b081173a66470f199f8f5d0bc0"
---
seq: 18
at: "2026-12-25T09:12:26Z"
logged: "2026-12-25T09:12:26Z"
event: "amended"
round: 2
reason: "A slip."
tells: ["Ada"]
entry: 2
text: "6"
move: {"bet": 6}
player: "Ada"
seat: "Ada"
sent: "2026-03-05T11:00:00Z"
anyway: true
untimely: true
pin: "14a9d98dc1-d94db70766-9905e296c0"
hash: "662edf79df63f4c9e4080100cbb2555bb126f9f4bfb853041bce2938c43d767f"
---
seq: 19
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T09:12:26Z"
event: "submitted"
round: 2
player: "Ada"
seat: "Ada"
text: "2"
move: {"bet": 2}
hash: "22cf628b63408bcb27d83e4c581980dd1f90df250d1670ceae89e91977baa36b"
---
seq: 20
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T09:12:26Z"
event: "voided"
round: 2
reason: "Undone."
tells: ["Ada"]
entry: 19
undo: true
pin: "14a9d98dc1-d94db70766-9905e296c0"
hash: "acd1ec4b9221fd72bcd50ea5fed2e4fc176e136fcdbf0b0505757f12204f9d52"
