version: 1
name: Skyway
about: An expressway of three loops, a tunnel and the harbour bridge.
theme: city
time: dusk
seed: 14
land: {surface: tarmac, relief: 0, rise: 0, water: 0, scenery: 0.6}
main:
  loop: false
  points:
    # The toll plaza.
    - {at: [0, 0, 2], width: 16, bank: 4, barrier: wall}
    - {at: [-201, 0, 2], radius: 50, width: 15}
    - {at: [-217, 58, 2], span: bridge}
    # Up between the towers.
    - {at: [-246, 170, 8], radius: 40}
    - {at: [-329, 178, 11], radius: 40}
    - {at: [-344, 32, 18], radius: 42}
    - {at: [-435, 37, 21], radius: 42, name: High Rise}
    - {at: [-440, 228, 24], radius: 42}
    - {at: [-567, 175, 22], radius: 42}
    - {at: [-610, 297, 17], radius: 45}
    # The first loop, down and under itself.
    - {at: [-816, 297, 11], radius: 51}
    - {at: [-816, 193, 7], radius: 51, name: The Clover}
    - {at: [-712, 193, 2.5], radius: 51}
    - {at: [-712, 254, 2], span: ground}
    - {at: [-712, 408], radius: 38}
    # Roadworks.
    - {at: [-811, 398], radius: 26, width: 13}
    - {at: [-848, 450], radius: 22}
    - {at: [-906, 403], radius: 22}
    - {at: [-949, 458], radius: 24}
    - {at: [-1028, 445], radius: 38, width: 15}
    # The tunnel through the park.
    - {at: [-1049, 519], span: tunnel}
    - {at: [-1073, 599], radius: 42}
    - {at: [-1182, 562], radius: 40}
    - {at: [-1219, 689], radius: 42}
    - {at: [-1272, 692], span: ground}
    - {at: [-1330, 695], radius: 40}
    # The second loop, up to the bridge.
    - {at: [-1330, 859, 2], span: bridge}
    - {at: [-1330, 912, 4], radius: 47}
    - {at: [-1235, 912, 7.5], radius: 47, name: The Wind-Up}
    - {at: [-1235, 816, 11], radius: 47}
    - {at: [-1330, 816, 12.5]}
    - {at: [-1415, 816, 10], radius: 55}
    # Over the harbour, and down the third loop.
    - {at: [-1685, 1060, 10], radius: 55}
    - {at: [-1783, 1060, 12.5]}
    - {at: [-1866, 1060, 10.5], radius: 41}
    - {at: [-1866, 977, 6.5], radius: 41}
    - {at: [-1783, 977, 2.5], radius: 41}
    - {at: [-1783, 1026, 2], span: ground, bank: 0}
    # Neon streets.
    - {at: [-1783, 1166], radius: 28, width: 14}
    - {at: [-1897, 1166], radius: 26}
    - {at: [-1897, 1272], radius: 26}
    - {at: [-1977, 1272], radius: 24}
    - {at: [-2030, 1208], radius: 24, name: Night Owl}
    - {at: [-2094, 1272], radius: 28}
    - {at: [-2094, 1367], radius: 26}
    - {at: [-2009, 1367], radius: 26}
    - {at: [-2009, 1463], radius: 28}
    - {at: [-2194, 1463, 2]}
  pieces:
    - {kind: boost_pad, at: [-150, -3]}
    - {kind: boost_pad, at: [-660, 300]}
    - {kind: puddle, at: [-875, 424], width: 4}
    - {kind: boost_pad, at: [-1330, 758]}
    - {kind: boost_pad, at: [-1494, 883]}
    - {kind: boost_pad, at: [-1549, 941]}
    - {kind: boost_pad, at: [-1612, 990]}
    - {kind: puddle, at: [-1894, 1222]}
tandem: {at: [-425, 48]}
hills:
  - {at: [-1110, 691], size: [220, 220], height: 26}
  - {at: [-1231, 484], size: [200, 200], height: 22}
lakes:
  - {at: [-1551, 939], heading: 48, size: [1500, 250], round: 0.1, depth: 6, quay: true}
patches:
  - {at: [-1175, 579], size: [400, 400], colour: 4f8468}
  - {at: [-764, 245], size: [90, 90], colour: 4f8468, edge: 6}
  - {at: [-1283, 864], size: [80, 80], colour: 4f8468, edge: 6}
  - {at: [-877, 426], heading: 129, size: [120, 240], colour: 847480, edge: 12, cover: 0.6}
landmarks:
  - {name: toll_plaza, at: [-106, 0], heading: 90}
  - {name: diner, at: [-150, -26], heading: -180}
  - {name: billboard, at: [-210, -10], heading: 142}
  - {name: sign_gantry, at: [-210, 33], heading: 20}
  - {name: tower, at: [-393, 79], scale: 1.2}
  - {name: billboard, at: [-820, 299], heading: 46, scale: 1.8}
  - {name: clock_tower, at: [-764, 245]}
  - {name: sign_gantry, at: [-712, 349]}
  - {name: floodlight, at: [-847, 462], heading: -7, scale: 0.7}
  - {name: rail_gantry, at: [-981, 453], heading: 99}
  - {name: sign_gantry, at: [-1330, 744]}
  - {name: wheel, at: [-1283, 864], heading: 45}
  - {name: bridge_pylon, at: [-1501, 893], heading: 48, scale: 1.25}
  - {name: bridge_pylon, at: [-1602, 985], heading: 48, scale: 1.25}
  - {name: ship, at: [-1675, 876], heading: 138}
  - {name: ship, at: [-1379, 1040], heading: -42}
  - {name: crane, at: [-1575, 1122], heading: 48}
  - {name: crane, at: [-1528, 1174], heading: 48}
  - {name: gasometer, at: [-1824, 1019]}
  - {name: town_hall, at: [-1781, 1191]}
  - {name: billboard, at: [-2032, 1198], heading: 179}
  - {name: tower, at: [-2194, 1498], heading: 90}
areas:
  - {at: [-847, 389], heading: 91, size: [18, 110], round: 0, props: [container], rows: true, spacing: [6, 14], tiers: 2, cover: 0.7, tints: [e8a838, d9503c, 2f74b8]}
  - {at: [-901, 456], heading: 129, size: [90, 170], props: [pallet_stack, barrel, parked_van, light_mast], spacing: [13, 13], cover: 0.35, tints: [e8a838, d9503c, f4f0e6]}
  - {at: [-1175, 579], size: [380, 380], props: [cherry, maple, poplar], spacing: [23, 23], cover: 0.5, margin: 7, tints: [e08cb8, f0a8c8, 3f8074, 4f9078]}
  - {at: [-764, 245], size: [80, 80], props: [cherry], spacing: [20, 20], tints: [e08cb8, f0a8c8]}
  - {at: [-1283, 864], size: [80, 80]}
  - {at: [-816, 350], size: [110, 110]}
  # Open views of the harbour.
  - {at: [-1438, 837], heading: 48, size: [260, 150], round: 0.5, props: [fan_palm], spacing: [26, 26], cover: 0.6, margin: 6, tints: [3f8074, 4f9078]}
  - {at: [-1575, 1136], heading: 48, size: [160, 30], round: 0, props: [container], rows: true, spacing: [6, 14], tiers: 3, cover: 0.6, tints: [e8a838, d9503c, 2f74b8]}
  # The neon quarter.
  - {at: [-2003, 1336], size: [330, 360], round: 0, props: [block, block, flats], rows: true, spacing: [25, 25], cover: 0.85, margin: 6}
breakables:
  - {prop: roadworks, at: [-763, 403], to: [-971, 454], side: both, gap: 0.6, spacing: 11}
  - {prop: barrel, at: [-801, 400], to: [-821, 412], side: left, gap: 1.1, spacing: 4, colour: ff8a2a}
  - {prop: barrel, at: [-895, 414], to: [-917, 418], side: left, gap: 1.1, spacing: 4, colour: ff8a2a}
  - {prop: stall, at: [-1924, 1272], to: [-2032, 1220], side: both, gap: 3.4, spacing: 12}
  - {prop: cafe_table, at: [-2092, 1275], to: [-2085, 1360], side: right, gap: 3.6, spacing: 9}
