import { existsSync, mkdirSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { listKey } from '../../src/main/storage/rows'
import { hashOf } from '../../src/main/storage/saved-file'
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

/** Calls the bridge with a file in a backup's outer form, as a class file and results have too. */
function open({ page }: Running, call, tables, label = undefined) {
  const madeAt = new Date().toISOString()
  const text = JSON.stringify({ kind: 'guesswork-backup', version: 3, madeAt, label, tables })
  return page.evaluate(
    async ([call, text]) => {
      const bytes = new TextEncoder().encode(text)
      const result = await window.guesswork[call](
        call === 'openResults' ? [{ name: 'a', bytes }] : bytes,
      )
      if (!result.ok) throw new Error(result.error.message)
    },
    [call, text],
  )
}

const listRow = (name) => ({
  id: name,
  name,
  language: 'en',
  at: new Date().toISOString(),
  words: [{ word: 'owl' }],
})
const person = (name) => ({ id: name, identities: [name], name, initials: 'R', colour: 'gold' })
const tryRow = (playerId, list) => ({
  id: `${playerId}/${listKey(list)}/round`,
  list,
  word: 'owl',
  at: new Date().toISOString(),
  mode: 'spell',
  step: 'whole',
  right: true,
  helped: false,
  misspellings: [],
})

function restore(game: Running, name) {
  return open(game, 'restoreBackup', {
    players: [{ ...person(name), rung: 0, namedAt: new Date().toISOString() }],
    lists: [listRow(name)],
    options: [{ id: `${name}/strict`, value: true }],
    tries: [tryRow(name, name)],
  })
}

/** Each issue of a class has one pupil and one list, both named so. */
function openClassFile(game: Running, id, number, name, deleted = []) {
  return open(
    game,
    'openClassFile',
    { lists: [listRow(name)] },
    {
      kind: 'class',
      id,
      name,
      issue: { generation: 1, number },
      madeAt: new Date().toISOString(),
      pupils: [{ ...person(name), options: {} }],
      others: {},
      erased: deleted.map(hashOf),
      plan: { lists: [name], options: {} },
      listKeys: [listKey(name)],
    },
  )
}

async function hasTried({ ask }: Running, listId) {
  const { value } = await ask('listReport', listId)
  return value?.players.some(({ words }) => words.some(({ tries }) => tries > 0)) ?? false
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

  async 'delete a player'(game: Running, name, saved) {
    const { id } = await addPlayer(game, name)
    const keptCopy = path.join(saved, 'damaged', `${name}.json`)
    mkdirSync(path.dirname(keptCopy), { recursive: true })
    writeFileSync(keptCopy, `{"rows":[{"id":"${id}"`)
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
        await flush(next).then(() => !existsSync(keptCopy)),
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
        await hasTried(next, name),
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

  async 'open a class file'(game: Running, name) {
    const leaver = `Old ${name}`
    await openClassFile(game, name, 1, leaver)
    return {
      act: () => openClassFile(game, name, 2, name, [leaver]),
      signs: async (next: Running) => [
        await hasPlayer(next, name),
        !(await hasPlayer(next, leaver)),
        await hasList(next, name),
        (await next.call('classroom')).copies[0].name === name,
      ],
    }
  },

  async 'open results'(game: Running, name) {
    const { id } = await addPlayer(game, name)
    const lists = [(await addList(game, name)).id, (await addList(game, `${name} too`)).id]
    await game.call('saveWeek', { lists })
    const label = { kind: 'results', people: [{ id, identities: [id], name }] }
    return {
      act: () => open(game, 'openResults', { tries: lists.map((list) => tryRow(id, list)) }, label),
      signs: async (next: Running) => [
        await hasTried(next, lists[0]),
        await hasTried(next, lists[1]),
        (await next.call('classroom')).state === 'collected',
      ],
    }
  },
}
