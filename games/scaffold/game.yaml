# Think of a spreadsheet with a row for each player, and a list of steps that fill it in.
# Indent with spaces. Words after a # are notes, which dealer ignores.
title: My Game
summary: Bid in secret for a prize that grows each round.
players: 2 to 8
rounds: 3
deadline_hours: 24

# What lasts from round to round. seen is public, team, private (its owner) or secret (you).
columns:
  coins: {start: 20, seen: private}
  points: {start: 0, seen: public}

# These steps run from top to bottom, once a round.
round:
  # Wait for everyone's move. A move is private to its sender.
  - ask: The prize is worth {round}. How many coins do you bid?
    for:
      bid: {number: 0 to coins, default: 0}

  # To reveal something, work it out in a public step. A post can't use bid directly.
  - public:
      won: AND(bid > 0, PLACE(bid, -sent) = 1)
    rule: The highest bid above 0 wins. Of equal bids, the one sent first does.

  # A formula is written for one player, and applies to each. players.bid is the whole column.
  - set:
      coins: coins - IF(won, bid, 0)
      points: points + IF(won, round, 0)
    rule: The winner pays their bid, and scores the number of the round.

  # A message needs quotes if it starts with { or has a colon in it.
  - post: "The prize goes to: {WHO(players.won)|nobody}."
  - tell: You bid {bid}.

finish:
  - win: PLACE(points) = 1
    rule: The most points wins. A tie is shared.
