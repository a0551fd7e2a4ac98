<script lang="ts">
  import { onMount, untrack } from 'svelte'
  import { settingsFor } from '../parts/options'
  import RangeFields from '../parts/numbers/RangeFields.svelte'
  import type { ChallengeProps } from '../types'

  // The custom range of a challenge or of teams, which starts as the player's own.

  let { setup, onchange }: ChallengeProps<'guess-number'> = $props()
  const initial = untrack(() => setup.range ?? settingsFor('guess-number').guessRange)
  onMount(() => onchange({ ...setup, range: initial }))
</script>

<RangeFields {initial} onread={(range) => onchange({ ...setup, range })} />
