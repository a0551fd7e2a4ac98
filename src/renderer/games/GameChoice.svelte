<script lang="ts" module>
  import type { ContestLevels } from '#contract/app'
  import type { ModeName, Setup } from '#contract/setup'
  import { app } from '../state/app.svelte'

  type Contest = 'clock' | 'match' | 'teams'

  function offers(contest: Contest): ({ mode: ModeName } & ContestLevels)[] {
    return app.rules.modes.flatMap(({ mode, [contest]: offer }) =>
      offer ? { mode, ...offer } : [],
    )
  }

  /** The setup of a mode's usual level. Without a mode, that of the first one on offer. */
  export function usualSetup(contest: Contest, mode?: ModeName): Setup {
    const offer = offers(contest).find((each) => !mode || each.mode === mode)
    return offer?.levels.find(({ id }) => id === offer.usual)?.setup as Setup
  }

  export function levelsFor(contest: Contest, setup: Setup): ContestLevels['levels'] {
    return offers(contest).find(({ mode }) => mode === setup.mode)?.levels ?? []
  }

  /** The id of the level that a setup was made from. */
  export function levelOf(contest: Contest, setup: Setup): string {
    const isPartOfIt = (level: Setup): boolean =>
      Object.entries(level).every(([field, value]) => Reflect.get(setup, field) === value)
    return levelsFor(contest, setup).find((level) => isPartOfIt(level.setup))?.id ?? ''
  }
</script>

<script lang="ts">
  import { gameFor } from '.'
  import Choice from '../ui/Choice.svelte'
  import { t } from '../state/text.svelte'

  let { contest, setup = $bindable() }: { contest: Contest; setup: Setup } = $props()

  const levels = $derived(levelsFor(contest, setup))
  const { ContestOptions, CustomLevel } = $derived(gameFor(setup.mode))
</script>

{#if offers(contest).length > 1}
  <Choice
    legend={t('play.game')}
    options={offers(contest).map(({ mode }) => ({ value: mode, label: gameFor(mode).title }))}
    value={setup.mode}
    onchange={(mode) => (setup = usualSetup(contest, mode))}
  />
{/if}
{#if ContestOptions}<ContestOptions {setup} onchange={(next) => (setup = next)} />{/if}
<Choice
  legend={t('play.level')}
  options={levels.map(({ id, name }) => ({ value: id, label: name }))}
  value={levelOf(contest, setup)}
  onchange={(id) =>
    (setup = Object.assign({}, setup, levels.find((level) => level.id === id)?.setup))}
/>
{#if CustomLevel && levelOf(contest, setup) === 'custom'}
  <CustomLevel {setup} onchange={(next) => (setup = next)} />
{/if}
