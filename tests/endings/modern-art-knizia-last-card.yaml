# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "opened"
format: 1
game: "modern-art"
rules: 1
players: ["Ada", "Boris", "Cleo"]
settings: {"artists": [{"double": 2, "fixed": 2, "name": "Flurf", "once_around": 3, "open": 3, "sealed": 2}, {"double": 2, "fixed": 3, "name": "Bringle", "once_around": 2, "open": 3, "sealed": 3}, {"double": 2, "fixed": 3, "name": "Quillow", "once_around": 3, "open": 3, "sealed": 3}, {"double": 3, "fixed": 3, "name": "Morrab", "once_around": 3, "open": 3, "sealed": 3}, {"double": 3, "fixed": 3, "name": "Tansy", "once_around": 3, "open": 4, "sealed": 3}], "awards": [30, 20, 10], "cash": 100, "deadline_hours": null, "deals": [{"cards": [2, 0], "players": 3}, {"cards": [2, 0], "players": 4}, {"cards": [2, 0], "players": 5}], "deck_order": null, "format": "plain", "free_once_around": true, "last_card_ends": true, "lone_double": true, "proofs": true, "round_ends_at": 5, "timezone": "UTC", "wording": {}}
secret: "5feceb66ffc86f38d952786c6d696c79c2dbc239dd4e91b46729d73a27fb57e9"
result: "990d381633490252f5244acaa433f082"
hash: "d9ee5e98397caeea32f06896117d8d02abc13e8c7b0dbef61692e7722792edc9"
---
seq: 2
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Ada"
text: "play b"
move: {"play": ["b"]}
result: "737ba5a70b0b3d88380758c276185e68"
hash: "604375c01a6ba88ae8b823ff80f10656f1fbf7284913bd74d88b809260da0f74"
---
seq: 3
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
result: "2d58f9fb38f618c7a54c600db7c1de2c"
hash: "f44446834bba3b3d7be471240d1349805f5f2856f0f84847bdaa96561951fda0"
---
seq: 4
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Boris"
text: "max 12"
move: {"max": 12}
result: "9c19e1e7d7e32a8243e0c57c5578708c"
hash: "e6b413e96765449684b13425d6c56820429668a909022082963a606daecd4693"
---
seq: 5
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Cleo"
text: "bid 2"
move: {"bid": 2}
result: "fcf0d3935fa062863d3e80bfa0bc46c3"
hash: "eddeb1d4ee67e8fa2d3d3e97074693c84e788acbf73b4c96154cefc506936cc7"
---
seq: 6
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
result: "f662ab1bf606ead3e9374998f245b8c4"
hash: "5cac58fed1f9da95bda6f54f97c0ff1f789c6cda054c5d58d5da6fb5052cec31"
---
seq: 7
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
result: "a076a1c90fa8f49205dbeb0145acc3a4"
hash: "cdf964d3d5ec2151b87292d7c37f407d5b5b1a389791b9060b068929b069d3e1"
---
seq: 8
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
result: "cdf44a1150f861cff5a970ae5f03f04a"
hash: "2dc9e882b8c9a5ceb79b55e2bc406ead7045a71503582b3d9bb68e47e0d53744"
---
seq: 9
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
result: "cdf44a1150f861cff5a970ae5f03f04a"
hash: "015669603b019e13d1cff107662109b30e763d6a8d7015eae7dbcb3e532ffd4a"
---
seq: 10
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Ada"
text: "bid 9"
move: {"bid": 9}
result: "2cc0733ea10490023fd48f5eb43906cf"
hash: "3e290cb909112049b59a3c80f4ac4b9971c842347aff0726e45f960e488a218b"
---
seq: 11
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
result: "374ae03c12572c15706871fc468b702b"
hash: "82e509b3c3d8a9f283f1f2d882422838dfcc8a030b2a97d893ded2606e7ebd4f"
---
seq: 12
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Ada"
text: "close"
move: {"action": "close"}
result: "2fed5af199c7b61a65f220df634497c2"
hash: "d81efdba65ea1a53e46dba1c5c4ce794a77fb6a58a2640cd7304d5787ec9975b"
---
seq: 13
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Boris"
text: "play b"
move: {"play": ["b"]}
result: "8bb5c98fb3137dc788189abfea491e4e"
hash: "6779eea438146e2b60ed891ed2aab0616bd3fb096589783ec7e375c2e3711e2a"
---
seq: 14
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Boris"
text: "bid 26"
move: {"bid": 26}
result: "42a5c094589468111d20a93b651a9faa"
hash: "0f43c8e422e8b5c7b0765e9027e72cdf08b33385d76f6e2e7a990c48a926b91b"
---
seq: 15
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
result: "f243843c256f71f891235d7ed5a0a5dc"
hash: "16a0aaef3ada4c08f5774594ec54c49520a1ac1b1ac2d5b01668d33e80041adf"
---
seq: 16
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
result: "aed63100a24ac60253a7cc641b432af6"
hash: "d815d335c99a114ac8d479dba9ff1d9f5b940c48eaf5cfb8105fff03185c51d0"
---
seq: 17
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Cleo"
text: "play b"
move: {"play": ["b"]}
result: "9dd97c7c4e5c57401e1d70443d504654"
hash: "2ffb958797627fde281a79489bc8888c943de7ef933016bb9ded38d0c28afd96"
---
seq: 18
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Ada"
text: "bid 19"
move: {"bid": 19}
result: "006bcd471491cbcb25fc3b2cf6a6a80b"
hash: "eeaaa40b50c40592175912544551b0b1f9b1db122804704d396798cc696e3ce1"
---
seq: 19
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Boris"
text: "bid 23"
move: {"bid": 23}
result: "205a7353d5c13772e17cecc0e7de4def"
hash: "4ebdf13c227a622ef923e66762105fb4295004c19a39ba16744ff0fe8d97779f"
---
seq: 20
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
result: "3b4c08e67e348bdde5ee1d362e3c3661"
hash: "6c372437a8c1fda2c15d33d93cd2c7db324a896750a409c6683b67f42e7f2163"
---
seq: 21
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Ada"
text: "play a"
move: {"play": ["a"]}
result: "33315e80276458dbaed771632276b96e"
hash: "08307ad1fa6b951203174374d6d84d08af8af20d96878c3c1a0b5fbf0afd177b"
---
seq: 22
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Ada"
text: "bid 2"
move: {"bid": 2}
result: "6eb140706fd6b4c35a12ee709823abd7"
hash: "6f0dc7cc7aabf9dd987a04699d0a2670f269cdfc7d2c9e90c336cff98fb1ea76"
---
seq: 23
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
result: "a8ec099d4d434b0574796b56c8808b64"
hash: "8314b7f0ce3a785e12f819faf8720fe72229af6ef53f9a0fd295a353013e967e"
---
seq: 24
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
result: "3e6a1bb3cdd6f52bd5c36fe14289da5b"
hash: "d82e4f220dd1d61a403bb60eba67cb4707faf5e8d4c9572ee22bdec66f3257ea"
---
seq: 25
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Boris"
text: "play a"
move: {"play": ["a"]}
result: "95c0aacaf5ee0cc1ba7e2c637d9bfc39"
hash: "6ba6a0725204c5dc2461fdc47a6add7131c7941d012cd56c5deddfef0469a310"
---
seq: 26
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
result: "da7caea0cff26579352968a96fe81c3e"
hash: "fc4e19c20561eb16261db94dc6f1a820192f437fa124b138196bb0bd2c8090ff"
---
seq: 27
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Ada"
text: "bid 3"
move: {"bid": 3}
result: "c099b339323fbfe4fc5f89dc13bb1072"
hash: "5737c8f100d71977f3432f6215eae088e5b47badea47d60039539260f7976da2"
---
seq: 28
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
result: "77ad1c4a650cbc474ef07c4e6d00c4d8"
hash: "fcbe00184e38619e1abbeeb666e4ef2f6a1c9b05869a0a389aabb54c18faba1d"
---
seq: 29
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Cleo"
text: "play a"
move: {"play": ["a"]}
result: "1a032a53b3765aafc7eb9f28eeda4521"
hash: "59d8cb3bb7666837532c0ee9d297710bbbe6e2f20a150fd1134e084593ad7c67"
