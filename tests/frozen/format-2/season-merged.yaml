# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-03-01T23:50:00Z"
logged: "2026-12-29T11:21:32Z"
event: "opened"
round: 0
format: 2
game: "season"
rules: 1
players: ["Ada", "Boris", "Cleo", "Dmitri", "Elif"]
aliases: {"ada_1815": "Ada"}
settings: {"accounts": {"bank": {"debt": "imposed", "public": false, "start": "0", "unit": 1000000}, "garnets": {"debt": "never", "public": true, "start": "0", "unit": 1}, "gold": {"debt": "never", "public": false, "start": "0", "unit": 1}}, "balances": {"Ada": {"bank": "300", "garnets": "3", "gold": "100"}, "Boris": {"bank": "120", "garnets": "1", "gold": "100"}, "Cleo": {"bank": "80", "garnets": "2", "gold": "40"}, "Dmitri": {"bank": "0", "garnets": "2", "gold": "60"}, "Elif": {"bank": "50", "garnets": "1", "gold": "25"}}, "deadline_at": null, "deadline_hours": null, "discord_channel": null, "format": "plain", "proofs": true, "timezone": "UTC", "wording": {}}
secret: "68c9d7ed591eff0dad1b0395f6d7c3306012e13795d18ddb835d5ef8f7ebff4e"
pin: "4af77c65db-6ab47aa79e-a8391fbcc4"
hash: "23c007908102121fa7c134a33781c4ea40805fe1a78aaf9613e667c05d2c5fca"
---
seq: 2
at: "2026-03-01T23:55:00Z"
logged: "2026-12-29T11:21:33Z"
event: "lent"
round: 1
match: "season-merged-pot.yaml"
title: "Pot"
opening: "9c0381c96961fde77cb615abff5c51f4b4b99918e7eaaec7bc8befd0620340d2"
amounts: {"Ada": {"gold": "100"}, "Boris": {"gold": "100"}, "Cleo": {"gold": "40"}}
pin: "4af77c65db-6ab47aa79e-c52c059955"
hash: "4016a459d45f032d11b08a59970174ab7dbd2fa45c66f0b789fb5cabd1c6d05b"
---
seq: 3
at: "2026-03-02T01:05:00Z"
logged: "2026-12-29T11:21:38Z"
event: "transferred"
round: 1
player: "Dmitri"
seat: "Dmitri"
anyway: true
payments: [{"amount": "4", "giver": "Dmitri", "holding": "gold", "taker": "Elif"}]
pin: "4af77c65db-513270f90a-1f0628126c"
hash: "bdcd8167391d6c8ad60c8f1e1ec7076171452bc837130700563191f9b24705bc"
---
seq: 4
at: "2026-03-02T01:10:00Z"
logged: "2026-12-29T11:21:39Z"
event: "settled"
round: 1
match: "season-merged-pot.yaml"
title: "Pot"
opening: "9c0381c96961fde77cb615abff5c51f4b4b99918e7eaaec7bc8befd0620340d2"
last: "580b87d5b8682259097c86c387bbab90829a7e648ecf60333e6fab35187c7ec2"
gains: {"Ada": {"gold": "-14"}, "Boris": {"gold": "-10"}, "Cleo": {"gold": "-6"}}
winners: ["Ada", "Cleo"]
pin: "4af77c65db-ed0aa302c9-c52c059955"
hash: "d6538fa580c035bccb3b6987e1e46ab42806d007aff48a4b4d6b8cc5a7815852"
---
seq: 5
at: "2026-03-02T01:15:00Z"
logged: "2026-12-29T11:21:39Z"
event: "proposed"
round: 1
player: "Cleo"
seat: "Cleo"
text: "give Dmitri 1 garnet"
payments: [{"amount": "1", "giver": "Cleo", "holding": "garnets", "taker": "Dmitri"}]
hash: "28c6a1749a58400617626c95c2687b012bbe65b5e0cfbca98cf580d13bc04581"
---
seq: 6
at: "2026-03-02T01:20:00Z"
logged: "2026-12-29T11:21:39Z"
event: "held"
round: 1
player: "Elif"
seat: "Elif"
text: "when is the next match?"
why: "A season takes only transfers, such as \"give NAME 2 bank\"."
hash: "a002a33d3f95e93d038ec2b43854ae2d50547ccf7d8c04ca315531f1e53bb9c3"
---
seq: 7
at: "2026-03-02T01:35:00Z"
logged: "2026-12-29T11:21:40Z"
event: "adjusted"
round: 1
player: "Elif"
seat: "Elif"
change: "garnets +1"
changes: [{"by": "1", "holding": "garnets"}]
reason: "Best post."
pin: "4af77c65db-3aa25fec29-c34b8c7782"
formerly: ["31798d659bfb72755ba023e067625159ba70e56b874561aba5c2d6de97ca5049"]
hash: "654b7b5c457448ff301132789a3cccf83febb6c8051471d68d5b6b48c1bae1c3"
---
seq: 8
at: "2026-03-02T01:40:00Z"
logged: "2026-12-29T11:21:41Z"
event: "contracted"
round: 1
salt: "acc98ad8535973b937785a06d7457213"
code: "C-FAEB0B"
signers: ["Dmitri", "Elif"]
text: "We vote together."
formerly: ["40f4ca4ce0d94f9df76ae5b7f7fb280b83cd9d14fb55e02bc86a4bb5a7382e73"]
hash: "1b71bd7ad90e226c72ac9bae56577aa92af0c590e492cdae60f10d8bc4589ca2"
---
seq: 9
at: "2026-03-02T01:45:00Z"
logged: "2026-12-29T11:21:41Z"
event: "joined"
round: 1
player: "Farid"
pin: "4af77c65db-c1a13706f9-a779f1c66a"
formerly: ["2e68e5b25aff8e91592fae4d9b86fb2c1a608b0ea24a03c74333c22c722b81b3"]
hash: "f05ca6d48799c06d5d3d359c84788096547e135ded173aaf58dc82b6df6e2de7"
---
seq: 10
at: "2026-03-02T01:50:00Z"
logged: "2026-12-29T11:21:41Z"
event: "noted"
round: 1
salt: "6c370ebfcfb275656dd2187d8bda3fe0"
text: "Farid signed up late."
formerly: ["47bca53c243f0177d8ce6f678f2037aaa8d66f1361e81b388c962084419ce943"]
hash: "c07c123cd3f7870e2333a579d0f54d970eda100bb37540c49a438d638a3aba3d"
---
seq: 11
at: "2026-03-02T01:55:00Z"
logged: "2026-12-29T11:21:41Z"
event: "voided"
round: 1
reason: "Undone."
entry: 10
undo: true
pin: "b4e6fe8790-e3f9ad260d-9496d520b9"
formerly: ["47c69237d5576255520f8991c502b4f0d39cf17a95847990c310c6de6cdc5224"]
hash: "c1404340e71ff25ad75e6e004624494455c9f684eb91d530b71767f88bec84ed"
---
seq: 12
at: "2026-03-02T02:00:00Z"
logged: "2026-12-29T11:21:42Z"
event: "sent"
round: 1
entry: 1
message: "2ebb38724533eb2f89cc"
digest: "7e7bff7d3591ce00d89cf8482714d6b2"
formerly: ["0f624ba96be80f711977497371e22a1784b54601bc5add0368e11e5cd12eb702"]
hash: "a440dcfe69f006484e6f96c1d03fb4cf6a82cadc9cd62f88c7e52a005727e067"
---
seq: 13
at: "2026-03-02T02:00:00Z"
logged: "2026-12-29T11:21:42Z"
event: "sent"
round: 1
entry: 1
to: "Ada"
seat: "Ada"
message: "2ebb3872453350958742"
digest: "b700431297a41608855df9912633309a"
formerly: ["42f0b3cde9cc6e5755eb578a2eecc30f5f61090585a4e4446c10171a093e5d29"]
hash: "a7a82f9ee93940f1d56b32aaae191d8567fd9da7e046dca442b46387b04e3fc9"
---
seq: 14
at: "2026-03-02T02:00:00Z"
logged: "2026-12-29T11:21:42Z"
event: "sent"
round: 1
entry: 1
to: "Boris"
seat: "Boris"
message: "2ebb3872453350aa52d4"
digest: "fdad65b8f59d5a4986aae3260b682058"
formerly: ["1e114d6a3de76ce9fa96e05c240d6a905506063e736854f99874bf002542fd3c"]
hash: "2059a46a901ecef82ceed1d97f8597df4041dca889c7d946d0224c83f28d7dfc"
---
seq: 15
at: "2026-03-02T02:00:00Z"
logged: "2026-12-29T11:21:42Z"
event: "sent"
round: 1
entry: 1
to: "Cleo"
seat: "Cleo"
message: "2ebb38724533c2b49e12"
digest: "5f086592d54f140b92d7f7d8bd3171c2"
formerly: ["610d5d1dbd08b81d8eea93716b8f903d5fd3de348b65965f1e15651404dfa8bc"]
hash: "cf166049de0e01db79a4176193e5ce6b67813c06bfeda50df62bb08ebe0a10a3"
---
seq: 16
at: "2026-03-02T02:00:00Z"
logged: "2026-12-29T11:21:42Z"
event: "sent"
round: 1
entry: 1
to: "Dmitri"
seat: "Dmitri"
message: "2ebb3872453373d4756f"
digest: "2af5b39e0f90210049e72427661bbdb7"
formerly: ["c8ecaed4c5b5366c035fd155681552fba065f5dc50df6e22ac696f27f6d4403d"]
hash: "641c4bf60ecf54fcf5db975a4b521498bb4fd702d14f694a115c92af95bed3c9"
---
seq: 17
at: "2026-03-02T02:00:00Z"
logged: "2026-12-29T11:21:42Z"
event: "sent"
round: 1
entry: 1
to: "Elif"
seat: "Elif"
message: "2ebb38724533c7e9dcb0"
digest: "eab1d01ec330b5f0d3baa2ab1f65fb7f"
formerly: ["8a70d29f043c27b2987cb284b5384092d733ae8c5a16ae3aab2f13d8eb83500c"]
hash: "dbd5c307c692cdda7f901be3aaf4a10caf981f6e2882a1129e369418bc959f08"
---
seq: 18
at: "2026-03-02T02:00:00Z"
logged: "2026-12-29T11:21:42Z"
event: "sent"
round: 1
entry: 3
to: "Dmitri"
seat: "Dmitri"
message: "aeadb686819f6d14d080"
digest: "e9cdba0b69a8c1a2101eb14f5b7cc014"
formerly: ["66923fe0fe1c00a218d49cc6156e16a1b47d547505b18988d0a0b89e9a8b5aa0"]
hash: "ed63b9aa9dd947bf4572945dddc2cff542e44053b516f5ef17b2b7379534cfc5"
---
seq: 19
at: "2026-03-02T02:00:00Z"
logged: "2026-12-29T11:21:42Z"
event: "sent"
round: 1
entry: 3
to: "Elif"
seat: "Elif"
message: "aeadb686819ff5c73c7f"
digest: "fc3c2447a4aa0c4f321e747e3234c341"
formerly: ["bcc8fd1588d6f6df3c3e1aeabf3ba771580ba6d33c495f4ad172e166c866378f"]
hash: "c425a1fb09ecdde01b86cb7ee135a731198c6d3dff77c32539e560b472dbd529"
---
seq: 20
at: "2026-03-02T02:00:00Z"
logged: "2026-12-29T11:21:42Z"
event: "sent"
round: 1
entry: 4
message: "5f9a4ae23c1ba499ad3c"
digest: "fbc9c5e10caf6b1ef7b1c741f1b29f0d"
formerly: ["bd42cdbe47097da4a7969f1ecd9616930da1c81170012b4cbad0b82c992c2403"]
hash: "605ed492dc90b2e7454db65e255b0bec2aa6554a9d10bc49f739c7f4879189fe"
---
seq: 21
at: "2026-03-02T02:00:00Z"
logged: "2026-12-29T11:21:42Z"
event: "sent"
round: 1
entry: 4
to: "Ada"
seat: "Ada"
message: "5f9a4ae23c1bb2953770"
digest: "479cb21734e55db192ae28241b51079e"
formerly: ["009fce21703572d39b8d693b8e574e255f9c7ac060bf9b26ebf7f6f8c14587ce"]
hash: "59992bf7b161c689320b423fe6b6f1578d76a59e35d56c8e3e569b5a111a22a8"
---
seq: 22
at: "2026-03-02T02:00:00Z"
logged: "2026-12-29T11:21:42Z"
event: "sent"
round: 1
entry: 4
to: "Boris"
seat: "Boris"
message: "5f9a4ae23c1be8d521cd"
digest: "fb4a950e62774e8143b393ce693bd4f5"
formerly: ["bf6dfafbd2aea796a2ff5070f6c1b80f21122549bfcb63da2a0324553a90a26e"]
hash: "d6834f3ceb08def21f6c977451d1ca78b0d93679683fccd37dd5f76ea7348a2a"
---
seq: 23
at: "2026-03-02T02:00:00Z"
logged: "2026-12-29T11:21:42Z"
event: "sent"
round: 1
entry: 4
to: "Cleo"
seat: "Cleo"
message: "5f9a4ae23c1b8892af51"
digest: "cf6621e4b5bbcd0fde853dbf189ede92"
formerly: ["e9d64c6868a3f839d55faa2e606c0d8b13ae57b1858f7687ce5f4a56d91453a5"]
hash: "23907adfaf071a94b1e869c01df1fc81fe50b1c1ad9b15e74bc1fc6eb63753f4"
---
seq: 24
at: "2026-03-02T02:00:00Z"
logged: "2026-12-29T11:21:42Z"
event: "sent"
round: 1
entry: 7
to: "Elif"
seat: "Elif"
message: "57bffb6d6d45f948fa05"
digest: "843b311834a8467863558f3cb362fa78"
formerly: ["89589a4d785afa61532a968a3c84e4a8828c39c4ec03d64f75859b08ae2b79e6"]
hash: "e2703138daf80d39bca5ce26dab329715389c695279afd5e58820427ea0bd9c3"
---
seq: 25
at: "2026-03-02T02:00:00Z"
logged: "2026-12-29T11:21:42Z"
event: "sent"
round: 1
salt: "f87b66f76e7767304c356722089a11b1"
entry: 8
to: "Dmitri"
seat: "Dmitri"
message: "a69f352cad915b48914d"
digest: "15813d08a94440c01b5ccee3c886af2f"
formerly: ["cb047c525a6e99b15033289810702d21dddb29da72725406854d0f772fa6196e"]
hash: "9d8da84ab1252dc2dde8b3816528d448050a2763d9a6c43a2b272a86e4bd89c1"
---
seq: 26
at: "2026-03-02T02:00:00Z"
logged: "2026-12-29T11:21:42Z"
event: "sent"
round: 1
salt: "83b8455aaeef8acb70dc4c9897b6205f"
entry: 8
to: "Elif"
seat: "Elif"
message: "a69f352cad91b7888a11"
digest: "38121b75d4e00bfbb8e290d7eb46dc22"
formerly: ["ec68c44ecba1135e252382b8c9808e117ae7b78e0b17c9022a3518c4ac355622"]
hash: "6d880c880a1f2fd5f769b4cf85a958bb9625acfa804af53d238857193fa16bbf"
---
seq: 27
at: "2026-03-02T02:00:00Z"
logged: "2026-12-29T11:21:42Z"
event: "sent"
round: 1
entry: 9
message: "4ea38b2ecf29e36de90e"
digest: "156ff5569fdf179e661e36c66f938988"
formerly: ["6759cf8dda8e18c85ea0097b8f08ec88077a464029b7f321718a3076a8bddcae"]
hash: "37a9b1779c9e654ac26a25e38f10ce2a56778747bac22de409a329e03de6f947"
---
seq: 28
at: "2026-03-02T02:00:00Z"
logged: "2026-12-29T11:21:42Z"
event: "sent"
round: 1
entry: 9
to: "Farid"
seat: "Farid"
message: "4ea38b2ecf2975cbe161"
digest: "d2fa532a43b4072adf25e5861c3987bc"
formerly: ["13721002f37c346e65b22a39b8c441c4d83e0455670812c37d82eb579024397f"]
hash: "b87a7c4f24c1b853b51450a6a8bf4fa8452bc51720a88d0ca87b16af37d7dd6e"
---
seq: 29
at: "2026-03-02T02:00:00Z"
logged: "2026-12-29T11:21:42Z"
event: "sent"
round: 1
entry: 11
message: "43da6a4d8ec462200eb1"
digest: "26eb43719fa5d5e7b2b394b6b297dff7"
formerly: ["4371241cb93985a00de3bfd8713e6bb7841de6ed1b4afa26cc0d408ffcffc15e"]
hash: "0a6b90afdec8ab859c7fef2c470f10bd595e43a6504ac7714807d34989e7c857"
---
seq: 30
at: "2026-03-02T02:05:00Z"
logged: "2026-12-29T11:21:42Z"
event: "merged"
round: 1
copy: "conflicted.yaml"
same: {"00f12b0dcdef7304559669f377bc31682764dd1fa113a1ded43558668b12cf71": 3, "a18fa895d686587a90415cc0a2bb9543b53182635989e0667bc3d26d146751e7": 4}
hash: "64cc69b17f37da034d8aa74ba16d68657cb14d45c47bbacfbc0a915113ce57dd"
