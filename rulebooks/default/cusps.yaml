# Houses that are not whole signs. Nothing else in a reading uses them.

# The lagna is the middle of the 1st house. `equal` makes every house 30° wide.
chalit: {id: cusps.chalit, source: after Sripati, houses: sripati}

# KP has its own sky, whatever the profile says. The ayanamsa may also be kp_vp291 or a profile's.
kp: {id: cusps.kp, source: after K.S. Krishnamurti, ayanamsa: kp, node: mean}
