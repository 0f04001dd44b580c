# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "opened"
format: 1
game: "human-auction"
rules: 1
players: ["Ada", "Boris", "Cleo", "Dmitri", "Esme", "Farid"]
settings: {"bank": {}, "beaten_points": "1", "buying_hours": 24, "buying_limit": 500, "cash": 150, "certificate_points": "1", "deadline_hours": 48, "format": "plain", "inactivity_limit": 3, "inactivity_points": "1", "income_cap": 20, "loan": 100, "proofs": true, "repeat_points": "0.5", "rounds": 10, "set_points": "5", "timezone": "UTC", "unit_points": "0.9", "unit_price": 100, "waiver_size": 5, "winners": 3, "wording": {}}
secret: "4fc82b26aecb47d2868c4efbe3581732a3e7cbcc6c2efb32062c08170a05eeb8"
result: "2fa7fac5c6b93c2b03c00480f17790a3"
hash: "7205463ff654a5687ec6e7d4f59ba426cefbc560143bffb20bfb40e486a77a1e"
---
seq: 2
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Ada"
text: "Ada 5m, Boris 5m, Cleo 200m"
move: {"bids": [{"amount": 5, "target": "Ada"}, {"amount": 5, "target": "Boris"}, {"amount": 200, "target": "Cleo"}]}
hash: "b6272326f33fd51cff54c7e525580741fd337b7612a74f85c6ae08008b78ef74"
---
seq: 3
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Cleo"
text: "Dmitri 21m"
move: {"bids": [{"amount": 21, "target": "Dmitri"}]}
hash: "0f4fdd15bda73c54aa6c77277dd0331530b6918abd2266eacd53038370bc3d8f"
---
seq: 4
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Esme"
text: "Farid 200m, Esme 21m"
move: {"bids": [{"amount": 200, "target": "Farid"}, {"amount": 21, "target": "Esme"}]}
hash: "b3990090d472bdd07e680a3301e9d0419ab93d77933f2cf71e8bc288dda32236"
---
seq: 5
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Cleo"
text: "Dmitri 5m, Cleo 12m, Farid 21m"
move: {"bids": [{"amount": 5, "target": "Dmitri"}, {"amount": 12, "target": "Cleo"}, {"amount": 21, "target": "Farid"}]}
hash: "4cbbe6a258a2c1f724cd690ce9b74e1b0c1db12975a97c5a9632ff89dfd76e1d"
---
seq: 6
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Dmitri"
text: "Dmitri 45m, Esme 5m, Cleo 200m, Ada 2m, Farid 12m, Boris 200m"
move: {"bids": [{"amount": 45, "target": "Dmitri"}, {"amount": 5, "target": "Esme"}, {"amount": 200, "target": "Cleo"}, {"amount": 2, "target": "Ada"}, {"amount": 12, "target": "Farid"}, {"amount": 200, "target": "Boris"}]}
hash: "0dd441098e815b00120f68df96866f7a50034dc0c4245ccfc0d20e35c9118aef"
---
seq: 7
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Farid"
text: "Cleo 0m, Farid 200m, Esme 5m"
move: {"bids": [{"amount": 0, "target": "Cleo"}, {"amount": 200, "target": "Farid"}, {"amount": 5, "target": "Esme"}]}
hash: "6037a5b10f503c20f6a2a6c12b6b422ebf1ad96497d7019e72dba3e6e82d0570"
---
seq: 8
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Boris"
text: "Boris 0m, Farid 5m, Dmitri 5m, Ada 0m, Cleo 5m, Esme 200m"
move: {"bids": [{"amount": 0, "target": "Boris"}, {"amount": 5, "target": "Farid"}, {"amount": 5, "target": "Dmitri"}, {"amount": 0, "target": "Ada"}, {"amount": 5, "target": "Cleo"}, {"amount": 200, "target": "Esme"}]}
hash: "01b009b72d82acfcaac918d25f9ac563c64e2daf1cedf057fc34bb96abc21f30"
---
seq: 9
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "resolved"
force: true
result: "4393052529fa2d5e49217c82ad9e0f1a"
hash: "049c1b68ebbae93b8f0e9b925d8fa2862a667b47244305dba3ea6ff722b6aa13"
---
seq: 10
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Dmitri"
text: "Ada 21m, Dmitri 21m, Farid 200m"
move: {"bids": [{"amount": 21, "target": "Ada"}, {"amount": 21, "target": "Dmitri"}, {"amount": 200, "target": "Farid"}]}
hash: "5b3c1aa77465ff298b3ce1fa17c71e7c8a37542fba10fefc73d754fa2efc6a25"
---
seq: 11
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Esme"
text: "Ada 45m"
move: {"bids": [{"amount": 45, "target": "Ada"}]}
hash: "e7c250f91b1cddfc5509ff7dca9baa3ac8c0127ce2496c8184676e5a69030342"
---
seq: 12
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Boris"
text: "Ada 45m, Cleo 2m, Farid 0m, Dmitri 5m, Esme 45m"
move: {"bids": [{"amount": 45, "target": "Ada"}, {"amount": 2, "target": "Cleo"}, {"amount": 0, "target": "Farid"}, {"amount": 5, "target": "Dmitri"}, {"amount": 45, "target": "Esme"}]}
hash: "fecd0d1b1da4977c1875a3c8e81abb20ac848efbcefe6c79182c182bb190b2fd"
---
seq: 13
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Cleo"
text: "Cleo 2m, Esme 21m, Dmitri 21m, Ada 21m, Boris 5m"
move: {"bids": [{"amount": 2, "target": "Cleo"}, {"amount": 21, "target": "Esme"}, {"amount": 21, "target": "Dmitri"}, {"amount": 21, "target": "Ada"}, {"amount": 5, "target": "Boris"}]}
hash: "f8b7467fac6bc983963fbc0afd4421eddc4d2810869e2a27253b688837bd425f"
---
seq: 14
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Cleo"
text: "Farid 0m, Boris 2m, Dmitri 45m, Cleo 2m"
move: {"bids": [{"amount": 0, "target": "Farid"}, {"amount": 2, "target": "Boris"}, {"amount": 45, "target": "Dmitri"}, {"amount": 2, "target": "Cleo"}]}
hash: "f4089681ad9398815ce35f3d22523512603ed14d35fccfc1880a188b76eda981"
---
seq: 15
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Farid"
text: "Esme 0m, Ada 12m"
move: {"bids": [{"amount": 0, "target": "Esme"}, {"amount": 12, "target": "Ada"}]}
hash: "ff9b350f3ff96d81d9ce76ae027ddc8559fef04e65047c36f906eb87c38ac4c5"
---
seq: 16
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Ada"
text: "Cleo 21m, Boris 21m, Dmitri 21m, Farid 200m, Esme 45m, Ada 0m"
move: {"bids": [{"amount": 21, "target": "Cleo"}, {"amount": 21, "target": "Boris"}, {"amount": 21, "target": "Dmitri"}, {"amount": 200, "target": "Farid"}, {"amount": 45, "target": "Esme"}, {"amount": 0, "target": "Ada"}]}
hash: "093f377c10a400d7d471d13e245b406c5ed5703caaad0c856c64244d3349a6e7"
---
seq: 17
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "resolved"
force: true
result: "ec57d9a0135fb8030c12c87c73046929"
hash: "795b7fa60b34ab3cd2cf14e350ff8d4f30ad494e7f40cb03723f082959e17589"
---
seq: 18
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Cleo"
text: "Esme 5m, Dmitri 5m, Ada 0m, Boris 5m, Farid 45m, Cleo 5m"
move: {"bids": [{"amount": 5, "target": "Esme"}, {"amount": 5, "target": "Dmitri"}, {"amount": 0, "target": "Ada"}, {"amount": 5, "target": "Boris"}, {"amount": 45, "target": "Farid"}, {"amount": 5, "target": "Cleo"}]}
hash: "b963d16f9fa393222a19ea2061c05e1a40cac1efbd5538c02cb36fec22e50214"
---
seq: 19
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Esme"
text: "Ada 45m"
move: {"bids": [{"amount": 45, "target": "Ada"}]}
hash: "1b7cb3e3be917327788fc784fdfa7d4e23c2b7461b2daec06cb6d3881f6e12b1"
---
seq: 20
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Dmitri"
text: "Boris 45m, Dmitri 45m, Ada 45m"
move: {"bids": [{"amount": 45, "target": "Boris"}, {"amount": 45, "target": "Dmitri"}, {"amount": 45, "target": "Ada"}]}
hash: "667ba802cf5238e88fe7d5bac5529191c8e5c5b6711c2b937c83d24bbe40393d"
---
seq: 21
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Boris"
text: "Dmitri 200m, Farid 5m, Boris 21m, Cleo 5m, Ada 45m, Esme 12m"
move: {"bids": [{"amount": 200, "target": "Dmitri"}, {"amount": 5, "target": "Farid"}, {"amount": 21, "target": "Boris"}, {"amount": 5, "target": "Cleo"}, {"amount": 45, "target": "Ada"}, {"amount": 12, "target": "Esme"}]}
hash: "51cf19c7487a7e2c1e140445e0960c8bdb5b5f7bf343c9abbe4e3f9d00c28e3a"
---
seq: 22
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Ada"
text: "Boris 21m, Esme 5m"
move: {"bids": [{"amount": 21, "target": "Boris"}, {"amount": 5, "target": "Esme"}]}
hash: "1abcedf51195a91f2bfb74653244ac3e9bb6e7df32e12998f3c0abbe8d703a50"
---
seq: 23
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Farid"
text: "Farid 200m, Esme 2m, Ada 2m, Cleo 0m"
move: {"bids": [{"amount": 200, "target": "Farid"}, {"amount": 2, "target": "Esme"}, {"amount": 2, "target": "Ada"}, {"amount": 0, "target": "Cleo"}]}
hash: "38709e492c5334a684ae7de610a22b98e1214afae6cd867c70eb58a09895adfe"
---
seq: 24
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "resolved"
force: true
result: "d240610960c27fa0fc9895766b5138b8"
hash: "c2244f458149efbaad92ca7ee24e0cab89f9faea30ed3561de11204196fb7424"
---
seq: 25
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Dmitri"
text: "Esme 21m, Dmitri 21m, Cleo 0m, Boris 21m, Ada 12m"
move: {"bids": [{"amount": 21, "target": "Esme"}, {"amount": 21, "target": "Dmitri"}, {"amount": 0, "target": "Cleo"}, {"amount": 21, "target": "Boris"}, {"amount": 12, "target": "Ada"}]}
hash: "768d58ef10b4fb491991016278bf6a865239073a9eeb3cff14acd6e4cdb3a1e5"
---
seq: 26
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Esme"
text: "Cleo 5m, Dmitri 0m, Farid 5m, Boris 5m, Esme 2m, Ada 5m"
move: {"bids": [{"amount": 5, "target": "Cleo"}, {"amount": 0, "target": "Dmitri"}, {"amount": 5, "target": "Farid"}, {"amount": 5, "target": "Boris"}, {"amount": 2, "target": "Esme"}, {"amount": 5, "target": "Ada"}]}
hash: "cde081236eb92658842e9446e6143b0e59e8f5cc4a6a27ae9dfb97bb20a5816d"
---
seq: 27
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Boris"
text: "Ada 21m, Dmitri 5m"
move: {"bids": [{"amount": 21, "target": "Ada"}, {"amount": 5, "target": "Dmitri"}]}
hash: "403ae05fd97a98df4a476fd2c35ef9cfae46fde4006eba65ae5d15a922083837"
---
seq: 28
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Farid"
text: "Farid 45m"
move: {"bids": [{"amount": 45, "target": "Farid"}]}
hash: "60a04bc48c0220876ad17879d384d4eca619db60d8c3d645cb3e9f3458996a17"
---
seq: 29
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Ada"
text: "Farid 2m, Boris 12m, Esme 2m, Ada 45m, Cleo 21m, Dmitri 2m"
move: {"bids": [{"amount": 2, "target": "Farid"}, {"amount": 12, "target": "Boris"}, {"amount": 2, "target": "Esme"}, {"amount": 45, "target": "Ada"}, {"amount": 21, "target": "Cleo"}, {"amount": 2, "target": "Dmitri"}]}
hash: "0f48e28d3ced9ce7f0b8f7e6a892a97e051d629c56beeddc33e1853fac22ae81"
---
seq: 30
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Cleo"
text: "Boris 5m, Farid 5m"
move: {"bids": [{"amount": 5, "target": "Boris"}, {"amount": 5, "target": "Farid"}]}
hash: "3d9f173bd2c0f3a7f86e6ac82dbd62d7553cc4be523567d833e8657339068623"
---
seq: 31
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "resolved"
force: true
result: "0e30edcd89081ad0fb2310db315dd48e"
hash: "4ee91937c492369542db7dec62bfe54ed22ac09648cc59c1fb6ac45ab4b52679"
---
seq: 32
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Esme"
text: "Boris 200m, Ada 5m, Cleo 0m, Farid 45m, Dmitri 0m"
move: {"bids": [{"amount": 200, "target": "Boris"}, {"amount": 5, "target": "Ada"}, {"amount": 0, "target": "Cleo"}, {"amount": 45, "target": "Farid"}, {"amount": 0, "target": "Dmitri"}]}
hash: "9bf6a2e352c6e6249c5538bbca583dd08a82525d87c65e6ecd4e00f6381574e5"
---
seq: 33
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Boris"
text: "Esme 0m, Dmitri 5m, Ada 0m"
move: {"bids": [{"amount": 0, "target": "Esme"}, {"amount": 5, "target": "Dmitri"}, {"amount": 0, "target": "Ada"}]}
hash: "7aaf6599db537a89ad26c2229137d69c920f7bd2c37bd1ca16a3d9c70d890e96"
---
seq: 34
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Cleo"
text: "Farid 0m, Esme 45m, Ada 12m, Cleo 5m, Dmitri 2m, Boris 12m"
move: {"bids": [{"amount": 0, "target": "Farid"}, {"amount": 45, "target": "Esme"}, {"amount": 12, "target": "Ada"}, {"amount": 5, "target": "Cleo"}, {"amount": 2, "target": "Dmitri"}, {"amount": 12, "target": "Boris"}]}
hash: "277dcf47d0c1b11b56170cb9804ffb05369e4d66d51db02717a1056884a5a432"
---
seq: 35
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Ada"
text: "Farid 2m, Ada 21m, Boris 200m, Esme 12m"
move: {"bids": [{"amount": 2, "target": "Farid"}, {"amount": 21, "target": "Ada"}, {"amount": 200, "target": "Boris"}, {"amount": 12, "target": "Esme"}]}
hash: "28950b3329e0a19760ed4554986058397f78ee9aa4c5b8ee98f2cfa3f71321cc"
---
seq: 36
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "resolved"
force: true
result: "08565587586c71a8edec269b2324249c"
hash: "79991506bc2a28446d6b5320bf1a90084de0c86043090b6633903cb83dcab1fc"
---
seq: 37
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Farid"
text: "Farid 5m, Boris 5m"
move: {"bids": [{"amount": 5, "target": "Farid"}, {"amount": 5, "target": "Boris"}]}
hash: "7b74413da09f542bf960cacf165cb6eb86cfaee519208a945cf9580e65a16f59"
---
seq: 38
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Esme"
text: "Esme 5m, Dmitri 5m, Ada 5m, Cleo 5m, Boris 21m"
move: {"bids": [{"amount": 5, "target": "Esme"}, {"amount": 5, "target": "Dmitri"}, {"amount": 5, "target": "Ada"}, {"amount": 5, "target": "Cleo"}, {"amount": 21, "target": "Boris"}]}
hash: "a572035225fbcbb8dd6d9ef110a661339ee734349c48013b441044e0b163d647"
---
seq: 39
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Ada"
text: "Ada 200m, Boris 0m"
move: {"bids": [{"amount": 200, "target": "Ada"}, {"amount": 0, "target": "Boris"}]}
hash: "47092467f1ecb4243a4e981eb8a7801477cbf68b653ca4f2568b3c96674e4c91"
---
seq: 40
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Boris"
text: "Dmitri 2m, Farid 45m"
move: {"bids": [{"amount": 2, "target": "Dmitri"}, {"amount": 45, "target": "Farid"}]}
hash: "0b02803b7f449eec1a99068fa8ec09e92a2fb59369ce54b3ab0adb2dea5c1523"
---
seq: 41
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Cleo"
text: "Dmitri 0m"
move: {"bids": [{"amount": 0, "target": "Dmitri"}]}
hash: "b7c8f3f55fec24562f69353e4dfac527db68db01db1cd0e577937e8d4f285fbc"
---
seq: 42
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Dmitri"
text: "Boris 21m, Dmitri 0m"
move: {"bids": [{"amount": 21, "target": "Boris"}, {"amount": 0, "target": "Dmitri"}]}
hash: "df7a73bb2b5e95bddca043b07de2b0ebb04de1f82650ea651130bed21f7bff77"
---
seq: 43
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "resolved"
force: true
result: "b0bbac3135e19649af4a7a24c3ec61d7"
hash: "97a85c402f08e56e7a2e59c7dd31975148ed8e55a935da037fba9a26f6df7d19"
---
seq: 44
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Cleo"
text: "Cleo 12m, Dmitri 5m"
move: {"bids": [{"amount": 12, "target": "Cleo"}, {"amount": 5, "target": "Dmitri"}]}
hash: "aae1bf8c186c9352607586ad2b629301fc8ca001dbac901aae1ba0c3eb509ef6"
---
seq: 45
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Ada"
text: "Dmitri 45m, Boris 200m, Ada 12m, Esme 12m, Farid 200m, Cleo 12m"
move: {"bids": [{"amount": 45, "target": "Dmitri"}, {"amount": 200, "target": "Boris"}, {"amount": 12, "target": "Ada"}, {"amount": 12, "target": "Esme"}, {"amount": 200, "target": "Farid"}, {"amount": 12, "target": "Cleo"}]}
hash: "989a262531a4f063f7c900c93ddc06ecda496791fbd1847e2e42a2640bb63d9c"
---
seq: 46
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Farid"
text: "Dmitri 2m, Farid 45m, Ada 0m, Boris 5m, Esme 5m"
move: {"bids": [{"amount": 2, "target": "Dmitri"}, {"amount": 45, "target": "Farid"}, {"amount": 0, "target": "Ada"}, {"amount": 5, "target": "Boris"}, {"amount": 5, "target": "Esme"}]}
hash: "64487b2d6247b6ccb151ab8f3439cd4b4278230195da939f637043805d7769ec"
---
seq: 47
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Esme"
text: "Cleo 12m, Boris 45m, Esme 5m, Farid 45m, Dmitri 0m, Ada 5m"
move: {"bids": [{"amount": 12, "target": "Cleo"}, {"amount": 45, "target": "Boris"}, {"amount": 5, "target": "Esme"}, {"amount": 45, "target": "Farid"}, {"amount": 0, "target": "Dmitri"}, {"amount": 5, "target": "Ada"}]}
hash: "4603efdce2f6dd613713e99dba96fc3135de52a3161ba7e4124b1daf70fe46e3"
---
seq: 48
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Dmitri"
text: "Ada 2m, Farid 200m, Cleo 12m, Dmitri 12m"
move: {"bids": [{"amount": 2, "target": "Ada"}, {"amount": 200, "target": "Farid"}, {"amount": 12, "target": "Cleo"}, {"amount": 12, "target": "Dmitri"}]}
hash: "8b4d5785a51a51151fb19b2beb353dd1d12a58e9b95ff2a4aedff590e1d399cb"
---
seq: 49
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Boris"
text: "Dmitri 5m, Cleo 21m, Ada 5m, Esme 0m, Boris 21m"
move: {"bids": [{"amount": 5, "target": "Dmitri"}, {"amount": 21, "target": "Cleo"}, {"amount": 5, "target": "Ada"}, {"amount": 0, "target": "Esme"}, {"amount": 21, "target": "Boris"}]}
hash: "babe89fa6dc16f56942b3830b259d4cd3cffbace0ee8e3b136b2d0315761659b"
---
seq: 50
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Ada"
text: "Esme 5m, Farid 2m, Ada 0m, Cleo 45m, Boris 5m"
move: {"bids": [{"amount": 5, "target": "Esme"}, {"amount": 2, "target": "Farid"}, {"amount": 0, "target": "Ada"}, {"amount": 45, "target": "Cleo"}, {"amount": 5, "target": "Boris"}]}
hash: "e8c8a75399b7b3bd41edbea7447257dd7d6284585895a5324bb7cc05fcc58907"
---
seq: 51
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "resolved"
force: true
result: "28cf003cab3ede76a55e0d21cb1162cc"
hash: "7312d3fc44743f4efd5f7f6ab95ec1475d11950662a23916656ea7ac19f20711"
---
seq: 52
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "resolved"
force: true
result: "0ed164f2cd0c5e66db36529db9a9df6f"
hash: "3976612f2ccc75b249aed846852a14d79569cc53146c05c1a60b15f920c3ea5e"
---
seq: 53
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Dmitri"
text: "Boris 21m, Esme 0m, Cleo 5m, Farid 45m, Dmitri 0m"
move: {"bids": [{"amount": 21, "target": "Boris"}, {"amount": 0, "target": "Esme"}, {"amount": 5, "target": "Cleo"}, {"amount": 45, "target": "Farid"}, {"amount": 0, "target": "Dmitri"}]}
hash: "9fc70bd72b6beab4234d8ee55d6f89d2a06788b3de13172beec655035685b056"
---
seq: 54
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Boris"
text: "Ada 5m, Farid 45m, Cleo 5m, Boris 5m, Dmitri 5m, Esme 45m"
move: {"bids": [{"amount": 5, "target": "Ada"}, {"amount": 45, "target": "Farid"}, {"amount": 5, "target": "Cleo"}, {"amount": 5, "target": "Boris"}, {"amount": 5, "target": "Dmitri"}, {"amount": 45, "target": "Esme"}]}
hash: "acdf719f316cbe59fb0338acd70b69d4806d3e23360c4b15e740c53758fcc527"
---
seq: 55
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Cleo"
text: "Farid 21m, Ada 5m, Dmitri 5m, Boris 5m, Esme 45m, Cleo 2m"
move: {"bids": [{"amount": 21, "target": "Farid"}, {"amount": 5, "target": "Ada"}, {"amount": 5, "target": "Dmitri"}, {"amount": 5, "target": "Boris"}, {"amount": 45, "target": "Esme"}, {"amount": 2, "target": "Cleo"}]}
hash: "d23dd586ec8aea2ac33677b0cc41c49bda756eaabe8761ebedb9294e112858ae"
---
seq: 56
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Esme"
text: "Farid 5m, Cleo 21m, Ada 5m, Boris 200m, Esme 200m, Dmitri 2m"
move: {"bids": [{"amount": 5, "target": "Farid"}, {"amount": 21, "target": "Cleo"}, {"amount": 5, "target": "Ada"}, {"amount": 200, "target": "Boris"}, {"amount": 200, "target": "Esme"}, {"amount": 2, "target": "Dmitri"}]}
hash: "f18abe951d954cd2c5f2f5099d014422f8939b18f508ce2d4d09da5406a874c0"
---
seq: 57
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "resolved"
force: true
result: "28d6090709326cfd1022d9e6883a8929"
hash: "9b0953e3403f0a56d92430a9a4f9b9179c550780be4fd15a24aaefd4fcc040ad"
---
seq: 58
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Cleo"
text: "Cleo 5m, Esme 12m, Dmitri 5m"
move: {"bids": [{"amount": 5, "target": "Cleo"}, {"amount": 12, "target": "Esme"}, {"amount": 5, "target": "Dmitri"}]}
hash: "c67a129d26a8aa1b291cb7a86611b7b9828face3a37098488c47808b2f583696"
---
seq: 59
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Esme"
text: "Boris 5m, Farid 5m, Ada 0m, Esme 21m, Dmitri 21m"
move: {"bids": [{"amount": 5, "target": "Boris"}, {"amount": 5, "target": "Farid"}, {"amount": 0, "target": "Ada"}, {"amount": 21, "target": "Esme"}, {"amount": 21, "target": "Dmitri"}]}
hash: "562bb5518c1c20dfc8cb249cd3e2fac4674b39e5ffcd3ff877ecc1f895588ba8"
---
seq: 60
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Dmitri"
text: "Esme 0m"
move: {"bids": [{"amount": 0, "target": "Esme"}]}
hash: "b075456d28d82b140587de44de399eb7e8e8ccb922edc8c21175dedda9ae29a1"
---
seq: 61
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Boris"
text: "Cleo 5m, Boris 0m, Ada 45m, Dmitri 0m"
move: {"bids": [{"amount": 5, "target": "Cleo"}, {"amount": 0, "target": "Boris"}, {"amount": 45, "target": "Ada"}, {"amount": 0, "target": "Dmitri"}]}
hash: "2c8b36c5c8032f57cd485877aebb35cf9813603cc86ab2a163fb5072447d2c41"
---
seq: 62
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "resolved"
force: true
result: "a72d307d3fe2607e7d727269805b107f"
hash: "155550f751ed2ac0ea39fe0e6b08299fd3a0550ea45162c02e46c6d955a74640"
---
seq: 63
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Cleo"
text: "buy 700m"
move: {"buy": 700}
hash: "eaa18d7cae2317c966ca48b98fa552c4439cf5368855f510cb480242320b5fa0"
---
seq: 64
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Esme"
text: "buy 500m"
move: {"buy": 500}
hash: "8cf20b22e502b34d60760fd1d1fe89aa8c24d3a5dd6b1d5625434800d489b897"
---
seq: 65
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Dmitri"
text: "buy 700m"
move: {"buy": 700}
hash: "835dec687b5a4d7c2b283cf9547a15b5caace0f0ca0367c3e004269ad975de98"
---
seq: 66
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Boris"
text: "buy 100m"
move: {"buy": 100}
hash: "70007b2c1ec13298331264a69396ac4ce2353fc6d2433a471a093a16db4d1114"
---
seq: 67
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "resolved"
force: true
result: "c53ee1bb7a7476f4f3209dd21e898cde"
hash: "84623de926789c71848217f28da30d77ffcf0292bf5247a48c68f7c22a6ba08d"
