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
season: "de20c5f42f0cdea7d42ff533336b1dfbdbad23e914fff4a7275d28df58d0c912"
season_file: "season-of-three.yaml"
members: {"Ada": "Ada", "Boris": "Boris", "Cleo": "Cleo"}
accounts: ["garnets", "gold"]
borrowed: {"gold": {"Ada": "7317", "Boris": "7317", "Cleo": "7317"}}
settings: {"deadline_at": null, "deadline_hours": null, "format": "plain", "proofs": true, "rounds": null, "timezone": "UTC", "wording": {}}
private_settings: {"discord_channel": "987654321000000009"}
secret: "4a9e020d470bbc8033cd5267a7d1fb899f093cd00dcaf92eba662015410c9960"
pin: "4af77c65db-2bbae79f68-c52c059955"
private: ["accounts", "aliases", "borrowed", "members", "private_settings", "season_file"]
salt: "6eb8d7e648e16a58a99d6ec4e408cd8b"
hash: "f940dc05e415aab93e2a774c53de33c3074d9c19733e243a584704ed334bad21"
---
seq: 2
at: "2026-03-02T12:00:00Z"
logged: "2026-03-02T12:00:00Z"
event: "sent"
round: 1
entry: 1
message: "391f823b20c7fbbac4f9"
digest: "9ed6a397ae1aa44a6937aedc631e80b7"
private: ["digest", "entry", "message"]
salt: "b67e62d549bf3da07414e05fd7e1a8eb"
hash: "e0ffe183a093a60ceb7644633fe7ed66c451eeef010cc44bec3d7623f3e8cd16"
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
private: ["digest", "entry", "message", "seat", "to"]
salt: "5dd460c983cf06a791bea657ae3d161b"
hash: "54a7be082482e81f6f3abbfc44abfef099171db8ccba9ea131626d7266f75885"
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
private: ["digest", "entry", "message", "seat", "to"]
salt: "99d4dc6bd439c404cdcf0b398a9a176d"
hash: "e1e039e3c492d89f22b5ffd3eb8019bee9840a2aa2880d64db00302df137ce88"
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
private: ["digest", "entry", "message", "seat", "to"]
salt: "6f5c8a625a81d85f03c0040e4ec5b137"
hash: "a0407e4502543b2db751033e9de7843904205a99189796bc4f59ad2e74c695d8"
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
salt: "85f8e9a14bf9d2373f934ba96012683b"
hash: "ea31325f8c053b4b79dd8b05e366fb6ba8c54096f9b1730ecece15d3d162bd92"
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
salt: "3a9025266ff439b72718cfe84615b69c"
hash: "efe25cb8921698c329eb377039b587fa10fe61d78e6c1247a2a5e2675c2f5f45"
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
salt: "103b515adcb76fd33c704fcd5d326cea"
hash: "3964bbc51b67d2c0db35758a6fd69766dc538a10f0126a1fefb19490dbd715a7"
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
salt: "aac9859dc1fa745bc959a9e3e329443f"
hash: "6527382e35a9b4024e4c001969e1d11517bab5633a1c53b757be450a4f98f324"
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
salt: "08cabc6cba75e94a1be307dd7181a0ea"
hash: "8c7efb5d3d51320f63f46d5bb6a957c8963f7d9a3210ab731b3158a64b0440ee"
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
salt: "86cbb0f746042aa0beb35c0561ec1039"
hash: "818b9c534255475a04fa61c61716547be9c5a340cd51e1fe090ba0b06a956eb3"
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
salt: "4f27df8d2cc95426ff5627aa818d8fa0"
hash: "0e17269d5a1c51082a790e6cadd0e4d0eea426c5e898e3aca30a847b1589ac1c"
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
salt: "a43f67988cbe6267b34a54032eff1f81"
hash: "958df4adc8c41481ccedaee16f1c0b15114cfb45b01aada88915986408d49d7a"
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
salt: "8d15baec42e2532ac15b53b6c246b935"
hash: "db5d2a7aaacd9330f01b394b50f1caba76ae6087e4c16062222cb3d19ea6647b"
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
private: ["digest", "entry", "message", "seat", "to"]
salt: "7f9fb15dd181805752fa0db623f0e81e"
hash: "e6bb3f75457576daf4ed714ffe5da6151027f24013fc39e732c12b78b0b270ef"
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
private: ["digest", "entry", "message", "seat", "to"]
salt: "62fcd276757240774d26a240d1942723"
hash: "8355f2a16317b76b36489c3701cacbb4efd06a8d340888b6471816d68209a6b1"
---
seq: 17
at: "2026-03-02T12:50:00Z"
logged: "2026-03-02T12:50:00Z"
event: "sent"
round: 2
entry: 13
message: "61c8be056e66ba6e56bb"
digest: "37c1eb6291575f51c6c583222731a4af"
private: ["digest", "entry", "message"]
salt: "0ae3c296185522d957c68f33e4886b60"
hash: "973d696f24d477c26fec06c730807f931561c9fe554dedce6c3e7192455c97a5"
---
seq: 18
at: "2026-03-02T12:50:00Z"
logged: "2026-03-02T12:50:00Z"
event: "sent"
round: 2
entry: 14
message: "5987ee6215831bbdbf33"
digest: "e4a2a631e6cc738002f5dbb55a06c3f7"
private: ["digest", "entry", "message"]
salt: "884f90208c1303f919feae931271f7ab"
hash: "4c385c83999724f296cad4b2cf204dfcc921b0dfaae996ca301820dfb253af29"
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
private: ["digest", "entry", "message", "seat", "to"]
salt: "29e8c5538593ac5e274ef7a53139cdc8"
hash: "5f94dc3ebf90e36d7fc0574974a2f5e1b44b86d305199177524ee8962eb53fa3"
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
private: ["digest", "entry", "message", "seat", "to"]
salt: "79ec31e65803467ea7fe1b842a6d506e"
hash: "c2889e78cb84159a147db9cb40576969ab73b53e147b760a66836c4a6098866a"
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
private: ["digest", "entry", "message", "seat", "to"]
salt: "cc13bb5064aebe81bf8e2639c05961d1"
hash: "6af17fff836d248bccca7db6022b4b8d864d56eb7ea75b2683486d2c063d467c"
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
salt: "514d7d995db8ee97323cb43fb9af6c1c"
hash: "9c34fde5f247b229ca2390fa0927625fa9a8af068ccf674e255ee610f2539394"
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
salt: "96992ba3ecbed5bfbf652bdf40d9b392"
hash: "f229229e2808b2a83c3c7bc275c8251a23b5e07ac87e83306a7f7b41abfc5d00"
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
salt: "35bb36f04628068f5d33b90d28f86bd3"
hash: "179c166a1097eef3b936d0a15411716620f9aef71c489af2f880b91c502dd03d"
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
salt: "5bbae13ae20a68bd66b6614e2bb01e1f"
hash: "d2d2b264be9ff6014e447a5b508bd66dbe9a68361bda29f6689bdc39f1dd44ae"
