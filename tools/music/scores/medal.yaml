title: Medal
style: sting
key: D major
tempo: 150
loops: false
form: all
parts:
  bells: {instrument: celesta, reverb: 0.4}
  keys: {instrument: electric_piano, level: -3, strum: 0.012}
  bass: {instrument: finger_bass, level: -5, lowest: G1, reverb: 0}
  drums: {instrument: drums, level: -9}
phrases:
  bells: B5:3 G5 D5:2 E5 A5 C#6 E6 | D6:8! .
  chords: x:8 x | x:12 .:4
  bass: r:8 r | r:10 .:6
  drums: kick X.......x.......|X............... jingle x.o.x.o.x.o.xoxo|X...............
sections:
  all:
    chords: G A | Dadd9
    play: {bells: bells, keys: chords, bass: bass, drums: drums}
