# A dealer ledger, as published. Its private parts are withheld, and still hashed.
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
season: "c573b24142faabe3a024f58939949dec93e933f299d1ef5533c0c7cbac9bfa0d"
units: {"gold": 1}
settings: {"deadline_at": null, "deadline_hours": null, "format": "plain", "proofs": true, "rounds": null, "timezone": "UTC", "wording": {}}
secret: "66d8329c22a2cc20e8b97f45186b091e30692859a7387ac2fac9383e52ec1d41"
pin: "4af77c65db-2bbae79f68-c52c059955"
origins: ["fed0117f3840b89caf57af18030e847b47b1b21a9416e536f4f1d8da28154ab5", "621e3faa2658e53d287d1971fd997036f6d1d0a9a29fbf6a09c9a851e8e38e0c"]
stand_in: {"gold": {"Ada": "5", "Boris": "9", "Cleo": "0"}}
withheld: "911e88001d48cc8764d60d40f0e8b40f8275de29548695a26e0e798c104322cc"
hash: "e0b69c25adff85a90e139ff23adca460cf591bb0873e29a4ed775b5bec2d1b2f"
---
seq: 2
at: "2026-03-02T12:00:00Z"
logged: "2026-03-02T12:00:00Z"
event: "sent"
round: 1
formerly: ["de5a147ee3940585dfc3b8fe0ff5ab408d8f242cc4647b083404cec7acb707d8"]
withheld: "ae836a1d8a75ca2275bc4cd5942be8af2af633e1e27f31712fa356cb31f1859d"
hash: "99e475a09d1ff929b478ea94509fda7914ac78ad5147638fb44a1ced3380b289"
---
seq: 3
at: "2026-03-02T12:00:00Z"
logged: "2026-03-02T12:00:00Z"
event: "sent"
round: 1
formerly: ["d783bf43d0377d4461a72f1ecad0f32fa98e347c7f315ffeecd34e8b48ae034c"]
withheld: "1c4682b8082999930a43951477dbe10218d30b32fa36717b43c3dce8e74591ed"
hash: "9c93b4c0ec254f2ced5e50c2f4c2c44b3c4dffc48da9b7c804eba430857af916"
---
seq: 4
at: "2026-03-02T12:00:00Z"
logged: "2026-03-02T12:00:00Z"
event: "sent"
round: 1
formerly: ["35bb73eaf9ccfe2f90fb489c453e75f23ad837b967ad7f75570b298d7b604959"]
withheld: "1eed41e0bedc7f4fe9bd5c63f9eff071ea617226ba65606211fd859000221d36"
hash: "899026c6c7cec8ad575424d40de0d0526bff34db8e3ce767d736671c691cc9f7"
---
seq: 5
at: "2026-03-02T12:00:00Z"
logged: "2026-03-02T12:00:00Z"
event: "sent"
round: 1
formerly: ["934cea2242586a8fe735ec2d26f6165d881e502d07a457b61ad388a940374e42"]
withheld: "a32fc14d72c7ea58cc77d06717d3028808792c52cb9281b2ae9c9085c46acd44"
hash: "4f6c66d54e3a71e44dc5ae6b1c50eb4af25d7ca31b508d32e3c6e19b46176bbc"
---
seq: 6
at: "2026-03-02T12:00:00Z"
logged: "2026-03-02T12:00:00Z"
event: "submitted"
round: 1
player: "Ada"
seat: "Ada"
move: {"bid": 4}
formerly: ["1d50161dd185ac39cb592012a0f19fe26b5b9a870a5dfcbaa06f3adbad18017b"]
withheld: "1e3bcac082e69bc0f8d7576ab64d53c9981718291693d22503eef5ef7a86d1fc"
hash: "7d98dcc152a7242d7bd80ad1f03622c2d60e748c26e970d27bff828ae2521960"
---
seq: 7
at: "2026-03-02T12:10:00Z"
logged: "2026-03-02T12:10:00Z"
event: "dated"
round: 1
entry: 6
sent: "2026-03-02T11:00:00Z"
counts: true
pin: "802202a87b-0faa33fe73-c167284525"
formerly: ["8cd4d42361a30d3245e9db0dbb6b03ac2c3cd39b966e3557f8ad662ba0f15622"]
withheld: "411589b43c06ba5411fe6865ac7f7bd681615e738675c5c396e7e8882f2f8925"
hash: "6e4a90a0efbcc0c991560c61957f1947cb77d81a65e535e81385766b4a2ae1cd"
---
seq: 8
at: "2026-03-02T11:05:00Z"
logged: "2026-03-02T12:10:00Z"
event: "held"
round: 1
formerly: ["e0d5bc3f02bceb2a5a9330e406ebc32cf8949f489f60a7ffc6b9ddb9637ac39e"]
withheld: "1788016e9531e2e5cd7c636eb6ddabfcb78cc54cc04396ecd8dbc1ca6aa55063"
hash: "1044f298639a52ca5fc9bd26f4b9c2daa7a031b2ee0ca3e0b8b144912b4b531b"
---
seq: 9
at: "2026-03-02T12:10:00Z"
logged: "2026-03-02T12:10:00Z"
event: "held"
round: 1
formerly: ["9f015e25beea89308bfcc3792b5f7e851ff5d3da588f8c38c2807e66a1e23fce"]
withheld: "00b570f77d46b3451ca9f188c0353e01a2f0f5f14c8d81f3861f8f3b2df99835"
hash: "7d7a9a89416147323b15fd5e7722183f3f8b2f346fb73e8999169ec3a5b208c1"
---
seq: 10
at: "2026-03-02T12:10:00Z"
logged: "2026-03-02T12:20:00Z"
event: "submitted"
round: 1
player: "Boris"
seat: "Boris"
move: {"bid": 3}
formerly: ["d41014a258a8df73a71d96a61a264572f0e80d44cd66c16e1bc16607c6d39152"]
withheld: "d65becda1dc99d1e7b35e28f29925b0394f7ff1da593bb9d1dd3347723c84376"
hash: "b23a227a738c5241b376f59ccd73f30b107ab946dc8458f4822af7b77fca576b"
---
seq: 11
at: "2026-03-02T12:20:00Z"
logged: "2026-03-02T12:20:00Z"
event: "held"
round: 1
formerly: ["26ff5d1b21538cf53cb0481c83c21e88e3ce0d81095c9a7f4af1c4edfc10340f"]
withheld: "e4f3f6413e139ddef704cc290c08dec7abb3e39882d1dea7dcc55ae905a6dc37"
hash: "376e7bb8502a6f2b3cf492e1db3c253b577bf2d57ebb63ca04c81962bf4bcbb8"
---
seq: 12
at: "2026-03-02T12:30:00Z"
logged: "2026-03-02T12:30:00Z"
event: "resolved"
round: 1
force: true
pin: "6c12aa30e1-b6dddfeb07-c52c059955"
formerly: ["bac4aa02f992c8f5464802b835bfb5e8c5e965163c56617497de95fb449f4249"]
withheld: "5f3019d072096eda0268fb9f83e27d867cd339596eb1df2e057fe74f0e5fcc95"
hash: "d57c380cca43b187f5a96f5c01ebc5debd6da2d700aa21519ba782bce43d0a62"
---
seq: 13
at: "2026-03-02T12:40:00Z"
logged: "2026-03-02T12:40:00Z"
event: "voided"
round: 1
entry: 12
undo: true
pin: "802202a87b-0faa33fe73-c167284525"
formerly: ["9f75f7811cb1b4c0fa5a4eeac43aede5ad45686f0c36fc25a2880e7fa01bf4e1"]
withheld: "dffec0be785ea1be86817656afd44baa6526316b48d195bd30b04691729ec621"
hash: "6c96dde930051af29ad883bf401588a4c8d24802a2dada9f53edbe0cb4849afa"
---
seq: 14
at: "2026-03-02T12:50:00Z"
logged: "2026-03-02T12:50:00Z"
event: "resolved"
round: 1
force: true
pin: "6c12aa30e1-b6dddfeb07-c52c059955"
formerly: ["9832f8e34f0119d16356ecbfc310576072fff01088e30ec2ec9c381c24179afc"]
withheld: "d5bb429ba52700772c12c3f79567f91b3398933f8dbc0245acfd01f46bcf5eaa"
hash: "145990900165ee1b4fb00d3c109b2fe7419cdcbfefb35765072bd34ee31b4459"
---
seq: 15
at: "2026-03-02T12:50:00Z"
logged: "2026-03-02T12:50:00Z"
event: "sent"
round: 2
formerly: ["883d3b309fc894a52243b5c347e701aa8010da3dd1a157475c3568291f744566"]
withheld: "cb3bd39898f7385e94bad6f8b5bd849a54c64cb05b57a03ab539c9147cbadcfc"
hash: "ffa9aa828f654a636847b6f7cbe9545206eee0a772e1dff4ab9a02104bf7b5ad"
---
seq: 16
at: "2026-03-02T12:50:00Z"
logged: "2026-03-02T12:50:00Z"
event: "sent"
round: 2
formerly: ["d2789684baa475ccbfe9329c9d8c842a6afb2a151a2957520764efdac377792d"]
withheld: "4bb59cc8f7da376cc13214fdd395a93c3d42252c07fa6b8b04e6e3e425ef847a"
hash: "8b72a443b422dbb772dbdd2f534894f018fdc05975e24b1e688c631c0695f844"
---
seq: 17
at: "2026-03-02T12:50:00Z"
logged: "2026-03-02T12:50:00Z"
event: "sent"
round: 2
formerly: ["2f50323128895ae5eef216ed7fdc122145a591532260d1b228b9dca3d6ffd294"]
withheld: "b785cc281cba0fcf930caaaf4fbb273803aacda55a51a243dd0766b522b335b0"
hash: "25a56d2fe6a1a592ba9cebc4e127642d9d7cb7ed5812335f1ec4412fef74c067"
---
seq: 18
at: "2026-03-02T12:50:00Z"
logged: "2026-03-02T12:50:00Z"
event: "sent"
round: 2
formerly: ["d7a98330623e9d2273ce1ecc1c262a91a8b9e55f722843d418a7a012d6f19bb3"]
withheld: "64e19b402a7add1967e39e087a4ccc45c34f981f51d7fa1465ee4b9ddc0a6b1c"
hash: "a04610ed377e65b9c68ba1dd0e8607f9c73bba9f601b845e1c9ccffeab557076"
---
seq: 19
at: "2026-03-02T12:50:00Z"
logged: "2026-03-02T12:50:00Z"
event: "sent"
round: 2
formerly: ["9850369130a1f26df6a6a4030acb99e30299bf73edd8d709b58a9e87a8a5f408"]
withheld: "d5ef4035d372ac9675fe2b18f7876986219900372eabc742491cdbcea8ebe310"
hash: "fd24cc9d5831911c6ed6ae3f6d00198ea74e89f3caa06ae0c9c2714225976eea"
---
seq: 20
at: "2026-03-02T12:50:00Z"
logged: "2026-03-02T12:50:00Z"
event: "sent"
round: 2
formerly: ["1f900e775ac0acd0fca7b893a3d83ab90153981b64a0015ba778e9676ba696c4"]
withheld: "14ae2c27505fdb8de68f6f55782b4d027dd35ec1d22517c043add3d6d6c60fc7"
hash: "a98dc2c58d012cb55871c39a173aba6078d0685adb8cf40a072ab6e35e0fc273"
---
seq: 21
at: "2026-03-02T12:50:00Z"
logged: "2026-03-02T12:50:00Z"
event: "sent"
round: 2
formerly: ["8f8397c14405d7498fad9d8f748aa32f2fd575552b5e48fc40ee6622635879e4"]
withheld: "814900f719a99e1c6af1e31783f7b7bd690044afe7196fa3123317f9bf9c0943"
hash: "ae5aa3b0a4a2158163daa772160abef1bb4c5175e195dcbc541fda20542d0694"
---
seq: 22
at: "2026-03-02T13:00:00Z"
logged: "2026-03-02T13:00:00Z"
event: "amended"
round: 2
entry: 10
move: {"bid": 9}
player: "Boris"
seat: "Boris"
pin: "557d263ba9-ad0644aadd-0a107a2142"
formerly: ["ac3efcf5f374d7712e2688270e97e916f6591cd80631ab65cae295869baf85af"]
withheld: "c28f1fac789625d31cb067f6407d0fcf0bfee18846d5252abc17598b9742fc4b"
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
withheld: "dbee0a5fde86fa9c27f25aa989d6dd1d8dc75204e98ab145e5bb4e364d500891"
hash: "15be8d2ce81bbae9bb1b9ae6d1db986e2a4932f6efdc96def355d32784db3717"
---
seq: 24
at: "2026-03-02T13:00:00Z"
logged: "2026-03-02T13:00:00Z"
event: "proposed"
round: 2
formerly: ["356e8058dfce0989285faefcff49afcfbcda5de214f8475db41dc1efefdb5d04"]
withheld: "b7ed98ed953bebc453d483a41ebfe19f88b860792330b7b9e28e3fe05eff35a1"
hash: "ae20362b204f13f1814817d34696857d5428e22d758f5d7504111f392e11494b"
---
seq: 25
at: "2026-03-02T13:00:00Z"
logged: "2026-03-02T13:00:00Z"
event: "transferred"
round: 2
player: "Boris"
seat: "Boris"
payments: [{"amount": "1", "giver": "Ada", "holding": "gold", "taker": "Boris"}]
pin: "6c12aa30e1-11d906f99c-9b5189a07d"
formerly: ["90bfe95b6e4eeece51929c23f519c70dba6b051444ea7ebf67a823ae1118ee50"]
withheld: "a251232cd26a074ee94a602d0e1a32a6dbf237c3144f40326f368cf6fc625de2"
hash: "d998bb7da6391159cfb26f232e75f76549cd34d7aba1f9a239916045316e8a6d"
---
seq: 26
at: "2026-03-02T13:10:00Z"
logged: "2026-03-02T13:10:00Z"
event: "held"
round: 2
formerly: ["492110496351eace009700f2000021788202501f396015c576cd6820ad6968f4"]
withheld: "ea76a8194ee9d97c930f059713263ae725650b0830f9990c2eb07e50353d9a6a"
hash: "20cf69280570264992b71d661c13e9d6f892c9c4a33cbeeb6557821367f0f2b7"
---
seq: 27
at: "2026-03-02T13:20:00Z"
logged: "2026-03-02T13:20:00Z"
event: "finished"
round: 2
reason: "Ada concedes."
winners: ["Boris"]
pin: "d9ca801e3a-11d906f99c-4f53cda18c"
formerly: ["4b63d3d923966f48b26f566c823a707d222856b1dcf1816a35c3ba7edfcf1f89"]
withheld: "26d1a53c8543494752bb9f243d65208d23f604262b864d3fe56c0a744cb52fc7"
hash: "b7eda8b7921c830048f39513b9ce8a96d0d3a9593b5269e0fb5d09702af6c219"
---
seq: 28
at: "2026-03-02T13:20:00Z"
logged: "2026-03-02T13:20:00Z"
event: "noted"
round: 2
withheld: "918e6cd1632f1808cf7fc8e5e23abfc6f8f0809396a2c92fd2da80a59b525d0c"
hash: "c36453dba6a03dc6fa9f2ea7652bf475aefbc094b57fb33815d884b5524f094b"
