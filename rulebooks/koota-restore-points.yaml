extends: default
description: A cancelled Nadi or Bhakoot dosha gets its koota's full points back.
matching:
  cancellations:
    restore_points: true
