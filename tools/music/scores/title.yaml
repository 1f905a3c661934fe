title: Change Seats
style: city pop
key: D major
tempo: 116
swing: 0.08
reverb_time: 1.7
form: intro verse chorus answer bridge reprise ending

parts:
  lead: {instrument: round_lead, delay: 0.2, reverb: 0.3}
  vibes: {instrument: vibraphone, level: -0.5, delay: 0.2, reverb: 0.35}
  keys: {instrument: electric_piano, level: -4, lowest: G3, strum: 0.005}
  bass: {instrument: finger_bass, level: -2.5, lowest: G1, reverb: 0}
  drums: {stem: beat, instrument: drums, level: -1.5, reverb: 0.2}
  guitar: {stem: drive, instrument: muted_guitar, level: -5.5, lowest: D4, voices: 3, pan: -0.5, strum: 0.004}
  shaker: {stem: drive, instrument: drums, level: -10}
  strings: {stem: peak, instrument: strings, level: -4.5, pan: 0.2, reverb: 0.5}
  horns: {stem: peak, instrument: brass, level: -3.5, lowest: C4, voices: 3, pan: -0.15}

phrases:
  # The hook steps aside, three, three and two, and comes back a step lower.
  hook: F#5:3 D5 B4:2 D5 F#5:4 A5:2 | ~:2 G5 F#5 E5:6 .:2 C#5:1 D5 |
    E5:3 C#5 A4:2 C#5 E5:4 F#5:2 | ~:2 E5 C#5 D5:6 .:2 B4:1 C#5
  hook_turned: F#5:3 D5 B4:2 D5 F#5 A5 B5 | ~:2 A5 G5 E5:4 F#5:2 G5 A5 |
    ~:3 E5 C#5:2 E5 A5:4 F#5:2 | ~:2 E5:1 F#5 E5:2 D5:6 .:2 B4:1 C#5
  question: D5:3 B4 G4:2 B4 D5 G5:4 | F#5:3 E5 C#5:2 A#4:4 C#5:2 E5 |
    D5:3 C#5 D5:2 F#5:8 | E5:3 G5 E5:2 F#5 . D5 E5
  home: D5:3 B4 G4:2 B4 D5 B5:4 | A5:3 G5 E5:2 D5:4 Bb4:2 D5 | E5:3 D5 E5:2 G5:3 F#5 E5:2 | D5:12 .:4
  teaser: F#5:3 D5 B4:2 D5 F#5:4 A5:2 | ~:8 . | E5:3 B4 G4:2 B4 D5:4 E5:2 | ~:8 .
  verse: .:2 A4 A4:1 B4:2 A4:3 F#4:2 A4 C#5 | ~:2 B4:4 G4:2 A#4:3 C#5 E5:2 | D5:6 B4:2 F#4:4 . |
    .:2 C5 C5:1 B4:2 A4:3 F#4:2 A4 C5 | B4:6 D5:2 F#5:4 . | .:2 E5 E5:1 C#5:2 D5:3 B4:2 A4 B4 |
    ~:4 .:2 G4 A4 B4 D5 E5 | ~:8 .:4 D5:2 E5
  # The hook at half speed, in the minor.
  bridge: A5:6 F5 D5:4 | G5:4 E5:12 | G5:6 E5 C5:4 | E5:4 F5:12 | F5:6 D5 Bb4:4 | D5:4 F5 A5:8 |
    ~:8 D5 | E5:8 .
  high_line: B5:16 | C#6:8 A5 | ~:8 C#6 | D6:8 B5
  high_question: G5:8 B5 | A#5:8 F#5 | B5:8 D6 | C6:8 A5
  high_home: G5:8 B5 | Bb5:16 | A5:16 | F#5:8 .:2 D6:1 B5 A5 F#5 E5:2
  slow_line: D5:16 | C5:16 | ~:8 E5 | A4:16 | D5:16 | F5:16 | E5:16 | ~:8 G5
  sparkle: .:4 A5:2 B5 D6 B5 A5 F#5
  comp: x:3 x:3' .:2 x:4 .:2 x:2? | x:6 x:2' . x:3' x:3?
  held: x:16
  chop: .:2 x:1! x? .:2 x:1! . x? x! .:2 x:1 . x! x?
  pick: .:2 3:1 3? .:2 2:1 . . 3 .:2 1:1 . 2 3
  stabs: .:16 | .:10 x:2!' .:1 x:3! | .:16 | .:8 x:1' . . x:2!' .:1 x:2
  walk: r:3 r:1? .:2 r f:3 r:1? .:2 o:1' f' | r:3 r:1? .:2 o' r:3 r:1? f:2 o:1' n
  disco: r:2 o:1' o?' r:2 o' r:2 o:1' r? f:2 o' | r:2 o' r:1 r? o:2' r:3 r:1? o:2' f:1 n
  long: r:12 .:2 f
  tick: kick X.......x....... hat ..x. rim ....x.......x..o
  groove: kick X...x...X...x... snare ....X.......X... hat x.xox.xo open ..............x.
  dance: kick X... snare ....X.......X..o clap ....x... hat xo.o open ..x.
  half: kick X.........x..... rim ........X....... ride x.o.
  fill: kick X...X...X....... snare ....X..oX.xx.... tom ............Xx.. floor ..............Xx hat x.x.x.x.........
  roll: kick X... snare o.o.x.x.xxxxXXXX swell ...............X
  splash: crash X...............
  shake: shaker xoXo jingle ....x...
  hands: shaker xoXo conga ...x..x....x..xo bongo x.......x.o.....

sections:
  intro:
    chords: Gmaj7 | F#m7 | Em7 | A7sus4
    bright: [-1, 0]
    play: {vibes: teaser, keys: held, bass: long, drums: tick+splash tick*2 fill, guitar: pick, shaker: shake,
           horns: rest*2 held*2}
  verse:
    chords: Dmaj7 | C#m7b5 F#7 | Bm7 | Am7 D7 | Gmaj7 | F#m7 Bm7 | Em7 | A7sus4 A7
    bright: [-0.4, 0]
    play: {lead: verse, keys: comp, bass: walk, drums: groove*7 fill, guitar: pick, shaker: shake, horns: stabs}
  chorus: &chorus
    chords: Gmaj7 | A7 | F#m7 | Bm7 | Em7 | F#7 | Bm7 | Am7 D7
    bright: [0.3, 0.3]
    play: {lead: hook question, keys: comp, bass: disco, drums: dance+splash dance*7, guitar: chop, shaker: hands,
           strings: high_line high_question}
  answer: &answer
    chords: Gmaj7 | A7 | F#m7 | Bm7 | Em7 | Gm6 | A7sus4 A7 | D6
    bright: [0.3, 0.5]
    play: {lead: hook home, keys: comp, bass: disco, drums: dance+splash dance*6 fill, guitar: chop, shaker: hands,
           strings: high_line high_home, horns: stabs}
  bridge:
    chords: Bbmaj7 | C | Am7 | Dm7 | Gm7 | Bbmaj7 | A7sus4 | A7
    key: D minor
    bright: [-0.8, 0.4]
    play: {vibes: bridge, keys: held, bass: long*6 walk, drums: half+splash half*5 groove roll, guitar: pick,
           strings: slow_line}
  reprise:
    <<: *chorus
    bright: [0.5, 0.5]
    play: {lead: hook_turned question, keys: comp, bass: disco, drums: dance+splash dance*6 fill, guitar: chop,
           shaker: hands, strings: high_line high_question, horns: hook_turned question harmony}
  ending:
    <<: *answer
    bright: [0.6, 0.3]
    play: {lead: hook home, vibes: rest*7 sparkle, keys: comp*3 held*2, bass: disco*3 long*2,
           drums: dance+splash dance*5 fill tick+splash, guitar: chop*7 rest, shaker: hands,
           strings: high_line high_home, horns: hook home harmony}
