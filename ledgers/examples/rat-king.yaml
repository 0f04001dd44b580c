# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-12-24T08:53:00Z"
logged: "2026-12-25T04:29:35Z"
event: "opened"
format: 1
game: "rat-king"
rules: 1
players: ["Ada", "Boris", "Cleo", "Dmitri", "Esme"]
settings: {"abilities": true, "break_every": 2, "break_minutes": 8, "cap": 10, "cheese": 20, "deadline_hours": null, "fives": 4, "format": "plain", "garnets": {}, "items": {"items": [{"effects": [{"bills": [], "by": 3, "count": 1, "do": "change_cap", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [1, 1, 1], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "passive", "name": "Gilded Purse", "quiet": false, "text": "You may bid $3 more than the cap. It comes with three $1 bills inside.", "uses": 1}, {"effects": [{"bills": [], "by": 1, "count": 1, "do": "change_worth", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [], "by": 1, "count": 1, "do": "revalue_gift", "gift": "pop", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "passive", "name": "Crooked Scales", "quiet": false, "text": "Your bids count as $1 more than you pay. Each of your Pops counts as $1 more too.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "hide_count", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [], "by": -1, "count": 1, "do": "change_cap", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "passive", "name": "Velvet Glove", "quiet": false, "text": "Nobody is told how many bills you bid. Your cap is $1 lower.", "uses": 1}, {"effects": [{"bills": [], "by": -2, "count": 1, "do": "revalue_gift", "gift": "pop", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [], "by": 5, "count": 1, "do": "revalue_gift", "gift": "cheese", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "passive", "name": "Sweet Tooth", "quiet": false, "text": "Each of your Pops counts as $2 less, and each of your Cheeses as $5 more.", "uses": 1}, {"effects": [{"bills": [], "by": -8, "count": 1, "do": "revalue_gift", "gift": "cheese", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [], "by": 2, "count": 1, "do": "revalue_gift", "gift": "pop", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "passive", "name": "Iron Stomach", "quiet": false, "text": "Each of your Cheeses counts as $8 less, and each of your Pops as $2 more.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "lose_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "after_round", "who": "self"}, {"bills": [], "by": -2, "count": 1, "do": "change_cap", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "passive", "name": "Leaky Pocket", "quiet": false, "text": "Your largest bill falls out at the end of every round. Your cap is $2 lower.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "drop_gift", "gift": "pop", "lots": null, "pick": "largest", "text": "", "when": "after_win", "who": "self"}, {"bills": [2], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "after_loss", "who": "self"}], "kind": "passive", "name": "Tin Crown", "quiet": false, "text": "Whenever you win a later lot, drop a Pop. Whenever you bid and lose, gain a $2 bill.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "shield", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [], "by": 0, "count": 1, "do": "add_gift", "gift": "pop", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "passive", "name": "Plague Mask", "quiet": false, "text": "Other players' items can't touch you or yours, for good or ill. You get a Pop for wearing it.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "see_bid", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "right"}, {"bills": [1], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "after_round", "who": "self"}], "kind": "passive", "name": "Brass Keyhole", "quiet": false, "text": "You see every bid of the player before you in turn order. Gain a $1 bill at the end of every round.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "open_next", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "after_lot", "who": "left"}, {"bills": [1], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "after_pass", "who": "self"}], "kind": "passive", "name": "Back-Row Seat", "quiet": false, "text": "You bid last on every lot. Whenever you pass, gain a $1 bill.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "give_bills", "gift": null, "lots": null, "pick": "smallest", "text": "", "when": "after_loss", "who": "chosen"}, {"bills": [], "by": 1, "count": 1, "do": "change_worth", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "chosen"}], "kind": "passive", "name": "Grudge Book", "quiet": false, "text": "Choose a player. Whenever you bid and lose, hand them your smallest bill. Their bids count as $1 more.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 2, "do": "lose_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [], "by": 0, "count": 1, "do": "lose_bills", "gift": null, "lots": null, "pick": "smallest", "text": "", "when": "now", "who": "others"}], "kind": "instant", "name": "Bonfire Barrel", "quiet": false, "text": "Burn your two largest bills. Everyone else burns their smallest.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "drop_gift", "gift": "cheese", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [5, 5], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "instant", "name": "Fool's Gold", "quiet": false, "text": "Drop a Cheese, if you have one. Either way, gain two $5 bills.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 2, "do": "give_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "chosen"}, {"bills": [], "by": -3, "count": 1, "do": "change_cap", "gift": null, "lots": 4, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "instant", "name": "Hot Potato", "quiet": false, "text": "Hand your two largest bills to a player you choose. Your cap is $3 lower for the next four lots.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1000, "do": "swap_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "chosen"}], "kind": "instant", "name": "Changeling Wallet", "quiet": false, "text": "Swap all your bills with a player you choose, sight unseen.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "add_gift", "gift": "pop", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "others"}, {"bills": [], "by": -2, "count": 1, "do": "change_worth", "gift": null, "lots": 2, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "instant", "name": "Candy Cannon", "quiet": false, "text": "Everyone else gets a Pop. The recoil costs you; your bids count as $2 less on the next two lots.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 3, "do": "drop_gift", "gift": "pop", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [2, 2, 2], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "instant", "name": "Dentist's Pliers", "quiet": false, "text": "Drop up to three Pops. Either way, gain three $2 bills.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "add_gift", "gift": "cheese", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "chosen"}, {"bills": [], "by": 0, "count": 2, "do": "add_gift", "gift": "pop", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "instant", "name": "Ripe Surprise", "quiet": false, "text": "A player you choose gets a Cheese. You get two Pops.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 4, "do": "see_item", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [], "by": -2, "count": 1, "do": "change_cap", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "instant", "name": "Cracked Crystal", "quiet": false, "text": "See the next four items that have not been announced. Dazzled, you bid on the next lot with a cap $2 lower.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "see_wallet", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "others"}, {"bills": [2], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "instant", "name": "Royal Audit", "quiet": false, "text": "See everyone's bills. The refund is a $2 bill.", "uses": 1}, {"effects": [{"bills": [], "by": -3, "count": 1, "do": "change_cap", "gift": null, "lots": 2, "pick": "largest", "text": "", "when": "now", "who": "others"}, {"bills": [5], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "instant", "name": "Credit Crunch", "quiet": false, "text": "Everyone else's cap is $3 lower for the next two lots. Gain a $5 bill.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "lose_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "everyone"}, {"bills": [1, 1, 1], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "everyone"}], "kind": "instant", "name": "Penny Grinder", "quiet": false, "text": "Every player, you included, loses their largest bill and gains three $1 bills.", "uses": 1}, {"effects": [{"bills": [], "by": 2, "count": 1, "do": "fake_count", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "usable", "name": "Padded Envelope", "quiet": true, "text": "Twice, in secret, have your bid on a lot announced as two bills more than it is.", "uses": 2}, {"effects": [{"bills": [], "by": 2, "count": 1, "do": "change_worth", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [1], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "usable", "name": "Loaded Coin", "quiet": true, "text": "Once, in secret, make your bid on a lot count as $2 more. Gain a $1 bill.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "see_bid", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "others"}, {"bills": [], "by": -1, "count": 1, "do": "change_worth", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "usable", "name": "Opera Glasses", "quiet": false, "text": "See every other bid on one lot. Your own counts as $1 less on it.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "take_lot", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [5], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "usable", "name": "Grappling Hook", "quiet": false, "text": "End the bidding and take the lot. It counts as a win, but you spend nothing, and gain a $5 bill.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "destroy_lot", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "usable", "name": "Trapdoor Lever", "quiet": false, "text": "End the bidding and destroy the lot. Nobody wins it, pays or gets a Pop.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "redirect_lot", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "usable", "name": "Forged Label", "quiet": false, "text": "Whoever wins the lot still pays, but the item comes to you, wanted or not.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "steal_item", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [2], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "usable", "name": "Sticky Fingers", "quiet": false, "text": "Steal another player's passive or usable item. A $2 bill sticks to you too.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "copy_item", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [], "by": -2, "count": 1, "do": "change_cap", "gift": null, "lots": 2, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "usable", "name": "Funhouse Mirror", "quiet": false, "text": "Gain a copy of another player's passive or usable item. Your cap is $2 lower for two lots.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "block_item", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [1], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "usable", "name": "Rusty Padlock", "quiet": false, "text": "Lock away another player's passive or usable item for good. Gain a $1 bill.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "move_gift", "gift": "pop", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "chosen"}, {"bills": [], "by": 0, "count": 1, "do": "take_bills", "gift": null, "lots": null, "pick": "smallest", "text": "", "when": "now", "who": "chosen"}], "kind": "usable", "name": "Regifting Box", "quiet": false, "text": "Twice, pass one of your Pops to a player you choose, and take their smallest bill in return.", "uses": 2}], "order": "shuffled"}, "lots": 4, "ones": 10, "peeks": 1, "pop": 5, "pregame_minutes": 10, "prize_garnets": 5, "prize_tokens": 2, "proofs": true, "rounds": 8, "tie_tokens": "shared", "timezone": "UTC", "turn_order": "shuffled", "twos": 10, "wording": {}}
secret: "b98ded00b15bdae443910c84350c1b5aae6f2cc1ce6987583cc86650c36c0a14"
result: "8fd077584ac72c6ee5a12d05eea34ec0"
hash: "bdb4e7dbe748397af01e63cd3660ab6d0483605054e5f8721a2c15fe07195338"
---
seq: 2
at: "2026-12-24T09:00:00Z"
logged: "2026-12-25T04:29:35Z"
event: "resolved"
result: "e9f06d6240bb672643ee4d32b45e705b"
hash: "5cdb8459c30873b83fd5071a3918f3333cc6d651ba3cae254a9b5a16318aefb7"
---
seq: 3
at: "2026-12-24T09:07:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"bills": []}
strategy: "spender"
result: "5e3035c498397cff8597c74853a23ef5"
hash: "d9e9039ee480f0bae525c367bc12a6c7c747906ad5b4ab3c7d51e3bf4a020de1"
---
seq: 4
at: "2026-12-24T09:14:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "$2"
move: {"bills": [2]}
strategy: "random"
result: "1c65e83d9874770d74da7f0b7f32f6ec"
hash: "80ae19be67e79958712f9f8aa6b89e9969795c78f630311e0b6732c347aa3119"
---
seq: 5
at: "2026-12-24T09:21:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Esme"
text: "pass"
move: {"bills": []}
strategy: "spender"
result: "a4afcfd87326cb67d4464726465c750f"
hash: "1951012b9497be37b0de0cfe9083317502c58c23c6990993cfa59b2dc0d56163"
---
seq: 6
at: "2026-12-24T09:28:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "$2"
move: {"bills": [2]}
strategy: "random"
result: "48ebdc514bcd0fe9e39aa84c9ae641dc"
hash: "0bbf4f519a7a08a82bb5f2f37122f35e96974b8c978faf916dcb193479e42d93"
---
seq: 7
at: "2026-12-24T09:35:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Ada"
text: "$5 + $5"
move: {"bills": [5, 5]}
strategy: "spender"
result: "a8de805a35b920186b74793aed1e297e"
hash: "53ea4c1d12645b5360270485b316ca5f9e110d1ab796757711d3451cf41c8265"
---
seq: 8
at: "2026-12-24T09:42:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Ada"
text: "$5 + $2"
move: {"bills": [5, 2]}
strategy: "spender"
result: "f1751201dd84baea37055686e5894a5a"
hash: "ced0c9a17192e77e4632a4a08bbe5f6ce4eba7ebbb0c084df9dd2feebad3cbe1"
---
seq: 9
at: "2026-12-24T09:49:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "$5 + $5"
move: {"bills": [5, 5]}
strategy: "spender"
result: "14833be6bf10d13e52c8c91cab4cd8fd"
hash: "596961149720f9cbc58c3b272848bb370fc5de91ed1b3bcb1ef22509ed7d36c4"
---
seq: 10
at: "2026-12-24T09:56:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"bills": []}
strategy: "random"
result: "3bd8fd2832f415fe7d8f0d6961433f35"
hash: "9b70650460b834b0018fa3a6a7d27661b67c5dba40038c460e85861cca14da01"
---
seq: 11
at: "2026-12-24T10:03:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Esme"
text: "$5 + $5"
move: {"bills": [5, 5]}
strategy: "spender"
result: "c8baccd37294b82339d299b2f066cf41"
hash: "c8329a50c3e183c41601b54092c5d56fd7ce4894bbf18ba0902fd471717015e0"
---
seq: 12
at: "2026-12-24T10:10:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "$1"
move: {"bills": [1]}
strategy: "random"
result: "cc3d252ad84cd22cee4d8deebe53d87e"
hash: "6da4e2001b84eb115d692f36d4cd06e336372e3f67eb254cd7c749649fe3ba92"
---
seq: 13
at: "2026-12-24T10:17:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"bills": []}
strategy: "spender"
result: "c0554d91c0e33ca2abb57a3f5190d90a"
hash: "a3b96d49b114e4376cca075829238574138b92f95c42da8e8f13a158a19d1fd4"
---
seq: 14
at: "2026-12-24T10:24:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"bills": []}
strategy: "spender"
result: "c6ac14bf111533ed765bae104228db49"
hash: "a8c2f9f557472dee2c14b8a2438da8eb30da13b7309b32a3a1947acd013453e5"
---
seq: 15
at: "2026-12-24T10:31:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "$5 + $2 + $1"
move: {"bills": [5, 2, 1]}
strategy: "random"
result: "95ca44feb3423423bb0b45fd3efdb425"
hash: "d34e7de13ebdefa71c9d9166a72afee9926df666f279d3eb41fe2d82d1c41fc8"
---
seq: 16
at: "2026-12-24T10:38:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Esme"
text: "pass"
move: {"bills": []}
strategy: "spender"
result: "e6c275a069c4546c275e9dd2294b1c37"
hash: "4fa1a49250fcc19a803bb9d83ca3ebcc3d162a3f34cf6f91f593e9ebf17167e7"
---
seq: 17
at: "2026-12-24T10:45:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"bills": []}
strategy: "random"
result: "919c93908aefa0f69681f88028e50fc1"
hash: "2aa5f12b8f22e64a7b6339510c741b8121fc1423d47527a3018f9782ed3d73c9"
---
seq: 18
at: "2026-12-24T10:52:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "$2 + $2 + $1 + $1"
move: {"bills": [2, 2, 1, 1]}
strategy: "random"
result: "4ae1df2a54f14a41138dacf1c27a098d"
hash: "83bfb97cd1e1a2cbc0a51c17b1e20a90667d38c1f41351a5c74dbaa66d4a7a19"
---
seq: 19
at: "2026-12-24T10:59:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Esme"
text: "$5 + $2 + $1"
move: {"bills": [5, 2, 1]}
strategy: "spender"
result: "ed9f81c36c0378d8500593ef6b072f8a"
hash: "b3910852f00e7b288c00bbbb7bf8c2f9154d5893b09b5367d1524919e653e88d"
---
seq: 20
at: "2026-12-24T11:06:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "$2 + $1 + $1"
move: {"bills": [2, 1, 1]}
strategy: "random"
result: "6147df856a8d22570c55166587081b6d"
hash: "7290e41033eaa9cb7d744def1126dadfbc8718831145cfdc7ec5dfeec15a5313"
---
seq: 21
at: "2026-12-24T11:13:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"bills": []}
strategy: "spender"
result: "98ea9e336025f89eb92787199ce62e82"
hash: "ecf63f09622838a74b8effd1b191160d357815c834bf9e9f8f966a870fa0bc4e"
---
seq: 22
at: "2026-12-24T11:20:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "$5 + $2 + $1"
move: {"bills": [5, 2, 1]}
strategy: "spender"
result: "d0b3f69aba1a430f1d16346860ba32a2"
hash: "69caf1a0f3dc0409c9a1cab4fbd28d057bb1f3cded59d8609217f0457ae1bfe2"
---
seq: 23
at: "2026-12-24T11:27:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "$1"
move: {"bills": [1]}
strategy: "random"
result: "66eb2ff9fb558664611f5aa778b3f875"
hash: "16f54610da448e6d6d3d5f0afcdf26841d8ff2dbfc35c21ebf1b43e2b5ac8400"
---
seq: 24
at: "2026-12-24T11:34:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Esme"
text: "$5 + $5"
move: {"bills": [5, 5]}
strategy: "spender"
result: "08e45b61f98da8a8df89fd4df9dded05"
hash: "6410d9ef3de2abb089a41cdb25fe97e3c78dc86db410f5fb6f7934eb450fe99a"
---
seq: 25
at: "2026-12-24T11:41:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "$1"
move: {"bills": [1]}
strategy: "random"
result: "663ac00485e0201cdab6b2176d8b671a"
hash: "474ebcc673345b9e83a77b06312fc9f7fc8e579979e8415793c3e5d2e7f19da8"
---
seq: 26
at: "2026-12-24T11:48:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Ada"
text: "$2 + $2 + $2 + $2"
move: {"bills": [2, 2, 2, 2]}
strategy: "spender"
result: "5988fe1da10257778333433c6ffc8edd"
hash: "4657fa7ad10abebf436004f1e09694e9a980e424bfb0e228541707cf2475260b"
---
seq: 27
at: "2026-12-24T11:55:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"bills": []}
strategy: "spender"
result: "4ccdf3114cb6039f6cc1bc4b63aebfad"
hash: "6920d7278347acf660294d3143cf26d8fd20cf6f8e97bd4d4980555c4b2e1086"
---
seq: 28
at: "2026-12-24T12:02:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Esme"
text: "$5 + $2 + $1"
move: {"bills": [5, 2, 1]}
strategy: "spender"
result: "6f6ada1c8a1d7a96f8054e0cdf86a601"
hash: "72246ea000000b7b05f59c17e63cb307cb05cf5f03fd358fdd66adaa8ac35276"
---
seq: 29
at: "2026-12-24T12:09:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"bills": []}
strategy: "random"
result: "3cf2cb47e34da58dfd43b6ab70d18168"
hash: "9237f4559f4687f635b0d0bdb4c4e19735a02e1774ac8dab1f5813f5864ffc2d"
---
seq: 30
at: "2026-12-24T12:16:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Ada"
text: "$2 + $2 + $2 + $1"
move: {"bills": [2, 2, 2, 1]}
strategy: "spender"
result: "87801d3cf8a82c682af2b8fe29269633"
hash: "18fbb73daffbc991a16c30c1280846b14e16509b582549a46f7e2ed73d819437"
---
seq: 31
at: "2026-12-24T12:23:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"bills": []}
strategy: "spender"
result: "3e8b1ca1c689aa14361ffe6c84367fee"
hash: "6e69715d04341d8cdeacc196314d2bd6ec0d9f8f7f03d3511097dd7029fa9064"
---
seq: 32
at: "2026-12-24T12:30:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "use Trapdoor Lever"
move: {"item": null, "player": null, "use": "Trapdoor Lever"}
strategy: "random"
result: "54aec4c6b3efb55df997da944cb1a6c6"
hash: "64710be312a594bfc0c18d4724ac120326eb465b31439aad58e562e4185c43b1"
---
seq: 33
at: "2026-12-24T12:37:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Esme"
text: "pass"
move: {"bills": []}
strategy: "spender"
result: "e381e21279bf0698d3581ce8b46c9902"
hash: "582f60c49021368683021ed960c702108dc49a95b620489ed757173515eb7731"
---
seq: 34
at: "2026-12-24T12:44:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"bills": []}
strategy: "random"
result: "d01c1eb254ef4b539b8f056bc3a8dd85"
hash: "060cab9bef2658f7eb9e0b690807677b709555cf9cd838504921d22479ab16d8"
---
seq: 35
at: "2026-12-24T12:51:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Ada"
text: "$2 + $2 + $2 + $2 + $1"
move: {"bills": [2, 2, 2, 2, 1]}
strategy: "spender"
result: "1eb6b2403df34ee60f3364a67e75a4bf"
hash: "5859627d30f47063aa2dc0c351c113bfeee95a6fa88bbb2b29c5e25982b7683b"
---
seq: 36
at: "2026-12-24T12:58:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "$5 + $2 + $1"
move: {"bills": [5, 2, 1]}
strategy: "spender"
result: "ae575edffa9c57316e6e0a72d89c6fe5"
hash: "d92ddb4e14ac0de2372e986146f014070b51851190b35de4fb5a591d791ce2c0"
---
seq: 37
at: "2026-12-24T13:05:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"bills": []}
strategy: "random"
result: "0736b2f53eda87173eaca2d70f762ae1"
hash: "ab0c8ea03f41eebc869734cbba2775d0feb1ea22d1438064ae8551dd7f5533ee"
---
seq: 38
at: "2026-12-24T13:12:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"bills": []}
strategy: "spender"
result: "d05a37ef4c59f6b3715329c57647ab52"
hash: "7a38a01cf83806e7769169fb02c577eb05aa4d86eb0d9c96ab2a37624fa06336"
---
seq: 39
at: "2026-12-24T13:19:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"bills": []}
strategy: "spender"
result: "9c89f310b51d74254cb3a24f8d19c24c"
hash: "c6d91c547b2398c1bf7b5f84be287e0c1f75993554ddd791e9f4b16d877dcef4"
---
seq: 40
at: "2026-12-24T13:26:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"bills": []}
strategy: "random"
result: "3107f0d77e2b1ba7e7b6df7108efb710"
hash: "f17aed6001dbf9f670517732a2a26876d177cca71009da29302092c71cdc585b"
---
seq: 41
at: "2026-12-24T13:33:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Esme"
text: "$5 + $2 + $2 + $1"
move: {"bills": [5, 2, 2, 1]}
strategy: "spender"
result: "16a49b502fbe6d71edc48fa08e47d443"
hash: "fb2c6fc7d394b3ab12e2328639ac3c2b7a80d5e51ba85cbdafb087875f99d13a"
---
seq: 42
at: "2026-12-24T13:40:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"bills": []}
strategy: "random"
result: "534150b8afb4a181ab6985053acb9b56"
hash: "10c390dfa5ccc53e61c0cba5067891df81d0d8d194435fb48b6c12494f0ad59f"
---
seq: 43
at: "2026-12-24T13:47:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Esme"
text: "choose Dmitri"
move: {"choose": "Dmitri"}
strategy: "spender"
result: "322100d71b58c42cb9c2764de20ba5b4"
hash: "55a3c24ca67fd06dad7c395769f4e2688fcaab089c062e67fb20788dc2a48a21"
---
seq: 44
at: "2026-12-24T13:54:00Z"
logged: "2026-12-25T04:29:35Z"
event: "resolved"
result: "fd06fe8567654f881e27a83c9c4c31db"
hash: "bfbfba05953eb03250f86067da763d8b61267dfe1c5a3805bcaff7982cf888c1"
---
seq: 45
at: "2026-12-24T14:01:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Esme"
text: "$5 + $2 + $2"
move: {"bills": [5, 2, 2]}
strategy: "spender"
result: "effc7f9836e1bde62edace3896f3d60f"
hash: "eec6718f06c96df94f3f57d9830713df953c74a8c50098debcdce4161ab1f4f4"
---
seq: 46
at: "2026-12-24T14:08:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "$5 + $2 + $1"
move: {"bills": [5, 2, 1]}
strategy: "random"
result: "68f30d91e00806e41c9555cc48ac978d"
hash: "bb18666625a4da803af2340fd31941c2af8946d151b9e98543001e97b345aead"
---
seq: 47
at: "2026-12-24T14:15:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Ada"
text: "$2 + $2 + $2 + $2"
move: {"bills": [2, 2, 2, 2]}
strategy: "spender"
result: "094f88461918abdd73ad7b4e4bb3233a"
hash: "40e8f2f7a2681272f5de6d1282906bf343a2c1042148a01d8c39c6e78df2be2e"
---
seq: 48
at: "2026-12-24T14:22:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"bills": []}
strategy: "spender"
result: "5f5e0eae05f1285a0fd9b11f5317566f"
hash: "d0313d5d2e6916550a5af67c9d9ed807a958cb989185fcad5fbb4cd7c03b5876"
---
seq: 49
at: "2026-12-24T14:29:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "peek round 5 item 3"
move: {"item": 3, "round": 5}
strategy: "random"
result: "599056a51374420bccaad1f6fc47dc1c"
hash: "7cca2470adecb201a6c37a75ea41cf489fe2ac0b023731153c6f801610c43530"
---
seq: 50
at: "2026-12-24T14:36:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "$2 + $1 + $1 + $1"
move: {"bills": [2, 1, 1, 1]}
strategy: "random"
result: "47cbaf759cc5b512280b33b6180f9c6b"
hash: "22db840cc631cbc894d426f5d4e30d44103292222b577aae5b31583b8a6734c8"
---
seq: 51
at: "2026-12-24T14:43:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "use Ripe Surprise on Esme"
move: {"item": null, "player": "Esme", "use": "Ripe Surprise"}
strategy: "random"
result: "1bdb4a77b7b227c8867594320e3583e5"
hash: "8d2964907bada6da59912027ae283f41532c587e33d097eb86dba27f654b2c6d"
---
seq: 52
at: "2026-12-24T14:50:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "$1 + $1 + $1"
move: {"bills": [1, 1, 1]}
strategy: "random"
result: "9ffe76a0b173ec3ec9c8bd206a275974"
hash: "9c3cea8aa4f5bdb5d32019db583e348cf3a790e2acb7671ade15f3002944bff5"
---
seq: 53
at: "2026-12-24T14:57:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"bills": []}
strategy: "spender"
result: "1ba4bbcb6224169850dc9ab9f22c5e04"
hash: "b1f883bcc6de20738b07890e07578327e9639bb20d083c8ff21a7e74e9879ea2"
---
seq: 54
at: "2026-12-24T15:04:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "$5 + $2 + $1"
move: {"bills": [5, 2, 1]}
strategy: "spender"
result: "aed52d5a79e1ae95af1301dfe58f79c6"
hash: "1e29fb34b5862354d641b62809ae89c4d2e1c5d195299a35268b62561f019fa0"
---
seq: 55
at: "2026-12-24T15:11:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "$2 + $2 + $1"
move: {"bills": [2, 2, 1]}
strategy: "random"
result: "8b02cb9ab1943f60e0be03a233cbcda0"
hash: "60c9343e09e4cf432fd9d3e0d3e5d6bf0bfaae9c6bc6a6d1560f10fd6f2d57ea"
---
seq: 56
at: "2026-12-24T15:18:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Esme"
text: "pass"
move: {"bills": []}
strategy: "spender"
result: "9057d769c74b8f1f940e280c002f8c72"
hash: "08d8817a7d5e150c346d1cd3b7c0fbf9374baf41deb6ef500dace8fde789bcc5"
---
seq: 57
at: "2026-12-24T15:25:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "$5 + $5"
move: {"bills": [5, 5]}
strategy: "spender"
result: "f526d43a107c19919e2960c57d80333d"
hash: "a63172fd877116b3599f7ddfc5e3aa5701ebaaa5ed6dd8144f132d02893d534e"
---
seq: 58
at: "2026-12-24T15:32:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "$2"
move: {"bills": [2]}
strategy: "random"
result: "81502c4a4d2775c35a7208bdad133b52"
hash: "527ab71480d86061ebb3dc00128cc5edd4423a3ba0b7580c4765604a49239737"
---
seq: 59
at: "2026-12-24T15:39:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Esme"
text: "$5 + $2 + $2"
move: {"bills": [5, 2, 2]}
strategy: "spender"
result: "ed4466cbcd4e6236404404a207646f42"
hash: "008d3dcd4b1fbe7506e6ef4eec4a3c5905bca3c9737635f601269415a12b5336"
---
seq: 60
at: "2026-12-24T15:46:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "$5 + $2 + $1"
move: {"bills": [5, 2, 1]}
strategy: "random"
result: "593e56da2aad23a9fa7459dfd68ef6a4"
hash: "d373a3d8ea4a63ae6670b45f7ddd598038986ecc68456a9699f99fd92aa52aaa"
---
seq: 61
at: "2026-12-24T15:53:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Ada"
text: "$2 + $2 + $2 + $2 + $1"
move: {"bills": [2, 2, 2, 2, 1]}
strategy: "spender"
result: "bbd95761d2334e6d8a3aa9849336429c"
hash: "ddc04fda43c266f10e59fd4db44c4917140aa542f4bbf82cfc9ff1b7bd9267e3"
---
seq: 62
at: "2026-12-24T16:00:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "$2"
move: {"bills": [2]}
strategy: "random"
result: "b8091b221e2ed4555b7490f082a7a7d3"
hash: "a8aaa488a9535b9cc15e0851003ea84f3c9e6d5a0cc9735afc50bec7efa6a47a"
---
seq: 63
at: "2026-12-24T16:07:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Ada"
text: "$2 + $2 + $2 + $2 + $1"
move: {"bills": [2, 2, 2, 2, 1]}
strategy: "spender"
result: "225c663b4459e4d965693d48dd6b563c"
hash: "f9677f47e1fd7e7bc018a95125275f21a62e160d9cd9c7406e3c04f828222743"
---
seq: 64
at: "2026-12-24T16:14:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"bills": []}
strategy: "spender"
result: "4acdf6b3d99cecf08d27fa9b19baf3e0"
hash: "f886035291fb207202df88a53b9fdd43a8e6ab9c26085a284be0838f1a3337d6"
---
seq: 65
at: "2026-12-24T16:21:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"bills": []}
strategy: "random"
result: "b8996c16cd6e3ac8d61d5182f633f1fd"
hash: "63ff96c199f0e06c71f57df02a4c8b433963beaa7d7eaeabbad6782a256451d6"
---
seq: 66
at: "2026-12-24T16:28:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Esme"
text: "pass"
move: {"bills": []}
strategy: "spender"
result: "e934ad53301531ea46a031b1564bfacb"
hash: "0845f1c71af2c031ba2a0cc082d0498d4482282b02a5500a39ffca15ccad0427"
---
seq: 67
at: "2026-12-24T16:35:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "$2 + $2"
move: {"bills": [2, 2]}
strategy: "random"
result: "16b3cf363d6508d8f40ddbb9db1b8804"
hash: "97652c9b38461a9ad4ab212b16b7aaee753ce92ca5bc671b6fb198d135f025d1"
---
seq: 68
at: "2026-12-24T16:42:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Ada"
text: "$5 + $2 + $1 + $1"
move: {"bills": [5, 2, 1, 1]}
strategy: "spender"
result: "2a3e09684caed104e2c433a201bc7e4f"
hash: "c449b1632a1ab5ae1bc25b622fc00b46f5d29e209765e418b223468d90c47159"
---
seq: 69
at: "2026-12-24T16:49:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "$5"
move: {"bills": [5]}
strategy: "spender"
result: "bb2561d910340f43b82c571ef5da1573"
hash: "6285e60b53759a1313a324b0c07512f38500d989b6f3343f98f1d18a2985efc4"
---
seq: 70
at: "2026-12-24T16:56:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"bills": []}
strategy: "random"
result: "6425fa78612725a2e5014801b9dfb22d"
hash: "383fa04185c5e3fe72722fcce8a1725d6e7a142d9d50d57f00bd6fc63f34d9be"
---
seq: 71
at: "2026-12-24T17:03:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Esme"
text: "$5 + $1"
move: {"bills": [5, 1]}
strategy: "spender"
result: "787105487759b4aca4e570a7de0cfa1e"
hash: "2a2e693e6407a89965bb24cad6f9b6efdaed6a687507101973e77616e8041277"
---
seq: 72
at: "2026-12-24T17:10:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "$2 + $1"
move: {"bills": [2, 1]}
strategy: "random"
result: "9016f337dd7b4bb4bdf97e53aefa7a5d"
hash: "3a68b60d23d8f3103ca944f5bfb93f7e8efe79d1e79d3f2f1b4281cc7d4d502a"
---
seq: 73
at: "2026-12-24T17:17:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"bills": []}
strategy: "spender"
result: "f5ca46afe25200ab665336b7de9574b9"
hash: "429cc992579bb2b9c50fc61c6ceb4eedb54330f17b7057602a4bd7b5070a1df2"
---
seq: 74
at: "2026-12-24T17:24:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "$5 + $2"
move: {"bills": [5, 2]}
strategy: "spender"
result: "632306f22d6e3fae392b16beade47e06"
hash: "56d6b1bf84fc196d609575f537197fc1a46d6a0ad5cf201081c3ee411ee8f28d"
---
seq: 75
at: "2026-12-24T17:31:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"bills": []}
strategy: "random"
result: "d4211966030fe14281ed4a788af1db8f"
hash: "421ef838c7fabeb0688399e45121558b22e89053f0a4f32181e42a7fc197f5a4"
---
seq: 76
at: "2026-12-24T17:38:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Esme"
text: "$5"
move: {"bills": [5]}
strategy: "spender"
result: "f80c9b7236f90fe0289055163af56c52"
hash: "74234d757bb23d42d2b9b1df2876ed9f05aeef14638562039ada85b5c23685ab"
---
seq: 77
at: "2026-12-24T17:45:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "$5 + $2 + $2"
move: {"bills": [5, 2, 2]}
strategy: "random"
result: "7f65e040b1b49431a435e1b9a0c8481f"
hash: "30efc1904e6ae35357456d5d8abcf93b784ddb9db16fcb439892777951b4ccd5"
---
seq: 78
at: "2026-12-24T17:52:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Ada"
text: "$5 + $1 + $1"
move: {"bills": [5, 1, 1]}
strategy: "spender"
result: "a63dd22e429113efd01ffc0e0442b9d8"
hash: "e1724e79533213d97a097c5c6258259071ba5597a5ea955ce229e2fa79ed0094"
---
seq: 79
at: "2026-12-24T17:59:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"bills": []}
strategy: "spender"
result: "fbc394372972d8ad8061942d20842bb4"
hash: "1b8fccaa10a186a1b680078bb493e0efa3bc8c88e02ac7cebfa3e085bf4c626d"
---
seq: 80
at: "2026-12-24T18:06:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"bills": []}
strategy: "random"
result: "9b6b162035e0f778afa796647bfb573e"
hash: "3056aa54ba1ebea4d9a8015f4c8963143506fce8200a36d5f75edda3b5e431e6"
---
seq: 81
at: "2026-12-24T18:13:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Esme"
text: "pass"
move: {"bills": []}
strategy: "spender"
result: "1339a16e61d21a9416618d5342df11eb"
hash: "62de2f9a0f34f6bf614472c58c16d42415c031b8c003ca93a54a1271269175cb"
---
seq: 82
at: "2026-12-24T18:20:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "$2 + $1"
move: {"bills": [2, 1]}
strategy: "random"
result: "a0abbabce93a105cded92210026219cb"
hash: "1ad9262de19a074182eef88294c076a721e68d1af0dd874f2a68a6d6e8cc07d9"
---
seq: 83
at: "2026-12-24T18:27:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"bills": []}
strategy: "spender"
result: "9f7b07cd6e9d1d12952dd16f0e83ff55"
hash: "c4c533b06b00a65f788dc166e4947aedc4c5f49c8880e79608690ddf964a380e"
---
seq: 84
at: "2026-12-24T18:34:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "$5 + $2 + $2"
move: {"bills": [5, 2, 2]}
strategy: "spender"
result: "7dd95e0b271f2dece0f6debcdcaa7292"
hash: "95344c0285c6b5a9e8863e1f892ea044fc45a92f1ee5479b244232b2357f87f4"
---
seq: 85
at: "2026-12-24T18:41:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "$2 + $1"
move: {"bills": [2, 1]}
strategy: "random"
result: "022b8587624b275a1dff69948f649b57"
hash: "b5321e416fed67c544882c1f971e76ae587e7f7bb1583366df65d77b62a7236a"
---
seq: 86
at: "2026-12-24T18:48:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Esme"
text: "$5 + $2 + $2 + $1"
move: {"bills": [5, 2, 2, 1]}
strategy: "spender"
result: "7b5a6de91e5ec22a1916cd757dd3eaa6"
hash: "83c49641c851212542557dbcfff037696ec608d27824ab6a83985a144acf41c4"
---
seq: 87
at: "2026-12-24T18:55:00Z"
logged: "2026-12-25T04:29:35Z"
event: "resolved"
result: "4347dda50752dafc85ad961fa8c374c4"
hash: "baac8f7f97f6dd0286ac3d8518b5095fc40675b3a5c6abbfe40aa08a16b8def9"
---
seq: 88
at: "2026-12-24T19:02:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "$2 + $2 + $1"
move: {"bills": [2, 2, 1]}
strategy: "random"
result: "8ea7bca97bc698b6fff8b18dd21c8931"
hash: "6c0bf2fa239dbd16c650533afcc0a5f6fa75616622332928541ee49a944152fd"
---
seq: 89
at: "2026-12-24T19:09:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"bills": []}
strategy: "spender"
result: "aed47a9f378d2e41e35114fa063b95a1"
hash: "899dbbc6c607779311f9c2b39ac19cbe2b20ddc5e2691a6e2a93ab77c82b469e"
---
seq: 90
at: "2026-12-24T19:16:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "$5 + $2 + $1"
move: {"bills": [5, 2, 1]}
strategy: "spender"
result: "93ab46e391534259dfbf99d71b875484"
hash: "61bc670aa671c445c2871958a17edf0dc00955cef970847aa4aca98eaaeb8e60"
---
seq: 91
at: "2026-12-24T19:23:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"bills": []}
strategy: "random"
result: "e0f23d58f51ff41a7b51d4d145114e4d"
hash: "a32f3db551980eecc303ad02c163f767aecb81913e94cec7baf71d3b74dd9aab"
---
seq: 92
at: "2026-12-24T19:30:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Esme"
text: "pass"
move: {"bills": []}
strategy: "spender"
result: "4fd6f70d30ffa43c718915583742fc41"
hash: "eed91b92ec8007e25a660dd20a26aa4758fadc45a72d90f701a0b821dd5e2211"
---
seq: 93
at: "2026-12-24T19:37:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "$5 + $2 + $2 + $1"
move: {"bills": [5, 2, 2, 1]}
strategy: "random"
result: "e46fea0e880af834e12def873fbb2788"
hash: "05039b2aa53ebaab1aca5e9df4074e2a2c485ccb60efe1707cff7b1691d982fe"
---
seq: 94
at: "2026-12-24T19:44:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"bills": []}
strategy: "spender"
result: "3729ed3acebb55dbf61826d4f483c287"
hash: "0d2ea836964e0efe89b46f098aff28ce3521933285d7dd595350ea1af9efe1eb"
---
seq: 95
at: "2026-12-24T19:51:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "$2 + $2 + $2 + $2 + $1"
move: {"bills": [2, 2, 2, 2, 1]}
strategy: "spender"
result: "a118aeca606424a48f8dec9f2d5c724d"
hash: "9b902445268dd8e3f6829a4d6079a195b939bee44290f699d5232480b1a7dcd3"
---
seq: 96
at: "2026-12-24T19:58:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"bills": []}
strategy: "random"
result: "0d3fc55b6905668e7cb0c79fa6697ff4"
hash: "d3319e62fd525cc33d3d7b0ddebb4ecdae74b6e78c8c07e0e0f4647b4b2d1699"
---
seq: 97
at: "2026-12-24T20:05:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Esme"
text: "pass"
move: {"bills": []}
strategy: "spender"
result: "dd5e2e4771bf2b92f7ab6266b0c5efa0"
hash: "628136ac393dc3408f5efc698d40ff52adbc6154fcc7eddc5b7948fbe8423f96"
---
seq: 98
at: "2026-12-24T20:12:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "use Funhouse Mirror on Cleo Regifting Box"
move: {"item": "Regifting Box", "player": "Cleo", "use": "Funhouse Mirror"}
strategy: "random"
result: "2219b6abdff2cf325daa1a6a8fb45bce"
hash: "f17a808c214142a17f1c042b94bda63a4884f4b4022653b927645231ad22202e"
---
seq: 99
at: "2026-12-24T20:19:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "$2"
move: {"bills": [2]}
strategy: "random"
result: "35ad85739b674a683d501b132e0db02d"
hash: "735c7ebbd3727b543b870016d6bb4ff1871a05b456930c424e68378cdd4318c9"
---
seq: 100
at: "2026-12-24T20:26:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"bills": []}
strategy: "spender"
result: "bb3fe053ff634988c77ab02bf7348ab1"
hash: "67c5ef35aebe484c7cddbbec7b004b1188949d5fbc05c834f089e2b9b6b47960"
---
seq: 101
at: "2026-12-24T20:33:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "$2 + $2 + $2 + $2 + $2"
move: {"bills": [2, 2, 2, 2, 2]}
strategy: "spender"
result: "dd3368915152a1164f4038097d70880d"
hash: "1836676b14f4412336ed648719c5d9766924d3ee9fd9fd31c7912cad591fc4e7"
---
seq: 102
at: "2026-12-24T20:40:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"bills": []}
strategy: "random"
result: "b47d0b448609f99bacf4ef8741ea46fc"
hash: "57e261e11276a96afda92ce7b7a12aa9904e9249f05ebb4cf8308bae20bc2df9"
---
seq: 103
at: "2026-12-24T20:47:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Esme"
text: "pass"
move: {"bills": []}
strategy: "spender"
result: "3f0e8db493cd05fbd6c6a0d908f1ba77"
hash: "115df208c89c6e8040ea389d48f27426f44a6f0e162ebf073fa4f161aee80d6d"
---
seq: 104
at: "2026-12-24T20:54:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "choose Esme"
move: {"choose": "Esme"}
strategy: "spender"
result: "053cf95c52f7b7e66aa9886ff728e219"
hash: "2be837dfd53d34f1b5d977d59855830586da2baf886cbad762605f10287b7c23"
---
seq: 105
at: "2026-12-24T21:01:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"bills": []}
strategy: "random"
result: "0e6cca94f6232f02be62802d81cae2db"
hash: "dbb1d987f01dee63d9c4b09d9f04096d28bcaae1cb5c4f2ef9ba0759939a5365"
---
seq: 106
at: "2026-12-24T21:08:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"bills": []}
strategy: "spender"
result: "97afd7894de7e9525bd2fb773ace463c"
hash: "c9d04365a6aebe812c5933c7919e33f10f39f77a4153be5425ab0142a0f6391b"
---
seq: 107
at: "2026-12-24T21:15:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"bills": []}
strategy: "spender"
result: "ddfe783cfcfa3f849bfa5c38052a9999"
hash: "f25f580a27f539516b71db5e748bb56d0b49f5e4b8cef38ba75f794503c1a569"
---
seq: 108
at: "2026-12-24T21:22:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"bills": []}
strategy: "random"
result: "e129c691b46096abe752e533fd023aa0"
hash: "fe08b7a6974308b442f07a277a1519792eb3afe506318e147b27c781dffcb4ee"
---
seq: 109
at: "2026-12-24T21:29:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Esme"
text: "pass"
move: {"bills": []}
strategy: "spender"
result: "e935360e98c8afc411005517bc44e558"
hash: "3c7b40828ed5a46ff2229349c8a174298349411c3d65847f71165743ef25020c"
---
seq: 110
at: "2026-12-24T21:36:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "use Regifting Box on Dmitri"
move: {"item": null, "player": "Dmitri", "use": "Regifting Box"}
strategy: "random"
result: "4055eeccc911ddf98544c94cd2f8e716"
hash: "1418700e3d06bb24088e8ee5b8d67983e13754aa4feb7f942e31ac31958a4be2"
---
seq: 111
at: "2026-12-24T21:43:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "use Regifting Box on Ada"
move: {"item": null, "player": "Ada", "use": "Regifting Box"}
strategy: "random"
result: "dd00f8124d28c62d9ad356aa59f79a7c"
hash: "8dc846b5f444070f38942ab7f660c41968cff8d7c8be5932c815962593b59e75"
---
seq: 112
at: "2026-12-24T21:50:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"bills": []}
strategy: "random"
result: "62f8de343640f8617287d5d3fcc46b12"
hash: "762f132edf09612aada7a53517b62ce52ae15d4f68d9464daa5d43d46efcd9df"
---
seq: 113
at: "2026-12-24T21:57:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Ada"
text: "$5 + $1 + $1"
move: {"bills": [5, 1, 1]}
strategy: "spender"
result: "959db56fe4202d8371bbd7e89e2a17cf"
hash: "514b720d955954fd0c8381c7009014ffccfeabfb8e764460bc9d27dd9c08bb7f"
---
seq: 114
at: "2026-12-24T22:04:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "$2 + $2 + $2 + $1 + $1"
move: {"bills": [2, 2, 2, 1, 1]}
strategy: "spender"
result: "aaaf4c4a9047c01c0ccc0c9bd6a82039"
hash: "abdd5a6b9b12f70d6c6e8eaa77fc895d59f98d67961629f6819a61216e9de2e9"
---
seq: 115
at: "2026-12-24T22:11:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "$2"
move: {"bills": [2]}
strategy: "random"
result: "b39dfd8ba6967f777126e1baff283501"
hash: "a626854f575d004f90fc95dd596c5f6d602e203b004106e07a9d9c5846ad51ca"
---
seq: 116
at: "2026-12-24T22:18:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Esme"
text: "$2 + $2 + $2 + $1 + $1 + $1 + $1"
move: {"bills": [2, 2, 2, 1, 1, 1, 1]}
strategy: "spender"
result: "78d3ff67f7364bf6f6d3c023fd7b8d3d"
hash: "329ec11cc25eaa7cbfa6da860c73e35a1d9fdaab6bd53b470752c4f8cea76e07"
---
seq: 117
at: "2026-12-24T22:25:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "$2 + $1"
move: {"bills": [2, 1]}
strategy: "random"
result: "efa0915a496f0dcf5aab561182324306"
hash: "b2c12d2c7a83f77b9d937248a51a4d05b2279632855ce39cfa31d8a9c52b3f81"
---
seq: 118
at: "2026-12-24T22:32:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Ada"
text: "$5 + $1 + $1 + $1 + $1"
move: {"bills": [5, 1, 1, 1, 1]}
strategy: "spender"
result: "484cd613b353537f4b4bb6e2422d721d"
hash: "9c9ae61fa8af80d27fe286e991886b85c80464a7541a066f2ae37f76b97c36f6"
---
seq: 119
at: "2026-12-24T22:39:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "$2 + $2 + $2 + $1 + $1 + $1 + $1"
move: {"bills": [2, 2, 2, 1, 1, 1, 1]}
strategy: "spender"
result: "b7074e6a97c43338d3ee2af5ad633fcf"
hash: "5f8ca426902185876f82b159381afe2c824eba99c76b46de0e8431897b38981f"
---
seq: 120
at: "2026-12-24T22:46:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"bills": []}
strategy: "random"
result: "b69851d6ee7e2d34a5c6d2fec73339da"
hash: "9482d07c2bb97d67b80db27b1dc2a3fd20691fb53d6692ad4243ab2414ec52ef"
---
seq: 121
at: "2026-12-24T22:53:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Esme"
text: "pass"
move: {"bills": []}
strategy: "spender"
result: "df1107e6ba62e897685d5c156ac60149"
hash: "f983eabde4b71c2486998036e0a976e55b83a7325a2dda6c0f6e62f30785e6c4"
---
seq: 122
at: "2026-12-24T23:00:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "$2 + $2 + $1 + $1"
move: {"bills": [2, 2, 1, 1]}
strategy: "random"
result: "4e51ecb66e6b4ae8ae8a07b711ea616d"
hash: "14d346ee6422aee07f66da5a4f7b50913517545e46863df38fa027020ff17822"
---
seq: 123
at: "2026-12-24T23:07:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"bills": []}
strategy: "spender"
result: "1156b18470a1ae1d8636c91b0df65ee5"
hash: "504ea94e7e0cebbe82b07bc106a6bf8111a7223d56cc3caf6639f5eb8d5409ae"
---
seq: 124
at: "2026-12-24T23:14:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "$2 + $2 + $2 + $1 + $1"
move: {"bills": [2, 2, 2, 1, 1]}
strategy: "spender"
result: "87a6056886db62dbda23b8c838a562e3"
hash: "e20dd84eaa99b6e54c2f75fb2e6d7cd2beddd7fbb3534b8839665fda7678d01d"
---
seq: 125
at: "2026-12-24T23:21:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"bills": []}
strategy: "random"
result: "a341b28e3d5ce1bd8340304281ff2020"
hash: "6b401b284623a45b0f14a5e7e2f98127edfe7835f64c5cc276d404fc8f5948a0"
---
seq: 126
at: "2026-12-24T23:28:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Esme"
text: "pass"
move: {"bills": []}
strategy: "spender"
result: "e25086bab15220a7f48f06a92c2363d4"
hash: "c09dba8e6641a4ba68944049c4db858c2efc55ffa6c3853a1ac466a4524b32a8"
---
seq: 127
at: "2026-12-24T23:35:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "choose Esme"
move: {"choose": "Esme"}
strategy: "spender"
result: "1239d70bd9a729cdeb54acdb7202f742"
hash: "4c3e442cc1d5372d9368f16c02068de25d011cbe7ddbbc0376b486e4e32e6153"
---
seq: 128
at: "2026-12-24T23:42:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "use Grappling Hook"
move: {"item": null, "player": null, "use": "Grappling Hook"}
strategy: "random"
result: "c824196f21d8bc895ffbaebb68583ee5"
hash: "f5a45d4783cf5e8f6e8a6b7dd248083a47db313346253d4e4347ab488732371d"
---
seq: 129
at: "2026-12-24T23:49:00Z"
logged: "2026-12-25T04:29:35Z"
event: "resolved"
result: "c8782a26c3367033cfdaf9059e29b655"
hash: "f6e1b1e9d20d4d04fccc6699f23fc574658ccb9fcf52cc77339b3bb9384c3266"
---
seq: 130
at: "2026-12-24T23:56:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "$2 + $1"
move: {"bills": [2, 1]}
strategy: "random"
result: "7b69028d08e95d7affa5b7577f538fd8"
hash: "96ddd5fcbd9f28e0430883a34f2acb47d8596cb4c525358873ce45c279ffc702"
---
seq: 131
at: "2026-12-25T00:03:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"bills": []}
strategy: "spender"
result: "5824c3fd78203b1422d9412da1f397f0"
hash: "a09795fa92b61d73f2c45e6920148443f26d8ab85c073f5cd3f8cbb042edc9f1"
---
seq: 132
at: "2026-12-25T00:10:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "$1 + $1 + $1 + $1 + $1"
move: {"bills": [1, 1, 1, 1, 1]}
strategy: "spender"
result: "3170cc93de7a76f66c6b580ba009b82e"
hash: "4e3123e2232d9f07cf4039cc713cedbe02f336af2f1e76cd33f7e6eff30e6aaf"
---
seq: 133
at: "2026-12-25T00:17:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"bills": []}
strategy: "random"
result: "93d144ae635d96908840072d7568f67e"
hash: "0c4f0e9622073e5204210e6a87893bea90e3def13d86bc048140926b0fce2604"
---
seq: 134
at: "2026-12-25T00:24:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Esme"
text: "$1 + $1 + $1 + $1 + $1 + $1 + $1 + $1"
move: {"bills": [1, 1, 1, 1, 1, 1, 1, 1]}
strategy: "spender"
result: "6f049957b08ddbbdcfccab0b4a357ce0"
hash: "62c7fd89b765c81c7c2775747653bbda26ba67a0ce7d860c90c5ffe941010bb6"
---
seq: 135
at: "2026-12-25T00:31:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"bills": []}
strategy: "random"
result: "80525d5d5676f093e36e5d3980616951"
hash: "d6ebc5b135b02e948421a3d72c365b124cc3e73bef4d2fb8750b4d8297c5ba2d"
---
seq: 136
at: "2026-12-25T00:38:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Ada"
text: "$5 + $1 + $1 + $1 + $1"
move: {"bills": [5, 1, 1, 1, 1]}
strategy: "spender"
result: "abde3ed9f70e7450e8a951c585de97b9"
hash: "de2c18eb07325e9a74688f1bada61e065610c03215e5eebc9d9982b1c25f5b90"
---
seq: 137
at: "2026-12-25T00:45:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"bills": []}
strategy: "spender"
result: "0502987a16ae2a27320ad1c6db3137da"
hash: "cb6b8ec805fdb0c656f3ea342877d305b8c9169fc2ed8238f361c61f56a497d8"
---
seq: 138
at: "2026-12-25T00:52:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"bills": []}
strategy: "random"
result: "05413d9bf5346b02cef1718bba0723b5"
hash: "71f9c81f56ecf5a3d41fbe7442c92614e6f1a0b62b373eb83a929684a5e82631"
---
seq: 139
at: "2026-12-25T00:59:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Esme"
text: "$1 + $1 + $1 + $1 + $1 + $1 + $1 + $1 + $1 + $1 + $1 + $1"
move: {"bills": [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]}
strategy: "spender"
result: "fd43815949c2d022186c5421c47e4010"
hash: "7818186120c5b739f1e043f12c53657dcf8fa66f4384c6f15790f38c635fa290"
---
seq: 140
at: "2026-12-25T01:06:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"bills": []}
strategy: "random"
result: "a5541cf2bcc24599c91c401489a3a98a"
hash: "4f28b05cbfc75ce03a27f596260084c6b41c5abad2cade0b9cc28d37d2cf8ad6"
---
seq: 141
at: "2026-12-25T01:13:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Ada"
text: "$5 + $1 + $1"
move: {"bills": [5, 1, 1]}
strategy: "spender"
result: "8ed206f279839035fa016c12179c9352"
hash: "87a6c5f04389469de24e4e2455920e36bb05f10f92528458f503bffa2e946c55"
---
seq: 142
at: "2026-12-25T01:20:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"bills": []}
strategy: "spender"
result: "71fdfa9b404084b618e56d36213fa070"
hash: "ce652de63c06444cb5163c544ed799d53f92d9ccba714a872803fa8142a9a31f"
---
seq: 143
at: "2026-12-25T01:27:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"bills": []}
strategy: "random"
result: "f369ca0fd66101555431d159bfabfffa"
hash: "bca7de4f74c721d2b32ef8d0bd89996b688bb13ed627882744254563fb95101a"
---
seq: 144
at: "2026-12-25T01:34:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Esme"
text: "$1 + $1 + $1 + $1"
move: {"bills": [1, 1, 1, 1]}
strategy: "spender"
result: "1b20d93e6dd76da2791dd3ee48260425"
hash: "dd632a395e7985daf324846768e504cebb05a131e137e9093066f820c4be9d6f"
---
seq: 145
at: "2026-12-25T01:41:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "$5 + $2 + $1"
move: {"bills": [5, 2, 1]}
strategy: "random"
result: "de319b1bbfc0d75f065ee0fde846e28e"
hash: "3a76a78eb452a710d2bb9dd265686466866e629f5d0f3310cee1fb850967f96f"
---
seq: 146
at: "2026-12-25T01:48:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"bills": []}
strategy: "spender"
result: "04f3f441e86d272e138937da896e4497"
hash: "973771067ffdd29a2ec0f0e030457860f1a5a737d6a03a36cfb7ef1a5e798d55"
---
seq: 147
at: "2026-12-25T01:55:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "$1 + $1 + $1 + $1"
move: {"bills": [1, 1, 1, 1]}
strategy: "spender"
result: "a63db5b828d4e29238bccc078c4acd2b"
hash: "ec483a964d92d7e58ae0c93d1a93f49f5eff2cb2fbfd256107f57800e4d999e8"
---
seq: 148
at: "2026-12-25T02:02:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "$2 + $2 + $2 + $1"
move: {"bills": [2, 2, 2, 1]}
strategy: "random"
result: "3abad14260108c77602081a699d59b40"
hash: "076513307d1a773c222ef154833d8342e063abbb33be41421c01215d12808690"
---
seq: 149
at: "2026-12-25T02:09:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Esme"
text: "$1 + $1 + $1 + $1"
move: {"bills": [1, 1, 1, 1]}
strategy: "spender"
result: "b67a3cefbdcd98729ebceeaeafe64597"
hash: "01533647e9d1ab8521bb73f67707e31d6f78f461b2c1353e4e5ed7365044b69e"
---
seq: 150
at: "2026-12-25T02:16:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "$1 + $1"
move: {"bills": [1, 1]}
strategy: "random"
result: "d90a529f5d9662bfd6b51497e3db34eb"
hash: "895d38d3a89131a4d45f5b01062ca1094711b2128787af6381702baf2a4e3b18"
---
seq: 151
at: "2026-12-25T02:23:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Ada"
text: "$5 + $1 + $1"
move: {"bills": [5, 1, 1]}
strategy: "spender"
result: "a8b179ddfb38659807c979091a8cd82e"
hash: "88b604eba15b3b7862d81a186df5f61541994e83d56a713b5caf781bc844a959"
---
seq: 152
at: "2026-12-25T02:30:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "$1 + $1 + $1"
move: {"bills": [1, 1, 1]}
strategy: "spender"
result: "e2a2aef72db693239684cf8b2233e637"
hash: "0010b55398026931e4702bc535b43eec1c12e3d26f6cddcc9d02e83812733219"
---
seq: 153
at: "2026-12-25T02:37:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"bills": []}
strategy: "random"
result: "914da0c0856a2178f74954d213d18205"
hash: "147576032139c7bfc48262bf293002d2c559931d4032d477c02ccccc34702197"
---
seq: 154
at: "2026-12-25T02:44:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Esme"
text: "$1 + $1 + $1 + $1 + $1 + $1"
move: {"bills": [1, 1, 1, 1, 1, 1]}
strategy: "spender"
result: "0348d66aaf6e943bd549d7dfafce762f"
hash: "d926adccb2660ea09f85eb3aead7a5ab5c17d7457270d9122a5da0faeac31274"
---
seq: 155
at: "2026-12-25T02:51:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"bills": []}
strategy: "random"
result: "ea6835c88f969581eea3baf12aca8cb2"
hash: "17458f966a0a3c235fdbd6d5c3b675c57554a340eb88bcff2de623e68ac4fa9b"
---
seq: 156
at: "2026-12-25T02:58:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"bills": []}
strategy: "spender"
result: "42d891031f99584f8fbdb8067e2a27cd"
hash: "fd8a39e4291cd499983af846031107e848b7798167448eb2cb0f3803f97f31f5"
---
seq: 157
at: "2026-12-25T03:05:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "$1"
move: {"bills": [1]}
strategy: "spender"
result: "fddfd8c6eb79b065d467ff4c1e01b41c"
hash: "2a8554adab81e0a3462c0be151231da9ec9890edef8e09b1fe3d6b7542cbd792"
---
seq: 158
at: "2026-12-25T03:12:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"bills": []}
strategy: "random"
result: "421ac01143604997c2d862c446f5c58a"
hash: "430628d76e1b336b3fad70dabb0102925aa1599062df2402a958720e2cfb6d22"
---
seq: 159
at: "2026-12-25T03:19:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Esme"
text: "pass"
move: {"bills": []}
strategy: "spender"
result: "9b158d94668aa1e902e464fd55e9e5e3"
hash: "63064dbe082a4179c3c53b578b14cfe763396eee9f1dcc3b3936b76563403983"
---
seq: 160
at: "2026-12-25T03:26:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"bills": []}
strategy: "random"
result: "140633e6f27d00c172d661cd1fb36238"
hash: "2c1f2b9ebc73fdb672182de459421cc729f7aa05c9830bcc8f5791109541bc0b"
---
seq: 161
at: "2026-12-25T03:33:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"bills": []}
strategy: "spender"
result: "7d5ddc3e306582a26bc6934cb01c00b8"
hash: "02b0975e6fedf93c37744ef725514b02614e03d3fb5b7b2d1cffb58cbe414886"
---
seq: 162
at: "2026-12-25T03:40:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"bills": []}
strategy: "spender"
result: "c720035678f844c4e61a625f7741fc1e"
hash: "3f445dc3e4f5f838bf1f5c3484be59abad3e8f84c32271dc247f94460f40ce8c"
---
seq: 163
at: "2026-12-25T03:47:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"bills": []}
strategy: "random"
result: "8a42457bbe2efdd1c4e6eeff7541732d"
hash: "e39809e77416bbfe0037a4ece9a4504ba03ba5e94d7aac538c268956a9ba165e"
---
seq: 164
at: "2026-12-25T03:54:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Esme"
text: "pass"
move: {"bills": []}
strategy: "spender"
result: "bc9c4aa5e32012ff32e70fcba173b627"
hash: "586f539c0168f56a0c2dd76c24599f9597ccaf48e266804dbe41462cd79d63fd"
---
seq: 165
at: "2026-12-25T04:01:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Boris"
text: "$1 + $1 + $1"
move: {"bills": [1, 1, 1]}
strategy: "random"
result: "c5ef523cce487f68d1d63d6a4d077792"
hash: "bb1774c35f8c0a0d2418463e8406d60d2b718e6e7713b8713b0f5ae256b011a2"
---
seq: 166
at: "2026-12-25T04:08:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"bills": []}
strategy: "spender"
result: "8bc4e03a128dda22156dc36bbdee8ae1"
hash: "3365903930736728a3bda0b75755763c0ff978ff1407f88fbd2c6cba31a1b776"
---
seq: 167
at: "2026-12-25T04:15:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"bills": []}
strategy: "spender"
result: "0b77a60181d06dfd4c3ca8c2a95970cd"
hash: "fcebc9826ee914ea69743a1a6e78eadbc618b9b0aa248a7bf6bfdb7a6913de5c"
---
seq: 168
at: "2026-12-25T04:22:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"bills": []}
strategy: "random"
result: "ceb08f9fd6a3d45520353b355ab16aac"
hash: "a35aef932bf44e5cc9ee3aa8c0adb4a2854545e3b40fbf8953eb769f468c9e05"
---
seq: 169
at: "2026-12-25T04:29:00Z"
logged: "2026-12-25T04:29:35Z"
event: "submitted"
player: "Esme"
text: "pass"
move: {"bills": []}
strategy: "spender"
result: "e565c6961ccd41619dfa1dada780bc11"
hash: "9fe86ed24b9b0dff7e168050dd7584f539c40bedd347cf260cec0ff7a491e8e2"
