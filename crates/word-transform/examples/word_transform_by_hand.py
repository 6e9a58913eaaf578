"""The fewest steps that turn one string into another, by a breadth-first search from both ends.

The input is `start goal`, and then one rule `from to` a line.
"""

import sys
from typing import Optional

MOST_STEPS = 10

# The part to find, and what replaces it.
Rule = tuple[str, str]


class Side:
    """One of the two searches. Between turns, its queue holds exactly one layer."""

    def __init__(self, source: str, rules: list[Rule]) -> None:
        self.rules = rules
        self.queue = [source]
        self.seen = {source}


def rewrites(word: str, rules: list[Rule]) -> list[str]:
    """Every word that one rule, used at one place, makes of `word`."""
    words = []
    for old, new in rules:
        for at in range(len(word)):
            if word.startswith(old, at):
                words.append(word[:at] + new + word[at + len(old) :])
    return words


def fewest_steps(start: str, goal: str, rules: list[Rule]) -> Optional[int]:
    if start == goal:
        return 0
    side = Side(start, rules)
    other = Side(goal, [(new, old) for old, new in rules])
    for steps in range(1, MOST_STEPS + 1):
        if len(other.queue) < len(side.queue):
            side, other = other, side
        if not side.queue:
            return None
        # Taking the queue leaves an empty one, in which the next layer gathers.
        layer, side.queue = side.queue, []
        for word in layer:
            for after in rewrites(word, side.rules):
                if after in other.seen:
                    return steps
                # No turn follows the last, so its layer need not be stored.
                if steps < MOST_STEPS and after not in side.seen:
                    side.seen.add(after)
                    side.queue.append(after)
    return None


def parse(text: str) -> Optional[tuple[str, str, list[Rule]]]:
    """The start, the goal and the rules."""
    words = text.split()
    if not words or len(words) % 2 == 1:
        return None
    return words[0], words[1], list(zip(words[2::2], words[3::2]))


def main() -> None:
    # This encoding skips the byte order mark that Windows may put before the text.
    puzzle = parse(sys.stdin.buffer.read().decode("utf-8-sig"))
    if puzzle is None:
        print("expected `start goal`, and then one rule `from to` a line", file=sys.stderr)
        sys.exit(2)
    start, goal, rules = puzzle
    steps = fewest_steps(start, goal, rules)
    print("NO ANSWER!" if steps is None else steps)


if __name__ == "__main__":
    main()
