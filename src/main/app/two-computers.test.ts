import { expect, test, vi } from 'vitest'
import { seededRandom } from '../engine/core/random'
import { writeClassFile } from './classroom/class-file'
import { writeResults } from './classroom/results-file'
import { activeRound } from './records/in-progress'
import { BACKED_UP, ownerOf, PERSONAL, TABLE_NAMES } from '../storage/tables'
import { BABY } from '../testing/family'
import { openHome } from '../testing/home'
import { backupOf, openUpgraded, rowsOf } from '../testing/saved'

const WORDS = [
  'owl',
  'Straße',
  'İstanbul',
  'buenos días',
  'ёж',
  'नमस्ते',
  "o'clock",
  'ΟΔΟΣ',
  'ǰ'.repeat(60),
]
const NAMES = ['Ada', 'ada', 'Ben', '李', 'Zoë', 'Player 1']

/** Any call that a family or a class could make. Many are refused, and none may fail. */
async function step(home, other, random) {
  const any = (...items) => items[random(items.length)]
  const { players } = await home.ask.snapshot()
  const player = () => any(...players).id
  const list = any('a', 'b/c')
  const game = () => any(BABY, { mode: 'hangman', list }, { mode: 'hangman', language: 'es' })
  const secret = () => String(activeRound(home.world) ? home.secret() : 1)
  const guess = () => ({
    type: 'guess',
    text: any(secret(), secret(), 'e', '5', 'İ'.repeat(1000), any(...WORDS)),
  })
  const move = () =>
    any(
      guess(),
      guess(),
      guess(),
      { type: any('hint', 'clue', 'undo', 'give-up') },
      { type: 'answer', answer: any('lower', 'correct') },
    )
  const file = (written) => (written.ok ? written.value.bytes : new Uint8Array())
  const start = () => [
    'startRound',
    any(
      game(),
      { mode: 'spell', list },
      { mode: 'spell', list },
      { mode: 'think-number' },
      { ...game(), [any('daily', 'clock', 'beginner', 'oneLie')]: true },
    ),
    any('abandon', undefined),
  ]
  const calls = [
    ...Array(16).fill(() => ['play', move()]),
    ...Array(6).fill(start),
    () => ['signScore', any('A', 'ß李')],
    () => ['changeSettings', { playerId: player(), language: any('de', 'system') }],
    () => [
      'savePlayer',
      {
        id: any(player(), undefined),
        name: any(...NAMES),
        initials: '',
        colour: any('teal', 'gold'),
        avatar: any('fox', null),
        stage: any('starting', undefined),
      },
    ],
    () => ['deletePlayer', player()],
    () => ['changePupils', [player()], { group: any('4A', '') }],
    ...Array(2).fill(() => [
      'saveWordList',
      {
        id: list,
        name: any(...NAMES),
        language: any('en', 'de', 'tr'),
        words: [{ word: any(...WORDS) }, { word: any(...WORDS) }],
      },
    ]),
    () => any(['deleteWordList', list], ['putBackWordList', list], ['emptyBin']),
    () => ['saveWeek', { lists: [list] }],
    () => [
      'startMatch',
      { players: [player(), player()], rounds: 1, keeper: 'computer', game: game() },
    ],
    () => any(['playTurn'], ['playTurn'], ['returnToRound'], ['resume'], ['endMatch']),
    () =>
      any(
        ['startTeams', { names: ['', ''], rounds: 1, game: game() }],
        ['playTeams', move()],
        ['nextTeamsRound'],
      ),
    () =>
      any(
        ['statistics', player()],
        ['daily'],
        ['listReport', list],
        ['practiceLists'],
        ['currentMatch'],
        ['currentTeams'],
      ),
    () => ['restoreBackup', backupOf(other)],
    () => ['undoRestore'],
    () =>
      any(
        ['openClassFile', file(writeClassFile(other.world))],
        ['openResults', [{ name: '', bytes: file(writeResults(other.world)) }]],
      ),
  ]
  const [call, ...args] = any(...calls)()
  const result = await home.send(call, args)
  expect(result.error?.code, call).not.toBe('internal')
  await home.graded()
  home.now = new Date(home.now.getTime() + any(1, 1000, 40_000_000))
  other.now = home.now
}

/** As they would be saved, in no particular order. */
function savedRows(home, tables = TABLE_NAMES) {
  const rows = JSON.parse(JSON.stringify(rowsOf(home)))
  return tables.map((table) => rows[table].sort((a, b) => (a.id < b.id ? -1 : 1)))
}

async function expectWholeAfterRestart(home) {
  await home.quit()
  const rows = savedRows(home)
  home.launch()
  expect(savedRows(home)).toEqual(rows)
  const { players, notices } = await home.ask.snapshot()
  // A match and teams share a place in a list, which is nobody's.
  const owners = new Set(['', 'first', ...players.map(({ id }) => id)])
  const personal = savedRows(home, PERSONAL).flat()
  expect([notices, personal.filter(({ id }) => !owners.has(ownerOf(id)))]).toEqual([[], []])
  for (const { id } of players) {
    const kept = await home.ask.statistics(id)
    home.world.profile.statistics.delete(id)
    expect(await home.ask.statistics(id)).toEqual(kept)
  }
}

async function expectRestoreToUndo(home, other) {
  const isNew = async (from) =>
    (await home.ask.previewBackup(backupOf(from))).parts.some(({ added }) => added > 0)
  expect([await isNew(home), await isNew(other)]).toEqual([false, true])
  const before = savedRows(home, BACKED_UP)
  await home.ask.restoreBackup(backupOf(other))
  expect(await isNew(other)).toBe(false)
  await home.ask.undoRestore()
  expect(savedRows(home, BACKED_UP)).toEqual(before)
}

test.each([
  ['one upgraded', 1, async () => [await openUpgraded(), openHome({ seed: 2 })]],
  ['both new', 2, async () => [openHome(), openHome({ seed: 2 })]],
])('two computers, %s, stay whole through random play and swapped files', async (_, seed, open) => {
  const random = seededRandom(seed)
  const homes = await open()
  const logged = vi.spyOn(console, 'error')
  for (const [home, other] of [homes, homes.toReversed(), homes]) {
    for (let steps = 0; steps < 80; steps++) await step(home, other, random)
    await expectWholeAfterRestart(home)
    await other.win(BABY)
    await other.quit()
    await expectRestoreToUndo(home, other)
  }
  expect(logged).not.toHaveBeenCalled()
})
