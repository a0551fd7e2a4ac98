<script lang="ts">
  import { message } from '#catalogue/message'
  import Rich from '../../ui/Rich.svelte'
  import { t } from '../../state/text.svelte'
</script>

<p>{t('safe.rules.doubles')}</p>
<p><Rich text={message('think-safe.rules.keys')} /></p>
<p>{t('think-safe.rules.strategy')}</p>
