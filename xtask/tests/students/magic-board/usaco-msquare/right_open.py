"""
LANG: PYTHON3
TASK: msquare
"""
from operator import itemgetter

target = tuple(open("msquare.in").read().split())
moves = {"A": itemgetter(7, 6, 5, 4, 3, 2, 1, 0), "B": itemgetter(3, 0, 1, 2, 5, 6, 7, 4), "C": itemgetter(0, 6, 1, 3, 4, 2, 5, 7)}
queue = [tuple("12345678")]
way = {queue[0]: ""}
for board in queue:
    if board == target:
        break
    for name, move in moves.items():
        if move(board) not in way:
            way[move(board)] = way[board] + name
            queue.append(move(board))
with open("msquare.out", "w") as out:
    out.write(f"{len(way[target])}\n{way[target]}\n")
