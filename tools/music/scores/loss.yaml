title: Loss
style: sting
key: D minor
tempo: 116
loops: false
form: all
parts:
  horn: {instrument: muted_horn, reverb: 0.4}
  keys: {instrument: electric_piano, level: -2, strum: 0.025}
  bass: {instrument: finger_bass, level: -4, lowest: G1, reverb: 0}
phrases:
  # The title's hook in the minor, and running down.
  sigh: F5:3 D5 Bb4:2 E5:3 C#5 A4:2 | D5:9 .:7
  chords: x:8 x | x:10? .:6
  bass: r:8 r | r:9 .:7
sections:
  all:
    chords: Gm7 A7 | Dmadd9
    bright: [0, -1]
    play: {horn: sigh, keys: chords, bass: bass}
