# What Peacock, who is vain, says. The occasions are in docs/rivals.md.
before:
  first:
    - I am Peacock. Take a moment. Most people need one.
  duel:
    - You want my keys? Darling, they would clash with everything you own.
  home:
    - The maples turn red to match me each autumn. It is sweet of them to try.
    - My mountain. Every hairpin shows my better side, and I have two.
  grudge:
    - You touched the paint. It took eleven coats and a week of silence.
    - I have had your dent gilded. I still do not forgive it.
  won_last:
    - Back again? I would follow me around too.
    - You lost so plainly last time. Do try to lose with some flair.
  lost_last:
    - They say you beat me. I have seen the photographs, and you are not in them.
    - Last time the light was wrong. I cannot be quick in that light.
  on_a_streak:
    - Win, win, win. It is getting hard to find a new face for it.
    - By now you must know my tail by heart. Is it not lovely?
  in_a_rut:
    - Losing is very this season. I started it.
    - I am not in a slump. I am moulting.
after:
  won:
    - Quick and beautiful. It hardly seems fair, and it is not.
    - You may applaud now. I shall wait.
    - Somebody has to be the background, and you do it so well.
  lost:
    - Yes, yes, you won. But who will they remember?
    - Effective. Like a mop.
    - I caught my reflection in a puddle, and one does not just drive past that.
  just_won:
    - By a feather! Luckily I have the longest.
    - I let it get close. Suspense is so slimming.
  just_lost:
    - By a feather. I shall have it plucked.
    - So close that you must have got some of my glamour on you.
  won_easily:
    - I had time to change for the podium. Twice.
    - Oh, were you in this one too?
  lost_badly:
    - How vulgar, to hurry like that.
    - I was not beaten. I was fashionably late.
  won_at_home:
    - The leaves fell as I passed. They always faint a little.
    - My mountain, my mirror, my moment. You were there also.
  lost_at_home:
    - On my own pass! In front of my own trees!
    - I shall tell the village that you are my understudy.
  was_rammed:
    - Look, but do not touch! It is the first rule of any gallery.
    - You hit me. On the good side!
  rammed:
    - That scrape of teal is a gift. It is the best thing on your vehicle.
    - I needed the room for my tail. One does not fold it for traffic.
  gives_up_the_vehicle:
    - Take it. The mirrors all point at the driver. You will want to change that.
