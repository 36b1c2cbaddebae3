"""A script's values, variables and arithmetic. A ValueError here is the script's own fault."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from fractions import Fraction
    from typing import NoReturn, TypeAlias

    Number: TypeAlias = int | Fraction
    Value: TypeAlias = "Number | String"
    Index: TypeAlias = int | tuple[int, ...] | None


class String:
    """Unlike bytes, it cannot be added, multiplied or compared with a number."""

    __slots__ = ("characters",)

    def __init__(self, characters: bytes) -> None:
        self.characters = characters

    def __hash__(self) -> int:
        return hash((self.characters,))  # that of empty bytes is that of 0

    def __eq__(self, other: object) -> bool:
        return self.characters == characters(other)

    def __lt__(self, other: object) -> bool:
        return self.characters < characters(other)

    def __le__(self, other: object) -> bool:
        return self.characters <= characters(other)


def characters(value: object) -> bytes:
    if not isinstance(value, String):
        raise ValueError("a number is used as a string")
    return value.characters


def number(value: Value) -> Number:
    if isinstance(value, String):
        raise ValueError("a string is used as a number")
    return value


def integer(value: Value) -> int:
    if not isinstance(value, int):
        raise ValueError(f"a {'string' if isinstance(value, String) else 'float'} is used as an "
                         "integer")
    return value


def quotient(dividend: Number, divisor: Number) -> Number:
    """That of integers is rounded towards zero."""
    if not divisor:
        raise ValueError("division by zero")
    if not isinstance(dividend, int):
        return dividend / divisor
    if not isinstance(divisor, int):
        return dividend / divisor
    return dividend // divisor if (dividend < 0) == (divisor < 0) else -(-dividend // divisor)


def remainder(dividend: Value, divisor: Value) -> Number:
    whole, part = integer(dividend), integer(divisor)
    return whole - quotient(whole, part) * part


def power(base: Number, exponent: Value) -> Number:
    times = integer(exponent)
    if not 0 <= times < 2 ** 64:
        raise ValueError("an exponent must be from 0 to 2^64 - 1")
    return base ** times


def turns(count: int) -> range:
    if not 0 <= count < 2 ** 32:
        raise ValueError("a loop's count must be from 0 to 2^32 - 1")
    return range(count)


class Variable(dict["Index", "Value"]):
    """All the values under one name. The one without an index is kept under None."""

    def __init__(self, name: str) -> None:
        self.name = name

    def __missing__(self, index: Index) -> NoReturn:
        subscript = "" if index is None else f"[{str(index).strip('()')}]"
        raise ValueError(f"{self.name}{subscript} is not set")


class SearchedVariable(Variable):
    """One that INARRAY looks through, and that therefore counts its values."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.counts: dict[Value, int] = {}

    def __setitem__(self, index: Index, value: Value) -> None:
        if index in self:
            self.counts[self[index]] -= 1
        self.counts[value] = self.counts.get(value, 0) + 1
        super().__setitem__(index, value)

    def clear(self) -> None:
        super().clear()
        self.counts.clear()

    def holds(self, value: Value) -> bool:
        if not self:
            self.__missing__(None)
        return self.counts.get(value, 0) > 0


def are_unique(*variables: Variable) -> bool:
    for variable in variables:
        if not variable:
            variable.__missing__(None)
    indices = variables[0].keys()
    if any(variable.keys() != indices for variable in variables[1:]):
        return False
    columns = (map(variable.__getitem__, indices) for variable in variables)
    return len(set(zip(*columns))) == len(indices)
