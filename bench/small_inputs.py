"""Prints every input of a problem with fewer tokens than asked, as far as that is feasible.

It shares nothing with the packages' generators, so it can tell how near to the smallest their
counterexamples are. Inputs are separated by semicolons.
"""

import sys
from collections.abc import Callable, Iterator
from itertools import combinations, islice, product

MOST_INPUTS = 4000


def lines(*rows: tuple[object, ...]) -> str:
    return "".join(" ".join(map(str, row)) + "\n" for row in rows)


def chessboard() -> Iterator[str]:
    for height in (1, 2, 3):
        for width in range(1, 9 // height + 1):
            rows = ["".join(row) for row in product("WB", repeat=width)]
            for board in product(rows, repeat=height):
                yield lines((height, width), *((row,) for row in board))


def tiles() -> Iterator[str]:
    for side, colours in ((2, 1), (3, 1), (3, 2)):
        for grid in product(product(range(1, colours + 1), repeat=side), repeat=side):
            yield lines((side, colours), *grid)


def triangulations(first: int, last: int) -> list[list[tuple[int, int]]]:
    """Each includes the segment from first to last, unless that is a side."""
    if last - first < 2:
        return [[]]
    return [
        [(first, last)] + left + right
        for apex in range(first + 1, last)
        for left in triangulations(first, apex)
        for right in triangulations(apex, last)
    ]


def triangles() -> Iterator[str]:
    for vertices in range(4, 11):
        for segments in triangulations(1, vertices):
            yield lines((vertices,), *segments[1:])
            yield lines((vertices,), *(ends[::-1] for ends in segments[:0:-1]))


def netgame() -> Iterator[str]:
    """The parts of a 2 by 2 net, and unions of up to four cells of a 3 by 3 one."""

    def sides(x: int, y: int) -> set[tuple[int, ...]]:
        along_x = {(x, y + d, x + 1, y + d) for d in (0, 1)}
        return along_x | {(x + d, y, x + d, y + 1) for d in (0, 1)}

    def ropes_of(cells: tuple[tuple[int, int], ...]) -> list[tuple[int, ...]]:
        return sorted({rope for x, y in cells for rope in sides(x, y)})

    square = ropes_of(((0, 0), (0, 1), (1, 0), (1, 1)))
    nets = [list(part) for size in range(1, 6) for part in combinations(square, size)]
    cells = [(x, y) for x in range(3) for y in range(3)]
    nets += [ropes_of(some) for size in range(1, 5) for some in combinations(cells, size)]
    for net in sorted(nets, key=len):
        yield lines((len(net),), *net)
        yield lines((len(net),), *(rope[2:] + rope[:2] for rope in net))


# Every input of the other problems has the same number of tokens.
INPUTS: dict[str, Callable[[], Iterator[str]]] = {
    "chessboard": chessboard,
    "netgame": netgame,
    "tiles": tiles,
    "triangles": triangles,
}


def main() -> None:
    problem, fewer_than = sys.argv[1], int(sys.argv[2])
    inputs = INPUTS[problem]() if problem in INPUTS else iter(())
    small = (text for text in inputs if len(text.split()) < fewer_than)
    sys.stdout.write(";".join(islice(small, MOST_INPUTS)))


if __name__ == "__main__":
    main()
