version: 1
name: Cinder Climb
about: From a black beach through burnt forest and ash to the summit.
theme: volcano
time: dawn
seed: 7
land: {surface: ash, relief: 5, scale: 90, rise: 0, water: 0}
main:
  loop: false
  points:
    # The black beach.
    - {at: [-406, -579, 3], width: 15, bank: 5, surface: ash}
    - {at: [-258, -667, 4], radius: 60}
    - {at: [-147, -621, 5], radius: 45}
    - {at: [-63, -724, 8], radius: 45, surface: tarmac, width: 13}
    # Green moss, on old lava.
    - {at: [40, -626, 12], radius: 40}
    - {at: [118, -681, 16], radius: 34}
    - {at: [175, -570, 21], radius: 36}
    - {at: [296, -570, 27], radius: 55}
    - {at: [349, -444, 33], radius: 50}
    - {at: [436, -426, 37], radius: 36}
    # Two hairpins in the burnt forest.
    - {at: [506, -271, 47], radius: 21, width: 15, name: Charcoal Hook}
    - {at: [467, -250, 48], radius: 21}
    - {at: [407, -349, 54], radius: 21}
    - {at: [374, -320, 56], radius: 21}
    - {at: [425, -210, 62], radius: 50, width: 13}
    - {at: [504, -147, 67], radius: 38}
    - {at: [435, -50, 74], radius: 36}
    - {at: [477, 34, 79], radius: 55}
    # Over the lava.
    - {at: [451, 83, 81], span: bridge}
    - {at: [426, 139, 82], span: ground}
    - {at: [365, 188, 87], radius: 45}
    # The ash fields: long, lazy slides.
    - {at: [353, 297, 93], radius: 50, surface: ash, width: 16}
    - {at: [209, 300, 102], radius: 55}
    - {at: [134, 402, 109], radius: 55, name: The Dunes}
    - {at: [17, 333, 118], radius: 50}
    - {at: [-90, 377, 124], radius: 48}
    - {at: [-154, 270, 132], radius: 55}
    # A lava tube.
    - {at: [-246, 240, 138], radius: 50, surface: tarmac, width: 14}
    - {at: [-257, 188, 141], radius: 70, span: tunnel}
    - {at: [-256, 119, 146], radius: 50}
    - {at: [-309, 62, 151], radius: 50}
    - {at: [-290, 13, 154], radius: 70, span: ground}
    # Sulphur and steam.
    - {at: [-257, -44, 158], radius: 45}
    - {at: [-281, -121, 163], radius: 32}
    - {at: [-188, -150, 169], radius: 40}
    - {at: [-158, -232, 174], radius: 50, width: 16, name: The Kitchen}
    - {at: [12, -257, 183], radius: 60, width: 16}
    - {at: [67, -190, 189], radius: 40, width: 14}
    - {at: [142, -198, 194], radius: 34}
    # Over the lava again, and round the red cinders of the cone.
    - {at: [162, -139, 197], radius: 60, span: bridge}
    - {at: [182, -91, 200], radius: 60, span: ground}
    - {at: [177, -37, 204], radius: 45}
    - {at: [218, 25, 209], radius: 32}
    - {at: [142, 75, 215], radius: 42}
    - {at: [133, 149, 220], radius: 32, surface: ash, width: 15}
    - {at: [18, 175, 229], radius: 50}
    - {at: [-41, 123, 234], radius: 45}
    - {at: [-113, 126, 239], radius: 30, name: Thin Air}
    # The summit.
    - {at: [-142, 5, 248], radius: 40, surface: tarmac, width: 14}
    - {at: [-95, -84, 255], radius: 40}
    # Across the crater, past the plume.
    - {at: [-25, -112, 259], radius: 55}
    - {at: [52, -100, 262], radius: 34}
    - {at: [51, -50, 262], span: bridge}
    - {at: [48, 66, 262], span: ground}
    - {at: [47, 100, 262]}
  pieces:
    - {kind: puddle, at: [-205, -648], width: 7}
    - {kind: boost_pad, at: [462, -368]}
    - {kind: bowl, at: [506, -271]}
    - {kind: vent, at: [-88, -238]}
    - {kind: vent, at: [-76, -248], delay: 2}
    - {kind: vent, at: [-62, -242], delay: 4}
    - {kind: boost_pad, at: [75, 162]}
tandem: {at: [110, 380]}
craters:
  - {at: [0, 0], size: [190, 190], rim: 262, foot: -12, flank: 725, depth: 24, plume: 480}
  - {at: [190, 520], size: [70, 60], rim: 125, foot: 70, flank: 90, depth: 14}
  - {at: [40, 440], size: [50, 44], rim: 135, foot: 92, flank: 60, depth: 10, plume: 70}
  - {at: [-520, 330], size: [90, 80], rim: 120, foot: 40, flank: 140, depth: 16}
lava_lakes:
  - {at: [0, 0], size: [160, 160], level: 251}
lava_flows:
  - {through: [[100, -65], [172, -115], [260, -75], [340, 40], [438, 111], [560, 170], [740, 200]], width: 15}
  - {through: [[-70, -125], [-95, -200]], width: 10}
  - {through: [[-30, -290], [-90, -400], [-170, -500], [-200, -610]], width: 14}
  - {through: [[90, 185], [130, 245], [168, 322]], width: 13}
  - {through: [[-5, 190], [-10, 260], [-22, 330]], width: 12}
  - {through: [[-125, 150], [-160, 195], [-190, 238]], width: 11}
  - {through: [[330, -45], [385, -25], [432, 5]], width: 10}
  - {through: [[100, 35], [112, 75], [118, 112]], width: 8}
  - {through: [[-20, 100], [-45, 108]], width: 8}
  - {through: [[60, -132], [80, -150], [105, -178]], width: 9}
patches:
  - {at: [150, -590], size: [560, 290], heading: 25, colour: 648c44, edge: 50, cover: 0.68}
  - {at: [-200, -140], size: [170, 330], heading: 45, colour: d8b440, cover: 0.45}
  - {at: [90, 340], size: [620, 260], colour: 5c5878, edge: 50}
  - {at: [0, 0], size: [400, 400], colour: 88443c, edge: 60, cover: 0.6}
landmarks:
  - {name: sea_stack, at: [-190, -745], scale: 1.4}
  - {name: sea_stack, at: [-120, -790], heading: 70}
  - {name: sea_stack, at: [-10, -785], heading: 160, scale: 1.7}
  - {name: sea_stack, at: [-470, -590], heading: 30, scale: 1.2}
  - {name: basalt_cliff, at: [-135, -603], heading: -20, scale: 1.3}
  - {name: basalt_arch, at: [232, -570], heading: 90}
  - {name: buried_house, at: [318, -578], heading: -100, scale: 1.2}
  - {name: buried_house, at: [300, -505], heading: 60}
  - {name: buried_house, at: [352, -492], heading: -70}
  - {name: basalt_cliff, at: [508, -238], heading: -30, scale: 1.3}
  - {name: spatter_cone, at: [484, 62], scale: 2}
  - {name: seismic_hut, at: [352, 308], heading: -30, scale: 1.3}
  - {name: basalt_cliff, at: [128, 412], heading: 20}
  - {name: spatter_cone, at: [-98, 388], scale: 1.8}
  - {name: radio_mast, at: [8, 192], scale: 0.7}
  - {name: wellhead, at: [-284, -135], heading: 150}
  - {name: spatter_cone, at: [-160, -250], scale: 1.8}
  - {name: pipe_bridge, at: [-105, -240], heading: 82}
  - {name: basalt_cliff, at: [222, 42], heading: -40}
  - {name: basalt_arch, at: [-128, 64], heading: -13}
  - {name: seismic_hut, at: [56, -105], heading: -130, scale: 1.2}
areas:
  - {at: [-250, -650], size: [380, 80], heading: -22, props: [clinker, log, basalt], spacing: [10, 10], cover: 0.5, sizes: [0.7, 1.3]}
  - {at: [40, -650], size: [330, 170], heading: 8, props: [moss, moss, moss, shrub], spacing: [6, 6], cover: 0.7, sizes: [0.9, 1.4]}
  - {at: [275, -530], size: [230, 130], heading: 40, props: [moss, moss, moss, birch], spacing: [7, 7], cover: 0.7, sizes: [0.8, 1.2]}
  - {at: [445, -225], size: [200, 470], heading: -10, props: [burnt_tree, burnt_pine], spacing: [9, 9], cover: 0.85, sizes: [0.8, 1.5], tints: [b8a8bc, 9c8498]}
  - {at: [-190, -180], size: [80, 260], heading: 45, props: [fumarole], spacing: [15, 15], cover: 0.7, sizes: [0.7, 1]}
  - {at: [100, 340], size: [520, 130], props: [silversword_bloom, silversword], spacing: [6, 6], cover: 0.5, sizes: [1.2, 2.4], tints: [d4e4e4]}
breakables:
  - {prop: fence, at: [305, -540], to: [335, -480], side: both, gap: 2.8, colour: e8e0d4}
  - {prop: flag, at: [330, 298], to: [-120, 330], side: both, gap: 2.8, spacing: 24, colour: f0601c}
  - {prop: barrel, at: [-110, -239], to: [-90, -242], side: left, gap: 1.2, colour: f4c428}
  - {prop: roadworks, at: [-60, -246], to: [-20, -252], side: both, gap: 1.2, spacing: 10, colour: f4c428}
