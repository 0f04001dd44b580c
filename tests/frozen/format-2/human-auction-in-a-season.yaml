# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:28Z"
event: "opened"
round: 0
salt: "02e494f7cce1ba07e77bf2bd9d5da68d"
format: 2
game: "human-auction"
rules: 1
players: ["Ada", "Boris", "Cleo", "Dmitri"]
aliases: {"ada_1815": "Ada"}
season: "40210f58df7e79c778fde665eae5e96a280b58638925300da25def14dbc5db3e"
borrowed: {"bank": {"Ada": "900", "Boris": "5", "Cleo": "0", "Dmitri": "0"}}
settings: {"bank": {}, "beaten_points": "1", "buying_hours": 24, "buying_limit": 500, "cash": 150, "certificate_points": "1", "deadline_at": null, "deadline_hours": 48, "format": "plain", "inactivity_limit": 3, "inactivity_points": "1", "income_cap": 20, "loan": 100, "proofs": true, "repeat_points": "0.5", "rounds": 1, "set_points": "5", "timezone": "UTC", "unit_points": "0.9", "unit_price": 100, "waiver_size": 5, "winners": 3, "wording": {}}
secret: "7c1436dfd6d3aa68fb9e3c24802254df5b02c979cfcdf59374b88ec330a58058"
pin: "4af77c65db-d90fa8f749-405a84febb"
hash: "d921246f509e19c9ecd9b531337b323c27af9616ec2e61cd9a083c69c40e31f4"
---
seq: 2
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T10:32:28Z"
event: "noted"
round: 1
salt: "4038939bb5e908359c1fb6b6bc0b1fa6"
text: "A private note."
hash: "8a1dc0d64bf3e0ec333fd1f8ee71727a966f9f19407bde0b9b7c0c9fdc733d5f"
---
seq: 3
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T10:32:28Z"
event: "contracted"
round: 1
salt: "24df0e88e63039ca4f17bcd38585ed64"
code: "C-0FD09C"
signers: ["Ada", "Cleo"]
text: "Another pact."
hash: "abf5d6c2e6d45d809172310daf9d2e446cdc1c5c58aab39d81956b6a9d4a4f04"
---
seq: 4
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T10:32:28Z"
event: "submitted"
round: 1
player: "Boris"
seat: "Boris"
text: "Ada 5m"
move: {"bids": [{"amount": 5, "target": "Ada"}]}
hash: "fe2e9466d2759d0185053ace702f31bc086939a36cea7a9ed111e922fb58edaa"
---
seq: 5
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T10:32:28Z"
event: "resolved"
round: 1
force: true
pin: "4af77c65db-88570669ce-405a84febb"
hash: "168dd80eba8f13c1d77fc3998e03dc6415e1b510226bebfbf9f2a67f28ce9cc1"
---
seq: 6
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T10:32:28Z"
event: "submitted"
round: 1
player: "Ada"
seat: "Ada"
text: "buy 300m"
move: {"buy": 300}
hash: "7f12a15d97da6995ddb4bb2018d6d0640b4e996a550183c1680b1f1582093bf1"
---
seq: 7
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T10:32:28Z"
event: "resolved"
round: 1
force: true
pin: "b6e847911f-5ae9d1f878-405a84febb"
hash: "3a8847fd6920c9481466418e0663ed9c0ac3b1b9e1cf1b5fb5ccc5706766741e"
---
seq: 8
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T10:32:28Z"
event: "sent"
round: 1
entry: 1
message: "84aff8b1c6d59ee33121"
digest: "0dbd7fcf68bba770bbc1a4730e7b48b9"
hash: "592f6b72f61dd81298ba2e51cdc3aac38eda22cb0fee59a680af4a206e98bdab"
---
seq: 9
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T10:32:28Z"
event: "sent"
round: 1
salt: "fdd5e9d2291e3ed09e87cccfedbf2936"
entry: 1
to: "Ada"
seat: "Ada"
message: "84aff8b1c6d5227fec33"
digest: "2c97e8b3a83b221a56b34b1663b244c9"
hash: "fdfa1ad50f9b6a6c7e5ea5332e336f3f536ff05a19d8b92cb0aed46e580786a3"
---
seq: 10
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T10:32:28Z"
event: "sent"
round: 1
salt: "9efec64bfb19ae114b7fe6d2a91e025e"
entry: 1
to: "Boris"
seat: "Boris"
message: "84aff8b1c6d500d8ad68"
digest: "c8ef4b4587e2571f85e203cb19e7b97d"
hash: "5fca299a345496fc423af4ab56353b4fab42c9a0fd1e813d9f4914da2d138155"
---
seq: 11
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T10:32:28Z"
event: "sent"
round: 1
salt: "7ab670e132f474e6b20e2d20efa9680c"
entry: 1
to: "Cleo"
seat: "Cleo"
message: "84aff8b1c6d5f7e02021"
digest: "b2a5277c708b726be2dce103af9de4f9"
hash: "dd63cdd8dcdf9bdd027e41f77d10579a7c790645a4301dd9fe5b151c088508bc"
---
seq: 12
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T10:32:28Z"
event: "sent"
round: 1
salt: "295c10679ea742d499bc7028af14d6fd"
entry: 1
to: "Dmitri"
seat: "Dmitri"
message: "84aff8b1c6d51bb53d98"
digest: "45828b7ed539863f012ee1433e422423"
hash: "c448bd71379f69930b0b7648ea388158f7cf54d95c2396d489b0e379ed8f5d28"
---
seq: 13
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T10:32:28Z"
event: "sent"
round: 1
salt: "2cab0d780d6d61440a815d542e350224"
entry: 3
to: "Ada"
seat: "Ada"
message: "c558cf6aa2baba6ad09c"
digest: "7d0f20496ef8fc4de9f4a4c004500ccf"
hash: "c3b5cd4741750195db536b5d2e5f58c36dd55a87ae3b4e42460225a585819d9f"
---
seq: 14
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T10:32:28Z"
event: "sent"
round: 1
salt: "334d2e949d36a3356a5e74d34c0e3196"
entry: 3
to: "Cleo"
seat: "Cleo"
message: "c558cf6aa2ba7d7c17bf"
digest: "131b549efd8b309a7fe1237beaf40e43"
hash: "4721b321608277e3f0f47470b543f9b57ba2cc7c5f1ce0e19ffbe8cccedb1eed"
---
seq: 15
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T10:32:28Z"
event: "sent"
round: 1
entry: 5
message: "058d6ff3943814b13c54"
digest: "896558a33b98f9e82a89496b240091b8"
hash: "436b81cb1bfcdac0699563379d84a80c2effb6100b9c072e75838be164749277"
---
seq: 16
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T10:32:28Z"
event: "sent"
round: 1
salt: "fca66f7ccfc933cb6af4b2441136c9ad"
entry: 5
to: "Ada"
seat: "Ada"
message: "058d6ff394383fb06cd6"
digest: "c755707b54a7efa8703e42dc5d9ad21e"
hash: "17ec83da1059f8140b05e8b131cd2afbd1ac2ed6cfbfe00ae21ab158b794294b"
---
seq: 17
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T10:32:28Z"
event: "sent"
round: 1
salt: "b4ac7b920bd718c8fcf70f63f6149aee"
entry: 5
to: "Boris"
seat: "Boris"
message: "058d6ff3943832781ee5"
digest: "e1b2df979ea07cae1964bc44a9d1d813"
hash: "5eb6509a0fb89212efde47eef59c030f5adafd7d52ae65ef135448c48824173f"
---
seq: 18
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T10:32:28Z"
event: "sent"
round: 1
salt: "bbcd4e9de56e15500110622399803f97"
entry: 5
to: "Cleo"
seat: "Cleo"
message: "058d6ff3943840db7820"
digest: "54295a27f356494ceba96be067cad942"
hash: "2bb88d4cf2c5c00b2abf0bdcd0a40b2bcd2b71fe09d6aa50cc966309ac4e82ca"
---
seq: 19
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T10:32:28Z"
event: "sent"
round: 1
salt: "3c595904abbdec24110c647f7f25fcf8"
entry: 5
to: "Dmitri"
seat: "Dmitri"
message: "058d6ff39438abb980eb"
digest: "0b16f26f3362cfb89b5ee5bf7d09a01b"
hash: "9a9d1e61a1bb4492b94a527f9cff7579bbaa8106618b1271735df62024d19698"
---
seq: 20
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T10:32:28Z"
event: "sent"
round: 1
entry: 7
message: "12dcac27ad1ab791a91c"
digest: "d0d2646a5964616b8c77627ec0f2377c"
hash: "e2dff821824eadad7a701291f475bd66d4bf5eecb0537b4437302e86c029b031"
---
seq: 21
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T10:32:28Z"
event: "sent"
round: 1
salt: "8df8d219ff0b8ae7eda9120438764739"
entry: 7
to: "Ada"
seat: "Ada"
message: "12dcac27ad1a8b864ea3"
digest: "489d677aa905996b1059b0c8af41989f"
hash: "4e0343ffd11968b6740a3b6bdc1966af062a587cb4114f0e5acd7d0ecaa2726b"
---
seq: 22
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T10:32:28Z"
event: "sent"
round: 1
salt: "426efef9617fffd76ee00240b4acccea"
entry: 7
to: "Boris"
seat: "Boris"
message: "12dcac27ad1a2a345940"
digest: "9572df93e2773875cbd2b05673afa89a"
hash: "1a1c60925d760b92210ede503a47f86ed0671f8af0caf4535b6a7cae9e5271a2"
---
seq: 23
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T10:32:28Z"
event: "sent"
round: 1
salt: "b3c8825da3ed4a5bcec826831a45c4c7"
entry: 7
to: "Cleo"
seat: "Cleo"
message: "12dcac27ad1a2a7c8146"
digest: "698948124cdd7c62bc6fcd66556f5470"
hash: "ebe6a4909c12b9de4df1935438f6db27d32d6ec42f3422357fddedf1d5127f5d"
---
seq: 24
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T10:32:28Z"
event: "sent"
round: 1
salt: "4b553c36a6669a967b32a76b1d675f2c"
entry: 7
to: "Dmitri"
seat: "Dmitri"
message: "12dcac27ad1a6efe5bd7"
digest: "634ba9aefdcd648fa12165931f9e99d9"
hash: "e9a12565fb0d9759fbfc63dc44417cd61fc4d7578507e14c98d0749f8d9e3b8a"
