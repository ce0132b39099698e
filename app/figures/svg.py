"""Words in a picture that is drawn on the page and in a PDF."""

from html import escape


def text(
    x: float,
    y: float,
    words: object,
    *,
    anchor: str = "middle",
    size: int = 12,
    weight: int = 400,
    fill: str = "currentColor",
) -> str:
    return (
        f'<text x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}" font-size="{size}" '
        f'font-weight="{weight}" fill="{fill}">{escape(str(words))}</text>'
    )
