# What the track editor calls a track's keys. A name has room for about 16 letters.
# `hills.edge` is the edge of a hill, and `edge` that of anything else. `size.0` is the first of a key's numbers.
track key:
  # The track and its land
  track.name: Name | What the menus call it.
  track.about: Description | One line for the menus.
  theme: Setting | The place that gives it its colours, trees and sounds.
  time: Time of day | On Auto, the setting's own.
  weather: Weather | Rain and snow lower the grip.
  rivals: Roaming rivals | How many cruise its roads in free roam.
  seed: Variation | Another number gives other hills and scenery.
  land.surface: Ground | What open ground is made of. Steep ground is rock.
  relief: Hill height | How much the land rolls by itself.
  land.scale: Hill spacing | From one of its hills to the next.
  rise: Valley depth | How far the land climbs away from the road. Below 0 it sinks.
  land.reach: Valley width | Over what distance it does so.
  terraces: Rock steps | The height of the steps that the land is worn into.
  paddy_step: Terrace step | From one rice terrace to the next.
  water: Water level | Of the sea and every lake. On Auto there is no water.
  scenery: Scenery | How many of the setting's trees, rocks and buildings it has.
  land.ramp: Slope | With no road, how steeply the plain rises to the north.
  day: Day passes | In free roam, the time and the weather move on.
  day.minutes: Day's length | From one dawn to the next.
  day.rain: Rain | How much of the time it lasts.
  day.fog: Fog | How much of the time it lasts.
  # Whatever stands somewhere
  at.0: East | Its place on the map. Below 0 is west.
  at.1: North | Its place on the map. Below 0 is south.
  at.2: Level | Needed only on a deck, or where roads lie over each other.
  to.0: End, east | Its place on the map. Below 0 is west.
  to.1: End, north | Its place on the map. Below 0 is south.
  through.0: Point {number}, east | Its place on the map. Below 0 is west.
  through.1: Point {number}, north | Its place on the map. Below 0 is south.
  through.2: Point {number}, shore | How wide it is here. A wide shore is a beach, and a narrow one a cliff.
  heading: Direction | Where it faces, by the compass. North is up.
  size.0: Width | Its size from side to side.
  size.1: Length | Its size in its direction.
  size.2: Height | How tall it is.
  width: Width | Its size from side to side.
  round: Roundness | From square corners to round ends.
  edge: Border | How wide its ragged border is.
  cover: Cover | How much of it is filled.
  level: Level | How high it lies. On Auto, on the ground.
  height: Level | How high it lies.
  count: Number | How many there are.
  spacing: Spacing | From one to the next.
  tiers: Stacked | How many stand on top of each other.
  turn: Turn each | Anticlockwise.
  scale: Size | Against its usual size.
  colour: Colour | Step through the colours, or choose this row to type a code.
  kind: Kind | What it is.
  name: Name | What the map calls it.
  id: Saved as | With a word here, a player's progress survives a new name.
  depth: Depth | How deep it is.
  loop: Loop | Off, it runs from point to point.
  # Roads
  roads.name: Road's name | What the map calls it.
  points.name: Corner's name | The menu lists it, and its arrow shows it.
  points.radius: Corner radius | On Auto, as wide as fits.
  points.at.2: Height | Heights blend between the points that have one.
  points.width: Width | From this point on.
  points.bank: Banking | How far corners lean inward, from this point on.
  points.surface: Surface | From this point on.
  barrier: Barrier | From this point on. Auto guards tight corners and drops.
  span: Built as | From this point on. A crossing is bridged by itself.
  rubble: Rubble | How high the rocks are, from this point on.
  jump: Jump | How high a kicker stands here.
  pieces.length: Length | Along the road.
  pieces.height: Height | How tall it is.
  pieces.side: Starts on | The side of the first obstacle, or of the quick way.
  pieces.angle: Banking | How steep it is at its rim.
  pieces.reach: Reach | How far it runs to each side.
  pieces.gap: Open gap | Whether there is a drop in its middle.
  period: Repeats every | The time from one round to the next.
  delay: Delay | How much later it first comes.
  tandem.length: Length | Along the road.
  # Land
  hills.height: Height | Above the land around it.
  hills.edge: Slope width | On Auto, its slopes meet in a summit.
  shore: Shore | How wide it is here. A wide shore is a beach, and a narrow one a cliff.
  quay: Quay walls | In place of a shore.
  rice: Planted | The other fields are open water.
  ripe: Ripe | How many of the planted fields are golden.
  paddies.bank: Walls of | What its steps are faced with.
  rim: Rim level | How high it lies.
  foot: Foot level | Where its slopes end.
  flank: Slope width | From the rim to the foot.
  plume: Ash cloud | How high it rises.
  pads.surface: Surface | What it is paved with.
  marking: Markings | What is painted on it.
  districts.surface: Ground | On Auto, that of the land around it.
  plateaus.level: Level | How high it lies.
  plateaus.edge: Slope width | From its top to the land around it.
  rough: Bumps | How high they are. At the water's level they make pools.
  marsh: Marsh | Its water is murky, and has no sandy shore.
  top: Top level | How high it lies.
  climb: Has ledges | They lead up its wall like a stair. Drag the handle to where they start.
  climb.0: Ledges, east | Its place on the map. Below 0 is west.
  climb.1: Ledges, north | Its place on the map. Below 0 is south.
  cliffs.step: Ledge height | From one to the next.
  ledge: Ledge size | How long and wide each is.
  rivers.bank: River bank | How wide the slope on each side is.
  heights.0: Lowest | The height of its rocks.
  heights.1: Highest | The height of its rocks.
  # Scenery
  landmarks.name: Which | Choose this row to see them all.
  prop: Which | Choose this row to see them all.
  props: Prop {number} | Choose this row to see them all.
  tint: Colour | Step through the colours, or choose this row to type a code.
  tints: Colour {number} | Step through the colours, or choose this row to type a code.
  floors: Floors | Under its roof. Each is 7 m high.
  spacing.0: Space across | From one to the next.
  spacing.1: Space along | From one to the next.
  areas.rows: In rows | Off, they are scattered.
  face_road: Face the road | Each turns to the nearest road.
  sizes.0: Smallest | Against its usual size.
  sizes.1: Largest | Against its usual size.
  margin: Road margin | What is kept free beside every road.
  ground: Stand on | They stand only on this.
  to: Has an end | On, the row is filled up to a place.
  breakables.side: Follows edge | The side of the road that the row runs along.
  breakables.route: Follows | The road or course that the row runs along.
  breakables.gap: From the edge | Barriers stand about 2 m from it.
  breakables.rows: Rows | How many stand side by side.
  # Obstacles
  ramps.height: Height | How tall it is.
  ramps.angle: Steepness | Of the way up.
  ramps.step: Step height | With none it is smooth.
  deck: Level top | How long it is.
  down: Way down | How steep the far side is. On Auto it is a drop.
  mass: Weight | Of each one.
  lift: Above ground | How high its underside is.
  ring: Ring radius | With none they stand in a row.
  travel.0: Travels east | How far a platform goes, there and back.
  travel.1: Travels north | How far a platform goes, there and back.
  travel.2: Travels up | How far a platform goes, there and back.
  spin: Spin | How fast a platform turns.
  # Free roam
  parked.vehicle: Vehicle | It waits here in free roam.
  challenges.about: Description | One line that says what to do.
  challenges.vehicle: Start in | What the player must be in.
  goal: Goal | What is asked.
  target: Target | What it takes to pass.
  hidden: Hidden | It is not on the map until it has been seen.
  reward: Prize | Only the game's own tracks pay it.
  parks: Vehicle to find | It waits here in free roam.
  needs: Needs {number} | What it takes to get there. The map shows it.
  gates.vehicle: From here, in | What the player must be in.
  move: In the gate | What is asked.
  places.radius: Visit radius | Coming this close counts as a visit.
point of the compass, short: {0: N, 45: NE, 90: E, 135: SE, 180: S, 225: SW, 270: W, 315: NW}
time of day: {dawn: Dawn, day: Day, dusk: Dusk, night: Night}
weather: {clear: Clear, rain: Rain, fog: Fog, snow: Snow}
surface: {
  tarmac: Tarmac, gravel: Gravel, grass: Grass, snow: Snow, ice: Ice, water: Water, rock: Rock, ash: Ash, mud: Mud,
  concrete: Concrete,
}
track key's value: {
  auto: Auto, none: None, rail: Guard rail, wall: Wall,
  ground: On the ground, ledge: Ledge, bridge: Bridge, tunnel: Tunnel, ramp: Ramp,
  left: Left, right: Right, both: Both, earth: Earth, stone: Stone, rings: Rings, bays: Parking bays, lanes: Lanes,
  decks: Car park, block: Building, core: Concrete tower, land: Land, pad: Paved area, water: Water,
  cone: Cones, crate: Crates, seesaw: See-saw, platform: Platform,
  main: Road, rough: Walker course, relay: Relay, pass: Drive through, drift: Drift, stop: Stop,
}
