import { expect, test } from 'vitest'
import { refusalOf, valueOf } from '../../testing/results'
import { standingsOf, turnAt } from './turns'
import { fairSetup } from '../games/hangman/options'

test.each([2, 3, 4, 5, 6])(
  '%d players each guess and keep once a round, and take turns to start',
  (size) => {
    const players = [...'abcdef'].slice(0, size)
    const setup = { players, rounds: 10, keeper: 'players' }
    for (let round = 0; round < 10; round++) {
      const next = players.map((_, turn) => turnAt(setup, round * size + turn))
      expect(next.map(({ guesser }) => guesser).sort()).toEqual(players)
      expect(next.map(({ keeper }) => keeper).sort()).toEqual(players)
      expect(next.filter(({ guesser, keeper }) => guesser === keeper)).toEqual([])
      expect(next[0]).toMatchObject({ round: round + 1, guesser: players[round % size] })
    }
    expect(turnAt(setup, 10 * size)).toBeNull()
  },
)

test('players who tie share a place', () => {
  const standings = standingsOf({ players: ['a', 'b', 'c'], rounds: 1 }, [5, 9, 9])
  expect(standings.map(({ playerId, place }) => playerId + place)).toEqual(['b1', 'c1', 'a3'])
})

test('a match drops whatever would differ between players or be known ahead', () => {
  const setup = { mode: 'hangman', difficulty: 'hard', word: 'cat', daily: true, clock: true }
  expect(valueOf(fairSetup(setup))).toEqual({ mode: 'hangman', difficulty: 'hard' })
  expect(refusalOf(fairSetup({ mode: 'hangman', difficulty: 'rising' })).code).toBe('bad-match')
})
