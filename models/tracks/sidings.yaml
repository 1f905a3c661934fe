version: 1
name: Sidings
about: Two level crossings and a pier's head, on a wet morning.
theme: docks
time: dawn
weather: rain
seed: 34
land: {surface: gravel, relief: 0, rise: 0, water: -2.1, scenery: 0}
main:
  points:
    # Along the sidings, and out to the silos
    - {at: [0, -100, 0], width: 14, barrier: wall}
    - {at: [63, -100], radius: 34}
    - {at: [115, -55], radius: 28}
    - {at: [203, -66], radius: 28}
    - {at: [192, 73], radius: 21, name: Oat Cake}
    - {at: [162, 80], radius: 21}
    # The first crossing
    - {at: [93, -30], radius: 34}
    - {at: [44, -16], radius: 34}
    - {at: [44, 144], radius: 23}
    - {at: [113, 147], radius: 20}
    - {at: [111, 187], radius: 20}
    - {at: [21, 183, 0], radius: 24}
    # Out along the pier, and round its head
    - {at: [19, 235, 0.2], span: bridge}
    - {at: [16, 292, 1.4], radius: 25}
    - {at: [48, 370, 2], radius: 32, name: Pierhead}
    - {at: [-48, 370, 2], radius: 32}
    - {at: [-16, 292, 1.4], radius: 25}
    - {at: [-19, 235, 0.2], span: ground}
    - {at: [-21, 183, 0], radius: 24}
    - {at: [-111, 187], radius: 20}
    - {at: [-113, 147], radius: 20}
    # The second crossing, and round the gasometer
    - {at: [-44, 144], radius: 23}
    - {at: [-44, -14], radius: 32, name: Gasworks Curl}
    - {at: [-89, -28], radius: 32}
    - {at: [-159, 75], radius: 22}
    - {at: [-189, 67], radius: 22}
    - {at: [-195, -67], radius: 28}
    - {at: [-111, -59], radius: 26}
    - {at: [-77, -100], radius: 32}
  pieces:
    - {kind: puddle, at: [200, 13]}
    - {kind: crossing, at: [44, 82]}
    - {kind: boost_pad, at: [-14, 255]}
    - {kind: crossing, at: [-44, 53], reach: 45}
    - {kind: puddle, at: [-188, 8]}
relay:
  points:
    # Off the road, into the yard
    - {at: [69, 145], width: 14}
    - {at: [153, 140, 0], radius: 45}
    # Between the wagons
    - {at: [201, 137, 0], vehicle: walker, width: 16}
    - {at: [360, 127, 0], radius: 20}
    - {at: [391, 26, 0], radius: 20}
    - {at: [425, 31, 0], radius: 20}
    - {at: [425, 190, 0], radius: 20}
    - {at: [280, 192, 0], radius: 20}
    # Down the slipway, and across the basin
    - {at: [280, 237, 0.1], vehicle: hover}
    - {at: [280, 271, 0.1]}
    - {at: [280, 301, -1.9], surface: water, width: 26}
    - {at: [280, 359], radius: 40}
    - {at: [392, 420], radius: 40}
    - {at: [376, 480], radius: 40}
    - {at: [166, 478], radius: 38}
    - {at: [152, 363], radius: 36}
    - {at: [97, 356], radius: 36}
    - {at: [32, 513], radius: 38}
    - {at: [-130, 400]}
  pieces:
    - {kind: hurdle, at: [273, 133], count: 2, spacing: 22}
    - {kind: gate, at: [327, 129]}
    - {kind: sweeper, at: [375, 78]}
    - {kind: fork, at: [425, 109]}
    - {kind: stones, at: [352, 191]}
    - {kind: ring, at: [332, 388]}
    - {kind: swell, at: [272, 479], count: 2, height: 1}
    - {kind: ramp, at: [68, 425]}
    - {kind: ring, at: [-31, 469]}
lakes:
  - {at: [0, 1725], size: [3000, 2990], round: 0, depth: 6, quay: true}
landmarks:
  - {name: rail_gantry, at: [-45, -100], heading: -90}
  - {name: rail_gantry, at: [130, 30], heading: 148}
  - {name: grain_silo, at: [178, 108], heading: 0}
  - {name: grain_silo, at: [236, -25], heading: -80}
  - {name: signal_box, at: [62, 100], heading: -40, scale: 1.2}
  - {name: signal_box, at: [-62, 72], heading: 120}
  - {name: water_tower, at: [122, -88]}
  - {name: gasometer, at: [-76, 10], heading: 150, scale: 1.2}
  - {name: gasometer, at: [-196, 112], heading: 30, scale: 1.4}
  - {name: tanks, at: [-232, -50], heading: 60}
  - {name: pipe_bridge, at: [-131, 34], heading: 34}
  - {name: lighthouse, at: [0, 338], scale: 1.2}
  - {name: crane, at: [110, 222]}
  - {name: crane, at: [-120, 222]}
  - {name: ship, at: [150, 258], heading: 90}
  - {name: ship, at: [-150, 258], heading: -90}
  - {name: ship, at: [275, 418], heading: 80, scale: 0.8}
  - {name: sailboat, at: [42, 256], heading: 10}
  - {name: sailboat, at: [-42, 262], heading: 170}
  - {name: buoy, at: [58, 350], scale: 1.5}
  - {name: buoy, at: [-56, 362], scale: 1.5}
  - {name: sea_fort, at: [400, 520], heading: -30, scale: 1.2}
  - {name: ship, at: [440, 380], heading: 15}
  - {name: ship, at: [90, 530], heading: 100}
  - {name: buoy, at: [120, 395], scale: 2}
  - {name: station, at: [0, 150], heading: 90}
patches:
  - {at: [0, -95], size: [330, 110], colour: 8c7468, edge: 12}
  - {at: [0, 90], size: [300, 70], colour: 8c7468, edge: 12}
  - {at: [-170, 0], size: [170, 230], colour: 7c9060, edge: 14, cover: 0.7}
  - {at: [200, 20], size: [130, 200], colour: b8a068, edge: 14, cover: 0.6}
  - {at: [340, 140], size: [220, 170], colour: 7c9060, edge: 14, cover: 0.5}
areas:
  # The sidings
  - {at: [0, -82], size: [80, 8], round: 0, props: [goods_wagons], rows: true, spacing: [38, 7]}
  - {at: [0, -122], size: [160, 16], round: 0, props: [goods_wagons], rows: true, spacing: [38, 8], cover: 0.8}
  - {at: [-207, 9], heading: -93, size: [80, 8], round: 0, props: [goods_wagons], rows: true, spacing: [38, 7]}
  - {at: [210, 23], heading: 94, size: [80, 8], round: 0, props: [goods_wagons], rows: true, spacing: [38, 7]}
  - {at: [285, 147], heading: -4, size: [120, 8], round: 0, props: [goods_wagons], rows: true, spacing: [38, 7]}
  - {at: [283, 117], heading: -4, size: [120, 8], round: 0, props: [goods_wagons], rows: true, spacing: [38, 7]}
  # Goods sheds and mills
  - {at: [0, -10], size: [50, 76], round: 0, props: [warehouse], rows: true, spacing: [24, 38], tints: [b8604a, a05444, c9a888, 5a8494]}
  - {at: [0, -156], size: [300, 36], round: 0, props: [warehouse], rows: true, turn: 90, spacing: [40, 30], tints: [b8604a, a05444, c9a888, 5a8494]}
  - {at: [130, -22], size: [36, 40], round: 0, props: [factory], rows: true, spacing: [30, 30], tints: [b8604a, a05444, c9a888, 5a8494]}
  - {at: [-135, -22], size: [30, 30], round: 0, props: [factory], rows: true, spacing: [30, 30], tints: [b8604a, a05444, c9a888, 5a8494]}
  - {at: [215, -110], size: [130, 70], heading: 30, round: 0, props: [factory], rows: true, spacing: [34, 30], tints: [b8604a, a05444, c9a888, 5a8494]}
  - {at: [255, 55], size: [60, 90], round: 0, props: [warehouse], rows: true, spacing: [28, 40], tints: [b8604a, a05444, c9a888, 5a8494]}
  - {at: [-250, 50], size: [130, 44], heading: 90, round: 0, props: [terrace], rows: true, spacing: [27, 22], tints: [b8604a, a05444, c9a888, 5a8494]}
  - {at: [-165, -125], size: [120, 44], heading: -30, round: 0, props: [terrace], rows: true, spacing: [27, 22], tints: [b8604a, a05444, c9a888, 5a8494]}
  - {at: [460, 110], size: [34, 210], round: 0, props: [warehouse], rows: true, spacing: [28, 40], tints: [b8604a, a05444, c9a888, 5a8494]}
  - {at: [370, -5], size: [140, 30], round: 0, props: [factory], rows: true, spacing: [34, 30], tints: [b8604a, a05444, c9a888, 5a8494]}
  # Containers wait on the quay.
  - {at: [-140, 172], size: [20, 64], round: 0, props: [container], rows: true, spacing: [2.7, 12.6], margin: 2.8, tiers: 4}
  - {at: [175, 185], size: [20, 80], heading: 90, round: 0, props: [container], rows: true, spacing: [2.7, 12.6], margin: 2.8, tiers: 4}
  - {at: [0, 190], size: [14, 40], round: 0, props: [container], rows: true, spacing: [2.7, 12.6], margin: 2.8, tiers: 3}
  - {at: [75, 166], size: [9, 40], heading: 90, round: 0, props: [container], rows: true, spacing: [2.7, 12.6], margin: 2.8, tiers: 2}
  - {at: [-75, 166], size: [9, 40], heading: 90, round: 0, props: [container], rows: true, spacing: [2.7, 12.6], margin: 2.8, tiers: 3}
  - {at: [345, 162], size: [14, 90], heading: 90, round: 0, props: [container], rows: true, spacing: [2.7, 12.6], margin: 2.8, tiers: 3}
  - {at: [400, 100], size: [9, 90], round: 0, props: [container], rows: true, spacing: [2.7, 12.6], margin: 2.8, tiers: 3}
  # Birches have seeded themselves on the waste ground.
  - {at: [-76, 10], size: [60, 60]}
  - {at: [-170, 20], size: [130, 220], props: [birch, poplar, shrub], spacing: [11, 11], tints: [8aa850, c8b048, 6a9450], cover: 0.55}
  - {at: [110, 40], size: [90, 120], props: [birch, poplar, shrub], spacing: [11, 11], tints: [8aa850, c8b048, 6a9450], cover: 0.45}
  - {at: [0, 120], size: [70, 130], props: [birch, poplar, shrub], spacing: [11, 11], tints: [8aa850, c8b048, 6a9450], cover: 0.4}
  - {at: [330, 70], size: [130, 90], props: [birch, poplar, shrub], spacing: [11, 11], tints: [8aa850, c8b048, 6a9450], cover: 0.5}
breakables:
  - {prop: pallet_stack, at: [184, 73], to: [172, 77], side: right, gap: 0.9, spacing: 5}
  - {prop: barrel, at: [-109, 176], to: [-111, 161], side: right, gap: 1.1, spacing: 1.6}
  - {prop: box, at: [-168, 72], to: [-177, 70], side: right, gap: 0.9, tiers: 2}
  - {prop: flag, at: [32, 338], to: [-32, 338], side: right, gap: 1.4, spacing: 11}
