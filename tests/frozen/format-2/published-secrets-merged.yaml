# A dealer ledger, as published. Its private parts are withheld, and still hashed.
---
seq: 1
at: "2026-03-02T16:20:00Z"
logged: "2026-12-29T11:19:33Z"
event: "opened"
round: 0
format: 2
game: "pot"
rules: 1
file: "title: Pot\nplayers: 2 to 8\nrounds: 2\ncarry: [gold]\ntrades: [gold]\ncolumns:\n  gold: {start: 10, seen: private}\n  points: {start: 0, seen: public}\nround:\n  - ask: Bid.\n    for:\n      bid: {number: 0 to gold, default: 0}\n  - public:\n      won: PLACE(bid, -seat) = 1\n  - set:\n      gold: gold - bid\n      points: points + won\nfinish:\n  - win: PLACE(points) = 1"
players: ["Ada", "Boris", "Cleo", "Dmitri", "Elif"]
aliases: {"987654321000000001": "Ada", "987654321000000002": "Boris", "SECRET-roster-handle": "Ada"}
season: "8c690e3d854e9add432d45fb69d662aba2f031b1c5abb7d47bd7d23bfac9de05"
settings: {"deadline_at": null, "deadline_hours": null, "discord_channel": null, "format": "plain", "proofs": true, "rounds": null, "timezone": "UTC", "wording": {}}
secret: "3ae41c0d82f0024e5ffba09265693fa71f26258096d837b5e85d78db90d55456"
pin: "4af77c65db-e53d0309c2-a8391fbcc4"
withheld: "fa605d783e2a3a5995528d00d627763f6dd19668346e3c452b3d8af715ea7775"
stand_in: {"gold": {"Ada": "12", "Boris": "0", "Cleo": "3", "Dmitri": "0", "Elif": "0"}}
hash: "6aaf8569e3a14837e96662038fe84cc9489f76b9d7fd326fe4336f2fe5f67898"
---
seq: 2
at: "2026-03-02T16:25:00Z"
logged: "2026-12-29T11:19:34Z"
event: "submitted"
round: 1
player: "Ada"
seat: "Ada"
text: "12"
move: {"bid": 12}
hash: "93e84877fb123818a5418a8b167f034b4d6f70137514d829e035b2340ce04f5b"
---
seq: 3
at: "2026-03-02T17:30:00Z"
logged: "2026-12-29T11:19:46Z"
event: "submitted"
round: 1
player: "Cleo"
seat: "Cleo"
text: "3"
move: {"bid": 3}
hash: "aaa572a1ebb3255b8e6398f198c66615ab069607ed74aa7feed3e2d5cff776b5"
---
seq: 4
at: "2026-03-02T17:35:00Z"
logged: "2026-12-29T11:19:47Z"
event: "resolved"
round: 1
force: true
pin: "6c12aa30e1-304c1669e9-a8391fbcc4"
hash: "a4579088ae2fe0e142cfba59e90ccc444a33c8ced38933bbcb68d0c5a8144ea1"
---
seq: 5
at: "2026-03-02T16:30:00Z"
logged: "2026-12-29T11:19:35Z"
event: "merged"
round: 2
copy: "SECRET-copy-name.yaml"
was: "submitted"
player: "Cleo"
text: "nothing SECRET-unplayed-words"
source: "SECRET-unplayed-source"
formerly: ["b02c8cdd18978600e2e60ce988b8422f9d301c25e13071426c09ebc4e3065867"]
hash: "b352a3064ce358334c9f15c395c52bc5d6cde1ec27a851e65f6f7d66a6c04f67"
---
seq: 6
at: "2026-03-02T16:35:00Z"
logged: "2026-12-29T11:19:36Z"
event: "held"
round: 2
player: "Boris"
seat: "Boris"
text: "lovely day SECRET-merged-chat"
anyway: true
why: "I can't find exactly one move in \"lovely day SECRET-merged-chat\"."
chat: true
formerly: ["d137219a8db66e560ae063bbf65eb4194c7428b925a6ec2d2894b0bfae6d4bf1"]
hash: "f85e0e527cddbbbec276fa0a4fd877cdb3a863cb47193a04d2f1dd3af5bde28e"
---
seq: 7
at: "2026-03-02T16:40:00Z"
logged: "2026-12-29T11:19:37Z"
event: "held"
round: 2
player: "Boris"
seat: "Boris"
text: "99999"
anyway: true
why: "bid can't be 99,999. Send a whole number from 0 to 8429."
formerly: ["a9f2d2d04756df8cee0e4b1fa55784ac58959b7c80877ec0d556fbe11d7ad1f8"]
hash: "d5259869168b713a4983996cbc62b9bbb9cfcc8fb7494e4ef2dcc88f56676f16"
---
seq: 8
at: "2026-03-02T16:45:00Z"
logged: "2026-12-29T11:19:38Z"
event: "noted"
round: 2
formerly: ["7facdc3e4a8f9f7fcfd32f196361813c71500db76edcc2fbd0d7078e0347d0f8"]
withheld: "eb7931053b393bf70ef88a9260c53d6d35b8984a567ec45850e573fb209e92b5"
hash: "05ca6f4cf8dc6053a79e9003173030d7b044b46ca247770e746099ce23978a6d"
---
seq: 9
at: "2026-03-02T16:50:00Z"
logged: "2026-12-29T11:19:39Z"
event: "noted"
round: 2
text: "SECRET-merged-note-to-one-player"
to: "Ada"
seat: "Ada"
formerly: ["a15be502f1c14e9262f84e469f5dd8701aa2f45d61f7100c5a00438a86429a34"]
hash: "e70fadaf876c1f8dbdc33dda996d4af00d69a72fdeac6596b532d0535c2e265d"
---
seq: 10
at: "2026-03-02T16:55:00Z"
logged: "2026-12-29T11:19:40Z"
event: "aliased"
round: 2
player: "Cleo"
seat: "Cleo"
alias: "987654321000000003"
formerly: ["cac2fae20e4f008122417e1c537ccc1d36cd9ce24f698de247de74f1b80d38ab"]
hash: "ab4c70403117e691e059cfa8dd17df6923e0cfc6376c4977940f9595cc63be56"
---
seq: 11
at: "2026-03-02T17:00:00Z"
logged: "2026-12-29T11:19:41Z"
event: "contracted"
round: 2
formerly: ["93b0cb6602bea903d4da34309c01a8dd543d1fca349ebb3b02c7704b861a2fbe"]
withheld: "f00f13120e1f30241b43ad4b5560a363b1724ad1d7c31de1af442b4f7daf36b3"
hash: "3806ddfb0ca587e1944df1f2cbe9fcbd3ca100a0dfe99dde65441f090cfcb9d0"
---
seq: 12
at: "2026-03-02T17:05:00Z"
logged: "2026-12-29T11:19:41Z"
event: "noted"
round: 2
formerly: ["83eda9c01bf530afc4819a49723a29f37f880bdc1126115c48840aa69349ab92"]
withheld: "f2512897e6e98b0b360811061966438352f503f7d9d50445672ff56005f0f279"
hash: "62bb60daba2532663094b96b120a42d92960f8b15da0ccf9bfabb9f8b617d9a1"
---
seq: 13
at: "2026-03-02T17:10:00Z"
logged: "2026-12-29T11:19:42Z"
event: "voided"
round: 2
reason: "SECRET-merged-undo-reason"
entry: 12
undo: true
pin: "557d263ba9-55630214b8-9aac808044"
formerly: ["fc63bb4aa609e3209d9dd7a0c20133a8736aaa6c434df140c5282dc8ab97e769"]
hash: "6b52fa18d3cc95dca0592ec7b10214c34ead630ffe13482f3c78d66f8981febc"
---
seq: 14
at: "2026-03-02T17:15:00Z"
logged: "2026-12-29T11:19:43Z"
event: "contracted"
round: 2
formerly: ["e521ffe8b3319e42a44a053347343530032a79e33aa65ed1b7cf170058e4684f"]
withheld: "e1a4e575dbefcadf5ff1b901331d47b01b264fd1d6f6ac1bf26762b82067a6e3"
hash: "23f95b9df5ab61ceedf2b975545396e0b0d5d6c6083256c1818d6c257b631857"
---
seq: 15
at: "2026-03-02T17:20:00Z"
logged: "2026-12-29T11:19:44Z"
event: "voided"
round: 2
reason: "SECRET-merged-undo-reason"
tells: ["Ada", "Cleo"]
entry: 14
undo: true
pin: "557d263ba9-55630214b8-9aac808044"
formerly: ["ed7a29e06675d60cebc9525726128512dec7dbe0363aaf24a8b0089e2d37656e"]
hash: "8aa40957d35834a304a6af920d21085c98f32fce4580ef5013fd237b6a481be9"
---
seq: 16
at: "2026-03-02T17:25:00Z"
logged: "2026-12-29T11:19:45Z"
event: "sent"
round: 2
entry: 1
message: "89fd22e2215d28791183"
digest: "bf2999d72f7601403b018725de9027d5"
formerly: ["146d225d488b7fef59c9c2501ea8cfc2a16d6d72136e692fa72f8be397ba2ba3"]
hash: "f8be16702c6f05fb12bcca8645c930d70b211fa7d86db1e13cb79c8639fe4055"
---
seq: 17
at: "2026-03-02T17:25:00Z"
logged: "2026-12-29T11:19:45Z"
event: "sent"
round: 2
entry: 1
formerly: ["7ab49a3e1a4377201e1ad217182bd8e3f70d4617401d4983f5f5e2e3ff4fb0e7"]
withheld: "5679442b3c46a43b23d6d92b562b73d34bc83bcd6f0f9e50fdb7ce050e4100c7"
hash: "19739edf038a8761855d977a8e9100b05567bf72dc3b8abf7f8469f54e3bb957"
---
seq: 18
at: "2026-03-02T17:25:00Z"
logged: "2026-12-29T11:19:45Z"
event: "sent"
round: 2
entry: 1
formerly: ["e59c081ae6936effc0140e311d414081936ee240fd5e81ddba6210c3fdf36b24"]
withheld: "74b46102870b9254969895e9ef4ed11844a2c336c40918e3fb318be025054c5c"
hash: "4a8c97d25e3e68f609683e63804c28ce71cf1f4b7eb46cba2f5ec5be10e012c4"
---
seq: 19
at: "2026-03-02T17:25:00Z"
logged: "2026-12-29T11:19:45Z"
event: "sent"
round: 2
entry: 1
formerly: ["ca4f01d6ac9eb498846fedfd90db6b636df6e4a51e2c5101159512e419268c25"]
withheld: "dc0e7cc96c6816a2c223494096249862af515f78d71956ddd3efce3b1c92ecf2"
hash: "1a65313d83a2c6dc61781756d89c92857a65f59c41124e9e2db2799bd5f43b18"
---
seq: 20
at: "2026-03-02T17:25:00Z"
logged: "2026-12-29T11:19:45Z"
event: "sent"
round: 2
entry: 1
formerly: ["add575c4102ad7dc0972f338af12341318b9bdb230fb55bad9775a4d2706a105"]
withheld: "21ca5b12c47da5fb4bfc094e1119a04f7df708b5acee72a04abea6a28f35ca9e"
hash: "c453793c7e4cdc89e4df28f2da227a79718753e4d6a478260860fd2f6a998884"
---
seq: 21
at: "2026-03-02T17:25:00Z"
logged: "2026-12-29T11:19:45Z"
event: "sent"
round: 2
entry: 1
formerly: ["4eb41920c2a769eab283a3c2364f25961167c10e23a368db6ea5a1746a170cbc"]
withheld: "e9da241a3a61de74e392950aefe2888e5234dea1996315f1f64b22638a4553e9"
hash: "5cacf21beeac64792531ca0dd906ba36a053eec958579feed8a1bb02a1a9b10f"
---
seq: 22
at: "2026-03-02T17:25:00Z"
logged: "2026-12-29T11:19:45Z"
event: "sent"
round: 2
entry: 2
formerly: ["be88153a124d94b0a428c67d9fa20fcab34c101a8484a1b70b28dc8ddf315ab0"]
withheld: "6094cdb37961678fac7c3e529e263a65467ebe7bf4d37da086a3201d2a9cf85d"
hash: "0030f7c1db50ec878fa7f9916885f267cf69196c94548e092e1e60c7dc3f074c"
---
seq: 23
at: "2026-03-02T17:25:00Z"
logged: "2026-12-29T11:19:45Z"
event: "merged"
round: 2
copy: "SECRET-copy-name.yaml"
was: "sent"
formerly: ["af7f6b1d8704b611686bf45cba8b38bf518d8b6557721e223772d2227c6a16d3"]
hash: "1a7f64153deb19f0f54731ea2372aaca58baa6d23d7cdfd2c7c2cd888aaad0ed"
---
seq: 24
at: "2026-03-02T17:40:00Z"
logged: "2026-12-29T11:19:48Z"
event: "merged"
round: 2
copy: "SECRET-copy-name.yaml"
hash: "f2e9fa2fb5fedf4d573bddd4dfd5c9680cfbe353a1acc6434da18253e5753206"
---
seq: 25
at: "2026-03-02T17:45:00Z"
logged: "2026-12-29T11:19:49Z"
event: "finished"
round: 2
pin: "10acee7e91-304c1669e9-4f53cda18c"
hash: "69aefb80361395a4509260a321f7e85714c3b81e8e9731dd43c1ecf4e72c0945"
