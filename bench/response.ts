import { button, goToMenu, openRound } from '../e2e/support/moves'
import { manyWords } from '../src/main/importer/testing/files'
import { median, percentile, printTable } from './support/figures'
import { inScratchFolder, inWindow, playRound, timeMoves, timeToPaint } from './support/player'

const MOVES = 120
const REVIEWS = 12
const HEADINGS = ['Input to painted answer', 'Median', '95th percentile', 'Target']
const GAMES = {
  'Guess my number': { mode: 'guess-number', level: 'intermediate' },
  'Guess my number, one lie': { mode: 'guess-number', level: 'intermediate', oneLie: true },
  'Pick a number, one lie': { mode: 'think-number', level: 'advanced', oneLie: true },
  Hangman: { mode: 'hangman' },
  'Evil hangman': { mode: 'hangman', evil: true },
  'Think of a word': { mode: 'think-word', length: 6 },
  'Spell it': { mode: 'spell', list: 'starter-en-8-1' },
  'Crack the safe': { mode: 'crack-safe', level: 'classic' },
  'Lock a safe': { mode: 'think-safe', level: 'classic' },
  'Five letters': { mode: 'five-letters' },
  'Mark my words': { mode: 'think-five' },
}

function row(name: string, times: number[], target: string): string[] {
  return [
    name,
    ...[median(times), percentile(times, 0.95)].map((ms) => `${ms.toFixed(1)} ms`),
    target,
  ]
}

await inScratchFolder((folder) =>
  inWindow(folder, async (game) => {
    const { page } = game
    const rows = [HEADINGS]
    for (const [name, setup] of Object.entries(GAMES)) {
      rows.push(row(`Key in ${name}`, await timeMoves(game, setup, MOVES), '33.3 ms'))
    }

    const reviews = []
    while (reviews.length < REVIEWS) {
      await openRound(game, GAMES.Hangman)
      await playRound(game, 0)
      reviews.push(await timeToPaint(game, '[role=meter]', () => button(page, 'Review').click()))
    }
    rows.push(row('Review, straight after hangman', reviews, '300 ms'))
    printTable(rows)
    console.log()

    await goToMenu(page)
    await button(page, 'Start').click()
    await button(page, 'My words').click()
    const file = {
      name: 'Long.txt',
      mimeType: 'text/plain',
      buffer: Buffer.from(manyWords(50_000).join('\n')),
    }
    const previews = []
    while (previews.length < 5) {
      previews.push(
        await timeToPaint(game, 'li:has([aria-label="Word 1"])', () =>
          page.locator('input[type=file]').setInputFiles(file),
        ),
      )
      if (previews.length === 5) break
      await page.keyboard.press('Escape')
      await button(page, 'Leave').click()
    }

    const frames = await page.getByRole('group', { name: 'Words' }).evaluate(async (list) => {
      const stamps = []
      while (stamps.length < 300) {
        list.scrollTop += 60
        stamps.push(await new Promise(requestAnimationFrame))
      }
      return stamps.slice(1).map((stamp, at) => stamp - stamps[at])
    })
    printTable([
      HEADINGS,
      row('Preview of 50,000 words', previews, '1,000 ms'),
      row('A frame while that preview scrolls', frames, '16.7 ms is 60 Hz'),
    ])
  }),
)
