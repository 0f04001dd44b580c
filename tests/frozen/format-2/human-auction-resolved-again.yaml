# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-03-02T06:10:00Z"
logged: "2026-12-29T11:17:52Z"
event: "opened"
round: 0
format: 2
game: "human-auction"
rules: 1
players: ["Ada", "Boris", "Cleo", "Dmitri"]
settings: {"bank": {}, "beaten_points": "1", "buying_hours": 24, "buying_limit": 500, "cash": 150, "certificate_points": "1", "deadline_at": null, "deadline_hours": 48, "discord_channel": null, "format": "plain", "inactivity_limit": 3, "inactivity_points": "1", "income_cap": 20, "loan": 100, "proofs": true, "repeat_points": "0.5", "rounds": 3, "set_points": "5", "timezone": "UTC", "unit_points": "0.9", "unit_price": 100, "waiver_size": 5, "winners": 3, "wording": {}}
secret: "a66aeefa5abfce08d1b8aed263abf9738644846bf1f19ffc98d9dac9fe32eabe"
pin: "4af77c65db-4f4431e2ad-405a84febb"
hash: "d5d9de522a218f096ff8a7c31f689e8645126481260462395d7f4714ea96ed44"
---
seq: 2
at: "2026-03-02T06:15:00Z"
logged: "2026-12-29T11:17:52Z"
event: "sent"
round: 1
entry: 1
message: "4247e4e94ee647a11f64"
digest: "4dfd17e4be1e01c5ba660fb131c8b7be"
hash: "656491d4d6bc55d0c0315cab65af9bf118e56ea32d5318d44e451729b7922728"
---
seq: 3
at: "2026-03-02T06:15:00Z"
logged: "2026-12-29T11:17:52Z"
event: "sent"
round: 1
entry: 1
to: "Ada"
seat: "Ada"
message: "4247e4e94ee6039a20e5"
digest: "f8cc3a80e0611a271c306f164a8b4e44"
hash: "835dd6146ee9b1b55eb841ce1cac478cdc58160f1cf13b23448be4769acff62f"
---
seq: 4
at: "2026-03-02T06:15:00Z"
logged: "2026-12-29T11:17:52Z"
event: "sent"
round: 1
entry: 1
to: "Boris"
seat: "Boris"
message: "4247e4e94ee6b59d8937"
digest: "4bb401fd5599389030f18a80494fbb18"
hash: "12e0bd8e8a4dfe1fbd98cdfa2f224831772bc4c8b706b7eb1e90e9f0ad4bd101"
---
seq: 5
at: "2026-03-02T06:15:00Z"
logged: "2026-12-29T11:17:52Z"
event: "sent"
round: 1
entry: 1
to: "Cleo"
seat: "Cleo"
message: "4247e4e94ee6a311490f"
digest: "4b667833d02aebeff403df773435cf37"
hash: "4afc58339f2b1980ce2f02323dbb2470491779e782e1528a88dd35cc87cdae90"
---
seq: 6
at: "2026-03-02T06:15:00Z"
logged: "2026-12-29T11:17:52Z"
event: "sent"
round: 1
entry: 1
to: "Dmitri"
seat: "Dmitri"
message: "4247e4e94ee65b3b7eea"
digest: "71aacd363d2960be7ccae00499c9644f"
hash: "085a77a77d26dbaec0c0f14a23485fbfe07467ee05d7291b7ec4d91697a83525"
---
seq: 7
at: "2026-03-02T06:20:00Z"
logged: "2026-12-29T11:17:53Z"
event: "submitted"
round: 1
player: "Ada"
seat: "Ada"
text: "Boris 40m"
move: {"bids": [{"amount": 40, "target": "Boris"}]}
hash: "e109a36d32e490f0829b795c62b60684ccdff49a6cb39d5257dc868c21317864"
---
seq: 8
at: "2026-03-02T06:25:00Z"
logged: "2026-12-29T11:17:54Z"
event: "submitted"
round: 1
player: "Cleo"
seat: "Cleo"
text: "Boris 13m"
move: {"bids": [{"amount": 13, "target": "Boris"}]}
hash: "e0cb5f136108d194db5a5eb168b3bcbf7440159166400eaa5f99aae397d8a533"
---
seq: 9
at: "2026-03-02T06:30:00Z"
logged: "2026-12-29T11:17:55Z"
event: "resolved"
round: 1
force: true
pin: "6c12aa30e1-2074059787-405a84febb"
hash: "c1dd7a297a70c5d8c6ab09d59f2475c8043e2162e9f332f80527e48b9a295c5b"
---
seq: 10
at: "2026-03-02T06:35:00Z"
logged: "2026-12-29T11:17:55Z"
event: "sent"
round: 2
entry: 9
message: "36300f61bbf6c67c6a79"
digest: "d0cabd10d2f0a18c5f1c53edadcbf518"
hash: "d022e4612b794325b5268257f0fae13dad2577d95942aecd1bbb092ec3acdcba"
---
seq: 11
at: "2026-03-02T06:35:00Z"
logged: "2026-12-29T11:17:55Z"
event: "sent"
round: 2
entry: 9
to: "Ada"
seat: "Ada"
message: "36300f61bbf6ef52abba"
digest: "19efbec455c9bcc01e03b519f9b79273"
hash: "d011fa1c40f26ebc14040163126d8166a674e15b04f54248d6f0b44482c03d9f"
---
seq: 12
at: "2026-03-02T06:35:00Z"
logged: "2026-12-29T11:17:55Z"
event: "sent"
round: 2
entry: 9
to: "Boris"
seat: "Boris"
message: "36300f61bbf6a54a9f75"
digest: "dea254dc626154366e2743c8d76333bc"
hash: "2300ad96c4383d02a5e4d0b28edb54841cd884873d3656ebf86a88d46fd4cb1f"
---
seq: 13
at: "2026-03-02T06:35:00Z"
logged: "2026-12-29T11:17:55Z"
event: "sent"
round: 2
entry: 9
to: "Cleo"
seat: "Cleo"
message: "36300f61bbf6dc20a278"
digest: "f885a4f24249dff1a59031562102ea02"
hash: "a8b39326997227c46182941dbe8c8ed1525c01a1dbd23666d87487efb1366124"
---
seq: 14
at: "2026-03-02T06:35:00Z"
logged: "2026-12-29T11:17:55Z"
event: "sent"
round: 2
entry: 9
to: "Dmitri"
seat: "Dmitri"
message: "36300f61bbf69ac26c41"
digest: "31062afc6d60b15f1c1782fad3817e8f"
hash: "175aed05c7bfc8add1419b11eeeb6c465fcdbe065c37271288af68fe595e8036"
---
seq: 15
at: "2026-03-02T06:40:00Z"
logged: "2026-12-29T11:17:56Z"
event: "voided"
round: 1
reason: "Too early."
tells: ["Ada", "Boris", "Cleo", "Dmitri"]
entry: 9
undo: true
pin: "802202a87b-aca9a2de75-5a69301442"
hash: "48bb551ba0118636461ea92b72b5a43ae7fecc1bfa69df069a58bf2c939f17a2"
---
seq: 16
at: "2026-03-02T06:45:00Z"
logged: "2026-12-29T11:17:57Z"
event: "sent"
round: 1
entry: 7
to: "Ada"
seat: "Ada"
message: "fec61128c410ba0e8cfb"
digest: "d2ec4875f798e6e51671859c21c37698"
hash: "fa39b1344cdc8a3705731f06b9f3f2fcdfc51a9731f1e60df1c31cc79d9a865c"
---
seq: 17
at: "2026-03-02T06:45:00Z"
logged: "2026-12-29T11:17:57Z"
event: "sent"
round: 1
entry: 8
to: "Cleo"
seat: "Cleo"
message: "d2f791a692723a7d6b59"
digest: "7f94671f6850243570879820c4bd6b5c"
hash: "58b5118b7f4bb8d38137b853d5473a9a0c99cb77d8279af0153ab45b0cadf019"
---
seq: 18
at: "2026-03-02T06:50:00Z"
logged: "2026-12-29T11:17:58Z"
event: "submitted"
round: 1
player: "Dmitri"
seat: "Dmitri"
text: "Boris 41m"
move: {"bids": [{"amount": 41, "target": "Boris"}]}
hash: "bbc9a8beb68a85b9835c1f5666d6fefc256ea30836c81d86a7ea2b2454e1678a"
---
seq: 19
at: "2026-03-02T06:55:00Z"
logged: "2026-12-29T11:17:58Z"
event: "resolved"
round: 1
force: true
pin: "6c12aa30e1-7ec04e6866-405a84febb"
hash: "7db35b5789e17caeaaf39d3cf4772ff1eb5032a669692b01255d3f1c58d63dc0"
---
seq: 20
at: "2026-03-02T07:00:00Z"
logged: "2026-12-29T11:17:59Z"
event: "sent"
round: 2
entry: 15
message: "dc513141841844da20d7"
digest: "2e71ae6bcaa6b5fe637a8279861615a3"
hash: "3c7780e3118f75f1349c42e92d33f24ec107f067a3106eff9e0ab565d496d856"
---
seq: 21
at: "2026-03-02T07:00:00Z"
logged: "2026-12-29T11:17:59Z"
event: "sent"
round: 2
entry: 15
to: "Ada"
seat: "Ada"
message: "dc51314184188042d226"
digest: "04ad569723f84bad6cdae9ba6a2bf059"
hash: "7500c1d5ef65113760cd6e4bff17f2b65eda04f5e7154955c768d6b0a52a30b3"
