"""Only the set of whole cells matters, and 50 ropes enclose at most 20 cells.

A cut removes the whole cells beside its rope, and a set is lost when no cut leads from it to a
lost set. A loop over a million sets is too slow for Python, so a whole family of sets is kept in
one big integer: its bit S tells whether the set with the mask S belongs to it. Then `&` and `|`
intersect and unite families, and a shift by 2^i adds cell i to every set, if none of them has it.

A cut makes a set smaller, so go by size: the sets of the next size that are not yet won are lost,
and all sets one cut before them are won. For C cells: O(C^2) operations on integers of 2^C bits.
"""

Point = tuple[int, int]  # a rope's midpoint or a cell's centre, doubled to keep it whole
Family = int  # a bit for each set of cells


def read_ropes() -> list[Point]:
    ropes = []
    for _ in range(int(input())):
        x1, y1, x2, y2 = map(int, input().split())
        ropes.append((x1 + x2, y1 + y2))
    return ropes


def around(centre: Point, distance: int) -> set[Point]:
    """A cell's sides are at distance 1 from its centre, and its neighbours at distance 2."""
    x, y = centre
    return {(x - distance, y), (x + distance, y), (x, y - distance), (x, y + distance)}


def whole_cells(ropes: list[Point]) -> list[Point]:
    above_ropes = [(x, y + 1) for x, y in ropes if x % 2 == 1]
    return [cell for cell in above_ropes if around(cell, 1).issubset(ropes)]


def sets_by_size(cell_count: int) -> list[Family]:
    """For each size from 0 up, the family of all sets of that size."""
    by_size = [1] + [0] * cell_count  # only the empty set so far
    for cell in range(cell_count):
        for size in range(cell + 1, 0, -1):
            by_size[size] |= by_size[size - 1] << 2**cell
    return by_size


def sets_without(absent: int, cell_count: int) -> Family:
    """The family of all sets that lack the cell number `absent`."""
    family = 1  # only the empty set so far
    for cell in range(cell_count):
        if cell != absent:
            family |= family << 2**cell
    return family


def one_cut_before(targets: Family, neighbours: list[list[int]], without: list[Family]) -> Family:
    """The sets that one cut turns into a set of `targets`."""
    with_added = [(targets & lacking) << 2**cell for cell, lacking in enumerate(without)]
    before = 0
    for cell, beside in enumerate(neighbours):
        if len(beside) < 4:  # a rope of its own removes this cell alone
            before |= with_added[cell]

        # A shared rope removes a neighbour, and this cell too unless it is already gone.
        with_neighbour = 0
        for neighbour in beside:
            with_neighbour |= with_added[neighbour]
        with_neighbour &= without[cell]
        before |= with_neighbour | with_neighbour << 2**cell
    return before


def won_sets(cells: list[Point]) -> Family:
    neighbours = [[i for i, other in enumerate(cells) if other in around(cell, 2)]
                  for cell in cells]
    without = [sets_without(cell, len(cells)) for cell in range(len(cells))]
    won = 0
    for same_size in sets_by_size(len(cells)):
        lost = same_size & ~won
        won |= one_cut_before(lost, neighbours, without)
    return won


def main() -> None:
    ropes = read_ropes()
    cells = whole_cells(ropes)
    won = won_sets(cells)

    all_cells = 2 ** len(cells) - 1
    for number, rope in enumerate(ropes, start=1):
        removed = sum(2**i for i, cell in enumerate(cells) if rope in around(cell, 1))
        left = all_cells - removed
        if removed != 0 and (won >> left) & 1 == 0:
            print(1)
            print(number)
            return
    print(2)


if __name__ == "__main__":
    main()
