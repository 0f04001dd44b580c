# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:34Z"
event: "opened"
format: 1
game: "human-auction"
rules: 1
players: ["Ada", "Boris", "Cleo", "Dmitri"]
settings: {"bank": {"Ada": 200}, "beaten_points": "1", "buying_hours": 24, "buying_limit": 500, "cash": 150, "certificate_points": "1", "deadline_hours": 48, "format": "plain", "inactivity_limit": 3, "inactivity_points": "1", "income_cap": 20, "loan": 100, "proofs": true, "repeat_points": "0.5", "rounds": 3, "set_points": "5", "timezone": "UTC", "unit_points": "0.9", "unit_price": 100, "waiver_size": 5, "winners": 3, "wording": {}}
secret: "5feceb66ffc86f38d952786c6d696c79c2dbc239dd4e91b46729d73a27fb57e9"
result: "75558ee4d90fd7752f045be83377a807"
hash: "278fc41d2ce47a0939fc5bf34dfad674ea3e0f7788810f698d27cc17e0f78166"
---
seq: 2
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:34Z"
event: "submitted"
player: "Cleo"
text: "Ada 0m, Dmitri 5m"
move: {"bids": [{"amount": 0, "target": "Ada"}, {"amount": 5, "target": "Dmitri"}]}
hash: "27bbbbb4d00c85decdbefad7caf3cef8897dd3aa73a3e79ee76f13b9ff0dc94c"
---
seq: 3
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:34Z"
event: "submitted"
player: "Ada"
text: "Cleo 5m, Ada 5m, Boris 2m, Dmitri 2m"
move: {"bids": [{"amount": 5, "target": "Cleo"}, {"amount": 5, "target": "Ada"}, {"amount": 2, "target": "Boris"}, {"amount": 2, "target": "Dmitri"}]}
hash: "7b468ccdaf17fd8cddd874509f4f076b01ec79c5f4f42340c4cefdb74d4fff80"
---
seq: 4
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:34Z"
event: "submitted"
player: "Cleo"
text: "Ada 5m, Dmitri 0m, Cleo 5m"
move: {"bids": [{"amount": 5, "target": "Ada"}, {"amount": 0, "target": "Dmitri"}, {"amount": 5, "target": "Cleo"}]}
hash: "d29b5240ffcd0db64f510b462334b1b8689ac357ba705a16c94fc918e9e9e3c0"
---
seq: 5
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:34Z"
event: "submitted"
player: "Boris"
text: "Ada 200m, Cleo 21m, Dmitri 12m, Boris 0m"
move: {"bids": [{"amount": 200, "target": "Ada"}, {"amount": 21, "target": "Cleo"}, {"amount": 12, "target": "Dmitri"}, {"amount": 0, "target": "Boris"}]}
hash: "bf7f57bbdb939d0e16695fab813191335bd3c683d0c10f0e71876749b63f485d"
---
seq: 6
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:34Z"
event: "submitted"
player: "Dmitri"
text: "Dmitri 21m, Boris 21m, Ada 200m"
move: {"bids": [{"amount": 21, "target": "Dmitri"}, {"amount": 21, "target": "Boris"}, {"amount": 200, "target": "Ada"}]}
hash: "92966f298a2bce43cd263a7658e6768c19ded761578092c05696a394efbb0d25"
---
seq: 7
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:34Z"
event: "submitted"
player: "Ada"
text: "Dmitri 12m, Cleo 5m"
move: {"bids": [{"amount": 12, "target": "Dmitri"}, {"amount": 5, "target": "Cleo"}]}
hash: "c1e4b1fa9bf5024924ab01e97e6a3189d88a56b7a4c9021570416d89954749f2"
---
seq: 8
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:34Z"
event: "resolved"
force: true
result: "5364135e236d6cbdf6fd363547607764"
hash: "9122578f41cb3dd28e9208c8cc7291722256c612830294c4ba782af8cb960bad"
---
seq: 9
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:34Z"
event: "submitted"
player: "Ada"
text: "Dmitri 2m, Boris 200m, Cleo 45m, Ada 0m"
move: {"bids": [{"amount": 2, "target": "Dmitri"}, {"amount": 200, "target": "Boris"}, {"amount": 45, "target": "Cleo"}, {"amount": 0, "target": "Ada"}]}
hash: "e021c937c2bd375d3ceb1488986bba42713d75ffb57e16127de32bac438053b8"
---
seq: 10
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:34Z"
event: "submitted"
player: "Boris"
text: "Ada 12m, Dmitri 2m, Cleo 21m, Boris 5m"
move: {"bids": [{"amount": 12, "target": "Ada"}, {"amount": 2, "target": "Dmitri"}, {"amount": 21, "target": "Cleo"}, {"amount": 5, "target": "Boris"}]}
hash: "1d2a708b1e6fd9f67c15c34b98c7866da134219261ac6917b3b657ff598d679b"
---
seq: 11
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:34Z"
event: "submitted"
player: "Dmitri"
text: "Ada 200m, Cleo 2m, Boris 5m"
move: {"bids": [{"amount": 200, "target": "Ada"}, {"amount": 2, "target": "Cleo"}, {"amount": 5, "target": "Boris"}]}
hash: "86d124d15e7886f91f7736839de7a44461f4c06c8b48878474d0a91f9102b546"
---
seq: 12
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:34Z"
event: "submitted"
player: "Boris"
text: "Dmitri 200m, Cleo 12m, Ada 12m"
move: {"bids": [{"amount": 200, "target": "Dmitri"}, {"amount": 12, "target": "Cleo"}, {"amount": 12, "target": "Ada"}]}
hash: "838830ae049acd5882cec33b67f5444add0ee9a39f47300bcfa7398fd1986e7d"
---
seq: 13
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:34Z"
event: "submitted"
player: "Cleo"
text: "Ada 5m, Boris 2m, Dmitri 45m"
move: {"bids": [{"amount": 5, "target": "Ada"}, {"amount": 2, "target": "Boris"}, {"amount": 45, "target": "Dmitri"}]}
hash: "af058bb0d0fe07e7db26eae1dbc832701fd8fb429577974d039c4a1862b50ec4"
---
seq: 14
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:34Z"
event: "resolved"
force: true
result: "37b2203faebebe0b01a895b5e2789447"
hash: "0f670a8e93f2e3d22ca75f8c063f8a0a36de181fc90d4bb510ec387f2b290769"
---
seq: 15
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:34Z"
event: "submitted"
player: "Cleo"
text: "Boris 12m, Dmitri 5m, Cleo 200m, Ada 5m"
move: {"bids": [{"amount": 12, "target": "Boris"}, {"amount": 5, "target": "Dmitri"}, {"amount": 200, "target": "Cleo"}, {"amount": 5, "target": "Ada"}]}
hash: "43328a69c37ebed98234529c3cf439788fe2ebfecb7989adf7d13b35a89755a7"
---
seq: 16
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:34Z"
event: "submitted"
player: "Dmitri"
text: "Cleo 5m, Dmitri 5m, Boris 2m"
move: {"bids": [{"amount": 5, "target": "Cleo"}, {"amount": 5, "target": "Dmitri"}, {"amount": 2, "target": "Boris"}]}
hash: "2ce3e05de8f3c2e09885cffe7895dbfe875166dccb527ede68e02bd002be5d2c"
---
seq: 17
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:34Z"
event: "submitted"
player: "Boris"
text: "Cleo 2m, Ada 0m"
move: {"bids": [{"amount": 2, "target": "Cleo"}, {"amount": 0, "target": "Ada"}]}
hash: "22145da59dbdbf9fc6442b20859dcbd61be5d33227670f6dab727e13d55caddc"
---
seq: 18
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:34Z"
event: "submitted"
player: "Dmitri"
text: "Ada 5m, Cleo 200m, Boris 200m"
move: {"bids": [{"amount": 5, "target": "Ada"}, {"amount": 200, "target": "Cleo"}, {"amount": 200, "target": "Boris"}]}
hash: "2e49eecfcf90b014992d19e526b9eebbad59db23452c1124b0bac5205ad89a82"
---
seq: 19
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:34Z"
event: "submitted"
player: "Ada"
text: "Cleo 5m, Dmitri 5m, Ada 12m, Boris 12m"
move: {"bids": [{"amount": 5, "target": "Cleo"}, {"amount": 5, "target": "Dmitri"}, {"amount": 12, "target": "Ada"}, {"amount": 12, "target": "Boris"}]}
hash: "3916425ccb57738e0a745a76e0eb0cc13130bdd6a98f908fff8d62228b2456f8"
---
seq: 20
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:34Z"
event: "submitted"
player: "Ada"
text: "Ada 0m"
move: {"bids": [{"amount": 0, "target": "Ada"}]}
hash: "6fc2cf47cd527b7e9227e4cbad4f5ab91bbb3afd77d375c422d12754d75eeee7"
---
seq: 21
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:34Z"
event: "submitted"
player: "Boris"
text: "Ada 5m, Boris 5m"
move: {"bids": [{"amount": 5, "target": "Ada"}, {"amount": 5, "target": "Boris"}]}
hash: "d9fd1e2429a15fe3e218bd2fdf84d5dca467913f13e54572408ce71d709e6f7a"
---
seq: 22
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:34Z"
event: "resolved"
force: true
result: "b99bd0702a59c9a6832a88c90cbf0828"
hash: "9987e882c8f616a83bed251e7a14ea101ab390aa3427b64361fa8e84f4d90e3f"
---
seq: 23
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:34Z"
event: "submitted"
player: "Ada"
text: "buy 250m"
move: {"buy": 250}
hash: "9e11d89c1ca9ac53097da31619a5afc3cfca75859944b210380eb174ec820d63"
---
seq: 24
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:34Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"buy": 0}
hash: "44475e86b59ad7360d48b212ff70f0c2051d81d358c355b1407442a39a25c281"
---
seq: 25
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:34Z"
event: "submitted"
player: "Cleo"
text: "buy 500m"
move: {"buy": 500}
hash: "ef34bc480e0e9e8379ed9f73a6fc8b6168115b22ffee1e7e2250840844ccd92d"
---
seq: 26
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:34Z"
event: "submitted"
player: "Boris"
text: "buy 100m"
move: {"buy": 100}
hash: "7537d0693f0b0c1c0d1ecd3093c6370fcddbec790659ba3282028c0848f29f60"
---
seq: 27
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:34Z"
event: "submitted"
player: "Boris"
text: "buy 100m"
move: {"buy": 100}
hash: "46f32bc428f1086f8d02638c07701cb51be0dcc3288b77a8fb523d0eb859a60f"
---
seq: 28
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:34Z"
event: "resolved"
force: true
result: "2a479672748497f2b5abc852488394d6"
hash: "81ae43b2beaf295827e73f1d9537e42a94f879facd5f377e31158fa52754fb3d"
