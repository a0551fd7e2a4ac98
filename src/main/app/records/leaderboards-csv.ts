import { message, type Message } from '#catalogue/message'
import type { LeaderboardInfo } from '#contract/scores'
import { LEADERBOARDS } from '../../engine/games'
import { toCsv } from '../../importer/csv'
import type { World } from '../world'
import { translatorOf } from '../players/settings'
import { entriesOn } from './scores'

const COLUMNS = [
  'game',
  'level',
  'place',
  'initials',
  'guesses',
  'score',
  'seconds',
  'date',
] as const

function gameOf({ group, language = 'en' }: LeaderboardInfo): Message {
  return language === 'en'
    ? (group as Message)
    : message('words.board-in', { board: group, language })
}

export async function leaderboardsAsCsv(world: World): Promise<string> {
  const translator = await translatorOf(world)
  const rows = LEADERBOARDS.flatMap((leaderboard) =>
    entriesOn(world, leaderboard).map((entry, at) => [
      translator.write(gameOf(leaderboard)),
      translator.write(leaderboard.name as Message),
      at + 1,
      entry.initials,
      entry.guesses,
      entry.score,
      Math.round(entry.timeMs / 100) / 10,
      new Date(entry.at),
    ]),
  )
  return toCsv(
    [COLUMNS.map((column) => translator.t(`score.column.${column}`)), ...rows],
    world.region,
  )
}
