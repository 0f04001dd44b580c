# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-03-01T18:00:00Z"
logged: "2026-03-03T12:00:00Z"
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
origins: ["6588b1b4ef5a45e3a9559d31444ccc708eb4676c57ad84d7bb276439f9580984", "d6c3adba1aba01d6cfceedcdcedfd4cc129f4cdf483c9ab693cb9cbdf21d9eec"]
private: ["accounts", "aliases", "borrowed", "members", "private_settings", "season_file"]
salt: "df0e99b97c0d45692063acc0e7ee4449"
hash: "15caf0c06771dafb9a421e973292626d5c093ef20d652fdf41e53c98aab3f0ec"
---
seq: 2
at: "2026-03-02T12:00:00Z"
logged: "2026-03-02T12:00:00Z"
event: "sent"
round: 1
entry: 1
message: "f02c9201093753470c5c"
digest: "980556d51697ca1df76512a300cb14f3"
formerly: ["f64b82b93a85df6b1a247cab3d79385a90848ebcf2c6de8cde6612ef6cdcffc3"]
private: ["digest", "entry", "message"]
salt: "851b99673c022d9262d8f94799e4a62b"
hash: "ee43b085d9d5c452f95eb0dcc83aa462367d3f954ef637a5f641528d89dcde6f"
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
formerly: ["1c37c14334e0d7074d231fb1f1fa3c6cbbb45530b6d69b7e5293ef8483969532"]
private: ["digest", "entry", "message", "seat", "to"]
salt: "3d7455b5fa16487b02eaa6743b1979d7"
hash: "40541688730bfab2c860268bf39e463e720229999d91c7e9751faabda2436eb0"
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
formerly: ["70960992f973cdef7823c78b8745944734158e4ab2d4b9f7a7f23ef8e41d4d9c"]
private: ["digest", "entry", "message", "seat", "to"]
salt: "024e3e61c4e9d3e8a259291fcfbc3384"
hash: "3fc2b72fc92e8406f3a98e4b169fae2569f0e7f93448ba119e6e7babf4876c84"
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
formerly: ["ab6282850ea91edafad36c70c8ac85f52c3e0cecac973656c8a09cb296a18bef"]
private: ["digest", "entry", "message", "seat", "to"]
salt: "d8515cc43e46b23b92ce0ecdd04834d4"
hash: "3693e2b24dc63c628cf3d9a97e4fa1504bf2b230700ce88fed9099c21de11b41"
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
formerly: ["dee43eed6572fc42590999bedd07c72f965d309b8791337d38ee5373f0330990"]
private: ["text", "undated"]
salt: "5f1749a0c2371c93afb41e436ff71668"
hash: "8a4b23bda47a155360ce0c755592ecbbda48987637789adf7daaf3f3055e2dd4"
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
formerly: ["09ababcdcc0063bda304ea3163fa3aca0242ac416bba60cb9270f36a61912548"]
private: ["account", "corrects", "reason"]
salt: "dae1db7d842896656e4d6f5e8f235b2a"
hash: "6997767b3eab67e9ab7a18c5364e18e259a5fbc80e07aa798ad54a48fdfe29cf"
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
formerly: ["70c2b1c1c62ede8910d63416a933461bd5e093c5c9e5118f14aa0db04873bcac"]
private: ["account", "player", "seat", "text", "transfer", "why"]
salt: "b29e44a203a9ca332ef453d1e2371446"
hash: "ae6c997f6ce5d3d30c9e4fd43d028fd868ae8877b7e34c64d19091920610e6d2"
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
formerly: ["d1537fb74948aa8e01b9a3c03b9ae0abf6c313633772ae688886847c03d98435"]
private: ["player", "seat", "text", "undated", "why"]
salt: "7217a37f31a8142d454fe8032390e6fb"
hash: "d1c6d6d3630926a0411f1b9a6f6248f62dd1b7acbd305889d9e533e3cb1ce7bc"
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
formerly: ["13f59cd49c6a78da559c0e3db37938e157a8fa01112af56f1a61c601d51335ef"]
private: ["meaning", "reviewed", "settles", "text"]
salt: "0e7f327d88b2384792a09b3c666616d8"
hash: "9d6bfc3c0b9614470a1dae9e72358fc18bd279948f9853d875432498c46bef2c"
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
formerly: ["8435de7e071f6c922d67235d6b3574713be6b72fcd1d7e29d498fece0306a7fe"]
private: ["player", "seat", "text", "undated", "why"]
salt: "83f9297b2572ecacd2597acd63904688"
hash: "50e2618d090b6f671383d11801a17127b0411560b1abb1fe3338f47c802d3fd8"
---
seq: 12
at: "2026-03-02T12:30:00Z"
logged: "2026-03-02T12:30:00Z"
event: "resolved"
round: 1
force: true
uncounted: ["Cleo"]
pin: "6c12aa30e1-b6dddfeb07-c52c059955"
formerly: ["717b9b6b49edc0a0cc22bb809ae61f13de67288de76795ad54026bd27a308f02"]
private: ["uncounted"]
salt: "1912e51986804ffcfc6ad3f690a6d492"
hash: "01fc3a87781815abd70f06cd2d5862bc1698949a76ecbd94b62c28de855cdf19"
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
formerly: ["1efce321d4ec48eaf3ae90783966011420be182cff0cd9e8f0cbcf08e63c6bc9"]
private: ["corrects", "reason", "retracts"]
salt: "ccb6b06b80275be1e84caecf5dec7fdc"
hash: "f428ab6ea7951d271019067ee6250dc2a0d83e8b99123d3338e52d2ff4c1ede2"
---
seq: 14
at: "2026-03-02T12:50:00Z"
logged: "2026-03-02T12:50:00Z"
event: "resolved"
round: 1
force: true
uncounted: ["Cleo"]
pin: "6c12aa30e1-b6dddfeb07-c52c059955"
formerly: ["f30517bd1a71b3f72e7813900f93ab791c4d9b90c96c9ea0a406db5976eb3f00"]
private: ["uncounted"]
salt: "0c51c809f1556da1706d84ad7bd099c8"
hash: "a14eeb557545ddfd5224efc3c0ccb908f702394064c332d8f54fecf0d4e254e8"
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
formerly: ["aeb239ac02d91842769181c05dc69421e8268d963cee9c1bcde4d94e6d3c9195"]
private: ["digest", "entry", "message", "seat", "to"]
salt: "8eb1514f5c24d71eba6a538da64d46c9"
hash: "28ef85aa2aba9459a9af561d0d017ff3d9ca173d2e9a891092e96e89ff9038f2"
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
formerly: ["3e13f61ff5469ed6c08dc3564a764f47e5a184a7ee35e2a101352774874be78c"]
private: ["digest", "entry", "message", "seat", "to"]
salt: "1a7770307c3366f45ef9a1fabf28fb9f"
hash: "0cd408900893ef9ab54f6b3f07cf740b16319bf4fba7f4e621047574f290c034"
---
seq: 17
at: "2026-03-02T12:50:00Z"
logged: "2026-03-02T12:50:00Z"
event: "sent"
round: 2
entry: 13
message: "bbf90563859488caad26"
digest: "e0f93de0f1abcfde6b09cbe9e9b95338"
formerly: ["7f90bc367d3e3fda98bd5af933b00b0f810c0d5d5e918b9bea776d6cec6da4a4"]
private: ["digest", "entry", "message"]
salt: "776608ed51a463fcf0b63240749e6913"
hash: "bb98072a34afb6d966bdef0b289972f5057835fb2a22fc7623b5f171e31826f5"
---
seq: 18
at: "2026-03-02T12:50:00Z"
logged: "2026-03-02T12:50:00Z"
event: "sent"
round: 2
entry: 14
message: "7bd31c5287af58430a5d"
digest: "8493ebcb296be503ef041f147eb0649c"
formerly: ["3da7d3fef356bd24e9a83e9b337e72a2256af89709693307205867df97c314f7"]
private: ["digest", "entry", "message"]
salt: "e2c29c32f29e8cf12c37f144bbb5d816"
hash: "95d851dd08b641b7c9413e1601708d9ca90cc593ac2cf69a82b16ebb8baa5280"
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
formerly: ["3cf7ca6ea09c759334a8720a507ab14b5b07304003ab220c740f1522217cfa3f"]
private: ["digest", "entry", "message", "seat", "to"]
salt: "cde96b29cf08589baae023b91435a116"
hash: "90cf72e5f8454cbfc21da1477f0100caaddee883e10a3814cb0dbfd839261a72"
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
formerly: ["68948f1827989a4d44ba7345281ae6b215acad56da2459fe49c2620b945c4c56"]
private: ["digest", "entry", "message", "seat", "to"]
salt: "4388c92f512a4dfdf4af6583880f8877"
hash: "2b48b2f02581c545a840cfa23c0a99a49c6d2374975d308fc083761438f7fa70"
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
formerly: ["7fdcc4b3f1123fc50b61753ca32ecea56a1f667cbb402e462351658a252c8ba9"]
private: ["digest", "entry", "message", "seat", "to"]
salt: "93038c92e1a1fa1b1e9260763fde8169"
hash: "11c5e35282078b4eea8142ebb06614b8cdbbabc389af4ab87c76022da29f14b2"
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
formerly: ["fb5361ea9c302d0ab92cb494eea89e6504f4c1859558a344c16ecf3d11358659"]
private: ["corrects", "reason", "text"]
salt: "e02c1b66d1748bd24a84b485e3a05f83"
hash: "6ec32300b9b618c9e3a2b27e3fb5de4cdc63a9a4abf17cc4f3833a3e4e033545"
---
seq: 23
at: "2026-03-02T13:00:00Z"
logged: "2026-03-02T13:00:00Z"
event: "substituted"
round: 2
player: "Cleo"
seat: "Cleo"
by: "Zed"
formerly: ["507fc9b69cb62a5466cfb1606549f53bb7f99efd9727513111a5b155c0b2726e"]
private: []
salt: "22a85d7224380ea5b3aafcca0c06c2c3"
hash: "266127a3e57b481af8ebc6a8a38d6d8239c0fccd978319ca3a784eade5dff367"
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
formerly: ["b645b9f723b09034ead400b775e42719d3866fd312a4a80b097af0a37ac0fedd"]
private: ["payments", "player", "seat", "text", "undated"]
salt: "4b31a1098fb2ab3b886d0ee1e5586290"
hash: "137e0fc9c8999f92b10bba122640d71aa6c6859b82c71ef5c0fcab6d24290594"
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
formerly: ["dec1e986f48a3cc4f521aca90b409e4cb4e1715ecea55d1ef65facc9c5bd119b"]
private: ["text", "undated"]
salt: "cd374a95d7821ed5d7a1d445e9944b4a"
hash: "654352f0a977ef86e777ae27dc9b9664ad1afec511a87a185a54252954367e75"
---
seq: 26
at: "2026-03-02T13:10:00Z"
logged: "2026-03-02T13:10:00Z"
event: "held"
round: 2
player: "Zed"
seat: "Cleo"
text: "bid 5 or 6"
undated: true
why: "\"or\" (in \"bid 5 or 6\") makes this a range or an alternative, and I never guess. Send just the move, stated plainly."
formerly: ["3e11e14ab96719f40ccee42ee8828001b458893eb73183bfa9148e7a8015ac30"]
private: ["player", "seat", "text", "undated", "why"]
salt: "2f789c3645a6e77ba9d4bdfdb7c5e565"
hash: "c1a92e744f91aafabba70b62a10cf009c62c0bea7eac77182e61ee7d0424f1be"
---
seq: 27
at: "2026-03-02T13:20:00Z"
logged: "2026-03-02T13:20:00Z"
event: "finished"
round: 2
reason: "Ada concedes."
winners: ["Boris"]
uncounted: ["Cleo"]
pin: "d9ca801e3a-11d906f99c-4f53cda18c"
formerly: ["ec1b8a85d6f34063bb6bf9c1892b2f3377fb8da5ee4fa2cd1f57088428ad064b"]
private: ["uncounted"]
salt: "39efd7c8cd264c0b8b97194a5a8e7a8d"
hash: "4cc77ac4903f18ce3bea79fe9dad52b4191b5f82f456574f82a6ff3e3dc62ec9"
---
seq: 28
at: "2026-03-02T13:20:00Z"
logged: "2026-03-02T13:20:00Z"
event: "noted"
round: 2
text: "Recovered from season-of-three-pot.yaml.\nCheck: the opening entry does not match its hash. Its players and settings are kept as they read now."
private: ["text"]
salt: "1bd2f3377d1e66595f0c4d8aac46e5f4"
hash: "db3159011eb03ae4358cebac826c0dd6965b5228565046185d720c226885dba5"
---
seq: 29
at: "2026-03-02T13:20:00Z"
logged: "2026-03-02T13:20:00Z"
event: "voided"
round: 2
reason: "SECRET-reason"
tells: ["Ada", "Boris"]
corrects: ["", "Boris"]
entry: 25
pin: "0bd2e11c66-3dbe398520-7dd092c1f5"
private: ["corrects", "reason", "tells"]
salt: "91db1a0fc76812b40c1f9f0d2527ef5e"
hash: "75c08a4cd8f2790b22f1910a62541ddbdfe4c9bc9619fc85215a06e718883f2f"
