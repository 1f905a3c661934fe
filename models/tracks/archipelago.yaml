version: 1
name: Archipelago
about: A coast road from island to island, with a boulder ridge and open water.
theme: archipelago
seed: 11
land: {relief: 7, scale: 110, rise: -13, reach: 110, water: 0}
main:
  points:
    - {at: [0, 0, 3], width: 13, bank: 5}
    - {at: [150, 0, 3.5], radius: 44}
    - {at: [215, -80, 5], radius: 34, name: Harbour Hook}
    - {at: [340, -50, 8], radius: 36}
    - {at: [325, 70, 11], radius: 42}
    - {at: [400, 170, 12], radius: 36, name: The Lighthouse}
    - {at: [320, 280, 9], radius: 44}
    - {at: [250, 300, 8], span: bridge}
    - {at: [110, 340, 8], span: ground}
    - {at: [20, 365, 6], radius: 44}
    - {at: [-30, 460, 5], radius: 32}
    - {at: [-160, 440, 7], radius: 36, name: North Cape}
    - {at: [-160, 320, 9], radius: 40}
    - {at: [-270, 250, 7], radius: 38}
    - {at: [-255, 190, 6], span: bridge}
    - {at: [-235, 110, 5], span: ground}
    - {at: [-205, -15, 3], radius: 36}
    - {at: [-100, 0, 3], radius: 150}
relay:
  points:
    - {at: [330, 30], width: 13}
    - {at: [300, 85, 11], radius: 30, width: 18}
    - {at: [278, 95, 12], vehicle: walker}
    - {at: [250, 108, 12], radius: 22}
    - {at: [258, 245, 15], radius: 18}
    - {at: [175, 245, 11], radius: 18}
    - {at: [170, 105, 3], radius: 20}
    - {at: [130, 100, 1.6], radius: 24, vehicle: hover}
    - {at: [95, 108, 0.2], surface: water, width: 26}
    - {at: [20, 120, 0], radius: 40}
    - {at: [50, 255, 0], radius: 42}
    - {at: [-70, 295, 0], radius: 44}
    - {at: [-165, 165, 0], radius: 44}
    - {at: [-120, 80, 0], radius: 44}
    - {at: [0, 65, 0]}
  pieces:
    - {kind: fork, at: [254, 178], side: right}
    - {kind: gate, at: [216, 245]}
    - {kind: stones, at: [172, 175], count: 4}
    - {kind: ring, at: [40, 188]}
    - {kind: swell, at: [-118, 229], count: 2}
    - {kind: sandbank, at: [-10, 282], width: 9, length: 22}
rough:
  points:
    - {at: [-45, -75, 2.5], width: 14}
    - {at: [-165, -78, 3], radius: 16}
    - {at: [-180, -205, 9], radius: 16}
    - {at: [-85, -190, 13], radius: 22}
    - {at: [-20, -290, 8], radius: 18, width: 18}
    - {at: [90, -200, 3], radius: 22, width: 18}
    - {at: [70, -72, 2.5], radius: 18, width: 14}
  pieces:
    - {kind: gate, at: [-122, -77]}
    - {kind: stones, at: [-172, -141], count: 4, side: right}
    - {kind: sweeper, at: [-132, -197], count: 2}
    - {kind: gap, at: [-53, -239]}
    - {kind: fork, at: [38, -243]}
    - {kind: hurdle, at: [80, -135], count: 3}
    - {kind: sweeper, at: [25, -73], side: right}
water:
  points:
    - {at: [305, -150], width: 26}
    - {at: [490, -150], radius: 42}
    - {at: [495, 60], radius: 38}
    - {at: [620, 50], radius: 38}
    - {at: [620, -280], radius: 48}
    - {at: [450, -290], radius: 40}
    - {at: [385, -220], radius: 36}
    - {at: [310, -295], radius: 40}
    - {at: [180, -290], radius: 40}
    - {at: [180, -150], radius: 40}
  pieces:
    - {kind: sandbank, at: [400, -143]}
    - {kind: ring, at: [400, -157]}
    - {kind: slalom, at: [492, -45], count: 3}
    - {kind: swell, at: [620, -70], count: 4}
    - {kind: ramp, at: [624, -175]}
    - {kind: ring, at: [530, -281]}
    - {kind: sandbank, at: [190, -220], width: 10}
hills:
  - {at: [265, 150], size: [190, 230], height: 20}
  - {at: [-90, 390], size: [130, 130], height: 24}
  - {at: [-80, -150], size: [230, 200], height: 12}
  - {at: [650, 480], size: [380, 260], height: 75}
  - {at: [-600, 60], size: [300, 420], height: 85}
  - {at: [60, 760], size: [420, 220], height: 60}
  - {at: [420, -480], size: [300, 220], height: 55}
lakes:
  - {at: [390, -215], size: [560, 210], round: 0.7, depth: 6, shore: 16}
  - {at: [560, -80], size: [230, 400], round: 0.7, depth: 6, shore: 16}
  - {at: [-40, 185], size: [300, 270], depth: 5, shore: 18}
  - {at: [180, 320], size: [80, 160], heading: -16, depth: 5, shore: 12}
  - {at: [-245, 150], size: [160, 50], heading: 14, depth: 5, shore: 10}
landmarks:
  - {name: lighthouse, at: [422, 172]}
  - {name: village, at: [268, -28]}
  - {name: village, at: [-200, 470], heading: 50}
  - {name: sailboat, at: [-40, 200], heading: 40}
  - {name: sailboat, at: [190, 410], heading: -70}
  - {name: sailboat, at: [-340, 130], heading: 10}
