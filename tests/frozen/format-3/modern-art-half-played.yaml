# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "opened"
round: 0
format: 3
game: "modern-art"
rules: 2
players: ["Ada", "Boris", "Cleo", "Dmitri"]
settings: {"artists": [{"double": 2, "fixed": 2, "name": "Flurf", "once_around": 3, "open": 3, "sealed": 2}, {"double": 2, "fixed": 3, "name": "Bringle", "once_around": 2, "open": 3, "sealed": 3}, {"double": 2, "fixed": 3, "name": "Quillow", "once_around": 3, "open": 3, "sealed": 3}, {"double": 3, "fixed": 3, "name": "Morrab", "once_around": 3, "open": 3, "sealed": 3}, {"double": 3, "fixed": 3, "name": "Tansy", "once_around": 3, "open": 4, "sealed": 3}], "awards": [30, 20, 10], "cash": 100, "deadline_at": null, "deadline_hours": null, "deals": [{"cards": [10, 6, 6, 0], "players": 3}, {"cards": [9, 4, 4, 0], "players": 4}, {"cards": [8, 3, 3, 0], "players": 5}], "deck_order": null, "discord_channel": null, "early_buy": false, "forced_moves": false, "format": "plain", "free_once_around": false, "last_card_ends": false, "lone_double": false, "proofs": true, "round_ends_at": 5, "timezone": "UTC", "wording": {}}
secret: "4e07408562bedb8b60ce05c1decfe3ad16b72230967de01f640b7e4729b49fce"
pin: "4af77c65db-38d8446184-405a84febb"
private: []
salt: "0a1ac571c5fe82838b32a3a3026db02a"
hash: "b40c68580aebba5b7b83dbae5d3c3dfd76463b83d9c32b0d03a488b714644e10"
---
seq: 2
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Ada"
seat: "Ada"
text: "play f"
move: {"play": ["f"]}
pin: "4af77c65db-f101c7a880-e1f5a5b64f"
private: ["text"]
salt: "7ca7ffefec7280bc93b188d8313bf73a"
hash: "227a9abdcc2af7c378a1e270f04368b75352d4afaf5dd5057c435538d0782814"
---
seq: 3
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "resolved"
round: 1
force: true
pin: "4af77c65db-853c34857a-055539df4a"
private: []
salt: "745428f2961201973db5d99b85a69d00"
hash: "aae8cb4d57e53e188c5b6d4e741e12956672fee570df3106d50358b0bab5566b"
---
seq: 4
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Boris"
seat: "Boris"
text: "play c"
move: {"play": ["c"]}
pin: "4af77c65db-c0c841abd6-af3e9cc6ce"
private: ["text"]
salt: "f41123f2ddad7f205e49fe0c01fea552"
hash: "bdbfef147067bbac04a9fed124441415a8c9f058c0e27362ea00c81f3bc95d6c"
---
seq: 5
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Cleo"
seat: "Cleo"
text: "bid 30"
move: {"bid": 30}
pin: "4af77c65db-c0c841abd6-055539df4a"
private: ["text"]
salt: "95b25e7e1518eb6a6f94749a69379afb"
hash: "8034d546a72e69a8f388f14f1f87ae2429b5b1a7c568f0fcdf57d360b0d0119d"
---
seq: 6
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Dmitri"
seat: "Dmitri"
text: "pass"
move: {"action": "pass"}
pin: "4af77c65db-c0c841abd6-055539df4a"
private: ["text"]
salt: "e72717e7c9f8376d204dd067626e7452"
hash: "e91efd62c7b13e6ddac1002c7afe6db6abeee25dbe865b608eb3941880fbd7d7"
---
seq: 7
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Ada"
seat: "Ada"
text: "pass"
move: {"action": "pass"}
pin: "4af77c65db-c0c841abd6-055539df4a"
private: ["text"]
salt: "99e33158600d6b20676c464aa27349d6"
hash: "6ac4add1f00f9bf978d26dcbe1dd38d76068eac550415d019720362dc1f392f8"
---
seq: 8
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Boris"
seat: "Boris"
text: "pass"
move: {"action": "pass"}
pin: "4af77c65db-c65c053243-657a4df3cc"
private: ["text"]
salt: "7c2ef3063754f0f265826dbc12f61247"
hash: "e8789c8294adc45015ec60f013994b761c525c8b2361e8d2aa48122a101e32d4"
---
seq: 9
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Cleo"
seat: "Cleo"
text: "play i"
move: {"play": ["i"]}
pin: "4af77c65db-b549320d09-72c55fbb45"
private: ["text"]
salt: "3c74f23c0e6c70c51beda461a2b0dec7"
hash: "b49133d8385c5f738b1947d2720ad002ebc1c2753705d63f3d1f92eb44cd9516"
---
seq: 10
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Dmitri"
seat: "Dmitri"
text: "pass"
move: {"action": "pass"}
pin: "4af77c65db-b549320d09-055539df4a"
private: ["text"]
salt: "49af2fb3e7eea42263f62573a28aa07f"
hash: "bd2829de383257287c53b775e36c6d0906526e84c757bd481193d2fe22f5f151"
---
seq: 11
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Boris"
seat: "Boris"
text: "max 4"
move: {"max": 4}
pin: "4af77c65db-b549320d09-055539df4a"
private: ["text"]
salt: "fc95e1dd536068eb72fb2c8abb9dda25"
hash: "dab3984ab3cbd6c86fa239e0d46648db26a5ac0a567aca36af3d2bd28c762462"
---
seq: 12
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Ada"
seat: "Ada"
text: "pass"
move: {"action": "pass"}
pin: "4af77c65db-b549320d09-055539df4a"
private: ["text"]
salt: "fc793cb14dca9c29e74ba652b523fd03"
hash: "3d824bedbf6a5b3a31994444df4453e32bf26cf044bb5820257f3c461e8c7831"
---
seq: 13
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Dmitri"
seat: "Dmitri"
text: "bid 7"
move: {"bid": 7}
pin: "4af77c65db-b549320d09-055539df4a"
private: ["text"]
salt: "69cb25b8ad5de222071e91c9c6ed777e"
hash: "b069e49f55e2ba82a774a772998b5ce9428316415b26f145aab905e4db5b0c73"
---
seq: 14
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Boris"
seat: "Boris"
text: "pass"
move: {"action": "pass"}
pin: "4af77c65db-b549320d09-055539df4a"
private: ["text"]
salt: "bad13166d797db39544e7487e1ee3b9e"
hash: "7b5f04d27959f7bfb5595f94e36d956e6295298e0c4c7b0e51023024ce3f1a68"
---
seq: 15
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Ada"
seat: "Ada"
text: "pass"
move: {"action": "pass"}
pin: "4af77c65db-b549320d09-055539df4a"
private: ["text"]
salt: "b39efaebcb2dab2fa7978e44060907dd"
hash: "2feaf60dd04e093245e7a18448242a4deb13a4aad0c7438b522d7fb06704ea2d"
---
seq: 16
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Cleo"
seat: "Cleo"
text: "pass"
move: {"action": "pass"}
pin: "4af77c65db-b549320d09-055539df4a"
private: ["text"]
salt: "d9facf557b8f343ce7821a319edde7d2"
hash: "ee96c592675c8ba93caa7997605ecf019cb22186ef1bc7aa4d51ad2ea10eae81"
---
seq: 17
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Cleo"
seat: "Cleo"
text: "pass"
move: {"action": "pass"}
pin: "4af77c65db-b549320d09-055539df4a"
private: ["text"]
salt: "ea9ea9ebdbbb2c53d5fdbcfa23b48578"
hash: "363e257b0298feb0ab6b985429f09a42be07ac6d24df9a1310439061182672e0"
---
seq: 18
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Cleo"
seat: "Cleo"
text: "pass"
move: {"action": "pass"}
pin: "4af77c65db-b549320d09-055539df4a"
private: ["text"]
salt: "36a9b6c9ce109b7e8fc98009a649fc37"
hash: "d9ba99a169936e7a663743b8ea018fb0bf4db7ae0620e7748121dd3097f44e1a"
---
seq: 19
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Cleo"
seat: "Cleo"
text: "pass"
move: {"action": "pass"}
pin: "4af77c65db-b549320d09-055539df4a"
private: ["text"]
salt: "7ad033b78e44d2e6305790fc2ca3ca35"
hash: "4115a294c8b0264a1b9ee18598ef1eaaf8157e099d090a0e7be22aebc8b27964"
---
seq: 20
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Cleo"
seat: "Cleo"
text: "pass"
move: {"action": "pass"}
pin: "4af77c65db-b549320d09-055539df4a"
private: ["text"]
salt: "e29cd8ec8c76f054b20a5a79efe182ec"
hash: "872909c7965f024255a00c1b8caff5c01b5d8fc16d06c26a8e192c4db5c7e5b2"
---
seq: 21
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Cleo"
seat: "Cleo"
text: "pass"
move: {"action": "pass"}
pin: "4af77c65db-b549320d09-055539df4a"
private: ["text"]
salt: "568af80bb52763c311821c88ba4ba753"
hash: "731b5d788e290bc4f5d224c3a38da0adae8465f1b9d9bacda6d77f8526563f4c"
---
seq: 22
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Cleo"
seat: "Cleo"
text: "pass"
move: {"action": "pass"}
pin: "4af77c65db-b549320d09-055539df4a"
private: ["text"]
salt: "494a24aecaf21756a879722b2d5ca8b5"
hash: "2dd9c6de0efc7d9841a6cc91546c72069fe54c62050eb6442f077372b7bea35d"
---
seq: 23
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "resolved"
round: 1
force: true
pin: "4af77c65db-bc9b675c31-c86fa581b0"
private: []
salt: "c228e47d6340ee0fd6e499c8e77c8f9b"
hash: "a6815950725fc674205f0e61492209326af516db900fb58ae265129b7883bac4"
---
seq: 24
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Dmitri"
seat: "Dmitri"
text: "play c"
move: {"play": ["c"]}
pin: "4af77c65db-b257d715a6-e60889b1d1"
private: ["text"]
salt: "5501ad0ed378e5242d19fd0c70997868"
hash: "25d0db4844a2841cdeb25490a36b124b31a2a196f17056c1afdb9f91c15a76a4"
---
seq: 25
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Boris"
seat: "Boris"
text: "pass"
move: {"action": "pass"}
pin: "4af77c65db-b257d715a6-055539df4a"
private: ["text"]
salt: "b6123a603001250cdf5809d645a815e0"
hash: "b3c418a3a70f577c063ce96cea10a32c41b68e0ab6bbcce5ca582f9f022d4721"
---
seq: 26
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Ada"
seat: "Ada"
text: "pass"
move: {"action": "pass"}
pin: "4af77c65db-b257d715a6-055539df4a"
private: ["text"]
salt: "005579e8a64df54c239b0788842660b5"
hash: "7745a0f7dcab5de264c4476b95012663d66ae65275ce6474bc3cb4d93b13b22b"
---
seq: 27
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Cleo"
seat: "Cleo"
text: "bid 11"
move: {"bid": 11}
pin: "4af77c65db-b257d715a6-055539df4a"
private: ["text"]
salt: "fbc4e6c654f6dfa0225f02f45593a210"
hash: "d8a538931b571f16dcd171af8ee43715201dfc32f151e2d50aa572fb641fb60e"
---
seq: 28
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Boris"
seat: "Boris"
text: "pass"
move: {"action": "pass"}
pin: "4af77c65db-b257d715a6-055539df4a"
private: ["text"]
salt: "722fe87eb6c5893a945366daebc1d956"
hash: "6b7a90fb3cf095b2bf03070827a2cd3288f94c939f5e2ce681a2ffe1a195eb80"
---
seq: 29
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Ada"
seat: "Ada"
text: "pass"
move: {"action": "pass"}
pin: "4af77c65db-b257d715a6-055539df4a"
private: ["text"]
salt: "c4d01be053c39d1217da1e4449b17ebc"
hash: "549adc56890693e43be21ecc6ebae7ab789a7725f0d89e25ffddc0b57ccf12b9"
---
seq: 30
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Dmitri"
seat: "Dmitri"
text: "pass"
move: {"action": "pass"}
pin: "4af77c65db-b257d715a6-055539df4a"
private: ["text"]
salt: "f7ae4f570c3d94fcbfb52caf8772ed92"
hash: "8dfa41ec6e223e0d03b74e92eb91a27fea8fc8af183eb789f29ea55ef26d3dc6"
---
seq: 31
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Dmitri"
seat: "Dmitri"
text: "pass"
move: {"action": "pass"}
pin: "4af77c65db-b257d715a6-055539df4a"
private: ["text"]
salt: "42259c53a730febe9f9bd3c2916246c0"
hash: "07ff2a24ab640484b40838dcfe6abc59e60aaacc002bf4af83b985d890217969"
---
seq: 32
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Dmitri"
seat: "Dmitri"
text: "pass"
move: {"action": "pass"}
pin: "4af77c65db-b257d715a6-055539df4a"
private: ["text"]
salt: "edeedc87695c375ac01d046ddffbc009"
hash: "1f8681d69402457455c35f77603535667f8c06a1ead694571b135dc6a672acf3"
---
seq: 33
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Dmitri"
seat: "Dmitri"
text: "bid 12"
move: {"bid": 12}
pin: "4af77c65db-b257d715a6-055539df4a"
private: ["text"]
salt: "8a896ab105d80faa8d61622a2756d101"
hash: "1f93333a685decc952ecad65730801293410bf4de6e1b5d17411fc70d29f3d93"
---
seq: 34
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Dmitri"
seat: "Dmitri"
text: "pass"
move: {"action": "pass"}
pin: "4af77c65db-b257d715a6-055539df4a"
private: ["text"]
salt: "fd21ecb47985f0a86db38e7d31fade2b"
hash: "f161bf934deb9a8083545d52eb8ee16229fbd54bc4b5f154bac48f209d044394"
---
seq: 35
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Cleo"
seat: "Cleo"
text: "pass"
move: {"action": "pass"}
pin: "4af77c65db-b257d715a6-055539df4a"
private: ["text"]
salt: "e578ebe752e4db5e22258da61d34b04d"
hash: "d7362497b0aa106a52a499a760f8be4b1d9c853e4f90b494ac3821462c399a12"
---
seq: 36
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Ada"
seat: "Ada"
text: "pass"
move: {"action": "pass"}
pin: "4af77c65db-b257d715a6-055539df4a"
private: ["text"]
salt: "cbbfc3ffd2b370d341fe7140ba0873ea"
hash: "777e16b68f939ebe75978c398acd043fa6b917476cbdfbd4ee378069322d8c63"
---
seq: 37
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Boris"
seat: "Boris"
text: "pass"
move: {"action": "pass"}
pin: "4af77c65db-b257d715a6-055539df4a"
private: ["text"]
salt: "d628e8688382758d355c666386040184"
hash: "4d234fecf1bcdedb1c8ce2ccabb98e539362afe5867cabdcd041cedc2527375a"
---
seq: 38
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Cleo"
seat: "Cleo"
text: "bid 21"
move: {"bid": 21}
pin: "4af77c65db-b257d715a6-055539df4a"
private: ["text"]
salt: "fcb6e564dd010b2a044d973a9228f6b1"
hash: "38b940edc112ac9203224e6553d4d38f977dd6dc1c64d59afa566c997332cb15"
---
seq: 39
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Boris"
seat: "Boris"
text: "pass"
move: {"action": "pass"}
pin: "4af77c65db-b257d715a6-055539df4a"
private: ["text"]
salt: "b62b3f066a81bdbe9a578fa675709493"
hash: "f3fe9a53cb41cf6d933b3f855a60f373e2533c017b100a480ae717ee5553b3fe"
---
seq: 40
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Ada"
seat: "Ada"
text: "bid 22"
move: {"bid": 22}
pin: "4af77c65db-b257d715a6-055539df4a"
private: ["text"]
salt: "4b8dc397f8c53ead27a20f3eb1cd404a"
hash: "ea48d7cf27bed716d646f8f8b0c0430bdc97be1b193c50e1f7a44a3b5f6eca25"
---
seq: 41
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Cleo"
seat: "Cleo"
text: "pass"
move: {"action": "pass"}
pin: "4af77c65db-b257d715a6-055539df4a"
private: ["text"]
salt: "d5d49b078f9de6a55dcd7fc2fe2458d9"
hash: "3fa26aca7bde3cb0ab90de14bd140c919f934b221bff4e2b4269dc371740dcd8"
