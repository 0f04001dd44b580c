# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-12-23T03:57:00Z"
logged: "2026-12-25T04:29:35Z"
event: "opened"
format: 1
game: "modern-art"
rules: 1
players: ["Ada", "Boris", "Cleo", "Dmitri"]
settings: {"artists": [{"double": 2, "fixed": 2, "name": "Flurf", "once_around": 3, "open": 3, "sealed": 2}, {"double": 2, "fixed": 3, "name": "Bringle", "once_around": 2, "open": 3, "sealed": 3}, {"double": 2, "fixed": 3, "name": "Quillow", "once_around": 3, "open": 3, "sealed": 3}, {"double": 3, "fixed": 3, "name": "Morrab", "once_around": 3, "open": 3, "sealed": 3}, {"double": 3, "fixed": 3, "name": "Tansy", "once_around": 3, "open": 4, "sealed": 3}], "awards": [30, 20, 10], "cash": 100, "deadline_hours": null, "deals": [{"cards": [10, 6, 6, 0], "players": 3}, {"cards": [9, 4, 4, 0], "players": 4}, {"cards": [8, 3, 3, 0], "players": 5}], "deck_order": null, "format": "plain", "free_once_around": false, "last_card_ends": false, "lone_double": false, "proofs": true, "round_ends_at": 5, "timezone": "UTC", "wording": {}}
secret: "b98ded00b15bdae443910c84350c1b5aae6f2cc1ce6987583cc86650c36c0a14"
result: "7222e843d3eb5ef9c842f5e9d4ea0f77"
hash: "dc3de4c5222a119a6c7cb1723f620367ccfc59706bd6c63587870c49d75ab5a7"
---
seq: 2
at: "2026-12-23T04:04:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Ada"
text: "play a,b"
move: {"play": ["a", "b"]}
strategy: "appraiser"
result: "6a255da834bd7fbabdea909276065e0c"
hash: "6be47374f8866d6a0e444028783de9eb3edcc0e0ed33322f5160edfe9682b528"
---
seq: 3
at: "2026-12-23T04:11:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Ada"
text: "bid 20"
move: {"bid": 20}
strategy: "appraiser"
result: "29f1a08fc8efdcf47df7c57381733dc3"
hash: "1471f5a12f10ff7777a0df7c2135d72b9e07d25dc9c9cd298fe9f5b1c836c687"
---
seq: 4
at: "2026-12-23T04:18:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "004e2b941ed2988ad42c09dd849459a6"
hash: "6b4e4a5caebd5976a548cd2d0c1f37d3d604f5adda1607a4c7cef8b168801147"
---
seq: 5
at: "2026-12-23T04:25:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "9e04536f14787bdb39b311c7a66193c7"
hash: "57092204d1bf41cd0de8014a931ca6066f455ddc309a375bdd1c3b820b484563"
---
seq: 6
at: "2026-12-23T04:32:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "57f354cb6f885906523f1ac18bc69bfe"
hash: "f0cb251e63a7fa3f0c29b9d70c1af287f99b636c4e25b0a99e7f1896a99be784"
---
seq: 7
at: "2026-12-23T04:39:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "play g"
move: {"play": ["g"]}
strategy: "random"
result: "c492ad0ec9dc558a349e5294185b57e8"
hash: "f4ce0142daaf8fec2312c2f53c133b250b38f0b98e798d3798a1abb32c03465f"
---
seq: 8
at: "2026-12-23T04:46:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "bid 3"
move: {"bid": 3}
strategy: "appraiser"
result: "d60a887f3d78106f35b4273fcd89eaba"
hash: "6ffc1ee19da844d8fcd3e5c6418fc906b886269a299c3c4eece807f7242c54f4"
---
seq: 9
at: "2026-12-23T04:53:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "8fcd8838352dbb05eea7f8ebcb91b790"
hash: "5fa26db75d95fabab18a4db97ff028ab387f617070fc1beba121dba95ede0eba"
---
seq: 10
at: "2026-12-23T05:00:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Ada"
text: "bid 4"
move: {"bid": 4}
strategy: "appraiser"
result: "6bc47d183a498e985e80d95ce706de8a"
hash: "ed3f9bcdf3d8dc43788ab463e167142d0315899475e207d6005c0d5afd1ef8ba"
---
seq: 11
at: "2026-12-23T05:07:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "7b1ff39e716100067fdd9bd9af5f4b57"
hash: "023ea80b27f8fbcc0f4dd7d89c4679e9520f2ef09e6d0587cd126f2051e8ccb6"
---
seq: 12
at: "2026-12-23T05:14:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "play g,d"
move: {"play": ["g", "d"]}
strategy: "appraiser"
result: "a0f957ca0bba794615d9ce18140f271c"
hash: "75da67be8e47ef8434d0fb6be4fdaf69fc13c0d824c74e4b7b7dc99257f3a92f"
---
seq: 13
at: "2026-12-23T05:21:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "bid 18"
move: {"bid": 18}
strategy: "random"
result: "aa6befa3cbb50a7f8b388eeb56d10298"
hash: "39aad3f19cdb85cd64a7bb40c3215c4d2128dddfa711c3b88ccf6eaf17c2cae9"
---
seq: 14
at: "2026-12-23T05:28:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Ada"
text: "bid 19"
move: {"bid": 19}
strategy: "appraiser"
result: "764a7bbd1f67d99a425cdc2e36177080"
hash: "0bf51ed2006e790f5f2dc3f7a0fed0f67c2344a5164208723c3727b0445d3aa6"
---
seq: 15
at: "2026-12-23T05:35:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "3693fa41f071511289cad07e8316d687"
hash: "bccddebfe7403fe9dfbc4ed34ea26754e83b24ee5299195dfb18fa8fb9501597"
---
seq: 16
at: "2026-12-23T05:42:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "5ac7027434135695b06ff8326cb26426"
hash: "8b0b0efeed999eb882c3da565b6fb2af92019100e3def2387ca38c4be9e8ae3d"
---
seq: 17
at: "2026-12-23T05:49:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "play f,a"
move: {"play": ["f", "a"]}
strategy: "random"
result: "fd52fe0540eba893d709f631356014ba"
hash: "1b96ebdcb9fb848f5766b174c0d6e29ec8dd7e5dc3e5b8f8b0bee0c59020b586"
---
seq: 18
at: "2026-12-23T05:56:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Ada"
text: "bid 23"
move: {"bid": 23}
strategy: "appraiser"
result: "d9049513f2bbad5789cb0c07035c4338"
hash: "d2a928f14577e7a2ab375c375861cc9f3ed02f6b4bfad2ac91455fc9b5fe98c6"
---
seq: 19
at: "2026-12-23T06:03:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "bid 8"
move: {"bid": 8}
strategy: "random"
result: "1d84f372518b71665e5255b7db6e0c95"
hash: "827be2f24e62538d87050cbc1a648ceabb90555694b91bfef64a49fc02f4af0b"
---
seq: 20
at: "2026-12-23T06:10:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "bid 22"
move: {"bid": 22}
strategy: "appraiser"
result: "dc80eaed017ec65838169418c769f304"
hash: "100e3c7cb34ee03c561a3f4dc1d7502beb6e983a4ea368e763bc56dc53221e75"
---
seq: 21
at: "2026-12-23T06:17:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "ed6f281780166b360c06b76f07efc095"
hash: "b42841ce58a7c5b6178bb50dd726be2439558ee946da7cda0926d2558f808db3"
---
seq: 22
at: "2026-12-23T06:24:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Ada"
text: "play c"
move: {"play": ["c"]}
strategy: "appraiser"
result: "21035f64c2134be1bb9dfbbfb809f866"
hash: "6ce82cca361ad8284a3434eed9d531d9baa148d453dd2fb407168849882b3ed0"
---
seq: 23
at: "2026-12-23T06:31:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Ada"
text: "bid 10"
move: {"bid": 10}
strategy: "appraiser"
result: "50e3a2d2d441ff775182349202d8fae0"
hash: "9cfa24a365fe013e5d1562ed694fe1e8e94e65a984b3651e9562de5ac6828830"
---
seq: 24
at: "2026-12-23T06:38:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "bid 14"
move: {"bid": 14}
strategy: "random"
result: "08d4ac644524b146ea586b490dcf2af0"
hash: "4c91220b6c5104014e8e3e12b6e61ff57fcda28f846cfd7fdb8a8ef194ede78a"
---
seq: 25
at: "2026-12-23T06:45:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "bid 10"
move: {"bid": 10}
strategy: "appraiser"
result: "cd73e1a0a5c98eeccdc6efe236f9725e"
hash: "5907fac89c229096f4eec5a742d6ef0363233d4223d982ec229f34943a8b4dba"
---
seq: 26
at: "2026-12-23T06:52:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "e72ab189c495963cf95d18ac823b1913"
hash: "0b7e6f033450fbb1a5d22dbc9969ea62d98f94467191428786caf26cd06d93d8"
---
seq: 27
at: "2026-12-23T06:59:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "play e"
move: {"play": ["e"]}
strategy: "random"
result: "15eb504da5719dd399b1c324b3254db8"
hash: "59715c32756c23d0b46a9f4e7f9a2f408ea87dedfbbb4e2349809091550a034f"
---
seq: 28
at: "2026-12-23T07:06:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Ada"
text: "bid 5"
move: {"bid": 5}
strategy: "appraiser"
result: "70fc56c63a88131e4df489fcf0356254"
hash: "df615b4d9c48a7822d02bf2092bb550ddf3160a16e97570dfd8ac21465b61524"
---
seq: 29
at: "2026-12-23T07:13:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "bid 22"
move: {"bid": 22}
strategy: "random"
result: "67958fadfe83427f2b9cadf7fb6cf743"
hash: "bcd27baae5edf93530f5edd9625a18895134bdea32bf7aaa0d168878b6ca7297"
---
seq: 30
at: "2026-12-23T07:20:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "bid 6"
move: {"bid": 6}
strategy: "appraiser"
result: "ed7822d249355485854bd62b5ffd1419"
hash: "ae460bfde466e4d7fd309bfd4d046cbbf0879f41168cfcf66e63e0215f0527f3"
---
seq: 31
at: "2026-12-23T07:27:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "bid 6"
move: {"bid": 6}
strategy: "random"
result: "778275a0c2d11f9a22aedaa737004b11"
hash: "4fb3c7d0ecb8317dd23c803101cd631a3e139828e36e984d05398e44fe08ad65"
---
seq: 32
at: "2026-12-23T07:34:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "play a"
move: {"play": ["a"]}
strategy: "appraiser"
result: "de9ebe1058957ab8e38e600042180afd"
hash: "c561ece1d0d2dacbc53fe13488086edf8f3e93d16acaa946b5e0a5e84fe3dbf7"
---
seq: 33
at: "2026-12-23T07:41:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Ada"
text: "bid 17"
move: {"bid": 17}
strategy: "appraiser"
result: "c0e72acf29b888e0e03965a6a1426326"
hash: "c4af0668e5b18ef1abb1b7a1b35f3ef2334bdaf77bc805d1968017954460aafa"
---
seq: 34
at: "2026-12-23T07:48:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "bid 23"
move: {"bid": 23}
strategy: "random"
result: "bfb9cf798a22fb792f62aa6982b7a05e"
hash: "135de5524f9e88f0715babeba10cdccc4a53c69ad8aef92ba6c36f7b04796aa0"
---
seq: 35
at: "2026-12-23T07:55:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "bid 14"
move: {"bid": 14}
strategy: "appraiser"
result: "8d34d7e8d7f0d3a06f28bb0ad81d1061"
hash: "9fe3923eefdb4a1595b9e2f33ffdeb11c99120a9f91e875079fab5a1508d3847"
---
seq: 36
at: "2026-12-23T08:02:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "3c12349200371dc4c5d10e2ec7739581"
hash: "cae0d3b1c684bc14faffbf7c66d613ae65a7aae82c11e8ac913e2d9b8f5bdbdf"
---
seq: 37
at: "2026-12-23T08:09:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "play e,h"
move: {"play": ["e", "h"]}
strategy: "random"
result: "a0adef58157de73c92cc244732805688"
hash: "c29bbbe80be1f47aaa611f79870c09df893bbc4bf81f5bd1a0bcd1a8ea995ca8"
---
seq: 38
at: "2026-12-23T08:16:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Ada"
text: "play d"
move: {"play": ["d"]}
strategy: "appraiser"
result: "dcd084f6afa30e420df037d472511398"
hash: "661279f2e42a31517d88fd7cbfeb64f5e70a73f5d789e6b6ba9416608e363dfc"
---
seq: 39
at: "2026-12-23T08:23:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "7f48a665b78d4180ffa46fe753e26254"
hash: "f3de5cfada7f171ea5e910d1364e98242526543a83824cfb14ce8d9e00080924"
---
seq: 40
at: "2026-12-23T08:30:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "bid 6"
move: {"bid": 6}
strategy: "appraiser"
result: "901e17be0fb3b4d52d6bd731691a5847"
hash: "e61c16eb9d3bc48a56fee536e36ab45304a2cac6e5fcdd9e9ca2c0595a8da572"
---
seq: 41
at: "2026-12-23T08:37:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "bid 9"
move: {"bid": 9}
strategy: "random"
result: "fb8a5d8f7c34fc2256bce18825f1e1b7"
hash: "146e0140490f6e09f1564e3e1b2d4cf1de6ce9d57e621dc11ddcc96e947d1bc9"
---
seq: 42
at: "2026-12-23T08:44:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "bid 11"
move: {"bid": 11}
strategy: "appraiser"
result: "d29b6c9454bf3533dc3763d8f12805c9"
hash: "1130a670997675d52f9f284104bb94e3dccf9f24c62aafa2a6b4a9414c5ff74d"
---
seq: 43
at: "2026-12-23T08:51:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "8cea0976e89c9d5621c8e34d2814436f"
hash: "a8fe7144bada789fdece2789fdfcf48022bc38f55fdb7fea2e884106d67a4e9f"
---
seq: 44
at: "2026-12-23T08:58:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "bid 15"
move: {"bid": 15}
strategy: "random"
result: "30857440ebc1f50669950f8815beed95"
hash: "1b4ec417f4a2c38e28de62b8738221177a9912708b5b88c2739e6425be4edd1c"
---
seq: 45
at: "2026-12-23T09:05:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "3f013775ff87f7c66e54da8e0c3d8cb2"
hash: "6ef3e8541e307d913fb5531633ae7e3f73e8c485b9d76dd8d05cf4e1c3758bdf"
---
seq: 46
at: "2026-12-23T09:12:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "bid 16"
move: {"bid": 16}
strategy: "appraiser"
result: "cd0523ebff6897e715051960bb379d6a"
hash: "b7c67e34a93a0d10875d0b229d4aff92090b27d706ccee3cf513f7e5cfcf26f1"
---
seq: 47
at: "2026-12-23T09:19:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "db4f6c7dda2649edae47e8966013b37c"
hash: "8da0b904dfbbd4e0d545c340e57b4a0d0b81c4befece9b1ba0cac3a049131013"
---
seq: 48
at: "2026-12-23T09:26:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "bid 26"
move: {"bid": 26}
strategy: "random"
result: "6b196138584cf3ba51a1b16e82931751"
hash: "32246866e51be89b45d8ad2ab05f4a8c37967b56b48598040e84af05021a7da6"
---
seq: 49
at: "2026-12-23T09:33:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "max 36"
move: {"max": 36}
strategy: "random"
result: "476cd60fdd6874318521cdd0a4d4ad22"
hash: "e5b9fb399d8e0ef5cb12c23bbfbc8a90c1750acdf73172bbee384150ceb362f9"
---
seq: 50
at: "2026-12-23T09:40:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "6d8ae67d9af73d4db8b07bab06b8aee9"
hash: "92270cce938c84f10ed09341eac8b6d4579746cf8c877e73f1fc65ab8c0afd65"
---
seq: 51
at: "2026-12-23T09:47:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "bid 28"
move: {"bid": 28}
strategy: "random"
result: "a6eb1527ccbbc2b94cf048cd26be22fa"
hash: "e1ec8a2228b2e348722c659ecbf5c66ea199ee2f6784c40fb6da1e0be2ed5233"
---
seq: 52
at: "2026-12-23T09:54:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "8d8a20443429fb774b209db774f97e07"
hash: "a5794f4cb8cf6d4589168cfbde207d5a6fe19f1b9d8edf397b9289c94cc8214e"
---
seq: 53
at: "2026-12-23T10:01:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "max 40"
move: {"max": 40}
strategy: "random"
result: "bffac92826966f8e7ece1182a1f67d8c"
hash: "09eb700852b1c772578acfff240307122c9081c632b67e3e6d030c4f45d58b76"
---
seq: 54
at: "2026-12-23T10:08:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "0fe363e0162d62e9dd6a276390826a91"
hash: "752f091012aad87b7e64d42bd84467d556421154699815f9fdd9063beb39b726"
---
seq: 55
at: "2026-12-23T10:15:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "9201dba862496ea224fc3167a10b1ab4"
hash: "9f72c023e1abd778627a7bdd2d7e4c955d274e0e1416f7454f6eda9f83fd7862"
---
seq: 56
at: "2026-12-23T10:22:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Ada"
text: "close"
move: {"action": "close"}
strategy: "appraiser"
result: "e147632f292b597de37cff57b9aeb9da"
hash: "7b2d62eb48915826551e76df72de6c52ee091b014d7dc6b11c7c64b127ea92ea"
---
seq: 57
at: "2026-12-23T10:29:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "play d"
move: {"play": ["d"]}
strategy: "random"
result: "7242597b37850e3a8907c948b76ef4f6"
hash: "baa2e8abf7523cde32e23ec8492331d2626d361c97365cb7d9c7744df2d04157"
---
seq: 58
at: "2026-12-23T10:36:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "bid 3"
move: {"bid": 3}
strategy: "appraiser"
result: "286acab789ca54b6d92b7fcab4928238"
hash: "c6d0057c49fae8a4eedbdabda3965b2543662f609db7cc5b36d0e1d5ec189099"
---
seq: 59
at: "2026-12-23T10:43:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "4ef2e9e02a07f42c20ed1797ea45d378"
hash: "7b1be9e835a957fc015a3f8b67837cfa75d2a4e2bd18f72e5a6f21db65ef6cba"
---
seq: 60
at: "2026-12-23T10:50:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Ada"
text: "bid 5"
move: {"bid": 5}
strategy: "appraiser"
result: "6f85b5916f3cde1bbfbaade998e5b11f"
hash: "3eb29022e6a0384bd37741a588dbd6f0208e1efe44e95282ea5a2060d90c980b"
---
seq: 61
at: "2026-12-23T10:57:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "64136b47d5662db4afed02a052b10894"
hash: "b8f4f9912ff672fab14628a7be4a8eafcb1baa42810a62a72893fb5170bdd01e"
---
seq: 62
at: "2026-12-23T11:04:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "2ca846ba83d4572041f6f5c6c2256078"
hash: "867d09351f535e8ee67c9d46b3f7d57ed2ede80370635d950d40bc6eae80b6e1"
---
seq: 63
at: "2026-12-23T11:11:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "096d98b2b4687071ccabb63a6b2cd8ef"
hash: "2a67ad1f327423ce2ba985d3e83eb75ca654a0875431984382139e25d1644abb"
---
seq: 64
at: "2026-12-23T11:18:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "da82a546217937f052f48a212e52a8bc2bf9ec1fe858b15720cd4d29386afa4a"
---
seq: 65
at: "2026-12-23T11:25:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "90fda0d5a5f057f5091b093f2c5879841399ca85a470a67232498bcb717712d8"
---
seq: 66
at: "2026-12-23T11:32:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "75c54fcfbd6a492fc135840fd641e3454dbb4dfecbec358f9082f02dae27e857"
---
seq: 67
at: "2026-12-23T11:39:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "e8d93858084bf80cc5dfc01b79c3868c6dbafbb213453917d6928158a5b3851b"
---
seq: 68
at: "2026-12-23T11:46:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "max 17"
move: {"max": 17}
strategy: "random"
result: "53c7b8d99e0a741713bbff2f4b78eff5"
hash: "ae612ae78a9809cfd0ebd18c677c40f1a75a39f554625bdb6c89faf09a11061f"
---
seq: 69
at: "2026-12-23T11:53:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "bid 7"
move: {"bid": 7}
strategy: "appraiser"
result: "bd41b0a5c370c070f5f84368fc24f8a7"
hash: "eaba7d6fe65aea0974721e4e627cc3d469154e0866fdc51c87d957df765b83b3"
---
seq: 70
at: "2026-12-23T12:00:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "6e1913671b4c0c61a408274de38c8ed0"
hash: "c4b9094cca563d786bde10b4a0627e97e8692d96eedfdf0a4a37981e5c00e8fc"
---
seq: 71
at: "2026-12-23T12:07:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "c1a3dc2286504c4c143a954803b6721c"
hash: "5f9e3f25c023ba106aefafa922dda32ae2ef2acec23a56cf0ec1c6038a9ee5ac"
---
seq: 72
at: "2026-12-23T12:14:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "19a8f99a929a6812600395ca360d7f20"
hash: "f8a7d2f7663c7c0903f56f3fbf7b7aead477da8cd3f195e7e51598c52d34d4d9"
---
seq: 73
at: "2026-12-23T12:21:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "2cacfa9ebba9757b91ce27ac9edde70e"
hash: "66111105f9b47cdc90566c48664c908a2d71d1bd274e3c5910b17e47a58288a9"
---
seq: 74
at: "2026-12-23T12:28:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "a9794b950873224123003236149e6a8a4a0f7621dd7ab2502be98e345268099b"
---
seq: 75
at: "2026-12-23T12:35:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "34978ef9df9ac5f967df71f15012468d72834aca663f996817e669b811bedf4a"
---
seq: 76
at: "2026-12-23T12:42:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "bid 17"
move: {"bid": 17}
strategy: "random"
result: "077573135ec250a15ceed2003918a83e"
hash: "0ca2286f9e6b89c7bd0840d882a7ffaae2fbab8780b86cc0b32be07f5b526582"
---
seq: 77
at: "2026-12-23T12:49:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "e4b5e5fa7b71e1894332d0b93fbe6783"
hash: "061479f0a9c7e4d4186cc2174b5da4efb5a2ab0f98b1676ad5eac5baaf8cf6a4"
---
seq: 78
at: "2026-12-23T12:56:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "a62a4b9ec421ab0c129cc932b274c17d"
hash: "60d25541bb9fbd9a2afdf3228aa325a6fdef11cff37a8d17b3e6e6ba39e8de13"
---
seq: 79
at: "2026-12-23T13:03:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "1a6a9385d96c71556d7d3376910ffdc5"
hash: "ad80d21c65e5bdf5dca375ebfcd8d44af39c1b679b583cc78f8ff9f293079edf"
---
seq: 80
at: "2026-12-23T13:10:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "c21eaa76b1a7f25d78516575ba2e2517"
hash: "156b65e31a2a654979c8a9dab589d420e808c62a45d009a44470fdab7fe5e2ae"
---
seq: 81
at: "2026-12-23T13:17:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "75888f3eba3212b6ce02cab01e1da825a68d6a4e492e3406c21a870ad718ae04"
---
seq: 82
at: "2026-12-23T13:24:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "3cc07436ef055bdb48ab96e669670171550884249491faff997c33829b99c7ad"
---
seq: 83
at: "2026-12-23T13:31:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "bid 25"
move: {"bid": 25}
strategy: "random"
result: "9149192cdceec35b2baac1681a28233a"
hash: "d51be50a8cd7bf1a66727e5ef0a5723fb4a78cdda6715378e0161ed08e42887c"
---
seq: 84
at: "2026-12-23T13:38:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "54e354540052c51208448167fe307a38"
hash: "962b30c37d5bc287b5270571d9e2802708a85434adaec420c75500e229ab9d4c"
---
seq: 85
at: "2026-12-23T13:45:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "32d8d21fedeef3eca9032ae2f4175084"
hash: "25b863a3ecb96fe99dbda371a5cecbd689f4313f1e29df8a043603b5de78623f"
---
seq: 86
at: "2026-12-23T13:52:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "9b4d4fb4912011f0f2f4dcb044e944e7"
hash: "ec3cf8f093cbc20bc72ea20f3dcc2a1c0c84f9f0d7b8b38959fdd3ed12f14b9b"
---
seq: 87
at: "2026-12-23T13:59:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "74f4d66afdf6c1c18be1620950a5edc9"
hash: "134893539ab51b62c6e7fb196b31afe3c39b7c2725d1810011d88580b87bf4df"
---
seq: 88
at: "2026-12-23T14:06:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "8715b7b121cf58bb063203f8428c3170e02acfc7bf85516edecb9dc5eccc419d"
---
seq: 89
at: "2026-12-23T14:13:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "e8c5df587db768673465368812444fc958648c593dd189aef5ebf92b08d71d43"
---
seq: 90
at: "2026-12-23T14:20:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "close"
move: {"action": "close"}
strategy: "random"
result: "6bbdceca1132762b4274cbd2806c4dfc"
hash: "9772f1759b5aef96029de84d1213ce549915317270a48f6af809131cd41b750d"
---
seq: 91
at: "2026-12-23T14:27:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "play b"
move: {"play": ["b"]}
strategy: "appraiser"
result: "a5fe41a814b71603e3d4ea78c6dc99e1"
hash: "533f3cf4794194ebc85a44b5b7cd4066db3a7f3bc957ae481aee090252f50af4"
---
seq: 92
at: "2026-12-23T14:34:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Ada"
text: "bid 6"
move: {"bid": 6}
strategy: "appraiser"
result: "70fc56c63a88131e4df489fcf0356254"
hash: "17fcd5125ba11b3b1a1cea46afc50a0ce0a1a69d20ace938b7cc3ca5e4975eb9"
---
seq: 93
at: "2026-12-23T14:41:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "67958fadfe83427f2b9cadf7fb6cf743"
hash: "f702772076bfdeae8b2b8466068124ce6e8a4fbe936ccd8c70c1ad06d769f0b3"
---
seq: 94
at: "2026-12-23T14:48:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "bid 8"
move: {"bid": 8}
strategy: "appraiser"
result: "ed7822d249355485854bd62b5ffd1419"
hash: "27b2b4ea0e040af79c846a9726f0ae82ad63efed428cc6251cc06bd259ee6c02"
---
seq: 95
at: "2026-12-23T14:55:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "bid 8"
move: {"bid": 8}
strategy: "random"
result: "cde15bdb8c668b33a34046d44689dd6f"
hash: "1da526c3cb00e97e78f767e1dca4c6e17d776ef2bae657ecad90e5f548427354"
---
seq: 96
at: "2026-12-23T15:02:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "play b"
move: {"play": ["b"]}
strategy: "random"
result: "5d645e6e257d223a0cb79b38fb8635b4"
hash: "377530a5727dffbbf31ea6319befe9307f647e8bf2ecde08db09e9b8da14cc8e"
---
seq: 97
at: "2026-12-23T15:09:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "bid 1"
move: {"bid": 1}
strategy: "random"
result: "3748c7b925bce92dbac883c714edd2e4"
hash: "28f3f1de7ee24031018a67775c497cfc885ef084dd0a20a48cdf4e8f403a2270"
---
seq: 98
at: "2026-12-23T15:16:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Ada"
text: "buy"
move: {"action": "buy"}
strategy: "appraiser"
result: "5e722eb34401bdc41925db7bb684c199"
hash: "5c75995a34f17f7ffd306d13d025ff870e09a4ef53d6c977e3eed63955fd03be"
---
seq: 99
at: "2026-12-23T15:23:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Ada"
text: "play f"
move: {"play": ["f"]}
strategy: "appraiser"
result: "b9d074c95748e40ea1b85add2296b1cb"
hash: "b24995f5c853f80fd81342e14ce0e2bf4dede25ddd30c4574f70a7d5c09fff6e"
---
seq: 100
at: "2026-12-23T15:30:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "5c0fbfbc93c6f27dcbf3362f29fa05c6"
hash: "2f7f214b5ce3f87971dfe81903b8ae5d30b6857bb7cc83ed651bdb436efbb3ff"
---
seq: 101
at: "2026-12-23T15:37:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "bid 5"
move: {"bid": 5}
strategy: "appraiser"
result: "a5a631e069a546badc09537099cdc888"
hash: "81944343b6541d88343033f8356b8b760458be9228c81d4bd62ec467844a08a8"
---
seq: 102
at: "2026-12-23T15:44:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "4bba17c13a61c8661231d892bd56c16b"
hash: "059c6bfdf96eea8cf23ef2c961b910f50108f7202accc0bde5e7edffe4bed68a"
---
seq: 103
at: "2026-12-23T15:51:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "max 11"
move: {"max": 11}
strategy: "random"
result: "22787612052015aa82d3000f11532e53"
hash: "53a8dc555ce5136320128150d828d17b16f9cf3abdd1e8ef6ad7a7b2d16127eb"
---
seq: 104
at: "2026-12-23T15:58:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "88d352105057c8581cbe7fade62a090e"
hash: "5f6e344fb2c20c845eeb5c5b2933fd2ed616626b55fdca6a09bbe8974e13f653"
---
seq: 105
at: "2026-12-23T16:05:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "bid 7"
move: {"bid": 7}
strategy: "appraiser"
result: "0e8e67b8e15892a247874e91bca09dad"
hash: "e5f8ee532f448a1c59e4acd765238a8c500e50421563b2773727e99b0b9780fd"
---
seq: 106
at: "2026-12-23T16:12:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "c0fe90dc6fde2ac98683aaa4e49e6cbf"
hash: "ac58bcf365c548c7dc5ed272394db87c5aabd040318ff7cbb5b84d175bc0c6d1"
---
seq: 107
at: "2026-12-23T16:19:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "bid 10"
move: {"bid": 10}
strategy: "appraiser"
result: "9304a5e8b0d196bf1de693d363130340"
hash: "170df1fa356db961ae8c63cb44737801079fbccb83a6f6483e8e41382c315022"
---
seq: 108
at: "2026-12-23T16:26:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "cb70f3e76a70e73d6dba56fe90b7671b"
hash: "fd7bc5fff028391558f4c4b118207cf4ddcb406b0138f54c53872c8dc8d3f260"
---
seq: 109
at: "2026-12-23T16:33:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "905437b4f7b79b1ce232f1db8e557ffd"
hash: "1d89516bcc4f9e6bd4463171fefa8728a218d19b72414af4326acf84e86ce60f"
---
seq: 110
at: "2026-12-23T16:40:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Ada"
text: "close"
move: {"action": "close"}
strategy: "appraiser"
result: "a8ac103245c9187a98a2047dca2205a1"
hash: "6b489941bbec95253632b65e2d32ef665b4deba8e9963895bf30c96ae399f2ca"
---
seq: 111
at: "2026-12-23T16:47:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "play k,l"
move: {"play": ["k", "l"]}
strategy: "random"
result: "e4d4c79d665de8c6ae4f6b43ef56e5d1"
hash: "a7f20cdf4dd5f26c2cf7fa5625f3f9c7eecfe31b679f2a2ecc1f02f0efca3990"
---
seq: 112
at: "2026-12-23T16:54:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "bid 16"
move: {"bid": 16}
strategy: "appraiser"
result: "a6a5ca8f63406d68b3206a75d3b06358"
hash: "8cbeb7b506a14592bf715029e2e1af162bb0b327d6f3d498147a2ba6bc6631cf"
---
seq: 113
at: "2026-12-23T17:01:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "bid 17"
move: {"bid": 17}
strategy: "random"
result: "66a576490dd79dcfe5e819ce16824ff8"
hash: "7360f6b38b0dec0116bbfa241e61cddf986922a8cbebf6d2e21ba273eddbba51"
---
seq: 114
at: "2026-12-23T17:08:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "bid 24"
move: {"bid": 24}
strategy: "appraiser"
result: "22a9bc02ea95f23f3eacae65636f34d6"
hash: "0c604b3ab705e324f4bc77db0b2aa127468d880dd05fea812ef5e387388421eb"
---
seq: 115
at: "2026-12-23T17:15:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "bid 30"
move: {"bid": 30}
strategy: "random"
result: "855f293001db3ee0ad85d8568d1a52d9"
hash: "a5ec79318f558c97a3480f8e4c8790d1eb17b6de8ca5863e09b6e267ae0a7a7e"
---
seq: 116
at: "2026-12-23T17:22:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "8ee01ea41eccb5c00925f3a041f67f93"
hash: "047766039819b11a823c35adc323faab7177e6f839d7f80bbabe828748493646"
---
seq: 117
at: "2026-12-23T17:29:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "317d0bb4f08274128acb13627b3ebfc1"
hash: "e787e27117d44aa4e09c9917d03be585eefe31eb35ca74f0292016d2192ba2dc"
---
seq: 118
at: "2026-12-23T17:36:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "573ff4af5fa5e82976cfc1fdf2f1ac37"
hash: "af289fcfeda9246608ea77a3e9bd3f4690fef7a54284162051d0a2c912025bea"
---
seq: 119
at: "2026-12-23T17:43:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "cd45148eff3cafad1805c03ed1faca6edb90857bd7ccdd6e3cf560d2c21d772a"
---
seq: 120
at: "2026-12-23T17:50:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "19af8ab4eefc48cded8736837c818444a13ecc3638fbe7d087f107b6af75b7e4"
---
seq: 121
at: "2026-12-23T17:57:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "e1394e3fcd71e5a424a609cd86794ffb0ed227de4413e88fa6b6dc79c4f8f9ed"
---
seq: 122
at: "2026-12-23T18:04:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "bid 36"
move: {"bid": 36}
strategy: "random"
result: "56c7a1adfd9803eafaf972fd5c8ffa42"
hash: "4d185413e7ff3ac49b30dd19dd7b68e163d2bcc380827b122198a8a3ce9db5ca"
---
seq: 123
at: "2026-12-23T18:11:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "c6f73d3f7505ec1cd6ca18e96fafcd5b"
hash: "6a0cb8cbf6af33f21c63b0ce78551ce5f817beb8427ebaf2f274c6181317687b"
---
seq: 124
at: "2026-12-23T18:18:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "10c288ecff47580d1ceb0eb67034f685"
hash: "177054fc385b75e4a47ae20491caccca0a51640032764e8391783f72193d3ed1"
---
seq: 125
at: "2026-12-23T18:25:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "cc883b2623fce758026c873ebd441d3e"
hash: "bc634b5d895eaa753b3eb3ad9513e0719ce7e8ba7990543511011890df6bfc1d"
---
seq: 126
at: "2026-12-23T18:32:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "b246d36a0d2f6be02b158efb44cc8c53"
hash: "ef00ea7b8ea336f94f6d207eaa98d50fc76d6d10e04761435ff6fd0cbb7e3589"
---
seq: 127
at: "2026-12-23T18:39:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "36868bd26b377e11d85a0805eeffeae789bd3c508423065d033e58a445058d3f"
---
seq: 128
at: "2026-12-23T18:46:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "0ce0d2c40e585b8b0b794582fba28287034df1c4b3dbe73a0042ba276a5e87d2"
---
seq: 129
at: "2026-12-23T18:53:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "1f333bac4977977c6bc154487f167db99fd3970b4807e021b5579e722a5bcbe3"
---
seq: 130
at: "2026-12-23T19:00:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "f4f2fe919c5b9a117327443e7c12728484575b062a52b466a169f687fa98aa28"
---
seq: 131
at: "2026-12-23T19:07:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "max 38"
move: {"max": 38}
strategy: "random"
hash: "e691cc267fa34dc0ce7c48a84bf9157100d1462d6a327ae75382c7318c2fbca3"
---
seq: 132
at: "2026-12-23T19:14:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "aff9447aa25e4a6fdb63935d7b91ea50086371a35f7124d26f742fc62999b021"
---
seq: 133
at: "2026-12-23T19:21:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "b8a86da60af1a0c646d433cc37b531e341fcc1fd5816db19a6edc949e0a94ed2"
---
seq: 134
at: "2026-12-23T19:28:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "9afade426cd8a7ee7c78765623ecbc06e62c835188b4197747d854ade25d0e18"
---
seq: 135
at: "2026-12-23T19:35:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "954f20ca9dfc3cb5236826709896a0ad5203c573e1a1e2950adef7df1a0239a2"
---
seq: 136
at: "2026-12-23T19:42:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "8d0eb41fe2597a8c53fbeddbc92002511613f9ec5c7f136944adb4f31dcb976e"
---
seq: 137
at: "2026-12-23T19:49:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "41c33e945db68f954732d9780d97c772efd183a3f45ad72bd2047463e924d09d"
---
seq: 138
at: "2026-12-23T19:56:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "close"
move: {"action": "close"}
strategy: "random"
result: "d547feb49baa54adf24b3a8a1327a7bf"
hash: "8e82d0320a9e0a7784e72b03159aa0f6c5f09c6a81a1dac0081652f6c9655ae7"
---
seq: 139
at: "2026-12-23T20:03:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "play c"
move: {"play": ["c"]}
strategy: "appraiser"
result: "c31d9cc96e5addcd678bfe931fd87265"
hash: "b80f0a1d57ad31f52e61e1df4ea93628b65af406726a46630380d48b069f7c21"
---
seq: 140
at: "2026-12-23T20:10:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "de9057be442f4325492bb51e253af583"
hash: "6f13fe0e68cb8c329e6cb509b82ebc0b5155bb233740381c46dc8c5e383692ef"
---
seq: 141
at: "2026-12-23T20:17:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Ada"
text: "bid 3"
move: {"bid": 3}
strategy: "appraiser"
result: "d228c1d6073b691950ccbcfdc5ac1f64"
hash: "4134bc5a4950f52fbc6c6b829a4f03e6c7dc9495085178aae195b754dd96ed17"
---
seq: 142
at: "2026-12-23T20:24:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "111f72436e29073ae59602af4c97f2d4"
hash: "8b7bcca3d669eb5fc75b9e6fcb4cb3f6319244507e23d549fbf2b1784b51596b"
---
seq: 143
at: "2026-12-23T20:31:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "d01ab95421c44e36294fac7915fbccdc"
hash: "1c56b6d2b7d7b967dc327cc3c82b4a73488de5f6d741a2d804ee67a0e12702af"
---
seq: 144
at: "2026-12-23T20:38:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "close"
move: {"action": "close"}
strategy: "appraiser"
result: "24ee5482efa8ccf972d10a5ce419c0ee"
hash: "bfc3fea1916061b539c472e0387dc707262a94a5b289919dbc53391938c77987"
---
seq: 145
at: "2026-12-23T20:45:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "play g"
move: {"play": ["g"]}
strategy: "random"
result: "52024e788f8ed1b8e752337815f3660f"
hash: "4bc081ede3685fa2e51804e65b01644afdb446ed2746a5333713ee58b438a6a2"
---
seq: 146
at: "2026-12-23T20:52:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Ada"
text: "bid 5"
move: {"bid": 5}
strategy: "appraiser"
result: "912fcbbf2343e5a0b8ba0a0202f8a054"
hash: "0128b76ca4b8de55f9b15bd376d5ce0bc31a8d3ebe4899eefde4b4c9117d72e0"
---
seq: 147
at: "2026-12-23T20:59:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e1ca1bf7e8629ff7daa88cbcb59db8"
hash: "1042f59b76398d99aec1a7e7807cfec93cfe358f8b354012d3862b17c2401072"
---
seq: 148
at: "2026-12-23T21:06:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "bid 7"
move: {"bid": 7}
strategy: "appraiser"
result: "b2fe166477238cd804e22c145d0edc55"
hash: "fe406222512a66779061cc6a2ced225ac94bac75c50c8a7c203dc9b3edb05dca"
---
seq: 149
at: "2026-12-23T21:13:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "e37c577009ccbce007b84f97b68949e8"
hash: "736138835db7e89f902a42cfc265c214f734537a0f04c0e8a8f751ea6e44131f"
---
seq: 150
at: "2026-12-23T21:20:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Ada"
text: "play g,m"
move: {"play": ["g", "m"]}
strategy: "appraiser"
result: "4664dc5d8e372b3bea26640ee253dcb9"
hash: "d06f9c1bad09252aee7dffdd9a8278815969abf72a59cf73ee71bfb446f84e7c"
---
seq: 151
at: "2026-12-23T21:27:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "play f"
move: {"play": ["f"]}
strategy: "random"
result: "2ec45c6d942bbe9e4e124dd857d3ed57"
hash: "e874d755a739dc30158463c1974c9ac1de7d46c47dd7fd9a167aa44a0dd02313"
---
seq: 152
at: "2026-12-23T21:34:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "bid 16"
move: {"bid": 16}
strategy: "random"
result: "df687a04d281072c19bd066f06d146f4"
hash: "ea0b0a1d588286eefb8fda0e9a330053d67f2936bee74c1f4e512f421fead7b4"
---
seq: 153
at: "2026-12-23T21:41:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "387180d1ba1dfa3d742ce6f32faa7941"
hash: "eb4d63d352bc690b717b4aa7dec14f758fa7dff16d6d530a900652719fc17b46"
---
seq: 154
at: "2026-12-23T21:48:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "buy"
move: {"action": "buy"}
strategy: "random"
result: "86fb7a8361ffb12ad1e3c9358bdab97f"
hash: "8bec062e3e5da8fb3ef562ab2b1dc9c8db3dba402e5da7a15287188d96881983"
---
seq: 155
at: "2026-12-23T21:55:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "play e"
move: {"play": ["e"]}
strategy: "appraiser"
result: "158d937fb961ecace81cee04203946c3"
hash: "7b9e8c51926af07154b7278f191157fef3e22f3d4f63247272bfe562417e7f11"
---
seq: 156
at: "2026-12-23T22:02:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "bid 9"
move: {"bid": 9}
strategy: "random"
result: "d966c6aec3d1ce30b5c8ade0998db057"
hash: "19e6e1cd392298325d950bfbd36ec4a20b1fd73090700848227743f001cceef3"
---
seq: 157
at: "2026-12-23T22:09:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Ada"
text: "bid 12"
move: {"bid": 12}
strategy: "appraiser"
result: "c3c2a5a9b0ae6323efe27e5614f0eca9"
hash: "71ddb5ce460fbc6363aa8f862bdc04ac9d7f0f3901d621ee2d5afd65e24358a0"
---
seq: 158
at: "2026-12-23T22:16:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "912409fcc17d2decff499109ea17baac"
hash: "9b9220a5313ec192ade172da7da88b951abb787d87aaa22f6781ff2598ed448a"
---
seq: 159
at: "2026-12-23T22:23:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "b589b815b2da6891b655aa6c109e1a20"
hash: "9de7dc317e3d01f86220f6d6c26022b0eb12b7142fccfc0aa3ff93624d34e38d"
---
seq: 160
at: "2026-12-23T22:30:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "play i"
move: {"play": ["i"]}
strategy: "random"
result: "5a0fcde1dffc70650ad76c4ad5447363"
hash: "1a7d37495e769908fcdc4b2ee11b03995385fa53ddc122fe7b1c5311c467c5dc"
---
seq: 161
at: "2026-12-23T22:37:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Ada"
text: "bid 6"
move: {"bid": 6}
strategy: "appraiser"
result: "8ba12c5d5bd9c30501cdfb08f0c42660"
hash: "f5c45a30f21270a12845482adf3e9b6f2b92ea1a8c2de41b05eb6bfe933bea8a"
---
seq: 162
at: "2026-12-23T22:44:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "max 15"
move: {"max": 15}
strategy: "random"
result: "ccd9bf168f6238a62d7390dedb88b67a"
hash: "9a9041cb1e2d600993f338ac09df57251dc26cd7d40e1755d938122220be669a"
---
seq: 163
at: "2026-12-23T22:51:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Ada"
text: "bid 14"
move: {"bid": 14}
strategy: "appraiser"
result: "9f1ffdcde198f9c9856563f3ffed1c70"
hash: "0486f6dc7b8bcfccf7fef8e6aa1acb9aeda47c0cd84daa3c4cbdf7cd2f4f12a5"
---
seq: 164
at: "2026-12-23T22:58:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Ada"
text: "bid 18"
move: {"bid": 18}
strategy: "appraiser"
result: "a39ebfc9d35def1c7806352f273e3a50"
hash: "306c3b1092472e173c0aaa15a83915f5e2e2c1599c7ec3fb469903f458ef3a6f"
---
seq: 165
at: "2026-12-23T23:05:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "bid 22"
move: {"bid": 22}
strategy: "random"
result: "220d0634f6245826b7c860dccb13cc42"
hash: "4b7bc27830a56f88a5cff90f67be88bcb04e579f103c943b2a417243d28b3f37"
---
seq: 166
at: "2026-12-23T23:12:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "688f7eaf4bc6074899894ff93f226c7c"
hash: "48017d746c801da24983cdc3febb4cbfb1b847ae28c11f075dc4263025b7e6bf"
---
seq: 167
at: "2026-12-23T23:19:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "3ccb0209dccfbdf6de7d10221a4c6cb2"
hash: "5b7aefeeeb733b3414febe4589f20dddc7f67a3fadc32171144e254ce2454dca"
---
seq: 168
at: "2026-12-23T23:26:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "91e0a39f0b1e40eded25f4a8c00ff155"
hash: "4fef63f894098ae4d47a59e4ec4cb3e0c0341ac2cb228bcdb6eb874b72799660"
---
seq: 169
at: "2026-12-23T23:33:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "f5b31273c8b86b4a0b226943af241860"
hash: "0930a711dd2facbda38c96ad2b4d984d6015f4858e09ca5bfca03b9973b9ecce"
---
seq: 170
at: "2026-12-23T23:40:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "f5b31273c8b86b4a0b226943af241860"
hash: "2c43dafe67e31cffae1068f0659f22c886a4335a71b56d664c6c4ecc1d8e4802"
---
seq: 171
at: "2026-12-23T23:47:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "bid 23"
move: {"bid": 23}
strategy: "random"
result: "5ea29eca4c8bc0fbebbfb922751cbf61"
hash: "9a51830ecf230c2b7e9f44e4059184cab156bad35d234e961218c095ea742472"
---
seq: 172
at: "2026-12-23T23:54:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "5e301cde64ece1ec8020ba492f282792"
hash: "f35fc43fb7a435ed52941e104a46a665410a06c9fd052f0fd1f6b1f1749587d4"
---
seq: 173
at: "2026-12-24T00:01:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "8b6a46dcd166e8860371000a04a145b8"
hash: "93249ac453a39711050f709c1c1bebaf8d4f9f47273655ea004a365dc91d11a0"
---
seq: 174
at: "2026-12-24T00:08:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "1be349313dfbd3b6e756b855afe2a797"
hash: "6c0528370b005bec239aba5f1d4daa85c20bffd6e3fd17c5772d15e2ec68becb"
---
seq: 175
at: "2026-12-24T00:15:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "max 30"
move: {"max": 30}
strategy: "random"
hash: "a39ecdd6d793212b7f7bba5203f310e63d8ead4e310d15cacef3b959fa7e77d5"
---
seq: 176
at: "2026-12-24T00:22:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "203fc2d6e81965b13b83a11685c839b0"
hash: "27cd18686e6a91fd936c7ac632d592b5930a61643be12b21e676ed6bb3a4a30b"
---
seq: 177
at: "2026-12-24T00:29:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "bid 31"
move: {"bid": 31}
strategy: "random"
result: "c729f44f33285a9cd7f8bad6a3710edb"
hash: "a56e407b572667f9939245a292838ba5d08403732dfd4864b766f5c33a461b05"
---
seq: 178
at: "2026-12-24T00:36:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "69630894cc5596af52e2a723684b537d"
hash: "6ec280d9eee9bbc94a03c3802f76ee8fca3ef5dbbdcfcf8da24b3bf7e84b0765"
---
seq: 179
at: "2026-12-24T00:43:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "14222e79f1663921ff4b5e9c209eee7e"
hash: "fc6612fd26e4e0d2a64e667d9497efc7c2598aecc22a4ce93cc943d49ef63adb"
---
seq: 180
at: "2026-12-24T00:50:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "0eebeedd9b67c355d39a5cf0a2c19294"
hash: "d345a287b4bd7c0e2921d140cc469083b5803e9b93bc94451699ab7faad228ed"
---
seq: 181
at: "2026-12-24T00:57:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "f4642f371d829bb926869e1a71d0f576"
hash: "eaeab7097a3c34f6e3c81588c67b359afc96d3fb15a4f7c9167520b135618fa0"
---
seq: 182
at: "2026-12-24T01:04:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "close"
move: {"action": "close"}
strategy: "random"
result: "10f18962dbb29aaa8995953f71cf9979"
hash: "d4db2e6332d3f6aa62280ee278b04a4af6a3bafe2aec69ed9a45d7a7faeb1cce"
---
seq: 183
at: "2026-12-24T01:11:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Ada"
text: "play h"
move: {"play": ["h"]}
strategy: "appraiser"
result: "6c956a8515420b372fb4de56923d0661"
hash: "824e00e7c9f7654394236302b76cc96f762da9427ffdf73f5009b967267dd188"
---
seq: 184
at: "2026-12-24T01:18:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "bid 12"
move: {"bid": 12}
strategy: "random"
result: "16c1ca3234cd2aca3172dd25441b48a8"
hash: "9c9b4c384e57b866774ed7e3d7d8b122f0684c6e7903f89f350c4930fcc33c59"
---
seq: 185
at: "2026-12-24T01:25:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "bid 14"
move: {"bid": 14}
strategy: "appraiser"
result: "abac0495d3cce9ebd6ae4f03254a3573"
hash: "f98733ad89b51cc2a91751e8b466b725c9f88aa17f360bd90fa0fe242e350785"
---
seq: 186
at: "2026-12-24T01:32:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "4058e646e3b37378866e5bb437e2b07e"
hash: "f18dbae621e7b6d795f53adf48e671dc4efb53f893426fc22c0eec1adb80326d"
---
seq: 187
at: "2026-12-24T01:39:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "efbf20aa27b95a0811e94989475d31e1"
hash: "f85c519e03aabe4edd61ca89af52f8d4ad9e2b6e2e99926d6f6bf095a46022ca"
---
seq: 188
at: "2026-12-24T01:46:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Ada"
text: "close"
move: {"action": "close"}
strategy: "appraiser"
result: "eeec886575c24bcd48f150576a9bb57e"
hash: "c4d3fdc48539ce1c6e0ec393dd3e5f265e33e9f3b742d4d85d171bf8012bd188"
---
seq: 189
at: "2026-12-24T01:53:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "play o,i"
move: {"play": ["o", "i"]}
strategy: "random"
result: "10eaad0503c92a177bc01068eb8fda88"
hash: "1226435d941c7503b3fb2a7510cf7d52c8d89aff9514abc8b095bc563953b2e3"
---
seq: 190
at: "2026-12-24T02:00:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "bid 15"
move: {"bid": 15}
strategy: "random"
result: "7d48c29e8dbd5866014e364b52df805c"
hash: "7711710a6768b203ab68ca86b026a9b895d1584f246cd6f0421a1a915fb30ae5"
---
seq: 191
at: "2026-12-24T02:07:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "buy"
move: {"action": "buy"}
strategy: "appraiser"
result: "db7d546744d145eb84e27ceb3d14a9e6"
hash: "c554ac2744d750326a70df520b5f23a6202be4aaf6d9b988204c8ddaab16923f"
---
seq: 192
at: "2026-12-24T02:14:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "play m"
move: {"play": ["m"]}
strategy: "appraiser"
result: "c2d47a80a0f9fb1989f2532758c9cb4f"
hash: "94a3677e63af675144baabd1351a9f560cfa82f8164cbcbedc6d15e4c229491b"
---
seq: 193
at: "2026-12-24T02:21:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Ada"
text: "bid 18"
move: {"bid": 18}
strategy: "appraiser"
result: "7db94dd79110541222148dda2911dcd9"
hash: "e49d123f13a63bf7a706b9163ac7277389471ad6f7e1cba4c9fca282fba6835a"
---
seq: 194
at: "2026-12-24T02:28:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "08801a2c48ed97815f16af32a11d5604"
hash: "95e21e48d781a376e1d3d63ade2a28e7134588a556c5bc06e5caf8aa98f33ceb"
---
seq: 195
at: "2026-12-24T02:35:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "bid 26"
move: {"bid": 26}
strategy: "appraiser"
result: "794a90e7693d318dec895d9334965579"
hash: "09db6ec3ff8933b56a113031cdbf36847835d79bf0e54fd5583642a3cf87bb4a"
---
seq: 196
at: "2026-12-24T02:42:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "a534056703884257d409fe08c5faebb1"
hash: "0243e8e5dd20c3361df8c5c21335e3d65aa37f9d469149aa1d3e226ba72b210a"
---
seq: 197
at: "2026-12-24T02:49:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "play j"
move: {"play": ["j"]}
strategy: "random"
result: "1003e4f199b01551ebc2bf88f5e619b3"
hash: "43b554d80d7276a7b9b41fac08554621c6773ddfe33e8b1a8d1bcbd222feb45b"
---
seq: 198
at: "2026-12-24T02:56:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "bid 12"
move: {"bid": 12}
strategy: "random"
result: "6bee40f3ddd5936729039a56561401b4"
hash: "21bd290c4f626758d8ee6235ad5f62bf5b35cfaf97e0b34f92368763dd5056c6"
---
seq: 199
at: "2026-12-24T03:03:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Ada"
text: "buy"
move: {"action": "buy"}
strategy: "appraiser"
result: "27c67e0bdfa71bf7a2f54df56434a595"
hash: "f2a558c27cd1923a526eb885a7117061360dce0829c89743683d5ca4eaabf04f"
---
seq: 200
at: "2026-12-24T03:10:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Ada"
text: "play i,k"
move: {"play": ["i", "k"]}
strategy: "appraiser"
result: "ec33f1fc5b295a2deaf01ffc385b3438"
hash: "333cd32c780d300d17930edad69cbf97398ccaab69c29ee512da80c0b5dc4b62"
---
seq: 201
at: "2026-12-24T03:17:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "d615420a583642ba61a04bf5fba254dc"
hash: "022af7778522dc57e79e3a1eeaf7654ed6a0ded112f70b4c70adfe8f3588f245"
---
seq: 202
at: "2026-12-24T03:24:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "bid 28"
move: {"bid": 28}
strategy: "appraiser"
result: "b06308e802b94f47b6489549a4065826"
hash: "ad8d50e184f54f2a655494ec34285187f4600262e5de11c4c097e148930beef5"
---
seq: 203
at: "2026-12-24T03:31:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "eb8cf9bbff87566b0cd9d71eaaa79e6e"
hash: "4efb4dab6952e102a10736c33be88268387b13d1902982fbe371c5c22743ebea"
---
seq: 204
at: "2026-12-24T03:38:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "bid 36"
move: {"bid": 36}
strategy: "random"
result: "ac5c25ad39a997d8e33b266edd7d1855"
hash: "75cc6abbd3f47810b6e48f966383b19e7b67938082b1c8376c44639ad22b549b"
---
seq: 205
at: "2026-12-24T03:45:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "ff4513bbc16776b95a9142bab0e30124"
hash: "d5b93476feb3abc01fcf3431d16733c5d21a1b32a7f1a7fb031f689870b5b226"
---
seq: 206
at: "2026-12-24T03:52:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "bid 44"
move: {"bid": 44}
strategy: "appraiser"
result: "565464562dbe4b9e66169904c1f6d7ee"
hash: "96b410748d24d6dd236167c732129c0e8c4b895c4133ab066b6fa94de488b0a3"
---
seq: 207
at: "2026-12-24T03:59:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "279962a4f75b4c157d92c50114215425"
hash: "2fb5525fc64321a0ad357833c260031f321c163fb9707506a710222d18d3c69a"
---
seq: 208
at: "2026-12-24T04:06:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "533303dba0322517252a6ff88c8eb1e3"
hash: "8690cc173b63ee6a7758449e15ccc4ed6bee4c043ab6441edab9a473f54edde3"
---
seq: 209
at: "2026-12-24T04:13:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Ada"
text: "close"
move: {"action": "close"}
strategy: "appraiser"
result: "c1c02ac57508aeaf5c3723bd22fa0dd8"
hash: "cbb49c96cd38f408288af93e0593c478ebf0aefb270ba3bd750eafc303486c49"
---
seq: 210
at: "2026-12-24T04:20:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "play a"
move: {"play": ["a"]}
strategy: "random"
result: "113644e450f4860d3f5e13b61b0286bb"
hash: "b15695822c7237d62de1519483a114704989a6be03153603859252922eb33a7e"
---
seq: 211
at: "2026-12-24T04:27:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "bid 14"
move: {"bid": 14}
strategy: "appraiser"
result: "5caa2028362b11b71655b3b696dcd5ac"
hash: "890f143e0b657a29196aba5c609fc796be1681c171eab2a7b1a0fc06f9824df9"
---
seq: 212
at: "2026-12-24T04:34:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "13625e918fe8d60c27cc05501267936b"
hash: "efb342910ab696a6bf205d97242a46fb8002aba5e02560e4f2f41e01723bcaf1"
---
seq: 213
at: "2026-12-24T04:41:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Ada"
text: "bid 23"
move: {"bid": 23}
strategy: "appraiser"
result: "2531d9262f5575ced4b89e9094c38423"
hash: "f53ef01ac9135bce18973a8dcf183e15c34f160dccb85ebf751aa101a7a430c7"
---
seq: 214
at: "2026-12-24T04:48:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "bid 34"
move: {"bid": 34}
strategy: "appraiser"
result: "1571cebb66e1fe4b7556f32daae5a181"
hash: "3bd7915a74113fd6f9209888aa0c1b6397a711fa570733e163d24dfb5cd2480c"
---
seq: 215
at: "2026-12-24T04:55:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "8631855add20cf7b98ea9435baaa5b25"
hash: "1c1e7c5b6556cfd5d2f80a4f61054ffc2a977d31bd09729b2fad679b4c40c232"
---
seq: 216
at: "2026-12-24T05:02:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "7d032771d5a3626db48d7f5e8161fde3"
hash: "244def7b4c6cd7b5addf1ee63b7f95a2817a4fddedab5a20d6ed222fa8e690ba"
---
seq: 217
at: "2026-12-24T05:09:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "9ad9cd2cefc376f347a0a38be6ba5609"
hash: "545febd4a6946b5465963ba5eed3505d0e3a927f2094e4fdd56b9043c00d940e"
---
seq: 218
at: "2026-12-24T05:16:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "bid 42"
move: {"bid": 42}
strategy: "random"
result: "aaed94f3a1d7cb969e5b27cffcef593a"
hash: "be66ac360ef056b7db1642b03e079157fe9e1629a79afb845f109802e8723668"
---
seq: 219
at: "2026-12-24T05:23:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "79d5e7e09b4b40ae9fd1e5636f38d8c7"
hash: "4c196e0a379af2d6229f6794d1ad95db518af09451a76e0c2301dfb09ec319d1"
---
seq: 220
at: "2026-12-24T05:30:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "9407ae2144009b52c77465581086b977"
hash: "9cf0f317f113dd41d5f221673271eda997ae0f70cbdab9b50bb6466a67697924"
---
seq: 221
at: "2026-12-24T05:37:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "1cf1d9244cec1dcd2c9b990a61c9bcdb"
hash: "e6e218930d7f7ed5822f3ddad8766d26b32662027b7b717fa82848d4eb446ead"
---
seq: 222
at: "2026-12-24T05:44:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "e172431c05b7aaf9f78c454ea86a6d6c"
hash: "b2bce45c29f4d3b99d4844c21b459e5c98c59482770e57a913ff30d6d2bdcf67"
---
seq: 223
at: "2026-12-24T05:51:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "41ad9c08e594b3ee7e39de28fa850584028232c5fbdd877bb934742025063a72"
---
seq: 224
at: "2026-12-24T05:58:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "cd6149b12714d6ddb439d15ba99f81da28f6bc03e4ca1d737579dad3c4f3490f"
---
seq: 225
at: "2026-12-24T06:05:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "fb3ed733e67b97379dd01684c0b494cbfb2b3e9d5de4404b45360f771eccf2fc"
---
seq: 226
at: "2026-12-24T06:12:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "39767d92b90891f973ada1e7b2fa10d5d792b11dbbdce0213a5c31e84b9fef71"
---
seq: 227
at: "2026-12-24T06:19:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "6521737dc8e854a56564d7b246e1d8d684d892204d548674a32fa57fe2b157a5"
---
seq: 228
at: "2026-12-24T06:26:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "max 50"
move: {"max": 50}
strategy: "random"
hash: "f0832cf11fd809a622cbcb1cb326060b3ed467640080ee19ad4d34558c511275"
---
seq: 229
at: "2026-12-24T06:33:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "d58074ff841621358d1cb2165adae22012602f40f22f6aa1094db2e3d5c484e7"
---
seq: 230
at: "2026-12-24T06:40:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "81d4872e4c2268bde58c9e118b924a2fb99da24297df4553868193351891de9d"
---
seq: 231
at: "2026-12-24T06:47:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "bid 43"
move: {"bid": 43}
strategy: "random"
result: "f1945894d3a42e2156c3faa3eb369633"
hash: "bd31d3e9b4601b97939d3a332be769a495c47d4ac44da0e36d8b2e6878a5599d"
---
seq: 232
at: "2026-12-24T06:54:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "35eb603582e50e314fcbfef9a64ff226"
hash: "1d5624d28e1f526ba92562ca16e055d8dc0644d78d070be3524796203c6590b0"
---
seq: 233
at: "2026-12-24T07:01:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97ce2484b7b1f250abba852649c79021"
hash: "a57a0454080bcd1cec4a1db382913a5aab9ecbff24d03fb88805da72ae251ca1"
---
seq: 234
at: "2026-12-24T07:08:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "de166d8e2f776a72582fa0766a263a02"
hash: "bb8a8460db18b7d0bc90a920936f4b01f76df0d8fe76e0e210a8217d45de739a"
---
seq: 235
at: "2026-12-24T07:15:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "57bdc2d8742d7c4d166f869a8b8836ad"
hash: "0c2de16e822628637e8e6f0ef92d59f44d4cd6eb713a8bbd87e1c6eb44224fb4"
---
seq: 236
at: "2026-12-24T07:22:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "f6fffca33a05edc4f021937bee4b73f58b91f6c1a82963ad4a638e8440b40a30"
---
seq: 237
at: "2026-12-24T07:29:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "bid 52"
move: {"bid": 52}
strategy: "random"
result: "38c0077b741c7e0fb44de2e87df41eb1"
hash: "5854ee4212d8cef29bddfcf535bec0cb8edcf022c9294370191c765fd2f68935"
---
seq: 238
at: "2026-12-24T07:36:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "c10668f8ff3fd3bb243ee4196ee1db3a"
hash: "8b32896f56e2748b2cd0d9cfe4b45638847fab3889e4642c152b039ff270a5bf"
---
seq: 239
at: "2026-12-24T07:43:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "0f1f1fc2dc1e6858818386077ee17440"
hash: "e6361c24c2bc233ed8d60ae29b881926851d9d651a015dacfe36bafba38a05fa"
---
seq: 240
at: "2026-12-24T07:50:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "30a2901d64a475b8f86276c8a27bb81d"
hash: "70e4bf2b7a7bd355ef9ca3d0d0eb47a07dd25b6628ae11a7ea9343732eba068a"
---
seq: 241
at: "2026-12-24T07:57:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "bid 60"
move: {"bid": 60}
strategy: "random"
result: "1378b80ab7a7b4d36ce1e3b257934410"
hash: "c848a240e92ba5e2a8896f7b0c255e92765bda894e38855eb13cf8fab48b183f"
---
seq: 242
at: "2026-12-24T08:04:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "76d8ad463174ce6354f0ec30cbc121b6"
hash: "588426ff52705b914fcf4cb2369c8237e12284e231c3d5f50548892a6e7a6c6f"
---
seq: 243
at: "2026-12-24T08:11:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "7b0dc4ad05fafec24aa96d62934a28fc"
hash: "da7873611e9b8f75a2de85ab65ed34183d17c2a7ad8d86ea2abf8dc749057cb3"
---
seq: 244
at: "2026-12-24T08:18:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "a4e9725d206c9ad31ad8432955979bd2"
hash: "ef43dd1c3f710866be60837726121a46ea0fb5d5152318d68b259265225aab58"
---
seq: 245
at: "2026-12-24T08:25:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "bid 61"
move: {"bid": 61}
strategy: "random"
result: "1d4c433ece9f0889fb140ecee3b98b4c"
hash: "b90eb3b6c5b574b62e2e67644001818f9c26cb167bedb43b699155154700e369"
---
seq: 246
at: "2026-12-24T08:32:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "4d3500f7fad3afaebee2e4562daf2c17"
hash: "cb1931b8fa82075635158a6c1449db74772657cb545bdb8f4974f9746e3b13aa"
---
seq: 247
at: "2026-12-24T08:39:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "5f73cc0047ade4fcaf70d539fc273760"
hash: "9b8dce1eb08861bfb5284d21e8081cd7ed94d210ce81affca12c440dfe09307c"
---
seq: 248
at: "2026-12-24T08:46:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "7e1bafb88d3e871716580ce090fe6ac8"
hash: "f7293d3b9126ea61c7edc3e414d51e57c9323af7ff2835b31d26990ef48a787f"
---
seq: 249
at: "2026-12-24T08:53:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "1d512e9bdb3dcfc959d9d05cfc5c95fc"
hash: "4642bed66319a24de83549eadcba749b445fb0aaefb7287f8543ae03762008fe"
---
seq: 250
at: "2026-12-24T09:00:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "24ef301b864bca1ad0e4e03f409b42ccd580d35f018c164bf96c400c723192f3"
---
seq: 251
at: "2026-12-24T09:07:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "4c749a18807bcc6c7b83931e1601f30d8f361834e5f90e35eb4f2b4fc72bfcab"
---
seq: 252
at: "2026-12-24T09:14:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "7ef9a2bc49fb758fa27b169896d979129fc1970315b2bc0f9d5f1d1f549ad4bf"
---
seq: 253
at: "2026-12-24T09:21:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "max 72"
move: {"max": 72}
strategy: "random"
hash: "d84c8e71bb9e1b697a6c98b6ab5bc9f2b512e7094ccf6a409739c3fd3ec59ce1"
---
seq: 254
at: "2026-12-24T09:28:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "close"
move: {"action": "close"}
strategy: "random"
result: "84382b3f0523123b5e57e0221c068df7"
hash: "b1fa59c9b49654b9948aea7b59807aa8bc8d1fd49f4a4b25b6c0ad4a0b923b51"
---
seq: 255
at: "2026-12-24T09:35:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "play f"
move: {"play": ["f"]}
strategy: "appraiser"
result: "834180c8bc1fcd5536e95cabb48bf1d7"
hash: "7a647633c4b620093f1917aaff47f07fca7deee70c5a03e29cd5ee6169c53433"
---
seq: 256
at: "2026-12-24T09:42:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "play n"
move: {"play": ["n"]}
strategy: "random"
result: "b16818a87143e048ba48ed6725017374"
hash: "869d2e27c58f427ccf318e61de0cac4fbc6bfcd2a3121708cd40a8f7725d56cd"
---
seq: 257
at: "2026-12-24T09:49:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "bid 12"
move: {"bid": 12}
strategy: "random"
result: "ba957c4fb7e1227b7fdfbd331a8e5cfe"
hash: "f14cef846f63a043aaeebd618c6dcaf8d42830075dba6d9118d5589dad1e3825"
---
seq: 258
at: "2026-12-24T09:56:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Ada"
text: "buy"
move: {"action": "buy"}
strategy: "appraiser"
result: "797e599676a6161c6369ee5b959d9205"
hash: "39da0e09d88cb39fcc265a734fc78b31b95b5d04042bc2a41d82be917f3515eb"
---
seq: 259
at: "2026-12-24T10:03:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Ada"
text: "play j"
move: {"play": ["j"]}
strategy: "appraiser"
result: "243ce72b9c3935866fd4d2592dc73021"
hash: "c31a35fdf7aa3303b72a417fa0e7b7a9e184ec519468f4dfce651f98dff43073"
---
seq: 260
at: "2026-12-24T10:10:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Ada"
text: "bid 25"
move: {"bid": 25}
strategy: "appraiser"
result: "c0e72acf29b888e0e03965a6a1426326"
hash: "164cec1640c7de6985fc4b3f2d559d68a7cb8a241db28ea2fbc7733db8cf9d06"
---
seq: 261
at: "2026-12-24T10:17:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "bfb9cf798a22fb792f62aa6982b7a05e"
hash: "1020bc86a368ed838bf3d8ed87104e2761d2d59b2db0d0ec237f03d451c5623e"
---
seq: 262
at: "2026-12-24T10:24:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "bid 16"
move: {"bid": 16}
strategy: "appraiser"
result: "8d34d7e8d7f0d3a06f28bb0ad81d1061"
hash: "e89d2ad70ef6052fb225f60635d4a1a94d8904bdac324a0290f35c6cbac43692"
---
seq: 263
at: "2026-12-24T10:31:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "bid 20"
move: {"bid": 20}
strategy: "random"
result: "c716d44e1ff8bb9b203a1c0ad70e63ef"
hash: "137e29c6e1744dd90c8d6d54e00d0285c964fb35b8494af8547507a34b478261"
---
seq: 264
at: "2026-12-24T10:38:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "play h"
move: {"play": ["h"]}
strategy: "random"
result: "bf2d790457595d63e633a9237513762c"
hash: "179ce99b9e3e61845c0171304dd374e0e63fb821d412af3fdd608e0077e05410"
---
seq: 265
at: "2026-12-24T10:45:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "bid 8"
move: {"bid": 8}
strategy: "appraiser"
result: "ae06fe9b77b89da6ff0d13e4dcdda3ed"
hash: "3766eeb3de885fcdcf2db5725af952c708be7ac73ec59cd8932312eff5eaf8c8"
---
seq: 266
at: "2026-12-24T10:52:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "425128e84deb2379284f7b8d531e049d"
hash: "3b6c17192f1f90a63841ce8705b31e80fd36259a4fd6105ef08e13785e2ac708"
---
seq: 267
at: "2026-12-24T10:59:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Ada"
text: "bid 12"
move: {"bid": 12}
strategy: "appraiser"
result: "24c5137aa1a6ea30ed0572c89c02f021"
hash: "a70e7a4b8b37a7c78a953e06b32bf3b59d7538283f7011acd8ddf2a0501a590e"
---
seq: 268
at: "2026-12-24T11:06:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "bid 26"
move: {"bid": 26}
strategy: "random"
result: "69f61ba9e170e2281ad07192950ee3d9"
hash: "23ab9acd738ede949678d179bb8a924ae4c165879e6bc066548d5c4f2b05d9cb"
---
seq: 269
at: "2026-12-24T11:13:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "play h,j"
move: {"play": ["h", "j"]}
strategy: "appraiser"
result: "6bb308532a539d2b087288f201818199"
hash: "8ec444d4dbfeaa9fb5e01e171d63012acb29f3cda1fe0f32898533f469741649"
---
seq: 270
at: "2026-12-24T11:20:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "bid 30"
move: {"bid": 30}
strategy: "random"
result: "ca1455403499c235f61a60710b252eda"
hash: "302580572bff7af16aa23536c585fcdd28500b87e5ea336b9454fd59a759b369"
---
seq: 271
at: "2026-12-24T11:27:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Ada"
text: "bid 36"
move: {"bid": 36}
strategy: "appraiser"
result: "698389260cf27bd63baa640bff87e86a"
hash: "320f5e59fc0734b8e146a9dc57ae08eb4fa55fe11b3463aa6a787c05162522d2"
---
seq: 272
at: "2026-12-24T11:34:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "24efff7c6d95b4ed25a228604a0b7f83"
hash: "04814f0f9ed7881db69b333f6b3d2a445a8492fbbcc5306dcd9f7528462a4228"
---
seq: 273
at: "2026-12-24T11:41:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "bid 42"
move: {"bid": 42}
strategy: "appraiser"
result: "cfc21738abd23bdc2d9e950276b23cfa"
hash: "bda1ab22b81a3bafab9583e3ff0ae6b2e8d07a51b86d31550b121a4c2452728f"
---
seq: 274
at: "2026-12-24T11:48:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "play k"
move: {"play": ["k"]}
strategy: "random"
result: "ef03cb8c5e92e4786bfa210e2f88e58b"
hash: "8b07440808a29ffead664dbcc8978f027c57e3d45f307a30740b7660a425b3cd"
---
seq: 275
at: "2026-12-24T11:55:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Ada"
text: "bid 9"
move: {"bid": 9}
strategy: "appraiser"
result: "95718b3f585b03fd8bc7fb3ce3358459"
hash: "7bcf726851bd92e3ada546b3c61f16a1876c8988be6ae6c56227fe626dd24441"
---
seq: 276
at: "2026-12-24T12:02:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "bid 16"
move: {"bid": 16}
strategy: "random"
result: "b2b9399606f38673e565a79e599ae4d7"
hash: "13ec9f841d868d0fbfc8dbfb7dbe76923690b32736279ab9d0f90ecc7b6495b2"
---
seq: 277
at: "2026-12-24T12:09:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "bid 21"
move: {"bid": 21}
strategy: "appraiser"
result: "b3d02313a2e31524a1f4a5ca4d5a40ea"
hash: "eb06ca69f80837d323b131cb09797c0c4fa489ee13311dc4a46887de7b273d25"
---
seq: 278
at: "2026-12-24T12:16:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "b97d0a798cb04adce5a3b5cd0e6bdaef"
hash: "b8cac3ed9b5dc3124e59b1dad4362bc035ca847d1c147c345ef0096ab78bd525"
---
seq: 279
at: "2026-12-24T12:23:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Ada"
text: "play n,q"
move: {"play": ["n", "q"]}
strategy: "appraiser"
result: "e6ec5e1da972ba3b8a0b3ee91f537371"
hash: "0601bba4242ef6421bad102d6bc8db4843ac66f8727ad1bc61455b7100cc9312"
---
seq: 280
at: "2026-12-24T12:30:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "bid 7"
move: {"bid": 7}
strategy: "random"
result: "42b00d7dfd2d5cdfea577e5e07943eaa"
hash: "0a90ca97eb156bb880b0a302df234aee25ededa8fbc244509c57310a9cdba69f"
---
seq: 281
at: "2026-12-24T12:37:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "bid 26"
move: {"bid": 26}
strategy: "appraiser"
result: "5ae02360f476e475fa2f2dac05c2ab8e"
hash: "ebee77012706b3fc068c55c30d49248ee68f273ceecec3926574ac5116422c94"
---
seq: 282
at: "2026-12-24T12:44:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "b1728721c87ed88c3119e8d9e98a8c4b"
hash: "a3c3d58b3111093e1b35c19c5c84b3304723748c10a874351fc67bc25cc4c1fe"
---
seq: 283
at: "2026-12-24T12:51:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Ada"
text: "bid 28"
move: {"bid": 28}
strategy: "appraiser"
result: "671497b53620f5c1d492a80aeb6b73a5"
hash: "9967c824ffdf6fa960a05cb19c658557dc91397f4b375333f7e7c07712dc575b"
---
seq: 284
at: "2026-12-24T12:58:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "play c"
move: {"play": ["c"]}
strategy: "random"
result: "2ad3e92d342c68d72ec76601dc4dfe1f"
hash: "3d973efb2d5d693705b25c36496732f433db53dbc9e38cc22eb5f0677e913f4c"
---
seq: 285
at: "2026-12-24T13:05:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "bid 11"
move: {"bid": 11}
strategy: "appraiser"
result: "5d6ff802da92d23b5b71f3c14a75aaeb"
hash: "aa5073aa92b8994a86f7e6504f174250b72086e0707fef8657fd1d61a4bf61ac"
---
seq: 286
at: "2026-12-24T13:12:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "ced48ff6fbd96e6636342fd19882a730"
hash: "e6f5c6a2c0b6231e07b6aeee02e59e6c1ce11db7b38deb420e0473c3bc1e9441"
---
seq: 287
at: "2026-12-24T13:19:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Ada"
text: "bid 18"
move: {"bid": 18}
strategy: "appraiser"
result: "d670fbbc35a7e077ff49930f06e2f28e"
hash: "228dbec72af58514fbd595ddd9a3497b1f1feca67ad87cf127b305d6425a20cf"
---
seq: 288
at: "2026-12-24T13:26:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "bid 22"
move: {"bid": 22}
strategy: "appraiser"
result: "697a88bfa4a6f647f1aec7731b4d9b46"
hash: "07faea851d25d73076e848af2473150e6a798d7aacbd0b1cf0ac5c048c211622"
---
seq: 289
at: "2026-12-24T13:33:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "max 25"
move: {"max": 25}
strategy: "random"
result: "b0b1a4218fba6a40f5f8e837903754e7"
hash: "1338bd67a1d4b28e4257dd7dd0838655575acafcd030bef89153b075c9802545"
---
seq: 290
at: "2026-12-24T13:40:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "bid 28"
move: {"bid": 28}
strategy: "appraiser"
result: "04476ddafe91e286b46af7252724daa4"
hash: "f78cecc17412ddd112a646231cfdd9140442d5fc2a9ecc62ff40fcc91e5fe5ff"
---
seq: 291
at: "2026-12-24T13:47:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "8bf67055fc5975dd01f11b8b2183cd22"
hash: "2cc409c4050d13e020909c5c3ffc0a01ce25bddfec229b285f3027a92af72285"
---
seq: 292
at: "2026-12-24T13:54:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "fd8d9cbd817a117dbbda5a07899c9885"
hash: "530e0caa30dca55f7fe287a8539bd3d919c3aa8e37196b30eceb27641df3924e"
---
seq: 293
at: "2026-12-24T14:01:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "61b75550dae424f4c4dbaea26db12613"
hash: "af04d0528cde9deb5367b4a15fd7fd50091f61d91bbd6efe306e9110df33cedc"
---
seq: 294
at: "2026-12-24T14:08:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "bid 32"
move: {"bid": 32}
strategy: "random"
result: "4c48fef2773c5d5ef9ec792973029d06"
hash: "fb4fcaefebabbb5b4aa68552a6cf8a0d76a86fe51e3a7dc5451d84b7ec30489a"
---
seq: 295
at: "2026-12-24T14:15:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "64c82cda5e06ed9a70c3125f035f3d67"
hash: "80ab1b361c31c1cb51f09dffec8102d4ee3c2a4b9cd5810ecf8fee8630334ea0"
---
seq: 296
at: "2026-12-24T14:22:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "2ba44fcebe99f86efbfdac9e331fb877"
hash: "1d33808668f1e077c3a4f8015be530c773f7526ec83e7a7d295cbb13162d984c"
---
seq: 297
at: "2026-12-24T14:29:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "2b317814753684adfe6e1f10e3a4d2b7"
hash: "b951d9d93e8f2be19e3c7308018932199cfe21bd7e043aa66913d2a51b2c322b"
---
seq: 298
at: "2026-12-24T14:36:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "80b78749647182759ed45f3b8d5ecd76"
hash: "dfc4cefcfd176938c0f4b467338799b19ea951ba3d6a5729eb6756e0b6604670"
---
seq: 299
at: "2026-12-24T14:43:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "cf3c7c006d007c0b4060641e83b22d610d36d46f50af6611fda8c0d1c409c45d"
---
seq: 300
at: "2026-12-24T14:50:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "1d9aff7af57b9bacbb8f017e93a0d439dcd06ce9521f1189e24d26d3fd039133"
---
seq: 301
at: "2026-12-24T14:57:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "511cd008717b23adddc2a41dc49942f640ec0528c47abad50bbc53b522953c03"
---
seq: 302
at: "2026-12-24T15:04:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "b4d3ce4fc85afb7de6bea8837cd036cdde2e9b1514e159969d2ed9dbf4a76730"
---
seq: 303
at: "2026-12-24T15:11:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "608024fc4cd7626fcb023d30f8b39cdcb712df4ed441bf0e9d7876915a8f1410"
---
seq: 304
at: "2026-12-24T15:18:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "bid 36"
move: {"bid": 36}
strategy: "random"
result: "af8b20c5652074bf643bcd0e2d7d1bf6"
hash: "d249080170a376171264f56e1f388554cd47cb934141df9e03d6c0a495897477"
---
seq: 305
at: "2026-12-24T15:25:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "8e7dcb23c8286be4ed7f2bf23e6e4471"
hash: "bc8eb2ed585fa9c0ba7aa34fdcfa00630d39db64a4db45a2fa8c53bedc3c3d35"
---
seq: 306
at: "2026-12-24T15:32:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "9704c427e133abbde15c810c16912321"
hash: "a8e879ce7547323a86c12debaf052ef1c925e959627ca54686f583010870def9"
---
seq: 307
at: "2026-12-24T15:39:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "910441f304b02fc5e420a7dca96effd7"
hash: "c6caaa19a10d1883cfad92b9475b717e7261ab0a0afc73df56c45a2b5f903832"
---
seq: 308
at: "2026-12-24T15:46:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "6e789ace87ca67a0fb1e305323b19d8b"
hash: "249fccc3e9d4f2b79cc9505884c2aa35e85be4379256e635c2e01e45264615de"
---
seq: 309
at: "2026-12-24T15:53:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "max 42"
move: {"max": 42}
strategy: "random"
hash: "504b789963036c956a888626d3ae5560c598c343186699e4eee59bebaf51e1ed"
---
seq: 310
at: "2026-12-24T16:00:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "ee1d820cf14fe0f96e3803b3272e16460cc069a5a982c01e89b053349886dae1"
---
seq: 311
at: "2026-12-24T16:07:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "55286a50ef45bddd88876b199c12bf9c18521ca3f32bd0fa3868cc855000be54"
---
seq: 312
at: "2026-12-24T16:14:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "b2ccade0cdab3346ea55b7e18fa1737bd84b76f136555b0118386406da225ed2"
---
seq: 313
at: "2026-12-24T16:21:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "81d992dff110272c6fb09375fa9b9d8d28af720a08c4381adc7128ee664ab952"
---
seq: 314
at: "2026-12-24T16:28:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "052e6b891c6936a383e625958736dc5bd5a16660ecd2fa9a63593a2465114c07"
---
seq: 315
at: "2026-12-24T16:35:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "195c73d073b36a834d9353713cf342670b386903ed3b09233e8ca1594de34cf1"
---
seq: 316
at: "2026-12-24T16:42:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "9c86d32b3dd339d985195ce81e8933a70a2a834b2eb885c209c9153b120f1cf4"
---
seq: 317
at: "2026-12-24T16:49:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "ae24b4571afec5214b12537ecb75fbefdc6f07143cc1603d450967fc9633d606"
---
seq: 318
at: "2026-12-24T16:56:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "1e5acc1c980099461cc42cfc1b2527e193476cc2807450df49f81dc8d8ff0ca1"
---
seq: 319
at: "2026-12-24T17:03:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "bid 37"
move: {"bid": 37}
strategy: "random"
result: "7e32edf8052aa1f9f182615f796c3fa4"
hash: "0ad8c0c2788fa9e537eb456a515758debf9f5d2c5cfe0478e5aeb7d7fa294537"
---
seq: 320
at: "2026-12-24T17:10:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "cad3e15afde0642d86345ce86aa68d3c"
hash: "305bcd7b832192b50c24e3dfb14a68b816f3014980815b0cc17bcd258efd9cfe"
---
seq: 321
at: "2026-12-24T17:17:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "0175b101990909b250db19b285a2de54"
hash: "e300df835829071f2ccc1c7a6d9add7110fdcba652f3dcd0a292bb6f57c1d0d0"
---
seq: 322
at: "2026-12-24T17:24:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "298149ba0300c303173ecfe30da648d2"
hash: "b2d3afed366141008fa23b6cdade82002b35e6db8f54e58949d02cde81d5e968"
---
seq: 323
at: "2026-12-24T17:31:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "max 42"
move: {"max": 42}
strategy: "random"
hash: "86d8a31ee1cdb8f2607923144fc964af715b811f0ab7e239b3953db3d70a4e15"
---
seq: 324
at: "2026-12-24T17:38:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "66840faa63ef04d84eb549340b03fb92"
hash: "492c91faeaae2514379eb3e8e46894150dd93b5b46d7280083ff9a1e4c1af4b8"
---
seq: 325
at: "2026-12-24T17:45:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "22034d3adcfa25b35b8b85b7cc7ac6305425819b9c7ef9787abcec69940f168f"
---
seq: 326
at: "2026-12-24T17:52:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "7732def546ee6c2fedb6c2f389e6cab4ab7d78e31fb58128b8a6f37ce09bff1e"
---
seq: 327
at: "2026-12-24T17:59:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "bid 42"
move: {"bid": 42}
strategy: "random"
result: "e7f5efd98ceb6586f841d179fb0a0b6a"
hash: "194842cb8e2bf8a7d5f1454e40ed79c45aa18c1a91146781096b02f6b50f84f1"
---
seq: 328
at: "2026-12-24T18:06:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "0aa4a2d29f6a1e3b500493047cdc59c9"
hash: "7256f64cba85059e09cd77770cfd7b011b26e99673e1877550e0e885c22ed8cf"
---
seq: 329
at: "2026-12-24T18:13:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "93dc02399a7e5138d0cbd790d8b8af56"
hash: "f109c318481c2aba89d520ef07fa866439444fd3211f277784a8ddce526353ac"
---
seq: 330
at: "2026-12-24T18:20:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "3e7c22fd243112f2883a9ef560328232"
hash: "de349dc10bfdffc1420c4a96c3521f57cbb5f2cd47418d0a9bd20966576e6770"
---
seq: 331
at: "2026-12-24T18:27:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "8a10ff676ad7c16b958fc9a7ade6d42d"
hash: "ffdaf888db36377c940f2090c8b70f994269bd2bbaddd7e71fb379d77491881c"
---
seq: 332
at: "2026-12-24T18:34:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "f438ee6a8593d7aa78004c33dadc6ec77a4b83f7be4ac452f9287e395236786a"
---
seq: 333
at: "2026-12-24T18:41:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "bid 50"
move: {"bid": 50}
strategy: "random"
result: "0d20ec45067e2f0b4fb5f05f0db540c5"
hash: "889fe0c196ffb26e6b3a386100d53f71f98a5712bcfde82995d9a8a326dfb24b"
---
seq: 334
at: "2026-12-24T18:48:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "bf53f01552f31c4b5908a450e2784191"
hash: "e50abfc568773aade65bcda2d1c514a83c9468d19e6c26480fbbcb9c77591223"
---
seq: 335
at: "2026-12-24T18:55:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "9316501d7a2cf8fbc4be263f8a3b3210"
hash: "b386730e1a40611e11fafecd9c7b0648e1b39aa12b43ec42d87ad6cf6ca7c314"
---
seq: 336
at: "2026-12-24T19:02:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "d59a9d94c52bc4d9b5d1e4edb01521db"
hash: "9a38c74af62d3db14e35109e92f43abdf2b8fa984c498ec4661a1df6fe002382"
---
seq: 337
at: "2026-12-24T19:09:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "50d2477aaecd14f8601085db4a8c69b3"
hash: "602527083525f25201cdab1c71cd108f0054aaa5e797906caf4133ff37b717d5"
---
seq: 338
at: "2026-12-24T19:16:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "840e7c83c58655999fb486f73c2f54a9920e80b9f8eb8f41ffbabb130961efe9"
---
seq: 339
at: "2026-12-24T19:23:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "max 58"
move: {"max": 58}
strategy: "random"
hash: "fcc54f28dd19dc41d1cd0fdac33d1b29a53ff5f06204fa49ca83827eb4b7bf24"
---
seq: 340
at: "2026-12-24T19:30:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "11d5b91a9079495011399e4b075b0ff8995470b701f0f654d3582287c2d7e56b"
---
seq: 341
at: "2026-12-24T19:37:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "8cd8aca77eb5a056735bda8d683f42bfca971e05ce57af4ab675c1cbfefef046"
---
seq: 342
at: "2026-12-24T19:44:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "b0b6bbe0531d59568849b10675380d0cc0fd0a7996ddb779db924ff932ca99d4"
---
seq: 343
at: "2026-12-24T19:51:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "7f5e71b2191eabf0d6fdd7bec272bfe48136e7fce610f099b52602665560855f"
---
seq: 344
at: "2026-12-24T19:58:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "max 62"
move: {"max": 62}
strategy: "random"
hash: "0f4cc9dea6255f8a562b9eeea0685b0917dcd8fa74780b7022f9583813b72f8e"
---
seq: 345
at: "2026-12-24T20:05:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "b6d58d07520dc2b991cc30d08b3f023f5055a9c4840a42f4dcb63f19a4e78a0f"
---
seq: 346
at: "2026-12-24T20:12:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "944936d7aba50a3ff113471acea0a40615585d1280283144591d64630e06ee2b"
---
seq: 347
at: "2026-12-24T20:19:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "33c88219f4e43e4c0f995cb145b5bc7ca0ccd63b7e63ea30add8e43277166750"
---
seq: 348
at: "2026-12-24T20:26:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "bid 60"
move: {"bid": 60}
strategy: "random"
result: "77b6d6fe07d27958f8797209b80c8564"
hash: "95aa02dd597536826d5f73a558ffd04b72c9f44f17e0ea877bdceef545f70a24"
---
seq: 349
at: "2026-12-24T20:33:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "038ff58d607c5d970101907c51b392ab"
hash: "b923a5384a2da6839ff9e778aeb9761e22058a43709ed4662cbe80eacaa3434b"
---
seq: 350
at: "2026-12-24T20:40:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "92f4e82224474c3f0469d004e3234a92"
hash: "770d4672d3b18983b5af5ef7ead17a90d29dfdb341f8d7eaa0f99d004c0b324e"
---
seq: 351
at: "2026-12-24T20:47:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "831c9d5862cfc8682a3145ae4327c619"
hash: "8f1f8e7d69cf980bee0b6d6c3115750a22531709fdaa38b261c9a7295cb839e5"
---
seq: 352
at: "2026-12-24T20:54:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "0436b5d399f4bc451e15e71457313a35"
hash: "e357d820e76324989adc08fde5f128e72a84af23903691131856295b01b53824"
---
seq: 353
at: "2026-12-24T21:01:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "bid 67"
move: {"bid": 67}
strategy: "random"
result: "4c41d908ac7016fc78508be72ecf0b58"
hash: "32dd9236e290287571666375f592259fa6aa1415c6ab5971b3aebc4359f65169"
---
seq: 354
at: "2026-12-24T21:08:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "a7bd2c3ad6fce4c6e6c380ed81cb0c3c"
hash: "efad32de3f5e407243d879811aa66d47ddb00fcc9e62d8385f563f67afa12311"
---
seq: 355
at: "2026-12-24T21:15:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "77921ace879d3fd96a0a9c990c99e87b"
hash: "51fb447a9eadd6c3e6720052156bf50e844f442b95562c60fca285928bf67f1b"
---
seq: 356
at: "2026-12-24T21:22:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "1d2220e7e424fbd2c4864fbc2a0cfc80"
hash: "08804c0b80f0f269fcf17a5dde1e6bcb859aa2b2aae02dafcc8b646f11ae4445"
---
seq: 357
at: "2026-12-24T21:29:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "bid 78"
move: {"bid": 78}
strategy: "random"
result: "65b5f95c1a6a57c9c8d346b5adcf3593"
hash: "2356511164a333ff540997701f4818cebe430aab07ed6862c8d22bb1d5322945"
---
seq: 358
at: "2026-12-24T21:36:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "ff630390b4899c752ea0a0afd1529877"
hash: "0f577f342d62737c889195195fff541b84f477c42af0b8977de16bc48765a886"
---
seq: 359
at: "2026-12-24T21:43:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "691bb07712ddc232596e217c0394bba5"
hash: "52a08116a5ee68b40bc535b9fea173b3210c7f6522442af66ddec5ba60847ea2"
---
seq: 360
at: "2026-12-24T21:50:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "9b3c3ed3554c8dd29e77ffba11d52e68"
hash: "c118604859ae1076e4b0da0fc49c9b21f2d6a35f2d1417287455834b359eb69f"
---
seq: 361
at: "2026-12-24T21:57:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "fc253d14c0c522516d40f78717882afa"
hash: "0e0598ba641002f71a761cd0685e942bf92c957c8f8c6b14de3507c731360193"
---
seq: 362
at: "2026-12-24T22:04:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "max 80"
move: {"max": 80}
strategy: "random"
hash: "c3fca559b130c6d5d861a86df67595a1dd9957d118aeb3dca5ffb93ba181fd2f"
---
seq: 363
at: "2026-12-24T22:11:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "max 86"
move: {"max": 86}
strategy: "random"
hash: "3f07a2ad2c31dbb7e5e7e25b216120d872bf794bb501f2ec094c0016a8221274"
---
seq: 364
at: "2026-12-24T22:18:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "c2d348606b80f353c760065699a62654f2e310fe5a70bedc2d75fc57c1cd3b70"
---
seq: 365
at: "2026-12-24T22:25:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "e3d27d86c457e4e753117ed9f6e8a33c36af0cd252b8c35ae77fdee28ccb46c1"
---
seq: 366
at: "2026-12-24T22:32:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "580d830cdc6be3a3484a135c9ec48d8f72d16ab81a2ad7e362fff094d5292bc1"
---
seq: 367
at: "2026-12-24T22:39:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "max 86"
move: {"max": 86}
strategy: "random"
hash: "2792abf472a438d899f4c5d7869ac750576ee7e6e02f8c2d6bc22f3387af220c"
---
seq: 368
at: "2026-12-24T22:46:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "max 90"
move: {"max": 90}
strategy: "random"
hash: "ab91bd758b7a1e239266dd46f2a96b081c6e7945e4530014fdab9983c4273408"
---
seq: 369
at: "2026-12-24T22:53:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "4c09302a6093395d3309bc145d7d2df3feaf1a38c511a225fc1afcf544b88894"
---
seq: 370
at: "2026-12-24T23:00:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "83a4c25acf199ab48a488e3d28594a828cf55c3d6c34e35f490c4391138a0671"
---
seq: 371
at: "2026-12-24T23:07:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "ed0283f4dae9d2259ede4a65bf602ba898cd9ab04352e7a558944cc6ffcdd6cb"
---
seq: 372
at: "2026-12-24T23:14:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "2fba43644a3f2fcedb461b5804c4373eeaa9c7457adce7c9df587368f3bf46e9"
---
seq: 373
at: "2026-12-24T23:21:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "bid 80"
move: {"bid": 80}
strategy: "random"
result: "0e6a2d4314ec75acb80601878d5d7095"
hash: "d5e5b290b4da569d66e08d697f8cad775a861ca3d3d79312aee7c689780d17d3"
---
seq: 374
at: "2026-12-24T23:28:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "d13466baef9bce4a8a217c9fed4cd341"
hash: "42c32afae1c75d634d4be6be8df8b1e6de82a0be33b6fd9ba5edd42213a80da3"
---
seq: 375
at: "2026-12-24T23:35:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "bid 87"
move: {"bid": 87}
strategy: "random"
result: "92680f15cf38057b7c36a8beeb87db66"
hash: "c2b8528c2e11ecc90344080fc68e94031753d151851b0a1c63c1e1736ab73877"
---
seq: 376
at: "2026-12-24T23:42:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "f451cf4c6302dcf772d52fd242761682"
hash: "18f31e7a00deea1fe8c4fb9e3dd5d03f573fc9fbf6b17c38efd08e0cb30911a0"
---
seq: 377
at: "2026-12-24T23:49:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "61bceecfff2dca5f98bb9f0aca1b3b7b"
hash: "36b7dc16ce192694d3383ed7a9f16d28ca8d4d2561e246761a111d44a4103f50"
---
seq: 378
at: "2026-12-24T23:56:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "a31eb5e5874b34d6bf6ac0504920d66b"
hash: "936dc874586a463b2ec53cd6f9b545f6a41b4153d141d7c49c59ba21ff71baf7"
---
seq: 379
at: "2026-12-25T00:03:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "da5f849d47160d22a5507f022a880e0a"
hash: "317313c68fe3bd50ce5f977137196986afc9077e32d798b9bcea58c5bed5f423"
---
seq: 380
at: "2026-12-25T00:10:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "de6b35f4c7cb3928eff37912d276fe956984a197a79a9d4c4f54bf233094139b"
---
seq: 381
at: "2026-12-25T00:17:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "78b4acb2c9e38a07d5e0b9667de86e08641e3573e399ee4a3e6d1ab5ff77af98"
---
seq: 382
at: "2026-12-25T00:24:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "max 88"
move: {"max": 88}
strategy: "random"
hash: "1d4f73c604f081dd9bd27c28e76ce549ee909da1031c96af8175884e76f40bf8"
---
seq: 383
at: "2026-12-25T00:31:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "5c162e665c82ad27b5e5c354e8a410451ccaf639d6e4298982ef9458e70721b6"
---
seq: 384
at: "2026-12-25T00:38:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "c9fcc9f8e52d76cb4db3c9d734ca1a6b671b723739b84bdcf80521f2508447b1"
---
seq: 385
at: "2026-12-25T00:45:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "a63d7384d6332de8d65efef9b58e36b9bb02c6b88335b1b6affb417a439bc5c4"
---
seq: 386
at: "2026-12-25T00:52:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "close"
move: {"action": "close"}
strategy: "random"
result: "676d67ec4e457b0621f9940eebe3e0a1"
hash: "f9adb6909492ee9f186e2aa349d34ba19d7ac709bebd9cb1f789bdd8a0bd2a28"
---
seq: 387
at: "2026-12-25T00:59:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "play i"
move: {"play": ["i"]}
strategy: "appraiser"
result: "522752aa56b07ed50cb776ec0719ca70"
hash: "80d56f46d01c71052b33405e3cd1834f801113ce2ec7683ed0bad08d2555652b"
---
seq: 388
at: "2026-12-25T01:06:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Ada"
text: "bid 36"
move: {"bid": 36}
strategy: "appraiser"
result: "1cee5aae4a4e091c5e92584b4b46e682"
hash: "2240c05f93ea5e8a797161aaf35e90a83be465772633438cfa391ce9392cedc3"
---
seq: 389
at: "2026-12-25T01:13:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "fb1feeee7e386ad3391ffb3ad8b50e31"
hash: "0147fa7941a278f78d00c887d001f3f70f53b9e7931267c5a45ed151db8a15f6"
---
seq: 390
at: "2026-12-25T01:20:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "bid 27"
move: {"bid": 27}
strategy: "appraiser"
result: "be0ece2c40ed7547f5b0c20adc736b51"
hash: "1fd658c98344b646066f8c77a53d38e037d7e42235669f167767c0c4785c35ea"
---
seq: 391
at: "2026-12-25T01:27:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "bid 27"
move: {"bid": 27}
strategy: "random"
result: "13f4eb26a6afda3a2930cf8e51e701ef"
hash: "6a2f3fc2f8eab9a5cd1e4eb08afe1770649ea736721f3d1de69f280eca90f4f9"
---
seq: 392
at: "2026-12-25T01:34:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "play q"
move: {"play": ["q"]}
strategy: "random"
result: "f2d524544c008a88602a06178326f6d6"
hash: "0ba647b92b54ee04c8dfcd185d436138c3e3049d100ec56ddc1fb89ed86b7a50"
---
seq: 393
at: "2026-12-25T01:41:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Ada"
text: "bid 13"
move: {"bid": 13}
strategy: "appraiser"
result: "2a3d0c9b9f4b458ac81f2de11a90b8c3"
hash: "db8cd7422bf2d9a68e535f90f7c29cb38ae786323de4850d4742f3b11525290e"
---
seq: 394
at: "2026-12-25T01:48:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "a3fccd32a456fc7e8abe2651808865b2"
hash: "e87e9cf000a3cbf9283229e11324628d20950a5854a7d683accaac691a5e0b24"
---
seq: 395
at: "2026-12-25T01:55:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "bid 17"
move: {"bid": 17}
strategy: "appraiser"
result: "418861f75520f796059ed182e3e9a2ac"
hash: "00200d9c046f0a818798a654fda73890078df537d7607a304b9028e333996093"
---
seq: 396
at: "2026-12-25T02:02:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Ada"
text: "bid 26"
move: {"bid": 26}
strategy: "appraiser"
result: "bccea7360f2b7f474c9c22153634ed6e"
hash: "dbae2d6a0fc2d8dfc784aaec0b2aad9a0fd51e49d47e0a3abbd3414961ffea5b"
---
seq: 397
at: "2026-12-25T02:09:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "7f2c6a18a41b908c1473fb477459d9e0"
hash: "50b8c3657a260ab3912210fad81c013dfa719e8111b5ea8f9c57eea247e27e7c"
---
seq: 398
at: "2026-12-25T02:16:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "373c3ceee314cff2992b48462a98fe72"
hash: "139bb6149a359d2f0c9a5e79eb2b735f512827720780f328ad7043b39e5d489a"
---
seq: 399
at: "2026-12-25T02:23:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "4c2e45ed7b87283aaacfae10c2597ce4"
hash: "592008280906f47a6567a7e65a63871070582c9e4aa5025479f6c22c19b6ced7"
---
seq: 400
at: "2026-12-25T02:30:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "f5b31273c8b86b4a0b226943af241860"
hash: "5539b984bcfb4a48de55049e3b246a023a0211aedac66a4c6c80b3d8ccc9c7f6"
---
seq: 401
at: "2026-12-25T02:37:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "f5b31273c8b86b4a0b226943af241860"
hash: "92bf80a58b33b0f6dfb304d462a22d692b489e9c6438fd9aecdca306a1aabe04"
---
seq: 402
at: "2026-12-25T02:44:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "close"
move: {"action": "close"}
strategy: "random"
result: "e80c7d1519d1391df5f5a066ae2f31cc"
hash: "713131b92193226baf5a4593b97196c948e45ae0348ddbcf89a23130b8a4a211"
---
seq: 403
at: "2026-12-25T02:51:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Ada"
text: "play p,e"
move: {"play": ["p", "e"]}
strategy: "appraiser"
result: "1c11f5d85c9134d993d8063a012ef8e3"
hash: "16fd84dbd1226a78b93a2afd97de81b2df2402149a2cdf280d9e118a7fe1ef4e"
---
seq: 404
at: "2026-12-25T02:58:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "da849ffbc42732c5e10b96efb9e95063"
hash: "f4d1e24f33b8074e37e46ce4804c75ca4168598cad632b7ac97fb0253fab3ec1"
---
seq: 405
at: "2026-12-25T03:05:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "bid 27"
move: {"bid": 27}
strategy: "appraiser"
result: "486d1e45e52492e9dcc0d0e3b04e2d6f"
hash: "ba8bde15c2d3942c92a2752999d192dc0683786a5e25bdada2fa6998fa4a96f9"
---
seq: 406
at: "2026-12-25T03:12:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "3b80f6cc7ac1c73ce26548c490e23286"
hash: "4931d3171751b81eaad463231adcb2f7a7022b2236d1f98e5d42418a24eabf14"
---
seq: 407
at: "2026-12-25T03:19:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Ada"
text: "bid 36"
move: {"bid": 36}
strategy: "appraiser"
result: "c8c50eed8887cbe1c921257fdd72c6e5"
hash: "86b10108f893bed7ddeb60c42cafdeb3af91421887551a531148b237cc5b4ce9"
---
seq: 408
at: "2026-12-25T03:26:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "play n"
move: {"play": ["n"]}
strategy: "random"
result: "eb986a8480d628cf35a7d01c04043859"
hash: "5c1ef7e974ffa6898acd8d3a9ab7945aed4554cfb8cddb68d2f086e0a9566cc9"
---
seq: 409
at: "2026-12-25T03:33:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "bid 16"
move: {"bid": 16}
strategy: "random"
result: "66a561622e537d467e576697c060624b"
hash: "47c581841e01c45a46806fe5e586beb44c9df8fca628e558dc2fc2f32d5f746c"
---
seq: 410
at: "2026-12-25T03:40:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "buy"
move: {"action": "buy"}
strategy: "appraiser"
result: "3394c098778ad0583e46c3650a84390f"
hash: "f9fab62ca8274f69eff00abf6ad6fd541f8a0f0d93b5e70af83e7b2a50d10ba4"
---
seq: 411
at: "2026-12-25T03:47:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "play k"
move: {"play": ["k"]}
strategy: "appraiser"
result: "69f1705df3fb0fce8c5769bf165fadf1"
hash: "28c5b8fe7329d96c294ebcfa24d5429f695a804aac3ef89d803b66c07911ff0c"
---
seq: 412
at: "2026-12-25T03:54:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "bid 1"
move: {"bid": 1}
strategy: "random"
result: "b9ff554c1aea72f32cf421f84c6f0d2f"
hash: "484706144b0d46ccaf240195ae570edcf33dd8b541e28cc9cf9931c987a42d8d"
---
seq: 413
at: "2026-12-25T04:01:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Ada"
text: "bid 20"
move: {"bid": 20}
strategy: "appraiser"
result: "c18e9b2febc0622baf3f74f4246d8942"
hash: "72fdff6fd51758de95a3acc8011b08d1284fc1ededa616edcccf56c02beb7379"
---
seq: 414
at: "2026-12-25T04:08:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "6a095ef7a986c679c4c1167030de434a"
hash: "5eaee7c0a0d2ca0e899f20132537aa3c88bdfff98d43c3c0d04778e5a3d431a4"
---
seq: 415
at: "2026-12-25T04:15:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "5b45af2c4ce15ffd85c1c11ccec53899"
hash: "89b078763ebc3debbcb9c4fc20a2975d81ba3ba7dde79c4bdfd81220a1259430"
---
seq: 416
at: "2026-12-25T04:22:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "close"
move: {"action": "close"}
strategy: "appraiser"
result: "76c5c9a76c07fa6eeb5394c495fd6d9e"
hash: "78fea49b447e42e1551dba4bf9786e4f22e3d503743781dc2b0ed48d5f8772cb"
---
seq: 417
at: "2026-12-25T04:29:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "play l"
move: {"play": ["l"]}
strategy: "random"
result: "d785a47c95c0184d1bd9150d001e69db"
hash: "0fd1dbdc5110b95a5204f3b64543e40108159ebdd5c2858f5ff11e047e77dd6b"
