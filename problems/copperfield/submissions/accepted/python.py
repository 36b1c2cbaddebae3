"""Colour the board like a chessboard: an odd number of moves always changes the finger's colour.

The cells at one distance from the centre form a ring of one colour, and the colours of the rings
alternate. The outermost ring holds cell 1, so odd rounds can remove the rings one by one from the
outside. Time and memory: O(N^2).
"""


def rings_of(side: int) -> list[list[int]]:
    """The numbers of the cells, by their distance in moves from the centre."""
    centre = side // 2
    rings: list[list[int]] = [[] for _ in range(2 * centre + 1)]
    for row in range(side):
        for column in range(side):
            distance = abs(row - centre) + abs(column - centre)
            rings[distance].append(row * side + column + 1)
    return rings


def main() -> None:
    side = int(input())

    rings = rings_of(side)
    moves = 2 * side + 1
    while len(rings) > 1:
        print(moves, *rings.pop())
        moves += 2


if __name__ == "__main__":
    main()
