extends: default
description: Graha Maitri by compound friendship, which needs both births or their temporal relations.
matching:
  graha_maitri:
    source: bphs 3.55-58
    points_source: our convention
    friendship: compound
