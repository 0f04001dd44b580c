# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T08:48:40Z"
event: "opened"
format: 1
game: "human-auction"
rules: 1
players: ["Zoë", "Łukasz", "Дмитрий", "美咲", "Oʼbrien", "Nguyễn", "Σοφία", "ليلى", "Straße"]
settings: {"bank": {}, "beaten_points": "1", "buying_hours": 24, "buying_limit": 500, "cash": 150, "certificate_points": "1", "deadline_hours": 48, "format": "plain", "inactivity_limit": 3, "inactivity_points": "1", "income_cap": 20, "loan": 100, "proofs": true, "repeat_points": "0.5", "rounds": 10, "set_points": "5", "timezone": "UTC", "unit_points": "0.9", "unit_price": 100, "waiver_size": 8, "winners": 3, "wording": {}}
secret: "ba1282d2975794d92da50e1811a28a2fbde5edcdf0a15167d9b791b81acba365"
result: "dd2f40f9207a3ae83e649d43b0433306"
hash: "d71b38dc2ca210db8a314e8d52e0d9dd61b8d9b2fd5e2e013a7ef7493bf367fd"
---
seq: 2
at: "2026-03-01T18:01:00Z"
logged: "2026-12-25T08:48:40Z"
event: "submitted"
player: "Zoë"
text: "lukasz 12m, дмитрий 3m"
move: {"bids": [{"amount": 12, "target": "Łukasz"}, {"amount": 3, "target": "Дмитрий"}]}
hash: "03dfa8feedb5b2860a9a03e043b7bf08f47208e9e6fc2207241fda2bc532c8bf"
---
seq: 3
at: "2026-03-01T18:02:00Z"
logged: "2026-12-25T08:48:40Z"
event: "submitted"
player: "Łukasz"
text: "美咲 5m"
move: {"bids": [{"amount": 5, "target": "美咲"}]}
hash: "6b8831a92fb6a9474ea9424620292b297dd16c7a3b39bbe560cb5e9ac4c7b72d"
---
seq: 4
at: "2026-03-01T18:03:00Z"
logged: "2026-12-25T08:48:40Z"
event: "submitted"
player: "Дмитрий"
text: "oʼbrien 9m"
move: {"bids": [{"amount": 9, "target": "Oʼbrien"}]}
hash: "36cad9804f6e5a1ea91eee9f179314f6be722bc76c0c8093d7cf202ca71d3007"
---
seq: 5
at: "2026-03-01T18:04:00Z"
logged: "2026-12-25T08:48:40Z"
event: "submitted"
player: "美咲"
text: "nguyen 2m"
move: {"bids": [{"amount": 2, "target": "Nguyễn"}]}
hash: "5c8aadfef0231c320d7e58f1d4eed9a59de57d64bc5e1bd16be2d2cbd0d09c20"
---
seq: 6
at: "2026-03-01T18:05:00Z"
logged: "2026-12-25T08:48:40Z"
event: "submitted"
player: "Oʼbrien"
text: "σοφια 4m, Zoë 1m"
move: {"bids": [{"amount": 4, "target": "Σοφία"}, {"amount": 1, "target": "Zoë"}]}
hash: "c5897ef9e6ccd385964a8f9f7447e077c7f8efce6e267207f4b9eab474e43db9"
---
seq: 7
at: "2026-03-01T18:06:00Z"
logged: "2026-12-25T08:48:40Z"
event: "submitted"
player: "Nguyễn"
text: "ليلى 3m"
move: {"bids": [{"amount": 3, "target": "ليلى"}]}
hash: "b7f0cf681da2b423b229edce5e14b308071c7af96013aa31463717a62b5dfde2"
---
seq: 8
at: "2026-03-01T18:07:00Z"
logged: "2026-12-25T08:48:40Z"
event: "submitted"
player: "Σοφία"
text: "STRASSE 6m"
move: {"bids": [{"amount": 6, "target": "Straße"}]}
hash: "54d8a69b5ad5422e0cb9d24c4268c39b1d768f6650791257ff4e7ba830ab0131"
---
seq: 9
at: "2026-03-01T18:08:00Z"
logged: "2026-12-25T08:48:40Z"
event: "submitted"
player: "ليلى"
text: "Oʼbrien 11m"
move: {"bids": [{"amount": 11, "target": "Oʼbrien"}]}
hash: "941b4b562cea2d734654d977f892ce75185ed565a05c98690b4840d02706ec47"
---
seq: 10
at: "2026-03-01T18:09:00Z"
logged: "2026-12-25T08:48:40Z"
event: "submitted"
player: "Straße"
text: "Zoë 1m"
move: {"bids": [{"amount": 1, "target": "Zoë"}]}
hash: "b2fa26ce8f8ac4a0026f1082d824a4af162316f7be9308e505cc8e78d10dac92"
---
seq: 11
at: "2026-03-01T18:10:00Z"
logged: "2026-12-25T08:48:40Z"
event: "resolved"
result: "55fe6af9c0d29d92cfc14066039b029e"
hash: "30dbd97eb3c0c69e3e4d301fca7780f4634c7a5972909449ac7468dddfef7f27"
---
seq: 12
at: "2026-03-01T18:11:00Z"
logged: "2026-12-25T08:48:40Z"
event: "aliased"
player: "美咲"
alias: "みさき"
hash: "4bedbd514e91de7ce6c79cefb424d73d0d241126bdda792f61f41ff4b9de4d53"
---
seq: 13
at: "2026-03-01T18:12:00Z"
logged: "2026-12-25T08:48:40Z"
event: "substituted"
player: "Nguyễn"
by: "Maʼayan"
hash: "f50bb84f0f4aca9736e0a8be9f28714c701610870286dd0344848a6476c23270"
---
seq: 14
at: "2026-03-01T18:13:00Z"
logged: "2026-12-25T08:48:40Z"
event: "adjusted"
player: "Oʼbrien"
change: "points +1"
reason: "Très bien ✓"
result: "25096c92d1193dcee371ead50eeb523c"
hash: "bae0e65c4e2e9378f6f5402bbc388842e87f91155da50fd117d9a297f733b6aa"
---
seq: 15
at: "2026-03-01T18:14:00Z"
logged: "2026-12-25T08:48:40Z"
event: "submitted"
player: "Zoë"
text: "Zoë 45m, 美咲 12m, Łukasz 45m, Σοφία 5m, Nguyễn 200m, Oʼbrien 5m"
move: {"bids": [{"amount": 45, "target": "Zoë"}, {"amount": 12, "target": "美咲"}, {"amount": 45, "target": "Łukasz"}, {"amount": 5, "target": "Σοφία"}, {"amount": 200, "target": "Nguyễn"}, {"amount": 5, "target": "Oʼbrien"}]}
hash: "964a3056502d5b273cdde6e76d22b85aa837db43ecec2b008f45f6630c96024d"
---
seq: 16
at: "2026-03-01T18:15:00Z"
logged: "2026-12-25T08:48:40Z"
event: "submitted"
player: "Łukasz"
text: "Łukasz 0m, Straße 2m, Дмитрий 0m, Σοφία 12m, Oʼbrien 45m, Zoë 5m"
move: {"bids": [{"amount": 0, "target": "Łukasz"}, {"amount": 2, "target": "Straße"}, {"amount": 0, "target": "Дмитрий"}, {"amount": 12, "target": "Σοφία"}, {"amount": 45, "target": "Oʼbrien"}, {"amount": 5, "target": "Zoë"}]}
hash: "0ab8eb30728e387dd4624880b2819bc684d0d0962491abe01fba125c1997a724"
---
seq: 17
at: "2026-03-01T18:16:00Z"
logged: "2026-12-25T08:48:40Z"
event: "submitted"
player: "Дмитрий"
text: "Straße 5m, Łukasz 21m"
move: {"bids": [{"amount": 5, "target": "Straße"}, {"amount": 21, "target": "Łukasz"}]}
hash: "e9599da0f5d0659c01978a4b5abb8c104682a9c9ffc7505e4d8f2d021a893500"
