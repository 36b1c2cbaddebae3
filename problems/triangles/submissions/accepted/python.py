"""A segment low-high cuts off the vertices between its ends, and there it borders one triangle.

Give that triangle's two other sides, low-apex and apex-high, different colours, then treat each of
them in the same way. Starting from the side 1-N, this meets every segment once.
Time: O(N^2); memory: O(N).
"""

Segment = tuple[int, int]  # the lower end comes first

BLUE = 1
RED = 2


def read_segments(vertices: int) -> set[Segment]:
    """The diagonals, and all sides but 1-N."""
    segments = {(vertex, vertex + 1) for vertex in range(1, vertices)}
    for _ in range(vertices - 3):
        low, high = sorted(map(int, input().split()))
        segments.add((low, high))
    return segments


def apex_between(segments: set[Segment], low: int, high: int) -> int:
    apex = low + 1
    while (low, apex) not in segments or (apex, high) not in segments:
        apex += 1
    return apex


def paint(segments: set[Segment], low: int, high: int, colour: int) -> None:
    """Prints the segment, then all that it cuts off."""
    print(low, high, colour)
    if high - low > 1:
        apex = apex_between(segments, low, high)
        paint(segments, low, apex, BLUE)
        paint(segments, apex, high, RED)


def main() -> None:
    vertices = int(input())
    paint(read_segments(vertices), 1, vertices, BLUE)


if __name__ == "__main__":
    main()
