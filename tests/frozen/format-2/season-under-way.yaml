# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:27Z"
event: "opened"
round: 0
format: 2
game: "season"
rules: 1
players: ["Ada", "Boris", "Cleo", "Dmitri"]
aliases: {"ada_1815": "Ada"}
settings: {"accounts": {"bank": {"debt": "imposed", "public": false, "start": "0", "unit": 1000000}, "garnets": {"debt": "never", "public": true, "start": "3", "unit": 1}}, "balances": {"Ada": {"bank": "900"}, "Boris": {"bank": "5"}}, "deadline_at": null, "deadline_hours": null, "format": "plain", "proofs": true, "timezone": "UTC", "wording": {}}
secret: "335acdc0a8d1bb63caefbc4805e46c67743fef8e8c2d320eac0d20a6a4b5807a"
pin: "4af77c65db-79d92b58cf-405a84febb"
hash: "40210f58df7e79c778fde665eae5e96a280b58638925300da25def14dbc5db3e"
---
seq: 2
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T10:32:28Z"
event: "joined"
round: 1
player: "Zed"
pin: "4af77c65db-91afb8adb9-cc387bf681"
hash: "824e21ac2374c3d404aa32f8b1940c4c4df8c56d32841364ff2e118a9e3dde68"
---
seq: 3
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T10:32:28Z"
event: "eliminated"
round: 1
player: "Zed"
seat: "Zed"
reason: "Too late."
pin: "0fe557e37d-91afb8adb9-055539df4a"
hash: "bc87844afcae30d52e1cc4fe1715216cad47265fb9f50e0a09b405c922d08ea7"
---
seq: 4
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T10:32:28Z"
event: "revived"
round: 1
player: "Zed"
seat: "Zed"
reason: "A pardon."
pin: "4af77c65db-91afb8adb9-055539df4a"
hash: "171c71335f290a7cf9073f9f2716fc5dbe7ceb55fb17648bd259eb0aa0f49623"
---
seq: 5
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T10:32:28Z"
event: "eliminated"
round: 1
player: "Zed"
seat: "Zed"
pin: "0fe557e37d-91afb8adb9-055539df4a"
hash: "564d0d7ca10058782b0c574cc54a29df706da836ecbec9200cacfa9f4c07ac48"
---
seq: 6
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T10:32:28Z"
event: "contracted"
round: 1
salt: "3d0aa95802c81e0628bfc7b80f4c3ed7"
code: "C-9D2631"
signers: ["Ada", "Boris"]
text: "A pact."
hash: "377bcf5d57e89f1eb2c515ef2627647de0ebe8375b7d32fe2a0e0fecdf1712a2"
---
seq: 7
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T10:32:28Z"
event: "discharged"
round: 1
salt: "0cf56c6c212bc16f54a7c4bd7748513a"
code: "C-9D2631"
how: "Kept."
hash: "e7a1f75c83440f92bed36d564034c2cf83db5458fba9471c0dcede0c0b612348"
---
seq: 8
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:28Z"
event: "lent"
round: 1
match: "cup.yaml"
title: "Human Auction"
opening: "b8f0d9a55ff39ffe79d62b8edc721344679065dbedf538bab33cff6048214a3f"
amounts: {"Ada": {"bank": "900"}, "Boris": {"bank": "5"}, "Cleo": {"bank": "0"}, "Dmitri": {"bank": "0"}}
frozen: ["bank"]
pin: "0fe557e37d-91afb8adb9-405a84febb"
hash: "9330195b190e7edc2703b878e19dbc00c5988e9cfe50ec2e0b61db8bdc867233"
---
seq: 9
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:28Z"
event: "lent"
round: 1
match: "cup.yaml"
title: "Human Auction"
opening: "d921246f509e19c9ecd9b531337b323c27af9616ec2e61cd9a083c69c40e31f4"
amounts: {"Ada": {"bank": "900"}, "Boris": {"bank": "5"}, "Cleo": {"bank": "0"}, "Dmitri": {"bank": "0"}}
frozen: ["bank"]
replaces: "b8f0d9a55ff39ffe79d62b8edc721344679065dbedf538bab33cff6048214a3f"
pin: "0fe557e37d-91afb8adb9-405a84febb"
hash: "7cdb5b54939ac6659d06480a45f95eba96f88624bafc46bd026870c025e2f38a"
---
seq: 10
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T10:32:28Z"
event: "settled"
round: 1
match: "cup.yaml"
title: "Human Auction"
opening: "d921246f509e19c9ecd9b531337b323c27af9616ec2e61cd9a083c69c40e31f4"
last: "e9a12565fb0d9759fbfc63dc44417cd61fc4d7578507e14c98d0749f8d9e3b8a"
gains: {"Ada": {"bank": "-245"}, "Boris": {"bank": "45"}, "Cleo": {"bank": "50"}, "Dmitri": {"bank": "50"}}
winners: ["Ada", "Boris"]
at_risk: ["Cleo", "Dmitri"]
pin: "0fe557e37d-31b896ce22-405a84febb"
hash: "f1ebe6580b2d76a33b821c6a45ea08ec2c5c21f1b3be046b660cbb7fbe008bf1"
---
seq: 11
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T10:32:28Z"
event: "lent"
round: 1
match: "next.yaml"
title: "Rat King's Auction"
opening: "eadb9ea7dad8be072a09a7500e5227224e5d81c4b01f8e63e7238b78dfa8ce3e"
amounts: {"Ada": {"garnets": "3"}, "Boris": {"garnets": "3"}, "Cleo": {"garnets": "3"}, "Dmitri": {"garnets": "3"}}
pin: "0fe557e37d-31b896ce22-405a84febb"
hash: "29a1626841e08f7411c632b36fa5145c44728e51039237b5787d52ec0b76716c"
