<script lang="ts">
  import { message } from '#catalogue/message'
  import Rich from '../../ui/Rich.svelte'

  import { t } from '../../state/text.svelte'
</script>

<p>{t('think-word.rules.undo')}</p>
<p><Rich text={message('think-word.rules.tip')} /></p>
