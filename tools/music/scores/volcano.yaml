title: Black Glass
style: heavy rock with war drums
key: D minor
tempo: 152
reverb_time: 2.4
delay_steps: 6
form: tremor riff march march_again climb eruption aftershock crater last_eruption last_march

parts:
  horns: {instrument: horns, delay: 0.1, reverb: 0.45}
  lead: {instrument: fuzz_lead, delay: 0.24, reverb: 0.35}
  embers: {instrument: celesta, level: -2.5, delay: 0.35, reverb: 0.6}
  riff: {instrument: power_guitar, level: -0.5, reverb: 0.12}
  guitar: {instrument: power_guitar, level: -4.5, lowest: D1, reverb: 0.1}
  choir: {instrument: choir, level: -7, lowest: A3, reverb: 0.6}
  bass: {instrument: saw_bass, level: -4, lowest: A1, reverb: 0}
  drums: {stem: beat, instrument: drums, level: -0.5, reverb: 0.25}
  bows: {stem: drive, instrument: spiccato, level: -5, lowest: D4, voices: 3, pan: -0.35, reverb: 0.35}
  war: {stem: drive, instrument: drums, level: -6, reverb: 0.45}
  second: {stem: peak, instrument: brass, level: -2.5, lowest: D4, voices: 3, pan: 0.3, reverb: 0.45}
  forge: {stem: peak, instrument: drums, level: -11, reverb: 0.5}

phrases:
  riff: D2:3! D2:1' D2' D2' F2:3! D2:1' D2' D2' Eb2:2! D2 | D2:3! D2:1' D2' D2' G2:3! F2 Eb2:2 D2
  riff_up: D2:3! D2:1' D2' D2' F2:3! D2:1' D2' D2' Eb2:2! D2 | Eb2:3! Eb2! Eb2:2 Bb2:3! G2 Eb2:2
  riff_out: Bb2:3! Bb2! Bb2:2 F2:3! F2 Bb2:2 | C3:3! C3! C3:2 G2! G2' C2! C2'
  alarm: .:16 | .:8 A4:2 D5:6! | .:16 | Eb5:8! G5:4 Eb5 | D5:8 . | .:8 A4:2 D5:6! | F5:8! D5:4 F5 | G5:8! E5:4 .
  march: A4:3! A4 A4:2 D5:6! C5:2 | A4:3 G4 F4:2 A4:8 | Bb4:3! Bb4 Bb4:2 F5:6! D5:2 | E5:3 D5 C5:2 G4:8 |
    A4:3! A4 A4:2 D5:6! E5:2 | F5:3! E5 D5:2 C5:4 A4
  onward: Bb4:6 D5 G5:4! | E5:6 C#5:2 A4:4 .
  halt: G5:3! F5 D5:2 E5:3 C#5 A4:2 | D5:12! .:4
  climb: D5:8 Bb4:4 D5 | F5:8 D5:4 A4 | G5:8 Eb5:4 G5 | F5:12 D5:2 F5 | G5:6 Bb5 G5:4 | Bb5:6 D6 Bb5:4 | A5:16 |
    ~:6 .:4 A4:2 C#5 E5
  eruption: F5:8! G5:4 A5:2 Bb5 | ~:4 A5:2 G5:6 E5:4 | F5:4 G5:2 A5:6 D6:4! | C6:6 A5:10 |
    F5:8! G5:4 A5:2 Bb5 | ~:4 C6:2 D6:6! Bb5:4
  blaze: G5:6 Bb5 Eb6:4! | C#6:6! A5 E5:4
  summit: Eb6:3! Bb5 G5:2 A5:3 C#6 E6:2 | D6:12! .:4
  # The march at half its speed, over the drums alone.
  embers: A5:6 A5 A5:4 | D6:12 C6:4 | Bb5:6 G5 Eb5:4 | A5:16 | A5:6 A5 A5:4 | Eb6:12 Bb5:4 | D6:6 Bb5 G5:4 |
    A5:8 .:2 A5 C#6 E6
  warning: D4:12 A4:4 | Bb4:12 G4:4 | A4:8 F4:4 D4 | Eb4:8 G4:4 .
  held: x:16
  hits: x:3! x! x:2!' .:8 | .:16
  bows: 1:1! 1 2 1! 1 2 3! 2 1! 1 2 1! 1 3 4! 3
  chug: r:3! r:1' r' r' r:3! r:1' r' r' r:2! r'
  eighths: r:2! r' r' r! r' r' r! r'
  wall: r:6! r! r:4
  long: r:16!
  stop: r:3! r! r:2! .:8
  quake: taiko X.....x.....x... punch X...............
  stomp: punch X..xxxX..xxxX.x. gated ........X....... ride x... taiko X.....X.........
  drive: punch X..x..X.x.x...x. gated ....X.......X... hat X.x.
  half: punch X.....x.......x. gated ........X....... ride x.o. floor ............x...
  blast: punch X.xxX.xxX.xxX.xx gated ....X... ride X.x. taiko X.......x.......
  circle: taiko X..x..X...x.X... floor ..o..o..x..o..xx punch X.....X.........
  fill: punch X... gated ....X.xx........ tom ........Xx...... mid ..........Xx.... taiko ............XxXX
  roll: taiko X.x.X.x.XxxxXXXX snare oooooooxxxxxxXXX swell ...............X
  break: punch X..X..X......... taiko X..X..X.....XxXX crash X...............
  splash: crash X...............
  gong: gong X...............
  war: taiko X.....X.....X...|X.....X.....X.xx mid ...x......x.....|...x....x.x..... shime ..o..o..xo.o..xo
  forge: anvil ....X.......X..o jingle x.o.

sections:
  tremor:
    chords: Dm | Eb | Dm | Eb
    bright: [-1, -0.2]
    play: {horns: warning, guitar: long*2 eighths*2, choir: held, bass: long*2 eighths*2,
           drums: quake+gong quake circle roll, bows: bows, forge: forge}
  riff:
    chords: Dm | Dm | Dm | Eb | Dm | Dm | Bb | C
    key: D phrygian
    bright: [0.2, 0.2]
    play: {riff: riff riff_up riff riff_out -12, bass: riff riff_up riff riff_out, horns: alarm,
           drums: stomp+splash stomp*2 drive stomp+splash stomp drive fill, war: war, bows: rest*4 bows*4,
           second: alarm -12, forge: forge}
  march:
    chords: Dm | Dm | Bb | C | Dm | F | Gm | A
    bright: [-0.4, -0.3]
    play: {horns: march onward, guitar: chug, bass: chug, drums: drive+splash drive*6 fill, bows: bows,
           second: march onward -12}
  march_again: &march
    chords: Dm | Dm | Bb | C | Dm | F | Gm A | Dm
    play: {horns: march halt, guitar: chug*6 eighths chug, choir: held, bass: chug*6 eighths chug,
           drums: drive+splash drive*6 fill, bows: bows, war: war, second: march halt harmony, forge: forge}
  climb:
    chords: Gm | Dm | Eb | Bb | Eb | Gm | Asus4 | A
    bright: [-0.6, 0.4]
    play: {lead: climb, guitar: long*4 eighths*3 stop, choir: held, bass: wall*4 eighths*3 stop,
           drums: half+splash half*3 drive*2 roll break, bows: bows, war: rest*4 war*2, second: climb -12}
  eruption:
    chords: Bb | C | Dm | F | Bb | Gm | Eb | A
    bright: [0.4, 0.4]
    play: {lead: eruption blaze, guitar: wall, choir: held, bass: eighths,
           drums: blast+splash blast*3 blast+splash blast*2 fill, bows: bows, war: war,
           second: eruption blaze harmony, forge: forge}
  aftershock:
    chords: Dm | Dm | Dm | Eb
    key: D phrygian
    bright: [0.5, 0.3]
    play: {riff: riff riff_up -12, bass: riff riff_up, choir: held, drums: stomp+splash stomp*2 fill, war: war,
           second: hits, forge: forge}
  crater:
    chords: Dm | Dm | Eb | Dm | Dm | Eb | Gm | A
    bright: [-0.8, 0.2]
    play: {embers: embers, guitar: rest*4 long*2 eighths stop, choir: held, bass: long*6 eighths stop,
           drums: quake+gong quake circle*4 roll break, war: rest*4 war*2, bows: rest*4 bows*4, second: hits}
  last_eruption:
    chords: Bb | C | Dm | F | Bb | Gm | Eb A | Dm
    bright: [0.5, 0.5]
    play: {lead: eruption summit, guitar: wall*6 eighths chug, choir: held, bass: eighths*7 chug,
           drums: blast+gong blast*3 blast+splash blast*2 fill, bows: bows, war: war,
           second: eruption summit harmony, forge: forge}
  last_march:
    <<: *march
    bright: [0.5, 0.2]
    play: {horns: march halt, guitar: chug*6 eighths stop, choir: held, bass: chug*6 eighths stop,
           drums: blast+splash blast*3 stomp+splash stomp fill break, bows: bows, war: war,
           second: march halt harmony, forge: forge}
