# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-12-25T00:10:00Z"
logged: "2026-12-25T04:29:36Z"
event: "opened"
format: 1
game: "numfield"
rules: 1
players: ["Ada", "Boris", "Cleo", "Dmitri", "Esme"]
settings: {"bonus": 1, "count_self": true, "deadline_hours": 24, "format": "plain", "limit": 100, "proofs": true, "rounds": null, "stall_rounds": 10, "start": 200, "timezone": "UTC", "wording": {}}
secret: "b98ded00b15bdae443910c84350c1b5aae6f2cc1ce6987583cc86650c36c0a14"
result: "84dd06bb87cec08c8521b0147819a1ea"
hash: "75dc8aa1492414db84cddfd455973b8d39e8af31292e04edc32725ecfaee2c6a"
---
seq: 2
at: "2026-12-25T00:17:00Z"
logged: "2026-12-25T04:29:36Z"
event: "submitted"
player: "Dmitri"
text: "bet 5"
move: {"bet": 5}
strategy: "fixed"
hash: "54cb38e74e8ee9dd357b038503800133f64e5bcecb27f94e544d2c7eb446df05"
---
seq: 3
at: "2026-12-25T00:24:00Z"
logged: "2026-12-25T04:29:36Z"
event: "submitted"
player: "Esme"
text: "bet 3"
move: {"bet": 3}
strategy: "follower"
hash: "6aaa2f8058f4d02ee506f935cf5112a55df43a02b83fe3d3c63c1d2bdbb1d7a1"
---
seq: 4
at: "2026-12-25T00:31:00Z"
logged: "2026-12-25T04:29:36Z"
event: "submitted"
player: "Ada"
text: "bet 1"
move: {"bet": 1}
strategy: "best-response"
hash: "11078c7a430c2ad1c944c0fa8e6cbeb24f66390ff2fc42eeadf2af2b55d99fbc"
---
seq: 5
at: "2026-12-25T00:38:00Z"
logged: "2026-12-25T04:29:36Z"
event: "submitted"
player: "Boris"
text: "bet 35"
move: {"bet": 35}
strategy: "random"
hash: "16c2ffe1d352db8e7169528c2095e6cfe198e0a04df90553aed01de215538a41"
---
seq: 6
at: "2026-12-25T00:45:00Z"
logged: "2026-12-25T04:29:36Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"bet": 0}
strategy: "pass"
hash: "36550db4bde3d49f632d6c452c85def292de561b68bf385a8953a7028c0c9b7b"
---
seq: 7
at: "2026-12-25T00:52:00Z"
logged: "2026-12-25T04:29:36Z"
event: "resolved"
result: "1dc24d93c1d7053af8b5a10b91376542"
hash: "70aaffef655e3a947ba06d4c4a4bae6be91ad7c5cebecf22d48befa2225174f0"
---
seq: 8
at: "2026-12-25T00:59:00Z"
logged: "2026-12-25T04:29:36Z"
event: "submitted"
player: "Boris"
text: "bet 29"
move: {"bet": 29}
strategy: "random"
hash: "d73b94549a025a9a16f4faea13e69ead6ac35d06b8895099a7d6bbb83f7c080b"
---
seq: 9
at: "2026-12-25T01:06:00Z"
logged: "2026-12-25T04:29:36Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"bet": 0}
strategy: "pass"
hash: "9896e5285382fda3ba11ff2ca1311298d726812ab2cf933a24e5bafc065b330f"
---
seq: 10
at: "2026-12-25T01:13:00Z"
logged: "2026-12-25T04:29:36Z"
event: "submitted"
player: "Dmitri"
text: "bet 5"
move: {"bet": 5}
strategy: "fixed"
hash: "852fc86632ac2387f62c779e0ed80ff81d605081db7e90367b5c1c2c647329cf"
---
seq: 11
at: "2026-12-25T01:20:00Z"
logged: "2026-12-25T04:29:36Z"
event: "submitted"
player: "Esme"
text: "bet 5"
move: {"bet": 5}
strategy: "follower"
hash: "7a81f05b9057e6530f2390cf25f9f1c7622c567c200cd1e7fa3215a888ec947e"
---
seq: 12
at: "2026-12-25T01:27:00Z"
logged: "2026-12-25T04:29:36Z"
event: "submitted"
player: "Ada"
text: "bet 6"
move: {"bet": 6}
strategy: "best-response"
hash: "56cd4bd8f86961fefe4964241e81001a7f673348dbd42362640138a49b181bc3"
---
seq: 13
at: "2026-12-25T01:34:00Z"
logged: "2026-12-25T04:29:36Z"
event: "resolved"
result: "96087c59d8145bbf9ca5920d60f040c6"
hash: "d18bf088dc12fc26878f696c2267f1232c4ed8711945eede67076b99be0c9266"
---
seq: 14
at: "2026-12-25T01:41:00Z"
logged: "2026-12-25T04:29:36Z"
event: "submitted"
player: "Ada"
text: "bet 6"
move: {"bet": 6}
strategy: "best-response"
hash: "d30ed5962943cbcc4b8adabfd8fee9a4484dd7b2916d2219c75f41c09e58477d"
---
seq: 15
at: "2026-12-25T01:48:00Z"
logged: "2026-12-25T04:29:36Z"
event: "submitted"
player: "Boris"
text: "bet 78"
move: {"bet": 78}
strategy: "random"
hash: "66d794eb75df85336d479d4faf475bcf71e0dc7eafb3295ed9594a15a990814e"
---
seq: 16
at: "2026-12-25T01:55:00Z"
logged: "2026-12-25T04:29:36Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"bet": 0}
strategy: "pass"
hash: "1c263bcae3dab319a09dcf6eddaf4025f770e970001bb03c8cccb869dd31aac6"
---
seq: 17
at: "2026-12-25T02:02:00Z"
logged: "2026-12-25T04:29:36Z"
event: "submitted"
player: "Dmitri"
text: "bet 5"
move: {"bet": 5}
strategy: "fixed"
hash: "23fcb88d5cc5990f58223fff70325897303a3abd83d61d155dedcdeeada0e9f2"
---
seq: 18
at: "2026-12-25T02:09:00Z"
logged: "2026-12-25T04:29:36Z"
event: "submitted"
player: "Esme"
text: "bet 6"
move: {"bet": 6}
strategy: "follower"
hash: "78ddfe5dee71f624f59ab2b36d4f27d8be38a44cf359ead6c41af5bccbf2ffd4"
---
seq: 19
at: "2026-12-25T02:16:00Z"
logged: "2026-12-25T04:29:36Z"
event: "resolved"
result: "b9d1dba2208ee59b440f846c8708958e"
hash: "32c96991e139f3bbf4a7bdd863bab8d6b979352db10f85d206c1905c5cfb8ccb"
---
seq: 20
at: "2026-12-25T02:23:00Z"
logged: "2026-12-25T04:29:36Z"
event: "submitted"
player: "Ada"
text: "bet 7"
move: {"bet": 7}
strategy: "best-response"
hash: "0b6aff7d4c3df81df84415eeb17c9864ff22efbfcc05e4ffe8d700903a9501e3"
---
seq: 21
at: "2026-12-25T02:30:00Z"
logged: "2026-12-25T04:29:36Z"
event: "submitted"
player: "Boris"
text: "bet 41"
move: {"bet": 41}
strategy: "random"
hash: "927afbfd6e3cebcb2df03bc0fd7d540d09a9b1f0f6c6ccede3f951c97ecbafb6"
---
seq: 22
at: "2026-12-25T02:37:00Z"
logged: "2026-12-25T04:29:36Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"bet": 0}
strategy: "pass"
hash: "7a8a600773901d8204d88271d8001069970de412a6517d89930e9bb016d730ff"
---
seq: 23
at: "2026-12-25T02:44:00Z"
logged: "2026-12-25T04:29:36Z"
event: "submitted"
player: "Dmitri"
text: "bet 5"
move: {"bet": 5}
strategy: "fixed"
hash: "c636226a5a945b9ef7b8fbea5e3f088637aab9a58cbb294b31057fd666933853"
---
seq: 24
at: "2026-12-25T02:51:00Z"
logged: "2026-12-25T04:29:36Z"
event: "submitted"
player: "Esme"
text: "bet 6"
move: {"bet": 6}
strategy: "follower"
hash: "96f9756affe3b2707dce7fa741ec2aaf87e0e7c07ff00586f73066e18d25f6ac"
---
seq: 25
at: "2026-12-25T02:58:00Z"
logged: "2026-12-25T04:29:36Z"
event: "resolved"
result: "68daa2ec5fc6527546c2d5b218b1d9aa"
hash: "115d490f67f9f1e915448f251e0dd97d30b247ec40159eb54677bc1c1fda5815"
---
seq: 26
at: "2026-12-25T03:05:00Z"
logged: "2026-12-25T04:29:36Z"
event: "submitted"
player: "Esme"
text: "bet 7"
move: {"bet": 7}
strategy: "follower"
hash: "5367e16da4250ef60d8c409d4e20b24a9f32366a369c10d40ddccd0c4e6dd5b0"
---
seq: 27
at: "2026-12-25T03:12:00Z"
logged: "2026-12-25T04:29:36Z"
event: "submitted"
player: "Ada"
text: "bet 7"
move: {"bet": 7}
strategy: "best-response"
hash: "47a5bd6159c30316e99ac2334995d696173baea9141f72e24afc6ab1499708bb"
---
seq: 28
at: "2026-12-25T03:19:00Z"
logged: "2026-12-25T04:29:36Z"
event: "submitted"
player: "Boris"
text: "bet 94"
move: {"bet": 94}
strategy: "random"
hash: "731ada2ab698a3b573dc5a234dd079b37834f96a7db410b6abf2f7e3b2ef54c4"
---
seq: 29
at: "2026-12-25T03:26:00Z"
logged: "2026-12-25T04:29:36Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"bet": 0}
strategy: "pass"
hash: "b78a1c09dd3ae457e6f7ee6f0154a5a2a23ea994a5e05a1e04734913dbef9fe0"
---
seq: 30
at: "2026-12-25T03:33:00Z"
logged: "2026-12-25T04:29:36Z"
event: "submitted"
player: "Dmitri"
text: "bet 5"
move: {"bet": 5}
strategy: "fixed"
hash: "f1ef8d7fd0e75efbfdd1f8885d1662ef783e5234dd5629a649d6a055670dfe8c"
---
seq: 31
at: "2026-12-25T03:40:00Z"
logged: "2026-12-25T04:29:36Z"
event: "resolved"
result: "786825b96ba235b7ddf9189047c4a75a"
hash: "565a0d35d91a473bdd8a0a788980b6ff9019f2dcfb93bb9a3e642ac542729a00"
---
seq: 32
at: "2026-12-25T03:47:00Z"
logged: "2026-12-25T04:29:36Z"
event: "submitted"
player: "Ada"
text: "bet 8"
move: {"bet": 8}
strategy: "best-response"
hash: "293e357f9ab1ad08936a070c5ef1531028e181360174aa140f85101ca6df75b4"
---
seq: 33
at: "2026-12-25T03:54:00Z"
logged: "2026-12-25T04:29:36Z"
event: "submitted"
player: "Boris"
text: "bet 40"
move: {"bet": 40}
strategy: "random"
hash: "01e6ab9be319afcc3873a47c168fa3a14d4ed559e0b41d609f74d0cf69b18488"
---
seq: 34
at: "2026-12-25T04:01:00Z"
logged: "2026-12-25T04:29:36Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"bet": 0}
strategy: "pass"
hash: "45e8aebf123cc27adffedf0573a1238a429b6cd06a7cf33a5d7891a6181dbc69"
---
seq: 35
at: "2026-12-25T04:08:00Z"
logged: "2026-12-25T04:29:36Z"
event: "submitted"
player: "Dmitri"
text: "bet 5"
move: {"bet": 5}
strategy: "fixed"
hash: "234a5a7c0a065bbd7cc74c3faea553da5bc52f1bc11f671ebb13fe9fc8bd17ef"
---
seq: 36
at: "2026-12-25T04:15:00Z"
logged: "2026-12-25T04:29:36Z"
event: "submitted"
player: "Esme"
text: "bet 7"
move: {"bet": 7}
strategy: "follower"
hash: "0b0a80cb36fc51659bffd47d064cd42e3a57862d7cfdfbd63a24331068ae8ffc"
---
seq: 37
at: "2026-12-25T04:22:00Z"
logged: "2026-12-25T04:29:36Z"
event: "resolved"
result: "b7956e04d8eaf756bde9675a8142e774"
hash: "4a49f47d741deecf7687914f994613e44fb9fbd22e8f5ce96cf79c74fa0ca199"
---
seq: 38
at: "2026-12-25T04:29:00Z"
logged: "2026-12-25T04:29:36Z"
event: "finished"
result: "ce5cbd9255bb516443b5da49a0ef2439"
hash: "924090aea935bb64a082d16ad5881c23592c741a6273e5e38e4ae76415f8cafd"
