# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "opened"
round: 0
format: 2
game: "room-swap"
rules: 1
file: "title: Room Swap\nsummary: Slip into a room in secret, and split its prize with whoever else is there.\ncredit: After a published match of this name; the gaps are filled by us.\ndeadline_hours: 24\nplayers: 4 to 12\nrounds: 5\ncolumns:\n  points: {start: 0, seen: private}\ntables:\n  rooms:\n    rows: |\n      name, prize\n      Ballroom, 60\n      Library, 36\n      Cellar, 24\n    columns:\n      prize: {seen: public}\nround:\n  - ask: Which room do you enter?\n    for:\n      room: {choice: rooms}\n  - public:\n      heads: COUNTIF(players.room, row)\n    rule: The headcount of each room is posted, without names.\n  - private:\n      share: IF(ISBLANK(room), 0, ROUNDDOWN(room.prize / room.heads))\n    rule: Each room's prize is split equally among those in it, rounded down. If you choose no\n      room, you get nothing.\n  - set:\n      points: points + share\n    rule: Your shares add up from round to round.\n  - post: \"Headcounts: {heads}.\"\n  - tell: Your share is {share}.\n  - public:\n      last: AND(OR(round = 3, round = 4), ALONE(points) = MIN(players.points))\n    rule: After rounds 3 and 4, the player with the fewest points is named. A tie spares them all.\n  - out: last\n    rule: That player is out.\nfinish:\n  - public:\n      final: points\n    rule: The scores are revealed.\n  - post: \"Final scores: {final}.\"\n  - win: PLACE(final) = 1\n    rule: Of those still in, the player with the most points wins. A tie is shared."
players: ["Ada", "Boris", "Cleo", "Dmitri", "Esme"]
settings: {"deadline_at": null, "deadline_hours": null, "format": "plain", "proofs": true, "rounds": null, "timezone": "UTC", "wording": {}}
secret: "4e07408562bedb8b60ce05c1decfe3ad16b72230967de01f640b7e4729b49fce"
pin: "4af77c65db-88547e9baf-d8cd816a72"
hash: "f9309afba229c8e1af3348b8effc511fea60c22a152cd98fe882192372aea6bf"
---
seq: 2
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "submitted"
round: 1
player: "Boris"
seat: "Boris"
text: "room: Ballroom"
move: {"room": "Ballroom"}
hash: "f630462f524c74170a9ff8bf4ab497627ae3b0bbd23e0fdbe1c990e4735ed0cc"
---
seq: 3
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "submitted"
round: 1
player: "Ada"
seat: "Ada"
text: "room: Ballroom"
move: {"room": "Ballroom"}
hash: "f33b16d62ef6edaea2042b4c44f34622aaf63338e9d233ba77849728f0b3b78c"
---
seq: 4
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "submitted"
round: 1
player: "Dmitri"
seat: "Dmitri"
text: "room: Cellar"
move: {"room": "Cellar"}
hash: "70660be3326b3019fe6206e77ebefbef45991afb39530df6a4942fd6145f4881"
---
seq: 5
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "submitted"
round: 1
player: "Esme"
seat: "Esme"
text: "room: Ballroom"
move: {"room": "Ballroom"}
hash: "9c78e39a1ce349d5991376d9f31b1d855e20f88fd51c1a7998fdd91635c26a6e"
---
seq: 6
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "submitted"
round: 1
player: "Boris"
seat: "Boris"
text: "room: Cellar"
move: {"room": "Cellar"}
hash: "39042a5d4b146abb3ddca701ede1f78ce3b0683e751de67cc5807e54a9d789f5"
---
seq: 7
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "submitted"
round: 1
player: "Cleo"
seat: "Cleo"
text: "room: Cellar"
move: {"room": "Cellar"}
hash: "f9f5996a02af27380c2ab5d486555359ad9b1f7985644b5e3638738b59c1041a"
---
seq: 8
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "resolved"
round: 1
force: true
pin: "6c12aa30e1-52ccea9bed-d8cd816a72"
hash: "fc0c1ac655c3fecf11aff89249a4253da9b9dd1b20629684cc47bee87f28a5ef"
---
seq: 9
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "submitted"
round: 2
player: "Esme"
seat: "Esme"
text: "room: Ballroom"
move: {"room": "Ballroom"}
hash: "5a9485983e86f5f79a2f3a0e4cea33ae5d9347d46a7ceb06bacda61d9e224759"
---
seq: 10
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "submitted"
round: 2
player: "Dmitri"
seat: "Dmitri"
text: "room: Cellar"
move: {"room": "Cellar"}
hash: "ed1c3f9493d03bfc6d53195bbfdcc6eb8262eec97219c5e0b73d88d27092c91a"
---
seq: 11
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "submitted"
round: 2
player: "Ada"
seat: "Ada"
text: "room: Ballroom"
move: {"room": "Ballroom"}
hash: "aca8b0c45267fb89a8ab93a6f94199e5bc7436fb118fb7e790e947c7c9875ee7"
---
seq: 12
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "submitted"
round: 2
player: "Cleo"
seat: "Cleo"
text: "room: Cellar"
move: {"room": "Cellar"}
hash: "e3ed22213de3e1b8ade4620340803880a1cdb9e0da0d5cc92185a4d76d475672"
---
seq: 13
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "submitted"
round: 2
player: "Cleo"
seat: "Cleo"
text: "room: Ballroom"
move: {"room": "Ballroom"}
hash: "79a4a48b5f6838cb4422d41cc07fa1dd6fbdb17d695718bddf1e426c834ba1db"
---
seq: 14
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "submitted"
round: 2
player: "Boris"
seat: "Boris"
text: "room: Ballroom"
move: {"room": "Ballroom"}
hash: "321183c32f1169818d5dbc6367e50fb5c9deebdb3acbbb12d82d07a59e7be7f2"
---
seq: 15
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "submitted"
round: 2
player: "Esme"
seat: "Esme"
text: "room: Library"
move: {"room": "Library"}
hash: "ddc4b8f0356479a485e567394a178d6c4b3042cbc37a0f729bb23dcbc6afef3a"
---
seq: 16
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "resolved"
round: 2
force: true
pin: "560c3408b7-06c41730af-d8cd816a72"
hash: "02eaa1271fa8b442e302a7b413cdde625f6ff69ef1dfb9c2a826951b1ccf639b"
---
seq: 17
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "submitted"
round: 3
player: "Cleo"
seat: "Cleo"
text: "room: Cellar"
move: {"room": "Cellar"}
hash: "e6027c2394124d0bb214b2298205bf29ebf0d994e0b192817533728901d6f204"
---
seq: 18
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "submitted"
round: 3
player: "Dmitri"
seat: "Dmitri"
text: "room: Cellar"
move: {"room": "Cellar"}
hash: "2867760e110a8ad4f77439e88b3c7e14d490d6e703a9c288db696fdbc9bbf38f"
---
seq: 19
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "resolved"
round: 3
force: true
pin: "4d81c82959-98b0d89614-d8cd816a72"
hash: "1486eb9edbb05ef8f4ee96c92450f0b705d8d1c038bdea083f76ecb8687871b0"
---
seq: 20
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "submitted"
round: 4
player: "Esme"
seat: "Esme"
text: "room: Library"
move: {"room": "Library"}
hash: "37182723d92a16eebcf051f49d88e98f1d5a79abeffc70f344a33b3115fc5594"
---
seq: 21
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "submitted"
round: 4
player: "Ada"
seat: "Ada"
text: "room: Ballroom"
move: {"room": "Ballroom"}
hash: "14c780c2bb6de796573ac057f762b65179886836c207dd3e9d80833de4809229"
---
seq: 22
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "submitted"
round: 4
player: "Cleo"
seat: "Cleo"
text: "room: Library"
move: {"room": "Library"}
hash: "841547252403aecdca6cb8e10b894144f77a6efcef1495477fcfa0d1f14c882f"
---
seq: 23
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "submitted"
round: 4
player: "Dmitri"
seat: "Dmitri"
text: "room: Ballroom"
move: {"room": "Ballroom"}
hash: "634568c5817cd05f38b50edd58362cce54dbad1329dae2b238abda8afa137dce"
---
seq: 24
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "resolved"
round: 4
force: true
pin: "09c160b2ef-aac0deacd4-4fb2ce662b"
hash: "4078e7c18eba2ac1fab722b8a08c73c6933443f479b4356d5125a0d4bf20227f"
---
seq: 25
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "submitted"
round: 5
player: "Ada"
seat: "Ada"
text: "room: Cellar"
move: {"room": "Cellar"}
hash: "4f48f69fec441a74d0dba4594e4221f09ad38df829eb532f24889aadbb2edf99"
---
seq: 26
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "resolved"
round: 5
force: true
pin: "1bcb0e1907-9fe9f23c75-1327526120"
hash: "ba0869cb839a71dbd43eee13602b4ae04f8fce64052bc1a5540cda1eae944035"
