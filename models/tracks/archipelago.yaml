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
    - {at: [215, -80, 5], radius: 34}
    - {at: [340, -50, 8], radius: 36}
    - {at: [325, 70, 11], radius: 42}
    - {at: [400, 170, 12], radius: 36}
    - {at: [320, 280, 9], radius: 44}
    - {at: [250, 300, 8], span: bridge}
    - {at: [110, 340, 8], span: ground}
    - {at: [20, 365, 6], radius: 44}
    - {at: [-30, 460, 5], radius: 32}
    - {at: [-160, 440, 7], radius: 36}
    - {at: [-160, 320, 9], radius: 40}
    - {at: [-270, 250, 7], radius: 38}
    - {at: [-255, 190, 6], span: bridge}
    - {at: [-235, 110, 5], span: ground}
    - {at: [-205, -15, 3], radius: 36}
    - {at: [-100, 0, 3], radius: 150}
relay:
  points:
    - {at: [330, 30], width: 13}
    - {at: [295, 85, 11], radius: 30}
    - {at: [262, 100, 12], vehicle: walker}
    - {at: [238, 110, 14], rubble: 0.9}
    - {at: [235, 175, 26], radius: 22}
    - {at: [180, 190, 20], radius: 22}
    - {at: [170, 125, 5], radius: 22, rubble: 0}
    - {at: [130, 100, 1.6], radius: 24, vehicle: hover}
    - {at: [95, 108, 0.2], surface: water, width: 22}
    - {at: [20, 125, 0], radius: 50}
    - {at: [50, 250, 0], radius: 44}
    - {at: [-70, 290, 0], radius: 46}
    - {at: [-160, 170, 0], radius: 50}
    - {at: [-120, 80, 0], radius: 46}
    - {at: [-10, 70, 0]}
rough:
  points:
    - {at: [-60, -75, 2.5], width: 11}
    - {at: [-150, -80, 3], radius: 22, rubble: 0.8}
    - {at: [-175, -150, 13], radius: 20, rubble: 0}
    - {at: [-105, -165, 24], radius: 18}
    - {at: [-85, -235, 17], radius: 20, rubble: 0.9}
    - {at: [0, -245, 6], radius: 22, rubble: 0}
    - {at: [15, -185, -0.6], radius: 20}
    - {at: [75, -150, -0.6], radius: 20}
    - {at: [55, -70, 2], radius: 20, rubble: 0.6}
    - {at: [10, -72, 2.5], rubble: 0}
hills:
  - {at: [265, 150], size: [190, 230], height: 20}
  - {at: [-90, 390], size: [130, 130], height: 24}
  - {at: [-80, -150], size: [230, 200], height: 12}
  - {at: [650, 480], size: [380, 260], height: 75}
  - {at: [-600, 60], size: [300, 420], height: 85}
  - {at: [60, 760], size: [420, 220], height: 60}
  - {at: [420, -420], size: [300, 220], height: 55}
lakes:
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
