# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "opened"
format: 1
game: "human-auction"
rules: 1
players: ["Ada", "Boris", "Cleo", "Dmitri", "Esme", "Farid"]
settings: {"bank": {}, "beaten_points": "1", "buying_hours": 24, "buying_limit": 500, "cash": 150, "certificate_points": "1", "deadline_hours": 48, "format": "plain", "inactivity_limit": 3, "inactivity_points": "1", "income_cap": 20, "loan": 100, "proofs": true, "repeat_points": "0.5", "rounds": 10, "set_points": "5", "timezone": "UTC", "unit_points": "0.9", "unit_price": 100, "waiver_size": 5, "winners": 3, "wording": {}}
secret: "6b51d431df5d7f141cbececcf79edf3dd861c3b4069f0b11661a3eefacbba918"
result: "2fa7fac5c6b93c2b03c00480f17790a3"
hash: "11248dd9cfa256c8c821852c46e2aafbd0710a3a915a0b33646fa02c30ab6b44"
---
seq: 2
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "Dmitri 5m"
move: {"bids": [{"amount": 5, "target": "Dmitri"}]}
hash: "30e5acef063ac8ffa7d75682e09b8813e1c8c9a7fd00dfd05d398b16ca1f58b2"
---
seq: 3
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "Farid 0m, Cleo 2m, Boris 5m, Dmitri 2m, Esme 2m, Ada 12m"
move: {"bids": [{"amount": 0, "target": "Farid"}, {"amount": 2, "target": "Cleo"}, {"amount": 5, "target": "Boris"}, {"amount": 2, "target": "Dmitri"}, {"amount": 2, "target": "Esme"}, {"amount": 12, "target": "Ada"}]}
hash: "a944cd93d7b1a0dfce89a58af69e0f3b786dac014b2f1a483544a74b6c3d0983"
---
seq: 4
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Esme"
text: "Boris 200m, Farid 0m, Esme 2m, Cleo 5m, Dmitri 12m"
move: {"bids": [{"amount": 200, "target": "Boris"}, {"amount": 0, "target": "Farid"}, {"amount": 2, "target": "Esme"}, {"amount": 5, "target": "Cleo"}, {"amount": 12, "target": "Dmitri"}]}
hash: "8e6d42dafd736ef320ffeeb0073acc2a4a8124f0e98a4d297cc5b4853f50e440"
---
seq: 5
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "Ada 2m, Farid 45m, Cleo 5m, Dmitri 45m, Boris 12m"
move: {"bids": [{"amount": 2, "target": "Ada"}, {"amount": 45, "target": "Farid"}, {"amount": 5, "target": "Cleo"}, {"amount": 45, "target": "Dmitri"}, {"amount": 12, "target": "Boris"}]}
hash: "48c14e4433639d285db46d47dab32d7629a44b3e2d5e413a7b4ae6aa1342bb84"
---
seq: 6
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "Farid 12m, Ada 45m, Esme 12m, Cleo 5m, Boris 0m"
move: {"bids": [{"amount": 12, "target": "Farid"}, {"amount": 45, "target": "Ada"}, {"amount": 12, "target": "Esme"}, {"amount": 5, "target": "Cleo"}, {"amount": 0, "target": "Boris"}]}
hash: "3bbe25de6b255cc42c683266f8679749a3914671f3d866107ffbfec9637542b3"
---
seq: 7
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Farid"
text: "Boris 21m"
move: {"bids": [{"amount": 21, "target": "Boris"}]}
hash: "60f1ab67f26f300cf185a8713941939998d7ab42cb1c7d23ded9e079487178c9"
---
seq: 8
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "Dmitri 12m, Esme 200m"
move: {"bids": [{"amount": 12, "target": "Dmitri"}, {"amount": 200, "target": "Esme"}]}
hash: "d1f6f4c3b7b5689b0fc4265f6ddb461e39bce49cfa3d2ac588d3391b1ab1fd51"
---
seq: 9
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "resolved"
force: true
result: "847ab761a77123329bfc6114d1265bf0"
hash: "db2d9866b16b488eb823317c09ff0df3523de73915ea1c01422674d43f2cb2c3"
---
seq: 10
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "Boris 45m, Esme 200m"
move: {"bids": [{"amount": 45, "target": "Boris"}, {"amount": 200, "target": "Esme"}]}
hash: "0d5b276e3d9297be94631733a60333a7722c5998391d02bfd5a738cde46ca3e4"
---
seq: 11
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Farid"
text: "Esme 5m, Ada 2m, Cleo 2m, Dmitri 5m, Farid 21m"
move: {"bids": [{"amount": 5, "target": "Esme"}, {"amount": 2, "target": "Ada"}, {"amount": 2, "target": "Cleo"}, {"amount": 5, "target": "Dmitri"}, {"amount": 21, "target": "Farid"}]}
hash: "61088ec3d0712ae3e2f1f7ff99782ce81bd7e8b5ab7c89a5ab33c7ecd90348d1"
---
seq: 12
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "Ada 21m"
move: {"bids": [{"amount": 21, "target": "Ada"}]}
hash: "8cf7f42bb40f4d86c3d0a8267b90836295f4a8b172ececc6c350e37a7a0052a6"
---
seq: 13
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Esme"
text: "Esme 5m, Cleo 200m, Boris 21m, Ada 45m"
move: {"bids": [{"amount": 5, "target": "Esme"}, {"amount": 200, "target": "Cleo"}, {"amount": 21, "target": "Boris"}, {"amount": 45, "target": "Ada"}]}
hash: "9f5f95961379e5f81061e1f4a81b307390ebfef6fdbac7d1bec992ee79ad56b1"
---
seq: 14
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "Cleo 200m, Ada 5m, Boris 21m, Esme 2m"
move: {"bids": [{"amount": 200, "target": "Cleo"}, {"amount": 5, "target": "Ada"}, {"amount": 21, "target": "Boris"}, {"amount": 2, "target": "Esme"}]}
hash: "b12700db54e510197eab4fc9d996968a46dec441b4a52806415d1abff14960cd"
---
seq: 15
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "Dmitri 12m, Esme 45m, Boris 200m"
move: {"bids": [{"amount": 12, "target": "Dmitri"}, {"amount": 45, "target": "Esme"}, {"amount": 200, "target": "Boris"}]}
hash: "aba07f0cf307739567bb8fab01563b3753b4d6bcf57948e867e9a6dbcbaef246"
---
seq: 16
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "resolved"
force: true
result: "49f4ecbfde74e105694bd39fa9e11716"
hash: "f9745ebfd1634b7cf43efecfd0f1e28f55eebc6f95393c33ad6f50a4aa9564d4"
---
seq: 17
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Dmitri"
text: "Ada 5m"
move: {"bids": [{"amount": 5, "target": "Ada"}]}
hash: "0050f14e6afe42d3e0bfe9f850094ba01c6aeace238120c4ee082907314809b2"
---
seq: 18
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Cleo"
text: "Cleo 2m, Dmitri 0m, Esme 2m, Ada 21m, Farid 21m"
move: {"bids": [{"amount": 2, "target": "Cleo"}, {"amount": 0, "target": "Dmitri"}, {"amount": 2, "target": "Esme"}, {"amount": 21, "target": "Ada"}, {"amount": 21, "target": "Farid"}]}
hash: "df8c558a9118f399a46b7110c370669ab4d6f9c0be223b098ca8e0d428495c87"
---
seq: 19
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "Esme 5m, Boris 0m, Cleo 5m, Dmitri 12m, Farid 5m"
move: {"bids": [{"amount": 5, "target": "Esme"}, {"amount": 0, "target": "Boris"}, {"amount": 5, "target": "Cleo"}, {"amount": 12, "target": "Dmitri"}, {"amount": 5, "target": "Farid"}]}
hash: "d369055aff9437c286a617a2ca58926384d4ed63df074a0624857dcc28bf7939"
---
seq: 20
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Farid"
text: "Dmitri 0m, Ada 2m, Esme 2m"
move: {"bids": [{"amount": 0, "target": "Dmitri"}, {"amount": 2, "target": "Ada"}, {"amount": 2, "target": "Esme"}]}
hash: "08dcc926b8762682cc6f5b04ef9c8d0d923381fc6842b7c71d93fbbad28a848a"
---
seq: 21
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Farid"
text: "Ada 21m, Boris 21m, Farid 0m, Cleo 200m"
move: {"bids": [{"amount": 21, "target": "Ada"}, {"amount": 21, "target": "Boris"}, {"amount": 0, "target": "Farid"}, {"amount": 200, "target": "Cleo"}]}
hash: "d1012bb7023973d7987ec4e65454d4cfd5b72ca18acac6e9b8f7a7a471b48075"
---
seq: 22
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Ada"
text: "Esme 200m, Farid 2m, Dmitri 45m"
move: {"bids": [{"amount": 200, "target": "Esme"}, {"amount": 2, "target": "Farid"}, {"amount": 45, "target": "Dmitri"}]}
hash: "79fefe16c24b521e5c2c2f314ea3afca5f367739b15474bfb486602330906051"
---
seq: 23
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Boris"
text: "Cleo 200m, Farid 45m"
move: {"bids": [{"amount": 200, "target": "Cleo"}, {"amount": 45, "target": "Farid"}]}
hash: "64cddc1437ce2a62d44481ceb96a56aa50834c5465f18254bc955535aadbe5b1"
---
seq: 24
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Esme"
text: "Esme 12m, Cleo 0m, Ada 5m, Farid 5m, Dmitri 45m"
move: {"bids": [{"amount": 12, "target": "Esme"}, {"amount": 0, "target": "Cleo"}, {"amount": 5, "target": "Ada"}, {"amount": 5, "target": "Farid"}, {"amount": 45, "target": "Dmitri"}]}
hash: "f7c36de9b211146677d58fd6007d48ce73ac171c02a87356af1f92622854e992"
---
seq: 25
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "resolved"
force: true
result: "edda4dc04b731ba6be39eaf4f3ac446f"
hash: "21db0f2c0e80f88dee595eeb067d96247834a7000ee983fa9e9eff4302bb8fbe"
---
seq: 26
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "submitted"
player: "Farid"
text: "Dmitri 2m, Farid 2m"
move: {"bids": [{"amount": 2, "target": "Dmitri"}, {"amount": 2, "target": "Farid"}]}
hash: "d9eeb2c47d747dded4d580ff000829df0fe5e1364c3c9016727ba4ddbc3540a7"
---
seq: 27
at: "2026-12-25T05:03:36Z"
logged: "2026-12-25T05:03:36Z"
event: "amended"
entry: 26
reason: "The time was wrong."
text: "Dmitri 2m, Farid 2m"
move: {"bids": [{"amount": 2, "target": "Dmitri"}, {"amount": 2, "target": "Farid"}]}
sent: "2026-03-01T19:00:00Z"
result: "baa51afc00945338be13d204d85a5167"
hash: "da884c263a859070ef2c4a9507748d794fbfa4d2b779a3ccaf29b2a9dc57579a"
---
seq: 28
at: "2026-12-25T05:03:36Z"
logged: "2026-12-25T05:03:36Z"
event: "aliased"
player: "Ada"
alias: "ada_1815"
hash: "1c0782c0d13745b4cc746cccdb4ea3735599f251b3400b004ecd452eec8fb780"
---
seq: 29
at: "2026-12-25T05:03:36Z"
logged: "2026-12-25T05:03:36Z"
event: "substituted"
player: "Boris"
by: "Zoë"
hash: "c2097ecc7860286a108ba7012f4d09e052b2367f4dd9319e8bcebff71f2ced35"
---
seq: 30
at: "2026-12-25T05:03:36Z"
logged: "2026-12-25T05:03:36Z"
event: "adjusted"
player: "Ada"
change: "cash +1"
reason: "A prize."
result: "f1a8423bc4454ef84a60fbd96cf5af86"
hash: "68996680b60c30068c24622917b6c3203ca2b898110f989222927aa3f6733591"
---
seq: 31
at: "2026-12-25T05:03:36Z"
logged: "2026-12-25T05:03:36Z"
event: "voided"
entry: 30
reason: "Undone."
undo: true
result: "baa51afc00945338be13d204d85a5167"
hash: "68a01738b4f41cd79810fe9a8c84737af10752dc0725cb4f3975655a57d57460"
---
seq: 32
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T05:03:36Z"
event: "extended"
deadline: "2026-03-20T18:00:00Z"
hash: "b5df39686dc11968fc9f4f9dfe47331376bcbbfb0b244de1a012dc5a2f274cab"
---
seq: 33
at: "2026-12-25T05:03:36Z"
logged: "2026-12-25T05:03:36Z"
event: "sent"
entry: 1
hash: "443923819fc55c987abc31915d0fc04470673b7e50e512d3ed38e9195f082a46"
---
seq: 34
at: "2026-12-25T05:03:36Z"
logged: "2026-12-25T05:03:36Z"
event: "reworded"
wording: {"Note": "Hear ye: {text}"}
hash: "2b71830e8fd749e6694561f0e0a0bd7e4e569798dc8eda4bb9ad8e67df8b7a76"
---
# Typed in an editor.
event: resolved
force: true
at: 2026-03-01 20:00
---
seq: 36
at: "2026-12-25T05:03:36Z"
logged: "2026-12-25T05:03:36Z"
event: "noted"
text: "Sealed."
public: true
seals: [{"at": "2026-03-01T20:00:00Z", "hash": "af109ded2c8a89b81a2e41e3b1c405d4c29f9d4a0025f18f90d28c5e932fe368", "result": "aa48d4538954a51fc077f4efbb6210db", "seq": 35}]
hash: "28f0ceb08780878492a44fedfff036a6ea7599d00138dd60eb60fe2239e2dfff"
