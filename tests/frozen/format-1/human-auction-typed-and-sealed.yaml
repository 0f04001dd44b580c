# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T08:48:40Z"
event: "opened"
format: 1
game: "human-auction"
rules: 1
players: ["Zoë", "Mr Fox", "Ada", "007"]
settings: {"bank": {}, "beaten_points": "1", "buying_hours": 24, "buying_limit": 500, "cash": 150, "certificate_points": "1", "deadline_hours": 48, "format": "plain", "inactivity_limit": 3, "inactivity_points": "1", "income_cap": 20, "loan": 100, "proofs": true, "repeat_points": "0.5", "rounds": 10, "set_points": "5", "timezone": "Europe/Paris", "unit_points": "0.9", "unit_price": 100, "waiver_size": 5, "winners": 3, "wording": {}}
secret: "e952df0f191269128934028cb0357a23b602fe115bfb2d688513805be7fb98fb"
result: "7dce54d91e5b030da93d825101077741"
hash: "e0506ce25e54c0a78c5a4ed77ac27da1454450134ce2a96f928a3312ff622c54"
---
seq: 2
at: "2026-03-01T18:01:00Z"
logged: "2026-12-25T08:48:40Z"
event: "aliased"
player: "Ada"
alias: "ada_1815"
hash: "802a8edbc980dac0f2ae446acb1671233c49b86ca2fa167c58e282538a22e49e"
---
event: submitted
player: zoe
at: 2026-03-01 20:00
text: mr. fox 12m, ADA 3m
---
event: submitted
player: mr. fox
text: Zoe 5m
---
# From her second account.
event: submitted
player: ADA_1815
text: |
  MrFox 9m
  Zoë 1m
---
event: submitted
player: 007
text: "  Ada 2m  "
---
event: resolved
at: 2026-03-01T21:00:00Z
---
seq: 8
at: "2026-03-01T22:01:00Z"
logged: "2026-12-25T08:48:40Z"
event: "noted"
text: "Round 1 was typed in an editor."
seals: [{"at": "2026-03-01T19:00:00Z", "hash": "92051d185f23345799af57e41ff45f2148fedbd5b35e6b4b9cd59c409deec965", "move": {"bids": [{"amount": 12, "target": "Mr Fox"}, {"amount": 3, "target": "Ada"}]}, "seq": 3}, {"at": "2026-03-01T19:00:00Z", "hash": "359d658c9511b4f5e6e0fe93b72c2777d66d5baaec472f417cab98b4e7837126", "move": {"bids": [{"amount": 5, "target": "Zoë"}]}, "seq": 4}, {"at": "2026-03-01T19:00:00Z", "hash": "a968e24d760ac0eec4f8e8ee34e3ccc21d3fc3966f49073e642bb34287675c04", "move": {"bids": [{"amount": 9, "target": "Mr Fox"}, {"amount": 1, "target": "Zoë"}]}, "seq": 5}, {"at": "2026-03-01T19:00:00Z", "hash": "66fe352ce7bde0ee22f36af5f7b12b05b0a641db3f10a67bcb794b2676a32763", "move": {"bids": [{"amount": 2, "target": "Ada"}]}, "seq": 6}, {"at": "2026-03-01T21:00:00Z", "hash": "29169f5eca7df4249cbb59629c5c77ced74e910e712bf7ec0a780e82b9536cbb", "result": "38fbf73b763b205765adb1114291080e", "seq": 7}]
hash: "6c8c039069a370c41a263631c510d1a9683fa73c8716e76bd4a1c9420e592758"
---
event: adjusted
player: MR FOX
change: points +1.5, cash -5
reason: A ruling.
public: true
stands: 7
---
event: extended
deadline: 2026-03-05 18:00
reason: The forum was down.
---
event: aliased
player: zoe
alias: Zo
---
event: substituted
player: ada_1815
by: Émile
---
event: submitted
player: emile
text: Zo 4m, mr fox 2m
---
event: submitted
player: ZO
at: 2026-03-06 09:00
anyway: true
text: emile 6m, 007 1m
---
event: amended
entry: 3
text: mr. fox 21m, ada 3m
reason: I typed 12 for 21.
---
event: amended
entry: 13
player: mr. fox
sent: 2026-03-02 09:00
text: zoe 4m, Emile 2m
reason: Wrong PM.
---
event: voided
entry: 9
reason: No such ruling.
---
event: noted
text: Typed on a train.
public: true
---
event: sent
entry: 7
to: mr. fox
---
event: reworded
wording:
  Replaces: The old list is torn up.
---
event: resolved
force: true
---
seq: 22
at: "2026-03-06T10:01:00Z"
logged: "2026-12-25T08:48:40Z"
event: "noted"
text: "So was round 2."
seals: [{"at": "2026-03-01T22:01:00Z", "hash": "efb5b4cfb2b8ae65be388b8c618596cd74f04a795f1bed3b6f1c381d50fad573", "result": "a1d456daf11bd9a15ae94a1a698b7084", "seq": 9}, {"at": "2026-03-01T22:01:00Z", "hash": "073fda3d5c1e4b8c2b666e1e6ac90d553e04a37af991b9cd0d834f98948a2c02", "seq": 10}, {"at": "2026-03-01T22:01:00Z", "hash": "1d1e48e73c26cf5542e795a78143d31b169740ffcc57cd51d7c1b78191b603e5", "seq": 11}, {"at": "2026-03-01T22:01:00Z", "hash": "0a2b9cf9fc928b9568cf9a8f3e0bdc6c00d8f0e02fd21d378c4f84046f40780c", "seq": 12}, {"at": "2026-03-01T22:01:00Z", "hash": "3a0dde15efd2a846b45a63aa214aa29cf593e71d2a7a38b93679b21ac5be78ee", "move": {"bids": [{"amount": 4, "target": "Zoë"}, {"amount": 2, "target": "Mr Fox"}]}, "seq": 13}, {"at": "2026-03-06T08:00:00Z", "hash": "bb1f59b3ddbd4b65d600beb7dc8545ed0851b3b466786e76d5ada49db10575b4", "move": {"bids": [{"amount": 6, "target": "Ada"}, {"amount": 1, "target": "007"}]}, "seq": 14}, {"at": "2026-03-06T08:00:00Z", "hash": "1421a67a73a263ae1144ff088afdf6a608d706b22e561abc973da3ee364a6d29", "move": {"bids": [{"amount": 21, "target": "Mr Fox"}, {"amount": 3, "target": "Ada"}]}, "result": "c477a94ba772936b9b0dca01ae173a6f", "seq": 15}, {"at": "2026-03-06T08:00:00Z", "hash": "e97b460aedaec6e4d8f2a43af88764535fcf0d49bb7950f51ceeb920b87cc9fa", "move": {"bids": [{"amount": 4, "target": "Zoë"}, {"amount": 2, "target": "Ada"}]}, "result": "c477a94ba772936b9b0dca01ae173a6f", "seq": 16}, {"at": "2026-03-06T08:00:00Z", "hash": "e9ff94497e643e0cd5ec21b7d0f8f09f22e7072453f8ebb4d69d8ddb01743052", "result": "17ddaced9580e16e5dc6e446a12ee60d", "seq": 17}, {"at": "2026-03-06T08:00:00Z", "hash": "25130f62c65d0b1ad8cd5806814f9aa2aa803daf82761d6ceac93c6498c0de63", "seq": 18}, {"at": "2026-03-06T08:00:00Z", "hash": "80857ea2432e2376b142668e543809f159c7acd0f973b19ded3f044fe12c3b60", "seq": 19}, {"at": "2026-03-06T08:00:00Z", "hash": "6798c586f5650dbec0b726b1f3d559ac5986b7d927ba6386619fe4db3970d910", "seq": 20}, {"at": "2026-03-06T08:00:00Z", "hash": "42532517ba77bc3ccde513923fc1baaa31f61e31ee6e99711f135afb85e7ec14", "result": "28dea63474cde683bd6a144169b73825", "seq": 21}]
hash: "c3c8f92b867aefdb6d505004087264cda8fb4671d7ba52fe6392861b197c6270"
