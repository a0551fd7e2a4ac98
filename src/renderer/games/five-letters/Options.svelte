<script lang="ts">
  import { FIVE_LEVELS } from '#contract/games/five-letters'
  import { change } from '../../state/app.svelte'
  import { t } from '../../state/text.svelte'
  import Choice from '../../ui/Choice.svelte'
  import { settingsFor } from '../parts/options'
  import WordsLanguageChoice from '../parts/WordsLanguageChoice.svelte'
</script>

<Choice
  legend={t('play.level')}
  options={FIVE_LEVELS.map((value) => ({
    value,
    label: t(`five-letters.level.${value}`),
    detail: t(`five-letters.level.${value}-detail`),
  }))}
  value={settingsFor('five-letters').fiveLevel}
  onchange={(fiveLevel) => change({ fiveLevel })}
/>
<WordsLanguageChoice mode="five-letters" />
