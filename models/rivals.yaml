# The rivals. A replay picks its rivals from this list again, so keep its order, its vehicles and its paints.
# A look is as in docs/looks.md, with its layers placed on the coupe. Each stripe costs every frame on `low`, so
# a look has two or three, which also share one shader. Lines and portraits are in rivals/.
rivals:
  - name: Anchor
    about: Brakes last, and then all at once.
    manner: late braker
    home: archipelago
    signature: muscle
    vehicles: [muscle, climber, hover, liner, shard, tug]
    paint: blue
    look:
      {number: 40, rim_style: steel, rim_colour: white, wing: none, bumpers: guards, spread: 0.5, layers: [
        {kind: stripe, side: right, y: -0.5, size: 0.6, colour: 12224f, mirrored: true},
        {kind: stripe, side: right, y: -0.18, size: 0.07, colour: white, mirrored: true},
        {kind: stripe, side: top, y: -1.45, size: 0.3, colour: white},
        {shape: ring, side: top, y: 1.4, size: 0.72, colour: white},
        {shape: arrow, side: top, y: 1.4, size: 0.3, turn: 90, colour: white}]}
  - name: Peacock
    about: Has never met a bend too gentle to drift.
    manner: showman
    home: pass
    signature: coupe
    vehicles: [coupe, runner, dart, minnow, gyre, razor]
    paint: teal
    look:
      {number: 9, finish: pearl, rim_style: mesh, rim_colour: gold, wing: tall, bumpers: splitter, arches: wide,
       drop: 1, camber: 1, spread: 0.8, smoke: violet, layers: [
        {kind: stripe, side: top, y: -2.15, size: 1.7, turn: -38, colour: 34208a, mirrored: true},
        {kind: stripe, side: top, y: -0.95, size: 0.16, turn: -38, colour: e8b83a, mirrored: true},
        {shape: circle, side: top, y: 1.4, size: 0.7, stretch: 0.75, colour: e8b83a},
        {shape: circle, side: top, y: 1.46, size: 0.42, stretch: 0.85, colour: 34208a}]}
  - name: Deadbolt
    about: Watches the mirrors more than the road.
    manner: blocker
    home: canyon
    signature: hauler
    vehicles: [muscle, walker, hover, hauler, static, tug]
    paint: red
    look:
      {number: 77, finish: matte, rim_style: dish, rim_colour: black, bumpers: guards, arches: wide, spread: 1, layers: [
        {kind: stripe, side: right, y: -0.7, size: 1.1, turn: -3.4, colour: 26282e, mirrored: true},
        {kind: stripe, side: top, size: 0.85, turn: 90, colour: 26282e},
        {shape: circle, side: top, y: 1.3, size: 0.3, colour: d9b25a},
        {shape: triangle, side: top, y: 1.5, size: 0.36, stretch: 0.7, turn: 180, colour: d9b25a}]}
  - name: Silk
    about: Slides only where it pays, and never slips up.
    manner: smooth
    home: paddies
    signature: liner
    vehicles: [coupe, walker, dart, liner, static]
    paint: white
    look:
      {number: 5, finish: pearl, rim_style: fan, rim_colour: silver, wing: none, drop: 0.6, layers: [
        {kind: stripe, side: right, x: -0.9, y: -0.08, size: 0.36, turn: 24, sweep: -0.25, colour: c4304f, mirrored: true},
        {kind: stripe, side: right, x: -0.2, y: -0.08, size: 0.05, turn: 24, sweep: -0.25, colour: 2f8f78, mirrored: true},
        {shape: crescent, side: top, y: 1.45, size: 0.45, colour: c4304f}]}
  - name: Fuse
    about: Quick for three corners. Then anything.
    manner: wild
    home: volcano
    signature: razor
    vehicles: [hatch, runner, dart, parcel, shard, razor]
    paint: yellow
    look:
      {number: 13, rim_style: star, rim_colour: black, wing: tall, bumpers: splitter, drop: 0.4, smoke: amber, layers: [
        {kind: stripe, side: right, x: -1.85, size: 1.3, turn: 60, colour: black, mirrored: true},
        {kind: stripe, side: right, x: -0.95, size: 0.1, turn: 60, colour: red, mirrored: true},
        {shape: flame, side: right, x: 0.7, y: -0.05, size: 0.6, stretch: 1.3, flipped: true, colour: red, mirrored: true},
        {shape: bolt, side: top, y: 1.35, size: 1.0, colour: black}]}
  - name: Magpie
    about: Steals places on the way into hairpins.
    manner: late braker
    home: docks
    signature: parcel
    vehicles: [hatch, climber, hover, parcel, squall, scuttler]
    paint: black
    look:
      {number: 2, finish: metallic, rim_style: split, rim_colour: silver, wing: lip, drop: 0.7, camber: 0.4, layers: [
        {kind: stripe, side: right, x: -1.0, size: 0.55, turn: 32, colour: white, mirrored: true},
        {kind: stripe, side: right, x: -1.75, size: 0.22, turn: 32, colour: 1f9fd8, mirrored: true},
        {shape: diamond, side: top, y: 1.4, size: 0.8, colour: white}]}
  - name: Encore
    about: Would rather be watched than win.
    manner: showman
    home: playground
    signature: minnow
    vehicles: [hatch, walker, hover, minnow, gyre]
    paint: pink
    look:
      {number: 22, rim_style: star, rim_colour: white, wing: tall, drop: 0.5, camber: 0.7, smoke: pink, layers: [
        {kind: stripe, side: top, x: 0.36, size: 0.2, turn: 90, colour: white, mirrored: true},
        {kind: stripe, side: right, y: -0.6, size: 0.7, colour: 5a2a9a, mirrored: true},
        {shape: star, side: top, y: 1.4, size: 0.9, turn: 180, colour: yellow},
        {shape: star, side: right, x: -1.55, y: 0.1, size: 0.36, turn: -15, colour: yellow, mirrored: true}]}
  - name: Bollard
    about: Is wherever you wanted to be.
    manner: blocker
    home: carpark
    signature: tug
    vehicles: [rally, climber, hover, parcel, squall, tug]
    paint: orange
    look:
      {number: 88, rim_style: steel, rim_colour: white, wing: none, bumpers: guards, arches: wide, spread: 1, layers: [
        {kind: stripe, side: top, y: 1.45, size: 0.36, colour: white},
        {kind: stripe, side: top, y: -1.1, size: 0.36, colour: white},
        {shape: bars, side: back, y: -0.05, size: 0.5, stretch: 3, colour: white}]}
  - name: Metronome
    about: Drives the same lap every time.
    manner: smooth
    home: glacier
    signature: static
    vehicles: [rally, runner, dart, minnow, static, scuttler]
    paint: violet
    look:
      {number: 60, finish: metallic, rim_style: fan, rim_colour: cyan, wing: lip, bumpers: splitter, drop: 0.5, layers: [
        {kind: stripe, side: top, size: 0.05, repeat: 0.43, colour: 5fe0f0},
        {kind: stripe, side: top, size: 0.3, turn: 90, colour: white},
        {kind: stripe, side: right, y: -0.6, size: 0.7, colour: 231347, mirrored: true}]}
  - name: Gravel
    about: Thinks of the verge as part of the road.
    manner: wild
    home: island
    signature: squall
    vehicles: [rally, walker, hover, hauler, squall, scuttler]
    paint: lime
    look:
      {number: 31, finish: matte, rim_style: rally, rim_colour: gold, wing: tall, bumpers: guards, arches: wide,
       spread: 0.6, smoke: green, layers: [
        {kind: stripe, side: right, y: -0.6, size: 0.95, turn: -6, colour: 5a3d24, mirrored: true},
        {kind: stripe, side: top, y: -1.75, size: 0.25, colour: white},
        {shape: dots, side: right, x: -1.3, y: 0.12, size: 0.5, flipped: true, colour: 5a3d24, mirrored: true},
        {shape: chevron, side: top, y: 1.35, size: 0.8, turn: 90, colour: 5a3d24}]}
  - name: Eleventh
    about: Named for the hour at which the brakes go on.
    manner: late braker
    home: city
    signature: shard
    vehicles: [coupe, climber, dart, hauler, shard, razor]
    paint: red
    look:
      {number: 11, finish: metallic, rim_style: split, rim_colour: gold, wing: lip, bumpers: splitter, drop: 0.9,
       spread: 0.5, smoke: red, layers: [
        {kind: stripe, side: top, x: 0.17, size: 0.18, turn: 90, colour: f3e6c4, mirrored: true},
        {kind: stripe, side: right, x: -2.1, size: 1.0, turn: 50, colour: 1a1030, mirrored: true},
        {kind: stripe, side: right, x: -1.3, size: 0.07, turn: 50, colour: e8b83a, mirrored: true}]}
  - name: Halo
    about: The champion, and sideways about it.
    manner: showman
    home: city
    signature: gyre
    vehicles: [muscle, runner, dart, liner, gyre]
    paint: white
    look:
      {number: 1, finish: pearl, rim_style: dish, rim_colour: gold, wing: tall, bumpers: splitter, arches: wide,
       drop: 0.8, camber: 0.6, spread: 0.8, smoke: blue, layers: [
        {kind: stripe, side: right, y: -0.6, size: 0.9, turn: -9, colour: e8b83a, mirrored: true},
        {kind: stripe, side: right, y: -0.09, size: 0.05, turn: -9, colour: 2a4fb8, mirrored: true},
        {shape: ring, side: top, y: 1.38, size: 0.85, colour: e8b83a},
        {shape: ring, side: top, y: -0.4, size: 0.8, colour: e8b83a}]}
