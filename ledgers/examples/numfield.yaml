# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-12-25T00:44:00Z"
logged: "2026-12-25T05:03:40Z"
event: "opened"
format: 1
game: "numfield"
rules: 1
players: ["Ada", "Boris", "Cleo", "Dmitri", "Esme"]
settings: {"bonus": 1, "count_self": true, "deadline_hours": 24, "format": "plain", "limit": 100, "proofs": true, "rounds": null, "stall_rounds": 10, "start": 200, "timezone": "UTC", "wording": {}}
secret: "b98ded00b15bdae443910c84350c1b5aae6f2cc1ce6987583cc86650c36c0a14"
result: "84dd06bb87cec08c8521b0147819a1ea"
hash: "23dd1332a8769c5e0ed94df954e4ef7c660c9170e86b1203e9e03224da152392"
---
seq: 2
at: "2026-12-25T00:51:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Dmitri"
text: "bet 5"
move: {"bet": 5}
strategy: "fixed"
hash: "fdc5d291e599a8de941628960e6537c40a20bc608e3ec9fa3c52355924307aea"
---
seq: 3
at: "2026-12-25T00:58:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Esme"
text: "bet 3"
move: {"bet": 3}
strategy: "follower"
hash: "65167a376b78a83043c1df1bf277dbbbb18f591d7e82920419e441a7a56055e5"
---
seq: 4
at: "2026-12-25T01:05:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Ada"
text: "bet 1"
move: {"bet": 1}
strategy: "best-response"
hash: "d45306b3bff708ae0b055ad0249878b93203181af8f937fad55477b6a8542ffa"
---
seq: 5
at: "2026-12-25T01:12:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Boris"
text: "bet 35"
move: {"bet": 35}
strategy: "random"
hash: "60198cae7bcb132beed953b9ecc36beefea317d320879230effb5f3c8f9133dc"
---
seq: 6
at: "2026-12-25T01:19:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"bet": 0}
strategy: "pass"
hash: "71734116b669f5f9afdb5e663a7dff85259b119f1adeed6b73fcbc506fbcfb31"
---
seq: 7
at: "2026-12-25T01:26:00Z"
logged: "2026-12-25T05:03:40Z"
event: "resolved"
result: "1dc24d93c1d7053af8b5a10b91376542"
hash: "36d5e716f650b7ee08d7e1f85f175d96c1e77e244d21f6936392a49453d0478d"
---
seq: 8
at: "2026-12-25T01:33:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Boris"
text: "bet 29"
move: {"bet": 29}
strategy: "random"
hash: "f7365860f6ec52483ccec459294fe656d2aa33f915ca63f498621ad26592c371"
---
seq: 9
at: "2026-12-25T01:40:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"bet": 0}
strategy: "pass"
hash: "5cd07d39e436cd572cc97600f1cb3690abd66a8b9279c7624625f5f840748ede"
---
seq: 10
at: "2026-12-25T01:47:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Dmitri"
text: "bet 5"
move: {"bet": 5}
strategy: "fixed"
hash: "8ba5d7e8cefe2e930f235425d3a60c1f5650590f4d65deffeffed9ebff870193"
---
seq: 11
at: "2026-12-25T01:54:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Esme"
text: "bet 5"
move: {"bet": 5}
strategy: "follower"
hash: "1066e0fdfb647b3d1d3df4bf335f6327314cfbc2d2d4e8807f3cca756ebaaedf"
---
seq: 12
at: "2026-12-25T02:01:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Ada"
text: "bet 6"
move: {"bet": 6}
strategy: "best-response"
hash: "a0907c3e1fb15d2b0fe57acf4f8062838a7fcab717459eca727196555483def5"
---
seq: 13
at: "2026-12-25T02:08:00Z"
logged: "2026-12-25T05:03:40Z"
event: "resolved"
result: "96087c59d8145bbf9ca5920d60f040c6"
hash: "084622967c72db3026ad6ccb7c755a3270edfa69d8a43bce7a577797a85d2317"
---
seq: 14
at: "2026-12-25T02:15:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Ada"
text: "bet 6"
move: {"bet": 6}
strategy: "best-response"
hash: "f893fef179ce1a1ace0a88ecd0d1bbdfaa21e6bd712d7a75672fc6a5d714cf1e"
---
seq: 15
at: "2026-12-25T02:22:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Boris"
text: "bet 78"
move: {"bet": 78}
strategy: "random"
hash: "2dda5e7fd276e64085091401077ea11256fb9f75f4f2498a8bc2f98964c19f14"
---
seq: 16
at: "2026-12-25T02:29:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"bet": 0}
strategy: "pass"
hash: "cf665e841c767e89b07f110613d1e7a22c35cce43a9e7527bd9c5f5d51f1d2d6"
---
seq: 17
at: "2026-12-25T02:36:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Dmitri"
text: "bet 5"
move: {"bet": 5}
strategy: "fixed"
hash: "4095a8215751692028cb14f62918530a4fd9e2a58e9a96b2ebb95482d99ed709"
---
seq: 18
at: "2026-12-25T02:43:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Esme"
text: "bet 6"
move: {"bet": 6}
strategy: "follower"
hash: "44656e618092d7497268477fbfba584310fbe4d5cc553c5cd249138e7ed80c72"
---
seq: 19
at: "2026-12-25T02:50:00Z"
logged: "2026-12-25T05:03:40Z"
event: "resolved"
result: "b9d1dba2208ee59b440f846c8708958e"
hash: "0f29faaadd6e784de7bf9c2077b0619a770837c55fa8b1e9929e11edbf0c3374"
---
seq: 20
at: "2026-12-25T02:57:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Ada"
text: "bet 7"
move: {"bet": 7}
strategy: "best-response"
hash: "72a5f844db2c0a3afe6b64f52784d4fef23f57a6735979772be4a09bb393ae6a"
---
seq: 21
at: "2026-12-25T03:04:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Boris"
text: "bet 41"
move: {"bet": 41}
strategy: "random"
hash: "3a49c2ce9d7b378798c2dcbbbecfa4430fde5ba710723f71ac404e4fed54a274"
---
seq: 22
at: "2026-12-25T03:11:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"bet": 0}
strategy: "pass"
hash: "aff10e0f965641c00e0fb9c6c37c93825584a31a46ca22c3541e3ff420513757"
---
seq: 23
at: "2026-12-25T03:18:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Dmitri"
text: "bet 5"
move: {"bet": 5}
strategy: "fixed"
hash: "720b86a396aa89ada9958171a0d454b5a086778325fb4572935c03a6d136a659"
---
seq: 24
at: "2026-12-25T03:25:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Esme"
text: "bet 6"
move: {"bet": 6}
strategy: "follower"
hash: "cf474945862dcbabee249227aa7c929c236aa0e26d607fb5a227d70df9611adf"
---
seq: 25
at: "2026-12-25T03:32:00Z"
logged: "2026-12-25T05:03:40Z"
event: "resolved"
result: "68daa2ec5fc6527546c2d5b218b1d9aa"
hash: "7ee79952df1233e44e3084bfd6a44cd6b7955dc9de9b4c6f834b51af0b33a521"
---
seq: 26
at: "2026-12-25T03:39:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Esme"
text: "bet 7"
move: {"bet": 7}
strategy: "follower"
hash: "2c5e713f3cad6f7826e49e1abf2d14c761f762fba89b11dc8c7c3916b05f36a3"
---
seq: 27
at: "2026-12-25T03:46:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Ada"
text: "bet 7"
move: {"bet": 7}
strategy: "best-response"
hash: "5d9ca6ae0c54c29bd41cab39653f78face327100450257b18e29709bc62d18e9"
---
seq: 28
at: "2026-12-25T03:53:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Boris"
text: "bet 94"
move: {"bet": 94}
strategy: "random"
hash: "c5d001a8b222c46376ae27172fdd1ddcc10a66deecb18557b4b5c52e4ab5ed19"
---
seq: 29
at: "2026-12-25T04:00:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"bet": 0}
strategy: "pass"
hash: "fa68264e174432b247d6fea6277357a330629422577e1e220c127c132c420857"
---
seq: 30
at: "2026-12-25T04:07:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Dmitri"
text: "bet 5"
move: {"bet": 5}
strategy: "fixed"
hash: "a15b4609f5643371459489de7092266300530b673a4db5de5a12216e73781bc8"
---
seq: 31
at: "2026-12-25T04:14:00Z"
logged: "2026-12-25T05:03:40Z"
event: "resolved"
result: "786825b96ba235b7ddf9189047c4a75a"
hash: "cf87625afff372c5307e75a910539057c36dd862247eaf193f4bb26a438dcc05"
---
seq: 32
at: "2026-12-25T04:21:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Ada"
text: "bet 8"
move: {"bet": 8}
strategy: "best-response"
hash: "cc87f9da098eec7ffb708db0b908f2c5333e9670c5a4f18300d70182e4711cd0"
---
seq: 33
at: "2026-12-25T04:28:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Boris"
text: "bet 40"
move: {"bet": 40}
strategy: "random"
hash: "266f0d62cc4d5924c82c0b9edce5dd41df20d3380d177d669f248344f1ca031d"
---
seq: 34
at: "2026-12-25T04:35:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"bet": 0}
strategy: "pass"
hash: "7dde8f7a1bee69c07ffa29cf8933c62283ca1b1f46616ab0d1686e5c61c27d1b"
---
seq: 35
at: "2026-12-25T04:42:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Dmitri"
text: "bet 5"
move: {"bet": 5}
strategy: "fixed"
hash: "a3ac8334f70739f842a81b6b3cd4be460e8ae150f1c5f05149813a03dd09d4f8"
---
seq: 36
at: "2026-12-25T04:49:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Esme"
text: "bet 7"
move: {"bet": 7}
strategy: "follower"
hash: "345ceef3da8a0d8a2e82baa5657f0bedcec7d290d7d1b3edbf60e13b1c64b169"
---
seq: 37
at: "2026-12-25T04:56:00Z"
logged: "2026-12-25T05:03:40Z"
event: "resolved"
result: "b7956e04d8eaf756bde9675a8142e774"
hash: "537b1815e158785b5e8732908f5fd107bc0e7f44546c3ef0e072db27c61c0ce3"
---
seq: 38
at: "2026-12-25T05:03:00Z"
logged: "2026-12-25T05:03:40Z"
event: "finished"
result: "ce5cbd9255bb516443b5da49a0ef2439"
hash: "5c0ead1dfaff964ea926db85fe10d61f42618bbd918b13303987508299684d5e"
