# What Halo, the champion, says. The occasions are in docs/rivals.md.
before:
  first:
    - I'm Halo. I've heard good things. I like to hear them early, while they're still true.
  duel:
    - Everyone who wanted these keys is here today, watching. Give them something to hope for.
  home:
    - I learned on these streets, delivering noodles. They still arrive sideways.
    - That's me on the billboard. I'm quicker in person.
  grudge:
    - You leaned on me last time. Champions get that a lot. Champions also keep lists.
    - I forgive you for the crash. It comes with the name. It doesn't come twice.
  won_last:
    - You came back. Most people send a card.
    - I showed you the line last time. No charge. Let's see if it fits.
  lost_last:
    - You beat me, and I slept like a child. I'd forgotten what it is to want something.
    - I got up at five to practise. I hope you're flattered, because I'm livid.
  on_a_streak:
    - It's lonely at the top. Do hurry up.
    - I lost nineteen in a row to the last champion. Keep going. Not today, but keep going.
  in_a_rut:
    - They've started asking me what you're really like.
    - It has slipped a bit, the halo. It's more of a collar now.
after:
  won:
    - Good. Not yet, but good.
    - There was one corner where you had it. Find out which.
    - It isn't magic. I only make it look that way, for the children.
  lost:
    - There it is. I wondered when you'd turn up.
    - So this is the view from here. The back of you needs a wash.
    - Beautifully done. Enjoy it. I did, for years.
  just_won:
    - I had to use all of it. I'd been saving some for my old age.
    - That close, and I was laughing the whole way. Again, soon.
  just_lost:
    - By that much! Oh, that's the best I've ever lost.
    - I left you a hair's width, and you parked in it.
  won_easily:
    - We all have days like that. I'm told.
    - Don't look at the gap. Look at the first corner, and then the next.
  lost_badly:
    - I'd like your autograph. It's for a former champion.
    - I wasn't being kind. I want you to know that. I wish I had been.
  won_at_home:
    - Every window was lit. You can't lose in front of that many kitchens.
    - My city. You may borrow it when I've finished.
  lost_at_home:
    - They're chanting your name, in my city. It scans better, too.
    - They'll want you for the billboard. Ask for the side with the sun.
  was_rammed:
    - You're good enough to go round. That's what annoys me.
    - Touching the champion isn't lucky. I don't know who started that.
  rammed:
    - That was mine, and it was clumsy. Tell no one. They wouldn't believe you.
    - I hit you. So much for the saint. Are you all right?
  gives_up_the_vehicle:
    - Take it. It has only ever known the front. Don't teach it anything new.
