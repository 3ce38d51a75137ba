"""Chinese word segmentation for full-text search.

>>> import hmmseg
>>> hmmseg.cut("我喜欢音乐。")
['我', '喜欢', '音乐', '。']
"""

from ._hmmseg import FormatError, Token
from ._hmmseg import version as __version__
from ._model import Model, Score
from ._sqlite import load_sqlite, sqlite_extension_path
from ._tokenizer import Mode, Tokenizer, cut, tokenize
from ._trainer import Progress, Trainer

__all__ = [
    "FormatError",
    "Mode",
    "Model",
    "Progress",
    "Score",
    "Token",
    "Tokenizer",
    "Trainer",
    "__version__",
    "cut",
    "load_sqlite",
    "sqlite_extension_path",
    "tokenize",
]
