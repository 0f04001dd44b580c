# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T12:00:00Z"
event: "opened"
round: 0
format: 3
game: "pot"
rules: 2
file: "title: Pot\nplayers: 2 to 8\nrounds: 2\ncarry: [gold]\ntrades: [gold]\ncolumns:\n  gold: {start: 10, seen: private}\n  points: {start: 0, seen: public}\nround:\n  - ask: Bid.\n    for:\n      bid: {number: 0 to gold, default: 0}\n  - public:\n      won: PLACE(bid, -seat) = 1\n  - set:\n      gold: gold - bid\n      points: points + won\nfinish:\n  - win: PLACE(points) = 1"
players: ["Ada", "Boris", "Cleo"]
aliases: {"987654321000000001": "Ada"}
season: "7b8b6703920a1e646f440ff89429adefa936e15d0cfb88a2f308159910099062"
season_file: "season-of-three.yaml"
members: {"Ada": "Ada", "Boris": "Boris", "Cleo": "Cleo"}
accounts: ["garnets", "gold"]
borrowed: {"gold": {"Ada": "7317", "Boris": "7317", "Cleo": "7317"}}
units: {"gold": 1}
settings: {"deadline_at": null, "deadline_hours": null, "format": "plain", "proofs": true, "rounds": null, "timezone": "UTC", "wording": {}}
private_settings: {"discord_channel": "987654321000000009"}
secret: "dc1177774e799c012f2dd7a236b719be40ce1e65619ea8a358e0e8e9459a8ca8"
pin: "4af77c65db-2bbae79f68-c52c059955"
private: ["accounts", "aliases", "borrowed", "members", "private_settings", "season_file"]
salt: "df0e99b97c0d45692063acc0e7ee4449"
hash: "6588b1b4ef5a45e3a9559d31444ccc708eb4676c57ad84d7bb276439f9580984"
---
seq: 2
at: "2026-03-02T12:00:00Z"
logged: "2026-03-02T12:00:00Z"
event: "sent"
round: 1
entry: 1
message: "f02c9201093753470c5c"
digest: "980556d51697ca1df76512a300cb14f3"
private: ["digest", "entry", "message"]
salt: "851b99673c022d9262d8f94799e4a62b"
hash: "f64b82b93a85df6b1a247cab3d79385a90848ebcf2c6de8cde6612ef6cdcffc3"
---
seq: 3
at: "2026-03-02T12:00:00Z"
logged: "2026-03-02T12:00:00Z"
event: "sent"
round: 1
entry: 1
to: "Ada"
seat: "Ada"
message: "f02c92010937039914aa"
digest: "0eecf9434152886a8d7fc20ac05e3fe4"
private: ["digest", "entry", "message", "seat", "to"]
salt: "3d7455b5fa16487b02eaa6743b1979d7"
hash: "1c37c14334e0d7074d231fb1f1fa3c6cbbb45530b6d69b7e5293ef8483969532"
---
seq: 4
at: "2026-03-02T12:00:00Z"
logged: "2026-03-02T12:00:00Z"
event: "sent"
round: 1
entry: 1
to: "Boris"
seat: "Boris"
message: "f02c920109378c9539d1"
digest: "a8eb502e94d9be0c5e4b20ca35e83eb0"
private: ["digest", "entry", "message", "seat", "to"]
salt: "024e3e61c4e9d3e8a259291fcfbc3384"
hash: "70960992f973cdef7823c78b8745944734158e4ab2d4b9f7a7f23ef8e41d4d9c"
---
seq: 5
at: "2026-03-02T12:00:00Z"
logged: "2026-03-02T12:00:00Z"
event: "sent"
round: 1
entry: 1
to: "Cleo"
seat: "Cleo"
message: "f02c92010937f26e8e7b"
digest: "d4f2436a35c12717c9e1f8ef3b71b54a"
private: ["digest", "entry", "message", "seat", "to"]
salt: "d8515cc43e46b23b92ce0ecdd04834d4"
hash: "ab6282850ea91edafad36c70c8ac85f52c3e0cecac973656c8a09cb296a18bef"
---
seq: 6
at: "2026-03-02T12:00:00Z"
logged: "2026-03-02T12:00:00Z"
event: "submitted"
round: 1
player: "Ada"
seat: "Ada"
text: "bid 4"
undated: true
move: {"bid": 4}
private: ["text", "undated"]
salt: "5f1749a0c2371c93afb41e436ff71668"
hash: "dee43eed6572fc42590999bedd07c72f965d309b8791337d38ee5373f0330990"
---
seq: 7
at: "2026-03-02T12:10:00Z"
logged: "2026-03-02T12:10:00Z"
event: "dated"
round: 1
reason: "It has come again, with the time at which it was sent."
corrects: []
entry: 6
sent: "2026-03-02T11:00:00Z"
counts: true
account: "987654321000000001"
pin: "802202a87b-0faa33fe73-c167284525"
private: ["account", "corrects", "reason"]
salt: "dae1db7d842896656e4d6f5e8f235b2a"
hash: "09ababcdcc0063bda304ea3163fa3aca0242ac416bba60cb9270f36a61912548"
---
seq: 8
at: "2026-03-02T11:05:00Z"
logged: "2026-03-02T12:10:00Z"
event: "held"
round: 1
player: "Boris"
seat: "Boris"
text: "give Cleo 2 garnets"
account: "987654321000000002"
why: "That is a transfer, not a move, and this match can't make it."
transfer: "surely"
private: ["account", "player", "seat", "text", "transfer", "why"]
salt: "b29e44a203a9ca332ef453d1e2371446"
hash: "70c2b1c1c62ede8910d63416a933461bd5e093c5c9e5118f14aa0db04873bcac"
---
seq: 9
at: "2026-03-02T12:10:00Z"
logged: "2026-03-02T12:10:00Z"
event: "held"
round: 1
player: "Boris"
seat: "Boris"
text: "bid 2 or 3, SECRET-chat"
undated: true
why: "\"or\" (in \"bid 2 or 3\") makes this a range or an alternative, and I never guess. Send just the move, stated plainly."
private: ["player", "seat", "text", "undated", "why"]
salt: "7217a37f31a8142d454fe8032390e6fb"
hash: "d1537fb74948aa8e01b9a3c03b9ae0abf6c313633772ae688886847c03d98435"
---
seq: 10
at: "2026-03-02T12:10:00Z"
logged: "2026-03-02T12:20:00Z"
event: "submitted"
round: 1
player: "Boris"
seat: "Boris"
text: "bid 2 or 3, SECRET-chat"
settles: 9
reviewed: "2026-03-02T12:20:00Z"
meaning: "bid 3"
move: {"bid": 3}
private: ["meaning", "reviewed", "settles", "text"]
salt: "0e7f327d88b2384792a09b3c666616d8"
hash: "13f59cd49c6a78da559c0e3db37938e157a8fa01112af56f1a61c601d51335ef"
---
seq: 11
at: "2026-03-02T12:20:00Z"
logged: "2026-03-02T12:20:00Z"
event: "held"
round: 1
player: "Cleo"
seat: "Cleo"
text: "bid 1 or 2?"
undated: true
why: "\"or\" (in \"bid 1 or 2\") makes this a range or an alternative, and I never guess. Send just the move, stated plainly."
private: ["player", "seat", "text", "undated", "why"]
salt: "83f9297b2572ecacd2597acd63904688"
hash: "8435de7e071f6c922d67235d6b3574713be6b72fcd1d7e29d498fece0306a7fe"
---
seq: 12
at: "2026-03-02T12:30:00Z"
logged: "2026-03-02T12:30:00Z"
event: "resolved"
round: 1
force: true
uncounted: ["Cleo"]
pin: "6c12aa30e1-b6dddfeb07-c52c059955"
private: ["uncounted"]
salt: "1912e51986804ffcfc6ad3f690a6d492"
hash: "717b9b6b49edc0a0cc22bb809ae61f13de67288de76795ad54026bd27a308f02"
---
seq: 13
at: "2026-03-02T12:40:00Z"
logged: "2026-03-02T12:40:00Z"
event: "voided"
round: 1
reason: "Undone."
retracts: [12]
corrects: []
entry: 12
undo: true
pin: "802202a87b-0faa33fe73-c167284525"
private: ["corrects", "reason", "retracts"]
salt: "ccb6b06b80275be1e84caecf5dec7fdc"
hash: "1efce321d4ec48eaf3ae90783966011420be182cff0cd9e8f0cbcf08e63c6bc9"
---
seq: 14
at: "2026-03-02T12:50:00Z"
logged: "2026-03-02T12:50:00Z"
event: "resolved"
round: 1
force: true
uncounted: ["Cleo"]
pin: "6c12aa30e1-b6dddfeb07-c52c059955"
private: ["uncounted"]
salt: "0c51c809f1556da1706d84ad7bd099c8"
hash: "f30517bd1a71b3f72e7813900f93ab791c4d9b90c96c9ea0a406db5976eb3f00"
---
seq: 15
at: "2026-03-02T12:50:00Z"
logged: "2026-03-02T12:50:00Z"
event: "sent"
round: 2
entry: 6
to: "Ada"
seat: "Ada"
message: "851bd53ff7ed4364e714"
digest: "f1489fc40c43c5fc346ca9d2c7843911"
private: ["digest", "entry", "message", "seat", "to"]
salt: "8eb1514f5c24d71eba6a538da64d46c9"
hash: "aeb239ac02d91842769181c05dc69421e8268d963cee9c1bcde4d94e6d3c9195"
---
seq: 16
at: "2026-03-02T12:50:00Z"
logged: "2026-03-02T12:50:00Z"
event: "sent"
round: 2
entry: 10
to: "Boris"
seat: "Boris"
message: "9755e8d81e03aa51ff54"
digest: "392f146fc61ab4083f849075f3eda3c7"
private: ["digest", "entry", "message", "seat", "to"]
salt: "1a7770307c3366f45ef9a1fabf28fb9f"
hash: "3e13f61ff5469ed6c08dc3564a764f47e5a184a7ee35e2a101352774874be78c"
---
seq: 17
at: "2026-03-02T12:50:00Z"
logged: "2026-03-02T12:50:00Z"
event: "sent"
round: 2
entry: 13
message: "bbf90563859488caad26"
digest: "e0f93de0f1abcfde6b09cbe9e9b95338"
private: ["digest", "entry", "message"]
salt: "776608ed51a463fcf0b63240749e6913"
hash: "7f90bc367d3e3fda98bd5af933b00b0f810c0d5d5e918b9bea776d6cec6da4a4"
---
seq: 18
at: "2026-03-02T12:50:00Z"
logged: "2026-03-02T12:50:00Z"
event: "sent"
round: 2
entry: 14
message: "7bd31c5287af58430a5d"
digest: "8493ebcb296be503ef041f147eb0649c"
private: ["digest", "entry", "message"]
salt: "e2c29c32f29e8cf12c37f144bbb5d816"
hash: "3da7d3fef356bd24e9a83e9b337e72a2256af89709693307205867df97c314f7"
---
seq: 19
at: "2026-03-02T12:50:00Z"
logged: "2026-03-02T12:50:00Z"
event: "sent"
round: 2
entry: 14
to: "Ada"
seat: "Ada"
message: "7bd31c5287afd8c66392"
digest: "fd9a38684d79dee2b1248deda861e629"
private: ["digest", "entry", "message", "seat", "to"]
salt: "cde96b29cf08589baae023b91435a116"
hash: "3cf7ca6ea09c759334a8720a507ab14b5b07304003ab220c740f1522217cfa3f"
---
seq: 20
at: "2026-03-02T12:50:00Z"
logged: "2026-03-02T12:50:00Z"
event: "sent"
round: 2
entry: 14
to: "Boris"
seat: "Boris"
message: "7bd31c5287afbb3d8c7a"
digest: "f660cea3402616f509a6758d9f6eb25f"
private: ["digest", "entry", "message", "seat", "to"]
salt: "4388c92f512a4dfdf4af6583880f8877"
hash: "68948f1827989a4d44ba7345281ae6b215acad56da2459fe49c2620b945c4c56"
---
seq: 21
at: "2026-03-02T12:50:00Z"
logged: "2026-03-02T12:50:00Z"
event: "sent"
round: 2
entry: 14
to: "Cleo"
seat: "Cleo"
message: "7bd31c5287af4213449b"
digest: "d38c1a0b3c705080c3cf9e0f6d2052fe"
private: ["digest", "entry", "message", "seat", "to"]
salt: "93038c92e1a1fa1b1e9260763fde8169"
hash: "7fdcc4b3f1123fc50b61753ca32ecea56a1f667cbb402e462351658a252c8ba9"
---
seq: 22
at: "2026-03-02T13:00:00Z"
logged: "2026-03-02T13:00:00Z"
event: "amended"
round: 2
reason: "SECRET-reason"
corrects: ["", "Boris"]
entry: 10
text: "bid 9"
move: {"bid": 9}
player: "Boris"
seat: "Boris"
pin: "557d263ba9-ad0644aadd-0a107a2142"
private: ["corrects", "reason", "text"]
salt: "e02c1b66d1748bd24a84b485e3a05f83"
hash: "fb5361ea9c302d0ab92cb494eea89e6504f4c1859558a344c16ecf3d11358659"
---
seq: 23
at: "2026-03-02T13:00:00Z"
logged: "2026-03-02T13:00:00Z"
event: "substituted"
round: 2
player: "Cleo"
seat: "Cleo"
by: "Zed"
private: []
salt: "22a85d7224380ea5b3aafcca0c06c2c3"
hash: "507fc9b69cb62a5466cfb1606549f53bb7f99efd9727513111a5b155c0b2726e"
---
seq: 24
at: "2026-03-02T13:00:00Z"
logged: "2026-03-02T13:00:00Z"
event: "proposed"
round: 2
player: "Ada"
seat: "Ada"
text: "give Boris 1 gold"
undated: true
payments: [{"amount": "1", "giver": "Ada", "holding": "gold", "taker": "Boris"}]
private: ["payments", "player", "seat", "text", "undated"]
salt: "4b31a1098fb2ab3b886d0ee1e5586290"
hash: "b645b9f723b09034ead400b775e42719d3866fd312a4a80b097af0a37ac0fedd"
---
seq: 25
at: "2026-03-02T13:00:00Z"
logged: "2026-03-02T13:00:00Z"
event: "transferred"
round: 2
player: "Boris"
seat: "Boris"
text: "accept 1 gold from Ada"
undated: true
payments: [{"amount": "1", "giver": "Ada", "holding": "gold", "taker": "Boris"}]
pin: "6c12aa30e1-11d906f99c-9b5189a07d"
private: ["text", "undated"]
salt: "cd374a95d7821ed5d7a1d445e9944b4a"
hash: "dec1e986f48a3cc4f521aca90b409e4cb4e1715ecea55d1ef65facc9c5bd119b"
