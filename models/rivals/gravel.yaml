# What Gravel, who farms, says. The occasions are in docs/rivals.md.
before:
  first:
    - They call me Gravel. The grey stripe's just for folk who don't know the way.
  duel:
    - Beat me and you can have her. There's a hen in the back. She comes with it.
    - After my machine, are you? Win and she's yours. Lose and you're helping with the lambing.
  home:
    - My island, this. I've been through every hedge on it, some of them on purpose.
    - Watch for sheep. They watch for me. They've a rota.
  grudge:
    - You clouted me last time. Knocked off some mud that I'd had since I was a lad.
    - I've a ram at home with your manners. We don't let him drive.
  won_last:
    - Back for more? You've still got some of my field in your teeth.
    - Same again, then. You take the road and I'll take the rest.
  lost_last:
    - I lost last time from too much tarmac. Won't happen again.
    - I've found a short cut since you beat me. It's only a small river.
  on_a_streak:
    - Good harvest of wins this year. Mostly off your land.
    - I've beaten you so often that the dog's stopped getting up for it.
  in_a_rut:
    - I'm in a rut. Normally I like a rut.
    - I'm lying fallow, that's all. You wait till spring.
after:
  won:
    - That's that ploughed.
    - Nice bit of road, that. I saw it a few times.
    - You'd be quicker if you weren't so fussy about what's a ditch.
  lost:
    - Fair play. And not a twig on you. Where's the fun in that?
    - I'd have had you, but I stopped to shut a gate.
    - Well driven. Have an egg.
  just_won:
    - By the mud on my nose! And they tell me to wash it.
    - Close as two pigs in a barrow, that.
  just_lost:
    - A whisker! I knew I shouldn't have brought the hay.
    - One molehill in it. I know the mole, too.
  won_easily:
    - I've had turnips come up quicker.
    - There you are. I've milked and had my tea.
  lost_badly:
    - I found a lovely pond. I was in it a while.
    - You went off like a hare. I went off like milk.
  won_at_home:
    - Helps when you know which walls are only resting.
    - That's for the island. They'll ring the bell, once I've given it back.
  lost_at_home:
    - On my own doorstep! I'll not hear the end of it from the goats.
    - You'll be a local in forty years, driving like that.
  was_rammed:
    - Steady! That panel's only held on by the other dents.
    - Oi! I had two dozen eggs on that seat. Now I've one big one.
  rammed:
    - Sorry. I don't often meet anyone. Were we on the road?
    - Took you for a gatepost. It's a compliment, I like a gatepost.
  gives_up_the_vehicle:
    - She's yours. Don't wash her. I can't say for sure what's underneath.
    - Another one? You'll have the barn off me next. Go on, then. Feed her twice a day.
