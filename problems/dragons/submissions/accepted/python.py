"""The battle is Nim with a heap for each dragon.

A position is lost exactly when the XOR of all head counts is zero, so a winning move is one that
makes it zero. Time and memory: O(N + M).
"""


def winning_moves(dragons: list[int]) -> list[tuple[int, int]]:
    """The different winning moves: how many heads the dragon has, and how many are cut off."""
    nim_sum = 0
    for heads in dragons:
        nim_sum ^= heads

    moves = []
    for heads in sorted(set(dragons)):
        heads_left = heads ^ nim_sum
        if heads_left < heads:
            moves.append((heads, heads - heads_left))
    return moves


def main() -> None:
    two_headed, three_headed = map(int, input().split())

    moves = winning_moves([2] * two_headed + [3] * three_headed)
    if not moves:
        print(2)
        return
    print(1)
    print(len(moves))
    for heads, cut in moves:
        print(heads, cut)


if __name__ == "__main__":
    main()
