version: 1
name: The Island
about: Roam it all, or race from the harbour along the chalk cliffs and back through the vines.
theme: island
seed: 41
land: {relief: 4, scale: 130, rise: 4, reach: 220, water: 0}
day: {minutes: 16, rain: 0.15, fog: 0.06}
rivals: 6
spawn: {at: [20, -690], heading: -90}

main:
  points:
    # The quay and the beach.
    - {at: [70, -690, 3], width: 14, bank: 0, barrier: none}
    - {at: [262, -690, 3], radius: 38}
    - {at: [310, -778, 4], radius: 36, name: Ice Cream Corner}
    - {at: [435, -792, 5], radius: 55, bank: 4, barrier: auto}
    - {at: [520, -700, 9], radius: 46}
    - {at: [642, -732, 15], radius: 38}
    # The chalk cliffs.
    - {at: [730, -640, 21], radius: 42}
    - {at: [680, -540, 26], radius: 34}
    - {at: [790, -465, 31], radius: 45}
    - {at: [905, -485, 34], radius: 32, name: Keeper's Curl}
    - {at: [925, -400, 35], radius: 32}
    - {at: [800, -345, 35], radius: 48}
    - {at: [795, -225, 37], radius: 40}
    # The farms.
    - {at: [655, -165, 39], radius: 42}
    - {at: [580, -272, 37], radius: 34, name: Miller's Elbow}
    - {at: [475, -205, 36], radius: 50}
    - {at: [385, -160, 35], radius: 55}
    - {at: [235, -165, 34], radius: 38}
    # Down through the vines, into the town.
    - {at: [225, -285, 28], radius: 34}
    - {at: [345, -350, 23], radius: 26, name: The Corkscrew}
    - {at: [328, -415, 20], radius: 26}
    - {at: [165, -405, 14], radius: 28, width: 13, bank: 0, barrier: none}
    - {at: [150, -522, 8], radius: 26}
    - {at: [20, -505, 5], radius: 28, name: Fish Market}
    - {at: [10, -612, 3], radius: 24}
    - {at: [-66, -618, 3], radius: 26}
    - {at: [-66, -690, 3], radius: 26, width: 14}
tandem: {at: [270, -330]}

roads:
  - name: Coast road
    points:
      - {at: [725, -195], width: 13, bank: 4}
      - {at: [758, -110, 39], radius: 55}
      - {at: [862, -75, 38], radius: 42}
      - {at: [880, 50, 36], radius: 50}
      - {at: [835, 105, 36], span: bridge, radius: 60}
      - {at: [812, 215, 36], span: ground}
      - {at: [800, 268, 37], radius: 48}
      - {at: [865, 350, 39], radius: 38}
      - {at: [782, 435, 43], radius: 40}
      - {at: [802, 570, 44], radius: 48}
      - {at: [688, 640, 40], radius: 44}
      - {at: [662, 762, 34], radius: 48}
      - {at: [520, 790, 27], radius: 55}
      # The black strand.
      - {at: [430, 880, 20], radius: 48}
      - {at: [290, 835, 14], radius: 55}
      - {at: [150, 915, 10], radius: 55}
      - {at: [0, 850, 9], radius: 55}
      - {at: [-130, 905, 8], radius: 50}
      - {at: [-230, 850, 9], radius: 120}
      - {at: [-440, 850, 9], radius: 50}
      - {at: [-510, 745, 10], radius: 48}
      - {at: [-690, 720, 9], radius: 55}
      # The west shore.
      - {at: [-735, 585, 8], radius: 50}
      - {at: [-865, 500, 7], radius: 48}
      - {at: [-820, 360, 7], radius: 55}
      - {at: [-915, 230, 6], radius: 50}
      - {at: [-840, 90, 6], radius: 55}
      - {at: [-905, -50, 5], radius: 55}
      - {at: [-805, -180, 6], radius: 50}
      - {at: [-845, -320, 6], radius: 50}
      - {at: [-765, -398, 6], radius: 50, bank: 0}
      - {at: [-610, -385, 6], radius: 80}
      - {at: [-470, -440, 6], radius: 70}
      # Over the marsh.
      - {at: [-410, -515, 4], radius: 60}
      - {at: [-320, -525, 6], span: bridge}
      - {at: [-170, -545, 7], span: ground, radius: 150}
      - {at: [-85, -528, 5], radius: 70}
      - {at: [15, -558]}
    pieces:
      - {kind: boost_pad, at: [-290, 850]}
  - name: Mountain road
    points:
      - {at: [310, -162], width: 13, bank: 5}
      - {at: [305, -80, 37], radius: 45}
      - {at: [205, -25, 40], radius: 42}
      - {at: [222, 135, 47], radius: 38}
      - {at: [380, 160, 57], radius: 24, name: First Stair}
      - {at: [383, 212, 60], radius: 24}
      - {at: [130, 225, 76], radius: 23}
      - {at: [128, 275, 79], radius: 23}
      - {at: [340, 290, 93], radius: 22}
      - {at: [342, 338, 96], radius: 22}
      - {at: [150, 350, 109], radius: 22}
      - {at: [150, 398, 112], radius: 22}
      - {at: [305, 410, 123], radius: 22, name: Last Stair}
      - {at: [308, 460, 126], radius: 22}
      - {at: [205, 495, 134], radius: 36}
      - {at: [215, 580, 138], radius: 36, name: The Col}
      - {at: [330, 585, 131], radius: 60}
      - {at: [425, 625, 122], radius: 28}
      - {at: [462, 560, 116], radius: 40}
      - {at: [432, 450, 106], radius: 25}
      - {at: [488, 432, 102], radius: 25}
      - {at: [560, 592, 87], radius: 25, name: The Drop}
      - {at: [612, 568, 83], radius: 25}
      - {at: [572, 400, 68], radius: 32}
      - {at: [655, 350, 60], radius: 34}
      - {at: [690, 490, 50], radius: 36}
      - {at: [792, 502]}
  - name: Valley road
    points:
      - {at: [871, -10], width: 13, bank: 4}
      - {at: [760, 15, 39], radius: 55}
      - {at: [660, -45, 41], radius: 44}
      - {at: [560, 45, 43], radius: 40}
      - {at: [445, -20, 43], radius: 44}
      - {at: [335, 70, 44], radius: 55}
      - {at: [95, 45, 41], radius: 50}
      - {at: [25, -35, 35], radius: 42}
      - {at: [-70, -15, 31], span: bridge}
      - {at: [-200, 12, 30], span: ground}
      - {at: [-275, 28, 28], radius: 40}
      - {at: [-325, -70, 23], radius: 34}
      - {at: [-465, -55, 18], radius: 38}
      - {at: [-495, -175, 13], radius: 42}
      - {at: [-620, -195, 9], radius: 46}
      - {at: [-680, -290, 7], radius: 60}
      - {at: [-685, -391]}
  - name: Forest track
    points:
      - {at: [-395, -62], width: 12, bank: 3, barrier: none}
      - {at: [-385, 35, 22], radius: 36, surface: gravel}
      - {at: [-480, 92, 24], radius: 36}
      - {at: [-590, 35, 20], radius: 32}
      - {at: [-695, 110, 18], radius: 28, name: Badger's Turn}
      - {at: [-620, 190, 22], radius: 36}
      - {at: [-620, 335, 26], radius: 34}
      - {at: [-505, 355, 31], radius: 30}
      - {at: [-470, 255, 32], radius: 28, name: Monk's Hook}
      - {at: [-370, 262, 35], radius: 30}
      - {at: [-350, 380, 39], radius: 40}
      - {at: [-445, 450, 39], radius: 32}
      - {at: [-345, 505, 38], radius: 28}
      - {at: [-360, 578, 38], radius: 28, name: Marble Yard}
      - {at: [-420, 578, 37]}
      - {at: [-490, 615, 29], radius: 40}
      - {at: [-580, 580, 21], radius: 30}
      - {at: [-615, 660, 13], radius: 45, surface: tarmac}
      - {at: [-602, 732]}
    pieces:
      - {kind: puddle, at: [-537, 66]}
      - {kind: ford, at: [-360, 320], length: 12, reach: 30}
  - name: Airfield
    points:
      - {at: [-685, -391], width: 15, bank: 0, barrier: none}
      - {at: [-690, -470, 6], radius: 34}
      - {at: [-800, -475, 6], radius: 34}
      - {at: [-800, -628, 6], radius: 30, name: Hangar Door}
      - {at: [-905, -635, 6], radius: 34, width: 18}
      - {at: [-905, -715, 6], radius: 34, width: 22}
      - {at: [-500, -715, 6], radius: 38, width: 22, name: Overshoot}
      - {at: [-480, -620, 6], radius: 32, width: 15}
      - {at: [-615, -575, 6], radius: 24}
      - {at: [-515, -490, 6], radius: 40}
      - {at: [-535, -414]}
    pieces:
      - {kind: bowl, at: [-905, -715], angle: 28}
      - {kind: boost_pad, at: [-810, -715]}
      - {kind: big_jump, at: [-690, -715], length: 34, height: 5}
  - name: Market street
    points:
      - {at: [158, -462], width: 11, bank: 0, barrier: none}
      - {at: [250, -480, 11], radius: 26}
      - {at: [255, -565, 7], radius: 26}
      - {at: [196, -600, 4], radius: 26}
      - {at: [194, -690]}

coasts:
  - through: [
      [-70, -722, 5], [80, -722, 5], [225, -722, 5], [245, -770, 16], [290, -835, 40], [370, -848, 45], [450, -845, 45],
      [516, -779, 30], [534, -749, 24], [561, -756, 18], [623, -759, 12], [690, -725, 6], [750, -646, 5], [730, -573, 5],
      [726, -552, 5], [757, -520, 5], [798, -503, 5], [850, -512, 5], [905, -522, 5], [955, -520, 5], [965, -470, 5],
      [958, -400, 5], [915, -362, 5], [866, -335, 5], [862, -250, 5], [858, -175, 5], [835, -135, 5], [850, -116, 5],
      [895, -38, 5], [909, 28, 5], [880, 100, 5], [835, 125, 5], [770, 120, 5], [720, 150, 5], [750, 195, 5],
      [835, 198, 5], [848, 225, 5], [857, 284, 5], [879, 353, 5], [845, 416, 5], [820, 446, 5], [817, 482, 5],
      [832, 537, 5], [796, 608, 5], [748, 639, 5], [720, 664, 5], [703, 701, 5], [689, 765, 5], [622, 803, 5],
      [570, 809, 5], [535, 827, 5], [496, 856, 6], [440, 904, 8], [367, 900, 9], [318, 879, 10], [288, 885, 11],
      [243, 902, 12], [194, 932, 13], [117, 943, 14], [64, 915, 15], [13, 902, 16], [-14, 898, 18], [-61, 917, 19],
      [-129, 940, 20], [-195, 911, 21], [-239, 898, 22], [-280, 891, 23], [-335, 889, 24], [-390, 895, 25], [-461, 871, 26],
      [-512, 821, 28], [-540, 790, 28], [-620, 775, 28], [-690, 800, 22], [-750, 880, 14], [-815, 845, 12], [-775, 750, 25],
      [-752, 660, 30], [-797, 599, 30], [-842, 569, 30], [-887, 507, 31], [-893, 430, 31], [-873, 384, 32], [-879, 360, 32],
      [-906, 324, 33], [-933, 268, 33], [-944, 186, 34], [-912, 131, 35], [-897, 94, 35], [-905, 70, 36], [-919, 19, 36],
      [-940, -52, 37], [-909, -122, 37], [-874, -164, 38], [-866, -192, 38], [-864, -225, 39], [-883, -285, 40], [-875, -390, 40],
      [-905, -470, 35], [-890, -560, 30], [-955, -620, 30], [-975, -710, 30], [-930, -775, 30], [-850, -775, 35], [-780, -800, 40],
      [-690, -790, 40], [-620, -785, 30], [-520, -790, 30], [-450, -790, 30], [-390, -840, 30], [-290, -870, 30], [-170, -850, 30],
      [-115, -760, 20]]
  # The hermit's rock, the fort and the castaway's cay. Plateaus give them their shape.
  - {through: [[1102, -631], [1041, -640], [1029, -695], [1075, -734], [1116, -690]], shore: 40}
  - {through: [[456, -994], [436, -1028], [468, -1056], [523, -1041], [509, -1007]], shore: 40}
  - {through: [[-1118, -295], [-1102, -329], [-1071, -328], [-1070, -284], [-1096, -266]], shore: 40}
hills:
  - {at: [-10, 600], size: [400, 420], height: 45}
  - {at: [-740, 290], size: [150, 170], height: 20}
  - {at: [470, -450], size: [220, 200], height: 20}
  - {at: [20, -260], size: [220, 260], height: 18}
plateaus:
  - {through: [[190, 438], [222, 438], [226, 465], [190, 470]], level: 134, edge: 14}
  - {through: [[-756, 274], [-724, 274], [-724, 306], [-756, 306]], level: 40, edge: 45}
  - {through: [[-10, 575], [35, 552], [80, 572], [85, 625], [40, 655], [-8, 630]], level: 192, edge: 130}
  - {through: [[-200, 150], [-60, 150], [-60, 270], [-200, 270]], level: 35.3, edge: 40}
  - {through: [[-565, 135], [-450, 135], [-450, 205], [-565, 205]], level: 26, edge: 25}
  - {through: [[-375, 590], [-205, 590], [-205, 700], [-375, 700]], level: 37.8, edge: 20}
  - {through: [[-905, -745], [-455, -755], [-465, -440], [-840, -440]], level: 5.8, edge: 20}
  - {through: [[-410, -800], [-300, -875], [-170, -840], [-130, -700], [-140, -590], [-175, -450], [-230, -400], [-320, -440], [-390, -560]], level: 0.1, edge: 30, rough: 1.5, marsh: true}
  - {through: [[-455, -615], [-405, -625], [-400, -585], [-445, -570]], level: 1, edge: 20}
  - {through: [[830, -305], [852, -305], [852, -195], [830, -195]], level: 26.8, edge: 8}
  - {through: [[880, -318], [908, -322], [922, -303], [908, -255], [918, -205], [900, -184], [880, -186]], level: 0.7, edge: 16}
  - {through: [[1112, -613], [1064, -610], [1027, -634], [998, -674], [1024, -717], [1058, -746], [1105, -747], [1125, -702], [1139, -656]], level: 0.7, edge: 36}
  - {through: [[448, -984], [427, -1010], [414, -1035], [439, -1060], [482, -1060], [528, -1056], [541, -1029], [526, -1004], [497, -981]], level: 1.2, edge: 44}
  - {through: [[-1126, -293], [-1118, -322], [-1104, -349], [-1080, -340], [-1063, -321], [-1055, -289], [-1073, -268], [-1093, -253], [-1116, -263]], level: 1.4, edge: 50}
cliffs:
  # The sides of the quarry.
  - {through: [[-385, 612], [-345, 604], [-338, 686], [-242, 686], [-235, 604], [-200, 590], [-185, 720], [-290, 745], [-385, 715]], top: 67}
rivers:
  - {through: [[-130, 226], [-130, 150], [-140, 80], [-130, 0], [-175, -110], [-130, -220], [-205, -330], [-255, -430], [-240, -535], [-275, -680], [-240, -800], [-260, -920]], width: 30, depth: 4, bank: 22}
  - {through: [[-250, -600], [-180, -660], [-190, -760], [-330, -790], [-370, -720], [-275, -680]], width: 20, depth: 3.2, bank: 8}

districts:
  - {name: Amber Wood, theme: pass, at: [-560, 290], size: [520, 720], round: 0.7, edge: 70}
  - {name: Cherry Vale, theme: playground, at: [-430, -190], size: [440, 260], edge: 60}
  - {name: Black Strand, theme: volcano, at: [0, 900], size: [900, 220], edge: 60}
  - {name: The Horn, theme: glacier, at: [150, 580], size: [520, 300], edge: 60, scenery: 0.6}
  - {name: Palm Beach, theme: archipelago, at: [430, -900], size: [330, 400], edge: 50}
  - {name: West Sands, theme: archipelago, at: [-980, -80], size: [330, 700], edge: 50, scenery: 0.7}
regions:
  - {name: Port Sorrel, at: [110, -570]}
  - {name: Chalk Cliffs, at: [800, -560]}
  - {name: Lavender Downs, at: [560, -90]}
  - {name: The Stairs, at: [250, 300]}
  - {name: Heron Marsh, at: [-280, -720]}
  - {name: Airfield, at: [-690, -630]}
  - {name: Quarry, at: [-290, 680]}
places:
  - {id: harbour, name: The harbour, at: [20, -690], heading: -90}
  - {id: beach, name: Palm Beach, at: [372, -785], heading: -96}
  - {id: lighthouse, name: The lighthouse, at: [850, -475], heading: -100}
  - {id: stones, name: The stone circle, at: [600, 120], heading: 0}
  - {id: crossroads, name: The crossroads, at: [209, 15], heading: -6}
  - {id: col, name: The col, at: [275, 583], heading: -88}
  - {id: strand, name: Black Strand, at: [75, 882], heading: 113}
  - {id: quarry, name: The quarry, at: [-300, 545], heading: 0}
  - {id: abbey, name: The abbey, at: [-535, 64], heading: 117}
  - {id: viaduct, name: The viaduct, at: [-225, 17], heading: -102}
  - {id: sands, name: West Sands, at: [-872, 20], heading: 155}
  - {id: airfield, name: The airfield, at: [-690, -570], heading: -125}
  - {id: marsh, name: Heron Marsh, at: [-360, -521], heading: -96}

pads:
  - {at: [80, -698], size: [290, 36], round: 0.1, height: 3, surface: concrete}
  - {at: [108, -620], size: [124, 84], round: 0.2, height: 3, surface: concrete}
  - {at: [-690, -585], size: [150, 130], round: 0.2, height: 6, surface: concrete, marking: rings}
  - {at: [-295, 555], size: [150, 86], round: 0.3, height: 38, surface: gravel}
  - {at: [600, 150], size: [90, 90], height: 46, surface: gravel}
patches:
  - {at: [120, -580], size: [400, 300], round: 0.5, colour: e4d4b4, edge: 14}
  - {at: [560, -90], size: [420, 170], colour: a894c0, cover: 0.55}
  - {at: [480, -430], size: [300, 260], colour: e8cc68, edge: 16}
  - {at: [300, 300], size: [520, 300], colour: b08ca8, cover: 0.4}
  - {at: [370, -830], size: [220, 70], colour: f4e4b4, edge: 14}
  - {at: [-915, 100], size: [90, 760], colour: f4e4b4, edge: 16}
  - {at: [608, 55], heading: 8, size: [12, 110], colour: ccb088, edge: 5}
  - {at: [-290, 590], size: [240, 190], colour: ece4d4}
  - {at: [-280, -660], size: [320, 460], colour: a8a858, cover: 0.7}

landmarks:
  # The harbour.
  - {name: old_quarter, at: [116, -618, 3]}
  - {name: quay_wall, at: [-40, -721, 2.9]}
  - {name: quay_wall, at: [20, -721, 2.9]}
  - {name: quay_wall, at: [80, -721, 2.9]}
  - {name: quay_wall, at: [140, -721, 2.9]}
  - {name: quay_wall, at: [200, -721, 2.9]}
  - {name: quay_wall, at: [-64, -757, 2.88], heading: 90}
  - {name: quay_wall, at: [-43, -808, 2.86], heading: 135}
  - {name: lighthouse, at: [-22, -829, 2.9], scale: 0.55}
  - {name: fishing_boat, at: [-10, -735], heading: 80, tint: e0483c}
  - {name: fishing_boat, at: [35, -738], heading: 10, tint: 2f86b8}
  - {name: fishing_boat, at: [44, -738], heading: 4, tint: f4c23a}
  - {name: fishing_boat, at: [95, -733], heading: -88, tint: 3aa078}
  - {name: fishing_boat, at: [150, -738], heading: -6, tint: e0483c}
  - {name: fishing_boat, at: [-50, -765], heading: 2, tint: 2f86b8}
  - {name: sailboat, at: [60, -775], heading: 50}
  - {name: sailboat, at: [10, -790], heading: 65}
  - {name: town_hall, at: [80, -482], scale: 0.9}
  - {name: lantern_string, at: [-10, -690, 3], heading: 90}
  - {name: lantern_string, at: [35, -690, 3], heading: 90}
  - {name: lantern_string, at: [110, -690, 3], heading: 90}
  - {name: lantern_string, at: [155, -690, 3], heading: 90}
  - {name: lantern_string, at: [110, -620, 3], heading: 90}
  - {name: lantern_string, at: [62, -618, 3], heading: 20}
  - {name: palm, at: [56, -655, 3]}
  - {name: palm, at: [88, -655, 3], heading: 80}
  - {name: palm, at: [120, -655, 3], heading: 200}
  - {name: palm, at: [152, -655, 3], heading: 300}
  - {name: cherry, at: [70, -600, 3], tint: f088a8}
  - {name: cherry, at: [92, -622, 3], tint: b898e8}
  - {name: bandstand, at: [-32, -655], scale: 0.9}
  # The beach and the fort.
  - {name: wheel, at: [350, -725], heading: -60}
  - {name: beach_huts, at: [345, -810], heading: -6}
  - {name: beach_huts, at: [400, -816], heading: -6}
  - {name: pier, at: [445, -828, 0.4], heading: -170}
  - {name: sea_fort, at: [455, -1030, 1], scale: 1.5, heading: 180}
  - {name: lock_up, at: [505, -1020, 1.2], heading: 180}
  - {name: palm, at: [492, -998]}
  - {name: leaning_palm, at: [530, -1040], heading: -30}
  - {name: leaning_palm, at: [425, -1005], heading: 140}
  - {name: palm, at: [500, -1045], heading: 90}
  - {name: tent, at: [-1085, -282], heading: 60, tint: e8503a}
  - {name: leaning_palm, at: [-1078, -272]}
  # The cliffs.
  - {name: lighthouse, at: [938, -492], scale: 1.5}
  - {name: house, at: [893, -436], heading: 20, tint: d9603c}
  - {name: hermitage, at: [1072, -672, 0.7], heading: -60}
  - {name: chalk_stack, at: [860, -640], heading: 20}
  - {name: chalk_stack, at: [930, -610], heading: 140, scale: 0.7}
  - {name: chalk_stack, at: [1030, -470], heading: 250, scale: 1.2}
  - {name: chalk_stack, at: [720, -830], heading: 60, scale: 0.8}
  - {name: chalk_stack, at: [960, 470], heading: 100, scale: 1.5}
  - {name: chalk_stack, at: [840, 740], heading: 10, scale: 1.3}
  - {name: sea_arch, at: [1020, -330], heading: 10}
  - {name: bluff, at: [868, -250, 0.7], heading: 90}
  - {name: sea_cave, at: [1030, 170, 0], heading: -90}
  - {name: boat_shed, at: [1045, 170, 0.45], heading: -90}
  # The downs.
  - {name: windmill, at: [585, -215], heading: 170, scale: 1.3}
  - {name: windmill, at: [470, -440], heading: 150, scale: 1.5}
  - {name: windmill, at: [510, -480], heading: 150, scale: 1.3}
  - {name: village, at: [400, -90], heading: 30}
  - {name: stone_circle, at: [600, 150, 46]}
  - {name: balloon, at: [520, -100], scale: 1.3}
  - {name: balloon, at: [-20, -260], scale: 1.1}
  - {name: village, at: [15, -250], heading: -40}
  - {name: diner, at: [255, 20], heading: -96}
  # The mountain and the river.
  - {name: crag, at: [36, 604, 192], heading: 60}
  - {name: observatory, at: [258, 535], heading: 170, scale: 1.3}
  - {name: radio_mast, at: [330, 525]}
  - {name: chalet, at: [395, 300], heading: -70}
  - {name: inn, at: [95, 180], heading: 30}
  - {name: waterfall, at: [-130, 205, 0]}
  - {name: water_mill, at: [-178, -330], heading: -60}
  - {name: chalet, at: [105, 385], heading: 70}
  - {name: chalet, at: [520, 400], heading: 160}
  - {name: village, at: [735, 330], heading: 80}
  - {name: sea_arch, at: [790, 690], heading: 40}
  - {name: sea_fort, at: [890, 480], scale: 1.1}
  - {name: inn, at: [-300, 55], heading: 10}
  - {name: village, at: [-545, -130], heading: 20}
  - {name: windmill, at: [-590, -250], heading: -140, scale: 1.2}
  - {name: wind_pump, at: [60, 85]}
  # The north shore.
  - {name: basalt_arch, at: [220, 875], heading: 60}
  - {name: basalt_cliff, at: [-10, 815], heading: 180, scale: 1.4}
  - {name: basalt_cliff, at: [300, 800], heading: 175, scale: 1.5}
  - {name: basalt_cliff, at: [-200, 820], heading: 160, scale: 1.2}
  - {name: sea_stack, at: [60, 1010], scale: 1.5}
  - {name: sea_stack, at: [330, 990], heading: 100}
  - {name: sea_stack, at: [-300, 990], heading: 200, scale: 1.3}
  - {name: wreck, at: [-60, 965], heading: 70}
  - {name: lighthouse, at: [-770, 835], scale: 1.2}
  # The forest and the quarry.
  - {name: old_tree, at: [-620, 262]}
  - {name: abbey, at: [-505, 170, 26]}
  - {name: lookout, at: [-740, 290, 40]}
  - {name: quarry, at: [-290, 600, 38]}
  - {name: boat_shed, at: [-280, 676, 62]}
  - {name: marble_block, at: [-272, 562, 38], heading: 15, scale: 1.3}
  - {name: marble_block, at: [-266, 568, 38], heading: 80}
  - {name: marble_block, at: [-255, 545, 38], heading: 40, scale: 1.5}
  - {name: marble_block, at: [-324, 556, 38], heading: -20, scale: 1.4}
  - {name: marble_block, at: [-329, 548, 38], heading: 60}
  - {name: parked_van, at: [-276, 578, 38], heading: 70, tint: f4c23a}
  - {name: container, at: [-246, 574, 38], heading: 20, tint: 2f86b8}
  - {name: water_tower, at: [-236, 556, 38], scale: 0.8}
  - {name: floodlight, at: [-240, 586, 38], heading: -120, scale: 0.7}
  # The west shore, the airfield and the marsh.
  - {name: stilt_huts, at: [-935, 110], heading: 90}
  - {name: stilt_huts, at: [-905, 400], heading: 70}
  - {name: stilt_huts, at: [-905, -190], heading: 100}
  - {name: pier, at: [-925, 235, 0.4], heading: 90}
  - {name: sailboat, at: [-975, 180], heading: 20}
  - {name: sailboat, at: [-930, 560], heading: -30}
  - {name: village, at: [-790, 70], heading: 60}
  - {name: village, at: [-820, 225], heading: -20}
  - {name: beach_huts, at: [-870, 88], heading: -90}
  - {name: beach_huts, at: [-838, -190], heading: -90}
  - {name: wreck, at: [-1125, -235], heading: 40}
  - {name: airship, at: [-590, -650], heading: 35}
  - {name: hangar, at: [-800, -550, 6]}
  - {name: hangar, at: [-630, -490, 6], heading: -15}
  - {name: control_tower, at: [-748, -530, 6]}
  - {name: aeroplane, at: [-630, -492, 6], heading: -15, tint: f4c23a}
  - {name: aeroplane, at: [-845, -590], heading: 70, tint: e0483c}
  - {name: aeroplane, at: [-845, -565], heading: 80, tint: 2f86b8}
  - {name: aeroplane, at: [-845, -540], heading: 75, tint: 3aa078}
  - {name: aeroplane, at: [-560, -680], heading: 20, tint: f0703c}
  - {name: windsock, at: [-780, -685], heading: 125}
  - {name: windsock, at: [-520, -690], heading: 125}
  - {name: radar_dome, at: [-850, -455]}
  - {name: pit_building, at: [-830, -675], heading: 0}
  - {name: grandstand, at: [-700, -682], heading: 0}
  - {name: floodlight, at: [-770, -655], heading: 135}
  - {name: floodlight, at: [-608, -518], heading: -45}
  - {name: tanks, at: [-450, -680], scale: 0.6}
  - {name: hangar, at: [-572, -470, 6], heading: -15, scale: 0.8}
  - {name: water_tower, at: [-470, -520]}
  - {name: balloon, at: [-740, -430], scale: 0.8}
  - {name: aeroplane, at: [-520, -665], heading: 50, tint: 8c70d8}
  - {name: aeroplane, at: [-535, -630], heading: 70, tint: f4f0e6}
  - {name: aeroplane, at: [-740, -500], heading: 170, tint: e0483c}
  - {name: billboard, at: [-550, -562], heading: 90}
  - {name: aqueduct, at: [-310, -664, 1], heading: -120}
  - {name: stilt_huts, at: [-158, -690], heading: 120}

areas:
  # The town.
  - {at: [85, -668], size: [200, 12], round: 0, ground: land, props: [quay_house, quay_cafe, quay_loft], rows: true, spacing: [11, 11], margin: 1, tints: &washes [f8d070, f49c84, f6efe0, 88c8d8, f0b060, e8788c]}
  - {at: [120, -560], size: [400, 280], round: 0.5, props: [quay_house, quay_cafe, quay_loft], spacing: [16, 16], rows: true, face_road: true, margin: 2.5, cover: 0.9, tints: *washes}
  - {at: [100, -400], size: [300, 90], props: [house], spacing: [17, 17], cover: 0.5, face_road: true, tints: [d9603c, c8583c]}
  # The farms.
  - {at: [560, -105], heading: 90, size: [70, 170], round: 0.3, props: [lavender], rows: true, spacing: [4.5, 7], tints: &lavender [9c7ce0, 8c70d8, a888e8]}
  - {at: [720, -70], heading: 20, size: [70, 110], round: 0.3, props: [lavender], rows: true, spacing: [4.5, 7], tints: *lavender}
  - {at: [460, 55], heading: 60, size: [70, 120], round: 0.3, props: [lavender], rows: true, spacing: [4.5, 7], tints: *lavender}
  - {at: [690, -265], heading: -20, size: [100, 110], round: 0.3, props: [lavender], rows: true, spacing: [4.5, 7], tints: *lavender}
  - {at: [320, -255], heading: 70, size: [100, 130], round: 0.3, props: [lavender], rows: true, spacing: [4.5, 7], sizes: [1.1, 1.3], tints: [6cac48, 80b84c]}
  - {at: [230, -360], heading: 80, size: [50, 130], round: 0.3, props: [lavender], rows: true, spacing: [4.5, 7], sizes: [1.1, 1.3], tints: [6cac48, 80b84c]}
  - {at: [480, -430], size: [260, 220], props: [round_bale], spacing: [30, 30], cover: 0.7, tints: [e6c566]}
  - {at: [590, -600], heading: 30, size: [120, 150], props: [tree], rows: true, spacing: [14, 14], sizes: [0.6, 0.8], tints: [8ca878, a0b484]}
  - {at: [275, 64], heading: 96, size: [52, 300], round: 0, props: [poplar], rows: true, spacing: [26, 14], sizes: [1.1, 1.3], tints: [28684c, 2f7854]}
  - {at: [420, -235], heading: 115, size: [60, 150], round: 0.3, props: [lavender], rows: true, spacing: [4.5, 7], tints: *lavender}
  - {at: [130, 5], heading: 100, size: [70, 130], round: 0.3, props: [lavender], rows: true, spacing: [4.5, 7], sizes: [1.2, 1.4], tints: &sunflowers [f8cc28, f0b820]}
  - {at: [290, -125], heading: 90, size: [55, 170], round: 0.3, props: [lavender], rows: true, spacing: [4.5, 7], sizes: [1.2, 1.4], tints: *sunflowers}
  - {at: [-570, -345], heading: 80, size: [60, 160], round: 0.3, props: [lavender], rows: true, spacing: [4.5, 7], sizes: [0.8, 1], tints: [f04838, f86048]}
  - {at: [-560, -190], heading: 100, size: [110, 190], round: 0.5, props: [cherry], rows: true, spacing: [13, 13], sizes: [0.9, 1.2], tints: &blossom [f6b3c4, f9d0d6, f4a4bc]}
  - {at: [-400, -95], heading: 85, size: [70, 170], round: 0.5, props: [cherry], rows: true, spacing: [13, 13], sizes: [0.9, 1.2], tints: *blossom}
  - {at: [-740, -345], size: [120, 70], props: [camper, tent, tent], spacing: [14, 14], cover: 0.7, tints: [e8503a, f4c23a, 3a8ad8]}
  - {at: [350, -775], heading: 85, size: [56, 200], round: 0, props: [palm, leaning_palm], rows: true, spacing: [28, 13], sizes: [1, 1.3]}
  - {at: [80, -706], size: [280, 4], round: 0, ground: pad, props: [palm], rows: true, spacing: [26, 4], sizes: [0.9, 1.1], margin: 2}
  # The mountain has firs and larches, and leaves the view open.
  - {at: [250, 330], size: [380, 250], round: 0.5, props: [fir, spruce, larch], spacing: [19, 19], cover: 0.55, sizes: [0.9, 1.5], margin: 4, tints: [3f7654, 2f6650, e8b038]}
  - {at: [540, 520], size: [280, 260], round: 0.6, props: [fir, spruce, larch], spacing: [16, 16], cover: 0.6, sizes: [0.9, 1.5], margin: 4, tints: [3f7654, e8b038, d89830]}
  - {at: [140, 600], size: [110, 70], props: [snow_fir, snow_spruce], spacing: [13, 13], cover: 0.7, tints: [3f7654, 2f6650]}
  - {at: [120, 495], size: [130, 70], props: [snow_fir, snow_spruce, snow_pine], spacing: [13, 13], cover: 0.7, tints: [3f7654, 2f6650]}
  # Ruins, the quarry and the marsh.
  - {at: [-505, 170], size: [112, 64], round: 0.3}
  - {at: [-505, 170], size: [170, 130], props: [broken_column], spacing: [22, 22], cover: 0.5}
  - {at: [-290, 540], size: [230, 150], props: [marble_block], spacing: [18, 18], cover: 0.5}
  - {at: [-290, 650], size: [130, 110], round: 0}
  - {at: [-280, -650], size: [300, 440], props: [reeds, reeds, reeds, tall_grass, heron], spacing: [8, 8], sizes: [1.4, 2.2], tints: [c8c070, a8b860]}
  - {at: [-280, -650], size: [280, 400], ground: water, props: [reeds], spacing: [12, 12], sizes: [1.4, 2.2], tints: [c8c070, a8b860]}
  - {at: [-280, -650], size: [340, 470], props: [willow], spacing: [36, 36], cover: 0.6, tints: [a4c468]}
  # Clearings.
  - {at: [-700, -610], size: [470, 300], round: 0.3}
  - {at: [36, 604], size: [130, 130]}
  - {at: [890, -250], size: [120, 170], round: 0.2}
  - {at: [1072, -680], size: [150, 170], round: 0.2}
  - {at: [480, -1020], size: [110, 70], round: 0.2}
  - {at: [900, -450], size: [150, 170]}
  - {at: [-740, 290], size: [44, 44]}
  - {at: [608, 55], size: [34, 130]}
  - {at: [150, 552], size: [150, 36]}
  - {at: [-640, -760], size: [520, 70], round: 0.3}
  - {at: [205, 440], size: [80, 90]}
  - {at: [-425, -600], size: [90, 70]}
  - {at: [-130, 215], size: [160, 110]}
  - {at: [-205, 110], size: [44, 200]}
  # Meadows, far from the verges' flowers.
  - {at: [30, -175], size: [130, 100], props: [round_bale, round_bale, hayrick], spacing: [22, 22], cover: 0.7, tints: [e6c566]}
  - {at: [600, 150], size: [120, 120], props: [lupins, flowers, flowers], spacing: [5.5, 5.5], sizes: [1.3, 2], margin: 1, tints: &wild [a088f0, f090c0, fff8e8, ffc83a]}
  - {at: [870, -425], size: [77, 77], props: [lupins, flowers, flowers], spacing: [5.5, 5.5], sizes: [1.3, 2], tints: *wild}
  - {at: [545, 195], size: [44, 50], props: [tent, tent, camper], spacing: [12, 12], cover: 0.8, tints: [e8503a, f4c23a, 3a8ad8]}
crowds:
  - {at: [110, -708], heading: 0, size: [30, 3], count: 20}
  - {at: [120, -620], heading: 90, size: [16, 10], count: 14}
  - {at: [622, 112], heading: 30, size: [10, 4], count: 9}
breakables:
  - {prop: stall, at: [-20, -708], to: [10, -708], spacing: 6}
  - {prop: cask, at: [150, -710], to: [172, -710], tiers: 2}
  - {prop: barrel, at: [40, -711], to: [52, -711]}
  - {prop: cafe_table, at: [20, -678], to: [60, -678], spacing: 6}
  - {prop: stall, at: [56, -590], to: [56, -612], spacing: 6}
  - {prop: planter, at: [64, -658], to: [160, -658], spacing: 8}
  - {prop: cafe_table, at: [100, -622], to: [130, -612], spacing: 6}
  - {prop: flag, at: [591, 108], to: [591, 124], spacing: 8}
  - {prop: flag, at: [609, 108], to: [609, 124], spacing: 8}
  - {prop: pallet_stack, at: [-286, 566], to: [-286, 578], spacing: 3}
  - {prop: barrel, at: [-314, 566], to: [-314, 574], tiers: 2}
ramps:
  - {at: [-620, -742], heading: -90, width: 12, height: 3, angle: 13}
  - {at: [60, -840], heading: -90, width: 14, height: 10, angle: 13, down: 45}
  - {at: [-300, 522], heading: 180, width: 10, height: 2, angle: 13}
parked:
  - {vehicle: walker, at: [52, -632], heading: -110}
  - {vehicle: hover, at: [215, -706], heading: -100}
  - {vehicle: walker, at: [-338, 588], heading: -70}
  - {vehicle: walker, at: [903, -308], heading: 50}
  - {vehicle: walker, at: [1028, -700], heading: 0}

challenges:
  # Drift zones.
  - {id: catch-of-the-day, name: Catch of the Day, about: "Link the town's corners, from the top street down to the quay.", goal: drift, at: [158, -470], width: 16, target: 1200, reward: shape.fish,
     gates: [{at: [85, -513], width: 18}, {at: [14, -575], width: 18}, {at: [-66, -655], width: 18}, {at: [-28, -690], width: 18}]}
  - {id: keepers-curl, name: Keeper's Curl, about: "One long slide round the lighthouse, with the sea below.", goal: drift, at: [735, -503], width: 16, target: 1300,
     gates: [{at: [850, -475], width: 18}, {at: [915, -442], width: 18}, {at: [860, -372], width: 18}, {at: [797, -280], width: 18}]}
  - {id: corkscrew, name: Uncorked, about: Down through the vines without spilling a drop., goal: drift, at: [230, -225], width: 16, target: 950, reward: paint.olive,
     gates: [{at: [285, -317], width: 18}, {at: [336, -383], width: 18}, {at: [240, -410], width: 18}]}
  - {id: upstairs, name: Upstairs, about: Five hairpins. Take every one of them sideways., goal: drift, at: [300, 147], width: 16, target: 2700, reward: rim_style.rally,
     gates: [{at: [381, 186], width: 18}, {at: [129, 250], width: 18}, {at: [341, 314], width: 18}, {at: [150, 374], width: 18}, {at: [306, 435], width: 18}, {at: [255, 478], width: 18}]}
  - {id: downstairs, name: Downstairs, about: "The back way off the mountain, where gravity does the work.", goal: drift, at: [375, 604], width: 16, target: 2400,
     gates: [{at: [448, 505], width: 18}, {at: [524, 512], width: 18}, {at: [592, 484], width: 18}, {at: [672, 420], width: 18}]}
  - {id: leaf-blower, name: Leaf Blower, about: "Gravel, leaves and four bends on the way to the old tree.", goal: drift, at: [-432, 63], width: 16, target: 1100, reward: shape.leaf,
     gates: [{at: [-535, 64], width: 18}, {at: [-642, 72], width: 18}, {at: [-655, 152], width: 18}, {at: [-620, 240], width: 18}]}
  - {id: black-ribbon, name: Black Ribbon, about: Fast sweepers along the north shore. Keep your foot in., goal: drift, at: [475, 835], width: 16, target: 1900,
     gates: [{at: [360, 857], width: 18}, {at: [220, 875], width: 18}, {at: [110, 898], width: 18}, {at: [-65, 877], width: 18}]}
  - {id: sunset-strip, name: Sunset Strip, about: Weave down the west shore with sand on your elbow., goal: drift, at: [-842, 430], width: 16, target: 1900,
     gates: [{at: [-868, 295], width: 18}, {at: [-877, 160], width: 18}, {at: [-872, 20], width: 18}, {at: [-855, -115], width: 18}]}
  # Speed traps.
  - {id: rotate, name: Rotate, about: The end of the runway. Anything with wings would be flying by now., goal: speed, at: [-580, -715], width: 24, target: 150}
  - {id: dont-look-down, name: Don't Look Down, about: Flat out over the viaduct., goal: speed, at: [-135, -2], width: 16, target: 130}
  - {id: north-wind, name: North Wind, about: "The longest straight on the coast, with a push half way.", goal: speed, at: [-370, 850], width: 16, target: 150, reward: paint.petrol}
  - {id: no-wake-zone, name: No Wake Zone, about: Past the harbour light in a hover craft. The sign says five knots., goal: speed, vehicle: hover, at: [10, -850], width: 24, target: 84}
  # Jumps.
  - {id: maiden-flight, name: Maiden Flight, about: "Beside the runway, off the ramp, and as far as you can.", goal: jump, at: [-780, -742], target: 25, reward: shape.sun,
     gates: [{at: [-700, -742], width: 14}, {at: [-624, -742], width: 12}]}
  - {id: spoil-heap, name: Spoil Heap, about: Across the marble yard and off its edge., goal: jump, at: [-300, 584], target: 21, gates: [{at: [-300, 526], width: 12}]}
  - {id: skimming-stone, name: Skimming Stone, about: Take the harbour's ramp toward the beach., goal: jump, vehicle: hover, at: [-60, -870], target: 26,
     gates: [{at: [35, -845], width: 16}, {at: [72, -840], width: 14}]}
  # Against the clock.
  - {id: solstice, name: Solstice, about: In and out of the standing stones., at: [600, 105], target: 32,
     gates: [{at: [600, 150], width: 10}, {at: [600, 186], width: 10}, {at: [566, 162], width: 10}, {at: [572, 126], width: 10}, {at: [628, 126], width: 10}, {at: [634, 162], width: 10}]}
  - {id: salmon-run, name: Salmon Run, about: "Up the river, under the viaduct, to the foot of the falls.", vehicle: hover, at: [-245, -490], target: 40, reward: shape.wave,
     gates: [{at: [-205, -330], width: 22}, {at: [-145, -220], width: 22}, {at: [-165, -110], width: 22}, {at: [-132, 0, 0], width: 16}, {at: [-131, 150], width: 22}]}
  - {id: heron-scarer, name: Heron Scarer, about: A lap of the marsh's creeks., vehicle: hover, at: [-250, -590], target: 45, reward: paint.sage,
     gates: [{at: [-190, -665], width: 18}, {at: [-205, -755], width: 18}, {at: [-320, -783], width: 18}, {at: [-352, -725], width: 18}, {at: [-275, -680], width: 18}]}
  - {id: needles-eye, name: Needle's Eye, about: Between the chalk stacks and through the arch., vehicle: hover, at: [760, -790], target: 34,
     gates: [{at: [880, -680], width: 22}, {at: [965, -625], width: 22}, {at: [1000, -520], width: 22}, {at: [1005, -430], width: 22}, {at: [1020, -330, 0], width: 22}]}
  # Climbs.
  - {id: cat-burglar, name: Cat Burglar, about: "Over the roofs to the tower's terrace. At a wall, run and jump from the yellow arrow.", goal: climb, vehicle: walker, at: [66, -640, 3], reward: paint.rust,
     gates: [{at: [146.5, -640, 9.4]}, {at: [146.5, -600, 13]}, {at: [100, -602, 15.8]}]}
  - {id: vespers, name: Vespers, about: "Up the abbey's fallen aisles. At a wall, run and jump from the yellow arrow.", goal: climb, vehicle: walker, at: [-547, 153, 26], reward: paint.forest,
     gates: [{at: [-469, 153, 34.8]}, {at: [-469, 187, 37.6]}, {at: [-533, 187, 42]}]}
  - {id: mind-the-gaps, name: Mind the Gaps, about: The aqueduct has two. The marsh is a long way down., goal: climb, vehicle: walker, at: [-429, -595, 1],
     gates: [{at: [-331, -652, 13.4], width: 7}, {at: [-240, -704.5, 13.4], width: 7}]}
  - {id: bench-press, name: Bench Press, about: "Four benches of marble. At a wall, run and jump from the yellow arrow.", goal: climb, vehicle: walker, at: [-326, 594, 38], reward: bumpers.guards,
     gates: [{at: [-257, 598, 44]}, {at: [-323, 614, 50]}, {at: [-257, 630, 56]}, {at: [-323, 658, 62]}]}
  - {id: the-horn, name: The Horn, about: The top of the island. There is nothing above it but the flag., goal: climb, vehicle: walker, at: [61, 573, 192], reward: shape.peaks,
     gates: [{at: [36, 604, 226.8], width: 12}]}
  - {id: smugglers-stair, name: Smugglers' Stair, about: From a beach that no road reaches to the top of the cliff., goal: climb, vehicle: walker, at: [892, -300, 0.7], needs: [hover, walker], reward: paint.stone,
     gates: [{at: [882, -206, 15.1]}, {at: [850, -280, 27.5]}]}
  # Runs.
  - {id: sea-to-snow, name: Sea to Snow, about: "From the quay to the observatory, by any way you like.", goal: run, at: [160, -704], target: 105, gates: [{at: [208, 525], width: 24}]}
  - {id: light-to-light, name: Light to Light, about: From one lighthouse to the other. There is a mountain in between., goal: run, at: [868, -450], target: 100, gates: [{at: [-690, 700], width: 24}]}
  - {id: air-mail, name: Air Mail, about: The post has landed. Get it to the windmill on the downs., goal: run, at: [-650, -560], target: 80, gates: [{at: [612, -226], width: 24}]}
  - {id: message-in-a-bottle, name: Message in a Bottle, about: From the marsh to the castaway's cay in the west., goal: run, at: [-360, -540], needs: [hover], target: 105, reward: paint.sand,
     gates: [{at: [-1088, -300], width: 24}]}
  # Viewpoints.
  - {id: top-of-the-stairs, name: Top of the Stairs, about: "Every hairpin you came up, and the harbour beyond.", goal: view, at: [205, 442], heading: -172}
  - {id: lands-end, name: Land's End, about: "A light burns on the rock out there. Who tends it?", goal: view, at: [905, -503], heading: -135}
  - {id: fire-watch, name: Fire Watch, about: "A hundred steps, and the whole of Amber Wood.", goal: view, at: [-736.5, 293.5, 64], vehicle: person, heading: -105}
  - {id: cleared-to-land, name: Cleared to Land, about: The control tower's door is open., goal: view, at: [-744.1, -526.1, 18.8], vehicle: person, heading: -125}
  - {id: the-brink, name: The Brink, about: Where the river goes over. Is that a light behind the water?, goal: view, at: [-154, 210, 36], needs: [walker], heading: -170}
  # Secrets.
  - {id: bats-in-the-belfry, name: Bats in the Belfry, about: The tower's only door is on a roof., goal: find, at: [85.5, -602.5, 38.6], width: 4, hidden: true, vehicle: person, needs: [walker, person]}
  - {id: hermits-lamp, name: The Hermit's Lamp, about: "Over the sea, up the rock, and through the door.", goal: find, at: [1073.2, -667.5, 48.5], width: 4, hidden: true, vehicle: person, needs: [hover, walker, person], reward: livery.sunset}
  - {id: behind-the-veil, name: Behind the Veil, about: Every waterfall has one., goal: find, at: [-130, 220, 0], hidden: true, vehicle: hover}
  - {id: powder-store, name: The Powder Store, about: The fort keeps its best behind bars., goal: find, at: [505, -1020, 1.2], width: 4, hidden: true, vehicle: person, needs: [hover, person]}
  - {id: quarrymans-pet, name: The Quarryman's Pet, about: Something with eight legs was left on the top bench., goal: find, at: [-280, 675, 62], heading: 180, hidden: true, parks: scuttler, needs: [walker, person]}
  - {id: contraband, name: Contraband, about: The smugglers never came back for their boat., goal: find, at: [1041, 170, 0.45], heading: 90, hidden: true, parks: tug, needs: [hover, person]}
