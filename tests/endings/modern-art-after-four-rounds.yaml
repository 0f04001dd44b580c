# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:34Z"
event: "opened"
format: 1
game: "modern-art"
rules: 1
players: ["Ada", "Boris", "Cleo"]
settings: {"artists": [{"double": 2, "fixed": 2, "name": "Flurf", "once_around": 3, "open": 3, "sealed": 2}, {"double": 2, "fixed": 3, "name": "Bringle", "once_around": 2, "open": 3, "sealed": 3}, {"double": 2, "fixed": 3, "name": "Quillow", "once_around": 3, "open": 3, "sealed": 3}, {"double": 3, "fixed": 3, "name": "Morrab", "once_around": 3, "open": 3, "sealed": 3}, {"double": 3, "fixed": 3, "name": "Tansy", "once_around": 3, "open": 4, "sealed": 3}], "awards": [30, 20, 10], "cash": 100, "deadline_hours": null, "deals": [{"cards": [2, 1, 1, 0], "players": 3}, {"cards": [2, 1, 1, 0], "players": 4}, {"cards": [2, 1, 1, 0], "players": 5}], "deck_order": null, "format": "plain", "free_once_around": false, "last_card_ends": false, "lone_double": false, "proofs": true, "round_ends_at": 2, "timezone": "UTC", "wording": {}}
secret: "5feceb66ffc86f38d952786c6d696c79c2dbc239dd4e91b46729d73a27fb57e9"
result: "c8f919c69cba6adbe754b6ba8ccc7297"
hash: "150909b0898ba0882965d47e41836e63c208a792cfb3c3a3e85b99cd44da522d"
---
seq: 2
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:34Z"
event: "submitted"
player: "Ada"
text: "play b"
move: {"play": ["b"]}
result: "737ba5a70b0b3d88380758c276185e68"
hash: "117e84f75d41f85ca612d22df5ba07e251b466113e4bbae4e743ac96be2d03cf"
---
seq: 3
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:34Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
result: "2d58f9fb38f618c7a54c600db7c1de2c"
hash: "c9a65f659224524d8bbdec104dedc3d0bc75a7cc25d0bd0f3601500713729e5b"
---
seq: 4
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:34Z"
event: "submitted"
player: "Boris"
text: "max 12"
move: {"max": 12}
result: "9c19e1e7d7e32a8243e0c57c5578708c"
hash: "7e14147f16d4e9b518211ffb61e3f62db100c70e6ce1c2c52c76d5d4b04ec913"
---
seq: 5
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:34Z"
event: "submitted"
player: "Cleo"
text: "bid 2"
move: {"bid": 2}
result: "fcf0d3935fa062863d3e80bfa0bc46c3"
hash: "663828d021b65564de06583cbd1bafbaff4db3970413e066c1122ff02b1c498c"
---
seq: 6
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:34Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
result: "f662ab1bf606ead3e9374998f245b8c4"
hash: "4ff2344f813820614987a4d8923474ed7638675ef67ae0bf8362693c7a042bf6"
---
seq: 7
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:34Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
result: "a076a1c90fa8f49205dbeb0145acc3a4"
hash: "349921fdc5c911e89629e27808bc1f406f7d4e5ebe18298fcbefb8057000e291"
---
seq: 8
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:34Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
result: "cdf44a1150f861cff5a970ae5f03f04a"
hash: "49f990d0a5e500515513e8304516815379e94bd3d4d6986cef319ea4a0e0ef77"
---
seq: 9
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:34Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
result: "cdf44a1150f861cff5a970ae5f03f04a"
hash: "b6b3db719279e02f44b7d20b5b24926c5b826306e17681f0cead2e49573c3ae4"
---
seq: 10
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:34Z"
event: "submitted"
player: "Ada"
text: "bid 9"
move: {"bid": 9}
result: "2cc0733ea10490023fd48f5eb43906cf"
hash: "e84e3d6d3c24dc2c5bc2d14802b4dd9427e8a3565a8a5278fd5598327a271d99"
---
seq: 11
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:34Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
result: "374ae03c12572c15706871fc468b702b"
hash: "600ac79ba1478d58749fa86652078b37585ddb71f7ab3504573ec4b2ca4f5494"
---
seq: 12
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:34Z"
event: "submitted"
player: "Ada"
text: "close"
move: {"action": "close"}
result: "2fed5af199c7b61a65f220df634497c2"
hash: "09acd28baf0a4e9a1fb00d7bd01189124b6e5a19b898c01744acb8626e77cd53"
---
seq: 13
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:34Z"
event: "submitted"
player: "Boris"
text: "play b"
move: {"play": ["b"]}
result: "8bb5c98fb3137dc788189abfea491e4e"
hash: "83cda3e85248855ac3159dd99e5c86754b8cdc5db7a540c5caa62e8316e585ec"
---
seq: 14
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:34Z"
event: "submitted"
player: "Boris"
text: "bid 26"
move: {"bid": 26}
result: "42a5c094589468111d20a93b651a9faa"
hash: "62ece5190988abc45c5465a11442d292e159f347f37edfe2263179c41d238cf7"
---
seq: 15
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:34Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
result: "f243843c256f71f891235d7ed5a0a5dc"
hash: "8e042e3e16cf8a554d9d6541c1fb8c18b029211a2d4645b83540bb57360d0a91"
---
seq: 16
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:34Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
result: "aed63100a24ac60253a7cc641b432af6"
hash: "0f69001a2602dde5605428fe4091b02e5bac1e6e5c8fd47f7d350d14e0b229f4"
---
seq: 17
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:34Z"
event: "submitted"
player: "Cleo"
text: "play b"
move: {"play": ["b"]}
result: "9aa9c797c243726b1f5c586fe63495b3"
hash: "8457b61f2877d0f252600176f042f4bff8918d0227fab8d9deccaaaeb04e79d8"
---
seq: 18
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:34Z"
event: "submitted"
player: "Ada"
text: "play a"
move: {"play": ["a"]}
result: "00b4b128655ae16117867fba3908942e"
hash: "c746bd5bbe8176482807848b9fb327d97c9610b3d1f0e076401e4c55d57c77fc"
---
seq: 19
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:34Z"
event: "submitted"
player: "Ada"
text: "bid 2"
move: {"bid": 2}
result: "6eb140706fd6b4c35a12ee709823abd7"
hash: "5f29ffda4855b61d23c0ec2aeafb97e059fabdddd7d107f16eff7f5f7df5463f"
---
seq: 20
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:34Z"
event: "submitted"
player: "Boris"
text: "buy"
move: {"action": "buy"}
result: "345cc291d077ce33c1d3d2d978b3cf4d"
hash: "83e3178ababdb004d6c06f16040f42ee9b3e218a58a9954c3f9ade0abc42bc4e"
---
seq: 21
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:34Z"
event: "submitted"
player: "Boris"
text: "play a"
move: {"play": ["a"]}
result: "a0c04d5e4d8044ed6946ff9b305fbd5a"
hash: "40a0aa37e16265d57333299490ae3a503646fdd7ab0e27746114f1bf73e8eabd"
---
seq: 22
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:34Z"
event: "submitted"
player: "Cleo"
text: "bid 2"
move: {"bid": 2}
result: "e090cf685d9b7f19611f043cda0b325c"
hash: "bba57986685b34c4944d533cd4227a51394036ccf641e36d578d0bc370b62411"
---
seq: 23
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:34Z"
event: "submitted"
player: "Ada"
text: "bid 10"
move: {"bid": 10}
result: "1442dc80095dab64013dc6dde69bd1f7"
hash: "7235f29e88203b339f0b428d9aee13b2264448219c660b0825ab1d500d1eadfc"
---
seq: 24
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:34Z"
event: "submitted"
player: "Boris"
text: "bid 20"
move: {"bid": 20}
result: "35caf5c27aa7c4b9b75036ed98ed6938"
hash: "1f6daa25555b4badbb607aa3cdbe4a66ec746e524c430937fa8720d2c27ebd5f"
---
seq: 25
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:34Z"
event: "submitted"
player: "Cleo"
text: "play a"
move: {"play": ["a"]}
result: "ff7d9077e25de3b1442d7f5b87807a51"
hash: "0f9b9c73d17fea96659f8e609d3e293bb00322540c5b2186a4f4e874abea2754"
---
seq: 26
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:34Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
result: "4b0a55287c34cc35631568811b38da11"
hash: "70b1ce830b35a966979bdf131bd2cce11c93ecdea31e560f67a4e277d769fb62"
---
seq: 27
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:34Z"
event: "submitted"
player: "Cleo"
text: "bid 19"
move: {"bid": 19}
result: "29d2531e39b12e8c74cc98791a1362a7"
hash: "9e3b1be667cd54b95d2abde0c914a6f708a67773f3fa5ca46656c4c034fd4880"
---
seq: 28
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:34Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
result: "a62389939011da99f0b56641b4c1e886"
hash: "723e3dfd94096a60382fc9ece60a23fda37a3c8b71219e1f763ef11788cd9f3a"
---
seq: 29
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:34Z"
event: "submitted"
player: "Boris"
text: "play c"
move: {"play": ["c"]}
result: "de7d4d369e85bfb569f1baaa87ec95a1"
hash: "75fdbbd359575b8f86959158efe2523da86f29095a77b1097dd38ff042d7db41"
---
seq: 30
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:34Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
result: "b534a85b22afb76cad33f31587275b03"
hash: "3bc2804559b6c7e97474ee44b3f1565f1d77b727834deca1534e77bc6af6451f"
---
seq: 31
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:34Z"
event: "submitted"
player: "Ada"
text: "bid 3"
move: {"bid": 3}
result: "e4bb5d7c04c03f97d0f1139aac04e1bb"
hash: "d34cd4ba01708e1eced2c07821e69f44174fd9123384144fdaf27c826ddf7a63"
---
seq: 32
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:34Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
result: "64061cc18546fb04526ae60f3a0e5d88"
hash: "401b20fc32a2418b69f1a12c539eda1ed2b96acbf7b1f2e7d7ad3889d80e83ff"
---
seq: 33
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:34Z"
event: "submitted"
player: "Boris"
text: "play d"
move: {"play": ["d"]}
result: "8d65e05e7de39036a14369a5dc2ea5db"
hash: "5f70a2571364660f5ba7a158abce7fedc0d6ca0a00d2664a33d4d4fbab9e5f26"
---
seq: 34
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:34Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
result: "9f4f7771d01bb0ceb7fb88bc7eee7593"
hash: "82538cd131d8425ba7a756b21408e3232687cda9116edd7a82de5f4d917700f2"
---
seq: 35
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:34Z"
event: "submitted"
player: "Cleo"
text: "bid 20"
move: {"bid": 20}
result: "2c8bcad1132390e7149ffce6feec897f"
hash: "6e857af6f4b9816cfcd9452b86176dcadf9e4a78b908c51ee4b77ac6c81a5416"
---
seq: 36
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:34Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
result: "79930550a88b03ee187b9c86e2e519e7"
hash: "939d6f9511edd93579626634effeb289de26888816169b1d1645e7815d86e746"
