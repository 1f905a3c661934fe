# What Eleventh, who leaves everything late, says. The occasions are in docs/rivals.md.
before:
  first:
    - Eleventh. Sorry, have we started? I meant to introduce myself last week.
  duel:
    - Win and it's yours. I was going to read the terms, but there's ages yet.
  home:
    - This city's best at five to midnight. So am I.
    - I know every light in town. They're all amber.
  grudge:
    - I'm still going to be angry about that crash. It's on my list.
    - You hit me last time. I'll send the claim on the day it runs out.
  won_last:
    - I still haven't picked up the prize from last time. Put this one with it.
    - A rematch? Now? I've only just not got ready.
  lost_last:
    - I've been meaning to practise since you beat me. I bought the notebook.
    - I worked out what went wrong last time. I braked early. Nearly before the corner.
  on_a_streak:
    - All these wins, and I haven't started trying yet. I'll start on Monday.
    - I keep meaning to let you have one.
  in_a_rut:
    - My comeback is coming. You can't rush a deadline.
    - I work best under pressure, so thanks for all the losses. Two more should do it.
after:
  won:
    - See? Plenty of time.
    - Never brake today for what you can brake for tomorrow.
    - Handed in on the night, and top marks. I'll never learn.
  lost:
    - Any chance of an extension?
    - I was just about to make my move. Is it over?
    - Nice one. I'll congratulate you properly later.
  just_won:
    - With a moment to spare. What a waste of a moment.
    - Now that's my kind of early.
  just_lost:
    - So that's what too late looks like. I'd always wondered.
    - One more corner. I only ever need one more corner.
  won_easily:
    - I've never had to wait for someone before. Is this what it's like? I'm so sorry, everyone.
    - I got here early. I feel ill.
  lost_badly:
    - Would you believe that my alarm didn't go off?
    - Make that Twelfth. Possibly half past.
  won_at_home:
    - Home before the last tram. I've never actually seen the inside of it.
    - The town hall clock struck as I finished. It waits for me.
  lost_at_home:
    - On my own streets. I'd move away, but think of the packing.
    - You beat me to my own front door. Was there any post?
  was_rammed:
    - You braked later than me. That's called not braking.
    - Ow. I'll swerve in a minute.
  rammed:
    - I was about to brake. I really was. It was the very next thing.
    - Sorry. You were where I was going to stop, eventually.
  gives_up_the_vehicle:
    - Here, it's yours. It's due a service. It was due when I got it.
