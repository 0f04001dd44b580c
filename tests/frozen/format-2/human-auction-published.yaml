# A dealer ledger, as published. Its private parts are withheld, and still hashed.
---
seq: 1
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:28Z"
event: "opened"
round: 0
format: 2
game: "human-auction"
rules: 1
players: ["Ada", "Boris", "Cleo", "Dmitri"]
aliases: {"ada_1815": "Ada"}
season: "40210f58df7e79c778fde665eae5e96a280b58638925300da25def14dbc5db3e"
settings: {"bank": {}, "beaten_points": "1", "buying_hours": 24, "buying_limit": 500, "cash": 150, "certificate_points": "1", "deadline_at": null, "deadline_hours": 48, "format": "plain", "inactivity_limit": 3, "inactivity_points": "1", "income_cap": 20, "loan": 100, "proofs": true, "repeat_points": "0.5", "rounds": 1, "set_points": "5", "timezone": "UTC", "unit_points": "0.9", "unit_price": 100, "waiver_size": 5, "winners": 3, "wording": {}}
secret: "7c1436dfd6d3aa68fb9e3c24802254df5b02c979cfcdf59374b88ec330a58058"
pin: "4af77c65db-d90fa8f749-405a84febb"
withheld: "9310b3d18d12dba36f3047cc0bdea9b4a163fada8cdfb325c8ea7cecea52e4d1"
stand_in: {"bank": {"Ada": "300", "Boris": "0", "Cleo": "0", "Dmitri": "0"}}
hash: "d921246f509e19c9ecd9b531337b323c27af9616ec2e61cd9a083c69c40e31f4"
---
seq: 2
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T10:32:28Z"
event: "noted"
round: 1
withheld: "e8e3eec8e8fe197bc730aa21612686c914e897bf6a5347b9525aa7b7de87e4de"
hash: "8a1dc0d64bf3e0ec333fd1f8ee71727a966f9f19407bde0b9b7c0c9fdc733d5f"
---
seq: 3
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T10:32:28Z"
event: "contracted"
round: 1
withheld: "471bb520857dea291959a8fb09764ae504190c75b68925a30ab033c4b901f0ee"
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
entry: 1
withheld: "1c4fa6522d92b526d443c3b6143d3671b010d2636a85a45cb3afda7eac60dea8"
hash: "fdfa1ad50f9b6a6c7e5ea5332e336f3f536ff05a19d8b92cb0aed46e580786a3"
---
seq: 10
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T10:32:28Z"
event: "sent"
round: 1
entry: 1
withheld: "63b705c4e15247e79bfd8da2fd2c43fa724ffabaeb6b32485cd7c911b95f2a7a"
hash: "5fca299a345496fc423af4ab56353b4fab42c9a0fd1e813d9f4914da2d138155"
---
seq: 11
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T10:32:28Z"
event: "sent"
round: 1
entry: 1
withheld: "258798e615b6e258cf156a5af59ce83346578575b9d32c35edc55ecadcf1399a"
hash: "dd63cdd8dcdf9bdd027e41f77d10579a7c790645a4301dd9fe5b151c088508bc"
---
seq: 12
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T10:32:28Z"
event: "sent"
round: 1
entry: 1
withheld: "1922fbe55920c7a5758e4b85871bf4ed05bf3fc480cb4be2da7f9a5cf5fbd24c"
hash: "c448bd71379f69930b0b7648ea388158f7cf54d95c2396d489b0e379ed8f5d28"
---
seq: 13
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T10:32:28Z"
event: "sent"
round: 1
entry: 3
withheld: "cb3067acf3f6209e6e4c830de1b5dd0fa3152f65b7be988d8210bedcd34120c9"
hash: "c3b5cd4741750195db536b5d2e5f58c36dd55a87ae3b4e42460225a585819d9f"
---
seq: 14
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T10:32:28Z"
event: "sent"
round: 1
entry: 3
withheld: "bf38ad0b11277e02ee88f63419b0cf3bd7c95d652ff42f2b21166e954959d7c7"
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
entry: 5
withheld: "9d68354c9c4eb6d0445a5be18a468a50c520556d4e3de717c38f15a152f0149c"
hash: "17ec83da1059f8140b05e8b131cd2afbd1ac2ed6cfbfe00ae21ab158b794294b"
---
seq: 17
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T10:32:28Z"
event: "sent"
round: 1
entry: 5
withheld: "40e06a5f7304521c8117e8eb6d8207d4853e70ce0d34ebcab08d6bdd5746e00f"
hash: "5eb6509a0fb89212efde47eef59c030f5adafd7d52ae65ef135448c48824173f"
---
seq: 18
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T10:32:28Z"
event: "sent"
round: 1
entry: 5
withheld: "1dd9e820880d2c090e5f8de5411be278c40894e5eee954d0640c83743d5690ba"
hash: "2bb88d4cf2c5c00b2abf0bdcd0a40b2bcd2b71fe09d6aa50cc966309ac4e82ca"
---
seq: 19
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T10:32:28Z"
event: "sent"
round: 1
entry: 5
withheld: "d483abe074b51986f873708b002d9ace4e9f5c9c67a9e2c2c0ef49c37893cb95"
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
entry: 7
withheld: "4f2518a35fcf507fa7e89333426bc3abe8251ec14d0e883e93173e8043e11a56"
hash: "4e0343ffd11968b6740a3b6bdc1966af062a587cb4114f0e5acd7d0ecaa2726b"
---
seq: 22
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T10:32:28Z"
event: "sent"
round: 1
entry: 7
withheld: "ce8c11aa786daaa641829ff33db100bfe7cd5ae7ff1cdd8100c44c7ce06bf4d4"
hash: "1a1c60925d760b92210ede503a47f86ed0671f8af0caf4535b6a7cae9e5271a2"
---
seq: 23
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T10:32:28Z"
event: "sent"
round: 1
entry: 7
withheld: "df3febc42f850d3b9b3b74deb5bf70cdd4a288c84d5c07fec6154b504400f758"
hash: "ebe6a4909c12b9de4df1935438f6db27d32d6ec42f3422357fddedf1d5127f5d"
---
seq: 24
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T10:32:28Z"
event: "sent"
round: 1
entry: 7
withheld: "1277ef18b45bfdf07bf26668f17fedc09074f2a0ec6df3e866d1d2a85d72469f"
hash: "e9a12565fb0d9759fbfc63dc44417cd61fc4d7578507e14c98d0749f8d9e3b8a"
