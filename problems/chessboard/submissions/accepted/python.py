"""The colour of the corner fixes all the others, so there are only two proper boards.

List the cells that differ from each of them, and print the shorter list. Time and memory: O(NM).
"""

Cell = tuple[int, int]


def cells_to_repaint(board: list[str], corner: str) -> list[Cell]:
    """The cells that differ from the proper board whose first cell has the colour `corner`."""
    cells = []
    for row, colours in enumerate(board, start=1):
        for column, colour in enumerate(colours, start=1):
            must_match_corner = (row + column) % 2 == 0
            if (colour == corner) != must_match_corner:
                cells.append((row, column))
    return cells


def main() -> None:
    height, _width = map(int, input().split())
    board = [input().strip() for _ in range(height)]

    cells = min(cells_to_repaint(board, "W"), cells_to_repaint(board, "B"), key=len)
    print(len(cells))
    for row, column in cells:
        print(row, column)


if __name__ == "__main__":
    main()
