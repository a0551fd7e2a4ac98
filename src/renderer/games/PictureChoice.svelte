<script lang="ts">
  import { PICTURES } from '#contract/settings'
  import Choice from '../components/Choice.svelte'
  import { app, change } from '../state/app.svelte'
  import { t } from '../state/text.svelte'
</script>

<Choice
  legend={t('lives-picture.title')}
  options={PICTURES.map((value) => ({ value, label: t(`lives-picture.${value}`) }))}
  value={app.settings.picture}
  onchange={(picture) => change({ picture })}
/>
