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
season: "c573b24142faabe3a024f58939949dec93e933f299d1ef5533c0c7cbac9bfa0d"
season_file: "season-of-three.yaml"
members: {"Ada": "Ada", "Boris": "Boris", "Cleo": "Cleo"}
accounts: ["garnets", "gold"]
borrowed: {"gold": {"Ada": "7317", "Boris": "7317", "Cleo": "7317"}}
units: {"gold": 1}
settings: {"deadline_at": null, "deadline_hours": null, "format": "plain", "proofs": true, "rounds": null, "timezone": "UTC", "wording": {}}
private_settings: {"discord_channel": "987654321000000009"}
secret: "66d8329c22a2cc20e8b97f45186b091e30692859a7387ac2fac9383e52ec1d41"
pin: "4af77c65db-2bbae79f68-c52c059955"
private: ["accounts", "aliases", "borrowed", "members", "private_settings", "season_file"]
salt: "a9beba5dd14bff4754af21b38891cee7"
hash: "fed0117f3840b89caf57af18030e847b47b1b21a9416e536f4f1d8da28154ab5"
---
seq: 2
at: "2026-03-02T12:00:00Z"
logged: "2026-03-02T12:00:00Z"
event: "sent"
round: 1
entry: 1
message: "ea9d3fc029440e9ac203"
digest: "694f8e2076d71776031ab50e3dfe4dbf"
private: ["digest", "entry", "message"]
salt: "a54abe38eeff762eabbcc4183223bfa6"
hash: "de5a147ee3940585dfc3b8fe0ff5ab408d8f242cc4647b083404cec7acb707d8"
---
seq: 3
at: "2026-03-02T12:00:00Z"
logged: "2026-03-02T12:00:00Z"
event: "sent"
round: 1
entry: 1
to: "Ada"
seat: "Ada"
message: "ea9d3fc02944e6d75870"
digest: "0eecf9434152886a8d7fc20ac05e3fe4"
private: ["digest", "entry", "message", "seat", "to"]
salt: "6fe84e45fa0d0b40b287bb03f4829e5e"
hash: "d783bf43d0377d4461a72f1ecad0f32fa98e347c7f315ffeecd34e8b48ae034c"
---
seq: 4
at: "2026-03-02T12:00:00Z"
logged: "2026-03-02T12:00:00Z"
event: "sent"
round: 1
entry: 1
to: "Boris"
seat: "Boris"
message: "ea9d3fc029440b67c41c"
digest: "a8eb502e94d9be0c5e4b20ca35e83eb0"
private: ["digest", "entry", "message", "seat", "to"]
salt: "d63bc335d683739d14a42f4f0c3b6126"
hash: "35bb73eaf9ccfe2f90fb489c453e75f23ad837b967ad7f75570b298d7b604959"
---
seq: 5
at: "2026-03-02T12:00:00Z"
logged: "2026-03-02T12:00:00Z"
event: "sent"
round: 1
entry: 1
to: "Cleo"
seat: "Cleo"
message: "ea9d3fc02944360e4c60"
digest: "d4f2436a35c12717c9e1f8ef3b71b54a"
private: ["digest", "entry", "message", "seat", "to"]
salt: "94ed637a54d875dce975d7aea01f86de"
hash: "934cea2242586a8fe735ec2d26f6165d881e502d07a457b61ad388a940374e42"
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
salt: "759e15dc3ccd197344ee9b5a2bb586cb"
hash: "1d50161dd185ac39cb592012a0f19fe26b5b9a870a5dfcbaa06f3adbad18017b"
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
salt: "719002b0f35fa370173158254382c844"
hash: "8cd4d42361a30d3245e9db0dbb6b03ac2c3cd39b966e3557f8ad662ba0f15622"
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
salt: "361c01f5773ed91040078a6708c68b80"
hash: "e0d5bc3f02bceb2a5a9330e406ebc32cf8949f489f60a7ffc6b9ddb9637ac39e"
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
salt: "35c7702d8eafc2f0b51ce06a2478dd51"
hash: "9f015e25beea89308bfcc3792b5f7e851ff5d3da588f8c38c2807e66a1e23fce"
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
salt: "af4a093a218db7c1778c3bdc7fad1324"
hash: "d41014a258a8df73a71d96a61a264572f0e80d44cd66c16e1bc16607c6d39152"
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
salt: "8d4cf3d14edbb3a5c3dceb243a1b1f30"
hash: "26ff5d1b21538cf53cb0481c83c21e88e3ce0d81095c9a7f4af1c4edfc10340f"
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
salt: "166e03eec7dde188232e0455794d62ed"
hash: "bac4aa02f992c8f5464802b835bfb5e8c5e965163c56617497de95fb449f4249"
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
salt: "f9ac96b80c252b8ce84d3ae6e17bcf42"
hash: "9f75f7811cb1b4c0fa5a4eeac43aede5ad45686f0c36fc25a2880e7fa01bf4e1"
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
salt: "e2ddb2b0e992c10dc8f787619bf1a1a7"
hash: "9832f8e34f0119d16356ecbfc310576072fff01088e30ec2ec9c381c24179afc"
---
seq: 15
at: "2026-03-02T12:50:00Z"
logged: "2026-03-02T12:50:00Z"
event: "sent"
round: 2
entry: 6
to: "Ada"
seat: "Ada"
message: "f1aadcb4fcd24a49d5f1"
digest: "736fc8b01ba74b9301b02b11b404c1b0"
private: ["digest", "entry", "message", "seat", "to"]
salt: "0c8d615cff1a8f4dd5338824547240e4"
hash: "883d3b309fc894a52243b5c347e701aa8010da3dd1a157475c3568291f744566"
---
seq: 16
at: "2026-03-02T12:50:00Z"
logged: "2026-03-02T12:50:00Z"
event: "sent"
round: 2
entry: 10
to: "Boris"
seat: "Boris"
message: "b8f8be8247c74ed4a4a8"
digest: "5106bca9fa6cf2c0043b137ad4497ec5"
private: ["digest", "entry", "message", "seat", "to"]
salt: "35a1673f9e9c4f5fad593dff832e08f3"
hash: "d2789684baa475ccbfe9329c9d8c842a6afb2a151a2957520764efdac377792d"
---
seq: 17
at: "2026-03-02T12:50:00Z"
logged: "2026-03-02T12:50:00Z"
event: "sent"
round: 2
entry: 13
message: "79fb3bd59e1f63aec560"
digest: "7117a64f035c0a646ff1aacd6a4f276c"
private: ["digest", "entry", "message"]
salt: "e68e22097035d4bbde9bd9ab1434a5ea"
hash: "2f50323128895ae5eef216ed7fdc122145a591532260d1b228b9dca3d6ffd294"
---
seq: 18
at: "2026-03-02T12:50:00Z"
logged: "2026-03-02T12:50:00Z"
event: "sent"
round: 2
entry: 14
message: "3439b76080634b72eec8"
digest: "a4b661ca7f6bdf67bf8014a56e33c2ae"
private: ["digest", "entry", "message"]
salt: "22ba80b540d65e9a362853375dc38b77"
hash: "d7a98330623e9d2273ce1ecc1c262a91a8b9e55f722843d418a7a012d6f19bb3"
---
seq: 19
at: "2026-03-02T12:50:00Z"
logged: "2026-03-02T12:50:00Z"
event: "sent"
round: 2
entry: 14
to: "Ada"
seat: "Ada"
message: "3439b7608063d7232197"
digest: "fd9a38684d79dee2b1248deda861e629"
private: ["digest", "entry", "message", "seat", "to"]
salt: "039143a7823f8adbf71aa0872424eec7"
hash: "9850369130a1f26df6a6a4030acb99e30299bf73edd8d709b58a9e87a8a5f408"
---
seq: 20
at: "2026-03-02T12:50:00Z"
logged: "2026-03-02T12:50:00Z"
event: "sent"
round: 2
entry: 14
to: "Boris"
seat: "Boris"
message: "3439b7608063c6f5c8e0"
digest: "f660cea3402616f509a6758d9f6eb25f"
private: ["digest", "entry", "message", "seat", "to"]
salt: "d6cbdeefdff58b23f2e53c6d73078a30"
hash: "1f900e775ac0acd0fca7b893a3d83ab90153981b64a0015ba778e9676ba696c4"
---
seq: 21
at: "2026-03-02T12:50:00Z"
logged: "2026-03-02T12:50:00Z"
event: "sent"
round: 2
entry: 14
to: "Cleo"
seat: "Cleo"
message: "3439b7608063e3626bc2"
digest: "d38c1a0b3c705080c3cf9e0f6d2052fe"
private: ["digest", "entry", "message", "seat", "to"]
salt: "2395f1a3df24bd96cdb201008d308d79"
hash: "8f8397c14405d7498fad9d8f748aa32f2fd575552b5e48fc40ee6622635879e4"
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
salt: "ae4922007baecc9c62ab1f16518ece21"
hash: "ac3efcf5f374d7712e2688270e97e916f6591cd80631ab65cae295869baf85af"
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
salt: "4ae73782f5af3a16f9bee2af1413ab4c"
hash: "3eadf068e3aa791d0b440709847dd9d94496a429841ee238bf1a7f6c34e9e1c6"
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
salt: "429cbb4b9e5d259782f3c6fa144bb7da"
hash: "356e8058dfce0989285faefcff49afcfbcda5de214f8475db41dc1efefdb5d04"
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
salt: "a2ca78029a6bb0831f491c4ffe519f8d"
hash: "90bfe95b6e4eeece51929c23f519c70dba6b051444ea7ebf67a823ae1118ee50"
