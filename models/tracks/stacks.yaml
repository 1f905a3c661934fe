version: 1
name: The Stacks
about: Hairpins between walls of containers, under the gantry.
theme: docks
time: day
seed: 33
land: {surface: gravel, relief: 0, rise: 0, water: -2.1}
main:
  points:
    # Up to the quay, and down between the stacks
    - {at: [-84, 20, 0], width: 15, barrier: wall}
    - {at: [-84, 48], radius: 18}
    - {at: [-62, 57], radius: 18}
    - {at: [0, -4], radius: 17, name: The Slot}
    - {at: [62, 57], radius: 18}
    - {at: [84, 48], radius: 18}
    # Under the gantry, and back through the wet
    - {at: [84, -63], radius: 17, name: Twistlock}
    - {at: [50, -63], radius: 17}
    - {at: [50, -5], radius: 15}
    - {at: [22, -3], radius: 15}
    - {at: [15, -53], radius: 17, name: Drip Tray}
    - {at: [-15, -53], radius: 17}
    - {at: [-22, -3], radius: 15}
    - {at: [-50, -5], radius: 15}
    - {at: [-50, -63], radius: 17}
    - {at: [-84, -63], radius: 17}
  pieces:
    - {kind: puddle, at: [88, 11], width: 5, length: 12}
    - {kind: puddle, at: [0, -58], width: 4.5, length: 9}
    - {kind: puddle, at: [36, 25], width: 4, length: 9}
tandem: {at: [0, -53], length: 300}
pads:
  - {at: [-136, -6], size: [68, 68], round: 0.1, marking: rings}
  - {at: [-96, -22], size: [14, 14], round: 0}
lakes:
  - {at: [0, 1580], size: [3000, 2990], round: 0, depth: 8, quay: true}
landmarks:
  - {name: rail_gantry, at: [84, -9], heading: -180}
  - {name: rail_gantry, at: [0, -92], heading: 90}
  - {name: crane, at: [-62, 76]}
  - {name: crane, at: [42, 76]}
  - {name: ship, at: [-10, 112], heading: 90}
  - {name: ship, at: [210, 190], heading: 60}
  - {name: grain_silo, at: [70, -112], heading: 180}
  - {name: water_tower, at: [-66, -86]}
  - {name: goods_wagons, at: [0, -92]}
  - {name: tanks, at: [150, 45], heading: 30}
  - {name: floodlight, at: [-66, 36], heading: 20, scale: 0.8}
  - {name: floodlight, at: [67, -46], heading: 180, scale: 0.8}
areas:
  # The walls of the lanes
  - {at: [0, 48], size: [25, 26], round: 0, props: [container], rows: true, spacing: [2.7, 12.6], margin: 2.8, tiers: 4}
  - {at: [104, -5], size: [11, 104], round: 0, props: [container], rows: true, spacing: [2.7, 12.6], margin: 2.8, tiers: 4}
  - {at: [0, -76], size: [14, 90], heading: 90, round: 0, props: [container], rows: true, spacing: [2.7, 12.6], margin: 2.8, tiers: 4}
  - {at: [63, 2], size: [9, 40], round: 0, props: [container], rows: true, spacing: [2.7, 12.6], margin: 2.8, tiers: 3}
  - {at: [-63, 2], size: [9, 40], round: 0, props: [container], rows: true, spacing: [2.7, 12.6], margin: 2.8, tiers: 3}
  - {at: [35, -52], size: [6, 26], round: 0, props: [container], rows: true, spacing: [2.7, 12.6], margin: 2.8, tiers: 2}
  - {at: [-35, -52], size: [6, 26], round: 0, props: [container], rows: true, spacing: [2.7, 12.6], margin: 2.8, tiers: 2}
  # The walls of the yard
  - {at: [-177, -6], size: [6, 77], round: 0, props: [container], rows: true, spacing: [2.7, 12.6], margin: 2.8, tiers: 3}
  - {at: [-136, 35], size: [6, 77], heading: 90, round: 0, props: [container], rows: true, spacing: [2.7, 12.6], margin: 2.8, tiers: 3}
  - {at: [-136, -47], size: [6, 77], heading: 90, round: 0, props: [container], rows: true, spacing: [2.7, 12.6], margin: 2.8, tiers: 3}
  # The quay stays open.
  - {at: [0, 72], size: [260, 26], round: 0}
crowds:
  - {at: [0, 25], heading: 180, size: [9, 5], count: 16}
  - {at: [0, -25], heading: 180, size: [12, 8], count: 20}
  - {at: [-97, 12], heading: -90, size: [20, 3], count: 18}
breakables:
  - {prop: barrel, at: [-78, 49], to: [-69, 54], side: left, gap: 1.1, spacing: 1.6}
  - {prop: pallet_stack, at: [69, 54], to: [80, 48], side: left, gap: 0.9, spacing: 4}
  - {prop: barrel, at: [72, -62], to: [59, -61], side: left, gap: 1.1, spacing: 1.6}
  - {prop: box, at: [-62, -62], to: [-72, -62], side: left, gap: 0.9, tiers: 2}
  - {prop: barrel, at: [-167, 22], heading: -45, count: 4, rows: 2, tiers: 3}
  - {prop: pallet_stack, at: [-167, -33], heading: -135, count: 4, tiers: 2}
  - {prop: box, at: [-109, 25], heading: -135, count: 4, tiers: 3}
  - {prop: pallet_stack, at: [-20, 68], heading: -90, count: 5, tiers: 2}
  - {prop: barrel, at: [70, 68], heading: -90, count: 6, tiers: 3}
