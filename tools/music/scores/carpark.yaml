title: Top Deck
style: two-step garage
key: G minor
tempo: 134
swing: 0.28
reverb_time: 2.0
form: barrier hook answer spiral roof basement last_roof exit

parts:
  voice: {instrument: vowel_lead, delay: 0.26, reverb: 0.35}
  vibes: {instrument: vibraphone, level: -1.5, delay: 0.35, reverb: 0.4, pan: 0.15}
  keys: {instrument: electric_piano, level: -5, lowest: A3, strum: 0.004, delay: 0.12, reverb: 0.3}
  bass: {instrument: organ_bass, level: -2, lowest: G1, reverb: 0}
  wobble: {instrument: warp_bass, level: 0.5, lowest: F1, reverb: 0.05}
  drums: {stem: beat, instrument: drums, level: -1, reverb: 0.14}
  stabs: {stem: drive, instrument: organ, level: -5.5, lowest: D4, voices: 3, pan: -0.45, delay: 0.3}
  plucks: {stem: drive, instrument: pizzicato, level: -6, lowest: G4, voices: 3, pan: 0.5, delay: 0.2}
  shuffle: {stem: drive, instrument: drums, level: -11}
  strings: {stem: peak, instrument: strings, level: -6.5, lowest: A3, pump: 0.3, reverb: 0.45}
  second: {stem: peak, instrument: vowel_lead, level: -4, pan: -0.35, delay: 0.2, reverb: 0.45}

phrases:
  hook: D5:2' D5:1' F5:3! D5:2 . Bb4:1 C5:3 D5:2 | ~:2 A5:3! G5 F5:2 G5:4 .:2 |
    D5:2' D5:1' F5:3! D5:2 . Bb4:1 C5:3 D5:2 | ~:2 C5:3 A4 F4:2 A4:4 .:2 |
    Eb5:2' Eb5:1' G5:3! Eb5:2 . C5:1 D5:3 Eb5:2 | ~:2 Bb5:3! G5 F5:2 G5:4 .:2
  ask: Bb5:3! G5 D5:2 . Eb5:1 F5:3 G5:2 | ~:4 A5:2 G5 F#5:4 D5:2' .
  tell: Bb5:3! G5 D5:2 F#5:3 A5 G5:2 | ~:8 .
  # The same turn, a floor higher each time.
  spiral: G4:2 Bb4:1 C5:3 Eb5:6! D5:2 C5 | A4:2 C5:1 D5:3 F5:6! .:4 | Bb4:2 D5:1 Eb5:3 G5:6! F5:2 Eb5 |
    C5:2 Eb5:1 F5:3 A5:6! .:4 | D5:2 F5:1 G5:3 Bb5:6! A5:2 G5 | Eb5:2 G5:1 A5:3 C6:6! Bb5:2 A5 |
    A5:12 G5:2 A5 | F#5:6 .:4 D5:2 F#5 A5
  roof: Bb5:6! G5:2' Bb5:3 C6 D6:2! | ~:4 C6:2 A5:4 F5:2 G5 A5! | ~:6 F5:2' A5:3 C6 Bb5:2! |
    ~:4 A5:2 G5:4 D5:2 F5 G5! | ~:6 Eb5:2' G5:3 Bb5 A5:2! | ~:4 G5:2 F5:4 C5:2 Eb5 D5 |
    ~:6 F5:2' A5:3 F5 D5:2 | F#5:3 A5 C6:2! .:8
  skyline: Bb5:6! G5:2' Bb5:3 C6 D6:2! | ~:4 C6:2 A5:4 F5:2 G5 A5! | ~:6 F5:2' A5:3 C6 Bb5:2! |
    ~:4 A5:2 G5:4 D5:2 F5 G5! | ~:6 Eb5:2' G5:3 Bb5 D6:2! | ~:4 C6:2 A5:4 F#5:2 A5 G5! | ~:12 .:4 | .:16
  # The hook, cut up like a sample.
  chops: D5:2' D5:1' F5:3! .:10 | .:10 D5:1' D5' . F5:3! | G5:2!' .:14 | .:8 Bb5:3! A5 F5:2 |
    D5:2' D5:1' F5:3! .:10 | .:6 D5:1' D5' D5' . F5' F5' F5' . G5:2 | Bb5:3! G5 Bb5:2 .:8 |
    A5:2' A5:1' A5' A5:2' A5:1' A5' .:2 D5 F#5 A5
  lights: D5:3 F5 D5:4 Bb4:1 C5:3 D5:2 | ~:2 A5:3 G5 F5:2 G5:6 | .:6 Bb5:2 G5:3 F5 D5:2 | G5:6 A5:2 F#5:4 .
  glints: .:16 | .:12 Bb5:1 D6:3 | .:16 | .:10 C6:2 D6:1 F6:3
  last_glint: .:16 | .:16 | .:16 | .:4 D6:2 Bb5:1 A5:3 F5:2 D5:4
  comp: x:3! .:3 x:4 .:3 x:3? | .:2 x' .:3 x:3! .:2 x:4
  held: x:16
  pushes: x:6! x:4 x:6
  stabs: .:3 x:1!' .:2 x' .:3 x:1' .:2 x!' | .:6 x:1' .:2 x:1!' .:6
  plucks: 1:2 3:1 . . 2 4:2! . 3:1 2 . 4 3:2
  bounce: r:3! r:1?' .:2 o' . r:3! f:1' s:2 | r:2! .:1 r:2' .:2 r:1? o:2' . f:1 r:3
  walk: r:3! r:1?' .:2 f' . r:3! o:1' f' n
  long: r:10 r:2' f:4
  stop: r:3! r! r:2! .:8
  wobble: r:6! r:4 o:3! s | r:3! r t:4! .:2 f s | r:6! r:4 o:3! f | r:4! o r! f
  two_step: punch X.........X.....|X......x..X..x.. crack ....X.......X...|....X.......X..o
    hat ..Xo..X..oX...Xo rim .......o.x......|.o.......o......
  wide: punch X.....x...X.....|X..x......X..x.. crack ....X... clap ....x... hat x..ox..o open ..X.
  one: punch X.........X..... crack ....X... hat ..Xo..X..oX...Xo
  fours: punch X... snap ....X... hat .o.o open ..x.
  waiting: snap ....X... hat ..xo..x..ox...xo
  skip: punch X......x..X..... crack ....X....o.xX.xX hat ..Xo..X.........
  rewind: punch X..X..X......... crack ..........x.xxXX swell ...............X
  splash: crash X...............
  shuffle: shaker xoXo snap ....x..o....x... bongo ...o..x....o.x..

sections:
  barrier:
    chords: Gm9 | Gm9 | Ebmaj9 | D7sus4 D7
    bright: [-0.9, 0]
    play: {vibes: lights, keys: comp, bass: long*3 stop, drums: waiting*3 skip, shuffle: shuffle,
           plucks: plucks, strings: held}
  hook:
    chords: Gm9 | Gm9 | Ebmaj9 | Dm7 | Cm9 | Cm9 | Ebmaj7 | D7sus4 D7
    bright: [-0.2, -0.2]
    play: {voice: hook ask, keys: comp, bass: bounce*3 walk*2, drums: two_step+splash two_step*2 one skip,
           stabs: stabs, shuffle: shuffle, strings: held}
  answer: &answer
    chords: Gm9 | Gm9 | Ebmaj9 | Dm7 | Cm9 | Cm9 | Ebmaj7 D7 | Gm9
    play: {voice: hook tell, vibes: glints last_glint, keys: comp, bass: bounce*3 long walk,
           drums: two_step*3 one skip, stabs: stabs, plucks: plucks, shuffle: shuffle, second: hook tell harmony}
  spiral:
    chords: Cm7 | Dm7 | Ebmaj7 | F | Gm7 | Am7b5 | D7sus4 | D7
    bright: [-0.6, 0.4]
    play: {voice: spiral, keys: held, bass: long*4 walk*3 stop, drums: waiting+splash waiting one*2 fours*3 rewind,
           plucks: plucks, shuffle: shuffle, strings: held, second: spiral -12}
  roof:
    chords: Ebmaj9 | F6 | Dm7 | Gm9 | Cm9 | F9 | Bbmaj9 | D7
    bright: [0.4, 0.4]
    play: {voice: roof, keys: pushes, bass: walk, drums: wide+splash wide*2 one skip, stabs: stabs, plucks: plucks,
           shuffle: shuffle, strings: held, second: roof harmony}
  basement:
    chords: Gm7 | Gm7 | Gm7 | Ebmaj7 F | Gm7 | Gm7 | Cm7 | D7sus4 D7
    bright: [-0.3, 0.5]
    play: {voice: chops, keys: stabs*2 comp*2, wobble: wobble, drums: two_step+splash two_step fours*3 rewind, stabs: stabs,
           shuffle: shuffle, strings: rest*4 held*4, second: chops -12}
  last_roof:
    chords: Ebmaj9 | F6 | Dm7 | Gm9 | Cm9 | D7 | Gm9 | Gm9
    bright: [0.5, 0.5]
    play: {voice: skyline, vibes: rest*4 last_glint, keys: pushes, bass: walk*6 bounce,
           drums: wide+splash wide*2 one skip, stabs: stabs, plucks: plucks, shuffle: shuffle, strings: held,
           second: skyline harmony}
  exit:
    <<: *answer
    bright: [0.5, 0]
    play: {voice: hook tell, vibes: glints rest*4, keys: comp, bass: bounce*3 long stop,
           drums: wide+splash wide*2 one skip, stabs: stabs, plucks: plucks, shuffle: shuffle, strings: held,
           second: hook tell harmony}
