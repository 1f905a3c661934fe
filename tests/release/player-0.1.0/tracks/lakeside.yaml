# Saving this file reloads it in the running game. `sidestep check lakeside` test-drives it.
version: 1                          # Of the file's format.
name: Lakeside                      # Shown in the menus; unset, the file's name.
about: 'Fast sweepers, a gravel wash and a jump.'  # One line for the menus.
theme: pass                       # Palette, light and scenery.
seed: 12                             # Another seed gives other hills and scenery. (0 to 2147483648)
land:
  surface: gravel                   # Of open ground; steep ground is rock. (tarmac, gravel, grass, snow, ice, water, rock)
  relief: 4                        # Height of the land's own undulation. (0 to 200 m)
  scale: 130                        # Distance between its hills. (30 to 2000 m)
  rise: 15                          # How far the land climbs, or sinks, away from the routes. (-100 to 500 m)
  reach: 150                        # Over what distance it does so. (20 to 2000 m)
  terraces: 0
  water: -3                      # Height of the steps that it is worn into. (0 to 60 m)
  # water:                          # Level of the sea and every lake. (-9000 to 9000 m)
  ramp: 0                           # With no road, the rise of the endless plane along +Y. (-45 to 45 °)
main:
  points:
    - {at: [0, 0, 0], width: 14}
    - {at: [90, 0, 1], radius: 30}
    - {at: [90, 80, 3], radius: 30, surface: gravel}
    - {at: [-70, 80, 2], radius: 30, bank: 8, surface: tarmac}
    - {at: [-70, 0, 0], radius: 30}
rough:
  loop: false
  points:
    - {at: [0, -50, 0], width: 11}
    - {at: [40, -50, 1], rubble: 0.4}
    - {at: [80, -55, 2], rubble: 0}
    - {at: [130, -55, 2]}
hills: []
lakes:
  - {at: [10, 40], size: [60, 24], shore: 8}
pads: []                            # Level, paved areas.
  # at: [x, y].
  # heading: 0 faces +Y, 90 faces -X. (-360 to 360 °)
  # size: [width, length].
  # round: 0 has square corners, 1 round ends. (0 to 1)
  # height: Its level. (-9000 to 9000 m)
  # surface: What it is paved with. (tarmac, gravel, grass, snow, ice, water, rock)
  # marking: What is painted on it. (none, rings, bays, lanes)
ramps: []                           # Ramps, slopes and stairs.
  # at: [x, y].
  # heading: 0 faces +Y, 90 faces -X. (-360 to 360 °)
  # width: Across. (1 to 60 m)
  # height: Of the deck. (0.05 to 30 m)
  # angle: Of the climb. (2 to 60 °)
  # step: Height of each stair; 0 is smooth. (0 to 2 m)
  # deck: Length of the level top. (0 to 100 m)
  # down: Of a smooth way down the far side; unset, a drop. (2 to 60 °)
boulders: []                        # Boulder fields.
  # at: [x, y].
  # heading: 0 faces +Y, 90 faces -X. (-360 to 360 °)
  # size: [width, length].
  # round: 0 has square corners, 1 round ends. (0 to 1)
  # heights: [least, most].
props: []                           # Things that move.
  # at: [x, y].
  # heading: 0 faces +Y, 90 faces -X. (-360 to 360 °)
  # kind: What it is. (cone, crate, seesaw, platform)
  # size: [width, length, height].
  # mass: Of each. (1 to 20000 kg)
  # lift: Of its underside above the ground. (0 to 50 m)
  # count: How many, in a row along the heading or in a ring. (1 to 64)
  # spacing: Between those in a row; 0 is side by side. (0 to 100 m)
  # ring: Radius of the ring that they stand in. (0 to 200 m)
  # tiers: Rows stacked into a pyramid. (1 to 6)
  # travel: A platform's way there and back.
  # period: Of that trip. (2 to 600 s)
  # spin: A platform's turn. (-180 to 180 °/s)
parked: []                          # Vehicles that wait in free roam.
  # at: [x, y].
  # heading: 0 faces +Y, 90 faces -X. (-360 to 360 °)
  # vehicle: Its id.
landmarks:
  - {name: pagoda, at: [130, 40]}
