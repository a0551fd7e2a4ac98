import { AVATARS, type AvatarName, type Stage } from '#contract/beginner'
import type { Settings } from '#contract/settings'
import type { Profile } from '../../storage/profile'
import { DEFAULT_SETTINGS } from '../../storage/settings'
import type { World } from '../world'
import { findPlayer, playersOf, updatePlayer } from './players'
import { putSettings } from './settings'

const FOR_CHILDREN = {
  picture: 'balloons',
  letters: 'lower-case',
  words: '',
  difficulty: 'easy',
  evil: false,
  strict: false,
  hardcore: false,
  guessLie: false,
} satisfies Partial<Settings>

const STARTING = {
  ...FOR_CHILDREN,
  beginner: true,
  voice: true,
  guessLevel: 'baby',
  thinkLevel: 'baby',
} satisfies Partial<Settings>

/** Each is laid over the defaults of all that `starting` sets, so nothing lingers from another. */
const OPTIONS: Record<Stage, Partial<Settings>> = {
  starting: STARTING,
  reading: { ...FOR_CHILDREN, guessLevel: 'classic', thinkLevel: 'classic' },
  'grown-up': {},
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
  const defaults = Object.entries(DEFAULT_SETTINGS).filter(([name]) => name in STARTING)
  putSettings(world, playerId, { ...Object.fromEntries(defaults), ...OPTIONS[stage] })
}
