# What `dealer demo season` plays. A `game` that ends in .yaml is a file in this folder.
players: [Ada, Boris, Cleo, Dmitri, Elif, Farid]
accounts: {garnets: 6, tokens: 0, bank: 300}
public: [garnets, tokens]
matches:
  - name: opener
    transfers:
      - {giver: Ada, taker: Boris, account: garnets, amount: "1"}
    game: rat-king
    settings: {rounds: 2, abilities: false}
    strategy: spender
    out: at risk
    reason: Last in the opening match.
  - name: semi
    fines:
      - {player: Cleo, account: bank, change: "-5m", reason: Late twice.}
    game: human-auction
    settings: {rounds: 3}
    strategy: collector
    reason: Outside the top three.
  - name: final
    game: final.yaml
    strategy: random
    reason: Beaten in the final.
