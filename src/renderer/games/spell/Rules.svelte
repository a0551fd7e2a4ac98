<script lang="ts">
  import { t } from '../../state/text.svelte'
</script>

<p>{t('spell.rules.steps')}</p>
<p>{t('spell.rules.mastery')}</p>
<p>{t('spell.rules.schedule')}</p>
<p>{t('spell.rules.hint')}</p>
<p>{t('spelling-test.rules')}</p>
