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
secret: "4fc82b26aecb47d2868c4efbe3581732a3e7cbcc6c2efb32062c08170a05eeb8"
result: "abaf985872debc143b5437250de5272f"
hash: "68c7bae8eca8c6f75f90087323d17bfda2c8381e3b652ea8cc0af8057485ffee"
---
seq: 2
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "play d,c"
move: {"play": ["d", "c"]}
result: "09799a6697a9145394226ba13479e892"
hash: "778c2b6226f3c2512c56e951932588d33b9eb7e6a694c29cc3e91a03877d08a1"
---
seq: 3
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "bid 18"
move: {"bid": 18}
result: "f146e6a1b2815bcbd62fa2e2dd385a11"
hash: "e2efe18f5874f9f3a80db6f9aa832d6938cdf39c211889d2460148663952a7e6"
---
seq: 4
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
result: "dbb0e529aa0d3d952c2e0e517c37b438"
hash: "6a90b3ce4f831d5ca59c556d116be72b5d437fbb8466ac85a53e01ebb1ff8869"
---
seq: 5
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "bid 18"
move: {"bid": 18}
result: "710861398768a4dc197ed6ffac6d0d3c"
hash: "edeabeaeabfcecc0b6b9b1780af6fd265b474c1ae72d5a6877b38977e6f67f9e"
---
seq: 6
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "play b"
move: {"play": ["b"]}
result: "b3501494054f2efd2d1303ebf5b5b12d"
hash: "32c8e4387d87b1f9a5d1ec9f8352a1cc1e96c23262c7946c7275983ca4189d05"
---
seq: 7
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
result: "8666203ec5de11fce547e628d7a297f9"
hash: "4979c3929e79059fadfd00906ae50882b1cd7221b2b7ed22d8bc11c79ef7155c"
---
seq: 8
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "bid 27"
move: {"bid": 27}
result: "0d00db0f106b3fbf8b2234b2868a8abf"
hash: "204881910672c128c4f65132972e4a8881686481286435957ab488f0dc814cdb"
---
seq: 9
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
result: "d51751805ec16a1e4bfdaec477d55326"
hash: "be5793c0e0f65959f5670582d7a70cc9e618651b25bc2e3373ffe90a7c419b91"
---
seq: 10
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
result: "84d748d44facc0a2210bf829910017b3"
hash: "6dac6eda111b4c9324b5621a7c83e7a2afc449e0d12b49eef0fddc7d197a748c"
---
seq: 11
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "play b,h"
move: {"play": ["b", "h"]}
result: "580cb8fb80b435fe92e7ba4ad8079092"
hash: "942c753cc36644af2c7c5453c5dabad1442c6f0d6a835ad3934f9b8d8ca67710"
---
seq: 12
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "bid 16"
move: {"bid": 16}
result: "686d1c05722785b2d108c73e3b986b72"
hash: "ab6ec4642abba14ac9b66d09310d9962c2ce76aca052a5712f2404dd573f70ef"
---
seq: 13
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "buy"
move: {"action": "buy"}
result: "82af02acbd2a4d3ed67a938568a0a277"
hash: "5f0b8241dc5987840ac0bf957b97e00c70c4af39ffcfd51d0e15025c7868bbfd"
---
seq: 14
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "play g"
move: {"play": ["g"]}
result: "f4fd96d323a62e8a826deecf99881964"
hash: "c132e62d0dcd5cabef529a448182e80328c998531070142c47cd2d368a758ff4"
---
seq: 15
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
result: "b34756176f3a3ba2a9b2abbc4586a324"
hash: "919649a6bea0fa395b6cf6759dc65ac8e47cf72d5c14e309f8c86f27e0b74165"
---
seq: 16
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
result: "135136f4653cb1a85e6dc45ba0429053"
hash: "c0f2009325dbb6886f57fca84908db8257234d17a684cf3aadaa9850efb2da1b"
---
seq: 17
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
result: "69f6f437a2b49006e710892a63c022cd"
hash: "6f29f2d0feeb47b0529aff7b8061201f596d5c03086ad39a995d0bd0326d9659"
---
seq: 18
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "max 11"
move: {"max": 11}
result: "2ade4941b45be0ee19b0e09517a29af6"
hash: "bc4673a9e018c40c08c320ef4a71f08ba483c4b4a0093128bda8b00488ff6017"
---
seq: 19
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "max 6"
move: {"max": 6}
result: "68ccfaee3c2558eef0b91b2c86e3fac2"
hash: "de4409d69ad0f6645d73d4f28139c9926141afcd1bf44626defad645640bd087"
---
seq: 20
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "max 17"
move: {"max": 17}
result: "fc6e1519a734b700e05eadb732cf7304"
hash: "fcb2b23b63fd5a2d206eac25911407f41e9441615d671b78d8d866b0886a8c5f"
---
seq: 21
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
result: "dd1899986dcbe8af5042e391d1bf7e86"
hash: "1537f4c8829443f115bb3fd35d2e381e19e13db3c9be226567b1699fe786f248"
---
seq: 22
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "bid 20"
move: {"bid": 20}
result: "e6703ff2c82f21568253dc4d1094fc79"
hash: "ec8964fbbfea6fce862b43d648631a2d2e058020c681cec18156f8da36aed04d"
---
seq: 23
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
result: "5a774d8293a00f5c81505d6f8524073f"
hash: "95cb6104f782aa7fd40332216be88481a6674ca8ca7e962998a8571df59b01e3"
---
seq: 24
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
result: "ed5aa906b1c3deafa2a95a73dbf0b7e3"
hash: "f2c551df836b524627d75e6d8eea11b24459606cc2b5988a9850bbaed15b5c3d"
---
seq: 25
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
result: "c97a76526ca42c89a552f058524c49ec"
hash: "7ab30a35c53c3c0fb042c89c733c40d04a97a3aa01450f490b8133a53386d884"
---
seq: 26
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
result: "f5b31273c8b86b4a0b226943af241860"
hash: "c7404bf4cdccbccee6959b30f704ae7c9c32aee5fc65bdf421f68fa56e725189"
---
seq: 27
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
result: "4f663d7fa9020f708e835bf7d85233b9"
hash: "b2799affe4fed1cf40feb605bd4121d4eab5939f9454c9c64f2b7de767bb0935"
---
seq: 28
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "max 23"
move: {"max": 23}
result: "1794a1834381b7edcadd93b7fc229d1f"
hash: "75fb4d70e19e62fa7b75011f39138a0da9d688bebcfb8ae5957397a86064136f"
---
seq: 29
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "bid 32"
move: {"bid": 32}
result: "306cf841944885ba597234911713c28f"
hash: "eaf0d11f5aa8d37d5e45c9cd2b1ef8ceb4f6683d5de8ec2bd336db62a3c3422e"
---
seq: 30
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
result: "ff6a03cfdc8eb7befa098d2670bc1c99"
hash: "d64ed10ead9d46147a972b076304b916dfbab886d0247a9dbd1dc87e89e8c38e"
---
seq: 31
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
result: "81a3ec10a17d3a4a8045297f301677a6"
hash: "cffe9b57f01293de1d85e7b56bded104786da8cd123dcb571a2e7a8afbab57e3"
---
seq: 32
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "bid 43"
move: {"bid": 43}
result: "dda4ad938ce414d917df7cb2ae540cce"
hash: "46154ed1581f6d30ec3c2ec452363eaafae19ec6a0acc9faa5b83a13ab2ad926"
---
seq: 33
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "max 46"
move: {"max": 46}
result: "21653a01572f164cdb1c007af8386114"
hash: "76ec2219d9db1db9b39325823f2bd4f6d4ca1d1446a361e1bc8b074f5fedcc81"
---
seq: 34
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
result: "cd3af83daae0f36c539a488287b832d9"
hash: "afe32b332bf73378944796ed7465396d4bae09a60bc68e9605fc94ebe40bf2da"
---
seq: 35
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
result: "419bc43611be146ae897728c7a8b664c"
hash: "bbec31d8e9a0a7305aa5a6cadc6021fb03475bd0ad7305b234e8e0ac08e5d75a"
---
seq: 36
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
result: "a64aa300f8bd8bcf818c724e4a0d98bb"
hash: "1bb3270201f82d3bdb7caa2729719bf2d9945eff18ff3a600bf1e321639a9e60"
---
seq: 37
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
result: "f5b31273c8b86b4a0b226943af241860"
hash: "8ef96ee7d6b2a2e7374ebc00cc0356811bbcec37c281d64f464d1a48976fbee6"
---
seq: 38
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
result: "f5b31273c8b86b4a0b226943af241860"
hash: "07bf5ccc61335c14165c0c5a20e21ba1989decd2768ba9018f853f548c1eb0b1"
---
seq: 39
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "bid 56"
move: {"bid": 56}
result: "a831639105c7d8cc3756bf12b8fdada3"
hash: "3e3d51afad3aaf0700bd1ae7a45a4de97fae94828136a7d15f0ea63b00e00a21"
---
seq: 40
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
result: "05cceeccb91f49e87f849b5612ffe368"
hash: "47f868885b65f0e73940db5cd79b7ee6646cea144706b2e1e35cfc8c92a4ccc3"
---
seq: 41
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
result: "fa6a9bf36d6b774444d2d69fd98acdc4"
hash: "6826f43b25cc6b6e40a28550675bbcc0bdd064b733340c40843ea46b8556088d"
---
seq: 42
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "bid 60"
move: {"bid": 60}
result: "dc92e9dbf38e4b4196282bd041256739"
hash: "3f2178dd2d7350c80cf96fc8e644c6d3cd12b1400808eb1341497f6680014ca4"
---
seq: 43
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
result: "67d4e54a6ee324c3ae075e393bc924a2"
hash: "3d8a54440d9f07cfc9456c79c398a7d46f35afab63263496b0fc5a84272ad64d"
---
seq: 44
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "resolved"
force: true
result: "73d50e66a8989c18730441f4e4822d57"
hash: "9c0b5171e4657fc0ef6ba978f50d112c988088bc2a2c85726bcf22cce465c033"
---
seq: 45
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "play b"
move: {"play": ["b"]}
result: "7564f8d7d252571d9002039be815b4a2"
hash: "f79d7a3ecd377d31b91b56f2c48e85f934499e56d8eecd564367664320e35e7d"
---
seq: 46
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "bid 10"
move: {"bid": 10}
result: "d88fc511b5b52c272ecd5a19b38cfe10"
hash: "cd44a928c07758e128c34c6fcbbe97205cfd78a8f9db366e193c3b5bb520de85"
---
seq: 47
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
hash: "a750dc043bf71991bd5228e133f6e9876437785f7c9dd9c5d43aa81f86b9a360"
---
seq: 48
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
result: "0294f5c672c75396dc1ded6ad7448cff"
hash: "12a56b627372cfd9183ff8b477febb66ac305b98791390e5bf29fbfa528f6faa"
---
seq: 49
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "bid 9"
move: {"bid": 9}
result: "794a90e7693d318dec895d9334965579"
hash: "2571d1e4bb564265066f241c1ae8d88ad43b2ca56e4c6c956a3398b80556cea7"
---
seq: 50
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "bid 8"
move: {"bid": 8}
result: "a44f437327ce647f82493180892a18d5"
hash: "5db3b47a34000221393fc434507191bfcd55268cd55f2d57e525fb914a37888a"
---
seq: 51
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "play f"
move: {"play": ["f"]}
result: "175ce8683c59731aea1cc88ce556d9c4"
hash: "5198689980488ed7a8b6161a08541109866a6cb351656df25d2d46908dfb99dd"
---
seq: 52
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
result: "56c3eac63c2d445476d61b63e78e12af"
hash: "2701c36a1b125b7300125ddf7c14a0f83d16afb798490c1203d97efa7bdf4068"
---
seq: 53
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
result: "0f8c8fa4f71bc510b5709a9ea19b07a6"
hash: "93812ed1ce98c15769ae8ca92e503803588af1a0015e6ede827539b5ff7bea28"
---
seq: 54
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "bid 8"
move: {"bid": 8}
result: "ba3c9239678fcc34cbf3846bc49c2a51"
hash: "a5c7f3f6d6fccf9b082fb23de213438aa1c0ddd6352af2d6abe2f79b752326fa"
---
seq: 55
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
result: "f888a478de99d2f7646613972b696c12"
hash: "d79efe3703a38fa312926f831ea1a15ffaf00881fbfe30d60a864ad257f984c9"
---
seq: 56
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "play g"
move: {"play": ["g"]}
result: "88af29146af11dccf36e4be128973f47"
hash: "6e2b5e3c41908328ac20921d73e83f8e41c752eafff1907d095c4a6595076549"
---
seq: 57
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "resolved"
force: true
result: "84df04d0a4f8e084e240b760426acc1c"
hash: "e31fad98e14de79298b62c5e1e4930298ee6a3fb552d55630ba5634b50ce45f7"
---
seq: 58
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
result: "e85c6a8191b3382192f99097af346ae4"
hash: "a819b1117f47a8e50a2db19218c4882700c72d5451841cfdac488b3dd46c60d6"
---
seq: 59
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "buy"
move: {"action": "buy"}
result: "eca7545118b09f5fb375cd6e8569aa6d"
hash: "e9f2fa009e199da13eaf19b578b2714824873a6d2e50102c607039916703080a"
---
seq: 60
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "play a"
move: {"play": ["a"]}
result: "2173f5634c8a515f4ac8db2cd1c498a4"
hash: "13748d7283d316e62e57342e428ff5f3210c2c70c7a7f8af35de11e30bc2f5ad"
---
seq: 61
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "bid 10"
move: {"bid": 10}
result: "786f4da2afef39fd1578f1b772b5204d"
hash: "70272f8956dbfe501dc604a3db96e08de23878de96dc8ddc06eb41c659bb59e5"
---
seq: 62
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
result: "e2748624a1a74ac556461a0301553b09"
hash: "0266fcc5e90eff6042da848a112ed05ddbb872ddb087885551894cc697d433b0"
---
seq: 63
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
result: "3b21cda74251721ce5258b456cd47afb"
hash: "4da73f4e193192b0a3f7ab7b114745c3390361631a0a35a0cbcca0b029342fda"
---
seq: 64
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "bid 19"
move: {"bid": 19}
result: "a8ef19fb01c221c8659558edd49f088c"
hash: "459368c6ce4a6cc4b5baf23b9ea7485671d97ab60df222a8696469b077564f94"
---
seq: 65
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
result: "280183e79d2d07595905448c932d9674"
hash: "587e0682b8f9e14012d1f28d5b2ae2a213826f2ef7fa1f433a5b940ac956d85a"
---
seq: 66
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "resolved"
force: true
result: "59e194c8a92eb088a8efadf684bc5c10"
hash: "a4f24445708387056c8666f1cca2632741e5ca0bd54a39a5a671fbf5acb16fd6"
---
seq: 67
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "play f"
move: {"play": ["f"]}
result: "ef608333eaaa3d19f9fb45a7bac9f6a3"
hash: "0d92f8326e5b5bf779ab84d0c3a693a41a32f45435324409ae37fbbc3e3552ee"
---
seq: 68
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "bid 20"
move: {"bid": 20}
result: "9d53d756ca0f00ab58d08873178bc530"
hash: "9cf2b4232011d2eea30659b6dce56b3948e3afddd7d3768d84c8d192bf599d3d"
---
seq: 69
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
result: "57acb2d2a14ba8c3746d24659188d3e0"
hash: "43d56d70109b79794492c51e8f6e758bf5c95bbc22c31d3b12b92d146607ca83"
---
seq: 70
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
result: "cdde53e224665f9b106d847ea6163389"
hash: "d3b30666f3aec1abb8bcc16d1ab816fd4885e3137bc2b25a4c0a8594849bc4e5"
---
seq: 71
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "bid 13"
move: {"bid": 13}
result: "14e0c29df16194eedaa771ec5868a70d"
hash: "7462c3af637d212d54f140c52a4b58d2b1a9364ea9c274159c8396b9f322cddd"
---
seq: 72
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "play e"
move: {"play": ["e"]}
result: "bc4b85819d172a65cc061abbaba1a568"
hash: "44ebc60d35afd448e8b19514c506e6428a1976096f5480430d4e9e9f59ac9e3f"
---
seq: 73
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
result: "d548ba9f59c8c726810123eee25fddd0"
hash: "87c01af9457906035591d580b9fa246dbca64a923531cfffa99ade5ed35d0e9d"
---
seq: 74
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
result: "6bb3cce9e5bbbb040b1a4abbf762f93e"
hash: "7997fda02a99622aead990387e832a85120006b7ede0bb5e3489d7b6c43cde03"
---
seq: 75
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
result: "f5b31273c8b86b4a0b226943af241860"
hash: "8fb56b9d6c2ea010c39222cd88ceb3f6a9fe0fe044c978ca10b188a36d48148e"
---
seq: 76
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
result: "e5354cde0b084f705e44b36bc37ce46b"
hash: "e9057a9ab2fa78baf86c3e69fa3b769180323cc0a8a5f5236a52ebf8338fd5f4"
---
seq: 77
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
result: "73dcfe7b53dffed7d5825e5bd29f6196"
hash: "7221b6a155126a36b3f92befbe4ef4663a9a47da90540a78ff2ea109b428a9b5"
---
seq: 78
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "close"
move: {"action": "close"}
result: "e0e1fcb76a3086154c48af4a4680a6fb"
hash: "8b4494d54a76ebfd002f4332ec7dab5b173410351a649bc6ad539436826a57c7"
---
seq: 79
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "play a"
move: {"play": ["a"]}
result: "6b944717ae59f6da0c3b2a6f913c40be"
hash: "40d16147037be65f9003087b12bd120245362fe9d953cd8c8ba973cae4d48430"
---
seq: 80
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "play l"
move: {"play": ["l"]}
result: "804ca4a756eb397a92219962a100bb75"
hash: "7d6c46c1dcdddba08ed406ddb64fc0f8595628e92419673e5a226f5e06a842df"
---
seq: 81
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "bid 25"
move: {"bid": 25}
result: "06aa18e132de86cd7ad3bb33b777cdb3"
hash: "842399ab5e12a672621ce6134f8e83a4996623475e66fc64dd3403cc25af007b"
---
seq: 82
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
result: "5820487ef2eb44df4995d16406d1ca86"
hash: "2997c216f454962ec2a23746bd8dc293b3fb2c674fb7f2736d629023759dda2c"
---
seq: 83
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "buy"
move: {"action": "buy"}
result: "9ac5a392cdceb014be1dc55709673865"
hash: "8ccabe97cb51603dabedbc276340293dd8448a76a07cf5671a376dd116368ff4"
---
seq: 84
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "play j,m"
move: {"play": ["j", "m"]}
result: "efffa82f6ea75012f7e2e95da3ed3437"
hash: "e494a29654cb394724f065441ee4df73e6c0d008ce4b7557fe5d65dffc66d392"
---
seq: 85
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "bid 18"
move: {"bid": 18}
result: "d9049513f2bbad5789cb0c07035c4338"
hash: "a694a02139444ca04fc1601b316964dc74fd804c9e1e44748651c53f60d6586c"
---
seq: 86
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
result: "6decb33106f3fd0a2fd65c8c7cdb16e7"
hash: "641556d09c1534e862312d6ee76ae38aba42b5da318ffe34aac65331f296da22"
---
seq: 87
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
result: "01218a77e71a5301da09f2b72808f67d"
hash: "70ffd4c9b22f0a55bdcd4ccb42d633e8d83c50dfa03c3f802e8c21259e1c8ba1"
---
seq: 88
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
result: "eecf3385ecb660432f81d42bcebbc820"
hash: "bfb881b2323434aba064fb485ed1e21a6ddf25341e933af84efdad6fdb81d45f"
---
seq: 89
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "play m,c"
move: {"play": ["m", "c"]}
result: "fe59c1c655c1f1c553cdcbde0f0dd930"
hash: "80e6d7b26a33c553ffe258d2690c74444842612b0176949d025f79f9956d2f1e"
---
seq: 90
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
result: "d4d5d2835bddc55071adb909114b9892"
hash: "c6d95cb1e2ed00f520fda561efb16fa37dd12b80053a1f1a70264842d46de967"
---
seq: 91
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "bid 22"
move: {"bid": 22}
result: "bf8a86f1bfbc989529444dd36eeba8cb"
hash: "14ae09c16f6b6991ef0487859cf7c2019f2f05d9a8e0f1d8afdac36350935e39"
---
seq: 92
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
result: "f2aebe3740f4f3a6eae8981bcb420142"
hash: "8c096ca9effe1e2c8990b07c724b1a82ca3beb3b5466bf2cd250994440d5675e"
---
seq: 93
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
result: "f10d14de7a3a5956cea72d3c16c308f2"
hash: "95c155c68569e3376485fd503f282c323992f4bd79261c69bc029134fbb33161"
---
seq: 94
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "play l"
move: {"play": ["l"]}
result: "ae235528d69d68080417db590864205d"
hash: "080d464d2e4ff03cbd2f49492eb33b680c394fe48ca879d27f79b39887deea01"
---
seq: 95
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
result: "152977db1b228e97d1a3a31766c7c2e1"
hash: "ed3e67c5bb9b28448aa701f192baaa0a5154396ac18d32c7f38e43708b49d3b7"
---
seq: 96
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
result: "3ffdfe9a4d35545947556d28d06d0e08"
hash: "ed6ab5f7df4b74f5c10e30285b2861d1aa2f25f18cf52f3340f0ad9c6e5cedfc"
---
seq: 97
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
result: "a869d9270b58ef3d2f92eb28e2a9564f"
hash: "cea19621f3e336dd0062969487459f8e255225e98e822c98f30c257366d3d79d"
---
seq: 98
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "max 8"
move: {"max": 8}
result: "013572a1cf2cad71d579c465fe81a718"
hash: "7312b8ba87ebdc63fe7e513f40eaa0c9b1c4752b499dcf3b6692b438cfefec3b"
---
seq: 99
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
result: "508a8819cccd8250965a89562c5062e8"
hash: "aee60b17c5bc7585ee8eadb8e0b0b49246f215db5177a5629627291d5e3dafde"
---
seq: 100
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
result: "4867fb6fbbb99f5b2d5b2e87f9ff37dc"
hash: "b984e54aa90e3e5eea478311c7be4810f2dff3ba3409756120a8753b3e021255"
---
seq: 101
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
result: "925a83658cef2e109faf569c70c7a3f2"
hash: "cc60898c8ddd39e3a58ace731cf7e501c553ad6c8bc2a10ac87405bc5077a513"
---
seq: 102
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "max 5"
move: {"max": 5}
hash: "cabbca57b07e96b08e5e37f438e27510dd76d5bdfa71d156060ee66e0e55fd98"
---
seq: 103
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
result: "e2809c8a3fb13dc8715fa0d308750bd5"
hash: "1921d5695a7a64208e03ff0dde18c522e88a0f7a4153092d5cd286e6ad09b062"
---
seq: 104
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "bid 10"
move: {"bid": 10}
result: "9b130d4468d4edc13f2428b3851373ad"
hash: "69df1225fbff2dc823eff6a75ce3206d5241429311b4ec3424404f3e9e8eccb6"
---
seq: 105
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
result: "97007c5c6662c01d7f676d84e44b125e"
hash: "dae3f38cc6b73efffb58c9fba1f503b53f6e85c5476d869f37f97e5caaf160db"
---
seq: 106
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
result: "13644c965609900b3bace4c835b568b7"
hash: "2aacbed855ad95c845271c09deb3fed908a93984a250b58d5557402122da5021"
---
seq: 107
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
result: "3402436a2e165ff8d4249f08939b57c3"
hash: "99d26f8034509ef630888a5b27ac0db2b53c03c0e4c0cee68370f8403bfcce25"
---
seq: 108
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
result: "143868468010f7d896991e7a9d2e5c66"
hash: "dcbb988104d570224bcb0d1810f18b59a70328c3249ffb5a77a0b4327c5b4ec8"
---
seq: 109
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "bid 12"
move: {"bid": 12}
result: "be375cc4f94083d4847ec2a8c6d38a00"
hash: "f7ffff3a590fd1346a68c88c5d84a3dca341181350c02fa1cddea8f30cce4797"
---
seq: 110
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
result: "36ff321f78806aed18bea454dbe3e93a"
hash: "9ee9654f95199cfb0e416f0ddf81972a5b231b2152f61f6b12d87fa5bdee98d5"
---
seq: 111
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
result: "eb3d21a0c8e21090a8763e991dfc4498"
hash: "2e4153b82940add300815d9439e5814a33381f6722277d51cfc71f57dc6b7125"
---
seq: 112
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
result: "83a33bd91fc94eeea379545e969e79d4"
hash: "e7be26137e9fbc779febf15831db1fcc2046a812074d5c206736b5af7733d035"
---
seq: 113
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
result: "69349990c5e1ba394cbe9b6097e4c1fe"
hash: "ea6b9fadbd499de29d14db3c736269aa2b8950d0c42444978529c50b8b0890c7"
---
seq: 114
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
result: "4f663d7fa9020f708e835bf7d85233b9"
hash: "77b4a63fc6f42c6439bba655f682c4784bf3c95d5d8fab141a907b3af8096515"
---
seq: 115
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "max 22"
move: {"max": 22}
hash: "1d6d691bcb32940f26c5321dbcf4a12e34fa562dabbf89bb8ad22e24dcec6221"
---
seq: 116
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
result: "4f663d7fa9020f708e835bf7d85233b9"
hash: "c623c0c78518c459acdcb052e3270aad263c17a0bfe188097987843426c0b44c"
---
seq: 117
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "bid 24"
move: {"bid": 24}
result: "c64bfea810d14b5c42d9a224d9eea1f9"
hash: "20e8b836cecfb087b5cfc21bea347ec9b2ed80a1b6fa374ac6b72bed4793e735"
---
seq: 118
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "max 26"
move: {"max": 26}
result: "707a034f4d108c456189eb945af611dd"
hash: "e817101906bfa5072fa8a96d1d9999e776661450ba6339f61b25aa5637da180f"
---
seq: 119
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
result: "d0bdd71bf6befe9a7eddd517bbf89983"
hash: "137579d291c0eea05845442a5fe18ce6bdb3dc456ff52b77cffa942d628d6d1c"
---
seq: 120
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
result: "1abebbbd0b0083bda50b30255c3cff9f"
hash: "09b660a7b20729b2adf192b2d4912a05a9483cd217b1660a533fb8c69678e9bf"
---
seq: 121
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "bid 35"
move: {"bid": 35}
result: "bb96d38899ffec775ab7f3a570e36482"
hash: "2a220ba9e6000bc41742cd9ff45a53c5422ba82f735b65da9e17de0229235910"
---
seq: 122
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
result: "c440cf307d35c55b0c07ec7c8fe2835e"
hash: "79c90d59780c3ba8f454967102d326c6539abc2070cb62f32a018d2d03300de6"
---
seq: 123
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
result: "28bdf02b1d67ceb1b6990b65d4f54ab3"
hash: "8e771343ab5144cc442edf08f0d78ad197e6a68e536c95acd2ad2af0d3f88699"
---
seq: 124
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "bid 42"
move: {"bid": 42}
result: "222bf661c82dc8cd19bfdf49b2ac13c9"
hash: "fc7862b7e58d72debb11256238b23a4b9e7f659b66608145d25d9657d51c9aa0"
---
seq: 125
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "resolved"
force: true
result: "8fe3b618dd947859a167fc880a9c4ebe"
hash: "b3b9c8092a93911436d6aee4e8f5a3659c1800ae222131f35502e1a7c35a9ee4"
---
seq: 126
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "play i"
move: {"play": ["i"]}
result: "ab64db5b810100e6aa048de88a413e25"
hash: "b963c8e7b0ba97405c97ea6cb331c3de6cd492bf2ec2e929999c1d17470a49e0"
---
seq: 127
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "play q,o"
move: {"play": ["q", "o"]}
result: "70f0a508c675442a1c3b0790c1726cf2"
hash: "227bcbeefb9d3acafbbd6d7bc2b9b0633304df99fcdf409d07eac2b8f52fa52e"
---
seq: 128
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "resolved"
force: true
result: "383efe2c7619e240285aac95cd0b25b7"
hash: "ff917fefa076ee29285e8c87511b3cbfebbec68280fef5179986165e1ba1ac1f"
---
seq: 129
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "bid 22"
move: {"bid": 22}
result: "45d3bc2df10f1c20a6c7a1576154ec90"
hash: "f4cb1bc658c2b3e0327e7536afc1d96c45977cf1a89fede236df818b7923ba38"
---
seq: 130
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
result: "bd11d3632c14f99c4686afe628ae0db6"
hash: "7e28d38289ace92b7d230bd54dc8dae3b91904005a178213172a3ee5b374f131"
---
seq: 131
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
result: "7fe3734bb558b89d088a1ff884830362"
hash: "97bd21605d0c9b9059b68cbf545d4794085e90066f9a29670fa94997990bfc04"
---
seq: 132
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "play o,j"
move: {"play": ["o", "j"]}
result: "bfbf8a74893181e1d421da7934b9fe08"
hash: "c59dbc43b6b0c36c5e9cfe8bf431df5ee811ea21e68b63622536450323330da3"
---
seq: 133
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "bid 11"
move: {"bid": 11}
result: "1931b7b1ca73fb6e9471cb4d35403184"
hash: "90286685e82381edafa5afc0d11c41f84b2bcad4c95e63fb8968c7424b3ef651"
---
seq: 134
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "bid 20"
move: {"bid": 20}
result: "420ff0a908b6a5038cefba987caa4d87"
hash: "4249dfc27c934f21f2ba15dd009a2f68e083221491c9109077e3830d4b70a343"
---
seq: 135
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "max 22"
move: {"max": 22}
result: "e01788eb41ac50f9da8abd05f1f5b112"
hash: "5ae617237d64d2a9d4dfcc30cf92e848b2142072f40fa9bc150c3d196643f35f"
---
seq: 136
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "bid 31"
move: {"bid": 31}
result: "8a7a38fef1c82586aaff1949ee144a22"
hash: "9dabeb8e8a4bc40c2e428ec4f04b0f19cff4e7dd1db2557f883cc54e012ac885"
---
seq: 137
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
result: "c95708a8e406ac4dcf8cc50c91f63b4d"
hash: "410a65ba2d8e95b927718a1a060f3090cbb670f9112690097e4564133cd01621"
---
seq: 138
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "bid 38"
move: {"bid": 38}
result: "2d433f1c4c40a104c9a11011ccfef803"
hash: "ec56ea36432a810484983339d65bd04d2fc286efc8f7ceff87617c183c1f39d6"
---
seq: 139
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
result: "45c6bb4ead7f1a02e37e52f49d0cf0ea"
hash: "5b4af5a8f5ac0fb8394555a5e0d2e651d8b629c8ef791b10ec37119189b83fa1"
---
seq: 140
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
result: "a2a81f1b10560ba3c807f511440e4ecf"
hash: "a34d53ee6601e3ed725812d74ba6954c125de8932c7cc7d6ee4bbf932885aa68"
---
seq: 141
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
result: "d84eed6a5698784c2ea02432d5875c71"
hash: "c95dc52fdf4f61e738ae84a0201ba0ac2d1019a60788692b67ba3f292032d1e9"
---
seq: 142
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "bid 43"
move: {"bid": 43}
result: "50757900a45ecd7b1dd288c51b34bdf9"
hash: "5f74cb427e7d86aca32dc6e80d1340d25658de5bb9a3a41131777ead8138581d"
---
seq: 143
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "max 53"
move: {"max": 53}
result: "7cea7fff3e8fd94fa81de7f923519f9a"
hash: "5f7c8351e063da2be825c326b0259048cca1c1b2c69fd74ee34439712f9c2ca1"
---
seq: 144
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
result: "4719c0f6a61a3f53555c0073a11e0f37"
hash: "dc144e7149049145f5f42ad54204ccc9492dd9d26f466ab186f5465246bb8423"
---
seq: 145
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
result: "85517cbd04a6b1dfe136a4e85164fba3"
hash: "6b1593a717fe1c1a41a3207a099e6dd0c5e70cd8effa85810744d110e950370f"
---
seq: 146
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "bid 55"
move: {"bid": 55}
result: "69ae6dfbe2da1e211c8e2fab35f7797c"
hash: "fe131e7f481076004870a175c81aa25cd5c4caa156a3ac84b4f52a30e7e2f633"
---
seq: 147
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
result: "5fc2042d7fd3b36d66c5b45ce271f6b8"
hash: "fe7c3ce281bd934e83d597824b974513538be2bef9529f38ab7093cf8794b61b"
---
seq: 148
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "max 59"
move: {"max": 59}
result: "1a2051ee88ca3a6b562548f515772d24"
hash: "99965fa641e2151cb48f796fc067b46f4ef63a55075efbe67d38609eea471eb7"
---
seq: 149
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
result: "9e4164598836ca738cfa7a592e1f7607"
hash: "d026c9b716f72f34c4c9d08ce6306aa81364c8671fbd72faad5efe30ed291403"
---
seq: 150
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "bid 66"
move: {"bid": 66}
result: "3439e17cffd8ec05b2c4d086fc7884a3"
hash: "6566fa4a19d8271fa97cb6c9e5081c78f9594bd9add639bab1d165d628b6d373"
---
seq: 151
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
result: "3de0ab912d63d7cd9e61695caaf727d1"
hash: "1043211f16e0d90c964cc965a126883ec2ec2004d37d011d53883e86e5e3819d"
---
seq: 152
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
result: "2a6b1621193a2dc387967028b060aec1"
hash: "e1e2a9d1e0d476edabc6d50e2fbcdea9ce673751599e4a25db102d6d28a99878"
---
seq: 153
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "max 68"
move: {"max": 68}
hash: "b9cb45ec28c4a042b9414d616bd28a0089f3f82344be3a9863ace4c70a059c30"
---
seq: 154
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
result: "0d2f162cb90ccca9d2cc169d32e7add6"
hash: "5857e456d33c6e79583199d0e2c5615f09805b32561d8b8b254ad94764c3afa1"
---
seq: 155
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
result: "6af274b20d81acdcd2945ff5976bf325"
hash: "e17b39e4f5c8cb3850e147bc1db56ed107d2b401e7bdd313e5c8d7950dfed8ad"
---
seq: 156
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "bid 67"
move: {"bid": 67}
result: "206b538aba531a1e7ce4d0c18cfb42f2"
hash: "103eab561d35d2a248a1e9cc68cd637d11478b6725149cb8783e558cf3878868"
---
seq: 157
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
result: "9fe398f8f29785e96924bdc6e2f0b23d"
hash: "6ad40faf4d75fd94ce2e94f1aefdff39396e2e45ffe3b8a27243504132a9a36e"
---
seq: 158
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
result: "89073cf640901fa6ba9b075423b615c5"
hash: "6a8b8268f6ba5d440651194ea85fb4e867cb7897f9e868d49e632a998355bc11"
---
seq: 159
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "max 71"
move: {"max": 71}
result: "4fe99f625e637c03d2a03c07c052cd8d"
hash: "0b4e3c8bcf913d8619fb4934bff97cd7351595a5fcd35ab9e0ed3cada14e24b4"
---
seq: 160
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "bid 72"
move: {"bid": 72}
result: "713d8d3342485b77bf5f1f107f5d047b"
hash: "d8fa2d436b41f31e170abaa19b36ba3b193ba3f5d0f7381bb86ab8d66a74b5c6"
---
seq: 161
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "bid 83"
move: {"bid": 83}
result: "60a4f4f6e1f1f83c76ae0f5ee30e80de"
hash: "6657c31e9b042de5453d60cad4786c4350fce2aa4bd2cc20fafca3964758b3b2"
---
seq: 162
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
result: "c8f17b515a407d98e2aacd99cf8d8c55"
hash: "3e9cd2e5ad55f15f10fc4cf19debeb5a2e63e64e0c22c74f3da63d61a6b55c15"
---
seq: 163
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
result: "60b3e81e6743d7249531ff815845613c"
hash: "c7d702a811ac22a95629593ac709aac0ffcbf13e7496d0fca70a4a736a3cf628"
---
seq: 164
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
result: "e5ba7b71dbb5f92861feb900118cbf31"
hash: "c378d37bb8948a626a19889959fd4cba0f4d9aea7819b2a35733fe2307acb3ae"
---
seq: 165
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
result: "65386c9e59bf6e2a3beac0cce2966d3d"
hash: "fc201c3bc3418f948b8ca837c8bb96c4eaba95ec3a2acb89b89c9c4050d1283c"
---
seq: 166
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "8d934863a076688c88742280a70bb4f645207b6bd8bf8d04213fcb6067b2e052"
---
seq: 167
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "max 88"
move: {"max": 88}
result: "c594c497c62f1b9bfc896a1885f4d74b"
hash: "cb692d5966cfcdc566e3e9a227c99b3a4e01141358a040d8dbf622edeef3c876"
---
seq: 168
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
result: "3960ee9956b94f16adbe7faa0747f3ca"
hash: "e4a12842da9f63e38ce2d8f2bb4544cd0fa7f30f8d05db6e96dc565c4e0e807a"
---
seq: 169
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
result: "7e0607ff0f88eb1c8dff910d69827668"
hash: "44aa2a90a5909e546c8f02a8787a5431d8d1bf09e6c60459a374f3a84ee99def"
---
seq: 170
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "max 86"
move: {"max": 86}
result: "bc22b5502f4bf094318d3b178bfebe61"
hash: "5b9747de32d044587bd10afada5021e10d67be4a103f3f6f588c63d1e1510758"
---
seq: 171
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
result: "eecff66d13086a7c889799aac488f8f5"
hash: "8c22e2bc4bf4dd0ea83ae1ab81b7fcff2676eb675a7a7c84e88fb4196bb2beae"
---
seq: 172
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "bid 96"
move: {"bid": 96}
result: "ac09ef118d4101b37fd8a781667cf25c"
hash: "0d01d623bc25eed25b292861eb307815bc7b07a9608c7d88be63bf2f55a288fd"
---
seq: 173
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
result: "84b72a388a65ffafea1ead82d71f4465"
hash: "de6a1dfab6966fa4676015672b4c6c92d2600f5a75005bb44e0e4e561c22f7de"
---
seq: 174
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
result: "1108523a456aec4f991e3d2faa9c90bb"
hash: "7444dadc99b872f9ba8347574d6b6bb4fdaec51c4920d1ec76f11b16b18552c3"
---
seq: 175
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "bid 98"
move: {"bid": 98}
result: "2e507331bd85b83f7f86727bb195691a"
hash: "e21f8739f39a84371740ce698c6a6de86206dfd9d1162600e69146e295b86803"
---
seq: 176
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
result: "bec41974c14f68ca713562acba6cead9"
hash: "4b1548be51fff5dd5d0ac65aed68c7eb28f22d45ca9474f1e65355607f4c2ab5"
---
seq: 177
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
result: "e7b68446ae852d918e3cfebaafdd55a5"
hash: "12b85fb1bb06e0cc3a108c1d04db72ddcb128be563f2bce15ee2cde2981d13ec"
---
seq: 178
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
result: "96e60fdb9ef93595ed11377afe48892f"
hash: "5e91ea123b9065d4c730858470217866594584abed8707935030ab39b2629347"
---
seq: 179
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
result: "0b677b86933a85e8cf30244c4955b068"
hash: "4984aa8c579500eb5905bae8ea30a0d798b6cd2f1521f77304649568d78c6d9e"
---
seq: 180
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "1682cf3115143c1aca87a78682a0679ca5dcb3985e31eac156eb982991355490"
---
seq: 181
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "23c3d0ad995846ec1b12ec435e154e8f50ad8bd664538595edf12b1f5d035ab6"
---
seq: 182
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "bid 106"
move: {"bid": 106}
result: "ce3ccaece2df682a58f1eecec368e280"
hash: "58eb65b8444b691484a8d469d650744dea04af0d87044cf2e492ce930b22db5e"
---
seq: 183
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "bid 109"
move: {"bid": 109}
result: "4d078a648e201a4cad5d3ee20aa41168"
hash: "c995e2bd4d4e5b06f3318f6b5a9876a6d9dca260ef3428f31f0f8d2fb575c82d"
---
seq: 184
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
result: "b835f3a7aba8710ced9ad811482aec3f"
hash: "e3a1879346d5c85891cf0f2e125d448d49b0499a28b27e56ec14b4b754704758"
---
seq: 185
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
result: "ed683a556dceedc34cfc81792fe27263"
hash: "dcc46647f1f36d4c7bf0ec57aa2bac4dbd0626ada04d0317fafc5d4fe0b77aff"
---
seq: 186
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
result: "4f663d7fa9020f708e835bf7d85233b9"
hash: "f915e1eae345bb2ef5208260d901727390371c786f687ebc98358fd069e530a3"
---
seq: 187
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
result: "86319959cf4aca95521a68046fd5f1fd"
hash: "c4b788938ea6160aa2359e3f67b2fb2a810a5bd0aee9eb5732f69636c1a42acb"
---
seq: 188
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "close"
move: {"action": "close"}
result: "66a159e3ea666b8c57c4a01595d36330"
hash: "a09d0725042eb1b00800fead5dd5cca3d581562ea97655b4af9765e99330d192"
---
seq: 189
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "play o"
move: {"play": ["o"]}
result: "1a950c8d962313a5f941074ec0a297eb"
hash: "c998702fe2c19578c019d799519ea07d0e3914df882eec757b12c6fd5bd3da7f"
---
seq: 190
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
result: "0f8c8fa4f71bc510b5709a9ea19b07a6"
hash: "8557704c880503c6313800cb46d518058d22eaee0fbecb4e9337b08f8b8fc756"
---
seq: 191
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
result: "278fa87c329468592569abf71073bdab"
hash: "d94ca359a13f025400ec04111486a91ccfa74abdeb593acc4d35fbc7f1fa164b"
---
seq: 192
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
result: "63b641232175d2670e5da95a0af05316"
hash: "83be4c956a974dc8efa90e26d50da74b8782b97362bffdc2c98b5a882027f128"
---
seq: 193
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "bid 13"
move: {"bid": 13}
result: "d3073d12da25d4eda7965af18e62f81d"
hash: "3e60686358b49172b7be1ec9b93a04f91a8fbb1b95409436661fb336c3fb9c97"
---
seq: 194
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "play b"
move: {"play": ["b"]}
result: "4009ef1ea1904a429c50c92404e1a1c6"
hash: "8cdddef2096f6eaaf8720dd8020d1b0eaa3db0dbe27ad72731524a3d4c0c122d"
---
seq: 195
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
result: "606597224d58c7d1b7193558322b0b51"
hash: "2e923122a1bd09046fb42848c7e58aa45326fa666a93699acc1caaf98f486aee"
---
seq: 196
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
result: "0cc8cd3e8975baf99c538e726eed1bbe"
hash: "63184f6fd2766711013ee71375f3a540afb031f85e7d9df7e96232826f2ebb48"
---
seq: 197
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
result: "1c0a9263427c2c0bbf1cd1929b3be879"
hash: "040c7b6051e65bbe700160c87a6475da865772292a05d56f715fa1a8157a9de8"
---
seq: 198
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
result: "bc389cf391c76c6cea0cf41e6a409fe9"
hash: "82750b3f8e9f088e41a42897f018180976070a49bb6238df8625c26a54c294b9"
---
seq: 199
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "bid 9"
move: {"bid": 9}
result: "b918798a09fb347b887afe23f9343d2c"
hash: "dcfc58d776d7dbbc32595513ff6a94804d79c14cfed9f555eb3fd915f83d9fc4"
---
seq: 200
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
result: "632659f0e15c0abaf680a4635da1782f"
hash: "f797a8fe0fbe7c9bd60801aca632a126646f93500a916d3ca215b3c6380895b1"
---
seq: 201
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
result: "44f950dc0ae98d6e5eb324119486388a"
hash: "018f7e2b71dce9aea52c468eafb54d8ef7599bfd9aaeb20c4dd60305625c91cb"
---
seq: 202
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
result: "ad4f0d8871efc3d354147d35e49b2ea8"
hash: "08ac620a6e3234cc53a7b6b6d601e41c0663104db2cec8605a5e6256465eb53b"
---
seq: 203
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "bid 16"
move: {"bid": 16}
result: "c5819ffa72e4e3dba9b9ed4b7d631068"
hash: "a7d8a8da6336f19b8c5d39961824a447cbdd10d430a613b5ebcf43d34436f653"
---
seq: 204
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
result: "3bc19b0112eaa6b934d9bf04e4e92560"
hash: "1358f815d2d304288f26619162c14e469b8a4a02db569e4c70dc5111af46b477"
---
seq: 205
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
result: "5c504bc572d8a7c80e83d1e281682911"
hash: "1f39caf882859c6f691fdeb1250c43a5a09126a8b0fb7c667d453e89c8fa8162"
---
seq: 206
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
result: "feeab14afc44a2ff2d64100d3ea73f94"
hash: "9f8ea7df13704fd4c5875674c3fbdaf9ecabb3217de0ca6ef3b6253feb5e8ff4"
---
seq: 207
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
result: "c29c42e640bec05fdbb2f9cc8881fc79"
hash: "1ec1abc5c22cb393ba9ce6549581035d84056d821fff4e7be395e6714c294958"
---
seq: 208
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
result: "f5b31273c8b86b4a0b226943af241860"
hash: "d53d48f88f1a3e6d53b80089430d859b0ca1ae3134a30154a2966d7cad5a7905"
---
seq: 209
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "bid 28"
move: {"bid": 28}
result: "85fcc597c9ed9d8927944ae030210055"
hash: "4a5e9842a86271a95eec238d88979eb90f80dacb4c1b05ca1c54a3b01f233572"
---
seq: 210
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
result: "c1fd9d898aed78a4778459be38f104a5"
hash: "ef7f4c969de93fc58ea8a926bbc78a0a4aeb08884aa7047fe0d6db6dcc6fde8a"
---
seq: 211
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "bid 31"
move: {"bid": 31}
result: "5c573d1a7be1a499f25a3e27a902f9f5"
hash: "00ec29413af568bfb9d3ca1cb69534a77705d7499914caa7757dd5f07da46d85"
---
seq: 212
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
result: "f5a585b1d18a7d0c543a4a7e87870813"
hash: "2f752f0165aa96b5a3573487f2b8eb45cf67ed5f71d79b7d022e970073aade66"
---
seq: 213
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "bid 34"
move: {"bid": 34}
result: "775549996d716ce9135b23e36b6541f7"
hash: "4cc921be1c40e22a76ea642c8fd95b0e616d476482976f1b79d79f0ae38c908d"
---
seq: 214
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
result: "6c000ec4825e35cfbea0ce225b980ad0"
hash: "496c00b6b6fe8505b335027603919dd954b6f07d47dfddef5854059692cfce6a"
---
seq: 215
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
result: "bddd72f671bee1d80baf50407716a339"
hash: "6aacbdb1b6235561ee1ed1a5fc30c8dcd4f03ee6fc07a90e0b4f61ca32166528"
---
seq: 216
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
result: "5f2beb5d031f1b598febe6f49337baa4"
hash: "563674990d69c098f28c2aa32a1397812744b868a78f8a66756c08e821bc42b9"
---
seq: 217
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
result: "f5b31273c8b86b4a0b226943af241860"
hash: "c33546814b09f845755e4319af3d15d3b35e50432f352432a56131600e6a28bd"
---
seq: 218
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
result: "f5b31273c8b86b4a0b226943af241860"
hash: "555a8c8007abc7705c746643850c25667693fc61d56e71e39292b438e78e8bc2"
---
seq: 219
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "resolved"
force: true
result: "289b7e99baa914bbc7d192d31ac8681c"
hash: "09c4e5615134664d642c37bc04893e286c2074c4bfca9fb33a014a6f29954bb5"
---
seq: 220
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "play i"
move: {"play": ["i"]}
result: "65ddb2c68635932683cb95743747ee23"
hash: "3c1fe8541a0426c30dd17db81c416a149163c9cbdd260454936fc77390ccf60e"
---
seq: 221
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "bid 11"
move: {"bid": 11}
result: "d07c7bb3361c3652c572527554e0a779"
hash: "4fd8fdaa2cbb79226d9855185612facabd4eece138225b505c87b2ded2874d18"
---
seq: 222
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "bid 13"
move: {"bid": 13}
result: "ef467e867c60f20f18bf4e185edc7498"
hash: "ffa1f2db9d56998eb45834b15a3d48f6baa6b912f98659fc598fa4be58f6fcac"
---
seq: 223
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
result: "3c78545d68cbde5e677c6451f337a48d"
hash: "78977ec601f2104854ac4b1b9dd48c5f8db9e0044942c59ea1d95868970dbf86"
---
seq: 224
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "resolved"
force: true
result: "c4f7309497342d2c53eaddcd0a9342d6"
hash: "17c40ff043a12126e7d4308fbe483c999a659c879d7834eef23d08105fb67fff"
---
seq: 225
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "play a"
move: {"play": ["a"]}
result: "e3079e6865c395b5bc52abaa0becdda6"
hash: "40ed078681bb36e807c97e1436e93a6e22026b888515d6b1fc15c7ce90713e01"
---
seq: 226
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "max 11"
move: {"max": 11}
result: "733e40602abd81fbd744b052b6b41ed1"
hash: "7c240fe8e931b8f8863490ef2e02ebca7b60bdcf77029f599deb10f06e83e250"
---
seq: 227
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
result: "079ca10f5095da08d0cb087f8f9d8d46"
hash: "11d2d880ec89c9a647e4349ee141153a26f02ec6ad388ef3a05de5b697ba98b8"
---
seq: 228
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "max 6"
move: {"max": 6}
result: "2a4a37e9fe8f210f7fdbe6e05c804aac"
hash: "953eceaa6ab6bd4005602616659e02bb57719e80a1e8f8b647c03a0d53809ade"
---
seq: 229
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "max 10"
move: {"max": 10}
result: "c1f61317715d2d12c2cb1ea4a56f6ce2"
hash: "e6c6bc5f6cea7584d02b0996c53788f950aeacfc5a28f5b21062df5b9645559a"
---
seq: 230
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "max 16"
move: {"max": 16}
result: "800a2e5ec8c56fd47cacd6188907346c"
hash: "eeb4810b8d61ac0c14e7eb4f1a65c9ff6c6302a26013fd4c280967364a337ee9"
---
seq: 231
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "bid 13"
move: {"bid": 13}
result: "14036984e1527a6e944cbff4bdcb338c"
hash: "e74dfbd75926650bc6aa93e06eaee4a5491728eff64008733cabe6eb5247a26f"
---
seq: 232
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
result: "4b05b5ab3690e2c84e0265ec5e1b5f8e"
hash: "91985a9c846c9c9db6093c6b0f82185bdeb941868cb1a32d6e4e8cfb8c550771"
---
seq: 233
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
result: "f4c5fdf10122f9fb706a6e43e9c2a9e0"
hash: "272f4f242613c20c814d1ddb09900b669ad5f3c52fae907d39ba3005499fff39"
---
seq: 234
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "close"
move: {"action": "close"}
result: "a5c2a616605c2c442d3ea6c01c33a075"
hash: "e15c6a335fb28a6b10a271f85a1316570b5694ada4765f70ecec0ebcbad14fbc"
---
seq: 235
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "play m,f"
move: {"play": ["m", "f"]}
result: "99e1eb76b491b4fe5788df2cdd0aa75e"
hash: "eba35497a9ceb56075f3bdd90ce5942b1a6027e2428638883f57fe109f256493"
---
seq: 236
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "bid 21"
move: {"bid": 21}
result: "ad4b9579c33741a81404f6824d1fda44"
hash: "a82717c2e82d3f744a1e3863f91e416218bf40eb548e44373e012964e14030c5"
---
seq: 237
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
result: "297320c3c39063ffaad4f2ee1ae1e33c"
hash: "227c7aa13da84b787339f46c1f131650b8dfedb8175a122f4b0d701b4d7dd704"
---
seq: 238
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
result: "23b5141da8d4b7c6ea368bdf97eb8bdf"
hash: "a0e39d05232fb28cb7ce52f1b74a0b677fe4a61a1f7ecf74d21394965355356b"
---
seq: 239
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
result: "92b2192477280b89c3c6ddae4fac0e46"
hash: "f413646adf4debfd044c54562ae36881aa8c471f288ce804d07fb71524bfa80a"
---
seq: 240
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "play n,p"
move: {"play": ["n", "p"]}
result: "80c46cfad6e907a7339ce567a4197000"
hash: "9854da83817bc37d945fc9a955591c968239f8338ac693948b02691f736bc7c8"
---
seq: 241
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "play l"
move: {"play": ["l"]}
result: "7f0867a2dd52696578ea39a86b30405a"
hash: "a23e06e2ce3b26cc1a2eb2476d5bbaeb46a463640c772f945ba913ba0ac3ec7b"
---
seq: 242
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
result: "2d58f9fb38f618c7a54c600db7c1de2c"
hash: "2a856de23b89fd9e5814c3db09f8d271edbebe416936e5b87fe639ec57b5fa1f"
---
seq: 243
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
result: "764cc820370dbaaf7801b9e36491aa28"
hash: "c19adfc25cfd604b37b2fc4b1904a67e1d9c633b65bd7066a7a68bc3d3a64e2a"
---
seq: 244
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
result: "cf8ae0e383810255f555c50a4e0e5215"
hash: "a14694277edaf53b03d84300168fd2a131ec5349eb870c714ba679fe9dd1b901"
---
seq: 245
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
result: "2fbb09919735dc7a8971097bc4cf033c"
hash: "6ef72c3cf0cd884a27cb9226f5a3a1f98dbe710d178ab04b663a29f37b1eb420"
---
seq: 246
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "bid 8"
move: {"bid": 8}
result: "01fc57d4befb3e6b7a95e4604af98fc0"
hash: "7e0d295255e228d699977404fbbedcd714bddaa6117cd281e9fc64d1063da2f7"
---
seq: 247
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
result: "33fe3e98b06e1600d1c15dcd94ad2c34"
hash: "a5a6c578841ec940d6ce768e6f67b428c58149f768318836d32c6c6eceb07ed7"
---
seq: 248
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
result: "ded2714e5d266bdbfe5c72231ce51dd0"
hash: "9c33babedd528b15315ab792c3ef6ae40d81c18b495ccf41a313bc7074da7e01"
---
seq: 249
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
result: "44c0e81f983c1aac120e579cbf05c607"
hash: "bf58a36bcd5fc5c655e883793a9c29d73e0b0e2a387b3c0b224f38420c71e009"
---
seq: 250
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
result: "cdf44a1150f861cff5a970ae5f03f04a"
hash: "923dc8ed61a6507dc3aace9e3d671ab6ae07012b170b9bb6950dba9a0e6585b5"
---
seq: 251
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
result: "cdf44a1150f861cff5a970ae5f03f04a"
hash: "fc115f9a72d839a29b37cd09c622fdc227fe464c0a5a746511e7cbd6f834feee"
---
seq: 252
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "max 20"
move: {"max": 20}
result: "c5496c2260b803209fa031894fd132f4"
hash: "d832e85303289a91184d42978fee99053165c12e3059aa5317acb7dcc530a56b"
---
seq: 253
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
result: "c7cbe02a49db5306469f0789b03065e1"
hash: "eeb7f169237d1fd637cbba0ae3bfaeb5445f3b686792e7df6657f39d73ada908"
---
seq: 254
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
result: "9a1e2082ba8cb9fd4d3c88fb292e275d"
hash: "16b89f74a868c6c8a92b33d6fee9f94d8fbe5fab75d5ba0ec34e9ff7e9a4457c"
---
seq: 255
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
result: "f09173eef071690c068ae0a57fe891e3"
hash: "83ce1a48f45f528ba3fd6c7fe8b70df8af57b8758928b555c6c068cf9e654bea"
---
seq: 256
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "bid 19"
move: {"bid": 19}
result: "dd3a179c605cf9193ff20450c1acdb39"
hash: "73c356e920fbb5b7ce28e2e2517a0f4fe88e642e4fcc2ab34e72a452472945fb"
---
seq: 257
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
result: "a2fcb6740ca771bae16015496cadb109"
hash: "f64180d4268ba71d652b2a5befe263adcfb8a2b04bd1079f0d60c7eeecc4cfed"
---
seq: 258
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
result: "db771da9c7d3480fb1f157579d3266e0"
hash: "30a83a6cfff43cb1d9ca50286b93016498a0f1b9ad319e10b8870d67685f39d2"
---
seq: 259
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
result: "930ad6653ac848fb9e049bb3dc6681cd"
hash: "94ad43f8d4497bdbbf62006dd42e2c39cf7c4be332a4277e5c87d4352dc6cce5"
---
seq: 260
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
result: "96c8c04e69a0d59cf6c5f89276863233"
hash: "3894bc20ee8cae28318b0e5e06dd3ca63a6d1f27fc37b256899735895482dc8b"
---
seq: 261
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
result: "cdf44a1150f861cff5a970ae5f03f04a"
hash: "b1563bc461eb75b2c4777dcbe476c654a46395fdc552fc3ab5adcc16b7ec5d4f"
---
seq: 262
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
result: "cdf44a1150f861cff5a970ae5f03f04a"
hash: "b0f91a1cd7daf37f28fcd622ae7d59c0e0e0cd58bc18a1551b5f503ea7805087"
---
seq: 263
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
result: "cdf44a1150f861cff5a970ae5f03f04a"
hash: "fb6ca540f5d109b05006bcaafb3332af6e32e07dbf5a4719ad09e7ac1e2677d5"
---
seq: 264
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
result: "cdf44a1150f861cff5a970ae5f03f04a"
hash: "70e7731da5e79d8935c1bada3df7767260a3a4231133fe08ce34df9c09a55b69"
---
seq: 265
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
result: "f5b31273c8b86b4a0b226943af241860"
hash: "fea824c68386176088655ded5c5e62c744d1d08386959450759718deb9e0b20d"
---
seq: 266
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "bid 24"
move: {"bid": 24}
result: "20c430cbc3e21fce46f5ec018ecd2b5c"
hash: "cb3ca1c81901ec09f7d6a7fcab18ace095365be330a22d769b83cf6c86a41948"
---
seq: 267
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
result: "73012c210c8f5281749c1a68efe382be"
hash: "7843431c68f1cb6d2c5eb3d228bc0c7206d42e09ebd1b4319c901933253db132"
---
seq: 268
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
result: "a272b244690bfab8fd801b1acc01ea06"
hash: "c663166ffd27f167b1077b7b0d37fedfa82dd8f078128edfaa786c725901bb5c"
---
seq: 269
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
result: "f5b31273c8b86b4a0b226943af241860"
hash: "fb177cd1285a4f15acd766c400d0eee9ce533a041a2905311aeaa90acdf69888"
---
seq: 270
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
result: "296b95e16620ec297d6ac3e4579165c3"
hash: "7135a2af292e1c307e310579471851fa75f9ee6395737d09dec2dc76eb969af4"
---
seq: 271
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "max 26"
move: {"max": 26}
hash: "b6311586eada696d11d28de1c4d1651fbda68b965e409bb8186ccde637884873"
---
seq: 272
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
result: "0592d0037b17df727d8a65cfbeb20e84"
hash: "dea218eca89f735ce4ab8292b788cfffcbb626067e90a80175f280547e673757"
---
seq: 273
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "bid 35"
move: {"bid": 35}
result: "bbc88a0627c2ceff6b002c08f0aff3b2"
hash: "68b17d71165a6ac8492edbfc9f859d7b6de2c31cbdde6bbcee7ec19a8c20317d"
---
seq: 274
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "max 36"
move: {"max": 36}
result: "063b78a12f5de48d3523c23411430939"
hash: "58d6a70a9c0cd5b15ac5c7a69ef4a56d88e0cec41da88a52d33b7b1c97202b8e"
---
seq: 275
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
result: "f891b5047bd8c8545134fdfaf43dea61"
hash: "a357ad1e15e656fb11dade1c26bb3a3327aa6af1c758c5c93afc7f1396699029"
---
seq: 276
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
result: "7e9d85afa171d6caa85a51363f0fc63e"
hash: "1c5635e25b471388de289875936204572a87b188fe3724334640a94be4b870f2"
---
seq: 277
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
result: "1831bdea21f0427382ae3c00eb7af996"
hash: "19e86d0576dfd94c75ce651592ad753a59822d7aad5575d6ca9e956af62bee12"
---
seq: 278
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "resolved"
force: true
result: "2a5d2c3c552d295e87147f32d6fa48e2"
hash: "7527fbdca858413d681c9bdac8fddd08d783732f17923368f6fca95a41ca96d2"
---
seq: 279
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "play p"
move: {"play": ["p"]}
result: "4eb44201fb1fb11ce457238ea44e096a"
hash: "cb2453c76ad19ec8b7e900d55774bd92a10cef57a12a48ff8f3b20698a9ead43"
---
seq: 280
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
result: "3b9af7baff2a817320f7cb7505f440be"
hash: "7746c59f1b613985fd1aab2b494b3759326a228997a1ed66832843765c75b666"
---
seq: 281
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
result: "a707cce38023317bee3b8e16d162bf64"
hash: "d7da65167bc2b74551790dba192fa6a7db5c714b05e739dffd1f03cca5c5fd19"
---
seq: 282
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
result: "2bce4d14c8936f81563dcfbea802a54a"
hash: "6ca18b0726f0b3543740ca136a641d3ba380965713da349f6f17782d6d91dbad"
---
seq: 283
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
result: "4f663d7fa9020f708e835bf7d85233b9"
hash: "2fafb114204402d1a0d5a1310e570139bd79b4f2afed733397c788bcdd06f44e"
---
seq: 284
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
result: "c7060a48a05950be99e7b0755cd4d6e7"
hash: "59fdc3ce8fc84fa1e871da181a8fc9b620f95dec1e92a434a15974fd71b3e8f2"
---
seq: 285
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "a9bb0d45975adc67bc01e740be6cd5dd89aab447fa3e77e32100b5943ab2bfba"
---
seq: 286
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "3ab06dfc9d36d877fc59b89e75104528199d7fec969eb802f2143e446bfe21d7"
---
seq: 287
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "resolved"
force: true
result: "bf8a4b31cc8dc57ddbb79fe07c3e3ba6"
hash: "be97829030a5f19e0f96b5846d01d48b296ae0dda4643b79c34bf610e43d7795"
---
seq: 288
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "play e"
move: {"play": ["e"]}
result: "5de9e5dda1af52225d18b7e804abd8ad"
hash: "e098bdd88fd1cefc5334dff59b0097efec78d5c0b2203859dc0de5019abe8c66"
---
seq: 289
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
result: "f5e6f019cb033a2f8ac48931b3de4cb1"
hash: "dd4deac9a2d046119700ec1910f96b16276776cacaf4cb331f53309b56a62de9"
---
seq: 290
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "bid 21"
move: {"bid": 21}
result: "b92ea23f9bcd951dd221c10855d65b25"
hash: "4b8e036592f96c81c892e8f6127c34be5144b5a624b9e96d7a0c5895eef064e4"
---
seq: 291
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "bid 16"
move: {"bid": 16}
hash: "c0e21897153fa5bcc541edc92504e798be3eba65103c1d23bd56ed00e77bfea3"
---
seq: 292
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
hash: "e0f37ffa38bf897bb31905807fa1a5def84609068fec3c8ff8c2ba44212573a7"
---
seq: 293
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "bid 17"
move: {"bid": 17}
result: "07cab5d6f3516118e3181dd9df4c096b"
hash: "641a1190e0bf20e8aed2188a9901c44ae372a6b42e3c3696d85e0be492ea44bc"
---
seq: 294
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
result: "65ef9703cacfe10fde098fcc05fa0a1e"
hash: "c55741cce271428c3dd646d9962204090e19af25965f821b4361f6fe8630559b"
---
seq: 295
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "play h"
move: {"play": ["h"]}
result: "70596e2e7561d53aa30634212001c700"
hash: "8c49c5be1bd675185753e7c51270dff41f1d478464bf15f4d9265d67721f52b3"
---
seq: 296
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "bid 29"
move: {"bid": 29}
result: "9a95f87299a4621e6bc8c1a9926c9bda"
hash: "66bb5a3a6e2714f97140d4a9fa850a315167812d0014ab1ce92ca8cb4d860742"
---
seq: 297
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
result: "bf680d43c982ce0ba7971b9702ae001c"
hash: "63753a440803fbf34452b90f386e2574440494b0234efb248e9145290935da7c"
---
seq: 298
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "bid 20"
move: {"bid": 20}
result: "b7ebdf380d8232d1f55c830045be72ec"
hash: "926cc6c9923bbe2970aebb3f9b03dd49c385fb514a1e500fbffce0d1f1e37829"
---
seq: 299
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "bid 24"
move: {"bid": 24}
result: "476d912af56f25b14d40467435f47b2e"
hash: "4d9cec1c2390f95eeeb99a9bc7c52c9836c1db0f0d05c60824e39ea7d7e4ac73"
---
seq: 300
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "play k"
move: {"play": ["k"]}
result: "da6961ef2ccc8a1dc155a404e306b326"
hash: "2cc5f8f471b0eabf9222a88dc51049bd571d29fd41a388bc57c20fec931a79f8"
---
seq: 301
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "max 11"
move: {"max": 11}
result: "ec829c4c3949a086e74835011de868c0"
hash: "d763f0d70089ec60a62015176ddb3e3943d189056fefd3fe2b23a77176a550dd"
---
seq: 302
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "bid 11"
move: {"bid": 11}
result: "9570854b8c159e8dca3fbe968b4d31a9"
hash: "81a8b199daed7ccd0fd651f21889aa64ef8ba9e962894fdd6faa62aa3cedd09e"
---
seq: 303
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
result: "a02e380f8e3cea437c87d965a6d8332d"
hash: "aad8c55a81dd27c465ba0257a6714369371b2274cf7e8ee4f60ea3ff9cc8199e"
---
seq: 304
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
result: "5621c5d746b1450dea57eba079d1a69f"
hash: "5ba06b172838b70b2350ff92e829cb81cae818b7e84c7ee951d85aa7bad0be36"
---
seq: 305
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
result: "6f982b12c2113dcfd418480bc4d42250"
hash: "aadae10ff015a7d76c82479e954ef6093c97318c2896dccbae921efc21b0da98"
---
seq: 306
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
result: "cdf44a1150f861cff5a970ae5f03f04a"
hash: "455f8f47dca67d0cf8048c9006efdde09e7f8a6908f1c79b0fa97fa8c19fdeba"
---
seq: 307
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
result: "cdf44a1150f861cff5a970ae5f03f04a"
hash: "14b9c100604c6017654d75056ee4054591134126d8dbdb3f442c6a059ecd92a8"
---
seq: 308
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
result: "cdf44a1150f861cff5a970ae5f03f04a"
hash: "1d1b421bdebd745077b6072e922175e09318f3712d1191908f600e358dbe96a0"
---
seq: 309
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "bid 16"
move: {"bid": 16}
result: "0a181b43f2fac813545c47969f872e2b"
hash: "06848246f1fb5c70183fd772ff67aa58816ccdeb2f81f3c9236c5b431e6db131"
---
seq: 310
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
result: "3605b021b5b9ae5bd597766a3f704a7f"
hash: "aad30798e71adda261a4bc471aa80e4d58c5cbd73780e868beb21fb01b77e99c"
---
seq: 311
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
result: "43acc5dcdb0d0ff209abe8e602afa10c"
hash: "51e799e7242e2e89c55b9eb3c04725bcc63092fa111c58f53449307302908554"
---
seq: 312
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
result: "64b5308b690ea70bcb691c64c0f1a007"
hash: "d9c540942f04225ec878acca05dd531157c2c98ae1f111ec2734b7fe054b86cb"
---
seq: 313
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
result: "337297eb52b1d4e41a54341b38d31959"
hash: "8acb7f610fbe99b69dc753ff9851942e947bb65c5ffcdc985cf73b61c8fd7bc9"
---
seq: 314
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "bid 19"
move: {"bid": 19}
result: "bd847dbeb87aaf3b0d213011ea7a6e20"
hash: "6833988834d95c1a54bfbcf568a62bd1998cc3d188e3a7d93d29a40e31aa142c"
---
seq: 315
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
result: "ad7a0c146f2ca40d79e85fb445cc6530"
hash: "ad79ddf9b63f6bbf8e49e1721865f8f425e9793087bfca17869689dbb196143d"
---
seq: 316
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "bid 24"
move: {"bid": 24}
result: "07189e64b9a7e64eefebaee2ebf28a34"
hash: "3369ec0aa6a3582b64b47410f9cc11d2b54c2ee4f434ff55858058d00b723ee0"
---
seq: 317
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
result: "746afcbc12473e53ad4f4916ce22c4c8"
hash: "00da2b003f9f163eab76d912190dae5eb91f00650370624e2fc30e270b670a51"
---
seq: 318
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
result: "b64569a5a5e1de67eee9e83dfd4d8453"
hash: "c0255b4c23c92968412d7672e26747f6554ea70026f8aaaa92d0f335817cb58b"
---
seq: 319
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
result: "3ff9de5bc281fca6755e318ea2d7e238"
hash: "fe4ea337f348e6d6cf3becbdf8bffa3556effa50cb862539b79be0030c1e61b1"
---
seq: 320
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "bid 35"
move: {"bid": 35}
result: "f6679383d34fc81a35dc68c96d2aba99"
hash: "b56ba78c00976f533d91d941a7581f0dc82ef2f37f8fec99dc14cb690346b575"
---
seq: 321
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
result: "946ec521816aa855d38499daa948cc21"
hash: "22e493ff3c4c28299e75a43eb6373883685c320797be122701739b69a91b1349"
---
seq: 322
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
result: "66c1c15e25b6267d19e9b70aa5550b73"
hash: "49b9fff3eeac7e01d4c202b32ab8480c0d61f233a40dd5b334875b6cf8a2d815"
---
seq: 323
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
result: "7aa54985241739a89ea524cfe1ec268f"
hash: "d128c6e09814306b82060842ec490e42e12dbe96090efb11247d8318480d5baf"
---
seq: 324
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
result: "b0c9444e517df2d032f2ca30af06541d"
hash: "c6c72d2932b4fe5a55d8cd0a4f9134e18cc4723277728055a3fb47ec665bd2ca"
---
seq: 325
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
result: "cdf44a1150f861cff5a970ae5f03f04a"
hash: "0521dde5070b883c0907e16dc889e1113140d7537ae8f17043a9cf5bb6f7693d"
---
seq: 326
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
result: "cdf44a1150f861cff5a970ae5f03f04a"
hash: "94064386ce83474fd3620df7c3a2278522cfb5d4acfc6276cb517e7f5394fff6"
---
seq: 327
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
result: "cdf44a1150f861cff5a970ae5f03f04a"
hash: "d12ec3d8c68eaf006e945fd0aa1876c3dc0a9cbee4cd7579c8fb1a2b77062048"
---
seq: 328
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
result: "cdf44a1150f861cff5a970ae5f03f04a"
hash: "beca24c9ee506d6dce6f7f6a0aafbb659f16a81d638928c2a2249a4889ebec90"
---
seq: 329
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
result: "cdf44a1150f861cff5a970ae5f03f04a"
hash: "7dd70a9d46f5bcab16184f74ea7d14bfb4070f9146388f96cafe5484a43c9613"
---
seq: 330
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
result: "cdf44a1150f861cff5a970ae5f03f04a"
hash: "977374dab1bf649792ea2af69f80f9f97ed43dd7f4533f30b65b509c283e3642"
---
seq: 331
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "6fcaf4de12a0d6d9d3c92e60b353d89ae3eae3a381424f710c632b62887488f7"
---
seq: 332
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
result: "cdf44a1150f861cff5a970ae5f03f04a"
hash: "55fe20bdb0008b3bed22420173b36749ea638189dfff74107b7f3493202930d7"
---
seq: 333
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
result: "f5b31273c8b86b4a0b226943af241860"
hash: "a7e16ca9276564f78a85925f63f2cae251ec63cacdd2cc206f7cca5bdcd980d9"
---
seq: 334
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
result: "cdf44a1150f861cff5a970ae5f03f04a"
hash: "9e1f659812deec9dd849ee13614798c9b172946eae43e46e67934385a97f1651"
---
seq: 335
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "bid 38"
move: {"bid": 38}
result: "b39e81ccb857bf6f9eba8e27d62ed7e1"
hash: "50d8a1794749bda61f6bd7aa86dd56c952359e02b2d4853aeeacba09bef6f665"
---
seq: 336
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
result: "7267e0e7581221d9e413a56bda90b5d5"
hash: "f0141ba3f8b7d9c9ca2bcbad97528c2ffa64b756cb3ade71b381353c1d92b065"
---
seq: 337
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "bid 50"
move: {"bid": 50}
result: "98ff5696cab1aaae5e74e048c743cc12"
hash: "66a7ec7cb801045a6b8f85d6402d90b518ad05b157c4e761a6d3233ad7baefbe"
---
seq: 338
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "bid 61"
move: {"bid": 61}
result: "b1d20f2c7c6a3609ad679f808c2ae4b1"
hash: "1225a76979123317867d6a9ae879360896ee0547e9ae7a68aa03d3c1f9f1c537"
---
seq: 339
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
result: "97b9bac2369fea1b85695a57198b73d9"
hash: "704199b751d38b69f872582e932f6185f79461d5951eea9ca470b84d57d90f2e"
---
seq: 340
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
result: "9b7c42e57e2298494b92da6a77c405ec"
hash: "e71c6952ea7f5f05976947bd8b00ea025ad90c0e8bd36189a122cdb4d56cf2cd"
---
seq: 341
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
result: "2111da38ba814e40b11294d1ebd65ccc"
hash: "e79453066b040f5656ccf73484a4e7b9235922ffadb0ca1ca0c71dceae647aeb"
---
seq: 342
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "bid 65"
move: {"bid": 65}
result: "ae5c03bf234c6a689e25ac62f1d09027"
hash: "9475f9ae65ebbd073bb180e996b183dbb2f5e22f8ff51556ad70bd26f1041aaf"
---
seq: 343
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
result: "1122c73b495b44e04352adad0b181f19"
hash: "3643946f311ed48a8f360d66183d238447f60ecd88b309a52787daddcb12c552"
---
seq: 344
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
result: "af6be41639a02e2048662af67289b05e"
hash: "780483c403e07916e0aa77092b3d6932114865a5fb8a0514d1fb98ca608d9c03"
---
seq: 345
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "bid 67"
move: {"bid": 67}
result: "7b1a501187a86308ddc897894495a002"
hash: "58be003a3c597dc4e91bc1ca4d219ba7c1022e97598c5faa231a59f59c1b03df"
---
seq: 346
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
result: "8118eef362dfdc0e53407f2770cfa4ec"
hash: "4623eaf600078bf200115bad06aa754deb263600c2e25ef7bd30007e08f9ea82"
---
seq: 347
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "04675442d610522b7168267b8bd4cfb16fa40e34354041387db31434ae036d56"
---
seq: 348
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
result: "6e99c6eecb3a6ed22996ea2939645f86"
hash: "81598968977a31ed1762e06fdecfd97d6a0418c04385edf0206f5f7223a9adef"
---
seq: 349
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
result: "7594a42d55f1c0793b0d885be97c62ac"
hash: "3729f965597e405fa5f894cf25004de6433dc5cf3a95fb03d8044a0a756a6556"
---
seq: 350
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
result: "cdf44a1150f861cff5a970ae5f03f04a"
hash: "141ff964caff322dc9b3c2397cb12029e637db66476500c0f8e7265379fde5d7"
---
seq: 351
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
result: "cdf44a1150f861cff5a970ae5f03f04a"
hash: "12e3b0dafc91bb064f6299b305fe8e1771b30167c083ae9d677a4d0c76f92364"
---
seq: 352
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "422e7dde1ba6d014c7a402b5f16b389126b77c4fafcd4421345abfe0b91bdd72"
---
seq: 353
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
result: "cdf44a1150f861cff5a970ae5f03f04a"
hash: "91de708d8d97ed0984223db604592c83a3b09f34d1c8c4dc1ad1672cf713bb66"
---
seq: 354
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
result: "cdf44a1150f861cff5a970ae5f03f04a"
hash: "b65db6721fc2802cf4237b3def1ab32efb1a47121659d036b6c7bb88cf6dd971"
---
seq: 355
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
result: "cdf44a1150f861cff5a970ae5f03f04a"
hash: "ee68df5938faaf6b7640971f72a459bd5f6652574d3f38c8afa9e88cae7275c8"
---
seq: 356
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
result: "cdf44a1150f861cff5a970ae5f03f04a"
hash: "66733b97276d2384aaf373950a2a975f18aa6363fc8bec981ff46aa33a4f15b9"
---
seq: 357
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "bid 72"
move: {"bid": 72}
result: "179f4b8336786b4e859e978684891d80"
hash: "092f34d4db0ce929241734a6582208a433ae13623c48aa502d96d9c7fe1aaee8"
---
seq: 358
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
result: "e929ed71bad728f286a4e234a4f9e48b"
hash: "d5b852a64e6fb2c438364e960746c24c20aeae3808d37cf740e91f198c7d80af"
---
seq: 359
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
result: "23f53330831d14508803e17c3d65cd14"
hash: "7ee1481f87a8b3ac4cf31604b554cba94f08bece3614ff00b991cee09d842443"
---
seq: 360
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
result: "7122bbe22b7349ec34437745c8817a09"
hash: "a1df11122cd77dc0fe98979fe6148a7b0f7ddb4735dacc66ca149b9857a6880f"
---
seq: 361
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "resolved"
force: true
result: "4c0feeda085b86914783675553134f43"
hash: "5791ca7fefe20800a1cd09d7a5978ed5b4cc6e58add57c77f27c0dbe377044cb"
---
seq: 362
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "play g"
move: {"play": ["g"]}
result: "8827f90ab03e76bb982d440895fb00d0"
hash: "26c96327d2f5adb66e6ddcdb69dbdc84da8690461b31337ca0d6292f7232bd95"
---
seq: 363
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
result: "aacd94540f20bc0b020e44e6fcdf2761"
hash: "3d8473225fcd183984e95e2cbceed9c5311dc80173da96e1662f8b690604b832"
---
seq: 364
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
result: "3942ab9aafd0c30dcf98292dda2b3422"
hash: "df1ddb11c5e619e46f05c95babc79919c8d78b8c831b586b73dd86e50aab0156"
---
seq: 365
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "bid 6"
move: {"bid": 6}
result: "c31bb4f19c652c61fd43bcde3658a784"
hash: "bf8a4d4f2d49c3b9b698008ca40c3c0683f6a15af5003cb9cb8c413af39b82fa"
---
seq: 366
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
result: "e79acdbb421f2501c027a8f0bae44f45"
hash: "02a51bc2bb2a9e2446cdd132597cd45dc952819d9e292a226d66cdd3256bbbe8"
---
seq: 367
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "bid 17"
move: {"bid": 17}
result: "8e63770c4d096a432716bde06a20f009"
hash: "7b1e3095d42c8491949363f69b6b3ec4b50af9926512b48940ddf1f23877141d"
---
seq: 368
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "bid 22"
move: {"bid": 22}
result: "176b64971ece217a4fa818645f2e5a85"
hash: "8f60d0413c400705f4da0ebb5b32b5226d2a6bd0608d36feb87c05620ead37ea"
---
seq: 369
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
result: "51a1714b56ee4a1db44c0a0b8d494171"
hash: "fce8deb4be2bfb9b085ce397937ae00af6b8ab5d7567348ef34a6868037f34c5"
---
seq: 370
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
result: "0e6cebefc5093a045eb281adf34c4c4e"
hash: "3fb18f72c37050b6b8a8142510b81dcc6dd794ee12b708c201588599710f651f"
---
seq: 371
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
result: "20246b22c57ae052b1cbec8c26916d99"
hash: "fe1825580d79a49e1145c591aa56e0c8e8442d53023ce007dc191577503f9687"
---
seq: 372
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "max 32"
move: {"max": 32}
result: "c1f9ef7d52998070f101b7a375d485c8"
hash: "6d962df84c095e8e0380d121d5df8baaecdb82081ab60c77d295372237d80466"
---
seq: 373
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
result: "36283ad34c2b909e9b896ac17a7c0ac6"
hash: "eaa807203279b818915ac50f43e133967796d46f3a553b120f2ce33c84546d38"
---
seq: 374
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "max 27"
move: {"max": 27}
result: "5f709ce8b5ee2def3ac45d51979ad0e6"
hash: "0be0dfb55a317b41cfff2c4fd7840c7ff9b13f9915b31356bf428c09e498e592"
---
seq: 375
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "bid 33"
move: {"bid": 33}
result: "938bd5a7f29dd22556770ca3e50d75a5"
hash: "99583eeb9316e86cfbf7eb57939b46669ed47a57821e1639282b4f2ca488a85b"
---
seq: 376
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "max 37"
move: {"max": 37}
result: "3bed299091715f4a415250026e335129"
hash: "ec5bcedc31a52d2664db08834d25f413a30c86a2e4e4b0d5b3521644df876f5e"
---
seq: 377
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "bid 43"
move: {"bid": 43}
result: "2aee335db9fd828f126cc7c31abf249e"
hash: "4391eaaed117e979377d5853529ef4c4e82926c849d22ad5021027fbe88b6321"
---
seq: 378
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "max 49"
move: {"max": 49}
result: "77a95a9907a1388b7a0309d85e1771c7"
hash: "42ed8b5c15622efd1a5fec6c98d75681becb32bb48835f7ea046b02779587276"
---
seq: 379
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
result: "89d0dd09409f57d58e11bfc61cd4c9f0"
hash: "02c12617598dfa76a26533f01edfb33d29ad008ea0f3fadafedda3dc5d32f498"
---
seq: 380
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
result: "6b86d19af896a47bff7b7c368cecfa9d"
hash: "8f88fc7e9a1830740641bfa036a70af0a65fc1121c737815e69b5276453c8b91"
---
seq: 381
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "close"
move: {"action": "close"}
result: "73c596a4a4cd0d5e67202f7179d1b7d1"
hash: "9b408bb6870cdd25ac65cd59319c2caab2fae7cae0d0b820d69baf93a053c554"
---
seq: 382
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "play c,p"
move: {"play": ["c", "p"]}
result: "95fceecd6e282b54bf6281d7ac6949f2"
hash: "053f56c1b7c71b0c65d007392794ad05befac4f71c9c7d6822bf1d72b7bd9901"
---
seq: 383
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
result: "afaad80d8764dc005998069308dab423"
hash: "abc779ab637d117556f05f667e448b3cdffa4acaec291f21e67c162fe493d545"
---
seq: 384
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "bid 15"
move: {"bid": 15}
result: "fd1883756b3aa73772c9b7478d626e56"
hash: "424eb3831aa67c0f4345f020250fd859214bd257602791519a28ce361f6197a8"
---
seq: 385
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
result: "81f970b7a49dc9216e173588631f06ec"
hash: "1b4ce72403de6e7815bb5c2860145bcca86140448c959a5a93604e51645627e8"
---
seq: 386
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "bid 17"
move: {"bid": 17}
result: "32e185ad3ea0369e1f731e1523959070"
hash: "fa6855cb9129c300cb921c6d954733e030fd13e378ac6da68da132d8b5993626"
---
seq: 387
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "play c"
move: {"play": ["c"]}
result: "1ef3207bc9cb341788196e98dc9bc71d"
hash: "484cd29e941ae3f33905dba871470482b1c30e929ac0be646d4572304a00c653"
