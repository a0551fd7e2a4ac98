/** How well a player reads. Choosing one sets their options, and `starting` has screens of its own. */
export const STAGES = ['starting', 'reading', 'grown-up'] as const
export type Stage = (typeof STAGES)[number]

/** The pictures that a player can go by. */
export const AVATARS = [
  'fox',
  'cat-face',
  'dog-face',
  'panda',
  'frog',
  'lion',
  'rabbit-face',
  'monkey-face',
  'unicorn',
  'owl',
  'penguin',
  'turtle',
  'octopus',
  'dolphin',
  'butterfly',
  'lady-beetle',
  't-rex',
  'rocket',
  'tractor',
  'soccer-ball',
  'rainbow',
  'sunflower',
  'strawberry',
] as const
export type AvatarName = (typeof AVATARS)[number]

/** Offered to a beginner, since every language has enough short words with pictures in them. */
export const FIRST_CATEGORIES = [
  'animals',
  'birds',
  'food-and-drink',
  'fruit-and-vegetables',
  'body',
  'home',
  'transport',
]
