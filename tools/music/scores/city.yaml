title: Sodium Light
style: synthwave
key: F# minor
tempo: 104
reverb_time: 2.8
form: intro theme climb chorus underpass skyline

parts:
  lead: {instrument: saw_lead, delay: 0.3, reverb: 0.4}
  chime: {instrument: electric_piano, level: -1, delay: 0.4, reverb: 0.45}
  pad: {instrument: warm_pad, level: -4.5, lowest: G#3, pump: 0.45, reverb: 0.4}
  bass: {instrument: saw_bass, level: -2.5, lowest: F#1, pump: 0.35, reverb: 0}
  drums: {stem: beat, instrument: drums, level: -1, reverb: 0.25}
  arp: {stem: drive, instrument: synth_pluck, level: -4, lowest: C#4, voices: 3, delay: 0.35, pan: -0.2}
  hats: {stem: drive, instrument: drums, level: -12}
  second: {stem: peak, instrument: brass, level: -2.5, lowest: C#4, voices: 3, pan: 0.25, reverb: 0.45}
  stars: {stem: peak, instrument: glockenspiel, level: -7.5, lowest: C#5, voices: 3, delay: 0.4, pan: -0.3}

phrases:
  call: C#5:6 F#5 G#5:2 A5 | ~:8 G#5:2 F#5 E5 F#5 | ~:2 E5:4 C#5:10 | .:4 B4:2 C#5 E5:4 B4
  call_turned: C#5:6 F#5 G#5:2 A5 | ~:6 C#6:2 B5 A5 G#5 F#5 | ~:2 E5:4 A5:6 E5:2 C#5 | B4:8 .:4 B4:2 C#5
  doubt: C#5:6 F#5 G#5:2 A5 | ~:8 B5:2 A5 G#5 A5 | ~:2 F#5:4 D5:6 E5:2 F#5 | F#5:8 E#5
  rise: D5:6 F#5 G#5:2 A5 | ~:2 G#5:4 E5:6 C#5:2 E5 | F#5:6 A5 C#6:4 | B5:12 .:4
  chorus: A5:3 A5 A5:2 G#5 F#5:4 E5:2 | ~:2 B4:4 E5:2 G#5:4 B5 | A5:3 A5 A5:2 G#5 F#5:4 C#5:2 |
    ~:8 .:2 C#5 E5 F#5
  close: A5:3 A5 A5:2 B5 C#6:4 B5:2 | ~:6 G#5:2 E5:4 G#5 | G#5:6 E#5:2 C#5:4 G#5 | F#5:12 .:4
  summit: A5:3 A5 A5:2 B5 C#6:4 E6:2 | ~:6 D6:2 C#6 B5:6 | C#6:6 B5:2 G#5:4 E#5 | F#5:16
  # The call again, broken off each time.
  echo: B4:6 D5 E5:2 F#5 | ~:8 . | C#5:6 F#5 G#5:2 A5 | G#5:8 . | D5:6 F#5 A5:2 B5 | ~:8 A5 | G#5:16 |
    ~:8 .:2 C#5 E#5 G#5
  hint: .:16 | .:16 | .:4 F#5:2 A5 C#6:8 | B5:8 G#5
  held: x:16
  swells: .:6 x:10
  arp: 1:1! 2 3 4! 2 3 4! 5 1! 2 3 4! 3 2 4! 3
  twinkle: .:6 3:4 2:2 4:4 | .:16
  eighths: r:2 r r r r r r o
  running: r:1 r? r r r r? o r r r? r r r r? o r
  long: r:16
  waiting: kick X.......X....... hat ..o.
  slow: kick X.......X.x..... gated ....X.......X... hat x.o.
  four: kick X... gated ....X.......X... hat x.x.x.x.x.x.x... open ..............x.
  heart: pulse X..x............ rim ........x.......
  toms: kick X...X...X....... gated ....X........... tom ........Xx.x.... mid ...........xX.x. floor ..............XX
  build: kick X... gated o.o.o.o.x.x.xxXX swell ...............X
  splash: crash X...............
  ticking: hat oxox clap ............x...

sections:
  intro:
    chords: F#madd9 | F#madd9 | Dmaj7 | E
    bright: [-1.2, -0.2]
    play: {chime: hint, pad: held, bass: eighths, drums: waiting+splash waiting*2 toms, arp: arp, stars: twinkle}
  theme:
    chords: F#m | Dmaj7 | A | E/G# | F#m | Dmaj7 | Bm7 | C#sus4 C#
    bright: [-0.5, -0.2]
    play: {lead: call doubt, pad: held, bass: eighths, drums: slow*7 toms, arp: arp, hats: ticking, second: swells}
  climb:
    chords: F#m | Dmaj7 | A | E/G# | Bm7 | C#m7 | Dmaj7 | Esus4 E
    bright: [-0.2, 0.4]
    play: {lead: call_turned rise, pad: held, bass: running, drums: slow+splash slow*3 four*3 build, arp: arp,
           hats: ticking, second: swells, stars: twinkle}
  chorus: &chorus
    chords: D | E | F#m | A/C# | Dmaj7 | E | C#7/E# | F#m
    bright: [0.5, 0.5]
    play: {lead: chorus close, pad: held, bass: running, drums: four+splash four*6 toms, arp: arp, hats: ticking,
           second: chorus close harmony}
  underpass:
    chords: Bm7 | Dmaj7 | F#m | E | Bm7 | Dmaj7 | C#sus4 | C#
    bright: [-1.3, 0.4]
    play: {chime: echo, pad: held, bass: long*4 eighths*2 running*2, drums: heart+splash heart*3 waiting*3 build,
           arp: arp, stars: twinkle, second: rest*4 swells*4}
  skyline:
    <<: *chorus
    bright: [0.8, 0.6]
    play: {lead: chorus summit, pad: held, bass: running, drums: four+splash four*3 four+splash four*2 toms,
           arp: arp, hats: ticking, second: chorus summit harmony, stars: chorus summit}
