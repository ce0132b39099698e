# How far either side of the birth time to look for a headline's first change. Two paths,
# shadbala and the question box's answers get less, since each of their readings costs more.
horizon:
  id: sensitivity.horizon
  source: our convention
  minutes: 180
  paths_minutes: 10
  shadbala_minutes: 60
  answer_minutes: 30

# How much a flip matters, from 0 to 1. It sets the height and the pull of its tick on the
# scrubber, and which cause is told when several flips share a second.
# The cause of one that weighs 0 is told beneath that of the last weightier one, not in its place.
importance:
  id: sensitivity.importance
  source: our convention
  verdict: 1
  lagna: 0.9
  mahadasha: 0.8
  sign: 0.7  # a graha's, and the Moon's nakshatra
  koota: 0.6
  score: 0.5  # with its grade and its ruler
  antardasha: 0.5
  dosha: 0.45
  drawn_varga: 0.4  # the lagna of the varga beside the rashi chart
  bazi: 0.3
  pada: 0.25
  yoga: 0.2
  pratyantardasha: 0.1
  other_varga: 0

# How near another program's figure must be to agree, and the longest shift of the birth time
# that may explain it. Atlases place one town some kilometres apart, which moves the lagna by
# minutes of arc.
reconcile:
  id: sensitivity.reconcile
  source: our convention
  lagna_arcminutes: 6
  rahu_arcminutes: 2
  dasha_days: 1
  longest_shift_seconds: 300
