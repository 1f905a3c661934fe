version: 1
name: Touch and Go
about: Through the hangar, down the runway and over its jump, under the airship.
based_on: island
time: dusk
route: {through: [[-745, -473], [-800, -550], [-600, -715], [-540, -602], [-640, -388]], loop: true}
