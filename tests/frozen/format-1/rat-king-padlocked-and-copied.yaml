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
settings: {"abilities": true, "break_every": 2, "break_minutes": 8, "cap": 10, "cheese": 20, "deadline_hours": null, "fives": 4, "format": "plain", "garnets": {}, "items": {"items": [{"effects": [{"bills": [], "by": 3, "count": 1, "do": "change_cap", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [1, 1, 1], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "passive", "name": "Gilded Purse", "quiet": false, "text": "You may bid $3 more than the cap. It comes with three $1 bills inside.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "copy_item", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [], "by": -2, "count": 1, "do": "change_cap", "gift": null, "lots": 2, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "usable", "name": "Funhouse Mirror", "quiet": false, "text": "Gain a copy of another player's passive or usable item. Your cap is $2 lower for two lots.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "block_item", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [1], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "usable", "name": "Rusty Padlock", "quiet": false, "text": "Lock away another player's passive or usable item for good. Gain a $1 bill.", "uses": 1}, {"effects": [{"bills": [], "by": 2, "count": 1, "do": "change_worth", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [1], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "usable", "name": "Loaded Coin", "quiet": true, "text": "Once, in secret, make your bid on a lot count as $2 more. Gain a $1 bill.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "steal_item", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [2], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "usable", "name": "Sticky Fingers", "quiet": false, "text": "Steal another player's passive or usable item. A $2 bill sticks to you too.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "take_lot", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [5], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "usable", "name": "Grappling Hook", "quiet": false, "text": "End the bidding and take the lot. It counts as a win, but you spend nothing, and gain a $5 bill.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "destroy_lot", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "usable", "name": "Trapdoor Lever", "quiet": false, "text": "End the bidding and destroy the lot. Nobody wins it, pays or gets a Pop.", "uses": 1}, {"effects": [{"bills": [], "by": 1, "count": 1, "do": "change_worth", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [], "by": 1, "count": 1, "do": "revalue_gift", "gift": "pop", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "passive", "name": "Crooked Scales", "quiet": false, "text": "Your bids count as $1 more than you pay. Each of your Pops counts as $1 more too.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "drop_gift", "gift": "pop", "lots": null, "pick": "largest", "text": "", "when": "after_win", "who": "self"}, {"bills": [2], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "after_loss", "who": "self"}], "kind": "passive", "name": "Tin Crown", "quiet": false, "text": "Whenever you win a later lot, drop a Pop. Whenever you bid and lose, gain a $2 bill.", "uses": 1}, {"effects": [{"bills": [], "by": -2, "count": 1, "do": "revalue_gift", "gift": "pop", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [], "by": 5, "count": 1, "do": "revalue_gift", "gift": "cheese", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "passive", "name": "Sweet Tooth", "quiet": false, "text": "Each of your Pops counts as $2 less, and each of your Cheeses as $5 more.", "uses": 1}], "order": "fixed"}, "lots": 5, "ones": 10, "peeks": 1, "pop": 5, "pregame_minutes": 10, "prize_garnets": 5, "prize_tokens": 2, "proofs": true, "rounds": 2, "tie_tokens": "shared", "timezone": "UTC", "turn_order": "listed", "twos": 10, "wording": {}}
secret: "c407809834276320ef0950a2a19b017ae06095a5455e1bdd70255c377aa248c3"
result: "5d605c927a1593dd9c29b8acfb082040"
hash: "36e6858968b111a70496d22187ec5e8cbfeea02437b8156fb41b2f591ae4df70"
---
seq: 2
at: "2026-03-01T18:01:00Z"
logged: "2026-12-25T08:48:39Z"
event: "resolved"
result: "23dc232548247033fc1540994f1371f7"
hash: "c4daac33d5a9cc417e68c79e32d77e805df9351af264dfa0e0920764f6ed65b6"
---
seq: 3
at: "2026-03-01T18:02:00Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Ada"
text: "2"
move: {"bills": [2]}
result: "1df21f94ad7ca62382406b9ebc41d455"
hash: "2d2208a2546c464303823751afcd11c5588f173f3bf23e6640c96f9480354a7d"
---
seq: 4
at: "2026-03-01T18:03:00Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"bills": []}
result: "857f0374686323010908ce2435e6e2fe"
hash: "c82173bc0155e39ce91a3fe8271fa7de061a4d5dc7b3ee3579de3908a912d4a2"
---
seq: 5
at: "2026-03-01T18:04:00Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"bills": []}
result: "12c6e801f67c460dd2a758679a01e4df"
hash: "a376f6918dc0941d2fbab0d895676329c1eda261bb63240fc798246e0a255c85"
---
seq: 6
at: "2026-03-01T18:05:00Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"bills": []}
result: "6529d7bafc9b43f9845ff7d7138b1251"
hash: "4b4c6e9b1bee33a22e63e296fe504eef80f8d0ff19d3845bf490c02f40eb3cf5"
---
seq: 7
at: "2026-03-01T18:06:00Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Boris"
text: "2"
move: {"bills": [2]}
result: "18e523d84cb53f4fb29c25afc840f112"
hash: "b9f6b5f0f784148531124cc7af52fc17c292c110cbac3ce64935f2a45befcb85"
---
seq: 8
at: "2026-03-01T18:07:00Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"bills": []}
result: "c5ed6373436ab339f5fd4330f99e8f3e"
hash: "b26a71b940212fb96cf5529739b3105d35c9355eee5a149e2a35065d18ff59e0"
---
seq: 9
at: "2026-03-01T18:08:00Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Boris"
text: "use Funhouse Mirror on Gilded Purse"
move: {"item": "Gilded Purse", "player": null, "use": "Funhouse Mirror"}
result: "164db46148e6a526f4adb3c31840333e"
hash: "7e1c7a881c51f9456840823226e6af61654ff562614cdf44c26ab3d4599d9b9e"
---
seq: 10
at: "2026-03-01T18:09:00Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"bills": []}
result: "4c1d365cf7818464b770bb45691a2a54"
hash: "4095da9a262d100b33514ad9db180a805940506ef0df78168193c35514e2250f"
---
seq: 11
at: "2026-03-01T18:10:00Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Cleo"
text: "2"
move: {"bills": [2]}
result: "1d18e5bd4703dbfada270cc8dd4692ea"
hash: "a2bcbca2b917b6882c4d33ca91566a7e997d9e04c2127923cb3ecb28b635c3f7"
---
seq: 12
at: "2026-03-01T18:11:00Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"bills": []}
result: "37963d9ebc0b4bdfd380280f7fb8be14"
hash: "8bee8445fb3e20b7e837d200af913a0d1d622a7a1fdd0ef0943c06c3dfea3711"
---
seq: 13
at: "2026-03-01T18:12:00Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"bills": []}
result: "6933ba006d0e937e8a54b8dc39cb913c"
hash: "43c685c89ee8ee897f6dc69882b2a734ee4c6109151e8c0ee16fa8be9aeccb6c"
---
seq: 14
at: "2026-03-01T18:13:00Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Ada"
text: "5 5 2 1"
move: {"bills": [5, 5, 2, 1]}
result: "bcb741476d6f32adc0e5f04e6949944c"
hash: "25623128a1a52903e8d18de9198f24e2aa2c4b2c9eb98c50a637e11be8104189"
---
seq: 15
at: "2026-03-01T18:14:00Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"bills": []}
result: "842e78e23a718754e38c8fb3f10ad508"
hash: "5f4472f4af1d46d677b4c7439b2235664d03e329e93269eae2dfabbaeee4beff"
---
seq: 16
at: "2026-03-01T18:15:00Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Cleo"
text: "use Rusty Padlock on Ada Gilded Purse"
move: {"item": "Gilded Purse", "player": "Ada", "use": "Rusty Padlock"}
result: "f3b92e10e844e39a48465c8191d5e14e"
hash: "0e01ef112a0effac723c03bd9399c4313f5aa4fb37eaebcc3fd4e3e6ca12e276"
---
seq: 17
at: "2026-03-01T18:16:00Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"bills": []}
result: "5a1a4dcc1a59d661070333c6d0be864e"
hash: "81f80ad73f1c50185a3d35ec2aae4253764817f731b6a6356d5d69765115a8e3"
---
seq: 18
at: "2026-03-01T18:17:00Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Boris"
text: "1"
move: {"bills": [1]}
result: "8f0ba80ccc8ae1df2659d2b098027dfa"
hash: "5804d2b38ddd185d289876c7728619726b3eb1c2d79596c58b55c195e0d5e9b9"
---
seq: 19
at: "2026-03-01T18:18:00Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"bills": []}
result: "54727663d8fb818f59a312b8b59da53b"
hash: "4f991b538952d65a50ed73073b49945969b192b1cf4d2c9bbd0286e0f98eb784"
---
seq: 20
at: "2026-03-01T18:19:00Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Ada"
text: "use Loaded Coin"
move: {"item": null, "player": null, "use": "Loaded Coin"}
result: "28fe55af784317f453e33892ff3c1d51"
hash: "3a0f6457ad5d2bdb4455bd1304137c9c58f1334713770e3fbeb14dbb43bc35f3"
---
seq: 21
at: "2026-03-01T18:20:00Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Boris"
text: "use Sticky Fingers on Loaded Coin"
move: {"item": "Loaded Coin", "player": null, "use": "Sticky Fingers"}
result: "e82d17ffd01803a036c95c115bf6dd7a"
hash: "c8f6baba3d353a3c13b9e102fbad3c50e2d2947988582b5e4ccb32bee46a2797"
---
seq: 22
at: "2026-03-01T18:21:00Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"bills": []}
result: "87034f51aa59c96e1036c9d5b5e0bf8b"
hash: "bfa550ffc3a11af846b25865edafbb27c05f30deaea1ec1a4fa9b53344acc87c"
---
seq: 23
at: "2026-03-01T18:22:00Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Cleo"
text: "2 2"
move: {"bills": [2, 2]}
result: "eee63f28cf1a24ab2690178d631beac5"
hash: "6690e1fc5cc67de2b683218d1e4a7ec1275d7b1b478d9daf767f4550ccf128e9"
---
seq: 24
at: "2026-03-01T18:23:00Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Ada"
text: "1"
move: {"bills": [1]}
result: "b529192226c4b4b1ebb8f3c9ead44124"
hash: "77fdce0abcd8e4131362dee46b562dceaa3fc51579ae087994a55ac4738c9aaa"
---
seq: 25
at: "2026-03-01T18:24:00Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"bills": []}
result: "ab6e7aa9120f1b7d14ddf8e10f6f5826"
hash: "099e25297709c29b364eb3e6b69df1ec403ccef12e4ed86549d8c773a460a164"
---
seq: 26
at: "2026-03-01T18:25:00Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"bills": []}
result: "33a62e75fe6790692c0d461a648b78dc"
hash: "e647206b8f928a07c10ec78b55fd1e9e1aa8790f17d22f6789043771fc55623c"
---
seq: 27
at: "2026-03-01T18:26:00Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Boris"
text: "2"
move: {"bills": [2]}
result: "20bc65eb69ae6ea78fee659110219841"
hash: "a8cc1267bbd4c512dcd5cb62f1eaff4c89f2d0552c2f620e7cf29313c5bc591e"
---
seq: 28
at: "2026-03-01T18:27:00Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Boris"
text: "5"
move: {"bills": [5]}
result: "eddb59a5ad9cbf0ae29081085fd48610"
hash: "43cad50bdce2da7b11adddfb4f5b147bf29d834b7b3d048e6721cf34ea168721"
---
seq: 29
at: "2026-03-01T18:28:00Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Cleo"
text: "use Grappling Hook"
move: {"item": null, "player": null, "use": "Grappling Hook"}
result: "8717232c507915ac04985caac7baa9bb"
hash: "e120eee273e5203a0a84c11a8630d92a3a1032269de2568c46342b65eeba7b51"
---
seq: 30
at: "2026-03-01T18:29:00Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Boris"
text: "use Trapdoor Lever"
move: {"item": null, "player": null, "use": "Trapdoor Lever"}
result: "9757b33124b2b90c28d6f6072c9cbcd0"
hash: "a47f5d0701b76957e6f557a4fb5828a56b56da8bbd4c422cc6e95a86b4419c25"
