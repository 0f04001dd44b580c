# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T08:48:39Z"
event: "opened"
format: 1
game: "numfield"
rules: 1
players: ["Ada", "Boris", "Cleo", "Dmitri", "Robot"]
bots: {"Robot": "follower"}
settings: {"bonus": 1, "count_self": true, "deadline_hours": 24, "format": "plain", "limit": 100, "proofs": true, "rounds": null, "stall_rounds": 10, "start": 200, "timezone": "UTC", "wording": {}}
secret: "08291e6d3722caa9635978985cb91d25eaee53fceca47cb5ea89d7a804fb9164"
result: "355ba9409cfece9dbb3bd0ea89726cc8"
hash: "a23f2d43cc0d5f0d085c4e0a417a438aa724dda0f8064905d5cf89a9e5c918fc"
---
seq: 2
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Robot"
text: "bet 3"
move: {"bet": 3}
strategy: "follower"
hash: "267e72105c91f41b15134264db39945c33154e91e158bfe447212b32035b23e4"
---
seq: 3
at: "2026-03-01T18:01:00Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Ada"
text: "5"
move: {"bet": 5}
hash: "0ff48ab356fc59d2bf57d8462199959ef7877ce1c438d6064481f2e6182ef5c8"
---
seq: 4
at: "2026-03-01T18:02:00Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Boris"
text: "12"
move: {"bet": 12}
hash: "caed8a650ea507229594be4d8bd91af1c524a3ef8f7c58cc213aeee15f3db422"
---
seq: 5
at: "2026-03-01T18:03:00Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Cleo"
text: "7"
move: {"bet": 7}
hash: "cbb4a9d1e7eddc8ccc51a7a355eab09b08c3e4ef795ff45ffb5bd6510dc7d3c3"
---
seq: 6
at: "2026-12-25T08:48:39Z"
logged: "2026-12-25T08:48:39Z"
event: "amended"
entry: 5
reason: "Wrong PM."
text: "7"
move: {"bet": 7}
player: "Dmitri"
sent: "2026-03-01T18:30:00Z"
result: "54e12b6d86e1dbefd89315df5b10a643"
hash: "5f52a013df859eaea6f446e9e691f0eb21b8478ea8241953f02760aa744e87f2"
---
seq: 7
at: "2026-12-25T08:48:39Z"
logged: "2026-12-25T08:48:39Z"
event: "amended"
entry: 4
reason: "I typed 12 for 21."
text: "21"
move: {"bet": 21}
result: "54e12b6d86e1dbefd89315df5b10a643"
hash: "5210f489c9666c1da0ae1f3756bebcb8b6018db9eac86427ccc062ba87b4123d"
---
seq: 8
at: "2026-12-25T08:48:39Z"
logged: "2026-12-25T08:48:39Z"
event: "voided"
entry: 7
reason: "It was 12 after all."
result: "54e12b6d86e1dbefd89315df5b10a643"
hash: "c8701482be5054f8b01f38e43993aaf0f94ceb2a63f1fc992e6d58c6816fba2a"
---
seq: 9
at: "2026-12-25T08:48:39Z"
logged: "2026-12-25T08:48:39Z"
event: "voided"
entry: 3
reason: "For another game."
result: "54e12b6d86e1dbefd89315df5b10a643"
hash: "4ef48ca8dc48f4d4e03f91de698b16a02e14e0f7c3d480001deaab32075f77e6"
---
seq: 10
at: "2026-12-25T08:48:39Z"
logged: "2026-12-25T08:48:39Z"
event: "voided"
entry: 9
reason: "It was for this one."
result: "54e12b6d86e1dbefd89315df5b10a643"
hash: "68b01e3190b368f519e6325f34c24232ea89e799a0fed4c1b251d6f4fb217086"
---
seq: 11
at: "2026-03-01T18:04:00Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Cleo"
text: "9"
move: {"bet": 9}
hash: "d677c2cec1c5a5ecb2e15a69bfea5bfb7ff212ba6bf6e4fa1c00f31b55883bcb"
---
seq: 12
at: "2026-12-25T08:48:39Z"
logged: "2026-12-25T08:48:39Z"
event: "amended"
entry: 11
reason: "It came late."
text: "bet 10"
move: {"bet": 10}
sent: "2026-03-02T19:00:00Z"
anyway: true
result: "54e12b6d86e1dbefd89315df5b10a643"
hash: "2c2c757746c8b9cdf705e195c223b773301436b4ee5130e9e91b7b101ba1d304"
---
seq: 13
at: "2026-03-01T18:05:00Z"
logged: "2026-12-25T08:48:39Z"
event: "resolved"
result: "9ef4880e1cc04eddeacbfc747f7b17cb"
hash: "58222c26d89704171b34a6d9d956bcbd3d296fe69391c8ef5c09ba25755ec68e"
---
seq: 14
at: "2026-03-01T18:05:00Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Robot"
text: "bet 10"
move: {"bet": 10}
strategy: "follower"
hash: "176e8ff6ee54e66a9848c2408824830f04df7106779bf674d959fdfa60b0e5c9"
---
seq: 15
at: "2026-12-25T08:48:39Z"
logged: "2026-12-25T08:48:39Z"
event: "voided"
entry: 13
reason: "Undone."
also_void: [14]
undo: true
result: "54e12b6d86e1dbefd89315df5b10a643"
hash: "fe52b8c5e3cb429b320a697a74a58c194271b41fd5a50d498cbb9b35914f70ca"
---
seq: 16
at: "2026-03-01T18:06:00Z"
logged: "2026-12-25T08:48:39Z"
event: "resolved"
result: "9ef4880e1cc04eddeacbfc747f7b17cb"
hash: "4eb299f2803fa2c3407b2a78397efad80b98fdf1f24bd151a81373dae225ee61"
---
seq: 17
at: "2026-03-01T18:06:00Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Robot"
text: "bet 10"
move: {"bet": 10}
strategy: "follower"
hash: "3c3197fc24f98babbe5115fe0e0f82deea85d6b3382a6a493079b5686ab7e9c4"
---
seq: 18
at: "2026-03-01T18:07:00Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Ada"
text: "3"
move: {"bet": 3}
hash: "8af1ada58c90ec5318e2a3bc8f27d0297976c0f31eaddb4968e6c11fa7d631e9"
---
seq: 19
at: "2026-12-25T08:48:39Z"
logged: "2026-12-25T08:48:39Z"
event: "voided"
entry: 16
reason: "Closed too soon."
also_void: [17, 18]
result: "54e12b6d86e1dbefd89315df5b10a643"
hash: "58cb096e6ff29ee6fdba2b0ac7f18aff29289555367b72056ace06bbfcbee512"
---
seq: 20
at: "2026-03-01T18:08:00Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Ada"
text: "6"
move: {"bet": 6}
hash: "a81402e6cab0d0e24ed6f9ef3d9e63c883d0eee908e8abf255d33a4084ecf0e5"
---
seq: 21
at: "2026-03-01T18:09:00Z"
logged: "2026-12-25T08:48:39Z"
event: "resolved"
result: "be1182023453062af2e987fa55dfa31e"
hash: "c381f0d87b7b45b2086ba0f2a4deab02f5fbd2e163d25a21f95e1e32fc736041"
---
seq: 22
at: "2026-03-01T18:09:00Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Robot"
text: "bet 10"
move: {"bet": 10}
strategy: "follower"
hash: "6bc3dbc2d17369de79ffdf51f30bdbd9698ccefedf44607493355106a7a1ae10"
---
seq: 23
at: "2026-03-01T18:10:00Z"
logged: "2026-12-25T08:48:39Z"
event: "substituted"
player: "Boris"
by: "Zed"
hash: "23f011f11bf7acf9a5c0dffdbcb67ff32b27c608b014f3821cc2d244e32ecbaa"
---
seq: 24
at: "2026-03-01T18:11:00Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Zed"
text: "4"
move: {"bet": 4}
hash: "973995b395ca85676bbae1007d4b4cf9aea53fa8e7384082b36b51376d363f64"
---
seq: 25
at: "2026-12-25T08:48:39Z"
logged: "2026-12-25T08:48:39Z"
event: "voided"
entry: 23
reason: "Boris is back."
also_void: [24]
result: "0351afd3336a6eaa43b401a332135c31"
hash: "72b7e74ad79705863a109d22d43c83bc8bf8736b60e659e17bdac24bd890c97a"
---
seq: 26
at: "2026-03-01T18:12:00Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Boris"
text: "8"
move: {"bet": 8}
hash: "08a91be5f6ce1bc8ded13a8cb6ab379c3fccfb07bf9793487bac86774631e657"
---
seq: 27
at: "2026-03-01T18:13:00Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Cleo"
text: "1"
move: {"bet": 1}
hash: "6ad1cb0ee3e592bf46775d22859811436ec2d5a2972f1edb25c48a347b138ca1"
---
seq: 28
at: "2026-03-01T18:14:00Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Ada"
text: "2"
move: {"bet": 2}
hash: "36340451d852c80f25897f40a2b9da26f6fc7d30238c971b6301cd8c33bfcc77"
---
seq: 29
at: "2026-12-25T08:48:39Z"
logged: "2026-12-25T08:48:39Z"
event: "voided"
entry: 28
reason: "Undone."
undo: true
result: "0351afd3336a6eaa43b401a332135c31"
hash: "6402d3bb2bcf70c9a8a9b0755a7a3bfd42c3512c0f67c08ca0d4ba12100f1ab0"
---
seq: 30
at: "2026-12-25T08:48:39Z"
logged: "2026-12-25T08:48:39Z"
event: "voided"
entry: 27
reason: "That one too."
undo: true
result: "0351afd3336a6eaa43b401a332135c31"
hash: "28a778b6b865d807087e4475b988e97d0ab614829fa3bcb19a76db8ab5c346ef"
---
seq: 31
at: "2026-03-01T18:15:00Z"
logged: "2026-12-25T08:48:39Z"
event: "finished"
result: "3d99fb836f283a9ab52c3ea282839408"
hash: "2fa02df3414737b7e118181886eb1c4fd12114d33c8f6cbd4413fccd4c1b7f67"
---
seq: 32
at: "2026-12-25T08:48:39Z"
logged: "2026-12-25T08:48:39Z"
event: "voided"
entry: 31
reason: "Undone."
undo: true
result: "0351afd3336a6eaa43b401a332135c31"
hash: "f4f83e3f910e6c5a9956263b0d43d2344d8c52dae1f6dd8378d1b38e539d07d7"
