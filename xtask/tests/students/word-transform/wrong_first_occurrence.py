# Fault: a rule is applied only where it first matches.
import sys


def expand(layer: set[str], seen: set[str], rules: list[tuple[str, str]]) -> set[str]:
    found = set()
    for word in layer:
        for old, new in rules:
            found.add(word.replace(old, new, 1))
    found -= seen
    seen |= found
    return found


def main() -> None:
    start, goal, *words = sys.stdin.read().split()
    olds, news = words[::2], words[1::2]
    rules = [list(zip(olds, news)), list(zip(news, olds))]
    layers = [{start}, {goal}]
    seen = [{start}, {goal}]
    steps = 0
    while steps < 10 and not layers[0] & layers[1]:
        side = 0 if len(layers[0]) <= len(layers[1]) else 1
        layers[side] = expand(layers[side], seen[side], rules[side])
        steps += 1
    print(steps if layers[0] & layers[1] else "NO ANSWER!")


main()
