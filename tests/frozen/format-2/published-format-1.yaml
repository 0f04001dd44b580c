# A dealer ledger, as published. Its private parts are withheld, and still hashed.
---
seq: 1
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "opened"
format: 1
game: "numfield"
rules: 1
players: ["Ada", "Boris", "Cleo", "Dmitri", "Esme"]
settings: {"bonus": 1, "count_self": true, "deadline_hours": 24, "format": "plain", "limit": 100, "proofs": true, "rounds": null, "stall_rounds": 10, "start": 200, "timezone": "UTC", "wording": {}}
secret: "4fc82b26aecb47d2868c4efbe3581732a3e7cbcc6c2efb32062c08170a05eeb8"
result: "84dd06bb87cec08c8521b0147819a1ea"
hash: "bbed865f6e2af01af49077e29726e68abf83822b00d220f593bfeecf76223bef"
---
seq: 2
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"bet": 0}
hash: "2946ae29c08bc8d9c2333d4c08102d2c47f1c82fad94ddf99cba897a3c331889"
---
seq: 3
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "bet 1"
move: {"bet": 1}
hash: "a1b61eee4cc96579f9d3678397378e856b0f22e86c472c0b4cfcfcd146b21c43"
---
seq: 4
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "bet 2"
move: {"bet": 2}
hash: "fc77752300d7fa2917e4d2701c0989af20acd5adf0c50d4f5fab41ab5c4a8db0"
---
seq: 5
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "bet 62"
move: {"bet": 62}
hash: "5c7e2f9cf75e8cdcab5e9b3cc7eeada7068a62bae497dc2ccc70b4448ddd4c18"
---
seq: 6
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Esme"
text: "bet 1"
move: {"bet": 1}
hash: "3ee9ebf2c53320d1391ff1fd4373a1c3cf0a8f86228c6dcf4b40ec4f184293fc"
---
seq: 7
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "resolved"
force: true
result: "0e2e6c54a71b49abb11225c14096ba0a"
hash: "3af74efd92d5efe7f392ffa817e4bd55bf7c022f30eb5928dd1bea8147bfb43e"
---
seq: 8
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "bet 2"
move: {"bet": 2}
hash: "e5141933563a4622cc43f0f2ed2be6f84201878e12e25d3c7176f951aba12082"
---
seq: 9
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "bet 2"
move: {"bet": 2}
hash: "157599f19454e37f0412189c243bd2ab0f5dde2021414dbf77c447378bce45fd"
---
seq: 10
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "bet 5"
move: {"bet": 5}
hash: "3a9f6351d94fea9a85f10bfc78d71c5fccdb0850d65dd1785ff82207243c1389"
---
seq: 11
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "bet 5"
move: {"bet": 5}
hash: "97093d0c93d07daa6b1387d7871997bbda1f48ed52eecf286509b35fbb1ea74f"
---
seq: 12
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Esme"
text: "pass"
move: {"bet": 0}
hash: "65e05e07bc6912975dbbd12f8ca93bd7a0fa2a33e9f5144f525183c6ebc53bae"
---
seq: 13
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "resolved"
force: true
result: "9028f1e9cd7b2631cf89c5a4555287f3"
hash: "ec73a7ff9998f0b3d379a6dc00feeb2b6db0696161224356087faaa9e27e2ccc"
---
seq: 14
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"bet": 0}
hash: "a688f83781e4272376ec7c77e6eefb63a6375664ede80f75b9c47486e5a59fec"
---
seq: 15
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "bet 5"
move: {"bet": 5}
hash: "794c6680a21700ac6cf983864ae9afc6034c6f807484de348c9b91bb7bddb134"
---
seq: 16
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"bet": 0}
hash: "c2af21cede69c7843ad5cc4ff350e85c90132170be9681cc9e338fbe04d88d51"
---
seq: 17
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "bet 81"
move: {"bet": 81}
hash: "47aa948fe77b03eddc6fc254ace7a0ea52810986772c2bf100b187c856aed71a"
---
seq: 18
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Esme"
text: "pass"
move: {"bet": 0}
hash: "2716fa1bb63ab2ea6a388537f72d8cf93e5e7af50c0793af8d2f3fd2aa63173f"
---
seq: 19
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"bet": 0}
hash: "71f4c4507761588d4aff227ae6fffcaefce836e21f8ab949f01263b660863e73"
---
seq: 20
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "resolved"
force: true
result: "f9cdb660ea717f5e434bfacb38ff3eb7"
hash: "1836affda1f8ddc414d78320b2fdd635eacd300ba9f2d649480f43dffb3fcab4"
---
seq: 21
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Esme"
text: "bet 57"
move: {"bet": 57}
hash: "481ee081a8791ccdf331f770a35090a32a448a16f3e16b152f387064866725f1"
---
seq: 22
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "bet 5"
move: {"bet": 5}
hash: "1716376dbda95777026699db6461f235e7aa085f41c64b44eadb918b88a012b2"
---
seq: 23
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"bet": 0}
hash: "84803402c478fb9ac48ea2a9701184ca28fc31d1fbef8e43f3621df059482c77"
---
seq: 24
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "bet 54"
move: {"bet": 54}
hash: "a993131446aeaaa2fc0ab90aa513d48f8eb2fb59abefe9fd896952313d9dd012"
---
seq: 25
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "bet 2"
move: {"bet": 2}
hash: "fa23b9bc0a155d8812b838d73dbece329a573e7ffc63f13fb9333968583cd47f"
---
seq: 26
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"bet": 0}
hash: "8fe0140c9afddb85dbebb7d4b2b9dcd12a83a85f2aa832a25bb6c2a16924b37b"
---
seq: 27
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "resolved"
force: true
result: "04932ab5656e7f42c2a5561594bcfb3b"
hash: "bfab38dc5e4d5d6c2e964274c7e2e21ec678cd616bd8b473fb691c36700e0adf"
---
seq: 28
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "bet 45"
move: {"bet": 45}
hash: "306297311b9ef06fd9dc518cc44ed95958456944f51fda26f35070a7425407f6"
---
seq: 29
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Esme"
text: "pass"
move: {"bet": 0}
hash: "2225f3feaa3dd8cc70440bf6a49ebaf084e9cf9d35ea3b1efd8477cd5f15a748"
---
seq: 30
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "bet 91"
move: {"bet": 91}
hash: "b78894ade6cd785204d86d2915c25e86e7bfec5b3e2328b8709a278d374964e8"
---
seq: 31
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "bet 5"
move: {"bet": 5}
hash: "eff53bd728f3d0aa300c0de58d142d6b6f1faf30fb1bad156478bc81fd1abb4b"
---
seq: 32
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"bet": 0}
hash: "16e24b73699b1458c9d700ff35813440c935bf5a1af6ca145001ea7962347349"
---
seq: 33
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "resolved"
force: true
result: "f08d92fc7b998ab4a5fa0c33df3943fd"
hash: "7d265b3a89273ee3ea1c2d030cf2e378364c3518f6411cb7e192a4aaefee6e18"
---
seq: 34
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "bet 2"
move: {"bet": 2}
hash: "c7bd5bd00a114317a226d875657978191607863bd361728196a752ec86333dcf"
---
seq: 35
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Esme"
text: "bet 60"
move: {"bet": 60}
hash: "a94143a62d4760d26bc75acae164ef6f49c6d638193d81aa002d95351f8f2d27"
---
seq: 36
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "bet 2"
move: {"bet": 2}
hash: "3e6f393c1236995b4fefc8b3346fc216f190fe6e9ca522167e3ee90fccd0a19f"
---
seq: 37
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "bet 1"
move: {"bet": 1}
hash: "02fd69470c4a0f209acab20f77fc30772bcab98d8263c45284a9887b62dd4f62"
---
seq: 38
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "bet 80"
move: {"bet": 80}
hash: "5120dcd7a7c6546c358beb8ba5682756a61fa32a4951e3cee78c6d7ab56a9221"
---
seq: 39
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "resolved"
force: true
result: "4a4cee28a30b5ed4f72117cc096d29ea"
hash: "86137c1372684f3aa909ba4f01201834a7deb5a22b4e27396a6105fc4db6a3cf"
---
seq: 40
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "bet 1"
move: {"bet": 1}
hash: "95b1a7f02ccd9ea1ecc4f901a50ee4c5cbc79e734acdea26a4428eef7f3f3307"
---
seq: 41
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "bet 1"
move: {"bet": 1}
hash: "d20f5ab86c657f1435c85c4f311085bebc730efc0061cbe8ad6e219f8b18fb7c"
---
seq: 42
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"bet": 0}
hash: "40ff22bc6d3006116258b5ad8dd70c9cefa7541987febc8f4bf06867f46edf9a"
---
seq: 43
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Esme"
text: "bet 13"
move: {"bet": 13}
hash: "1f2c8517ac63888569dacd4ed74cd722d7e4a6c8ca0d2799240ae44f2da88302"
---
seq: 44
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "bet 36"
move: {"bet": 36}
hash: "ee127e46a27595292a388de51624246a9f973caef8642ebb7782204f6a1019bf"
---
seq: 45
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "resolved"
force: true
result: "1b874bda400bd34d34173c9a4c0725ab"
hash: "3dc064aedfd77e497e15d46f35808d16b2ff3a3099321a66b36bbd00c67b446c"
---
seq: 46
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "bet 65"
move: {"bet": 65}
hash: "4877c9e5e21aca51d476e4282b3519668b2d9e7f247beb27bf7b74d27a705ed3"
---
seq: 47
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "bet 5"
move: {"bet": 5}
hash: "ff36787cea843f28c70b3cbdb5452a9419e16e9ac8888544006b1b2865c85640"
---
seq: 48
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "bet 1"
move: {"bet": 1}
hash: "ca4ba045b4327a50d4bfd6114ed79e6cb21fc4e10b22fc82a033a179c3f24901"
---
seq: 49
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Esme"
text: "bet 1"
move: {"bet": 1}
hash: "4846e4ea05971e7defdcba9e19695e327b55d0423e01f4e76f16cf7a8ff24412"
---
seq: 50
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "bet 1"
move: {"bet": 1}
hash: "70cc280b2a0a81159cf5ebc7a4cb68fa62f9a14e2205a3b7955ba0fb4988bdfb"
---
seq: 51
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "bet 91"
move: {"bet": 91}
hash: "d737bdf20d3d36d64917b6c23f0f7421da8740075f94ef0700f6bf15207ecdf0"
---
seq: 52
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "resolved"
force: true
result: "390ef08dbc0455b201f14da5085bb4d0"
hash: "e619f22d07c7e3a9beb8d1f9d6e7fc6dc8b4734ea38e61ce15e8801d26b66c40"
---
seq: 53
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"bet": 0}
hash: "d9f54307d47a197f7994d3b96a334daf670f2e0f42c160c220d4fc6e70e103bb"
---
seq: 54
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "bet 5"
move: {"bet": 5}
hash: "031b8f220d62d39fa4feccbd7fe6645595897b223d3ef73c4e4ff94740a84de2"
---
seq: 55
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Esme"
text: "bet 2"
move: {"bet": 2}
hash: "1b81ae950961b64b8257d385f72e1383689d0440e001b2874fd99a9dc267636a"
---
seq: 56
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "bet 1"
move: {"bet": 1}
hash: "c02b840e0a7388df92d99acc598004940f61613e11834e537e80debd06e3bacf"
---
seq: 57
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "bet 2"
move: {"bet": 2}
hash: "64fc325e9799ed334c066ac8b146ad13a15b6eb977ee452dc5f5324b763527e3"
---
seq: 58
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "bet 75"
move: {"bet": 75}
hash: "0fcff26f2c3585d893f255e3fc574f40aebd2e82b7d1f81014e22084b83f55e8"
---
seq: 59
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"bet": 0}
hash: "71024ae554b04bed15ddb2563e8334d62efbd9abcb6e2ab83124c358efb46811"
---
seq: 60
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "resolved"
force: true
result: "40250ace377f2b16441b9a5ac9a2c959"
hash: "26661a4195129cfbde03e1d05af9b2cb9fb8977a1c308fc3da0acbf5e6141589"
---
seq: 61
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "bet 2"
move: {"bet": 2}
hash: "3c4d47e838eee4d33730eae8cf5e63c2b83b5309e8be7eebcb183175533817de"
---
seq: 62
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"bet": 0}
hash: "72ae395d57a29ad5ff2db8079c7bacfcc786a2615e241390cb5adecd514c0ece"
---
seq: 63
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "bet 43"
move: {"bet": 43}
hash: "69213e7c4f740b8d63e681df99a996829cbcc5357af84fb8b39eb88c5d68e5b9"
---
seq: 64
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Esme"
text: "pass"
move: {"bet": 0}
hash: "b1f896f5f3830f17d984c0aeea0763f4b965f1f9a7600963e7f2aa9a314525a9"
---
seq: 65
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "bet 1"
move: {"bet": 1}
hash: "a0e3b713a2dc4b822c13b2e849482d29432196f3ac809e9bec354a48d46f3506"
---
seq: 66
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "bet 1"
move: {"bet": 1}
hash: "38d74e862490f10df883684ab0486dd516d3285a601818599df9d410b6cef45c"
---
seq: 67
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "resolved"
force: true
result: "3444779871bc41f5ff381f95fe47e1e1"
hash: "372f74acb3e1a9d00f2bfd0486b13e849dd72e09351219d9d1f5c166cd1052a3"
---
seq: 68
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "bet 2"
move: {"bet": 2}
hash: "bb83c43292e21e8bcdc248bfea7233d4bfc67e25f3e2e925f01316f1640faed9"
---
seq: 69
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "resolved"
force: true
result: "061359fb3ae6fbc74df8fa2d9b519832"
hash: "4190bf608dc6834cf644dceafd01aae9e1b0e4c93ac71c7e3b1d0d6a4e64957e"
---
seq: 70
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "bet 1"
move: {"bet": 1}
hash: "1b204567627b63ca09ecb061dc560cba4b4c1d29cc17d4a2728cc60a521cf789"
---
seq: 71
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "bet 4"
move: {"bet": 4}
hash: "a8351da1a074a81a2925257354fbb2929cf10b42a210afa1de8462d9ee057be2"
---
seq: 72
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "bet 1"
move: {"bet": 1}
hash: "06277f71edb4a5bfc5f40858f705f1bc6555177b5ac4d7edd189671e843d949a"
---
seq: 73
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "bet 5"
move: {"bet": 5}
hash: "ca18f33143443d9f71137f60ae695103f070ad7a3eb057d8c0f54025642b3181"
---
seq: 74
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "bet 1"
move: {"bet": 1}
hash: "0ac03d9e3e02576b8b8fe67cb628901d812ba43235330a3629f7dea3fdd6911b"
---
seq: 75
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "resolved"
force: true
result: "1deac5d896a12851acadb29ba49527c8"
hash: "88f9a69d3e1358905ad4336122a08e2c5ff88765a8533958fae8f3c6ad300271"
---
seq: 76
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "bet 1"
move: {"bet": 1}
hash: "321a04406ef6157a66e503814410850b5803d15b69cca36b879e611867ac87b7"
---
seq: 77
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "bet 1"
move: {"bet": 1}
hash: "f5052eb68107fc718555300c1107fc10104a7fd2e30cd7fcf912a923b691652c"
---
seq: 78
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Esme"
text: "bet 18"
move: {"bet": 18}
hash: "c2d3b5b1860906f199e6adf8d0c30cd69d45a9fe12e1ea60e8021412fff8f968"
---
seq: 79
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"bet": 0}
hash: "3b20f72b150e74b6ef680cfcd9386f89393b18900ad93ab993c9ae09e1686622"
---
seq: 80
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "bet 20"
move: {"bet": 20}
hash: "28944a76048ab83ad2836385ca434008217a809334f42a73bc87bc17a29b9f77"
---
seq: 81
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "resolved"
force: true
result: "3912defdd207a5a06884671287281efa"
hash: "0dec582006991c1b5ea2dd6f2a0eec0362ff8be1b8594eb556c5e5eceeae7a28"
---
seq: 82
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"bet": 0}
hash: "abc0bc59c877ff661181338815fd2cc697e7b089dadccbe1629f113f8a9b4dd6"
---
seq: 83
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "bet 1"
move: {"bet": 1}
hash: "369a11b9520e58dc2d13769782ff4b7564029633bdc1b19c62f99d477df14170"
---
seq: 84
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "bet 1"
move: {"bet": 1}
hash: "c187d69ebd372e0848b8e04fc6619a8c6e70bab880ab1eaedd040a54a1659927"
---
seq: 85
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "bet 1"
move: {"bet": 1}
hash: "3bdeba68b3312fe6c6d0486c87c657cc62cf4574336be4236113594272f9c7c7"
---
seq: 86
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Esme"
text: "pass"
move: {"bet": 0}
hash: "0d94ba9490b2e8e00d65fb8f2a807a70a454b846346cac663460260ecf248b1c"
---
seq: 87
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "resolved"
force: true
result: "e76d07808346c7f1ea02e0d28731d1aa"
hash: "aaa3faeb88b8435440c04f884583b1d005007221594f0c913b574ed873bed66a"
---
seq: 88
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Esme"
text: "bet 1"
move: {"bet": 1}
hash: "4d0623b288b46a473e26e4bc2d66a4fc5a63e5381ca2f94708a1d961420e0bab"
---
seq: 89
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "bet 2"
move: {"bet": 2}
hash: "4304a81f8b917d1bc2303677cf4ed6e0a89f54de251f29f056e1029390de7a6c"
---
seq: 90
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "bet 2"
move: {"bet": 2}
hash: "631ae6a185047c991f1813a77254ec135312c8596ba26df6cf668faa3d502d65"
---
seq: 91
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "bet 5"
move: {"bet": 5}
hash: "51b1e2423c05e8c2c09099e0fead6968425296be78301bca2df2b4bc55a471e1"
---
seq: 92
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"bet": 0}
hash: "05129db9cde950d5003f28a80e5f78f1c1d1cd2a78e51944c913b28c029a7830"
---
seq: 93
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "bet 1"
move: {"bet": 1}
hash: "b37e005de35b71e86b125dc47f3538fa1718352ca53ab2a903717c4e60fe3695"
---
seq: 94
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "resolved"
force: true
result: "98c6a9e47635fda07e5af7551445aa62"
hash: "c19f612fcc993132efb85468dd849d22ac1c5441c984430f3629cdaf1fbf7a23"
---
seq: 95
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "bet 1"
move: {"bet": 1}
hash: "ffa82845b5303097ae87c3926a78271b1e6e046510315b737009b8f30c65df49"
---
seq: 96
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "bet 72"
move: {"bet": 72}
hash: "91dcae08e3e3f6bef2b7a05cc7c523fb247481741b3bbece5c59f8c0a5f92a67"
---
seq: 97
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Esme"
text: "bet 1"
move: {"bet": 1}
hash: "e4fdc6d6df3edc2929407fd345d7b1039be7ff30f50140db350f62ad83489f26"
---
seq: 98
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"bet": 0}
hash: "87dc360f94048effa3635c53e98497ae09f7ae45c5f28cdbd8d3e2f4cda21348"
---
seq: 99
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "bet 5"
move: {"bet": 5}
hash: "9d4bbc57548022fc332534fcce19d8c30351b06e486d6cab26066e6ec91c68c7"
---
seq: 100
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "bet 35"
move: {"bet": 35}
hash: "e3553ef9174bd9b5d652e2eb846a70c02ab86372e6b8da591fd49087926f13b6"
---
seq: 101
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "resolved"
force: true
result: "481d2440f2a054165f1367bd64defe9c"
hash: "bf7a0f48a04abcd04ea4ad7ff9b68982a2c0b8f5762159406b5a5aa01828f3eb"
---
seq: 102
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "bet 8"
move: {"bet": 8}
hash: "469fc5af9f2504e9b6d2a121ec0226b9d7692644faa54f658f871e7770073a20"
---
seq: 103
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"bet": 0}
hash: "b522a40bcc2a4855ebe3bab23d44bd9bd72ec6ebe9ae8a35d0c6138837949d76"
---
seq: 104
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "bet 76"
move: {"bet": 76}
hash: "f5169b9f886374bb6eb34d73baf9c90d269a90dcc403be45e9468a0e8de85e94"
---
seq: 105
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Esme"
text: "pass"
move: {"bet": 0}
hash: "89d37178b812f1d24d54394e4a78032b8c5a0fc98c126b3e88218f297aa67dee"
---
seq: 106
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "bet 5"
move: {"bet": 5}
hash: "fe5c2713dab2d8ea3d8a60ec8b6c90515829ae00dc957438230498dad6832d4d"
---
seq: 107
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "resolved"
force: true
result: "24862743ffbaf54307aa147a67ac0658"
hash: "e5c09d0e350f57d115a5cb8e7b138923d6f2cff203b7958b542dbff237beb304"
---
seq: 108
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"bet": 0}
hash: "8e446f6919af6e8a5eea77dfa12f768c623ca0cb0ae56b5dca010a0f575dfe1d"
---
seq: 109
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "bet 1"
move: {"bet": 1}
hash: "b48cd78bd80854a86ef002b85b8032d70e290e1080db9dbd2de42c0c0dc9cae5"
---
seq: 110
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "bet 2"
move: {"bet": 2}
hash: "0aed0dcf1db090977356d7a7a8d6c5711201534b184bda1df6310632730b66c3"
---
seq: 111
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "bet 1"
move: {"bet": 1}
hash: "8a7da9ecc7edb82f98f31bc804eede0af0ee05180fefc2325cbf6edcf67d330d"
---
seq: 112
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Esme"
text: "bet 5"
move: {"bet": 5}
hash: "e00091b9ccb80c3f484a0aa06d1cf2640775de68fb945886a9f0964c57ac2323"
---
seq: 113
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "resolved"
force: true
result: "dac045fcd26c7e1c1036c87f03470600"
hash: "8ea290e93f2f846cad4a0466eb86525b29ae287fdd1b5f4b9db94aa6b2122781"
---
seq: 114
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "bet 1"
move: {"bet": 1}
hash: "928457382e224f393cfcc17e66129a1ecc2cf8d2ddef216854dceec2f95f34c6"
---
seq: 115
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "bet 2"
move: {"bet": 2}
hash: "4290891f0cdf33aa933ef4d24a64eb61a57e5fdf8136c950ad64d23ef9d3db99"
---
seq: 116
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Esme"
text: "bet 15"
move: {"bet": 15}
hash: "f4b8da014882cfe3cf23315c137af5ee0bedb4f2833ad23d89f2a37ba07ae6e3"
---
seq: 117
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "bet 2"
move: {"bet": 2}
hash: "ec44b20d9ea6537b05307eca1b883ce8abc36ff14785f8aa26e688c09baef4c0"
---
seq: 118
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "bet 2"
move: {"bet": 2}
hash: "f26da227e3db88457c81a1f03a8612047974b44231f0c8e263df574b989b3910"
---
seq: 119
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "bet 5"
move: {"bet": 5}
hash: "7ee7dac0be5e9589e42a014b910d8602a9c8cc1d33f01165ee74da9e0a0d3223"
---
seq: 120
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "resolved"
force: true
result: "e4ce9e3a52cc6e3f8ce44725ad5ad9f2"
hash: "e196883d12dfb3f8374727f19e452572ce7e558b7347fa668c3e8dec9af62fbf"
---
seq: 121
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Esme"
text: "bet 1"
move: {"bet": 1}
hash: "a9016d5254d03bef1c0ed3b5953d9ab3c736d46a146dffaf324bc931c1a030a5"
---
seq: 122
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "bet 1"
move: {"bet": 1}
hash: "e91f7024d7e47b3fb8aa65e2cd4064b5bca8a779744cb80dc07a99f431abcbb5"
---
seq: 123
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"bet": 0}
hash: "ad8ce2377b08f2ad2ad9b93ee9fdd71fd519e378064fa4d8d841c9801227a698"
---
seq: 124
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "bet 2"
move: {"bet": 2}
hash: "430b8692a6c139dc4b63d458227e9f8114228d2f0f4538a07338c6c3b9dbaff0"
---
seq: 125
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"bet": 0}
hash: "bbc4d1dcd2efde1e3af80018898b65197618e2affd8ae6d100cd666b9055172e"
---
seq: 126
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "resolved"
force: true
result: "723cc49aa7a4a624a170754fb9933f2e"
hash: "76de4e335fa08aeb57badfdd109a39b75ae33e522f7f10c9ff97dd5e31d75f6b"
---
seq: 127
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Esme"
text: "bet 30"
move: {"bet": 30}
hash: "a66d56200e6e7fe7151ed5293775a0a263e04851c99edac5edbaf8a817d1b6eb"
---
seq: 128
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "bet 2"
move: {"bet": 2}
hash: "5d7bbf2b5f359d552fb249082713ca7c71e50c0466eb0d6e5fdc02f6a93e6373"
---
seq: 129
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "bet 2"
move: {"bet": 2}
hash: "29fc00a382c7fb7018abbd59e91a5f74ecc4068914b1978d94b0059733284166"
---
seq: 130
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"bet": 0}
hash: "9a09911a8eab19eb86341337d8d539b45286f89eaa3e8d29fa769061d9ae1414"
---
seq: 131
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "bet 5"
move: {"bet": 5}
hash: "f120ed5a28ebe0670444a4ed0f7faae7061366015290144ccd4e906302bbf35b"
---
seq: 132
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "resolved"
force: true
result: "0b0de8d607196e60a8b057f54df213ef"
hash: "61756ec9ebad692eae8a53934b4fa6e99b33d40715d74e8c3b66337f7c6fc38d"
---
seq: 133
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "bet 5"
move: {"bet": 5}
hash: "de394ef535e18621bde5edeea52150ef3066387be108742a7c68ed45e37aaa6b"
---
seq: 134
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "bet 40"
move: {"bet": 40}
hash: "97a5224230fa2c9a72897fb2289d31aecf71f64be6d59d2525692da6d494fb7d"
---
seq: 135
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Esme"
text: "bet 2"
move: {"bet": 2}
hash: "8e00ff38f3f898d60a8c4e3cf1061bfd55e236e6367e0c521d0e5cf8c7216251"
---
seq: 136
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "bet 2"
move: {"bet": 2}
hash: "f807b112151157c26952c73ac0018a70eb9040dd7e530fbe3c56d559ff627f45"
---
seq: 137
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "bet 2"
move: {"bet": 2}
hash: "c5ebc8351890c5571ae9adf9c2b74f63b63a868ce1208b417978afd63978a7db"
---
seq: 138
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "resolved"
force: true
result: "ccdf6c90815400aa3f29df934327b1ec"
hash: "26d911502dd5011e03c84a45991b3410fb69941bfab141a36769ed0c298fe9c8"
---
seq: 139
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Esme"
text: "bet 5"
move: {"bet": 5}
hash: "ba64dd6ac23c8aa3b631be7792d4a4b0d2b76da58718373734bc582d963b49ad"
---
seq: 140
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "resolved"
force: true
result: "000a79b866550bb19643b8aafe37650a"
hash: "9054bf71b46af4aacb53b2000242a453d516cc1fddc65b1f2c44e0409c3a091e"
---
seq: 141
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "bet 29"
move: {"bet": 29}
hash: "b161982aaf1c0ce8cedde4a7f52b7a5af1f04bd70ee189a17a0e6e8b5dcd32b5"
---
seq: 142
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "resolved"
force: true
result: "e0b29eb330ff2808b773a0cea1602c8d"
hash: "e17dbd4f4716b819fe4ece3e432bb2267720f604b5f75445c5c11839df96c90f"
---
seq: 143
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Esme"
text: "bet 2"
move: {"bet": 2}
hash: "21aec50f47c30b0b57b02541b729edcca57a3d29f3cd7bdbd9391209c148ca1c"
---
seq: 144
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "bet 1"
move: {"bet": 1}
hash: "a54aa1e4735d746765a891f3ecbcf8fbe844a73561ba67d1cc9aae42e3b9203d"
---
seq: 145
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "bet 5"
move: {"bet": 5}
hash: "cf4a6fbd5716256be3097d5d948841e9b89b66156762f87d161105a6c1fad641"
---
seq: 146
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "bet 1"
move: {"bet": 1}
hash: "4f8cbdf1da1d65ede46c9fe1deb582b74f39d4a140ab25066aaa83df555406bd"
---
seq: 147
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "bet 2"
move: {"bet": 2}
hash: "6646146b95fb0faed629b1e868a24c536a5ee4a42fb7395bdb1acc18c9d2ca6a"
---
seq: 148
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "bet 5"
move: {"bet": 5}
hash: "66d8f6990c00e1633a3b7eafc8d5f4077552d843e82f483ded08956707bf4c46"
---
seq: 149
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "resolved"
force: true
result: "06993a08a41c2edc16230fbee4adee53"
hash: "7f54392e60c7f4a65f4eacf8211df40917955406b4ac69fe529a6aab6e848786"
---
seq: 150
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "finished"
result: "ec3528210451afba2461f7e62aaf84e7"
hash: "d6f3f27c5fe90749c45a3a0cc46f95bdf3521ed235be48cfbc94b80440f56b64"
