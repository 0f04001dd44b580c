# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T08:48:35Z"
event: "opened"
format: 1
game: "human-auction"
rules: 1
players: ["Ada", "Boris", "Cleo", "Dmitri", "Esme", "Farid"]
settings: {"bank": {"Ada": 300, "Cleo": 120}, "beaten_points": "1", "buying_hours": 24, "buying_limit": 500, "cash": 150, "certificate_points": "1", "deadline_hours": 48, "format": "plain", "inactivity_limit": 3, "inactivity_points": "1", "income_cap": 20, "loan": 100, "proofs": true, "repeat_points": "0.5", "rounds": 4, "set_points": "5", "timezone": "UTC", "unit_points": "0.9", "unit_price": 100, "waiver_size": 5, "winners": 3, "wording": {}}
secret: "ee2f0591453a9a305d05aadac1d31a61016aade386193a5ed657971caa0070ca"
result: "e55d63bcd4330ef953a18b2db6da6aea"
hash: "42c33aae9b987b402a94dd2dd7d872d382607a3b34ab3827d288b2c46d253274"
---
seq: 2
at: "2026-03-01T18:01:00Z"
logged: "2026-12-25T08:48:35Z"
event: "submitted"
player: "Ada"
text: "Ada 12m, Dmitri 2m, Boris 21m, Farid 200m"
move: {"bids": [{"amount": 12, "target": "Ada"}, {"amount": 2, "target": "Dmitri"}, {"amount": 21, "target": "Boris"}, {"amount": 200, "target": "Farid"}]}
hash: "c2662e71c3c8e84355141d0c7cc3f82cd2851dc92f1cb29a3ae4cd5f5c9ede9f"
---
seq: 3
at: "2026-03-01T18:02:00Z"
logged: "2026-12-25T08:48:35Z"
event: "submitted"
player: "Boris"
text: "Boris 45m"
move: {"bids": [{"amount": 45, "target": "Boris"}]}
hash: "dac236987ed8358d1efa1fd9fe20d5175e5030783902de4cbd246f9342b07e82"
---
seq: 4
at: "2026-03-01T18:03:00Z"
logged: "2026-12-25T08:48:35Z"
event: "submitted"
player: "Cleo"
text: "Farid 2m, Esme 21m, Boris 0m, Cleo 2m"
move: {"bids": [{"amount": 2, "target": "Farid"}, {"amount": 21, "target": "Esme"}, {"amount": 0, "target": "Boris"}, {"amount": 2, "target": "Cleo"}]}
hash: "a7fabf96fdced01bf15f3ec404483696f1f2785c964c882a68dce7b2bf75dd21"
---
seq: 5
at: "2026-03-01T18:04:00Z"
logged: "2026-12-25T08:48:35Z"
event: "submitted"
player: "Dmitri"
text: "Dmitri 0m, Ada 5m, Cleo 21m, Boris 200m, Esme 45m, Farid 0m"
move: {"bids": [{"amount": 0, "target": "Dmitri"}, {"amount": 5, "target": "Ada"}, {"amount": 21, "target": "Cleo"}, {"amount": 200, "target": "Boris"}, {"amount": 45, "target": "Esme"}, {"amount": 0, "target": "Farid"}]}
hash: "06ccb7e2805b5ac9b771a65d20c5dee433f2501b9ff6e0ed16bef4df38d29c4b"
---
seq: 6
at: "2026-03-01T18:05:00Z"
logged: "2026-12-25T08:48:35Z"
event: "submitted"
player: "Esme"
text: "Cleo 2m, Ada 200m, Esme 2m, Boris 2m, Dmitri 2m, Farid 21m"
move: {"bids": [{"amount": 2, "target": "Cleo"}, {"amount": 200, "target": "Ada"}, {"amount": 2, "target": "Esme"}, {"amount": 2, "target": "Boris"}, {"amount": 2, "target": "Dmitri"}, {"amount": 21, "target": "Farid"}]}
hash: "7c9fa339c1c7a2481d935d83cf36eef22e0c2e747675aa0e840298c138fa0c97"
---
seq: 7
at: "2026-03-01T18:06:00Z"
logged: "2026-12-25T08:48:35Z"
event: "submitted"
player: "Farid"
text: "Esme 45m, Boris 200m, Ada 45m, Farid 5m, Dmitri 21m"
move: {"bids": [{"amount": 45, "target": "Esme"}, {"amount": 200, "target": "Boris"}, {"amount": 45, "target": "Ada"}, {"amount": 5, "target": "Farid"}, {"amount": 21, "target": "Dmitri"}]}
hash: "bb7eee24cf00e3d808c294fb2bd934cafd7efcfba7fca435a589cab7b2ab85bf"
---
seq: 8
at: "2026-03-01T18:07:00Z"
logged: "2026-12-25T08:48:35Z"
event: "resolved"
result: "b42e6a46ed9d43b2c23dd5ec52a77b2d"
hash: "ad1cb3b3adb07f5505078d9e6755ebb8537afdf74c6756217881f0253df92028"
---
seq: 9
at: "2026-03-01T18:08:00Z"
logged: "2026-12-25T08:48:35Z"
event: "submitted"
player: "Ada"
text: "Ada 45m, Boris 5m, Farid 12m, Esme 12m, Dmitri 5m"
move: {"bids": [{"amount": 45, "target": "Ada"}, {"amount": 5, "target": "Boris"}, {"amount": 12, "target": "Farid"}, {"amount": 12, "target": "Esme"}, {"amount": 5, "target": "Dmitri"}]}
hash: "a301992240439ce2d86169ef4752d2e809f905522f318a0fc85b80b3643ae725"
---
seq: 10
at: "2026-03-01T18:09:00Z"
logged: "2026-12-25T08:48:35Z"
event: "submitted"
player: "Boris"
text: "Esme 5m, Boris 2m, Dmitri 0m"
move: {"bids": [{"amount": 5, "target": "Esme"}, {"amount": 2, "target": "Boris"}, {"amount": 0, "target": "Dmitri"}]}
hash: "608c968fd7e8714708e91a9e7e62ab570f1b0086e392608f65733d0790184afe"
---
seq: 11
at: "2026-03-01T18:10:00Z"
logged: "2026-12-25T08:48:35Z"
event: "submitted"
player: "Cleo"
text: "Cleo 2m, Ada 5m, Farid 45m, Esme 200m, Boris 5m"
move: {"bids": [{"amount": 2, "target": "Cleo"}, {"amount": 5, "target": "Ada"}, {"amount": 45, "target": "Farid"}, {"amount": 200, "target": "Esme"}, {"amount": 5, "target": "Boris"}]}
hash: "b6c39757fc0f643379d91d2efd4c051c255633a87d6c450b07505d8b5b10106a"
