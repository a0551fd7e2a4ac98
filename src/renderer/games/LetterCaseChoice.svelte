<script lang="ts">
  import { LETTER_CASES } from '#contract/settings'
  import Choice from '../components/Choice.svelte'
  import { app, change } from '../state/app.svelte'
  import { t } from '../state/text.svelte'
</script>

<Choice
  legend={t('letter-case.title')}
  options={LETTER_CASES.map((value) => ({ value, label: t(`letter-case.${value}`) }))}
  value={app.settings.letters}
  onchange={(letters) => change({ letters })}
/>
