"""Draws docs/chart.svg, speed against accuracy, from the README's table of segmenters."""

import math
import re
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
LEFT, RIGHT, TOP, BOTTOM = 64, 610, 24, 290
SPEEDS = 1, 3, 10, 30, 100, 300
SCORES = 70, 75, 80, 85, 90, 95


def x_of(speed: float) -> float:
    return round(LEFT + 20 + (RIGHT - LEFT - 60) * math.log(speed, SPEEDS[-1]), 1)


def y_of(score: float) -> float:
    return round(BOTTOM - (BOTTOM - TOP) * (score - SCORES[0]) / (SCORES[-1] - SCORES[0]), 1)


def label(x: float, y: float, text: object, more: str = "") -> str:
    return f'<text x="{x:g}" y="{y:g}" text-anchor="middle" {more}>{text}</text>'


def main() -> None:
    parts = [
        '<svg xmlns="http://www.w3.org/2000/svg" width="640" height="345"'
        ' font-family="sans-serif" font-size="13" fill="#333">',
        '<rect width="640" height="345" fill="white"/>',
        label((LEFT + RIGHT) / 2, BOTTOM + 42, "MB/s on one thread (logarithmic)"),
        label(-(TOP + BOTTOM) / 2, 22, "word F1, mean of three sets", 'transform="rotate(-90)"'),
    ]
    for speed in SPEEDS:
        parts.append(f'<path d="M{x_of(speed)} {TOP}V{BOTTOM}" stroke="#e4e4e4"/>')
        parts.append(label(x_of(speed), BOTTOM + 18, speed))
    for score in SCORES:
        parts.append(f'<path d="M{LEFT} {y_of(score)}H{RIGHT}" stroke="#e4e4e4"/>')
        parts.append(label(LEFT - 16, y_of(score) + 4, score))
    row = r"^\| ([\w-]+)" + r" \| ([\d.]+)" * 4 + r" \|$"
    for name, *scores, speed in re.findall(row, (ROOT / "README.md").read_text("utf-8"), re.M):
        x, y = x_of(float(speed)), y_of(sum(map(float, scores)) / len(scores))
        fill = 'fill="#c0392b"' if name == "hmmseg" else 'fill="#456"'
        parts += [f'<circle cx="{x}" cy="{y}" r="6" {fill}/>', label(x, y - 11, name, fill)]
    (ROOT / "docs/chart.svg").write_text("\n".join([*parts, "</svg>\n"]), "utf-8")


if __name__ == "__main__":
    main()
