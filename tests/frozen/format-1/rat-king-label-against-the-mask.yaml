# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T08:48:39Z"
event: "opened"
format: 1
game: "rat-king"
rules: 1
players: ["Ada", "Boris", "Cleo"]
settings: {"abilities": true, "break_every": 2, "break_minutes": 8, "cap": 10, "cheese": 20, "deadline_hours": null, "fives": 4, "format": "plain", "garnets": {}, "items": {"items": [{"effects": [{"bills": [], "by": 0, "count": 1, "do": "shield", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [], "by": 0, "count": 1, "do": "add_gift", "gift": "pop", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "passive", "name": "Plague Mask", "quiet": false, "text": "Other players' items can't touch you or yours, for good or ill. You get a Pop for wearing it.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "redirect_lot", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "usable", "name": "Forged Label", "quiet": false, "text": "Whoever wins the lot still pays, but the item comes to you, wanted or not.", "uses": 1}, {"effects": [{"bills": [], "by": 3, "count": 1, "do": "change_cap", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [1, 1, 1], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "passive", "name": "Gilded Purse", "quiet": false, "text": "You may bid $3 more than the cap. It comes with three $1 bills inside.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "block_item", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [1], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "usable", "name": "Rusty Padlock", "quiet": false, "text": "Lock away another player's passive or usable item for good. Gain a $1 bill.", "uses": 1}, {"effects": [{"bills": [], "by": -2, "count": 1, "do": "revalue_gift", "gift": "pop", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [], "by": 5, "count": 1, "do": "revalue_gift", "gift": "cheese", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "passive", "name": "Sweet Tooth", "quiet": false, "text": "Each of your Pops counts as $2 less, and each of your Cheeses as $5 more.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "drop_gift", "gift": "pop", "lots": null, "pick": "largest", "text": "", "when": "after_win", "who": "self"}, {"bills": [2], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "after_loss", "who": "self"}], "kind": "passive", "name": "Tin Crown", "quiet": false, "text": "Whenever you win a later lot, drop a Pop. Whenever you bid and lose, gain a $2 bill.", "uses": 1}], "order": "fixed"}, "lots": 3, "ones": 10, "peeks": 1, "pop": 5, "pregame_minutes": 10, "prize_garnets": 5, "prize_tokens": 2, "proofs": true, "rounds": 2, "tie_tokens": "shared", "timezone": "UTC", "turn_order": "listed", "twos": 10, "wording": {}}
secret: "ddff5da4247ffd177c572d6b50b7dff4ce407af861a787257cedf3bc26549f62"
result: "5d605c927a1593dd9c29b8acfb082040"
hash: "18ef5f54ab5ed4af430b07d62a3ae7c4f41d4ee4745acd821eab5a74497938fd"
---
seq: 2
at: "2026-03-01T18:01:00Z"
logged: "2026-12-25T08:48:39Z"
event: "resolved"
result: "4acad10d403aa37ecee89edaa0e9c785"
hash: "065cd21134e60873e4e68f27548d4e598b6bde3b1b3744b597d69a13156601bf"
---
seq: 3
at: "2026-03-01T18:02:00Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Ada"
text: "2"
move: {"bills": [2]}
result: "74b74e38505b4be91e357b3a314ec2c1"
hash: "8aef986fd2cfdb110750bbb4b5154d5637cd578330779053b84967d732590618"
---
seq: 4
at: "2026-03-01T18:03:00Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"bills": []}
result: "0a5115b982d3ecc409d72beb925cec09"
hash: "f558c847f3196d2c4eaae11999dbc0b778231c14419e2ab99a48b496c4bbe6b0"
---
seq: 5
at: "2026-03-01T18:04:00Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"bills": []}
result: "b6e3e3509c308551e918f836bca228f9"
hash: "53c6e06a05dd5e8e6edfcd5fd2a5295fcb5e63e24b0afd3dd20b206bbee4d172"
---
seq: 6
at: "2026-03-01T18:05:00Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"bills": []}
result: "bbfc9ad0bac69ed3a6181ad057740be9"
hash: "e664a1db48e366522cd6fd555683ed183aee40a9c118fa4895cc9379648a0673"
---
seq: 7
at: "2026-03-01T18:06:00Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Boris"
text: "2"
move: {"bills": [2]}
result: "d938a312177d4711ab763d28b4897f80"
hash: "9c2f88d1722508ab1c5c978ca1f3fa6460fe8a6534d529cfb257931e7cf5f52d"
---
seq: 8
at: "2026-03-01T18:07:00Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"bills": []}
result: "b0bfe67b47c1cf2190cf4c6c3b615ddc"
hash: "e6d0eec03904b6da557f247b25e41258593a5c6bf0e6d311bd7a623d0fece9d9"
---
seq: 9
at: "2026-03-01T18:08:00Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Boris"
text: "use Forged Label"
move: {"item": null, "player": null, "use": "Forged Label"}
result: "51f1d0047071b3ec105e9df75b4ff835"
hash: "98bfafae3e5a2794b3e0ccf7f2a5d01cee822c807dabab19d02b90bc8bf28b59"
---
seq: 10
at: "2026-03-01T18:09:00Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"bills": []}
result: "6da2c5cc99c26ae89a7905abae7c51a9"
hash: "94ef0f0e5fb0324cbfb2c7da09a660c311e49307ba2545ee59708400c980cb03"
---
seq: 11
at: "2026-03-01T18:10:00Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Cleo"
text: "1"
move: {"bills": [1]}
result: "d2fa29649a721f906fc1cc09c43304b5"
hash: "4b4315d1104d2856588e610d7e47c696e3d4f1034d1a81fd9d26b1c84d0a4a48"
---
seq: 12
at: "2026-03-01T18:11:00Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Ada"
text: "5"
move: {"bills": [5]}
result: "e9870c971708cd59111abe59085ed096"
hash: "8d81604e249af0f71d1dbb47859d768ecf38db4bc1f8d5cf0a6984aaba383e27"
---
seq: 13
at: "2026-03-01T18:12:00Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"bills": []}
result: "c43fffbc195a46426651b86de8ea0db1"
hash: "eab1d507e7ebc6663707e9f736e5fbca0d138c5df2389f6a592e0deb1c0b817c"
---
seq: 14
at: "2026-03-01T18:13:00Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"bills": []}
result: "da2ccb2b98574faab09f6deb3214ead8"
hash: "cbf69c9cf6f8eb577b13969e33628424c3244e35a481b8b74d928700f1c0fa45"
---
seq: 15
at: "2026-03-01T18:14:00Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Cleo"
text: "2"
move: {"bills": [2]}
result: "e14606c3722f121568f41aeb52bc43f9"
hash: "022b1a09432858b01f09b24f744c8a80c4dfb545632b408d7d9f89c53d893005"
---
seq: 16
at: "2026-03-01T18:15:00Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Cleo"
text: "use Rusty Padlock on Plague Mask"
move: {"item": "Plague Mask", "player": null, "use": "Rusty Padlock"}
result: "cec907741f3a3ecaacae4e738ed12687"
hash: "34ed7e4e5d3d56c1f9ce7895b40c727f57d55945b3b684b0db700d276687b296"
---
seq: 17
at: "2026-03-01T18:16:00Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"bills": []}
result: "5d05b32e572400a5995a229410f9577b"
hash: "43988f190e50ea449cfa4f845bf2bdd289b86a5b02e2a72ee5c1ccb9df198b7d"
---
seq: 18
at: "2026-03-01T18:17:00Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Ada"
text: "1"
move: {"bills": [1]}
result: "ba036e25d3a688cfecc3089e3004311d"
hash: "f9423b8ae5b57b32a3a68bb4a39839824637f98ecdb21c96cabfa16b28d81223"
---
seq: 19
at: "2026-03-01T18:18:00Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"bills": []}
result: "8d62034cc48d8ed899c112a861694d04"
hash: "64e6ffeb22335c545269b0cc8fa30f3ca1682e68768e393c19b742a45e4d6f2b"
