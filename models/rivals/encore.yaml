# What Encore, who lives for the crowd, says. The occasions are in docs/rivals.md.
before:
  first:
    - Ladies and gentlemen, a new face! I'm Encore. Stand there, where they can see me.
  duel:
    - And for my next trick, I shall need a volunteer to try and take my keys!
  home:
    - I was born in that tent, during the interval. I got a standing ovation.
    - Home crowd! They know all my moves, and they duck in the right places.
  grudge:
    - Slapstick has to be rehearsed, love. Warn me before the next one.
    - That crash of yours got the biggest laugh of the night. I'm furious.
  won_last:
    - Back by popular demand! You as well, I see.
    - Same show as last time. You're the one who gets sawn in half.
  lost_last:
    - You upstaged me last time. Tonight I've brought more smoke.
    - Every great act has a comeback. I've been practising the wave.
  on_a_streak:
    - Held over for another week! Starring me, with you as Second Driver.
    - What a run we're having! Well, I'm having.
  in_a_rut:
    - The reviews say that I keep losing to you. But they spell my name right!
    - It's a tragedy now. Fine. I have the range.
after:
  won:
    - Thank you, thank you! And a hand for my lovely assistant!
    - I won? How nice! But did you see the second corner?
    - Ta-da! No, don't get up. Oh, go on, get up.
  lost:
    - Bravo! Now bow. Lower. There, isn't that the best bit?
    - You take the points, love. I'll take the flowers.
    - A star is born! How very inconvenient.
  just_won:
    - A photo finish, and I was smiling in it!
    - Hear them gasp? We must do that every night.
  just_lost:
    - Pipped at the curtain! I couldn't have written it better. I would have, though.
    - Oh, the drama! Not a dry seat in the house.
  won_easily:
    - You missed your cue, love. I had to juggle.
    - I've done three curtain calls, just to fill the time.
  lost_badly:
    - A vanishing act! Nobody told me that you did magic.
    - You can't leave before my big number!
  won_at_home:
    - My ring, my crowd, my name in bulbs. Most of them work!
    - The elephants are on their feet! They usually are, but still.
  lost_at_home:
    - Top of the bill in my own tent! I'll have the posters changed.
    - Even the clowns were cheering you, and two of them are my parents.
  was_rammed:
    - The dodgems are next door, love!
    - Audience participation has gone too far.
  rammed:
    - All part of the act! Keep smiling. Is anything broken?
    - Sorry! You were standing in my spotlight.
  gives_up_the_vehicle:
    - She's yours! There's confetti in the vents. There will always be confetti in the vents.
