# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-03-02T02:10:00Z"
logged: "2026-12-29T11:17:09Z"
event: "opened"
round: 0
format: 2
game: "human-auction"
rules: 1
players: ["Ada", "Boris", "Cleo", "Dmitri"]
settings: {"bank": {}, "beaten_points": "1", "buying_hours": 24, "buying_limit": 500, "cash": 150, "certificate_points": "1", "deadline_at": null, "deadline_hours": 48, "discord_channel": null, "format": "plain", "inactivity_limit": 3, "inactivity_points": "1", "income_cap": 20, "loan": 100, "proofs": true, "repeat_points": "0.5", "rounds": 2, "set_points": "5", "timezone": "UTC", "unit_points": "0.9", "unit_price": 100, "waiver_size": 5, "winners": 3, "wording": {}}
secret: "4f6a49ccb235df8b6db127b2989b598b2e7b69da2b4da0ccf5e5ae4bb651a7f9"
pin: "4af77c65db-4f4431e2ad-405a84febb"
hash: "e34430da2bc2617188c1d200d256e5a3c7f4be9ce10066a0cad30d76abf3f010"
---
seq: 2
at: "2026-03-02T02:15:00Z"
logged: "2026-12-29T11:17:10Z"
event: "submitted"
round: 1
player: "Ada"
seat: "Ada"
text: "Boris 12m"
move: {"bids": [{"amount": 12, "target": "Boris"}]}
hash: "cec4999630ac8d1c54d1fec888cc5aa74a56e019552360afd0bdf7d191a759be"
---
seq: 3
at: "2026-03-02T02:40:00Z"
logged: "2026-12-29T11:17:14Z"
event: "submitted"
round: 1
player: "Boris"
seat: "Boris"
text: "Cleo 5m"
move: {"bids": [{"amount": 5, "target": "Cleo"}]}
hash: "f0477880458ed9033925da597b8c717d384eb034dfc374c8ab529424c55ac9c2"
---
seq: 4
at: "2026-03-02T02:45:00Z"
logged: "2026-12-29T11:17:14Z"
event: "submitted"
round: 1
player: "Cleo"
seat: "Cleo"
text: "Dmitri 4m"
move: {"bids": [{"amount": 4, "target": "Dmitri"}]}
hash: "73059fe9bd73b33e84b4ced4be375cf569270e59f06982de9e5f7f484dff7e82"
---
seq: 5
at: "2026-03-02T02:50:00Z"
logged: "2026-12-29T11:17:15Z"
event: "resolved"
round: 1
force: true
pin: "6c12aa30e1-f733404a60-405a84febb"
hash: "428504ebb2aecac3ecbeb0739554a733ad8c6764ef83a7f1579a673794b1acba"
---
seq: 6
at: "2026-03-02T02:20:00Z"
logged: "2026-12-29T11:17:11Z"
event: "merged"
round: 2
copy: "copy.yaml"
was: "submitted"
player: "Boris"
text: "Ada 2m"
source: "m1"
formerly: ["e63b10147d75d4b099d62efdff46fa2c5f532085eac06e2dbcaf3bc61376fcb6"]
hash: "4a558638f1942d9224effceb7f199e9bd79837b796e4120e29c640756ddd069c"
---
seq: 7
at: "2026-03-02T02:30:00Z"
logged: "2026-12-29T11:17:12Z"
event: "adjusted"
round: 2
player: "Dmitri"
seat: "Dmitri"
change: "points -1"
changes: [{"by": "-1", "holding": "points"}]
reason: "Posted a PM."
pin: "6c12aa30e1-f2e8fa00b3-cd23f9a5fd"
formerly: ["726920746ad6ed30efe890842ea842ed022ed21fb5daee5dba2493be9dc8eaed"]
hash: "8da97ee73b5d0f7a9ace2e40f124edc2d4df1406f0accf0976c3695eef2bff86"
---
seq: 8
at: "2026-03-02T02:35:00Z"
logged: "2026-12-29T11:17:13Z"
event: "sent"
round: 2
entry: 1
message: "e39775f7df3b865585df"
digest: "beb129a181b4517e0f2c747a29e72d47"
formerly: ["c3cfc9ad44f4ade7fb5c18217ea9562e99469fbae6f60a7147f93472b7486b7b"]
hash: "93a337c636b77d0e0c2fb2a780317f66696567609f9be0faa1b006e6df27bb46"
---
seq: 9
at: "2026-03-02T02:35:00Z"
logged: "2026-12-29T11:17:13Z"
event: "sent"
round: 2
entry: 1
to: "Ada"
seat: "Ada"
message: "e39775f7df3b9ab07653"
digest: "0ba5f4d342d38b81de040ca933e3b981"
formerly: ["9717511922c60100d2742861dfecff6a8a4c5608dff825dc2d8a5233f68b4c3b"]
hash: "3c25459196154e833eb085aea140b81d8522671b5731baff9b682be9aedc2e80"
---
seq: 10
at: "2026-03-02T03:00:00Z"
logged: "2026-12-29T11:17:16Z"
event: "merged"
round: 2
copy: "copy.yaml"
same: {"001a141b62e32190f77186bb140c37e159e18c3557fb84d1798d054464fb2d3c": 4}
hash: "444dfb48ca999d497889472f402c389a2e0a581d7b1fc9be635633f4f317bd09"
---
seq: 11
at: "2026-03-02T03:05:00Z"
logged: "2026-12-29T11:17:17Z"
event: "finished"
round: 2
pin: "e399d0c982-ef6c9e6187-405a84febb"
hash: "2956a76e0170538d0e22cd03ee20dafcb6d06bfbeb28b1437a92409a177fa2bb"
