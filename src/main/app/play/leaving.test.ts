import { describe, expect, it, vi } from 'vitest'
import { openHome } from '../../testing/home'

const NUMBER = { mode: 'guess-number', level: 'baby' }
const DAILY = { mode: 'guess-number', daily: true }

async function totalsOf(home, mode) {
  const { settings } = await home.ask.snapshot()
  const { games, recent } = await home.ask.statistics(settings.playerId)
  return { ...games.find((world) => world.mode === mode), recent }
}

const miss = (home) => home.play(home.secret() === 1 ? 2 : 1)

describe('starting another round', () => {
  it('puts only a begun round at stake, which counts as one loss when abandoned', async () => {
    const home = openHome()
    await home.win(NUMBER)
    expect(await home.ask.roundAtStake()).toBeNull()
    const { id } = await home.ask.startRound(NUMBER)
    expect(await home.ask.roundAtStake()).toBeNull()
    await miss(home)
    await home.restart()
    expect(await home.ask.roundAtStake()).toMatchObject({ id })

    await home.ask.startRound(NUMBER)
    await home.ask.startGame('guess-number', 'abandon')
    expect(await totalsOf(home, 'guess-number')).toMatchObject({ played: 2, won: 1, streak: 0 })
  })

  it('does not take a safe for begun because its helper is on', async () => {
    const home = openHome()
    const setup = { mode: 'crack-safe', level: 'small', helper: true }
    await home.ask.startRound(setup)
    expect(await home.ask.roundAtStake()).toBeNull()
    const { id } = await home.ask.startRound(setup)
    expect(await totalsOf(home, 'crack-safe')).toMatchObject({ played: 0 })

    await home.play({ type: 'hint' })
    expect(await home.ask.roundAtStake()).toMatchObject({ id })
  })

  it('loses nothing when the start is refused', async () => {
    const home = openHome()
    const code = await home.ask.challengeCode({ mode: 'guess-number', secret: 7 })
    await home.ask.startRound(NUMBER)
    const begun = await miss(home)
    await home.refused.startChallenge('MISTYPED')
    await home.refused.startRound({ mode: 'hangman', list: 'gone' })
    await home.refused.startRound({ mode: 'hangman', word: '' })
    expect(await home.ask.currentRound()).toEqual(begun)
    expect(await totalsOf(home, 'guess-number')).toMatchObject({ played: 0 })

    await home.ask.startChallenge(code)
    expect(await totalsOf(home, 'guess-number')).toMatchObject({ played: 1, won: 0 })
  })

  it('leaves a begun daily for later', async () => {
    const home = openHome()
    await home.ask.startRound(DAILY)
    await miss(home)
    expect(await home.ask.roundAtStake()).toBeNull()
  })

  it('ends a run with what it has solved', async () => {
    const home = openHome()
    const setup = { ...NUMBER, level: 'intermediate', clock: true }
    await home.win(setup)
    await home.ask.pause()
    await home.ask.startRound(NUMBER)
    expect((await home.ask.leaderboard(setup)).entries).toMatchObject([{ score: 1 }])
  })

  it('finds the round behind a match turn', async () => {
    const home = openHome()
    const { id, playerId } = await home.ask.startRound(NUMBER)
    await miss(home)
    const players = [playerId, await home.addPlayer('Bo')]
    await home.ask.startMatch({ players, rounds: 1, keeper: 'computer', game: NUMBER })
    await home.ask.playTurn()
    expect(await home.ask.roundAtStake()).toMatchObject({ id })
    expect(await home.ask.returnToRound()).toMatchObject({ id, guesses: 1 })
  })
})

describe('looking at a finished daily', () => {
  it('replaces nothing, past midnight too', async () => {
    const home = openHome()
    const { daily, secret } = await home.win(DAILY, { misses: 2 })
    await home.ask.startRound({ ...NUMBER, clock: true })
    const run = await home.ask.pause()
    await home.pass(24 * 3_600_000)
    const past = await home.ask.pastDaily('guess-number', daily)
    expect(past).toMatchObject({ secret, round: { status: 'won', guesses: 3 } })
    expect(await home.ask.currentRound()).toEqual(run)
  })

  it('works from the log of rounds, or from the result alone, as after a restore', async () => {
    const home = openHome()
    const { daily, secret } = await home.win({ mode: 'hangman', daily: true })
    await home.ask.startRound(NUMBER)
    await home.graded()
    home.world.profile.shelf.clear()
    expect((await home.ask.pastDaily('hangman', daily)).round).toMatchObject({ secret })
    home.world.profile.rounds.clear()
    expect(await home.ask.pastDaily('hangman', daily)).toEqual({ secret })
  })

  it('shows nothing to a player who has yet to finish it', async () => {
    const home = openHome()
    const { daily } = await home.win(DAILY)
    await home.ask.changeSettings({ playerId: await home.addPlayer('Bo') })
    await home.ask.startRound(DAILY)
    expect(await home.refused.pastDaily('guess-number', daily)).toMatchObject({
      code: 'daily-not-done',
    })
  })
})

describe('a slip on the last answer', () => {
  const UNDO = { type: 'undo' }

  it.each([
    [{ mode: 'think-number' }, { type: 'answer', answer: 'correct' }, 1],
    [{ mode: 'think-word', length: 3 }, { type: 'positions', positions: [0, 1, 2] }, 1],
    [{ mode: 'think-word', length: 9 }, { type: 'positions', positions: [] }, 6],
  ])('in %j is undone, and the round counts once', async (setup, answer, times) => {
    const home = openHome()
    let before = await home.ask.startRound(setup)
    for (let turn = 1; turn < times; turn++) before = await home.ask.play(answer)
    expect((await home.ask.play(answer)).status).not.toBe('playing')
    await home.restart()

    expect(await home.ask.play(UNDO)).toEqual(before)
    expect(await totalsOf(home, setup.mode)).toMatchObject({ played: 0, recent: [] })
    await home.ask.play(answer)
    await home.restart()
    expect(await totalsOf(home, setup.mode)).toMatchObject({ played: 1, recent: [{}] })
  })

  it('is no way back into a round that the player guessed', async () => {
    const home = openHome()
    await home.win(NUMBER)
    expect(await home.refused.play(UNDO)).toMatchObject({ code: 'round-over' })
  })
})

it('keeps initials that were typed and never signed', async () => {
  const home = openHome()
  await home.win(NUMBER)
  await home.ask.draftInitials('ad')
  await home.refused.draftInitials('ad!')
  await home.restart()
  expect((await home.ask.leaderboard(NUMBER)).entries).toMatchObject([{ initials: 'AD' }])
  expect((await home.ask.signScore('ada')).outcome.entry).toMatchObject({ initials: 'ADA' })
})

it('tells the page when a move, and not the alarm, finds that time is up', async () => {
  const home = openHome()
  await home.ask.startRound({ ...NUMBER, clock: true })
  await home.pass(119_000)
  vi.spyOn(home.world, 'monotonic').mockReturnValue(home.world.monotonic() + 1001)
  await home.refused.play({ type: 'guess', text: '5' })
  expect(home.events.at(-1).round).toMatchObject({ status: 'lost', clock: { leftMs: 0 } })
})

describe('a sleep that nothing announced', () => {
  async function sleep(home, ms) {
    const now = home.world.monotonic
    vi.spyOn(home.world, 'monotonic').mockImplementation(() => now() + ms)
    home.now = new Date(home.now.getTime() + ms)
    await home.pass(5000)
  }

  it('is left out of a round’s time', async () => {
    const home = openHome()
    await home.ask.startRound(NUMBER)
    await home.pass(60_000)
    await sleep(home, 3_600_000)
    expect(home.events.at(-1).round.paused).toBe(true)
    await home.finish()
    expect((await home.ask.leaderboard(NUMBER)).entries).toMatchObject([{ timeMs: 60_000 }])
  })

  it('pauses a run against the clock', async () => {
    const home = openHome()
    await home.ask.startRound({ ...NUMBER, clock: true })
    await home.pass(10_000)
    await sleep(home, 3_600_000)
    expect((await home.ask.currentRound()).clock).toMatchObject({ paused: true, leftMs: 110_000 })
  })
})
