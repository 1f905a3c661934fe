# The settings that you changed in the menus. Delete a line to get its default back.
version: 1
player:
  vehicle: mule
  livery: stripes
  rims: white
  smoke: blue
  gearbox: manual  # automatic is for visitors
camera:
  mode: bonnet
graphics:
  quality: low
  render_scale: 0.75

# Quieter, for the evenings.
audio:
  music: 0.25
network:
  name: Zoë
  contact: false

# My left-handed keys
controls:
  bindings:
    accelerate:
      keys: [i]
      pad: [axis2 1..-1]
    look_back:
      keys: [h]
    camera:
      keys: [m]
# hud: {scale: 1.2}
