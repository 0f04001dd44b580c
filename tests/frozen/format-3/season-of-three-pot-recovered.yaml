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
origins: ["fed0117f3840b89caf57af18030e847b47b1b21a9416e536f4f1d8da28154ab5", "621e3faa2658e53d287d1971fd997036f6d1d0a9a29fbf6a09c9a851e8e38e0c"]
private: ["accounts", "aliases", "borrowed", "members", "private_settings", "season_file"]
salt: "a9beba5dd14bff4754af21b38891cee7"
hash: "e0b69c25adff85a90e139ff23adca460cf591bb0873e29a4ed775b5bec2d1b2f"
---
seq: 2
at: "2026-03-02T12:00:00Z"
logged: "2026-03-02T12:00:00Z"
event: "sent"
round: 1
entry: 1
message: "ea9d3fc029440e9ac203"
digest: "694f8e2076d71776031ab50e3dfe4dbf"
formerly: ["de5a147ee3940585dfc3b8fe0ff5ab408d8f242cc4647b083404cec7acb707d8"]
private: ["digest", "entry", "message"]
salt: "a54abe38eeff762eabbcc4183223bfa6"
hash: "99e475a09d1ff929b478ea94509fda7914ac78ad5147638fb44a1ced3380b289"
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
formerly: ["d783bf43d0377d4461a72f1ecad0f32fa98e347c7f315ffeecd34e8b48ae034c"]
private: ["digest", "entry", "message", "seat", "to"]
salt: "6fe84e45fa0d0b40b287bb03f4829e5e"
hash: "9c93b4c0ec254f2ced5e50c2f4c2c44b3c4dffc48da9b7c804eba430857af916"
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
formerly: ["35bb73eaf9ccfe2f90fb489c453e75f23ad837b967ad7f75570b298d7b604959"]
private: ["digest", "entry", "message", "seat", "to"]
salt: "d63bc335d683739d14a42f4f0c3b6126"
hash: "899026c6c7cec8ad575424d40de0d0526bff34db8e3ce767d736671c691cc9f7"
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
formerly: ["934cea2242586a8fe735ec2d26f6165d881e502d07a457b61ad388a940374e42"]
private: ["digest", "entry", "message", "seat", "to"]
salt: "94ed637a54d875dce975d7aea01f86de"
hash: "4f6c66d54e3a71e44dc5ae6b1c50eb4af25d7ca31b508d32e3c6e19b46176bbc"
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
formerly: ["1d50161dd185ac39cb592012a0f19fe26b5b9a870a5dfcbaa06f3adbad18017b"]
private: ["text", "undated"]
salt: "759e15dc3ccd197344ee9b5a2bb586cb"
hash: "7d98dcc152a7242d7bd80ad1f03622c2d60e748c26e970d27bff828ae2521960"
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
formerly: ["8cd4d42361a30d3245e9db0dbb6b03ac2c3cd39b966e3557f8ad662ba0f15622"]
private: ["account", "corrects", "reason"]
salt: "719002b0f35fa370173158254382c844"
hash: "6e4a90a0efbcc0c991560c61957f1947cb77d81a65e535e81385766b4a2ae1cd"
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
formerly: ["e0d5bc3f02bceb2a5a9330e406ebc32cf8949f489f60a7ffc6b9ddb9637ac39e"]
private: ["account", "player", "seat", "text", "transfer", "why"]
salt: "361c01f5773ed91040078a6708c68b80"
hash: "1044f298639a52ca5fc9bd26f4b9c2daa7a031b2ee0ca3e0b8b144912b4b531b"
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
formerly: ["9f015e25beea89308bfcc3792b5f7e851ff5d3da588f8c38c2807e66a1e23fce"]
private: ["player", "seat", "text", "undated", "why"]
salt: "35c7702d8eafc2f0b51ce06a2478dd51"
hash: "7d7a9a89416147323b15fd5e7722183f3f8b2f346fb73e8999169ec3a5b208c1"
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
formerly: ["d41014a258a8df73a71d96a61a264572f0e80d44cd66c16e1bc16607c6d39152"]
private: ["meaning", "reviewed", "settles", "text"]
salt: "af4a093a218db7c1778c3bdc7fad1324"
hash: "b23a227a738c5241b376f59ccd73f30b107ab946dc8458f4822af7b77fca576b"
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
formerly: ["26ff5d1b21538cf53cb0481c83c21e88e3ce0d81095c9a7f4af1c4edfc10340f"]
private: ["player", "seat", "text", "undated", "why"]
salt: "8d4cf3d14edbb3a5c3dceb243a1b1f30"
hash: "376e7bb8502a6f2b3cf492e1db3c253b577bf2d57ebb63ca04c81962bf4bcbb8"
---
seq: 12
at: "2026-03-02T12:30:00Z"
logged: "2026-03-02T12:30:00Z"
event: "resolved"
round: 1
force: true
uncounted: ["Cleo"]
pin: "6c12aa30e1-b6dddfeb07-c52c059955"
formerly: ["bac4aa02f992c8f5464802b835bfb5e8c5e965163c56617497de95fb449f4249"]
private: ["uncounted"]
salt: "166e03eec7dde188232e0455794d62ed"
hash: "d57c380cca43b187f5a96f5c01ebc5debd6da2d700aa21519ba782bce43d0a62"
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
formerly: ["9f75f7811cb1b4c0fa5a4eeac43aede5ad45686f0c36fc25a2880e7fa01bf4e1"]
private: ["corrects", "reason", "retracts"]
salt: "f9ac96b80c252b8ce84d3ae6e17bcf42"
hash: "6c96dde930051af29ad883bf401588a4c8d24802a2dada9f53edbe0cb4849afa"
---
seq: 14
at: "2026-03-02T12:50:00Z"
logged: "2026-03-02T12:50:00Z"
event: "resolved"
round: 1
force: true
uncounted: ["Cleo"]
pin: "6c12aa30e1-b6dddfeb07-c52c059955"
formerly: ["9832f8e34f0119d16356ecbfc310576072fff01088e30ec2ec9c381c24179afc"]
private: ["uncounted"]
salt: "e2ddb2b0e992c10dc8f787619bf1a1a7"
hash: "145990900165ee1b4fb00d3c109b2fe7419cdcbfefb35765072bd34ee31b4459"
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
formerly: ["883d3b309fc894a52243b5c347e701aa8010da3dd1a157475c3568291f744566"]
private: ["digest", "entry", "message", "seat", "to"]
salt: "0c8d615cff1a8f4dd5338824547240e4"
hash: "ffa9aa828f654a636847b6f7cbe9545206eee0a772e1dff4ab9a02104bf7b5ad"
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
formerly: ["d2789684baa475ccbfe9329c9d8c842a6afb2a151a2957520764efdac377792d"]
private: ["digest", "entry", "message", "seat", "to"]
salt: "35a1673f9e9c4f5fad593dff832e08f3"
hash: "8b72a443b422dbb772dbdd2f534894f018fdc05975e24b1e688c631c0695f844"
---
seq: 17
at: "2026-03-02T12:50:00Z"
logged: "2026-03-02T12:50:00Z"
event: "sent"
round: 2
entry: 13
message: "79fb3bd59e1f63aec560"
digest: "7117a64f035c0a646ff1aacd6a4f276c"
formerly: ["2f50323128895ae5eef216ed7fdc122145a591532260d1b228b9dca3d6ffd294"]
private: ["digest", "entry", "message"]
salt: "e68e22097035d4bbde9bd9ab1434a5ea"
hash: "25a56d2fe6a1a592ba9cebc4e127642d9d7cb7ed5812335f1ec4412fef74c067"
---
seq: 18
at: "2026-03-02T12:50:00Z"
logged: "2026-03-02T12:50:00Z"
event: "sent"
round: 2
entry: 14
message: "3439b76080634b72eec8"
digest: "a4b661ca7f6bdf67bf8014a56e33c2ae"
formerly: ["d7a98330623e9d2273ce1ecc1c262a91a8b9e55f722843d418a7a012d6f19bb3"]
private: ["digest", "entry", "message"]
salt: "22ba80b540d65e9a362853375dc38b77"
hash: "a04610ed377e65b9c68ba1dd0e8607f9c73bba9f601b845e1c9ccffeab557076"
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
formerly: ["9850369130a1f26df6a6a4030acb99e30299bf73edd8d709b58a9e87a8a5f408"]
private: ["digest", "entry", "message", "seat", "to"]
salt: "039143a7823f8adbf71aa0872424eec7"
hash: "fd24cc9d5831911c6ed6ae3f6d00198ea74e89f3caa06ae0c9c2714225976eea"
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
formerly: ["1f900e775ac0acd0fca7b893a3d83ab90153981b64a0015ba778e9676ba696c4"]
private: ["digest", "entry", "message", "seat", "to"]
salt: "d6cbdeefdff58b23f2e53c6d73078a30"
hash: "a98dc2c58d012cb55871c39a173aba6078d0685adb8cf40a072ab6e35e0fc273"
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
formerly: ["8f8397c14405d7498fad9d8f748aa32f2fd575552b5e48fc40ee6622635879e4"]
private: ["digest", "entry", "message", "seat", "to"]
salt: "2395f1a3df24bd96cdb201008d308d79"
hash: "ae5aa3b0a4a2158163daa772160abef1bb4c5175e195dcbc541fda20542d0694"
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
formerly: ["ac3efcf5f374d7712e2688270e97e916f6591cd80631ab65cae295869baf85af"]
private: ["corrects", "reason", "text"]
salt: "ae4922007baecc9c62ab1f16518ece21"
hash: "cc344126ad1d0fec6eec89122c309cbe0f2c6910e19a768831b31eb511afc982"
---
seq: 23
at: "2026-03-02T13:00:00Z"
logged: "2026-03-02T13:00:00Z"
event: "substituted"
round: 2
player: "Cleo"
seat: "Cleo"
by: "Zed"
formerly: ["3eadf068e3aa791d0b440709847dd9d94496a429841ee238bf1a7f6c34e9e1c6"]
private: []
salt: "4ae73782f5af3a16f9bee2af1413ab4c"
hash: "15be8d2ce81bbae9bb1b9ae6d1db986e2a4932f6efdc96def355d32784db3717"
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
formerly: ["356e8058dfce0989285faefcff49afcfbcda5de214f8475db41dc1efefdb5d04"]
private: ["payments", "player", "seat", "text", "undated"]
salt: "429cbb4b9e5d259782f3c6fa144bb7da"
hash: "ae20362b204f13f1814817d34696857d5428e22d758f5d7504111f392e11494b"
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
formerly: ["90bfe95b6e4eeece51929c23f519c70dba6b051444ea7ebf67a823ae1118ee50"]
private: ["text", "undated"]
salt: "a2ca78029a6bb0831f491c4ffe519f8d"
hash: "d998bb7da6391159cfb26f232e75f76549cd34d7aba1f9a239916045316e8a6d"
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
formerly: ["492110496351eace009700f2000021788202501f396015c576cd6820ad6968f4"]
private: ["player", "seat", "text", "undated", "why"]
salt: "b3128a3eba82ad71f993107abb83286f"
hash: "20cf69280570264992b71d661c13e9d6f892c9c4a33cbeeb6557821367f0f2b7"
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
formerly: ["4b63d3d923966f48b26f566c823a707d222856b1dcf1816a35c3ba7edfcf1f89"]
private: ["uncounted"]
salt: "792641e5720ee66003d7ac42b5da98c1"
hash: "b7eda8b7921c830048f39513b9ce8a96d0d3a9593b5269e0fb5d09702af6c219"
---
seq: 28
at: "2026-03-02T13:20:00Z"
logged: "2026-03-02T13:20:00Z"
event: "noted"
round: 2
text: "Recovered from season-of-three-pot.yaml.\nCheck: the opening entry does not match its hash. Its players and settings are kept as they read now."
private: ["text"]
salt: "06f8edf1ab9b3b560846a4a810967ad7"
hash: "c36453dba6a03dc6fa9f2ea7652bf475aefbc094b57fb33815d884b5524f094b"
