"""FLOAT and FLOATP, without rounding."""

from reader import MINUS, ZERO, Reader, out_of_range

TYPE_CHECKING = False
if TYPE_CHECKING:
    from values import Number

POINT = ord(".")
MOST_EXPONENT_DIGITS = 5  # an exact power of ten takes time and memory


def end_of_digits(reader: Reader, start: int, may_lead_with_zeros: bool = False) -> int:
    end = reader.digits.find(0, start)
    if end == start or (reader.data[start] == ZERO and end > start + 1 and not may_lead_with_zeros):
        raise reader.unexpected("a number")
    return end


def read_exponent(reader: Reader, letter: int) -> tuple[int, int]:
    """Its value, and where it ends."""
    first = letter + 1 + (reader.data[letter + 1] in b"+-")
    end = end_of_digits(reader, first)
    if end - first > MOST_EXPONENT_DIGITS:
        raise reader.unexpected(f"an exponent of at most {MOST_EXPONENT_DIGITS} digits")
    return int(reader.data[letter + 1:end]), end


def expect_places(reader: Reader, count: int, least: int, most: int) -> None:
    if not 0 <= least <= most:
        raise ValueError(f"no number has from {least} to {most} decimal places")
    if not least <= count <= most:
        raise reader.unexpected(f"from {least} to {most} decimal places")


def read(reader: Reader, least: "Number", most: "Number", places: tuple[int, int] | None,
         notation: str) -> tuple[int, int]:
    """A numerator and a denominator: a Fraction is slow to make, and often not wanted."""
    data, start = reader.data, reader.position
    first = start + 1 if data[start] == MINUS else start
    point = end = end_of_digits(reader, first)
    if data[point] == POINT:
        end = end_of_digits(reader, point + 1, may_lead_with_zeros=True)
    decimals = data[point + 1:end]
    exponent = 0
    if notation != "FIXED" and data[end] in b"eE":
        if places and (data[first] == ZERO or data[first + 1] != POINT):
            raise reader.unexpected("one digit from 1 to 9 before the point")
        exponent, end = read_exponent(reader, end)
    elif notation == "SCIENTIFIC":
        raise reader.unexpected("a number with an exponent")
    if places:
        expect_places(reader, len(decimals), *places)

    numerator, denominator = int(data[start:point] + decimals), 1
    exponent -= len(decimals)
    if exponent < 0:
        denominator = 10 ** -exponent
    else:
        numerator *= 10 ** exponent
    if (numerator * least.denominator < least.numerator * denominator
            or numerator * most.denominator > most.numerator * denominator):
        raise out_of_range(data[start:end], in_decimal(least), in_decimal(most))
    reader.position = end
    return numerator, denominator


def in_decimal(number: "Number") -> str:
    import decimal
    return str(decimal.Decimal(number.numerator) / number.denominator)
