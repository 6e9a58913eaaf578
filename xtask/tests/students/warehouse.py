"""An independent solution of the puzzle that `cargo xtask new` starts from, a layer at a time."""

import sys

rows = sys.stdin.read().split()
floor = {complex(col, row): cell for row, line in enumerate(rows) for col, cell in enumerate(line) if cell != "#"}
place = {cell: at for at, cell in floor.items()}
layer, seen, depth = {(place["@"], place["B"])}, set(), 0
while layer and all(box.real < len(rows) - 1 for _, box in layer):
    seen |= layer
    moved = {(at + step, box + step * (at + step == box)) for at, box in layer for step in (1, -1, 1j, -1j)}
    layer, depth = {state for state in moved - seen if floor.keys() >= set(state)}, depth + 1
print(depth if layer else -1)
