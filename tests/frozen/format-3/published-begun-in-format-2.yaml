# A dealer ledger, as published. Its private parts are withheld, and still hashed.
---
seq: 1
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:25Z"
event: "opened"
round: 0
format: 2
game: "numfield"
rules: 1
players: ["Ada", "Boris", "Cleo", "Dmitri", "Esme"]
settings: {"bonus": 1, "count_self": true, "deadline_hours": 24, "format": "plain", "limit": 100, "proofs": true, "rounds": null, "stall_rounds": 10, "start": 200, "timezone": "UTC", "wording": {}}
secret: "d4735e3a265e16eee03f59718b9b5d03019c07d8b6c51f90da3a666eec13ab35"
pin: "4af77c65db-cf08b9d2d4-055539df4a"
hash: "2e4b2999f18bdba507df113e7c04b87476aee562c7d58c63a3afbe9fdb68a06f"
---
seq: 2
at: "2026-03-01T18:00:00Z"
event: "submitted"
round: 1
player: "Esme"
seat: "Esme"
move: {"bet": 1}
unproven: true
hash: "6730766d48955c5bcf03e33c66840c9e00c2a01ae12f7a8fd66d24c4834f5b58"
---
seq: 3
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:25Z"
event: "resolved"
round: 1
force: true
pin: "6c12aa30e1-2aa0d71997-055539df4a"
hash: "777dcf52ac4fa483628a50c76f8ee55510f3500b1cbef1bcbfa8d272e45e1fe2"
---
seq: 4
at: "2026-03-01T18:00:00Z"
event: "submitted"
round: 2
player: "Dmitri"
seat: "Dmitri"
move: {"bet": 5}
unproven: true
hash: "9885ef1b81be42ca09d6a4d6d52e1fa904b2cd2b510d3a67c1c88bc1cba02d9a"
---
seq: 5
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:25Z"
event: "resolved"
round: 2
force: true
pin: "560c3408b7-f02445a94e-055539df4a"
hash: "123f4ec1e321d4546c93b6712c2a9ce2de634ef0fbba0a4b976b755c436f14f4"
---
seq: 6
at: "2026-03-01T18:00:00Z"
event: "submitted"
round: 3
player: "Dmitri"
seat: "Dmitri"
move: {"bet": 5}
unproven: true
hash: "6903bf120f38e820bac992d7e44bdbfe5f40e9be87f9202055ae99841ecc680c"
---
seq: 7
at: "2026-03-01T18:00:00Z"
event: "submitted"
round: 3
player: "Ada"
seat: "Ada"
move: {"bet": 62}
unproven: true
hash: "da7432aeb7937fdfae438cb84ec8013d6f67298e7725fdaf3c9321193f78bc6c"
---
seq: 8
at: "2026-03-01T18:00:00Z"
event: "submitted"
round: 3
player: "Boris"
seat: "Boris"
move: {"bet": 1}
unproven: true
hash: "77c6c38b3ee086c73a83201a9eef7c317836589214c16c793bda5ca91668b562"
---
seq: 9
at: "2026-03-01T18:00:00Z"
event: "submitted"
round: 3
player: "Cleo"
seat: "Cleo"
move: {"bet": 58}
unproven: true
hash: "05dbc32585d7f885a1dd89364bd6c68af301426412f910b7ffbf714749c280ef"
---
seq: 10
at: "2026-03-01T18:00:00Z"
event: "submitted"
round: 3
player: "Boris"
seat: "Boris"
move: {"bet": 92}
unproven: true
hash: "8f2c9caea5ace33cf6339c4a1bbb5861e079d01d3605d060ff63d3f0ad3a429f"
---
seq: 11
at: "2026-03-01T18:00:00Z"
event: "submitted"
round: 3
player: "Esme"
seat: "Esme"
move: {"bet": 2}
unproven: true
hash: "24c6c8a1e39e9bee83905cd44a19bcae2ee600a281d6d9486a5390dedd5f978c"
---
seq: 12
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:25Z"
event: "resolved"
round: 3
force: true
pin: "228fe5a7b8-3d2ec8561b-055539df4a"
hash: "276d0ea52dcd50a09124cb108171f4e4dde3e136721867f2adc25d5de4e7a8e3"
---
seq: 13
at: "2026-03-01T18:00:00Z"
event: "submitted"
round: 4
player: "Boris"
seat: "Boris"
move: {"bet": 5}
unproven: true
hash: "4f15bd6dda8e362512974862953f51294dbfff7ae35a85b0b42064245aa7e252"
---
seq: 14
at: "2026-03-01T18:00:00Z"
event: "submitted"
round: 4
player: "Cleo"
seat: "Cleo"
move: {"bet": 0}
unproven: true
hash: "3bff406e871cfadcd9b01a61e206c20bca79b775aa64ace426d71a9b220d66b5"
---
seq: 15
at: "2026-03-01T18:00:00Z"
event: "submitted"
round: 4
player: "Ada"
seat: "Ada"
move: {"bet": 5}
unproven: true
hash: "a0ee2d48ccbb1c7232dd91526a6b25e081591857779d3f694404778acda845f0"
---
seq: 16
at: "2026-03-01T18:00:00Z"
event: "submitted"
round: 4
player: "Dmitri"
seat: "Dmitri"
move: {"bet": 1}
unproven: true
hash: "431137fa7bb22426bc1276c847469aa1c1f84b7f45f9d488b087531fc5cdb6ae"
---
seq: 17
at: "2026-03-01T18:00:00Z"
event: "submitted"
round: 4
player: "Dmitri"
seat: "Dmitri"
move: {"bet": 0}
unproven: true
hash: "b5592d55fd6ce800cb16cbedd232f44285960f6e275630cae77fd37639107261"
---
seq: 18
at: "2026-03-01T18:00:00Z"
event: "submitted"
round: 4
player: "Esme"
seat: "Esme"
move: {"bet": 1}
unproven: true
hash: "97b2f71fa34e5b570146523b362f2e9786e8c4af72d3905a9929781be2d65152"
---
seq: 19
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:25Z"
event: "resolved"
round: 4
force: true
pin: "f7eefc8489-c53f249ded-055539df4a"
hash: "85b13f2e319c7763bafccee1318bdc7117bb9812e26d59562509c60eb7cfb0f6"
---
seq: 20
at: "2026-03-01T18:00:00Z"
event: "submitted"
round: 5
player: "Ada"
seat: "Ada"
move: {"bet": 2}
unproven: true
hash: "8d5d4f4898a9e608a74a53b066248c8b4631ce9094bd65c2b440e7ca435da097"
---
seq: 21
at: "2026-03-01T18:00:00Z"
event: "submitted"
round: 5
player: "Cleo"
seat: "Cleo"
move: {"bet": 0}
unproven: true
hash: "f1fc32f21c2d7ac712a6a4876dc31147e2062b779cf3ee547dc49691002554a7"
---
seq: 22
at: "2026-03-01T18:00:00Z"
event: "submitted"
round: 5
player: "Boris"
seat: "Boris"
move: {"bet": 2}
unproven: true
hash: "ba590886cc3fe033c83fb6798f41dffd8fe51ecfb505eddb3d277782dc0027b0"
---
seq: 23
at: "2026-03-01T18:00:00Z"
event: "submitted"
round: 5
player: "Dmitri"
seat: "Dmitri"
move: {"bet": 0}
unproven: true
hash: "a4444ed06b8f1802484ad003497ed1bbbe6617258bfa77c3ea30365be0534dfb"
---
seq: 24
at: "2026-03-01T18:00:00Z"
event: "submitted"
round: 5
player: "Esme"
seat: "Esme"
move: {"bet": 2}
unproven: true
hash: "d884e7c5e812937fdf0511144e2399073addaedb4b2f43b54837414ebd90ba1b"
---
seq: 25
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:25Z"
event: "resolved"
round: 5
force: true
pin: "395913895b-c53f249ded-055539df4a"
hash: "aac891802f24937072f2944c24a285a8305e905bc9e5761ffe7e7bfdac329070"
---
seq: 26
at: "2026-03-01T18:00:00Z"
event: "submitted"
round: 6
player: "Dmitri"
seat: "Dmitri"
move: {"bet": 50}
unproven: true
hash: "fa3ad033795a58d1f951ed7ef1dea307a359f6121605e28e8e7dc2d940538be7"
---
seq: 27
at: "2026-03-01T18:00:00Z"
event: "submitted"
round: 6
player: "Ada"
seat: "Ada"
move: {"bet": 1}
unproven: true
hash: "26059ec88585b52717e6cae5b25bb33b5b2ebb95de1910f2379658584f83af44"
---
seq: 28
at: "2026-03-01T18:00:00Z"
event: "submitted"
round: 6
player: "Cleo"
seat: "Cleo"
move: {"bet": 26}
unproven: true
hash: "14daa22fa3d94e7d536c97aea7391fa34708d131490d1f307e856da24cec4260"
---
seq: 29
at: "2026-03-01T18:00:00Z"
event: "submitted"
round: 6
player: "Boris"
seat: "Boris"
move: {"bet": 1}
unproven: true
hash: "1bedd8d0f0e1420bcfdecc9452a67b088f496f8c25ba7b6a9169d02e94404267"
---
seq: 30
at: "2026-03-01T18:00:00Z"
event: "submitted"
round: 6
player: "Esme"
seat: "Esme"
move: {"bet": 1}
unproven: true
hash: "1f556e39a11b61d419e376fab412fd924a5837e56fea2c6a104ef3ed58d45af5"
---
seq: 31
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:25Z"
event: "resolved"
round: 6
force: true
pin: "a906f9789d-9a7f564961-055539df4a"
hash: "2bf5310ec5f01ae6e0bca9cb2bd295540be0bc32d4e3b0f38c1404d42990ff12"
---
seq: 32
at: "2026-03-01T18:00:00Z"
event: "submitted"
round: 7
player: "Ada"
seat: "Ada"
move: {"bet": 0}
unproven: true
hash: "7fe1a938c78e517c7ce9efb35e352399c393cb6703740a0f01d68f947a3522a3"
---
seq: 33
at: "2026-03-01T18:00:00Z"
event: "submitted"
round: 7
player: "Boris"
seat: "Boris"
move: {"bet": 99}
unproven: true
hash: "3cff6279a0c33e495b120d3cf8dfe6955c496e8fa4316d95d8588b7defe399b5"
---
seq: 34
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:25Z"
event: "resolved"
round: 7
force: true
pin: "995f273965-c748b8e3f5-055539df4a"
hash: "30e9ae9d9e31f9fbf34412b26a0bf91e4d844d4276112289a80cbe5498a92b0a"
---
seq: 35
at: "2026-03-01T18:00:00Z"
event: "submitted"
round: 8
player: "Esme"
seat: "Esme"
move: {"bet": 0}
unproven: true
hash: "9374dbe36cfd7aecd61864fcf0cbc9a1bd03dbbddc87a45fff17f239a7ac3dfa"
---
seq: 36
at: "2026-03-01T18:00:00Z"
event: "submitted"
round: 8
player: "Boris"
seat: "Boris"
move: {"bet": 1}
unproven: true
hash: "7e6784fcd4e2a1ad2749452a1f8058daf852ec8b057bc6dafbed145941a8a43d"
---
seq: 37
at: "2026-03-01T18:00:00Z"
event: "submitted"
round: 8
player: "Ada"
seat: "Ada"
move: {"bet": 0}
unproven: true
hash: "e9cfed45e1a1d024363fea7c7cd92b39b2fe3904979c990871c1b141540c2420"
---
seq: 38
at: "2026-03-01T18:00:00Z"
event: "submitted"
round: 8
player: "Cleo"
seat: "Cleo"
move: {"bet": 0}
unproven: true
hash: "067e2bb3a0f1ad6a61c78d0cbe70e68c5251639fdc97936469ba6627013f635a"
---
seq: 39
at: "2026-03-01T18:00:00Z"
event: "submitted"
round: 8
player: "Dmitri"
seat: "Dmitri"
move: {"bet": 1}
unproven: true
hash: "ff405373d98203a6897f6159d6b829012682c028f655f5fcfb5c88449a904386"
---
seq: 40
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:25Z"
event: "resolved"
round: 8
force: true
pin: "6bfc528669-c748b8e3f5-055539df4a"
hash: "1621ff234dc3b03107cb11e98aeb27ea7b3863b49b0ca7190c45cfa4e5c7cade"
---
seq: 41
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:25Z"
event: "resolved"
round: 9
force: true
pin: "21a8a14bb3-c748b8e3f5-055539df4a"
hash: "fee2e8fad8400a6c12dbd1fdd0002f8f097a039fd3e08d8949a26785b745123a"
---
seq: 42
at: "2026-03-01T18:00:00Z"
event: "submitted"
round: 10
player: "Boris"
seat: "Boris"
move: {"bet": 1}
unproven: true
hash: "e4a053e747e5934c31167aacab1561ab1e21bd365fb67fed5175479eb5e0b071"
---
seq: 43
at: "2026-03-01T18:00:00Z"
event: "submitted"
round: 10
player: "Cleo"
seat: "Cleo"
move: {"bet": 1}
unproven: true
hash: "00b300250e239a176a6dd95d523fb22fa6091b8fcc0fa6373bea85f3afc4d33d"
---
seq: 44
at: "2026-03-01T18:00:00Z"
event: "submitted"
round: 10
player: "Cleo"
seat: "Cleo"
move: {"bet": 36}
unproven: true
hash: "409a212a16c6d93ab7a11349c400b67156ec39aae3707fcaadd3157a64817c38"
---
seq: 45
at: "2026-03-01T18:00:00Z"
event: "submitted"
round: 10
player: "Dmitri"
seat: "Dmitri"
move: {"bet": 2}
unproven: true
hash: "337b5e996bdc21bfa1622785ebaf0035e206a6bd79d9c12062c7df4f2ff5397d"
---
seq: 46
at: "2026-03-01T18:00:00Z"
event: "submitted"
round: 10
player: "Esme"
seat: "Esme"
move: {"bet": 51}
unproven: true
hash: "9a1480ecd349d29c11ac90cc7976784327bea5e6261c38ba005b0d5f68b57940"
---
seq: 47
at: "2026-03-02T13:30:00Z"
logged: "2026-03-02T13:30:00Z"
event: "resolved"
round: 10
force: true
pin: "9ece86e5a8-8979d1c4ee-055539df4a"
withheld: "a8ce4698314a4e1f184f799da6ec5a2a5bf4875bdb827deac4ec3d282a0d6124"
hash: "fee771409df213087e5ec4897135d1086c4b64ace41106d5a37acf9cdd09c717"
---
seq: 48
at: "2026-03-02T13:30:00Z"
logged: "2026-03-02T13:30:00Z"
event: "finished"
round: 11
pin: "130753a538-8979d1c4ee-055539df4a"
withheld: "827c62e1e5bdbcd37c1d277a3fb1ddef9663bf127c2d5ce22c752d4b6f51e15a"
hash: "dffcae63d0d4f67a6e2d52777eef1b09b6ba42a17c184495879f08bd72940333"
