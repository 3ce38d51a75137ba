"""Cuts a sentence into words, then lists its tokens for a search index."""

import hmmseg

print(" / ".join(hmmseg.cut("我喜欢音乐。")))

model = hmmseg.Model().with_words(["云杉智库"])
for token in hmmseg.tokenize("云杉智库发布AI报告", mode="index", model=model):
    print(token.position, token.start, token.end, token.term)
