rounds: 2
