title: Blue Ice
style: slow ambient waltz
key: Db major
tempo: 80
beats: 3
swing: 0.04
reverb_time: 4.5
form: frost theme answer crevasse still thaw light

parts:
  celesta: {instrument: celesta, delay: 0.3, reverb: 0.6}
  flute: {instrument: flute, level: -1, delay: 0.2, reverb: 0.7}
  pad: {instrument: glass_pad, level: -4, lowest: Ab3, reverb: 0.6}
  bass: {instrument: deep_bass, level: -5, lowest: Ab1, reverb: 0}
  drums: {stem: beat, instrument: drums, level: -6, reverb: 0.5}
  harp: {stem: drive, instrument: harp, level: -3, lowest: Db4, pan: -0.3, delay: 0.25, reverb: 0.5}
  cello: {stem: peak, instrument: strings, level: -3.5, pan: 0.25, reverb: 0.6}
  glints: {stem: peak, instrument: glockenspiel, level: -10.5, lowest: Ab5, voices: 3, pan: 0.4, delay: 0.5, reverb: 0.8}

phrases:
  theme: Ab5:6 F5:2 C6:4 | Bb5:8 G5:4 | Ab5:6 Eb5:2 C5:4 | F5:12
  theme_turned: Ab5:4 Db5:2? F5 C6:4 | Bb5:6 Eb6:2 G5:4 | Ab5:4 F5:2? Eb5 C5 Eb5 | F5:8 .:2 Bb4?
  climb: Db5:6 F5:2 Ab5:4 | Eb6:8 C6:4 | Db6:4 Bb5 F5 | Eb5:12
  settle: Gb5:6 Bb5:2 Db6:4 | Eb6:6 Db6:2 A5:4 | Ab5:12 | .:12
  crevasse: .:4 F5:2 Ab5 Bb5 C6 | Db6:8 Bb5:4 | Ab5:8 F5:4 | Eb5:12 | .:4 F5:2 Ab5 Bb5 C6 | Db6:6 Eb6:2 F6:4 |
    Db6:8 Bb5:4 | C6:12
  drips: Ab5:6? F5:6? | .:12 | .:4 Db6:2? Bb5:6? | .:8 Eb5:4?
  under: F4:8 Ab4:4 | G4:8 Bb4:4 | C5:8 Ab4:4 | Bb4:12
  under_climb: F4:12 | Ab4:8 Eb4:4 | Gb4:8 Bb4:4 | Ab4:12
  under_settle: Bb4:12 | A4:8 Gb4:4 | F4:12 | ~:8 .:4
  under_crevasse: Db4:12 | F4:8 Gb4:4 | Ab4:12 | C5:8 Ab4:4 | F4:12 | Bb4:12 | Gb4:8 Bb4:4 | Ab4:12
  held: x:12
  ripple: 1:2 2? 3? 4 3? 2?
  flow: 1:1 2? 3? 4? 5:2 4? 3 2? | 1:2 3? 4:1 5? 6:2 4? 3?
  glint: .:6 3:3 2 | .:12
  long: r:12
  rocking: r:8 f:4?
  breath: pulse x...........|............ shaker ........o...
  heart: pulse X..o........ rim ........o... shaker ..o...o...o.
  sway: pulse X.....o..... rim ....o...x... shaker o.xoo.x.o.xo ride x...........
  fill: pulse X........... mid ......o.x... floor .........ox. swell ...........x
  shimmer: ride X........... crash o...........

sections:
  frost:
    chords: Dbmaj7 | Dbmaj7 | Gbmaj7 | Absus4
    bright: [-0.8, -0.3]
    play: {celesta: drips, pad: held, bass: long, drums: breath, harp: ripple, glints: glint}
  theme: &theme
    chords: Dbmaj7 | Eb/Db | Fm7 | Gbmaj7 | Bbm7 | Ab/C | Gbmaj7 | Absus4
    bright: [-0.3, 0]
    play: {celesta: theme climb, pad: held, bass: long, drums: heart, harp: ripple, cello: under under_climb}
  answer: &answer
    chords: Dbmaj7 | Eb/Db | Fm7 | Gbmaj7 | Ebm7 | Gbm6 | Dbadd9 | Dbadd9
    play: {celesta: theme_turned settle, pad: held, bass: long, drums: heart*7 fill, harp: ripple,
           cello: under under_settle, glints: glint}
  crevasse:
    chords: Bbm9 | Gbmaj7 | Db/F | Ab | Bbm9 | Gbmaj7 | Ebm7 | Ab
    bright: [0, 0.6]
    play: {flute: crevasse, pad: held, bass: rocking, drums: sway+shimmer sway*6 fill, harp: flow,
           cello: under_crevasse}
  still:
    chords: Bbm7 | Bbm7 | Gbmaj7 | Absus4
    bright: [-1, -0.4]
    play: {celesta: drips, pad: held, bass: rest*2 long*2, drums: shimmer rest*2 fill, glints: glint,
           harp: rest*2 ripple*2}
  thaw:
    <<: *theme
    bright: [0.2, 0.6]
    play: {flute: theme climb, pad: held, bass: rocking, drums: sway+shimmer sway*6 fill, harp: flow,
           cello: under under_climb, glints: glint}
  light:
    <<: *answer
    bright: [0.5, -0.6]
    play: {celesta: theme_turned settle, flute: under under_settle +12, pad: held, bass: long,
           drums: sway*4 heart*2 breath, harp: flow*2 ripple*4, cello: under under_settle, glints: glint}
