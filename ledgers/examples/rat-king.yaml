# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-12-24T09:27:00Z"
logged: "2026-12-25T05:03:40Z"
event: "opened"
format: 1
game: "rat-king"
rules: 1
players: ["Ada", "Boris", "Cleo", "Dmitri", "Esme"]
settings: {"abilities": true, "break_every": 2, "break_minutes": 8, "cap": 10, "cheese": 20, "deadline_hours": null, "fives": 4, "format": "plain", "garnets": {}, "items": {"items": [{"effects": [{"bills": [], "by": 3, "count": 1, "do": "change_cap", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [1, 1, 1], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "passive", "name": "Gilded Purse", "quiet": false, "text": "You may bid $3 more than the cap. It comes with three $1 bills inside.", "uses": 1}, {"effects": [{"bills": [], "by": 1, "count": 1, "do": "change_worth", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [], "by": 1, "count": 1, "do": "revalue_gift", "gift": "pop", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "passive", "name": "Crooked Scales", "quiet": false, "text": "Your bids count as $1 more than you pay. Each of your Pops counts as $1 more too.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "hide_count", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [], "by": -1, "count": 1, "do": "change_cap", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "passive", "name": "Velvet Glove", "quiet": false, "text": "Nobody is told how many bills you bid. Your cap is $1 lower.", "uses": 1}, {"effects": [{"bills": [], "by": -2, "count": 1, "do": "revalue_gift", "gift": "pop", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [], "by": 5, "count": 1, "do": "revalue_gift", "gift": "cheese", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "passive", "name": "Sweet Tooth", "quiet": false, "text": "Each of your Pops counts as $2 less, and each of your Cheeses as $5 more.", "uses": 1}, {"effects": [{"bills": [], "by": -8, "count": 1, "do": "revalue_gift", "gift": "cheese", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [], "by": 2, "count": 1, "do": "revalue_gift", "gift": "pop", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "passive", "name": "Iron Stomach", "quiet": false, "text": "Each of your Cheeses counts as $8 less, and each of your Pops as $2 more.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "lose_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "after_round", "who": "self"}, {"bills": [], "by": -2, "count": 1, "do": "change_cap", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "passive", "name": "Leaky Pocket", "quiet": false, "text": "Your largest bill falls out at the end of every round. Your cap is $2 lower.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "drop_gift", "gift": "pop", "lots": null, "pick": "largest", "text": "", "when": "after_win", "who": "self"}, {"bills": [2], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "after_loss", "who": "self"}], "kind": "passive", "name": "Tin Crown", "quiet": false, "text": "Whenever you win a later lot, drop a Pop. Whenever you bid and lose, gain a $2 bill.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "shield", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [], "by": 0, "count": 1, "do": "add_gift", "gift": "pop", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "passive", "name": "Plague Mask", "quiet": false, "text": "Other players' items can't touch you or yours, for good or ill. You get a Pop for wearing it.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "see_bid", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "right"}, {"bills": [1], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "after_round", "who": "self"}], "kind": "passive", "name": "Brass Keyhole", "quiet": false, "text": "You see every bid of the player before you in turn order. Gain a $1 bill at the end of every round.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "open_next", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "after_lot", "who": "left"}, {"bills": [1], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "after_pass", "who": "self"}], "kind": "passive", "name": "Back-Row Seat", "quiet": false, "text": "You bid last on every lot. Whenever you pass, gain a $1 bill.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "give_bills", "gift": null, "lots": null, "pick": "smallest", "text": "", "when": "after_loss", "who": "chosen"}, {"bills": [], "by": 1, "count": 1, "do": "change_worth", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "chosen"}], "kind": "passive", "name": "Grudge Book", "quiet": false, "text": "Choose a player. Whenever you bid and lose, hand them your smallest bill. Their bids count as $1 more.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 2, "do": "lose_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [], "by": 0, "count": 1, "do": "lose_bills", "gift": null, "lots": null, "pick": "smallest", "text": "", "when": "now", "who": "others"}], "kind": "instant", "name": "Bonfire Barrel", "quiet": false, "text": "Burn your two largest bills. Everyone else burns their smallest.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "drop_gift", "gift": "cheese", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [5, 5], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "instant", "name": "Fool's Gold", "quiet": false, "text": "Drop a Cheese, if you have one. Either way, gain two $5 bills.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 2, "do": "give_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "chosen"}, {"bills": [], "by": -3, "count": 1, "do": "change_cap", "gift": null, "lots": 4, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "instant", "name": "Hot Potato", "quiet": false, "text": "Hand your two largest bills to a player you choose. Your cap is $3 lower for the next four lots.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1000, "do": "swap_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "chosen"}], "kind": "instant", "name": "Changeling Wallet", "quiet": false, "text": "Swap all your bills with a player you choose, sight unseen.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "add_gift", "gift": "pop", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "others"}, {"bills": [], "by": -2, "count": 1, "do": "change_worth", "gift": null, "lots": 2, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "instant", "name": "Candy Cannon", "quiet": false, "text": "Everyone else gets a Pop. The recoil costs you; your bids count as $2 less on the next two lots.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 3, "do": "drop_gift", "gift": "pop", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [2, 2, 2], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "instant", "name": "Dentist's Pliers", "quiet": false, "text": "Drop up to three Pops. Either way, gain three $2 bills.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "add_gift", "gift": "cheese", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "chosen"}, {"bills": [], "by": 0, "count": 2, "do": "add_gift", "gift": "pop", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "instant", "name": "Ripe Surprise", "quiet": false, "text": "A player you choose gets a Cheese. You get two Pops.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 4, "do": "see_item", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [], "by": -2, "count": 1, "do": "change_cap", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "instant", "name": "Cracked Crystal", "quiet": false, "text": "See the next four items that have not been announced. Dazzled, you bid on the next lot with a cap $2 lower.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "see_wallet", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "others"}, {"bills": [2], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "instant", "name": "Royal Audit", "quiet": false, "text": "See everyone's bills. The refund is a $2 bill.", "uses": 1}, {"effects": [{"bills": [], "by": -3, "count": 1, "do": "change_cap", "gift": null, "lots": 2, "pick": "largest", "text": "", "when": "now", "who": "others"}, {"bills": [5], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "instant", "name": "Credit Crunch", "quiet": false, "text": "Everyone else's cap is $3 lower for the next two lots. Gain a $5 bill.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "lose_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "everyone"}, {"bills": [1, 1, 1], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "everyone"}], "kind": "instant", "name": "Penny Grinder", "quiet": false, "text": "Every player, you included, loses their largest bill and gains three $1 bills.", "uses": 1}, {"effects": [{"bills": [], "by": 2, "count": 1, "do": "fake_count", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "usable", "name": "Padded Envelope", "quiet": true, "text": "Twice, in secret, have your bid on a lot announced as two bills more than it is.", "uses": 2}, {"effects": [{"bills": [], "by": 2, "count": 1, "do": "change_worth", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [1], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "usable", "name": "Loaded Coin", "quiet": true, "text": "Once, in secret, make your bid on a lot count as $2 more. Gain a $1 bill.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "see_bid", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "others"}, {"bills": [], "by": -1, "count": 1, "do": "change_worth", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "usable", "name": "Opera Glasses", "quiet": false, "text": "See every other bid on one lot. Your own counts as $1 less on it.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "take_lot", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [5], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "usable", "name": "Grappling Hook", "quiet": false, "text": "End the bidding and take the lot. It counts as a win, but you spend nothing, and gain a $5 bill.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "destroy_lot", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "usable", "name": "Trapdoor Lever", "quiet": false, "text": "End the bidding and destroy the lot. Nobody wins it, pays or gets a Pop.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "redirect_lot", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "usable", "name": "Forged Label", "quiet": false, "text": "Whoever wins the lot still pays, but the item comes to you, wanted or not.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "steal_item", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [2], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "usable", "name": "Sticky Fingers", "quiet": false, "text": "Steal another player's passive or usable item. A $2 bill sticks to you too.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "copy_item", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [], "by": -2, "count": 1, "do": "change_cap", "gift": null, "lots": 2, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "usable", "name": "Funhouse Mirror", "quiet": false, "text": "Gain a copy of another player's passive or usable item. Your cap is $2 lower for two lots.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "block_item", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [1], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "usable", "name": "Rusty Padlock", "quiet": false, "text": "Lock away another player's passive or usable item for good. Gain a $1 bill.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "move_gift", "gift": "pop", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "chosen"}, {"bills": [], "by": 0, "count": 1, "do": "take_bills", "gift": null, "lots": null, "pick": "smallest", "text": "", "when": "now", "who": "chosen"}], "kind": "usable", "name": "Regifting Box", "quiet": false, "text": "Twice, pass one of your Pops to a player you choose, and take their smallest bill in return.", "uses": 2}], "order": "shuffled"}, "lots": 4, "ones": 10, "peeks": 1, "pop": 5, "pregame_minutes": 10, "prize_garnets": 5, "prize_tokens": 2, "proofs": true, "rounds": 8, "tie_tokens": "shared", "timezone": "UTC", "turn_order": "shuffled", "twos": 10, "wording": {}}
secret: "b98ded00b15bdae443910c84350c1b5aae6f2cc1ce6987583cc86650c36c0a14"
result: "8fd077584ac72c6ee5a12d05eea34ec0"
hash: "f0f58438ceeec5094381403c9f6e6897a094048ab6c1c0b6db0016e545230bdf"
---
seq: 2
at: "2026-12-24T09:34:00Z"
logged: "2026-12-25T05:03:40Z"
event: "resolved"
result: "e9f06d6240bb672643ee4d32b45e705b"
hash: "266f6d7562b53a440abefa48a89293eee005c858cdf3c17493af430cf4afd24e"
---
seq: 3
at: "2026-12-24T09:41:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"bills": []}
strategy: "spender"
result: "5e3035c498397cff8597c74853a23ef5"
hash: "7691b8aefba893732ac3d3d10b0f42aac6352e08a07af7a1be6d66f0d1d2b67a"
---
seq: 4
at: "2026-12-24T09:48:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Dmitri"
text: "$2"
move: {"bills": [2]}
strategy: "random"
result: "1c65e83d9874770d74da7f0b7f32f6ec"
hash: "f2f8a65521f6d1b58ff588da2e18d00314f0013a82a86c462914ccb1bed2b675"
---
seq: 5
at: "2026-12-24T09:55:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Esme"
text: "pass"
move: {"bills": []}
strategy: "spender"
result: "a4afcfd87326cb67d4464726465c750f"
hash: "a9da68b82915aebd21460f2f8854fa6cd9d9e143b7c60ffed0429b2495040300"
---
seq: 6
at: "2026-12-24T10:02:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Boris"
text: "$2"
move: {"bills": [2]}
strategy: "random"
result: "48ebdc514bcd0fe9e39aa84c9ae641dc"
hash: "f6fb5e8f10b63e2e0b96c39c462dc145a0a25e62ba5492883fd68a57fd06ca76"
---
seq: 7
at: "2026-12-24T10:09:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Ada"
text: "$5 + $5"
move: {"bills": [5, 5]}
strategy: "spender"
result: "a8de805a35b920186b74793aed1e297e"
hash: "c95613cc5e2e33b6bbea878aa9f7e65c19628f1048d185918835ba1d92515dd2"
---
seq: 8
at: "2026-12-24T10:16:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Ada"
text: "$5 + $2"
move: {"bills": [5, 2]}
strategy: "spender"
result: "f1751201dd84baea37055686e5894a5a"
hash: "d7e9ba697870514607611b413d8f8409a34b31268b9f485db3dc131b850108ba"
---
seq: 9
at: "2026-12-24T10:23:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Cleo"
text: "$5 + $5"
move: {"bills": [5, 5]}
strategy: "spender"
result: "14833be6bf10d13e52c8c91cab4cd8fd"
hash: "8cde4e084bbe8884c74bda3115a32318851e326967f103f4a33b153f2d75d611"
---
seq: 10
at: "2026-12-24T10:30:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"bills": []}
strategy: "random"
result: "3bd8fd2832f415fe7d8f0d6961433f35"
hash: "d942829da14fab3b2ff0b178acfdfaaeeba69b3b09802f45baca8788344a41d2"
---
seq: 11
at: "2026-12-24T10:37:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Esme"
text: "$5 + $5"
move: {"bills": [5, 5]}
strategy: "spender"
result: "c8baccd37294b82339d299b2f066cf41"
hash: "a1bb8ec82a7f23ce395226cae0bf75a057829d3cec7fae74ca661f4aff6ed6b1"
---
seq: 12
at: "2026-12-24T10:44:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Boris"
text: "$1"
move: {"bills": [1]}
strategy: "random"
result: "cc3d252ad84cd22cee4d8deebe53d87e"
hash: "b7f9745243e8afff4f732528f69665a6070c42fff48c02d2b370570791f87d94"
---
seq: 13
at: "2026-12-24T10:51:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"bills": []}
strategy: "spender"
result: "c0554d91c0e33ca2abb57a3f5190d90a"
hash: "434f73072a17b6dbd31cd4f61142b10dc3546fc5842008406de3cd4110b4ec10"
---
seq: 14
at: "2026-12-24T10:58:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"bills": []}
strategy: "spender"
result: "c6ac14bf111533ed765bae104228db49"
hash: "5802699d2add264fe96d6cac9dc2e7d1f9b2822a81ffaf380a87c2a0c54753bd"
---
seq: 15
at: "2026-12-24T11:05:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Dmitri"
text: "$5 + $2 + $1"
move: {"bills": [5, 2, 1]}
strategy: "random"
result: "95ca44feb3423423bb0b45fd3efdb425"
hash: "bd44c305b5b6a60d319f9a89105a553e80720872fa0d17d4394da5efcc97119f"
---
seq: 16
at: "2026-12-24T11:12:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Esme"
text: "pass"
move: {"bills": []}
strategy: "spender"
result: "e6c275a069c4546c275e9dd2294b1c37"
hash: "27d938db264e0ec3d5bd102acf8d8f409db481ea2b8c17965ae1a83c4b4d4918"
---
seq: 17
at: "2026-12-24T11:19:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"bills": []}
strategy: "random"
result: "919c93908aefa0f69681f88028e50fc1"
hash: "7c835c5ae0f3d5b4fde993ca0cb70c25eff3dfc3dac2670050b1c9c7af1a7167"
---
seq: 18
at: "2026-12-24T11:26:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Dmitri"
text: "$2 + $2 + $1 + $1"
move: {"bills": [2, 2, 1, 1]}
strategy: "random"
result: "4ae1df2a54f14a41138dacf1c27a098d"
hash: "942c8c3b9bb010273f8eb3ed47784c7121677d8ed21dfb85c74eb4c39d4c5fd8"
---
seq: 19
at: "2026-12-24T11:33:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Esme"
text: "$5 + $2 + $1"
move: {"bills": [5, 2, 1]}
strategy: "spender"
result: "ed9f81c36c0378d8500593ef6b072f8a"
hash: "fee6b25982e92f8f00dd1d2d0bb794a8911c14d29746047bb8f6be126dd3c1c6"
---
seq: 20
at: "2026-12-24T11:40:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Boris"
text: "$2 + $1 + $1"
move: {"bills": [2, 1, 1]}
strategy: "random"
result: "6147df856a8d22570c55166587081b6d"
hash: "2b3f882c86d11ba2bc30301069fddee34284f306342905336904300d7d19d496"
---
seq: 21
at: "2026-12-24T11:47:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"bills": []}
strategy: "spender"
result: "98ea9e336025f89eb92787199ce62e82"
hash: "fdea5b5f4248d41f25e5aa1f2a0f2857f29083c358fd0911c67ac4eee480ebf1"
---
seq: 22
at: "2026-12-24T11:54:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Cleo"
text: "$5 + $2 + $1"
move: {"bills": [5, 2, 1]}
strategy: "spender"
result: "d0b3f69aba1a430f1d16346860ba32a2"
hash: "30e7afa8dcbc0d3281b468fe1d40d20f0c90f6cfe2de27c5770dabc492c581fe"
---
seq: 23
at: "2026-12-24T12:01:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Dmitri"
text: "$1"
move: {"bills": [1]}
strategy: "random"
result: "66eb2ff9fb558664611f5aa778b3f875"
hash: "3dd3867796fb9a800fd7d97fdd1d391b561e5eb5716bea844c600efc2c150248"
---
seq: 24
at: "2026-12-24T12:08:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Esme"
text: "$5 + $5"
move: {"bills": [5, 5]}
strategy: "spender"
result: "08e45b61f98da8a8df89fd4df9dded05"
hash: "7c73bcee8a43bd5db3718815a68cd892eb6e017a6289116c3bc4a1c7ed370204"
---
seq: 25
at: "2026-12-24T12:15:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Boris"
text: "$1"
move: {"bills": [1]}
strategy: "random"
result: "663ac00485e0201cdab6b2176d8b671a"
hash: "06c68f033a8594800e451935ed80ea62d5b92a43e4ea049aca544670ca369354"
---
seq: 26
at: "2026-12-24T12:22:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Ada"
text: "$2 + $2 + $2 + $2"
move: {"bills": [2, 2, 2, 2]}
strategy: "spender"
result: "5988fe1da10257778333433c6ffc8edd"
hash: "2beb1b836cb4ae958e00b0a3ef738e5ecae87ed9758b9aae84b4124a37d27f8c"
---
seq: 27
at: "2026-12-24T12:29:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"bills": []}
strategy: "spender"
result: "4ccdf3114cb6039f6cc1bc4b63aebfad"
hash: "f6155f10bb4655633e6d196158e92b4a6c9dd0b1b302ae5f18f25f4d5976fde7"
---
seq: 28
at: "2026-12-24T12:36:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Esme"
text: "$5 + $2 + $1"
move: {"bills": [5, 2, 1]}
strategy: "spender"
result: "6f6ada1c8a1d7a96f8054e0cdf86a601"
hash: "585e9ef73a5647f2d9d169e8de8c8680477a3c9842eea3167cd42afbcb34fa4d"
---
seq: 29
at: "2026-12-24T12:43:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"bills": []}
strategy: "random"
result: "3cf2cb47e34da58dfd43b6ab70d18168"
hash: "211b463f1acac65397c2f4eb165f32cfd90ca5d0d79ca6e79eff7d52b3b10665"
---
seq: 30
at: "2026-12-24T12:50:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Ada"
text: "$2 + $2 + $2 + $1"
move: {"bills": [2, 2, 2, 1]}
strategy: "spender"
result: "87801d3cf8a82c682af2b8fe29269633"
hash: "3747be0a1d93307bb6262802b7cea9fbfcad7b10751d0556a62d8eda8e18efd2"
---
seq: 31
at: "2026-12-24T12:57:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"bills": []}
strategy: "spender"
result: "3e8b1ca1c689aa14361ffe6c84367fee"
hash: "689b16ef938f293e126ae6d7938e938c77c13e542184f56110d9b81b28280ac6"
---
seq: 32
at: "2026-12-24T13:04:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Dmitri"
text: "use Trapdoor Lever"
move: {"item": null, "player": null, "use": "Trapdoor Lever"}
strategy: "random"
result: "54aec4c6b3efb55df997da944cb1a6c6"
hash: "7ac29c792003bb12e4a1d18473791997e6a79e30faff6f26ec0d958f8260e158"
---
seq: 33
at: "2026-12-24T13:11:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Esme"
text: "pass"
move: {"bills": []}
strategy: "spender"
result: "e381e21279bf0698d3581ce8b46c9902"
hash: "f15c90e04726b11e1d16b024cdf47406103b108e9691e12d5a8cc04bf807deaf"
---
seq: 34
at: "2026-12-24T13:18:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"bills": []}
strategy: "random"
result: "d01c1eb254ef4b539b8f056bc3a8dd85"
hash: "36625dfd3a24f15f91c74b5037d640debf970e2bb046daf107b560871b8eb2b0"
---
seq: 35
at: "2026-12-24T13:25:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Ada"
text: "$2 + $2 + $2 + $2 + $1"
move: {"bills": [2, 2, 2, 2, 1]}
strategy: "spender"
result: "1eb6b2403df34ee60f3364a67e75a4bf"
hash: "499b79ad188df24b37d8fa1c9c781a17dc112cc194bfb0725f8d5b00fe1a1f1e"
---
seq: 36
at: "2026-12-24T13:32:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Cleo"
text: "$5 + $2 + $1"
move: {"bills": [5, 2, 1]}
strategy: "spender"
result: "ae575edffa9c57316e6e0a72d89c6fe5"
hash: "f251a7059883b84ad5869fedfc2bbab7df72f219b3ffe1869fca4879c97d8d5f"
---
seq: 37
at: "2026-12-24T13:39:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"bills": []}
strategy: "random"
result: "0736b2f53eda87173eaca2d70f762ae1"
hash: "b9d5471135fa0d8e72472699613664de7ec348766c209d00daadb424c5cbde8a"
---
seq: 38
at: "2026-12-24T13:46:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"bills": []}
strategy: "spender"
result: "d05a37ef4c59f6b3715329c57647ab52"
hash: "02917704615bec295202de6121369183700011bcbe4903c9f7b47c723ae436eb"
---
seq: 39
at: "2026-12-24T13:53:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"bills": []}
strategy: "spender"
result: "9c89f310b51d74254cb3a24f8d19c24c"
hash: "308baec3d22f6786ff9ea5c8114bc142fb63ecf1ade80437d3c03fb1df39a572"
---
seq: 40
at: "2026-12-24T14:00:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"bills": []}
strategy: "random"
result: "3107f0d77e2b1ba7e7b6df7108efb710"
hash: "319ad7b03320e7c1c3cc977179a5f4adc6a6e7eb7896cbcd90c91ddb4628163b"
---
seq: 41
at: "2026-12-24T14:07:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Esme"
text: "$5 + $2 + $2 + $1"
move: {"bills": [5, 2, 2, 1]}
strategy: "spender"
result: "16a49b502fbe6d71edc48fa08e47d443"
hash: "13888eea135a1386f93c1d731799cf1a938a1be95327bd5a8bab557a6352a91f"
---
seq: 42
at: "2026-12-24T14:14:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"bills": []}
strategy: "random"
result: "534150b8afb4a181ab6985053acb9b56"
hash: "e9ca747602991387c6c6a1b6b87011b433b94435ff5e4051b3f14d0ed258a9db"
---
seq: 43
at: "2026-12-24T14:21:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Esme"
text: "choose Dmitri"
move: {"choose": "Dmitri"}
strategy: "spender"
result: "322100d71b58c42cb9c2764de20ba5b4"
hash: "6752c0be6aebcbc6eee8c204c6f2971dc41ea9e66e0ab70f402b7450c55bb0d4"
---
seq: 44
at: "2026-12-24T14:28:00Z"
logged: "2026-12-25T05:03:40Z"
event: "resolved"
result: "fd06fe8567654f881e27a83c9c4c31db"
hash: "727dd0470f049165bddd1ebedae0442ad3c55c32c10969dbca88e6d83e45c1d2"
---
seq: 45
at: "2026-12-24T14:35:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Esme"
text: "$5 + $2 + $2"
move: {"bills": [5, 2, 2]}
strategy: "spender"
result: "effc7f9836e1bde62edace3896f3d60f"
hash: "205078315ebe5b70bad1ca7e1cbf53e22db67c3aa8263cb74e06894956777a41"
---
seq: 46
at: "2026-12-24T14:42:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Boris"
text: "$5 + $2 + $1"
move: {"bills": [5, 2, 1]}
strategy: "random"
result: "68f30d91e00806e41c9555cc48ac978d"
hash: "c6817ab85ea5c42b823844b9d371eb510c609c792f7b8697a2361130c0ec8c3b"
---
seq: 47
at: "2026-12-24T14:49:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Ada"
text: "$2 + $2 + $2 + $2"
move: {"bills": [2, 2, 2, 2]}
strategy: "spender"
result: "094f88461918abdd73ad7b4e4bb3233a"
hash: "cece495c3250c834df9352832e613f10d95605d91e1122598883ef90c17dbe8a"
---
seq: 48
at: "2026-12-24T14:56:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"bills": []}
strategy: "spender"
result: "5f5e0eae05f1285a0fd9b11f5317566f"
hash: "edf4d9469b25c0ecdf2d24316c8946bc2083b04c5983289937f3ddb3d145ab9c"
---
seq: 49
at: "2026-12-24T15:03:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Dmitri"
text: "peek round 5 item 3"
move: {"item": 3, "round": 5}
strategy: "random"
result: "599056a51374420bccaad1f6fc47dc1c"
hash: "8820294288354180739840e88107dbe3452529c1ceb77d2f852b17ebfab6664e"
---
seq: 50
at: "2026-12-24T15:10:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Dmitri"
text: "$2 + $1 + $1 + $1"
move: {"bills": [2, 1, 1, 1]}
strategy: "random"
result: "47cbaf759cc5b512280b33b6180f9c6b"
hash: "14e724175eb29cd4b795c2ba4eea796d397ef2a4e37e84737e1376b6d21fb766"
---
seq: 51
at: "2026-12-24T15:17:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Boris"
text: "use Ripe Surprise on Esme"
move: {"item": null, "player": "Esme", "use": "Ripe Surprise"}
strategy: "random"
result: "1bdb4a77b7b227c8867594320e3583e5"
hash: "deafbeba12f6b7553215ef166c7f8f878023737d664620b0484c4e4f6b560037"
---
seq: 52
at: "2026-12-24T15:24:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Boris"
text: "$1 + $1 + $1"
move: {"bills": [1, 1, 1]}
strategy: "random"
result: "9ffe76a0b173ec3ec9c8bd206a275974"
hash: "3dddd865cf5118964f4ef24ff8e6ef923958ec394aa98385008b7d2bec7ce2c9"
---
seq: 53
at: "2026-12-24T15:31:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"bills": []}
strategy: "spender"
result: "1ba4bbcb6224169850dc9ab9f22c5e04"
hash: "c899a241b97eface512e2cc41e9fc8ed4694619b0bab1501147f1b8c31b37750"
---
seq: 54
at: "2026-12-24T15:38:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Cleo"
text: "$5 + $2 + $1"
move: {"bills": [5, 2, 1]}
strategy: "spender"
result: "aed52d5a79e1ae95af1301dfe58f79c6"
hash: "f39910f65bb9b189b6786fa0fc047a65136039734c73207e94c2136ea2193cbd"
---
seq: 55
at: "2026-12-24T15:45:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Dmitri"
text: "$2 + $2 + $1"
move: {"bills": [2, 2, 1]}
strategy: "random"
result: "8b02cb9ab1943f60e0be03a233cbcda0"
hash: "e13fc0fd4ae9fd3654e9822dd267537a4785e3a2f399c80961d7c1ca6a687608"
---
seq: 56
at: "2026-12-24T15:52:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Esme"
text: "pass"
move: {"bills": []}
strategy: "spender"
result: "9057d769c74b8f1f940e280c002f8c72"
hash: "eb17ff4132c9fb7cd0daaffab0f4784272a6a11819cd8e48abece4ced49d4ed9"
---
seq: 57
at: "2026-12-24T15:59:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Cleo"
text: "$5 + $5"
move: {"bills": [5, 5]}
strategy: "spender"
result: "f526d43a107c19919e2960c57d80333d"
hash: "c8121798530cbc393b4349a15f39c531a37ec67c47a832edfef5d7fbab2f47ff"
---
seq: 58
at: "2026-12-24T16:06:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Dmitri"
text: "$2"
move: {"bills": [2]}
strategy: "random"
result: "81502c4a4d2775c35a7208bdad133b52"
hash: "daac951b15a2fd3c966452bba291d0866b26a47c94e5d8eda6455da5aac860c6"
---
seq: 59
at: "2026-12-24T16:13:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Esme"
text: "$5 + $2 + $2"
move: {"bills": [5, 2, 2]}
strategy: "spender"
result: "ed4466cbcd4e6236404404a207646f42"
hash: "ba29a10e3a0efd9fdc13e5bc74691a938036f44d07a6ee542dde588bed0ebbd6"
---
seq: 60
at: "2026-12-24T16:20:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Boris"
text: "$5 + $2 + $1"
move: {"bills": [5, 2, 1]}
strategy: "random"
result: "593e56da2aad23a9fa7459dfd68ef6a4"
hash: "fea075443364cd48ed496290ad5fc46fc32356207f807e67edfde6bae529e8f6"
---
seq: 61
at: "2026-12-24T16:27:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Ada"
text: "$2 + $2 + $2 + $2 + $1"
move: {"bills": [2, 2, 2, 2, 1]}
strategy: "spender"
result: "bbd95761d2334e6d8a3aa9849336429c"
hash: "0b887892ec142bb70705ad90b6a71ced77958bc65f95d1e40afe2b55194337c7"
---
seq: 62
at: "2026-12-24T16:34:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Boris"
text: "$2"
move: {"bills": [2]}
strategy: "random"
result: "b8091b221e2ed4555b7490f082a7a7d3"
hash: "59d55cad1cd13e82f25f359b813e49c369df3093cd0a48182b1bcdb440e02e8b"
---
seq: 63
at: "2026-12-24T16:41:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Ada"
text: "$2 + $2 + $2 + $2 + $1"
move: {"bills": [2, 2, 2, 2, 1]}
strategy: "spender"
result: "225c663b4459e4d965693d48dd6b563c"
hash: "b034186bf191b1c7f5cfaf5dcfe225d77e476df242766992c01502d441d2c35e"
---
seq: 64
at: "2026-12-24T16:48:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"bills": []}
strategy: "spender"
result: "4acdf6b3d99cecf08d27fa9b19baf3e0"
hash: "5f135fb769457db5053874a0f5689042598ee7bb101aea440a8f2c928e39b018"
---
seq: 65
at: "2026-12-24T16:55:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"bills": []}
strategy: "random"
result: "b8996c16cd6e3ac8d61d5182f633f1fd"
hash: "862e26220baa4f8023efc1e1b2ef82f5fe0d0abaf8607cdd0f85fa7fcd5747d4"
---
seq: 66
at: "2026-12-24T17:02:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Esme"
text: "pass"
move: {"bills": []}
strategy: "spender"
result: "e934ad53301531ea46a031b1564bfacb"
hash: "716254e72ea249451f48e6ce75a128736b6f6dd6d4e524da66ae7967dd8ba2a6"
---
seq: 67
at: "2026-12-24T17:09:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Boris"
text: "$2 + $2"
move: {"bills": [2, 2]}
strategy: "random"
result: "16b3cf363d6508d8f40ddbb9db1b8804"
hash: "407583f88f13eb00c6b82a652c786c40d09af3d2fafd6af579dafbab53960e94"
---
seq: 68
at: "2026-12-24T17:16:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Ada"
text: "$5 + $2 + $1 + $1"
move: {"bills": [5, 2, 1, 1]}
strategy: "spender"
result: "2a3e09684caed104e2c433a201bc7e4f"
hash: "7001dec9d91693c28650d8fa2bb55f6fef71fbe7ae220ed18945d402cb6528c7"
---
seq: 69
at: "2026-12-24T17:23:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Cleo"
text: "$5"
move: {"bills": [5]}
strategy: "spender"
result: "bb2561d910340f43b82c571ef5da1573"
hash: "4c1cbd7096af1d12c703983a4e64158e4337822ea57965ef2bb6642088c4cb9f"
---
seq: 70
at: "2026-12-24T17:30:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"bills": []}
strategy: "random"
result: "6425fa78612725a2e5014801b9dfb22d"
hash: "16b46432f102dd91bf3c63360d28c74fa983a64979c7ca7142e6e924272c77c8"
---
seq: 71
at: "2026-12-24T17:37:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Esme"
text: "$5 + $1"
move: {"bills": [5, 1]}
strategy: "spender"
result: "787105487759b4aca4e570a7de0cfa1e"
hash: "5a060b73951332af599079fb78e615936aea415a4356f4039d25ca03ede584ab"
---
seq: 72
at: "2026-12-24T17:44:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Boris"
text: "$2 + $1"
move: {"bills": [2, 1]}
strategy: "random"
result: "9016f337dd7b4bb4bdf97e53aefa7a5d"
hash: "5dd7b464dfcd05b33130d73ef4ed161459d1a64f189a508ae2a92c185cddd510"
---
seq: 73
at: "2026-12-24T17:51:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"bills": []}
strategy: "spender"
result: "f5ca46afe25200ab665336b7de9574b9"
hash: "fa7775d77455821f5121518733f8cb9c503b9d6ef94444a2c4584895cce5dc37"
---
seq: 74
at: "2026-12-24T17:58:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Cleo"
text: "$5 + $2"
move: {"bills": [5, 2]}
strategy: "spender"
result: "632306f22d6e3fae392b16beade47e06"
hash: "7ab4ab5d0d8f2df139c2efec7c0ad416c313a51e928a3602b4f96a8573e0c39a"
---
seq: 75
at: "2026-12-24T18:05:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"bills": []}
strategy: "random"
result: "d4211966030fe14281ed4a788af1db8f"
hash: "2a01cfbebf262faf2e7f96a1d56215e5c4ab57d917e8fb8c33a989d07b0fabec"
---
seq: 76
at: "2026-12-24T18:12:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Esme"
text: "$5"
move: {"bills": [5]}
strategy: "spender"
result: "f80c9b7236f90fe0289055163af56c52"
hash: "3bf439c6d0e9017918d51df2d273a976260af9a363ecdcdcf62a9025a73ce875"
---
seq: 77
at: "2026-12-24T18:19:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Boris"
text: "$5 + $2 + $2"
move: {"bills": [5, 2, 2]}
strategy: "random"
result: "7f65e040b1b49431a435e1b9a0c8481f"
hash: "783bd1dd4b89659fc81708ff961d91261a98ceaea2b39e4e588d95b6d91fd41d"
---
seq: 78
at: "2026-12-24T18:26:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Ada"
text: "$5 + $1 + $1"
move: {"bills": [5, 1, 1]}
strategy: "spender"
result: "a63dd22e429113efd01ffc0e0442b9d8"
hash: "e0cac2967ef38e02686573a0ec38ac77f881daf32a2d78071b1652bdf569a215"
---
seq: 79
at: "2026-12-24T18:33:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"bills": []}
strategy: "spender"
result: "fbc394372972d8ad8061942d20842bb4"
hash: "ad01e5e604ca1bdaa4ddd61627a4ff76f30df1aca9e3fd446904ceda80bda2b8"
---
seq: 80
at: "2026-12-24T18:40:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"bills": []}
strategy: "random"
result: "9b6b162035e0f778afa796647bfb573e"
hash: "17902c004ad7b57f5072dfab4b0460c4147ceeafad1f6b4bb098baabf7b4720a"
---
seq: 81
at: "2026-12-24T18:47:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Esme"
text: "pass"
move: {"bills": []}
strategy: "spender"
result: "1339a16e61d21a9416618d5342df11eb"
hash: "26510645a1bf4157b7b94cf2b52e2d5e34ff27b4a7d293cd6b18436c3dd22968"
---
seq: 82
at: "2026-12-24T18:54:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Boris"
text: "$2 + $1"
move: {"bills": [2, 1]}
strategy: "random"
result: "a0abbabce93a105cded92210026219cb"
hash: "a80c5e4c447faf3499db7571466912023611d928fd04a99c1f2031a3bb20194a"
---
seq: 83
at: "2026-12-24T19:01:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"bills": []}
strategy: "spender"
result: "9f7b07cd6e9d1d12952dd16f0e83ff55"
hash: "e6302ff203cf0a8960563e0e945e2d7169db504b8091637f1a0e1de83daa272e"
---
seq: 84
at: "2026-12-24T19:08:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Cleo"
text: "$5 + $2 + $2"
move: {"bills": [5, 2, 2]}
strategy: "spender"
result: "7dd95e0b271f2dece0f6debcdcaa7292"
hash: "9a103804fec8ec9a286ee0709a7e28a8248a6b66e27c6f29734e15a4a3e82aaf"
---
seq: 85
at: "2026-12-24T19:15:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Dmitri"
text: "$2 + $1"
move: {"bills": [2, 1]}
strategy: "random"
result: "022b8587624b275a1dff69948f649b57"
hash: "8267b93c8af3524e78536049d177c0e925e9dc4fb350112a30a9e3fbb947a778"
---
seq: 86
at: "2026-12-24T19:22:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Esme"
text: "$5 + $2 + $2 + $1"
move: {"bills": [5, 2, 2, 1]}
strategy: "spender"
result: "7b5a6de91e5ec22a1916cd757dd3eaa6"
hash: "d62087bb87569b6b8f676662be878ba651224690009b6b10d4280d0ba2077673"
---
seq: 87
at: "2026-12-24T19:29:00Z"
logged: "2026-12-25T05:03:40Z"
event: "resolved"
result: "4347dda50752dafc85ad961fa8c374c4"
hash: "ce6b2e5c6a961679ddba32de2cdcf7d4e04e958b4c49837ac892356c612166df"
---
seq: 88
at: "2026-12-24T19:36:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Boris"
text: "$2 + $2 + $1"
move: {"bills": [2, 2, 1]}
strategy: "random"
result: "8ea7bca97bc698b6fff8b18dd21c8931"
hash: "dec53dd3d7521e27925bb31084128760a918d0c8c76887740e280000d08f92f8"
---
seq: 89
at: "2026-12-24T19:43:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"bills": []}
strategy: "spender"
result: "aed47a9f378d2e41e35114fa063b95a1"
hash: "d2e4a0a06f6099c63db1a598fba8e210652a4233d56709fe4919225099c98192"
---
seq: 90
at: "2026-12-24T19:50:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Cleo"
text: "$5 + $2 + $1"
move: {"bills": [5, 2, 1]}
strategy: "spender"
result: "93ab46e391534259dfbf99d71b875484"
hash: "7a711c77db5012c3a564be9400a39325830e08793238f3c87cfa86713e24094e"
---
seq: 91
at: "2026-12-24T19:57:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"bills": []}
strategy: "random"
result: "e0f23d58f51ff41a7b51d4d145114e4d"
hash: "5413a5fe0a224cd79df8fda6eef13cbce641b585617b24059e511893f8addf85"
---
seq: 92
at: "2026-12-24T20:04:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Esme"
text: "pass"
move: {"bills": []}
strategy: "spender"
result: "4fd6f70d30ffa43c718915583742fc41"
hash: "38e4957bd5d305868eb87c4de434d694b5b481e74d265393655cedd3450a37ce"
---
seq: 93
at: "2026-12-24T20:11:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Boris"
text: "$5 + $2 + $2 + $1"
move: {"bills": [5, 2, 2, 1]}
strategy: "random"
result: "e46fea0e880af834e12def873fbb2788"
hash: "93dcb9e940e304267a99f37d9a00d640391709986dd8d7dbd206cc3778d7a188"
---
seq: 94
at: "2026-12-24T20:18:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"bills": []}
strategy: "spender"
result: "3729ed3acebb55dbf61826d4f483c287"
hash: "98887772419fd798714d4600ad10bc372b349c8ca004cfacb091a09f381b6b38"
---
seq: 95
at: "2026-12-24T20:25:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Cleo"
text: "$2 + $2 + $2 + $2 + $1"
move: {"bills": [2, 2, 2, 2, 1]}
strategy: "spender"
result: "a118aeca606424a48f8dec9f2d5c724d"
hash: "f664f0a449de4e6c37a452ac7476cc3e32d8ef9202eac0c178c7c78c444efc18"
---
seq: 96
at: "2026-12-24T20:32:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"bills": []}
strategy: "random"
result: "0d3fc55b6905668e7cb0c79fa6697ff4"
hash: "1cd3677e6e3f17adfc818fa12026eff8f0a973c2aeb5af27f6e563d628b38347"
---
seq: 97
at: "2026-12-24T20:39:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Esme"
text: "pass"
move: {"bills": []}
strategy: "spender"
result: "dd5e2e4771bf2b92f7ab6266b0c5efa0"
hash: "cfe82da147efd8e284d08691f1db06d6124a14a8cba968d37afa9b4a81ae251b"
---
seq: 98
at: "2026-12-24T20:46:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Boris"
text: "use Funhouse Mirror on Cleo Regifting Box"
move: {"item": "Regifting Box", "player": "Cleo", "use": "Funhouse Mirror"}
strategy: "random"
result: "2219b6abdff2cf325daa1a6a8fb45bce"
hash: "b7600ee7faf936ce82c6bab590ddb006578b322530188c4d7191932df4712f5c"
---
seq: 99
at: "2026-12-24T20:53:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Boris"
text: "$2"
move: {"bills": [2]}
strategy: "random"
result: "35ad85739b674a683d501b132e0db02d"
hash: "230a64eca356c044ace0fd82bd3a2e2dcffe0be962d1e476a6c17b3f70cd0d1a"
---
seq: 100
at: "2026-12-24T21:00:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"bills": []}
strategy: "spender"
result: "bb3fe053ff634988c77ab02bf7348ab1"
hash: "88b5a5890a5791739f77a772d500416254192bae0f3aaeed3c39ed939ac0ec20"
---
seq: 101
at: "2026-12-24T21:07:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Cleo"
text: "$2 + $2 + $2 + $2 + $2"
move: {"bills": [2, 2, 2, 2, 2]}
strategy: "spender"
result: "dd3368915152a1164f4038097d70880d"
hash: "18354085848f0b758984c2c2b9825824af62618eff2b5ba43117c5a40c963121"
---
seq: 102
at: "2026-12-24T21:14:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"bills": []}
strategy: "random"
result: "b47d0b448609f99bacf4ef8741ea46fc"
hash: "ce00a759b30c398cf7c37dc9b1930ccfb43d5affa08ddf68de1d4b33775a56f6"
---
seq: 103
at: "2026-12-24T21:21:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Esme"
text: "pass"
move: {"bills": []}
strategy: "spender"
result: "3f0e8db493cd05fbd6c6a0d908f1ba77"
hash: "fc3bb79e83a8a9c7b8cf92c43c140056f55c8c71b98848cfedc700108eb4d135"
---
seq: 104
at: "2026-12-24T21:28:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Cleo"
text: "choose Esme"
move: {"choose": "Esme"}
strategy: "spender"
result: "053cf95c52f7b7e66aa9886ff728e219"
hash: "75976ed45d387218fcd496b57bf1a4aab7f1dd1248543e3d94323e6e58f10281"
---
seq: 105
at: "2026-12-24T21:35:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"bills": []}
strategy: "random"
result: "0e6cca94f6232f02be62802d81cae2db"
hash: "90767a6e693fb7d3029240aa462478087d7d2d1f04958deebe35f4a630e40743"
---
seq: 106
at: "2026-12-24T21:42:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"bills": []}
strategy: "spender"
result: "97afd7894de7e9525bd2fb773ace463c"
hash: "10c3ebeaa339634d8e9fe120ea618d03342215b12f82eb992da6c278be90c467"
---
seq: 107
at: "2026-12-24T21:49:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"bills": []}
strategy: "spender"
result: "ddfe783cfcfa3f849bfa5c38052a9999"
hash: "7ba2f5275e272fd14bde3f47ced8bb1b0153d016298d5441e58082ec6f8bf981"
---
seq: 108
at: "2026-12-24T21:56:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"bills": []}
strategy: "random"
result: "e129c691b46096abe752e533fd023aa0"
hash: "f09ca387a3d5b4feb4235620735d9354ef82ca940d4caae209736b7fe3e32349"
---
seq: 109
at: "2026-12-24T22:03:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Esme"
text: "pass"
move: {"bills": []}
strategy: "spender"
result: "e935360e98c8afc411005517bc44e558"
hash: "94417adca99ef338b1b5ad0b0bc84d9ff9e3f1ec289794666482367989f9d7da"
---
seq: 110
at: "2026-12-24T22:10:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Boris"
text: "use Regifting Box on Dmitri"
move: {"item": null, "player": "Dmitri", "use": "Regifting Box"}
strategy: "random"
result: "4055eeccc911ddf98544c94cd2f8e716"
hash: "d2e50a7ead960c954aacbe4d3f868b679325dba42de7d1173fcf158dedea3411"
---
seq: 111
at: "2026-12-24T22:17:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Boris"
text: "use Regifting Box on Ada"
move: {"item": null, "player": "Ada", "use": "Regifting Box"}
strategy: "random"
result: "dd00f8124d28c62d9ad356aa59f79a7c"
hash: "4769863a86e7798fef204f6e9c4aeecfa9c9e9ce98d1681528a38bd40517ff06"
---
seq: 112
at: "2026-12-24T22:24:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"bills": []}
strategy: "random"
result: "62f8de343640f8617287d5d3fcc46b12"
hash: "a0a80c070e6fe6443cc5b1dc2f38ac24ff5a8e6ab0723ccd17925eae29b369b4"
---
seq: 113
at: "2026-12-24T22:31:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Ada"
text: "$5 + $1 + $1"
move: {"bills": [5, 1, 1]}
strategy: "spender"
result: "959db56fe4202d8371bbd7e89e2a17cf"
hash: "b2c23c60664b7566ce2671f2378a1f9362f5606b3bd188bbca8b4127c6b0d4fd"
---
seq: 114
at: "2026-12-24T22:38:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Cleo"
text: "$2 + $2 + $2 + $1 + $1"
move: {"bills": [2, 2, 2, 1, 1]}
strategy: "spender"
result: "aaaf4c4a9047c01c0ccc0c9bd6a82039"
hash: "12d5da690ad36e0acf16e3cb1daf8b9b02a765e10ecaf9c2eae0e44f8d949432"
---
seq: 115
at: "2026-12-24T22:45:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Dmitri"
text: "$2"
move: {"bills": [2]}
strategy: "random"
result: "b39dfd8ba6967f777126e1baff283501"
hash: "01d7fd8e70bdffee9872926b70895863cac461ac97e4636a328b978fcc3c3132"
---
seq: 116
at: "2026-12-24T22:52:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Esme"
text: "$2 + $2 + $2 + $1 + $1 + $1 + $1"
move: {"bills": [2, 2, 2, 1, 1, 1, 1]}
strategy: "spender"
result: "78d3ff67f7364bf6f6d3c023fd7b8d3d"
hash: "721d15504a318d387eac99e8c0feb3280a5f1089fdd0192b0b4f4f0960f87565"
---
seq: 117
at: "2026-12-24T22:59:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Boris"
text: "$2 + $1"
move: {"bills": [2, 1]}
strategy: "random"
result: "efa0915a496f0dcf5aab561182324306"
hash: "2876da90ae8b6bf6f32fdf22bc9f82a21734e529a7e44d408b337df61f52c680"
---
seq: 118
at: "2026-12-24T23:06:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Ada"
text: "$5 + $1 + $1 + $1 + $1"
move: {"bills": [5, 1, 1, 1, 1]}
strategy: "spender"
result: "484cd613b353537f4b4bb6e2422d721d"
hash: "adff1c6f2b90fd0bb1d9d76debe701f2ef08e13e9f59e2696ec8e67874669d28"
---
seq: 119
at: "2026-12-24T23:13:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Cleo"
text: "$2 + $2 + $2 + $1 + $1 + $1 + $1"
move: {"bills": [2, 2, 2, 1, 1, 1, 1]}
strategy: "spender"
result: "b7074e6a97c43338d3ee2af5ad633fcf"
hash: "3500f88e3657886aea6d0702e73ac5a2fc30e8316d0b23a91cdd764649657549"
---
seq: 120
at: "2026-12-24T23:20:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"bills": []}
strategy: "random"
result: "b69851d6ee7e2d34a5c6d2fec73339da"
hash: "dad8dca65be3ad7880087080bc8c6c2acbc44d374301b892351ffec8cd517065"
---
seq: 121
at: "2026-12-24T23:27:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Esme"
text: "pass"
move: {"bills": []}
strategy: "spender"
result: "df1107e6ba62e897685d5c156ac60149"
hash: "0dc9f28b37f305bc85479d10cb02987b9ad9295dd1f1471407797740e760c5d4"
---
seq: 122
at: "2026-12-24T23:34:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Boris"
text: "$2 + $2 + $1 + $1"
move: {"bills": [2, 2, 1, 1]}
strategy: "random"
result: "4e51ecb66e6b4ae8ae8a07b711ea616d"
hash: "24a2709a76f66955f8a7d05b46c11e820921c41b4230d1585d8fc36e7cc7e30c"
---
seq: 123
at: "2026-12-24T23:41:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"bills": []}
strategy: "spender"
result: "1156b18470a1ae1d8636c91b0df65ee5"
hash: "1c2a4bfa5da243620b76a963c44b4983cee5320076b792fee17657c0b7009495"
---
seq: 124
at: "2026-12-24T23:48:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Cleo"
text: "$2 + $2 + $2 + $1 + $1"
move: {"bills": [2, 2, 2, 1, 1]}
strategy: "spender"
result: "87a6056886db62dbda23b8c838a562e3"
hash: "1b5af3eca701bfeba1297ed5622ac13e8cd298494280bea776c99ce1aa89c4ca"
---
seq: 125
at: "2026-12-24T23:55:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"bills": []}
strategy: "random"
result: "a341b28e3d5ce1bd8340304281ff2020"
hash: "e9b15d7b34b267a366881358dd80584260caa01e08e08d4743758873795c5a89"
---
seq: 126
at: "2026-12-25T00:02:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Esme"
text: "pass"
move: {"bills": []}
strategy: "spender"
result: "e25086bab15220a7f48f06a92c2363d4"
hash: "194bc0dfbea55a022ae0a67cca91ed47c952fe77e0d4016c92f7484032985c34"
---
seq: 127
at: "2026-12-25T00:09:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Cleo"
text: "choose Esme"
move: {"choose": "Esme"}
strategy: "spender"
result: "1239d70bd9a729cdeb54acdb7202f742"
hash: "fb2006592b2df6ca82330b9cd1f7cbe09aaa18b0529a40b51d9555ec0a0241e8"
---
seq: 128
at: "2026-12-25T00:16:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Boris"
text: "use Grappling Hook"
move: {"item": null, "player": null, "use": "Grappling Hook"}
strategy: "random"
result: "c824196f21d8bc895ffbaebb68583ee5"
hash: "d67edb38e3fffa71df921db7f95b1fba9fa10eac736f0a984800d552656450ea"
---
seq: 129
at: "2026-12-25T00:23:00Z"
logged: "2026-12-25T05:03:40Z"
event: "resolved"
result: "c8782a26c3367033cfdaf9059e29b655"
hash: "6e4d20d88cc6f56d5740776671cc45485f887c19e681af075ddc57e94ff0acc8"
---
seq: 130
at: "2026-12-25T00:30:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Boris"
text: "$2 + $1"
move: {"bills": [2, 1]}
strategy: "random"
result: "7b69028d08e95d7affa5b7577f538fd8"
hash: "67223b72f5c9b16c2c0bd403758f3503417660886c1d8cf7f790599b09b5215b"
---
seq: 131
at: "2026-12-25T00:37:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"bills": []}
strategy: "spender"
result: "5824c3fd78203b1422d9412da1f397f0"
hash: "7f6a5c60c4ee3944ebae705017c03e64ca957ac1021fab498caf046a45393f43"
---
seq: 132
at: "2026-12-25T00:44:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Cleo"
text: "$1 + $1 + $1 + $1 + $1"
move: {"bills": [1, 1, 1, 1, 1]}
strategy: "spender"
result: "3170cc93de7a76f66c6b580ba009b82e"
hash: "378938b79936e4c0c4bcac6d212efa81a55f031b8fa29296e91891254f268d87"
---
seq: 133
at: "2026-12-25T00:51:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"bills": []}
strategy: "random"
result: "93d144ae635d96908840072d7568f67e"
hash: "ced436fc8a0a56d7e208e995018b07d96eaa9b53f8629e175017b492207b3733"
---
seq: 134
at: "2026-12-25T00:58:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Esme"
text: "$1 + $1 + $1 + $1 + $1 + $1 + $1 + $1"
move: {"bills": [1, 1, 1, 1, 1, 1, 1, 1]}
strategy: "spender"
result: "6f049957b08ddbbdcfccab0b4a357ce0"
hash: "ad1a2bdc445d192b56e8762c3a78a412e7b158b7f5720169673a0866018b2377"
---
seq: 135
at: "2026-12-25T01:05:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"bills": []}
strategy: "random"
result: "80525d5d5676f093e36e5d3980616951"
hash: "bf673b6da86c74a4effeeae20094ca28df255831907d7ca1f68b312e9e5e9f91"
---
seq: 136
at: "2026-12-25T01:12:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Ada"
text: "$5 + $1 + $1 + $1 + $1"
move: {"bills": [5, 1, 1, 1, 1]}
strategy: "spender"
result: "abde3ed9f70e7450e8a951c585de97b9"
hash: "d0f4b69a0c8033f34d7e6fa2912c10b1fdc95f9e9d42077e5d6e7212c4846858"
---
seq: 137
at: "2026-12-25T01:19:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"bills": []}
strategy: "spender"
result: "0502987a16ae2a27320ad1c6db3137da"
hash: "a5665da689a1d19a113b8f15e15830bf8276f1227d4ea45adbf566ce92668134"
---
seq: 138
at: "2026-12-25T01:26:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"bills": []}
strategy: "random"
result: "05413d9bf5346b02cef1718bba0723b5"
hash: "93ee6c817a7723a94a8a498e7138fb49f0a4d08fc8aa8c6ec7e589ee2c267e71"
---
seq: 139
at: "2026-12-25T01:33:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Esme"
text: "$1 + $1 + $1 + $1 + $1 + $1 + $1 + $1 + $1 + $1 + $1 + $1"
move: {"bills": [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]}
strategy: "spender"
result: "fd43815949c2d022186c5421c47e4010"
hash: "20eddf259c89870ac3fdcad13ac7fce6faa7b8a858c67473ea5d6943e2c51d06"
---
seq: 140
at: "2026-12-25T01:40:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"bills": []}
strategy: "random"
result: "a5541cf2bcc24599c91c401489a3a98a"
hash: "f85eed8a607efbc2a19eef292cb375fb836e5440f597901ec745d8d1e9e4b9b0"
---
seq: 141
at: "2026-12-25T01:47:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Ada"
text: "$5 + $1 + $1"
move: {"bills": [5, 1, 1]}
strategy: "spender"
result: "8ed206f279839035fa016c12179c9352"
hash: "f74919703dcaad0ef5a8501d2fb69b80a01bacb69a62889e894cda5f37e7e23c"
---
seq: 142
at: "2026-12-25T01:54:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"bills": []}
strategy: "spender"
result: "71fdfa9b404084b618e56d36213fa070"
hash: "50c89fd2055a2da8317e955122e96a843457aa65306b421052fccd8abcf090e5"
---
seq: 143
at: "2026-12-25T02:01:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"bills": []}
strategy: "random"
result: "f369ca0fd66101555431d159bfabfffa"
hash: "c79d2465cefdbaf950b17e2349a8422daf1ca43b0374431ff9c74542d634c144"
---
seq: 144
at: "2026-12-25T02:08:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Esme"
text: "$1 + $1 + $1 + $1"
move: {"bills": [1, 1, 1, 1]}
strategy: "spender"
result: "1b20d93e6dd76da2791dd3ee48260425"
hash: "8ce51c2614358b8585d69f6002e8c59efb859318caa44b13c3a9c061556249f6"
---
seq: 145
at: "2026-12-25T02:15:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Boris"
text: "$5 + $2 + $1"
move: {"bills": [5, 2, 1]}
strategy: "random"
result: "de319b1bbfc0d75f065ee0fde846e28e"
hash: "ce40992ea325c0c99f738fdc4ca531818cf7f3efcbccdc0dcc128a8045255f8d"
---
seq: 146
at: "2026-12-25T02:22:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"bills": []}
strategy: "spender"
result: "04f3f441e86d272e138937da896e4497"
hash: "bc0d89df6f19a05ca81b62131af5ff115f2b0f9dc2548f32144e2912d5a86563"
---
seq: 147
at: "2026-12-25T02:29:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Cleo"
text: "$1 + $1 + $1 + $1"
move: {"bills": [1, 1, 1, 1]}
strategy: "spender"
result: "a63db5b828d4e29238bccc078c4acd2b"
hash: "3ab35b363500e18484dbcd2b3ef902ff0c47d0f8ffda061c9efeea446556bbee"
---
seq: 148
at: "2026-12-25T02:36:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Dmitri"
text: "$2 + $2 + $2 + $1"
move: {"bills": [2, 2, 2, 1]}
strategy: "random"
result: "3abad14260108c77602081a699d59b40"
hash: "ddbe7ec039e0d87911a10bbf8b5bbf17676fc01fef112db1fd114ed6dee9ce2b"
---
seq: 149
at: "2026-12-25T02:43:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Esme"
text: "$1 + $1 + $1 + $1"
move: {"bills": [1, 1, 1, 1]}
strategy: "spender"
result: "b67a3cefbdcd98729ebceeaeafe64597"
hash: "ab129cc3032757da45f91bfdfeeb490e727112097c368851097a90d910469c8e"
---
seq: 150
at: "2026-12-25T02:50:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Boris"
text: "$1 + $1"
move: {"bills": [1, 1]}
strategy: "random"
result: "d90a529f5d9662bfd6b51497e3db34eb"
hash: "ec50b4a826808dd97e675e64e3963272ff8d3ebd843cf1d30b8bfd9d0a04c47d"
---
seq: 151
at: "2026-12-25T02:57:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Ada"
text: "$5 + $1 + $1"
move: {"bills": [5, 1, 1]}
strategy: "spender"
result: "a8b179ddfb38659807c979091a8cd82e"
hash: "7c85ccaf282d5f12a1db76845439782fb22850d6d9e27756161fb83eaccf2e5c"
---
seq: 152
at: "2026-12-25T03:04:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Cleo"
text: "$1 + $1 + $1"
move: {"bills": [1, 1, 1]}
strategy: "spender"
result: "e2a2aef72db693239684cf8b2233e637"
hash: "f9629c1ecc889bdb6c16ada00ee5c00dcfd2512d24ad23dfceebedd74a5de26c"
---
seq: 153
at: "2026-12-25T03:11:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"bills": []}
strategy: "random"
result: "914da0c0856a2178f74954d213d18205"
hash: "273963529f444956a66ff8979a530061e6181e4f898d5a011cfa67f7c73a3454"
---
seq: 154
at: "2026-12-25T03:18:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Esme"
text: "$1 + $1 + $1 + $1 + $1 + $1"
move: {"bills": [1, 1, 1, 1, 1, 1]}
strategy: "spender"
result: "0348d66aaf6e943bd549d7dfafce762f"
hash: "c0af75ac65cefe3f9e42984413ed4569e108a08571d7c195a88cbef5fbfcee74"
---
seq: 155
at: "2026-12-25T03:25:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"bills": []}
strategy: "random"
result: "ea6835c88f969581eea3baf12aca8cb2"
hash: "6562915a4da239d4781f6c0b0883f068b884505a7a2eb703f954050f8c9c1485"
---
seq: 156
at: "2026-12-25T03:32:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"bills": []}
strategy: "spender"
result: "42d891031f99584f8fbdb8067e2a27cd"
hash: "eedd7a73fc9e3a644561f6cdf35942391a288e0de3f7d0f459bce5375a535309"
---
seq: 157
at: "2026-12-25T03:39:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Cleo"
text: "$1"
move: {"bills": [1]}
strategy: "spender"
result: "fddfd8c6eb79b065d467ff4c1e01b41c"
hash: "23b7f387151d87fcdefb80cc5521acb6b9b3244420824b06fc17fe1594268632"
---
seq: 158
at: "2026-12-25T03:46:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"bills": []}
strategy: "random"
result: "421ac01143604997c2d862c446f5c58a"
hash: "c64a1c1fbefad0358f2781a2df8c3fb2a9b50f33916aff075ab8eafe446379ff"
---
seq: 159
at: "2026-12-25T03:53:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Esme"
text: "pass"
move: {"bills": []}
strategy: "spender"
result: "9b158d94668aa1e902e464fd55e9e5e3"
hash: "853cff19b03e8db219d35493825883de0a1832b9333246764bbba6a4560b0f00"
---
seq: 160
at: "2026-12-25T04:00:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"bills": []}
strategy: "random"
result: "140633e6f27d00c172d661cd1fb36238"
hash: "f1d4ee85f55ca2ec6aa64df11c91697c2f962c382e72e21f3ed8a5cbce2dff37"
---
seq: 161
at: "2026-12-25T04:07:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"bills": []}
strategy: "spender"
result: "7d5ddc3e306582a26bc6934cb01c00b8"
hash: "62b46c8b89e2b231fcd01c7199dd6e3cb5482240e1f237baf15ff70646304c31"
---
seq: 162
at: "2026-12-25T04:14:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"bills": []}
strategy: "spender"
result: "c720035678f844c4e61a625f7741fc1e"
hash: "598fd0f6592fcce4758cbf5a4ee772441c9121b9d93af28db9a56a8a7fd68aa9"
---
seq: 163
at: "2026-12-25T04:21:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"bills": []}
strategy: "random"
result: "8a42457bbe2efdd1c4e6eeff7541732d"
hash: "4ed005afcd99cd76d71488c376068ecf580bbcca826923e12ac475eaee8ef7cd"
---
seq: 164
at: "2026-12-25T04:28:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Esme"
text: "pass"
move: {"bills": []}
strategy: "spender"
result: "bc9c4aa5e32012ff32e70fcba173b627"
hash: "d686ef0fa0ac9a466a09a7e75b256468ea8f5316a676d48a3f01e342868e65b9"
---
seq: 165
at: "2026-12-25T04:35:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Boris"
text: "$1 + $1 + $1"
move: {"bills": [1, 1, 1]}
strategy: "random"
result: "c5ef523cce487f68d1d63d6a4d077792"
hash: "247979c66f7cd5b2cb980345935663f74fba9a62740f839390d1f33a12fb3f55"
---
seq: 166
at: "2026-12-25T04:42:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"bills": []}
strategy: "spender"
result: "8bc4e03a128dda22156dc36bbdee8ae1"
hash: "f57f47ee2e0e5eccd0d449a158bc26ce1e465abff3fd066bbc59d2558630bd5c"
---
seq: 167
at: "2026-12-25T04:49:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"bills": []}
strategy: "spender"
result: "0b77a60181d06dfd4c3ca8c2a95970cd"
hash: "636ccb4706df1e0ac3c07a42384f9139f40d692e3ac131ecea6ff38833416914"
---
seq: 168
at: "2026-12-25T04:56:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"bills": []}
strategy: "random"
result: "ceb08f9fd6a3d45520353b355ab16aac"
hash: "372efcd9bc678afcf85ba584184c8b6ae67d449f3a65bf0e6defa5f3d1c7a916"
---
seq: 169
at: "2026-12-25T05:03:00Z"
logged: "2026-12-25T05:03:40Z"
event: "submitted"
player: "Esme"
text: "pass"
move: {"bills": []}
strategy: "spender"
result: "e565c6961ccd41619dfa1dada780bc11"
hash: "552728a1f5b066d57497fa2922dd0eb92985c9d8d5ec0fc6ea80b794dbb95a3a"
