# Degrees on either side of the point of deepest exaltation.
deeply_exalted: {id: conditions.deeply_exalted, source: our convention, orb: 1}

good_vargas:
  id: conditions.good_vargas
  source: bphs 7.17-20
  vargas: [D1, D2, D3, D7, D9, D10, D12, D16, D30, D60]
