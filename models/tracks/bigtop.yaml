version: 1
name: Big Top
about: A floodlit ring beside the circus, with a bowl at one end.
theme: playground
time: night
seed: 31
land: {relief: 3, rise: 36, reach: 380, scenery: 0.3}
main:
  points:
    # Past the grandstand, and a flick through the waist
    - {at: [-22, -46, 0], width: 16, barrier: wall}
    - {at: [-8, -46], radius: 16, width: 18}
    - {at: [37, -9], radius: 17}
    # The bowl
    - {at: [97, -68], radius: 28, width: 16, name: Wall of Death}
    - {at: [130, 6], radius: 28}
    # The hook, under the big top
    - {at: [37, 11], radius: 19}
    - {at: [28, 33], radius: 19}
    - {at: [68, 75], radius: 18, name: Trapeze}
    - {at: [41, 100], radius: 18}
    - {at: [-9, 45], radius: 21}
    # Round the ring
    - {at: [-103, 46], radius: 29, name: Ringside}
    - {at: [-109, -46], radius: 29}
  pieces:
    - {kind: bowl, at: [114, -31]}
tandem: {at: [50, 90], length: 290}
pads:
  - {at: [-60, 0], size: [66, 66], marking: rings}
  - {at: [-97, 0], size: [14, 12], round: 0}
patches:
  - {at: [10, 125], size: [190, 90], colour: c8b078, edge: 12}
landmarks:
  - {name: big_top, at: [88, 112], heading: -42, scale: 1.7}
  - {name: big_top, at: [-158, 52], heading: 70}
  - {name: wheel, at: [-40, 128], heading: 10}
  - {name: grandstand, at: [-58, -70], heading: 180, scale: 0.85}
  - {name: bandstand, at: [-18, 68], heading: 20, scale: 0.9}
  - {name: balloon, at: [190, 10], scale: 0.8}
  - {name: billboard, at: [-134, -10], heading: 92}
  - {name: floodlight, at: [93, -92], heading: -176}
  - {name: floodlight, at: [159, -8], heading: -80}
  - {name: floodlight, at: [-98, 55], heading: 30}
  - {name: floodlight, at: [-105, -52], heading: 143}
  - {name: floodlight, at: [-8, -60], heading: -168}
  - {name: floodlight, at: [-17, 6], heading: -80}
  - {name: floodlight, at: [-38, 31], heading: -35}
  - {name: floodlight, at: [42, 118], heading: 55}
  - {name: floodlight, at: [92, 58], heading: -152}
  - {name: lantern_string, at: [-30, 45], heading: 89}
  - {name: lantern_string, at: [-58, 46], heading: 89}
  - {name: lantern_string, at: [13, 69], heading: 138}
  - {name: lantern_string, at: [46, 52], heading: -44}
areas:
  # The fairground, and where its people camp
  - {at: [15, 118], size: [50, 26], props: [camper, tent], spacing: [10, 10], tints: [e8503a, f4c23a, 2fa8b0]}
  - {at: [10, 115], size: [200, 80]}
  - {at: [-128, -52], size: [40, 44], props: [camper, tent], spacing: [11, 11], tints: [e8503a, f4c23a, 2fa8b0]}
  - {at: [4, 22], size: [26, 40], props: [cherry], spacing: [13, 13]}
  - {at: [150, -25], size: [30, 130], props: [cherry, cherry, poplar], spacing: [14, 14], margin: 14, sizes: [1, 1.4]}
  - {at: [-40, -100], size: [200, 34], props: [cherry, poplar], spacing: [14, 14], sizes: [1.1, 1.5]}
  - {at: [-150, -10], size: [30, 70], props: [cherry], spacing: [12, 12], sizes: [1.1, 1.5]}
  - {at: [0, 0], size: [250, 130], round: 0.6}
crowds:
  - {at: [-44, 58], heading: 179, size: [30, 3], count: 18}
breakables:
  - {prop: tyres, at: [-88, 43], to: [-103, 27], side: right, gap: 1.1, spacing: 2.4}
  - {prop: tyres, at: [56, 85], to: [41, 92], side: right, gap: 1.1, spacing: 2.4}
  - {prop: tyres, at: [-104, -29], to: [-92, -43], side: right, gap: 1.1, spacing: 2.4}
  - {prop: stall, at: [26, 83], to: [1, 55], side: right, gap: 4, spacing: 8}
  # The ring's open side
  - {prop: bale, at: [-35, 27], to: [-23, 10], tiers: 2}
  - {prop: bale, at: [-23, 9], to: [-23, -9], tiers: 2}
  - {prop: bale, at: [-23, -10], to: [-36, -30], tiers: 2}
