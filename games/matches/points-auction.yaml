title: Points Auction
summary: Everyone has four points to sell. Bid for the others', and be paid for your own.
credit: Adapted from a match that Nearco ran on the Liar Game Tournament forum (2011). There the seller
  settles ties and unsold points. The length and the winning condition are ours.
deadline_hours: 48
players: 6 to 16
rounds: 3
columns:
  cash: {start: 100, seen: private}
  points: {start: 0, seen: public}
tables:
  sellers:
    rows: players
round:
  - ask: Bid for a point from any of the other players.
    for:
      bid: {number: 1 to cash, each: sellers, where: row <> me}
    require:
      SUM(sellers.bid) <= cash: You have only {cash}.
    rule: Each player has four points to sell every round, one to a buyer, and can't keep them.
  - public:
      won: PLACE(bid, -sent) <= 4
    rule: The four highest bids on each seller win. Of equal bids, the one sent first is higher.
  - secret:
      takings: SUM(players.won * players.bid)
    rule: Each winning bid is paid to the seller. Losing bids cost nothing.
  - private:
      spent: SUM(sellers.won * sellers.bid)
      earned: me.takings
    rule: You are told what you spent and earned in all, but not who paid what. The buyers of each seller are posted.
  - set:
      cash: cash - spent + earned
      points: points + SUM(sellers.won)
    rule: Each winning bid scores a point.
  - post: "{row} sold to {WHO(players.won)|nobody}."
  - tell: You spent {spent} and earned {earned}.
finish:
  - public:
      spare: cash
    rule: Everyone's cash is revealed.
  - post: "Cash left: {spare}."
  - win: PLACE(points, spare) = 1
    rule: The most points wins. Cash left breaks a tie.
