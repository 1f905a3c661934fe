# The rivals. A replay picks its rivals from this list again, so keep its order and its vehicles.
rivals:
  - name: Anchor
    about: Brakes last, and then all at once.
    manner: late braker
    vehicles: [muscle, climber, hover, liner, shard, tug]
    paint: blue
    livery: stripes
    rims: white
    smoke: white
    number: 40
  - name: Peacock
    about: Has never met a bend too gentle to drift.
    manner: showman
    vehicles: [coupe, runner, dart, minnow, gyre, razor]
    paint: teal
    livery: chevrons
    rims: gold
    smoke: violet
    number: 9
  - name: Deadbolt
    about: Watches the mirrors more than the road.
    manner: blocker
    vehicles: [muscle, walker, hover, hauler, static, tug]
    paint: red
    livery: two_tone
    rims: black
    smoke: white
    number: 77
  - name: Silk
    about: Slides only where it pays, and never slips up.
    manner: smooth
    vehicles: [coupe, walker, dart, liner, static]
    paint: white
    livery: sash
    rims: stock
    smoke: white
    number: 5
  - name: Fuse
    about: Quick for three corners. Then anything.
    manner: wild
    vehicles: [hatch, runner, dart, parcel, shard, razor]
    paint: yellow
    livery: tiger
    rims: black
    smoke: amber
    number: 13
  - name: Magpie
    about: Steals places on the way into hairpins.
    manner: late braker
    vehicles: [hatch, climber, hover, parcel, squall, scuttler]
    paint: black
    livery: stripes
    rims: white
    smoke: white
    number: 2
  - name: Encore
    about: Would rather be watched than win.
    manner: showman
    vehicles: [hatch, walker, hover, minnow, gyre]
    paint: pink
    livery: stripes
    rims: white
    smoke: pink
    number: 22
  - name: Bollard
    about: Is wherever you wanted to be.
    manner: blocker
    vehicles: [rally, climber, hover, parcel, squall, tug]
    paint: orange
    livery: chevrons
    rims: white
    smoke: white
    number: 88
  - name: Metronome
    about: Drives the same lap every time.
    manner: smooth
    vehicles: [rally, runner, dart, minnow, static, scuttler]
    paint: violet
    livery: nose
    rims: cyan
    smoke: white
    number: 60
  - name: Gravel
    about: Thinks of the verge as part of the road.
    manner: wild
    vehicles: [rally, walker, hover, hauler, squall, scuttler]
    paint: lime
    livery: tiger
    rims: gold
    smoke: green
    number: 31
  - name: Eleventh
    about: Named for the hour at which the brakes go on.
    manner: late braker
    vehicles: [coupe, climber, dart, hauler, shard, razor]
    paint: red
    livery: sash
    rims: gold
    smoke: red
    number: 11
  - name: Halo
    about: The champion, and sideways about it.
    manner: showman
    vehicles: [muscle, runner, dart, liner, gyre]
    paint: white
    livery: nose
    rims: gold
    smoke: blue
    number: 1
