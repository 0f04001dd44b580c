# A dealer ledger. It holds every secret of the game: keep it to yourself for good.
---
seq: 1
at: "2026-03-01T18:00:00Z"
logged: "2026-12-31T23:15:35Z"
event: "opened"
round: 0
format: 3
game: "numfield"
rules: 1
players: ["Ada", "Boris", "Cleo"]
settings: {"bonus": 1, "count_self": true, "deadline_at": null, "deadline_hours": 24, "discord_channel": null, "format": "plain", "limit": 100, "proofs": true, "rounds": 4, "stall_rounds": 10, "start": 200, "terms_hours": 72, "timezone": "UTC", "wording": {}}
secret: "ffb304816a1090313e833215c08dae3d209cfad1ffd1f674f0909a2ae99e1394"
pin: "4af77c65db-9e1a74727f-055539df4a"
private: []
salt: "de0c836a5983f301b3f07040cddc536f"
hash: "3437f8bd8b6590e7eb3e8eecb4662b406292e0d90be087f7756b98f938fa9ec5"
---
seq: 2
at: "2026-03-01T19:00:00Z"
logged: "2026-12-31T23:15:35Z"
event: "held"
round: 1
player: "Ada"
seat: "Ada"
text: "bet 3 or 4, and 5 next round"
why: "\"or\" (in \"bet 3 or 4\") makes this a range or an alternative, and I never guess. Send just the move, stated plainly."
private: ["player", "seat", "text", "why"]
salt: "c084a34460ad7ac752734b0fe9cc7d45"
hash: "40a637f17a84f6ed81611add5ffe264a1e7f5a8c3b51eb691f2a6084ac11a0cf"
---
seq: 3
at: "2026-03-01T19:00:00Z"
logged: "2026-12-31T23:15:35Z"
event: "queued"
round: 1
player: "Ada"
seat: "Ada"
text: "For round 2: bet 5"
part_of: "7db7ec8fefed"
for_round: 2
reading: "bet 5"
private: ["for_round", "part_of", "player", "reading", "seat", "text"]
salt: "9602e5e810ba8baeb805b6099fa93be9"
hash: "bed079202f285d4e876956e4e16d2a17069600b9bd22a8885dd7da4fa9873613"
---
seq: 4
at: "2026-03-01T19:00:00Z"
logged: "2026-12-31T23:15:35Z"
event: "submitted"
round: 1
player: "Ada"
seat: "Ada"
text: "bet 3 or 4, and 5 next round"
settles: 2
reviewed: "2026-03-01T19:01:00Z"
part_of: "7db7ec8fefed"
meaning: "bet 3"
move: {"bet": 3}
private: ["meaning", "part_of", "reviewed", "settles", "text"]
salt: "7c7fbde516ba084614a1b25e8c164123"
hash: "5cdff50e4694efa0954a8ab98c5c62c53befba6095ac59d0d00bb3154f22aebd"
---
seq: 5
at: "2026-03-01T19:02:00Z"
logged: "2026-12-31T23:15:35Z"
event: "held"
round: 1
player: "Cleo"
seat: "Cleo"
text: "For round 4: bet 2 or 3"
source: "x1"
why: "\"or\" (in \"bet 2 or 3\") makes this a range or an alternative, and I never guess. Send just the move, stated plainly."
unplaced: true
for_round: 4
private: ["for_round", "player", "seat", "source", "text", "unplaced", "why"]
salt: "7af71e698a1293285fe103bb05fa5b1b"
hash: "662ea71b8c9f5043b55c03ee5a03bc7d2a790c8dde7655867472a0f5f6bd157d"
---
seq: 6
at: "2026-03-01T19:00:00Z"
logged: "2026-12-31T23:15:35Z"
event: "lost"
round: 1
private: []
salt: "dfbb2616392b3bccf00e3cd64c50a656"
hash: "4832222985356a4876318d8766aa340b182c79a02cbd74c8c2374687f32f6e74"
---
seq: 7
at: "2026-03-01T19:04:00Z"
logged: "2026-12-31T23:15:35Z"
event: "submitted"
round: 1
player: "Boris"
seat: "Boris"
text: "bet 7"
move: {"bet": 7}
formerly: ["9c36e7f3fc03d09ab37354581d1e1ac88abb23e838f52d5e4a65bdfd9029d5bc"]
private: ["text"]
salt: "fa72e4171898579f67e096e1a3f00b06"
hash: "8e1043f3770a7fb6ec3a9bfa371518d8ff2d5afb17c222660718c89adc08ca73"
---
seq: 8
at: "2026-03-01T19:05:00Z"
logged: "2026-12-31T23:15:35Z"
event: "held"
round: 1
player: "Cleo"
seat: "Cleo"
text: "bet 1 or 2"
why: "\"or\" (in \"bet 1 or 2\") makes this a range or an alternative, and I never guess. Send just the move, stated plainly."
formerly: ["903936480d84e7d9411f016283c619dd6220268a3511a7919205bd719124c728"]
private: ["player", "seat", "text", "why"]
salt: "7a665390f38365acc43e35b80eba088f"
hash: "f57df5af275d33805ff781e3a6b6be715356eda9ea914a5f775455a6c59dd08f"
---
seq: 9
at: "2026-03-01T19:06:00Z"
logged: "2026-12-31T23:15:35Z"
event: "resolved"
round: 1
force: true
uncounted: ["Cleo"]
pin: "6c12aa30e1-9e1a74727f-055539df4a"
formerly: ["5b1c999899ddf2eaf9aa71e9ac374610b1b11577d3d8f032e6fcdb25fff359ab"]
private: ["uncounted"]
salt: "f940699be5488b52a786fb60dcb19428"
hash: "ce5c5514bdbecb1b191ee872425451d01dbe63898430ad6b6284319b08097321"
---
seq: 10
at: "2026-03-01T19:06:00Z"
logged: "2026-12-31T23:15:35Z"
event: "submitted"
round: 2
player: "Ada"
seat: "Ada"
text: "For round 2: bet 5"
settles: 3
meaning: "bet 5"
move: {"bet": 5}
ordered: "2026-03-01T19:00:00Z"
formerly: ["9f36a42c11688ebbe9cbd9f6aacee634244794ca537110e2c402bb971bf11f40"]
private: ["meaning", "settles", "text"]
salt: "cf806b9ca394d02e0e96de139ad0852d"
hash: "0cd9ea344321512358a7ea4561885305ec73517bc379dfcbc58705e5123685d1"
---
seq: 11
at: "2026-03-01T19:08:00Z"
logged: "2026-12-31T23:15:35Z"
event: "resolved"
round: 2
force: true
pin: "560c3408b7-f24718ce07-055539df4a"
formerly: ["128ffd90dbeaa1591a831fb46488998720395859b9d7e37d565658855f0c9ac3"]
private: []
salt: "526b29eaade2f58845d0ad270a0f4053"
hash: "293666ebc3e0e0bc4ad5c0164da818d811def0f366463404654a50e219b482e9"
---
seq: 12
at: "2026-12-31T23:15:35Z"
logged: "2026-12-31T23:15:35Z"
event: "inserted"
round: 3
reason: "Overlooked."
tells: ["Boris"]
corrects: []
entry: 11
player: "Boris"
seat: "Boris"
text: "For round 2: bet 6"
move: {"bet": 6}
sent: "2026-03-01T19:06:00Z"
ordered: "2026-03-01T19:05:00Z"
pin: "b283f5e2d6-f4dbe4370f-b52626c281"
formerly: ["524879d1989b79035dc9e9024b3233ac8b079b5e3cc1f5304c01bc25d070437e"]
private: ["corrects", "reason", "tells", "text"]
salt: "ad684d07bd02bcce1edec2c75dc89a5f"
hash: "2763a00861372a303d58d0741d8b0e0e1d04751fc91a37b58caf119bf768b508"
---
seq: 13
at: "2026-03-01T19:05:00Z"
logged: "2026-12-31T23:15:35Z"
event: "queued"
round: 3
player: "Cleo"
seat: "Cleo"
text: "For round 3: bet 2"
anyway: true
part_of: "564a1eddcbe1"
for_round: 3
reading: "bet 2"
formerly: ["6fc93f00d88ca1079957d9b0c244d5ac79b375a7b2ff5937e683e21535840341"]
private: ["anyway", "for_round", "part_of", "player", "reading", "seat", "text"]
salt: "c5d1e3c7d1a5af24ce8bc76b4b43ee87"
hash: "2d4059325902b00e55041d7418e0e3081e0a7056a8008ce4d1169577c0907303"
---
seq: 14
at: "2026-03-01T19:08:00Z"
logged: "2026-12-31T23:15:35Z"
event: "submitted"
round: 3
player: "Cleo"
seat: "Cleo"
text: "For round 3: bet 2"
settles: 13
meaning: "bet 2"
move: {"bet": 2}
ordered: "2026-03-01T19:05:00Z"
formerly: ["7428bba10ad03d33b0495ae8d79102002f508f28969b2a1fc4c102a1dd1e95cc"]
private: ["meaning", "settles", "text"]
salt: "65ac6506193d24ce90debd0da275c6a7"
hash: "69d00ded8fff6948046f6361e0f97a5d914cf8e90c17d4820566c956efdd2977"
---
seq: 15
at: "2026-12-31T23:15:35Z"
logged: "2026-12-31T23:15:35Z"
event: "inserted"
round: 3
reason: "It was held."
tells: ["Cleo"]
corrects: []
entry: 9
player: "Cleo"
seat: "Cleo"
text: "bet 1 or 2"
meaning: "bet 1"
move: {"bet": 1}
sent: "2026-03-01T19:05:00Z"
settles: 8
part_of: "564a1eddcbe1"
pin: "b283f5e2d6-6724b95f5a-b52626c281"
formerly: ["ed5079df20689e7a359a1127b94d432817b477f9bae3adff52ea05dfec998b7a"]
private: ["corrects", "meaning", "part_of", "reason", "settles", "tells", "text"]
salt: "a841f2789915dc31a198a6dc7e980366"
hash: "1584e26bc90c9f17f19dfa149033cc24a18a41eb23b1b26b94664f65a87e7bff"
---
seq: 16
at: "2026-12-31T23:15:35Z"
logged: "2026-12-31T23:15:35Z"
event: "noted"
round: 3
text: "Recovered from numfield-orders-parts-and-a-restored-fine.yaml.\nLost: entry 6, as it is missing. If it was one of your own entries, log that again with its true time. Amend entry 6 of ledgers/r.yaml with what was sent.\nCheck: entry 7 follows the damage, so nothing proves it (Boris: \"bet 7\").\nCheck: entry 9 now gives other results, which wait to be sent. The messages of entry 9 can be shown again.\nCheck: entry 11 now gives other results, which wait to be sent. The messages of entry 11 can be shown again."
private: ["text"]
salt: "7446776a792ede12d388b9b6378905ac"
hash: "0057583f5bbde97e971bf6a8da15c7712a72d6d846bbded3d22e2b82e721368a"
---
seq: 17
at: "2026-03-01T19:03:00Z"
logged: "2026-12-31T23:15:35Z"
event: "adjusted"
round: 1
in_place_of: 6
player: "Boris"
seat: "Boris"
change: "points -2"
changes: [{"by": "-2", "holding": "points"}]
reason: "Late."
pin: "4af77c65db-46b08e2146-8898f3902e"
private: ["change", "reason"]
salt: "621199063a17781de366848ff6ac55f8"
hash: "7e3442c9d25efd6d3ba382dd9a8b8f8cf5d6162109c983c83d37f57b4ec9783f"
---
seq: 18
at: "2026-12-31T23:15:35Z"
logged: "2026-12-31T23:15:35Z"
event: "restored"
round: 3
reason: "It was lost."
tells: ["Boris"]
corrects: []
entry: 6
pin: "9af15c9b59-3d5cf85558-dfbdbb5ed3"
private: ["corrects", "reason", "tells"]
salt: "3e2574300777841a451b332a1fd1ad65"
hash: "91014c68e294d980c0b1e116d5625e1df56aa5b0de4d5b208d54282c389c66bc"
---
seq: 19
at: "2026-03-01T19:20:00Z"
logged: "2026-12-31T23:15:35Z"
event: "finished"
round: 3
pin: "758ccbc969-b0dd786574-055539df4a"
private: []
salt: "7201ff1d7ac8ff421281a4587ec1f89f"
hash: "3d8c193d38429a20b1f3deabeb06c4e8154ca15edca86bf90530a52ca877ca19"
