extends: default
description: Nadi and Bhakoot dosha are never cancelled.
matching:
  cancellations: null
