title: A Thousand Mirrors
style: pentatonic festival dance
key: G major
tempo: 144
swing: 0.08
reverb_time: 1.9
form: drizzle theme answer steps mirrors grove downpour last_mirrors home

parts:
  koto: {instrument: koto, delay: 0.16, reverb: 0.35}
  flute: {instrument: bamboo_flute, delay: 0.22, reverb: 0.5}
  lute: {instrument: shamisen, level: -1, reverb: 0.25, pan: -0.15}
  harp: {instrument: harp, level: -6, lowest: G3, strum: 0.014, pan: 0.25, reverb: 0.3}
  mist: {instrument: glass_pad, level: -10, lowest: D4, voices: 3, reverb: 0.5}
  bass: {instrument: finger_bass, level: -3, lowest: A1, reverb: 0}
  drums: {stem: beat, instrument: drums, level: -1.5, reverb: 0.2}
  drops: {stem: drive, instrument: marimba, level: -5, lowest: D4, voices: 3, pan: -0.5, delay: 0.25}
  sticks: {stem: drive, instrument: drums, level: -8}
  fiddle: {stem: peak, instrument: erhu, level: -3, pan: 0.35, reverb: 0.45}
  chimes: {stem: peak, instrument: glockenspiel, level: -9, lowest: D5, voices: 3, pan: -0.3, delay: 0.35}

phrases:
  theme: D5:2! E5 G5 G5:1 G5? A5:2 B5:4! A5:2 | G5:2 E5:4! D5:2 E5:4 .:2 B4:1 D5 |
    E5:2! G5 A5 A5:1 A5? G5:2 E5:4! G5:2 | D5:2 B4:4! A4:2 D5:4 .:2 A4:1 B4 |
    D5:2! E5 G5 G5:1 G5? A5:2 B5:4! D6:2 | E6:4! D6:2 B5:4 A5:2 G5:4
  ask: A5:2! B5:1 A5 G5:2 E5:4 G5:2 E5 D5 | A5:1! A5? A5? A5? A5 A5? A5? A5? A5:4 .
  tell: A5:2! B5:1 A5 G5:2 E5 D5 E5 A5 B5 | G5:1! G5? G5? G5? G5 G5? G5? G5? G5:4 .
  # The bones of the theme, for players who cannot pluck.
  outline: D5:4 G5:6 B5 | G5:2 E5:10 .:4 | E5:4 A5:6 E5 | D5:12 .:4 | D5:4 G5:6 B5 | E6:6 B5 G5:4 |
    A5:6 E5:2 D5:4 A5 | G5:12 .:4
  call: E4:2! E4:1 E4 G4:2 E4 A4! G4:1 A4 B4:2 D5 | B4:2! A4:1 G4 E4:2 D4 E4:4! . | .:16 | .:12 B3:2 D4 |
    E4:2! E4:1 E4 G4:2 E4 A4! G4:1 A4 B4:2 D5 | E5:2! D5:1 B4 D5:2 E5 G5:4! . | .:16 | .:16
  response: .:16 | .:12 B4:2 D5 | E5:2! G5 A5:1 B5 A5:2 G5:4 E5 | D5:2 E5 A5:8! .:4 | .:16 | .:12 E5:2 G5 |
    A5:2! B5 D6:1 E6 D6:2 B5:4 G5 | A5:8! .:2 E5 G5 A5
  mirrors: B5:10! A5:1 B5 D6:4 | E6:6! D6:2 B5:4 G5:2 A5 | B5:6 D6:2 B5 A5 G5:4 | A5:12 D5:2 E5 |
    G5:10! E5:1 G5 A5:4 | B5:6! A5:2 G5:4 E5:2 D5
  wide: E5:6 G5:2 A5 B5 D6:4! | A5:12 .:4
  still: E5:4 G5:2 A5 B5:4! A5 | G5:12 .:4
  # Among the bamboo the scale is the darker one, with semitones: E F A B C.
  grove: E5:6 F5:2 E5:8 | A5:4 B5:2 C6:6! B5:2 A5 | B5:6 A5:2 F5 E5:6 | B4:12 .:4 | A4:4 C5:2 E5:6 F5:4 |
    A5:6! F5:2 E5:4 A5 | B5:16! | ~:8 .
  leaves: .:16 | .:16 | .:16 | .:6 E6:1 C6 B5 A5 F5 E5 B4:4 | .:16 | .:16 | .:16 | .:4 E4:1 F4 E4 A4 B4 C5 B4 E5 B5:4
  drizzle: .:4 D6:2? B5 .:2 A5? G5:4 | .:4 E5:2? G5 .:2 A5? E5:4 | .:4 B5:2? A5 G5 E5 D5:4 |
    .:4 D4:1 E4 G4 A4 B4 D5 E5 G5 A5:2! .
  downpour: E6:1! D6 B5 A5 D6! B5 A5 G5 B5! A5 G5 E5 A5! G5 E5 D5 | G5:1! E5 D5 B4 E5! D5 B4 A4 B4:4! . |
    E4:1! G4 A4 B4 G4! A4 B4 D5 A4! B4 D5 E5 B4! D5 E5 G5 | A5:3! A5! A5:2! .:8
  ripples: .:16 | .:16 | .:16 | .:4 D6:1 B5 A5 E5 D5 B4 A4:2 .:4
  strum: x:6! x:4? x:6
  picking: 1:2 2 3 4! 2 3 4 3
  held: x:16
  drops: 3:1! . 1 2 . 4! . 2 3! . 1 2 . 5! 4 .
  twinkle: .:6 3:4 2:2 4:4 | .:16
  skip: r:3! r:1?' .:2 f r:3 .:1 o:2' f
  run: r:2! r' o' r:1 r? f:2! r' o' f
  long: r:10 f:6?
  stop: r:3! r! r:2! .:8
  patter: kick X.........o..... bamboo ....x..o....x.o. shaker o.xo
  dance: kick X.....x.X....... shime ....X..o....X.oo hat x.xo
  festival: kick X... taiko X.....x...x..... snare ....X... shime ..xo..xo.o.o..xx hat x.x.
  sweep: kick X.....x...x..... snare ....X..o....X... hat xoXo taiko X...............
  hollow: taiko X.........o..... bamboo ......x.....x..o
  fill: kick X.......X....... shime X.xxX.xxXxxx.... taiko ............X.XX
  break: taiko X..X..X......... kick X..X..X......... shime ..........xxXxXX
  splash: crash X...............
  gong: gong x...............
  sticks: bamboo X..x..x...x.x..o block ..o..o..x......x shaker xoxo

sections:
  drizzle:
    chords: Gadd9 | Em7 | Cadd9 | Dsus4
    bright: [-0.5, 0]
    play: {koto: drizzle, harp: strum, mist: held, bass: long, drums: patter*3 fill, drops: drops, chimes: twinkle}
  theme:
    chords: G | Em7 | Cadd9 | Dsus4 | G | Em7 | Am7 | Dsus4
    play: {koto: theme ask, harp: strum, bass: skip, drums: dance+splash dance*6 fill, drops: drops, sticks: sticks,
           chimes: twinkle}
  answer: &answer
    chords: G | Em7 | Cadd9 | Dsus4 | G | Em7 | Am7 Dsus4 | G
    play: {koto: theme tell, harp: strum, mist: held, bass: skip, drums: dance*7 fill, drops: drops, sticks: sticks,
           fiddle: outline -12}
  steps:
    chords: Em7 | Em7 | Cmaj7 | Dsus4 | Em7 | Em7 | Cmaj7 | Dsus4
    bright: [0, 0.3]
    play: {lute: call, flute: response, harp: strum, bass: run*7 stop, drums: festival+splash festival*6 break,
           sticks: sticks, drops: rest*2 drops*2, fiddle: response -12}
  mirrors:
    chords: Em7 | Cmaj7 | G | D | Em7 | Cmaj7 | Am7 | Dsus4 D
    bright: [0.3, 0.3]
    play: {flute: mirrors wide, koto: ripples, harp: picking, mist: held, bass: skip,
           drums: sweep+splash sweep*6 fill, drops: drops, sticks: sticks, fiddle: mirrors wide -12, chimes: twinkle}
  grove:
    chords: Am | Fmaj7 | Am | Esus4 | Dm7 | Fmaj7 | Esus4 | Esus4
    key: A minor
    bright: [-0.5, -0.2]
    play: {flute: grove, koto: leaves, harp: held, mist: held, bass: long, drums: hollow+gong hollow*3 patter*3 fill,
           sticks: rest*4 sticks*4, drops: twinkle, fiddle: grove -12}
  downpour:
    chords: Cmaj7 | Em7 | Am7 | Dsus4
    bright: [0, 0.5]
    play: {koto: downpour, harp: strum*3 rest, bass: run*3 stop, drums: festival+splash festival fill break,
           sticks: sticks, chimes: twinkle}
  last_mirrors:
    chords: Em7 | Cmaj7 | G | D | Em7 | Cmaj7 | Am7 Dsus4 | G
    bright: [0.5, 0.5]
    play: {flute: mirrors still, koto: ripples, harp: picking, mist: held, bass: run,
           drums: festival+splash festival*6 fill, drops: drops, sticks: sticks, fiddle: mirrors still harmony,
           chimes: twinkle}
  home:
    <<: *answer
    bright: [0.5, 0.1]
    play: {koto: theme tell, harp: strum, mist: held, bass: run*6 skip long,
           drums: festival+splash festival*5 fill patter+splash, drops: drops, sticks: sticks, fiddle: outline,
           chimes: twinkle}
