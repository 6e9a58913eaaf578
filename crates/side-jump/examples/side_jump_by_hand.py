"""The fewest jumps that take the frog to the end of the road, by 0-1 BFS.

The input is a count, and then a value for each point: 0, or the blocked lane from 1 to 3.
"""

import collections
import math
import sys
from typing import Optional


def fewest_jumps(blocked: list[int]) -> int:
    """`blocked[point]` is the lane that is blocked there, or 0."""
    # The least cost found so far for each point and lane. There is no lane 0.
    best = [[math.inf] * 4 for _ in blocked]
    best[0][2] = 0
    deque = collections.deque([(0, 2, 0)])
    # Two points in a row block at most two lanes, so the third leads on and the deque never empties.
    while True:
        point, lane, cost = deque.popleft()
        if cost > best[point][lane]:
            continue  # This entry is stale: a cheaper way was found while it waited.
        if point + 1 == len(blocked):
            return cost
        # A run is free, so it goes to the front.
        if blocked[point + 1] != lane and cost < best[point + 1][lane]:
            best[point + 1][lane] = cost
            deque.appendleft((point + 1, lane, cost))
        # A jump costs 1, so it goes to the back.
        for other in (1, 2, 3):
            if blocked[point] != other and cost + 1 < best[point][other]:
                best[point][other] = cost + 1
                deque.append((point, other, cost + 1))


def parse(text: str) -> Optional[list[int]]:
    words = text.split()
    if not "".join(words).isdecimal():
        return None
    blocked = [int(word) for word in words]
    # A road starts with 0, so anything else is a count: of the points, or of the gaps between them.
    if blocked[0] != 0:
        count = blocked.pop(0)
        if count not in (len(blocked), len(blocked) - 1):
            return None
    return blocked if blocked[0] == blocked[-1] == 0 and max(blocked) <= 3 else None


def main() -> None:
    # This encoding skips the byte order mark that Windows may put before the text.
    blocked = parse(sys.stdin.buffer.read().decode("utf-8-sig"))
    if blocked is None:
        print("expected a count, and then values from 0 to 3, with 0 at both ends", file=sys.stderr)
        sys.exit(2)
    print(fewest_jumps(blocked))


if __name__ == "__main__":
    main()
