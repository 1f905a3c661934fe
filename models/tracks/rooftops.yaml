version: 1
name: Rooftop Run
about: Five roofs at dusk, joined by bridges and one long leap.
theme: carpark
time: dusk
seed: 11
land: {surface: tarmac, relief: 0, rise: 0, scenery: 0.5}
main:
  points:
    # The car park's top deck.
    - {at: [108, -34, 21], width: 14, span: ramp, surface: concrete}
    - {at: [214, -34], radius: 26}
    - {at: [214, 50], radius: 22, name: Sundial}
    - {at: [150, 58], radius: 20}
    # A bridge climbs round a tower to the north roof, and its lift shaft.
    - {at: [168, 90, 21]}
    - {at: [204, 154], radius: 34}
    - {at: [166, 222], radius: 30}
    - {at: [128, 196], radius: 40}
    - {at: [102, 196, 28], surface: tarmac, width: 16}
    - {at: [16, 196], radius: 22}
    - {at: [0, 238], radius: 22, width: 14}
    - {at: [-60, 238], radius: 24, name: Penthouse}
    - {at: [-60, 172], radius: 24, width: 16}
    - {at: [-8, 172], radius: 28}
    - {at: [-8, 122, 28]}
    # Down to the middle, and the leap to the west roof.
    - {at: [-8, 36, 21]}
    - {at: [-8, 0], radius: 30, width: 15}
    - {at: [-262, 0], radius: 26, name: Last Gasp}
    - {at: [-262, -86], radius: 26, width: 14}
    - {at: [-196, -76], radius: 24}
    # A long bridge winds down to the south roof, and round its chimney.
    - {at: [-196, -114, 21], surface: concrete}
    - {at: [-196, -176], radius: 30}
    - {at: [-140, -228], radius: 32}
    - {at: [-104, -186], radius: 26}
    - {at: [-74, -196, 14], surface: tarmac}
    - {at: [-24, -218], radius: 50}
    - {at: [46, -218], radius: 26, name: Chimney Sweep}
    - {at: [46, -158], radius: 21}
    - {at: [2, -158], radius: 21}
    - {at: [2, -122, 14], surface: concrete}
    - {at: [2, -34, 21], radius: 26}
  pieces:
    - {kind: big_jump, at: [-140, 0], length: 32, height: 4, gap: true, side: right}
    - {kind: vent, at: [70, 200], period: 7}
    - {kind: boost_pad, at: [70, 191]}
breakables:
  - {prop: pallet_stack, at: [-222, 0], to: [-236, 0], side: left, gap: 1.4}
  - {prop: barrel, at: [-196, -98], to: [-196, -108], side: left, gap: 0.8, spacing: 1.2}
  - {prop: cafe_table, at: [-60, 214], to: [-60, 190], side: left, gap: 2.6, spacing: 4}
  - {prop: planter, at: [-24, 238], to: [-44, 238], side: left, gap: 1.6}
  - {prop: box, at: [-16, -218], to: [8, -218], side: left, gap: 1.2, tiers: 2}
rough:
  points:
    # From the service yard, over two more roofs and down again.
    - {at: [172, -100, 0], width: 14, surface: tarmac}
    - {at: [300, -100, 0], radius: 16}
    - {at: [300, -118, 0], span: ramp}
    - {at: [300, -156, 7], width: 18}
    - {at: [300, -296, 7], radius: 16, width: 18}
    - {at: [238, -296, 7], width: 14}
    - {at: [194, -296, 14]}
    - {at: [115, -296, 14], radius: 16}
    - {at: [115, -178, 14]}
    - {at: [115, -118, 0], span: ground}
    - {at: [115, -100, 0], radius: 16}
  pieces:
    - {kind: gate, at: [255, -100], count: 2, period: 5}
    - {kind: hurdle, at: [300, -138]}
    - {kind: fork, at: [300, -226], side: right}
    - {kind: sweeper, at: [266, -296], period: 4}
    - {kind: hurdle, at: [216, -296]}
    - {kind: gate, at: [156, -296], side: right}
    - {kind: stones, at: [115, -238]}
    - {kind: hurdle, at: [115, -160]}
buildings:
  - {at: [166, 14], size: [144, 144], floors: 3, round: 0.25}
  - {at: [8, 196], size: [184, 128], kind: block, floors: 4}
  - {at: [-220, -42], size: [144, 140], kind: block, floors: 3}
  - {at: [0, -188], size: [144, 112], kind: block, floors: 2}
  - {at: [-32, 14], size: [200, 72], kind: block, floors: 3}
  # The walkers' two roofs.
  - {at: [280, -244], size: [88, 152], kind: block, floors: 1}
  - {at: [136, -256], size: [88, 128], kind: block, floors: 2}
  # Taller neighbours, between the roofs.
  - {at: [-66, 90], size: [64, 48], kind: block, floors: 6}
  - {at: [136, 140], size: [48, 56], kind: block, floors: 7}
  - {at: [-108, -128], size: [56, 56], kind: block, floors: 5}
  - {at: [-34, 204], size: [14, 14], kind: core, floors: 6}
  - {at: [12, -190], size: [12, 12], round: 1, kind: core, floors: 6}
landmarks:
  - {name: parking_sign, at: [182, 26], heading: 30}
  - {name: stair_tower, at: [122, 50], heading: 90}
  - {name: stair_tower, at: [-228, -44]}
  - {name: billboard, at: [76, 226], scale: 0.8}
  - {name: billboard, at: [-262, -106], scale: 0.8}
  - {name: downtown, at: [450, 0], heading: 80}
  - {name: downtown, at: [-60, 480], scale: 1.1}
  - {name: clock_tower, at: [-320, 4], scale: 1.1}
  - {name: gasometer, at: [-50, -290], scale: 1.7}
  - {name: mall, at: [362, -100], heading: -90}
areas:
  # The service yard.
  - {at: [210, -132], size: [130, 36], round: 0, props: [container], rows: true, spacing: [4, 14], tiers: 2, cover: 0.5, tints: [d9503c, 2f8f9d, e8a838]}
  - {at: [220, -80], size: [150, 16], round: 0, props: [parked_van], rows: true, spacing: [4, 8], cover: 0.4, tints: [e8e4dc, f2c230]}
crowds:
  - {at: [178, -12, 21], heading: 180, size: [20, 4], count: 16}
  - {at: [-186, 17, 21], heading: 180, size: [24, 3], count: 18}
