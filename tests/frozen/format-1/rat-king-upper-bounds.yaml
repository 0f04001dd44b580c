# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T08:48:41Z"
event: "opened"
format: 1
game: "rat-king"
rules: 1
players: ["Ada", "Boris", "Cleo", "Dmitri", "Esme", "Farid", "Gus", "Hana", "Ivo", "Jun", "Kai", "Lena"]
settings: {"abilities": true, "break_every": 1000000000, "break_minutes": 1000000000, "cap": 1000000000, "cheese": 1000000000, "deadline_hours": 8784, "fives": 1000, "format": "plain", "garnets": {"Ada": 1000000000}, "items": {"items": [{"effects": [{"bills": [], "by": 3, "count": 1, "do": "change_cap", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [1, 1, 1], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "passive", "name": "Gilded Purse", "quiet": false, "text": "You may bid $3 more than the cap. It comes with three $1 bills inside.", "uses": 1}, {"effects": [{"bills": [], "by": 1, "count": 1, "do": "change_worth", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [], "by": 1, "count": 1, "do": "revalue_gift", "gift": "pop", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "passive", "name": "Crooked Scales", "quiet": false, "text": "Your bids count as $1 more than you pay. Each of your Pops counts as $1 more too.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "hide_count", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [], "by": -1, "count": 1, "do": "change_cap", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "passive", "name": "Velvet Glove", "quiet": false, "text": "Nobody is told how many bills you bid. Your cap is $1 lower.", "uses": 1}, {"effects": [{"bills": [], "by": -2, "count": 1, "do": "revalue_gift", "gift": "pop", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [], "by": 5, "count": 1, "do": "revalue_gift", "gift": "cheese", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "passive", "name": "Sweet Tooth", "quiet": false, "text": "Each of your Pops counts as $2 less, and each of your Cheeses as $5 more.", "uses": 1}, {"effects": [{"bills": [], "by": -8, "count": 1, "do": "revalue_gift", "gift": "cheese", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [], "by": 2, "count": 1, "do": "revalue_gift", "gift": "pop", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "passive", "name": "Iron Stomach", "quiet": false, "text": "Each of your Cheeses counts as $8 less, and each of your Pops as $2 more.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "lose_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "after_round", "who": "self"}, {"bills": [], "by": -2, "count": 1, "do": "change_cap", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "passive", "name": "Leaky Pocket", "quiet": false, "text": "Your largest bill falls out at the end of every round. Your cap is $2 lower.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "drop_gift", "gift": "pop", "lots": null, "pick": "largest", "text": "", "when": "after_win", "who": "self"}, {"bills": [2], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "after_loss", "who": "self"}], "kind": "passive", "name": "Tin Crown", "quiet": false, "text": "Whenever you win a later lot, drop a Pop. Whenever you bid and lose, gain a $2 bill.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "shield", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [], "by": 0, "count": 1, "do": "add_gift", "gift": "pop", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "passive", "name": "Plague Mask", "quiet": false, "text": "Other players' items can't touch you or yours, for good or ill. You get a Pop for wearing it.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "see_bid", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "right"}, {"bills": [1], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "after_round", "who": "self"}], "kind": "passive", "name": "Brass Keyhole", "quiet": false, "text": "You see every bid of the player before you in turn order. Gain a $1 bill at the end of every round.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "open_next", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "after_lot", "who": "left"}, {"bills": [1], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "after_pass", "who": "self"}], "kind": "passive", "name": "Back-Row Seat", "quiet": false, "text": "You bid last on every lot. Whenever you pass, gain a $1 bill.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "give_bills", "gift": null, "lots": null, "pick": "smallest", "text": "", "when": "after_loss", "who": "chosen"}, {"bills": [], "by": 1, "count": 1, "do": "change_worth", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "chosen"}], "kind": "passive", "name": "Grudge Book", "quiet": false, "text": "Choose a player. Whenever you bid and lose, hand them your smallest bill. Their bids count as $1 more.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 2, "do": "lose_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [], "by": 0, "count": 1, "do": "lose_bills", "gift": null, "lots": null, "pick": "smallest", "text": "", "when": "now", "who": "others"}], "kind": "instant", "name": "Bonfire Barrel", "quiet": false, "text": "Burn your two largest bills. Everyone else burns their smallest.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "drop_gift", "gift": "cheese", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [5, 5], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "instant", "name": "Fool's Gold", "quiet": false, "text": "Drop a Cheese, if you have one. Either way, gain two $5 bills.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 2, "do": "give_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "chosen"}, {"bills": [], "by": -3, "count": 1, "do": "change_cap", "gift": null, "lots": 4, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "instant", "name": "Hot Potato", "quiet": false, "text": "Hand your two largest bills to a player you choose. Your cap is $3 lower for the next four lots.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1000, "do": "swap_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "chosen"}], "kind": "instant", "name": "Changeling Wallet", "quiet": false, "text": "Swap all your bills with a player you choose, sight unseen.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "add_gift", "gift": "pop", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "others"}, {"bills": [], "by": -2, "count": 1, "do": "change_worth", "gift": null, "lots": 2, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "instant", "name": "Candy Cannon", "quiet": false, "text": "Everyone else gets a Pop. The recoil costs you; your bids count as $2 less on the next two lots.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 3, "do": "drop_gift", "gift": "pop", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [2, 2, 2], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "instant", "name": "Dentist's Pliers", "quiet": false, "text": "Drop up to three Pops. Either way, gain three $2 bills.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "add_gift", "gift": "cheese", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "chosen"}, {"bills": [], "by": 0, "count": 2, "do": "add_gift", "gift": "pop", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "instant", "name": "Ripe Surprise", "quiet": false, "text": "A player you choose gets a Cheese. You get two Pops.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 4, "do": "see_item", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [], "by": -2, "count": 1, "do": "change_cap", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "instant", "name": "Cracked Crystal", "quiet": false, "text": "See the next four items that have not been announced. Dazzled, you bid on the next lot with a cap $2 lower.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "see_wallet", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "others"}, {"bills": [2], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "instant", "name": "Royal Audit", "quiet": false, "text": "See everyone's bills. The refund is a $2 bill.", "uses": 1}, {"effects": [{"bills": [], "by": -3, "count": 1, "do": "change_cap", "gift": null, "lots": 2, "pick": "largest", "text": "", "when": "now", "who": "others"}, {"bills": [5], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "instant", "name": "Credit Crunch", "quiet": false, "text": "Everyone else's cap is $3 lower for the next two lots. Gain a $5 bill.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "lose_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "everyone"}, {"bills": [1, 1, 1], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "everyone"}], "kind": "instant", "name": "Penny Grinder", "quiet": false, "text": "Every player, you included, loses their largest bill and gains three $1 bills.", "uses": 1}, {"effects": [{"bills": [], "by": 2, "count": 1, "do": "fake_count", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "usable", "name": "Padded Envelope", "quiet": true, "text": "Twice, in secret, have your bid on a lot announced as two bills more than it is.", "uses": 2}, {"effects": [{"bills": [], "by": 2, "count": 1, "do": "change_worth", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [1], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "usable", "name": "Loaded Coin", "quiet": true, "text": "Once, in secret, make your bid on a lot count as $2 more. Gain a $1 bill.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "see_bid", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "others"}, {"bills": [], "by": -1, "count": 1, "do": "change_worth", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "usable", "name": "Opera Glasses", "quiet": false, "text": "See every other bid on one lot. Your own counts as $1 less on it.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "take_lot", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [5], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "usable", "name": "Grappling Hook", "quiet": false, "text": "End the bidding and take the lot. It counts as a win, but you spend nothing, and gain a $5 bill.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "destroy_lot", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "usable", "name": "Trapdoor Lever", "quiet": false, "text": "End the bidding and destroy the lot. Nobody wins it, pays or gets a Pop.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "redirect_lot", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "usable", "name": "Forged Label", "quiet": false, "text": "Whoever wins the lot still pays, but the item comes to you, wanted or not.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "steal_item", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [2], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "usable", "name": "Sticky Fingers", "quiet": false, "text": "Steal another player's passive or usable item. A $2 bill sticks to you too.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "copy_item", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [], "by": -2, "count": 1, "do": "change_cap", "gift": null, "lots": 2, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "usable", "name": "Funhouse Mirror", "quiet": false, "text": "Gain a copy of another player's passive or usable item. Your cap is $2 lower for two lots.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "block_item", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [1], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "usable", "name": "Rusty Padlock", "quiet": false, "text": "Lock away another player's passive or usable item for good. Gain a $1 bill.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "move_gift", "gift": "pop", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "chosen"}, {"bills": [], "by": 0, "count": 1, "do": "take_bills", "gift": null, "lots": null, "pick": "smallest", "text": "", "when": "now", "who": "chosen"}], "kind": "usable", "name": "Regifting Box", "quiet": false, "text": "Twice, pass one of your Pops to a player you choose, and take their smallest bill in return.", "uses": 2}], "order": "shuffled"}, "lots": 32, "ones": 1000, "peeks": 1000000000, "pop": 1000000000, "pregame_minutes": 1000000000, "prize_garnets": 1000000000, "prize_tokens": 1000000000, "proofs": true, "rounds": 1, "tie_tokens": "shared", "timezone": "UTC", "turn_order": "shuffled", "twos": 1000, "wording": {}}
secret: "40d4b36722cc0262fd60f6deb1e7add42dc54bcfd4a3b96591153dba49ee4e51"
result: "b4490cc1fc7b536ce17e34d1c87af988"
hash: "4c7d9b846196d5ce76a08149e716e40fab1e90ce8214bd27b1c675579d571b2d"
---
seq: 2
at: "2026-03-01T18:01:00Z"
logged: "2026-12-25T08:48:41Z"
event: "resolved"
result: "bc9108263d1542158e414e3384745a3c"
hash: "3d0866138d1e2f5eb0ff7182c6b43aa73e9f101e2029e39953f51965fa985a8f"
---
seq: 3
at: "2026-03-01T18:02:00Z"
logged: "2026-12-25T08:48:41Z"
event: "submitted"
player: "Dmitri"
text: "1000 x $5"
move: {"bills": [5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5]}
result: "adbd2bcd3ff6d88c31700b5ecd2724a3"
hash: "f2852e43e2c3e5669646b4d572ef73c44ca62c87cfb1b34a5decc1ad5a95cd12"
---
seq: 4
at: "2026-03-01T18:03:00Z"
logged: "2026-12-25T08:48:41Z"
event: "submitted"
player: "Hana"
text: "$2"
move: {"bills": [2]}
result: "9261c1c9ba0f9356d66cb7b95a77aa25"
hash: "3a1671c72369e19e1006ff57a18605cade720b156099afe7f918d36d51a10645"
---
seq: 5
at: "2026-03-01T18:04:00Z"
logged: "2026-12-25T08:48:41Z"
event: "submitted"
player: "Kai"
text: "$5 + $5 + $1 + $1"
move: {"bills": [5, 5, 1, 1]}
result: "a099c6fd6f34a77e8e3f396fbd2c5001"
hash: "c162e7d2a69434f3a751c20ca341f8d1848b57da56a3d9c6a13dc3fffad65653"
---
seq: 6
at: "2026-03-01T18:05:00Z"
logged: "2026-12-25T08:48:41Z"
event: "submitted"
player: "Boris"
text: "$5 + $2"
move: {"bills": [5, 2]}
result: "091d361206c303878e769ebb823c4646"
hash: "01131e8fedbe00f3ddc224a3ef79d43c5a8cee195a37133ea1da84e750dff1d4"
---
seq: 7
at: "2026-03-01T18:06:00Z"
logged: "2026-12-25T08:48:41Z"
event: "submitted"
player: "Lena"
text: "$5 + $2 + $2"
move: {"bills": [5, 2, 2]}
result: "5aa1c3a35a4c5b5a0542b7ea4a4def66"
hash: "91f9f5862506276074a2cd9f150172ca4347971809c0a3ee5ced526fb73a3746"
---
seq: 8
at: "2026-03-01T18:07:00Z"
logged: "2026-12-25T08:48:41Z"
event: "submitted"
player: "Jun"
text: "$2"
move: {"bills": [2]}
result: "ab5665ef1ea10fb47298837897bf6ba8"
hash: "131eae640ec331e5bb9f50229c0ee54204a4c13bf940c58c8def8df23601d8a4"
---
seq: 9
at: "2026-03-01T18:08:00Z"
logged: "2026-12-25T08:48:41Z"
event: "submitted"
player: "Cleo"
text: "$5 + $2"
move: {"bills": [5, 2]}
result: "f2ddd2ce75a42746a8b0a50d31202533"
hash: "f8a5718a843cd20dcfd7156d130b17e4c144db7bc2734670d01c271e9daf0871"
---
seq: 10
at: "2026-03-01T18:09:00Z"
logged: "2026-12-25T08:48:41Z"
event: "submitted"
player: "Farid"
text: "$5 + $2 + $1"
move: {"bills": [5, 2, 1]}
result: "2686f6ce419d5c414ac912f636a7aad6"
hash: "b2e4d2b02a5ebe898a304f8f18a735692d735b7cfb4ca653259972052393cee8"
---
seq: 11
at: "2026-03-01T18:10:00Z"
logged: "2026-12-25T08:48:41Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"bills": []}
result: "c87b919e2f168bf890d3fdf52cd06c12"
hash: "4f47ca0019feb6b6285ca2a58f2c267c39c4dd3cb88fb2932f3a7401857c6cd4"
---
seq: 12
at: "2026-03-01T18:11:00Z"
logged: "2026-12-25T08:48:41Z"
event: "submitted"
player: "Gus"
text: "$5 + $5 + $2 + $1"
move: {"bills": [5, 5, 2, 1]}
result: "c7d0e464ce66dad8246c77a2bff7a31e"
hash: "14541c07d9068d2797fa9295b8b5f1f543c7fc235885693fdb6f4b254f09c3a3"
---
seq: 13
at: "2026-03-01T18:12:00Z"
logged: "2026-12-25T08:48:41Z"
event: "submitted"
player: "Ivo"
text: "$5"
move: {"bills": [5]}
result: "48d07f25bccddbf57827c3fe6148b002"
hash: "cd8f4f0980577525e80cfc4b68aec7f8f247894a155350c56538da03d2d21a9e"
---
seq: 14
at: "2026-03-01T18:13:00Z"
logged: "2026-12-25T08:48:41Z"
event: "submitted"
player: "Esme"
text: "$5 + $2 + $1"
move: {"bills": [5, 2, 1]}
result: "ed38a2eeb902c70f6a3eb4dcb513d07a"
hash: "b172803eb2df1dbbf597535c43e46e10eef0df27ff9ba226a4d37c09ec5078c7"
---
seq: 15
at: "2026-03-01T18:14:00Z"
logged: "2026-12-25T08:48:41Z"
event: "submitted"
player: "Dmitri"
text: "use Grappling Hook"
move: {"item": null, "player": null, "use": "Grappling Hook"}
result: "4e2069732817c0fceedcbb7733daf306"
hash: "d55ae443788ca9da795f1ead138fd50abf133a382a86956c4f1059c53bf24048"
---
seq: 16
at: "2026-03-01T18:15:00Z"
logged: "2026-12-25T08:48:41Z"
event: "submitted"
player: "Dmitri"
text: "$5 + $1"
move: {"bills": [5, 1]}
result: "0029c36e0c3121e6a67d54dbdc25bef8"
hash: "f8899c0ed65fe0d2984b6fc6cb4a52216b56e8e4148f6cf2b1f3dfd09c4a52f7"
