# How far either side of the birth time to look for a headline's first change. Two paths,
# shadbala and the question box's answers get less, since each of their readings costs more.
horizon:
  id: sensitivity.horizon
  source: our convention
  minutes: 180
  paths_minutes: 10
  shadbala_minutes: 60
  answer_minutes: 30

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
