# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T08:48:33Z"
event: "opened"
format: 1
game: "five-lots"
rules: 1
players: ["Ada", "Boris", "Cleo", "Dmitri"]
settings: {"deadline_hours": 24, "format": "plain", "income": 30, "proofs": true, "rounds": 4, "timezone": "UTC", "wording": {}}
secret: "1d3fc3607bd017fd9b8be41ea006261c79173dcfe4d86ba60a51186a451eb9dc"
result: "b482e379839834ba1fb66c2090203416"
hash: "f95d2c643cac93d5ddf9d9893b3c531776ea6afbba0a13a955ef7d256921088a"
---
seq: 2
at: "2026-03-01T18:01:00Z"
logged: "2026-12-25T08:48:33Z"
event: "submitted"
player: "Ada"
text: "Bronze 11, Coral 9"
move: {"bids": {"Bronze": 11, "Coral": 9}}
hash: "2cd6a45eadf56c3f3d927655b8497d566a44ef36cef51d2d69cc4cb07653bb10"
---
seq: 3
at: "2026-03-01T18:02:00Z"
logged: "2026-12-25T08:48:33Z"
event: "submitted"
player: "Boris"
text: "Amber 3, Bronze 5, Diamond 14, Emerald 2"
move: {"bids": {"Amber": 3, "Bronze": 5, "Diamond": 14, "Emerald": 2}}
hash: "539915f1ad1bc67322e233a3156aac42a54336644a0669fdaefb49395d398976"
---
seq: 4
at: "2026-03-01T18:03:00Z"
logged: "2026-12-25T08:48:33Z"
event: "submitted"
player: "Cleo"
text: "Amber 6, Bronze 10"
move: {"bids": {"Amber": 6, "Bronze": 10}}
hash: "5689530e257908724f9b64650bcde59a984fd8f20a13c5e9921e181bb1b8162a"
---
seq: 5
at: "2026-03-01T18:04:00Z"
logged: "2026-12-25T08:48:33Z"
event: "submitted"
player: "Dmitri"
text: "Amber 10, Coral 10, Diamond 7"
move: {"bids": {"Amber": 10, "Coral": 10, "Diamond": 7}}
hash: "2d1b53f52dba81c3d86c83c4735ef31cbf5a9ed6a62791287009e474f84a2e65"
---
seq: 6
at: "2026-03-01T18:05:00Z"
logged: "2026-12-25T08:48:33Z"
event: "resolved"
result: "f0286b7fbdfc1c8937a74d3323af9c12"
hash: "a9bfd330a2647570035412ef3b400f5b341429accf73e3c5fb2b4b79e572bbd6"
---
seq: 7
at: "2026-03-01T18:06:00Z"
logged: "2026-12-25T08:48:34Z"
event: "submitted"
player: "Ada"
text: "Amber 9, Bronze 15, Diamond 15"
move: {"bids": {"Amber": 9, "Bronze": 15, "Diamond": 15}}
hash: "8ae1fb6b6cee95a8c4748dd6b0bef40398c9ca916e8f55b38b55ac6dd22e6519"
---
seq: 8
at: "2026-03-01T18:07:00Z"
logged: "2026-12-25T08:48:34Z"
event: "submitted"
player: "Boris"
text: "Bronze 4, Diamond 11, Emerald 13"
move: {"bids": {"Bronze": 4, "Diamond": 11, "Emerald": 13}}
hash: "5173ae5622f61539161e20c7cfca17219e02d35af3c846c402a5b69ef87b4c98"
---
seq: 9
at: "2026-03-01T18:08:00Z"
logged: "2026-12-25T08:48:34Z"
event: "submitted"
player: "Cleo"
text: "Amber 11, Coral 13, Emerald 9"
move: {"bids": {"Amber": 11, "Coral": 13, "Emerald": 9}}
hash: "0d15cd71b0fbadd8b65f2c21c9ee59c2b8bc73a691d5c257d5db8e2f9877d1a8"
---
seq: 10
at: "2026-03-01T18:09:00Z"
logged: "2026-12-25T08:48:34Z"
event: "submitted"
player: "Dmitri"
text: "Amber 14, Bronze 12, Diamond 10"
move: {"bids": {"Amber": 14, "Bronze": 12, "Diamond": 10}}
hash: "602a6b9ad8174526adea087109bf2f8ec115a20e8b54f820f5593a508a27dccb"
---
seq: 11
at: "2026-03-01T18:10:00Z"
logged: "2026-12-25T08:48:34Z"
event: "resolved"
result: "4abcbcdac55ac4eb6117348a4df6abe2"
hash: "8702b96e621f5b8838de1a3df8ee3808608342553ce32119da78e3ebff2f3cb3"
---
seq: 12
at: "2026-03-01T18:11:00Z"
logged: "2026-12-25T08:48:34Z"
event: "submitted"
player: "Ada"
text: "Amber 7, Coral 10, Emerald 6"
move: {"bids": {"Amber": 7, "Coral": 10, "Emerald": 6}}
hash: "9c9c55253ee9eaedfd3d27546f3964b2d5686386d2d5970446bf907a606f992e"
---
seq: 13
at: "2026-03-01T18:12:00Z"
logged: "2026-12-25T08:48:34Z"
event: "submitted"
player: "Boris"
text: "Diamond 3, Emerald 7"
move: {"bids": {"Diamond": 3, "Emerald": 7}}
hash: "322af9bb2cefc53a8c955a7a57c25643d1d5608db20b06d91717308dc6b8d453"
---
seq: 14
at: "2026-03-01T18:13:00Z"
logged: "2026-12-25T08:48:34Z"
event: "submitted"
player: "Cleo"
text: "Bronze 8, Diamond 15, Emerald 6"
move: {"bids": {"Bronze": 8, "Diamond": 15, "Emerald": 6}}
hash: "27359154b3f91eb84faaffe246bf6fd7dcce1e486a3fcfee5eda0b091263108c"
---
seq: 15
at: "2026-03-01T18:14:00Z"
logged: "2026-12-25T08:48:34Z"
event: "submitted"
player: "Dmitri"
text: "Bronze 11, Coral 5, Emerald 4"
move: {"bids": {"Bronze": 11, "Coral": 5, "Emerald": 4}}
hash: "c43eaa6e10b9160b7e69b2afcb1b83a1857417784fa043e625bcb78d7922e0d5"
---
seq: 16
at: "2026-03-01T18:15:00Z"
logged: "2026-12-25T08:48:34Z"
event: "resolved"
result: "f74e808b46d8565bedd7a396536cb10f"
hash: "ad1ea372e7f76e8e88e100f0ac3b59e13f05eeb555025be3a02c50346c391182"
---
seq: 17
at: "2026-03-01T18:16:00Z"
logged: "2026-12-25T08:48:34Z"
event: "submitted"
player: "Ada"
text: "Amber 12, Bronze 14"
move: {"bids": {"Amber": 12, "Bronze": 14}}
hash: "b56513b0954d33a1742c50ddc0ac36ef8569c1200b33c3322f7510072ca0b1b9"
---
seq: 18
at: "2026-03-01T18:17:00Z"
logged: "2026-12-25T08:48:34Z"
event: "submitted"
player: "Boris"
text: "Bronze 11, Coral 7"
move: {"bids": {"Bronze": 11, "Coral": 7}}
hash: "a07dcd8f10449cdfea148f556e4172a17bf00864e94b604ad9f91c6d3471e995"
---
seq: 19
at: "2026-03-01T18:18:00Z"
logged: "2026-12-25T08:48:34Z"
event: "submitted"
player: "Cleo"
text: "Bronze 2, Coral 13, Diamond 2, Emerald 12"
move: {"bids": {"Bronze": 2, "Coral": 13, "Diamond": 2, "Emerald": 12}}
hash: "66b3ca1cdef0ad7fd3ab68f9f1b41f0735202c75434f0026fe0ece875aee4652"
---
seq: 20
at: "2026-03-01T18:19:00Z"
logged: "2026-12-25T08:48:34Z"
event: "submitted"
player: "Dmitri"
text: "Amber 14, Emerald 12"
move: {"bids": {"Amber": 14, "Emerald": 12}}
hash: "56c974a141d32abbda23db868a82bb553b8f8d1c6685d76809df49aceb0f0c83"
---
seq: 21
at: "2026-03-01T18:20:00Z"
logged: "2026-12-25T08:48:34Z"
event: "resolved"
result: "0054e6327aef0a4f3a3beb3a181dc039"
hash: "c275db7c6a496cfdfcf5b76972bf8f86d0b7fbd23ca4795dd61c8ef693d66633"
