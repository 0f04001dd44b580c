# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T08:48:39Z"
event: "opened"
format: 1
game: "numfield"
rules: 1
players: ["Ada", "Boris", "Cleo", "Dmitri", "Robot"]
bots: {"Robot": "fixed:3"}
settings: {"bonus": 1, "count_self": true, "deadline_hours": 24, "format": "discord", "limit": 100, "proofs": true, "rounds": null, "stall_rounds": 10, "start": 200, "timezone": "Europe/London", "wording": {}}
secret: "304716e03a7423de953a6b69d6e1eb6e16c33bd99b06eaa809fce392eae43c35"
result: "355ba9409cfece9dbb3bd0ea89726cc8"
hash: "883bb46484b0a80ef1678e60e204fc76504a7f23dd3a7ef3973a19b791d14aa4"
---
seq: 2
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Robot"
text: "bet 3"
move: {"bet": 3}
strategy: "fixed:3"
hash: "3989026674b96b18c06477aeab3b60b1c49a3d147235e8a5466dd1e59e06a034"
---
seq: 3
at: "2026-12-25T08:48:39Z"
logged: "2026-12-25T08:48:39Z"
event: "sent"
entry: 1
hash: "e4fa43c153020cc03c5e43069a9a422a68603844cf93d70ae59ba2a2ea6d09cc"
---
seq: 4
at: "2026-03-01T18:01:00Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Ada"
text: "5"
move: {"bet": 5}
hash: "0c701e68acd0da78d9fa979473902d04f6df0fe11d99415eb42f07ac9da63d61"
---
seq: 5
at: "2026-03-01T18:02:00Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Boris"
text: "bet 5"
move: {"bet": 5}
strategy: "strategies.py:second_place"
hash: "588803d1217b798ef532dc0f3a7d8a583ceea6087a378aa96636ae0c51325aa2"
---
seq: 6
at: "2026-03-01T18:02:01.250000Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Cleo"
text: "bet 8"
move: {"bet": 8}
hash: "f7b5b5d43bd4640ebe0e175afea79937a7e17fd76f47c8875e77c1258617f3a3"
---
seq: 7
at: "2026-03-01T18:03:00Z"
logged: "2026-12-25T08:48:39Z"
event: "extended"
deadline: "2026-03-03T00:00:00Z"
reason: "The forum was down."
hash: "f1ad34ec03b562ccbd502f167c2d28cebe56ea2fbb73c7d1ac4e5567cf8122b9"
---
seq: 8
at: "2026-03-01T18:04:00Z"
logged: "2026-12-25T08:48:39Z"
event: "extended"
deadline: "2026-03-03T06:00:00Z"
hash: "abaf33aa10858e2f85cf686d8dafac90a5069e94fca5458429e94b59ee985250"
---
seq: 9
at: "2026-03-03T10:04:00Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Dmitri"
text: "bet 2"
move: {"bet": 2}
anyway: true
hash: "0257b5b75dda698935a8d79fc6455ec8ca8d50e09cbe8e40fdd38e2dc45179a4"
---
seq: 10
at: "2026-03-03T10:05:00Z"
logged: "2026-12-25T08:48:39Z"
event: "resolved"
result: "0352e06c279649a71c55890659e9c9b3"
hash: "93cd4bacc2c2e69de508fad935046795ed80299ca0f757cb0ed7ee5f74285534"
---
seq: 11
at: "2026-03-03T10:05:00Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Robot"
text: "bet 3"
move: {"bet": 3}
strategy: "fixed:3"
hash: "4a7cefa9f0b1cd96ff6827401e46531ae6dacb620046a843c727ac77dea9cb64"
---
seq: 12
at: "2026-03-03T10:06:00Z"
logged: "2026-12-25T08:48:39Z"
event: "adjusted"
player: "Ada"
change: "points +3"
reason: "Her bet was misread."
stands: 10
result: "fdd86b7eed4898d3327f501347030082"
hash: "0e6433097f194ba6551a6d466636462707d7277378bc78ced978b493ccfca5ef"
---
seq: 13
at: "2026-03-03T10:07:00Z"
logged: "2026-12-25T08:48:39Z"
event: "adjusted"
player: "Boris"
change: "points -1"
reason: "Posted a PM."
public: true
result: "13b220c52225c60b99e5cfad4484b84f"
hash: "0b743d34d33bfc9403314975bd0b4e597a94d7ef65aaffb371afa52804df3e4e"
---
seq: 14
at: "2026-03-03T10:08:00Z"
logged: "2026-12-25T08:48:39Z"
event: "noted"
text: "Boris says his PM bounced."
hash: "00f0c7cfd3e3d0d886ebde31e588ef2c3980ccec3b1eb99ab7a1da4b8b7f7dab"
---
seq: 15
at: "2026-03-03T10:09:00Z"
logged: "2026-12-25T08:48:39Z"
event: "noted"
text: "House rule 1: be kind to the dealer. House rule 2: be kind to the dealer. House rule 3: be kind to the dealer. House rule 4: be kind to the dealer. House rule 5: be kind to the dealer. House rule 6: be kind to the dealer. House rule 7: be kind to the dealer. House rule 8: be kind to the dealer. House rule 9: be kind to the dealer. House rule 10: be kind to the dealer. House rule 11: be kind to the dealer. House rule 12: be kind to the dealer. House rule 13: be kind to the dealer. House rule 14: be kind to the dealer. House rule 15: be kind to the dealer. House rule 16: be kind to the dealer. House rule 17: be kind to the dealer. House rule 18: be kind to the dealer. House rule 19: be kind to the dealer. House rule 20: be kind to the dealer. House rule 21: be kind to the dealer. House rule 22: be kind to the dealer. House rule 23: be kind to the dealer. House rule 24: be kind to the dealer. House rule 25: be kind to the dealer. House rule 26: be kind to the dealer. House rule 27: be kind to the dealer. House rule 28: be kind to the dealer. House rule 29: be kind to the dealer. House rule 30: be kind to the dealer. House rule 31: be kind to the dealer. House rule 32: be kind to the dealer. House rule 33: be kind to the dealer. House rule 34: be kind to the dealer. House rule 35: be kind to the dealer. House rule 36: be kind to the dealer. House rule 37: be kind to the dealer. House rule 38: be kind to the dealer. House rule 39: be kind to the dealer. House rule 40: be kind to the dealer. House rule 41: be kind to the dealer. House rule 42: be kind to the dealer. House rule 43: be kind to the dealer. House rule 44: be kind to the dealer. House rule 45: be kind to the dealer. House rule 46: be kind to the dealer. House rule 47: be kind to the dealer. House rule 48: be kind to the dealer. House rule 49: be kind to the dealer. House rule 50: be kind to the dealer. House rule 51: be kind to the dealer. House rule 52: be kind to the dealer. House rule 53: be kind to the dealer. House rule 54: be kind to the dealer. House rule 55: be kind to the dealer. House rule 56: be kind to the dealer. House rule 57: be kind to the dealer. House rule 58: be kind to the dealer. House rule 59: be kind to the dealer. House rule 60: be kind to the dealer. House rule 61: be kind to the dealer. House rule 62: be kind to the dealer. House rule 63: be kind to the dealer. House rule 64: be kind to the dealer. House rule 65: be kind to the dealer. House rule 66: be kind to the dealer. House rule 67: be kind to the dealer. House rule 68: be kind to the dealer. House rule 69: be kind to the dealer. House rule 70: be kind to the dealer. House rule 71: be kind to the dealer. House rule 72: be kind to the dealer. House rule 73: be kind to the dealer. House rule 74: be kind to the dealer. House rule 75: be kind to the dealer. House rule 76: be kind to the dealer. House rule 77: be kind to the dealer. House rule 78: be kind to the dealer. House rule 79: be kind to the dealer. House rule 80: be kind to the dealer. House rule 81: be kind to the dealer. House rule 82: be kind to the dealer. House rule 83: be kind to the dealer. House rule 84: be kind to the dealer. House rule 85: be kind to the dealer. House rule 86: be kind to the dealer. House rule 87: be kind to the dealer. House rule 88: be kind to the dealer. House rule 89: be kind to the dealer. House rule 90: be kind to the dealer. House rule 91: be kind to the dealer. House rule 92: be kind to the dealer. House rule 93: be kind to the dealer. House rule 94: be kind to the dealer. House rule 95: be kind to the dealer. House rule 96: be kind to the dealer. House rule 97: be kind to the dealer. House rule 98: be kind to the dealer. House rule 99: be kind to the dealer. House rule 100: be kind to the dealer. House rule 101: be kind to the dealer. House rule 102: be kind to the dealer. House rule 103: be kind to the dealer. House rule 104: be kind to the dealer. House rule 105: be kind to the dealer. House rule 106: be kind to the dealer. House rule 107: be kind to the dealer. House rule 108: be kind to the dealer. House rule 109: be kind to the dealer. House rule 110: be kind to the dealer. House rule 111: be kind to the dealer. House rule 112: be kind to the dealer. House rule 113: be kind to the dealer. House rule 114: be kind to the dealer. House rule 115: be kind to the dealer. House rule 116: be kind to the dealer. House rule 117: be kind to the dealer. House rule 118: be kind to the dealer. House rule 119: be kind to the dealer. House rule 120: be kind to the dealer. House rule 121: be kind to the dealer. House rule 122: be kind to the dealer. House rule 123: be kind to the dealer. House rule 124: be kind to the dealer. House rule 125: be kind to the dealer. House rule 126: be kind to the dealer. House rule 127: be kind to the dealer. House rule 128: be kind to the dealer. House rule 129: be kind to the dealer. House rule 130: be kind to the dealer."
public: true
hash: "21dffda55afce2fd183153984dd16c8a0abaca30b687abb3de9b24f1129d9900"
---
seq: 16
at: "2026-12-25T08:48:39Z"
logged: "2026-12-25T08:48:39Z"
event: "sent"
entry: 15
parts: 4
hash: "9e922268d30689e0938fff926ff01211f1558b966c0a2f06c243deec94c571f9"
---
seq: 17
at: "2026-12-25T08:48:39Z"
logged: "2026-12-25T08:48:39Z"
event: "sent"
entry: 15
part: 2
parts: 4
hash: "6d1559680a313af53713c1af04f47f2b3693289dea1bf194a4a548f94c13e553"
---
seq: 18
at: "2026-12-25T08:48:39Z"
logged: "2026-12-25T08:48:39Z"
event: "sent"
entry: 12
to: "Ada"
hash: "54d8721264b88a755571e777dac5573eae5033206669a6a671c6dcdd483bab4f"
---
seq: 19
at: "2026-03-03T10:10:00Z"
logged: "2026-12-25T08:48:39Z"
event: "aliased"
player: "Cleo"
alias: "<@123456789012345678>"
hash: "9309ccffa1c4f4329477b57219aae6063b135a1a76c40c46ef4ca6fb5976fc68"
---
seq: 20
at: "2026-03-03T10:11:00Z"
logged: "2026-12-25T08:48:39Z"
event: "substituted"
player: "Robot"
by: "Zed"
hash: "a0765617c0bf6ed234affc9c2498b6d1fbc4996f88d5b1ed3aed0d3ab16fcc6e"
---
seq: 21
at: "2026-03-03T05:11:00Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Ada"
text: "4"
move: {"bet": 4}
anyway: true
hash: "28c78e080866094238ff79bb645c5082595a223e56be03cfd3ef43de8ef3654e"
---
seq: 22
at: "2026-03-03T10:12:00Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Zed"
text: "6"
move: {"bet": 6}
hash: "526ccd2081c1fd2fb069b072d7f4ad2327130fa2ace06ffe07d09efa98d365f0"
---
seq: 23
at: "2026-03-03T10:13:00Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Cleo"
text: "bet 5"
move: {"bet": 5}
strategy: "copycat"
hash: "a5a1e543c558b38c9c632ae105613a9a72b8d859d25c260bde00244271f14959"
---
seq: 24
at: "2026-03-03T10:14:00Z"
logged: "2026-12-25T08:48:39Z"
event: "resolved"
force: true
result: "05c160651985e0ee7401163e4a6825df"
hash: "a883aeae02004884d9de7d9ad66edd6cdc523b13077b6a2cb794cc0f71df99ee"
---
seq: 25
at: "2026-03-03T10:15:00Z"
logged: "2026-12-25T08:48:39Z"
event: "finished"
reason: "Nothing has changed for a week."
result: "f368d7c183674aa04bcc4188b77491d3"
hash: "f3ab141c88403544e8521ae465bee380539bd682e29db7539001a50a0ba724d5"
