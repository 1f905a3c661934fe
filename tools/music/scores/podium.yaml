title: Podium
style: sting
key: D major
tempo: 132
loops: false
form: all
parts:
  trumpet: {instrument: trumpet, reverb: 0.45}
  second: {instrument: trumpet, level: -4, pan: 0.35, reverb: 0.45}
  brass: {instrument: brass, level: -3, lowest: A3, pan: -0.2, reverb: 0.4}
  bells: {instrument: glockenspiel, level: -8, lowest: D5, voices: 3, pan: -0.3, delay: 0.3}
  bass: {instrument: finger_bass, level: -4, lowest: G1, reverb: 0}
  drums: {instrument: drums, level: -4}
phrases:
  # The win's rising call, answered and then carried up to the octave.
  anthem: A4:3 D5 F#5:2 A5:6! F#5:2 | B5:6! A5:2 G5:4 D5:4 | F#5:3 A5 D6:2 D6:6! A5:2 | E5:3 A5 C#6:2 A5:2 B5 C#6:4 | D6:12! .:4
  chords: x:3' x' x:2' x:8! | x:8 x:8 | x:3' x' x:2' x:8! | x:4 x:4 x:4 x:4 | x:12! .:4
  bells: .:16 | 1:2 2 3 4 2 3 4 5 | 1:2 2 3 4 2 3 4 5 | 1:1 2 3 4 2 3 4 5 1 2 3 4 2 3 4 5 | 6:4 .:12
  bass: r:3 r r:2 r:8 | r:8 r:8 | r:3 r r:2 r:8 | r:4 r r r | r:12 .:4
  drums: kick X..x..x.X.......|X.......X.......|X..x..x.X.......|X...X...X...X...|X............... snare
    x..x..x.X...oooo|X...x.xxX...oooo|x..x..x.X...oooo|x.xxx.xxxoxxXxXX|................
    crash ........x.......|................|x...............|................|X...............
sections:
  all:
    chords: D | G | D | A | D
    bright: [0.3, 0.85]
    play: {trumpet: anthem, second: anthem harmony, brass: chords, bells: bells, bass: bass, drums: drums}
