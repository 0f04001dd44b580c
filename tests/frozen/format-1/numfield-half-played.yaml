# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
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
secret: "6b51d431df5d7f141cbececcf79edf3dd861c3b4069f0b11661a3eefacbba918"
result: "84dd06bb87cec08c8521b0147819a1ea"
hash: "6c0ced9772fd3b212bd86fe46bd093d4d21270e74bd2f7f7d6b551c1a35e4ad7"
---
seq: 2
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "bet 5"
move: {"bet": 5}
hash: "2a02549bb7029166aed137da043ae083d7c7efdd0b46fc9b4228b436a234a116"
---
seq: 3
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "bet 14"
move: {"bet": 14}
hash: "abc751d79f23ec2fbcbe1188eaef705fbdf11ef8f03cb1033735e2ceada74b8c"
---
seq: 4
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"bet": 0}
hash: "25e89efb81081fa58de5abb1767c60aa4585a99a3d81522bce6c7182939a2a9b"
---
seq: 5
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Esme"
text: "bet 1"
move: {"bet": 1}
hash: "b0eda0175fe5bc98da8da325912b710af49e20e22a8cf7c3749749655b31ccfc"
---
seq: 6
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "bet 5"
move: {"bet": 5}
hash: "eb048363cdc573a3eeacb847a2007dd3cc5ccb5318b89b87eee5bfe201a07442"
---
seq: 7
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "bet 89"
move: {"bet": 89}
hash: "c50e5bee3597da7c565b773f0d15c2d91119a343cc55b50d1d68609dbc4cc154"
---
seq: 8
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "resolved"
force: true
result: "13d7b6325c444269c7937b3379a14b10"
hash: "4441a0eb44254945b1607998ec0389d944f15664f7b6286df847c39ac01cbd37"
---
seq: 9
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "bet 99"
move: {"bet": 99}
hash: "5c80b632aa6a341445e5c3722e9788cdd9c9bb7e14c5f208f1555fedc86e9e01"
---
seq: 10
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "resolved"
force: true
result: "d892ec9b92ea64eb548aa2e3f5a74734"
hash: "060be46ce5790914c87efebb965c317b3c7e3ed4503dbdb51d49d69db63c42d1"
---
seq: 11
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "bet 5"
move: {"bet": 5}
hash: "532ab7edf3208e4a2aa4578384d313f8107ab9d355066896b887b11ec39ce9d6"
---
seq: 12
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Esme"
text: "bet 38"
move: {"bet": 38}
hash: "b6603cac1d5c29679cd867c176b43a71c9679a0482fa41e190de35e1d31d7b0a"
---
seq: 13
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"bet": 0}
hash: "6860081666a1d33a246e4dd372480a380031b91d8ec2b1bd885b2e6bcd1651a0"
---
seq: 14
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "bet 2"
move: {"bet": 2}
hash: "8f1d65f5ec9afc8e27f7ace4be12f695b8b01690df6b5895073554c2333a7708"
---
seq: 15
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "bet 5"
move: {"bet": 5}
hash: "7b11ab2fcd5d14635613234fe21b4252d17f2ca5ab2535f8abb91046bb605560"
---
seq: 16
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "resolved"
force: true
result: "33f57053fcd7076c3cd34bffcb11eec8"
hash: "da0671afafeab9d064df3953b666eadb1503c227c6edeef393a78c9f5c88022d"
---
seq: 17
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "bet 5"
move: {"bet": 5}
hash: "9c0e10bf9f18f5ab1221ce9b205c0edfeeb523ca175a391029f89ecd013754e5"
---
seq: 18
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "bet 2"
move: {"bet": 2}
hash: "b6e15c5c2d3fa705f0bfd92703c8369bbb86ed1358b2e993cb2c65d13bc21422"
---
seq: 19
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "resolved"
force: true
result: "62dc8dd3875c8b4f8b0ec5aff3731586"
hash: "2746fc84ddbd171f0bf721b0e7667ccc6bcf8c7d0c3ce659345b349268b5f6dd"
---
seq: 20
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"bet": 0}
hash: "8a80c2b9a93773ac9fd1a50bc90a3704aa1c0137f1dc8367e4ab33939a53a8ff"
---
seq: 21
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "bet 40"
move: {"bet": 40}
hash: "a472a62202e51f83d91e3fe6a0312de9289218075e806147ca7613239ec49510"
---
seq: 22
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "bet 2"
move: {"bet": 2}
hash: "dae421da0864a9de2b54c464684b479fbd72afbcb608b4d090e4c2ebfd4eae76"
---
seq: 23
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"bet": 0}
hash: "023ba71600c04111fc8439dcfd2302a113a5253356fcdc6448f539bea03787bf"
---
seq: 24
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Esme"
text: "bet 2"
move: {"bet": 2}
hash: "80094a36a9d79b4b790381c6c69aaafbfa5c1a83d76ae4c62c86049fa811ce60"
---
seq: 25
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "resolved"
force: true
result: "6b4b34a7aee0d77627c796abbec9e17a"
hash: "d1d16f0948b82d9384df96c62dd5f04e4e70ee534467f92344f038e5e6cb2064"
---
seq: 26
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "bet 5"
move: {"bet": 5}
hash: "f21a87ccb33ee1d9ab556bec7dc429a82b2a3ca2e54b5f0673bbac8e202e0480"
---
seq: 27
at: "2026-12-25T05:03:36Z"
logged: "2026-12-25T05:03:36Z"
event: "amended"
entry: 26
reason: "The time was wrong."
text: "bet 5"
move: {"bet": 5}
sent: "2026-03-01T19:00:00Z"
result: "2ae0ba5119c0ca582629b32e348832aa"
hash: "5eda5051e493301fc251c045b92f00973ee6b502837fd603bd43ed10d53a67de"
---
seq: 28
at: "2026-12-25T05:03:36Z"
logged: "2026-12-25T05:03:36Z"
event: "aliased"
player: "Ada"
alias: "ada_1815"
hash: "afbd08edb315ce471650bf1064ffe9a8ee148e2b180c9a815636bb6d21d9e24a"
---
seq: 29
at: "2026-12-25T05:03:36Z"
logged: "2026-12-25T05:03:36Z"
event: "substituted"
player: "Boris"
by: "Zoë"
hash: "9780adfddf859531bc94122005de17c576cc311782359bdd6bb4396e1cb2b848"
---
seq: 30
at: "2026-12-25T05:03:36Z"
logged: "2026-12-25T05:03:36Z"
event: "adjusted"
player: "Ada"
change: "points +1"
reason: "A prize."
result: "89c7f558c4fe2b1fe569019db0c79e7f"
hash: "d68939c301622c4fa4db7b91ced76595950579e482fc4e3db990fe6d79954216"
---
seq: 31
at: "2026-12-25T05:03:36Z"
logged: "2026-12-25T05:03:36Z"
event: "voided"
entry: 30
reason: "Undone."
undo: true
result: "2ae0ba5119c0ca582629b32e348832aa"
hash: "999d31e2c25ce9fa89cbad7210076a6b832554b0f3420c5b92c565f8c608bf39"
---
seq: 32
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "extended"
deadline: "2026-03-20T18:00:00Z"
hash: "ec971c13ada2085b077865fb2b47f86e247c53ab0afac49fa186ced2ce1196c7"
---
seq: 33
at: "2026-12-25T05:03:37Z"
logged: "2026-12-25T05:03:37Z"
event: "sent"
entry: 1
hash: "4e7402f6d58f5c05d2307cfe3152f670f7cc130f9ce21d92d1ca5a86e77aaa26"
---
seq: 34
at: "2026-12-25T05:03:37Z"
logged: "2026-12-25T05:03:37Z"
event: "reworded"
wording: {"Note": "Hear ye: {text}"}
hash: "b611ab94074f810a684831f31ea38b0658ba5c3a69e816dd306760b8eaa3ed90"
---
# Typed in an editor.
event: resolved
force: true
at: 2026-03-01 20:00
---
seq: 36
at: "2026-12-25T05:03:37Z"
logged: "2026-12-25T05:03:37Z"
event: "noted"
text: "Sealed."
public: true
seals: [{"at": "2026-03-01T20:00:00Z", "hash": "04f563f1a560f971f5d09578ae404831bd8b3cf278aa0461fd90b62f092a3fb2", "result": "7f3a9874e49d639f3a3c4931bb4f21ac", "seq": 35}]
hash: "1519821eeca55243e70033262ce971b7a58e8434656c3bc5d8e2817b79ffa0c1"
