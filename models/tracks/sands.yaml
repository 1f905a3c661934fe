version: 1
name: Crescent Sands
about: From islet to islet over the sand, while the tide is out.
theme: archipelago
time: dawn
seed: 18
land: {surface: gravel, relief: 1.3, scale: 60, rise: -2.4, reach: 75, water: 0, scenery: 0.5}
main:
  points:
    # Out to the fishing village.
    - {at: [252, -27, 0.9], width: 15, bank: 3, surface: gravel, barrier: none}
    - {at: [259, 47, 1.5], radius: 40}
    - {at: [196, 86, 3.5], radius: 30, surface: tarmac}
    - {at: [196, 163, 3.5], radius: 30, name: Stilt Town}
    - {at: [118, 166, 1], radius: 40, surface: gravel}
    # Through a creek, and round the lighthouse.
    - {at: [90, 236, 0.8], radius: 34}
    - {at: [-20, 228, 1.2], radius: 50}
    - {at: [-86, 267, 4.5], radius: 30, surface: tarmac}
    - {at: [-130, 220, 4.5], radius: 34}
    - {at: [-126, 153, 1], radius: 36, surface: gravel}
    # The wreck, far out on the flats.
    - {at: [-224, 130, 0.8], radius: 40, width: 16}
    - {at: [-216, 43], radius: 50}
    - {at: [-279, -63], radius: 40, name: Wreckers' Bend}
    - {at: [-224, -118], radius: 50}
    - {at: [-184, -212], radius: 26, width: 15}
    - {at: [-135, -190, 0.8], radius: 26}
    # Round the bay, through the palm grove.
    - {at: [-157, -82, 1.2], radius: 50}
    - {at: [-145, 8, 3.5], radius: 34}
    - {at: [-71, 20, 3.5], radius: 34}
    - {at: [-39, 98, 1], radius: 34}
    - {at: [67, 75, 0.8], radius: 50}
    - {at: [141, 27, 1], radius: 38}
    - {at: [114, -59, 1.4], radius: 45}
    # The bathing beach and its pier.
    - {at: [137, -188, 2.2], radius: 28, surface: tarmac, name: Parasol Point}
    - {at: [192, -196, 2.2], radius: 28}
    - {at: [243, -114, 1], radius: 55, surface: gravel}
  pieces:
    - {kind: ford, at: [30, 232], length: 16}
    - {kind: puddle, at: [-173, 145], width: 7}
    - {kind: ford, at: [-243, -3], length: 22}
    - {kind: puddle, at: [-205, -155], width: 8, length: 14}
    - {kind: ford, at: [24, 84], length: 14}
    - {kind: puddle, at: [122, -24], width: 6}
    - {kind: boost_pad, at: [219, -152]}
tandem: {at: [-148, -14], length: 240}
hills:
  - {at: [-102, 330], size: [150, 120], height: 14}
  - {at: [-118, 82], size: [90, 90], height: 13}
  - {at: [-8, -86], size: [110, 110], height: 16}
  - {at: [314, -565], size: [420, 260], height: 70}
  - {at: [565, 345], size: [360, 260], height: 70}
  - {at: [-565, -314], size: [300, 400], height: 80}
  - {at: [-377, 534], size: [380, 240], height: 55}
lakes:
  - {at: [31, 4], size: [120, 70], depth: 1.5, shore: 12}
  - {at: [165, 243], size: [110, 110], depth: 1.5, shore: 12}
  - {at: [-212, 204], size: [110, 100], depth: 1.5, shore: 12}
  - {at: [243, -243], size: [130, 110], depth: 2, shore: 12}
patches:
  - {at: [0, 0], size: [900, 900], colour: f0dcac}
  - {at: [0, 0], size: [900, 900], colour: d0bc98, cover: 0.4}
  - {at: [-8, -86], size: [90, 90], colour: 74b25a, edge: 12}
  - {at: [-102, 275], size: [140, 170], colour: 74b25a, edge: 14}
  - {at: [-118, 35], size: [140, 160], colour: 74b25a, edge: 14}
  - {at: [196, 126], size: [100, 110], colour: a4c45e, edge: 14}
landmarks:
  - {name: stilt_huts, at: [277, 57], heading: -63}
  - {name: stilt_huts, at: [175, 75], heading: 118}
  - {name: stilt_huts, at: [207, 175], heading: -45}
  - {name: stilt_huts, at: [106, 147], heading: 145}
  - {name: stilt_huts, at: [284, -10], heading: -96}
  - {name: lighthouse, at: [-88, 286]}
  - {name: wreck, at: [-300, -67], heading: -172, scale: 1.3}
  - {name: sailboat, at: [-236, 139], heading: 173}
  - {name: sailboat, at: [-13, 260], heading: 27}
  - {name: sailboat, at: [156, 33], heading: -90}
  - {name: sea_fort, at: [-203, -257], heading: 158}
  - {name: sea_arch, at: [90, 60], heading: -123, scale: 0.85}
  - {name: pier, at: [196, -206], heading: -156, scale: 1.2}
  - {name: bandstand, at: [122, -204], heading: 136}
  - {name: sailboat, at: [31, 0], heading: 30}
areas:
  - {at: [127, -134], heading: -170, size: [60, 110], props: [cafe_table], spacing: [8, 8], cover: 0.7, sizes: [1.5, 1.9], tints: [e8503a, f4c23a, 2fa8b0, f07ab0]}
  - {at: [-126, 8], size: [130, 170], props: [palm, leaning_palm, fan_palm], spacing: [11, 11], cover: 0.7, sizes: [1, 1.4], margin: 5}
  - {at: [-8, -86], size: [80, 80], props: [palm, leaning_palm], spacing: [11, 11], cover: 0.7}
  - {at: [-228, -71], size: [150, 330], props: [slab, boulder, log], spacing: [16, 16], cover: 0.45, sizes: [0.6, 1.6], margin: 8, tints: [8e8684, 7c8870]}
  - {at: [173, -133], size: [200, 220], props: [leaning_palm, palm], spacing: [19, 19], cover: 0.4, sizes: [1, 1.3], margin: 6}
crowds:
  - {at: [104, -86], heading: -80, size: [30, 8], count: 24}
breakables:
  - {prop: stall, at: [196, 102], to: [195, 142], side: right, gap: 3, spacing: 9}
  - {prop: cask, at: [169, 164], to: [153, 165], side: right, gap: 2.5, spacing: 2}
  - {prop: box, at: [-264, -76], to: [-225, -118], side: right, gap: 3, spacing: 6}
  - {prop: fence, at: [-65, 255], to: [-129, 199], side: right, gap: 4.5, colour: f4f0e6}
  - {prop: flag, at: [-213, 123], to: [-141, -186], side: right, gap: 2.5, spacing: 30, colour: e8503a}
