# Each cup's trophy, by the cup's id. Any other cup gets a mix of these. The colour is also its podium's.
# tools/props/ceremony/cups.py models the bodies and the emblems.
milkround: {body: cup, emblem: bottle, colour: 3f9ad8}
rookie: {body: cup, emblem: star, colour: f0603c}
seaside: {body: bowl, emblem: sun, colour: 28b0b8}
wayfarer: {body: temple, emblem: compass, colour: 3ab08a}
backroads: {body: urn, emblem: pine, colour: 4c9a48}
stilts: {body: temple, emblem: legs, colour: e8a020}
harbour: {body: cup, emblem: anchor, colour: 2c68c8}
regatta: {body: bowl, emblem: wave, colour: 2fb4e0}
summit: {body: urn, emblem: peak, colour: 6c84e0}
carnival: {body: spiral, emblem: balloon, colour: e84c98}
baton: {body: temple, emblem: batons, colour: 9a5ce0}
midnight: {body: urn, emblem: moon, colour: 6440c8}
islander: {body: bowl, emblem: palm, colour: 20b890}
redline: {body: spiral, emblem: bolt, colour: e02c38}
champions: {body: cup, emblem: crown, colour: b82450}
longhaul: {body: spiral, emblem: arrow, colour: d87830}
laurels: {body: wreath, emblem: star, colour: 1c8c64}
