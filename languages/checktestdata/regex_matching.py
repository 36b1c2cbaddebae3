"""Finds the longest match, as POSIX asks. Python's `re` finds the first: `a` of `ab` for `a|ab`.

The automaton is deterministic, and is built only as far as the input leads it.
"""

from regex_syntax import (END_OF_INPUT, START_OF_MATCH, Choice, Node, OneOf, Repeat, Sequence,
                          parse_regex)

# What is left to match, in order. Beside each node is how often it has been repeated so far.
Remainder = tuple[tuple[Node, int], ...]

MOST_STATES = 50_000
MOST_PATTERNS = 100


def unfolded(remainder: Remainder, anchors: tuple[Node, ...]) -> list[Remainder]:
    """What it may become without reading a byte, where these anchors hold."""
    (node, count), rest = remainder[0], remainder[1:]
    if isinstance(node, Sequence):
        return [tuple((part, 0) for part in node.parts) + rest]
    if isinstance(node, Choice):
        return [((option, 0),) + rest for option in node.options]
    if not isinstance(node, Repeat):
        return [rest] if node in anchors else []
    ways = [rest] if count >= node.least else []
    if count != node.most:
        # Where there is no limit, all the counts that are enough are alike.
        count = count + 1 if node.most else min(count + 1, node.least)
        ways.append(((node.body, 0), (node, count)) + rest)
    return ways


def closure(remainders: list[Remainder], *anchors: Node) -> frozenset[Remainder]:
    seen = set(remainders)
    pending = list(seen)
    while pending:
        if remainder := pending.pop():
            fresh = set(unfolded(remainder, anchors)) - seen
            seen |= fresh
            pending += fresh
    return frozenset(remainder for remainder in seen if not remainder
                     or isinstance(remainder[0][0], OneOf) or remainder[0][0] is END_OF_INPUT)


class State:
    __slots__ = ("remainders", "accepts", "successors")

    def __init__(self, remainders: frozenset[Remainder]) -> None:
        self.remainders = remainders
        self.accepts = () in remainders
        self.successors: dict[int, State] = {}


class Regex:
    def __init__(self, pattern: bytes, root: Node) -> None:
        self.pattern = pattern
        self.initial = State(closure([((root, 0),)], START_OF_MATCH))
        self.states: dict[frozenset[Remainder], State] = {}

    def add_successor(self, state: State, byte: int) -> State:
        if len(self.states) == MOST_STATES:
            for known in (self.initial, *self.states.values()):
                known.successors.clear()
            self.states.clear()
        remainders = closure([
            remainder[1:] for remainder in state.remainders
            if remainder and isinstance(node := remainder[0][0], OneOf) and byte in node.members])
        state.successors[byte] = self.states.setdefault(remainders, State(remainders))
        return state.successors[byte]

    def end_of_longest_match(self, data: bytes, start: int, size: int) -> int:
        """Of those that begin at `start` in the first `size` bytes; -1 if there is none."""
        state, end = self.initial, -1
        for position in range(start, size):
            if state.accepts:
                end = position
            byte = data[position]
            state = state.successors.get(byte) or self.add_successor(state, byte)
            if not state.remainders:
                return end
        anchors = (END_OF_INPUT, START_OF_MATCH) if start == size else (END_OF_INPUT,)
        return size if () in closure(list(state.remainders), *anchors) else end


class RepeatedClass(Regex):
    """The commonest kind, such as [a-z]{1,1000000}, which would need a state for each count."""

    def __init__(self, pattern: bytes, root: Repeat, members: bytes) -> None:
        super().__init__(pattern, root)
        self.least, self.most, self.members = root.least, root.most, members

    def end_of_longest_match(self, data: bytes, start: int, size: int) -> int:
        limit = size if self.most is None else min(size, start + self.most)
        end = start
        while end < limit:
            piece = data[end:min(end + 256, limit)]
            others = len(piece.lstrip(self.members))
            end += len(piece) - others
            if others:
                break
        return end if end - start >= self.least else -1


known_patterns: dict[bytes, Regex] = {}


def compiled(pattern: bytes) -> Regex:
    if pattern not in known_patterns:
        if len(known_patterns) == MOST_PATTERNS:
            known_patterns.clear()
        root = parse_regex(pattern)
        if isinstance(root, Repeat) and isinstance(root.body, OneOf):
            known_patterns[pattern] = RepeatedClass(pattern, root, root.body.members)
        else:
            known_patterns[pattern] = Regex(pattern, root)
    return known_patterns[pattern]
