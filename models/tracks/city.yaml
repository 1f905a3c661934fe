version: 1
name: Neon City
about: Lit streets, a flyover and a tunnel.
theme: city
seed: 6
land: {surface: tarmac, relief: 0, rise: 0}
main:
  points:
    - {at: [0, 0, 0], width: 14, barrier: wall}
    - {at: [150, 0, 0], radius: 28, name: Tower Corner}
    - {at: [150, 95, 0], radius: 26}
    - {at: [255, 95, 0], radius: 28}
    - {at: [255, 205, 0], radius: 30}
    - {at: [190, 205, 0], span: tunnel}
    - {at: [70, 205, 0], span: ground}
    - {at: [-120, 205, 0], radius: 30}
    - {at: [-120, 300, 0], radius: 26}
    - {at: [-60, 355, 1], radius: 34, name: The Corkscrew}
    - {at: [10, 320, 3.5], radius: 30, span: bridge}
    - {at: [10, 205, 8]}
    - {at: [10, 115, 5], radius: 32}
    - {at: [-110, 115, 0], span: ground}
    - {at: [-230, 115, 0], radius: 28}
    - {at: [-230, 30, 0], radius: 26}
    - {at: [-175, -60, 0], radius: 26, name: Last Orders}
    - {at: [-105, 0, 0], radius: 40}
rough:
  points:
    - {at: [45, -60], width: 14, surface: tarmac}
    - {at: [195, -60], radius: 14}
    - {at: [195, -200], radius: 16}
    - {at: [85, -200], radius: 16}
    - {at: [85, -135], radius: 16, width: 18}
    - {at: [-60, -135], radius: 16, width: 18}
    - {at: [-60, -60], radius: 16, width: 14}
  pieces:
    - {kind: stones, at: [138, -60], side: right}
    - {kind: gap, at: [195, -132], count: 2}
    - {kind: gate, at: [140, -200], count: 3, period: 5}
    - {kind: hurdle, at: [85, -168]}
    - {kind: fork, at: [12, -135], side: right}
    - {kind: sweeper, at: [-60, -98], period: 4}
    - {kind: hurdle, at: [-22, -60]}
landmarks:
  - {name: tower, at: [215, 10]}
  - {name: wheel, at: [-175, 215], heading: 90}
  - {name: billboard, at: [285, 95], heading: 90}
  - {name: billboard, at: [10, 82]}
  - {name: billboard, at: [-260, 115], heading: 90}
