title: Container Strut
style: funk
key: C dorian
tempo: 98
swing: 0.2
reverb_time: 1.2
form: vamp head answer bridge break solo out

parts:
  horn: {instrument: muted_horn, delay: 0.14, reverb: 0.3}
  solo: {instrument: organ, level: -0.5, reverb: 0.3, pan: 0.1}
  keys: {instrument: electric_piano, level: -5, lowest: G3, strum: 0.006}
  bass: {instrument: rubber_bass, level: -1.5, lowest: G1, reverb: 0}
  drums: {stem: beat, instrument: drums, level: -1, reverb: 0.16}
  clav: {stem: drive, instrument: clavinet, level: -4.5, lowest: A3, voices: 3, pan: -0.5, reverb: 0.12}
  hands: {stem: drive, instrument: drums, level: -9}
  section: {stem: peak, instrument: brass, level: -2, lowest: C4, pan: 0.25}

phrases:
  strut: .:2 G4:1 Bb4 C5:2' Eb5:1 C5:2' .:1 G5:3! F5:1 Eb5:2 | F5:3! D5:1' .:2 C5:4 .:6 |
    .:2 G4:1 Bb4 C5:2' Eb5:1 C5:2' .:1 Bb5:3! G5:1 Bb5:2 | A5:3! G5:1' .:2 F5:4 .:2 Eb5 F5
  down: G5:3 G5' Bb5:2! G5 F5:1 Eb5:3 .:2 | F5:3 F5' A5:2! F5 D5:1 C5:3 .:2 |
    Eb5:3 Eb5' G5:2! Eb5 C5 Eb5 D5 | ~:4 B4:2 G4' .:8
  home: G5:3 G5' Bb5:2 C6! Bb5:1 G5:3 .:2 | A5:3 F5 D5:2 F5:3 D5 B4:2 | C5:8 . | .:16
  bridge: G5:10 Ab5:2 G5 F5 | C5:6 D5 F5:4 | ~:10 G5:2 F5 Eb5 | Bb4:6 C5 Eb5:4 |
    F5:6 Ab5 C6:4 | B5:6 G5 F5:4 | G5:6 Eb5 C5:4 | D5:12 .:4
  # The organ takes the strut apart.
  solo: .:2 G5:1 Bb5 C6:2' Bb5:1 C6:3 Bb5:1 G5 F5 G5 Eb5:2 | F5:1 G5 Eb5 C5:3 .:2 A4:1 C5 Eb5 G5:3 F5:2 |
    .:1 G5 Bb5 C6 Eb6:3! D6:1 C6:2' Bb5:1 G5:2 Bb5:1 C6:2 | A5:2 F5:1 G5:3 Eb5:1 C5 D5:2 C5 .:4
  comp: x:3 .:3 x:2' .:3 x:3? .:2 | .:2 x' .:3 x:5 .:2 x?'
  held: x:16
  clav: 1:1 . 3! 1? . x! . 1? 2 . x! 1? . 3 x! 1?
  replies: .:16 | .:10 x:1!' x' . x:3! | .:16 | .:10 x:1!' .:5
  shout: x:2!' .:1 x:2' .:1 x:4! .:6 | .:10 x:1' x' . x:3!
  swells: .:8 x:8?
  riff: r:3! r:1?' .:2 o:1' . . s o:2' f:1 . s f | r:3! r:1?' .:2 t:1 f . f? s:2' o:1' f t n
  moving: r:3! r:1?' .:2 f:1 . r:2 .:1 r? o:2' f:1 n
  easy: r:6 r:2' f:6 o:1' n
  beat: kick X.....x...X..x..|X.x.......X..... snare ....X..o.o..X...|....X..o.o..X..o hat XoxoXoxo
  open: open ..............x.
  smooth: kick X......xX....... rim ....X.......X... ride X.xoX.x.
  fill: kick X.....x......... snare ....X.oxX.ox.... tom ............Xo.. floor ..............Xx hat XoxoXo..........
  flams: kick X..x..x...x..... snare .oX.oX.oX.oxXxXX
  splash: crash X...............
  one: kick X.....x...X..x.. snare ....X..o.o..X... hat XoxoXoxo
  hands: conga ..xo..X...xo..Xx bongo x...o..ox...o... jingle ....x...
  bell: bell X..x..x...x.x... shaker xoxo

sections:
  vamp:
    chords: Cm9 | F9
    bright: [-0.6, 0]
    play: {keys: comp, bass: riff, drums: one+splash fill, clav: clav, hands: hands, section: shout}
  head:
    chords: Cm9 | F9 | Cm9 | F9 | Ebmaj7 | Dm7 | Abmaj7 | G7
    play: {horn: strut down, keys: comp, bass: riff*2 moving*4, drums: beat+splash beat+open beat one fill,
           clav: clav, hands: hands, section: replies}
  answer: &answer
    chords: Cm9 | F9 | Cm9 | F9 | Ebmaj7 | Dm7 G7 | Cm9 | Cm9
    bright: [0.2, 0.2]
    play: {horn: strut home, keys: comp, bass: riff*2 moving*2 riff, drums: beat+open*3 one flams, clav: clav,
           hands: hands, section: replies swells*2 shout}
  bridge:
    chords: Fm9 | Bb9 | Ebmaj7 | Abmaj7 | Dm7b5 | G7 | Abmaj7 | G7sus4 G7
    key: C minor
    bright: [-0.5, 0.3]
    play: {horn: bridge, keys: held, bass: easy, drums: smooth+splash smooth*6 fill, hands: hands,
           clav: rest*4 clav*4, section: bridge harmony}
  break:
    chords: Cm9 | F9
    bright: [0.5, 0.8]
    play: {bass: riff, keys: shout, drums: one+splash flams, hands: bell, section: shout}
  solo:
    chords: Cm9 | F9 | Cm9 | F9
    play: {solo: solo, keys: comp, bass: riff, drums: beat+splash one fill, clav: clav, hands: bell, section: replies}
  out:
    <<: *answer
    bright: [0.5, 0.3]
    play: {horn: strut home, keys: comp, bass: riff*2 moving*2 riff, drums: beat+splash beat+open*2 one fill,
           clav: clav, hands: bell, section: strut home harmony}
