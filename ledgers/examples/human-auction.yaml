# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-12-24T19:30:00Z"
logged: "2026-12-25T04:29:34Z"
event: "opened"
format: 1
game: "human-auction"
rules: 1
players: ["Ada", "Boris", "Cleo", "Dmitri", "Esme", "Farid"]
settings: {"bank": {}, "beaten_points": "1", "buying_hours": 24, "buying_limit": 500, "cash": 150, "certificate_points": "1", "deadline_hours": 48, "format": "plain", "inactivity_limit": 3, "inactivity_points": "1", "income_cap": 20, "loan": 100, "proofs": true, "repeat_points": "0.5", "rounds": 10, "set_points": "5", "timezone": "UTC", "unit_points": "0.9", "unit_price": 100, "waiver_size": 5, "winners": 3, "wording": {}}
secret: "b98ded00b15bdae443910c84350c1b5aae6f2cc1ce6987583cc86650c36c0a14"
result: "2fa7fac5c6b93c2b03c00480f17790a3"
hash: "341ecadc5eeb8726028fc74a7d474a4aa527bad8d02e602df8687424008696ff"
---
seq: 2
at: "2026-12-24T19:37:00Z"
logged: "2026-12-25T04:29:34Z"
event: "submitted"
player: "Esme"
text: "Farid 12m, Cleo 13m, Ada 14m, Boris 9m, Dmitri 15m"
move: {"bids": [{"amount": 12, "target": "Farid"}, {"amount": 13, "target": "Cleo"}, {"amount": 14, "target": "Ada"}, {"amount": 9, "target": "Boris"}, {"amount": 15, "target": "Dmitri"}]}
strategy: "collector"
hash: "b58a34c9ebe39786169dd6dec3adc7211e8714234fb7b5aac10d4b0fedb3a347"
---
seq: 3
at: "2026-12-24T19:44:00Z"
logged: "2026-12-25T04:29:34Z"
event: "submitted"
player: "Farid"
text: "Cleo 200m, Boris 12m, Ada 2m, Dmitri 0m"
move: {"bids": [{"amount": 200, "target": "Cleo"}, {"amount": 12, "target": "Boris"}, {"amount": 2, "target": "Ada"}, {"amount": 0, "target": "Dmitri"}]}
strategy: "random"
hash: "fca3fa1a26dd57543a3ea4ede13e4758abb11165902c041c3d027876b6e94241"
---
seq: 4
at: "2026-12-24T19:51:00Z"
logged: "2026-12-25T04:29:34Z"
event: "submitted"
player: "Ada"
text: "Esme 13m, Boris 13m, Farid 15m, Cleo 14m, Dmitri 7m"
move: {"bids": [{"amount": 13, "target": "Esme"}, {"amount": 13, "target": "Boris"}, {"amount": 15, "target": "Farid"}, {"amount": 14, "target": "Cleo"}, {"amount": 7, "target": "Dmitri"}]}
strategy: "collector"
hash: "8aff928456dd88ec85d6c9effafd8ed7d34a5c24c4d4056a2f60a69fb9099bd3"
---
seq: 5
at: "2026-12-24T19:58:00Z"
logged: "2026-12-25T04:29:34Z"
event: "submitted"
player: "Boris"
text: "Cleo 21m, Dmitri 45m, Esme 5m"
move: {"bids": [{"amount": 21, "target": "Cleo"}, {"amount": 45, "target": "Dmitri"}, {"amount": 5, "target": "Esme"}]}
strategy: "random"
hash: "1338ac7726e93df0f14d69b0ff5056f62d3f4aa6abaaaa7228aea65b317070f5"
---
seq: 6
at: "2026-12-24T20:05:00Z"
logged: "2026-12-25T04:29:34Z"
event: "submitted"
player: "Cleo"
text: "Farid 12m, Ada 10m, Dmitri 15m, Boris 14m, Esme 12m"
move: {"bids": [{"amount": 12, "target": "Farid"}, {"amount": 10, "target": "Ada"}, {"amount": 15, "target": "Dmitri"}, {"amount": 14, "target": "Boris"}, {"amount": 12, "target": "Esme"}]}
strategy: "collector"
hash: "fb3427b6d49d0ce0b12e1f6ef0350042cdc5e2b5e81ba28e6173a61469c275d2"
---
seq: 7
at: "2026-12-24T20:12:00Z"
logged: "2026-12-25T04:29:34Z"
event: "submitted"
player: "Dmitri"
text: "Cleo 5m, Esme 45m, Ada 5m"
move: {"bids": [{"amount": 5, "target": "Cleo"}, {"amount": 45, "target": "Esme"}, {"amount": 5, "target": "Ada"}]}
strategy: "random"
hash: "0ff2ff761480a378f0041ac74ed33d4aa78045cd54b2f4b449b156877e4323b5"
---
seq: 8
at: "2026-12-24T20:19:00Z"
logged: "2026-12-25T04:29:34Z"
event: "resolved"
result: "e984ec215fd44e6f6b9790e193402f55"
hash: "3d6fca4552655a28910593c572cc02d628588b155cc5f6477189f1311e79e78b"
---
seq: 9
at: "2026-12-24T20:26:00Z"
logged: "2026-12-25T04:29:34Z"
event: "submitted"
player: "Boris"
text: "Ada 0m, Esme 5m, Dmitri 200m, Boris 5m"
move: {"bids": [{"amount": 0, "target": "Ada"}, {"amount": 5, "target": "Esme"}, {"amount": 200, "target": "Dmitri"}, {"amount": 5, "target": "Boris"}]}
strategy: "random"
hash: "fab1a91920662dbb7844e4537fdc42640c89b603e2a1a6fdcd667ecec27436ec"
---
seq: 10
at: "2026-12-24T20:33:00Z"
logged: "2026-12-25T04:29:34Z"
event: "submitted"
player: "Cleo"
text: "Esme 11m, Farid 9m, Ada 13m, Dmitri 17m, Boris 15m"
move: {"bids": [{"amount": 11, "target": "Esme"}, {"amount": 9, "target": "Farid"}, {"amount": 13, "target": "Ada"}, {"amount": 17, "target": "Dmitri"}, {"amount": 15, "target": "Boris"}]}
strategy: "collector"
hash: "3653fc28ae75584423782ce1232e16e81e8d22eac5574127443b9ea308cdc211"
---
seq: 11
at: "2026-12-24T20:40:00Z"
logged: "2026-12-25T04:29:34Z"
event: "submitted"
player: "Dmitri"
text: "Esme 200m, Boris 5m, Farid 5m, Cleo 45m, Ada 45m, Dmitri 12m"
move: {"bids": [{"amount": 200, "target": "Esme"}, {"amount": 5, "target": "Boris"}, {"amount": 5, "target": "Farid"}, {"amount": 45, "target": "Cleo"}, {"amount": 45, "target": "Ada"}, {"amount": 12, "target": "Dmitri"}]}
strategy: "random"
hash: "cd9f7e77edf4c3bc6589110d5039eb4c7d508902aa30611be25582c10e5ed806"
---
seq: 12
at: "2026-12-24T20:47:00Z"
logged: "2026-12-25T04:29:34Z"
event: "submitted"
player: "Esme"
text: "Boris 10m, Ada 15m, Dmitri 11m, Cleo 13m, Farid 8m"
move: {"bids": [{"amount": 10, "target": "Boris"}, {"amount": 15, "target": "Ada"}, {"amount": 11, "target": "Dmitri"}, {"amount": 13, "target": "Cleo"}, {"amount": 8, "target": "Farid"}]}
strategy: "collector"
hash: "792837c7cb8b00b9020a8edcf3746c8d44b86953c62bd20b420e3547189ee893"
---
seq: 13
at: "2026-12-24T20:54:00Z"
logged: "2026-12-25T04:29:34Z"
event: "submitted"
player: "Farid"
text: "Ada 2m"
move: {"bids": [{"amount": 2, "target": "Ada"}]}
strategy: "random"
hash: "418164d0320b9863babec8662c9c537fb39421e41bc6dd1135de5a1814d0b968"
---
seq: 14
at: "2026-12-24T21:01:00Z"
logged: "2026-12-25T04:29:34Z"
event: "submitted"
player: "Ada"
text: "Cleo 8m, Boris 9m, Dmitri 7m, Farid 11m, Esme 9m"
move: {"bids": [{"amount": 8, "target": "Cleo"}, {"amount": 9, "target": "Boris"}, {"amount": 7, "target": "Dmitri"}, {"amount": 11, "target": "Farid"}, {"amount": 9, "target": "Esme"}]}
strategy: "collector"
hash: "30e76c6773eff53daece0ba30a26c22a85666bc5a9aea3e8a42ddbdef504b355"
---
seq: 15
at: "2026-12-24T21:08:00Z"
logged: "2026-12-25T04:29:34Z"
event: "resolved"
result: "72eb712c657f92f9000c5bb852a80afe"
hash: "2f8f0999439155317d4db1d9748d0a2b89bbdb82f52ef9212be2708f70d6d38e"
---
seq: 16
at: "2026-12-24T21:15:00Z"
logged: "2026-12-25T04:29:34Z"
event: "submitted"
player: "Ada"
text: "Cleo 11m, Dmitri 8m, Farid 9m, Boris 14m, Esme 15m"
move: {"bids": [{"amount": 11, "target": "Cleo"}, {"amount": 8, "target": "Dmitri"}, {"amount": 9, "target": "Farid"}, {"amount": 14, "target": "Boris"}, {"amount": 15, "target": "Esme"}]}
strategy: "collector"
hash: "616e79f26ac73ec89dcb08f5bec85169917f1cc57a0e305752933d226b11b06d"
---
seq: 17
at: "2026-12-24T21:22:00Z"
logged: "2026-12-25T04:29:34Z"
event: "submitted"
player: "Boris"
text: "Ada 0m"
move: {"bids": [{"amount": 0, "target": "Ada"}]}
strategy: "random"
hash: "0fd24cd5edd33be1c1f925f354d7edcace4385bc700218bee4dcff68566355fa"
---
seq: 18
at: "2026-12-24T21:29:00Z"
logged: "2026-12-25T04:29:34Z"
event: "submitted"
player: "Cleo"
text: "Ada 14m, Esme 18m, Boris 10m, Farid 14m, Dmitri 17m"
move: {"bids": [{"amount": 14, "target": "Ada"}, {"amount": 18, "target": "Esme"}, {"amount": 10, "target": "Boris"}, {"amount": 14, "target": "Farid"}, {"amount": 17, "target": "Dmitri"}]}
strategy: "collector"
hash: "a3daed44a2e5036bfcc595030629d0daf0b71176e0754076d6b54ea2591507da"
---
seq: 19
at: "2026-12-24T21:36:00Z"
logged: "2026-12-25T04:29:34Z"
event: "submitted"
player: "Dmitri"
text: "Boris 2m, Cleo 5m"
move: {"bids": [{"amount": 2, "target": "Boris"}, {"amount": 5, "target": "Cleo"}]}
strategy: "random"
hash: "f3530f5622549d58fa04b501e79da177476f59df843cbf05f046068b71d40dec"
---
seq: 20
at: "2026-12-24T21:43:00Z"
logged: "2026-12-25T04:29:34Z"
event: "submitted"
player: "Esme"
text: "Ada 18m, Dmitri 13m, Cleo 20m, Farid 18m, Boris 16m"
move: {"bids": [{"amount": 18, "target": "Ada"}, {"amount": 13, "target": "Dmitri"}, {"amount": 20, "target": "Cleo"}, {"amount": 18, "target": "Farid"}, {"amount": 16, "target": "Boris"}]}
strategy: "collector"
hash: "0ed84cc4740a3a48f3827f4e868fa9b746df883a654ccb6ccd987cbe71891268"
---
seq: 21
at: "2026-12-24T21:50:00Z"
logged: "2026-12-25T04:29:34Z"
event: "submitted"
player: "Farid"
text: "Boris 0m, Cleo 5m, Ada 21m, Esme 5m, Dmitri 5m, Farid 12m"
move: {"bids": [{"amount": 0, "target": "Boris"}, {"amount": 5, "target": "Cleo"}, {"amount": 21, "target": "Ada"}, {"amount": 5, "target": "Esme"}, {"amount": 5, "target": "Dmitri"}, {"amount": 12, "target": "Farid"}]}
strategy: "random"
hash: "61535824f236ed1a22493927a4f499aa263226a8eb8a0a6fa49db6442a296a7e"
---
seq: 22
at: "2026-12-24T21:57:00Z"
logged: "2026-12-25T04:29:34Z"
event: "resolved"
result: "542379b9197949fb04f7445098ba1fe7"
hash: "99bee5d49690d70e390672d7e55ae478e946499f47ae896928bd93adcb2c70b5"
---
seq: 23
at: "2026-12-24T22:04:00Z"
logged: "2026-12-25T04:29:34Z"
event: "submitted"
player: "Boris"
text: "Ada 45m, Esme 0m, Cleo 5m, Boris 0m"
move: {"bids": [{"amount": 45, "target": "Ada"}, {"amount": 0, "target": "Esme"}, {"amount": 5, "target": "Cleo"}, {"amount": 0, "target": "Boris"}]}
strategy: "random"
hash: "ec806d596caaca6a9832637b41becbdef84a286dc8aa3d28b763816146558140"
---
seq: 24
at: "2026-12-24T22:11:00Z"
logged: "2026-12-25T04:29:34Z"
event: "submitted"
player: "Cleo"
text: "Ada 20m, Boris 21m, Farid 21m, Esme 15m, Dmitri 22m"
move: {"bids": [{"amount": 20, "target": "Ada"}, {"amount": 21, "target": "Boris"}, {"amount": 21, "target": "Farid"}, {"amount": 15, "target": "Esme"}, {"amount": 22, "target": "Dmitri"}]}
strategy: "collector"
hash: "a9513fddbbd73fba525b8986319602350fbd9bd2645b757e70ef7580e7c13ba9"
---
seq: 25
at: "2026-12-24T22:18:00Z"
logged: "2026-12-25T04:29:34Z"
event: "submitted"
player: "Dmitri"
text: "Farid 12m, Cleo 200m"
move: {"bids": [{"amount": 12, "target": "Farid"}, {"amount": 200, "target": "Cleo"}]}
strategy: "random"
hash: "3b489a6c565af49df79fcb350657fe5697e9eb9fa33a1df16fdaf17b605a8542"
---
seq: 26
at: "2026-12-24T22:25:00Z"
logged: "2026-12-25T04:29:34Z"
event: "submitted"
player: "Esme"
text: "Dmitri 15m, Cleo 15m, Farid 11m, Boris 16m, Ada 17m"
move: {"bids": [{"amount": 15, "target": "Dmitri"}, {"amount": 15, "target": "Cleo"}, {"amount": 11, "target": "Farid"}, {"amount": 16, "target": "Boris"}, {"amount": 17, "target": "Ada"}]}
strategy: "collector"
hash: "81cd79c9e1767c8df17914228ab7775f60dc45118671ac979ebbac7aed7dbdc4"
---
seq: 27
at: "2026-12-24T22:32:00Z"
logged: "2026-12-25T04:29:34Z"
event: "submitted"
player: "Farid"
text: "Ada 5m, Farid 45m, Boris 45m, Cleo 5m, Dmitri 5m, Esme 5m"
move: {"bids": [{"amount": 5, "target": "Ada"}, {"amount": 45, "target": "Farid"}, {"amount": 45, "target": "Boris"}, {"amount": 5, "target": "Cleo"}, {"amount": 5, "target": "Dmitri"}, {"amount": 5, "target": "Esme"}]}
strategy: "random"
hash: "5073ac2a23e1ffc299e8dcfbeab57774d36d7c10dfa2e23bd548e0e41579f861"
---
seq: 28
at: "2026-12-24T22:39:00Z"
logged: "2026-12-25T04:29:34Z"
event: "submitted"
player: "Ada"
text: "Boris 12m, Farid 13m, Dmitri 19m, Esme 19m, Cleo 15m"
move: {"bids": [{"amount": 12, "target": "Boris"}, {"amount": 13, "target": "Farid"}, {"amount": 19, "target": "Dmitri"}, {"amount": 19, "target": "Esme"}, {"amount": 15, "target": "Cleo"}]}
strategy: "collector"
hash: "2c46576ead0f37ae14b2b0992982914b99fb20b5596903593a274fa5ff5a499f"
---
seq: 29
at: "2026-12-24T22:46:00Z"
logged: "2026-12-25T04:29:34Z"
event: "resolved"
result: "b9baf646725fe3cf346130feb3e77ee4"
hash: "6b05fbf51e87ecc433ff1db12d2bb5844a8a32bf23533bbf4a4a0693c7de84a6"
---
seq: 30
at: "2026-12-24T22:53:00Z"
logged: "2026-12-25T04:29:34Z"
event: "submitted"
player: "Farid"
text: "Cleo 21m, Ada 0m, Boris 5m, Esme 0m"
move: {"bids": [{"amount": 21, "target": "Cleo"}, {"amount": 0, "target": "Ada"}, {"amount": 5, "target": "Boris"}, {"amount": 0, "target": "Esme"}]}
strategy: "random"
hash: "3a350f19facb3d67d33fa5e4eee9c0548e9aa58ffd425d5725ac685eebeff474"
---
seq: 31
at: "2026-12-24T23:00:00Z"
logged: "2026-12-25T04:29:34Z"
event: "submitted"
player: "Ada"
text: "Farid 16m, Boris 18m, Dmitri 21m, Cleo 19m, Esme 15m"
move: {"bids": [{"amount": 16, "target": "Farid"}, {"amount": 18, "target": "Boris"}, {"amount": 21, "target": "Dmitri"}, {"amount": 19, "target": "Cleo"}, {"amount": 15, "target": "Esme"}]}
strategy: "collector"
hash: "64963051bde4d77d07934d0d3b796fa8812ff82cd61b80d05325bda0132ea0a0"
---
seq: 32
at: "2026-12-24T23:07:00Z"
logged: "2026-12-25T04:29:34Z"
event: "submitted"
player: "Boris"
text: "Dmitri 5m"
move: {"bids": [{"amount": 5, "target": "Dmitri"}]}
strategy: "random"
hash: "e6471d4b2d0e7a9d3ab0e0da609f8a9ad17e1e4f2b0c7faeb9b41e2580b1fbda"
---
seq: 33
at: "2026-12-24T23:14:00Z"
logged: "2026-12-25T04:29:34Z"
event: "submitted"
player: "Cleo"
text: "Ada 14m, Farid 22m, Esme 21m, Dmitri 22m, Boris 22m"
move: {"bids": [{"amount": 14, "target": "Ada"}, {"amount": 22, "target": "Farid"}, {"amount": 21, "target": "Esme"}, {"amount": 22, "target": "Dmitri"}, {"amount": 22, "target": "Boris"}]}
strategy: "collector"
hash: "bb67872f04dc1a498571e1bbb7ea3c49143fe670c813d4fe233444058ecc4d06"
---
seq: 34
at: "2026-12-24T23:21:00Z"
logged: "2026-12-25T04:29:34Z"
event: "submitted"
player: "Dmitri"
text: "Ada 5m, Farid 0m, Dmitri 2m"
move: {"bids": [{"amount": 5, "target": "Ada"}, {"amount": 0, "target": "Farid"}, {"amount": 2, "target": "Dmitri"}]}
strategy: "random"
hash: "5ebb7c7a79604d98f24997e1388d81ea3e1a699f872a0164291744bcae0c4d0f"
---
seq: 35
at: "2026-12-24T23:28:00Z"
logged: "2026-12-25T04:29:34Z"
event: "submitted"
player: "Esme"
text: "Cleo 22m, Ada 12m, Dmitri 21m, Farid 17m, Boris 12m"
move: {"bids": [{"amount": 22, "target": "Cleo"}, {"amount": 12, "target": "Ada"}, {"amount": 21, "target": "Dmitri"}, {"amount": 17, "target": "Farid"}, {"amount": 12, "target": "Boris"}]}
strategy: "collector"
hash: "a1e9537f54b6ef7e23d6f1712fc2c29954ce8df81fbab4d211343580ad75dc34"
---
seq: 36
at: "2026-12-24T23:35:00Z"
logged: "2026-12-25T04:29:34Z"
event: "resolved"
result: "5999714e51d5bc65a68c106a8c697732"
hash: "a119d3c7c58a0449105b3f52dd02f98b338ba0bd4a5e5827ffb47bce76bfd17d"
---
seq: 37
at: "2026-12-24T23:42:00Z"
logged: "2026-12-25T04:29:34Z"
event: "submitted"
player: "Ada"
text: "Dmitri 30m, Boris 26m, Farid 24m, Cleo 25m, Esme 15m"
move: {"bids": [{"amount": 30, "target": "Dmitri"}, {"amount": 26, "target": "Boris"}, {"amount": 24, "target": "Farid"}, {"amount": 25, "target": "Cleo"}, {"amount": 15, "target": "Esme"}]}
strategy: "collector"
hash: "df8a962e683e8e8939679824eea42951371fc4f26ed9cb52cb1a62f6add76716"
---
seq: 38
at: "2026-12-24T23:49:00Z"
logged: "2026-12-25T04:29:34Z"
event: "submitted"
player: "Boris"
text: "Farid 12m"
move: {"bids": [{"amount": 12, "target": "Farid"}]}
strategy: "random"
hash: "d477acc5c61eaf656010ffb8aa0f152b2e0dd88a20d12ffe9c9e267c07921035"
---
seq: 39
at: "2026-12-24T23:56:00Z"
logged: "2026-12-25T04:29:34Z"
event: "submitted"
player: "Cleo"
text: "Ada 28m, Esme 28m, Farid 25m, Dmitri 17m, Boris 16m"
move: {"bids": [{"amount": 28, "target": "Ada"}, {"amount": 28, "target": "Esme"}, {"amount": 25, "target": "Farid"}, {"amount": 17, "target": "Dmitri"}, {"amount": 16, "target": "Boris"}]}
strategy: "collector"
hash: "42e35efeca2dfd9db904c5d615ed004c99e7dbbce94c6fad07b9a08d9d055f86"
---
seq: 40
at: "2026-12-25T00:03:00Z"
logged: "2026-12-25T04:29:34Z"
event: "submitted"
player: "Dmitri"
text: "Boris 5m, Ada 5m, Esme 45m"
move: {"bids": [{"amount": 5, "target": "Boris"}, {"amount": 5, "target": "Ada"}, {"amount": 45, "target": "Esme"}]}
strategy: "random"
hash: "ec51fb072d1d48a784884d7824c64fd46fd0bfe4a74979633716fcaadcb4979d"
---
seq: 41
at: "2026-12-25T00:10:00Z"
logged: "2026-12-25T04:29:34Z"
event: "submitted"
player: "Esme"
text: "Farid 18m, Boris 15m, Ada 13m, Dmitri 18m, Cleo 16m"
move: {"bids": [{"amount": 18, "target": "Farid"}, {"amount": 15, "target": "Boris"}, {"amount": 13, "target": "Ada"}, {"amount": 18, "target": "Dmitri"}, {"amount": 16, "target": "Cleo"}]}
strategy: "collector"
hash: "ce7d532eb5085383c5733f2dd1c5710d47a8c107c09b037c8d35782324b77cc4"
---
seq: 42
at: "2026-12-25T00:17:00Z"
logged: "2026-12-25T04:29:34Z"
event: "submitted"
player: "Farid"
text: "Farid 45m, Boris 21m"
move: {"bids": [{"amount": 45, "target": "Farid"}, {"amount": 21, "target": "Boris"}]}
strategy: "random"
hash: "5966243f2ccd3838ab06ad398b48864a33541484c7fe3a008fd8557919898e09"
---
seq: 43
at: "2026-12-25T00:24:00Z"
logged: "2026-12-25T04:29:34Z"
event: "resolved"
result: "165e6bf38edc409a46e70699fd714c91"
hash: "8bdd556e963e242ea16dd56d4bcca4b586e34e19772a95dbe8a66d89a4f78331"
---
seq: 44
at: "2026-12-25T00:31:00Z"
logged: "2026-12-25T04:29:34Z"
event: "submitted"
player: "Cleo"
text: "Esme 29m, Boris 25m, Ada 26m, Dmitri 17m, Farid 30m"
move: {"bids": [{"amount": 29, "target": "Esme"}, {"amount": 25, "target": "Boris"}, {"amount": 26, "target": "Ada"}, {"amount": 17, "target": "Dmitri"}, {"amount": 30, "target": "Farid"}]}
strategy: "collector"
hash: "52cdaaef62ddb8293f156ab57bf640c13bdf2ba532c3557c2d4a99d10f098bc6"
---
seq: 45
at: "2026-12-25T00:38:00Z"
logged: "2026-12-25T04:29:34Z"
event: "submitted"
player: "Dmitri"
text: "Esme 5m, Ada 5m, Cleo 5m, Farid 5m, Dmitri 0m"
move: {"bids": [{"amount": 5, "target": "Esme"}, {"amount": 5, "target": "Ada"}, {"amount": 5, "target": "Cleo"}, {"amount": 5, "target": "Farid"}, {"amount": 0, "target": "Dmitri"}]}
strategy: "random"
hash: "41220ad9a98c8d07f1e8dfd7c6befe63e12d39cc4c68a511adffef6eba68a41b"
---
seq: 46
at: "2026-12-25T00:45:00Z"
logged: "2026-12-25T04:29:34Z"
event: "submitted"
player: "Esme"
text: "Cleo 32m, Dmitri 25m, Farid 30m, Boris 24m, Ada 19m"
move: {"bids": [{"amount": 32, "target": "Cleo"}, {"amount": 25, "target": "Dmitri"}, {"amount": 30, "target": "Farid"}, {"amount": 24, "target": "Boris"}, {"amount": 19, "target": "Ada"}]}
strategy: "collector"
hash: "226541592bd3128000a1961490b6bebcca61157a9bd78286f4368410de0fd57c"
---
seq: 47
at: "2026-12-25T00:52:00Z"
logged: "2026-12-25T04:29:34Z"
event: "submitted"
player: "Farid"
text: "Boris 5m, Ada 12m, Cleo 2m, Esme 200m, Farid 200m, Dmitri 5m"
move: {"bids": [{"amount": 5, "target": "Boris"}, {"amount": 12, "target": "Ada"}, {"amount": 2, "target": "Cleo"}, {"amount": 200, "target": "Esme"}, {"amount": 200, "target": "Farid"}, {"amount": 5, "target": "Dmitri"}]}
strategy: "random"
hash: "434bbf6c96f6da9640b0e9c10f71e6c1c9dfbdccf5114ee38d69a34be28a85d9"
---
seq: 48
at: "2026-12-25T00:59:00Z"
logged: "2026-12-25T04:29:34Z"
event: "submitted"
player: "Ada"
text: "Boris 28m, Dmitri 30m, Esme 34m, Cleo 38m, Farid 23m"
move: {"bids": [{"amount": 28, "target": "Boris"}, {"amount": 30, "target": "Dmitri"}, {"amount": 34, "target": "Esme"}, {"amount": 38, "target": "Cleo"}, {"amount": 23, "target": "Farid"}]}
strategy: "collector"
hash: "6bb5748da83f5a7b8031712548e020ce4484f1cc54f07306bb8fbd81e1dc676e"
---
seq: 49
at: "2026-12-25T01:06:00Z"
logged: "2026-12-25T04:29:34Z"
event: "submitted"
player: "Boris"
text: "Farid 5m, Esme 200m, Cleo 5m, Boris 5m, Ada 0m"
move: {"bids": [{"amount": 5, "target": "Farid"}, {"amount": 200, "target": "Esme"}, {"amount": 5, "target": "Cleo"}, {"amount": 5, "target": "Boris"}, {"amount": 0, "target": "Ada"}]}
strategy: "random"
hash: "8f704833eba070dc32f5d7dfdb1950096b0b9e0d5e38f3062953758c3f89668f"
---
seq: 50
at: "2026-12-25T01:13:00Z"
logged: "2026-12-25T04:29:34Z"
event: "resolved"
result: "ee485e15a0ab10a124bc89ed5b7c0942"
hash: "85bc90f876761556ffe97c13877ae290cf01bcedd392da54f402314324e9e65e"
---
seq: 51
at: "2026-12-25T01:20:00Z"
logged: "2026-12-25T04:29:34Z"
event: "submitted"
player: "Boris"
text: "Farid 200m, Dmitri 5m, Cleo 2m, Ada 12m"
move: {"bids": [{"amount": 200, "target": "Farid"}, {"amount": 5, "target": "Dmitri"}, {"amount": 2, "target": "Cleo"}, {"amount": 12, "target": "Ada"}]}
strategy: "random"
hash: "f7a8c7c735a1e744c4ea1e6046d146a2634ce74339e160d4e1ea3d12b571b789"
---
seq: 52
at: "2026-12-25T01:27:00Z"
logged: "2026-12-25T04:29:34Z"
event: "submitted"
player: "Cleo"
text: "Esme 44m, Boris 27m, Ada 25m, Farid 24m, Dmitri 27m"
move: {"bids": [{"amount": 44, "target": "Esme"}, {"amount": 27, "target": "Boris"}, {"amount": 25, "target": "Ada"}, {"amount": 24, "target": "Farid"}, {"amount": 27, "target": "Dmitri"}]}
strategy: "collector"
hash: "baf9ec7cba5ed5fa59d4db696fc352a66713167272e40aa91eb9dd45528d3f51"
---
seq: 53
at: "2026-12-25T01:34:00Z"
logged: "2026-12-25T04:29:34Z"
event: "submitted"
player: "Dmitri"
text: "Boris 21m"
move: {"bids": [{"amount": 21, "target": "Boris"}]}
strategy: "random"
hash: "ef9a9b5d712ac8531450af3d36e8c4836b0e85b92d5e5274c18133be57f6438c"
---
seq: 54
at: "2026-12-25T01:41:00Z"
logged: "2026-12-25T04:29:34Z"
event: "submitted"
player: "Esme"
text: "Farid 24m, Dmitri 25m, Boris 27m, Ada 33m, Cleo 23m"
move: {"bids": [{"amount": 24, "target": "Farid"}, {"amount": 25, "target": "Dmitri"}, {"amount": 27, "target": "Boris"}, {"amount": 33, "target": "Ada"}, {"amount": 23, "target": "Cleo"}]}
strategy: "collector"
hash: "3e246505c7763abbad8a0ad32c59b277902de14e8a3cf9b023ed4ae6a6f70724"
---
seq: 55
at: "2026-12-25T01:48:00Z"
logged: "2026-12-25T04:29:34Z"
event: "submitted"
player: "Farid"
text: "Boris 45m, Farid 45m, Dmitri 21m, Ada 45m"
move: {"bids": [{"amount": 45, "target": "Boris"}, {"amount": 45, "target": "Farid"}, {"amount": 21, "target": "Dmitri"}, {"amount": 45, "target": "Ada"}]}
strategy: "random"
hash: "4dd38fa2e12e0225e3cccf7795c95d5b036e3c65801ff698a590a68de14f5a8c"
---
seq: 56
at: "2026-12-25T01:55:00Z"
logged: "2026-12-25T04:29:34Z"
event: "submitted"
player: "Ada"
text: "Boris 39m, Farid 32m, Dmitri 34m, Cleo 29m, Esme 31m"
move: {"bids": [{"amount": 39, "target": "Boris"}, {"amount": 32, "target": "Farid"}, {"amount": 34, "target": "Dmitri"}, {"amount": 29, "target": "Cleo"}, {"amount": 31, "target": "Esme"}]}
strategy: "collector"
hash: "62ef14afd045ad7c989602a361107d10dcf80ee4beab98985bba1c3333c1a48a"
---
seq: 57
at: "2026-12-25T02:02:00Z"
logged: "2026-12-25T04:29:34Z"
event: "resolved"
result: "57bcb2aa7294d585d8a730a6aacc6c8f"
hash: "a53719f95574027419a32e332f7f8b9b7192cee78377fd0883c3f8895aeeaa1c"
---
seq: 58
at: "2026-12-25T02:09:00Z"
logged: "2026-12-25T04:29:34Z"
event: "submitted"
player: "Farid"
text: "Farid 0m"
move: {"bids": [{"amount": 0, "target": "Farid"}]}
strategy: "random"
hash: "867fde64b534623253790498d84416c5c6dbe18917f688ea952f61da650363cd"
---
seq: 59
at: "2026-12-25T02:16:00Z"
logged: "2026-12-25T04:29:34Z"
event: "submitted"
player: "Ada"
text: "Boris 37m, Cleo 74m, Esme 42m, Farid 46m, Dmitri 68m"
move: {"bids": [{"amount": 37, "target": "Boris"}, {"amount": 74, "target": "Cleo"}, {"amount": 42, "target": "Esme"}, {"amount": 46, "target": "Farid"}, {"amount": 68, "target": "Dmitri"}]}
strategy: "collector"
hash: "a190dfb7be58a16b3e3efb515207c9340ac430816f828105b765f109531fef2d"
---
seq: 60
at: "2026-12-25T02:23:00Z"
logged: "2026-12-25T04:29:34Z"
event: "submitted"
player: "Boris"
text: "Dmitri 5m, Cleo 45m, Ada 21m, Farid 12m, Boris 0m, Esme 21m"
move: {"bids": [{"amount": 5, "target": "Dmitri"}, {"amount": 45, "target": "Cleo"}, {"amount": 21, "target": "Ada"}, {"amount": 12, "target": "Farid"}, {"amount": 0, "target": "Boris"}, {"amount": 21, "target": "Esme"}]}
strategy: "random"
hash: "cbec0af583aeb3f8dbe063eb78cf28b1817367df320d4a0b8093a98dd6dcae0e"
---
seq: 61
at: "2026-12-25T02:30:00Z"
logged: "2026-12-25T04:29:34Z"
event: "submitted"
player: "Cleo"
text: "Esme 43m, Boris 53m, Farid 49m, Ada 36m, Dmitri 54m"
move: {"bids": [{"amount": 43, "target": "Esme"}, {"amount": 53, "target": "Boris"}, {"amount": 49, "target": "Farid"}, {"amount": 36, "target": "Ada"}, {"amount": 54, "target": "Dmitri"}]}
strategy: "collector"
hash: "ef375ba6007515c56b9d3ad9ae5b7aa7e2e6f9dd4707220dafdcddc5735908a5"
---
seq: 62
at: "2026-12-25T02:37:00Z"
logged: "2026-12-25T04:29:34Z"
event: "submitted"
player: "Dmitri"
text: "Farid 5m, Cleo 5m, Ada 21m"
move: {"bids": [{"amount": 5, "target": "Farid"}, {"amount": 5, "target": "Cleo"}, {"amount": 21, "target": "Ada"}]}
strategy: "random"
hash: "eac8b6a04c75db975cd3a5d09500a137666bf538d70880426fe79539fdae185c"
---
seq: 63
at: "2026-12-25T02:44:00Z"
logged: "2026-12-25T04:29:34Z"
event: "submitted"
player: "Esme"
text: "Dmitri 45m, Ada 48m, Boris 43m, Farid 30m, Cleo 52m"
move: {"bids": [{"amount": 45, "target": "Dmitri"}, {"amount": 48, "target": "Ada"}, {"amount": 43, "target": "Boris"}, {"amount": 30, "target": "Farid"}, {"amount": 52, "target": "Cleo"}]}
strategy: "collector"
hash: "2a3a91b055eb15b1573309eed5257d44ae38be3efbb2c05e56137d47c9546a1e"
---
seq: 64
at: "2026-12-25T02:51:00Z"
logged: "2026-12-25T04:29:34Z"
event: "resolved"
result: "ee23213bd2d7d415e75d5bdb58ecab2a"
hash: "b6d14e64b8052d5773f256a793202b319c2611c8a95683e4056f1568006872b3"
---
seq: 65
at: "2026-12-25T02:58:00Z"
logged: "2026-12-25T04:29:34Z"
event: "submitted"
player: "Dmitri"
text: "Cleo 5m, Esme 45m, Ada 5m, Dmitri 12m, Farid 2m, Boris 0m"
move: {"bids": [{"amount": 5, "target": "Cleo"}, {"amount": 45, "target": "Esme"}, {"amount": 5, "target": "Ada"}, {"amount": 12, "target": "Dmitri"}, {"amount": 2, "target": "Farid"}, {"amount": 0, "target": "Boris"}]}
strategy: "random"
hash: "5e487e1ddcdb4491d6ba2d5cd860214a3d44694469f506bccd4fd8fc474dc042"
---
seq: 66
at: "2026-12-25T03:05:00Z"
logged: "2026-12-25T04:29:34Z"
event: "submitted"
player: "Esme"
text: "Boris 98m, Ada 82m, Cleo 80m, Farid 111m, Dmitri 94m"
move: {"bids": [{"amount": 98, "target": "Boris"}, {"amount": 82, "target": "Ada"}, {"amount": 80, "target": "Cleo"}, {"amount": 111, "target": "Farid"}, {"amount": 94, "target": "Dmitri"}]}
strategy: "collector"
hash: "99f4412cfe879a20736dff27d59202f855ebd3fce43c4d0f863653e04d5b59ff"
---
seq: 67
at: "2026-12-25T03:12:00Z"
logged: "2026-12-25T04:29:34Z"
event: "submitted"
player: "Farid"
text: "Boris 200m, Esme 21m, Cleo 200m, Ada 2m"
move: {"bids": [{"amount": 200, "target": "Boris"}, {"amount": 21, "target": "Esme"}, {"amount": 200, "target": "Cleo"}, {"amount": 2, "target": "Ada"}]}
strategy: "random"
hash: "1cf56a9fbabec2d3dcb4c46b91c32a9671f20bea76517bf99c37366338485f90"
---
seq: 68
at: "2026-12-25T03:19:00Z"
logged: "2026-12-25T04:29:34Z"
event: "submitted"
player: "Ada"
text: "Esme 59m, Dmitri 93m, Cleo 80m, Boris 61m, Farid 73m"
move: {"bids": [{"amount": 59, "target": "Esme"}, {"amount": 93, "target": "Dmitri"}, {"amount": 80, "target": "Cleo"}, {"amount": 61, "target": "Boris"}, {"amount": 73, "target": "Farid"}]}
strategy: "collector"
hash: "d9a573847d0d24a58c2d3598e822c2c1510184337a4c9b5502110a89d724e61d"
---
seq: 69
at: "2026-12-25T03:26:00Z"
logged: "2026-12-25T04:29:34Z"
event: "submitted"
player: "Boris"
text: "Cleo 12m, Dmitri 45m, Ada 0m, Farid 5m, Boris 2m"
move: {"bids": [{"amount": 12, "target": "Cleo"}, {"amount": 45, "target": "Dmitri"}, {"amount": 0, "target": "Ada"}, {"amount": 5, "target": "Farid"}, {"amount": 2, "target": "Boris"}]}
strategy: "random"
hash: "172b813cd001b640f4dd8f708486b70dc06c9f8cbc81625f92330c7ec4a3c018"
---
seq: 70
at: "2026-12-25T03:33:00Z"
logged: "2026-12-25T04:29:34Z"
event: "submitted"
player: "Cleo"
text: "Farid 53m, Dmitri 80m, Ada 67m, Boris 41m, Esme 44m"
move: {"bids": [{"amount": 53, "target": "Farid"}, {"amount": 80, "target": "Dmitri"}, {"amount": 67, "target": "Ada"}, {"amount": 41, "target": "Boris"}, {"amount": 44, "target": "Esme"}]}
strategy: "collector"
hash: "ac45c01f44450f099b04fc74af05099697419696109c08f482cbbba7431b4a7d"
---
seq: 71
at: "2026-12-25T03:40:00Z"
logged: "2026-12-25T04:29:34Z"
event: "resolved"
result: "fee9ed04e5d4bef3ea6d8bfa5c929052"
hash: "cf27b4e7acf746ff8460725eebaabc745744e9197360a7224cfaa3e5fcb45a0a"
---
seq: 72
at: "2026-12-25T03:47:00Z"
logged: "2026-12-25T04:29:34Z"
event: "submitted"
player: "Esme"
text: "buy 500m"
move: {"buy": 500}
strategy: "collector"
hash: "7b8e691c3b65c3e16c864b15b9b5cd585e3e933fb2fe8446c4231e156e495eb8"
---
seq: 73
at: "2026-12-25T03:54:00Z"
logged: "2026-12-25T04:29:34Z"
event: "submitted"
player: "Farid"
text: "pass"
move: {"buy": 0}
strategy: "random"
hash: "39b7d85d0cae9f726c3ee88218e88c2a7fdd5f07c988ec04990287f0f1d4744c"
---
seq: 74
at: "2026-12-25T04:01:00Z"
logged: "2026-12-25T04:29:34Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"buy": 0}
strategy: "collector"
hash: "cd7c180010c9193342199fbb730e4703bcd23b0e6844ddd4f1d1550f9ce6ee5c"
---
seq: 75
at: "2026-12-25T04:08:00Z"
logged: "2026-12-25T04:29:34Z"
event: "submitted"
player: "Boris"
text: "buy 500m"
move: {"buy": 500}
strategy: "random"
hash: "6f784b6e1c48dcb0ad82e2c29e3ef291a91c4f97381e42875168854562be7067"
---
seq: 76
at: "2026-12-25T04:15:00Z"
logged: "2026-12-25T04:29:34Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"buy": 0}
strategy: "collector"
hash: "9c8ce1b141c9f74214e65131db04ec290b1a7be783cb0d5e8904aa23ed41dcdd"
---
seq: 77
at: "2026-12-25T04:22:00Z"
logged: "2026-12-25T04:29:34Z"
event: "submitted"
player: "Dmitri"
text: "buy 500m"
move: {"buy": 500}
strategy: "random"
hash: "5f2e3780e9bd8661bfc2724a6b00e260428557e774134be56680829e68a9fc1c"
---
seq: 78
at: "2026-12-25T04:29:00Z"
logged: "2026-12-25T04:29:34Z"
event: "resolved"
result: "da377039a439bd4d7c8a9e91d5d66b5f"
hash: "feac8291c1294b867fd4c73fea6ff786c50865117eb4df6500455f8680db7019"
