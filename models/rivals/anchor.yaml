# What Anchor, an old ferry captain, says. The occasions are in docs/rivals.md.
before:
  first:
    - Anchor's the name. Thirty years on the ferries, and I never once slowed for a harbour.
  duel:
    - My vessel, if you win. She pulls to port and she has heard every word I know.
  home:
    - I know every rock on this coast. I have been introduced to most of them at speed.
    - Smell that? Salt, kelp and hot brakes. Home.
  grudge:
    - Last time you boarded me without permission. I have entered it in the log.
    - That dent of yours whistles in a crosswind. Give way to the larger vessel.
  won_last:
    - Back for another crossing? Same fare, same view of my stern.
    - You came in on the tide after mine last time. Cast off earlier.
  lost_last:
    - You had the wind last time. The wind changes.
    - I have scraped my hull since you beat me. It was mostly shopping trolley.
  on_a_streak:
    - You have followed me so long that the gulls think you are a dinghy.
    - Another win, and I shall have to charge you for the tow.
  in_a_rut:
    - I have been becalmed before. It was a Tuesday, and it lasted till March.
    - The crew is muttering. I have no crew, which makes it worse.
after:
  won:
    - Steady as she went. You kept your lunch, I hope.
    - All ashore that's going ashore. Mind the gap I left you.
    - The brake is a last resort, shipmate. I resorted last.
  lost:
    - Fairly sailed. I dip my flag.
    - You brake before the corner? Is that allowed?
    - Outrun in open water. I shall be in the chart room, with a biscuit.
  just_won:
    - By a bowsprit! And I only fitted it this morning.
    - Any closer and we'd have had to share a berth.
  just_lost:
    - One barnacle. That is what I lost by. One barnacle.
    - So near that I could read your tax disc. It has run out, by the way.
  won_easily:
    - I was about to send out the lifeboat.
    - There you are! We had thrown a wreath on the water.
  lost_badly:
    - I seem to have driven the whole way with the anchor down.
    - You went over the horizon. So it is round, then.
  won_at_home:
    - My waters, my rules. Pay your mooring on the way out.
    - The lighthouse keeper waved. He does that when I win, and when I am about to hit him.
  lost_at_home:
    - Sunk in my own harbour. They'll put a buoy on the spot.
    - Beaten on my own coast. Even the crabs are walking away.
  was_rammed:
    - You rammed me! There are rules at sea about that, and flags.
    - Holed amidships! Did you not see my lights?
  rammed:
    - I did signal. Five short blasts means that I am not stopping.
    - Sorry about the bump. I take about a mile to pull up.
  gives_up_the_vehicle:
    - She's yours, captain. The middle pedal is as good as new.
