"""The width divides the area A + 2B, so try every divisor.

Each of the width - 1 inner lines takes a long brick. An odd width takes a short brick in every
row, and an even width from 4 takes two in all. Nothing else can stop a wall. Time: O(sqrt(A + B)).
"""

from math import isqrt


def sorted_divisors(number: int) -> list[int]:
    divisors = set()
    for small in range(1, isqrt(number) + 1):
        if number % small == 0:
            divisors.add(small)
            divisors.add(number // small)
    return sorted(divisors)


def can_build(width: int, height: int, short_bricks: int, long_bricks: int) -> bool:
    """The wall's area must equal that of the bricks."""
    if long_bricks < width - 1:
        return False
    if width % 2 == 1:
        return short_bricks >= height
    return width == 2 or short_bricks >= 2


def main() -> None:
    short_bricks, long_bricks = map(int, input().split())

    area = short_bricks + 2 * long_bricks
    widths = [
        width
        for width in sorted_divisors(area)
        if can_build(width, area // width, short_bricks, long_bricks)
    ]
    print(len(widths))
    for width in widths:
        print(width, area // width)


if __name__ == "__main__":
    main()
