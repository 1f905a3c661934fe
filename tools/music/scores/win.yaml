title: Win
style: sting
key: D major
tempo: 160
loops: false
form: all
parts:
  trumpet: {instrument: trumpet, reverb: 0.4}
  second: {instrument: trumpet, level: -4, pan: 0.35, reverb: 0.4}
  brass: {instrument: brass, level: -2, lowest: A3, reverb: 0.4}
  bass: {instrument: finger_bass, level: -4, lowest: G1, reverb: 0}
  drums: {instrument: drums, level: -4}
phrases:
  fanfare: A4:3 D5 F#5:2 A5:6! F#5:2 | G5:3 B5 G5:2 E5 A5 B5 C#6 | D6:11! .:5
  chords: x:3' x' x:2' x:8! | x:3' x' x:2' x:8! | x:11! .:5
  bass: r:3 r r:2 r:8 | r:3 r r:2 r:8 | r:10 .:6
  drums: kick X..x..x.X.......|X..x..x.X.......|X............... snare x..x..x.X...oooo|x..x..x.ooxxxxXX|................
    crash ........x.......|................|X...............
sections:
  all:
    chords: D | G A | D
    bright: [0.3, 0.6]
    play: {trumpet: fanfare, second: fanfare harmony, brass: chords, bass: bass, drums: drums}
