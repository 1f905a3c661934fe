# What the paint shop calls a look's values.
colour: {
  red: Red, orange: Orange, yellow: Yellow, lime: Lime, teal: Teal, blue: Blue, violet: Violet, pink: Pink,
  white: White, black: Black, coral: Coral, apricot: Apricot, butter: Butter, pistachio: Pistachio, mint: Mint,
  sky: Sky, lilac: Lilac, blush: Blush, cream: Cream, slate: Slate, wine: Wine, rust: Rust, mustard: Mustard,
  forest: Forest, petrol: Petrol, navy: Navy, plum: Plum, magenta: Magenta, silver: Silver, graphite: Graphite,
  brick: Brick, copper: Copper, sand: Sand, olive: Olive, sage: Sage, denim: Denim, indigo: Indigo, cocoa: Cocoa,
  stone: Stone, ice: Ice, sulphur: Sulphur, moss: Moss, pine: Pine, wood: Wood, grey: Grey,
}
finish:
  gloss: Gloss | Wet and deep, with sharp reflections.
  matte: Matte | Soft, with no reflections.
  metallic: Metallic | Bright where it faces the light, and dark where it turns away.
  pearl: Pearl | Its colour shifts toward the edges.
place for a part: {wing: Wing, bumpers: Bumpers, arches: Wheel arches}
part of a car: {
  stock: Stock, none: None, lip: Lip, tall: Tall, splitter: Splitter, guards: Guards, wide: Wide,
  star: Star, mesh: Mesh, dish: Dish, fan: Fan, steel: Steel, split: Split, rally: Rally,
}
stance:
  drop: Lower | Brings the body down over its wheels.
  camber: Tilt | Leans the tops of the wheels inward.
  spread: Widen | Pushes the wheels out to the arches.
layer:
  stripe: Stripe | Adds a band that runs right round the body.
  shape: Shape | Adds a circle, a star, a flame or another shape.
  text: Text | Adds your own words.
  picture: Picture | Adds a PNG of your own.
layer's slider:
  size: Size | How large it is.
  stretch: Width | Stretches or squeezes it.
  turn: Turn | Anticlockwise.
  opacity: Cover | With less, what is under it shows through.
  repeat: Repeat | From one stripe to the next, all over the body.
  sweep: Sweep | Bends it into a V where it goes round the body.
side of a vehicle: {left: Left, right: Right, top: Top, front: Front, back: Back}
shape: {
  circle: Circle, ring: Ring, square: Square, rounded: Rounded, frame: Frame, triangle: Triangle, wedge: Wedge,
  slant: Slant, diamond: Diamond, hexagon: Hexagon, star: Star, chevron: Chevron, arrow: Arrow, bolt: Bolt,
  flame: Flame, swoosh: Swoosh, crescent: Crescent, heart: Heart, cross: Cross, chequer: Chequer, dots: Dots,
  bars: Bars, crown: Crown, wave: Wave, drop: Drop, leaf: Leaf, gear: Gear, sun: Sun, peaks: Peaks, fish: Fish,
}
livery: {
  plain: Plain, stripes: Stripes, sash: Sash, two_tone: Two-tone, chevrons: Chevrons, tiger: Tiger, nose: Nose,
  sunset: Sunset, flames: Flames, chequer: Chequer, works: Works, comet: Comet,
}
