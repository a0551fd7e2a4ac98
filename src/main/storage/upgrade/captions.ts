// What release 1 saved in place of ids. This is frozen, so it follows no later change of wording.

const CATEGORIES = new Map([
  ...[
    'Animals',
    'Birds',
    'Clothes',
    'Feelings',
    'Food and drink',
    'Fruit and vegetables',
    'Jobs',
    'Music',
    'School',
    'Sea life',
    'Space',
    'Sports',
    'Tools',
    'Toys and games',
    'Transport',
    'Weather',
  ].map((name): [string, string] => [name, name.toLowerCase().replaceAll(' ', '-')]),
  ['The body', 'body'],
  ['Bugs and minibeasts', 'bugs'],
  ['Places in town', 'buildings'],
  ['Fairy tales and legends', 'fairy-tales'],
  ['Around the home', 'home'],
  ['In the kitchen', 'kitchen'],
  ['Nature and landscape', 'nature'],
  ['Plants and trees', 'plants'],
])

const CHARTS = new Map([
  ['Hangman', 'fair'],
  ['Evil hangman', 'evil'],
  ['The computer', 'computer'],
])

/** Any other chart was named after its level: "Classic", or "Classic, one lie allowed". */
export function chartId(name: string): string {
  return CHARTS.get(name) ?? name.replace(', one lie allowed', '/lie').toLowerCase()
}

interface WordRecord {
  setup: { mode: string; word?: string; list?: string; category?: string }
  puzzle: { source: string; evil?: boolean }
}

function sourceOf({ setup, puzzle }: WordRecord): { source: string; caption?: string } {
  const caption = puzzle.source
  if (puzzle.evil) return { source: 'evil' }
  if (setup.word === undefined && setup.list !== undefined) {
    return { source: `list/${setup.list}`, caption }
  }
  if (CATEGORIES.has(caption)) return { source: `category/${CATEGORIES.get(caption)}` }
  if (caption === 'Challenge') return { source: 'challenge' }
  return caption === 'A friend’s word' ? { source: 'friend' } : { source: 'friend', caption }
}

export function withIds(saved: unknown): unknown {
  const record = Object(saved) as Partial<WordRecord>
  const { setup, puzzle } = record
  if (setup?.mode !== 'hangman' || typeof puzzle?.source !== 'string') return saved
  const category =
    setup.category === 'Challenge' ? 'challenge' : CATEGORIES.get(setup.category ?? '')
  return {
    ...record,
    setup: category ? { ...setup, category } : setup,
    puzzle: { ...puzzle, ...sourceOf({ setup, puzzle }) },
  }
}
