# The dosha's houses and its usual cancellations are the `mangal` rule of doshas.yaml.
# Matching tries `both_partners`, then those, then the ones below; the first that holds decides.
other_counts: {id: mangal.other_counts, source: after common practice, grahas: [Moon, Venus]}

both_partners:
  statement: Both partners have the dosha.
  source: after B.V. Raman, Muhurtha

cancellations:
  own_or_exalted:
    statement: Mars is in its own sign or exalted.
    when: Mars is (own, exalted)
    source: &later after PyJHora
    enabled: false
  jupiter_aspect:
    statement: Jupiter aspects Mars.
    when: Mars aspected_by Jupiter
    source: *later
    enabled: false
  retrograde:
    statement: Mars is retrograde.
    when: Mars is retrograde
    source: *later
    enabled: false
  cancer_or_leo_rising:
    statement: The lagna is Cancer or Leo.
    when: Lagna in (Cancer, Leo)
    source: *later
    enabled: false
