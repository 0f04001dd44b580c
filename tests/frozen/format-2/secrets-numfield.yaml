# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-03-02T13:55:00Z"
logged: "2026-12-29T11:19:13Z"
event: "opened"
round: 0
format: 2
game: "numfield"
rules: 1
players: ["Ada", "Boris", "Cleo", "Dmitri", "Elif"]
settings: {"bonus": 1, "count_self": true, "deadline_at": null, "deadline_hours": 24, "discord_channel": null, "format": "plain", "limit": 100, "proofs": true, "rounds": null, "stall_rounds": 10, "start": 200, "timezone": "UTC", "wording": {}}
secret: "6ce5f4df056492f0fa710fe22e960882eeacd664c1e0d5db009eb588beb1482e"
pin: "4af77c65db-cf08b9d2d4-055539df4a"
hash: "4323c62c7cc80c18305b69e95453444243305b7d39792e1d6d090248f319ff9a"
---
seq: 2
at: "2026-03-02T14:00:00Z"
logged: "2026-12-29T11:19:13Z"
event: "aliased"
round: 1
player: "Cleo"
seat: "Cleo"
alias: "987654321000000003"
hash: "b650216370e8e07ee8ff48bb3262999ced5061714f3bd1dea4b38cc7af03b58b"
---
seq: 3
at: "2026-03-02T14:05:00Z"
logged: "2026-12-29T11:19:14Z"
event: "aliased"
round: 1
player: "Dmitri"
seat: "Dmitri"
alias: "SECRET-alias"
hash: "d1d5f05ab5138d45e6e5a439b10825426789d1206b744d9bcd4fd42cdde6007e"
---
seq: 4
at: "2026-03-02T14:10:00Z"
logged: "2026-12-29T11:19:15Z"
event: "held"
round: 1
player: "Boris"
seat: "Boris"
text: "sorry, my mum is ill SECRET-held-chat"
source: "SECRET-held-source"
why: "I can't find exactly one move in \"sorry, my mum is ill SECRET-held-chat\"."
chat: true
hash: "c1ab59c3bb5dc491014bef9edbd354b241d3d373ef61c8ff6e3aa7ec3d65a13f"
---
seq: 5
at: "2026-03-02T14:15:00Z"
logged: "2026-12-29T11:19:15Z"
event: "held"
round: 1
player: "Ada"
seat: "Ada"
text: "bet 5 or 6 SECRET-unreadable"
why: "\"or\" (in \"bet 5 or 6 SECRET\") makes this a range or an alternative, and I never guess. Send just the move, stated plainly."
hash: "7ec2391860aa11d0a114f77cf3f7381e1f422d900473968ab1455af57fd0b9f9"
---
seq: 6
at: "2026-03-02T14:20:00Z"
logged: "2026-12-29T11:19:16Z"
event: "held"
round: 1
player: "Cleo"
seat: "Cleo"
text: "bet 4 or maybe not SECRET-asked"
why: "\"or\" (in \"bet 4 or maybe\") makes this a range or an alternative, and I never guess. Send just the move, stated plainly."
hash: "eb78020b7c8bcbf6068e54a1d1af37bea4bc60f31db07a285de825868d2964e2"
---
seq: 7
at: "2026-03-02T14:25:00Z"
logged: "2026-12-29T11:19:17Z"
event: "asked"
round: 1
player: "Cleo"
seat: "Cleo"
entry: 6
text: "bet 4 or maybe not SECRET-asked"
why: "\"or\" (in \"bet 4 or maybe\") makes this a range or an alternative, and I never guess. Send just the move, stated plainly."
hash: "605e8269100069c3ef30da565ca1fb0c126b47bb924ef1d7abfb9352774a2bfe"
---
seq: 8
at: "2026-03-02T14:30:00Z"
logged: "2026-12-29T11:19:17Z"
event: "submitted"
round: 1
player: "Cleo"
seat: "Cleo"
text: "bet 4 or maybe not SECRET-asked"
meaning: "bet 4"
move: {"bet": 4}
settles: 6
hash: "4bae243802faa5ef9c5d12490344554bf2aeb639e256e39f198a6211621c138b"
---
seq: 9
at: "2026-03-02T14:35:00Z"
logged: "2026-12-29T11:19:18Z"
event: "dismissed"
round: 1
held: [4]
hash: "c982b883f0ad28597b0e88c0228cf3214b71bbd4c64e3363347184c8f6934650"
---
seq: 10
at: "2026-03-02T14:40:00Z"
logged: "2026-12-29T11:19:19Z"
event: "submitted"
round: 1
player: "Ada"
seat: "Ada"
text: "the usual SECRET-own-words"
source: "987654321000000101"
meaning: "bet 5"
move: {"bet": 5}
hash: "0f24d59f7e1c61b3f269ba027af5ed5f651e9ee31960d5528264df7595d412e3"
---
seq: 11
at: "2026-03-02T14:45:00Z"
logged: "2026-12-29T11:19:19Z"
event: "submitted"
round: 1
player: "Dmitri"
seat: "Dmitri"
text: "bet 4"
source: "SECRET-source"
move: {"bet": 4}
hash: "f8513fb85f76b43bc6b6a5ff3c852e012c7f3a412d9e53664fd95109e215801c"
---
seq: 12
at: "2026-03-02T14:50:00Z"
logged: "2026-12-29T11:19:20Z"
event: "noted"
round: 1
salt: "f8a58dc43a41ca8d4d16e202a1fc18c9"
text: "SECRET-note-to-the-dealer"
hash: "0e53fb85dd260bec02798b108907106f1b68b9eb44d571376ffb8d344d205927"
---
seq: 13
at: "2026-03-02T14:55:00Z"
logged: "2026-12-29T11:19:21Z"
event: "noted"
round: 1
text: "SECRET-note-to-one-player"
to: "Boris"
seat: "Boris"
hash: "7508ab6fd19f06a81fb15bc74629af05dc71738b32ce70c6d7d79b128ce37092"
---
seq: 14
at: "2026-03-02T15:00:00Z"
logged: "2026-12-29T11:19:21Z"
event: "noted"
round: 1
text: "A public ruling."
public: true
hash: "ae0859f577cc31c140c3c3bdf9cc40e788bc197012c8b2f56b4c4d278668a273"
---
seq: 15
at: "2026-03-02T15:05:00Z"
logged: "2026-12-29T11:19:22Z"
event: "adjusted"
round: 1
player: "Dmitri"
seat: "Dmitri"
change: "points +2"
changes: [{"by": "2", "holding": "points"}]
reason: "SECRET-adjustment-reason"
pin: "4af77c65db-7b8c0d7223-cd23f9a5fd"
hash: "e7fce17caf95b647e0f3bb23fb25958f0846bf1c73aff025627bd50bd35a0174"
---
seq: 16
at: "2026-03-02T15:10:00Z"
logged: "2026-12-29T11:19:23Z"
event: "adjusted"
round: 1
player: "Cleo"
seat: "Cleo"
change: "points +1"
changes: [{"by": "1", "holding": "points"}]
reason: "SECRET-voided-adjustment-reason"
pin: "4af77c65db-d12f687e40-978287ddc2"
hash: "ef803377588c87e15537b2efd289c625bf316aac5c772265e6ae3c390bd2b15e"
---
seq: 17
at: "2026-03-02T15:15:00Z"
logged: "2026-12-29T11:19:23Z"
event: "voided"
round: 1
reason: "SECRET-voiding-reason"
tells: ["Cleo"]
entry: 16
pin: "a054923bbd-7ce166db5b-b4f214e6e5"
hash: "f6a105796b24876392a22414e1af1bc8a05a8fb40187858bb1b6fa8222fbf7ca"
---
seq: 18
at: "2026-03-02T15:20:00Z"
logged: "2026-12-29T11:19:24Z"
event: "contracted"
round: 1
salt: "ef6c036de70866e90052b2597fcc3b3d"
code: "C-074EEA"
signers: ["Ada", "Boris"]
text: "SECRET-contract"
hash: "e5815397be3045bcc7345e654b8af1150ff8e82c16c019a26313c04f8c0fcda1"
---
seq: 19
at: "2026-03-02T15:25:00Z"
logged: "2026-12-29T11:19:25Z"
event: "contracted"
round: 1
salt: "2149461d80eef7fac32c5023a28d2291"
code: "C-866DFB"
signers: ["Cleo", "Dmitri"]
text: "SECRET-ended-contract"
hash: "16d4ced3c7864591a13095de13c3d8731f0ad269e8b29dc15b1479ca7baf9f0d"
---
seq: 20
at: "2026-03-02T15:30:00Z"
logged: "2026-12-29T11:19:25Z"
event: "discharged"
round: 1
salt: "fbfb7c2738d4ce6fea6b3506ffc75196"
code: "C-866DFB"
how: "SECRET-contract-ending"
hash: "a653d246c630d481b0edf0655f44f338c346eb996dae5f571a23b3842964e98d"
---
seq: 21
at: "2026-03-02T15:35:00Z"
logged: "2026-12-29T11:19:26Z"
event: "removed"
round: 1
player: "Elif"
seat: "Elif"
reason: "SECRET-removal-reason"
pin: "18e64fc7aa-7b8c0d7223-4f53cda18c"
hash: "3cdbf8a36ed623354f939793b75faf96bce91897ee37d5e0b581f7fb30707759"
---
seq: 22
at: "2026-03-02T15:45:00Z"
logged: "2026-12-29T11:19:27Z"
event: "resolved"
round: 1
force: true
pin: "9869714a04-24effdeebd-055539df4a"
hash: "05e389355e6a001c1b6dc69c7c34b0eacfbc38cf714ede98044f5940ba38996c"
---
seq: 23
at: "2026-12-29T11:19:27Z"
logged: "2026-12-29T11:19:27Z"
event: "amended"
round: 2
reason: "SECRET-amendment-reason"
tells: ["Ada"]
entry: 10
text: "bet 4"
move: {"bet": 4}
player: "Ada"
seat: "Ada"
pin: "8ad5babf6c-3cf8d07fb2-b5cb9080d9"
hash: "b1e883f5187cec227fb03dba12399816280a13043b6ea823a58fd8ad888b9bbc"
---
seq: 24
at: "2026-12-29T11:19:28Z"
logged: "2026-12-29T11:19:28Z"
event: "inserted"
round: 2
reason: "SECRET-insertion-reason"
tells: ["Boris"]
entry: 22
player: "Boris"
seat: "Boris"
text: "in my spam SECRET-inserted-words"
meaning: "bet 5"
move: {"bet": 5}
sent: "2026-03-02T15:40:00Z"
pin: "8ad5babf6c-3cf8d07fb2-b5cb9080d9"
hash: "1699d7fe7588ce29df9b5253f730828d0903ae966f5f5b6e66e1172a6de2f1c1"
---
seq: 25
at: "2026-03-02T15:50:00Z"
logged: "2026-12-29T11:19:29Z"
event: "adjusted"
round: 2
player: "Dmitri"
seat: "Dmitri"
change: "points +1"
changes: [{"by": "1", "holding": "points"}]
reason: "SECRET-standing-reason"
stands: 10
pin: "9869714a04-e2d60bbcd1-cd23f9a5fd"
hash: "68f21db4a356b50810776e41ef74473245ebb75bdd3376700fc0f21c4ed0fbc3"
---
seq: 26
at: "2026-03-02T15:55:00Z"
logged: "2026-12-29T11:19:29Z"
event: "noted"
round: 2
salt: "f6458dea7dfb1d712425caaaab92d869"
text: "SECRET-undone-note"
hash: "039001cadb992b8256d27e3f39ad00d4f06d346fdf2c757f2ceb8495e8de3561"
---
seq: 27
at: "2026-03-02T16:00:00Z"
logged: "2026-12-29T11:19:30Z"
event: "voided"
round: 2
reason: "SECRET-undo-reason"
entry: 26
undo: true
pin: "590a585dd7-ceb09af4e8-f7b1028be9"
hash: "c0e5b5c8353def126594a53e08a914c6c934fa704dde5103afc2a6795da71a6e"
---
seq: 28
at: "2026-03-02T16:05:00Z"
logged: "2026-12-29T11:19:31Z"
event: "sent"
round: 2
entry: 1
message: "f458c1c59bf9194d0cdd"
digest: "1f544b310aa9931495a9a1ff2c454ae3"
hash: "b56a45a75bde809f84e453487e177b8539824a342cee2e5c525a959c273191e5"
---
seq: 29
at: "2026-03-02T16:05:00Z"
logged: "2026-12-29T11:19:31Z"
event: "sent"
round: 2
entry: 13
to: "Boris"
seat: "Boris"
message: "20dbde025eed09f6381e"
digest: "71d9b0634d1abf7adf6cdbc6fc28cf6c"
hash: "c5b8e48f5840590f9f5c3feb4c2b350a0dfbc3759a3a0c16d9a0d688fc634336"
---
seq: 30
at: "2026-03-02T16:05:00Z"
logged: "2026-12-29T11:19:31Z"
event: "sent"
round: 2
entry: 14
message: "be48d2da238b9f995de4"
digest: "0bd3be6adca9c146439979c22188be57"
hash: "2ef7e9a8ca8e80ef28ca829a75e88b31bc16a21d5423298b88005dae01163420"
---
seq: 31
at: "2026-03-02T16:05:00Z"
logged: "2026-12-29T11:19:31Z"
event: "sent"
round: 2
entry: 15
to: "Dmitri"
seat: "Dmitri"
message: "5881497ca0b6fd71b2d7"
digest: "eeb5d95fe269df2fbd77b70e5a01d68e"
hash: "a8f03bdfdc1b935bf45069c422e2f5274cfab0f5e06b9f3de156b39cec38f7ff"
---
event: noted
text: SECRET-typed-note
---
event: aliased
player: Boris
alias: 987654321000000002
---
event: adjusted
player: Ada
change: points +1
reason: SECRET-typed-reason
---
seq: 35
at: "2026-03-02T16:10:00Z"
logged: "2026-12-29T11:19:31Z"
event: "finished"
round: 2
pin: "12e5e8174e-0dea0ca8bb-055539df4a"
seals: [{"admitted": {"at": "2026-03-02T16:05:00Z", "event": "noted", "round": 2, "seq": 32, "text": "SECRET-typed-note"}, "at": "2026-03-02T16:05:00Z", "hash": "b33e040421dc5b33bfe041f40fe352aa9a05c176aeff53011f3409e064cbd49e", "seq": 32}, {"admitted": {"alias": "987654321000000002", "at": "2026-03-02T16:05:00Z", "event": "aliased", "player": "Boris", "round": 2, "seat": "Boris", "seq": 33}, "at": "2026-03-02T16:05:00Z", "hash": "0d86dfb0ef27428b04d8818de6195878e2682d01e675ba0951f5d51823aa6bc1", "seq": 33}, {"admitted": {"at": "2026-03-02T16:05:00Z", "change": "points +1", "changes": [{"by": "1", "holding": "points"}], "event": "adjusted", "pin": "9869714a04-0dea0ca8bb-ef51432249", "player": "Ada", "reason": "SECRET-typed-reason", "round": 2, "seat": "Ada", "seq": 34}, "at": "2026-03-02T16:05:00Z", "hash": "2e2042cb2f6ca7dd14f4883a779d7a73c2c9cf068b3da2dde349bc2ea307c6de", "seq": 34}]
hash: "5f29e21559f5071cd33b86d74d8d256fa3d82d6c1cfa0988ed01a5cba628dbf2"
