<script lang="ts">
  import { message } from '#catalogue/message'
  import Rich from '../../ui/Rich.svelte'
  import { t } from '../../state/text.svelte'
</script>

<p>{t('five.rules.doubles')}</p>
<p>{t('five.rules.accents')}</p>
<p>{t('think-five.rules.undo')}</p>
<p><Rich text={message('think-five.rules.keys')} /></p>
