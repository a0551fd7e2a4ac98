<script lang="ts">
  import { numeralAt, valueAt } from '#contract/range'
  import NumberEntry from '../parts/numbers/NumberEntry.svelte'
  import HelpButtons from '../parts/HelpButtons.svelte'
  import NumberStage from '../parts/numbers/NumberStage.svelte'
  import type { BoardProps } from '../types'
  import { formatAt } from '../../state/format'
  import { t } from '../../state/text.svelte'

  let { round, remark, play }: BoardProps<'guess-number'> = $props()

  const playing = $derived(round.status === 'playing')
  const pin = $derived.by(() => {
    const { range, suggestion, history, hint } = round
    if (suggestion !== undefined) {
      return {
        value: suggestion,
        label: t('guess-number.try', { number: numeralAt(range, suggestion) }),
        paint: 'blue',
      }
    }
    const last = history.at(-1)
    const paint = hint === 'higher' ? 'gold' : 'violet'
    return last && { value: last.guess, label: formatAt(range, last.guess), paint }
  })

  async function guess(text: string): Promise<boolean> {
    return (await play({ type: 'guess', text })) === null
  }
</script>

<NumberStage
  {round}
  {remark}
  {pin}
  onpick={playing ? (value) => guess(String(valueAt(round.range, value))) : undefined}
/>
{#if playing}
  <NumberEntry range={round.range} onguess={guess}><HelpButtons {round} {play} /></NumberEntry>
{/if}
