version: 1
name: After Hours
about: A clover of linked corners round the pillars of level 2, at night.
theme: carpark
time: night
seed: 21
land: {surface: tarmac, relief: 0, rise: 20, reach: 700}
main:
  points:
    - {at: [2, -74, 14], width: 16, barrier: wall, surface: concrete}
    # Four leaves, and a flick the other way between each two.
    - {at: [126, -74], radius: 24}
    - {at: [37, 1], radius: 19}
    - {at: [89, 54], radius: 25, name: Lift Lobby}
    - {at: [55, 89], radius: 25}
    - {at: [-1, 38], radius: 20}
    - {at: [-57, 94], radius: 28, name: Lucky Leaf}
    - {at: [-96, 53], radius: 28}
    - {at: [-37, -2], radius: 20}
    - {at: [-114, -74], radius: 22, name: Lost Ticket}
tandem: {at: [0, 46], length: 310}
buildings:
  - {at: [0, 2], size: [208, 208], floors: 3, round: 0.35}
  # The lifts stand in the leaves.
  - {at: [54, 54], size: [14, 14], round: 1, kind: core, floors: 4}
  - {at: [-56, 54], size: [16, 16], round: 1, kind: core, floors: 4}
pads:
  - {at: [0, -2], size: [68, 68], height: 14, marking: rings}
crowds:
  - {at: [66, 2, 14], heading: 90, size: [9, 9], count: 22}
  - {at: [0, 67, 14], heading: 180, size: [9, 9], count: 20}
  - {at: [-67, -2, 14], heading: -90, size: [9, 9], count: 22}
  - {at: [22, -87, 14], size: [34, 3], count: 24}
  - {at: [0, -59, 14], heading: 180, size: [24, 4], count: 16}
landmarks:
  - {name: parking_sign, at: [-56, 54], heading: 20, scale: 0.9}
  - {name: mall, at: [190, -60], heading: -90}
  - {name: clock_tower, at: [110, 150], scale: 0.7}
  - {name: gasometer, at: [-170, 90], scale: 1.3}
  - {name: downtown, at: [-260, -150], heading: 120}
  - {name: downtown, at: [40, 330]}
