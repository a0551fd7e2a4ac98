import type { Overview } from '#contract/app'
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
  const spelt = wordsFor(GAMES.spell.options(options).setup)
  return {
    settings,
    locale: localeOf(world),
    wordsLanguage: options.wordsLanguage,
    games: Object.values(GAMES).map((game) => game.options(options)),
    starterStage: spelt?.from === 'list' ? starterStage(spelt.list) : undefined,
    players: playersOf(profile).map((player) => {
      const row = profile.classes.get(player.classId ?? '')
      return { ...publicPlayer(player), ...(row && !row.own && { otherClass: row.name }) }
    }),
    notices: profile.notices(),
    restoredAt: deviceOf(profile).restoredAt,
  }
}

export function sendOverview(world: World): void {
  world.emit({ type: 'overview', overview: overviewOf(world) })
}
