"""The vocabulary of BaZi: five elements, ten stems, twelve branches, sixty pillars, ten gods."""

from horalens.engine.core.named import Named


class Element(Named):
    """In the order of generation. Each controls the one two ahead."""

    WOOD = 0
    FIRE = 1
    EARTH = 2
    METAL = 3
    WATER = 4

    @property
    def character(self) -> str:
        return "木火土金水"[self]

    def step(self, count: int) -> "Element":
        return ELEMENTS[(self + count) % 5]


ELEMENTS = tuple(Element)


class Group(Named):
    """What an element is to the day master, by how many steps it lies ahead."""

    COMPANION = 0
    OUTPUT = 1
    WEALTH = 2
    OFFICER = 3
    RESOURCE = 4


GROUPS = tuple(Group)


class God(Named):
    """The ten gods: each group with the day master's polarity, then with the opposite."""

    FRIEND = 0
    ROB_WEALTH = 1
    EATING_GOD = 2
    HURTING_OFFICER = 3
    INDIRECT_WEALTH = 4
    DIRECT_WEALTH = 5
    SEVEN_KILLINGS = 6
    DIRECT_OFFICER = 7
    INDIRECT_RESOURCE = 8
    DIRECT_RESOURCE = 9

    def __init__(self, value: int) -> None:
        super().__init__(value)
        self.group = GROUPS[value // 2]
        self.characters = "比肩劫财食神伤官偏财正财七杀正官偏印正印"[2 * value : 2 * value + 2]


GODS = tuple(God)


class Stem(Named):
    """The heavenly stems. Wu (戊) shares its pinyin with a branch, so the types stay apart."""

    JIA = 0
    YI = 1
    BING = 2
    DING = 3
    WU = 4
    JI = 5
    GENG = 6
    XIN = 7
    REN = 8
    GUI = 9

    def __init__(self, value: int) -> None:
        super().__init__(value)
        self.character = "甲乙丙丁戊己庚辛壬癸"[value]
        self.element = ELEMENTS[value // 2]
        self.is_yang = value % 2 == 0

    @property
    def polarity(self) -> str:
        return "yang" if self.is_yang else "yin"

    def god_of(self, other: "Stem") -> God:
        """What another stem is to this one as day master."""
        return GODS[(other.element - self.element) % 5 * 2 + (other - self) % 2]


class Branch(Named):
    """The earthly branches."""

    ZI = 0
    CHOU = 1
    YIN = 2
    MAO = 3
    CHEN = 4
    SI = 5
    WU = 6
    WEI = 7
    SHEN = 8
    YOU = 9
    XU = 10
    HAI = 11

    @property
    def character(self) -> str:
        return "子丑寅卯辰巳午未申酉戌亥"[self]


STEMS = tuple(Stem)
BRANCHES = tuple(Branch)


class Pillar(Named):
    """The sixty pairs of a stem and a branch, from JiaZi to GuiHai."""

    _ignore_ = "place"
    for place in range(60):
        vars()[f"{STEMS[place % 10].name}_{BRANCHES[place % 12].name}"] = place

    def __init__(self, value: int) -> None:
        self.stem = STEMS[value % 10]
        self.branch = BRANCHES[value % 12]
        self.id = f"{self.stem}{self.branch}"

    @property
    def characters(self) -> str:
        return self.stem.character + self.branch.character

    def step(self, count: int) -> "Pillar":
        return PILLARS[(self + count) % 60]


PILLARS = tuple(Pillar)
