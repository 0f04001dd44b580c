# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-03-02T07:35:00Z"
logged: "2026-12-29T11:18:07Z"
event: "opened"
round: 0
format: 2
game: "season"
rules: 1
players: ["Ada", "Boris", "Cleo", "Dmitri", "Elif"]
aliases: {"987654321000000001": "Ada", "987654321000000002": "Boris", "SECRET-roster-handle": "Ada"}
settings: {"accounts": {"bank": {"debt": "imposed", "public": false, "start": "0", "unit": 1000000}, "gold": {"debt": "never", "public": false, "start": "0", "unit": 1}}, "balances": {"Ada": {"bank": "7317", "gold": "7317"}, "Boris": {"bank": "8429", "gold": "8429"}, "Cleo": {"bank": "83", "gold": "50"}, "Dmitri": {"bank": "0", "gold": "50"}, "Elif": {"bank": "0", "gold": "50"}}, "deadline_at": null, "deadline_hours": null, "discord_channel": null, "format": "plain", "proofs": true, "timezone": "UTC", "wording": {}}
secret: "f86728d5d825827b5424ee1e62530bf05fa59c579dfbd8ab28216c2b5d85042d"
pin: "4af77c65db-372b2ab1e3-a8391fbcc4"
hash: "a9fb1b80264dcc557811a79fdcef37f170b10cd889f4a52688698ea80a6db61a"
---
seq: 2
at: "2026-03-02T07:40:00Z"
logged: "2026-12-29T11:18:08Z"
event: "lent"
round: 1
match: "secrets-game-file.yaml"
title: "Pot"
opening: "d59ad1c2a60e402c6d4c57bf5cd4839285377bb5e9e6325e8570dfd1e36c2048"
amounts: {"Ada": {"gold": "7317"}, "Boris": {"gold": "8429"}, "Cleo": {"gold": "50"}, "Dmitri": {"gold": "50"}, "Elif": {"gold": "50"}}
pin: "4af77c65db-372b2ab1e3-a8391fbcc4"
hash: "c29a48376a2e9cb7f0eae93cb87056c779dcd2f58a7f36acc1ab9219a4e8408c"
---
seq: 3
at: "2026-03-02T10:55:00Z"
logged: "2026-12-29T11:18:47Z"
event: "settled"
round: 1
match: "secrets-game-file.yaml"
title: "Pot"
opening: "d59ad1c2a60e402c6d4c57bf5cd4839285377bb5e9e6325e8570dfd1e36c2048"
last: "ddcf05eb81e55be94cbd52118f2dc37075a74a8e3a42815568f7ab42033e4ffd"
gains: {"Ada": {"gold": "-10"}, "Boris": {"gold": "-12"}, "Cleo": {"gold": "-13"}, "Dmitri": {"gold": "-4"}, "Elif": {"gold": "0"}}
winners: ["Ada", "Boris"]
at_risk: ["Elif"]
pin: "4af77c65db-ca0a59095f-a8391fbcc4"
hash: "de3b39b4d09bca962523fc77c8df6de865ada8517a02c658062e213e40edc131"
---
seq: 4
at: "2026-03-02T11:00:00Z"
logged: "2026-12-29T11:18:48Z"
event: "lent"
round: 1
match: "secrets-human-auction.yaml"
title: "Human Auction"
opening: "92de7f08cc4d478dc0e32d1c256c2bcfeff0ac62eec4ea60f8f4f24bb2bb0d9b"
amounts: {"Ada": {"bank": "7317"}, "Boris": {"bank": "8429"}, "Cleo": {"bank": "83"}, "Dmitri": {"bank": "0"}, "Elif": {"bank": "0"}}
frozen: ["bank"]
pin: "4af77c65db-ca0a59095f-a8391fbcc4"
hash: "dc35af2b6530e9203c0f8bff558eb5942fcbca526b3323176baa162c19d91914"
---
seq: 5
at: "2026-03-02T13:35:00Z"
logged: "2026-12-29T11:19:10Z"
event: "settled"
round: 1
match: "secrets-human-auction.yaml"
title: "Human Auction"
opening: "92de7f08cc4d478dc0e32d1c256c2bcfeff0ac62eec4ea60f8f4f24bb2bb0d9b"
last: "dd3238722660cc5808e372ec08a75ac2f61590766c809c8e0c633797d05cfcb1"
gains: {"Ada": {"bank": "-250"}, "Boris": {"bank": "-452"}, "Cleo": {"bank": "-148"}, "Dmitri": {"bank": "53"}, "Elif": {"bank": "50"}}
winners: ["Ada", "Boris", "Cleo"]
at_risk: ["Dmitri", "Elif"]
pin: "4af77c65db-d5d09e5d0b-a8391fbcc4"
hash: "507079344a6fc3aae9b033b2e033bbd75cfe36d7a8dfac9f01b30f48be9d4eb3"
---
seq: 6
at: "2026-03-02T13:40:00Z"
logged: "2026-12-29T11:19:11Z"
event: "noted"
round: 1
salt: "742f31e2a2f3887bc90b0dd1c97a0665"
text: "SECRET-season-note"
hash: "3e5436a99791a0fd686ea10ea5443ba901df8073c8d20b7ece1f8d6fb2fcf18b"
---
seq: 7
at: "2026-03-02T13:45:00Z"
logged: "2026-12-29T11:19:11Z"
event: "contracted"
round: 1
salt: "c21dd3c607434ff0d183e937678e67fe"
code: "C-27980A"
signers: ["Ada", "Boris"]
text: "SECRET-season-contract"
hash: "05912150a019c9ad0c58c1ad7044e40d1351cdf543253251b506deb86f7748a9"
---
seq: 8
at: "2026-03-02T13:50:00Z"
logged: "2026-12-29T11:19:12Z"
event: "adjusted"
round: 1
player: "Cleo"
seat: "Cleo"
change: "gold -1"
changes: [{"by": "-1", "holding": "gold"}]
reason: "SECRET-season-fine"
pin: "4af77c65db-d222dabb0a-978287ddc2"
hash: "712f3c40c11df1bdef2194bcbe4a2b36d30cf07c97774d19c1a0c8a440fd3408"
