version: 1
name: Polar Night
about: Down a bob run to the fjord, and round a ship frozen in the ice.
theme: glacier
time: night
seed: 31
land: {surface: snow, relief: 1.2, scale: 80, rise: 0, water: 0, scenery: 0.7}
main:
  points:
    # From the research station, up through the firs.
    - {at: [-121, -116, 1.5], width: 14, bank: 5}
    - {at: [-22, -90, 4], radius: 40}
    - {at: [28, -22, 9], radius: 30}
    - {at: [110, -68, 15], radius: 40}
    # The bob run.
    - {at: [275, -152, 26], radius: 28, width: 15, surface: snow, name: Top Curve}
    - {at: [300, -97, 26], radius: 28}
    - {at: [154, -24, 20], radius: 29, name: The Horseshoe}
    - {at: [154, 36, 18], radius: 29}
    - {at: [300, 105, 12], radius: 28}
    - {at: [275, 161, 10], radius: 28}
    - {at: [116, 105, 5], radius: 45}
    - {at: [44, 50, 2.5], radius: 32}
    # The sea ice.
    - {at: [-33, 143, 1], radius: 42, width: 18, bank: 0, barrier: none}
    - {at: [-138, 110, 0.8], radius: 50, surface: ice, width: 20}
    - {at: [-237, 176], radius: 52}
    - {at: [-402, 50], radius: 48, name: Polar Fox}
    - {at: [-336, -28], radius: 45, surface: snow, width: 18}
    - {at: [-341, -105, 0.8], radius: 38}
    - {at: [-237, -145, 1], radius: 55, surface: tarmac, width: 15, barrier: auto}
  pieces:
    - {kind: bowl, at: [271, -140]}
    - {kind: wall_ride, at: [159, -22]}
    - {kind: bowl, at: [289, 109], angle: 40}
tandem: {at: [-137, 115]}
water:
  points:
    - {at: [-704, -138], width: 26}
    - {at: [-495, -138], radius: 40}
    - {at: [-556, 6], radius: 36}
    - {at: [-484, 165], radius: 36}
    - {at: [-649, 193], radius: 36}
    - {at: [-715, 33], radius: 34}
    - {at: [-836, 182], radius: 36}
    - {at: [-979, 105], radius: 38}
    - {at: [-897, -11], radius: 36}
    - {at: [-935, -138], radius: 36}
  pieces:
    - {kind: slalom, at: [-596, -138], count: 2}
    - {kind: ring, at: [-534, -45]}
    - {kind: swell, at: [-526, 72], count: 2, height: 1.1}
    - {kind: ring, at: [-577, 177]}
    - {kind: ramp, at: [-677, 125]}
    - {kind: sandbank, at: [-790, 114], width: 10, length: 24}
    - {kind: ring, at: [-780, 122]}
    - {kind: ring, at: [-931, 37]}
    - {kind: swell, at: [-818, -138], count: 2, height: 1.2}
hills:
  - {at: [-495, 572], size: [1900, 560], height: 190, edge: 220}
  - {at: [-495, -528], size: [1900, 560], height: 170, edge: 220}
  - {at: [660, 0], size: [720, 1100], height: 170}
lakes:
  - {at: [-1166, 22], size: [1540, 450], round: 0.5, depth: 7, shore: 10}
patches:
  - {at: [-253, 22], size: [480, 420], colour: a8dcf0, cover: 0.7}
landmarks:
  - {name: icebreaker, at: [-220, 73], heading: -150, scale: 1.55}
  - {name: research_huts, at: [-135, -142], heading: -166}
  - {name: research_huts, at: [-98, -87], heading: 15}
  - {name: radar_dome, at: [-5, -114], heading: -146}
  - {name: radio_mast, at: [-237, -166]}
  - {name: chalet, at: [55, -64], heading: 151}
  - {name: floodlight, at: [308, -137], heading: -117}
  - {name: floodlight, at: [311, 139], heading: -68}
  - {name: floodlight, at: [174, 0], heading: -90}
  - {name: ice_arch, at: [5, 98], heading: 40}
  - {name: research_huts, at: [-27, 166], heading: -16}
  - {name: research_huts, at: [-357, -115], heading: 123}
  - {name: serac, at: [-236, 204], scale: 3.4}
  - {name: lighthouse, at: [-416, 52]}
  - {name: floodlight, at: [-286, 168], heading: 37}
  - {name: ice_arch, at: [-901, 147], heading: 118, scale: 1.9}
  - {name: ship, at: [-759, -61], heading: -90}
  - {name: serac, at: [-616, 66], scale: 5}
  - {name: serac, at: [-836, 66], heading: 100, scale: 5}
areas:
  - {at: [-316, -22], size: [30, 70], props: [tent], spacing: [8, 8], cover: 0.6, tints: [ff8a2a, e8402f, f4c23a]}
  - {at: [-187, 77], size: [270, 130], props: [serac], spacing: [11, 11], cover: 0.5, sizes: [0.25, 0.6], tints: [a9e0f2, c8ecf8]}
  - {at: [-242, 22], size: [480, 430], round: 0.6, props: [serac], spacing: [20, 20], cover: 0.5, sizes: [0.4, 1.5], margin: 12, tints: [a9e0f2, c8ecf8, 8fd0ec]}
  - {at: [-748, 22], size: [660, 440], props: [serac], ground: water, spacing: [30, 30], cover: 0.65, sizes: [0.8, 3.4], margin: 9, tints: [a9e0f2, e8f4fc, 8fd0ec]}
  - {at: [154, 0], size: [330, 400], props: [snow_fir, snow_spruce], spacing: [14, 14], cover: 0.6, sizes: [0.8, 1.4], margin: 6}
breakables:
  - {prop: flag, at: [-36, 135], to: [-333, -100], side: right, gap: 2, spacing: 24, colour: ff8a2a}
  - {prop: barrel, at: [-111, -113], to: [-98, -110], side: right, gap: 3, tiers: 2, colour: ff8a2a}
  - {prop: box, at: [-378, 57], to: [-380, 38], side: left, gap: 4, spacing: 3}
