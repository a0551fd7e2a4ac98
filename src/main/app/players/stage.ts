import { AVATARS, STAGES, type AvatarName, type Stage } from '#contract/beginner'
import type { Settings } from '#contract/settings'
import { GAMES } from '../../engine/games'
import type { Profile } from '../../storage/profile'
import { DEFAULT_SETTINGS } from '../../storage/settings'
import type { World } from '../world'
import { findPlayer, playersOf, updatePlayer } from './players'
import { putSettings } from './settings'

const FOR_CHILDREN = { picture: 'balloons', letters: 'lower-case' } as const

const COMMON: Record<Stage, Partial<Settings>> = {
  starting: { ...FOR_CHILDREN, beginner: true, voice: true },
  reading: FOR_CHILDREN,
  'grown-up': {},
}

function setBy(stage: Stage): Partial<Settings> {
  return Object.assign(
    {},
    COMMON[stage],
    ...Object.values(GAMES).map(({ stages }) => stages?.[stage]),
  )
}

function leastUsedAvatar(profile: Profile): AvatarName | undefined {
  const players = playersOf(profile)
  const uses = (name: AvatarName): number => players.filter(({ avatar }) => avatar === name).length
  return AVATARS.toSorted((a, b) => uses(a) - uses(b))[0]
}

/** Only a change of stage touches the options, so that what was chosen since is kept. */
export function setStage(world: World, playerId: string, stage: Stage): void {
  const player = findPlayer(world.profile, playerId)
  if (!player || player.stage === stage) return
  // Someone who cannot read their name needs a picture to find it by.
  const needsAvatar = stage === 'starting' && !player.avatar
  updatePlayer(world, playerId, {
    stage,
    ...(needsAvatar && { avatar: leastUsedAvatar(world.profile) }),
  })
  if (stage === (player.stage ?? 'grown-up')) return
  // Whatever another stage sets goes back to its default, so that nothing lingers.
  const staged = STAGES.flatMap((each) => Object.keys(setBy(each)))
  const defaults = Object.entries(DEFAULT_SETTINGS).filter(([name]) => staged.includes(name))
  putSettings(world, playerId, { ...Object.fromEntries(defaults), ...setBy(stage) })
}
