# What Bollard, a parking attendant, says. The occasions are in docs/rivals.md.
before:
  first:
    - Bollard, parking enforcement. You can't leave that there. Or there. Or ahead of me.
  duel:
    - To transfer this vehicle, fill in form 88 and finish first. Nobody has ever needed the form.
  home:
    - My car park. The limit is five, and the arrows are not a matter of opinion.
    - I painted every one of these bays. Kindly drift between the lines.
  grudge:
    - Further to your collision of the other day, please find enclosed my displeasure.
    - You damaged council property last time. I am the council property.
  won_last:
    - Your appeal against the last result has been received. Expect delays.
    - No return within two hours. It is on the sign.
  lost_last:
    - You passed me without a permit. That lane is now closed.
    - Following a review of my defeat, I have been widened.
  on_a_streak:
    - You are behind me so often that you qualify for a resident's permit.
    - Your place in the queue is important to us.
  in_a_rut:
    - You are now a persistent offender. I have had to order another pad.
    - There is talk of replacing me with a painted line.
after:
  won:
    - We apologise for any inconvenience. We do not, but it is on the card.
    - This space is reserved. It says so, on me.
    - Thank you for queuing.
  lost:
    - That will be sixty pounds, or thirty if you stop smiling.
    - I have taken your number. It was going rather fast, so I have taken some of it.
    - Your win is valid for today only, and must be clearly displayed.
  just_won:
    - One second over is still over. I don't make the rules. I laminate them.
    - Tight, but I was within the bay.
  just_lost:
    - I shall be measuring that. I have a little wheel.
    - The barrier was coming down! You saw it coming down!
  won_easily:
    - You were so long that I have had to ticket you as parked.
    - I had reported you as an abandoned vehicle.
  lost_badly:
    - I was carrying out essential works at the rear.
    - It is very hard to obstruct someone from this distance.
  won_at_home:
    - Lost ticket pays the full day. Exit is on level one.
    - Nobody gets out of here before I do. I have the key to the barrier.
  lost_at_home:
    - In my own car park. And you took two bays to do it.
    - I shall be in my booth, with the blind down.
  was_rammed:
    - I am orange. I am reflective. What more could I have done?
    - Striking a bollard is an offence. This one is very offended.
  rammed:
    - You were causing an obstruction. That is my job.
    - Vehicles are left at their owners' risk. I am the risk.
  gives_up_the_vehicle:
    - Sign here, here and here. It is yours. And you can't leave it there.
