# The props that give way. game/config/tracks/breakables.py says what each key means.
# A vehicle loses mass / (mass + its own) of its speed. A coupe weighs 1480 kg.
kinds:
  post: {mass: 15, material: plastic, goes: fly, spacing: 7, faces_traffic: true}
  flag: {mass: 8, material: cloth, goes: topple, size: [0.12, 0.12, 5], spacing: 6}
  chevron: {mass: 35, material: metal, goes: fly, spacing: 8, faces_traffic: true}
  chevron_left: {mass: 35, material: metal, goes: fly, spacing: 8, faces_traffic: true}
  cane: {mass: 14, material: bamboo, goes: topple, spacing: 1.7, tints: [8cc850, 6cb850, a4d058]}
  scarecrow: {mass: 20, material: straw, goes: shatter, spacing: 6}
  lantern_post: {mass: 60, material: bamboo, goes: topple, spacing: 12}
  stone_lantern: {mass: 400, material: pottery, goes: topple, spacing: 12}
  lamp: {mass: 600, material: metal, goes: topple, spacing: 26}
  sign_bend: {mass: 30, material: metal, goes: fly, spacing: 8, faces_traffic: true}
  sign_deer: {mass: 30, material: metal, goes: fly, spacing: 8, faces_traffic: true}
  sign_rocks: {mass: 30, material: metal, goes: fly, spacing: 8, faces_traffic: true}
  sign_slide: {mass: 30, material: metal, goes: fly, spacing: 8, faces_traffic: true}
  sign_limit: {mass: 30, material: metal, goes: fly, spacing: 8, faces_traffic: true}
  crossing_sign: {mass: 30, material: metal, goes: fly, spacing: 8, faces_traffic: true}
  signpost: {mass: 40, material: wood, goes: shatter, spacing: 8, faces_traffic: true}
  roadworks: {mass: 20, material: plastic, goes: shatter, spacing: 2.4, tints: [e8503a]}
  fence: {mass: 35, material: wood, goes: shatter, spacing: 2.5, tints: [b08a5e]}
  bale: {mass: 40, material: straw, goes: fly, tints: [e6c566, dcb850, ecd27c]}
  round_bale: {mass: 240, material: straw, goes: fly, spacing: 1.7, tints: [e6c566, dcb850]}
  hayrick: {mass: 260, material: straw, goes: fly, spacing: 4}
  churn: {mass: 30, material: drum, goes: fly, spacing: 0.55}
  mailbox: {mass: 25, material: drum, goes: shatter, spacing: 0.7, tints: [d6402f, 3a78b8, 3f8a5c]}
  box: {mass: 35, material: wood, goes: shatter, tints: [d6a865, c89858, e0b878]}
  pallet: {mass: 20, material: wood, goes: shatter, tints: [d0ac78, b89468]}
  pallet_stack: {mass: 100, material: wood, goes: shatter, spacing: 1.4, tints: [d0ac78, b89468, 5a84b0]}
  barrel: {mass: 40, material: drum, goes: fly, tints: [2f74b8, d9503c, e8a838, 2f8f7d]}
  cask: {mass: 60, material: wood, goes: fly, tints: [a87848, 946840]}
  tyres: {mass: 60, material: rubber, goes: shatter, tints: [f4f0e6, de4b3f]}
  stall: {mass: 300, material: fruit, goes: shatter, spacing: 3.4, tints: [e8503a, 2f9a78, 3a8ad8, f0a828]}
  bin: {mass: 25, material: drum, goes: shatter, spacing: 0.8, tints: [3f8a5c, 3a6ea8, 6a6c78]}
  bench: {mass: 60, material: wood, goes: shatter, spacing: 3, tints: [b07c48, 3f7a5c]}
  cafe_table: {mass: 45, material: plastic, goes: shatter, spacing: 3, tints: [e8503a, f4c23a, 2fa8b0]}
  planter: {mass: 120, material: pottery, goes: shatter, spacing: 2.5, tints: [f07ab0, f4c23a, e8503a]}
  trolley: {mass: 22, material: metal, goes: fly, spacing: 0.6}
  ticket_machine: {mass: 140, material: drum, goes: topple, spacing: 1.6}
  barrier_arm: {mass: 25, material: plastic, goes: shatter, spacing: 4.4}
  light_mast: {mass: 400, material: metal, goes: topple, size: [0.3, 0.3, 9], spacing: 26}
