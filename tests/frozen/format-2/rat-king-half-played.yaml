# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:26Z"
event: "opened"
round: 0
format: 2
game: "rat-king"
rules: 2
players: ["Ada", "Boris", "Cleo", "Dmitri", "Esme"]
settings: {"abilities": true, "break_every": 2, "break_minutes": 8, "cap": 10, "cheese": 20, "deadline_hours": null, "fives": 4, "format": "plain", "garnets": {}, "items": {"items": [{"effects": [{"bills": [], "by": 3, "count": 1, "do": "change_cap", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [1, 1, 1], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "passive", "name": "Gilded Purse", "quiet": false, "text": "You may bid $3 more than the cap. It comes with three $1 bills inside.", "uses": 1}, {"effects": [{"bills": [], "by": 1, "count": 1, "do": "change_worth", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [], "by": 1, "count": 1, "do": "revalue_gift", "gift": "pop", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "passive", "name": "Crooked Scales", "quiet": false, "text": "Your bids count as $1 more than you pay. Each of your Pops counts as $1 more too.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "hide_count", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [], "by": -1, "count": 1, "do": "change_cap", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "passive", "name": "Velvet Glove", "quiet": false, "text": "Nobody is told how many bills you bid. Your cap is $1 lower.", "uses": 1}, {"effects": [{"bills": [], "by": -2, "count": 1, "do": "revalue_gift", "gift": "pop", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [], "by": 5, "count": 1, "do": "revalue_gift", "gift": "cheese", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "passive", "name": "Sweet Tooth", "quiet": false, "text": "Each of your Pops counts as $2 less, and each of your Cheeses as $5 more.", "uses": 1}, {"effects": [{"bills": [], "by": -8, "count": 1, "do": "revalue_gift", "gift": "cheese", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [], "by": 2, "count": 1, "do": "revalue_gift", "gift": "pop", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "passive", "name": "Iron Stomach", "quiet": false, "text": "Each of your Cheeses counts as $8 less, and each of your Pops as $2 more.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "lose_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "after_round", "who": "self"}, {"bills": [], "by": -2, "count": 1, "do": "change_cap", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "passive", "name": "Leaky Pocket", "quiet": false, "text": "Your largest bill falls out at the end of every round. Your cap is $2 lower.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "drop_gift", "gift": "pop", "lots": null, "pick": "largest", "text": "", "when": "after_win", "who": "self"}, {"bills": [2], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "after_loss", "who": "self"}], "kind": "passive", "name": "Tin Crown", "quiet": false, "text": "Whenever you win a later lot, drop a Pop. Whenever you bid and lose, gain a $2 bill.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "shield", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [], "by": 0, "count": 1, "do": "add_gift", "gift": "pop", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "passive", "name": "Plague Mask", "quiet": false, "text": "Other players' items can't touch you or yours, for good or ill. You get a Pop for wearing it.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "see_bid", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "right"}, {"bills": [1], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "after_round", "who": "self"}], "kind": "passive", "name": "Brass Keyhole", "quiet": false, "text": "You see every bid of the player before you in turn order. Gain a $1 bill at the end of every round.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "open_next", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "after_lot", "who": "left"}, {"bills": [1], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "after_pass", "who": "self"}], "kind": "passive", "name": "Back-Row Seat", "quiet": false, "text": "You bid last on every lot. Whenever you pass, gain a $1 bill.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "give_bills", "gift": null, "lots": null, "pick": "smallest", "text": "", "when": "after_loss", "who": "chosen"}, {"bills": [], "by": 1, "count": 1, "do": "change_worth", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "chosen"}], "kind": "passive", "name": "Grudge Book", "quiet": false, "text": "Choose a player. Whenever you bid and lose, hand them your smallest bill. Their bids count as $1 more.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 2, "do": "lose_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [], "by": 0, "count": 1, "do": "lose_bills", "gift": null, "lots": null, "pick": "smallest", "text": "", "when": "now", "who": "others"}], "kind": "instant", "name": "Bonfire Barrel", "quiet": false, "text": "Burn your two largest bills. Everyone else burns their smallest.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "drop_gift", "gift": "cheese", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [5, 5], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "instant", "name": "Fool's Gold", "quiet": false, "text": "Drop a Cheese, if you have one. Either way, gain two $5 bills.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 2, "do": "give_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "chosen"}, {"bills": [], "by": -3, "count": 1, "do": "change_cap", "gift": null, "lots": 4, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "instant", "name": "Hot Potato", "quiet": false, "text": "Hand your two largest bills to a player you choose. Your cap is $3 lower for the next four lots.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1000, "do": "swap_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "chosen"}], "kind": "instant", "name": "Changeling Wallet", "quiet": false, "text": "Swap all your bills with a player you choose, sight unseen.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "add_gift", "gift": "pop", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "others"}, {"bills": [], "by": -2, "count": 1, "do": "change_worth", "gift": null, "lots": 2, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "instant", "name": "Candy Cannon", "quiet": false, "text": "Everyone else gets a Pop. The recoil costs you; your bids count as $2 less on the next two lots.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 3, "do": "drop_gift", "gift": "pop", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [2, 2, 2], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "instant", "name": "Dentist's Pliers", "quiet": false, "text": "Drop up to three Pops. Either way, gain three $2 bills.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "add_gift", "gift": "cheese", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "chosen"}, {"bills": [], "by": 0, "count": 2, "do": "add_gift", "gift": "pop", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "instant", "name": "Ripe Surprise", "quiet": false, "text": "A player you choose gets a Cheese. You get two Pops.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 4, "do": "see_item", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [], "by": -2, "count": 1, "do": "change_cap", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "instant", "name": "Cracked Crystal", "quiet": false, "text": "See the next four items that have not been announced. Dazzled, you bid on the next lot with a cap $2 lower.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "see_wallet", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "others"}, {"bills": [2], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "instant", "name": "Royal Audit", "quiet": false, "text": "See everyone's bills. The refund is a $2 bill.", "uses": 1}, {"effects": [{"bills": [], "by": -3, "count": 1, "do": "change_cap", "gift": null, "lots": 2, "pick": "largest", "text": "", "when": "now", "who": "others"}, {"bills": [5], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "instant", "name": "Credit Crunch", "quiet": false, "text": "Everyone else's cap is $3 lower for the next two lots. Gain a $5 bill.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "lose_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "everyone"}, {"bills": [1, 1, 1], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "everyone"}], "kind": "instant", "name": "Penny Grinder", "quiet": false, "text": "Every player, you included, loses their largest bill and gains three $1 bills.", "uses": 1}, {"effects": [{"bills": [], "by": 2, "count": 1, "do": "fake_count", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "usable", "name": "Padded Envelope", "quiet": true, "text": "Twice, in secret, have your bid on a lot announced as two bills more than it is.", "uses": 2}, {"effects": [{"bills": [], "by": 2, "count": 1, "do": "change_worth", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [1], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "usable", "name": "Loaded Coin", "quiet": true, "text": "Once, in secret, make your bid on a lot count as $2 more. Gain a $1 bill.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "see_bid", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "others"}, {"bills": [], "by": -1, "count": 1, "do": "change_worth", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "usable", "name": "Opera Glasses", "quiet": false, "text": "See every other bid on one lot. Your own counts as $1 less on it.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "take_lot", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [5], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "usable", "name": "Grappling Hook", "quiet": false, "text": "End the bidding and take the lot. It counts as a win, but you spend nothing, and gain a $5 bill.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "destroy_lot", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "usable", "name": "Trapdoor Lever", "quiet": false, "text": "End the bidding and destroy the lot. Nobody wins it, pays or gets a Pop.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "redirect_lot", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "usable", "name": "Forged Label", "quiet": false, "text": "Whoever wins the lot still pays, but the item comes to you, wanted or not.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "steal_item", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [2], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "usable", "name": "Sticky Fingers", "quiet": false, "text": "Steal another player's passive or usable item. A $2 bill sticks to you too.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "copy_item", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [], "by": -2, "count": 1, "do": "change_cap", "gift": null, "lots": 2, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "usable", "name": "Funhouse Mirror", "quiet": false, "text": "Gain a copy of another player's passive or usable item. Your cap is $2 lower for two lots.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "block_item", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [1], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "usable", "name": "Rusty Padlock", "quiet": false, "text": "Lock away another player's passive or usable item for good. Gain a $1 bill.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "move_gift", "gift": "pop", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "chosen"}, {"bills": [], "by": 0, "count": 1, "do": "take_bills", "gift": null, "lots": null, "pick": "smallest", "text": "", "when": "now", "who": "chosen"}], "kind": "usable", "name": "Regifting Box", "quiet": false, "text": "Twice, pass one of your Pops to a player you choose, and take their smallest bill in return.", "uses": 2}], "order": "shuffled"}, "lots": 4, "ones": 10, "peeks": 1, "pop": 5, "pregame_minutes": 10, "prize_garnets": 5, "prize_tokens": 2, "proofs": true, "rounds": 8, "tie_tokens": "shared", "timezone": "UTC", "turn_order": "shuffled", "twos": 10, "wording": {}}
secret: "d4735e3a265e16eee03f59718b9b5d03019c07d8b6c51f90da3a666eec13ab35"
pin: "4af77c65db-68d96b8c22-d8cd816a72"
hash: "5d1c5c8b518b3808d1cf6ab1c49872d374c1933b7fa5c82731c7e4f2997b9641"
---
seq: 2
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:26Z"
event: "resolved"
round: 1
force: true
pin: "4af77c65db-68d96b8c22-055539df4a"
hash: "5c43b72953b5220162ec35d02012057a2fba06cc4b324075c6a1d7d4c20dcd7a"
---
seq: 3
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:26Z"
event: "submitted"
round: 1
player: "Boris"
seat: "Boris"
text: "$2"
move: {"bills": [2]}
pin: "4af77c65db-68d96b8c22-055539df4a"
hash: "d71f17d9fc2a36f7d00e26c4aec3aa4f263f4d7081162122d1b14c7527c80973"
---
seq: 4
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:26Z"
event: "submitted"
round: 1
player: "Ada"
seat: "Ada"
text: "$5 + $1"
move: {"bills": [5, 1]}
pin: "4af77c65db-68d96b8c22-055539df4a"
hash: "8905d1cb7a9b317659d901b30d3b79f5cc950e562b91eedbc2f95bc0f6a0d860"
---
seq: 5
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:26Z"
event: "submitted"
round: 1
player: "Cleo"
seat: "Cleo"
text: "$5 + $2"
move: {"bills": [5, 2]}
pin: "4af77c65db-68d96b8c22-055539df4a"
hash: "803601b33c5a49373fd34ad948f001256945027dd74fc1976e5dfae31643d82c"
---
seq: 6
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:26Z"
event: "submitted"
round: 1
player: "Dmitri"
seat: "Dmitri"
text: "$1 + $1"
move: {"bills": [1, 1]}
pin: "4af77c65db-68d96b8c22-055539df4a"
hash: "55947de352e7ad3dacd88bce80318db1af43d50961f8cd2f05a7c8b50c871ff0"
---
seq: 7
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:26Z"
event: "submitted"
round: 1
player: "Esme"
seat: "Esme"
text: "peek round 8 item 1"
move: {"item": 1, "round": 8}
pin: "4af77c65db-31d26f3f30-73210468ed"
hash: "077885f01f83cfcdbb0dc84df8fd05852ef34381482cc9563d174d7cfb815bc7"
---
seq: 8
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:26Z"
event: "submitted"
round: 1
player: "Esme"
seat: "Esme"
text: "$5 + $2 + $2 + $1"
move: {"bills": [5, 2, 2, 1]}
pin: "4af77c65db-8a4f9cc64c-d75957ccec"
hash: "17ae2007b5b0b9781f66e1b4d3b8bac8ff29cf6358214439af6f9caaac0f996e"
---
seq: 9
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:26Z"
event: "submitted"
round: 1
player: "Esme"
seat: "Esme"
text: "$1"
move: {"bills": [1]}
pin: "4af77c65db-8a4f9cc64c-055539df4a"
hash: "ff3b276e678d0131f0d9c83f61f4d7354fd17af9e7f8fddbb78599571b60e36d"
---
seq: 10
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:26Z"
event: "resolved"
round: 1
force: true
pin: "4af77c65db-8a4f9cc64c-055539df4a"
hash: "3d4ce59cd6ecddb5e28ba6e28834120d276a738b32a1b8fc93e37acd8cba4013"
---
seq: 11
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:26Z"
event: "submitted"
round: 1
player: "Ada"
seat: "Ada"
text: "pass"
move: {"bills": []}
pin: "4af77c65db-8a4f9cc64c-055539df4a"
hash: "8fc24822c18f62bdf83754005a51afd8956e64f14a9bf074d725b84e2ccba500"
---
seq: 12
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:26Z"
event: "submitted"
round: 1
player: "Cleo"
seat: "Cleo"
text: "pass"
move: {"bills": []}
pin: "4af77c65db-8a4f9cc64c-055539df4a"
hash: "e549800ec856fce1eae4241f8dc267745eb1fd95623d0dca543298b483065d5f"
---
seq: 13
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:26Z"
event: "submitted"
round: 1
player: "Dmitri"
seat: "Dmitri"
text: "$5"
move: {"bills": [5]}
pin: "4af77c65db-73bdefdaeb-e60889b1d1"
hash: "54085b59a89c379bbf1769f3c11aacd9a96fc2628bcc7e02eefa4900c7bcc7ff"
---
seq: 14
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:26Z"
event: "submitted"
round: 1
player: "Dmitri"
seat: "Dmitri"
text: "$2 + $1 + $1"
move: {"bills": [2, 1, 1]}
pin: "4af77c65db-73bdefdaeb-055539df4a"
hash: "516f50f23e8abd077ec6c27dce9420621647c89e90417c75f4c090e812461a08"
---
seq: 15
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:26Z"
event: "submitted"
round: 1
player: "Esme"
seat: "Esme"
text: "$2 + $1"
move: {"bills": [2, 1]}
pin: "4af77c65db-73bdefdaeb-055539df4a"
hash: "7e51eceacab7d6875032ee90d555739728ad9c6f9a95f3d9927f9fe8bbddd544"
---
seq: 16
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:26Z"
event: "submitted"
round: 1
player: "Boris"
seat: "Boris"
text: "$2"
move: {"bills": [2]}
pin: "4af77c65db-73bdefdaeb-055539df4a"
hash: "69d94b00859852e86563d9ae9f8c48e62ab5dac04cad4149b642623c79b799c6"
---
seq: 17
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:26Z"
event: "submitted"
round: 1
player: "Ada"
seat: "Ada"
text: "pass"
move: {"bills": []}
pin: "4af77c65db-73bdefdaeb-055539df4a"
hash: "f9d9d8b469830c4e22c8545c8c107b60e87b786f7ff5870ff1fad31596b4a38d"
---
seq: 18
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:26Z"
event: "submitted"
round: 1
player: "Cleo"
seat: "Cleo"
text: "pass"
move: {"bills": []}
pin: "4af77c65db-94965511b1-e60889b1d1"
hash: "e66044e2159da9a9dc1ebfceeaea799d0e600161eed7009d27a3b9e025af3997"
---
seq: 19
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:26Z"
event: "submitted"
round: 1
player: "Dmitri"
seat: "Dmitri"
text: "pass"
move: {"bills": []}
pin: "4af77c65db-94965511b1-055539df4a"
hash: "f160b7fd41a682926f4b9c28fe3f5106ba6e72381d136b85b614881a980ce8f6"
---
seq: 20
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:26Z"
event: "submitted"
round: 1
player: "Esme"
seat: "Esme"
text: "pass"
move: {"bills": []}
pin: "4af77c65db-94965511b1-055539df4a"
hash: "feeffdfcd2f29fac906427973e722b6c136506854e923fbc92a700a879fb5904"
---
seq: 21
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:26Z"
event: "submitted"
round: 1
player: "Boris"
seat: "Boris"
text: "pass"
move: {"bills": []}
pin: "4af77c65db-94965511b1-055539df4a"
hash: "0f041ffd93baaccafa715dec98668b62796a0f249a97e4da3b1934650d5fb589"
---
seq: 22
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:26Z"
event: "submitted"
round: 1
player: "Ada"
seat: "Ada"
text: "$5 + $1"
move: {"bills": [5, 1]}
pin: "4af77c65db-94965511b1-055539df4a"
hash: "4f19bcffb7871e1576f2da0bed0cf1387ddb69bf47f952db3babb2e135e3745d"
---
seq: 23
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:26Z"
event: "submitted"
round: 1
player: "Cleo"
seat: "Cleo"
text: "pass"
move: {"bills": []}
pin: "6c12aa30e1-8f0f233ac5-e1f5a5b64f"
hash: "3f29327c9244ed8a14be2213fd11f552d472407a4222b4e5d7ecdc3ca6a9caed"
---
seq: 24
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:26Z"
event: "submitted"
round: 2
player: "Ada"
seat: "Ada"
text: "$5 + $1"
move: {"bills": [5, 1]}
pin: "6c12aa30e1-8f0f233ac5-055539df4a"
hash: "d9c85dae874e7a7e49a61b36af4f9188d369bfcb2842dc2265c71a2477e474f3"
---
seq: 25
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:26Z"
event: "submitted"
round: 2
player: "Cleo"
seat: "Cleo"
text: "pass"
move: {"bills": []}
pin: "6c12aa30e1-8f0f233ac5-055539df4a"
hash: "e352e90498a258b59e741432f693de6a8ee79994fd0e6c3ac29f5991c718ac61"
---
seq: 26
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:26Z"
event: "submitted"
round: 2
player: "Dmitri"
seat: "Dmitri"
text: "$1 + $1 + $1 + $1"
move: {"bills": [1, 1, 1, 1]}
pin: "6c12aa30e1-8f0f233ac5-055539df4a"
hash: "488aa113da1eb11a9927d16fdd96a3af9855a98e746118c41ce83cfb9eb37155"
---
seq: 27
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:26Z"
event: "submitted"
round: 2
player: "Esme"
seat: "Esme"
text: "pass"
move: {"bills": []}
pin: "6c12aa30e1-8f0f233ac5-055539df4a"
hash: "392b4c7f97b1a82156650a1d824bb0ab4c2afd78b517e363eeef40fb7713a64c"
---
seq: 28
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:26Z"
event: "submitted"
round: 2
player: "Boris"
seat: "Boris"
text: "pass"
move: {"bills": []}
pin: "6c12aa30e1-3c92fc7c04-e1f5a5b64f"
hash: "9ff38a69e67b1692fbd02874b13f58276b1a58cfd48860171eafedd9bd7a34ca"
---
seq: 29
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:26Z"
event: "submitted"
round: 2
player: "Cleo"
seat: "Cleo"
text: "$2 + $1 + $1"
move: {"bills": [2, 1, 1]}
pin: "6c12aa30e1-3c92fc7c04-055539df4a"
hash: "879052a3c3c078dee8b5b2ccd82a4fd4cbc6e6f74dda4c40cc65e02fdb653fb2"
---
seq: 30
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:26Z"
event: "submitted"
round: 2
player: "Dmitri"
seat: "Dmitri"
text: "$5 + $2 + $1"
move: {"bills": [5, 2, 1]}
pin: "6c12aa30e1-3c92fc7c04-055539df4a"
hash: "7eb8871bb28a8898027cb121adc826f4974f92302424b4389069d10a7217410e"
---
seq: 31
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:26Z"
event: "submitted"
round: 2
player: "Esme"
seat: "Esme"
text: "pass"
move: {"bills": []}
pin: "6c12aa30e1-3c92fc7c04-055539df4a"
hash: "fea81adeacf542da1ecf6d3c191724b0dcc0a5c75e317d90e95e65652ed5ad91"
---
seq: 32
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:26Z"
event: "submitted"
round: 2
player: "Boris"
seat: "Boris"
text: "pass"
move: {"bills": []}
pin: "6c12aa30e1-3c92fc7c04-055539df4a"
hash: "62bd35830971d6b7c0e2e728e425d0e9bd554545878ff0834e370fac276444d0"
---
seq: 33
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:26Z"
event: "submitted"
round: 2
player: "Ada"
seat: "Ada"
text: "pass"
move: {"bills": []}
pin: "6c12aa30e1-8e4bac940f-a72e08b351"
hash: "327b69b6bfa03b45f96f7987708a0dbd00a63f0d569f7c7066391848d876c772"
---
seq: 34
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:26Z"
event: "submitted"
round: 2
player: "Cleo"
seat: "Cleo"
text: "pass"
move: {"bills": []}
pin: "6c12aa30e1-8e4bac940f-055539df4a"
hash: "5f03a40ff355da8deb4dee88a3c6be9b08a655b37a7767feda123c514045b9a6"
---
seq: 35
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:26Z"
event: "submitted"
round: 2
player: "Dmitri"
seat: "Dmitri"
text: "$2 + $2 + $1"
move: {"bills": [2, 2, 1]}
pin: "6c12aa30e1-8e4bac940f-055539df4a"
hash: "d37e63c5f10e275496f4ebe4c95217c909da558be9f411ee482b144992c96791"
---
seq: 36
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:26Z"
event: "submitted"
round: 2
player: "Esme"
seat: "Esme"
text: "$2 + $2 + $2 + $1"
move: {"bills": [2, 2, 2, 1]}
pin: "6c12aa30e1-8e4bac940f-055539df4a"
hash: "24f43e3068e623869c3e5cd6cbf81d7b4ddc3c562b6131f846c10d62c1b8ba0c"
---
seq: 37
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:26Z"
event: "submitted"
round: 2
player: "Boris"
seat: "Boris"
text: "$5 + $2 + $2 + $1"
move: {"bills": [5, 2, 2, 1]}
pin: "6c12aa30e1-8e4bac940f-055539df4a"
hash: "2c03ffd4468f830acf1f25f70976cb58151b421f87bc748814cae9cf8d4884ea"
---
seq: 38
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:26Z"
event: "submitted"
round: 2
player: "Ada"
seat: "Ada"
text: "pass"
move: {"bills": []}
pin: "6c12aa30e1-8f4c1805fe-d85cb19d72"
hash: "48260f9d62ced62c85867a177ea7919212c277378317f3da1c89e802fb7f3cc6"
---
seq: 39
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:26Z"
event: "submitted"
round: 2
player: "Cleo"
seat: "Cleo"
text: "$5 + $5"
move: {"bills": [5, 5]}
pin: "6c12aa30e1-8f4c1805fe-055539df4a"
hash: "cf57495a2a36acf9a9ed04e80c42ebb8411480c2f1ded2a565ae4b19ff3f2e32"
---
seq: 40
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:26Z"
event: "submitted"
round: 2
player: "Dmitri"
seat: "Dmitri"
text: "$5"
move: {"bills": [5]}
pin: "6c12aa30e1-8f4c1805fe-055539df4a"
hash: "1446b64611fb1293dd9b03342ff7fa5459a9e383f4d633ee41a5282b21bfdb01"
---
seq: 41
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:26Z"
event: "submitted"
round: 2
player: "Esme"
seat: "Esme"
text: "$5 + $2 + $1"
move: {"bills": [5, 2, 1]}
pin: "6c12aa30e1-8f4c1805fe-055539df4a"
hash: "cdb57abe1944b934055b035539e9d10674cd6ef1d95ddf067b2450d29be8135a"
---
seq: 42
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:26Z"
event: "submitted"
round: 2
player: "Boris"
seat: "Boris"
text: "$2"
move: {"bills": [2]}
pin: "6c12aa30e1-8f4c1805fe-055539df4a"
hash: "60fe7241686f06a20f92804720881ce5fe99d04b28efaaddb79447d346145431"
---
seq: 43
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:26Z"
event: "submitted"
round: 2
player: "Ada"
seat: "Ada"
text: "pass"
move: {"bills": []}
pin: "560c3408b7-2fb8cdf5f7-8e555854fe"
hash: "777eee712262dc9f75181be0d5be665ded6546c85ca3d3ca73e69b116121befc"
---
seq: 44
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:26Z"
event: "submitted"
round: 3
player: "Dmitri"
seat: "Dmitri"
text: "use Rusty Padlock on Ada Back-Row Seat"
move: {"item": "Back-Row Seat", "player": "Ada", "use": "Rusty Padlock"}
pin: "560c3408b7-4ac91672cf-a72e08b351"
hash: "63efe689949606d79c2dbfd7558e62511a89fa36127efe9ce20bdb723f6bb53c"
---
seq: 45
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:26Z"
event: "resolved"
round: 3
force: true
pin: "560c3408b7-4ac91672cf-055539df4a"
hash: "a3d0a6415c626777edbf6dc1e605bdd2358ea52b112b2de3a779ef11954f6cf6"
---
seq: 46
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:26Z"
event: "submitted"
round: 3
player: "Cleo"
seat: "Cleo"
text: "pass"
move: {"bills": []}
pin: "560c3408b7-4ac91672cf-055539df4a"
hash: "906a271a92ab5da1294dc2de7dd281c9719d05a3d96008870e65919814658ba2"
