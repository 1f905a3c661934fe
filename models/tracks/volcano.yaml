version: 1
name: Crater Rim
about: Round the rim at sunset, and down to a bowl over the lava lake.
theme: volcano
time: dusk
seed: 21
land: {surface: ash, relief: 5, scale: 90, rise: 0, water: 0}
main:
  points:
    # The north rim, into the sunset.
    - {at: [20, 245, 152], width: 14, bank: 6}
    - {at: [-100, 245, 155], radius: 55}
    - {at: [-125, 160, 158], radius: 40}
    - {at: [-225, 150, 162], radius: 36, name: Sunset Point}
    # Long slides in deep ash, down the west rim.
    - {at: [-205, 50, 160], radius: 55, surface: ash, width: 16}
    - {at: [-275, -35, 155], radius: 55}
    - {at: [-178, -110, 151], radius: 48}
    - {at: [-190, -205, 148], radius: 45}
    - {at: [-85, -198, 146], radius: 42, surface: tarmac, width: 14}
    - {at: [-15, -265, 144], radius: 40}
    # The dive, and the bowl over the lake.
    - {at: [60, -200, 139], radius: 55, name: The Plunge}
    - {at: [75, -105, 131], radius: 50}
    - {at: [30, -62, 127], span: bridge, radius: 60}
    - {at: [-62, -70, 122], radius: 36, width: 15, name: The Cauldron}
    - {at: [-62, 6, 122], radius: 36}
    - {at: [70, 15, 129], radius: 70, width: 14}
    - {at: [125, -35, 134], span: ground, radius: 70}
    - {at: [150, -90, 138], radius: 80}
    - {at: [140, -195, 145], radius: 26}
    - {at: [215, -180, 148], radius: 28}
    # Through the steam on the east rim.
    - {at: [265, -75, 151], radius: 50}
    - {at: [205, 10, 155], radius: 45}
    - {at: [250, 115, 157], radius: 40, name: Brimstone}
    - {at: [155, 152, 155], radius: 40}
    - {at: [140, 245, 152], radius: 42}
  pieces:
    - {kind: bowl, at: [-62, -70]}
    - {kind: boost_pad, at: [147, -122]}
    - {kind: vent, at: [226, -147]}
    - {kind: vent, at: [245, -125], delay: 2}
    - {kind: vent, at: [224, 60], delay: 4}
tandem: {at: [-245, -20]}
craters:
  - {at: [18, 0], size: [545, 550], rim: 157, foot: -20, flank: 640, depth: 48}
  - {at: [-700, 430], size: [90, 80], rim: 215, foot: -15, flank: 380, depth: 20}
  - {at: [-610, -470], size: [110, 90], rim: 235, foot: -15, flank: 420, depth: 20, plume: 200}
lava_lakes:
  - {at: [0, 20], size: [340, 350], level: 112}
  - {at: [-50, 95], size: [90, 90], level: 112, plume: 460}
  - {at: [128, 32], size: [44, 44], level: 112, plume: 90}
lava_flows:
  - {through: [[95, 215], [80, 180], [55, 140]], width: 9}
  - {through: [[205, 95], [175, 85], [135, 70]], width: 9}
  - {through: [[-95, -180], [-85, -150], [-70, -105]], width: 9}
  - {through: [[200, -45], [180, -20], [150, 15]], width: 10}
  - {through: [[-185, -50], [-165, -35], [-135, -25]], width: 11}
  - {through: [[-45, 220], [-40, 190], [-30, 165]], width: 10}
  - {through: [[-175, 110], [-150, 95], [-120, 85]], width: 8}
  - {through: [[-570, -425], [-520, -340], [-500, -250], [-470, -170]], width: 18}
  - {through: [[-270, 110], [-370, 140], [-480, 120], [-700, 190]], width: 16}
patches:
  - {at: [235, 50], size: [110, 250], colour: d8b440, cover: 0.45}
  - {at: [-190, 180], size: [170, 130], colour: 88443c, cover: 0.65}
  - {at: [30, -235], size: [260, 90], colour: 88443c, cover: 0.6}
landmarks:
  - {name: seismic_hut, at: [-126, 258], heading: 70, scale: 1.3}
  - {name: basalt_arch, at: [-135, -201], heading: 94}
  - {name: basalt_cliff, at: [-270, -48], heading: 110, scale: 1.5}
  - {name: basalt_cliff, at: [135, -212], heading: 150, scale: 1.2}
  - {name: spatter_cone, at: [2, -272], scale: 2.2}
  - {name: spatter_cone, at: [-236, 152], scale: 1.5}
  - {name: basalt_cliff, at: [132, 148], heading: 70}
  - {name: spatter_cone, at: [162, -72], scale: 1.5}
  - {name: spatter_cone, at: [262, 135], scale: 2}
areas:
  - {at: [-60, -235], size: [90, 200], heading: 70, props: [basalt, basalt, clinker], spacing: [8, 8], cover: 0.7, sizes: [1.1, 1.7]}
  - {at: [-225, -40], size: [110, 220], props: [silversword_bloom, silversword, lava_bomb], spacing: [7, 7], cover: 0.7, sizes: [1, 1.6]}
  - {at: [-175, 180], size: [120, 110], props: [burnt_tree, burnt_pine], spacing: [13, 13], cover: 0.6, sizes: [0.9, 1.4]}
  - {at: [240, 30], size: [70, 200], props: [fumarole], spacing: [17, 17], cover: 0.7, sizes: [0.8, 1.1]}
breakables:
  - {prop: roadworks, at: [222, -165], to: [255, -100], side: both, gap: 1.2, spacing: 14, colour: f4c428}
  - {prop: box, at: [-112, 262], heading: 80, count: 3, tiers: 2}
  - {prop: tyres, at: [141, -160], to: [195, -185], side: right, gap: 1.2, spacing: 3}
