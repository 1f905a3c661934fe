title: Dust Devil
style: western gallop
key: E minor
tempo: 132
swing: 0.06
reverb_time: 2.3
delay_steps: 6
form: trail theme answer mesa high_mesa standoff charge sunset

parts:
  twang: {instrument: twang_guitar, delay: 0.22, reverb: 0.45}
  whistle: {instrument: whistle, level: -1.5, delay: 0.25, reverb: 0.6}
  trumpet: {instrument: trumpet, level: 0.5, delay: 0.15, reverb: 0.5}
  strum: {instrument: acoustic_guitar, level: -5.5, lowest: G3, strum: 0.007, pan: -0.25, reverb: 0.2}
  bass: {instrument: finger_bass, level: -3, lowest: A1, reverb: 0}
  drums: {stem: beat, instrument: drums, level: -2, reverb: 0.3}
  picking: {stem: drive, instrument: muted_guitar, level: -5, lowest: E4, voices: 3, pan: 0.5, delay: 0.2}
  hooves: {stem: drive, instrument: drums, level: -10}
  choir: {stem: peak, instrument: choir, level: -3, lowest: B3, reverb: 0.6}
  second: {stem: peak, instrument: trumpet, level: -3.5, pan: 0.35, reverb: 0.5}

phrases:
  ride: E4:6! B4:2 B4:8 | ~:4 A4:2 B4 D5:4 B4 | C#5:6 A4:2 E4:4 F#4:2 A4 | B4:12 .:4
  ride_turned: E4:4! G4:2 B4 B4:8 | ~:4 A4:2 B4 D5 E5 D5 B4 | C#5:6 E5:2 C#5:4 A4:2 C#5 | B4:12 .:4
  away: E5:6! D5:2 C5:4 E5 | D5:6 B4:2 G4:4 A4:2 B4 | A4:6 F#4:2 E4:8 | D#4:4 F#4 B3 .
  back: E5:6! F#5:2 G5:4 E5 | C5:4 E5 D#5 F#5 | E5:16 | .:16
  back_low: C5:6! B4:2 G4:4 E4 | A4:4 C5 B4 F#4 | E4:16 | ~:8 .
  horizon: .:4 G5:2 A5 G5:4 E5 | F#5:6 A5:2 D6:8 | B5:12 A5:2 G5 | E5:12 .:4 | .:4 A5:2 B5 C6:4 A5 |
    B5:6 G5:2 E5:8
  fall: F5:6 A5:2 C6:4 A5 | B5:12 .:4
  soar: F5:4 A5 C6 E6 | D#6:12 .:4
  far_off: .:16 | .:8 E5:2 B5:6 | ~:4 A5:2 G5 E5:8 | .:16
  stare: E4:6! B4:10 | F4:6! C5:10 | E4:6! B4:2 E5:8 | D#5:2 B4 A4 F#4 D#4 B3 . .
  reply: .:16 | .:16 | .:16 | .:4 G5:2 F#5 E5 B4 E5:4
  gallop: x:2! x:1? x? x:2 x:1? x? x:2! x:1? x? x:2 x
  slow_strum: x:6! x:2? x:4 x?
  held: x:16
  picking: 1:2 3:1 3 2:2 3:1 3 4:2 3:1 3 2:2 3:1 3
  trot: r:3 .:3 r:2? l:3 .:3 l:2?
  run: r:2! r:1? r? r:2 f r! r:1? r? f:2 o
  long: r:16
  walk: kick X.......x....... rim ....x... shaker x.oo
  gallop_drums: kick X.......X.....x. snare o.ooX.ooo.ooX.oo hat x...
  wide: kick X.....x.X....... snare ............X... floor ....x........... ride x.o.
  tension: floor X.............o. kick X...............
  fill: kick X.......X....... snare x.ooX.ooxxXx.... mid ............Xx.. floor ..............XX
  roll: snare ooooooooxxxxxXXX kick X...X...X...X... swell ...............X
  splash: crash X...............
  hooves: block x.oo jingle ....X...

sections:
  trail:
    chords: Em | Em | Em | Em
    bright: [-0.6, -0.2]
    play: {whistle: far_off, strum: slow_strum*2 gallop*2, bass: trot, drums: walk*3 fill, hooves: hooves, choir: held}
  theme: &theme
    chords: Em | G | A | Em | C | G | B7sus4 | B7
    play: {twang: ride away, strum: gallop, bass: trot, drums: gallop_drums+splash gallop_drums*7, picking: picking,
           hooves: hooves, choir: held}
  answer: &answer
    chords: Em | G | A | Em | C | Am B7 | Em | Em
    play: {twang: ride_turned back, whistle: reply, strum: gallop, bass: trot, drums: gallop_drums*7 fill,
           picking: picking, hooves: hooves, choir: held}
  mesa: &mesa
    chords: C | D | G | Em | Am | Em/G | Fmaj7 | B7
    bright: [-0.4, -0.2]
    play: {whistle: horizon fall, strum: slow_strum, bass: trot, drums: wide+splash wide*7, picking: picking,
           choir: held}
  high_mesa:
    <<: *mesa
    bright: [-0.2, 0.3]
    play: {whistle: horizon soar, strum: gallop, bass: trot, drums: gallop_drums*7 fill, picking: picking,
           hooves: hooves, choir: held, second: horizon soar harmony}
  standoff:
    chords: Em | Fmaj7 | Em | B7
    play: {twang: stare, strum: held, bass: long, drums: tension+splash tension*2 roll, hooves: hooves, choir: held}
  charge:
    <<: *theme
    bright: [0.3, 0.3]
    play: {trumpet: ride away +12, strum: gallop, bass: run, drums: gallop_drums+splash gallop_drums*6 fill,
           picking: picking, hooves: hooves, choir: held, second: ride away +12 harmony}
  sunset:
    <<: *answer
    bright: [0.4, 0]
    play: {trumpet: ride_turned back_low +12, strum: gallop*6 slow_strum*2, bass: run*6 trot*2,
           drums: gallop_drums+splash gallop_drums*4 fill walk+splash walk, picking: picking, hooves: hooves,
           choir: held, second: ride_turned back_low +12 harmony}
