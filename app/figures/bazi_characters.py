"""BaZi's Chinese characters, legible even on a computer with no font for them.

They are always written as text. Where there is no glyph, our own strokes take its place.
"""

from urllib.parse import quote

# SVG paths in a square of 100.
STROKES = {
    "甲": "M18 12H82V62H18ZM18 37H82M50 12V95",
    "乙": "M16 16H76Q14 62 14 76Q14 88 34 88H74Q88 88 89 68",
    "丙": "M7 12H93M17 94V35H83V86Q83 94 68 93M50 12V38Q48 62 27 76M50 52Q64 63 73 75",
    "丁": "M8 15H92M53 15V83Q53 93 30 91",
    "戊": "M92 27H20V55Q20 78 8 92M53 6Q56 62 78 89Q90 100 93 74M81 43Q68 74 39 92M69 9L81 18",
    "己": "M14 14H78V48H20V78Q20 90 36 90H74Q88 90 89 69",
    "庚": "M52 5V16M93 17H14V52Q14 78 6 93M30 37H81V66H28M22 51H94M54 25V58Q52 86 22 94"
    "M56 68Q66 88 93 93",
    "辛": "M50 5V17M14 18H86M30 27L36 44M70 27L64 44M7 46H93M15 70H85M50 46V95",
    "壬": "M82 10Q52 18 16 19M7 51H93M15 88H85M50 17V88",
    "癸": "M14 13H44Q34 40 7 52M14 24L26 33M53 7Q64 38 94 50M78 9L63 22M89 24L74 35M28 48H72"
    "M13 66H87M50 48V64Q45 88 12 94M53 74L87 93",
    "子": "M18 12H80L52 35V84Q52 94 30 92M7 54H93",
    "丑": "M15 14H76L71 88M13 50H74M43 14L35 88M6 88H94",
    "寅": "M50 5V14M10 29V15H90V29M24 30H76M22 44H78V73H22ZM22 58H78M50 30V73M37 82L12 94"
    "M63 82L88 94",
    "卯": "M44 8L13 18V64L40 55M41 28V54Q40 82 16 94M59 95V16H88V64Q88 73 73 72",
    "辰": "M90 11H17V52Q17 78 7 93M31 30H82M17 49H93M35 49V91L55 84M54 50Q64 82 93 92M85 60L68 72",
    "巳": "M18 50H80V14H18V78Q18 90 34 90H75Q89 90 90 70",
    "午": "M32 6Q26 28 12 41M27 23H85M7 57H93M52 23V95",
    "未": "M17 24H83M7 47H93M50 5V95M47 49Q33 72 7 85M53 49Q67 72 93 85",
    "申": "M16 23H84V71H16ZM16 47H84M50 5V95",
    "酉": "M7 11H93M16 94V31H84V94M16 87H84M16 70H84M39 11V36Q38 52 25 58M60 11V48Q60 55 76 54",
    "戌": "M92 27H17V55Q17 78 7 92M17 54H44M55 6Q57 62 78 89Q90 100 93 74M82 43Q69 74 41 92"
    "M70 9L82 18",
    "亥": "M50 5V18M7 20H93M43 21Q32 40 18 50H55M70 32Q50 64 10 76M82 50Q56 84 14 94M62 73L88 93",
    "木": "M8 30H92M50 5V95M47 32Q33 64 7 80M53 32Q67 64 93 80",
    "火": "M50 6V40Q48 78 9 93M51 46Q60 80 92 93M24 26L15 52M84 25L72 50",
    "土": "M16 40H84M7 88H93M50 8V88",
    "金": "M50 6Q33 30 7 41M50 6Q67 30 93 41M28 40H72M14 58H86M50 40V90M26 68L33 81M74 68L67 81"
    "M8 90H92",
    "水": "M50 6V85Q50 94 32 92M9 33H36Q30 66 7 82M52 25Q62 66 93 82M86 25L64 46",
    "比": "M17 8V88L44 76M17 40H44M58 6V80Q58 91 70 91H82Q92 91 93 72M89 26Q74 42 58 50",
    "肩": "M52 4V14M86 38V15H17V52Q17 78 7 93M17 38H86M33 95V51H84V87Q84 95 70 94"
    "M33 65H84M33 78H84",
    "劫": "M10 27H48M6 51H52M29 7V51Q22 72 11 84L47 78M39 64L50 88M54 31H90Q90 80 85 88Q82 94 68 91"
    "M69 7V40Q68 76 50 95",
    "财": "M11 68V12H42V68M27 28V56Q25 80 6 93M31 74L46 90M50 29H95M79 6V85Q79 94 62 92"
    "M77 31Q68 56 50 72",
    "食": "M50 5Q33 26 6 36M50 5Q67 26 94 36M50 23V33M26 63H74V35H26V92L48 85M26 49H74"
    "M46 69Q68 80 86 94M85 66L68 78",
    "神": "M20 5L26 16M7 26H37Q26 48 6 62M23 46V95M27 52L39 62M48 24H91V70H48ZM48 47H91M69 5V95",
    "伤": "M27 5Q20 32 6 50M19 32V95M52 5Q46 26 35 39M47 21H94M38 52H88Q87 82 82 89Q78 95 66 92"
    "M60 35Q62 76 34 94",
    "官": "M50 4V16M10 34V17H90V34M25 95V35H75V56H25M25 69H80V94M25 89H80",
    "偏": "M24 5Q18 32 5 49M17 32V95M62 4V15M89 37V16H37V54Q37 78 28 93M37 37H89M47 95V52H91V94"
    "M47 72H91M62 52V90M76 52V90",
    "正": "M11 13H89M6 89H94M52 13V89M52 49H85M23 38V89",
    "七": "M6 49L94 37M38 7V78Q38 90 52 90H76Q89 90 90 68",
    "杀": "M78 6Q54 32 14 42M22 10Q56 22 84 42M8 58H92M50 43V86Q50 95 35 93"
    "M29 69L11 88M70 69L89 88",
    "印": "M45 8L13 18V76L46 66M13 43H44M58 95V16H89V65Q89 74 73 73",
    "大": "M8 35H92M50 6V35Q47 76 9 93M51 38Q60 78 92 93",
    "吉": "M8 22H92M50 5V44M16 44H84M21 94V62H79V94M21 88H79",
    "平": "M12 12H88M6 61H94M50 12V95M23 26L32 48M77 26L68 48",
    "凶": "M13 22V87H87M87 22V94M68 10Q56 50 26 72M30 22L74 70",
}


def characters(text: str, colour: str = "inherit") -> str:
    """HTML. The page needs `FALLBACK` once."""
    return "".join(
        f'<span lang="zh" data-character="{each}" style="color:{colour}">{each}</span>'
        for each in text
    )


def stroked(character: str, colour: str) -> str:
    """An SVG path in a square of 100."""
    return (
        f"<path d='{STROKES[character]}' fill='none' stroke='{colour}' stroke-width='8' "
        "stroke-linejoin='round'/>"
    )


def glyph(character: str) -> str:
    """A whole SVG, one em square."""
    path = stroked(character, "black")
    return f"<svg xmlns='http://www.w3.org/2000/svg' viewBox='-4 -4 108 108'>{path}</svg>"


def _mask(character: str) -> str:
    address = f"data:image/svg+xml,{quote(glyph(character), ' /=')}"
    return f'.hl-strokes [data-character="{character}"] {{ mask-image: url("{address}") }}'


# A Chinese glyph is one em wide, and the box for a missing one is not.
FALLBACK = f"""<style>
.hl-strokes [data-character] {{
  display: inline-block; width: 1em; line-height: 1; background: currentColor;
}}
{" ".join(map(_mask, STROKES))}
</style><script>{{
  const probe = document.createElement("canvas").getContext("2d");
  probe.font = "100px sans-serif";
  document.body.classList.toggle("hl-strokes", Math.round(probe.measureText("甲").width) != 100);
}}</script>"""
