"""Na yin, life stages, void branches, tai yuan and ming gong. No score moves."""

from collections.abc import Iterator

from horalens.engine.bazi.chart import BaziChart
from horalens.engine.bazi.pillars import second_of
from horalens.engine.core.ganzhi import BRANCHES, PILLARS, STEMS, Branch, Pillar
from horalens.engine.core.messages import Message, msg, term
from horalens.engine.core.trace import Step, Withheld
from horalens.engine.core.words import joined, series
from horalens.engine.rules.schema.bazi_extras import LifeStage, NaYin
from horalens.engine.sky.solar_terms import middle_term_second, term_at

TAI_YUAN = term("bazi", "Tai yuan (conception pillar)")
MING_GONG = term("bazi", "Ming gong (life palace)")
STAGES_MEAN = msg(
    "The stages' names picture how much strength the day master draws from a branch; they say "
    "nothing of health or length of life."
)


def na_yin(chart: BaziChart, pillar: Pillar) -> NaYin:
    return chart.rulebook.bazi_extras.na_yin.pairs[pillar // 2]


def life_stage(chart: BaziChart, branch: Branch) -> LifeStage:
    """The day master's, in a branch."""
    rule, stem = chart.rulebook.bazi_extras.life_stages, chart.day_master
    if stem.is_yang or not rule.yin_runs_backward:
        return rule.stages[(branch - _first_stage(chart)) % 12]
    return rule.stages[(_first_stage(chart) - branch) % 12]


def _first_stage(chart: BaziChart) -> Branch:
    """Where all run forward, a yin stem begins with the yang stem of its element."""
    rule, stem = chart.rulebook.bazi_extras.life_stages, chart.day_master
    return rule.first_branch[stem if rule.yin_runs_backward else STEMS[stem - stem % 2]]


def void_branches(pillar: Pillar) -> tuple[Branch, Branch]:
    """The two that the pillar's run of ten does not reach."""
    after = pillar - pillar.stem + 10
    return BRANCHES[after % 12], BRANCHES[(after + 1) % 12]


def tai_yuan(chart: BaziChart) -> Pillar:
    """Nine months before the birth's, which is one stem on and three branches."""
    return chart.pillars.month.step(-9)


def ming_gong(chart: BaziChart, *, by_middle_term: bool | None = None) -> Pillar | Withheld:
    """`by_middle_term` overrides the rulebook."""
    year, month, _, hour = chart.pillars
    if isinstance(hour, Withheld):
        return hour
    if by_middle_term is None:
        by_middle_term = chart.rulebook.bazi_extras.ming_gong.by_middle_term
    second = second_of(chart.birth.moment)
    moved_on = by_middle_term and second >= middle_term_second(term_at(second))
    branch = (Branch.SI - month.branch - moved_on - hour.branch) % 12
    # A year's months begin at Yin, so Zi and Chou come last.
    return PILLARS[(year.stem * 12 + Branch.YIN + (branch - Branch.YIN) % 12) % 60]


def particular_steps(chart: BaziChart) -> dict[str, Step]:
    """By the name of the rule. With no hour there is none for `ming_gong`."""
    return dict(_steps(chart))


def _steps(chart: BaziChart) -> Iterator[tuple[str, Step]]:
    rules, pillars, (year, month, day, hour) = (
        chart.rulebook.bazi_extras,
        chart.pillars.known().values(),
        chart.pillars,
    )
    fact = _each((pillar, na_yin(chart, pillar).name) for pillar in pillars)
    yield "na_yin", rules.na_yin.step(fact, msg("Each two of the sixty pillars share a na yin."))
    runs = (
        msg("The stages of {stem} run forward from {branch}.")
        if chart.day_master.is_yang or not rules.life_stages.yin_runs_backward
        else msg("The stages of {stem} run backward from {branch}.")
    ).fill(stem=chart.day_master, branch=_first_stage(chart))
    fact = _each((p.branch, life_stage(chart, p.branch).name) for p in pillars)
    yield "life_stages", rules.life_stages.step(fact, runs)
    fact = _each((pillar, joined(void_branches(pillar))) for pillar in (day, year))
    says = msg("The two branches that a pillar's run of ten leaves out are void.")
    yield "void", rules.void.step(fact, says)
    fact = msg(
        "The month is {month}, so the tai yuan is {found}.", month=month, found=tai_yuan(chart)
    )
    yield "tai_yuan", rules.tai_yuan.step(fact, msg("Move the stem on one, and the branch three."))
    if isinstance(hour, Pillar):
        fact = msg(
            "A {month} month and a {hour} hour in a {stem} year give the ming gong {found}.",
            month=month.branch,
            hour=hour.branch,
            stem=year.stem,
            found=ming_gong(chart),
        )
        says = msg(
            "Count the months back from Zi, then the hours on until Mao. The stem is that of such "
            "a month in the birth year."
        )
        late = msg("Past its middle term, a month counts as the next.")
        says = series((says, late if rules.ming_gong.by_middle_term else None), " ")
        yield "ming_gong", rules.ming_gong.step(fact, says)


def _each(found: Iterator[tuple[object, object]]) -> Message:
    return series(dict.fromkeys(series(pair, ": ") for pair in found), "; ")
