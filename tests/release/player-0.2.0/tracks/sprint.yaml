# Down the hill behind the house.
name: Sprint
theme: plain
main:
  loop: false
  points:
    - {at: [0, 0]}
    - {at: [0, 120], radius: 40}  # the only corner
    - {at: [70, 200]}
rough:
  loop: false
  points:
    - {at: [-60, 0], width: 14}
    - {at: [-60, 180]}
  pieces:
    - {kind: hurdle, at: [-60, 90]}
challenges:
  - {name: Dash, at: [40, 20], target: 8, gates: [{at: [40, 70]}]}
