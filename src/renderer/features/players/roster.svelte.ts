import type { Player } from '#contract/players'
import { searchable } from '../../state/searchable'
import { app } from '../../state/app.svelte'

export const ORDERS = ['name', 'last-name', 'group'] as const

const SORTED_BY: Record<(typeof ORDERS)[number], (player: Player) => string> = {
  name: ({ name }) => name,
  'last-name': ({ name }) => /(\S+)( \(\d+\))?$/.exec(name)?.[1] ?? name,
  group: ({ group }) => group ?? '',
}

export function collator(): Intl.Collator {
  return new Intl.Collator(app.overview.locale, { numeric: true })
}

/** A member of this computer's own class. */
export function isPupil({ unnamed, otherClass }: Player): boolean {
  return !unnamed && !otherClass
}

export function groupsOf(players: Player[]): string[] {
  const groups = players.flatMap(({ group }) => group || [])
  return groups.filter((group, at) => groups.indexOf(group) === at).sort(collator().compare)
}

/** The players as they have been searched, filtered and sorted. */
export class Roster {
  typed = $state('')
  group = $state('')
  order = $state<(typeof ORDERS)[number]>('name')

  constructor(private readonly includes: (player: Player) => boolean = () => true) {}

  /** Each with their class before their group, where there is more than one to tell apart. */
  private players = $derived.by(() => {
    const players = app.overview.players.filter(this.includes)
    const classes = players.filter(({ unnamed }) => !unnamed).map(({ otherClass }) => otherClass)
    if (classes.every((name) => name === classes[0])) return players
    return players.map((player) => {
      const { otherClass, group } = player
      return {
        ...player,
        group:
          otherClass && !otherClass.split(', ').includes(group ?? '')
            ? [otherClass, group].filter(Boolean).join(' · ')
            : group,
      }
    })
  })

  groups = $derived(groupsOf(this.players))

  shown = $derived.by(() => {
    const { compare } = collator()
    const key = SORTED_BY[this.order]
    const typed = searchable(this.typed)
    const group = this.groups.includes(this.group) && this.group
    // Enter takes the first, so "an" puts Anna before Alan.
    const isLater = ({ name }: Player): number => Number(!searchable(name).startsWith(typed))
    return this.players
      .filter(
        (player) => (!group || player.group === group) && searchable(player.name).includes(typed),
      )
      .sort((a, b) => isLater(a) - isLater(b) || compare(key(a), key(b)) || compare(a.name, b.name))
  })
}
