# What is meant to take skill, and so must be out of the reach of every crude policy.
# These goals, in the Tour's events above `easy`. The rest ask for care, or teach one key.
goals: [link, clips, full_boosts, slide, leaps, lead, chase]
# Every challenge. In these, finding and threading the gates is the task, so only keys with no aim must fail.
steering_will_do: [Doughnuts, Gymkhana, Stunt show, Windmill rally, Long jump, Lake slalom, Flying fish]
