# What Fuse, who likes things that go off, says. The occasions are in docs/rivals.md.
before:
  first:
    - Hi! I'm Fuse! That ticking is normal! The smell is new!
  duel:
    - Beat me and it's yours! Don't press the red thing! Or do! I never found out!
  home:
    - That's my volcano! We have a lot in common!
    - I grew up here! The floor really was lava!
  grudge:
    - You hit me last time and now it goes faster! Nobody knows why!
    - Careful, crasher! You nearly got the tank with the skull on it!
  won_last:
    - I won last time! I've been told! It's all a bit of a blur!
    - Rematch! I'd do the same again if I knew what it was!
  lost_last:
    - I found out why I lost! I took it off and threw it in a lake!
    - New plan! It's the old plan, but on fire!
  on_a_streak:
    - I keep winning! Something is bound to explode!
    - I'm on a hot streak! No, really, feel the seat!
  in_a_rut:
    - Fizzle, fizzle, fizzle! That's what it does right before the bang!
    - I keep losing to you! Never go back to a firework that hasn't gone off!
after:
  won:
    - Boom! Did I win? Are these my eyebrows?
    - I had my eyes shut for the good bit!
    - Everything that fell off was slowing me down!
  lost:
    - You won! And nothing's even smoking! What's the point?
    - I was winning right up to the part with the corners!
    - Aw! Damp powder!
  just_won:
    - By a spark! My heart's going like a popcorn pan!
    - That close! Again! Again! Wait, I need to be sick! Again!
  just_lost:
    - Argh! One more bolt off and I'd have had you!
    - So close! I could taste it! It might have been the clutch!
  won_easily:
    - Where were you? I've been put out twice already!
    - Whoosh! That's me! You were more of a pfft!
  lost_badly:
    - I went a different way! Some of it was up!
    - You were so far ahead that I thought I was leading!
  won_at_home:
    - Hear that rumble? Mum's proud! The mountain too!
    - Home win! I can tell the turns by how hot my feet get!
  lost_at_home:
    - On my own volcano! One of us is going to erupt!
    - No fair! The lava moved since breakfast!
  was_rammed:
    - Don't hit me there! That's where I keep the spare fuel!
    - You rammed me! Count to ten! If we're both still here, no hard feelings!
  rammed:
    - Sorry! I was steering, but only as a suggestion!
    - Was that you? I thought it was a very soft wall!
  gives_up_the_vehicle:
    - It's yours! If it starts to hum, get out! If it stops humming, run!
