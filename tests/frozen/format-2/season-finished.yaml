# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-03-01T18:05:00Z"
logged: "2026-12-29T11:15:56Z"
event: "opened"
round: 0
format: 2
game: "season"
rules: 1
players: ["Ada", "Boris", "Cleo", "Dmitri", "Elif"]
aliases: {"ada_1815": "Ada"}
settings: {"accounts": {"bank": {"debt": "imposed", "public": false, "start": "0", "unit": 1000000}, "garnets": {"debt": "never", "public": true, "start": "0", "unit": 1}, "gold": {"debt": "never", "public": false, "start": "0", "unit": 1}}, "balances": {"Ada": {"bank": "300", "garnets": "3", "gold": "100"}, "Boris": {"bank": "120", "garnets": "1", "gold": "100"}, "Cleo": {"bank": "80", "garnets": "2", "gold": "40"}, "Dmitri": {"bank": "0", "garnets": "2", "gold": "60"}, "Elif": {"bank": "50", "garnets": "1", "gold": "25"}}, "deadline_at": null, "deadline_hours": null, "discord_channel": null, "format": "plain", "proofs": true, "timezone": "UTC", "wording": {}}
secret: "2a895b7acc02f9bb304f14adc10beaeec3752a6947815497b769edbd0da348b9"
pin: "4af77c65db-6ab47aa79e-a8391fbcc4"
hash: "f259ecabe6b06e48c06b96746831d517a240dad090d7b4e5bce65b8e44d6fbc0"
---
seq: 2
at: "2026-03-01T18:10:00Z"
logged: "2026-12-29T11:15:57Z"
event: "transferred"
round: 1
player: "Ada"
seat: "Ada"
anyway: true
payments: [{"amount": "5", "giver": "Ada", "holding": "gold", "taker": "Boris"}]
reason: "A side bet."
pin: "4af77c65db-2417bf9b3d-9b5189a07d"
hash: "6100c09e44ef6d7df109de5bded72493ba38ea3e5d4147790e37f3f4622838f6"
---
seq: 3
at: "2026-03-01T18:15:00Z"
logged: "2026-12-29T11:15:57Z"
event: "proposed"
round: 1
player: "Cleo"
seat: "Cleo"
text: "give Dmitri 2 garnets"
payments: [{"amount": "2", "giver": "Cleo", "holding": "garnets", "taker": "Dmitri"}]
hash: "9a32f20276a1195fed9cbc266f90f3b8193729e2bf20ad8179a7a36369895d6e"
---
seq: 4
at: "2026-03-01T18:20:00Z"
logged: "2026-12-29T11:15:58Z"
event: "transferred"
round: 1
player: "Dmitri"
seat: "Dmitri"
text: "accept 2 garnets from Cleo"
payments: [{"amount": "2", "giver": "Cleo", "holding": "garnets", "taker": "Dmitri"}]
pin: "4af77c65db-6463938a00-c86fa581b0"
hash: "4175cedea03773a2049c16f6e3cc32debf3f848b34876a58d1beaa4ed0aba03e"
---
seq: 5
at: "2026-03-01T18:25:00Z"
logged: "2026-12-29T11:15:59Z"
event: "proposed"
round: 1
player: "Elif"
seat: "Elif"
text: "give Ada 20 gold"
payments: [{"amount": "20", "giver": "Elif", "holding": "gold", "taker": "Ada"}]
hash: "7c3b0562ec543ed793b85c498886e0edf0cd409f749fa6cc3f0a0fefeeee6d90"
---
seq: 6
at: "2026-03-01T18:30:00Z"
logged: "2026-12-29T11:16:00Z"
event: "adjusted"
round: 1
player: "Elif"
seat: "Elif"
change: "gold -10"
changes: [{"by": "-10", "holding": "gold"}]
reason: "Late twice."
pin: "4af77c65db-1f9d3154a8-b57f4808ed"
hash: "a798827ca1f0e6988016b96dc9f413980f56a43cd2fad967b86af1ffe9ac872e"
---
seq: 7
at: "2026-03-01T18:35:00Z"
logged: "2026-12-29T11:16:00Z"
event: "proposed"
round: 1
player: "Ada"
seat: "Ada"
text: "accept 20 gold from Elif"
payments: [{"amount": "20", "giver": "Elif", "holding": "gold", "taker": "Ada"}]
fails: "Elif can't pay that, with 15 gold."
hash: "824a3bf19183a98cc02b20e27b863a723617c9379cdcc194ff46b2a27a1f15d7"
---
seq: 8
at: "2026-03-01T18:40:00Z"
logged: "2026-12-29T11:16:01Z"
event: "transferred"
round: 1
player: "Ada"
seat: "Ada"
anyway: true
payments: [{"amount": "1", "giver": "Ada", "holding": "garnets", "taker": "Boris"}, {"amount": "5", "giver": "Boris", "holding": "bank", "taker": "Ada"}]
pin: "4af77c65db-0f2201fa3c-d85cb19d72"
hash: "5ba44caeac6038fbf2ac607c1d94efad60b5eb96161fee86cd66941878546bd5"
---
seq: 9
at: "2026-03-01T18:45:00Z"
logged: "2026-12-29T11:16:02Z"
event: "contracted"
round: 1
salt: "33b27d106d3ca5efa8cea7d34c78ef1d"
code: "C-BCA856"
signers: ["Ada", "Boris"]
text: "Boris never bids on Ada."
hash: "54dc737b50115d811c2a393058d7585dc62acbbbaefde7098c8b6371cf39f1ad"
---
seq: 10
at: "2026-03-01T18:50:00Z"
logged: "2026-12-29T11:16:02Z"
event: "contracted"
round: 1
salt: "65e762531bf9ae16a0e1271f7d29b043"
code: "C-980B16"
signers: ["Cleo", "Dmitri"]
text: "We share what we win."
hash: "248e13102d35d45ed7108a1a2207fa1c9b05df1610217c18cd0c59a361276675"
---
seq: 11
at: "2026-03-01T18:55:00Z"
logged: "2026-12-29T11:16:03Z"
event: "substituted"
round: 1
player: "Elif"
seat: "Elif"
by: "Farid"
hash: "1165744c20367ab43adf3ced2d2cc9613f81486c28445734d97a19b9283e58aa"
---
seq: 12
at: "2026-03-01T19:00:00Z"
logged: "2026-12-29T11:16:04Z"
event: "discharged"
round: 1
salt: "d8fbc5b6360cc0dac38a405866586de9"
code: "C-BCA856"
how: "Kept."
hash: "23218f77a1f4862722ba1991a7cc68c67d6e72023af3232305797ee1f06cd06f"
---
seq: 13
at: "2026-03-01T19:05:00Z"
logged: "2026-12-29T11:16:05Z"
event: "lent"
round: 1
match: "season-finished-pot.yaml"
title: "Pot"
opening: "4572ddd830958655dbd25a36dbeb31fb237294faa65351846be799f9177bb4d2"
amounts: {"Ada": {"gold": "95"}, "Boris": {"gold": "105"}, "Cleo": {"gold": "40"}, "Dmitri": {"gold": "60"}, "Elif": {"gold": "15"}}
pin: "4af77c65db-0f2201fa3c-a8391fbcc4"
hash: "c320238b5a46a6c0c80672dec5097315c320ff3cc822d0961271d0749b5133be"
---
seq: 14
at: "2026-03-01T19:10:00Z"
logged: "2026-12-29T11:16:06Z"
event: "lent"
round: 1
match: "season-finished-pot.yaml"
title: "Pot"
opening: "caa0f333ddd2b6ba57848639fea85276cea2e24955e35ee0314a25a5ec2d27c6"
amounts: {"Ada": {"gold": "95"}, "Boris": {"gold": "105"}, "Cleo": {"gold": "40"}, "Dmitri": {"gold": "60"}, "Elif": {"gold": "15"}}
replaces: "4572ddd830958655dbd25a36dbeb31fb237294faa65351846be799f9177bb4d2"
pin: "4af77c65db-0f2201fa3c-a8391fbcc4"
hash: "9ee30cd83ccf524f0b8702740c3a0926f1097525bd44f02622dcabdf0b4fe10a"
---
seq: 15
at: "2026-03-01T20:20:00Z"
logged: "2026-12-29T11:16:19Z"
event: "settled"
round: 1
match: "season-finished-pot.yaml"
title: "Pot"
opening: "caa0f333ddd2b6ba57848639fea85276cea2e24955e35ee0314a25a5ec2d27c6"
last: "e7c6319c9a991d29194f51249d9e4388e5f25cc493a58584ae19e16efbecbae6"
gains: {"Ada": {"gold": "-27"}, "Boris": {"gold": "-17"}, "Cleo": {"gold": "-23"}, "Dmitri": {"gold": "-20"}, "Elif": {"gold": "0"}}
winners: ["Cleo", "Dmitri"]
pin: "4af77c65db-57fff2d925-a8391fbcc4"
hash: "66a6e1a4605fc6956e1a7146c31c2fbcc898c5af99ef22437fbd035dd891dc59"
---
seq: 16
at: "2026-03-01T20:25:00Z"
logged: "2026-12-29T11:16:21Z"
event: "settled"
round: 1
match: "season-finished-pot.yaml"
title: "Pot"
opening: "caa0f333ddd2b6ba57848639fea85276cea2e24955e35ee0314a25a5ec2d27c6"
last: "eabc4836451db38a2eecc12539a481ba3c02ecf58d712d953c5ca16eb1a28a3e"
gains: {"Ada": {"gold": "-36"}, "Boris": {"gold": "-17"}, "Cleo": {"gold": "-23"}, "Dmitri": {"gold": "-20"}, "Elif": {"gold": "0"}}
winners: ["Cleo", "Dmitri"]
pin: "4af77c65db-805f470c51-a8391fbcc4"
hash: "8bf1f076ee5cc5884c16b2f022a356804221a9240da46b934a0b63e47891c814"
---
seq: 17
at: "2026-03-01T20:30:00Z"
logged: "2026-12-29T11:16:22Z"
event: "substituted"
round: 1
player: "Dmitri"
seat: "Dmitri"
by: "Zed"
hash: "bc9ff144485b8c25d0251f45396d2334d97d0c381cde1d4081ba88da091f4bde"
---
seq: 18
at: "2026-03-01T20:35:00Z"
logged: "2026-12-29T11:16:23Z"
event: "lent"
round: 1
match: "season-finished-auction.yaml"
title: "Human Auction"
opening: "df8cad218a50404f350dd1dd83d4f542adb99c8fdbe3251862db368568a179dc"
amounts: {"Ada": {"bank": "305"}, "Boris": {"bank": "115"}, "Cleo": {"bank": "80"}, "Dmitri": {"bank": "0"}, "Elif": {"bank": "50"}}
frozen: ["bank"]
pin: "4af77c65db-805f470c51-a8391fbcc4"
hash: "69d076e7c7978913166a970abfeedaf2c24a91966248ee759a7b7b3d12069400"
---
seq: 19
at: "2026-03-01T21:15:00Z"
logged: "2026-12-29T11:16:28Z"
event: "adjusted"
round: 1
player: "Farid"
seat: "Elif"
change: "bank -5m"
changes: [{"by": "-5", "holding": "bank"}]
reason: "Posted a PM."
pin: "4af77c65db-6513c1e529-b57f4808ed"
hash: "e5fd4077bb98bd963e60460b69c62ec68f5bf4d0ca8aa6148fe1a77ab4a4b1e3"
---
seq: 20
at: "2026-03-01T21:20:00Z"
logged: "2026-12-29T11:16:29Z"
event: "settled"
round: 1
match: "season-finished-auction.yaml"
title: "Human Auction"
opening: "df8cad218a50404f350dd1dd83d4f542adb99c8fdbe3251862db368568a179dc"
last: "5411579260bd9681abe5059176c8a9e2ce4ed9b527553a32b2356a58eb3063da"
gains: {"Ada": {"bank": "-262"}, "Boris": {"bank": "57"}, "Cleo": {"bank": "-54"}, "Dmitri": {"bank": "59"}, "Elif": {"bank": "50"}}
winners: ["Ada", "Boris", "Cleo"]
at_risk: ["Dmitri", "Elif"]
pin: "4af77c65db-b7c08dd886-a8391fbcc4"
hash: "c8132cf2cc45849159b523571a9fb24303d108d03f1e257fee8af357ef2dee2b"
---
seq: 21
at: "2026-03-01T21:25:00Z"
logged: "2026-12-29T11:16:30Z"
event: "eliminated"
round: 1
player: "Farid"
seat: "Elif"
reason: "Last place."
pin: "18e64fc7aa-b7c08dd886-055539df4a"
hash: "d6e797cb2c793c0fc01395ae8412dc7f731fb754e7a941b6ee704a115b625ce9"
---
seq: 22
at: "2026-03-01T21:30:00Z"
logged: "2026-12-29T11:16:30Z"
event: "eliminated"
round: 1
player: "Zed"
seat: "Dmitri"
pin: "4487521827-b7c08dd886-055539df4a"
hash: "4ae0b485ff96ffd3ea1f2486a1e81129a8566e1aec5ab53f953fbf87c229fc22"
---
seq: 23
at: "2026-03-01T21:35:00Z"
logged: "2026-12-29T11:16:31Z"
event: "revived"
round: 1
player: "Zed"
seat: "Dmitri"
reason: "Won the death match."
pin: "18e64fc7aa-b7c08dd886-055539df4a"
hash: "0a4a03872474e7b6ce1481e40c831cb5ca6aa9a9b31328a2a05658c788d6db38"
---
seq: 24
at: "2026-03-01T21:40:00Z"
logged: "2026-12-29T11:16:32Z"
event: "proposed"
round: 1
player: "Boris"
seat: "Boris"
text: "give Cleo 1 garnet"
payments: [{"amount": "1", "giver": "Boris", "holding": "garnets", "taker": "Cleo"}]
hash: "abfa174a04c685942a0e27ebb0bdfcd7afe4bef2f3002cc7af7e324b3bbcc297"
---
seq: 25
at: "2026-03-01T21:45:00Z"
logged: "2026-12-29T11:16:32Z"
event: "sent"
round: 1
entry: 1
message: "cd4e87f37ea8a45913ae"
digest: "e01ac6e920a123c67c34e75791b64708"
hash: "c59f341b58d4d29f45a0579c0efb3632281a611f88fd4774ab42808bcccc76b0"
---
seq: 26
at: "2026-03-01T21:45:00Z"
logged: "2026-12-29T11:16:32Z"
event: "sent"
round: 1
entry: 1
to: "Ada"
seat: "Ada"
message: "cd4e87f37ea803e89bdd"
digest: "b700431297a41608855df9912633309a"
hash: "4e72c1afcecfa34150bbf6825e32eb2f09365efc590bf7af8a6587763c4360e1"
---
seq: 27
at: "2026-03-01T21:45:00Z"
logged: "2026-12-29T11:16:32Z"
event: "sent"
round: 1
entry: 1
to: "Boris"
seat: "Boris"
message: "cd4e87f37ea862971baa"
digest: "fdad65b8f59d5a4986aae3260b682058"
hash: "4b686b29684f43dfa22615c050a529efc30ebc5d1bceaba8e01b097abda84116"
---
seq: 28
at: "2026-03-01T21:50:00Z"
logged: "2026-12-29T11:16:33Z"
event: "finished"
round: 1
pin: "ac413a0e79-b7c08dd886-055539df4a"
hash: "6a1119b0e07fedad60030c324d611b4804cff8e7c5c4760217c86ad846365981"
