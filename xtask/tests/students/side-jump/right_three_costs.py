# Keeps the fewest jumps that end in each lane.
import sys


def main() -> None:
    cost = [1, 0, 1]
    for blocked in map(int, sys.stdin.read().split()[1:]):
        if blocked:
            cost[blocked - 1] = 10**9
        jump = min(cost) + 1
        for lane in range(3):
            if lane != blocked - 1 and cost[lane] > jump:
                cost[lane] = jump
    print(min(cost))


main()
