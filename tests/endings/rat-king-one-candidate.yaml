# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "opened"
format: 1
game: "rat-king"
rules: 1
players: ["Ada", "Boris", "Cleo"]
settings: {"abilities": true, "break_every": 2, "break_minutes": 8, "cap": 10, "cheese": 20, "deadline_hours": null, "fives": 4, "format": "plain", "garnets": {}, "items": {"items": [{"effects": [{"bills": [], "by": 3, "count": 1, "do": "change_cap", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [1, 1, 1], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "passive", "name": "Gilded Purse", "quiet": false, "text": "You may bid $3 more than the cap. It comes with three $1 bills inside.", "uses": 1}, {"effects": [{"bills": [], "by": 1, "count": 1, "do": "change_worth", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [], "by": 1, "count": 1, "do": "revalue_gift", "gift": "pop", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "passive", "name": "Crooked Scales", "quiet": false, "text": "Your bids count as $1 more than you pay. Each of your Pops counts as $1 more too.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "hide_count", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [], "by": -1, "count": 1, "do": "change_cap", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "passive", "name": "Velvet Glove", "quiet": false, "text": "Nobody is told how many bills you bid. Your cap is $1 lower.", "uses": 1}, {"effects": [{"bills": [], "by": -2, "count": 1, "do": "revalue_gift", "gift": "pop", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [], "by": 5, "count": 1, "do": "revalue_gift", "gift": "cheese", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "passive", "name": "Sweet Tooth", "quiet": false, "text": "Each of your Pops counts as $2 less, and each of your Cheeses as $5 more.", "uses": 1}, {"effects": [{"bills": [], "by": -8, "count": 1, "do": "revalue_gift", "gift": "cheese", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [], "by": 2, "count": 1, "do": "revalue_gift", "gift": "pop", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "passive", "name": "Iron Stomach", "quiet": false, "text": "Each of your Cheeses counts as $8 less, and each of your Pops as $2 more.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "lose_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "after_round", "who": "self"}, {"bills": [], "by": -2, "count": 1, "do": "change_cap", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "passive", "name": "Leaky Pocket", "quiet": false, "text": "Your largest bill falls out at the end of every round. Your cap is $2 lower.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "drop_gift", "gift": "pop", "lots": null, "pick": "largest", "text": "", "when": "after_win", "who": "self"}, {"bills": [2], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "after_loss", "who": "self"}], "kind": "passive", "name": "Tin Crown", "quiet": false, "text": "Whenever you win a later lot, drop a Pop. Whenever you bid and lose, gain a $2 bill.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "shield", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [], "by": 0, "count": 1, "do": "add_gift", "gift": "pop", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "passive", "name": "Plague Mask", "quiet": false, "text": "Other players' items can't touch you or yours, for good or ill. You get a Pop for wearing it.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "see_bid", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "right"}, {"bills": [1], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "after_round", "who": "self"}], "kind": "passive", "name": "Brass Keyhole", "quiet": false, "text": "You see every bid of the player before you in turn order. Gain a $1 bill at the end of every round.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "open_next", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "after_lot", "who": "left"}, {"bills": [1], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "after_pass", "who": "self"}], "kind": "passive", "name": "Back-Row Seat", "quiet": false, "text": "You bid last on every lot. Whenever you pass, gain a $1 bill.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "give_bills", "gift": null, "lots": null, "pick": "smallest", "text": "", "when": "after_loss", "who": "chosen"}, {"bills": [], "by": 1, "count": 1, "do": "change_worth", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "chosen"}], "kind": "passive", "name": "Grudge Book", "quiet": false, "text": "Choose a player. Whenever you bid and lose, hand them your smallest bill. Their bids count as $1 more.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 2, "do": "lose_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [], "by": 0, "count": 1, "do": "lose_bills", "gift": null, "lots": null, "pick": "smallest", "text": "", "when": "now", "who": "others"}], "kind": "instant", "name": "Bonfire Barrel", "quiet": false, "text": "Burn your two largest bills. Everyone else burns their smallest.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "drop_gift", "gift": "cheese", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [5, 5], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "instant", "name": "Fool's Gold", "quiet": false, "text": "Drop a Cheese, if you have one. Either way, gain two $5 bills.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 2, "do": "give_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "chosen"}, {"bills": [], "by": -3, "count": 1, "do": "change_cap", "gift": null, "lots": 4, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "instant", "name": "Hot Potato", "quiet": false, "text": "Hand your two largest bills to a player you choose. Your cap is $3 lower for the next four lots.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1000, "do": "swap_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "chosen"}], "kind": "instant", "name": "Changeling Wallet", "quiet": false, "text": "Swap all your bills with a player you choose, sight unseen.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "add_gift", "gift": "pop", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "others"}, {"bills": [], "by": -2, "count": 1, "do": "change_worth", "gift": null, "lots": 2, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "instant", "name": "Candy Cannon", "quiet": false, "text": "Everyone else gets a Pop. The recoil costs you; your bids count as $2 less on the next two lots.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 3, "do": "drop_gift", "gift": "pop", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [2, 2, 2], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "instant", "name": "Dentist's Pliers", "quiet": false, "text": "Drop up to three Pops. Either way, gain three $2 bills.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "add_gift", "gift": "cheese", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "chosen"}, {"bills": [], "by": 0, "count": 2, "do": "add_gift", "gift": "pop", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "instant", "name": "Ripe Surprise", "quiet": false, "text": "A player you choose gets a Cheese. You get two Pops.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 4, "do": "see_item", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [], "by": -2, "count": 1, "do": "change_cap", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "instant", "name": "Cracked Crystal", "quiet": false, "text": "See the next four items that have not been announced. Dazzled, you bid on the next lot with a cap $2 lower.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "see_wallet", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "others"}, {"bills": [2], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "instant", "name": "Royal Audit", "quiet": false, "text": "See everyone's bills. The refund is a $2 bill.", "uses": 1}, {"effects": [{"bills": [], "by": -3, "count": 1, "do": "change_cap", "gift": null, "lots": 2, "pick": "largest", "text": "", "when": "now", "who": "others"}, {"bills": [5], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "instant", "name": "Credit Crunch", "quiet": false, "text": "Everyone else's cap is $3 lower for the next two lots. Gain a $5 bill.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "lose_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "everyone"}, {"bills": [1, 1, 1], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "everyone"}], "kind": "instant", "name": "Penny Grinder", "quiet": false, "text": "Every player, you included, loses their largest bill and gains three $1 bills.", "uses": 1}, {"effects": [{"bills": [], "by": 2, "count": 1, "do": "fake_count", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "usable", "name": "Padded Envelope", "quiet": true, "text": "Twice, in secret, have your bid on a lot announced as two bills more than it is.", "uses": 2}, {"effects": [{"bills": [], "by": 2, "count": 1, "do": "change_worth", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [1], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "usable", "name": "Loaded Coin", "quiet": true, "text": "Once, in secret, make your bid on a lot count as $2 more. Gain a $1 bill.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "see_bid", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "others"}, {"bills": [], "by": -1, "count": 1, "do": "change_worth", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "usable", "name": "Opera Glasses", "quiet": false, "text": "See every other bid on one lot. Your own counts as $1 less on it.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "take_lot", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [5], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "usable", "name": "Grappling Hook", "quiet": false, "text": "End the bidding and take the lot. It counts as a win, but you spend nothing, and gain a $5 bill.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "destroy_lot", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "usable", "name": "Trapdoor Lever", "quiet": false, "text": "End the bidding and destroy the lot. Nobody wins it, pays or gets a Pop.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "redirect_lot", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "usable", "name": "Forged Label", "quiet": false, "text": "Whoever wins the lot still pays, but the item comes to you, wanted or not.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "steal_item", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [2], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "usable", "name": "Sticky Fingers", "quiet": false, "text": "Steal another player's passive or usable item. A $2 bill sticks to you too.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "copy_item", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [], "by": -2, "count": 1, "do": "change_cap", "gift": null, "lots": 2, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "usable", "name": "Funhouse Mirror", "quiet": false, "text": "Gain a copy of another player's passive or usable item. Your cap is $2 lower for two lots.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "block_item", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [1], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "usable", "name": "Rusty Padlock", "quiet": false, "text": "Lock away another player's passive or usable item for good. Gain a $1 bill.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "move_gift", "gift": "pop", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "chosen"}, {"bills": [], "by": 0, "count": 1, "do": "take_bills", "gift": null, "lots": null, "pick": "smallest", "text": "", "when": "now", "who": "chosen"}], "kind": "usable", "name": "Regifting Box", "quiet": false, "text": "Twice, pass one of your Pops to a player you choose, and take their smallest bill in return.", "uses": 2}], "order": "shuffled"}, "lots": 4, "ones": 10, "peeks": 1, "pop": 5, "pregame_minutes": 10, "prize_garnets": 5, "prize_tokens": 2, "proofs": true, "rounds": 2, "tie_tokens": "shared", "timezone": "UTC", "turn_order": "shuffled", "twos": 10, "wording": {}}
secret: "5feceb66ffc86f38d952786c6d696c79c2dbc239dd4e91b46729d73a27fb57e9"
result: "bff7166074b35cd57ead2aec414c93f3"
hash: "904a54c0d60b376889b46d63817344d71bdcf023bce7faf20873eb1f75736331"
---
seq: 2
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "resolved"
force: true
result: "444c1e7667175cd48f92886d2c5fd6c1"
hash: "aef6f290a6a8b421c5605028c2cd3f62fca035cdadfcd3edd28dbfcee11aeab8"
---
seq: 3
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"bills": []}
result: "7bbc1416eacb16af5f0f6a05ba9188f5"
hash: "ea503f60a21fcec134fca29beb2c12117108c04d65aeb8c5f9ec5c553bbfe901"
---
seq: 4
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Ada"
text: "$5 + $1"
move: {"bills": [5, 1]}
result: "c1896b8e8e3fcac9a1af16efb29553eb"
hash: "4dfcc74de004c2f53a2fbe0721c2aad956444af68238e86a619d578d167e383b"
---
seq: 5
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"bills": []}
result: "c30f7462b85530ef360e6f4cd5f2bec3"
hash: "28cb961d205eab3e754175329f174638a804bf5316cd48e5323011536c2bd868"
---
seq: 6
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Ada"
text: "$1"
move: {"bills": [1]}
result: "b1d869be26345130ea42d7ce5a29244e"
hash: "7414b8d16ec3b6c4ccdf10a0e03f5814731098d9a4f4ba3805681bf52c7404b7"
---
seq: 7
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"bills": []}
result: "03fbd30f111007bbc7591615a8863a7e"
hash: "12b2bb198070e81c515fa28fe85f7912a4a07768f1e5fc02f48169e62a45b0c6"
---
seq: 8
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Cleo"
text: "$5 + $2 + $2 + $1"
move: {"bills": [5, 2, 2, 1]}
result: "46d2988043c5526c2d68605f65f00d35"
hash: "3d41245eda5d9da8243076889a19a2aa6d41e7900d33beea6649df7ca4872311"
---
seq: 9
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Cleo"
text: "use Sticky Fingers on Ada Brass Keyhole"
move: {"item": "Brass Keyhole", "player": "Ada", "use": "Sticky Fingers"}
result: "b49d4b56f3b7809afc319d3660dbe30f"
hash: "e7b5987ea361c8d2d44c95a745eb806bdc9847e8bbfa2629688300b36a9fb818"
---
seq: 10
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Cleo"
text: "$1 + $1"
move: {"bills": [1, 1]}
result: "de7a2e97a425ec2ce64618c951dc3f0b"
hash: "875197119c144a87fec9537db0217ce25c7af7bdc22df2c203e5785d5bc473a9"
---
seq: 11
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"bills": []}
result: "cc38a18610e21d68de0197c5356407b3"
hash: "a040e408f26f0e15cac36557c2a9eaae04df3d35aff84379ee17d8062f50c11f"
---
seq: 12
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "resolved"
force: true
result: "1cce71cf8db347c7d9bf005290452fdf"
hash: "fd042f8f406e2dec6cef7c47610110775588955c34000fcfd0397ea9a5ad77ab"
---
seq: 13
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Cleo"
text: "$5 + $1 + $1"
move: {"bills": [5, 1, 1]}
result: "38d86d59a04f3fde8e8f7559f9f317c9"
hash: "b0bec2c4983123f1de18f72c96a4b9626e56047bc2410cf652580f17a8f5af56"
---
seq: 14
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Ada"
text: "$1 + $1 + $1 + $1"
move: {"bills": [1, 1, 1, 1]}
result: "d4ad155c5ba5825f7a8dcb16a4dbf21f"
hash: "35a02a37010d52c8ee5e4d0303843d947967806ac2be455281ec5ba77002444b"
---
seq: 15
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Boris"
text: "$2"
move: {"bills": [2]}
result: "4205b546b21ef8ae8cf733945bb952bc"
hash: "76202fe343a641e75eaf9c3753a789c01faec3fc9f08873ae265e991498d3590"
---
seq: 16
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Cleo"
text: "$1"
move: {"bills": [1]}
result: "fc7481f878497a0bc284cda7b7ad1737"
hash: "0bc17954437355195faacbd2f16e407f24fa8b687a792782a69426644c05ac59"
---
seq: 17
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"bills": []}
result: "bc4cbc830e069386a67eeb3d89d7b8af"
hash: "0387a6afeedb23b9504f727cb6a3bcf9bca530e77725d27f2d22a26eee972283"
---
seq: 18
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Boris"
text: "$1"
move: {"bills": [1]}
result: "40f6aa85c1df4c4337069fc4c753dc50"
hash: "498699c064dfa52e41e0a76a36f650e3079b3296ad70eb0aacf6e7d2b52f0c41"
---
seq: 19
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Cleo"
text: "$5 + $2 + $1"
move: {"bills": [5, 2, 1]}
result: "79c67410f0d8d49d22c3e8f7bd4e7782"
hash: "2b66373ef142bd153973caa697c4321c29249748b48d1592a4cd39da8c25a249"
---
seq: 20
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Ada"
text: "$2 + $1 + $1"
move: {"bills": [2, 1, 1]}
result: "ec35b71e3c3064c7649d8333358de110"
hash: "fee4d2239bf75224031875d4b38480b0e13a502c69d5ff9c9294bd2ead545e17"
---
seq: 21
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Boris"
text: "$1"
move: {"bills": [1]}
result: "f590b4af4b5f0a650da6ad6fc94700c5"
hash: "593634dfb92aeba0b4ccba58cef210a7e0b05ddb214227a80af283b2f58df45c"
---
seq: 22
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Cleo"
text: "$1"
move: {"bills": [1]}
result: "862d6970d456059c73c9acd44b1b326d"
hash: "4fa95e4322c20b51ede68ce06f4e1e93753622198bd8d434e28d7c836770238f"
---
seq: 23
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"bills": []}
result: "91c3b4e4e6afb91fecba158ab0aec749"
hash: "a0dcbd2a656e11af23c84d43fa4034f8bf3d8568adad6ecda9b053845c6c5684"
---
seq: 24
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Boris"
text: "$5 + $2 + $1"
move: {"bills": [5, 2, 1]}
result: "0457f905da0b00d446dfef9199a6ec16"
hash: "a1599afcedfa487acb08e6067289c75a1516cfd5cdf3924236027030dada0dcc"
---
seq: 25
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Boris"
text: "$2 + $2 + $1"
move: {"bills": [2, 2, 1]}
result: "eadf9fcc0afbfccf48a8446db64ab6de"
hash: "e5b3aa8301deacd7060f373f5b21973ba093cce62edbebb2bc2e90b755d675ff"
---
seq: 26
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Cleo"
text: "$5 + $2 + $2"
move: {"bills": [5, 2, 2]}
result: "ff1592938e47b64e01eedc484d1f1237"
hash: "5743cef7c00b080a5960b8701e80e5a084cc1da06abd7c9655568c9335bf4446"
---
seq: 27
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:35Z"
event: "submitted"
player: "Ada"
text: "$5 + $2 + $2 + $1"
move: {"bills": [5, 2, 2, 1]}
result: "be7163d16dce98c0ba205281a51460f0"
hash: "e68ebd07e60e073b96d5de05ca56b5a57a37354ecea3590f61bda943fa9c0f97"
