# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-03-02T07:40:00Z"
logged: "2026-12-29T11:18:08Z"
event: "opened"
round: 0
salt: "ba68c65d17cdfabf8512377db55b92a3"
format: 2
game: "pot"
rules: 1
file: "title: Pot\nplayers: 2 to 8\nrounds: 2\ncarry: [gold]\ntrades: [gold]\ncolumns:\n  gold: {start: 10, seen: private}\n  points: {start: 0, seen: public}\nround:\n  - ask: Bid.\n    for:\n      bid: {number: 0 to gold, default: 0}\n  - public:\n      won: PLACE(bid, -seat) = 1\n  - set:\n      gold: gold - bid\n      points: points + won\nfinish:\n  - win: PLACE(points) = 1"
players: ["Ada", "Boris", "Cleo", "Dmitri", "Elif"]
aliases: {"987654321000000001": "Ada", "987654321000000002": "Boris", "SECRET-roster-handle": "Ada"}
season: "a9fb1b80264dcc557811a79fdcef37f170b10cd889f4a52688698ea80a6db61a"
borrowed: {"gold": {"Ada": "7317", "Boris": "8429", "Cleo": "50", "Dmitri": "50", "Elif": "50"}}
settings: {"deadline_at": null, "deadline_hours": null, "discord_channel": null, "format": "plain", "proofs": true, "rounds": null, "timezone": "UTC", "wording": {}}
secret: "15d0381df1041ddb6fb59fce92a54e042582497cd0cd8957b3fcb55ff072127b"
pin: "4af77c65db-e53d0309c2-a8391fbcc4"
hash: "d59ad1c2a60e402c6d4c57bf5cd4839285377bb5e9e6325e8570dfd1e36c2048"
---
seq: 2
at: "2026-03-02T07:45:00Z"
logged: "2026-12-29T11:18:09Z"
event: "held"
round: 1
player: "Boris"
seat: "Boris"
text: "99999"
why: "bid can't be 99,999. Send a whole number from 0 to 8429."
hash: "03eb506901116176cb428e0e105e592567b7b2b7d95b7fa1be27da3514e915af"
---
seq: 3
at: "2026-03-02T07:50:00Z"
logged: "2026-12-29T11:18:10Z"
event: "proposed"
round: 1
player: "Cleo"
seat: "Cleo"
text: "accept 9000 gold from Boris"
payments: [{"amount": "9000", "giver": "Boris", "holding": "gold", "taker": "Cleo"}]
hash: "17c92a5767498e7b9f958c9ea7d796efd11167e666c74611b4506f4fcdc32472"
---
seq: 4
at: "2026-03-02T07:55:00Z"
logged: "2026-12-29T11:18:11Z"
event: "held"
round: 1
player: "Boris"
seat: "Boris"
text: "give Cleo 9000 gold"
why: "Boris has only 8429 gold."
hash: "8d341b94d1bf7a789a8acd7ec9d5e6e9971b2916928d44b617c84aa860031f68"
---
seq: 5
at: "2026-03-02T08:00:00Z"
logged: "2026-12-29T11:18:12Z"
event: "proposed"
round: 1
player: "Dmitri"
seat: "Dmitri"
text: "accept 8000 gold from Ada"
payments: [{"amount": "8000", "giver": "Ada", "holding": "gold", "taker": "Dmitri"}]
hash: "a2b21f734632f8a8dc031cecafb9720237bf28ea375648200fc8a852ae666b18"
---
seq: 6
at: "2026-03-02T08:05:00Z"
logged: "2026-12-29T11:18:13Z"
event: "held"
round: 1
player: "Ada"
seat: "Ada"
text: "give Dmitri 8000 gold"
why: "Ada has only 7317 gold."
hash: "b12d4e6e0033c6b0c69f127cd2bf7806110920cc0b54c6e6da5248acebd72498"
---
seq: 7
at: "2026-03-02T08:10:00Z"
logged: "2026-12-29T11:18:14Z"
event: "transferred"
round: 1
player: "Dmitri"
seat: "Dmitri"
anyway: true
payments: [{"amount": "1", "giver": "Dmitri", "holding": "gold", "taker": "Ada"}]
pin: "4af77c65db-e53d0309c2-f8d299a00f"
hash: "5acef9af13c9a09c1f6b82dfa385bba52d1f2a95311e0eee2ac3c9a152e8583c"
---
seq: 8
at: "2026-03-02T08:15:00Z"
logged: "2026-12-29T11:18:15Z"
event: "proposed"
round: 1
player: "Ada"
seat: "Ada"
text: "give Cleo 7318 gold"
payments: [{"amount": "7318", "giver": "Ada", "holding": "gold", "taker": "Cleo"}]
hash: "6fafe61075e8f1c18a2aaab85672e99ac48114741cd200edc279a75ff68c2795"
---
seq: 9
at: "2026-03-02T08:20:00Z"
logged: "2026-12-29T11:18:16Z"
event: "transferred"
round: 1
player: "Ada"
seat: "Ada"
anyway: true
payments: [{"amount": "1", "giver": "Ada", "holding": "gold", "taker": "Dmitri"}]
pin: "4af77c65db-e53d0309c2-f8d299a00f"
hash: "4292335af8531424eb9cb26b074649607362cee6c86386f237796eca29d530ff"
---
seq: 10
at: "2026-03-02T08:25:00Z"
logged: "2026-12-29T11:18:17Z"
event: "proposed"
round: 1
player: "Cleo"
seat: "Cleo"
text: "accept 7318 gold from Ada"
payments: [{"amount": "7318", "giver": "Ada", "holding": "gold", "taker": "Cleo"}]
fails: "Ada has only 7317 gold."
hash: "54f7e6b483a14af33dd5a9e412f11201cea4a156b35ee73d21aaca2ef708f72b"
---
seq: 11
at: "2026-03-02T08:30:00Z"
logged: "2026-12-29T11:18:18Z"
event: "transferred"
round: 1
player: "Cleo"
seat: "Cleo"
anyway: true
payments: [{"amount": "3", "giver": "Cleo", "holding": "gold", "taker": "Dmitri"}]
reason: "SECRET-transfer-reason"
pin: "4af77c65db-e53d0309c2-ce5a909431"
hash: "971658e31a3ac3897451cde9552fe862645b009b0900120745eeb96e4e2ad01f"
---
seq: 12
at: "2026-03-02T08:35:00Z"
logged: "2026-12-29T11:18:19Z"
event: "aliased"
round: 1
player: "Cleo"
seat: "Cleo"
alias: "987654321000000003"
hash: "0eaa52585fe147b32b03b76436287b897cab6d20d88fb60fc64d222bd5f047ec"
---
seq: 13
at: "2026-03-02T08:40:00Z"
logged: "2026-12-29T11:18:20Z"
event: "aliased"
round: 1
player: "Dmitri"
seat: "Dmitri"
alias: "SECRET-alias"
hash: "fc8bf0ddbd4b3e73e7a94ab0eb9beaee133a91e6f48ce923a6717127df505c66"
---
seq: 14
at: "2026-03-02T08:45:00Z"
logged: "2026-12-29T11:18:21Z"
event: "held"
round: 1
player: "Boris"
seat: "Boris"
text: "sorry, my mum is ill SECRET-held-chat"
source: "SECRET-held-source"
why: "I can't find exactly one move in \"sorry, my mum is ill SECRET-held-chat\"."
chat: true
hash: "4a7d27bbfd9aa7926eed864678b7900b5e2b265c38faaa0aaea70ef873b3cc99"
---
seq: 15
at: "2026-03-02T08:50:00Z"
logged: "2026-12-29T11:18:22Z"
event: "held"
round: 1
player: "Ada"
seat: "Ada"
text: "99999"
why: "bid can't be 99,999. Send a whole number from 0 to 7317."
hash: "8590cc9bb34d6fd362b087a05872917181051aec5a59549d5db2e87d5e349850"
---
seq: 16
at: "2026-03-02T08:55:00Z"
logged: "2026-12-29T11:18:23Z"
event: "held"
round: 1
player: "Cleo"
seat: "Cleo"
text: "10 or maybe not SECRET-asked"
why: "\"or\" (in \"10 or maybe\") makes this a range or an alternative, and I never guess. Send just the move, stated plainly."
hash: "a19d24c47a4c29a862271e0f39d25a89e8da0822653200d57c05a38156f6c48a"
---
seq: 17
at: "2026-03-02T09:00:00Z"
logged: "2026-12-29T11:18:24Z"
event: "asked"
round: 1
player: "Cleo"
seat: "Cleo"
entry: 16
text: "10 or maybe not SECRET-asked"
why: "\"or\" (in \"10 or maybe\") makes this a range or an alternative, and I never guess. Send just the move, stated plainly."
hash: "1a25d1f67b804be11fa3a65542221c3b0eaab7ce7b605746707891368e7f6135"
---
seq: 18
at: "2026-03-02T09:05:00Z"
logged: "2026-12-29T11:18:25Z"
event: "submitted"
round: 1
player: "Cleo"
seat: "Cleo"
text: "10 or maybe not SECRET-asked"
meaning: "10"
move: {"bid": 10}
settles: 16
hash: "01ec294a1b114b4ae2646e0ded912663ebeb21ad8bb4998f04fd9c3491dbf3b3"
---
seq: 19
at: "2026-03-02T09:10:00Z"
logged: "2026-12-29T11:18:26Z"
event: "dismissed"
round: 1
held: [14]
hash: "55f32c5a22e39cb17719d95fe853ebcafd32bbdea8aae3b453d56f979b1bed40"
---
seq: 20
at: "2026-03-02T09:15:00Z"
logged: "2026-12-29T11:18:27Z"
event: "submitted"
round: 1
player: "Ada"
seat: "Ada"
text: "the usual SECRET-own-words"
source: "987654321000000101"
meaning: "12"
move: {"bid": 12}
hash: "0d1a5f2880a4ff2184855219e303c4a2c922e38dc1f207092b58fea0247ca7e0"
---
seq: 21
at: "2026-03-02T09:20:00Z"
logged: "2026-12-29T11:18:28Z"
event: "submitted"
round: 1
player: "Dmitri"
seat: "Dmitri"
text: "10"
source: "SECRET-source"
move: {"bid": 10}
hash: "ad271a6af07c693e6ea78f8d0acf39869c100a132c5167f00a26f9e2ef3c5ac6"
---
seq: 22
at: "2026-03-02T09:25:00Z"
logged: "2026-12-29T11:18:29Z"
event: "noted"
round: 1
salt: "a74576a1ff690bddf647b13d502eb30d"
text: "SECRET-note-to-the-dealer"
hash: "6ab3f6d291a5a795cbc6820dc3d60644efab2aa7f0f83c293267232303435b0d"
---
seq: 23
at: "2026-03-02T09:30:00Z"
logged: "2026-12-29T11:18:30Z"
event: "noted"
round: 1
text: "SECRET-note-to-one-player"
to: "Boris"
seat: "Boris"
hash: "2bf5e4fb9e4b7439561ee08a9c881ed3e77a86ee33698dfe973ce5da7f68e065"
---
seq: 24
at: "2026-03-02T09:35:00Z"
logged: "2026-12-29T11:18:31Z"
event: "noted"
round: 1
text: "A public ruling."
public: true
hash: "ba6a83a9d7d4c9251eeae8bb593c12d69db4bd4ffe6328dbf0a1811d69f73b13"
---
seq: 25
at: "2026-03-02T09:40:00Z"
logged: "2026-12-29T11:18:32Z"
event: "adjusted"
round: 1
player: "Dmitri"
seat: "Dmitri"
change: "gold +2"
changes: [{"by": "2", "holding": "gold"}]
reason: "SECRET-adjustment-reason"
pin: "4af77c65db-e53d0309c2-cd23f9a5fd"
hash: "0de480170574b56c9daebf381a6fb2bcc5dc471b1fa47b83f2f2fc104416764a"
---
seq: 26
at: "2026-03-02T09:45:00Z"
logged: "2026-12-29T11:18:33Z"
event: "adjusted"
round: 1
player: "Cleo"
seat: "Cleo"
change: "gold +1"
changes: [{"by": "1", "holding": "gold"}]
reason: "SECRET-voided-adjustment-reason"
pin: "4af77c65db-e53d0309c2-978287ddc2"
hash: "d066b7e74de6ba657e39558ec1afc885d4862d864a0e185a6d19b62c6a039863"
---
seq: 27
at: "2026-03-02T09:50:00Z"
logged: "2026-12-29T11:18:34Z"
event: "voided"
round: 1
reason: "SECRET-voiding-reason"
tells: ["Cleo"]
entry: 26
pin: "5a23f309e9-c6159c1c56-85e3d7c3cc"
hash: "b649385f68886f001de7ff032263ec9c816c437cbb34157200125b01bd2b4085"
---
seq: 28
at: "2026-03-02T09:55:00Z"
logged: "2026-12-29T11:18:35Z"
event: "contracted"
round: 1
salt: "123362aa1f9762e755483d4a4ede5ecf"
code: "C-C8B7D7"
signers: ["Ada", "Boris"]
text: "SECRET-contract"
hash: "44ad22c48cf03a1887a625f0d0b6446ab8f167b533cbcf284752103a35b0aa2f"
---
seq: 29
at: "2026-03-02T10:00:00Z"
logged: "2026-12-29T11:18:36Z"
event: "contracted"
round: 1
salt: "7762f37276bd0fe47d383f32ef47b602"
code: "C-988321"
signers: ["Cleo", "Dmitri"]
text: "SECRET-ended-contract"
hash: "821e31af09a087d73e71b59592cd7b7f1855f6dafdf8f17c69e07b773e6bfd50"
---
seq: 30
at: "2026-03-02T10:05:00Z"
logged: "2026-12-29T11:18:37Z"
event: "discharged"
round: 1
salt: "c443562cecb7e0e82d4c8216650b3d5e"
code: "C-988321"
how: "SECRET-contract-ending"
hash: "f5db8a815566a780ad71502a6ae81d8962a7ba6c48acd9e154cd192ab73521cc"
---
seq: 31
at: "2026-03-02T10:10:00Z"
logged: "2026-12-29T11:18:37Z"
event: "removed"
round: 1
player: "Elif"
seat: "Elif"
reason: "SECRET-removal-reason"
pin: "18e64fc7aa-e53d0309c2-055539df4a"
hash: "4f2ab74894e82c434639e0770d93575bb00a48d97f88259abf6a1d9f72e1225a"
---
seq: 32
at: "2026-03-02T10:20:00Z"
logged: "2026-12-29T11:18:38Z"
event: "resolved"
round: 1
force: true
pin: "9869714a04-304c1669e9-405a84febb"
hash: "f7016f82ed08635c3e78ba63e14877d4a51ea762adc7c77a75dd7e1a75d8cd92"
---
seq: 33
at: "2026-12-29T11:18:39Z"
logged: "2026-12-29T11:18:39Z"
event: "amended"
round: 2
reason: "SECRET-amendment-reason"
tells: ["Ada"]
entry: 20
text: "10"
move: {"bid": 10}
player: "Ada"
seat: "Ada"
pin: "32716e1db9-79a35f7bb3-b11eec04b9"
hash: "0f01b83ae036a3f8bddf5055c508b7f2f30bf72d61dc8c00ab35b23872fd2ca5"
---
seq: 34
at: "2026-12-29T11:18:40Z"
logged: "2026-12-29T11:18:40Z"
event: "inserted"
round: 2
reason: "SECRET-insertion-reason"
tells: ["Boris"]
entry: 32
player: "Boris"
seat: "Boris"
text: "in my spam SECRET-inserted-words"
meaning: "12"
move: {"bid": 12}
sent: "2026-03-02T10:15:00Z"
pin: "32716e1db9-b39fef9e45-b11eec04b9"
hash: "bfdf80efb6fb3bb6adeaa0300d5e144a833928251cbd693c91bdcecea495032f"
---
seq: 35
at: "2026-03-02T10:25:00Z"
logged: "2026-12-29T11:18:41Z"
event: "adjusted"
round: 2
player: "Dmitri"
seat: "Dmitri"
change: "gold +1"
changes: [{"by": "1", "holding": "gold"}]
reason: "SECRET-standing-reason"
stands: 20
pin: "9869714a04-585d0dc513-cd23f9a5fd"
hash: "3d7c8b49540a43d14e961070c4410eeb0b7032b4b6359d4dcc3e476b705ab93d"
---
seq: 36
at: "2026-03-02T10:30:00Z"
logged: "2026-12-29T11:18:42Z"
event: "noted"
round: 2
salt: "325599a337f3e8873f822bdd871c03f0"
text: "SECRET-undone-note"
hash: "ef93b4f00af3337b03f116115ad3f35e0587a082913d8246e3a3d016c9551414"
---
seq: 37
at: "2026-03-02T10:35:00Z"
logged: "2026-12-29T11:18:43Z"
event: "voided"
round: 2
reason: "SECRET-undo-reason"
entry: 36
undo: true
pin: "9fb965bb68-d9d6094b0f-64b7397090"
hash: "b410276ddac35c6628af38926f035d259106f0a49a3f7cb81dc722b1ab9134d1"
---
seq: 38
at: "2026-03-02T10:40:00Z"
logged: "2026-12-29T11:18:44Z"
event: "sent"
round: 2
entry: 1
message: "ac53da098fe0d17c3632"
digest: "169aef7f8a11a16df6a126f86d0d0116"
hash: "20489f70e2495e9ed67b86fb8e3c568fa28cc2ec9872d3e7f42f507e0e2f9a74"
---
seq: 39
at: "2026-03-02T10:40:00Z"
logged: "2026-12-29T11:18:44Z"
event: "sent"
round: 2
salt: "62087aff510a5d582131cd21d4ab86ef"
entry: 1
to: "Ada"
seat: "Ada"
message: "ac53da098fe01cc419eb"
digest: "0eecf9434152886a8d7fc20ac05e3fe4"
hash: "2d1813f22445ef28694b89adb73ca4a2856d3c17a3c3ba5b5c51e6f6e0928412"
---
seq: 40
at: "2026-03-02T10:40:00Z"
logged: "2026-12-29T11:18:44Z"
event: "sent"
round: 2
salt: "f1a305c92d46bdd4d0fa63a291866e4e"
entry: 1
to: "Boris"
seat: "Boris"
message: "ac53da098fe0b35b2631"
digest: "24cb9da40d1315a9feec0dd7770e737e"
hash: "d024c91a1d1d461d5c6d596b715d07ca44b6251b2f9d6c241fddc3f84d63371c"
---
seq: 41
at: "2026-03-02T10:40:00Z"
logged: "2026-12-29T11:18:44Z"
event: "sent"
round: 2
salt: "204bfa7601a98f2c214b2253d7799566"
entry: 1
to: "Cleo"
seat: "Cleo"
message: "ac53da098fe0be451b5b"
digest: "4bc54c247a03d70dbe8db462a2f752f5"
hash: "ed6ee5c6ff10633eb5dc3d5ccc7d510d4f66b117178f239dd5b8b04a81249106"
---
seq: 42
at: "2026-03-02T10:45:00Z"
logged: "2026-12-29T11:18:45Z"
event: "proposed"
round: 2
player: "Dmitri"
seat: "Dmitri"
text: "give Ada 1 gold"
payments: [{"amount": "1", "giver": "Dmitri", "holding": "gold", "taker": "Ada"}]
hash: "5069d5b31c682ccd5bb9694cc4774b8fe1eb0a202bf5ebcb74b5c9ddfbd8b15f"
---
seq: 43
at: "2026-03-02T10:50:00Z"
logged: "2026-12-29T11:18:46Z"
event: "resolved"
round: 2
force: true
pin: "c4f235afb9-000930e024-405a84febb"
hash: "ddcf05eb81e55be94cbd52118f2dc37075a74a8e3a42815568f7ab42033e4ffd"
