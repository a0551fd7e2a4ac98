<script lang="ts">
  import { PAPER_SIZES } from '#contract/paper'
  import Icon from '../../ui/art/Icon.svelte'
  import Choice from '../../ui/Choice.svelte'
  import { app, bridge, change } from '../../state/app.svelte'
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

  const LETTER_REGIONS = /-(US|CA|MX|CL|CO|PH|VE)$/
  const usual = $derived(LETTER_REGIONS.test(app.overview.locale) ? 'Letter' : 'A4')
  const size = $derived(app.settings.paper === 'region' ? usual : app.settings.paper)
</script>

<Choice
  legend={t('paper.size')}
  hideLegend
  options={PAPER_SIZES.map((value) => ({ value, label: t(`paper.size.${value}`) }))}
  value={size}
  onchange={(paper) => change({ paper })}
/>
<div class="row">
  <button class="painted" {disabled} onclick={() => attempt(bridge.print({ size, landscape }))}>
    <Icon name="printer" />{t('paper.print')}
  </button>
  <button {disabled} onclick={() => reportExport(bridge.savePdf(name, { size, landscape }))}>
    <Icon name="save" />{t('paper.save')}
  </button>
</div>
