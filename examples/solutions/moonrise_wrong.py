"""A solution to boj-1194 that passes the judge's samples, and is wrong."""

from collections import deque

rows, columns = map(int, input().split())
grid = [input() for _ in range(rows)]


def fewest_moves() -> int:
    queue = deque((r, row.index("0"), 0, 0) for r, row in enumerate(grid) if "0" in row)
    visited = set()
    while queue:
        row, column, keys, moves = queue.popleft()
        if grid[row][column] == "1":
            return moves
        for r, c in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
            cell = grid[r][c] if 0 <= r < rows and 0 <= c < columns else "#"
            if cell == "#" or (cell.isupper() and not keys & 1 << ord(cell) - ord("A")):
                continue
            held = keys | 1 << ord(cell) - ord("a") if cell.islower() else keys
            if (r, c, bin(held).count("1")) not in visited:
                visited.add((r, c, bin(held).count("1")))
                queue.append((r, c, held, moves + 1))
    return -1


print(fewest_moves())
