version: 1
name: Steam Works
about: Lava fields, a lava tube and the vents of a power station by the sea.
theme: volcano
time: day
seed: 33
land: {surface: ash, relief: 4, scale: 80, rise: 4, reach: 300, water: 0, scenery: 0.42}
main:
  points:
    # Along the cove to the black beach.
    - {at: [73, -170, 3.5], width: 14, bank: 5}
    - {at: [172, -245, 3], radius: 22, name: Black Sand}
    - {at: [205, -206, 3], radius: 22}
    # The station, and its vents.
    - {at: [129, -47, 6], radius: 40, width: 16}
    - {at: [297, 73, 9], radius: 24, name: The Kettle}
    - {at: [280, 120, 10], radius: 24, width: 15}
    # A zigzag of ash through the lava field.
    - {at: [202, 93, 12], radius: 42, surface: ash, barrier: none}
    - {at: [146, 129, 14], radius: 38}
    - {at: [77, 103, 16], radius: 32}
    - {at: [73, 185, 20], radius: 45}
    - {at: [39, 228, 23], radius: 50}
    - {at: [36, 305, 27], radius: 22, surface: tarmac, width: 14, barrier: auto}
    - {at: [-12, 301, 27], radius: 22}
    # The lava tube.
    - {at: [-22, 245, 23], span: tunnel, radius: 60}
    - {at: [-60, 194, 19], radius: 50}
    - {at: [-64, 99, 14], radius: 36, name: The Gullet}
    - {at: [-116, 101, 13], span: ground}
    - {at: [-158, 103, 13], span: bridge}
    - {at: [-206, 106, 13], span: ground}
    # Over the lava, round the buried village, and through the moss to the sea.
    - {at: [-297, 110, 12], radius: 22}
    - {at: [-297, 62, 11], radius: 24}
    - {at: [-219, 34, 9], radius: 45, barrier: none}
    - {at: [-194, -22, 8], radius: 42}
    - {at: [-116, -43, 7], radius: 32}
    - {at: [-163, -120, 5], radius: 50, barrier: auto}
    - {at: [-202, -219, 4], radius: 22, name: Organ Pipes}
    - {at: [-159, -245, 4], radius: 22}
    - {at: [-95, -168, 5], radius: 60}
    - {at: [-64, -146, 5.5], span: bridge}
    - {at: [-30, -125, 5.5], span: ground}
    - {at: [0, -112, 4.5], radius: 42}
  pieces:
    - {kind: vent, at: [184, -154]}
    - {kind: vent, at: [169, -138], delay: 1.5}
    - {kind: vent, at: [157, -97], delay: 3}
    - {kind: vent, at: [155, -25], delay: 4.5}
    - {kind: vent, at: [169, -22], delay: 1.5}
    - {kind: wall_ride, at: [297, 73]}
    - {kind: big_jump, at: [-182, 105], length: 22, height: 4, gap: true}
    - {kind: puddle, at: [128, -209]}
tandem: {at: [110, 117], length: 300}
relay:
  points:
    - {at: [202, 4], width: 14, surface: ash}
    - {at: [275, 9, 8], radius: 34, width: 18}
    - {at: [297, -9, 8], vehicle: walker}
    - {at: [396, -60, 11], radius: 20}
    - {at: [361, -129, 9], radius: 18}
    - {at: [271, -90, 7], radius: 18}
    - {at: [262, -176, 5], radius: 18}
    - {at: [378, -206, 3], radius: 20}
    - {at: [378, -245, 1.6], vehicle: hover}
    - {at: [377, -288, 0.2], surface: water, width: 26}
    - {at: [374, -378, 0], radius: 44}
    - {at: [232, -404, 0], radius: 50}
    - {at: [163, -331, 0], radius: 42}
    - {at: [77, -413, 0], radius: 42}
    - {at: [-60, -387, 0], radius: 44}
    - {at: [9, -215, 0]}
  pieces:
    - {kind: gap, at: [344, -34]}
    - {kind: sweeper, at: [316, -110]}
    - {kind: hurdle, at: [267, -133], count: 2}
    - {kind: fork, at: [320, -191]}
    - {kind: swell, at: [297, -392], count: 3, height: 1.1}
    - {kind: ring, at: [120, -372]}
    - {kind: ramp, at: [13, -401]}
    - {kind: ring, at: [-33, -318]}
rough:
  points:
    - {at: [-322, -29, 9], width: 14, surface: ash}
    - {at: [-464, -9, 14], radius: 18}
    - {at: [-490, -129, 10], radius: 18}
    - {at: [-404, -116, 8], radius: 16}
    - {at: [-391, -219, 4], radius: 18, width: 18}
    - {at: [-258, -185, 5], radius: 20, width: 18}
    - {at: [-271, -39, 8], radius: 20, width: 14}
  pieces:
    - {kind: gap, at: [-412, -16]}
    - {kind: stones, at: [-477, -69], count: 4}
    - {kind: sweeper, at: [-445, -122]}
    - {kind: hurdle, at: [-398, -166], count: 2}
    - {kind: fork, at: [-325, -202]}
    - {kind: gate, at: [-264, -116], count: 2}
craters:
  - {at: [-330, 560], size: [110, 110], rim: 190, foot: 16, flank: 340, depth: 25, plume: 420}
  - {at: [290, 290], size: [70, 60], rim: 58, foot: 14, flank: 100, depth: 14}
lakes:
  - {at: [0, -1268], size: [3000, 2000], round: 0.3, depth: 7, shore: 22}
  - {at: [4, -255], size: [165, 200], depth: 5, shore: 12}
lava_lakes:
  - {at: [0, 0], size: [165, 150], level: 4, plume: 45}
  - {at: [-335, -110], size: [90, 125]}
  - {at: [325, -140], size: [70, 44]}
lava_flows:
  - {through: [[-305, 505], [-250, 400], [-220, 280], [-170, 200], [-182, 104], [-145, 50], [-55, 15]], width: 15}
  - {through: [[-22, -50], [-58, -95], [-47, -137], [-25, -185]], width: 11}
  - {through: [[320, 255], [400, 170], [470, 20], [490, -150], [470, -275]], width: 14}
patches:
  - {at: [-215, -110], size: [190, 330], heading: 10, colour: 648c44, cover: 0.62}
  - {at: [-330, 90], size: [170, 130], colour: 648c44, cover: 0.5}
  - {at: [190, -20], size: [110, 230], heading: -30, colour: d0a840, cover: 0.45}
  - {at: [290, 290], size: [220, 220], colour: 88443c, cover: 0.7}
  - {at: [10, 300], size: [170, 140], colour: 88443c, cover: 0.5}
landmarks:
  - {name: steam_works, at: [205, -95], heading: -90, scale: 1.2}
  - {name: cooling_tower, at: [98, -22]}
  - {name: cooling_tower, at: [128, 22]}
  - {name: cooling_tower, at: [335, 108], scale: 1.15}
  - {name: pipe_bridge, at: [165, -122], heading: 25}
  - {name: pipe_bridge, at: [172, -16], heading: -54}
  - {name: pipeline, at: [128, -139], heading: 25}
  - {name: pipeline, at: [148, 17], heading: -54}
  - {name: wellhead, at: [165, -172], heading: 110}
  - {name: wellhead, at: [158, -52], heading: -90}
  - {name: wellhead, at: [225, 50], heading: 30}
  - {name: seismic_hut, at: [12, 328], scale: 1.2}
  - {name: buried_house, at: [-322, 112], heading: 80, scale: 1.2}
  - {name: buried_house, at: [-262, 84], heading: 170}
  - {name: buried_house, at: [-250, 132], heading: 20}
  - {name: buried_house, at: [-290, 32], heading: 140}
  - {name: basalt_cliff, at: [-226, -228], heading: 110, scale: 1.3}
  - {name: basalt_cliff, at: [-92, -42], heading: -80}
  - {name: basalt_arch, at: [-180, -165], heading: -21}
  - {name: sea_stack, at: [222, -290], scale: 1.2}
  - {name: sea_stack, at: [165, -385], heading: 50, scale: 1.4}
  - {name: sea_stack, at: [-15, -352], heading: 120}
  - {name: sea_stack, at: [-170, -320], heading: 200, scale: 1.5}
  - {name: sea_stack, at: [335, -350], heading: 20, scale: 0.9}
areas:
  - {at: [-200, -80], size: [150, 240], heading: 10, props: [moss, moss, moss, clinker], spacing: [8, 8], cover: 0.4, sizes: [1, 1.7]}
  - {at: [150, -90], size: [70, 150], heading: 25}
breakables:
  - {prop: barrel, at: [190, -175], to: [178, -150], side: right, gap: 1.2, colour: f4c428}
  - {prop: barrel, at: [176, -108], heading: 25, count: 5, tiers: 3, colour: 2a9c9c}
  - {prop: pallet_stack, at: [168, -88], heading: 25, count: 3}
  - {prop: box, at: [146, -112], heading: 25, count: 4, tiers: 3}
  - {prop: roadworks, at: [205, 8], to: [250, 40], side: left, gap: 1.2, spacing: 7, colour: f4c428}
  - {prop: fence, at: [-235, 107], to: [-272, 109], side: both, gap: 2.8, colour: e8e0d4}
  - {prop: mailbox, at: [-254, 120]}
