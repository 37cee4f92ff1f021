"""Plays a level through `tilefair play --stream`: python3 bot.py LEVEL [TILEFAIR]"""

import json
import subprocess
import sys
from typing import Any

Position = dict[str, Any]

level, program = sys.argv[1], sys.argv[2] if len(sys.argv) > 2 else "tilefair"
game = subprocess.Popen([program, "play", level, "--stream"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def ask(line: str | None = None) -> Position:
    assert game.stdin and game.stdout
    if line:
        print(line, file=game.stdin, flush=True)
    answer: Position = json.loads(game.stdout.readline() or sys.exit(game.wait()))
    return answer


def worth(position: Position) -> tuple[bool, bool, float, int]:
    done = sum(goal["done"] / max(goal["needed"], 1) for goal in position["goals"])
    return position["status"] == "won", position["status"] != "lost", done, position.get("score", 0)


position = ask()
moves: list[str] = []
while position["legal"] and len(moves) < 500:
    # Every move is tried against the same imagined future.
    moves.append(max(position["legal"], key=lambda move: worth(ask(f"try {len(moves)} {move}"))))
    position = ask(moves[-1])
print(position["status"], *moves)
