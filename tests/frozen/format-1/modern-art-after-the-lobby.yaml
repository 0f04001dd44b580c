# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T08:48:38Z"
event: "opened"
format: 1
game: "modern-art"
rules: 1
players: []
settings: {"artists": [{"double": 2, "fixed": 2, "name": "Flurf", "once_around": 3, "open": 3, "sealed": 2}, {"double": 2, "fixed": 3, "name": "Bringle", "once_around": 2, "open": 3, "sealed": 3}, {"double": 2, "fixed": 3, "name": "Quillow", "once_around": 3, "open": 3, "sealed": 3}, {"double": 3, "fixed": 3, "name": "Morrab", "once_around": 3, "open": 3, "sealed": 3}, {"double": 3, "fixed": 3, "name": "Tansy", "once_around": 3, "open": 4, "sealed": 3}], "awards": [30, 20, 10], "cash": 100, "deadline_hours": null, "deals": [{"cards": [2, 1], "players": 3}, {"cards": [2, 1], "players": 4}, {"cards": [2, 1], "players": 5}], "deck_order": null, "format": "plain", "free_once_around": false, "last_card_ends": false, "lone_double": false, "proofs": true, "round_ends_at": 3, "timezone": "UTC", "wording": {}}
secret: "f7d445a251bda5a5a6370ce90ee3332456eb2999385a33800ef7a17904424927"
result: "3eb554dedb5c9d24871de8b0d8da1a16"
hash: "d1704428ff50853e806c856a9426ee26a974df7a3470562c1032ff3fa9393dba"
---
seq: 2
at: "2026-03-01T18:01:00Z"
logged: "2026-12-25T08:48:38Z"
event: "submitted"
player: "Ada"
text: "join game as green"
move: {"join": "green"}
result: "d4b6799136eebf1c336a31983736d3fb"
hash: "29a76b89efc6beccf4700a36dbbf7636a8470ccfcd377eadb5a92ead3e644f68"
---
seq: 3
at: "2026-03-01T18:02:00Z"
logged: "2026-12-25T08:48:38Z"
event: "submitted"
player: "Boris"
text: "join game"
move: {"join": null}
result: "ae62b7645807026acccb385635aab48f"
hash: "c0c72f7abd86b04243a131fc7a73093d95b56da2bf1dc9a76e837eae812825d4"
---
seq: 4
at: "2026-03-01T18:03:00Z"
logged: "2026-12-25T08:48:38Z"
event: "submitted"
player: "Gus"
text: "join game as blue"
move: {"join": "blue"}
result: "c585a988101ddcb48bd20a08e4b8690d"
hash: "c9e47205c07e5731f5b1c50a050e6ad12fbcdc63f166b9c109e85bc07fdf4ff8"
---
seq: 5
at: "2026-03-01T18:04:00Z"
logged: "2026-12-25T08:48:38Z"
event: "aliased"
player: "Ada"
alias: "ada_1815"
hash: "fa78a940ab7b2ba6323bc7449042a0863a893d3893f6cead2601233734b223f4"
---
seq: 6
at: "2026-03-01T18:05:00Z"
logged: "2026-12-25T08:48:38Z"
event: "aliased"
player: "Gus"
alias: "gus99"
hash: "b021d49aba500622226af01dfbfab3550695adaa76c3f3a4cbeb9d71628364c5"
---
seq: 7
at: "2026-03-01T18:06:00Z"
logged: "2026-12-25T08:48:38Z"
event: "submitted"
player: "Gus"
text: "resign"
move: {"action": "resign"}
result: "fa29b518cb665d193e8b462285922484"
hash: "c961ace42d8ed33befd32dbd73aa9e806fbf8cdc2bc07584b265c406e640d32c"
---
seq: 8
at: "2026-03-01T18:07:00Z"
logged: "2026-12-25T08:48:38Z"
event: "substituted"
player: "Boris"
by: "Zoë"
hash: "d7e4e290d4feea3a39949fde12b3025d9b8a0b1b1ccafe1d7543b89b35b06d5e"
---
seq: 9
at: "2026-03-01T18:08:00Z"
logged: "2026-12-25T08:48:38Z"
event: "submitted"
player: "Cleo"
text: "join game as blue"
move: {"join": "blue"}
result: "302c1b3e84adb7b726b5bf32f2835d21"
hash: "b7fd184767aeb1ab1bca79c90b7249e1c59550604cdceb6dec9cdf6941754991"
---
seq: 10
at: "2026-03-01T18:09:00Z"
logged: "2026-12-25T08:48:38Z"
event: "submitted"
player: "Gus"
text: "join game"
move: {"join": null}
result: "12604f74262eb2e1b74083d81fe5710d"
hash: "9a59fbc5a83824a62d9b3b5ae91f55548eb5b3313d7e8695229966e739efe802"
---
seq: 11
at: "2026-03-01T18:10:00Z"
logged: "2026-12-25T08:48:38Z"
event: "submitted"
player: "Ada"
text: "start new game"
move: {"action": "start"}
result: "3f2e9d5a6a4c28db4142e3ea080e09fd"
hash: "0ea16c3d3a42ecc5abaa855540d9663073cfadd2bd76dfc9ab525f450d2d6d45"
---
seq: 12
at: "2026-03-01T18:11:00Z"
logged: "2026-12-25T08:48:38Z"
event: "submitted"
player: "Ada"
text: "play b"
move: {"play": ["b"]}
result: "cd6ba01ff7ca1eefb36f5f2d352cf355"
hash: "83cf2bf2dd9b3dc74eeb2cb8c79347e55f6e0c7c97070a767ab14f970ca31378"
---
seq: 13
at: "2026-03-01T18:12:00Z"
logged: "2026-12-25T08:48:38Z"
event: "submitted"
player: "Ada"
text: "bid 14"
move: {"bid": 14}
result: "fb40003949a7c1a61701af1bad63a157"
hash: "27a6a7950b8b111445b9687ea3d494b5cac5ecfba5d40f23c95f34c617bb82dd"
---
seq: 14
at: "2026-03-01T18:13:00Z"
logged: "2026-12-25T08:48:38Z"
event: "submitted"
player: "Zoë"
text: "buy"
move: {"action": "buy"}
result: "1db79545c1c1a2b6e1e7b9b8d2047ba0"
hash: "2b00e3b5e9c57ee4608d9bbf5ab4cfb74e835d8bd8eb706f23f23a45fa99fbfe"
---
seq: 15
at: "2026-03-01T18:14:00Z"
logged: "2026-12-25T08:48:38Z"
event: "submitted"
player: "Zoë"
text: "play a"
move: {"play": ["a"]}
result: "c88ae07fbc19a4229ec18fca618a69fe"
hash: "a2a8b4739e4b90a32278560193ba30fb8bc96a3b56e067a39f852689723ea699"
---
seq: 16
at: "2026-03-01T18:15:00Z"
logged: "2026-12-25T08:48:38Z"
event: "submitted"
player: "Zoë"
text: "bid 4"
move: {"bid": 4}
result: "513e3fe1731a8d46b7cd76ccd7ed1b8a"
hash: "0c785038496439dc5e21089714d148d172667d44bcdb4a075945c596f389dbf8"
---
seq: 17
at: "2026-03-01T18:16:00Z"
logged: "2026-12-25T08:48:38Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
result: "1289215bdfadd1c8895cd3c37a560007"
hash: "b6c655ee38b72269986f10d4561fa75ad92ba2559bd6d9456607ef79cb2f18e6"
---
seq: 18
at: "2026-03-01T18:17:00Z"
logged: "2026-12-25T08:48:38Z"
event: "submitted"
player: "Gus"
text: "pass"
move: {"action": "pass"}
result: "ec3df7e226071a09cd1817e0f5902fd7"
hash: "4edb54059198ee1e1eeda69355bded9b8b3833c0927c50b5d6d0b8d53c0d456a"
---
seq: 19
at: "2026-03-01T18:18:00Z"
logged: "2026-12-25T08:48:38Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
result: "51ead9a77f70744fc761a765856d4ecc"
hash: "662098b89904339669e902a7862f2728b2202eeefef48cf3b8d8e0b7f8a03b89"
---
seq: 20
at: "2026-03-01T18:19:00Z"
logged: "2026-12-25T08:48:38Z"
event: "submitted"
player: "Cleo"
text: "play a"
move: {"play": ["a"]}
result: "d131fb9ef1da7423af44a0d662f4eff1"
hash: "41fcacab0ec1b2e745e7d39386cebed60f4d0951fa3adca59048c4b4e554a8ec"
---
seq: 21
at: "2026-03-01T18:20:00Z"
logged: "2026-12-25T08:48:38Z"
event: "submitted"
player: "Gus"
text: "pass"
move: {"action": "pass"}
result: "b97f2e341cab3c9ecee5be4c4d1667bf"
hash: "3b775b60441a0073b5f30c9a844e3f0537ab38e33ae4c56c2aac2a3792ceec48"
---
seq: 22
at: "2026-03-01T18:21:00Z"
logged: "2026-12-25T08:48:38Z"
event: "submitted"
player: "Ada"
text: "bid 27"
move: {"bid": 27}
result: "bec625d0f8f2220f1be3c7a8d9ad77d9"
hash: "c43755c9bc8bd0c11a6b1a31aeb2628810173fb16fd7775f8331cfe7a54d6e18"
---
seq: 23
at: "2026-03-01T18:22:00Z"
logged: "2026-12-25T08:48:38Z"
event: "submitted"
player: "Zoë"
text: "pass"
move: {"action": "pass"}
result: "f1ed3a3bba71b9e8afafc64752ac56d5"
hash: "bc25aaf7b56e91dbfd57e132f1fd1dd7ce165201fee779d73b409977611cc049"
