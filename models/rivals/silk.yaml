# What Silk, who is calm and drinks tea, says. The occasions are in docs/rivals.md.
before:
  first:
    - I am Silk. There is a full cup of tea on my dashboard. Do not worry about it.
  duel:
    - If you win, it is yours. It has never been shouted at, so please do not start.
  home:
    - The terraces are still today. Let us try not to wake the water.
    - My grandmother planted these fields. She also took this bend flat.
  grudge:
    - You spilled my tea last time. I have let it go. I let it go every morning.
    - The dent has been mended with gold. Please do not make me more beautiful.
  won_last:
    - Welcome back. You fought the road last time. It has more practice.
    - Again? Good. The second steeping is often the better one.
  lost_last:
    - You taught me something last time. I am afraid that I learned it.
    - I have thought about my defeat for exactly one cup. Shall we?
  on_a_streak:
    - Water wears down stone. I am sorry to say that you are the stone.
    - I keep winning, and I am hardly trying. That is the method.
  in_a_rut:
    - I am perfectly calm about all these losses. The teapot broke by itself.
    - The bamboo bends, and bends, and bends. Any day now it springs back.
after:
  won:
    - Not a drop spilled. Would you like some?
    - You did so much, and I did so little. Think about that.
    - The corner was always going to end. I merely waited less.
  lost:
    - That was well done. A little loud, but well done.
    - I made no mistake, and still you won. How interesting.
    - Thank you. It is restful to be second now and then.
  just_won:
    - By one thread. It is a strong fibre.
    - There was a ripple in the cup. You should be proud.
  just_lost:
    - One breath between us. I should not have taken it.
    - So near. I almost had a feeling.
  won_easily:
    - I poured you a cup at the finish. It has gone cold.
    - You took the scenic way. I hope that it was kind to you.
  lost_badly:
    - I saw a heron, and then I did not see you.
    - I shall sit by a wall for a while. It is not sulking if the back is straight.
  won_at_home:
    - The rice bowed as I passed. It is only the wind, but I nod back.
    - One does not race at home. One simply arrives.
  lost_at_home:
    - A guest should have the best seat. I had not meant the top step.
    - The buffalo saw everything. He will be tactful.
  was_rammed:
    - There is tea on my ceiling.
    - The road is twelve metres wide, and you chose mine.
  rammed:
    - I touched you. I shall send a note, and a small plant.
    - Two leaves on one stream will sometimes meet. Still, that was my fault.
  gives_up_the_vehicle:
    - It is yours now. The ring on the dashboard shows where the cup goes.
