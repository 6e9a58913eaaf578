# Fault: a later sequence of the same length overwrites the alphabetically first.
MOVES = {"A": "76543210", "B": "30125674", "C": "06134257"}


def main() -> None:
    target = "".join(input().split())
    path = {"12345678": ""}
    layer = dict(path)
    while target not in path:
        found = {}
        for board, moves in layer.items():
            for name, places in MOVES.items():
                new = "".join(board[int(i)] for i in places)
                if new not in path:
                    found[new] = moves + name
        path.update(found)
        layer = found
    print(len(path[target]))
    if path[target]:
        print(path[target])


main()
