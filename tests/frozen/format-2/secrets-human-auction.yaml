# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-03-02T11:00:00Z"
logged: "2026-12-29T11:18:48Z"
event: "opened"
round: 0
salt: "b950416f89d2a18d335ddbff6a3f98a3"
format: 2
game: "human-auction"
rules: 1
players: ["Ada", "Boris", "Cleo", "Dmitri", "Elif"]
aliases: {"987654321000000001": "Ada", "987654321000000002": "Boris", "SECRET-roster-handle": "Ada"}
season: "a9fb1b80264dcc557811a79fdcef37f170b10cd889f4a52688698ea80a6db61a"
borrowed: {"bank": {"Ada": "7317", "Boris": "8429", "Cleo": "83", "Dmitri": "0", "Elif": "0"}}
settings: {"bank": {}, "beaten_points": "1", "buying_hours": 24, "buying_limit": 500, "cash": 150, "certificate_points": "1", "deadline_at": null, "deadline_hours": 48, "discord_channel": null, "format": "plain", "inactivity_limit": 3, "inactivity_points": "1", "income_cap": 20, "loan": 100, "proofs": true, "repeat_points": "0.5", "rounds": 1, "set_points": "5", "timezone": "UTC", "unit_points": "0.9", "unit_price": 100, "waiver_size": 5, "winners": 3, "wording": {}}
secret: "d0e11aad470633da75cbeddcfd9c9bf3acc85c39c0281a1102807735dd96e7f9"
pin: "4af77c65db-431bc7d85e-a8391fbcc4"
hash: "92de7f08cc4d478dc0e32d1c256c2bcfeff0ac62eec4ea60f8f4f24bb2bb0d9b"
---
seq: 2
at: "2026-03-02T11:05:00Z"
logged: "2026-12-29T11:18:49Z"
event: "aliased"
round: 1
player: "Cleo"
seat: "Cleo"
alias: "987654321000000003"
hash: "0968c50f2d7fdd50add3422e7b3cb5efa137a2f52cc8ebfe17cfeb361b6c9357"
---
seq: 3
at: "2026-03-02T11:10:00Z"
logged: "2026-12-29T11:18:49Z"
event: "aliased"
round: 1
player: "Dmitri"
seat: "Dmitri"
alias: "SECRET-alias"
hash: "57f136076ccd34a639f11d806de24881f2167fb077cc1610d3bef3d08580d463"
---
seq: 4
at: "2026-03-02T11:15:00Z"
logged: "2026-12-29T11:18:50Z"
event: "held"
round: 1
player: "Boris"
seat: "Boris"
text: "sorry, my mum is ill SECRET-held-chat"
source: "SECRET-held-source"
why: "I can't find exactly one move in \"sorry, my mum is ill SECRET-held-chat\". It names no player. Choose from: Ada, Boris, Cleo, Dmitri, Elif, 987654321000000001, 987654321000000002, SECRET-roster-handle, 987654321000000003, SECRET-alias."
chat: true
hash: "4dde342d36e5d73c54c50210065d3a9cbd1be4d9e9fb660922ff978f126344b7"
---
seq: 5
at: "2026-03-02T11:20:00Z"
logged: "2026-12-29T11:18:51Z"
event: "held"
round: 1
player: "Ada"
seat: "Ada"
text: "Zork 5m SECRET-unreadable"
why: "\"Zork 5m SECRET-unreadable\" names no player. Choose from: Ada, Boris, Cleo, Dmitri, Elif, 987654321000000001, 987654321000000002, SECRET-roster-handle, 987654321000000003, SECRET-alias."
hash: "78bccbe4d6e3adf78e6dabb0d1c67243b40882dae48b96fc2c2b92ef2db5b9b7"
---
seq: 6
at: "2026-03-02T11:25:00Z"
logged: "2026-12-29T11:18:51Z"
event: "held"
round: 1
player: "Cleo"
seat: "Cleo"
text: "Boris 10m or maybe not SECRET-asked"
why: "\"or\" (in \"Boris 10m or maybe\") makes this a range or an alternative, and I never guess. Send just the move, stated plainly."
hash: "4a672d374242991c207dfcdb8414cc2b6c39c351d0abe8141b8caf66c0d79334"
---
seq: 7
at: "2026-03-02T11:30:00Z"
logged: "2026-12-29T11:18:52Z"
event: "asked"
round: 1
player: "Cleo"
seat: "Cleo"
entry: 6
text: "Boris 10m or maybe not SECRET-asked"
why: "\"or\" (in \"Boris 10m or maybe\") makes this a range or an alternative, and I never guess. Send just the move, stated plainly."
hash: "0c1ed2f54fe62cfa5d1cee1a6d765cbccac23edc3ad6a7005ee126b67b8374c9"
---
seq: 8
at: "2026-03-02T11:35:00Z"
logged: "2026-12-29T11:18:53Z"
event: "submitted"
round: 1
player: "Cleo"
seat: "Cleo"
text: "Boris 10m or maybe not SECRET-asked"
meaning: "Boris 10m"
move: {"bids": [{"amount": 10, "target": "Boris"}]}
settles: 6
hash: "0a043ca1ee859ed6b3f6a41adaa2adc672064e3b17e6ba65bdad1335828cd944"
---
seq: 9
at: "2026-03-02T11:40:00Z"
logged: "2026-12-29T11:18:54Z"
event: "dismissed"
round: 1
held: [4]
hash: "643d0e5d1e7e833ef7a94a795e474a66ca6f113f7c5a02d331e4aaa29bc3b9bb"
---
seq: 10
at: "2026-03-02T11:45:00Z"
logged: "2026-12-29T11:18:54Z"
event: "submitted"
round: 1
player: "Ada"
seat: "Ada"
text: "the usual SECRET-own-words"
source: "987654321000000101"
meaning: "Cleo 12m"
move: {"bids": [{"amount": 12, "target": "Cleo"}]}
hash: "fa2f079a883cbbde9347c7aef026e544a67881591d9c545e339fb4cd4ec9e60e"
---
seq: 11
at: "2026-03-02T11:50:00Z"
logged: "2026-12-29T11:18:55Z"
event: "submitted"
round: 1
player: "Dmitri"
seat: "Dmitri"
text: "Boris 10m"
source: "SECRET-source"
move: {"bids": [{"amount": 10, "target": "Boris"}]}
hash: "e8bf3c8317e4e1b814801246b07aa50439eaf7e9038807cfdc5ac722487da05e"
---
seq: 12
at: "2026-03-02T11:55:00Z"
logged: "2026-12-29T11:18:56Z"
event: "noted"
round: 1
salt: "e7c67783d812c38c5f972c469f507655"
text: "SECRET-note-to-the-dealer"
hash: "7a98ef58703e0fe5f4f4ef8a5a5123af445cc037f145e72f1b0c2e90d74b917c"
---
seq: 13
at: "2026-03-02T12:00:00Z"
logged: "2026-12-29T11:18:56Z"
event: "noted"
round: 1
text: "SECRET-note-to-one-player"
to: "Boris"
seat: "Boris"
hash: "0da5775b758dbe1cc1b1dbe6b33b82cf1041046dd7f4b82fa43980cee5374f59"
---
seq: 14
at: "2026-03-02T12:05:00Z"
logged: "2026-12-29T11:18:57Z"
event: "noted"
round: 1
text: "A public ruling."
public: true
hash: "510787833a30abb8b012279043e38d6a77ef522db22f8a28171f65ad70f3aeaf"
---
seq: 15
at: "2026-03-02T12:10:00Z"
logged: "2026-12-29T11:18:58Z"
event: "adjusted"
round: 1
player: "Dmitri"
seat: "Dmitri"
change: "cash +2"
changes: [{"by": "2", "holding": "cash"}]
reason: "SECRET-adjustment-reason"
pin: "4af77c65db-4e5b7b0e0c-cd23f9a5fd"
hash: "85ea280caaf6da8706fc98f297e6bbd2c7b665b4b81c2961efc0af86311fdd4e"
---
seq: 16
at: "2026-03-02T12:15:00Z"
logged: "2026-12-29T11:18:58Z"
event: "adjusted"
round: 1
player: "Cleo"
seat: "Cleo"
change: "cash +1"
changes: [{"by": "1", "holding": "cash"}]
reason: "SECRET-voided-adjustment-reason"
pin: "4af77c65db-dd414ca49b-978287ddc2"
hash: "59b9967df1b96acf57294f4288fd33f6aff2b00a281780bb25aad692e1415cd0"
---
seq: 17
at: "2026-03-02T12:20:00Z"
logged: "2026-12-29T11:18:59Z"
event: "voided"
round: 1
reason: "SECRET-voiding-reason"
tells: ["Cleo"]
entry: 16
pin: "a054923bbd-d0452b840e-6fb30f0f6c"
hash: "81d33b169a00d6ede602e1443b60b6ffeafe9cd74fc07dee9fd75823e74dcecf"
---
seq: 18
at: "2026-03-02T12:25:00Z"
logged: "2026-12-29T11:19:00Z"
event: "contracted"
round: 1
salt: "b13efe194d72959c99563328f1992581"
code: "C-4E2E34"
signers: ["Ada", "Boris"]
text: "SECRET-contract"
hash: "60236067b320cb7b6a71a1932b7c17362b07ee4f959ebb472317b28776db56e4"
---
seq: 19
at: "2026-03-02T12:30:00Z"
logged: "2026-12-29T11:19:00Z"
event: "contracted"
round: 1
salt: "d489621769b963acd4fc94d184373c86"
code: "C-A04F50"
signers: ["Cleo", "Dmitri"]
text: "SECRET-ended-contract"
hash: "2308929dd1e2e1a615d5c4a6bdef2529c2956550b4be146d03bc96f703db0553"
---
seq: 20
at: "2026-03-02T12:35:00Z"
logged: "2026-12-29T11:19:01Z"
event: "discharged"
round: 1
salt: "93d904948275d67f666097377fe340d0"
code: "C-A04F50"
how: "SECRET-contract-ending"
hash: "4ec085b999d71f4ef2f026cbaf19d2fc95b88330ce3661f97670e84c114a568e"
---
seq: 21
at: "2026-03-02T12:40:00Z"
logged: "2026-12-29T11:19:02Z"
event: "removed"
round: 1
player: "Elif"
seat: "Elif"
reason: "SECRET-removal-reason"
pin: "18e64fc7aa-4e5b7b0e0c-b57f4808ed"
hash: "87e701c910b7089a24dc310481e0104350878b7ac4484dfba64d333266fd9df5"
---
seq: 22
at: "2026-03-02T12:50:00Z"
logged: "2026-12-29T11:19:02Z"
event: "resolved"
round: 1
force: true
pin: "18e64fc7aa-08fe74bb94-405a84febb"
hash: "fe7c0351bd57af39818644746cfafd2b5f530948ed3cd10de411cf02fef2bcb2"
---
seq: 23
at: "2026-12-29T11:19:03Z"
logged: "2026-12-29T11:19:03Z"
event: "amended"
round: 1
reason: "SECRET-amendment-reason"
tells: ["Ada", "Cleo"]
entry: 10
text: "Boris 10m"
move: {"bids": [{"amount": 10, "target": "Boris"}]}
player: "Ada"
seat: "Ada"
pin: "edd831462e-a5282ab3cd-582ccbff81"
hash: "3eb71007630e5b57d90419f5971ce903ad5d902dfc0c94ab39edc9e884cab02e"
---
seq: 24
at: "2026-12-29T11:19:04Z"
logged: "2026-12-29T11:19:04Z"
event: "inserted"
round: 1
reason: "SECRET-insertion-reason"
tells: ["Boris", "Cleo"]
entry: 22
player: "Boris"
seat: "Boris"
text: "in my spam SECRET-inserted-words"
meaning: "Cleo 12m"
move: {"bids": [{"amount": 12, "target": "Cleo"}]}
sent: "2026-03-02T12:45:00Z"
pin: "edd831462e-e9aa910938-582ccbff81"
hash: "56097a924e41a200bbfd19c653af71282efec63c8d169e7a0edfdbcf5eac9795"
---
seq: 25
at: "2026-03-02T12:55:00Z"
logged: "2026-12-29T11:19:04Z"
event: "adjusted"
round: 1
player: "Dmitri"
seat: "Dmitri"
change: "cash +1"
changes: [{"by": "1", "holding": "cash"}]
reason: "SECRET-standing-reason"
stands: 10
pin: "18e64fc7aa-a39d0526c4-cd23f9a5fd"
hash: "0fa0d35554afc7bab129b3190b57510a4b6bea24ef7e4a6cc57f16c37587dbea"
---
seq: 26
at: "2026-03-02T13:00:00Z"
logged: "2026-12-29T11:19:05Z"
event: "noted"
round: 1
salt: "836e55e40addf02c7a149388b3fadd6e"
text: "SECRET-undone-note"
hash: "7f28b9833eb29fc5227f6957031d5448e3a954c6d4960a0f3b3a09ba637e9d39"
---
seq: 27
at: "2026-03-02T13:05:00Z"
logged: "2026-12-29T11:19:06Z"
event: "voided"
round: 1
reason: "SECRET-undo-reason"
entry: 26
undo: true
pin: "1135711b2b-e57de0ddc8-c2687fb2cb"
hash: "69ef2822387cd19832f4eac6deab20cc4055de82ef792d90aa1b11f8bad1ef06"
---
seq: 28
at: "2026-03-02T13:10:00Z"
logged: "2026-12-29T11:19:06Z"
event: "sent"
round: 1
entry: 1
message: "8b8a28d903d1cbc8f7f0"
digest: "d6249849ec5c3f8f73bd6f29990923d7"
hash: "1a8e7a390886036162649ce44166c258b2847c0b022a1eb172ed14ed8db2c15f"
---
seq: 29
at: "2026-03-02T13:10:00Z"
logged: "2026-12-29T11:19:06Z"
event: "sent"
round: 1
salt: "1d26d8e7b6bcd3912a62688d4efbf4d4"
entry: 1
to: "Ada"
seat: "Ada"
message: "8b8a28d903d15ee2b2be"
digest: "055c62560383021581cfdb58c6fb4245"
hash: "561da1ed7f2356dee417947b4751e32e23b8c1390ca80b20479ae21d13a5702c"
---
seq: 30
at: "2026-03-02T13:10:00Z"
logged: "2026-12-29T11:19:06Z"
event: "sent"
round: 1
salt: "03ea10ed64d512523388e10a1f0a355a"
entry: 1
to: "Boris"
seat: "Boris"
message: "8b8a28d903d108b23fc4"
digest: "ca642f4e02d15ac0e5e0ba7b259741c1"
hash: "fc9cbaf516e2e78a0545d8559c4d801395b6cd48ffc3adebbd4ea63fd7e9972f"
---
seq: 31
at: "2026-03-02T13:10:00Z"
logged: "2026-12-29T11:19:06Z"
event: "sent"
round: 1
salt: "d407d76ab56f288559f1a6300ba624f6"
entry: 1
to: "Cleo"
seat: "Cleo"
message: "8b8a28d903d151a24c61"
digest: "236cd0053c3bb6b4988f3a793c1ab2d5"
hash: "4b77956c485bec250978cc1e464f898c195d50ac160524c35b4f82f286fe1d87"
---
seq: 32
at: "2026-03-02T13:15:00Z"
logged: "2026-12-29T11:19:07Z"
event: "submitted"
round: 1
player: "Ada"
seat: "Ada"
text: "buy 300m"
move: {"buy": 300}
hash: "5c667f7627c13486971f0c88956aa305d982ee61e93a33cc5d9d59e6820c312a"
---
seq: 33
at: "2026-03-02T13:20:00Z"
logged: "2026-12-29T11:19:08Z"
event: "submitted"
round: 1
player: "Cleo"
seat: "Cleo"
text: "buy 200m"
move: {"buy": 200}
hash: "3605ad78b541f0d03927ef94cae50a2d71a888c1a4b05fcc1a0c45ec538bce78"
---
seq: 34
at: "2026-03-02T13:25:00Z"
logged: "2026-12-29T11:19:08Z"
event: "submitted"
round: 1
player: "Boris"
seat: "Boris"
text: "buy max"
move: {"buy": 500}
hash: "ccc604c899363c50e6a3c3ddcda7f3f8d8a6a42fe6c262a1fdf47d7857cb6be8"
---
seq: 35
at: "2026-03-02T13:30:00Z"
logged: "2026-12-29T11:19:09Z"
event: "resolved"
round: 1
force: true
pin: "ee9468e02a-babfd311bc-a8391fbcc4"
hash: "dd3238722660cc5808e372ec08a75ac2f61590766c809c8e0c633797d05cfcb1"
