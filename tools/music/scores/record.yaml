title: Record
style: sting
key: D major
tempo: 170
loops: false
form: all
parts:
  lead: {instrument: saw_lead, delay: 0.25, reverb: 0.4}
  bells: {instrument: glockenspiel, level: -6, lowest: D5, voices: 3, pan: 0.3, delay: 0.3}
  chords: {instrument: strings, level: -4, lowest: A3}
  bass: {instrument: saw_bass, level: -4, lowest: G1, reverb: 0}
  drums: {instrument: drums, level: -4}
phrases:
  # The title's hook, going up for once.
  lead: F#5:3 D5 B4:2 D5 F#5 A5:4 | G5:3 E5 C#5:2 E5 A5 C#6:4 | D6:10! .:6
  bells: 1:2 2 3 4 2 3 4 5 | 1:1 2 3 4 2 3 4 5 1 2 3 4 2 3 4 5 | 6:4 .:12
  chords: x:16 | x:16 | x:10 .:6
  bass: r:3 r r:2 r o r o | r:3 r r:2 r o r o | r:8 .
  drums: kick X...X...X...X...|X...X...X...X...|X............... snare ....X.......X...|....X...xoxxXxXX|................
    crash ................|................|X...............
sections:
  all:
    chords: Gmaj7 | A7 | D
    bright: [0, 0.8]
    play: {lead: lead, bells: bells, chords: chords, bass: bass, drums: drums}
