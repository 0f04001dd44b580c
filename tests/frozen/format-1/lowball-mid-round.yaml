# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T08:48:34Z"
event: "opened"
format: 1
game: "lowball"
rules: 1
source: "287e1f6c9338460a"
players: ["Ada", "Boris", "Cleo", "Dmitri"]
settings: {"coins": 20, "deadline_hours": 24, "format": "plain", "proofs": true, "rounds": 5, "timezone": "UTC", "wording": {}}
secret: "528f5862df384a70490df37959b16d3d4a793379c0e8c43beb7773a8f44589cf"
result: "bfcb03a207a0caa5dd6b09a112e70576"
hash: "5c215a3ac3a9418c997c74956c13805dd82f057e07398e2cced58ef25f7f07e9"
---
seq: 2
at: "2026-03-01T18:01:00Z"
logged: "2026-12-25T08:48:34Z"
event: "submitted"
player: "Ada"
text: "6"
move: {"amount": 6}
hash: "a3b53dfb8e5fb24a401af0310bb5663b59adf302d513ba87409e49b4e4532eac"
---
seq: 3
at: "2026-03-01T18:02:00Z"
logged: "2026-12-25T08:48:34Z"
event: "submitted"
player: "Boris"
text: "0"
move: {"amount": 0}
hash: "53714dc12cae053eb84ff7bc0ec13d5fd4408248f5bd6e3e34794deb4f1b1f21"
---
seq: 4
at: "2026-03-01T18:03:00Z"
logged: "2026-12-25T08:48:34Z"
event: "submitted"
player: "Cleo"
text: "8"
move: {"amount": 8}
hash: "d0c6a558ff0720cc01110b7b9855f25f0cab4232d9e920e989bcaa4dc82009a7"
---
seq: 5
at: "2026-03-01T18:04:00Z"
logged: "2026-12-25T08:48:34Z"
event: "submitted"
player: "Dmitri"
text: "4"
move: {"amount": 4}
hash: "126f385e6dfe07446620e62ed1ed715df9d0c89b9526740cb315c098280b8bd2"
---
seq: 6
at: "2026-03-01T18:05:00Z"
logged: "2026-12-25T08:48:34Z"
event: "resolved"
result: "70daeb938b6cde48ccdb15bffe739c80"
hash: "8e48fa02c1da51a91d529a0ad3f6aaca61c31f665203ac253ad7dd21fabf3ac2"
---
seq: 7
at: "2026-03-01T18:06:00Z"
logged: "2026-12-25T08:48:34Z"
event: "submitted"
player: "Ada"
text: "1"
move: {"amount": 1}
hash: "1d6aaf03355c7dbdb0b4283a2eaa5205247d0c9da01ed372eb98466e8ff5b5e9"
---
seq: 8
at: "2026-03-01T18:07:00Z"
logged: "2026-12-25T08:48:34Z"
event: "submitted"
player: "Boris"
text: "3"
move: {"amount": 3}
hash: "c6935db0d98f635ded3674defbce01d2ec66aa4ee8cc97d6b5a80ba13a87642a"
