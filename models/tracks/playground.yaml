version: 1
name: Playground
about: A skid pad, a small loop, and something to try for every vehicle.
theme: playground
seed: 4
land: {relief: 4, rise: 42, reach: 420, water: -0.9}
main:
  points:
    - {at: [0, 128], width: 13, barrier: none}
    - {at: [-125, 128], radius: 30, name: Mill Corner}
    - {at: [-105, 55], radius: 30}
    - {at: [-150, -10], radius: 32}
    - {at: [-100, -95], radius: 34}
    - {at: [30, -62], radius: 60}
    - {at: [185, -95], radius: 38, name: The Teacup}
    - {at: [200, 20], radius: 40}
    - {at: [165, 128], radius: 36}
water:
  points:
    - {at: [0, -165], width: 28}
    - {at: [-215, -165], radius: 50}
    - {at: [-220, -415], radius: 46}
    - {at: [-90, -420], radius: 42}
    - {at: [-65, -275], radius: 42}
    - {at: [70, -275], radius: 42}
    - {at: [90, -420], radius: 42}
    - {at: [225, -415], radius: 44}
    - {at: [215, -165], radius: 50}
  pieces:
    - {kind: ring, at: [-95, -170]}
    - {kind: sandbank, at: [-110, -155], width: 10}
    - {kind: slalom, at: [-217, -292], count: 3}
    - {kind: ring, at: [2, -270]}
    - {kind: swell, at: [220, -292], count: 4, height: 1.2}
    - {kind: ramp, at: [115, -165], width: 12}
spawn: {at: [-14, -8]}
pads:
  - {at: [0, 62], size: [112, 112], marking: rings}
  - {at: [0, -6], size: [42, 36], round: 0.3, marking: bays}
  - {at: [0, 119], size: [26, 14], round: 0.2}
  - {at: [106, 50], size: [88, 120], round: 0.3}
  - {at: [58, 62], size: [14, 26], round: 0.2}
lakes:
  - {at: [92, -42], size: [84, 34], heading: -6, depth: 3.5, shore: 9}
  - {at: [0, -290], size: [560, 360], round: 0.6, depth: 6, shore: 22}
  - {at: [-80, 5], size: [26, 34], depth: 0.7, shore: 8}
ramps:
  - {at: [74, 20], width: 8, height: 1.3, angle: 11}
  - {at: [90, 62], width: 9, height: 2.4, angle: 13, deck: 10, down: 10}
  - {at: [110, 4], width: 9, height: 4.2, angle: 27, step: 0.35, deck: 7, down: 20}
  - {at: [128, 4], width: 9, height: 5, angle: 35, deck: 7, down: 35}
  - {at: [144, 20], width: 8, height: 13, angle: 27, step: 0.35, deck: 9, down: 30}
  - {at: [42, 170], heading: 180, width: 12, height: 3.6, angle: 15, down: 50}
boulders:
  - {at: [-76, -48], size: [44, 28], heights: [0.55, 1.15]}
props:
  - {kind: cone, at: [0, 62], ring: 5, count: 10}
  - {kind: cone, at: [-36, 34], count: 6, spacing: 11}
  - {kind: crate, at: [71, 98], heading: -90, count: 4, tiers: 3}
  - {kind: seesaw, at: [110, 62]}
  - {kind: platform, at: [132, 52], lift: 0.02, size: [9, 9, 0.18], travel: [0, 22, 0], period: 16}
  - {kind: platform, at: [118, 94], lift: 0.02, size: [11, 11, 0.18], spin: 20}
parked:
  - {vehicle: coupe, at: [0, -8]}
  - {vehicle: walker, at: [-7, -4]}
  - {vehicle: hover, at: [7, -5]}
landmarks:
  - {name: windmill, at: [-58, 185], heading: 15, scale: 1.3}
  - {name: balloon, at: [70, 260]}
  - {name: pagoda, at: [232, -60], heading: 20}
challenges:
  - name: Doughnuts
    about: Twice round the cones, drifting through every gate.
    at: [-24, 22]
    target: 25
    gates:
      - {at: [-29, 62], width: 22, move: drift}
      - {at: [0, 91], width: 22, move: drift}
      - {at: [29, 62], width: 22, move: drift}
      - {at: [0, 33], width: 22, move: drift}
      - {at: [-29, 62], width: 22, move: drift}
      - {at: [0, 91], width: 22, move: drift}
      - {at: [29, 62], width: 22, move: drift}
      - {at: [0, 33], width: 22, move: drift}
  - name: Gymkhana
    about: Thread the gates. It takes the handbrake.
    at: [22, 20]
    target: 36
    gates:
      - {at: [38, 52]}
      - {at: [20, 76]}
      - {at: [28, 100]}
      - {at: [0, 106]}
      - {at: [-16, 80]}
      - {at: [-14, 52]}
      - {at: [8, 42]}
      - {at: [18, 62]}
      - {at: [0, 82]}
      - {at: [-22, 66]}
      - {at: [-4, 24]}
  - name: Valet
    about: Weave through the cones, then park in the bay.
    at: [-34, 104]
    target: 20
    gates:
      - {at: [-33, 84], width: 6}
      - {at: [-41, 67], width: 6}
      - {at: [-31, 45], width: 6}
      - {at: [-10, 28]}
      - {at: [14, 8]}
      - {at: [14, -15], width: 5, move: stop}
  - name: Stunt show
    about: Kicker, crates, turntable and table top.
    at: [74, -3]
    target: 25
    gates:
      - {at: [74, 25], width: 8}
      - {at: [73, 96], width: 10}
      - {at: [96, 110], width: 12}
      - {at: [118, 94], width: 11}
      - {at: [121, 54], width: 11}
      - {at: [104, 34], width: 12}
      - {at: [90, 50], width: 10}
      - {at: [90, 77]}
  - name: Windmill rally
    about: Up the hill, past the windmill, to the balloon.
    at: [-12, 152]
    target: 35
    gates:
      - {at: [-38, 186], width: 12}
      - {at: [-28, 236], width: 12}
      - {at: [-50, 280], width: 12}
      - {at: [0, 305], width: 12}
      - {at: [55, 300], width: 12}
      - {at: [82, 268], width: 14}
  - name: Long jump
    about: Flat out down the hill, and fly over the road.
    at: [42, 262]
    goal: jump
    target: 38
    gates:
      - {at: [42, 215], width: 14}
      - {at: [42, 174], width: 12}
  - name: Sky stairs
    about: Over both ramps, then up the tower. Stop on top.
    at: [110, -6]
    vehicle: walker
    target: 28
    gates:
      - {at: [110, 15]}
      - {at: [119, 38], width: 12}
      - {at: [128, 32]}
      - {at: [128, 14]}
      - {at: [138, -3], width: 12}
      - {at: [144, 10]}
      - {at: [144, 50], width: 8, move: stop}
  - name: Boulders and paddle
    about: Over the rocks to the pond. Get out, and wade in.
    at: [-40, -42]
    vehicle: walker
    target: 22
    gates:
      - {at: [-66, -52]}
      - {at: [-88, -46]}
      - {at: [-82, -18], width: 10}
      - {at: [-81, -3], width: 6, vehicle: person}
  - name: Lake slalom
    about: Left and right across the lake. Carve the turns.
    at: [-70, -132]
    vehicle: hover
    target: 40
    gates:
      - {at: [-45, -205], width: 16}
      - {at: [-130, -240], width: 16}
      - {at: [-155, -300], width: 16}
      - {at: [-125, -350], width: 16}
      - {at: [-60, -335], width: 16}
      - {at: [0, -370], width: 16}
      - {at: [60, -335], width: 16}
      - {at: [125, -370], width: 16}
      - {at: [170, -320], width: 16}
  - name: Flying fish
    about: Hit the lake's ramp as fast as you can.
    at: [10, -140]
    vehicle: hover
    goal: jump
    target: 16
    gates:
      - {at: [55, -165], width: 16}
      - {at: [100, -165], width: 14}
  - name: Pagoda post
    about: Skim to the shore, get out, and run to the pagoda.
    at: [150, -235]
    vehicle: hover
    target: 20
    gates:
      - {at: [200, -200], width: 16}
      - {at: [215, -135], width: 16}
      - {at: [226, -92], width: 14}
      - {at: [229, -72], width: 6, vehicle: person}
  - name: Triathlon
    about: Car, walker, hover craft. Change in the car park.
    at: [30, -22]
    target: 75
    gates:
      - {at: [14, 36], width: 12}
      - {at: [-12, 30], width: 12}
      - {at: [-40, -28], width: 10, vehicle: walker}
      - {at: [-60, -46], width: 10}
      - {at: [62, -36], width: 14, vehicle: hover}
      - {at: [122, -44], width: 14}
