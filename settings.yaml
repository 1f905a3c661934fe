# Sidestep's settings. Save this file while the game runs, and it applies at once.
# What you change in the menus is saved in your own folder, and wins over this file: see `sidestep settings`.
version: 1                          # The version of this file's format.
camera:
  mode: third_person                # Where the camera sits. (first_person, third_person, race, fixed, bonnet, high)
  damping: 5                        # How closely its rotation follows; 10 is very close. (0.25 to 100 1/s)
  field_of_view: 55                 # From the top of the picture to the bottom. (30 to 100 °)
  motion: true                      # Off removes all shake, roll, bob and flashing.
player:
  vehicle: coupe                    # The vehicle that the player starts in.
  paint: stock                      # The colour of a vehicle that has no look of its own. (stock, red, orange, yellow, lime, teal, blue, violet, pink, white, black)
  livery: plain                     # That vehicle's pattern. The Tour's cups earn these. (plain, stripes, sash, two_tone, chevrons, tiger, nose)
  rims: stock                       # That vehicle's rims, if it is a car. (stock, gold, white, black, red, cyan, lime)
  smoke: white                      # That vehicle's tyre smoke, if it is a car. (white, red, amber, green, blue, violet, pink, teal, yellow, black)
  gearbox: automatic                # Who changes gear. (automatic, manual)
  units: kmh                        # The speedometer's unit. (kmh, mph)
  language: auto                    # The language of the menus and the HUD; auto follows the system.
  unlock_all: false                 # Opens every cup, vehicle and part. What you win is still kept.
graphics:
  quality: auto                     # Low needs no graphics card, medium suits a laptop; auto measures. (low, medium, high, auto)
  size: [1280, 720]                 # The window's width and height. Until you choose, it suits the screen.
  render_scale: 1                   # The world's share of that size: 0.5 to 1, or auto.
  vsync: true                       # Wait for the screen's refresh. Applies at the next start.
  frame_limit: 0                    # The most frames a second; 0 sets no limit. (0 to 500 1/s)
  fullscreen: false                 # Fill the screen.
audio:
  master: 0.8                       # The volume of everything. (0 to 1)
  engine: 1                         # The volume of engines, servos and turbines. (0 to 1)
  effects: 1                        # The volume of tyres, impacts, ambience and menus. (0 to 1)
  music: 0.7                        # The volume of the music. (0 to 1)
  own_music: true                   # Play the files in your music folder instead, if there are any.
hud:
  scale: 1                          # The size of dials, map and prompts. (0.7 to 1.5)
  hints: true                       # Show a vehicle's keys until you have used them.
  corner_calls: stages              # Where an arrow calls the next corner, and how tight it is. (stages, always, never)
access:
  text_size: normal                 # The size of the text in menus. (normal, large, largest)
  captions: false                   # Write out the sounds that carry news, and show their side.
network:
  name: Player                      # Your name: on the boards, in your replays and in network games.
  port: 47474                       # The UDP port that games are hosted and looked for on. (1 to 65535)
  bind: 0.0.0.0                     # The address to host and search from; this one is all of them.
  search: 255.255.255.255           # Where games are looked for; this one is the network of each adapter.
  contact: true                     # Whether vehicles touch in the games that you host.
controls:
  assist: 'off'                     # Steadies drifts and steers off walls. It shows beside a record. (off, light, full)
  dead_zone: 0.12                   # How far a stick moves before it counts. (0 to 0.5)
  steering_speed: 5                 # How fast a key turns the wheel. (1 to 20 1/s)
  rumble: true                      # Shake the pad on slides and crashes.
  toggles:
    accelerate: false               # One press holds the throttle; braking lifts it for a while.
    brake: false                    # One press holds the brake.
    handbrake: false                # One press holds the handbrake. A jump is still one press.
    sidestep: false                 # One press holds a sidestep.
    look_back: false                # One press looks back.
    rewind: false                   # One press starts a rewind.
  # Keys are named by their place on a US board. An axis is half of one (left_x+), or a pedal's travel
  # from rest to floor (axis2 1..-1).
  bindings:
    accelerate:   {keys: [w, arrow_up], pad: [right_trigger+, accelerator+]}
    brake:        {keys: [s, arrow_down], pad: [left_trigger+, brake+]}
    left:         {keys: [a, arrow_left], pad: [left_x-, wheel-]}
    right:        {keys: [d, arrow_right], pad: [left_x+, wheel+]}
    strafe_left:  {keys: [q], pad: [right_x-]}
    strafe_right: {keys: [e], pad: [right_x+]}
    handbrake:    {keys: [space], pad: [face_a]}
    interact:     {keys: [f], pad: [face_y]}
    camera:       {keys: [c], pad: [dpad_up]}
    look_back:    {keys: [b], pad: [rstick]}
    shift_up:     {keys: [x], pad: [rshoulder]}
    shift_down:   {keys: [z], pad: [lshoulder]}
    reset:        {keys: [r], pad: [face_b]}
    rewind:       {keys: [backspace], pad: [face_x]}
    pause:        {keys: [escape], pad: [start]}
    garage:       {keys: [tab], pad: [back]}  # Opens Tuning while you drive.
    xray:         {keys: [f3], pad: [dpad_down]}
    graph:        {keys: [g], pad: [dpad_right]}
    try_again:    {keys: [t], pad: [lstick]}
    screenshot:   {keys: [f12], pad: []}
    restart:      {keys: [v], pad: [dpad_left]}
    map:          {keys: [m], pad: [back]}  # On the Island, these two take their buttons from
    call:         {keys: [n], pad: [lstick]}  # garage and try_again.
    signal:       {keys: [h], pad: [dpad_right]}
