# A dealer ledger, as published. Its private parts are withheld, and still hashed.
---
seq: 1
at: "2026-03-01T18:00:00Z"
logged: "2026-03-03T12:00:00Z"
event: "opened"
round: 0
format: 3
game: "pot"
rules: 2
file: "title: Pot\nplayers: 2 to 8\nrounds: 2\ncarry: [gold]\ntrades: [gold]\ncolumns:\n  gold: {start: 10, seen: private}\n  points: {start: 0, seen: public}\nround:\n  - ask: Bid.\n    for:\n      bid: {number: 0 to gold, default: 0}\n  - public:\n      won: PLACE(bid, -seat) = 1\n  - set:\n      gold: gold - bid\n      points: points + won\nfinish:\n  - win: PLACE(points) = 1"
players: ["Ada", "Boris", "Cleo"]
season: "de20c5f42f0cdea7d42ff533336b1dfbdbad23e914fff4a7275d28df58d0c912"
settings: {"deadline_at": null, "deadline_hours": null, "format": "plain", "proofs": true, "rounds": null, "timezone": "UTC", "wording": {}}
secret: "4a9e020d470bbc8033cd5267a7d1fb899f093cd00dcaf92eba662015410c9960"
pin: "4af77c65db-2bbae79f68-c52c059955"
origins: ["f940dc05e415aab93e2a774c53de33c3074d9c19733e243a584704ed334bad21", "abe2da8e811d033069cbbbb1f4107cd3fa372ac61b13929c8500a8eb57edd318"]
stand_in: {"gold": {"Ada": "5", "Boris": "9", "Cleo": "0"}}
withheld: "72058e69d2a906b60a3160a4be6a4ff82758a4ddc1245510541911b11a9ec57f"
hash: "a4f85d4bb2eeddf87b9ad05c1a9a33ed6a40f9a2ce5d958f2a3e0f1894d34140"
---
seq: 2
at: "2026-03-02T12:00:00Z"
logged: "2026-03-02T12:00:00Z"
event: "sent"
round: 1
formerly: ["e0ffe183a093a60ceb7644633fe7ed66c451eeef010cc44bec3d7623f3e8cd16"]
withheld: "0b6f7ddbc649ba13d79141e952172d88496381eb2c06e2171cfdde35e423d2c5"
hash: "9246077e431ac4b8ee6b90408fc13e6f0a2fac6805d7942b8d0b9e2e30630fab"
---
seq: 3
at: "2026-03-02T12:00:00Z"
logged: "2026-03-02T12:00:00Z"
event: "sent"
round: 1
formerly: ["54a7be082482e81f6f3abbfc44abfef099171db8ccba9ea131626d7266f75885"]
withheld: "ac66cd1bddceb81acdf26a9830f117990bfcd166d2e4aa49c1c0996190060c5a"
hash: "220079539a30d7848f1e823a3df6d7b5cdd7e92748f90ef03adb7ef4218fb8ae"
---
seq: 4
at: "2026-03-02T12:00:00Z"
logged: "2026-03-02T12:00:00Z"
event: "sent"
round: 1
formerly: ["e1e039e3c492d89f22b5ffd3eb8019bee9840a2aa2880d64db00302df137ce88"]
withheld: "3ec8fdfa24562cb3577badebab5a7efaa695e557e93bd48b3ec759a732cad1e0"
hash: "7c58b4447a20b3cb4484c709d37e396d34685abd7551b914948e979069ba43ea"
---
seq: 5
at: "2026-03-02T12:00:00Z"
logged: "2026-03-02T12:00:00Z"
event: "sent"
round: 1
formerly: ["a0407e4502543b2db751033e9de7843904205a99189796bc4f59ad2e74c695d8"]
withheld: "432274a9f5392694d37b512263fd6cdff5d0565edc649580713d3abb5a56fce5"
hash: "bd79100bf3fec1534ebcf1e6f91775712d2334855b0ce2a2b03e23d8906d5720"
---
seq: 6
at: "2026-03-02T12:00:00Z"
logged: "2026-03-02T12:00:00Z"
event: "submitted"
round: 1
player: "Ada"
seat: "Ada"
move: {"bid": 4}
formerly: ["ea31325f8c053b4b79dd8b05e366fb6ba8c54096f9b1730ecece15d3d162bd92"]
withheld: "b58f99832064eef9c27d77b3fe3454efd27dc609450aafc75ccdf65d5e210e82"
hash: "aeb93244e0576e1948165cc56057707924b76eb4fe53a75f4bf2d329a04c136b"
---
seq: 7
at: "2026-03-02T12:10:00Z"
logged: "2026-03-02T12:10:00Z"
event: "dated"
round: 1
entry: 6
sent: "2026-03-02T11:00:00Z"
counts: true
pin: "802202a87b-0faa33fe73-c167284525"
formerly: ["efe25cb8921698c329eb377039b587fa10fe61d78e6c1247a2a5e2675c2f5f45"]
withheld: "a8e48d8cd53d54a0181a085f2e722bdcbd2e2530d43a205299d18ec057271707"
hash: "02b42d3d44e828d2e126aaedf7e09725a36910b7968cf8312c21bcc5a4d0bb7e"
---
seq: 8
at: "2026-03-02T11:05:00Z"
logged: "2026-03-02T12:10:00Z"
event: "held"
round: 1
formerly: ["3964bbc51b67d2c0db35758a6fd69766dc538a10f0126a1fefb19490dbd715a7"]
withheld: "b281659038f1de81964bf3b2e510bf0a3d72abcbf202626fa25d60030a93df2c"
hash: "44bc0df32359a45f7feb2e6959cffdefabedeac86db3d80d95bb8166d6c0d729"
---
seq: 9
at: "2026-03-02T12:10:00Z"
logged: "2026-03-02T12:10:00Z"
event: "held"
round: 1
formerly: ["6527382e35a9b4024e4c001969e1d11517bab5633a1c53b757be450a4f98f324"]
withheld: "0595ac899d26c314d4a906675cb3b301929c6dac5eb9768ead4d966735a02528"
hash: "b24da54e43fd3266a4d364c07290ad04b366457543b2de7a23c1abd659f197e7"
---
seq: 10
at: "2026-03-02T12:10:00Z"
logged: "2026-03-02T12:20:00Z"
event: "submitted"
round: 1
player: "Boris"
seat: "Boris"
move: {"bid": 3}
formerly: ["8c7efb5d3d51320f63f46d5bb6a957c8963f7d9a3210ab731b3158a64b0440ee"]
withheld: "2e61daeadcc3e66e5be9705a82a88570ba72d41cad53b9d973efbfd7516245f5"
hash: "9a624b2d338e4d6725233cd3db2389ad148852c573cf364e571efbeb9b200983"
---
seq: 11
at: "2026-03-02T12:20:00Z"
logged: "2026-03-02T12:20:00Z"
event: "held"
round: 1
formerly: ["818b9c534255475a04fa61c61716547be9c5a340cd51e1fe090ba0b06a956eb3"]
withheld: "6c94c7fb2ec6d1fd0dad4355aff88be572e2b1c1365ba1af02a2fa50173f437d"
hash: "60b88af14faf93b2bb8ce9ae5e75e8178bedba67e0e50a6c5f28817b80178a4c"
---
seq: 12
at: "2026-03-02T12:30:00Z"
logged: "2026-03-02T12:30:00Z"
event: "resolved"
round: 1
force: true
pin: "6c12aa30e1-b6dddfeb07-c52c059955"
formerly: ["0e17269d5a1c51082a790e6cadd0e4d0eea426c5e898e3aca30a847b1589ac1c"]
withheld: "bf74e1d87a54f700947f76e21d5198049453618facf5176b2e4a5ea779f063f8"
hash: "ebfe83ac703e4eb58552e55310251353a23c7999e9cc9394d76bc6f9241bd2f2"
---
seq: 13
at: "2026-03-02T12:40:00Z"
logged: "2026-03-02T12:40:00Z"
event: "voided"
round: 1
entry: 12
undo: true
pin: "802202a87b-0faa33fe73-c167284525"
formerly: ["958df4adc8c41481ccedaee16f1c0b15114cfb45b01aada88915986408d49d7a"]
withheld: "b76aaaf0ba87eed3ed8ea20539e742527099f87a2c4ec2d24495eba44c864a08"
hash: "f14bdd2dc81fed47a112363d0fcbb6f5f7653f52c0150b52e923263aae3e089f"
---
seq: 14
at: "2026-03-02T12:50:00Z"
logged: "2026-03-02T12:50:00Z"
event: "resolved"
round: 1
force: true
pin: "6c12aa30e1-b6dddfeb07-c52c059955"
formerly: ["db5d2a7aaacd9330f01b394b50f1caba76ae6087e4c16062222cb3d19ea6647b"]
withheld: "51b785fef7abdb4d071ee89739302cb86d3bb468229008b29dd0fcf28d18a1e2"
hash: "af51b75caaef6b4996ae5aeadbef6a1b75402bac8cac662c95a857b2e53e1e80"
---
seq: 15
at: "2026-03-02T12:50:00Z"
logged: "2026-03-02T12:50:00Z"
event: "sent"
round: 2
formerly: ["e6bb3f75457576daf4ed714ffe5da6151027f24013fc39e732c12b78b0b270ef"]
withheld: "79b434da4d919b508eb835f50520fce5f8b9dacd2be0ce3fa4b950e5426cae63"
hash: "fd04321323be75df9b934e14bc12a157516db93490f1616234872b3c0df32c9e"
---
seq: 16
at: "2026-03-02T12:50:00Z"
logged: "2026-03-02T12:50:00Z"
event: "sent"
round: 2
formerly: ["8355f2a16317b76b36489c3701cacbb4efd06a8d340888b6471816d68209a6b1"]
withheld: "28f295f22ed225307b9aa4e013d4f88370925fb60b2ec0575ace2ed6e81f4b0e"
hash: "709deb50f92ac492544c904eb6e499d6be67062366eb67d661296033ec40e262"
---
seq: 17
at: "2026-03-02T12:50:00Z"
logged: "2026-03-02T12:50:00Z"
event: "sent"
round: 2
formerly: ["973d696f24d477c26fec06c730807f931561c9fe554dedce6c3e7192455c97a5"]
withheld: "3b666bd9a4210927a05a76b3e2116d32ce18ccbb0c4cee055159441414ced966"
hash: "36c9af69f8e0b6227d4f1b4ea3e3b4b070ea7da9b75f5ce957ab4b776549a39f"
---
seq: 18
at: "2026-03-02T12:50:00Z"
logged: "2026-03-02T12:50:00Z"
event: "sent"
round: 2
formerly: ["4c385c83999724f296cad4b2cf204dfcc921b0dfaae996ca301820dfb253af29"]
withheld: "d1c1a4c4b5de39be0d63ab077b0afb70ba3461f7a81000473e21cbae59d519a1"
hash: "d0232341831003372f9a71e5a62c360d7697a0eaa9be18cd0f59ac07ffe8ddd1"
---
seq: 19
at: "2026-03-02T12:50:00Z"
logged: "2026-03-02T12:50:00Z"
event: "sent"
round: 2
formerly: ["5f94dc3ebf90e36d7fc0574974a2f5e1b44b86d305199177524ee8962eb53fa3"]
withheld: "93b9036ccc6ace582fd9c46bbcba1b56d833e14b271ed78935eefb8e7eaf25cb"
hash: "dc6dad5496be728bdda5a7bf6df4f7ab0996256646cdf53e702cd56b60d71b05"
---
seq: 20
at: "2026-03-02T12:50:00Z"
logged: "2026-03-02T12:50:00Z"
event: "sent"
round: 2
formerly: ["c2889e78cb84159a147db9cb40576969ab73b53e147b760a66836c4a6098866a"]
withheld: "acf40d956ce9f22a74b9c9bfedafad7fb205e80398dedb94721e9d9ae4fa22be"
hash: "68f6835a86cf5761c143409f74a551b6a3a2b0131644d301f64859d0210ea717"
---
seq: 21
at: "2026-03-02T12:50:00Z"
logged: "2026-03-02T12:50:00Z"
event: "sent"
round: 2
formerly: ["6af17fff836d248bccca7db6022b4b8d864d56eb7ea75b2683486d2c063d467c"]
withheld: "ab80ad5ca8cdefb5d393a52bf08fe86627f4313db4a72280bc4062c0e6b85ae2"
hash: "656af0323cb8bc3e07cdd2f062c6154ecf3836e3ba77cf95e43a321fd98f41c4"
---
seq: 22
at: "2026-03-02T13:00:00Z"
logged: "2026-03-02T13:00:00Z"
event: "amended"
round: 2
entry: 10
move: {"bid": 9}
player: "Boris"
seat: "Boris"
pin: "557d263ba9-ad0644aadd-0a107a2142"
formerly: ["9c34fde5f247b229ca2390fa0927625fa9a8af068ccf674e255ee610f2539394"]
withheld: "4a4bbd5622e2fe88cb440a767cd04a0d2b3e8db59e2bedf5d56296fb6c039452"
hash: "0d29ccbf1f2914016b524a82b3026e58bf6fcade7f880ca77f509ea06d1a8e01"
---
seq: 23
at: "2026-03-02T13:00:00Z"
logged: "2026-03-02T13:00:00Z"
event: "substituted"
round: 2
player: "Cleo"
seat: "Cleo"
by: "Zed"
formerly: ["f229229e2808b2a83c3c7bc275c8251a23b5e07ac87e83306a7f7b41abfc5d00"]
withheld: "247890bf404570e54bfbc0e06dbfeb4df60e13ad3a23faa37a7275e9478e809c"
hash: "c3ddef22f34b196a7a0d9fd0810e2b415aaa2983e670e15641d2751688052ca8"
---
seq: 24
at: "2026-03-02T13:00:00Z"
logged: "2026-03-02T13:00:00Z"
event: "proposed"
round: 2
formerly: ["179c166a1097eef3b936d0a15411716620f9aef71c489af2f880b91c502dd03d"]
withheld: "d04e7a526148ecda38f65d22f96bf405a2fd1e23fc18cd667b7d2cfc95b58eb5"
hash: "ee41476680e73dd76260ffa7f837a9eacd10c8012e080fc527ffdb0612d24fe3"
---
seq: 25
at: "2026-03-02T13:00:00Z"
logged: "2026-03-02T13:00:00Z"
event: "transferred"
round: 2
player: "Boris"
seat: "Boris"
payments: [{"amount": "1", "giver": "Ada", "holding": "gold", "taker": "Boris"}]
pin: "6c12aa30e1-11d906f99c-9b5189a07d"
formerly: ["d2d2b264be9ff6014e447a5b508bd66dbe9a68361bda29f6689bdc39f1dd44ae"]
withheld: "ab500700d88619b2823451a386bcf93ec659af2553db71d5dfae47001149b884"
hash: "44d206bd02bb351051eefc9631ceef0af48fb62d9fd47cc6c64d6de1ed842937"
---
seq: 26
at: "2026-03-02T13:10:00Z"
logged: "2026-03-02T13:10:00Z"
event: "held"
round: 2
formerly: ["97e56a750d2c6484ee6e01beeeed18dccb0486b44040a45f78d0f6f760586db6"]
withheld: "f5de9284e091be5453b41091fc4423ad531217dfb1ede4812a528668ac7e6dfd"
hash: "f0bb8984d142d3673516af809bef73290e0bd4bbb77d8c1472303bc4d463b340"
---
seq: 27
at: "2026-03-02T13:20:00Z"
logged: "2026-03-02T13:20:00Z"
event: "finished"
round: 2
reason: "Ada concedes."
winners: ["Boris"]
pin: "d9ca801e3a-11d906f99c-4f53cda18c"
formerly: ["a880fe3541ff8c7cca0ecb683a67c97967593f90110ef73f9c8632408013e612"]
withheld: "c5c4411a289fc262f66680a1e5c3ce189b92fd199f30a8f64c1c49c26458dcad"
hash: "b5b466f417af9a4b28ef5836633de303ea2ee357a77d1a37c9d05bea3bc85438"
---
seq: 28
at: "2026-03-02T13:20:00Z"
logged: "2026-03-02T13:20:00Z"
event: "noted"
round: 2
withheld: "f64412603393ad7e44ad92a7a47ee8b7d868a88421282d655729e019d3090d7e"
hash: "7f1fb7a97ea4c8c6e3ecee5d93252a3ef80ddce8083e12722f8ee441659b20e9"
