# The rivals. A replay picks its rivals from this list again, so keep its order and its vehicles.
rivals:
  - name: Anchor
    about: Brakes last, and then all at once.
    manner: late braker
    vehicles: [muscle, climber, hover, liner, shard, tug]
    paint: blue
    trim: [stripes, white, white]
  - name: Peacock
    about: Has never met a bend too gentle to drift.
    manner: showman
    vehicles: [coupe, runner, dart, minnow, gyre, razor]
    paint: teal
    trim: [chevrons, gold, violet]
  - name: Deadbolt
    about: Watches the mirrors more than the road.
    manner: blocker
    vehicles: [muscle, walker, hover, hauler, static, tug]
    paint: red
    trim: [two_tone, black, white]
  - name: Silk
    about: Slides only where it pays, and never slips up.
    manner: smooth
    vehicles: [coupe, walker, dart, liner, static]
    paint: white
    trim: [sash, stock, white]
  - name: Fuse
    about: Quick for three corners. Then anything.
    manner: wild
    vehicles: [hatch, runner, dart, parcel, shard, razor]
    paint: yellow
    trim: [tiger, black, amber]
  - name: Magpie
    about: Steals places on the way into hairpins.
    manner: late braker
    vehicles: [hatch, climber, hover, parcel, squall, scuttler]
    paint: black
    trim: [stripes, white, white]
  - name: Encore
    about: Would rather be watched than win.
    manner: showman
    vehicles: [hatch, walker, hover, minnow, gyre]
    paint: pink
    trim: [stripes, white, pink]
  - name: Bollard
    about: Is wherever you wanted to be.
    manner: blocker
    vehicles: [rally, climber, hover, parcel, squall, tug]
    paint: orange
    trim: [chevrons, white, white]
  - name: Metronome
    about: Drives the same lap every time.
    manner: smooth
    vehicles: [rally, runner, dart, minnow, static, scuttler]
    paint: violet
    trim: [nose, cyan, white]
  - name: Gravel
    about: Thinks of the verge as part of the road.
    manner: wild
    vehicles: [rally, walker, hover, hauler, squall, scuttler]
    paint: lime
    trim: [tiger, gold, green]
  - name: Eleventh
    about: Named for the hour at which the brakes go on.
    manner: late braker
    vehicles: [coupe, climber, dart, hauler, shard, razor]
    paint: red
    trim: [sash, gold, red]
  - name: Halo
    about: The champion, and sideways about it.
    manner: showman
    vehicles: [muscle, runner, dart, liner, gyre]
    paint: white
    trim: [nose, gold, blue]
