# What Metronome, who counts everything, says. The occasions are in docs/rivals.md.
before:
  first:
    - I am Metronome. I have allowed four seconds for this greeting. Hello. That leaves two.
  duel:
    - The chance that you win my vehicle is three percent. I have washed it anyway.
  home:
    - This glacier moves eleven centimetres a day. I have corrected my line for it.
    - Ice does the same thing every time. It is why we get along.
  grudge:
    - Our collision was not in my schedule. I have been late for things ever since.
    - You struck me off the beat. If you must do it again, do it on the one.
  won_last:
    - I shall now repeat the last result. You may follow along.
    - One win is an anecdote. Let us gather data.
  lost_last:
    - I have classed your win as a rounding error.
    - I have replayed my defeat four hundred times. You win all of them. It is very consistent.
  on_a_streak:
    - I win, you lose. I win, you lose. It is a pleasant rhythm.
    - The trend is a straight line. I have had it framed.
  in_a_rut:
    - I now lose to you reliably. It is some comfort that it is reliably.
    - You are no longer an outlier. I have had to buy larger graph paper.
after:
  won:
    - As scheduled.
    - Tick. That was me. You were tock.
    - You rushed the first half and dragged the second. On average, well done.
  lost:
    - You were early. That is also a kind of unpunctual.
    - My run was correct. Yours was merely better.
    - Noted. I shall be disappointed from six until ten past.
  just_won:
    - A margin is a margin. Anything more is waste.
    - My pulse reached sixty-one. Please do not do that again.
  just_lost:
    - That is within the error of the instruments. I built the instruments. It is not.
    - I blinked. It was a planned blink, but I regret it.
  won_easily:
    - I timed you with a calendar.
    - There is a musical term for your tempo. It is "interval".
  lost_badly:
    - I shall need to see your working.
    - That is not on my chart. It is on the wall above my chart.
  won_at_home:
    - The same as yesterday. My tracks were still there, so I used them.
    - Minus twelve, light wind, I win. That concludes the forecast.
  lost_at_home:
    - Nothing has changed here for nine thousand years. And then you.
    - Beaten on my own ice. I believe that this feeling is called a thaw.
  was_rammed:
    - I was exactly where I always am. You could have looked it up.
    - I did not order percussion.
  rammed:
    - I had booked that piece of road in February.
    - We collided. One of us was in the wrong place, and I have checked my half.
  gives_up_the_vehicle:
    - It is yours. The indicator ticks at exactly sixty. I used to sit and listen.
