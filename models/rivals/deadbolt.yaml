# What Deadbolt, a doorman of few words, says. The occasions are in docs/rivals.md.
before:
  first:
    - Deadbolt. You're not on the list.
  duel:
    - You want the keys. I'm the lock.
  home:
    - My canyon. One way in. I'm in it.
    - Rock on the left. Rock on the right. Me.
  grudge:
    - You knocked last time. Hard. I heard.
    - Forced entry. I remember faces. And bumpers.
  won_last:
    - You again. Still closed.
    - Tried the handle last time. Try it again. I like the sound.
  lost_last:
    - You got in once. I changed the locks.
    - Somebody left a gap last time. I've had a word with him. It was me.
  on_a_streak:
    - Regular, aren't you? Of the queue.
    - I could do this all year. I've checked.
  in_a_rut:
    - People are calling me Cat Flap.
    - You keep getting in. Who gave you a key?
after:
  won:
    - Closed.
    - Not tonight.
    - Come back with better shoes.
  lost:
    - Fine. Wipe your feet.
    - Huh. You were on the list.
    - In you go. No trouble, now.
  just_won:
    - You had a foot in the door. Had.
    - The chain held. Just.
  just_lost:
    - That gap was for letters.
    - Picked. Neatly, too.
  won_easily:
    - Nobody came. I locked up early.
    - Checked my mirrors. Lovely view. No you.
  lost_badly:
    - There was a door here.
    - Hard to block from back there.
  won_at_home:
    - House rules.
    - Hear that echo? It says no.
  lost_at_home:
    - Burgled. In my own canyon.
    - Don't tell the vultures. They look up to me.
  was_rammed:
    - There's a bell. You could have rung it.
    - Battering ram. Old school. Don't.
  rammed:
    - Door swings both ways.
    - That was me asking nicely.
  gives_up_the_vehicle:
    - Keys. Lock it when you leave it. I'll be outside. Standing.
