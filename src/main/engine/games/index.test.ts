import { expect, test } from 'vitest'
import { CONTRACTS } from '#contract/games'
import { loggedMoveSchema } from '#contract/moves'
import { ok, refuse } from '#contract/result'
import { COMMON_SETTINGS } from '#contract/settings'
import { HABITS } from '#contract/training'
import { played, refused, tryMove } from '../../testing/rounds'
import { GAMES, MODE_NAMES } from '.'

const contracts = Object.values(CONTRACTS)
const games = Object.values(GAMES)

test.each(
  Object.entries({
    setting: [COMMON_SETTINGS, ...contracts.map(({ options }) => options)].flatMap(Object.keys),
    move: loggedMoveSchema.options.map(({ entries }) => entries.type.literal),
    habit: HABITS,
    figure: games.flatMap((game) => Object.keys(game.figures?.() ?? {})),
    rating: games.flatMap((game) => game.ratingKey?.('en') ?? []),
  }),
)('no two games give their own meaning to the name of a %s', (_, names) => {
  expect(names.filter((name, at) => names.indexOf(name) !== at)).toEqual([])
})

test.each(MODE_NAMES)('%s looks for the habits that its contract names', (mode) => {
  expect(GAMES[mode].habits?.map(({ id }) => id) ?? []).toEqual(CONTRACTS[mode].habits)
})

test('a game is not handed the moves of another', async () => {
  const round = await played({ mode: 'guess-number' })
  expect((await refused(round, { type: 'clue' })).code).toBe('wrong-move')
})

test('a move that its game checks and refuses is not logged', async () => {
  const plain = await played({ mode: 'guess-number', secret: 9 })
  const checkMove = async (_, { text }) => (text === '4' ? refuse('even', '') : ok(null))
  const round = { ...plain, game: { ...plain.game, checkMove } }
  expect((await refused(round, 4)).code).toBe('even')
  expect((await tryMove(round, 3)).value.record.moves).toEqual([{ type: 'guess', text: '3' }])
})
