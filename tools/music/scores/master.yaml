title: Master
style: sting
key: D major
tempo: 150
loops: false
form: all
parts:
  trumpet: {instrument: trumpet, reverb: 0.45}
  second: {instrument: trumpet, level: -4, pan: 0.35, reverb: 0.45}
  bells: {instrument: glockenspiel, level: -6, lowest: D5, voices: 3, pan: -0.3, delay: 0.3}
  strings: {instrument: strings, level: -3, lowest: A3, reverb: 0.4}
  bass: {instrument: finger_bass, level: -4, lowest: G1, reverb: 0}
  drums: {instrument: drums, level: -4}
phrases:
  # The medal's three falling notes, three times over and a step higher each time.
  fanfare: A5:3 F#5 D5:2 F#5 A5:6! | B5:3 G5 D5:2 G5 B5:6! | C#6:3 A5 E5:2 A5 B5 C#6:4 | D6:12! .:4
  bells: 1:2 2 3 4 2 3 4 5 | 1:2 2 3 4 2 3 4 5 | 1:1 2 3 4 2 3 4 5 1 2 3 4 2 3 4 5 | 6:4 .:12
  chords: x:16 | x:16 | x:16 | x:12 .:4
  bass: r:3 r r:2 r:8 | r:3 r r:2 r:8 | r:3 r r:2 r o r o | r:12 .:4
  drums: kick X..x..x.X.......|X..x..x.X.......|X...X...X...X...|X............... snare
    x..x..x.X...oooo|x..x..x.X...oooo|....X...xoxxXxXX|................
    crash x...............|................|................|X...............
sections:
  all:
    chords: D | G | A | D
    bright: [0.3, 0.9]
    play: {trumpet: fanfare, second: fanfare harmony, bells: bells, strings: chords, bass: bass, drums: drums}
