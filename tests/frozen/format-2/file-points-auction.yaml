# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "opened"
round: 0
format: 2
game: "points-auction"
rules: 1
file: "title: Points Auction\nsummary: Everyone has four points to sell. Bid for the others', and be paid for your own.\ncredit: After a published match; the gaps are filled by us.\ndeadline_hours: 48\nplayers: 6 to 16\nrounds: 3\ncolumns:\n  cash: {start: 100, seen: private}\n  points: {start: 0, seen: public}\ntables:\n  sellers:\n    rows: players\nround:\n  - ask: Bid for a point from any of the other players.\n    for:\n      bid: {number: 1 to cash, each: sellers, where: row <> me}\n    require:\n      SUM(sellers.bid) <= cash: You have only {cash}.\n    rule: Each player has four points to sell every round, one to a buyer, and can't keep them.\n  - public:\n      won: PLACE(bid, -sent) <= 4\n    rule: The four highest bids on each seller win. Of equal bids, the one sent first is higher.\n  - secret:\n      takings: SUM(players.won * players.bid)\n    rule: Each winning bid is paid to the seller. Losing bids cost nothing.\n  - private:\n      spent: SUM(sellers.won * sellers.bid)\n      earned: me.takings\n    rule: You are told what you spent and earned in all, but not who paid what.\n  - set:\n      cash: cash - spent + earned\n      points: points + SUM(sellers.won)\n    rule: Each winning bid scores a point.\n  - post: \"{row} sold to {WHO(players.won)|nobody}.\"\n  - tell: You spent {spent} and earned {earned}.\nfinish:\n  - public:\n      spare: cash\n    rule: Everyone's cash is revealed.\n  - post: \"Cash left: {spare}.\"\n  - win: PLACE(points, spare) = 1\n    rule: The most points wins. Cash left breaks a tie."
players: ["Ada", "Boris", "Cleo", "Dmitri", "Esme", "Farid"]
settings: {"deadline_at": null, "deadline_hours": null, "format": "plain", "proofs": true, "rounds": null, "timezone": "UTC", "wording": {}}
secret: "4e07408562bedb8b60ce05c1decfe3ad16b72230967de01f640b7e4729b49fce"
pin: "4af77c65db-9f99b35bbb-3e093205be"
hash: "97bb603c840aea8518af5742265d2fc03adf31a48c1274c4300b593aabbc3794"
---
seq: 2
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "submitted"
round: 1
player: "Farid"
seat: "Farid"
text: "bid: 6 on Ada"
move: {"bid": {"Ada": 6}}
hash: "4095f77006533f631b7a051ad2be50ece9b0220b4fb3510a804714adc04588d5"
---
seq: 3
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "submitted"
round: 1
player: "Esme"
seat: "Esme"
text: "pass"
move: {"bid": {}}
hash: "898ff207699567854ba3bbb0d1d95c726924daebfd7e000f419de314ec586acb"
---
seq: 4
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "submitted"
round: 1
player: "Cleo"
seat: "Cleo"
text: "bid: 2 on Farid, 1 on Ada"
move: {"bid": {"Ada": 1, "Farid": 2}}
hash: "f3e57c5cde1ec8e975230b8ef3caecca1dcfd05e1b457215c7c9d959a519deed"
---
seq: 5
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "submitted"
round: 1
player: "Boris"
seat: "Boris"
text: "bid: 19 on Dmitri, 3 on Ada, 19 on Farid, 24 on Esme"
move: {"bid": {"Ada": 3, "Dmitri": 19, "Esme": 24, "Farid": 19}}
hash: "683f249d95c33345704517f7dbc13a9a39765ff6f08a34f6afc6fccc419f13a1"
---
seq: 6
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "resolved"
round: 1
force: true
pin: "6c12aa30e1-15471b33f6-3e093205be"
hash: "0cb7a70ec493660c97f03c97d3fd06dfd3b27428f10fbd1ffa52e24cf99e2b17"
---
seq: 7
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "submitted"
round: 2
player: "Cleo"
seat: "Cleo"
text: "bid: 42 on Ada, 5 on Boris, 5 on Farid"
move: {"bid": {"Ada": 42, "Boris": 5, "Farid": 5}}
hash: "f45004ecbe1e74394b92f51b64289d3e21db2f9f02d994c377a9207c22457ad9"
---
seq: 8
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "submitted"
round: 2
player: "Ada"
seat: "Ada"
text: "bid: 17 on Cleo"
move: {"bid": {"Cleo": 17}}
hash: "c81bf9ce224dd32acb1ef4d32ab6e13d9c567c6116120e614b7bdcce4a6ec555"
---
seq: 9
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "submitted"
round: 2
player: "Farid"
seat: "Farid"
text: "bid: 81 on Boris, 16 on Cleo"
move: {"bid": {"Boris": 81, "Cleo": 16}}
hash: "d88b7334c13a1e2dbd6d75ab2aaec16fb17ae08af316f213743e706d133736bf"
---
seq: 10
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "submitted"
round: 2
player: "Esme"
seat: "Esme"
text: "bid: 29 on Boris, 17 on Farid"
move: {"bid": {"Boris": 29, "Farid": 17}}
hash: "33b15079ac1bef4ed127cba2090b4822ec62a3e6aa0fc998d6d6a1977a3cb601"
---
seq: 11
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "submitted"
round: 2
player: "Boris"
seat: "Boris"
text: "bid: 8 on Cleo, 6 on Farid, 5 on Esme, 14 on Dmitri"
move: {"bid": {"Cleo": 8, "Dmitri": 14, "Esme": 5, "Farid": 6}}
hash: "eca0a68f6cf502a6c909d13bbe8d40338c31343145f1afcf4111bc083f8d5c7c"
---
seq: 12
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "submitted"
round: 2
player: "Dmitri"
seat: "Dmitri"
text: "bid: 19 on Boris"
move: {"bid": {"Boris": 19}}
hash: "1253eb3613e438589199dc044001e781f9af135467160bf517d1ab5153f35074"
---
seq: 13
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "resolved"
round: 2
force: true
pin: "560c3408b7-aec7fcd7b7-3e093205be"
hash: "229f3af2b40064183daaee527ff0d646a47990fc5a442951f38d1deee420b4c3"
---
seq: 14
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "submitted"
round: 3
player: "Boris"
seat: "Boris"
text: "pass"
move: {"bid": {}}
hash: "50749edeeb5d3674118cbd67ac79918470275082e172799ab878a20b83c5623a"
---
seq: 15
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "submitted"
round: 3
player: "Esme"
seat: "Esme"
text: "bid: 7 on Dmitri, 8 on Ada, 11 on Cleo"
move: {"bid": {"Ada": 8, "Cleo": 11, "Dmitri": 7}}
hash: "63c5442feef69db57b19e3558a05f23eaf8cc99878b96bd29c03bab7e2690a15"
---
seq: 16
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "submitted"
round: 3
player: "Dmitri"
seat: "Dmitri"
text: "bid: 86 on Farid, 6 on Ada"
move: {"bid": {"Ada": 6, "Farid": 86}}
hash: "bab34f30bc35709c3340aac9b8e24dc3ac86b904d4a78057af31f7b5a4479f6b"
---
seq: 17
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "submitted"
round: 3
player: "Farid"
seat: "Farid"
text: "bid: 29 on Boris, 3 on Esme, 2 on Ada, 10 on Cleo"
move: {"bid": {"Ada": 2, "Boris": 29, "Cleo": 10, "Esme": 3}}
hash: "7bb744995ba0b8e0f2ac9d00c83413b72edbb7e7f8eb2da24aaa7f6ab0aab06e"
---
seq: 18
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "submitted"
round: 3
player: "Cleo"
seat: "Cleo"
text: "bid: 22 on Dmitri"
move: {"bid": {"Dmitri": 22}}
hash: "f99bb66cadbd7d4ca194af8cfc5af92c390b8355e402719b77197192bb0ecab1"
---
seq: 19
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "submitted"
round: 3
player: "Ada"
seat: "Ada"
text: "bid: 26 on Cleo, 46 on Boris"
move: {"bid": {"Boris": 46, "Cleo": 26}}
hash: "df7b3e4e63d5e24fc5c4b8f5aba78876f881ac6e8c1bd683484f9fdc8f0acdac"
---
seq: 20
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "resolved"
round: 3
force: true
pin: "c05d785c00-9d8898891a-3e093205be"
hash: "c8403bdd107f94e96f133c485c90b0bdb8af9c13a8c23d129f7300bfc593ccd1"
