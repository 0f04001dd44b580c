title: Three Crowns
summary: Spend the garnets that you have saved all season on three crowns.
players: 2 to 12
rounds: 3
carry: [garnets]
trades: [garnets]
columns:
  garnets: {start: 5, seen: private}
  crowns: {start: 0, seen: public}
round:
  - ask: Bid garnets for this round's crown.
    for:
      bid: {number: 0 to garnets, default: 0}
  - public:
      won: PLACE(bid, -seat) = 1
    rule: The highest bid buys the crown. Of equal bids, the earlier seat's wins.
  - set:
      garnets: garnets - IF(won, bid, 0)
      crowns: crowns + IF(won, 1, 0)
    rule: Only the buyer pays.
  - post: "The crown goes to {WHO(players.won)}."
finish:
  - public:
      champion: PLACE(crowns, garnets, -seat) = 1
    rule: The most crowns is best. Garnets left break a tie, and then the earlier seat.
  - win: champion
    rule: The best player wins. Nobody's garnets are revealed.
