"""Character folding, and the patterns that the PKU convention settles without a model."""

import re
import unicodedata
from collections.abc import Iterator

LONGEST_WORD = 7
"""The most characters in a word of the model's lexicon."""

HAN_RANGE = "○〇\u3400-\u9fff\U00020000-\U0003ffff"
HAN = re.compile(f"[{HAN_RANGE}]+")

_DIGITS = "[○〇零一二三四五六七八九]"
_NUMERALS = "[○〇零一二两三四五六七八九十百千万亿]"
_DECIMAL = r"\d+(?:,\d{3}(?!\d))*(?:[.·]\d+)*"

NUMBER = re.compile(
    f"第?{_DECIMAL}[%‰]?[十百千万亿]*"
    f"|(?:第|[几数上]|{_NUMERALS}+分之)?{_NUMERALS}+(?:[点·]{_DIGITS}+[万亿]*)?"
)
TIME = re.compile(
    rf"(?:\d{{4}}|0\d|{_DIGITS}{{2,4}})年|(?:\d\d?|[二三]?十{_DIGITS}?|{_DIGITS})(?:月份|[月日时点])"
)
LATIN = re.compile(r"[A-Za-z0-9]+")

# Always one word. Earlier alternatives win.
_WHOLE = re.compile(
    rf"(?:[12]\d{{3}}|[一二](?:0|{_DIGITS}){{3}})年(?![代度级])"
    r"|(?:1[012]|0?[1-9])月份?"
    r"|(?<=月)[0-3]?\d日"
    r"|(?<=\d[时点])[0-5]?\d分(?!钟)"
    r"|\d*[A-Za-z][A-Za-z0-9]*(?:(?<=\d)\.\d+)*"
    rf"|第?{_DECIMAL}(?:[%‰]|[万亿]+)"
    r"|—+|…+"
    rf"|[^{HAN_RANGE}\d·]"
)
# Never cut. It stands alone unless it is an ordinal or a time, or has a multiplier.
_FIGURE = re.compile(_DECIMAL)
_MAY_FOLLOW_FIGURE = tuple("年月日时点十百千万亿%‰")


class Folder(dict[int, str]):
    """A `str.translate` table: NFKC and simplification, where they map one character to one."""

    def __init__(self, simplified: dict[str, str]) -> None:
        super().__init__()
        self._simplified = simplified

    def __missing__(self, code: int) -> str:
        normal = unicodedata.normalize("NFKC", chr(code))
        if len(normal) != 1:
            normal = chr(code)
        self[code] = self._simplified.get(normal, normal)
        return self[code]


def fixed_cuts(text: str) -> Iterator[tuple[int, bool]]:
    """Yields (offset, whether a word starts there) wherever a pattern decides; the last wins."""
    for match in _FIGURE.finditer(text):
        if not text.endswith("第", 0, match.start()):
            yield match.start(), True
        if not text.startswith(_MAY_FOLLOW_FIGURE, match.end()):
            yield match.end(), True
    for match in _WHOLE.finditer(text):
        start, end = match.span()
        if start and text[start - 1].isdecimal() and text[start].isdecimal():
            continue
        yield start, True
        yield from ((inside, False) for inside in range(start + 1, end))
        yield end, True
    for match in _FIGURE.finditer(text):
        yield from ((inside, False) for inside in range(match.start() + 1, match.end()))
