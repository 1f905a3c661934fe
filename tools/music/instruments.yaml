# The voices that the scores name. instruments.py says what each key means.
instruments:
  # Basses
  finger_bass: {wave: plucked, duty: 0.22, cutoff: 1000, tracking: 0.3, sweep: 2, sweep_decay: 0.07,
                decay: 0.35, sustain: 0.45, release: 0.05}
  rubber_bass: {wave: pulse, duty: 0.3, sub: 0.2, cutoff: 540, tracking: 0.3, resonance: 2.6, sweep: 2.6,
                sweep_attack: 0.008, sweep_decay: 0.09, decay: 0.25, sustain: 0.6, release: 0.04}
  saw_bass: {sub: 0.2, cutoff: 680, tracking: 0.3, resonance: 1.4, sweep: 2.6, sweep_decay: 0.07, decay: 0.15,
             sustain: 0.6, release: 0.035}
  deep_bass: {harmonics: [1, 0.4, 0.14, 0.05], attack: 0.06, decay: 1.5, sustain: 0.5, release: 0.5}
  organ_bass: {harmonics: [1, 0.45, 0.6, 0.12, 0, 0.14], modes: [[4, 0.3, 0.05]], cutoff: 1200, tracking: 0.3,
               decay: 0.2, sustain: 0.55, release: 0.04}
  warp_bass: {wave: pulse, sub: 0.5, unison: 2, detune: 14, width: 0.25, cutoff: 260, tracking: 0.2, resonance: 3,
              sweep: 5, sweep_attack: 0.14, sweep_decay: 0.22, sustain: 1, release: 0.05, scoop: 120}

  # Chords
  warm_pad: {unison: 4, detune: 13, cutoff: 1100, sweep: 1.6, sweep_attack: 0.9, sweep_decay: 2.2, resonance: 1.2,
             attack: 0.22, sustain: 1, release: 0.6}
  glass_pad: {wave: pulse, duty: 0.42, unison: 3, detune: 8, cutoff: 600, sweep: 2.4, sweep_attack: 1.4,
              sweep_decay: 2.5, resonance: 1.3, attack: 0.7, sustain: 1, release: 1.2}
  strings: {unison: 5, detune: 12, cutoff: 3000, tracking: 0.3, sweep: 0.7, sweep_attack: 0.4, sweep_decay: 2,
            attack: 0.09, sustain: 1, release: 0.35, vibrato: 8}
  choir: {harmonics: [1, 0.8, 0.6, 0.2, 0.06, 0.05, 0.1, 0.1, 0.04], unison: 4, detune: 12, cutoff: 1300,
          tracking: 0, sweep: 1.3, sweep_attack: 0.6, sweep_decay: 2, attack: 0.3, sustain: 1, release: 0.6,
          vibrato: 14, breath: 0.05}
  electric_piano: {harmonics: [1, 0.55, 0.3, 0.22, 0.1, 0.08, 0.04, 0.03], modes: [[7, 0.09, 0.1], [14, 0.05, 0.03]],
                   cutoff: 650, tracking: 0.8, sweep: 2.2, sweep_decay: 0.5, decay: 0.9, sustain: 0.1,
                   release: 0.14, tremolo: 0.3}
  piano: {wave: plucked, duty: 0.13, unison: 2, detune: 3, width: 0.6, cutoff: 1500, tracking: 0.6, sweep: 2,
          sweep_decay: 0.25, decay: 0.5, sustain: 0.08, release: 0.12}
  organ: {harmonics: [1, 0.75, 0.6, 0.3, 0, 0.2, 0, 0.14], modes: [[3, 0.4, 0.12]], unison: 2, detune: 5,
          cutoff: 4000, attack: 0.008, sustain: 1, release: 0.06, tremolo: 0.3, vibrato: 7}
  clavinet: {wave: pulse, duty: 0.14, cutoff: 900, resonance: 2.6, sweep: 2.2, sweep_attack: 0.015,
             sweep_decay: 0.12, decay: 0.2, sustain: 0.2, release: 0.03}
  brass: {unison: 3, detune: 9, width: 0.7, cutoff: 1200, sweep: 2.3, sweep_attack: 0.025, sweep_decay: 0.4,
          attack: 0.014, sustain: 0.7, release: 0.09, scoop: 30}
  spiccato: {unison: 4, detune: 11, cutoff: 2200, tracking: 0.3, sweep: 1, sweep_decay: 0.06, attack: 0.01,
             decay: 0.07, sustain: 0.25, release: 0.07, breath: 0.08}
  power_guitar: {wave: power_chord, unison: 2, detune: 9, width: 0.9, cutoff: 1900, tracking: 0, resonance: 1.5,
                 sweep: 0.9, sweep_attack: 0.02, sweep_decay: 0.9, decay: 0.5, sustain: 0.75, release: 0.05}

  # Strings that are plucked
  muted_guitar: {wave: plucked, duty: 0.16, cutoff: 1500, resonance: 1.4, sweep: 1.8, sweep_decay: 0.05,
                 decay: 0.09, sustain: 0.1, release: 0.04, attack: 0.002}
  acoustic_guitar: {wave: plucked, duty: 0.18, unison: 2, detune: 3, cutoff: 1300, sweep: 2.5, sweep_decay: 0.16,
                    decay: 0.4, sustain: 0, release: 0.12, attack: 0.002}
  twang_guitar: {wave: plucked, duty: 0.09, cutoff: 1400, resonance: 1.7, sweep: 1.7, sweep_decay: 0.5,
                 decay: 0.8, sustain: 0.12, release: 0.15, attack: 0.002, scoop: -22, vibrato: 14, tremolo: 0.2}
  harp: {wave: plucked, duty: 0.36, unison: 2, detune: 2, cutoff: 800, tracking: 0.8, sweep: 2.2,
         sweep_decay: 0.2, decay: 0.6, sustain: 0, release: 1.2}
  synth_pluck: {wave: pulse, duty: 0.3, unison: 2, detune: 8, cutoff: 800, resonance: 2, sweep: 2.8,
                sweep_decay: 0.08, decay: 0.13, sustain: 0.15, release: 0.08, attack: 0.002}
  pizzicato: {wave: plucked, duty: 0.4, unison: 3, detune: 9, cutoff: 1100, sweep: 1.6, sweep_decay: 0.04,
              decay: 0.08, sustain: 0, release: 0.15, attack: 0.003}
  koto: {wave: plucked, duty: 0.11, modes: [[1, 0.5, 0.9], [6.1, 0.25, 0.015]], cutoff: 1300, tracking: 0.6,
         resonance: 1.3, sweep: 2.4, sweep_decay: 0.1, decay: 0.3, sustain: 0.05, release: 0.45, attack: 0.002,
         scoop: -28, vibrato: 22}
  shamisen: {wave: pulse, duty: 0.09, modes: [[1.47, 1.2, 0.012], [3.3, 1, 0.008]], cutoff: 1900, resonance: 2.2,
             sweep: 1.8, sweep_decay: 0.07, decay: 0.13, sustain: 0.06, release: 0.12, attack: 0.002, scoop: -45}

  # Bars, bells and pans
  celesta: {wave: none, modes: [[1, 1, 1.1], [2, 0.18, 0.6], [4, 0.2, 0.22], [6.8, 0.05, 0.07], [1.003, 0.3, 1.6]],
            sustain: 1, release: 1.8, attack: 0.002}
  glockenspiel: {wave: none, modes: [[1, 1, 0.5], [2.76, 0.22, 0.12], [5.4, 0.1, 0.04]], sustain: 1,
                 release: 0.7, attack: 0.002}
  vibraphone: {wave: none, modes: [[1, 1, 1.1], [4, 0.3, 0.25], [10, 0.06, 0.05]], sustain: 1, release: 0.4,
               attack: 0.002, tremolo: 0.35}
  marimba: {wave: none, modes: [[1, 1, 0.2], [4, 0.4, 0.05], [9.9, 0.12, 0.015]], sustain: 1, release: 0.3,
            attack: 0.002}
  steel_pan: {harmonics: [0.1, 1, 0.5, 0.28, 0.08, 0.08], unison: 2, detune: 6, width: 0.4, cutoff: 420, tracking: 1,
              sweep: 1.8, sweep_attack: 0.025, sweep_decay: 0.16, modes: [[1, 1.2, 2], [5.3, 0.12, 0.025]],
              decay: 0.3, sustain: 0, release: 0.4, attack: 0.003, scoop: -14}

  # Leads
  round_lead: {wave: pulse, duty: 0.38, unison: 3, detune: 6, width: 0.35, cutoff: 1500, resonance: 1.2, sweep: 1.4,
               sweep_decay: 0.22, attack: 0.008, decay: 0.4, sustain: 0.65, release: 0.12, vibrato: 16, scoop: 35}
  saw_lead: {unison: 3, detune: 9, width: 0.45, cutoff: 1700, resonance: 1.3, sweep: 1.3, sweep_attack: 0.02,
             sweep_decay: 0.5, attack: 0.012, decay: 0.8, sustain: 0.7, release: 0.2, vibrato: 20, scoop: 50}
  stacked_saws: {unison: 7, detune: 20, width: 0.75, sub: 0.3, cutoff: 3600, tracking: 0.3, sweep: 1.2,
                 sweep_decay: 0.12, decay: 0.2, sustain: 0.7, release: 0.07, scoop: 40}
  muted_horn: {wave: pulse, duty: 0.22, cutoff: 1100, tracking: 0.4, resonance: 2, sweep: 1.3, sweep_attack: 0.03,
               sweep_decay: 0.5, attack: 0.018, sustain: 0.7, release: 0.07, vibrato: 18, scoop: 70, breath: 0.07}
  trumpet: {cutoff: 1300, resonance: 1.3, sweep: 1.5, sweep_attack: 0.04, sweep_decay: 1.2, attack: 0.025,
            sustain: 0.8, release: 0.12, vibrato: 26, scoop: 60, breath: 0.03}
  whistle: {harmonics: [1, 0.04, 0.02], cutoff: 8000, attack: 0.04, sustain: 0.85, release: 0.12, vibrato: 32,
            scoop: 130, breath: 0.05}
  flute: {harmonics: [1, 0.35, 0.18, 0.06, 0.03], cutoff: 1400, tracking: 0.8, sweep: 0.8, sweep_attack: 0.2,
          sweep_decay: 1, attack: 0.05, sustain: 0.85, release: 0.18, vibrato: 15, scoop: 20, breath: 0.11}
  bamboo_flute: {harmonics: [1, 0.22, 0.3, 0.07, 0.08, 0.02], cutoff: 1500, tracking: 0.8, sweep: 1, sweep_attack: 0.15,
                 sweep_decay: 1.2, attack: 0.035, sustain: 0.85, release: 0.16, vibrato: 27, scoop: 110, breath: 0.24}
  erhu: {cutoff: 1900, tracking: 0.15, resonance: 2.4, sweep: 0.5, sweep_attack: 0.1, sweep_decay: 1, attack: 0.06,
         sustain: 0.9, release: 0.14, vibrato: 34, scoop: 150, breath: 0.04}
  # Its filter stays put like a mouth, and opens from "oo" to "ah".
  vowel_lead: {unison: 2, detune: 5, width: 0.3, sub: 0.3, cutoff: 950, tracking: 0.15, resonance: 3, sweep: 1.7,
               sweep_attack: 0.04, sweep_decay: 0.45, attack: 0.01, decay: 0.4, sustain: 0.7, release: 0.09,
               vibrato: 22, scoop: 90, breath: 0.06}
  horns: {unison: 4, detune: 8, width: 0.5, sub: 0.25, cutoff: 950, resonance: 1.1, sweep: 1.9, sweep_attack: 0.04,
          sweep_decay: 0.9, attack: 0.022, sustain: 0.85, release: 0.16, vibrato: 9, scoop: 45}
  fuzz_lead: {wave: pulse, duty: 0.41, unison: 2, detune: 7, width: 0.3, cutoff: 3100, tracking: 0.1, resonance: 1.9,
              sweep: 0.5, sweep_decay: 0.15, sustain: 0.9, release: 0.12, vibrato: 38, scoop: 120, breath: 0.04}
