<script lang="ts">
  import { SAFES, type SafePosition } from '#contract/safe'
  import { t } from '../../../state/text.svelte'
  import DialRow from '../../parts/safe/DialRow.svelte'
  import { Dials } from '../../parts/safe/dials.svelte'
  import Legend from '../../parts/safe/Legend.svelte'
  import Palette from '../../parts/safe/Palette.svelte'
  import { readRows } from '../../parts/safe/words'
  import Rows from '../../parts/safe/Rows.svelte'

  // The rows before a step, and the means to make one try after them.

  interface Props {
    position: SafePosition
    onguess: (text: string) => Promise<boolean>
  }
  let { position, onguess }: Props = $props()

  const { level, history } = $derived(position)
  const dials = $derived(new Dials(SAFES[level].places))
  const reading = readRows(() => position)
  let crossed = $state('')

  function cross(symbol: string): void {
    crossed = crossed.includes(symbol) ? crossed.replace(symbol, '') : crossed + symbol
  }

  const submit = (): Promise<void> => dials.submit(onguess)
</script>

{#if history.length > 0}
  <div class="stack rows" style:--rows={history.length}>
    <Rows {level} {history} {crossed} pointed={reading.pointed} />
    <Legend />
  </div>
{/if}
<div class="row centred">
  <DialRow {level} {dials} />
  <button class="painted large" onclick={submit}>{t('crack-safe.try')}</button>
</div>
<Palette {level} {dials} {crossed} oncross={cross} keys={{ enter: submit, ...reading.keys }} />

<style>
  .rows {
    --space: 0.2rem;
    align-self: center;
    width: min(26rem, 100%);
    height: calc(max(var(--rows) * 1.45rem, min(var(--rows) * 2.6rem, 13rem)) + 1.6rem);
  }

  .row {
    --dial: 2.9em;
    column-gap: var(--gap);
  }
</style>
