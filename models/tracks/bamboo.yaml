version: 1
name: Bamboo Trail
about: Mud and fords in a misty bamboo forest, and then the terraces.
theme: paddies
time: dawn
weather: fog
seed: 34
land: {relief: 7, rise: 18, reach: 260, paddy_step: 1.6}
main:
  loop: false
  points:
    # Out of the village
    - {at: [0, 0, 93], width: 13, bank: 4, barrier: none}
    - {at: [169, 0, 92], radius: 60}
    - {at: [252, 58, 91], radius: 45}
    - {at: [338, -14, 88], radius: 40}
    - {at: [407, 68, 90], radius: 36}
    - {at: [481, 41, 88], radius: 40}
    - {at: [490, -71, 83], radius: 32}
    - {at: [568, -85, 81], radius: 34}
    - {at: [610, 31, 83], radius: 30}
    # Two oxbows of mud, under the bamboo
    - {at: [556, 96, 86], radius: 28, surface: mud, width: 15}
    - {at: [614, 165, 87], radius: 32}
    - {at: [704, 132, 85], radius: 34}
    - {at: [678, -12, 78], radius: 30}
    - {at: [620, -46, 75], radius: 26}
    - {at: [637, -109, 72], radius: 28, name: Buffalo Wallow}
    - {at: [715, -102, 70], radius: 34}
    - {at: [759, 61, 70], radius: 40}
    - {at: [848, 77, 72], radius: 44, surface: tarmac, width: 13}
    - {at: [912, -15, 69], radius: 36}
    - {at: [1000, 35, 71], radius: 55}
    # Quick, along the stream
    - {at: [1153, -36, 66], radius: 50}
    - {at: [1143, -148, 62], radius: 34}
    - {at: [1048, -183, 59], radius: 30}
    - {at: [1060, -255, 57], radius: 32, name: Wheelwright}
    - {at: [1229, -255, 56], radius: 38, surface: mud, width: 15}
    - {at: [1264, -350, 54], radius: 42}
    - {at: [1184, -429, 52], radius: 30}
    - {at: [1235, -490, 51], radius: 34}
    - {at: [1342, -428, 53], radius: 36, surface: tarmac, width: 14}
    - {at: [1420, -493, 54], radius: 30}
    # Up through the stone forest
    - {at: [1475, -437, 58], radius: 26}
    - {at: [1449, -340, 64], radius: 25}
    - {at: [1515, -309, 67], radius: 25, name: Panda's Thumb}
    - {at: [1571, -364, 66], radius: 30}
    - {at: [1525, -491, 61], radius: 28}
    - {at: [1593, -531, 59], radius: 34}
    - {at: [1673, -436, 61], radius: 44}
    # Out on the terraces
    - {at: [1806, -459, 57], radius: 46, name: Sunrise Balcony}
    - {at: [1827, -581, 48], radius: 34}
    - {at: [1739, -632, 41], radius: 28}
    - {at: [1763, -697, 36], radius: 30}
    - {at: [1907, -672, 28], radius: 40}
    - {at: [1927, -561, 24], radius: 34}
    - {at: [2006, -561, 19], radius: 38}
    - {at: [2058, -673, 11], radius: 55}
    - {at: [2282, -693, 9.5]}
  pieces:
    - {kind: puddle, at: [375, 35]}
    - {kind: ford, at: [591, -22], length: 12, reach: 40}
    - {kind: puddle, at: [690, 74], length: 14}
    - {kind: puddle, at: [688, 21], length: 14}
    - {kind: ford, at: [737, -21], length: 20, reach: 40}
    - {kind: boost_pad, at: [1065, 8]}
    - {kind: ford, at: [1145, -255], length: 16, reach: 45}
    - {kind: puddle, at: [1227, -392]}
    - {kind: puddle, at: [1546, -425]}
    - {kind: boost_pad, at: [1834, -688]}
breakables:
  # Young canes, where a wide line goes
  - {prop: cane, at: [409, 60], to: [433, 58], side: left, gap: 1.6, rows: 2, spacing: 2.6}
  - {prop: cane, at: [496, -65], to: [517, -76], side: right, gap: 1.6, rows: 2, spacing: 2.6}
  - {prop: cane, at: [564, 96], to: [574, 117], side: left, gap: 1.6, rows: 2, spacing: 2.6}
  - {prop: cane, at: [616, 158], to: [639, 156], side: left, gap: 1.6, rows: 2, spacing: 2.6}
  - {prop: cane, at: [695, 127], to: [697, 94], side: left, gap: 1.6, rows: 2, spacing: 2.6}
  - {prop: cane, at: [626, -49], to: [626, -67], side: right, gap: 1.6, rows: 2, spacing: 2.6}
  - {prop: cane, at: [642, -102], to: [664, -107], side: right, gap: 1.6, rows: 2, spacing: 2.6}
  - {prop: cane, at: [1256, -348], to: [1241, -373], side: left, gap: 1.6, rows: 2, spacing: 2.6}
  - {prop: cane, at: [1195, -430], to: [1203, -452], side: right, gap: 1.6, rows: 2, spacing: 2.6}
  - {prop: cane, at: [1419, -482], to: [1442, -471], side: right, gap: 1.6, rows: 2, spacing: 2.6}
paddies:
  - {at: [1873, -657], size: [620, 470], round: 0.8, rice: 0.3, ripe: 0.3}
  - {at: [30, -40], size: [190, 130], rice: 0.8, ripe: 0.5}
  - {at: [1073, 1], size: [150, 170], heading: -115, rice: 0.6, bank: stone}
landmarks:
  - {name: village_gate, at: [204, 25], heading: -55}
  - {name: stilt_house, at: [491, -87], heading: -175}
  - {name: buffalo, at: [633, -115], heading: 40, scale: 1.3}
  - {name: buffalo, at: [651, -89], heading: 200, scale: 1.3}
  - {name: water_wheel, at: [718, -16], heading: -15, scale: 1.1}
  - {name: drum_tower, at: [1180, -49], heading: 20}
  - {name: water_wheel, at: [1033, -189], heading: 110, scale: 1.3}
  - {name: water_wheel, at: [1145, -275], heading: -90}
  - {name: lantern_string, at: [1147, -99], heading: 175}
  - {name: lantern_string, at: [1097, -165], heading: 110}
  - {name: lantern_string, at: [1290, -458], heading: -60}
  - {name: village_gate, at: [1736, -447], heading: -100}
  - {name: drum_tower, at: [1940, -666], scale: 1.1}
  - {name: lantern_string, at: [2109, -678], heading: -95}
  # The towers
  - {name: karst, at: [330, 112], scale: 0.9}
  - {name: karst_twins, at: [486, 181], heading: 30}
  - {name: karst, at: [785, 158], heading: 120}
  - {name: karst, at: [1120, -492], heading: 60, scale: 0.9}
  - {name: karst, at: [1523, -263], heading: 200, scale: 0.7}
  - {name: karst_twins, at: [1491, -585], heading: 200, scale: 0.8}
  - {name: karst_twins, at: [1954, -485], heading: 80}
  - {name: karst, at: [1703, -827], heading: 10, scale: 1.1}
  - {name: karst, at: [1957, -394], heading: 300, scale: 0.8}
  - {name: karst_twins, at: [2121, -809], scale: 1.1}
  - {name: karst, at: [2392, -703], heading: 150}
areas:
  # Houses
  - {at: [90, 26], size: [40, 120], props: [stilt_house], heading: -90, spacing: [16, 16], face_road: true}
  - {at: [489, 47], size: [50, 50], props: [banana, hayrick], spacing: [7, 7]}
  - {at: [1107, -161], size: [84, 120], props: [stilt_house, stilt_house, banana], heading: 110, spacing: [14, 14], face_road: true}
  - {at: [2188, -657], size: [36, 130], props: [stilt_house, banana], heading: -95, spacing: [14, 14], face_road: true}
  - {at: [1290, -458], size: [50, 90], props: [banana], heading: -60, spacing: [8, 8], rows: true, sizes: [1, 1.4]}
  # Bamboo that leans over the road
  - {at: [293, 24], size: [30, 103], props: [leaning_bamboo], heading: -130, spacing: [8, 8], face_road: true, margin: 2.2, sizes: [0.9, 1.2], round: 0.4}
  - {at: [486, -16], size: [30, 103], props: [leaning_bamboo], heading: -175, spacing: [8, 8], face_road: true, margin: 2.2, sizes: [0.9, 1.2], round: 0.4}
  - {at: [585, 61], size: [30, 83], props: [leaning_bamboo], heading: 40, spacing: [8, 8], face_road: true, margin: 2.2, sizes: [0.9, 1.2], round: 0.4}
  - {at: [690, 53], size: [30, 126], props: [leaning_bamboo], heading: 170, spacing: [8, 8], face_road: true, margin: 2.2, sizes: [0.9, 1.2], round: 0.4}
  - {at: [652, -27], size: [30, 71], props: [leaning_bamboo], heading: 120, spacing: [8, 8], face_road: true, margin: 2.2, sizes: [0.9, 1.2], round: 0.4}
  - {at: [879, 33], size: [30, 102], props: [leaning_bamboo], heading: -145, spacing: [8, 8], face_road: true, margin: 2.2, sizes: [0.9, 1.2], round: 0.4}
  - {at: [1246, -302], size: [30, 95], props: [leaning_bamboo], heading: -160, spacing: [8, 8], face_road: true, margin: 2.2, sizes: [0.9, 1.2], round: 0.4}
  - {at: [1380, -460], size: [30, 95], props: [leaning_bamboo], heading: -130, spacing: [8, 8], face_road: true, margin: 2.2, sizes: [0.9, 1.2], round: 0.4}
  - {at: [1634, -482], size: [30, 111], props: [leaning_bamboo], heading: -40, spacing: [8, 8], face_road: true, margin: 2.2, sizes: [0.9, 1.2], round: 0.4}
  # The stone forest
  - {at: [1506, -364], size: [170, 190], props: [pinnacle, pinnacle, banana], spacing: [15, 15], sizes: [0.9, 2], cover: 0.8}
  # Groves among the terraces
  - {at: [1732, -629], size: [40, 50], props: [bamboo, banana], spacing: [8, 8]}
  - {at: [1988, -589], size: [34, 34], props: [stilt_house, banana], face_road: true}
