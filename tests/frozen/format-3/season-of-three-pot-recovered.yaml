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
season: "de20c5f42f0cdea7d42ff533336b1dfbdbad23e914fff4a7275d28df58d0c912"
season_file: "season-of-three.yaml"
members: {"Ada": "Ada", "Boris": "Boris", "Cleo": "Cleo"}
accounts: ["garnets", "gold"]
borrowed: {"gold": {"Ada": "7317", "Boris": "7317", "Cleo": "7317"}}
settings: {"deadline_at": null, "deadline_hours": null, "format": "plain", "proofs": true, "rounds": null, "timezone": "UTC", "wording": {}}
private_settings: {"discord_channel": "987654321000000009"}
secret: "4a9e020d470bbc8033cd5267a7d1fb899f093cd00dcaf92eba662015410c9960"
pin: "4af77c65db-2bbae79f68-c52c059955"
origins: ["f940dc05e415aab93e2a774c53de33c3074d9c19733e243a584704ed334bad21", "abe2da8e811d033069cbbbb1f4107cd3fa372ac61b13929c8500a8eb57edd318"]
private: ["accounts", "aliases", "borrowed", "members", "private_settings", "season_file"]
salt: "6eb8d7e648e16a58a99d6ec4e408cd8b"
hash: "a4f85d4bb2eeddf87b9ad05c1a9a33ed6a40f9a2ce5d958f2a3e0f1894d34140"
---
seq: 2
at: "2026-03-02T12:00:00Z"
logged: "2026-03-02T12:00:00Z"
event: "sent"
round: 1
entry: 1
message: "391f823b20c7fbbac4f9"
digest: "9ed6a397ae1aa44a6937aedc631e80b7"
formerly: ["e0ffe183a093a60ceb7644633fe7ed66c451eeef010cc44bec3d7623f3e8cd16"]
private: ["digest", "entry", "message"]
salt: "b67e62d549bf3da07414e05fd7e1a8eb"
hash: "9246077e431ac4b8ee6b90408fc13e6f0a2fac6805d7942b8d0b9e2e30630fab"
---
seq: 3
at: "2026-03-02T12:00:00Z"
logged: "2026-03-02T12:00:00Z"
event: "sent"
round: 1
entry: 1
to: "Ada"
seat: "Ada"
message: "391f823b20c7c65e445d"
digest: "0eecf9434152886a8d7fc20ac05e3fe4"
formerly: ["54a7be082482e81f6f3abbfc44abfef099171db8ccba9ea131626d7266f75885"]
private: ["digest", "entry", "message", "seat", "to"]
salt: "5dd460c983cf06a791bea657ae3d161b"
hash: "220079539a30d7848f1e823a3df6d7b5cdd7e92748f90ef03adb7ef4218fb8ae"
---
seq: 4
at: "2026-03-02T12:00:00Z"
logged: "2026-03-02T12:00:00Z"
event: "sent"
round: 1
entry: 1
to: "Boris"
seat: "Boris"
message: "391f823b20c7f5daacb7"
digest: "a8eb502e94d9be0c5e4b20ca35e83eb0"
formerly: ["e1e039e3c492d89f22b5ffd3eb8019bee9840a2aa2880d64db00302df137ce88"]
private: ["digest", "entry", "message", "seat", "to"]
salt: "99d4dc6bd439c404cdcf0b398a9a176d"
hash: "7c58b4447a20b3cb4484c709d37e396d34685abd7551b914948e979069ba43ea"
---
seq: 5
at: "2026-03-02T12:00:00Z"
logged: "2026-03-02T12:00:00Z"
event: "sent"
round: 1
entry: 1
to: "Cleo"
seat: "Cleo"
message: "391f823b20c766db15e3"
digest: "d4f2436a35c12717c9e1f8ef3b71b54a"
formerly: ["a0407e4502543b2db751033e9de7843904205a99189796bc4f59ad2e74c695d8"]
private: ["digest", "entry", "message", "seat", "to"]
salt: "6f5c8a625a81d85f03c0040e4ec5b137"
hash: "bd79100bf3fec1534ebcf1e6f91775712d2334855b0ce2a2b03e23d8906d5720"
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
formerly: ["ea31325f8c053b4b79dd8b05e366fb6ba8c54096f9b1730ecece15d3d162bd92"]
private: ["text", "undated"]
salt: "85f8e9a14bf9d2373f934ba96012683b"
hash: "aeb93244e0576e1948165cc56057707924b76eb4fe53a75f4bf2d329a04c136b"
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
formerly: ["efe25cb8921698c329eb377039b587fa10fe61d78e6c1247a2a5e2675c2f5f45"]
private: ["account", "corrects", "reason"]
salt: "3a9025266ff439b72718cfe84615b69c"
hash: "02b42d3d44e828d2e126aaedf7e09725a36910b7968cf8312c21bcc5a4d0bb7e"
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
formerly: ["3964bbc51b67d2c0db35758a6fd69766dc538a10f0126a1fefb19490dbd715a7"]
private: ["account", "player", "seat", "text", "transfer", "why"]
salt: "103b515adcb76fd33c704fcd5d326cea"
hash: "44bc0df32359a45f7feb2e6959cffdefabedeac86db3d80d95bb8166d6c0d729"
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
formerly: ["6527382e35a9b4024e4c001969e1d11517bab5633a1c53b757be450a4f98f324"]
private: ["player", "seat", "text", "undated", "why"]
salt: "aac9859dc1fa745bc959a9e3e329443f"
hash: "b24da54e43fd3266a4d364c07290ad04b366457543b2de7a23c1abd659f197e7"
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
formerly: ["8c7efb5d3d51320f63f46d5bb6a957c8963f7d9a3210ab731b3158a64b0440ee"]
private: ["meaning", "reviewed", "settles", "text"]
salt: "08cabc6cba75e94a1be307dd7181a0ea"
hash: "9a624b2d338e4d6725233cd3db2389ad148852c573cf364e571efbeb9b200983"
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
formerly: ["818b9c534255475a04fa61c61716547be9c5a340cd51e1fe090ba0b06a956eb3"]
private: ["player", "seat", "text", "undated", "why"]
salt: "86cbb0f746042aa0beb35c0561ec1039"
hash: "60b88af14faf93b2bb8ce9ae5e75e8178bedba67e0e50a6c5f28817b80178a4c"
---
seq: 12
at: "2026-03-02T12:30:00Z"
logged: "2026-03-02T12:30:00Z"
event: "resolved"
round: 1
force: true
uncounted: ["Cleo"]
pin: "6c12aa30e1-b6dddfeb07-c52c059955"
formerly: ["0e17269d5a1c51082a790e6cadd0e4d0eea426c5e898e3aca30a847b1589ac1c"]
private: ["uncounted"]
salt: "4f27df8d2cc95426ff5627aa818d8fa0"
hash: "ebfe83ac703e4eb58552e55310251353a23c7999e9cc9394d76bc6f9241bd2f2"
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
formerly: ["958df4adc8c41481ccedaee16f1c0b15114cfb45b01aada88915986408d49d7a"]
private: ["corrects", "reason", "retracts"]
salt: "a43f67988cbe6267b34a54032eff1f81"
hash: "f14bdd2dc81fed47a112363d0fcbb6f5f7653f52c0150b52e923263aae3e089f"
---
seq: 14
at: "2026-03-02T12:50:00Z"
logged: "2026-03-02T12:50:00Z"
event: "resolved"
round: 1
force: true
uncounted: ["Cleo"]
pin: "6c12aa30e1-b6dddfeb07-c52c059955"
formerly: ["db5d2a7aaacd9330f01b394b50f1caba76ae6087e4c16062222cb3d19ea6647b"]
private: ["uncounted"]
salt: "8d15baec42e2532ac15b53b6c246b935"
hash: "af51b75caaef6b4996ae5aeadbef6a1b75402bac8cac662c95a857b2e53e1e80"
---
seq: 15
at: "2026-03-02T12:50:00Z"
logged: "2026-03-02T12:50:00Z"
event: "sent"
round: 2
entry: 6
to: "Ada"
seat: "Ada"
message: "8ef33ec1adac4cce6aac"
digest: "aaa2cb6251ffa70aebb67744cea5fd36"
formerly: ["e6bb3f75457576daf4ed714ffe5da6151027f24013fc39e732c12b78b0b270ef"]
private: ["digest", "entry", "message", "seat", "to"]
salt: "7f9fb15dd181805752fa0db623f0e81e"
hash: "fd04321323be75df9b934e14bc12a157516db93490f1616234872b3c0df32c9e"
---
seq: 16
at: "2026-03-02T12:50:00Z"
logged: "2026-03-02T12:50:00Z"
event: "sent"
round: 2
entry: 10
to: "Boris"
seat: "Boris"
message: "0cf39cfb3ae1b7f760a5"
digest: "93a2fe446b165746483693f5bc483bea"
formerly: ["8355f2a16317b76b36489c3701cacbb4efd06a8d340888b6471816d68209a6b1"]
private: ["digest", "entry", "message", "seat", "to"]
salt: "62fcd276757240774d26a240d1942723"
hash: "709deb50f92ac492544c904eb6e499d6be67062366eb67d661296033ec40e262"
---
seq: 17
at: "2026-03-02T12:50:00Z"
logged: "2026-03-02T12:50:00Z"
event: "sent"
round: 2
entry: 13
message: "61c8be056e66ba6e56bb"
digest: "37c1eb6291575f51c6c583222731a4af"
formerly: ["973d696f24d477c26fec06c730807f931561c9fe554dedce6c3e7192455c97a5"]
private: ["digest", "entry", "message"]
salt: "0ae3c296185522d957c68f33e4886b60"
hash: "36c9af69f8e0b6227d4f1b4ea3e3b4b070ea7da9b75f5ce957ab4b776549a39f"
---
seq: 18
at: "2026-03-02T12:50:00Z"
logged: "2026-03-02T12:50:00Z"
event: "sent"
round: 2
entry: 14
message: "5987ee6215831bbdbf33"
digest: "e4a2a631e6cc738002f5dbb55a06c3f7"
formerly: ["4c385c83999724f296cad4b2cf204dfcc921b0dfaae996ca301820dfb253af29"]
private: ["digest", "entry", "message"]
salt: "884f90208c1303f919feae931271f7ab"
hash: "d0232341831003372f9a71e5a62c360d7697a0eaa9be18cd0f59ac07ffe8ddd1"
---
seq: 19
at: "2026-03-02T12:50:00Z"
logged: "2026-03-02T12:50:00Z"
event: "sent"
round: 2
entry: 14
to: "Ada"
seat: "Ada"
message: "5987ee621583c191877e"
digest: "fd9a38684d79dee2b1248deda861e629"
formerly: ["5f94dc3ebf90e36d7fc0574974a2f5e1b44b86d305199177524ee8962eb53fa3"]
private: ["digest", "entry", "message", "seat", "to"]
salt: "29e8c5538593ac5e274ef7a53139cdc8"
hash: "dc6dad5496be728bdda5a7bf6df4f7ab0996256646cdf53e702cd56b60d71b05"
---
seq: 20
at: "2026-03-02T12:50:00Z"
logged: "2026-03-02T12:50:00Z"
event: "sent"
round: 2
entry: 14
to: "Boris"
seat: "Boris"
message: "5987ee6215831c49067e"
digest: "f660cea3402616f509a6758d9f6eb25f"
formerly: ["c2889e78cb84159a147db9cb40576969ab73b53e147b760a66836c4a6098866a"]
private: ["digest", "entry", "message", "seat", "to"]
salt: "79ec31e65803467ea7fe1b842a6d506e"
hash: "68f6835a86cf5761c143409f74a551b6a3a2b0131644d301f64859d0210ea717"
---
seq: 21
at: "2026-03-02T12:50:00Z"
logged: "2026-03-02T12:50:00Z"
event: "sent"
round: 2
entry: 14
to: "Cleo"
seat: "Cleo"
message: "5987ee621583c4e3b2ee"
digest: "d38c1a0b3c705080c3cf9e0f6d2052fe"
formerly: ["6af17fff836d248bccca7db6022b4b8d864d56eb7ea75b2683486d2c063d467c"]
private: ["digest", "entry", "message", "seat", "to"]
salt: "cc13bb5064aebe81bf8e2639c05961d1"
hash: "656af0323cb8bc3e07cdd2f062c6154ecf3836e3ba77cf95e43a321fd98f41c4"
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
formerly: ["9c34fde5f247b229ca2390fa0927625fa9a8af068ccf674e255ee610f2539394"]
private: ["corrects", "reason", "text"]
salt: "514d7d995db8ee97323cb43fb9af6c1c"
hash: "0d29ccbf1f2914016b524a82b3026e58bf6fcade7f880ca77f509ea06d1a8e01"
---
seq: 23
at: "2026-03-02T13:00:00Z"
logged: "2026-03-02T13:00:00Z"
event: "substituted"
round: 2
player: "Cleo"
seat: "Cleo"
by: "Zed"
formerly: ["f229229e2808b2a83c3c7bc275c8251a23b5e07ac87e83306a7f7b41abfc5d00"]
private: []
salt: "96992ba3ecbed5bfbf652bdf40d9b392"
hash: "c3ddef22f34b196a7a0d9fd0810e2b415aaa2983e670e15641d2751688052ca8"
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
formerly: ["179c166a1097eef3b936d0a15411716620f9aef71c489af2f880b91c502dd03d"]
private: ["payments", "player", "seat", "text", "undated"]
salt: "35bb36f04628068f5d33b90d28f86bd3"
hash: "ee41476680e73dd76260ffa7f837a9eacd10c8012e080fc527ffdb0612d24fe3"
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
formerly: ["d2d2b264be9ff6014e447a5b508bd66dbe9a68361bda29f6689bdc39f1dd44ae"]
private: ["text", "undated"]
salt: "5bbae13ae20a68bd66b6614e2bb01e1f"
hash: "44d206bd02bb351051eefc9631ceef0af48fb62d9fd47cc6c64d6de1ed842937"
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
formerly: ["97e56a750d2c6484ee6e01beeeed18dccb0486b44040a45f78d0f6f760586db6"]
private: ["player", "seat", "text", "undated", "why"]
salt: "f3cff878d04c446beb290b0aeb1467b6"
hash: "f0bb8984d142d3673516af809bef73290e0bd4bbb77d8c1472303bc4d463b340"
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
formerly: ["a880fe3541ff8c7cca0ecb683a67c97967593f90110ef73f9c8632408013e612"]
private: ["uncounted"]
salt: "1dcba0d2513837ff565e49c1ae02cfcd"
hash: "b5b466f417af9a4b28ef5836633de303ea2ee357a77d1a37c9d05bea3bc85438"
---
seq: 28
at: "2026-03-02T13:20:00Z"
logged: "2026-03-02T13:20:00Z"
event: "noted"
round: 2
text: "Recovered from season-of-three-pot.yaml.\nCheck: the opening entry does not match its hash. Its players and settings are kept as they read now."
private: ["text"]
salt: "a9bf7eff5d7828556c91bf5616efb3f4"
hash: "7f1fb7a97ea4c8c6e3ecee5d93252a3ef80ddce8083e12722f8ee441659b20e9"
