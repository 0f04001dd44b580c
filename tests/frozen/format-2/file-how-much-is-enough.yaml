# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "opened"
round: 0
format: 2
game: "how-much-is-enough"
rules: 1
file: "title: How Much Is Enough\nsummary: Ask for as many points as you dare, since the greediest request gets nothing.\ncredit: After a published match of this name.\ndeadline_hours: 24\nplayers: 3 to 8\nrounds: 5\ncolumns:\n  points: {start: 0, seen: secret}\nround:\n  - public:\n      cap: 1000 * round\n    rule: The cap is 1,000 points in round 1, and rises by 1,000 each round.\n  - ask: Request up to {cap} points.\n    for:\n      request: {number: 0 to cap, default: 0}\n  - secret:\n      greedy: request = MAX(players.request)\n      timid: AND(round = 5, request = MIN(players.request))\n    rule: The highest request gets nothing. In round 5, nor does the lowest. Ties all lose.\n  - set:\n      points: points + IF(OR(greedy, timid), 0, request)\n    rule: Everyone else gains what they asked for. You are not told whether you did.\n  - public:\n      standings: SORT(players.points)\n    rule: The scores are posted, highest first, without names.\n  - post: \"The scores, without names: {standings}.\"\n  - tell: You asked for {request}.\nfinish:\n  - public:\n      final: points\n    rule: The scores are posted with names.\n  - post: \"Final scores: {final}\"\n  - win: PLACE(final) = 1\n    rule: The most points wins. A tie is shared."
players: ["Ada", "Boris", "Cleo", "Dmitri", "Esme"]
settings: {"deadline_at": null, "deadline_hours": null, "format": "plain", "proofs": true, "rounds": null, "timezone": "UTC", "wording": {}}
secret: "4e07408562bedb8b60ce05c1decfe3ad16b72230967de01f640b7e4729b49fce"
pin: "4af77c65db-e53d0309c2-055539df4a"
hash: "05046002ac0a3f64e9d8fa32ab9a3052f68dcea05a89c05b7135433122b5fe65"
---
seq: 2
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "submitted"
round: 1
player: "Boris"
seat: "Boris"
text: "request: 749"
move: {"request": 749}
hash: "09e96bd6018891214a418e0bec3efaf2febe98517cc53189a802bebe1c5e57bc"
---
seq: 3
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "submitted"
round: 1
player: "Ada"
seat: "Ada"
text: "request: 276"
move: {"request": 276}
hash: "7a47dabf35fa6052e3c1224af61e7671982767c9f495461ccf5d5c1bb70d7ee4"
---
seq: 4
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "submitted"
round: 1
player: "Esme"
seat: "Esme"
text: "request: 371"
move: {"request": 371}
hash: "6b211478ea681359a6482a9bed38956c33a013cbef239f96a5e8ec38b9cc2b6a"
---
seq: 5
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "resolved"
round: 1
force: true
pin: "6c12aa30e1-d1cad600c9-d8cd816a72"
hash: "0878466085940b956c225f1a1ea657c61adc5fd37e231b23502c5a8b741eeeb5"
---
seq: 6
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "submitted"
round: 2
player: "Esme"
seat: "Esme"
text: "request: 1435"
move: {"request": 1435}
hash: "eb8f2a52535135e18d76885012a1e557d6b080c8c9419f7d297f2727dcd15d93"
---
seq: 7
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "submitted"
round: 2
player: "Boris"
seat: "Boris"
text: "request: 301"
move: {"request": 301}
hash: "39c817afd7bea5b59ced8dfc1577570634f67cd6563268de680776cbfd0be914"
---
seq: 8
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "submitted"
round: 2
player: "Dmitri"
seat: "Dmitri"
text: "request: 291"
move: {"request": 291}
hash: "5de3c115abb2ef0952f06dd732f0bf9bdc00206bd61cb972b4c1295e28be49c6"
---
seq: 9
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "submitted"
round: 2
player: "Cleo"
seat: "Cleo"
text: "request: 192"
move: {"request": 192}
hash: "230c3af0aaf6b541e509e2584f16cc2bddc3556e227d2576185cd4fe90f80ad3"
---
seq: 10
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "resolved"
round: 2
force: true
pin: "560c3408b7-3553b485ab-d8cd816a72"
hash: "f78140dddb475048aeb316479e38089cc98b4f76106a02b95f7079e2973002ef"
---
seq: 11
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "submitted"
round: 3
player: "Boris"
seat: "Boris"
text: "request: 404"
move: {"request": 404}
hash: "66528a62487440f4375bc1176b297f9980ed89725932f86fd726da88453ce94a"
---
seq: 12
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "submitted"
round: 3
player: "Cleo"
seat: "Cleo"
text: "request: 491"
move: {"request": 491}
hash: "eeb79634fddf922469308438df6967d0cedb8d9033f368232ab4d387e7b1fb8f"
---
seq: 13
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "submitted"
round: 3
player: "Esme"
seat: "Esme"
text: "request: 532"
move: {"request": 532}
hash: "ac4954aa43324e7ca1b88b450919f4a9a61bb97c3718971d9dac143c45fae7e0"
---
seq: 14
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "submitted"
round: 3
player: "Dmitri"
seat: "Dmitri"
text: "request: 735"
move: {"request": 735}
hash: "f353cc90fec195950bf98ca2570a4d5952a08d8af17a3b5c84c0f78d90e0020e"
---
seq: 15
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "submitted"
round: 3
player: "Ada"
seat: "Ada"
text: "request: 2584"
move: {"request": 2584}
hash: "c7cb6d9a9632e232468b9915e6cccc6d82426ff0d1364f5c8d799b82be335640"
---
seq: 16
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "resolved"
round: 3
force: true
pin: "228fe5a7b8-e6ef812a08-d8cd816a72"
hash: "e4f0587c178f346d04b80d2fea7abe3d4460553a4f5b1da99fd907583e409b39"
---
seq: 17
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "submitted"
round: 4
player: "Dmitri"
seat: "Dmitri"
text: "request: 154"
move: {"request": 154}
hash: "a0e054a4e15485f39bf1b01133e788db0208b8c1fff652a3d8a710a1f5a8d02b"
---
seq: 18
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "submitted"
round: 4
player: "Dmitri"
seat: "Dmitri"
text: "request: 1254"
move: {"request": 1254}
hash: "0f9d1539bd6824ac8c667ecdb0777526d08df18603aa12acc4b35620abbbd8e3"
---
seq: 19
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "submitted"
round: 4
player: "Esme"
seat: "Esme"
text: "request: 2053"
move: {"request": 2053}
hash: "dac88ec992c1b9b08c4aafa42d255f7dfbd8abeb8b2b1c79435c5188f6f563c2"
---
seq: 20
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "submitted"
round: 4
player: "Ada"
seat: "Ada"
text: "request: 2307"
move: {"request": 2307}
hash: "754f6955e38b4de46ea099c68275ae97bf3852e990648366b236a520bdeae720"
---
seq: 21
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "resolved"
round: 4
force: true
pin: "f7eefc8489-c8d4e51bed-d8cd816a72"
hash: "a5639b2a18d5f73a56c7a67481babc2face029a5a536b9b7fb8f345e317ec00d"
---
seq: 22
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "submitted"
round: 5
player: "Boris"
seat: "Boris"
text: "request: 1202"
move: {"request": 1202}
hash: "f75a8d69bc3bc21df777daf60bb42602c98b3925f1cd3ca675dab930ebd2d128"
---
seq: 23
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "submitted"
round: 5
player: "Dmitri"
seat: "Dmitri"
text: "request: 1009"
move: {"request": 1009}
hash: "351f72f887b370daa2b4c47800e7cb6fd64093a2c7b8fb1afc192f672de5880d"
---
seq: 24
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "submitted"
round: 5
player: "Ada"
seat: "Ada"
text: "request: 753"
move: {"request": 753}
hash: "f45eab3b98b2fc8ea893b1038df9921b4a275e9fa8b02c0cd13d24b88994ed55"
---
seq: 25
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "submitted"
round: 5
player: "Esme"
seat: "Esme"
text: "request: 1878"
move: {"request": 1878}
hash: "3bcf3d7464abdb5b45c89b293f8825cf1b8c8acbcc35f2a7902093c990a2eac1"
---
seq: 26
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "submitted"
round: 5
player: "Cleo"
seat: "Cleo"
text: "request: 451"
move: {"request": 451}
hash: "f4a6f9d1bd50558c0d078450bae26523646f1b0aa1c90b21ffa0b0fd708d95e2"
---
seq: 27
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "resolved"
round: 5
force: true
pin: "3ddc6edc06-0226e94a2e-d8cd816a72"
hash: "b5a9730e29c60ca41e31a039485ef6c90479f4867b33efa1f9b819b2ac51efd3"
