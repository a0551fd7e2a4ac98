export const album = {
  'album.feats': 'Feats',
  'album.others': 'More stickers',
  'feat.numbers': 'Find numbers up to {max, number} with no fading to help',
  'feat.par':
    'Make par with numbers up to {max, number}{count, plural, =1 {} one {, # time running} other {, # times running}}',
  'feat.lie': 'Catch my lie, and still make par',
  'feat.safe':
    'Crack the safe in par{count, plural, =1 {} one {, # time running} other {, # times running}} ({level})',
} as const
