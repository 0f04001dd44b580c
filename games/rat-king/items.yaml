# yaml-language-server: $schema=../../schemas/rat-king.items.json
# The standard items. docs/items.md explains how to write your own.
order: shuffled
items:
  # Passive: they last for the rest of the game.
  - name: Gilded Purse
    kind: passive
    text: You may bid $3 more than the cap. It comes with three $1 bills inside.
    effects:
      - {do: change_cap, by: 3}
      - {do: gain_bills, bills: [1, 1, 1]}
  - name: Crooked Scales
    kind: passive
    text: Your bids count as $1 more than you pay. Each of your Pops counts as $1 more too.
    effects:
      - {do: change_worth, by: 1}
      - {do: revalue_gift, gift: pop, by: 1}
  - name: Velvet Glove
    kind: passive
    text: Nobody is told how many bills you bid. Your cap is $1 lower.
    effects:
      - {do: hide_count}
      - {do: change_cap, by: -1}
  - name: Sweet Tooth
    kind: passive
    text: Each of your Pops counts as $2 less, and each of your Cheeses as $5 more.
    effects:
      - {do: revalue_gift, gift: pop, by: -2}
      - {do: revalue_gift, gift: cheese, by: 5}
  - name: Iron Stomach
    kind: passive
    text: Each of your Cheeses counts as $8 less, and each of your Pops as $2 more.
    effects:
      - {do: revalue_gift, gift: cheese, by: -8}
      - {do: revalue_gift, gift: pop, by: 2}
  - name: Leaky Pocket
    kind: passive
    text: Your largest bill falls out at the end of every round. Your cap is $2 lower.
    effects:
      - {do: lose_bills, when: after_round}
      - {do: change_cap, by: -2}
  - name: Tin Crown
    kind: passive
    text: Whenever you win a later lot, drop a Pop. Whenever you bid and lose, gain a $2 bill.
    effects:
      - {do: drop_gift, gift: pop, when: after_win}
      - {do: gain_bills, bills: [2], when: after_loss}
  - name: Plague Mask
    kind: passive
    text: Other players' items can't touch you or yours, for good or ill. You get a Pop for wearing it.
    effects:
      - {do: shield}
      - {do: add_gift, gift: pop}
  - name: Brass Keyhole
    kind: passive
    text: You see every bid of the player before you in turn order. Gain a $1 bill at the end of every round.
    effects:
      - {do: see_bid, who: right}
      - {do: gain_bills, bills: [1], when: after_round}
  - name: Back-Row Seat
    kind: passive
    text: You bid last on every lot. Whenever you pass, gain a $1 bill.
    effects:
      - {do: open_next, who: left, when: after_lot}
      - {do: gain_bills, bills: [1], when: after_pass}
  - name: Grudge Book
    kind: passive
    text: Choose a player. Whenever you bid and lose, hand them your smallest bill. Their bids count as $1 more.
    effects:
      - {do: give_bills, who: chosen, pick: smallest, when: after_loss}
      - {do: change_worth, who: chosen, by: 1}

  # Instant: they fire on winning.
  - name: Bonfire Barrel
    kind: instant
    text: Burn your two largest bills. Everyone else burns their smallest.
    effects:
      - {do: lose_bills, count: 2}
      - {do: lose_bills, who: others, pick: smallest}
  - name: Fool's Gold
    kind: instant
    text: Drop a Cheese, if you have one. Either way, gain two $5 bills.
    effects:
      - {do: drop_gift, gift: cheese}
      - {do: gain_bills, bills: [5, 5]}
  - name: Hot Potato
    kind: instant
    text: Hand your two largest bills to a player you choose. Your cap is $3 lower for the next four lots.
    effects:
      - {do: give_bills, who: chosen, count: 2}
      - {do: change_cap, by: -3, lots: 4}
  - name: Changeling Wallet
    kind: instant
    text: Swap all your bills with a player you choose, sight unseen.
    effects:
      - {do: swap_bills, who: chosen, count: 1000}
  - name: Candy Cannon
    kind: instant
    text: Everyone else gets a Pop. The recoil costs you; your bids count as $2 less on the next two lots.
    effects:
      - {do: add_gift, who: others, gift: pop}
      - {do: change_worth, by: -2, lots: 2}
  - name: Dentist's Pliers
    kind: instant
    text: Drop up to three Pops. Either way, gain three $2 bills.
    effects:
      - {do: drop_gift, gift: pop, count: 3}
      - {do: gain_bills, bills: [2, 2, 2]}
  - name: Ripe Surprise
    kind: instant
    text: A player you choose gets a Cheese. You get two Pops.
    effects:
      - {do: add_gift, who: chosen, gift: cheese}
      - {do: add_gift, gift: pop, count: 2}
  - name: Cracked Crystal
    kind: instant
    text: See the next four items that have not been announced. Dazzled, you bid on the next lot with a cap $2 lower.
    effects:
      - {do: see_item, count: 4}
      - {do: change_cap, by: -2}
  - name: Royal Audit
    kind: instant
    text: See everyone's bills. The refund is a $2 bill.
    effects:
      - {do: see_wallet, who: others}
      - {do: gain_bills, bills: [2]}
  - name: Credit Crunch
    kind: instant
    text: Everyone else's cap is $3 lower for the next two lots. Gain a $5 bill.
    effects:
      - {do: change_cap, who: others, by: -3, lots: 2}
      - {do: gain_bills, bills: [5]}
  - name: Penny Grinder
    kind: instant
    text: Every player, you included, loses their largest bill and gains three $1 bills.
    effects:
      - {do: lose_bills, who: everyone}
      - {do: gain_bills, who: everyone, bills: [1, 1, 1]}

  # Usable: kept until "use ITEM".
  - name: Padded Envelope
    kind: usable
    uses: 2
    quiet: true
    text: Twice, in secret, have your bid on a lot announced as two bills more than it is.
    effects:
      - {do: fake_count, by: 2}
  - name: Loaded Coin
    kind: usable
    quiet: true
    text: Once, in secret, make your bid on a lot count as $2 more. Gain a $1 bill.
    effects:
      - {do: change_worth, by: 2}
      - {do: gain_bills, bills: [1]}
  - name: Opera Glasses
    kind: usable
    text: See every other bid on one lot. Your own counts as $1 less on it.
    effects:
      - {do: see_bid, who: others}
      - {do: change_worth, by: -1}
  - name: Grappling Hook
    kind: usable
    text: End the bidding and take the lot. It counts as a win, but you spend nothing, and gain a $5 bill.
    effects:
      - {do: take_lot}
      - {do: gain_bills, bills: [5]}
  - name: Trapdoor Lever
    kind: usable
    text: End the bidding and destroy the lot. Nobody wins it, pays or gets a Pop.
    effects:
      - {do: destroy_lot}
  - name: Forged Label
    kind: usable
    text: Whoever wins the lot still pays, but the item comes to you, wanted or not.
    effects:
      - {do: redirect_lot}
  - name: Sticky Fingers
    kind: usable
    text: Steal another player's passive or usable item. A $2 bill sticks to you too.
    effects:
      - {do: steal_item}
      - {do: gain_bills, bills: [2]}
  - name: Funhouse Mirror
    kind: usable
    text: Gain a copy of another player's passive or usable item. Your cap is $2 lower for two lots.
    effects:
      - {do: copy_item}
      - {do: change_cap, by: -2, lots: 2}
  - name: Rusty Padlock
    kind: usable
    text: Lock away another player's passive or usable item for good. Gain a $1 bill.
    effects:
      - {do: block_item}
      - {do: gain_bills, bills: [1]}
  - name: Regifting Box
    kind: usable
    uses: 2
    text: Twice, pass one of your Pops to a player you choose, and take their smallest bill in return.
    effects:
      - {do: move_gift, who: chosen, gift: pop}
      - {do: take_bills, who: chosen, pick: smallest}
