# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T08:48:35Z"
event: "opened"
format: 1
game: "modern-art"
rules: 1
players: ["Ada", "Boris", "Cleo"]
settings: {"artists": [{"double": 2, "fixed": 2, "name": "Flurf", "once_around": 3, "open": 3, "sealed": 2}, {"double": 2, "fixed": 3, "name": "Bringle", "once_around": 2, "open": 3, "sealed": 3}, {"double": 2, "fixed": 3, "name": "Quillow", "once_around": 3, "open": 3, "sealed": 3}, {"double": 3, "fixed": 3, "name": "Morrab", "once_around": 3, "open": 3, "sealed": 3}, {"double": 3, "fixed": 3, "name": "Tansy", "once_around": 3, "open": 4, "sealed": 3}], "awards": [30, 20, 10], "cash": 100, "deadline_hours": null, "deals": [{"cards": [3, 1, 0], "players": 3}, {"cards": [3, 1, 0], "players": 4}, {"cards": [3, 1, 0], "players": 5}], "deck_order": null, "format": "plain", "free_once_around": false, "last_card_ends": false, "lone_double": false, "proofs": true, "round_ends_at": 3, "timezone": "UTC", "wording": {}}
secret: "8b1a7721b6862f6688436a36c62ae612649829ab50e3976e005853b367c056d0"
result: "0e4921312eb2c07909a9f0235f0032dc"
hash: "b32f8791db9993665f7edf58abefed81524e2e271f850e2609707e53c57202d3"
---
seq: 2
at: "2026-03-01T18:01:00Z"
logged: "2026-12-25T08:48:35Z"
event: "submitted"
player: "Ada"
text: "play b"
move: {"play": ["b"]}
result: "da2bd286008760ed53605a8dd1be7875"
hash: "c3cc724b204a8772299387a83a82d3c274659d65b16ad7d2abe8e71eafde7b93"
---
seq: 3
at: "2026-03-01T18:02:00Z"
logged: "2026-12-25T08:48:35Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
result: "07f2ec682d0856b3f15b97bd169291e5"
hash: "ebd442e80ccca7cb70d8fd8069d9ea75ec59eb4dac44a1b3ee9ee21347b7996f"
---
seq: 4
at: "2026-03-01T18:03:00Z"
logged: "2026-12-25T08:48:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
result: "7a0ffcee30447b188839dca2150c8670"
hash: "41732b94a12edc0418ea3ac22e1fc1133423f6925e242c204aca528ac3af29a0"
---
seq: 5
at: "2026-03-01T18:04:00Z"
logged: "2026-12-25T08:48:35Z"
event: "submitted"
player: "Cleo"
text: "bid 8"
move: {"bid": 8}
result: "8f020a0d69d3c87295ca73a6108ab646"
hash: "a64b9523440ae377be6eda218514166c0f7ee34f5695147f21b17460dd139515"
---
seq: 6
at: "2026-03-01T18:05:00Z"
logged: "2026-12-25T08:48:35Z"
event: "submitted"
player: "Boris"
text: "play a"
move: {"play": ["a"]}
result: "db05600eb585a362382c26bfdb5865f8"
hash: "2dafb35ae330d4f9ca8ef96c23f788a32961439835e5d08be8f6b39f93a022a6"
---
seq: 7
at: "2026-03-01T18:06:00Z"
logged: "2026-12-25T08:48:35Z"
event: "submitted"
player: "Boris"
text: "bid 5"
move: {"bid": 5}
result: "ffd315739fba279fa23046834627502c"
hash: "ec240a9cacbc4fe4c0d11ffe0f209261eafb3188244844ed4e88b24d21834e32"
---
seq: 8
at: "2026-03-01T18:07:00Z"
logged: "2026-12-25T08:48:35Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
result: "ea288c98c3233c9f68e1964b03c6da01"
hash: "09e55e0140ec017d909384c7b18afdea28d8b26bef23749dcf1a1056ece247cd"
---
seq: 9
at: "2026-03-01T18:08:00Z"
logged: "2026-12-25T08:48:35Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
result: "6187e1db227b5d86ddc6902514770a4a"
hash: "fb35ad1da624fe66ccd2414a35ae3f0f6c73c72f9615c1c3c946b375f9fd95c8"
---
seq: 10
at: "2026-03-01T18:09:00Z"
logged: "2026-12-25T08:48:35Z"
event: "submitted"
player: "Cleo"
text: "play c"
move: {"play": ["c"]}
result: "b8e29999da40fc602729e70424890a85"
hash: "4f1d76d43b7d9694feb72eca6e0ca77939551104750c7f29162c9af6756c316c"
---
seq: 11
at: "2026-03-01T18:10:00Z"
logged: "2026-12-25T08:48:35Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
result: "caf0712e296ddafb4ecc73d5985c2b4d"
hash: "63e6667be2034b48dfc962bfb86736b6ccb8484bbd7bd55262577ce743dfa7d5"
---
seq: 12
at: "2026-03-01T18:11:00Z"
logged: "2026-12-25T08:48:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
result: "c52dfab8ce7420a3bddb44f343fc6d41"
hash: "97149978278b6ec148355bfe70dda620b4f088e03b817a8a3993b5d7e9a83e0d"
---
seq: 13
at: "2026-03-01T18:12:00Z"
logged: "2026-12-25T08:48:35Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
result: "f21bf1e10dca40135d4a638f0c2569c4"
hash: "10fb79a490694112d31e0a89c36db4303082cdb420aa371d10575a9b7cf01374"
---
seq: 14
at: "2026-03-01T18:13:00Z"
logged: "2026-12-25T08:48:35Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
result: "4f663d7fa9020f708e835bf7d85233b9"
hash: "de5abf72963af107f769e8c59a54764a3e0edc84e9914c4858b407d9dd7f4c51"
---
seq: 15
at: "2026-03-01T18:14:00Z"
logged: "2026-12-25T08:48:35Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
result: "4f663d7fa9020f708e835bf7d85233b9"
hash: "b39094361247bf631fef5add74fdd352c41cf43c0e835dbf8271303bf97dc64c"
---
seq: 16
at: "2026-03-01T18:15:00Z"
logged: "2026-12-25T08:48:35Z"
event: "submitted"
player: "Cleo"
text: "close"
move: {"action": "close"}
result: "b99fac84e902b6ed122322fefc488437"
hash: "3ec9568e6dcd999d97ec6af6efbeec57a3f3348d9c88d550fe4df9730217b6bb"
---
seq: 17
at: "2026-03-01T18:16:00Z"
logged: "2026-12-25T08:48:35Z"
event: "submitted"
player: "Ada"
text: "play a"
move: {"play": ["a"]}
result: "1b2c51104545e4dae48a992eef14c333"
hash: "46a9913e1c6efada9e92ad5516c180b8206408237fea6057dd025320a3ce4e75"
---
seq: 18
at: "2026-03-01T18:17:00Z"
logged: "2026-12-25T08:48:35Z"
event: "submitted"
player: "Ada"
text: "bid 8"
move: {"bid": 8}
result: "d960e6b0d86cf1235fc787127b54b7ce"
hash: "720960931bf0106805d72a376e26b4bdfd4481357a78c9248b3fd88f78b31eb1"
---
seq: 19
at: "2026-03-01T18:18:00Z"
logged: "2026-12-25T08:48:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
result: "3162ec62a4750d66408b7557b84e1972"
hash: "4fc3dc30263b258d17297708fffdc00b02be57f46eac1507464429c6422938c9"
---
seq: 20
at: "2026-03-01T18:19:00Z"
logged: "2026-12-25T08:48:35Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
result: "a547e69a121ede7308b8d66923c9df6e"
hash: "d77982d15c7a9479c9828f2e63a8d72be75d8ae030bbc58375e978d5aa1ee63f"
---
seq: 21
at: "2026-03-01T18:20:00Z"
logged: "2026-12-25T08:48:35Z"
event: "submitted"
player: "Boris"
text: "play c"
move: {"play": ["c"]}
result: "d1d4662a2acf12ede263ca3115dd7222"
hash: "5bcd5ecf4c5664561d7536651fa463e003d3a3fbc9c339b72e54f529f19715cb"
---
seq: 22
at: "2026-03-01T18:21:00Z"
logged: "2026-12-25T08:48:35Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
result: "9f4f7771d01bb0ceb7fb88bc7eee7593"
hash: "76289c4961d0546a363edddd99f2a9867f40d7e71ab1b1bb5bb598af16fc3702"
---
seq: 23
at: "2026-03-01T18:22:00Z"
logged: "2026-12-25T08:48:35Z"
event: "submitted"
player: "Boris"
text: "bid 2"
move: {"bid": 2}
result: "a0fc1f1be5730aa2265767e7f29b9db3"
hash: "65add1572197ff1de6de7e87384bc62117f9790e0ebb54187eb15ab5487b157a"
