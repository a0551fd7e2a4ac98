import { describe, expect, test } from 'vitest'
import { SAFES } from '#contract/safe'
import { loadLessons } from '../../languages/lessons'
import { loadPack, WORD_LANGUAGES } from '../../languages/packs'
import { dice, numberChildren, playRounds, thinker, wordChildren } from '../../testing/children'
import { openDesk } from '../../testing/desk'
import { openHome } from '../../testing/home'
import { openSample } from '../../testing/saved'
import { gradingOf } from '../training/grading'

const WORDS = { mode: 'hangman', beginner: true }
const NUMBERS = { mode: 'guess-number', beginner: true }

/** A computer on which a child who is just starting to read is playing. */
async function nursery() {
  const home = openHome()
  const { id } = await home.ask.savePlayer({
    name: 'Mia',
    initials: '',
    colour: 'gold',
    stage: 'starting',
  })
  await home.ask.changeSettings({ playerId: id })
  const path = async (mode = 'hangman') =>
    (await home.ask.paths(id)).find((each) => each.mode === mode)
  return { home, id, path }
}

const stickersIn = (ends) => ends.flatMap(({ outcome }) => outcome.sticker ?? [])
const known = ({ signs }) =>
  signs.filter(({ standing }) => standing === 'known').map(({ text }) => text)
const earnedIn = ({ pages }) =>
  pages.flatMap(({ stickers }) =>
    stickers.filter(({ earned }) => earned).map(({ picture }) => picture),
  )

describe.each(WORD_LANGUAGES)('in %s', (language) => {
  test('a child who reads earns every sticker, and passes the lessons in their order', async () => {
    const home = await openDesk(language)
    const { path } = home
    const setup = { ...WORDS, language }
    const lessons = await loadLessons(language)
    const ends = await playRounds(home, setup, wordChildren.reading(), 8 * lessons.length)
    const lessonOf = ({ secret }) =>
      lessons.findIndex(({ words }) => words.some(({ word }) => word === secret))
    expect(ends.map(lessonOf)).toEqual(ends.map((_, at) => Math.floor(at / 8)))
    expect(stickersIn(ends)).toHaveLength(ends.length)
    expect(path()).toMatchObject({ at: lessons.length, mixUps: [] })
    expect(known(path()).length).toBeGreaterThan(10)

    const [beyond] = await playRounds(home, setup, wordChildren.reading(), 1)
    expect(ends.map(({ secret }) => secret)).not.toContain(beyond.secret)
  })

  test('a child who only presses keys finds every word, and gets nowhere', async () => {
    const home = await openDesk(language)
    const { path } = home
    const setup = { ...WORDS, language }
    const along = [
      ...(await playRounds(home, setup, wordChildren.fromTheLeft(), 10)),
      ...(await playRounds(home, setup, wordChildren.fromTheRight(), 10)),
    ]
    const random = await playRounds(home, setup, wordChildren.atRandom(dice(1)), 100)
    expect([...along, ...random].filter(({ status }) => status !== 'won')).toEqual([])
    expect(stickersIn(along)).toEqual([])
    expect(stickersIn(random).length).toBeLessThanOrEqual(10)
    expect(path()).toMatchObject({ at: 0 })
    expect(path().stars).toBeLessThanOrEqual(1)
    expect(known(path())).toEqual([])
  })
})

test.each([
  ['fromTheLeft', 'fr'],
  ['fromTheLeft', 'it'],
  ['fromTheRight', 'de'],
  ['byHabit', 'en'],
  ['byHabit', 'pl'],
])(
  'keys in a fixed order (%s, %s) never show a letter as known or mixed up',
  async (kind, language) => {
    for (const seed of [1, 2, 3]) {
      const home = await openDesk(language, seed)
      const child = wordChildren[kind](dice(seed))
      for (let round = 0; round < 40; round++) {
        await playRounds(home, { ...WORDS, language }, child, 1)
        expect([known(home.path()), home.path().mixUps]).toEqual([[], []])
      }
    }
  },
)

test('a child who knows half their letters stays in the lesson, and the parent sees which', async () => {
  const home = await openDesk()
  const { path } = home
  const half = [...'acegikmoqsuwy']
  await playRounds(home, WORDS, wordChildren.knowing(half, dice(2)), 60)
  const found = path()
  expect(found.at).toBe(0)
  expect(known(found).filter((letter) => !half.includes(letter))).toEqual([])
  expect(known(found)).toEqual(expect.arrayContaining(['a', 'c']))
})

test('letters that are mixed up come back side by side, and the parent is told', async () => {
  const home = await openDesk()
  const { path } = home
  const ends = await playRounds(home, WORDS, wordChildren.mixingUp('p', 'd'), 30)
  const later = ends.slice(ends.findIndex(({ lives, maxLives }) => lives < maxLives) + 1)
  const withP = later.filter(({ secret }) => secret.includes('p'))
  expect(withP.length).toBeGreaterThan(later.length / 3)
  expect(withP.filter(({ keys }) => !keys.some(({ key }) => key === 'd'))).toEqual([])
  expect(path().mixUps).toEqual([['p', 'd']])
})

test('after two misses the next letter lights up, and help earns nothing', async () => {
  const { home } = await nursery()
  const { say, keys } = await home.ask.startGame('hangman')
  const [one, other] = keys.map(({ key }) => key).filter((key) => !say.includes(key))
  expect((await home.play(one)).suggestion).toBeUndefined()
  expect((await home.play(other)).suggestion).toBe(say[0])
  expect((await home.play(say[0])).suggestion).toBeUndefined()

  const second = await home.ask.startGame('hangman')
  expect((await home.play({ type: 'hint' })).suggestion).toBe(second.say[0])
  const end = await home.play(...new Set(second.say))
  expect([end.status, end.say, end.outcome.sticker]).toEqual(['won', undefined, undefined])
})

test('a word that was said is no guess, so the coach neither marks it nor plays it', async () => {
  const { home, id } = await nursery()
  const [end] = await playRounds(home, WORDS, wordChildren.reading(), 1)
  await gradingOf(home.world).work
  expect(await home.ask.review(end.id)).toMatchObject({ graded: false, notes: [] })
  const { recent, games } = await home.ask.statistics(id)
  expect(recent[0].skill).toBeUndefined()
  expect(games.find(({ mode }) => mode === 'hangman').spreads).toMatchObject([{ name: 'Words' }])
})

test('a secret that a person chose is not said, and earns nothing', async () => {
  const { home } = await nursery()
  const view = await home.ask.startRound({ ...WORDS, word: 'cat', category: 'animals' })
  expect([Boolean(view.picture), view.say]).toEqual([true, undefined])
  expect((await home.play(...'cat')).outcome.sticker).toBeUndefined()
})

test('a category begins with its first words, and goes on to the others', async () => {
  const { home } = await nursery()
  const ends = await playRounds(home, { ...WORDS, category: 'animals' }, wordChildren.reading(), 12)
  expect(ends[0].secret).toHaveLength(3)
  expect((await home.ask.album()).pages[0]).toMatchObject({ name: 'Animals', earned: 12 })
})

test.each([WORDS, { mode: 'guess-number', level: 'baby', secret: 5 }])(
  'a beginner who leaves %j for another game has lost nothing',
  async (setup) => {
    const { home, id } = await nursery()
    const { keys } = await home.ask.startRound(setup)
    await home.play(keys?.[0].key ?? 1)
    expect(await home.ask.roundAtStake()).toBeNull()
    await home.ask.startRound({ ...WORDS, category: 'birds' })
    expect((await home.ask.statistics(id)).recent).toEqual([])
  },
)

test('in ordinary hangman, thinking earns stickers and going along the keys does not', async () => {
  const home = openHome()
  const setup = { mode: 'hangman', category: 'animals', difficulty: 'easy', pictures: true }
  const { words } = await loadPack('en')
  const animals = words.filter(({ category }) => category === 'animals').map(({ word }) => word)
  expect(stickersIn(await playRounds(home, setup, wordChildren.fromTheLeft(), 6))).toEqual([])
  expect(stickersIn(await playRounds(home, setup, wordChildren.atRandom(dice(3)), 6))).toEqual([])
  expect(stickersIn(await playRounds(home, setup, thinker(animals), 4))).toHaveLength(4)
})

test('an album is its player’s own, in every language, and is worked out again from the rounds', async () => {
  const { home, id, path } = await nursery()
  const [{ outcome, secret }] = await playRounds(home, WORDS, wordChildren.reading(), 1)
  expect(outcome.isNewSticker).toBe(true)
  const before = [await home.ask.album(), await path()]
  home.world.profile.statistics.delete(id)
  await home.restart()
  expect([await home.ask.album(), await path()]).toEqual(before)
  expect((await home.ask.currentRound()).outcome).toEqual(outcome)

  await home.ask.changeSettings({ wordsLanguage: 'ru' })
  const stickers = (await home.ask.album()).pages.flatMap((page) => page.stickers)
  expect(stickers.filter(({ word }) => word)).toEqual([
    { picture: outcome.sticker, earned: true, word: { text: secret, language: 'en' } },
  ])
  expect((await path()).stars).toBe(0)
  await home.ask.changeSettings({ playerId: await home.addPlayer('Leo') })
  expect(earnedIn(await home.ask.album())).toEqual([])
})

test('rounds of an earlier release have earned their stickers', async () => {
  const home = openSample(2)
  const earned = []
  for (const { id } of (await home.ask.snapshot()).players) {
    await home.ask.changeSettings({ playerId: id })
    earned.push(...earnedIn(await home.ask.album()))
  }
  expect(earned).not.toEqual([])
})

describe('numbers', () => {
  test('a beginner’s own options start the lesson, which is unranked', async () => {
    const { home } = await nursery()
    expect(await home.ask.startGame('guess-number')).toMatchObject({ fades: true, ranked: false })
  })

  test('grow from ten to a hundred for a child who compares, each without fading in the end', async () => {
    const home = await openDesk()
    const { path } = home
    const ends = await playRounds(home, NUMBERS, numberChildren.comparing(dice(4)), 45)
    expect([...new Set(ends.map(({ range, fades }) => `${range.max} ${fades}`))]).toEqual(
      [10, 20, 100].flatMap((max) => [`${max} true`, `${max} false`]),
    )
    expect(stickersIn(ends)).toEqual(
      expect.arrayContaining(['3rd-place-medal', '2nd-place-medal', 'hundred-points']),
    )
    expect(known(path('guess-number'))).toHaveLength(100)
  })

  test.each(['counting', 'atRandom', 'leaning'])(
    'stay at ten for a child who is %s',
    async (kind) => {
      const home = await openDesk()
      const { path } = home
      const ends = await playRounds(home, NUMBERS, numberChildren[kind](dice(5)), 60)
      expect(ends.filter(({ range }) => range.max > 10)).toEqual([])
      expect(ends.filter(({ fades }) => fades).length).toBeGreaterThan(ends.length / 2)
      expect(stickersIn(ends)).toEqual([])
      expect([known(path('guess-number')), path('guess-number').mixUps]).toEqual([[], []])
    },
  )
})

describe('feats', () => {
  const classic = { mode: 'guess-number', level: 'classic' }

  test('par three times running is shown to be within reach, and a hint breaks the run', async () => {
    const home = openHome()
    const halve = (rounds) => playRounds(home, classic, numberChildren.halving(), rounds)
    await halve(2)
    const { pages, next } = await home.ask.album()
    expect(pages.find(({ id }) => id === next.page).stickers[next.at].feat).toMatchObject({
      run: 2,
      times: 3,
    })
    await home.ask.startRound(classic)
    await home.play({ type: 'hint' }, home.secret())
    expect((await halve(4)).map(({ outcome }) => outcome.isNewSticker)).toEqual([
      undefined,
      undefined,
      true,
      false,
    ])
  })

  test('the lie is caught by thinking, and guessing at random earns nothing', async () => {
    const home = await openDesk()
    const lying = { ...classic, oneLie: true }
    const child = numberChildren.atRandom(dice(6))
    const random = [
      ...(await playRounds(home, classic, child, 30)),
      ...(await playRounds(home, lying, child, 200)),
    ]
    expect(stickersIn(random)).toEqual([])
    expect(stickersIn(await playRounds(home, lying, numberChildren.halving(), 12))).toContain(
      'lying-face',
    )
  })

  test('Five letters has to be won three times running', async () => {
    const home = openHome()
    const stickers = []
    for (const won of [true, false, true, true, true]) {
      await home.ask.startRound({ mode: 'five-letters' })
      stickers.push((await home.play(won ? home.secret() : { type: 'give-up' })).outcome.sticker)
    }
    expect(stickers).toEqual([undefined, undefined, undefined, undefined, 'bookmark'])
    expect(earnedIn(await home.ask.album())).toEqual(['bookmark', 'rosette'])
  })

  test('a safe has to be reasoned open', async () => {
    const home = await openDesk()
    const { symbols } = SAFES.small
    const all = [...symbols].flatMap((a) =>
      [...symbols].flatMap((b) => [...symbols].map((c) => a + b + c)),
    )
    const pegs = (guess, secret) => {
      const exact = [...guess].filter((symbol, at) => symbol === secret[at]).length
      const times = (text, symbol) => text.split(symbol).length - 1
      const shared = [...symbols].reduce(
        (sum, each) => sum + Math.min(times(guess, each), times(secret, each)),
        0,
      )
      return `${exact} ${shared - exact}`
    }
    const roll = dice(7)
    const anyThat =
      (fits) =>
      ({ history }) => {
        const left = all.filter((each) => history.every((row) => fits(each, row)))
        return left[Math.floor(roll() * left.length)]
      }
    const play = (child) => playRounds(home, { mode: 'crack-safe', level: 'small' }, child, 10)
    expect(stickersIn(await play(anyThat((each, { guess }) => each !== guess)))).toEqual([])
    const reasoning = anyThat(
      (each, { guess, exact, near }) => pegs(guess, each) === `${exact} ${near}`,
    )
    expect(stickersIn(await play(reasoning))).toContain('unlocked')
  })
})
