<script lang="ts" module>
  import { PAPER_SIZES, type Page } from '#contract/paper'

  const LETTER_REGIONS = /-(US|CA|MX|CL|CO|PH|VE)$/
  let chosen = $state<Page['size']>()
</script>

<script lang="ts">
  import Icon from '../../ui/art/Icon.svelte'
  import Choice from '../../ui/Choice.svelte'
  import { app, bridge } from '../../state/app.svelte'
  import { attempt, reportExport } from '../../state/messages.svelte'
  import { t } from '../../state/text.svelte'
  import './print.css'

  interface Props {
    /** What the PDF is called. */
    name: string
    landscape?: boolean
    disabled?: boolean
  }
  let { name, landscape = false, disabled = false }: Props = $props()

  const size = $derived(chosen ?? (LETTER_REGIONS.test(app.overview.locale) ? 'Letter' : 'A4'))
</script>

<Choice
  legend={t('paper.size')}
  hideLegend
  options={PAPER_SIZES.map((value) => ({ value, label: t(`paper.size.${value}`) }))}
  value={size}
  onchange={(value) => (chosen = value)}
/>
<div class="row">
  <button class="painted" {disabled} onclick={() => attempt(bridge.print({ size, landscape }))}>
    <Icon name="printer" />{t('paper.print')}
  </button>
  <button {disabled} onclick={() => reportExport(bridge.savePdf(name, { size, landscape }))}>
    <Icon name="save" />{t('paper.save')}
  </button>
</div>
