# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "opened"
format: 1
game: "modern-art"
rules: 1
players: ["Ada", "Boris", "Cleo", "Dmitri"]
settings: {"artists": [{"double": 2, "fixed": 2, "name": "Flurf", "once_around": 3, "open": 3, "sealed": 2}, {"double": 2, "fixed": 3, "name": "Bringle", "once_around": 2, "open": 3, "sealed": 3}, {"double": 2, "fixed": 3, "name": "Quillow", "once_around": 3, "open": 3, "sealed": 3}, {"double": 3, "fixed": 3, "name": "Morrab", "once_around": 3, "open": 3, "sealed": 3}, {"double": 3, "fixed": 3, "name": "Tansy", "once_around": 3, "open": 4, "sealed": 3}], "awards": [30, 20, 10], "cash": 100, "deadline_hours": null, "deals": [{"cards": [10, 6, 6, 0], "players": 3}, {"cards": [9, 4, 4, 0], "players": 4}, {"cards": [8, 3, 3, 0], "players": 5}], "deck_order": null, "format": "plain", "free_once_around": false, "last_card_ends": false, "lone_double": false, "proofs": true, "round_ends_at": 5, "timezone": "UTC", "wording": {}}
secret: "6b51d431df5d7f141cbececcf79edf3dd861c3b4069f0b11661a3eefacbba918"
result: "2d5506af5ceff52397f71ac2dfbb2021"
hash: "1e2bb4d5e4f28475f568dfc7cfccdb61e3cd39cee378ab9a31b4190c5cb626cf"
---
seq: 2
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "play d"
move: {"play": ["d"]}
result: "c01eef252a45ec22772f3143e1ab5231"
hash: "bf8f992bba6a365748e20d78c28375c81ffbe0e86e9623df96878d864418a69b"
---
seq: 3
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
result: "1bb6a7fe9456c4535f8de74a828b1739"
hash: "1a6f69319fb77295187adb7bcd6e775edb2171c67665174e21021b4438567ccb"
---
seq: 4
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "resolved"
force: true
result: "56c3eac63c2d445476d61b63e78e12af"
hash: "98b6131158ab3059694f599720c9b403fbf035d3ff1572d0ca482f28319cb807"
---
seq: 5
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "bid 19"
move: {"bid": 19}
result: "a59ccd546a0202a644d06d369fa59953"
hash: "b3b4c49c3e0f1e5e93a2bab7ad471ad0b6e1d961810488ec1ebc2a69ad572845"
---
seq: 6
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "bid 31"
move: {"bid": 31}
result: "cd3c7c5fa4c4c0d98d890150216d5ccf"
hash: "090710db878ee01e6cba61d796ff8c7374e258f64c30ba52ee0334c447613ab8"
---
seq: 7
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "resolved"
force: true
result: "eb9446020cb3ac62a9bc9e0c8e83be2e"
hash: "2e95a5fac34d5e125af45f6e2c4cdaef0e3a4771a5cd0ee8f7f8d0de0f6e392d"
---
seq: 8
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
result: "8ee84a368413e2d4a2a2919f08958f99"
hash: "52f1abfdc8bd0fa284111b32cd32721bd1ad3d2e6a1339e9f1124f1dda2328c6"
---
seq: 9
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
result: "8e7c5c19bbb1d65830ad9a2791d18754"
hash: "c7b42df7718e9ee00a7f0dcab4957f1eed73f69a0f289e4de6c7af7b98261c31"
---
seq: 10
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "bid 11"
move: {"bid": 11}
result: "4543dbad2ca086a158e020bfd970c3b2"
hash: "fb5283fb2eae3769c1fd4c06e2fc7da4b9145479f5348ec59b8cd533d70a9eb6"
---
seq: 11
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
result: "f1ba892e8a43deddff94d00e885dc76e"
hash: "7a3cafe4400bab07209bafe8748e162024d5c6380ee44dd9ec0d008e3d41920f"
---
seq: 12
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
result: "7e751f42b0a62d0f1a8fe96c715ee7aa"
hash: "2ff9f5e44d8dd3d4c06417085da1f360254a1facb037755b78d93e012bdd309f"
---
seq: 13
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
result: "07e53c88b70941a5d42911036a4a18a0"
hash: "f58b51c5179e108a5ef5b5bb29f61264eb28afc1c7e2ebf3bf27ae957b7ab03b"
---
seq: 14
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "3d621598e3e2efde553990c512d35beb3a6eb96986bbfa6d5851f3f5f2c299f1"
---
seq: 15
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "ae03f4c301804a7c095ba0e73b21c39e5f8e882a922049bee85b3ef888e3c8fe"
---
seq: 16
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "bid 19"
move: {"bid": 19}
result: "d4066aa5a37b665016a98487c888f1cd"
hash: "1fa4b972109c6b46b01b665f35fcb139412ff898cb7d8c90cf8478ecb71161b9"
---
seq: 17
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
result: "ffb8267ef1ebbd98ec09a7858a914624"
hash: "0a27223deff51489d0a05023d8348e4af26511b6e93d3987cfba55367e8cfe53"
---
seq: 18
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
result: "8bbf752dcc4d5f2bf958c97028b9b324"
hash: "76ca0f00f2587935dd5839ca38cfe5e906e2c4d7ecfb714cdd0dfe516c003dbc"
---
seq: 19
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
result: "2a67cca90c6e00a1fe49f56c5d074895"
hash: "100bf7303813737e7e58bc55b757dc9f427631512079a47616d0c8c14f79ec44"
---
seq: 20
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "fa5ceddf27013316bb139e5fd7ece55ce6895427f25fb9a11638ea65c0cd2910"
---
seq: 21
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "54a9015c6efad782d111fa5d481fcbcb19d4dfd8198ea09a47d0a86a2417bca0"
---
seq: 22
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "7b00a3ca5a5b7bccc940f2ade226a389bf5eedd72deb189ef66a386b21eb2505"
---
seq: 23
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "45e8f8f198ed980c6c56e81b2715381349c2d7af010ecc6d7598c2fd19ec23c7"
---
seq: 24
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
result: "f5b31273c8b86b4a0b226943af241860"
hash: "d7c70701d2301b67f90f5b169ee3ef85d1cf223041a5cf00678b835fe006fef5"
---
seq: 25
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "54cd79fbe12d55be139b0aa8da86c5fabdea9cec7324347625075a428a32243a"
---
seq: 26
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "bid 20"
move: {"bid": 20}
result: "433fce0e9c92e0942635389760360895"
hash: "a0e08b9cdcb918362c5681f5379b4e063567642342b9d34281fb5df8e7ebfb3b"
---
seq: 27
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "max 30"
move: {"max": 30}
result: "1aec7c9701c2168d728f9bdd531f7023"
hash: "5e18f00898a2568dd7078e3ae2b3bfe87f27cbb062511eaf702e49ca9eccb8ed"
---
seq: 28
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
result: "71ab00c6b57a47d6d1ad43a5adcbb1c7"
hash: "a813ed48ef873df2b60a53f7f19d3b27ee5a10e3c240f0346a683f535d93c28d"
---
seq: 29
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
result: "fbb7fe1e94e4faf458041915b1c857b9"
hash: "264dd68d167b51e646e9116624409e59e62c71e502a685f233f9282e84580e9e"
---
seq: 30
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
result: "d420d2dc4dacad20dd7162e663d8317e"
hash: "71d56a7256ba1d2df77777597976fc37a8c529b0e04cfc60b6c1bf0cb1fb37be"
---
seq: 31
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "bid 24"
move: {"bid": 24}
result: "85dab3642df1f88993c0aa0eee0f5c6e"
hash: "fd854f1d5da747ab08d0660ad4f41e6a139b209838114f89ada793b77f5db3f6"
---
seq: 32
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
result: "8a13a06ea5a6e3570592ae998c9a1f6a"
hash: "f51851de8778186af3347f54aad3d61a2bdd6184eb0643821a546b57495834f1"
---
seq: 33
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
result: "4e153d8199ee4bdfc2cf4c388d3df851"
hash: "5361f3a6a08183397718e86e53d0a6b5ded86c2b6ea35c9f9e131bf51fd8e35f"
---
seq: 34
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
result: "c20dddc10b430e112c30088156d4461f"
hash: "b9df03e5e63c8188570944bd5451b93f621e2dea4a89a89a77434cc7d68f0ac7"
---
seq: 35
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
result: "c408c8de6d3ee8315808623097a49bad"
hash: "a2d9478fa2bf7cb4cbe5976e59d2c8f49a4ae5a40a991a67f378123fd5862d10"
---
seq: 36
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
result: "4f663d7fa9020f708e835bf7d85233b9"
hash: "fc7ed12928d98ef8700fd0ac7288d4c162e8515a3752e04faa3aa9e88705bd62"
---
seq: 37
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "bid 33"
move: {"bid": 33}
result: "e080c7eb134d1906862d0ec5a3934c5d"
hash: "7828838ed6cc38517d7d5bcf916e226fffc63f8e3c9f491d43be1e9bfa2ef620"
---
seq: 38
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
result: "9284cbff5bb27e4f7df599922689f832"
hash: "65e8996d7d0140e5c36fbb8d4b87586607ecc3e803b185bff8e335b408dbad37"
---
seq: 39
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
result: "8b1793b8f058753d8c347699272bec63"
hash: "50283cd9886869895bf9de5957b509b9093accf729bfbd0178bd8c2a902af44c"
---
seq: 40
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
result: "5a3a36059439806f28d684d1c0f763c9"
hash: "ad2078cbb05eaf7c8eecfa949bc6433e2bf266201674eea69a3be04c87d46246"
---
seq: 41
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
result: "76dca8a3637366f82c65f3cf9cd8f9da"
hash: "62e3130c359c70971547c223c83ac4b40048ea9397d43fd7257a57b3ea5c36de"
---
seq: 42
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "close"
move: {"action": "close"}
result: "a8ff132485b4c316dbd5cbf41d8c8f55"
hash: "6977e4472361c091bcfaf0d9d1857233e101c80eb7a1f0ba3ba45d8e8b952ace"
---
seq: 43
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "play b"
move: {"play": ["b"]}
result: "4cccda2f31fc4d607a828d80ad25dfb6"
hash: "af770098d3511970a3dd35e10d268a1663754232defc59f50e0c8c0859a9e193"
---
seq: 44
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "bid 12"
move: {"bid": 12}
result: "39f9a02b7bb0597e1fa603ac3e1e441d"
hash: "d6956c0d7242cb5d47c26df27156d5c2e59b3eb3bd61ba8d8002edd46f4731f7"
---
seq: 45
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
result: "eb97da54183ef185e73061ecfb9c6f4e"
hash: "70827b42308f6848de5fbf5b4e47996bccdd8c80bc389d451f7096591cb41b0e"
---
seq: 46
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
result: "fb752765428448ca1f783538b9cff60f"
hash: "795fb94886261e4f542a7c1280a791d8b614d6e30bc32df0059860f9a83c9e38"
---
seq: 47
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
result: "a163796f3d2e90c305022fde9ae3e5eb"
hash: "ed1e45d0d6c1619501781177ef13b6b04918444620054e6d2a0672854a3f2c64"
---
seq: 48
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "play d"
move: {"play": ["d"]}
result: "5cf43fbbe5453436c89a05e377e69434"
hash: "fb87257d68662e8302c34443a021ffc14b82c17419c1bf01505d54e1504a61f8"
---
seq: 49
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
result: "f975e392d9dd696dd9bc6c0e5e777c9f"
hash: "a5d1f5688412c070a231544bee0128710fc3aea47c8c5b8df2abe9e81feacb15"
---
seq: 50
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
result: "d41a9848e62644c82865fb0cf57304ac"
hash: "4513a4d4fa648f1b95e08ea2bc763d3c14f39f3899a31f6a163e9c24166f8679"
---
seq: 51
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "bid 12"
move: {"bid": 12}
result: "6681ff2bfd7ca19edcdfaf7eb1d90a36"
hash: "7579b460838850afe5ed9cea69fcd21c986cc6b10717e307e86608a0cc0a0e26"
---
seq: 52
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
result: "ad6adb00838f18226a32371dc51151ec"
hash: "81cf79529fe93de55425e458945132356cc0087d8f70d5f1562f7c8a7ba92c2f"
---
seq: 53
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
result: "a5fcddfb61e563f5b367783c7015b1e4"
hash: "436ccbae3d98feb706f7b2cce3bbce2dc018f46fcca2d8a9bb3547196fef9b38"
---
seq: 54
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
result: "d6e7aa771e0a4619a56301d44648eff0"
hash: "0cc3e522043ac8b78f36eb4dd9213067f073f92580848e9748734ced2b017cd6"
---
seq: 55
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
result: "f5b31273c8b86b4a0b226943af241860"
hash: "8d8ba9105eb185804fb140201fb89ac9bd3f5a7efd32af10fc0a7f348c1c122e"
---
seq: 56
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
result: "f5b31273c8b86b4a0b226943af241860"
hash: "5b80abb60fe1b6affc46444f33997ffaa7854f237c6448f2e2e20f7e9b0b088b"
---
seq: 57
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
result: "f5b31273c8b86b4a0b226943af241860"
hash: "58874296affbce5f5eb7087ae67b7d634d9ca1bd7961470b4e0dbf7e17cedeee"
---
seq: 58
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
result: "f5b31273c8b86b4a0b226943af241860"
hash: "3e867f04ed716f9ff8296449405b4d9c1d5ad68f404fe3e376dc566662391992"
---
seq: 59
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "bid 23"
move: {"bid": 23}
result: "d3914374df9cbab619a421a4a6d85243"
hash: "f09eecd2ba7aff552c056c0bc29f93a5040dc4d19236c0de675ca775180dd3bb"
---
seq: 60
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "bid 25"
move: {"bid": 25}
result: "ae48231b13cd441f124241673b40dc51"
hash: "34916b946a0eeb6ece0d0f727b632db977bf4651dbe81d88898e5f2ae24ecf6a"
---
seq: 61
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
result: "522b9f307d42467e27a760db520ec875"
hash: "6f797eb3bf54bf4b272e12b3a8b595e4adde3316046affe8a2166552c9560b8d"
---
seq: 62
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
result: "f5b31273c8b86b4a0b226943af241860"
hash: "a2f137300468db19291e6c817a1e40f537655920d11764da94a95379b0e8358f"
---
seq: 63
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
result: "3e7605cb3cd6f317e5d14fc2a12b3669"
hash: "71423efba39b44c755efe701c49be8614099e1c15ec433d256082fd5cfe4aa13"
---
seq: 64
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
result: "55db60a848a3a76b89dc1283448d9a49"
hash: "2d995c04f7b084d6e23d1dd5b6df1fd2f9adf8009bfefca58c0b5f8df2925a9e"
---
seq: 65
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
result: "f5b31273c8b86b4a0b226943af241860"
hash: "9b39c9ae063d0464d55d4db0b07ddd2aae41bad3bb4e4e23f3c52b9d8531c4dc"
---
seq: 66
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "4d88c471f285d5524ffcf5b95bdbbfff412edad54aa87fd93373ed59f12c4f41"
---
seq: 67
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
result: "f5b31273c8b86b4a0b226943af241860"
hash: "0e7567df4212162fd72f6b3cf3ceacf7adb9f4f6ff837f7060403c7f80aec190"
---
seq: 68
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
result: "f5b31273c8b86b4a0b226943af241860"
hash: "00b135358a669cfc4a21530aa7305a970e6494b5a29878d49a92e052ab30d03e"
---
seq: 69
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
result: "f5b31273c8b86b4a0b226943af241860"
hash: "12ec7f88047233fa60788b80fb4014c138e48e32cadb952ed29cc6b5193c3cd7"
---
seq: 70
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
result: "f5b31273c8b86b4a0b226943af241860"
hash: "6e2cae59f7c6bd9da98fcc74a7e9af52dd4a184968bf702c91adaf35cc40d54e"
---
seq: 71
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
result: "34bc3aaf560b59bc37bbe53065d66369"
hash: "c3c95a6a375f9382b61e25b4fcf8fae2e1e950e151730305eb65fe6eaa3e65b8"
---
seq: 72
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
result: "f5b31273c8b86b4a0b226943af241860"
hash: "4db8e62911f26c6db27cd654b29377273ecd91606e9ab91dc9792b1d2e8159b9"
---
seq: 73
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
result: "f5b31273c8b86b4a0b226943af241860"
hash: "0c7eadbe8d08a5c42786ee8d0cbfb0a6ac9b7caa903f4cb9233eb5a715f5e32b"
---
seq: 74
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "bid 32"
move: {"bid": 32}
result: "df98f7779f196ae9150d7236617ae804"
hash: "dc313d4fa225d5795fd1460f081ee6c34206a3e3f5c70c4f0b338a0563ccd8b2"
---
seq: 75
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "bid 43"
move: {"bid": 43}
result: "8b22f2b0da2514754b0915ae8d79d3ed"
hash: "ca16338e3eb9c11fcdb20973dbab08c29088a4565c78e3b5b97542d04f83ab05"
---
seq: 76
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "bid 44"
move: {"bid": 44}
result: "ec411321db7a38480527f69568d49383"
hash: "ea4306ecc33dcb82797b3ef2e8374ca1cc190e4dfc3ef878b777995ae84e1028"
---
seq: 77
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "bid 53"
move: {"bid": 53}
result: "b25a0a81ea9c722729db8cd94e3c22f8"
hash: "df030f08e1753cbdc2c4558883d9f485de995bed9e7da2a8d928fdef2c38cdcb"
---
seq: 78
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "bid 54"
move: {"bid": 54}
result: "1746ae6bc8bbfd86f2dc16b66ef7c585"
hash: "674465a40e837c9bb35250d7a099ced4028934351f7e14a7308762bfd5d67f55"
---
seq: 79
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
result: "1e4d7d60ea8c213c25ac9415b278973a"
hash: "84285b48948370c73f137b7226d0b9d8112cd3c6dd5e6744acbc0e7094afc1a0"
---
seq: 80
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "max 61"
move: {"max": 61}
result: "b4c12c853e2513ca51a94f56f1fcab59"
hash: "d43b63536324e70a3d3b80a95194d5b60208777be18df4e9b33ced29a9969725"
---
seq: 81
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
result: "c32d7fb7dd132d34ec90685dba363c60"
hash: "432751a3fe170e1bcde535e249f07da94046ab9349bc7fbdb8ca2779bf8a905d"
---
seq: 82
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
result: "2d68a9788836428d4c988c0fcb4a587b"
hash: "e7868b02dfb1119e368073b76e733e3bd68868a259876f303016d6401838b0eb"
---
seq: 83
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
result: "c4a4525f6813f9965d2d0416110d1055"
hash: "354195c538102bff814a2c0bb788c9c3382c55dae8dabaf76e900c167b0521e4"
---
seq: 84
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
result: "f5b31273c8b86b4a0b226943af241860"
hash: "b697dd192be84c85c8313c51d051a6be982375a428127525e561e15860294824"
---
seq: 85
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "bid 67"
move: {"bid": 67}
result: "edf2318cc5d91a9dd99cdc814ae1c99c"
hash: "24262b82e2d8420f1846d8d70a27d70f78de7b9956e7cd9c3821b9f02dd60c29"
---
seq: 86
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "max 70"
move: {"max": 70}
result: "27faf353de9bde0ddd411ff259994838"
hash: "e6b4bd002fd78c28f627019d358d1bc46b9a806419faa35d23472f6d63a09e3f"
---
seq: 87
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
result: "91aa952eb371a6aef59cd20d16de10ee"
hash: "61377538074806171055d1ed9fc56eabe24e56287a44f3a475eb0580b48b5528"
---
seq: 88
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
result: "7c4f9bd7eabbe4b9025b06ed5db01d01"
hash: "a6b1a658149a7ffed195428bc74ecc9a205847433fa6a5b2045a1852a57984f6"
---
seq: 89
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
result: "054bce5020c92bac9b5f1b51897d20a9"
hash: "56f76f5fe7e780bddfa888e848b38ff34c9ad9514d47fe1ea085ccd4efe99f72"
---
seq: 90
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "2aa71501a996c2cf85733549a606270da1652bc2dbb7261fb6e2cfe98b956e10"
---
seq: 91
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "bid 75"
move: {"bid": 75}
result: "7301b7e10f01aa17d8679e338366986f"
hash: "ae639ef05f7a7c146d1703b0ef2ba876aa9c96e212858b804a134e147c47139b"
---
seq: 92
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
result: "ce0c752ec3a0bc92091f7d830515c087"
hash: "0f1ee8c4b415513127ed0b6b791528218a3d4083a8607ea11bc4f9c27562a591"
---
seq: 93
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
result: "b13d64067b6bbd67bf382c3af4fdaeee"
hash: "66d3f4de1705649914a4d793ef6737144507c7454e3c050014cbff8d55b3aa03"
---
seq: 94
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
result: "6b7c5d48e67d1663b5ec6c6e5ae1664d"
hash: "d8a9538bc0dbfdb9ea89bc1a3ebbeca41797976bc761b014627b4289932b8a8f"
---
seq: 95
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "close"
move: {"action": "close"}
result: "d97a40445f6d45834b9791edd653bc70"
hash: "966779bca590d3dabf72829daccbecdb7d12988b176046405e9cb20ebe2395cf"
---
seq: 96
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "play i"
move: {"play": ["i"]}
result: "94cd9393dfe8e2ab400c5b2f68c8c1d4"
hash: "59b79f96487100e49980419a35bdbdb2e50a7a3eecd93bb358cd5709bbc1fd1c"
---
seq: 97
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
result: "34d966e01fc43a66fd229914b639f1d8"
hash: "b6a09f9cf4d5335fe7042bb8ff66e47624f1da6953c8865380b045d106df1c23"
---
seq: 98
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
result: "6ca4e3188f1491ed349b95544f81b919"
hash: "2cb84b7e2ce94104c19655f6bee00e245ff731ac273615e660ae40e628c0a63a"
---
seq: 99
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
result: "49d1988264a57b63ff26c325a362f4e6"
hash: "bfc0d53990d3a4c8093f8dc6a3654f87141b00347ce2118532e60f9144ed37c8"
---
seq: 100
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "resolved"
force: true
result: "0e2000159f967f63218f08aaf6c8a1f2"
hash: "25fd84dd60a2097938acbd6f2dbf4e8ec7bef8a2ec5deda42a535345d722e598"
---
seq: 101
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "play f"
move: {"play": ["f"]}
result: "c840f51122f846297f950d418f3647db"
hash: "7a15225443031b10f8eafc1677004d781806ed7dc780e8cb1e428a0e9842c007"
---
seq: 102
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "bid 19"
move: {"bid": 19}
result: "683ac173c2cb7c657cb7631c82883f10"
hash: "79571095587e314f58321aec56f07d26d744cf0a8e86fd98c8358b4b1bf8e9a9"
---
seq: 103
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "buy"
move: {"action": "buy"}
result: "b7e1d5c2b2dff0ca62586c8fdad031da"
hash: "4c9910e35470ab55535683edb2e995766d628109047cd4872a065822fc74ed77"
---
seq: 104
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "play g"
move: {"play": ["g"]}
result: "df87288b2535171f6e32113156ce4d51"
hash: "29b6b349ae9d86f83dd9f3799c5bb1a63264d8e27dba41d102e13a3654d763a5"
---
seq: 105
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "bid 7"
move: {"bid": 7}
result: "eeab38008ba3fa27b076f167768d3ecc"
hash: "7fc4e9cd6152b57495993a4cae0ad1586e133baf8ebca685b0ddae6f9a377d0b"
---
seq: 106
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "bid 23"
move: {"bid": 23}
result: "bab187d7c4635a486787f5a2b9752385"
hash: "3247aa5135c94a08af14c9983fd42f60e4eac96cf03cff41d71f9a8d5551b13f"
---
seq: 107
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "bid 6"
move: {"bid": 6}
result: "cd73e1a0a5c98eeccdc6efe236f9725e"
hash: "72e57893a3aee9062fbdffecc918c9a10b73c2bb90eb6709b594112d8fd07fba"
---
seq: 108
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "bid 24"
move: {"bid": 24}
result: "83d8ddf67a4d00c3ea10c4d033c25238"
hash: "9038fbf0f9c5b5da22906cd088083f3bc71054a6357bc8efaba37773f7aac773"
---
seq: 109
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "play b"
move: {"play": ["b"]}
result: "589c734fe8dbe5f974679c2aeb7c592e"
hash: "7cc1b6cd8dd6ad0cdbaec92c1e941e1f39af6c2cbfdaa9288723a76ac3526390"
---
seq: 110
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
result: "58f4169e5f4975091a22789216202c89"
hash: "2e85864ebb3d4a907a60bd65bb40130a5527188b28efa2b3f0e0b829f262dd41"
---
seq: 111
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
result: "5130aacb8cc1119ce6abe32a3bf2396b"
hash: "68588035ed3f65e77e2bb15508b4856c1f2fc5dc3c98c1de1c2555119119303e"
---
seq: 112
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "bid 9"
move: {"bid": 9}
result: "4617de59e72d7fe57d1dd311d41b427b"
hash: "9b2e32395d02050f5a865fca6caf6d9c759abd213701a1efbc99e90aee38c98b"
---
seq: 113
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
result: "683af61b1d6ba511d39796ecc1225a00"
hash: "797b9b31165b29b9b10f0b0611cd6ef0366bb0ed5ac7a7d5a5a424347b0bce9a"
---
seq: 114
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "play h"
move: {"play": ["h"]}
result: "cf3262df74e9daae64fa6eb539af09ed"
hash: "7627c205c49c3a5414a404d76f231bf6ca9c155685cea46d83c3e9a0a9e73ea3"
---
seq: 115
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "bid 24"
move: {"bid": 24}
result: "27f069a778cba4d139002df81c590c68"
hash: "8ab0b23424148df50f91f0db33134ecc7e26ccde66e4c9921bb53459dd4c22f2"
---
seq: 116
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "resolved"
force: true
result: "618f17260d522c085ab230a00dba91fb"
hash: "b89efb0f5f9608d16f38318d46273a83a61b1c6ec7a7b55edc4b3822651ee9a8"
---
seq: 117
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "buy"
move: {"action": "buy"}
result: "2d718989c1c0dd9da2cbec4470d93299"
hash: "08782488ad32cec9ba0a3f2116514b1a433c1f40b5fd024c0c721da19f0790b9"
---
seq: 118
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "resolved"
force: true
result: "4b72f1a928f125fe7203f4d381c8a05c"
hash: "5f0658c8279026d338ddee06b2dd3d563c2057b95e82db3db132e1919fc0e4fe"
---
seq: 119
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "resolved"
force: true
result: "06687a673d08dec8cc832e4af9ffe4e4"
hash: "f48bac9ade41159685e4c1fe7ee74000c0f738defac077834560c591e49d4d66"
---
seq: 120
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
result: "3eebade0c52f5b3c33838dc69969f8a0"
hash: "7eef1d33d430c73e4203481ca92f8eab76a5453916beb8d6b2e95b44a5ebc56a"
---
seq: 121
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "bid 7"
move: {"bid": 7}
result: "0599b3fc1f2493ea8a063291dfcebbaf"
hash: "20290d8686a55ccaf67918f192f92bc04741d2448796acacfe0818c0cfbfe73a"
---
seq: 122
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
result: "aab008980f5f41f45307307814bf88f5"
hash: "c1a8520ef0e52acdc966aa82b0488c6ef7d7549a6ce2230bb0766c46fdef143b"
---
seq: 123
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "play a"
move: {"play": ["a"]}
result: "a237030e00e1b0cc088956f3a66a5510"
hash: "41a5254d2b928b948b0158f0b2cdc8b343c488e8e968f94522a55c56e95c38cd"
---
seq: 124
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
result: "0e334a345667bd3eeac03dac5039a553"
hash: "0d16a0be4759e9432191cbb83bf62491b7568a6c46f1f85288661ea7c1daaade"
---
seq: 125
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "bid 27"
move: {"bid": 27}
result: "0ec0ff931357f319f1cca2152299dc7e"
hash: "28d2508ea526d98a40d8be6733b0b5dcfda1ac8a69cb7811f0d858b7f0f26ebf"
---
seq: 126
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "bid 29"
move: {"bid": 29}
result: "ed7822d249355485854bd62b5ffd1419"
hash: "3d14168799e85eeb7b040f4d9311bf32fce55a9dcce73c668121a4b875332eba"
---
seq: 127
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
result: "dd55ff4ecb4778181ec244efe8093c18"
hash: "a8c57b435ad21100000bcd8cfb5cb86787b761aa30a96d27785b13e48e315532"
---
seq: 128
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "play h"
move: {"play": ["h"]}
result: "7f0fd108c7ba5d814c05ef2b4188d4e2"
hash: "c63434591e5dc4e710150858307415fd149a4a427853bbd6cbaf977072d752eb"
---
seq: 129
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "max 12"
move: {"max": 12}
result: "07863bcda822970afd88d5a4de5e06a8"
hash: "9352b5d1610b16031eeece78dd20a03918a5a8fe458732c09032a33e192b2d3a"
---
seq: 130
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
result: "a8bb0e2c53337abee5f47905cbf0add1"
hash: "fa280a5731db8bfd2a2b0fd27b806875034f3b78e395cfcba68d669c7e4a39a9"
---
seq: 131
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
result: "093d1f331e3a849a70240e7392fc7ef7"
hash: "fcd79b7b817314ba455ca55bdacbe97f175df7a27a6ea6aa850b9840629dd298"
---
seq: 132
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "bid 2"
move: {"bid": 2}
result: "68971f0283ddfa8e67b09d31da555ef9"
hash: "52c26c40e1a128ff3d9b30e6d08a66712f70a7d544bb3d15a1f8c7abc5ba32cc"
---
seq: 133
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
result: "0c32862e50783b961110cc6cca183732"
hash: "336a60a62fe7d8705a9e9e908f8ddec92abe76a667687a71e867c8fcf0b208a0"
---
seq: 134
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
result: "1e46263489351945714a480eeda43825"
hash: "822ee02f4d6a20e7e7372bc223c71cbe540cd136a7f62b68bf71a10ea52ee700"
---
seq: 135
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
result: "7ef7fbc9c4ee40581c525256a154e0e4"
hash: "38b82a47bc5a19c370968592f94ae58b1d80e87f43614c7481af5e71f6a805f2"
---
seq: 136
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
result: "f5b31273c8b86b4a0b226943af241860"
hash: "297afaaccdaea0f84cfdc1d1b12adcf69377dfeb52e16d6c4011898a9695a9bc"
---
seq: 137
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
result: "f5b31273c8b86b4a0b226943af241860"
hash: "1371078a39ecf29e6bb525c387f3fddd2f89faa3c8019e0e5efc205dff14b908"
---
seq: 138
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
result: "f5b31273c8b86b4a0b226943af241860"
hash: "9a3416721e3f6888094e439f47b9528df7887afd5b9ce10faf5faa21fb759a10"
---
seq: 139
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
result: "f5b31273c8b86b4a0b226943af241860"
hash: "da81e19e3b45677cea1b041a26f2a81cf7aa14b6f0fb5b5c64560409ea8c7c3c"
---
seq: 140
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
result: "f5b31273c8b86b4a0b226943af241860"
hash: "7cbf232cc55f6745e5ec58c0144b81c697d9cda59983d3b925585d70309f60a4"
---
seq: 141
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
result: "f5b31273c8b86b4a0b226943af241860"
hash: "4a356e794772f2b580b5e223320c0c0d7440cb7b890d6604a628974a1d3e0e1f"
---
seq: 142
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
result: "f5b31273c8b86b4a0b226943af241860"
hash: "ea46cdff40fd81b687516d8f602ade76fbc8aca3b65f96d9a146c31c89005e25"
---
seq: 143
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
result: "f5b31273c8b86b4a0b226943af241860"
hash: "8547fe95ff6b9b8718e66f89298067fb4db8075537a4edc4ff7eccc6edb404a3"
---
seq: 144
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "close"
move: {"action": "close"}
result: "4ad00f75b610f970eabb9d3104d11ff4"
hash: "148ea88fd95b2cd76a0f5581cc81cbe44ae4a13c93f98f86d531c3740ecc53f0"
---
seq: 145
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "play f"
move: {"play": ["f"]}
result: "943b911c276b954ff088abfd255950a4"
hash: "90ef659820d77d543c5dfcdde219b44b3fcfdd437e2cdcbc84d07aa5b45d9a7b"
---
seq: 146
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
result: "1bb6a7fe9456c4535f8de74a828b1739"
hash: "d6556c0b5950b1201e784ff083dcec25800eea89ba450757d4fbfa4c8ce1e6e6"
---
seq: 147
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
result: "56c3eac63c2d445476d61b63e78e12af"
hash: "1d4a60aed37075d3c80202bd1bc47fbdcb17c3101d282cdd7930ab130487c897"
---
seq: 148
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
result: "079ff6e75e6bc30aba9fb6ff44b1c1dc"
hash: "f229444ee093f16a5a4061f09397636c52d97e03ffdedbede7fd0d77e633e215"
---
seq: 149
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "bid 14"
move: {"bid": 14}
result: "d40c97c6d902f6370a9f275f511b56fe"
hash: "2bf365581e49ff9601b6131b633349155a29d2a4cd3f9f77ec90b66238a5b37f"
---
seq: 150
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "play h"
move: {"play": ["h"]}
result: "b204954c58ecd07eb6d791f9d52e2024"
hash: "508872b21169b3bb1e35ca56dbcd6f9d2042e8725f55d0c4aaaf64422a957b57"
---
seq: 151
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "bid 22"
move: {"bid": 22}
result: "30a0d79c1f32404a9d5407a0e767845e"
hash: "bcb47edf93af0f7d52602429fbc6c639af98fbd28e01bb3215cc22a705ce6957"
---
seq: 152
at: "2026-12-25T05:03:36Z"
logged: "2026-12-25T05:03:36Z"
event: "amended"
entry: 151
reason: "The time was wrong."
text: "bid 22"
move: {"bid": 22}
sent: "2026-03-01T19:00:00Z"
result: "f3883927a2ac86c6cff6c9ef963040d0"
hash: "9282455761deb789cc46586c1f64782c06b226ed60a124a4f554a92db2467ca3"
---
seq: 153
at: "2026-12-25T05:03:36Z"
logged: "2026-12-25T05:03:36Z"
event: "aliased"
player: "Ada"
alias: "ada_1815"
hash: "07510beb91a42ecf9983765426dc31b6ea300ed42c6ed1745bfc7b1ab7dc1fa8"
---
seq: 154
at: "2026-12-25T05:03:36Z"
logged: "2026-12-25T05:03:36Z"
event: "substituted"
player: "Boris"
by: "Zoë"
hash: "c56071dce9eb6c8dad4e47c122d802a21fd7377bcde2c2f1c61cc426a88fbc73"
---
seq: 155
at: "2026-12-25T05:03:36Z"
logged: "2026-12-25T05:03:36Z"
event: "adjusted"
player: "Ada"
change: "cash +1"
reason: "A prize."
result: "a576303300509d2b1cd2435a8ced447d"
hash: "6a266bc0702e2180a8c5ca91d3a815e40ed7f126888d5dc3a796d7d416f6abe5"
---
seq: 156
at: "2026-12-25T05:03:36Z"
logged: "2026-12-25T05:03:36Z"
event: "voided"
entry: 155
reason: "Undone."
undo: true
result: "f3883927a2ac86c6cff6c9ef963040d0"
hash: "cbce45d230c4eca5df249be0e385d12062402f616c24389ced80b7064c593ea4"
---
seq: 157
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "extended"
deadline: "2026-03-20T18:00:00Z"
hash: "3358b4735dc45f8889f914b1c9d97a7938448aca22a1b8db09bf8165aba00bc6"
---
seq: 158
at: "2026-12-25T05:03:36Z"
logged: "2026-12-25T05:03:36Z"
event: "sent"
entry: 1
hash: "2758569c831118464ce949b84e05497491e4e246ec1c2372c82567833b1bb875"
---
seq: 159
at: "2026-12-25T05:03:36Z"
logged: "2026-12-25T05:03:36Z"
event: "reworded"
wording: {"Note": "Hear ye: {text}"}
hash: "f2272e3d362b9a5a76196c337c24c71b801107083f3451df4ba0986553fe7536"
---
# Typed in an editor.
event: resolved
force: true
at: 2026-03-01 20:00
---
seq: 161
at: "2026-12-25T05:03:36Z"
logged: "2026-12-25T05:03:36Z"
event: "noted"
text: "Sealed."
public: true
seals: [{"at": "2026-03-01T20:00:00Z", "hash": "2c3d3d792d48253ab1647a61e2dc97e0666e595b381272f314ae4879b1b0ccd9", "result": "4b28cc46ead6e2105155d04de3b624c7", "seq": 160}]
hash: "ff4c5d1c82a08b280e69527d511f608b866908be7e5c82f0979a2967b8ce597a"
