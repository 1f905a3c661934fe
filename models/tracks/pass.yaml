version: 1
name: Maple Pass
about: Downhill hairpins through an autumn wood.
theme: pass
seed: 8
land: {relief: 9, rise: 55, reach: 420, water: -6}
main:
  loop: false
  points:
    - {at: [-90, 60, 134], width: 12, bank: 5}
    - {at: [60, 40, 128], radius: 70}
    - {at: [130, 75, 123], radius: 40}
    - {at: [210, 25, 117], radius: 40}
    - {at: [300, 50, 111], radius: 23, width: 14, name: Pagoda Hook}
    - {at: [300, -12, 107], radius: 23}
    - {at: [185, -42, 100], radius: 45, width: 12}
    - {at: [110, -8, 95], radius: 40}
    - {at: [10, -45, 88], radius: 22, width: 14}
    - {at: [15, -102, 84], radius: 22}
    - {at: [120, -120, 77], radius: 45, width: 12}
    - {at: [195, -90, 72], radius: 40}
    - {at: [310, -122, 64], radius: 22, width: 14}
    - {at: [305, -180, 60], radius: 22}
    - {at: [205, -185, 54], radius: 36, width: 12}
    - {at: [145, -240, 49], radius: 30}
    - {at: [65, -188, 43], radius: 36}
    - {at: [-50, -200, 37], radius: 22, width: 14, name: The Woodpile}
    - {at: [-50, -258, 33], radius: 24}
    - {at: [40, -290, 28], radius: 50, width: 12}
    - {at: [110, -360, 22], radius: 36}
    - {at: [220, -305, 15], radius: 44}
    - {at: [340, -330, 9], radius: 34}
    - {at: [355, -440, 4], radius: 40, name: Lakeside}
    - {at: [250, -490, 1], radius: 70}
    - {at: [30, -470, 0]}
water:
  points:
    - {at: [190, -580], width: 26}
    - {at: [455, -580], radius: 42}
    - {at: [455, -680], radius: 42}
    - {at: [250, -700], radius: 34}
    - {at: [340, -860], radius: 36}
    - {at: [70, -865], radius: 38}
    - {at: [100, -740], radius: 36}
    - {at: [-65, -735], radius: 40}
    - {at: [-55, -580], radius: 44}
  pieces:
    - {kind: slalom, at: [325, -580], count: 3, side: right}
    - {kind: sandbank, at: [362, -681], width: 10}
    - {kind: ring, at: [362, -694]}
    - {kind: swell, at: [198, -863], count: 3, height: 1.2}
    - {kind: ring, at: [20, -733]}
    - {kind: sandbank, at: [-51, -655], width: 10}
    - {kind: slalom, at: [70, -580], count: 2}
hills:
  - {at: [120, 330], size: [700, 480], height: 150}
  - {at: [720, -120], size: [560, 700], height: 150}
  - {at: [-480, -200], size: [520, 700], height: 130}
lakes:
  - {at: [190, -720], size: [660, 390], round: 0.6, depth: 6, shore: 34}
landmarks:
  - {name: torii, at: [250, -182.5], heading: 93}
  - {name: pagoda, at: [338, 30], heading: 15}
  - {name: chalet, at: [-22, -72], heading: 90}
  - {name: pagoda, at: [90, -440], scale: 1.3}
