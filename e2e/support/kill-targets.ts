import type { Running } from './launch'

const BABY = { mode: 'guess-number', level: 'baby' }

const addPlayer = ({ call }: Running, name) =>
  call('savePlayer', { name, initials: '', colour: 'gold' })
const addList = ({ call }: Running, name) =>
  call('saveWordList', { name, language: 'en', words: [{ word: 'owl' }, { word: 'hen' }] })
const hasPlayer = async ({ call }: Running, name) =>
  (await call('snapshot')).players.some((player) => player.name === name)
const hasList = async ({ call }: Running, name) =>
  (await call('wordLists')).some((list) => list.name === name)
const playedBy = async ({ call }: Running, id) => (await call('statistics', id)).games[0].played

/** A call that promises to save takes all earlier changes to the disk with it. */
export function flush({ call }: Running) {
  return call('saveWordList', {
    id: 'flush',
    name: 'Flush',
    language: 'en',
    words: [{ word: 'owl' }],
  })
}

/** Leaves one number, so that the next guess ends the round. */
async function almostWin({ call }: Running, start) {
  for (;;) {
    let round = await start()
    while (round.status === 'playing' && round.possible.min < round.possible.max) {
      round = await call('play', { type: 'guess', text: String(round.possible.min + 1) })
    }
    if (round.status === 'playing') {
      return {
        ...round,
        win: () => call('play', { type: 'guess', text: String(round.possible.min) }),
      }
    }
  }
}

function restore({ page }: Running, name) {
  const at = new Date().toISOString()
  const tables = {
    players: [
      { id: name, identities: [name], name, initials: 'R', colour: 'gold', rung: 0, namedAt: at },
    ],
    lists: [{ id: name, name, language: 'en', edition: name, at, words: [{ word: 'owl' }] }],
    options: [{ id: `${name}/strict`, value: true }],
  }
  const text = JSON.stringify({ kind: 'guesswork-backup', version: 2, madeAt: at, tables })
  return page.evaluate(async (text) => {
    const result = await window.guesswork.restoreBackup(new TextEncoder().encode(text))
    if (!result.ok) throw new Error(result.error.message)
  }, text)
}

/**
 * Actions that change several files. Each prepares, and gives the action and its signs: one for
 * each place that shows whether it has happened. After a kill the signs have to agree.
 */
export const TARGETS = {
  async 'finish a round'(game: Running) {
    await game.call('clearBoard', BABY)
    const { id, win } = await almostWin(game, async () => {
      await game.call('clearBoard', BABY)
      return game.call('startRound', BABY)
    })
    const before = await playedBy(game, 'first')
    return {
      act: win,
      signs: async (next: Running) => [
        (await next.call('currentRound')).status === 'won',
        { [before]: false, [before + 1]: true }[await playedBy(next, 'first')],
        (await next.call('statistics', 'first')).recent[0]?.id === id,
        (await next.call('leaderboard', BABY)).entries.some((entry) => entry.id === id),
      ],
    }
  },

  async 'sign a score'(game: Running, name) {
    const { win } = await almostWin(game, async () => {
      await game.call('clearBoard', BABY)
      return game.call('startRound', BABY)
    })
    await win()
    const initials = name.slice(-3)
    return {
      act: () => game.call('signScore', initials),
      signs: async (next: Running) => [
        (await next.call('leaderboard', BABY)).entries[0].initials === initials,
        (await next.call('snapshot')).players[0].initials === initials,
        (await next.call('currentRound')).outcome.entry.signed,
      ],
    }
  },

  async 'score a match turn'(game: Running, name) {
    const { id } = await addPlayer(game, name)
    await game.call('startMatch', {
      players: [id, 'first'],
      rounds: 1,
      keeper: 'players',
      game: BABY,
    })
    const { playerId } = await game.call('playTurn', { text: '7' })
    const before = await playedBy(game, playerId)
    return {
      act: () => game.call('play', { type: 'guess', text: '7' }),
      signs: async (next: Running) => [
        (await next.call('currentRound')).status === 'won',
        (await next.call('currentMatch')).turn.guesser.id !== playerId,
        { [before]: false, [before + 1]: true }[await playedBy(next, playerId)],
      ],
    }
  },

  async 'delete a player'(game: Running, name) {
    const { id } = await addPlayer(game, name)
    await game.call('startMatch', {
      players: [id, 'first'],
      rounds: 1,
      keeper: 'computer',
      game: BABY,
    })
    await game.call('changeSettings', { playerId: id })
    await game.call('startRound', BABY)
    return {
      act: () => game.call('deletePlayer', id),
      signs: async (next: Running) => [
        !(await hasPlayer(next, name)),
        (await next.call('currentRound'))?.playerId !== id,
        (await next.call('currentMatch')) === null,
      ],
    }
  },

  async 'delete a list'(game: Running, name) {
    const { id } = await addList(game, name)
    await game.call('startRound', { mode: 'hangman', list: id })
    return {
      act: () => game.call('deleteWordList', id),
      signs: async (next: Running) => [
        !(await hasList(next, name)),
        !(await next.ask('wordList', id)).ok,
      ],
    }
  },

  async 'restore a backup'(game: Running, name) {
    return {
      act: () => restore(game, name),
      signs: async (next: Running) => [
        await hasPlayer(next, name),
        await hasList(next, name),
        (await next.ask('changeSettings', { playerId: name })).value?.strict === true,
      ],
    }
  },

  async 'undo a restore'(game: Running, name) {
    await restore(game, name)
    return {
      act: () => game.call('undoRestore'),
      signs: async (next: Running) => [
        !(await hasPlayer(next, name)),
        !(await hasList(next, name)),
        (await next.call('snapshot')).restoredAt === undefined,
      ],
    }
  },
}
