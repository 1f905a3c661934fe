version: 1
name: Amber Wood
about: Over the viaduct, on gravel under the old tree, and through the marble quarry.
based_on: island
route: {through: [[150, 51], [-135, -2], [-392, -20], [-620, 262], [-420, 578], [-607, 700]], loop: false}
