"""Who will read what is typed into a field. Each field for text names one of these."""

AUDIENCES = {
    "host": "Only you see this.",
    "everyone": "Posted for everyone.",
    "player": "Told to this player, and to everyone if you post it.",
    "parties": "Only you and these two players see this.",
    "signers": "Only you and the signers see this.",
    "chosen": "Read by whoever you choose below.",
    "message": "Only you and the sender see the words. Others may see the move, as it is read.",
    "move": "The sender is told. Everyone may see it when the rules say, or once the game is over.",
    "time": "Players may see when a move was sent.",
    "payment": "These two players are told. Others may see it in a public holding or a report.",
    "change": "This player is told. Others may see it in a public holding or a report.",
    "stands": "Everyone is told that its round's result stands.",
    "game-name": "Players see it on the report's file, and in a season's posts and exports.",
    "season-name": "Players see it at the head of the exported standings.",
    "roster": "Names are posted. A balance goes only to its owner, unless its account is public.",
    "players": "Players see it.",
    "setting": "Players may read this in the rulebook, or in their copy of the ledger.",
    "file-name": "Players may see this name.",
    "game-file": "Players get its rulebook, and the whole file in their copy of the ledger.",
}
