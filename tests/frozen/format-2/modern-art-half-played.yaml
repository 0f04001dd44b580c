# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:25Z"
event: "opened"
round: 0
format: 2
game: "modern-art"
rules: 2
players: ["Ada", "Boris", "Cleo", "Dmitri"]
settings: {"artists": [{"double": 2, "fixed": 2, "name": "Flurf", "once_around": 3, "open": 3, "sealed": 2}, {"double": 2, "fixed": 3, "name": "Bringle", "once_around": 2, "open": 3, "sealed": 3}, {"double": 2, "fixed": 3, "name": "Quillow", "once_around": 3, "open": 3, "sealed": 3}, {"double": 3, "fixed": 3, "name": "Morrab", "once_around": 3, "open": 3, "sealed": 3}, {"double": 3, "fixed": 3, "name": "Tansy", "once_around": 3, "open": 4, "sealed": 3}], "awards": [30, 20, 10], "cash": 100, "deadline_hours": null, "deals": [{"cards": [10, 6, 6, 0], "players": 3}, {"cards": [9, 4, 4, 0], "players": 4}, {"cards": [8, 3, 3, 0], "players": 5}], "deck_order": null, "format": "plain", "free_once_around": false, "last_card_ends": false, "lone_double": false, "proofs": true, "round_ends_at": 5, "timezone": "UTC", "wording": {}}
secret: "d4735e3a265e16eee03f59718b9b5d03019c07d8b6c51f90da3a666eec13ab35"
pin: "4af77c65db-1b1301a03b-405a84febb"
hash: "1dc38056cff6dcb32cbc479f52531c9f3bee71bc6211648b05b0d6b934670fec"
---
seq: 2
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:25Z"
event: "submitted"
round: 1
player: "Ada"
seat: "Ada"
text: "play d"
move: {"play": ["d"]}
pin: "4af77c65db-f3f6be239b-e1f5a5b64f"
hash: "aea9a0fafa7dd4ab29b5e52d34db52e44ee533146ba119034fc6c3213860d9d2"
---
seq: 3
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:25Z"
event: "submitted"
round: 1
player: "Ada"
seat: "Ada"
text: "bid 25"
move: {"bid": 25}
pin: "4af77c65db-f3f6be239b-055539df4a"
hash: "5290f998ae8e95ac284d06b42ca3b56d7dbf7258adc6774335bdb24e8839190a"
---
seq: 4
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:25Z"
event: "submitted"
round: 1
player: "Boris"
seat: "Boris"
text: "buy"
move: {"action": "buy"}
pin: "4af77c65db-84ebb7df71-d85cb19d72"
hash: "e08b80bfd6062cceb37eedfdb464d1ffd7411e9ada042ecba4fd537f7a5b3e67"
---
seq: 5
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:25Z"
event: "submitted"
round: 1
player: "Boris"
seat: "Boris"
text: "play f,d"
move: {"play": ["f", "d"]}
pin: "4af77c65db-ba21291a90-af3e9cc6ce"
hash: "4d662a5b0d98cb26c234d058afe287dacb87f4b67c184b1a169a357a99593d2a"
---
seq: 6
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:25Z"
event: "submitted"
round: 1
player: "Cleo"
seat: "Cleo"
text: "bid 23"
move: {"bid": 23}
pin: "4af77c65db-ba21291a90-055539df4a"
hash: "af9a7b4bd63e060ba60a451e6024af2b2687f95027e189efac6a6c557f1469b6"
---
seq: 7
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:25Z"
event: "submitted"
round: 1
player: "Ada"
seat: "Ada"
text: "bid 9"
move: {"bid": 9}
pin: "4af77c65db-ba21291a90-055539df4a"
hash: "cba1dd744e4a4ede0b63467239a977242f8e393e095ca52f8449f8c02e3c5fd0"
---
seq: 8
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:25Z"
event: "submitted"
round: 1
player: "Boris"
seat: "Boris"
text: "pass"
move: {"action": "pass"}
pin: "4af77c65db-ba21291a90-055539df4a"
hash: "88ce84dd0814171fb420a715710ce2a152c66ebeeb41cff35a3a6dcb17985678"
---
seq: 9
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:25Z"
event: "submitted"
round: 1
player: "Dmitri"
seat: "Dmitri"
text: "pass"
move: {"action": "pass"}
pin: "4af77c65db-f00beb4419-657a4df3cc"
hash: "08e4d57e39a4a86127788fa859b26ef93273f9a950e23fd09012a9cad9b47a70"
---
seq: 10
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:25Z"
event: "submitted"
round: 1
player: "Cleo"
seat: "Cleo"
text: "play e"
move: {"play": ["e"]}
pin: "4af77c65db-e3f3bc1db3-72c55fbb45"
hash: "3f1917a9d9e374af7216166c5fb5f7a18b194d3883d4eb90481fe67769f469a2"
---
seq: 11
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:25Z"
event: "submitted"
round: 1
player: "Dmitri"
seat: "Dmitri"
text: "pass"
move: {"action": "pass"}
pin: "4af77c65db-e3f3bc1db3-055539df4a"
hash: "69b28e895599b31f1c9d516042ad125e89e162432290b8666a7f08817d94c424"
---
seq: 12
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:25Z"
event: "submitted"
round: 1
player: "Ada"
seat: "Ada"
text: "bid 25"
move: {"bid": 25}
pin: "4af77c65db-e3f3bc1db3-055539df4a"
hash: "c5895bc9c5d4e34a01c3efc701d2abb5ac8f657b3971f0aa6fa7c61f870f9d3b"
---
seq: 13
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:25Z"
event: "submitted"
round: 1
player: "Boris"
seat: "Boris"
text: "pass"
move: {"action": "pass"}
pin: "4af77c65db-e3f3bc1db3-055539df4a"
hash: "a74abce6863ea47f29d3cc83b35ad1f70bf959e08e21b5922cc343bbd22808a2"
---
seq: 14
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:25Z"
event: "submitted"
round: 1
player: "Cleo"
seat: "Cleo"
text: "pass"
move: {"action": "pass"}
pin: "4af77c65db-cc79cc7dc2-8e555854fe"
hash: "82680a523db70464624f9ed9a11b32815a1a829ad8531da596692af90fbc074b"
---
seq: 15
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:25Z"
event: "submitted"
round: 1
player: "Dmitri"
seat: "Dmitri"
text: "play h,a"
move: {"play": ["h", "a"]}
pin: "4af77c65db-44268b3e45-e60889b1d1"
hash: "9c90368ed982e29337e875010f029b79e29cbbca3744704f99634e68048dbf13"
---
seq: 16
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:25Z"
event: "submitted"
round: 1
player: "Boris"
seat: "Boris"
text: "pass"
move: {"action": "pass"}
pin: "4af77c65db-44268b3e45-055539df4a"
hash: "dbe513e0d7907ce80c72892420ac22f37e885441999d04f7e3c45104a5b1de0d"
---
seq: 17
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:25Z"
event: "submitted"
round: 1
player: "Dmitri"
seat: "Dmitri"
text: "bid 23"
move: {"bid": 23}
pin: "4af77c65db-44268b3e45-055539df4a"
hash: "15a8aaaf7907fad71911d3d13f49cc5669130da4aa6ce231d07af19336ce2cc7"
---
seq: 18
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:25Z"
event: "submitted"
round: 1
player: "Ada"
seat: "Ada"
text: "pass"
move: {"action": "pass"}
pin: "4af77c65db-44268b3e45-055539df4a"
hash: "e2d93da5cb807c1d663f8949bfa2cd6395345ca68bf6224781053242487e16d0"
---
seq: 19
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:25Z"
event: "submitted"
round: 1
player: "Cleo"
seat: "Cleo"
text: "bid 21"
move: {"bid": 21}
pin: "4af77c65db-18e4eb1586-e60889b1d1"
hash: "042328a8fa32a657153ef878268370d5a231d7e7fed381e41cca15d70d7143fd"
---
seq: 20
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:25Z"
event: "submitted"
round: 1
player: "Ada"
seat: "Ada"
text: "play e,b"
move: {"play": ["e", "b"]}
pin: "4af77c65db-ea73685eda-e1f5a5b64f"
hash: "310024140307f4f90d8159d6ef97b998b34a08d81400a834ab5845ca6b3d9230"
---
seq: 21
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:25Z"
event: "submitted"
round: 1
player: "Boris"
seat: "Boris"
text: "pass"
move: {"action": "pass"}
pin: "4af77c65db-ea73685eda-055539df4a"
hash: "324479a1e001bc8bc70fbf736e064574a1e6d8602ae9a1573f1f6be389db9f2a"
---
seq: 22
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:25Z"
event: "submitted"
round: 1
player: "Dmitri"
seat: "Dmitri"
text: "bid 20"
move: {"bid": 20}
pin: "4af77c65db-ea73685eda-055539df4a"
hash: "20d7d73b5a79950d0f3a4bdeaee4401ca010305ac535d766e9573b6c59bfea8e"
---
seq: 23
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:25Z"
event: "submitted"
round: 1
player: "Ada"
seat: "Ada"
text: "pass"
move: {"action": "pass"}
pin: "4af77c65db-ea73685eda-055539df4a"
hash: "8bc090722d733e49afaec3964ebe783ae176145ee948df71da64389663ccb69a"
---
seq: 24
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:25Z"
event: "submitted"
round: 1
player: "Cleo"
seat: "Cleo"
text: "bid 16"
move: {"bid": 16}
pin: "4af77c65db-38db0cec5b-a72e08b351"
hash: "3a2c89827f9c3ac09924349df20fb3614d76dfaf56e18746f60d1c6dbb09a53e"
---
seq: 25
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:25Z"
event: "resolved"
round: 1
force: true
pin: "4af77c65db-40d4f960c6-af3e9cc6ce"
hash: "5b207f074746caee1b9b78b009e96ea9e66472eb6979fcd319fe1ecb9b13f4ad"
---
seq: 26
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:25Z"
event: "submitted"
round: 1
player: "Boris"
seat: "Boris"
text: "pass"
move: {"action": "pass"}
pin: "4af77c65db-40d4f960c6-055539df4a"
hash: "38cc38839803d0fc37f401ca654255eb1838e3c9e7ce4f97548138ec641af9e8"
---
seq: 27
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:25Z"
event: "submitted"
round: 1
player: "Dmitri"
seat: "Dmitri"
text: "bid 13"
move: {"bid": 13}
pin: "4af77c65db-40d4f960c6-055539df4a"
hash: "ad188e9df3d2a9c27122bde1ce84b3be2612bc066f7415a4243a195c7b32783b"
---
seq: 28
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:25Z"
event: "submitted"
round: 1
player: "Cleo"
seat: "Cleo"
text: "pass"
move: {"action": "pass"}
pin: "4af77c65db-40d4f960c6-055539df4a"
hash: "0fb2a97b97a7f7a82e45ad4f68541d1bb223fbc31cf7edf0de25568389a6a126"
---
seq: 29
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:25Z"
event: "submitted"
round: 1
player: "Ada"
seat: "Ada"
text: "bid 25"
move: {"bid": 25}
pin: "4af77c65db-cb340dd133-d85cb19d72"
hash: "d9a360f2629e9ced42c05fd09aacfd7e27eb38d37143a230fa0ac1e6dddc0dd6"
---
seq: 30
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:25Z"
event: "submitted"
round: 1
player: "Cleo"
seat: "Cleo"
text: "play a"
move: {"play": ["a"]}
pin: "4af77c65db-d6fed6e351-72c55fbb45"
hash: "b68a92c3662734d84fb37aced460d9c48e4871c25afb68249e93498ef1c32b3e"
---
seq: 31
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:25Z"
event: "submitted"
round: 1
player: "Cleo"
seat: "Cleo"
text: "pass"
move: {"action": "pass"}
pin: "4af77c65db-d6fed6e351-055539df4a"
hash: "18c68cf505caa2fb263962bad24628d9a9f3c1ea023867ac0e382262dec4df53"
---
seq: 32
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:25Z"
event: "submitted"
round: 1
player: "Boris"
seat: "Boris"
text: "pass"
move: {"action": "pass"}
pin: "4af77c65db-d6fed6e351-055539df4a"
hash: "180a7faf85b4e4ae76bc4658a8d53bbd7b72d0bec1fe57c29a548a681ae658ba"
---
seq: 33
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:25Z"
event: "submitted"
round: 1
player: "Ada"
seat: "Ada"
text: "bid 21"
move: {"bid": 21}
pin: "4af77c65db-d6fed6e351-055539df4a"
hash: "a986043c0dcb9e290c4b4e662e599584d884c186c0f53c9b997427e977ef2966"
---
seq: 34
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:25Z"
event: "submitted"
round: 1
player: "Dmitri"
seat: "Dmitri"
text: "pass"
move: {"action": "pass"}
pin: "4af77c65db-06c8d80790-8e555854fe"
hash: "904f3f875c71c84eb53dbaa59034266dfc8be7a0b930db8eb73f75bd5451076a"
---
seq: 35
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:25Z"
event: "resolved"
round: 1
force: true
pin: "4af77c65db-3b206dad31-e60889b1d1"
hash: "f17a76f1dff90c547534e1767270efd4e310b9487652b3611e308d94a388328e"
---
seq: 36
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:25Z"
event: "submitted"
round: 1
player: "Dmitri"
seat: "Dmitri"
text: "bid 25"
move: {"bid": 25}
pin: "4af77c65db-3b206dad31-055539df4a"
hash: "8ed9164df05f373dffeff79597dbdc2a71eff0e20769b9b9b5ba96ffcda75710"
---
seq: 37
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:25Z"
event: "submitted"
round: 1
player: "Ada"
seat: "Ada"
text: "buy"
move: {"action": "buy"}
pin: "4af77c65db-fb955befa1-a72e08b351"
hash: "0f2296266f3cdb5fb08c2012dece3e802b63949af7173468138fc633808b31f3"
---
seq: 38
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:25Z"
event: "submitted"
round: 1
player: "Ada"
seat: "Ada"
text: "play g"
move: {"play": ["g"]}
pin: "6c12aa30e1-cc4bd9cb9b-405a84febb"
hash: "5fce8835a6d0506840658e98f48d6709f8bca260924f3517ea2af574f3bdcf91"
---
seq: 39
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:25Z"
event: "submitted"
round: 2
player: "Boris"
seat: "Boris"
text: "play b"
move: {"play": ["b"]}
pin: "6c12aa30e1-1674970bce-af3e9cc6ce"
hash: "9a30c58dfa36eb9bdfd3ce8e4879f0683bc87c8c0f2d16eb9fbd3c8ff0190f71"
---
seq: 40
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:25Z"
event: "submitted"
round: 2
player: "Boris"
seat: "Boris"
text: "bid 32"
move: {"bid": 32}
pin: "6c12aa30e1-1674970bce-055539df4a"
hash: "926d0c589809230003e620429758f2736299664498af7ece457d004df99a616b"
---
seq: 41
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:25Z"
event: "submitted"
round: 2
player: "Cleo"
seat: "Cleo"
text: "pass"
move: {"action": "pass"}
pin: "6c12aa30e1-1674970bce-055539df4a"
hash: "5be8daf49e30c39aaf9ca3351238ec8f21282ab7eb2d211b2aecdb28a7272fdc"
---
seq: 42
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:25Z"
event: "submitted"
round: 2
player: "Dmitri"
seat: "Dmitri"
text: "pass"
move: {"action": "pass"}
pin: "6c12aa30e1-1674970bce-055539df4a"
hash: "af0c1dbbbd52f807bc421432e89f184c285bd9a7db3d1baf39ea80d555866c4f"
---
seq: 43
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:25Z"
event: "submitted"
round: 2
player: "Ada"
seat: "Ada"
text: "pass"
move: {"action": "pass"}
pin: "6c12aa30e1-54fa86ed5f-af3e9cc6ce"
hash: "de20905557d411d0b54dc0b03b30f8886c4063e7845cba95e24e55cb9014d0a3"
---
seq: 44
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:25Z"
event: "submitted"
round: 2
player: "Cleo"
seat: "Cleo"
text: "play i"
move: {"play": ["i"]}
pin: "6c12aa30e1-41748a53dc-72c55fbb45"
hash: "7e0001a33a699ab01e0218d245754601abe4c994e14f9376c70b839c1df97ea1"
---
seq: 45
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:25Z"
event: "submitted"
round: 2
player: "Ada"
seat: "Ada"
text: "max 5"
move: {"max": 5}
pin: "6c12aa30e1-41748a53dc-055539df4a"
hash: "5e9c2f9819b68ff194653964763517a3c8e2dcbb7210dab1fce6d81c6f7ed389"
---
seq: 46
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:25Z"
event: "submitted"
round: 2
player: "Boris"
seat: "Boris"
text: "pass"
move: {"action": "pass"}
pin: "6c12aa30e1-41748a53dc-055539df4a"
hash: "6008136308d83afad725b31ca7215cd0dd368e8f06fd7876075a390f75693582"
