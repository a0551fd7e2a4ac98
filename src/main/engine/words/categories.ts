import type { CategoryId } from '#contract/words'

/** What stands for each category where a child picks one. */
export const CATEGORY_PICTURES: Record<CategoryId, string> = {
  animals: 'lion',
  birds: 'parrot',
  body: 'hand-with-fingers-splayed',
  bugs: 'lady-beetle',
  buildings: 'school',
  clothes: 't-shirt',
  'fairy-tales': 'castle',
  feelings: 'smiling-face-with-smiling-eyes',
  'food-and-drink': 'pizza',
  'fruit-and-vegetables': 'red-apple',
  home: 'couch-and-lamp',
  jobs: 'firefighter',
  kitchen: 'cooking',
  music: 'guitar',
  nature: 'snow-capped-mountain',
  plants: 'sunflower',
  school: 'backpack',
  'sea-life': 'octopus',
  space: 'rocket',
  sports: 'soccer-ball',
  tools: 'hammer-and-wrench',
  'toys-and-games': 'teddy-bear',
  transport: 'bus',
  weather: 'sun-behind-rain-cloud',
}
