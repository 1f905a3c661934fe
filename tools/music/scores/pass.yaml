title: Hairpin Heart
style: eurobeat
key: A minor
tempo: 156
swing: 0.03
reverb_time: 1.5
form: riff verse verse_again ramp chorus answer drop last_chorus last_answer

parts:
  riff: {instrument: stacked_saws, level: 0.5, delay: 0.2, reverb: 0.3}
  voice: {instrument: saw_lead, delay: 0.22, reverb: 0.3}
  pad: {instrument: strings, level: -7, lowest: A3, pump: 0.55}
  bass: {instrument: saw_bass, level: -2.5, lowest: G1, reverb: 0}
  drums: {stem: beat, instrument: drums, level: -0.5, reverb: 0.18}
  piano: {stem: drive, instrument: piano, level: -3.5, lowest: C4, voices: 3, pan: 0.3}
  arp: {stem: drive, instrument: synth_pluck, level: -6.5, lowest: E4, voices: 3, pan: -0.45, delay: 0.3}
  second: {stem: peak, instrument: brass, level: -2, lowest: C4, voices: 3, pan: -0.2}
  jingle: {stem: peak, instrument: drums, level: -11}

phrases:
  riff: A5:2! A5:1 G5 A5:2 C6! .:1 A5:2 G5:1 F5:2 E5 | D5:2! D5:1 E5 G5:2 B5! .:1 G5:2 E5:1 D5:2 B4 |
    G5:2! G5:1 E5 G5:2 B5! .:1 G5:2 E5:1 D5:2 E5 | C5:2 B4:1 C5 E5:2 A5:4! E5:2 G5 A5 |
    A5:2! A5:1 G5 A5:2 C6! .:1 A5:2 G5:1 F5:2 E5 | D5:2! D5:1 E5 G5:2 B5! .:1 D6:2 C6:1 B5:2 G5 |
    A5:3! B5 A5:2 G#5:3! E5 G#5:2 | A5:6! .:2 A5' A5' A5! .
  verse: .:4 E5:2' E5' E5 D5 C5 D5 | E5:4 A4 . B4:2 C5 | D5:4 D5:2' D5:4 C5:2 B4 C5 | D5:4 G4 . A4:2 B4
  verse_open: C5:4 C5:2' C5:4 B4:2 A4 B4 | C5:4 F5 E5:2 D5 C5 B4 | ~:8 A4 | G#4:8 .
  verse_rising: C5:4 C5:2' C5:4 D5:2 E5 F5 | ~:4 A5 G5:2 F5 E5 D5 | E5:12 D5:2 E5 | ~:8 .
  ramp: F5:6 E5:2 D5:4 A4 | G5:6 E5:2 D5:4 B4 | A5:6 G5:2 F5:4 C5 | A5:6 F#5:2 D5:4 A5 |
    B5:6 A5:2 G5:4 D5 | B5:6 G#5:2 F5:4 D5 | E5:16 | .:10 E5:2 G#5 B5
  chorus: C6:4! B5:2 A5:4 E5:2 A5 C6 | ~:2 A5:4 F5:6 .:2 A5 | B5:4! A5:2 G5:4 D5:2 G5 B5 | ~:2 G5:4 E5:6 .:2 G5
  chorus_turned: C6:4! B5:2 A5:4 B5:2 C6 D6 | ~:2 C6:4 A5:6 .:2 A5 | B5:4! A5:2 G5:4 A5:2 B5 C6 |
    ~:2 G5:4 E5:6 .:2 G5
  open: A5:4! G5:2 F5:4 C5:2 F5 A5 | ~:2 F5:4 D5 E5:2 F5 A5 | ~:4 B5 A5 B5 | G#5:8 .:2 E5 G#5 B5
  shut: A5:4! G5:2 F5:4 A5:2 C6 D6 | ~:2 B5:4 G#5 E5:2 C6 B5 | A5:16 | ~:4 .:12
  # The riff's first bar, which stalls and then climbs into the new key.
  drop: A5:2! A5:1 G5 A5:2 C6! .:8 | .:16 | G5:2! G5:1 E5 G5:2 B5! .:8 | .:16 |
    A5:2! A5:1 G5 A5:2 C6! .:1 A5:2 G5:1 F5:2 E5 | D5:2! D5:1 E5 G5:2 B5! .:1 G5:2 E5:1 D5:2 B4 |
    B5:2! B5:1 F#5 B5:2 C#6! .:1 B5:2 F#5:1 B5:2 C#6 | A#5:3! A#5! C#6:2! . F#5 A#5 C#6
  held: x:16
  offbeats: .:2 x' . x' . x' . x'
  pushes: x:3! x x:2' . x' x:2 x'
  hits: .:16 | .:8 x:3! x! x:2!'
  arp: 4:1 3 2 1 4 3 2 1 5 3 2 1 4 3 2 3
  octaves: r:2' o! r' o! r' o! r' o!
  gallop: r:2' o:1! o r:2' o:1! o r:2' o:1! o r:2' o:1! o
  stop: r:3! r! r:2! .:8
  long: r:16
  light: punch X... hat ..X. snare ....x...
  full: punch X... open ..X. hat xo.o snare ....X... clap ....x...
  bare: punch X............... hat ..x.
  fill: punch X... snare ....X...X.xxX.XX open ..x...x.........
  toms: punch X...X...X...X... snare ....X.xx........ tom ........XxX..... mid ...........xXx.. floor ..............XX
  roll: punch X... snare o.o.o.o.x.x.x.x.|ooooxxxxxxXXXXXX swell ................|...............X
  break: punch X..X..X......... crash X............... snare ..........xxXxXX
  splash: crash X...............
  jingle: jingle xoXo

sections:
  riff:
    chords: Fmaj7 | G | Em7 | Am | Fmaj7 | G | Esus4 E | Am
    bright: [0.3, 0.3]
    play: {riff: riff, pad: held, bass: octaves, drums: full+splash full*6 toms, piano: offbeats, arp: arp,
           second: riff -12, jingle: jingle}
  verse:
    chords: Am | Am | G | G | F | Fmaj7 | Esus4 | E
    bright: [-0.7, -0.5]
    play: {voice: verse verse_open, bass: octaves, pad: rest*4 held*4, drums: light+splash light*6 fill, arp: arp,
           second: hits}
  verse_again:
    chords: Am | Am | G | G | F | Dm7 | Esus4 | E
    bright: [-0.4, -0.2]
    play: {voice: verse verse_rising, pad: held, bass: octaves, drums: light*7 toms, arp: arp, piano: offbeats,
           second: hits, jingle: jingle}
  ramp:
    chords: Dm7 | Em7 | F | D7/F# | G | G#dim7 | Esus4 | E
    bright: [-0.4, 0.5]
    play: {voice: ramp, pad: held, bass: gallop*7 stop, drums: light+splash light*3 full*3 break, piano: pushes*7 rest,
           arp: arp, second: ramp harmony}
  chorus: &chorus
    chords: Am | Dm7 | G | C | F | Dm | Esus4 | E
    bright: [0.5, 0.5]
    play: {voice: chorus open, pad: held, bass: octaves, drums: full+splash full*6 fill, piano: pushes, arp: arp,
           second: chorus open harmony, jingle: jingle}
  answer:
    chords: Am | Dm7 | G | C | F | E7 | Am | Am/G
    bright: [0.5, 0.5]
    play: {voice: chorus_turned shut, pad: held, bass: octaves, drums: full+splash full*6 toms, piano: pushes,
           arp: arp, second: chorus_turned shut harmony, jingle: jingle}
  drop:
    chords: Fmaj7 | Fmaj7 | Em7 | Em7 | Fmaj7 | G | F#sus4 | F#
    bright: [-1.5, 0.5]
    play: {riff: drop, pad: held, bass: long*4 gallop*3 stop, drums: bare+splash bare*3 light*2 roll, arp: arp,
           second: hits}
  last_chorus:
    <<: *chorus
    transpose: 2
    play: {riff: chorus open, pad: held, bass: gallop, drums: full+splash full*6 fill, piano: pushes, arp: arp,
           second: chorus open harmony, jingle: jingle}
  # Its last chord sounds as E7, and so leads back to the riff.
  last_answer:
    chords: Am | Dm7 | G | C | F | E7 | Am | D7
    transpose: 2
    bright: [0.5, 0.5]
    play: {riff: chorus_turned shut, pad: held, bass: gallop*7 stop, drums: full+splash full*6 break,
           piano: pushes*7 rest, arp: arp, second: chorus_turned shut harmony, jingle: jingle}
