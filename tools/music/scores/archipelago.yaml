title: Salt and Lime
style: calypso
key: F major
tempo: 124
swing: 0.1
reverb_time: 1.5
form: jetty theme answer carnival lagoon parade home

parts:
  pan: {instrument: steel_pan, delay: 0.12, reverb: 0.3}
  flute: {instrument: flute, level: -1, delay: 0.25, reverb: 0.45}
  guitar: {instrument: acoustic_guitar, level: -5, lowest: A3, strum: 0.005, pan: 0.3, reverb: 0.2}
  bass: {instrument: finger_bass, level: -2.5, lowest: A1, reverb: 0}
  drums: {stem: beat, instrument: drums, level: -2, reverb: 0.18}
  marimba: {stem: drive, instrument: marimba, level: -4, lowest: C4, voices: 3, pan: -0.45}
  hands: {stem: drive, instrument: drums, level: -7.5}
  seconds: {stem: peak, instrument: steel_pan, level: -3.5, pan: -0.3}
  horns: {stem: peak, instrument: brass, level: -3, lowest: C4, voices: 3, pan: 0.3}

phrases:
  theme: A5:2! C6:1 A5:2 F5:1 G5:2 A5:3! F5 C5:2 | D5:2 F5:1 Bb5:3! A5:2 G5 F5:4 .:2 |
    G5:2! Bb5:1 G5:2 E5:1 F5:2 G5:3! E5 C5:2 | F5:2 G5:1 A5:3! C6:2 A5:1 A5? A5? A5? .:4
  theme_turned: A5:2! C6:1 A5:2 F5:1 G5:2 A5:1 Bb5 C6:2 A5 F5 | D5:2 F5:1 Bb5:3! D6:2 C6 Bb5:4 .:2 |
    G5:2! Bb5:1 G5:2 E5:1 F5:2 G5:1 A5 Bb5:2 G5 E5 | F5:2 A5:1 C6:3! D6:2 C6:1 C6? C6? C6? .:4
  onward: A5:2! D6:1 A5:2 F5:1 G5:2 A5:3! F5 D5:2 | Bb5:3! A5 G5:2 F5 D5:4 .:2
  ask: C5:2 F5:1 G5:3! Bb5:2 G5:3 F5 G5:2 | E5:1 E5? E5? E5? G5:4 .:2 C5 F5 G5
  tell: C5:2 E5:1 G5:3! Bb5:2 A5:3 G5 E5:2 | F5:4! .:2 F5:1 F5 F5:2! .:6
  carnival: D6:3! D6 D6:4 C6:2 Bb5:4 | .:2 F5:1 G5 Bb5:2 G5:1 Bb5:3 D6:2 .:4 |
    C6:3! C6 C6:4 Bb5:2 A5:4 | .:2 F5:1 G5 A5:2 G5:1 A5:3 C6:2 .:4 |
    B5:3! B5 B5:4 A5:2 G5:4 | .:2 D5:1 F5 G5:2 F5:1 G5:3 B5:2 D6:4 |
    C6:3! G5 E5:2 G5:3 C6 G5:2 | Bb5:2! . Bb5! . C5 E5 F5 G5
  # The theme's first bar, stretched out.
  lagoon: A5:4 C6:2 A5:6 F5:2 G5 | A5:6 E5:10 | F5:4 A5:2 F5:6 D5:2 E5 | F5:6 C5:10 |
    D5:4 F5:2 Bb5:6 A5:2 G5 | E5:4 G5:2 C6:6 A5:4 | D6:6 A5 F5:4 | G5:12 .:4
  greeting: .:16 | .:8 D5:2 F5:1 Bb5:5 | A5:3 F5 C5:2 .:8 | .:10 C5:2 F5 G5
  skank: .:2 x:1! x? .:2 x:2' .:2 x:1! x? .:2 x:2'
  lazy: x:6 x:4? x:6?
  marimba: 1:2 3:1 2:2 3:1 1:2 4:2! 3:1 2:2 3:1 2:2
  drops: .:2 1 2 3:4 2:2 4:4
  toots: .:16 | .:12 x:1' x:3!
  riffs: x:2!' .:1 x:2' .:1 x:2' .:8 | .:12 x:1' x:3!
  held: x:16
  bounce: r:3! t f:2 r:3 .:1 f:2 t
  soca: r:2! .:1 r:2 .:1 f:2 o! .:1 f:2 .:1 t:2
  long: r:10 f:6?
  lilt: kick X.......X....... rim ...x..x....x..x. hat x.xo
  soca_drums: kick X... snare ...x..X....x..Xo hat xo.o open ..x.
  calm: kick X.........o..... rim ......x.....x... shaker o.xo
  fill: kick X...X...X....... snare ...x..X.X....... tom .........xX.x... mid ...........x.Xx. floor ...............X
  stops: kick X...X........... crash X...x........... tom ........X.xx.... snare ............xxXX
  splash: crash X...............
  hands: conga ..xx..X...xx..Xo bongo X..o.x..x..o.x.. shaker xoxo
  iron: bell X.xxX.xxX.xxX.xo conga ..xx..X...xx..Xo shaker xoxo

sections:
  jetty:
    chords: F | Bb | F/C | C7
    bright: [-0.5, 0]
    play: {pan: greeting, guitar: skank, bass: bounce, drums: calm*3 fill, marimba: marimba, hands: hands, horns: toots}
  theme:
    chords: F | Bb | C7 | F | Dm | Gm7 | C7sus4 | C7
    play: {pan: theme onward ask, guitar: skank, bass: bounce, drums: lilt+splash lilt*7, marimba: marimba,
           hands: hands, horns: toots}
  answer: &answer
    chords: F | Bb | C7 | F | Dm | Gm7 | C7 | F
    play: {pan: theme_turned onward tell, guitar: skank, bass: bounce, drums: lilt*7 fill, marimba: marimba,
           hands: hands, seconds: theme_turned onward tell harmony}
  carnival: &carnival
    chords: Bb | Bb | F | F | G7 | G7 | C | C7
    bright: [0.3, 0.3]
    play: {pan: carnival, guitar: skank, bass: soca, drums: soca_drums+splash soca_drums*6 stops, marimba: marimba,
           hands: iron, horns: riffs}
  lagoon:
    chords: Dm7 | Am7 | Bbmaj7 | F/A | Gm7 | Am7 | Bbmaj7 | C7sus4
    bright: [-0.6, 0]
    play: {flute: lagoon, guitar: lazy, bass: long, drums: calm+splash calm*6 fill, marimba: drops,
           hands: rest*4 hands*4, horns: rest*4 held*4}
  parade:
    <<: *carnival
    play: {pan: carnival, guitar: skank, bass: soca, drums: soca_drums+splash soca_drums*6 stops, marimba: marimba,
           hands: iron, horns: riffs, seconds: carnival harmony}
  home:
    <<: *answer
    bright: [0.4, 0.4]
    play: {pan: theme onward tell, guitar: skank, bass: soca, drums: soca_drums+splash soca_drums*6 fill,
           marimba: marimba, hands: iron, seconds: theme onward tell harmony, horns: toots}
