version: 1
name: The Stairs
about: Up five hairpins to the snow on the Horn, and down the far side to the sea.
based_on: island
time: dawn
route: {through: [[300, -90], [250, 220], [275, 583], [520, 505], [760, 498]], loop: false}
