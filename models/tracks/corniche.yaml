version: 1
name: Sunset Corniche
about: A white village, cliffs, hairpins to the sea and a leap over a cove.
theme: archipelago
time: dusk
seed: 27
land: {relief: 5, scale: 100, rise: 14, reach: 140, water: 0, scenery: 0.55}
main:
  points:
    # The village and its square.
    - {at: [231, 408, 45], width: 13, bank: 0, barrier: none}
    - {at: [244, 507, 48], radius: 28}
    - {at: [149, 476, 48], radius: 24, name: Bell Square}
    - {at: [95, 542, 48], radius: 26, barrier: auto}
    # Along the cliffs.
    - {at: [10, 502, 47], radius: 34, bank: 4, barrier: rail, name: Last Light}
    - {at: [26, 462, 45], span: bridge}
    - {at: [45, 413, 43], radius: 45}
    - {at: [14, 368, 40], span: ground}
    - {at: [0, 348, 39], radius: 40}
    # Hairpins down to the sea.
    - {at: [15, 274, 34], radius: 26, width: 14, barrier: auto}
    - {at: [114, 267, 29], radius: 21}
    - {at: [111, 223, 27], radius: 21, name: The Laces}
    - {at: [-30, 221, 19], radius: 21}
    - {at: [-33, 177, 17], radius: 21}
    - {at: [55, 167, 12], radius: 21}
    - {at: [50, 123, 10], radius: 21}
    - {at: [-90, 134, 5], radius: 50}
    # Round the fort, through the arch and over the cove.
    - {at: [-199, 100, 3], radius: 34}
    - {at: [-184, 12, 3], radius: 34}
    - {at: [-85, 52, 4], radius: 50}
    - {at: [39, 32, 7], span: bridge}
    - {at: [106, 21, 8], span: ground}
    - {at: [224, 2, 11], radius: 32, name: The Heel}
    # Up through the groves.
    - {at: [249, 100, 18], radius: 40, width: 13}
    - {at: [199, 174, 25], radius: 36}
    - {at: [261, 249, 32], radius: 36}
    - {at: [219, 316, 39], radius: 45}
  pieces:
    - {kind: boost_pad, at: [-64, 49]}
    - {kind: big_jump, at: [71, 27], length: 34, height: 5, gap: true}
tandem: {at: [105, 228]}
hills:
  - {at: [129, 363], size: [150, 150], height: 34, edge: 40}
  - {at: [557, 378], size: [560, 800], height: 130}
lakes:
  - {at: [-1015, 1244], size: [1990, 2000], round: 0.1, depth: 7, shore: 9}
  - {at: [-1224, 0], size: [2000, 1000], round: 0.1, depth: 7, shore: 9}
  - {at: [0, -1015], size: [3000, 2010], round: 0.05, depth: 7, shore: 9}
  - {at: [-199, 259], size: [300, 190], round: 0.6, depth: 6, shore: 9}
  - {at: [100, 1075], size: [1400, 1000], round: 0.1, depth: 7, shore: 9}
  - {at: [71, 27], heading: -99, size: [130, 52], depth: 5, shore: 7}
  - {at: [-20, 413], size: [170, 70], depth: 6, shore: 7}
pads:
  - {at: [150, 481], size: [54, 54], height: 47.95, surface: concrete}
patches:
  - {at: [174, 488], size: [200, 130], colour: e8dcc8, edge: 10}
  - {at: [239, 209], size: [200, 300], colour: c0b068, cover: 0.6}
landmarks:
  - {name: village, at: [164, 525], heading: -18, scale: 1.1}
  - {name: bandstand, at: [143, 460], heading: 162, scale: 0.8}
  - {name: windmill, at: [98, 559], heading: -12}
  - {name: lighthouse, at: [5, 504], scale: 0.8}
  - {name: village, at: [248, 513], heading: -39}
  - {name: sea_stack, at: [-90, 428], scale: 2}
  - {name: sea_stack, at: [-129, 328], heading: 80, scale: 1.4}
  - {name: sea_fort, at: [-222, 114], heading: 59, scale: 1.3}
  - {name: sea_arch, at: [-121, 37], heading: -68}
  - {name: sailboat, at: [77, 66], heading: -39}
  - {name: sailboat, at: [-129, 219], heading: 40}
  - {name: sailboat, at: [129, -70], heading: -70}
  - {name: windmill, at: [232, -10], heading: -146}
  - {name: village, at: [79, 184], heading: -53}
  - {name: village, at: [137, 285], heading: -50}
areas:
  - {at: [215, 400], heading: -7, size: [12, 120], round: 0, props: [house], rows: true, spacing: [11, 11], face_road: true, margin: 2, tints: [2f86b8, f4f0e6]}
  - {at: [247, 416], heading: -7, size: [12, 130], round: 0, props: [house], rows: true, spacing: [11, 11], face_road: true, margin: 2, tints: [2f86b8, d9603c]}
  - {at: [179, 478], size: [220, 210], round: 0.6, props: [house], spacing: [11, 11], face_road: true, margin: 2.5, sizes: [1, 1.1], tints: [2f86b8, 2f86b8, f4f0e6, d9603c]}
  - {at: [9, 417], heading: 173, size: [70, 260], props: [agave, prickly_pear], spacing: [9, 9], cover: 0.6, sizes: [1, 2], tints: [5cb090, 78b868]}
  - {at: [237, 287], heading: 32, size: [44, 150], props: [poplar], spacing: [8, 8], cover: 0.8, tints: [2a7050, 2a8060]}
  - {at: [239, 149], size: [150, 170], props: [tree], rows: true, spacing: [13, 13], sizes: [0.6, 0.8], tints: [8ca878, a0b484]}
  - {at: [20, 199], size: [190, 170], props: [scots_pine, shrub, agave], spacing: [14, 14], cover: 0.7, margin: 4}
  # Open views of the sea.
  - {at: [-60, 0], size: [420, 50], round: 0}
  - {at: [-204, 60], size: [50, 130]}
crowds:
  - {at: [154, 494], heading: 162, size: [14, 5], count: 20}
breakables:
  - {prop: cafe_table, at: [175, 485], to: [132, 497], side: left, gap: 6, spacing: 5}
  - {prop: stall, at: [169, 483], to: [135, 493], side: right, gap: 2.6, spacing: 8}
  - {prop: planter, at: [234, 434], to: [238, 471], side: both, gap: 2.6, spacing: 9}
  - {prop: cask, at: [-194, 75], to: [-174, 30], side: left, gap: 2.6, spacing: 4}
  - {prop: fence, at: [237, 117], to: [208, 173], side: right, gap: 2.8, colour: f4f0e6}
