# How people stand, and what their clothes cover. game/track/people.py says what each key means.
# The parts are in props/parts/person.glb, and a theme's `crowd` picks from the names here.
arms:
  down: [[0.26, -0.03, 0.22], [0.26, 0.07, -0.04]]
  on_hip: [[0.38, -0.07, 0.27], [0.22, 0.05, 0.07]]
  folded: [[0.25, 0.1, 0.24], [-0.06, 0.2, 0.29]]
  ready: [[0.28, 0.06, 0.24], [0.24, 0.27, 0.38]]
  up: [[0.31, 0.07, 0.72], [0.27, 0.1, 1.0]]
  up_wide: [[0.39, 0.05, 0.67], [0.55, 0.08, 0.9]]
  fist: [[0.38, 0.1, 0.48], [0.33, 0.16, 0.75]]
  clap: [[0.24, 0.15, 0.29], [0.03, 0.32, 0.47]]
  clap_open: [[0.29, 0.13, 0.29], [0.21, 0.34, 0.47]]
  point: [[0.23, 0.28, 0.53], [0.22, 0.58, 0.62]]
  shade: [[0.33, 0.2, 0.57], [0.08, 0.18, 0.77]]
  at_chest: [[0.24, 0.1, 0.24], [0.09, 0.29, 0.35]]
  at_eye: [[0.27, 0.2, 0.44], [0.09, 0.19, 0.68]]
  on_knee: [[0.26, 0.08, 0.24], [0.17, 0.32, 0.12]]
  out: [[0.42, 0.08, 0.38], [0.58, 0.2, 0.5]]

stances:
  upright: {hip: 0.9, left: [[0.11, 0.02, 0.48], [0.12, 0, 0]], right: [[0.11, 0.02, 0.48], [0.12, 0, 0]]}
  at_ease: {hip: 0.88, left: [[0.1, 0, 0.47], [0.09, -0.03, 0]], right: [[0.16, 0.11, 0.48], [0.22, 0.1, 0]]}
  astride: {hip: 0.87, left: [[0.17, 0.04, 0.46], [0.23, 0, 0]], right: [[0.17, 0.04, 0.46], [0.23, 0, 0]]}
  seated: {hip: 0.46, left: [[0.15, 0.41, 0.5], [0.17, 0.48, 0]], right: [[0.14, 0.41, 0.48], [0.1, 0.6, 0]]}
  kneeling: {hip: 0.5, left: [[0.14, 0.4, 0.5], [0.14, 0.36, 0]], right: [[0.13, 0.14, 0.07], [0.13, -0.32, 0]]}

poses:
  cheer: {stance: astride, left: [ready, up, up_wide], right: [ready, up, up_wide], hop: 0.26}
  clap: {stance: upright, left: [down, clap, clap_open], right: [down, clap, clap_open], hop: 0.04}
  wave: {stance: at_ease, left: [on_hip, on_hip, on_hip], right: [ready, up, up_wide], hop: 0.06}
  watch: {stance: at_ease, left: [folded, ready, ready], right: [folded, fist, up]}
  point: {stance: at_ease, left: [on_hip, shade, shade], right: [ready, point, point]}
  flag: {stance: astride, left: [down, fist, up], right: [ready, up, up_wide], holds: flag, swing: 50, hop: 0.1}
  photograph: {stance: astride, left: [at_chest, at_eye, at_eye], right: [at_chest, at_eye, at_eye], holds: camera}
  kneel: {stance: kneeling, left: [at_chest, at_eye, at_eye], right: [at_chest, at_eye, at_eye], holds: camera}
  umbrella: {stance: upright, left: [down, ready, fist], right: [ready, ready, ready], holds: umbrella}
  chair: {stance: seated, left: [on_knee, up, up_wide], right: [on_knee, up, up_wide], seat: chair}
  cool_box: {stance: seated, left: [on_knee, clap, clap_open], right: [on_knee, clap, clap_open], seat: cool_box}
  marshal: {stance: astride, left: [on_hip, on_hip, on_hip], right: [ready, fist, out], holds: yellow_flag, swing: 65}
  starter: {stance: astride, left: [on_hip, on_hip, on_hip], right: [ready, up, out], holds: chequered_flag, swing: 70}

sleeves: {jacket: 2, parka: 2, cape: 2, work_vest: 2, bib: 2, shirt: 1, dress: 0, singlet: 0}
legs: {trousers: 2, shorts: 1, bare: 0}
