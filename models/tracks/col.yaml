version: 1
name: Radar Col
about: From golden larches and ski slopes, over a crevasse, to the col.
theme: glacier
time: dawn
seed: 23
land: {surface: snow, relief: 9, scale: 130, rise: 26, reach: 380, scenery: 0.5}
main:
  loop: false
  points:
    # The larch wood.
    - {at: [0, 0, 0], width: 13, bank: 5}
    - {at: [154, 11, 1], radius: 45}
    - {at: [187, 143, 7], radius: 30}
    - {at: [253, 154, 10], radius: 30}
    - {at: [295, 6, 16], radius: 32}
    - {at: [363, 13, 18], radius: 32}
    - {at: [402, 148, 24], radius: 34}
    - {at: [512, 94, 29], radius: 40}
    # The resort.
    - {at: [605, 187, 34], radius: 45}
    - {at: [726, 143, 37], radius: 34}
    - {at: [803, 226, 39], radius: 36}
    - {at: [968, 209, 44], radius: 27, width: 15, name: Last Lift}
    - {at: [974, 272, 47], radius: 27}
    # Across the pistes, where the snow begins.
    - {at: [842, 319, 54], radius: 45, width: 14}
    - {at: [787, 429, 60], radius: 36}
    - {at: [710, 319, 66], radius: 44, surface: snow, width: 16}
    - {at: [616, 352, 70], radius: 44}
    - {at: [600, 495, 76], radius: 45}
    - {at: [457, 440, 81], radius: 45}
    # The gallery.
    - {at: [424, 484, 83], span: tunnel, surface: tarmac, width: 14}
    - {at: [380, 544, 87], radius: 45}
    - {at: [270, 512, 93], radius: 45}
    - {at: [220, 547, 96], span: ground}
    - {at: [77, 583, 103], radius: 28, width: 16, name: Cold Shoulder}
    - {at: [88, 649, 106], radius: 28}
    # The icefall.
    - {at: [231, 649, 113], radius: 42, surface: snow}
    - {at: [292, 748, 119], radius: 34}
    - {at: [402, 688, 125], radius: 32, name: The Teeth}
    - {at: [462, 798, 131], radius: 34}
    - {at: [561, 759, 136], radius: 50}
    # The crevasse.
    - {at: [682, 812, 136], span: bridge}
    - {at: [743, 838, 135], span: ground}
    - {at: [869, 893, 134], radius: 60}
    - {at: [1007, 897, 140], radius: 30}
    - {at: [1012, 968, 143], radius: 30}
    # The ridge.
    - {at: [880, 1007, 151], radius: 48}
    - {at: [825, 1111, 158], radius: 42}
    - {at: [693, 1062, 166], radius: 44, name: The Cornice}
    - {at: [627, 1188, 174], radius: 42}
    # Two last hairpins, under the dome.
    - {at: [484, 1144, 182], radius: 25, surface: tarmac, width: 15}
    - {at: [468, 1194, 185], radius: 25}
    - {at: [583, 1265, 194], radius: 24}
    - {at: [561, 1311, 197], radius: 24}
    - {at: [440, 1304, 205], radius: 45, width: 14}
    - {at: [385, 1375, 210], radius: 40}
    - {at: [220, 1397, 211]}
  pieces:
    - {kind: puddle, at: [463, 120]}
    - {kind: bowl, at: [85, 589]}
    - {kind: boost_pad, at: [596, 774]}
    - {kind: big_jump, at: [715, 826], length: 32, height: 5, gap: true}
    - {kind: boost_pad, at: [953, 985]}
tandem: {at: [286, 39]}
hills:
  # Crags beside the gallery and the ridge, and the drop under the cornice.
  - {at: [399, 606], size: [170, 150], height: 48, edge: 45}
  - {at: [922, 1058], size: [110, 100], height: 40, edge: 30}
  - {at: [801, 1047], size: [70, 70], height: 24, edge: 24}
  - {at: [724, 1141], size: [90, 90], height: 36, edge: 28}
  - {at: [663, 998], size: [240, 150], height: -34, edge: 40}
  - {at: [589, 1375], size: [160, 110], height: 42, edge: 34}
  # The crevasse, and the peaks.
  - {at: [715, 826], heading: -67, size: [300, 44], height: -34, edge: 12}
  - {at: [-308, 836], size: [600, 800], height: 230}
  - {at: [1045, 1562], size: [800, 620], height: 220}
  - {at: [-66, 1716], size: [560, 520], height: 170}
  - {at: [1463, 616], size: [560, 700], height: 170}
patches:
  - {at: [242, 44], size: [760, 330], heading: 12, colour: b89860, edge: 60, cover: 0.66}
  - {at: [400, 701], heading: -70, size: [240, 420], colour: a9dcf0, cover: 0.55}
  - {at: [715, 826], heading: -67, size: [300, 50], colour: 48a8d8, edge: 10}
landmarks:
  - {name: inn, at: [286, -10], heading: 147}
  - {name: chalet, at: [601, 202], heading: 13}
  - {name: village, at: [672, 199], heading: -20, scale: 1.2}
  - {name: ski_jump, at: [740, 96], heading: -165, scale: 1.2}
  - {name: lift_station, at: [795, 246], heading: 21}
  - {name: inn, at: [979, 199], heading: -138, scale: 1.2}
  - {name: floodlight, at: [762, 155], heading: -133}
  - {name: cable_pylon, at: [802, 346], heading: 117}
  - {name: cable_pylon, at: [873, 381], heading: 117}
  - {name: cable_pylon, at: [945, 417], heading: 117}
  - {name: ski_jump, at: [616, 522], heading: -31}
  - {name: chalet, at: [207, 520], heading: 156}
  - {name: ice_arch, at: [260, 696], heading: -32}
  - {name: ice_arch, at: [433, 745], heading: -29, scale: 1.1}
  - {name: serac, at: [408, 681], scale: 4}
  - {name: serac, at: [293, 758], heading: 70, scale: 3.6}
  - {name: research_huts, at: [1020, 888], heading: -133}
  - {name: radio_mast, at: [628, 1198]}
  - {name: observatory, at: [1036, 989], heading: -53}
  - {name: ice_arch, at: [916, 894], heading: -88, scale: 1.1}
  - {name: seismic_hut, at: [475, 1133], heading: 149}
  - {name: radar_dome, at: [318, 1420], heading: -8, scale: 2.2}
  - {name: research_huts, at: [314, 1362], heading: 172}
  - {name: radio_mast, at: [240, 1368]}
areas:
  - {at: [759, 187], size: [130, 340], heading: -82, props: [chalet], spacing: [21, 21], face_road: true, sizes: [0.8, 1.1]}
  - {at: [264, 72], size: [200, 580], heading: -78, round: 0.6, props: [larch, larch, larch, spruce], spacing: [10, 10], cover: 0.8, sizes: [0.9, 1.4], tints: [e8b040, f0c858, d89038], margin: 4}
  - {at: [707, 330], heading: 108, size: [130, 170], props: [snow_fir], spacing: [26, 26], cover: 0.5}
  - {at: [363, 721], size: [130, 330], heading: -66, props: [serac], spacing: [14, 14], sizes: [1.2, 2], margin: 3, tints: [a9e0f2, c8ecf8, 8fd0ec]}
  - {at: [363, 721], size: [280, 420], heading: -66, props: [serac], spacing: [30, 30], sizes: [2.4, 4], cover: 0.8, tints: [a9e0f2, c8ecf8, 8fd0ec]}
  - {at: [1023, 885], size: [70, 110], props: [tent], spacing: [9, 9], cover: 0.5, tints: [ff8a2a, e8402f, f4c23a]}
  - {at: [770, 858], size: [150, 330], heading: -66, props: [serac], spacing: [17, 17], cover: 0.7, sizes: [0.7, 2.2], tints: [a9e0f2, c8ecf8, 8fd0ec]}
  - {at: [704, 1100], size: [130, 620], heading: 62, props: [boulder, slab], spacing: [13, 13], cover: 0.6, sizes: [1.2, 3.4], tints: [66708c, 8592ac]}
  - {at: [418, 1320], size: [330, 220], props: [boulder, slab], spacing: [19, 19], cover: 0.5, sizes: [1, 2.4], tints: [66708c, 8592ac]}
  # Above the tree line.
  - {at: [550, 1265], size: [2000, 1150], round: 0}
crowds:
  - {at: [630, 806], heading: -156, count: 24}
  - {at: [792, 193], heading: 47, count: 24}
breakables:
  - {prop: fence, at: [192, 139], to: [263, 119], side: left, gap: 2.8}
  - {prop: cafe_table, at: [752, 171], to: [796, 217], side: left, gap: 3, spacing: 6}
  - {prop: stall, at: [834, 223], to: [874, 219], side: right, gap: 3, spacing: 10}
  - {prop: flag, at: [784, 395], to: [459, 451], side: left, gap: 2.8, spacing: 16, colour: e8402f}
  - {prop: flag, at: [784, 395], to: [459, 451], side: right, gap: 2.8, spacing: 16, colour: 2a6ad0}
  - {prop: flag, at: [882, 1011], to: [487, 1154], side: both, gap: 2.8, spacing: 26, colour: ff8a2a}
  - {prop: barrel, at: [900, 894], to: [920, 894], side: right, gap: 3, spacing: 2, colour: ff8a2a}
