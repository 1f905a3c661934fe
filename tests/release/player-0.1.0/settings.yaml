# The settings that you changed in the menus. Delete a line to get its default back.
version: 1
camera:
  mode: race
  field_of_view: 62.0
player:
  vehicle: barge
  paint: violet
  units: mph
graphics:
  quality: low
audio:
  master: 0.5
hud:
  scale: 1.2
controls:
  dead_zone: 0.2
  bindings:
    accelerate:
      keys: [i]
      pad: [axis2 1..-1]
    brake:
      keys: [k]
      pad: [axis3 1..-1]
    left:
      keys: [j]
      pad: [axis0-]
    right:
      keys: [l]
      pad: [axis0+]
    handbrake:
      keys: [lshift]
      pad: [button4]
    camera:
      keys: [v]
      pad: [dpad_left]
    look_back:
      keys: [m]
