# What Magpie, a cheerful thief, says. The occasions are in docs/rivals.md.
before:
  first:
    - Magpie. Lovely to meet you. Here's your watch back.
  duel:
    - Win, and it's yours, fair and square. That'll be a first for it.
  home:
    - I know what's in every one of these containers. Or what was.
    - Welcome to my docks. If anyone asks, we've been here all evening.
  grudge:
    - Smash and grab, last time. No finesse. I was embarrassed for the trade.
    - You owe me for that dent. Don't get up, I've already been paid.
  won_last:
    - Looking for the place you lost? Never seen it. Nice, was it?
    - Back to the scene of the crime? That's meant to be my habit.
  lost_last:
    - You've got something of mine. I'll be round for it at the first hairpin.
    - Enjoying that win? Keep it somewhere safe. Tell me where.
  on_a_streak:
    - I've had so many wins off you that I'm renting a lock-up.
    - One for sorrow, two for joy, and three for me again.
  in_a_rut:
    - You keep robbing me. I'd call someone, but they know my voice.
    - At this rate I'll have to get a job.
after:
  won:
    - You left that place unattended. What did you expect?
    - Ooh, shiny. Mine now.
    - It fell off the back of a lorry. So did you, by the look of it.
  lost:
    - Daylight robbery. Who taught you?
    - Keep it. It wasn't that shiny.
    - You won, and I've got your wheel nuts. Let's call it even.
  just_won:
    - Out of your pocket, on the line. Did you feel a thing?
    - Light fingers, late brakes. That's all there was in it.
  just_lost:
    - I had my fingers on it!
    - Pinched at the line. I'd be cross if it weren't such lovely work.
  won_easily:
    - That wasn't even stealing. You left it out with the bins.
    - I had time to go through your glovebox. Who keeps gloves in there?
  lost_badly:
    - Now that's a getaway. Are you free on Thursday night?
    - I can't pick a pocket that I can't see.
  won_at_home:
    - Everything on this quay ends up with me. It's only logistics.
    - Signed for, stamped and gone. Mind the cranes on your way out.
  lost_at_home:
    - Turned over on my own patch. The gulls will be unbearable.
    - You got that past me and customs both. Respect.
  was_rammed:
    - Oi! There's other people's valuables in here!
    - Hit me again and I'll keep whatever comes off.
  rammed:
    - Just a bump. Oldest trick there is. Check your pockets.
    - Pardon me. Crowded, isn't it? Nice mirror, this.
  gives_up_the_vehicle:
    - All yours. If anyone asks, it has always been that colour.
