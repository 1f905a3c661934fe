version: 1
name: Mirror Terraces
about: Up one side of a flooded amphitheatre, and down the other.
theme: paddies
weather: rain
seed: 21
land: {relief: 5, rise: 0, reach: 300, paddy_step: 1.6}
main:
  points:
    # The valley floor
    - {at: [82, -22, 1], width: 14, bank: 3, barrier: none}
    - {at: [0, -22, 1.5], radius: 38}
    - {at: [-31, 47, 4], radius: 32}
    - {at: [-117, 5, 7], radius: 25}
    - {at: [-145, 69, 10], radius: 26, name: Heron Turn}
    # The first tier
    - {at: [-63, 100, 11.5], radius: 44}
    - {at: [-18, 161, 13], radius: 32}
    - {at: [36, 98, 14], radius: 42}
    - {at: [114, 59, 15], radius: 26}
    - {at: [158, 110, 18], radius: 27, name: Millwheel}
    # The second tier, through the village
    - {at: [107, 194, 20.5], radius: 36}
    - {at: [49, 175, 22], radius: 38}
    - {at: [-12, 245, 24], radius: 34}
    - {at: [-73, 171, 25], radius: 36}
    - {at: [-148, 189, 26], radius: 40}
    - {at: [-202, 100, 27], radius: 26}
    - {at: [-263, 143, 31], radius: 30, name: Dragon's Back}
    # The rim
    - {at: [-219, 263, 34], radius: 42}
    - {at: [-131, 250, 35.5], radius: 42}
    - {at: [-76, 337, 36], radius: 38}
    - {at: [8, 306, 35], radius: 48}
    - {at: [94, 335, 32], radius: 34}
    - {at: [131, 249, 26.5], radius: 36}
    # Down the far side
    - {at: [233, 245, 19.5], radius: 44, name: Thousand Mirrors}
    - {at: [267, 148, 12.5], radius: 50}
    - {at: [212, 63, 6.5], radius: 38}
    - {at: [245, -22, 2], radius: 32}
  pieces:
    - {kind: puddle, at: [77, 181]}
    - {kind: boost_pad, at: [-172, 253]}
    - {kind: puddle, at: [-29, 316], length: 12}
    - {kind: puddle, at: [241, 101]}
rough:
  points:
    - {at: [-20, -95, -3], width: 14}
    - {at: [-150, -90, -1], radius: 16}
    - {at: [-185, -205, -4], radius: 16}
    - {at: [-95, -200, -8], radius: 20}
    - {at: [-30, -300, -12], radius: 18, width: 18}
    - {at: [95, -215, -9], radius: 20, width: 18}
    - {at: [95, -92, -3], radius: 18, width: 14}
  pieces:
    - {kind: hurdle, at: [-100, -92], count: 2}
    - {kind: stones, at: [-166, -142], count: 4}
    - {kind: gate, at: [-134, -202]}
    - {kind: gap, at: [-64, -247], count: 2, length: 7}
    - {kind: fork, at: [36, -255], side: right}
    - {kind: sweeper, at: [95, -157], count: 3, spacing: 28}
    - {kind: hurdle, at: [48, -93]}
hills:
  - {at: [0, 640], size: [1000, 620], height: 75}
  - {at: [-560, 200], size: [480, 700], height: 55}
  - {at: [560, 260], size: [480, 620], height: 40}
  - {at: [0, -420], size: [900, 620], height: -26}
paddies:
  - {at: [0, 150], size: [720, 640], round: 0.9, rice: 0.4, ripe: 0.12}
  - {at: [215, 220], size: [260, 400], rice: 0.55, ripe: 0.75}
  - {at: [-250, 260], size: [240, 300], rice: 0.3, bank: stone}
  - {at: [-40, -190], size: [400, 300], rice: 0.6}
landmarks:
  - {name: village_gate, at: [23, 204], heading: 41}
  - {name: drum_tower, at: [-20, 254], heading: 40, scale: 1.2}
  - {name: water_wheel, at: [128, 52], heading: -117, scale: 1.3}
  - {name: water_wheel, at: [-8, -34], heading: 70}
  - {name: drum_tower, at: [253, 244], scale: 0.8}
  - {name: lantern_string, at: [-48, 201], heading: 141}
  - {name: lantern_string, at: [-107, 179], heading: 77}
  - {name: village_gate, at: [163, -22], heading: 90}
  # The towers
  - {name: karst_twins, at: [-300, -70], heading: 20}
  - {name: karst, at: [-430, 60], heading: 100, scale: 1.2}
  - {name: karst, at: [390, -90], heading: 200}
  - {name: karst_twins, at: [240, -250], heading: 70, scale: 1.2}
  - {name: karst, at: [-290, -330], heading: 300, scale: 1.3}
  - {name: karst_twins, at: [40, -470], scale: 1.3}
  - {name: karst, at: [-330, 440], heading: 40, scale: 0.9}
  - {name: karst_twins, at: [-20, 540], heading: 160, scale: 1.1}
  - {name: karst, at: [260, 480], heading: 250}
  - {name: karst_twins, at: [480, 230], heading: 290}
  - {name: karst, at: [-560, -150], scale: 1.5}
  - {name: karst, at: [520, -300], heading: 130, scale: 1.5}
areas:
  # The village
  - {at: [-5, 256], size: [150, 44], props: [stilt_house], spacing: [17, 17], face_road: true, sizes: [1, 1.15]}
  - {at: [-11, 204], size: [36, 30], props: [banana, hayrick], spacing: [7, 7]}
  # Groves
  - {at: [-243, 198], size: [32, 70], props: [leaning_bamboo], heading: -20, spacing: [8, 8], face_road: true, margin: 1}
  - {at: [-117, 4], size: [40, 60], props: [bamboo, banana], spacing: [7, 7], heading: 40}
  - {at: [236, -16], size: [70, 40], props: [bamboo, banana], spacing: [7, 7], heading: 30}
  - {at: [-16, 118], size: [28, 26], props: [stilt_house], face_road: true}
  - {at: [-201, 96], size: [50, 30], props: [pinnacle], spacing: [10, 10], sizes: [0.8, 1.8]}
  - {at: [71, -46], size: [44, 22], props: [stilt_house], face_road: true, spacing: [18, 18]}
  - {at: [96, 338], size: [56, 28], props: [banana, hayrick], spacing: [7, 7]}
  - {at: [-40, -165], size: [46, 46], props: [bamboo, stilt_house]}
  - {at: [239, 60], size: [26, 30], props: [bamboo], spacing: [7, 7]}
