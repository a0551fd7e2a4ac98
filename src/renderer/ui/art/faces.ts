/** The computer's moods. Eyes are thick strokes; the rest are thin. */
export const FACES = {
  happy: { eyes: 'M46 68v6M74 68v6', lines: 'M50 85q10 10 20 0', tilt: 0 },
  think: { eyes: 'M50 67v6M77 67v6', lines: 'M54 88q8 3 14-2M71 59q6-4 12 0', tilt: -5 },
  gloat: { eyes: 'M47 73v1M75 73v1', lines: 'M38 68h15M66 68h15M49 87q14 7 24-4', tilt: 5 },
  sulk: { eyes: 'M45 74v3M73 74v3', lines: 'M38 68l12-4M81 68l-12-4M51 91q8-8 17 0', tilt: -7 },
  cheer: {
    eyes: '',
    lines: 'M39 73q7-11 14 0M67 73q7-11 14 0M48 82h24q-1 12-12 12t-12-12',
    tilt: 4,
  },
  puzzled: { eyes: 'M46 69v5M74 67v8', lines: 'M48 89q4-5 8 0t8 0 8 0M39 62h12', tilt: 7 },
}

export type Mood = keyof typeof FACES
