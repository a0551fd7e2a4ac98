<script lang="ts">
  import { SCAFFOLDS } from '#contract/progress'
  import type { Settings } from '#contract/settings'
  import Choice from '../../../ui/Choice.svelte'
  import { t } from '../../../state/text.svelte'

  interface Props {
    value: Settings['firstStep']
    onchange: (value: Settings['firstStep']) => void
    hideLegend?: boolean
  }
  let props: Props = $props()
</script>

<Choice
  legend={t('scaffold.first')}
  options={[
    { value: 'auto', label: t('scaffold.auto') } as const,
    ...SCAFFOLDS.map((value) => ({ value, label: t(`scaffold.${value}`) })),
  ]}
  {...props}
/>
