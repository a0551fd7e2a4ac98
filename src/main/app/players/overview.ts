import type { Overview } from '#contract/app'
import type { ListRequest } from '../../engine/core/dealing'
import { GAMES, wordsFor } from '../../engine/games'
import { starterStage } from '../../languages/starter-lists'
import { deviceOf } from '../../storage/profile'
import type { World } from '../world'
import { playersOf, publicPlayer } from './players'
import { localeOf, optionsOf, settingsOf } from './settings'

export function overviewOf(world: World): Overview {
  const { profile } = world
  const settings = settingsOf(profile)
  const options = optionsOf(world)
  const games = Object.values(GAMES).map((game) => game.options(options))
  const practised = games
    .map(({ setup }) => wordsFor(setup))
    .find((words): words is ListRequest => words?.from === 'list' && Boolean(words.practice))
  return {
    settings,
    locale: localeOf(world),
    wordsLanguage: options.wordsLanguage,
    games,
    starterStage: practised && starterStage(practised.list),
    players: playersOf(profile).map((player) => {
      const row = profile.classes.get(player.classId ?? '')
      return { ...publicPlayer(player), ...(row && !row.own && { otherClass: row.name }) }
    }),
    notices: profile.notices(),
    restoredAt: deviceOf(profile).restoredAt,
    restoredResults: deviceOf(profile).restoredResults,
  }
}

export function sendOverview(world: World): void {
  world.emit({ type: 'overview', overview: overviewOf(world) })
}
