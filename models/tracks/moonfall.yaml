version: 1
name: Moonfall
about: The whole mountain by night, from the summit to the lake.
theme: pass
time: night
seed: 17
land: {relief: 5, rise: 14, reach: 380, water: 0, scenery: 0.55}
main:
  loop: false
  points:
    # The summit, and the ridge
    - {at: [-640, 400, 402], width: 13, bank: 4}
    - {at: [-584, 554, 400.5], radius: 42}
    - {at: [-505, 568, 397.5], radius: 40}
    - {at: [-485, 645, 394.5], radius: 30}
    - {at: [-447, 652, 392.5], radius: 30}
    - {at: [-388, 567, 387.5], radius: 42}
    - {at: [-293, 592, 382.5], radius: 50}
    - {at: [-231, 530, 378], radius: 30}
    - {at: [-171, 633, 373.5], radius: 32, name: Moon Gazer}
    - {at: [-107, 542, 368.5], radius: 42}
    # The tunnel, and out over the top of the wall
    - {at: [-46, 552, 365], span: tunnel}
    - {at: [5, 561, 362.5], radius: 60}
    - {at: [77, 489, 357], radius: 55}
    - {at: [72, 434, 354], span: bridge}
    - {at: [65, 352, 349.5], radius: 32, span: ground, width: 14, bank: 2}
    # The wall: twelve hairpins
    - {at: [157, 328, 344], radius: 60}
    - {at: [208, 283, 339.5], radius: 21, name: Jacob's Ladder}
    - {at: [188, 253, 337.5], radius: 21}
    - {at: [105, 293, 331], radius: 55}
    - {at: [19, 262, 325], radius: 20}
    - {at: [28, 226, 323], radius: 20}
    - {at: [119, 242, 317], radius: 55}
    - {at: [198, 184, 310.5], radius: 22}
    - {at: [178, 150, 308], radius: 22}
    - {at: [85, 195, 301.5], radius: 55}
    - {at: [-11, 160, 294.5], radius: 20}
    - {at: [-1, 125, 292.5], radius: 20}
    - {at: [101, 143, 285.5], radius: 55}
    - {at: [193, 76, 278], radius: 21}
    - {at: [174, 43, 275.5], radius: 21}
    - {at: [74, 91, 268.5], radius: 55}
    - {at: [-25, 55, 261.5], radius: 24}
    - {at: [-13, 12, 259], radius: 24}
    - {at: [96, 32, 251.5], radius: 55}
    - {at: [195, -40, 243], radius: 21}
    - {at: [176, -73, 241], radius: 21}
    - {at: [65, -19, 232.5], radius: 55}
    - {at: [-44, -59, 225], radius: 20}
    - {at: [-35, -95, 223], radius: 20}
    - {at: [77, -75, 215], radius: 55}
    - {at: [170, -142, 207.5], radius: 23}
    - {at: [148, -178, 205], radius: 23}
    - {at: [41, -126, 197], radius: 55}
    - {at: [-80, -170, 188.5], radius: 22}
    - {at: [-70, -209, 186], radius: 22}
    - {at: [57, -187, 177.5], radius: 55}
    - {at: [159, -261, 169], radius: 25}
    - {at: [135, -300, 166.5], radius: 25}
    - {at: [22, -245, 158], radius: 55}
    - {at: [-95, -287, 150], radius: 27, bank: 4}
    - {at: [-91, -329, 148], radius: 27}
    # Esses through the forest
    - {at: [35, -351, 142], radius: 48}
    - {at: [45, -464, 137], radius: 42}
    - {at: [128, -457, 134], radius: 42}
    - {at: [119, -355, 129.5], radius: 36}
    - {at: [165, -334, 127], radius: 36}
    - {at: [234, -403, 123], radius: 44}
    - {at: [314, -288, 117], radius: 46, name: Owl Wood}
    - {at: [395, -335, 113], radius: 55}
    - {at: [484, -284, 108.5], radius: 42}
    - {at: [520, -384, 104], radius: 48}
    - {at: [607, -391, 100.5], radius: 46}
    - {at: [633, -489, 96], radius: 40}
    - {at: [713, -460, 92], radius: 50}
    # The bridge over the gorge
    - {at: [763, -483, 89.5], span: bridge}
    - {at: [829, -514, 88], radius: 160}
    - {at: [902, -508, 86.5], span: ground}
    # The pilgrims' way: round hairpins between lanterns, and a coil under itself
    - {at: [990, -500, 81], radius: 30}
    - {at: [973, -600, 75], radius: 25}
    - {at: [1027, -605, 72], radius: 25}
    - {at: [1027, -523, 67], radius: 26}
    - {at: [1086, -530, 64], radius: 26}
    - {at: [1062, -618, 58.5], radius: 23}
    - {at: [1114, -625, 55.5], radius: 23}
    - {at: [1114, -557, 51.5], radius: 28}
    - {at: [1156, -546, 49], radius: 28}
    - {at: [1236, -686, 38], radius: 36, name: Pagoda Coil}
    - {at: [1165, -719, 34], radius: 36}
    - {at: [1138, -645, 29.5], radius: 36}
    # Down to the village on the lake
    - {at: [1326, -595, 17], radius: 40}
    - {at: [1352, -690, 12], radius: 38}
    - {at: [1270, -738, 7.5], radius: 36}
    - {at: [1290, -849, 4], radius: 28}
    - {at: [1199, -913, 3], radius: 50}
    - {at: [1031, -898, 3]}
hills:
  # The summit, the drops beside the ridge, and the crag that the tunnel pierces
  - {at: [-800, 620], size: [420, 520], height: 110}
  - {at: [-290, 330], size: [560, 430], height: -75}
  - {at: [-250, 860], size: [600, 460], height: -110}
  - {at: [70, 560], size: [280, 260], height: 70}
  # The shoulders of the wall, and the gorge
  - {at: [520, 230], size: [560, 760], height: 65}
  - {at: [-430, -150], size: [480, 560], height: 45}
  - {at: [831, -509], size: [170, 760], heading: -8, height: -62, edge: 62}
  - {at: [1280, -170], size: [700, 560], height: 70}
lakes:
  - {at: [1110, -1208], size: [1000, 560], round: 0.7, depth: 6, shore: 14}
craters:
  # A level floor for the lake's valley
  - {at: [1110, -1220], size: [1000, 560], rim: 2, foot: 2, flank: 220, depth: 0}
pads:
  - {at: [-629, 507], size: [36, 70], heading: -20, height: 401, round: 0.2, marking: bays}
landmarks:
  # The summit
  - {name: inn, at: [-634, 517], heading: 70, scale: 1.25}
  - {name: radio_mast, at: [-570, 585], heading: -22}
  - {name: camper, at: [-629, 483], heading: 70}
  - {name: chalet, at: [-594, 458], heading: -110}
  - {name: radio_mast, at: [-464, 673], heading: 4, scale: 0.7}
  - {name: radar_dome, at: [-231, 519], heading: -174}
  - {name: torii, at: [-137, 584], heading: -145}
  - {name: pagoda, at: [-179, 632], heading: 10, scale: 0.8}
  - {name: boulder, at: [-45, 571], heading: 10, scale: 4.5}
  - {name: boulder, at: [-39, 535], heading: -170, scale: 4.5}
  # The wall
  - {name: chalet, at: [218, 254], heading: -124}
  - {name: pagoda, at: [-29, 136], heading: 106, scale: 0.7}
  - {name: chalet, at: [206, -69], heading: -121}
  - {name: radio_mast, at: [178, -166], heading: -115, scale: 0.6}
  - {name: inn, at: [-116, -286], heading: 69}
  # The forest, the gorge and the pilgrims' way
  - {name: chalet, at: [235, -402], heading: -174}
  - {name: water_mill, at: [484, -285], heading: -20}
  - {name: torii, at: [751, -478], heading: -115}
  - {name: torii, at: [919, -506], heading: -85}
  - {name: torii, at: [933, -505], heading: -85}
  - {name: torii, at: [947, -504], heading: -85}
  - {name: pagoda, at: [997, -628], heading: 175, scale: 0.7}
  - {name: chalet, at: [1058, -501], heading: -5}
  - {name: pagoda, at: [1185, -670], heading: 22, scale: 1.3}
  # The village
  - {name: inn, at: [1367, -695], heading: -112}
  - {name: pagoda, at: [1321, -844], heading: -97, scale: 1.1}
  - {name: water_mill, at: [1227, -917], heading: -145}
  - {name: pier, at: [1137, -930], heading: 175}
  - {name: inn, at: [1127, -882], heading: -5, scale: 1.2}
  - {name: lighthouse, at: [1039, -923], heading: 175}
  - {name: lantern_string, at: [1314, -712], heading: 120}
  - {name: lantern_string, at: [1277, -777], heading: -170}
  - {name: lantern_string, at: [1282, -802], heading: -170}
  - {name: lantern_string, at: [1260, -870], heading: 125}
  - {name: lantern_string, at: [1237, -886], heading: 125}
  - {name: lantern_string, at: [1162, -910], heading: 85}
areas:
  # Bare rock on the ridge, and a clear view down the wall
  - {at: [-720, 560], size: [170, 300], props: [boulder, scots_pine, spruce], spacing: [17, 17], cover: 0.7, sizes: [1, 1.9]}
  - {at: [-350, 560], size: [640, 300], round: 0.6, props: [boulder, slab, snag, scots_pine], spacing: [24, 24], cover: 0.6, sizes: [0.8, 1.7]}
  - {at: [65, 40], size: [340, 820], heading: -2, round: 0.4, props: [young_fir, boulder, young_fir], spacing: [26, 26], cover: 0.6, sizes: [0.9, 1.6], tints: [3f7654, 8c8488, 4f8458]}
  # A meadow that looks back up the wall
  - {at: [103, -405], size: [170, 200], heading: 5, round: 0.6, props: [round_bale], spacing: [18, 18], cover: 0.5, sizes: [1.4, 1.4], tints: [e6c566]}
  # Owl Wood
  - {at: [380, -330], size: [330, 150], round: 0.6, props: [spruce, fir], spacing: [13, 13], cover: 0.8, sizes: [1.3, 2], tints: [3f7654, 2f6650, 4f8458]}
  - {at: [830, -510], size: [130, 200]}
  - {at: [1100, -600], size: [300, 230], props: [maple], spacing: [22, 22], cover: 0.7, tints: [e2572b, c23a2c], margin: 6}
  # The village
  - {at: [1320, -731], size: [16, 60], heading: 120, round: 0, props: [house], rows: true, spacing: [14, 14], face_road: true, sizes: [1.1, 1.35], tints: [b8452c, 5c6478, 8c4c38]}
  - {at: [1301, -698], size: [16, 60], heading: 120, round: 0, props: [house], rows: true, spacing: [14, 14], face_road: true, sizes: [1.1, 1.35], tints: [b8452c, 5c6478, 8c4c38]}
  - {at: [1299, -791], size: [16, 90], heading: -170, round: 0, props: [house], rows: true, spacing: [14, 14], face_road: true, sizes: [1.1, 1.35], tints: [b8452c, 5c6478, 8c4c38]}
  - {at: [1261, -798], size: [16, 90], heading: -170, round: 0, props: [house], rows: true, spacing: [14, 14], face_road: true, sizes: [1.1, 1.35], tints: [b8452c, 5c6478, 8c4c38]}
  - {at: [1233, -866], size: [16, 80], heading: 125, round: 0, props: [house], rows: true, spacing: [14, 14], face_road: true, sizes: [1.1, 1.35], tints: [b8452c, 5c6478, 8c4c38]}
  - {at: [1255, -897], size: [16, 60], heading: 125, round: 0, props: [house], rows: true, spacing: [14, 14], face_road: true, sizes: [1.1, 1.35], tints: [b8452c, 5c6478, 8c4c38]}
  - {at: [1116, -887], size: [16, 160], heading: 85, round: 0, props: [house], rows: true, spacing: [14, 14], face_road: true, sizes: [1.1, 1.35], tints: [b8452c, 5c6478, 8c4c38]}
  - {at: [1200, -820], size: [420, 190], props: [chalet, house], spacing: [36, 36], face_road: true, cover: 0.7}
  - {at: [1118, -936], size: [50, 260], heading: 85, round: 0}
breakables:
  - {prop: stone_lantern, at: [911, -507], to: [1174, -578], side: both, gap: 3.8, spacing: 14, scale: 1.3}
  - {prop: stone_lantern, at: [1218, -686], to: [1150, -666], side: right, gap: 3.8, spacing: 11, scale: 1.3}
  - {prop: stone_lantern, at: [-189, 599], to: [-144, 594], side: left, gap: 3.4, spacing: 10}
  - {prop: bench, at: [-611, 479], to: [-598, 517], side: right, gap: 3, spacing: 12}
  - {prop: stall, at: [1275, -767], to: [1285, -822], side: both, gap: 2.6, spacing: 17}
  - {prop: cafe_table, at: [1178, -911], to: [1129, -907], side: right, gap: 3, spacing: 9}
  - {prop: cask, at: [456, -304], to: [466, -304], side: left, gap: 3, tiers: 2}
