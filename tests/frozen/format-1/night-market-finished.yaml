# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T08:48:37Z"
event: "opened"
format: 1
game: "night-market"
rules: 2
source: "86dd6831afcaa2ef"
players: []
settings: {"coins": 20, "deadline_hours": 12, "format": "plain", "proofs": true, "rounds": 4, "savings": {}, "timezone": "UTC", "wares": [{"fame": 1, "name": "lantern"}, {"fame": 2, "name": "teapot"}, {"fame": 3, "name": "carpet"}], "wording": {}}
secret: "5d030dd5eef0579f550e9c5003946af26b4e474f3b991a7a72f90618d6b7f564"
result: "61018c26dbcfa39d99c2b813ca141050"
hash: "51fac0ed5b3bd07b3df6fc7cee555de09df6654e34ebb92aca3ee21e40342621"
---
seq: 2
at: "2026-03-01T18:01:00Z"
logged: "2026-12-25T08:48:37Z"
event: "submitted"
player: "Ada"
text: "join"
move: {"word": "join"}
result: "adf9a8f810c92c45f3f8c6b2d2ef7606"
hash: "eadb55fcf975ddbe18e5dd7c0b1fdcdbe65b78d9740c93092878be46949dc664"
---
seq: 3
at: "2026-03-01T18:02:00Z"
logged: "2026-12-25T08:48:37Z"
event: "submitted"
player: "Boris"
text: "join please"
move: {"word": "join"}
result: "1aa92bc85e59d500bc2ae6c72204bc60"
hash: "218d180971f4fd7c20aea0434ffedd3afeaa19ab6a23204cc763f016275fcb0f"
---
seq: 4
at: "2026-03-01T18:03:00Z"
logged: "2026-12-25T08:48:37Z"
event: "submitted"
player: "Gus"
text: "join"
move: {"word": "join"}
result: "1b1a85e53a38a0dbe3dc1ba4cf7bf55e"
hash: "695fe64286562c7be96d3d371a3e2e99fa5c124951365fe118ef7307afa11227"
---
seq: 5
at: "2026-03-01T18:04:00Z"
logged: "2026-12-25T08:48:37Z"
event: "aliased"
player: "Ada"
alias: "ada_1815"
hash: "785bd1deb0784d15780edabd17e01017ebe22512599cb101c6b721f5f5996455"
---
seq: 6
at: "2026-03-01T18:05:00Z"
logged: "2026-12-25T08:48:37Z"
event: "submitted"
player: "Gus"
text: "leave"
move: {"word": "leave"}
result: "1aa92bc85e59d500bc2ae6c72204bc60"
hash: "4404bb8b6344450f0edfe74298182ba236f5ad2f3d1f7dadbda0dc43fcde3a1f"
---
seq: 7
at: "2026-03-01T18:06:00Z"
logged: "2026-12-25T08:48:37Z"
event: "submitted"
player: "Cleo"
text: "join"
move: {"word": "join"}
result: "73d0cdf929d292bff82d349c64b70eea"
hash: "63d410b98149a34b46befd1ac26f03b638186afd7d4a7870984a4d4d6b5dd35d"
---
seq: 8
at: "2026-03-01T18:07:00Z"
logged: "2026-12-25T08:48:37Z"
event: "substituted"
player: "Boris"
by: "Zed"
hash: "20913b5d85afc61427fc64a78a8c0215e8d35f5da860234f8f33d615c8e2b6ef"
---
seq: 9
at: "2026-03-01T18:08:00Z"
logged: "2026-12-25T08:48:37Z"
event: "submitted"
player: "Dmitri"
text: "join"
move: {"word": "join"}
result: "b31093bf434c4dd6c619a636ea10cf19"
hash: "0c538b0b80bb12f61d1e769cedd19e06b32cb5fe04d3d3d889d4b6f4affc7010"
---
seq: 10
at: "2026-03-01T18:09:00Z"
logged: "2026-12-25T08:48:37Z"
event: "submitted"
player: "Ada"
text: "start"
move: {"word": "start"}
result: "f1feb4e771917e53df1d026d8739e680"
hash: "0fece0b546db9cb47f399e66bdd11929751eb2fca72702124b2fa211c97121fa"
---
seq: 11
at: "2026-03-01T18:10:00Z"
logged: "2026-12-25T08:48:37Z"
event: "submitted"
player: "Ada"
text: "tip Zed"
move: {"tip": "Boris"}
hash: "f6d6e6f08fc68621beefe00cae86b126ab1a93633bba8f2b7ced16e6c2dabe57"
---
seq: 12
at: "2026-03-01T18:11:00Z"
logged: "2026-12-25T08:48:37Z"
event: "submitted"
player: "Ada"
text: "tip Cleo"
move: {"tip": "Cleo"}
hash: "51a645064c89a9e6a83cd6b47bd07a4d87be0256aabfd962a900f81ef0c76943"
---
seq: 13
at: "2026-03-01T18:12:00Z"
logged: "2026-12-25T08:48:37Z"
event: "submitted"
player: "Zed"
text: "tip ada_1815"
move: {"tip": "Ada"}
hash: "894b989f10a2773b5dcccb5d3c70120656deb50944c144e110a3fb16556bfe05"
---
seq: 14
at: "2026-03-01T18:13:00Z"
logged: "2026-12-25T08:48:37Z"
event: "submitted"
player: "Ada"
text: "bid 1"
move: {"bid": 1}
strategy: "haggler"
result: "d1e767274bf90b9d8a24b9135f439082"
hash: "6d952854f49a1b09c50561c1a8cb10ea85a54234dfe8fb8536adcaafa5ef7431"
---
seq: 15
at: "2026-03-01T18:14:00Z"
logged: "2026-12-25T08:48:37Z"
event: "resolved"
force: true
result: "a6398dfbd9334965dacb22d4e371ff5b"
hash: "930db0b3586233b57a4ecd0aef2cff8dc4ed0089be69e0aefdafdc47e259cf1f"
---
seq: 16
at: "2026-03-01T18:15:00Z"
logged: "2026-12-25T08:48:37Z"
event: "submitted"
player: "Cleo"
text: "bid 7"
move: {"bid": 7}
result: "e91d4454326bfade4d7825064180f8c5"
hash: "a3b845ca80b4e04d3df00e9a18f5ae670181f450a40a1225bb7af1dcdf6d9368"
---
seq: 17
at: "2026-03-01T18:16:00Z"
logged: "2026-12-25T08:48:37Z"
event: "submitted"
player: "Zed"
text: "bid 7"
move: {"bid": 7}
result: "8026ee290e07435ffe516ecd0c0f0363"
hash: "f55f18c5ef10c44159bcd76b52d60bf7d4a897ee677a2007b68721ad873c2157"
---
seq: 18
at: "2026-03-01T18:17:00Z"
logged: "2026-12-25T08:48:37Z"
event: "submitted"
player: "Zed"
text: "bid 2"
move: {"bid": 2}
result: "b8186aa3df4eb61a54eb3549e364a43f"
hash: "852adead8e1914185cdcf7f457f5943b5126df6c57f7daa3fda2c72a5c5561df"
---
seq: 19
at: "2026-03-01T18:18:00Z"
logged: "2026-12-25T08:48:37Z"
event: "submitted"
player: "Ada"
text: "bid 7"
move: {"bid": 7}
result: "2f7910b246273d0ea8a5274bde328c05"
hash: "5e0d2c40043aa7c6210c33b2e1f15c71b0b3a3ebc50caaaebe44270d8e99fbd2"
---
seq: 20
at: "2026-03-01T18:19:00Z"
logged: "2026-12-25T08:48:37Z"
event: "submitted"
player: "Dmitri"
text: "bid 6"
move: {"bid": 6}
result: "c93a410bc0ad395ae1bf386d292a8c1c"
hash: "9ad9c04729f9739c23b3d54c6b3bb1ea835433c5fcf3d62e33e3b6af8e0416cc"
---
seq: 21
at: "2026-03-01T18:20:00Z"
logged: "2026-12-25T08:48:37Z"
event: "adjusted"
player: "Cleo"
change: "FAME +1.25, coins =7"
reason: "A prize."
result: "581d5b1ef4019c6b3c7e9b4b0618b067"
hash: "bb5e40451d422627771ae7392fbca1a34c32b90c114cd6e8247a656637c1de3e"
---
seq: 22
at: "2026-03-01T18:21:00Z"
logged: "2026-12-25T08:48:37Z"
event: "submitted"
player: "Dmitri"
text: "leave"
move: {"word": "leave"}
result: "f01d87116e6329ed87f81302121414c8"
hash: "390fd74f9af1d0c867aea409c12519e6d602e700ac5756a2af72434f7bc96ef6"
---
seq: 23
at: "2026-03-01T18:22:00Z"
logged: "2026-12-25T08:48:37Z"
event: "submitted"
player: "Cleo"
text: "tip Cleo"
move: {"tip": "Cleo"}
hash: "046e7fe40a8f0eee2ebc2dd2a2d676f11c8599b3317ef57e6939fc929d0682f2"
---
seq: 24
at: "2026-03-01T18:23:00Z"
logged: "2026-12-25T08:48:37Z"
event: "submitted"
player: "Cleo"
text: "tip Dmitri"
move: {"tip": "Dmitri"}
hash: "f0646e566c4124ffcfdb5055d87ccb8233e328f67a8b77a2d97d71599817dc2f"
---
seq: 25
at: "2026-03-01T18:24:00Z"
logged: "2026-12-25T08:48:37Z"
event: "submitted"
player: "Cleo"
text: "tip Dmitri"
move: {"tip": "Dmitri"}
hash: "a86736d127cc8bce27dc9e838084b637a43cf214dbd3b1f7582dc31fe95b7989"
---
seq: 26
at: "2026-03-01T18:25:00Z"
logged: "2026-12-25T08:48:37Z"
event: "submitted"
player: "Cleo"
text: "bid 7"
move: {"bid": 7}
result: "5c8919c2f0a41ca189ac7f0b8a98c2d2"
hash: "7baf17921bd17c823e29223c113b102ae446f5cbc53049524840314459bce769"
---
seq: 27
at: "2026-03-01T18:26:00Z"
logged: "2026-12-25T08:48:37Z"
event: "submitted"
player: "Cleo"
text: "bid 4"
move: {"bid": 4}
result: "a7bcc380c51444f7a2d7ef8d19064911"
hash: "add38d529233fb554a34ce5abae8186291bc85aa14e256d42f469fc51eb4af7b"
---
seq: 28
at: "2026-03-01T18:27:00Z"
logged: "2026-12-25T08:48:37Z"
event: "submitted"
player: "Zed"
text: "tip Ada"
move: {"tip": "Ada"}
hash: "d6f9121eb2d10a3b34b4df9d526fe360b978b0dc3033a66b1fb8f9e0e61413a8"
---
seq: 29
at: "2026-03-01T18:28:00Z"
logged: "2026-12-25T08:48:37Z"
event: "submitted"
player: "Zed"
text: "tip Cleo"
move: {"tip": "Cleo"}
hash: "6fbf405528776d569d007fbe90b8acaebd1ff03870ea9abd22c976d9a89d581b"
---
seq: 30
at: "2026-03-01T18:29:00Z"
logged: "2026-12-25T08:48:37Z"
event: "submitted"
player: "Zed"
text: "tip Dmitri"
move: {"tip": "Dmitri"}
hash: "cbc121bd99d971aa73c148cfec97aee766eaa123bd24fa4b4e9f673dc0c1b20f"
---
seq: 31
at: "2026-03-01T18:30:00Z"
logged: "2026-12-25T08:48:37Z"
event: "submitted"
player: "Zed"
text: "bid 8"
move: {"bid": 8}
result: "7c0c8c02b4e164bdf26b251cc9acbf31"
hash: "e19262f02536c9141291486c6e92f7da0aac88b86b5b44b69aee2739a21396b7"
---
seq: 32
at: "2026-03-01T18:31:00Z"
logged: "2026-12-25T08:48:37Z"
event: "submitted"
player: "Ada"
text: "bid 3"
move: {"bid": 3}
result: "a6cf7cbb84de6b40275fda332a1696b2"
hash: "cf3b6888e75df34e8e45a6a490070b9c9f12c1666907720137f874ce446f879c"
---
seq: 33
at: "2026-03-01T18:32:00Z"
logged: "2026-12-25T08:48:37Z"
event: "submitted"
player: "Cleo"
text: "tip Boris"
move: {"tip": "Boris"}
hash: "5e7fc0a97ce46573cd647e86a2d5d09ad4c6356f02269edae4bc7e0e0903d041"
---
seq: 34
at: "2026-03-01T18:33:00Z"
logged: "2026-12-25T08:48:37Z"
event: "submitted"
player: "Cleo"
text: "tip Dmitri"
move: {"tip": "Dmitri"}
hash: "064f553d939d33603603fa60b5ccd7a4bc6e25aa12f5c4414c00616e7701b6ff"
---
seq: 35
at: "2026-03-01T18:34:00Z"
logged: "2026-12-25T08:48:37Z"
event: "submitted"
player: "Cleo"
text: "bid 5"
move: {"bid": 5}
result: "617b2ce6e4b7fcef1a21de995f87820c"
hash: "60c2f6c0ad7fac5116509faee881f60f00d177e41d533a59810a74737d29e637"
---
seq: 36
at: "2026-03-01T18:35:00Z"
logged: "2026-12-25T08:48:37Z"
event: "submitted"
player: "Zed"
text: "bid 3"
move: {"bid": 3}
result: "976507be8222f6a3c871e21428c17a01"
hash: "f73883e8dadca176963255a3628e063ed77f5ae146718216c01126b6198c176e"
---
seq: 37
at: "2026-03-01T18:36:00Z"
logged: "2026-12-25T08:48:37Z"
event: "submitted"
player: "Ada"
text: "tip Ada"
move: {"tip": "Ada"}
hash: "d9df2918e0da0730dab508b3b4915c6f23f1b2d70e415b941e5e405096c996bb"
---
seq: 38
at: "2026-03-01T18:37:00Z"
logged: "2026-12-25T08:48:37Z"
event: "submitted"
player: "Ada"
text: "tip Ada"
move: {"tip": "Ada"}
hash: "27ad15112ab8f81354a6d864789b1105f2409646098553a50224963b25927ba9"
---
seq: 39
at: "2026-03-01T18:38:00Z"
logged: "2026-12-25T08:48:37Z"
event: "submitted"
player: "Ada"
text: "bid 5"
move: {"bid": 5}
result: "400bc4aff720581475a714c64a1d3c5b"
hash: "019031440a23267b326a149e9183978d2f01376c366d9a7849c62a936f2f4ba7"
