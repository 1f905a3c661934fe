# All that has to be won, with its name. Whatever is not listed here is the player's from the start.
names:
  vehicle:
    parcel: Parcel
    liner: Liner
    hauler: Hauler
    gyre: Gyre
    shard: Shard
    static: Static
    squall: Squall
    scuttler: Scuttler
    razor: Razor
    tug: Tug
  wing:
    none: Bare tail
    lip: Lip wing
    tall: Tall wing
  bumpers:
    splitter: Splitter
    guards: Bumper guards
  arches:
    wide: Wide arches
  rim_style:
    star: Star rims
    mesh: Mesh rims
    dish: Dish rims
    fan: Fan rims
    steel: Steel rims
    split: Split rims
    rally: Rally rims
  rims:
    gold: Gold rims
    white: White rims
    black: Black rims
    red: Red rims
    cyan: Cyan rims
    lime: Lime rims
    silver: Silver rims
    graphite: Graphite rims
    bronze: Bronze rims
    blue: Blue rims
    pink: Pink rims
    violet: Violet rims
    copper: Copper rims
    body: Rims in the body's colour
  smoke:
    red: Red smoke
    amber: Amber smoke
    green: Green smoke
    blue: Blue smoke
    violet: Violet smoke
    pink: Pink smoke
    teal: Teal smoke
    yellow: Yellow smoke
    black: Black smoke
  finish:
    matte: Matte finish
    metallic: Metallic finish
    pearl: Pearl finish
  paint:
    coral: Coral paint
    apricot: Apricot paint
    butter: Butter paint
    pistachio: Pistachio paint
    mint: Mint paint
    sky: Sky paint
    lilac: Lilac paint
    blush: Blush paint
    cream: Cream paint
    slate: Slate paint
    wine: Wine paint
    rust: Rust paint
    mustard: Mustard paint
    forest: Forest paint
    petrol: Petrol paint
    navy: Navy paint
    plum: Plum paint
    magenta: Magenta paint
    silver: Silver paint
    graphite: Graphite paint
    brick: Brick paint
    copper: Copper paint
    sand: Sand paint
    olive: Olive paint
    sage: Sage paint
    denim: Denim paint
    indigo: Indigo paint
    cocoa: Cocoa paint
    stone: Stone paint
    ice: Ice paint
    any: Paint mixer
  livery:
    stripes: Stripes livery
    sash: Sash livery
    two_tone: Two-tone livery
    chevrons: Chevrons livery
    tiger: Tiger livery
    nose: Nose livery
    sunset: Sunset livery
    flames: Flames livery
    chequer: Chequer livery
    works: Works livery
    comet: Comet livery
  shape:
    frame: Frame layer
    wedge: Wedge layer
    diamond: Diamond layer
    hexagon: Hexagon layer
    star: Star layer
    chevron: Chevron layer
    arrow: Arrow layer
    bolt: Bolt layer
    flame: Flame layer
    swoosh: Swoosh layer
    crescent: Crescent layer
    heart: Heart layer
    cross: Cross layer
    chequer: Chequer layer
    dots: Dots layer
    bars: Bars layer
    crown: Crown layer
    wave: Wave layer
    drop: Drop layer
    leaf: Leaf layer
    gear: Gear layer
    sun: Sun layer
    peaks: Peaks layer
    fish: Fish layer
# Those that are found on the Island. The two vehicles can be won in the Tour as well.
island:
  - vehicle.scuttler
  - vehicle.tug
  - paint.sand
  - paint.sage
  - paint.stone
  - paint.forest
  - paint.petrol
  - paint.rust
  - paint.olive
  - shape.wave
  - shape.fish
  - shape.leaf
  - shape.peaks
  - shape.sun
  - rim_style.rally
  - bumpers.guards
  - livery.sunset
