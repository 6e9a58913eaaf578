"""Calls the bare class in the file that the first argument names."""

import json
import os
import runpy
import sys

# Of two modules that offer the same name, the later one wins.
MODULES = """typing string re datetime collections heapq bisect copy math random statistics
    itertools functools operator io sys json builtins""".split()

supplied: dict[str, object] = {}
exec("".join(f"from {module} import *\n" for module in MODULES), supplied)
exec("import " + ", ".join(MODULES), supplied)
sys.setrecursionlimit(550_000)
sys.path.append(os.path.dirname(sys.argv[1]))

solution = runpy.run_path(sys.argv[1], supplied)["Solution"]()
answer = solution.METHOD(json.load(sys.stdin))
with open("answer.out", "w") as file:
    json.dump(answer, file, separators=(",", ":"), default=repr)
