# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:07:52Z"
event: "opened"
round: 0
format: 2
game: "numfield"
rules: 1
players: ["Ada", "Boris", "Cleo", "Dmitri", "Esme"]
settings: {"bonus": 1, "count_self": true, "deadline_at": null, "deadline_hours": 24, "format": "plain", "limit": 100, "proofs": true, "rounds": null, "stall_rounds": 10, "start": 200, "timezone": "UTC", "wording": {}}
secret: "9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08"
pin: "4af77c65db-cf08b9d2d4-055539df4a"
hash: "c5382595a29d152ccdb50d3aaf193aa76e5b3fb91a83e5217faff809e4d51707"
---
seq: 2
at: "2026-03-01T19:01:00Z"
logged: "2026-12-25T10:07:52Z"
event: "held"
round: 1
player: "Ada"
seat: "Ada"
text: "5 or 6"
source: "discord:1"
why: "\"or\" (in \"5 or 6\") makes this a range or an alternative, and I never guess. Send just the move, stated plainly."
hash: "c4e53f8d886ba9fd93f713ad276c9d912a367bc5dd2a4076beb20339e97b5202"
---
seq: 3
at: "2026-03-01T19:02:00Z"
logged: "2026-12-25T10:07:52Z"
event: "asked"
round: 1
player: "Ada"
seat: "Ada"
entry: 2
text: "5 or 6"
why: "\"or\" (in \"5 or 6\") makes this a range or an alternative, and I never guess. Send just the move, stated plainly."
hash: "0b169bc4747f9fe232cdbb1177fb53dd588452127fc364073cb83b619d4ccb38"
---
seq: 4
at: "2026-03-01T19:01:00Z"
logged: "2026-12-25T10:07:52Z"
event: "submitted"
round: 1
player: "Ada"
seat: "Ada"
text: "5 or 6"
meaning: "bet 6"
move: {"bet": 6}
settles: 2
hash: "6f11fc0b3845b7d2d15051198b7d5f3269bfa158cf9544c972acceeb2f6cceb8"
---
seq: 5
at: "2026-03-05T10:00:00Z"
logged: "2026-12-25T10:07:52Z"
event: "held"
round: 1
player: "Boris"
seat: "Boris"
text: "bet 4"
untimely: true
why: "This was sent Thu 5 Mar 2026, 10:00 UTC+00:00, after the deadline of Mon 2 Mar 2026, 18:00 UTC+00:00."
suggestion: {"move": {"bet": 4}, "text": "bet 4"}
hash: "91cb7d448e9c5dc685e1131b86421441a1c6c7c3dfe2afb21b13615ac50d1cdf"
---
seq: 6
at: "2026-03-01T19:03:00Z"
logged: "2026-12-25T10:07:52Z"
event: "asked"
round: 1
player: "Boris"
seat: "Boris"
entry: 5
text: "bet 4"
why: "This was sent Thu 5 Mar 2026, 10:00 UTC+00:00, after the deadline of Mon 2 Mar 2026, 18:00 UTC+00:00."
meaning: "bet 4"
hash: "43a0c5324b87c13216cdb64b364ffc7c58e72a356275efe94dad02e59db5e77a"
---
seq: 7
at: "2026-03-01T19:04:00Z"
logged: "2026-12-25T10:07:52Z"
event: "dismissed"
round: 1
held: [5]
hash: "c74fa0a85cd280b7d9b8a284c84e09b6ea380576abcad79f85b21102c68a56d1"
---
seq: 8
at: "2026-03-01T19:04:00Z"
logged: "2026-12-25T10:07:52Z"
event: "held"
round: 1
player: "Esme"
seat: "Esme"
text: "what a lovely day"
why: "I can't find exactly one move in \"what a lovely day\"."
hash: "c9ac59f6d89f1f14cdd74ff71c2bcb7c78df8b0cc290bb819571332e752a0394"
---
seq: 9
at: "2026-03-01T19:05:00Z"
logged: "2026-12-25T10:07:52Z"
event: "submitted"
round: 1
player: "Cleo"
seat: "Cleo"
text: "bet 3"
move: {"bet": 3}
hash: "6776274785069846da883bc696671298e5a75e8e8bead96605fa4e9171c456ee"
---
seq: 10
at: "2026-03-01T19:06:00Z"
logged: "2026-12-25T10:07:52Z"
event: "held"
round: 1
player: "Cleo"
seat: "Cleo"
text: "hmm nah 4 or 9"
why: "\"nah\" (in \"hmm nah 4 or 9\") makes this a negation, and I never guess. Send just the move, stated plainly."
hash: "65b8780d5adaf130e53740814d718c88a05e584c43b5e56be35cc2f4136eeef3"
---
seq: 11
at: "2026-03-01T19:06:00Z"
logged: "2026-12-25T10:07:52Z"
event: "withdrawn"
round: 1
player: "Cleo"
seat: "Cleo"
text: "hmm nah 4 or 9"
settles: 10
hash: "03d678132cfc0dc813970db9b6a27dd3a5e84c2f9b4cd6b98e6314dd13775492"
---
seq: 12
at: "2026-03-01T19:07:00Z"
logged: "2026-12-25T10:07:52Z"
event: "submitted"
round: 1
player: "Boris"
seat: "Boris"
text: "bet 2"
move: {"bet": 2}
hash: "72548a4e00e24f0a396ab3eb4710d9c7c03fa3223d667f68db6b53ec75c6936f"
---
seq: 13
at: "2026-03-05T10:00:00Z"
logged: "2026-12-25T10:07:52Z"
event: "withdrawn"
round: 1
player: "Boris"
seat: "Boris"
text: "cancel my bid"
anyway: true
untimely: true
source: "discord:2"
hash: "1b0cb915f6c890663417283d1ed42a6efb2d9565169e54893ca14b0944454650"
---
seq: 14
at: "2026-03-01T19:08:00Z"
logged: "2026-12-25T10:07:52Z"
event: "paused"
round: 1
reason: "A holiday."
hash: "27cc3c315b6a04e8947b22ef0da33b009174f08179be7e36bec1aff191a8d72b"
---
seq: 15
at: "2026-03-01T19:09:00Z"
logged: "2026-12-25T10:07:52Z"
event: "resumed"
round: 1
hash: "83d2934ddd4a2eaa3098484a40e01144255a453caca0ef260e90754fd466643b"
---
seq: 16
at: "2026-03-04T10:00:00Z"
logged: "2026-12-25T10:07:52Z"
event: "held"
round: 1
player: "Dmitri"
seat: "Dmitri"
text: "7 or 8"
untimely: true
why: "This was sent Wed 4 Mar 2026, 10:00 UTC+00:00, after the deadline of Mon 2 Mar 2026, 18:01 UTC+00:00."
hash: "f9b499b7fca9677e45b5f659823f78e5cc87d887383a5e6cb64000844d11ac48"
---
seq: 17
at: "2026-03-01T19:10:00Z"
logged: "2026-12-25T10:07:52Z"
event: "removed"
round: 1
player: "Esme"
seat: "Esme"
reason: "Quit."
pin: "35411d24b1-cf08b9d2d4-4f53cda18c"
hash: "ea80a0e1619c6b71c7996e07eed5d3886252567ef978cdaf6b887030bd45ba40"
---
seq: 18
at: "2026-03-01T19:11:00Z"
logged: "2026-12-25T10:07:52Z"
event: "held"
round: 1
player: "Cleo"
seat: "Cleo"
text: "maybe"
anyway: true
why: "I can't find exactly one move in \"maybe\"."
hash: "47331770a66316db816454967a4937e778139e3a51cea34c8f7abe0ee697de3d"
---
seq: 19
at: "2026-03-06T10:00:00Z"
logged: "2026-12-25T10:07:52Z"
event: "resolved"
round: 1
force: true
pin: "a129850a8d-c3f3a49ccf-055539df4a"
hash: "029ba209f9bf4827cd8136e8165077e4d9dc23916c11c5c0d0031e5403e7dc02"
---
seq: 20
at: "2026-12-25T10:07:52Z"
logged: "2026-12-25T10:07:52Z"
event: "inserted"
round: 2
reason: "It was held."
tells: ["Dmitri"]
entry: 19
player: "Dmitri"
seat: "Dmitri"
text: "7 or 8"
meaning: "bet 7"
move: {"bet": 7}
sent: "2026-03-04T10:00:00Z"
anyway: true
untimely: true
settles: 16
pin: "d69cd972a4-7aa3b33294-de0058306d"
hash: "d49d866ac4297a281520ccf434ecb15df09832a6553d4b21d3f3d4ba60c7800b"
---
seq: 21
at: "2026-12-25T10:07:52Z"
logged: "2026-12-25T10:07:52Z"
event: "amended"
round: 2
reason: "It came later."
tells: ["Ada"]
entry: 4
text: "5 or 6"
meaning: "bet 6"
move: {"bet": 6}
player: "Ada"
seat: "Ada"
sent: "2026-03-01T19:30:00Z"
pin: "d69cd972a4-7aa3b33294-de0058306d"
hash: "e49ec18b2bd8fd619ff990168b3c87d86506b17ce0cf482a04ad410b72bbdf88"
