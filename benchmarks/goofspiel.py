"""The moves a second that OpenSpiel's goofspiel makes in random play, driven from Python."""

import importlib
import random
import time


def moves_a_second(seconds: float = 3) -> float:
    game = importlib.import_module("pyspiel").load_game("goofspiel")
    rng = random.Random(0)
    moves = 0
    start = time.process_time()
    players = range(game.num_players())
    while time.process_time() - start < seconds:
        state = game.new_initial_state()
        while not state.is_terminal():
            if state.is_chance_node():
                state.apply_action(rng.choice(state.legal_actions()))
            else:
                state.apply_actions([rng.choice(state.legal_actions(player)) for player in players])
                moves += len(players)
    return moves / (time.process_time() - start)
