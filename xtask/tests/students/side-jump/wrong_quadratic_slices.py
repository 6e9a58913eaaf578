# Fault: copies the rest of the road at every jump, which is quadratic.
import sys


def free_run(rest: list[int], lane: int) -> int:
    return rest.index(lane) if lane in rest else len(rest)


def main() -> None:
    road = [int(word) for word in sys.stdin.read().split()[1:]]
    lane, jumps = 2, 0
    for i in range(len(road) - 1):
        if road[i + 1] == lane:
            rest = road[i:]
            lane = max((1, 2, 3), key=lambda other: free_run(rest, other))
            jumps += 1
    print(jumps)


main()
