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
salt: "7c18e8b397e1ec801c95b71d7c89140e"
hash: "de40313b5547aaeb67d8560419ff115574b85aa3f8baa37624926f01e5d676a0"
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
salt: "f51a9253920717f97dbe17a8c9c2fe2a"
hash: "5a7448827b263074b60002e471e7e03beae27a6186c9cd7cfac6764109606d36"
---
seq: 3
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "resolved"
round: 1
force: true
pin: "4af77c65db-853c34857a-055539df4a"
private: []
salt: "ff5c306cd86d30c17d6542c0116ae00f"
hash: "6f6f691c21142c4c840aa870a092da6da7e5df4b64a596ec9585e23eb165ac36"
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
salt: "6f0491e1f75b2b510ee35bf345c8d424"
hash: "98f5950849c62b6655525fed872c2c2e2f802e440915c4b13ad11a6cc12bb788"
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
salt: "e6444f5cd97ea773ed1fb01567e172e4"
hash: "a9e427ef24998adda209e082a6e55345a34dd60b1bf923bb33b7832b66ccf60f"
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
salt: "33d81ae2aeb69056e47e62332fec77d6"
hash: "adaacf7aa72cd9c347a5a059e517996960219ce24616f57f0c3c4e1e6c6f208a"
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
salt: "cef18de8e69a5e299141201d46efcd95"
hash: "9eb571922c5880e9707e3dbbd87f5c8e4087c68da838e2a76b08a8d98feaea2d"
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
salt: "efe826079add50dd542e0aaeb03a0f1e"
hash: "28eb577d20f582cc188896f1da441aa547fa0d06d518b7b9ae6d54ef94767bb1"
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
salt: "b6038e99fce2dca0e33bc2c9d886738f"
hash: "122532cfc907c438c0c91fd103c6d193e30cf89ddd6c7a1b6f8b5bbfb81484c0"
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
salt: "6344f9f2551d3d7fd60ed098149bbcec"
hash: "272d05859143b31bec860055ff32037cfc7f6a5095980d7e38fcf917f4003077"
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
salt: "eee2b4c2515b0d2f71b9a1d5303c9fc9"
hash: "a81df355daf96469d75e2bb28054170efbec24fb7f249516750d559fcbd79be9"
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
salt: "fb0f8763565edf4df89b83f4be0df2ac"
hash: "bdae044e1e763d3084be64c506dbc148db2759c7e50464646f8dde9c7cc96dc8"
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
salt: "9c57db070fe6f32927ed98c43acc86cd"
hash: "7871d4cc351fd26d8274dc4a6534b94dc89129888b1295b44b7c9bdbae39340b"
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
salt: "a95df2a7bbab155b8b8ecff283454ba7"
hash: "ff28e4423dcf0b308a2cd174cd90ee9fd16a702526ebaaaf74894b573f9de751"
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
salt: "316e99278c8132f42515d93848dbfc00"
hash: "3e2f28f1b18d846ef37722bf65cd71d411b83de0cbdfb8c3f313268d3de18acf"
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
salt: "42d33a617c81d3d5b0643ca112bfdb40"
hash: "c220b7644b57121e1e195e3a366680df188c67950543a3458b324fa1f2290bc5"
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
salt: "3c319f017c68ac2f8d7dee903ce6bb43"
hash: "b338b442460657c64f6f6f8c68285c5dec3ba1365bb9ffb800eed03aadff91ff"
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
salt: "0eb699274ea970c4d911dfb7bb531155"
hash: "9517cdb712723164aafd6fdf44b2bff90d58bca0e003f79d493f35e49c94e74b"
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
salt: "650b5ceae9a875d01a1bcedb75f494ee"
hash: "4eb16dee22a199c2204ffe74b504d72516657f0037d13d7d0a28a15a51c950e3"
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
salt: "ac7cce2e4428e87ba4d08185f07764db"
hash: "8bd5b1d3228992b8fb93993c1979f1fceccacad1ae65c73467bb68ecacadb304"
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
salt: "83eea8abafec616b4e637779a05fd4d8"
hash: "a8a63345172b78eac8df296295876aaa231b114dd9248adaa55ffc869b913cad"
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
salt: "635ebc5244bc213bc03ff11130524f0b"
hash: "e196e496f9351b09b20a59fb3e3384e668b38e6e44a9e99609a87f54166147bc"
---
seq: 23
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "resolved"
round: 1
force: true
pin: "4af77c65db-bc9b675c31-c86fa581b0"
private: []
salt: "06ecda1f374df8d440a06e434658506f"
hash: "791b8cbab2fd5cdd5e647f68bb6b153cb892ca82adac44c3dbb66927ee03e436"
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
salt: "0fa8a2c6b0ed2e52151fcb0254975df3"
hash: "92d4bbfa9c1828b36caa6d73e80c422d134aa7e5f2a6f5d8921f195551dec43f"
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
salt: "c94d89319c9a175d4d176daa618910ee"
hash: "687e3c2199a19c8fb3fcfdcdc18ee68120dc571425e9e45a893f2e4f1321aca0"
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
salt: "2bdd8fe3afb87d9b77ab7afef4d11674"
hash: "82e6da05dfed99a2f5fc7b82a276a20223527d0efd7784d4ae8596c1d9193079"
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
salt: "8f2ab8d25cfa1cad73ace94599d6052e"
hash: "4cd5713f4e6330a9c894ceac147a148b339fb693e70efdf02d63d4fcedd52541"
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
salt: "a11178160e2a84a71854086afbe4c077"
hash: "924f4f4eeb9d7fa9987e49c364d5173af9d588c682d8cc60f97c4d743021ff7d"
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
salt: "d249026223196a51855f5d23b704b7db"
hash: "297ff804b0f65fef08b02ba5d571bfeedb2fb7fe61c6d853d4b254834e65fca7"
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
salt: "5534b5c898d778e16d88865aeb7529b3"
hash: "4d2a1847253b1118e3b9705d6ddaacdaadf5a5db22bd0941320a72784e141ec9"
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
salt: "1942b707b39941c34fcd73f440a26c56"
hash: "9ce6ab9fe03b35dfc9b13b1d2c8b55c7a7d1101b4d10744a2db63822d9af1756"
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
salt: "3df91c11778e59c81e4832bf791bf935"
hash: "dca639254d08da023ec2d2bd6d45b9668f01615afbdf96ce38d0b4a9a2dbc0ea"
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
salt: "e11fb0d7c02ea061ff67a6d380002170"
hash: "d3f19d96ac12bcd1d267ac9de043111f1871abc44d94923daa3417a02994b7fe"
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
salt: "b3ba507a5d726a43f96a15d8850d78d0"
hash: "5a22cddba9e29ef96b974945216d2a21d0f79fe9eeaeb9bef4bad60cc8f5c412"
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
salt: "609f93b896664465cb79b1468eaa8924"
hash: "d13c3e11f51453344cacab13ee0ca2e0e67454456615abb4f0fdcc1d3843c565"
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
salt: "2f0e06c8588839653abf275bc6dedec1"
hash: "af3caac1effff0813fd1a3109732067d1f9cb2fff8e725d714bc8561229a1cdc"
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
salt: "778a761bb62f52717fe551de18c5a328"
hash: "6a3ac635382019bd0d07d48bc7808b87cadd86f73a9dd8f54afb85726e694a8d"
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
salt: "662b6bd3f6853725b713682b7b7c76d1"
hash: "65885ad262f3bf9c18db24d193134472261d87b38dfea7ad9140a1e070433485"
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
salt: "ecdbc80dc15fd925e98125b09ca92fe2"
hash: "4cc7191199ce97a54e5ddec389f56fa5f53fd8016f610c6648f692bf6c568f4c"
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
salt: "655bcc8b26c68345e6b2ddb33f507653"
hash: "f6819beb0eecb668b99c7b7b800aac996d0ea94fb7cd18242ee53d1c3a3f22eb"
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
salt: "e6989bdc539de8ae9c54aa827f1c763d"
hash: "792b8d0cd09c0c46db163520fa87bd08d00ef83470d012c93dc9127ea8efe061"
