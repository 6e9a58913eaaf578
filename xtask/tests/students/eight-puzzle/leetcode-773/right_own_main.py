import json
from collections import deque


class Solution:
    def slidingPuzzle(self, board):
        start = "".join(str(tile) for row in board for tile in row)
        depth, queue = {start: 0}, deque([start])
        while queue:
            now = queue.popleft()
            for cell in ["13", "024", "15", "04", "135", "24"][now.index("0")]:
                tile = now[int(cell)]
                after = now.translate(str.maketrans("0" + tile, tile + "0"))
                if after not in depth:
                    depth[after] = depth[now] + 1
                    queue.append(after)
        return depth.get("123450", -1)


print(Solution().slidingPuzzle(json.loads(input())))
