"""The translator refuses what it cannot vouch for. tests/browser/tools checks what it gives."""

import pytest

from monocalc.site.tools.translating import translate

NAMES = ["a", "b"]


def remainder(x):
    return x % 3


def last(row):
    return row[-1]


def largest(row):
    return max(row)


def comprehension(row):
    return [x for x in row if x]


def with_default(x=1):
    return x


def from_a_list(x):
    return NAMES[x]


@pytest.mark.parametrize(
    "function", [remainder, last, largest, comprehension, with_default, from_a_list]
)
def test_what_would_mean_something_else_in_javascript_is_refused(function):
    with pytest.raises(SyntaxError, match=f"{function.__name__}: .* cannot translate"):
        translate([function])
