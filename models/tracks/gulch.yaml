version: 1
name: Sunrise Gulch
about: Gravel from the ghost town, over the mesa, to the diner.
theme: canyon
time: dawn
seed: 9
land: {surface: gravel, relief: 9, scale: 130, rise: 24, reach: 260, terraces: 14, scenery: 0.7}
main:
  loop: false
  points:
    # The ghost town
    - {at: [420, -420, 22.5], width: 15, bank: 4, surface: gravel, barrier: none}
    - {at: [593, -339, 22.5], radius: 28}
    - {at: [548, -216, 22.5], radius: 30}
    - {at: [650, -198, 20], radius: 36}
    # The wash
    - {at: [642, -106, 17.5], radius: 42, width: 16}
    - {at: [794, -35, 17.5], radius: 36}
    - {at: [726, 61, 17.5], radius: 40}
    - {at: [830, 134, 17.5], radius: 30, name: Last Water}
    - {at: [676, 223, 17.5], radius: 36}
    - {at: [726, 310, 17.5], radius: 44}
    - {at: [661, 375, 17.5], radius: 40}
    # Up the side of the mesa
    - {at: [711, 483, 21], radius: 32, width: 15, barrier: auto}
    - {at: [565, 457, 30], radius: 23}
    - {at: [550, 487, 32.5], radius: 23}
    - {at: [625, 562, 40.5], radius: 23}
    - {at: [603, 594, 43], radius: 23}
    - {at: [503, 547, 51], radius: 24}
    - {at: [479, 569, 53], radius: 24}
    - {at: [512, 659, 60.5], radius: 30}
    - {at: [482, 686, 61], radius: 30}
    # Across the top, with two jumps
    - {at: [407, 651, 62.5], radius: 55}
    - {at: [141, 748, 62.5], radius: 42}
    - {at: [83, 647, 62.5], radius: 36}
    - {at: [-12, 741, 62.5], radius: 38}
    - {at: [-102, 633, 62.5], radius: 34}
    - {at: [-186, 752, 62.5], radius: 36}
    - {at: [-250, 661, 62.5], radius: 55}
    - {at: [-410, 647, 61], name: Vulture's Leap}
    - {at: [-553, 634, 59.5], radius: 40}
    # Down among the hoodoos
    - {at: [-562, 527, 54], radius: 30}
    - {at: [-658, 562, 48], radius: 25}
    - {at: [-680, 535, 46], radius: 25}
    - {at: [-624, 437, 40], radius: 32}
    - {at: [-761, 412, 33.5], radius: 28, name: The Congregation}
    - {at: [-655, 306, 26], radius: 36}
    # The slot
    - {at: [-769, 240, 21.5], radius: 38, width: 12.5}
    - {at: [-733, 164, 18.5], radius: 42}
    - {at: [-761, 104, 16], radius: 34, name: Needle's Eye}
    - {at: [-704, 57, 13.5], radius: 36}
    - {at: [-739, -18, 10.5], radius: 36}
    - {at: [-658, -76, 7], radius: 42, width: 15}
    # Over the flats to the diner
    - {at: [-686, -182, 5.5], radius: 42, barrier: none}
    - {at: [-578, -201, 4], radius: 50}
    - {at: [-487, -453, 0], radius: 34}
    - {at: [-381, -453, 0], radius: 36}
    - {at: [-410, -562, 0], radius: 34, surface: tarmac}
    - {at: [-207, -636, 0]}
  pieces:
    - {kind: ford, at: [714, -73], length: 18}
    - {kind: puddle, at: [757, 13]}
    - {kind: puddle, at: [778, 92], length: 14}
    - {kind: ford, at: [749, 181], length: 24}
    - {kind: puddle, at: [704, 265]}
    - {kind: puddle, at: [691, 340]}
    - {kind: big_jump, at: [277, 698], length: 26, height: 4}
    - {kind: big_jump, at: [-409, 647], length: 26, gap: true}
    - {kind: boost_pad, at: [-336, 653]}
    - {kind: big_jump, at: [-533, -326], length: 24, height: 4}
tandem: {at: [-646, 446]}
hills:
  # The banks of the wash, the drops round the mesa, and the rock that the slot cuts through
  - {at: [934, 140], size: [200, 200], heading: 3, height: 45, edge: 45}
  - {at: [544, 193], size: [220, 260], heading: 14, height: 45, edge: 45}
  - {at: [198, 482], size: [430, 700], heading: 70, height: -190, edge: 60}
  - {at: [-329, 423], size: [430, 640], heading: 95, height: -190, edge: 60}
  - {at: [-365, 933], size: [480, 1000], heading: 111, height: -190, edge: 60}
  - {at: [-712, 78], size: [330, 440], heading: -164, round: 0.5, height: 62, edge: 45}
patches:
  - {at: [754, 130], size: [330, 330], heading: 3, colour: a8a868, cover: 0.5}
  - {at: [-533, -326], size: [420, 420], heading: -160, colour: f4e4cc, cover: 0.8}
pads:
  - {at: [-283, -640], size: [44, 90], heading: -110, height: 0, round: 0.2, marking: bays}
landmarks:
  # The ghost town
  - {name: ghost_town, at: [488, -367], heading: 25}
  - {name: ghost_town, at: [522, -393], heading: -155}
  - {name: ghost_town, at: [528, -349], heading: 25}
  - {name: water_tower, at: [613, -333], heading: -68}
  - {name: ghost_town, at: [554, -287], heading: 110}
  - {name: wind_pump, at: [589, -278], heading: -70}
  - {name: headframe, at: [661, -217], heading: -134}
  # The wash and the mesa
  - {name: wind_pump, at: [789, -42], heading: -113, scale: 1.3}
  - {name: water_tower, at: [828, 123], heading: -99}
  - {name: arch, at: [673, 402], heading: -24}
  - {name: hoodoos, at: [534, 446], heading: 130}
  - {name: butte, at: [697, 600], heading: -71}
  - {name: radio_mast, at: [520, 679], heading: -57, scale: 0.8}
  - {name: butte, at: [18, 801], heading: 68, scale: 1.7}
  - {name: wind_pump, at: [81, 652], heading: -173, scale: 1.3}
  - {name: hoodoos, at: [-14, 757], heading: 4}
  - {name: camper, at: [-101, 637], heading: 179}
  - {name: tent, at: [-116, 639], heading: 162}
  - {name: arch, at: [-143, 691], heading: 35}
  - {name: butte, at: [-733, 668], heading: 84, scale: 1.8}
  - {name: butte, at: [-466, 381], heading: 168, scale: 2}
  # The hoodoos and the slot
  - {name: hoodoos, at: [-566, 648], heading: 45}
  - {name: hoodoos, at: [-554, 517], heading: -146, scale: 1.1}
  - {name: hoodoos, at: [-695, 570], heading: 126, scale: 1.2}
  - {name: hoodoos, at: [-617, 432], heading: -116, scale: 0.9}
  - {name: hoodoos, at: [-731, 450], heading: -84, scale: 1.3}
  - {name: hoodoos, at: [-756, 358], heading: -111, scale: 1.5}
  - {name: hoodoos, at: [-646, 305], heading: -98}
  - {name: arch, at: [-755, 211], heading: -160, scale: 0.85}
  - {name: arch, at: [-752, 106], heading: -167, scale: 0.8}
  - {name: arch, at: [-715, -35], heading: -128, scale: 0.85}
  # The flats
  - {name: butte, at: [-778, -242], heading: 123, scale: 1.2}
  - {name: butte, at: [-476, -690], heading: -175, scale: 1.5}
  - {name: billboard, at: [-493, -462], heading: 145}
  - {name: wind_pump, at: [-386, -455], heading: -51}
  - {name: billboard, at: [-415, -565], heading: 118}
  - {name: diner, at: [-281, -641], heading: -175, scale: 1.4}
  - {name: camper, at: [-312, -621], heading: 160}
  - {name: water_tower, at: [-236, -600], heading: -20}
areas:
  - {at: [511, -378], size: [80, 190], heading: -65, round: 0.3}
  - {at: [714, -73], size: [130, 90], heading: -65, props: [oak, dead_tree, willow], spacing: [21, 21], cover: 0.7, tints: [a8b050, d8c050], margin: 5}
  - {at: [749, 181], size: [130, 90], heading: 60, props: [oak, dead_tree, willow], spacing: [21, 21], cover: 0.7, tints: [a8b050, d8c050], margin: 5}
  - {at: [-678, 467], size: [260, 300], heading: 118, props: [hoodoo], spacing: [18, 18], cover: 0.55, sizes: [1, 2.2], margin: 4}
  - {at: [-9, 683], size: [240, 240], heading: 94, props: [yucca, scots_pine, slab], spacing: [22, 22], cover: 0.6, tints: [6f9460, 8fa060]}
  - {at: [-533, -326], size: [200, 260], heading: -160, props: [cactus, organ_cactus], spacing: [22, 22], cover: 0.6, sizes: [1.1, 1.8]}
breakables:
  - {prop: cask, at: [543, -362], to: [554, -357], side: right, gap: 1.5, tiers: 2}
  - {prop: box, at: [580, -342], to: [586, -324], side: right, gap: 2, tiers: 3}
  - {prop: fence, at: [559, -242], to: [596, -207], side: left, gap: 2.5, colour: b8a088}
  - {prop: bale, at: [629, -199], to: [646, -176], side: right, gap: 2}
  - {prop: fence, at: [761, -50], to: [772, -5], side: right, gap: 2.5, colour: b8a088}
  - {prop: cask, at: [803, 123], to: [802, 143], side: right, gap: 2.5, spacing: 2.5}
  - {prop: flag, at: [-310, 656], to: [-356, 652], side: both, gap: 3, spacing: 9}
  - {prop: bale, at: [-495, -431], to: [-464, -453], side: right, gap: 2, tiers: 2}
  - {prop: fence, at: [-426, -453], to: [-403, -537], side: left, gap: 3, colour: b8a088}
  - {prop: tyres, at: [-403, -541], to: [-390, -567], side: right, gap: 2, spacing: 2}
  - {prop: cafe_table, at: [-292, -605], to: [-263, -615], side: right, gap: 5, spacing: 7}
crowds:
  - {at: [-368, 635], heading: 5, count: 30}
  - {at: [722, 180], heading: -30, count: 20}
  - {at: [254, 724], heading: 160, count: 20}
