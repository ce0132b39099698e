from horalens.engine.birth.population import FIRST_DATE, LAST_DATE, population


def test_a_seed_gives_the_same_births_however_the_run_is_cut():
    whole = list(population(30, 7))
    assert [*population(10, 7), *population(20, 7, start=10)] == whole
    assert set(whole).isdisjoint(population(30, 8))


def test_births_are_spread_over_dates_hours_places_and_sexes():
    births = list(population(1000, 1))
    assert {birth.date.year for birth in births} == set(range(FIRST_DATE.year, LAST_DATE.year + 1))
    assert {birth.time.hour for birth in births} == set(range(24))
    assert 440 < sum(birth.sex == "female" for birth in births) < 560
    assert all(-40 <= birth.latitude <= 60 for birth in births)
    assert all(abs(birth.utc_offset_seconds - birth.longitude * 240) <= 1800 for birth in births)
