import { deviceOf } from '../storage/profile'

export const BABY = { mode: 'guess-number', level: 'baby' }

/** Plays until every table has something in it, and leaves a round in progress. */
export async function playEverything(home) {
  const { ask } = home
  await ask.savePlayer({ id: 'first', name: 'Ada', initials: '', colour: 'teal' })
  const players = ['first', await home.addPlayer('李')]
  await ask.changeSettings({ picture: 'balloons' })

  for (const setup of [BABY, { mode: 'hangman' }]) {
    await home.win(setup, { misses: 2, ms: 8000 })
    await ask.signScore('ADA')
  }
  await home.win({ ...BABY, clock: true })
  await home.pass(120_000)
  await home.win({ mode: 'hangman', daily: true }, { misses: 1 })
  await ask.startRound({ mode: 'hangman', evil: true })
  await home.play({ type: 'hint' }, 'e', { type: 'give-up' })
  await ask.startRound({ mode: 'think-number', oneLie: true })
  await home.play(
    { type: 'answer', answer: 'lower' },
    { type: 'undo' },
    { type: 'answer', answer: 'correct' },
  )
  await ask.startRound({ mode: 'think-word', length: 3 })
  await home.play(...[0, 1, 2].map((place) => ({ type: 'positions', positions: [place] })))

  const words = [{ word: 'niño', clue: 'child' }, { word: 'buenos días' }]
  const list = await ask.saveWordList({ name: 'Spanish', language: 'es', words })
  await home.win({ mode: 'hangman', list: list.id })

  await ask.startMatch({ players, rounds: 2, keeper: 'players', game: BABY })
  await ask.playTurn({ text: '7' })
  await home.play(5, 7)
  await ask.playTurn({ text: '3' })
  await ask.startRound({ mode: 'guess-number', secret: 42 })
  await home.play(50)

  const window = { x: 10, y: 20, width: 900, height: 700, maximized: false, fullScreen: false }
  home.world.profile.device.put({ ...deviceOf(home.world.profile), window })
  await home.quit()
}
