description: BaZi timing that weighs the luck pillar and the annual pillar equally.
extends: default
bazi:
  blend: {luck: 0.5, annual: 0.5}
