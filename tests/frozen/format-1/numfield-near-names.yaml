# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T08:48:40Z"
event: "opened"
format: 1
game: "numfield"
rules: 1
players: ["Oʼbrien", "O'brien", "Obrien", "Андрей", "José", "NNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNN"]
settings: {"bonus": 1, "count_self": true, "deadline_hours": 24, "format": "plain", "limit": 100, "proofs": true, "rounds": null, "stall_rounds": 10, "start": 200, "timezone": "UTC", "wording": {}}
secret: "2436c3e0d47a7f148d750ee3d52f5769bb7b868e051308aa2009bbd280b45e54"
result: "b576aab04e9b525be4524590edaacc64"
hash: "0a79c896d974908667af2967d21d2d0b3e79243173db8167a95ff4767da17f2b"
---
seq: 2
at: "2026-03-01T18:01:00Z"
logged: "2026-12-25T08:48:40Z"
event: "submitted"
player: "Oʼbrien"
text: "1"
move: {"bet": 1}
hash: "24d17d1a7da4a179beeaf7ae1dce12f2afe17ee42b67addc75513dd4931c6e36"
---
seq: 3
at: "2026-03-01T18:02:00Z"
logged: "2026-12-25T08:48:40Z"
event: "submitted"
player: "O'brien"
text: "2"
move: {"bet": 2}
hash: "d9969918abd6e478e15bb2abbe4f8de8745eb050443d88169094b7182871c54b"
---
seq: 4
at: "2026-03-01T18:03:00Z"
logged: "2026-12-25T08:48:40Z"
event: "submitted"
player: "Obrien"
text: "3"
move: {"bet": 3}
hash: "69a00b7014513ca091e83654efa9d4f3b3a7a7bc163432d41a71ad15bb126cff"
---
seq: 5
at: "2026-03-01T18:04:00Z"
logged: "2026-12-25T08:48:40Z"
event: "submitted"
player: "Андрей"
text: "4"
move: {"bet": 4}
hash: "7b55c6a63c5f499790d7d4bc184374fa363ca6383f8954faf4a9cc6d07f93983"
---
seq: 6
at: "2026-03-01T18:05:00Z"
logged: "2026-12-25T08:48:40Z"
event: "submitted"
player: "José"
text: "5"
move: {"bet": 5}
hash: "a1b3fb5cae51f8e9b64877663f826ba220d9d3e6a52bc0cd261450dd1abea36d"
---
seq: 7
at: "2026-03-01T18:06:00Z"
logged: "2026-12-25T08:48:40Z"
event: "submitted"
player: "NNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNN"
text: "6"
move: {"bet": 6}
hash: "da1d38bec9b563fb294aa19645140915003fb0e59327db4511a5f9accad036be"
---
seq: 8
at: "2026-03-01T18:07:00Z"
logged: "2026-12-25T08:48:40Z"
event: "resolved"
result: "d8d0c41f7019af4548b66fc6440c0020"
hash: "0f45bd04dbae995d358d46bfaa349161d15ce5c14621c596e8a00f15445f7c43"
---
event: submitted
player: oʼbrien
text: 7
---
event: submitted
player: o’brien
text: 8
---
seq: 11
at: "2026-03-01T18:08:00Z"
logged: "2026-12-25T08:48:40Z"
event: "submitted"
player: "Obrien"
text: "9"
move: {"bet": 9}
seals: [{"at": "2026-03-01T18:07:00Z", "hash": "451884dfa97fe78fad8575aac92f9f690c1e68e38117e351868e0f5ab95fcced", "move": {"bet": 7}, "seq": 9}, {"at": "2026-03-01T18:07:00Z", "hash": "c2ec876f433c1aa476df05c8b8eb4adaaeb9d3d34567c1a9bbc4fd02864aa50b", "move": {"bet": 8}, "seq": 10}]
hash: "f00cc4541f37f8a1c72cc6c7c83e366039a1a986af9aeb7a249dd360b314be5a"
