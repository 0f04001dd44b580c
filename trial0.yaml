title: Worth
players: 2
rounds: 5
carry: [gold]
columns:
  gold: {start: 5, seen: private}
  worth: {start: 0, seen: private}
  turns: {start: 0, seen: private}
tables:
  lots:
    rows: [A, B]
    columns:
      top: {seen: secret}
round:
  - ask: Bid.
    for: {bid: {number: 0 to gold, default: 0}}
  - set:
      worth: 10
      turns: turns + 1
      top: 1
