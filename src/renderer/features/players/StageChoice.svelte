<script lang="ts">
  import { STAGES, type Stage } from '#contract/beginner'
  import { pictureAddress } from '#contract/pictures'
  import { t } from '../../state/text.svelte'
  import Choice from '../../ui/Choice.svelte'

  let { value, onchange }: { value: Stage; onchange: (stage: Stage) => void } = $props()

  const PICTURES = { starting: 'hatching-chick', reading: 'open-book', 'grown-up': 'hot-beverage' }
</script>

<Choice
  legend={t('stage.question')}
  options={STAGES.map((stage) => ({
    value: stage,
    label: t(`stage.${stage}`),
    detail: t(`stage.${stage}-detail`),
    picture: pictureAddress(PICTURES[stage]),
  }))}
  {value}
  {onchange}
/>
