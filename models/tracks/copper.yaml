version: 1
name: Copper Pit
about: Down the benches of a mine, round its bowl, and out to the water.
theme: canyon
time: dusk
seed: 14
land: {surface: gravel, relief: 6, scale: 120, rise: 15, reach: 200, terraces: 9, water: 0, scenery: 0.25}
main:
  points:
    # From the headframe, down the benches of the pit
    - {at: [175, -15, 40], width: 15, bank: 4}
    - {at: [175, 85, 39.5], radius: 28, surface: gravel}
    - {at: [88, 100, 36], radius: 30}
    - {at: [55, 180, 33], radius: 28}
    - {at: [-75, 168, 28], radius: 30}
    - {at: [-82, 85, 25], radius: 30}
    - {at: [-168, 55, 22], radius: 27, name: Blasting Bench}
    - {at: [-140, -78, 19], radius: 36}
    - {at: [-45, -118, 17], radius: 55, surface: tarmac}
    - {at: [98, -100, 13], radius: 27}
    # The bowl, and out through the tunnel
    - {at: [38, 66, 4], radius: 42, width: 17, name: The Crucible}
    - {at: [-42, 38, 3.5], radius: 42}
    - {at: [-8, -55, 3.5], span: tunnel, width: 15}
    - {at: [36, -176, 3.5], span: ground}
    # Along the reservoir
    - {at: [54, -226, 3], radius: 26}
    - {at: [140, -198, 3], radius: 30}
    - {at: [210, -250, 4], radius: 28}
    - {at: [330, -210, 10], radius: 36}
    # Round the wall, and up the spoil heaps
    - {at: [378, -88, 19], radius: 28, name: Tailings Wall}
    - {at: [323, -67, 22], radius: 28}
    - {at: [282, -160, 29], radius: 26}
    - {at: [175, -135, 38], radius: 28}
  pieces:
    - {kind: bowl, at: [31, 50]}
    - {kind: wall_ride, at: [367, -93]}
    - {kind: boost_pad, at: [344, -183]}
    - {kind: puddle, at: [-152, -34]}
water:
  points:
    # Along the shore, and back between the drowned buttes
    - {at: [130, -335], width: 26}
    - {at: [-110, -320], radius: 40}
    - {at: [-190, -470], radius: 36}
    - {at: [-30, -450], radius: 34}
    - {at: [-60, -630], radius: 36}
    - {at: [135, -640], radius: 38}
    - {at: [165, -480], radius: 34}
    - {at: [315, -595], radius: 36}
    - {at: [410, -450], radius: 40}
    - {at: [340, -345], radius: 40}
  pieces:
    - {kind: slalom, at: [0, -327], count: 3}
    - {kind: ring, at: [-144, -383]}
    - {kind: ramp, at: [-45, -541], height: 1.4}
    - {kind: swell, at: [40, -635], count: 3, height: 1}
    - {kind: ring, at: [149, -567]}
    - {kind: sandbank, at: [249, -537], width: 10, length: 24}
    - {kind: ring, at: [242, -546]}
    - {kind: ramp, at: [365, -519]}
    - {kind: slalom, at: [246, -340], count: 2, side: right}
tandem: {at: [-60, 168]}
hills:
  # The hill, and the pit in it
  - {at: [-50, 90], size: [760, 680], height: 38, edge: 110}
  - {at: [0, 15], size: [520, 500], height: -38, edge: 75}
  - {at: [-430, -480], size: [360, 520], height: 36, edge: 70}
  - {at: [150, -860], size: [800, 300], height: 38, edge: 70}
lakes:
  - {at: [120, -485], size: [730, 430], round: 0.7, depth: 6, shore: 12}
patches:
  - {at: [0, 20], size: [440, 420], colour: b8a8a0, edge: 40}
  - {at: [-10, 20], size: [330, 320], colour: 58a898, cover: 0.45}
  - {at: [300, -120], size: [240, 170], colour: 8c7078, cover: 0.7}
pads:
  - {at: [211, -5], size: [50, 130], heading: 0, height: 39.9, round: 0.2, surface: concrete}
  - {at: [180, 122], size: [80, 26], height: 39, round: 0.3, surface: gravel}
landmarks:
  - {name: headframe, at: [180, 122], scale: 1.5}
  - {name: tanks, at: [215, -39], heading: -90, scale: 0.8}
  - {name: warehouse, at: [215, 9], heading: -90}
  - {name: water_tower, at: [199, 47], heading: -90}
  - {name: headframe, at: [-174, 67], heading: 52}
  - {name: pipe_bridge, at: [-8, 174], heading: 95}
  - {name: pipe_bridge, at: [270, -230], heading: -72}
  - {name: goods_wagons, at: [-169, -17], heading: 102}
  - {name: crane, at: [98, -113], heading: -134, scale: 0.6}
  - {name: floodlight, at: [42, 74], heading: -26}
  - {name: floodlight, at: [-54, 27], heading: 77}
  - {name: floodlight, at: [59, 188], heading: -29}
  - {name: floodlight, at: [-149, -85], heading: 129}
  - {name: floodlight, at: [374, -63], heading: -38}
  - {name: pipeline, at: [90, -195], heading: 18}
  - {name: wind_pump, at: [214, -264], heading: 179}
  - {name: water_tower, at: [287, -168], heading: -152}
  - {name: ghost_town, at: [335, -225], heading: -144}
  # Spoil against the tunnel
  - {name: boulder, at: [11, -54], heading: -70, scale: 4.4}
  - {name: boulder, at: [-23, -66], heading: 110, scale: 5}
  - {name: boulder, at: [16, -67], scale: 5}
  - {name: boulder, at: [-18, -79], heading: -180, scale: 4.4}
  - {name: boulder, at: [20, -80], heading: 70, scale: 4.4}
  - {name: boulder, at: [-13, -93], heading: -110, scale: 5}
  - {name: boulder, at: [50, -163], heading: 140, scale: 5}
  - {name: boulder, at: [17, -175], heading: -40, scale: 4.4}
  - {name: boulder, at: [46, -150], heading: -150, scale: 4.4}
  - {name: boulder, at: [12, -162], heading: 30, scale: 5}
  - {name: boulder, at: [41, -137], heading: -80, scale: 5}
  - {name: boulder, at: [7, -149], heading: 100, scale: 4.4}
  # In the reservoir
  - {name: butte, at: [-80, -385], heading: -60, scale: 0.7}
  - {name: butte, at: [55, -530], heading: 80, scale: 1.1}
  - {name: butte, at: [305, -450], heading: -160}
  - {name: hoodoos, at: [215, -610]}
  - {name: hoodoos, at: [-115, -555], heading: 70, scale: 1.3}
  - {name: hoodoos, at: [95, -400], heading: 150}
  - {name: headframe, at: [215, -292], heading: -170}
  - {name: arch, at: [-101, -459], heading: -83, scale: 1.2}
  - {name: arch, at: [375, -397], heading: 34, scale: 1.2}
areas:
  - {at: [194, -5], size: [8, 70], heading: 0, round: 0, props: [container], rows: true, spacing: [3, 14], tiers: 2, ground: pad, tints: [21a0a0, e8a838, b8452c]}
  - {at: [-80, 175], size: [12, 40], heading: 134, props: [container], rows: true, spacing: [3, 14], tints: [21a0a0, e8a838]}
  - {at: [0, 20], size: [420, 400], props: [boulder, slab, scree, scree], spacing: [24, 24], cover: 0.55, sizes: [0.8, 2.2], tints: [a89890, 58a898, c4603e], margin: 4}
  - {at: [156, -210], size: [70, 230], heading: -127, props: [fan_palm, tall_grass, yucca], spacing: [14, 14], cover: 0.6, tints: [6f9c58, 88a858]}
breakables:
  - {prop: barrel, at: [174, 67], to: [155, 88], side: right, gap: 1.1, spacing: 3, colour: e8a838}
  - {prop: roadworks, at: [82, 115], to: [63, 160], side: left, gap: 1.1, spacing: 6}
  - {prop: box, at: [-77, 81], heading: 141, count: 4, tiers: 3}
  - {prop: barrel, at: [-149, 61], to: [-164, 35], side: right, gap: 1.1, spacing: 2.5, colour: d9503c}
  - {prop: tyres, at: [-144, -59], to: [-122, -85], side: right, gap: 1.1, spacing: 3, colour: f4c428}
  - {prop: roadworks, at: [71, -103], to: [88, -74], side: right, gap: 1.1, spacing: 5}
  - {prop: pallet_stack, at: [52, -184], heading: -160, count: 3}
  - {prop: fence, at: [161, -213], to: [196, -240], side: left, gap: 2.8, colour: b8a088}
  - {prop: cask, at: [313, -228], heading: -72, count: 4, tiers: 2}
crowds:
  - {at: [64, -204], heading: 151, count: 20}
