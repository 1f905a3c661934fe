version: 1
name: Starfish Sands
about: From islet to islet over the sand, while the tide is out.
theme: archipelago
time: dawn
seed: 18
land: {surface: gravel, relief: 1.3, scale: 60, rise: -2.4, reach: 75, water: 0, scenery: 0.5}
main:
  points:
    # Out to the fishing village.
    - {at: [112, -32, 0.9], width: 15, bank: 3, surface: gravel, barrier: none}
    - {at: [184, -22, 1.5], radius: 55}
    - {at: [261, 36, 3.5], radius: 27, surface: tarmac, name: Stilt Town}
    - {at: [234, 83, 3.5], radius: 27}
    - {at: [162, 50, 1], radius: 50, surface: gravel}
    - {at: [68, 76, 0.8], radius: 42}
    # Round the lighthouse.
    - {at: [76, 171, 1.2], radius: 55}
    - {at: [32, 270, 5], radius: 30, surface: tarmac}
    - {at: [-22, 243, 5], radius: 30}
    - {at: [0, 162, 1], radius: 50, surface: gravel}
    - {at: [-50, 81, 0.8], radius: 40, width: 16}
    # The wreck, far out on the flats.
    - {at: [-144, 122], radius: 55}
    - {at: [-256, 112], radius: 33, name: Margit's Rest}
    - {at: [-252, 50], radius: 33}
    - {at: [-162, 45], radius: 50}
    - {at: [-94, -27, 0.8], radius: 38, width: 15}
    # The palm grove.
    - {at: [-162, -104, 1.2], radius: 55}
    - {at: [-184, -207, 4], radius: 26}
    - {at: [-135, -220, 4], radius: 26}
    - {at: [-99, -144, 1], radius: 50}
    - {at: [-4, -104, 0.8], radius: 42}
    # The bathing beach and its pier.
    - {at: [50, -194, 1.4], radius: 55}
    - {at: [135, -243, 2.2], radius: 29, surface: tarmac, name: Parasol Point}
    - {at: [166, -196, 2.2], radius: 29}
    - {at: [76, -126, 1], radius: 50, surface: gravel}
    - {at: [22, -42, 0.9], radius: 28}
  pieces:
    - {kind: ford, at: [73, 133], length: 18}
    - {kind: puddle, at: [123, 58], width: 7, length: 14}
    - {kind: puddle, at: [-24, 129], width: 7}
    - {kind: ford, at: [-190, 118], length: 24}
    - {kind: puddle, at: [-131, 17], width: 8, length: 16}
    - {kind: ford, at: [-60, -128], length: 14}
    - {kind: puddle, at: [27, -161], width: 6}
    - {kind: boost_pad, at: [113, -155]}
tandem: {at: [-176, -201]}
hills:
  - {at: [360, -576], size: [420, 260], height: 70}
  - {at: [-9, 9], size: [130, 130], height: 17}
  - {at: [9, 315], size: [150, 120], height: 14}
  - {at: [-189, -270], size: [190, 130], height: 15}
  - {at: [558, 342], size: [360, 260], height: 70}
  - {at: [-558, -297], size: [300, 400], height: 80}
  - {at: [-324, 504], size: [380, 240], height: 55}
lakes:
  - {at: [166, 158], size: [130, 130], depth: 1.5, shore: 12}
  - {at: [-94, 194], size: [110, 110], depth: 1.5, shore: 12}
  - {at: [-212, -32], size: [130, 90], depth: 1.5, shore: 12}
  - {at: [-32, -216], size: [90, 130], depth: 1.5, shore: 12}
  - {at: [212, -126], size: [170, 130], depth: 2, shore: 12}
patches:
  - {at: [0, 0], size: [900, 900], colour: f0dcac}
  - {at: [0, 0], size: [900, 900], colour: d0bc98, cover: 0.4}
  - {at: [-9, 9], size: [110, 110], colour: 74b25a, edge: 12}
  - {at: [9, 279], size: [140, 170], colour: 74b25a, edge: 14}
  - {at: [-171, -230], size: [170, 180], colour: 74b25a, edge: 14}
  - {at: [243, 54], size: [100, 100], colour: a4c45e, edge: 14}
landmarks:
  - {name: stilt_huts, at: [193, -45], heading: -158}
  - {name: stilt_huts, at: [279, 32], heading: -102}
  - {name: stilt_huts, at: [238, 101], heading: -16}
  - {name: stilt_huts, at: [158, 93], heading: 4}
  - {name: stilt_huts, at: [136, -59], heading: -172}
  - {name: lighthouse, at: [37, 284]}
  - {name: wreck, at: [-271, 123], heading: 140, scale: 1.3}
  - {name: sailboat, at: [-82, 123], heading: 96}
  - {name: sailboat, at: [104, 177], heading: -40}
  - {name: sailboat, at: [-142, -33], heading: -151}
  - {name: sea_fort, at: [-387, -18], heading: 90}
  - {name: sea_arch, at: [-135, -73], heading: 139, scale: 0.85}
  - {name: pier, at: [171, -196], heading: -82, scale: 1.2}
  - {name: stilt_huts, at: [30, -214], heading: 135}
  - {name: sailboat, at: [39, -132], heading: -99}
  - {name: bandstand, at: [137, -258], heading: -168}
  - {name: sailboat, at: [234, -126], heading: 30}
areas:
  - {at: [86, -215], heading: -120, size: [60, 110], props: [cafe_table], spacing: [8, 8], cover: 0.8, sizes: [1.5, 1.9], tints: [e8503a, f4c23a, 2fa8b0, f07ab0]}
  - {at: [113, -155], heading: 52, size: [56, 60], props: [cafe_table], spacing: [10, 10], cover: 0.6, sizes: [1.5, 1.9], tints: [e8503a, f4c23a, 2fa8b0]}
  - {at: [-162, -202], size: [140, 170], props: [palm, leaning_palm, fan_palm], spacing: [11, 11], cover: 0.75, sizes: [1, 1.4], margin: 5}
  - {at: [-9, 9], size: [100, 100], props: [palm, leaning_palm], spacing: [10, 10], cover: 0.7, margin: 6}
  - {at: [-189, 81], size: [260, 170], props: [slab, boulder, log], spacing: [16, 16], cover: 0.45, sizes: [0.6, 1.6], margin: 8, tints: [8e8684, 7c8870]}
  - {at: [112, 118], heading: -5, size: [26, 60], round: 0, props: [heron], spacing: [9, 9], cover: 0.6, tints: [f8a0a8]}
  - {at: [99, -207], size: [230, 220], props: [leaning_palm, palm], spacing: [19, 19], cover: 0.45, sizes: [1, 1.3], margin: 6}
crowds:
  - {at: [60, -217], heading: -30, size: [30, 8], count: 24}
breakables:
  - {prop: stall, at: [205, -6], to: [247, 27], side: right, gap: 3, spacing: 9}
  - {prop: cask, at: [221, 75], to: [202, 68], side: right, gap: 2.5, spacing: 2}
  - {prop: box, at: [-253, 91], to: [-226, 49], side: right, gap: 3, spacing: 6}
  - {prop: fence, at: [43, 245], to: [-16, 219], side: right, gap: 4.5, colour: f4f0e6}
  - {prop: flag, at: [-54, 93], to: [-108, -26], side: right, gap: 2.5, spacing: 30, colour: e8503a}
