# How the props that grow or lie about are drawn. A number is how far the wind moves a plant's top, from 0 to 1.

# They dissolve where they would hide the player. From afar only the taller half is drawn.
trees:
  tree: 0.3
  oak: 0.22
  maple: 0.3
  cherry: 0.3
  willow: 0.5
  poplar: 0.45
  birch: 0.55
  dead_tree: 0
  pine: 0.15
  fir: 0.12
  spruce: 0.2
  larch: 0.25
  scots_pine: 0.25
  snag: 0
  snow_pine: 0
  snow_fir: 0
  snow_spruce: 0
  palm: 0.8
  leaning_palm: 0.8
  fan_palm: 0.4
  cactus: 0
  organ_cactus: 0
  yucca: 0
  burnt_tree: 0
  burnt_pine: 0
  bamboo: 0.6
  leaning_bamboo: 0.6
  banana: 0.5

# From afar only the taller half is drawn.
rocks: [rock, pinnacle, boulder, slab, clinker, basalt]

undergrowth:
  cane: 0.5
  bush: 0.1
  shrub: 0.15
  sapling: 0.35
  young_fir: 0.08
  agave: 0
  prickly_pear: 0
  stump: 0
  log: 0
  moss: 0
  silversword_bloom: 0.08

# Too small or too thin to cast a shadow.
ground_cover:
  rice: 0.2
  tuft: 0.3
  tall_grass: 0.5
  flowers: 0.25
  lupins: 0.3
  reeds: 0.7
  fern: 0.2
  leaves: 0.3
  maple_leaves: 0.3
  petals: 0.3
  pebbles: 0
  scree: 0
  silversword: 0

# They have one simple mesh, which is drawn at any distance.
far_woods: [spire, far_fir, far_snow_fir, copse, far_poplar]
