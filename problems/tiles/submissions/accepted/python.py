"""All N rows or all N columns must be painted; say rows.

Call a row rich in a colour if it has two tiles of it. If every row is rich, N strokes do. Two rich
rows open every column, and a painted column gives each row one more tile: one column is enough if
no row lacks the colour, and two always are. As K < N, some colour has two rich rows.
Time and memory: O(N^2).
"""

Plan = tuple[int, int]  # the number of strokes and the final colour


def strokes_along(tiles_in_line: list[int]) -> int | None:
    """Takes the counts of one colour in N parallel lines. None if fewer than two are rich."""
    side = len(tiles_in_line)
    rich = sum(tiles >= 2 for tiles in tiles_in_line)
    if rich == side:
        return side
    if rich < 2:
        return None
    return side + 2 if 0 in tiles_in_line else side + 1


def best_plan_by_rows(yard: list[list[int]], colours: int) -> Plan:
    tiles_in_row = [[0] * len(yard) for _ in range(colours + 1)]
    for row, tiles in enumerate(yard):
        for colour in tiles:
            tiles_in_row[colour][row] += 1

    plans = []
    for colour in range(1, colours + 1):
        strokes = strokes_along(tiles_in_row[colour])
        if strokes is not None:
            plans.append((strokes, colour))
    return min(plans)


def main() -> None:
    side, colours = map(int, input().split())
    yard = [list(map(int, input().split())) for _ in range(side)]

    transposed = [list(column) for column in zip(*yard)]
    strokes, colour = min(best_plan_by_rows(yard, colours), best_plan_by_rows(transposed, colours))
    print(strokes, colour)


if __name__ == "__main__":
    main()
