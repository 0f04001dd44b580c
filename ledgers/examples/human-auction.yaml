# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-12-24T20:04:00Z"
logged: "2026-12-25T05:03:38Z"
event: "opened"
format: 1
game: "human-auction"
rules: 1
players: ["Ada", "Boris", "Cleo", "Dmitri", "Esme", "Farid"]
settings: {"bank": {}, "beaten_points": "1", "buying_hours": 24, "buying_limit": 500, "cash": 150, "certificate_points": "1", "deadline_hours": 48, "format": "plain", "inactivity_limit": 3, "inactivity_points": "1", "income_cap": 20, "loan": 100, "proofs": true, "repeat_points": "0.5", "rounds": 10, "set_points": "5", "timezone": "UTC", "unit_points": "0.9", "unit_price": 100, "waiver_size": 5, "winners": 3, "wording": {}}
secret: "b98ded00b15bdae443910c84350c1b5aae6f2cc1ce6987583cc86650c36c0a14"
result: "2fa7fac5c6b93c2b03c00480f17790a3"
hash: "3796c696bd8f0273df6fdd9f04afb0613c52ebe179c6ce167e05e3ab3073e061"
---
seq: 2
at: "2026-12-24T20:11:00Z"
logged: "2026-12-25T05:03:38Z"
event: "submitted"
player: "Esme"
text: "Farid 12m, Cleo 13m, Ada 14m, Boris 9m, Dmitri 15m"
move: {"bids": [{"amount": 12, "target": "Farid"}, {"amount": 13, "target": "Cleo"}, {"amount": 14, "target": "Ada"}, {"amount": 9, "target": "Boris"}, {"amount": 15, "target": "Dmitri"}]}
strategy: "collector"
hash: "d869922c2503750ff8917134b68cd55ae6a459c0dc455d8c6e5b618a7ed238a3"
---
seq: 3
at: "2026-12-24T20:18:00Z"
logged: "2026-12-25T05:03:38Z"
event: "submitted"
player: "Farid"
text: "Cleo 200m, Boris 12m, Ada 2m, Dmitri 0m"
move: {"bids": [{"amount": 200, "target": "Cleo"}, {"amount": 12, "target": "Boris"}, {"amount": 2, "target": "Ada"}, {"amount": 0, "target": "Dmitri"}]}
strategy: "random"
hash: "cba4fb43d27a8062219ae46d9a5193b2a4aa06fca803ceb0c6f7f110ff2401a2"
---
seq: 4
at: "2026-12-24T20:25:00Z"
logged: "2026-12-25T05:03:38Z"
event: "submitted"
player: "Ada"
text: "Esme 13m, Boris 13m, Farid 15m, Cleo 14m, Dmitri 7m"
move: {"bids": [{"amount": 13, "target": "Esme"}, {"amount": 13, "target": "Boris"}, {"amount": 15, "target": "Farid"}, {"amount": 14, "target": "Cleo"}, {"amount": 7, "target": "Dmitri"}]}
strategy: "collector"
hash: "7a1a78be58dea609dd7176695e8b1139826cde7ab29f3959111227ab5c98db50"
---
seq: 5
at: "2026-12-24T20:32:00Z"
logged: "2026-12-25T05:03:38Z"
event: "submitted"
player: "Boris"
text: "Cleo 21m, Dmitri 45m, Esme 5m"
move: {"bids": [{"amount": 21, "target": "Cleo"}, {"amount": 45, "target": "Dmitri"}, {"amount": 5, "target": "Esme"}]}
strategy: "random"
hash: "ba3d959f498d32857d7e72897400bec59c40726b1a9f59a890225b24b73f036d"
---
seq: 6
at: "2026-12-24T20:39:00Z"
logged: "2026-12-25T05:03:38Z"
event: "submitted"
player: "Cleo"
text: "Farid 12m, Ada 10m, Dmitri 15m, Boris 14m, Esme 12m"
move: {"bids": [{"amount": 12, "target": "Farid"}, {"amount": 10, "target": "Ada"}, {"amount": 15, "target": "Dmitri"}, {"amount": 14, "target": "Boris"}, {"amount": 12, "target": "Esme"}]}
strategy: "collector"
hash: "38c89470f216539c2d6751cf977b1a99f6e41debecc05793fe505a4f845e59d0"
---
seq: 7
at: "2026-12-24T20:46:00Z"
logged: "2026-12-25T05:03:38Z"
event: "submitted"
player: "Dmitri"
text: "Cleo 5m, Esme 45m, Ada 5m"
move: {"bids": [{"amount": 5, "target": "Cleo"}, {"amount": 45, "target": "Esme"}, {"amount": 5, "target": "Ada"}]}
strategy: "random"
hash: "107a673c43d53d23eb357b4fb3ca712022817b3a7c317b560aa76f4352d0c1dd"
---
seq: 8
at: "2026-12-24T20:53:00Z"
logged: "2026-12-25T05:03:38Z"
event: "resolved"
result: "e984ec215fd44e6f6b9790e193402f55"
hash: "72a4cf5f38476be96ba5683432b6130d86f44af7c2d4df04380e06a0f8faaa2e"
---
seq: 9
at: "2026-12-24T21:00:00Z"
logged: "2026-12-25T05:03:38Z"
event: "submitted"
player: "Boris"
text: "Ada 0m, Esme 5m, Dmitri 200m, Boris 5m"
move: {"bids": [{"amount": 0, "target": "Ada"}, {"amount": 5, "target": "Esme"}, {"amount": 200, "target": "Dmitri"}, {"amount": 5, "target": "Boris"}]}
strategy: "random"
hash: "42467119eafefc3a70008beda479ff385858df1f58c6945925d163e83ab76242"
---
seq: 10
at: "2026-12-24T21:07:00Z"
logged: "2026-12-25T05:03:38Z"
event: "submitted"
player: "Cleo"
text: "Esme 11m, Farid 9m, Ada 13m, Dmitri 17m, Boris 15m"
move: {"bids": [{"amount": 11, "target": "Esme"}, {"amount": 9, "target": "Farid"}, {"amount": 13, "target": "Ada"}, {"amount": 17, "target": "Dmitri"}, {"amount": 15, "target": "Boris"}]}
strategy: "collector"
hash: "00a7d171fb17a10a7f4dcf3b535c9a0e5d6b1811d4e38e2b32a493ae193ffe56"
---
seq: 11
at: "2026-12-24T21:14:00Z"
logged: "2026-12-25T05:03:38Z"
event: "submitted"
player: "Dmitri"
text: "Esme 200m, Boris 5m, Farid 5m, Cleo 45m, Ada 45m, Dmitri 12m"
move: {"bids": [{"amount": 200, "target": "Esme"}, {"amount": 5, "target": "Boris"}, {"amount": 5, "target": "Farid"}, {"amount": 45, "target": "Cleo"}, {"amount": 45, "target": "Ada"}, {"amount": 12, "target": "Dmitri"}]}
strategy: "random"
hash: "34c619eb9931f7b4a35246fc4f400b39738c9c1ca8002caa8e28d56e64e9cb21"
---
seq: 12
at: "2026-12-24T21:21:00Z"
logged: "2026-12-25T05:03:38Z"
event: "submitted"
player: "Esme"
text: "Boris 10m, Ada 15m, Dmitri 11m, Cleo 13m, Farid 8m"
move: {"bids": [{"amount": 10, "target": "Boris"}, {"amount": 15, "target": "Ada"}, {"amount": 11, "target": "Dmitri"}, {"amount": 13, "target": "Cleo"}, {"amount": 8, "target": "Farid"}]}
strategy: "collector"
hash: "6fd3f67fb7bed41f05fbf338fdb47a6823df5a8cce6a9bf11650758fa35fb63a"
---
seq: 13
at: "2026-12-24T21:28:00Z"
logged: "2026-12-25T05:03:38Z"
event: "submitted"
player: "Farid"
text: "Ada 2m"
move: {"bids": [{"amount": 2, "target": "Ada"}]}
strategy: "random"
hash: "379bcd94b282feaee0bef4443e58a0eae2799780f99c42a083872f8502b6c5af"
---
seq: 14
at: "2026-12-24T21:35:00Z"
logged: "2026-12-25T05:03:38Z"
event: "submitted"
player: "Ada"
text: "Cleo 8m, Boris 9m, Dmitri 7m, Farid 11m, Esme 9m"
move: {"bids": [{"amount": 8, "target": "Cleo"}, {"amount": 9, "target": "Boris"}, {"amount": 7, "target": "Dmitri"}, {"amount": 11, "target": "Farid"}, {"amount": 9, "target": "Esme"}]}
strategy: "collector"
hash: "4a63c05f5f8b60e61b7ff1b64332c1cac73694143a74cf52009c031b815a8297"
---
seq: 15
at: "2026-12-24T21:42:00Z"
logged: "2026-12-25T05:03:38Z"
event: "resolved"
result: "72eb712c657f92f9000c5bb852a80afe"
hash: "9f27eb4aa8ce5e8aaab000a5a9ea9a9b50e13e35654aac8247c136e091c2f2ea"
---
seq: 16
at: "2026-12-24T21:49:00Z"
logged: "2026-12-25T05:03:38Z"
event: "submitted"
player: "Ada"
text: "Cleo 11m, Dmitri 8m, Farid 9m, Boris 14m, Esme 15m"
move: {"bids": [{"amount": 11, "target": "Cleo"}, {"amount": 8, "target": "Dmitri"}, {"amount": 9, "target": "Farid"}, {"amount": 14, "target": "Boris"}, {"amount": 15, "target": "Esme"}]}
strategy: "collector"
hash: "afb3905b7adad26f0e501241cb125e4fb5bba02538e31f42f60e03d1bb8a35cd"
---
seq: 17
at: "2026-12-24T21:56:00Z"
logged: "2026-12-25T05:03:38Z"
event: "submitted"
player: "Boris"
text: "Ada 0m"
move: {"bids": [{"amount": 0, "target": "Ada"}]}
strategy: "random"
hash: "cc22aa668a6d280e79e8867a0a19311039b449f4441c92f4770f672f03b15a78"
---
seq: 18
at: "2026-12-24T22:03:00Z"
logged: "2026-12-25T05:03:38Z"
event: "submitted"
player: "Cleo"
text: "Ada 14m, Esme 18m, Boris 10m, Farid 14m, Dmitri 17m"
move: {"bids": [{"amount": 14, "target": "Ada"}, {"amount": 18, "target": "Esme"}, {"amount": 10, "target": "Boris"}, {"amount": 14, "target": "Farid"}, {"amount": 17, "target": "Dmitri"}]}
strategy: "collector"
hash: "72c94a003a93c9e89ed583d0a2d05da60fb799da88c3f32f9aa7eaaa6b104777"
---
seq: 19
at: "2026-12-24T22:10:00Z"
logged: "2026-12-25T05:03:38Z"
event: "submitted"
player: "Dmitri"
text: "Boris 2m, Cleo 5m"
move: {"bids": [{"amount": 2, "target": "Boris"}, {"amount": 5, "target": "Cleo"}]}
strategy: "random"
hash: "34c57344b6ee16a10a4b3ba8ce86c7445a3a03908bf7dfac8ebac0aae1832e34"
---
seq: 20
at: "2026-12-24T22:17:00Z"
logged: "2026-12-25T05:03:38Z"
event: "submitted"
player: "Esme"
text: "Ada 18m, Dmitri 13m, Cleo 20m, Farid 18m, Boris 16m"
move: {"bids": [{"amount": 18, "target": "Ada"}, {"amount": 13, "target": "Dmitri"}, {"amount": 20, "target": "Cleo"}, {"amount": 18, "target": "Farid"}, {"amount": 16, "target": "Boris"}]}
strategy: "collector"
hash: "d66f4a4eb17e8736f99d3bc9fb694df7aa4716072ddb0c607e2bcc8ee529922e"
---
seq: 21
at: "2026-12-24T22:24:00Z"
logged: "2026-12-25T05:03:38Z"
event: "submitted"
player: "Farid"
text: "Boris 0m, Cleo 5m, Ada 21m, Esme 5m, Dmitri 5m, Farid 12m"
move: {"bids": [{"amount": 0, "target": "Boris"}, {"amount": 5, "target": "Cleo"}, {"amount": 21, "target": "Ada"}, {"amount": 5, "target": "Esme"}, {"amount": 5, "target": "Dmitri"}, {"amount": 12, "target": "Farid"}]}
strategy: "random"
hash: "7049afeaed39f9d8ee142e55577774329570eb562dd7d301643da8cfbc0e0d97"
---
seq: 22
at: "2026-12-24T22:31:00Z"
logged: "2026-12-25T05:03:38Z"
event: "resolved"
result: "542379b9197949fb04f7445098ba1fe7"
hash: "936de67dba99ed82922ff988d9cfc75fe753fe7447fe5658fb3186dac512fa6f"
---
seq: 23
at: "2026-12-24T22:38:00Z"
logged: "2026-12-25T05:03:38Z"
event: "submitted"
player: "Boris"
text: "Ada 45m, Esme 0m, Cleo 5m, Boris 0m"
move: {"bids": [{"amount": 45, "target": "Ada"}, {"amount": 0, "target": "Esme"}, {"amount": 5, "target": "Cleo"}, {"amount": 0, "target": "Boris"}]}
strategy: "random"
hash: "8d535a801fa5832d6247c7ce410c0703ab2f5b04ee01c622092b62fb5be2e450"
---
seq: 24
at: "2026-12-24T22:45:00Z"
logged: "2026-12-25T05:03:38Z"
event: "submitted"
player: "Cleo"
text: "Ada 20m, Boris 21m, Farid 21m, Esme 15m, Dmitri 22m"
move: {"bids": [{"amount": 20, "target": "Ada"}, {"amount": 21, "target": "Boris"}, {"amount": 21, "target": "Farid"}, {"amount": 15, "target": "Esme"}, {"amount": 22, "target": "Dmitri"}]}
strategy: "collector"
hash: "87de89ba500dd63d2d4fab4c2c340aa132649237a4f34df06b84d629d0953ea5"
---
seq: 25
at: "2026-12-24T22:52:00Z"
logged: "2026-12-25T05:03:38Z"
event: "submitted"
player: "Dmitri"
text: "Farid 12m, Cleo 200m"
move: {"bids": [{"amount": 12, "target": "Farid"}, {"amount": 200, "target": "Cleo"}]}
strategy: "random"
hash: "bb2cca531f91698501f82e2aa230820bcfd04992e663b4cbf00c2910ff9662e1"
---
seq: 26
at: "2026-12-24T22:59:00Z"
logged: "2026-12-25T05:03:38Z"
event: "submitted"
player: "Esme"
text: "Dmitri 15m, Cleo 15m, Farid 11m, Boris 16m, Ada 17m"
move: {"bids": [{"amount": 15, "target": "Dmitri"}, {"amount": 15, "target": "Cleo"}, {"amount": 11, "target": "Farid"}, {"amount": 16, "target": "Boris"}, {"amount": 17, "target": "Ada"}]}
strategy: "collector"
hash: "1d45ecbf1c6d7bd303c18e01cdc4050c97fbfb935bc02e0f6be25d1912059c8c"
---
seq: 27
at: "2026-12-24T23:06:00Z"
logged: "2026-12-25T05:03:38Z"
event: "submitted"
player: "Farid"
text: "Ada 5m, Farid 45m, Boris 45m, Cleo 5m, Dmitri 5m, Esme 5m"
move: {"bids": [{"amount": 5, "target": "Ada"}, {"amount": 45, "target": "Farid"}, {"amount": 45, "target": "Boris"}, {"amount": 5, "target": "Cleo"}, {"amount": 5, "target": "Dmitri"}, {"amount": 5, "target": "Esme"}]}
strategy: "random"
hash: "17b778c518dec7864f0e9ed0c14994c7900cabdcfe08baea976dc2299ca94fd8"
---
seq: 28
at: "2026-12-24T23:13:00Z"
logged: "2026-12-25T05:03:38Z"
event: "submitted"
player: "Ada"
text: "Boris 12m, Farid 13m, Dmitri 19m, Esme 19m, Cleo 15m"
move: {"bids": [{"amount": 12, "target": "Boris"}, {"amount": 13, "target": "Farid"}, {"amount": 19, "target": "Dmitri"}, {"amount": 19, "target": "Esme"}, {"amount": 15, "target": "Cleo"}]}
strategy: "collector"
hash: "57d67b5d6d19a39afb7a95e9eb870e92821fed7e9a2907fb5eef76aa6095bd1b"
---
seq: 29
at: "2026-12-24T23:20:00Z"
logged: "2026-12-25T05:03:38Z"
event: "resolved"
result: "b9baf646725fe3cf346130feb3e77ee4"
hash: "e8934aa49e4c84b25865baf0369de9e290f4a834504017f015d472396ec260a7"
---
seq: 30
at: "2026-12-24T23:27:00Z"
logged: "2026-12-25T05:03:38Z"
event: "submitted"
player: "Farid"
text: "Cleo 21m, Ada 0m, Boris 5m, Esme 0m"
move: {"bids": [{"amount": 21, "target": "Cleo"}, {"amount": 0, "target": "Ada"}, {"amount": 5, "target": "Boris"}, {"amount": 0, "target": "Esme"}]}
strategy: "random"
hash: "e23f7ce79c47052930ba60815dbf06a0546dcf999a9de4b2be059a0790cc5502"
---
seq: 31
at: "2026-12-24T23:34:00Z"
logged: "2026-12-25T05:03:38Z"
event: "submitted"
player: "Ada"
text: "Farid 16m, Boris 18m, Dmitri 21m, Cleo 19m, Esme 15m"
move: {"bids": [{"amount": 16, "target": "Farid"}, {"amount": 18, "target": "Boris"}, {"amount": 21, "target": "Dmitri"}, {"amount": 19, "target": "Cleo"}, {"amount": 15, "target": "Esme"}]}
strategy: "collector"
hash: "16a99c39303f97b504440915adcf57a2afb0d85747d4304d311552215da013cf"
---
seq: 32
at: "2026-12-24T23:41:00Z"
logged: "2026-12-25T05:03:38Z"
event: "submitted"
player: "Boris"
text: "Dmitri 5m"
move: {"bids": [{"amount": 5, "target": "Dmitri"}]}
strategy: "random"
hash: "1fb5e96bf3b0440e3e62c6bce61b73657c9bc8c4c4173b78c2552721b2a323c5"
---
seq: 33
at: "2026-12-24T23:48:00Z"
logged: "2026-12-25T05:03:38Z"
event: "submitted"
player: "Cleo"
text: "Ada 14m, Farid 22m, Esme 21m, Dmitri 22m, Boris 22m"
move: {"bids": [{"amount": 14, "target": "Ada"}, {"amount": 22, "target": "Farid"}, {"amount": 21, "target": "Esme"}, {"amount": 22, "target": "Dmitri"}, {"amount": 22, "target": "Boris"}]}
strategy: "collector"
hash: "e37c98cc256edca29a3cadad7c78ceb616436393ce5cbd04475c287b9f5fbb2c"
---
seq: 34
at: "2026-12-24T23:55:00Z"
logged: "2026-12-25T05:03:38Z"
event: "submitted"
player: "Dmitri"
text: "Ada 5m, Farid 0m, Dmitri 2m"
move: {"bids": [{"amount": 5, "target": "Ada"}, {"amount": 0, "target": "Farid"}, {"amount": 2, "target": "Dmitri"}]}
strategy: "random"
hash: "8e823a9eb63fab3932007a1b1b864bc5ab88dfec6988774cbe8dbdb7aa811326"
---
seq: 35
at: "2026-12-25T00:02:00Z"
logged: "2026-12-25T05:03:38Z"
event: "submitted"
player: "Esme"
text: "Cleo 22m, Ada 12m, Dmitri 21m, Farid 17m, Boris 12m"
move: {"bids": [{"amount": 22, "target": "Cleo"}, {"amount": 12, "target": "Ada"}, {"amount": 21, "target": "Dmitri"}, {"amount": 17, "target": "Farid"}, {"amount": 12, "target": "Boris"}]}
strategy: "collector"
hash: "43df972317ce6aff0c684c49f3e33760815a71b9d5a31f8176842fdf181372b6"
---
seq: 36
at: "2026-12-25T00:09:00Z"
logged: "2026-12-25T05:03:38Z"
event: "resolved"
result: "5999714e51d5bc65a68c106a8c697732"
hash: "bef147103348197cb5aae1f55d0df94ff03391f462b69f22a7de42f70f0eca8b"
---
seq: 37
at: "2026-12-25T00:16:00Z"
logged: "2026-12-25T05:03:38Z"
event: "submitted"
player: "Ada"
text: "Dmitri 30m, Boris 26m, Farid 24m, Cleo 25m, Esme 15m"
move: {"bids": [{"amount": 30, "target": "Dmitri"}, {"amount": 26, "target": "Boris"}, {"amount": 24, "target": "Farid"}, {"amount": 25, "target": "Cleo"}, {"amount": 15, "target": "Esme"}]}
strategy: "collector"
hash: "7fd2e3d41d64072d5593998c381dbe1ef5531df501768cb2aa62f526ff48adc1"
---
seq: 38
at: "2026-12-25T00:23:00Z"
logged: "2026-12-25T05:03:38Z"
event: "submitted"
player: "Boris"
text: "Farid 12m"
move: {"bids": [{"amount": 12, "target": "Farid"}]}
strategy: "random"
hash: "7e85d7456b3b9ee98357111b3181b7361a61530a514fddcf81ae562f6dbf4f50"
---
seq: 39
at: "2026-12-25T00:30:00Z"
logged: "2026-12-25T05:03:38Z"
event: "submitted"
player: "Cleo"
text: "Ada 28m, Esme 28m, Farid 25m, Dmitri 17m, Boris 16m"
move: {"bids": [{"amount": 28, "target": "Ada"}, {"amount": 28, "target": "Esme"}, {"amount": 25, "target": "Farid"}, {"amount": 17, "target": "Dmitri"}, {"amount": 16, "target": "Boris"}]}
strategy: "collector"
hash: "67ade464d4cc0335a481cf6aa5a1ceea8785463929548d60dd2df72f7f520bba"
---
seq: 40
at: "2026-12-25T00:37:00Z"
logged: "2026-12-25T05:03:38Z"
event: "submitted"
player: "Dmitri"
text: "Boris 5m, Ada 5m, Esme 45m"
move: {"bids": [{"amount": 5, "target": "Boris"}, {"amount": 5, "target": "Ada"}, {"amount": 45, "target": "Esme"}]}
strategy: "random"
hash: "416635cb10b0f4fc5313c2469e743e45b2302b912ffb087d4b3853191d736ae0"
---
seq: 41
at: "2026-12-25T00:44:00Z"
logged: "2026-12-25T05:03:38Z"
event: "submitted"
player: "Esme"
text: "Farid 18m, Boris 15m, Ada 13m, Dmitri 18m, Cleo 16m"
move: {"bids": [{"amount": 18, "target": "Farid"}, {"amount": 15, "target": "Boris"}, {"amount": 13, "target": "Ada"}, {"amount": 18, "target": "Dmitri"}, {"amount": 16, "target": "Cleo"}]}
strategy: "collector"
hash: "ae8546422213c172db3027a277fce294f2cbb39b2a73bdf233b69ed22e599a07"
---
seq: 42
at: "2026-12-25T00:51:00Z"
logged: "2026-12-25T05:03:38Z"
event: "submitted"
player: "Farid"
text: "Farid 45m, Boris 21m"
move: {"bids": [{"amount": 45, "target": "Farid"}, {"amount": 21, "target": "Boris"}]}
strategy: "random"
hash: "1c0cc8100d0a9813d36fd3c01b85c0c0d6c574369fac020ff64a9f0430a9f9b8"
---
seq: 43
at: "2026-12-25T00:58:00Z"
logged: "2026-12-25T05:03:38Z"
event: "resolved"
result: "165e6bf38edc409a46e70699fd714c91"
hash: "019c322e25170eb039058b7589b02b721d5cf5e179643270f325f769ea1aa00e"
---
seq: 44
at: "2026-12-25T01:05:00Z"
logged: "2026-12-25T05:03:38Z"
event: "submitted"
player: "Cleo"
text: "Esme 29m, Boris 25m, Ada 26m, Dmitri 17m, Farid 30m"
move: {"bids": [{"amount": 29, "target": "Esme"}, {"amount": 25, "target": "Boris"}, {"amount": 26, "target": "Ada"}, {"amount": 17, "target": "Dmitri"}, {"amount": 30, "target": "Farid"}]}
strategy: "collector"
hash: "c652f4d8ee7f97bfe62a0291028a2d7a98e3522e5c5dc64a83e90b4198b02ec3"
---
seq: 45
at: "2026-12-25T01:12:00Z"
logged: "2026-12-25T05:03:38Z"
event: "submitted"
player: "Dmitri"
text: "Esme 5m, Ada 5m, Cleo 5m, Farid 5m, Dmitri 0m"
move: {"bids": [{"amount": 5, "target": "Esme"}, {"amount": 5, "target": "Ada"}, {"amount": 5, "target": "Cleo"}, {"amount": 5, "target": "Farid"}, {"amount": 0, "target": "Dmitri"}]}
strategy: "random"
hash: "5cc860f249781db5f6a60886d3a572256f4ef1f8bd23b52e0f85d7da71e1f372"
---
seq: 46
at: "2026-12-25T01:19:00Z"
logged: "2026-12-25T05:03:38Z"
event: "submitted"
player: "Esme"
text: "Cleo 32m, Dmitri 25m, Farid 30m, Boris 24m, Ada 19m"
move: {"bids": [{"amount": 32, "target": "Cleo"}, {"amount": 25, "target": "Dmitri"}, {"amount": 30, "target": "Farid"}, {"amount": 24, "target": "Boris"}, {"amount": 19, "target": "Ada"}]}
strategy: "collector"
hash: "604d42840be7fe72e348b013e2ca45396cab0062dd196925eeffc74c013fd6ca"
---
seq: 47
at: "2026-12-25T01:26:00Z"
logged: "2026-12-25T05:03:38Z"
event: "submitted"
player: "Farid"
text: "Boris 5m, Ada 12m, Cleo 2m, Esme 200m, Farid 200m, Dmitri 5m"
move: {"bids": [{"amount": 5, "target": "Boris"}, {"amount": 12, "target": "Ada"}, {"amount": 2, "target": "Cleo"}, {"amount": 200, "target": "Esme"}, {"amount": 200, "target": "Farid"}, {"amount": 5, "target": "Dmitri"}]}
strategy: "random"
hash: "f35cf19398b95349fa633e71d8aff78d0eef94ffcbcffb4452c444211c2aadc3"
---
seq: 48
at: "2026-12-25T01:33:00Z"
logged: "2026-12-25T05:03:38Z"
event: "submitted"
player: "Ada"
text: "Boris 28m, Dmitri 30m, Esme 34m, Cleo 38m, Farid 23m"
move: {"bids": [{"amount": 28, "target": "Boris"}, {"amount": 30, "target": "Dmitri"}, {"amount": 34, "target": "Esme"}, {"amount": 38, "target": "Cleo"}, {"amount": 23, "target": "Farid"}]}
strategy: "collector"
hash: "8faab623d1b9628fa052587089dbee2a9bdd107e96f144bd088897d87a4dacf9"
---
seq: 49
at: "2026-12-25T01:40:00Z"
logged: "2026-12-25T05:03:38Z"
event: "submitted"
player: "Boris"
text: "Farid 5m, Esme 200m, Cleo 5m, Boris 5m, Ada 0m"
move: {"bids": [{"amount": 5, "target": "Farid"}, {"amount": 200, "target": "Esme"}, {"amount": 5, "target": "Cleo"}, {"amount": 5, "target": "Boris"}, {"amount": 0, "target": "Ada"}]}
strategy: "random"
hash: "409c4dcb65aeca79ee6e0ec551b56e01f8514ff64888645157473a8143dc4c9d"
---
seq: 50
at: "2026-12-25T01:47:00Z"
logged: "2026-12-25T05:03:38Z"
event: "resolved"
result: "ee485e15a0ab10a124bc89ed5b7c0942"
hash: "437ad19296ae4cc4b6afc3a778c8dbe469a7081e9596b56953bfe4390cee42a4"
---
seq: 51
at: "2026-12-25T01:54:00Z"
logged: "2026-12-25T05:03:38Z"
event: "submitted"
player: "Boris"
text: "Farid 200m, Dmitri 5m, Cleo 2m, Ada 12m"
move: {"bids": [{"amount": 200, "target": "Farid"}, {"amount": 5, "target": "Dmitri"}, {"amount": 2, "target": "Cleo"}, {"amount": 12, "target": "Ada"}]}
strategy: "random"
hash: "2f5e1af3fe841b1e18ca30ff106aae4fd65a22c378c1176be6e1141156bccd95"
---
seq: 52
at: "2026-12-25T02:01:00Z"
logged: "2026-12-25T05:03:38Z"
event: "submitted"
player: "Cleo"
text: "Esme 44m, Boris 27m, Ada 25m, Farid 24m, Dmitri 27m"
move: {"bids": [{"amount": 44, "target": "Esme"}, {"amount": 27, "target": "Boris"}, {"amount": 25, "target": "Ada"}, {"amount": 24, "target": "Farid"}, {"amount": 27, "target": "Dmitri"}]}
strategy: "collector"
hash: "5578c6be0e4549374a221fa32002d6fdc8f31c1a57210c4f3568ad425cc53b7c"
---
seq: 53
at: "2026-12-25T02:08:00Z"
logged: "2026-12-25T05:03:38Z"
event: "submitted"
player: "Dmitri"
text: "Boris 21m"
move: {"bids": [{"amount": 21, "target": "Boris"}]}
strategy: "random"
hash: "b9a9aadc7948e319dab59bfa72d8349b42c4bc9f2bbf4350fa34434af61c9245"
---
seq: 54
at: "2026-12-25T02:15:00Z"
logged: "2026-12-25T05:03:38Z"
event: "submitted"
player: "Esme"
text: "Farid 24m, Dmitri 25m, Boris 27m, Ada 33m, Cleo 23m"
move: {"bids": [{"amount": 24, "target": "Farid"}, {"amount": 25, "target": "Dmitri"}, {"amount": 27, "target": "Boris"}, {"amount": 33, "target": "Ada"}, {"amount": 23, "target": "Cleo"}]}
strategy: "collector"
hash: "e7f045239b709772decc4585f04e5b6817fa108a7817ef042609f2b48b8842f4"
---
seq: 55
at: "2026-12-25T02:22:00Z"
logged: "2026-12-25T05:03:38Z"
event: "submitted"
player: "Farid"
text: "Boris 45m, Farid 45m, Dmitri 21m, Ada 45m"
move: {"bids": [{"amount": 45, "target": "Boris"}, {"amount": 45, "target": "Farid"}, {"amount": 21, "target": "Dmitri"}, {"amount": 45, "target": "Ada"}]}
strategy: "random"
hash: "93df94ff0eafa10735a92e9d21750da070c8f908770a15b03b9b6386831368ff"
---
seq: 56
at: "2026-12-25T02:29:00Z"
logged: "2026-12-25T05:03:38Z"
event: "submitted"
player: "Ada"
text: "Boris 39m, Farid 32m, Dmitri 34m, Cleo 29m, Esme 31m"
move: {"bids": [{"amount": 39, "target": "Boris"}, {"amount": 32, "target": "Farid"}, {"amount": 34, "target": "Dmitri"}, {"amount": 29, "target": "Cleo"}, {"amount": 31, "target": "Esme"}]}
strategy: "collector"
hash: "9793424e0804f4fc2260ff72fb14e43560497a394cb70a2f93f921d26e8af026"
---
seq: 57
at: "2026-12-25T02:36:00Z"
logged: "2026-12-25T05:03:38Z"
event: "resolved"
result: "57bcb2aa7294d585d8a730a6aacc6c8f"
hash: "435f7817961a23bd2f368e9d5ff1bdd7336d92ca1fd0ae3fc0da6d217385d0cb"
---
seq: 58
at: "2026-12-25T02:43:00Z"
logged: "2026-12-25T05:03:38Z"
event: "submitted"
player: "Farid"
text: "Farid 0m"
move: {"bids": [{"amount": 0, "target": "Farid"}]}
strategy: "random"
hash: "65bd1813ba499992562ceae7330a03c0253eea09851d5d85a17e27657c3598dd"
---
seq: 59
at: "2026-12-25T02:50:00Z"
logged: "2026-12-25T05:03:38Z"
event: "submitted"
player: "Ada"
text: "Boris 37m, Cleo 74m, Esme 42m, Farid 46m, Dmitri 68m"
move: {"bids": [{"amount": 37, "target": "Boris"}, {"amount": 74, "target": "Cleo"}, {"amount": 42, "target": "Esme"}, {"amount": 46, "target": "Farid"}, {"amount": 68, "target": "Dmitri"}]}
strategy: "collector"
hash: "b907a17be7632913bbcd1100054388af416319c2065e103a9c3faa4e496de65c"
---
seq: 60
at: "2026-12-25T02:57:00Z"
logged: "2026-12-25T05:03:38Z"
event: "submitted"
player: "Boris"
text: "Dmitri 5m, Cleo 45m, Ada 21m, Farid 12m, Boris 0m, Esme 21m"
move: {"bids": [{"amount": 5, "target": "Dmitri"}, {"amount": 45, "target": "Cleo"}, {"amount": 21, "target": "Ada"}, {"amount": 12, "target": "Farid"}, {"amount": 0, "target": "Boris"}, {"amount": 21, "target": "Esme"}]}
strategy: "random"
hash: "6c64429a678e90c2af564eda1fccc59ec11b71b4329db4d722cc85046b0e5bc6"
---
seq: 61
at: "2026-12-25T03:04:00Z"
logged: "2026-12-25T05:03:38Z"
event: "submitted"
player: "Cleo"
text: "Esme 43m, Boris 53m, Farid 49m, Ada 36m, Dmitri 54m"
move: {"bids": [{"amount": 43, "target": "Esme"}, {"amount": 53, "target": "Boris"}, {"amount": 49, "target": "Farid"}, {"amount": 36, "target": "Ada"}, {"amount": 54, "target": "Dmitri"}]}
strategy: "collector"
hash: "e472151aa7942fd004367020238e06c25fbbfcd0bf2f5a732340d8a2b31f7df0"
---
seq: 62
at: "2026-12-25T03:11:00Z"
logged: "2026-12-25T05:03:38Z"
event: "submitted"
player: "Dmitri"
text: "Farid 5m, Cleo 5m, Ada 21m"
move: {"bids": [{"amount": 5, "target": "Farid"}, {"amount": 5, "target": "Cleo"}, {"amount": 21, "target": "Ada"}]}
strategy: "random"
hash: "2ad64cf041fd8500c486003fc59058123cf05e2a7c8631badfaf2176c18b5766"
---
seq: 63
at: "2026-12-25T03:18:00Z"
logged: "2026-12-25T05:03:38Z"
event: "submitted"
player: "Esme"
text: "Dmitri 45m, Ada 48m, Boris 43m, Farid 30m, Cleo 52m"
move: {"bids": [{"amount": 45, "target": "Dmitri"}, {"amount": 48, "target": "Ada"}, {"amount": 43, "target": "Boris"}, {"amount": 30, "target": "Farid"}, {"amount": 52, "target": "Cleo"}]}
strategy: "collector"
hash: "59d2c5bc3b37dba297b839040dee23a4e9f74313f82ef697a2758c5e86d18769"
---
seq: 64
at: "2026-12-25T03:25:00Z"
logged: "2026-12-25T05:03:38Z"
event: "resolved"
result: "ee23213bd2d7d415e75d5bdb58ecab2a"
hash: "9d1ed27964da7a37152e7ecf1ff55dd5f19c052c60650c2e6f8a1e76929ddbff"
---
seq: 65
at: "2026-12-25T03:32:00Z"
logged: "2026-12-25T05:03:38Z"
event: "submitted"
player: "Dmitri"
text: "Cleo 5m, Esme 45m, Ada 5m, Dmitri 12m, Farid 2m, Boris 0m"
move: {"bids": [{"amount": 5, "target": "Cleo"}, {"amount": 45, "target": "Esme"}, {"amount": 5, "target": "Ada"}, {"amount": 12, "target": "Dmitri"}, {"amount": 2, "target": "Farid"}, {"amount": 0, "target": "Boris"}]}
strategy: "random"
hash: "873555052a5780f3c84006dd773319af14bdc793a201aeb977211b7d2fdd698f"
---
seq: 66
at: "2026-12-25T03:39:00Z"
logged: "2026-12-25T05:03:38Z"
event: "submitted"
player: "Esme"
text: "Boris 98m, Ada 82m, Cleo 80m, Farid 111m, Dmitri 94m"
move: {"bids": [{"amount": 98, "target": "Boris"}, {"amount": 82, "target": "Ada"}, {"amount": 80, "target": "Cleo"}, {"amount": 111, "target": "Farid"}, {"amount": 94, "target": "Dmitri"}]}
strategy: "collector"
hash: "9c7f8e8e0a62555471a0e20e757a166db75ef9c965b305becbb06d6d40e76a9d"
---
seq: 67
at: "2026-12-25T03:46:00Z"
logged: "2026-12-25T05:03:38Z"
event: "submitted"
player: "Farid"
text: "Boris 200m, Esme 21m, Cleo 200m, Ada 2m"
move: {"bids": [{"amount": 200, "target": "Boris"}, {"amount": 21, "target": "Esme"}, {"amount": 200, "target": "Cleo"}, {"amount": 2, "target": "Ada"}]}
strategy: "random"
hash: "730f35d03c1fc3b81bfdb8fe4d94cc2a358771d545f2d0f4782decc88df75339"
---
seq: 68
at: "2026-12-25T03:53:00Z"
logged: "2026-12-25T05:03:38Z"
event: "submitted"
player: "Ada"
text: "Esme 59m, Dmitri 93m, Cleo 80m, Boris 61m, Farid 73m"
move: {"bids": [{"amount": 59, "target": "Esme"}, {"amount": 93, "target": "Dmitri"}, {"amount": 80, "target": "Cleo"}, {"amount": 61, "target": "Boris"}, {"amount": 73, "target": "Farid"}]}
strategy: "collector"
hash: "66062068e8951012eeaadaecc80c6c687bff75e430aeddcde31c23d1381187c1"
---
seq: 69
at: "2026-12-25T04:00:00Z"
logged: "2026-12-25T05:03:38Z"
event: "submitted"
player: "Boris"
text: "Cleo 12m, Dmitri 45m, Ada 0m, Farid 5m, Boris 2m"
move: {"bids": [{"amount": 12, "target": "Cleo"}, {"amount": 45, "target": "Dmitri"}, {"amount": 0, "target": "Ada"}, {"amount": 5, "target": "Farid"}, {"amount": 2, "target": "Boris"}]}
strategy: "random"
hash: "7ca8b9cc22c1d1ea2f94dbce6587e3db4984502c2d17e2465dc95da7028379c2"
---
seq: 70
at: "2026-12-25T04:07:00Z"
logged: "2026-12-25T05:03:38Z"
event: "submitted"
player: "Cleo"
text: "Farid 53m, Dmitri 80m, Ada 67m, Boris 41m, Esme 44m"
move: {"bids": [{"amount": 53, "target": "Farid"}, {"amount": 80, "target": "Dmitri"}, {"amount": 67, "target": "Ada"}, {"amount": 41, "target": "Boris"}, {"amount": 44, "target": "Esme"}]}
strategy: "collector"
hash: "79c6f28a3f3b8bd0e1bfd08170b20ab0bc782af2687956b73a8945825dbbe7cb"
---
seq: 71
at: "2026-12-25T04:14:00Z"
logged: "2026-12-25T05:03:38Z"
event: "resolved"
result: "fee9ed04e5d4bef3ea6d8bfa5c929052"
hash: "8c1fab0d3b78da052d918c299169cc5bb27a5f388aa426859bf8c5c01cc403b6"
---
seq: 72
at: "2026-12-25T04:21:00Z"
logged: "2026-12-25T05:03:38Z"
event: "submitted"
player: "Esme"
text: "buy 500m"
move: {"buy": 500}
strategy: "collector"
hash: "1848155434c9553cfbc4311c753c14d5770c7340b2bd70466a24c5e36258f7a3"
---
seq: 73
at: "2026-12-25T04:28:00Z"
logged: "2026-12-25T05:03:38Z"
event: "submitted"
player: "Farid"
text: "pass"
move: {"buy": 0}
strategy: "random"
hash: "96cc27a4cd1dab137fb5407a47a6a2b2be8e4c4fb90cc9bb2ca71b51b1e9aa18"
---
seq: 74
at: "2026-12-25T04:35:00Z"
logged: "2026-12-25T05:03:38Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"buy": 0}
strategy: "collector"
hash: "d8d24527f83e6a94d930666acc7f2cc05e0cef8a4755ff82b99a20fec26e7d96"
---
seq: 75
at: "2026-12-25T04:42:00Z"
logged: "2026-12-25T05:03:38Z"
event: "submitted"
player: "Boris"
text: "buy 500m"
move: {"buy": 500}
strategy: "random"
hash: "37243f1a8f7493c77e9aa3f36b0ad3c1fad6bd7f00d26cb84c49d45c3aaa4ced"
---
seq: 76
at: "2026-12-25T04:49:00Z"
logged: "2026-12-25T05:03:38Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"buy": 0}
strategy: "collector"
hash: "1cd47a9d1ac60d9b43fcc9bb606261fd2577b0ed8d630872f33399f01b268d50"
---
seq: 77
at: "2026-12-25T04:56:00Z"
logged: "2026-12-25T05:03:38Z"
event: "submitted"
player: "Dmitri"
text: "buy 500m"
move: {"buy": 500}
strategy: "random"
hash: "931c1bfab6fe596d3fdbb0efb843b33fbccfd8d00719d521694cf7825af95830"
---
seq: 78
at: "2026-12-25T05:03:00Z"
logged: "2026-12-25T05:03:38Z"
event: "resolved"
result: "da377039a439bd4d7c8a9e91d5d66b5f"
hash: "00f9bc545e60b8f277c07fbed30ddf65cd86c9f7d01ad06d6a3cb1af7ae5b220"
