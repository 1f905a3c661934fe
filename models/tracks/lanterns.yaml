version: 1
name: Lantern Market
about: Through a night market, and along a river of limestone towers.
theme: paddies
time: dusk
seed: 45
land: {relief: 4, rise: 10, reach: 320, water: 0, scenery: 0.35}
main:
  points:
    # Along the river
    - {at: [211, -129, 3], width: 13, bank: 3, barrier: none}
    - {at: [304, -129, 3], radius: 28}
    - {at: [335, -31, 4], radius: 24}
    - {at: [407, -136, 3], radius: 26, name: Ferry Bend}
    - {at: [515, -103, 4], radius: 26}
    # The covered bridge
    - {at: [515, -26, 4], span: bridge}
    - {at: [515, 36, 4], span: ground, bank: 0}
    - {at: [515, 124, 4], radius: 26}
    # Back over the terraces
    - {at: [433, 170, 5.5], radius: 24, bank: 3}
    - {at: [407, 70, 10.5], radius: 22}
    - {at: [324, 167, 15], radius: 24, name: Firefly Esses}
    - {at: [280, 70, 15], radius: 24}
    - {at: [201, 139, 14], radius: 26}
    - {at: [154, 57, 12.5], radius: 60, barrier: auto}
    # Over the market street, and round the drum tower
    - {at: [26, -74, 9], radius: 24}
    - {at: [-93, -78, 6], radius: 21, barrier: none}
    - {at: [-37, 5, 5], radius: 24, width: 14}
    - {at: [-101, 91, 4], radius: 21}
    - {at: [-10, 122, 4], radius: 24, name: Drum Square}
    # The market
    - {at: [142, -36, 3.5], radius: 22}
    - {at: [101, -129, 3], radius: 20, width: 13, name: Fishwives' Corner}
  pieces:
    - {kind: boost_pad, at: [94, 0]}
    - {kind: puddle, at: [121, -74]}
relay:
  points:
    - {at: [515, 62], width: 14}
    - {at: [545, 160, 4.2], radius: 30, width: 18}
    - {at: [565, 195, 6.5], vehicle: walker}
    - {at: [580, 235, 9], radius: 22}
    - {at: [500, 330, 14], radius: 18}
    - {at: [560, 400, 15], radius: 18}
    - {at: [680, 330, 7], radius: 20}
    - {at: [750, 250, 1.6], radius: 24, vehicle: hover}
    - {at: [775, 215, 0.2], surface: water, width: 26}
    - {at: [830, 130, 0], radius: 42}
    - {at: [720, 20, 0], radius: 40}
    - {at: [840, -100, 0], radius: 42}
    - {at: [770, -230, 0], radius: 44}
    - {at: [630, -200, 0]}
  pieces:
    - {kind: stones, at: [541, 282], count: 4}
    - {kind: hurdle, at: [530, 365], count: 2}
    - {kind: fork, at: [625, 362]}
    - {kind: gate, at: [709, 297]}
    - {kind: slalom, at: [777, 77], count: 2}
    - {kind: ring, at: [786, -40]}
    - {kind: swell, at: [805, -164], count: 2, height: 1.1}
water:
  points:
    - {at: [240, -215], width: 26}
    - {at: [490, -215], radius: 38}
    - {at: [575, -320], radius: 36}
    - {at: [470, -462], radius: 34}
    - {at: [385, -320], radius: 32}
    - {at: [270, -470], radius: 34}
    - {at: [165, -335], radius: 34}
    - {at: [55, -462], radius: 34}
    - {at: [-50, -345], radius: 36}
    - {at: [15, -215], radius: 38}
  pieces:
    - {kind: slalom, at: [384, -215], count: 3}
    - {kind: ring, at: [526, -266]}
    - {kind: ramp, at: [529, -382]}
    - {kind: ring, at: [422, -392]}
    - {kind: swell, at: [327, -396], count: 2, height: 1.1}
    - {kind: sandbank, at: [211, -406], width: 10, length: 24}
    - {kind: ring, at: [221, -398]}
    - {kind: ring, at: [-5, -401]}
    - {kind: sandbank, at: [-12, -282], width: 10, length: 24}
    - {kind: slalom, at: [109, -215], count: 2, side: right}
hills:
  - {at: [300, 520], size: [800, 520], height: 45}
lakes:
  - {at: [270, -338], size: [760, 384], round: 0.7, depth: 5, shore: 12}
  - {at: [780, -40], size: [250, 600], round: 0.8, depth: 5, shore: 12}
  - {at: [550, 5], size: [290, 38], depth: 3, shore: 7}
  - {at: [680, -230], size: [260, 200], depth: 5, shore: 12}
  - {at: [-330, -420], size: [700, 150], heading: 14, depth: 4, shore: 14}
patches:
  - {at: [33, 77], size: [50, 130], heading: -136, round: 0.4, colour: a89078}
  - {at: [125, -75], size: [50, 90], heading: 156, round: 0.4, colour: a89078}
  - {at: [-18, 89], size: [70, 70], colour: a89078}
paddies:
  - {at: [55, 10], size: [230, 210], rice: 0.3, ripe: 0.4}
  - {at: [380, 140], size: [400, 360], round: 0.8, rice: 0.35, ripe: 0.25}
  - {at: [600, 300], size: [260, 260], rice: 0.6, ripe: 0.6, bank: stone}
landmarks:
  - {name: covered_bridge, at: [515, 5]}
  - {name: drum_tower, at: [-20, 83], heading: 10, scale: 1.25}
  - {name: village_gate, at: [-18, -75], heading: 92}
  - {name: village_gate, at: [155, -129], heading: -90}
  - {name: water_wheel, at: [420, -150], heading: 90, scale: 1.3}
  - {name: water_wheel, at: [450, 22], scale: 1.1}
  - {name: stilt_house, at: [421, 177], heading: 61, scale: 1.2}
  - {name: lantern_string, at: [-58, -26], heading: -34}
  - {name: lantern_string, at: [-65, 43], heading: 37}
  - {name: lantern_string, at: [-49, 109], heading: -71}
  - {name: lantern_string, at: [7, 104], heading: -136}
  - {name: lantern_string, at: [37, 73], heading: -136}
  - {name: lantern_string, at: [66, 43], heading: -136}
  - {name: lantern_string, at: [125, -75], heading: 156}
  - {name: lantern_string, at: [262, -129], heading: -90}
  - {name: sampan, at: [150, -162], heading: 80}
  - {name: sampan, at: [185, -166], heading: 100}
  - {name: sampan, at: [330, -164], heading: 70}
  - {name: sampan, at: [640, 8], heading: 95}
  # The towers
  - {name: karst, at: [478, -315], scale: 0.7}
  - {name: karst_twins, at: [272, -318], heading: 10, scale: 0.7}
  - {name: karst, at: [58, -325], heading: 120, scale: 0.7}
  - {name: karst, at: [375, -500], heading: 200}
  - {name: karst_twins, at: [165, -520], heading: 170, scale: 1.1}
  - {name: karst, at: [660, -95], heading: 40, scale: 0.9}
  - {name: karst_twins, at: [690, -390], heading: 60, scale: 1.2}
  - {name: karst, at: [835, 18], heading: 250, scale: 0.8}
  - {name: karst, at: [690, 130], heading: 300, scale: 0.9}
  - {name: karst_twins, at: [-230, -110], heading: 100, scale: 1.1}
  - {name: karst, at: [-150, -290], heading: 20}
  - {name: karst, at: [-130, 250], heading: 160, scale: 1.1}
  - {name: karst_twins, at: [130, 330]}
  - {name: karst, at: [400, 330], heading: 80, scale: 0.8}
  - {name: karst, at: [960, -150], scale: 1.4}
areas:
  # The village
  - {at: [53, 83], size: [12, 100], props: [shophouse], heading: -136, round: 0, rows: true, spacing: [12, 12], face_road: true, tints: [2f8f80, 34549c]}
  - {at: [37, 47], size: [12, 72], props: [shophouse], heading: -136, round: 0, rows: true, spacing: [12, 12], face_road: true, tints: [2f8f80, 34549c]}
  - {at: [141, -82], size: [12, 48], props: [shophouse], heading: 156, round: 0, rows: true, spacing: [12, 12], face_road: true, tints: [34549c, d8483a]}
  - {at: [108, -68], size: [12, 84], props: [shophouse], heading: 156, round: 0, rows: true, spacing: [12, 12], face_road: true, tints: [34549c, d8483a]}
  - {at: [-24, -95], size: [12, 72], props: [shophouse], heading: 92, round: 0, rows: true, spacing: [12, 12], face_road: true, tints: [2f8f80, 34549c]}
  - {at: [-73, -16], size: [12, 60], props: [shophouse], heading: -34, round: 0, rows: true, spacing: [12, 12], face_road: true, tints: [34549c, d8483a]}
  - {at: [-80, 33], size: [12, 72], props: [shophouse], heading: 37, round: 0, rows: true, spacing: [12, 12], face_road: true, tints: [d8483a, e8a838]}
  - {at: [-55, 126], size: [12, 72], props: [shophouse], heading: -71, round: 0, rows: true, spacing: [12, 12], face_road: true, tints: [e8a838, 2f8f80]}
  - {at: [179, -111], size: [12, 48], props: [shophouse], heading: -90, round: 0, rows: true, spacing: [12, 12], face_road: true, tints: [d8483a, e8a838]}
  - {at: [-20, 83], size: [46, 46]}
  - {at: [-72, 4], size: [26, 40], props: [stilt_house], face_road: true, spacing: [13, 13]}
  - {at: [290, -152], size: [440, 30], round: 0}
  - {at: [470, -120], size: [170, 60], heading: 22}
  - {at: [233, -105], size: [30, 80], props: [stilt_house, banana], heading: -90, spacing: [13, 13], face_road: true}
  # Groves
  - {at: [380, -96], size: [30, 70], props: [leaning_bamboo], heading: -146, spacing: [8, 8], face_road: true, margin: 2.2}
  - {at: [325, 160], size: [56, 30], props: [bamboo, banana], spacing: [7, 7]}
  - {at: [201, 138], size: [50, 30], props: [pinnacle], spacing: [11, 11], sizes: [0.8, 1.7]}
  - {at: [396, 118], size: [30, 30], props: [stilt_house], face_road: true}
breakables:
  - {prop: stall, at: [1, 111], to: [79, 29], side: both, gap: 2.4, spacing: 12}
  - {prop: stall, at: [136, -49], to: [113, -101], side: right, gap: 2.4, spacing: 10}
  - {prop: cask, at: [136, -49], to: [129, -65], side: left, gap: 2.5, spacing: 4}
  - {prop: stall, at: [-70, -44], to: [-24, 117], side: left, gap: 2.4, spacing: 13}
  - {prop: box, at: [-9, 127], heading: 80, count: 3, tiers: 3}
  - {prop: cafe_table, at: [-47, 19], to: [-84, 68], side: right, gap: 3, spacing: 16}
  - {prop: fence, at: [418, 111], to: [380, 102], side: right, gap: 2.4}
  - {prop: bale, at: [293, 99], to: [256, 91], side: right, gap: 2.2}
