export const album = {
  'album.title': 'Album',
  'album.pages': 'Pages',
  // {page} is a category, such as Animals.
  'album.count': '{page}: {earned, number} of {all, number}',
  // The page of stickers for playing well, and the page of those that belong to no category.
  'album.feats': 'Feats',
  'album.others': 'More stickers',
  'album.missing': 'Still to find',
  'album.next': 'Within reach',
  'album.find': 'Can you find this one?',
  'album.how': 'Find a word by yourself, and its picture is yours.',
  'album.full': 'You have every sticker!',
  'album.new': 'A new sticker!',
  // How a sticker is earned.
  'feat.numbers': 'Find numbers up to {max, number} with no fading to help',
  'feat.par':
    'Make par with numbers up to {max, number}{count, plural, =1 {} one {, # time running} other {, # times running}}',
  'feat.lie':
    'Catch my lie and still make par, {count, plural, one {# time running} other {# times running}}',
  // {level} is the name of a safe.
  'feat.safe':
    'Crack the safe in par{count, plural, =1 {} one {, # time running} other {, # times running}} ({level})',
  'feat.five': 'Win Five letters {count, plural, one {# time running} other {# times running}}',
  'feat.five-par':
    'Win Five letters by try {tries, number}, {count, plural, one {# time running} other {# times running}}',
  'feat.five-hard':
    'Win Five letters on Hard, {count, plural, one {# time running} other {# times running}}',
} as const
