<script lang="ts" module>
  import type { ContestLevels } from '#contract/app'
  import type { ModeName, Setup } from '#contract/setup'
  import { app } from '../state/app.svelte'

  type Contest = 'clock' | 'match'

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
</script>

<script lang="ts">
  import { gameFor } from '.'
  import Choice from '../components/Choice.svelte'
  import { t } from '../state/text.svelte'

  let { contest, setup = $bindable() }: { contest: Contest; setup: Setup } = $props()

  const levels = $derived(offers(contest).find(({ mode }) => mode === setup.mode)?.levels ?? [])
  const chosen = $derived(
    levels.find((level) => JSON.stringify(level.setup) === JSON.stringify(setup)),
  )
</script>

<Choice
  legend={t('play.game')}
  options={offers(contest).map(({ mode }) => ({ value: mode, label: gameFor(mode).title }))}
  value={setup.mode}
  onchange={(mode) => (setup = usualSetup(contest, mode))}
/>
<Choice
  legend={t('play.level')}
  options={levels.map(({ id, name }) => ({ value: id, label: name }))}
  value={chosen?.id ?? ''}
  onchange={(id) => (setup = levels.find((level) => level.id === id)?.setup ?? setup)}
/>
