<script lang="ts">
  import { message } from '#catalogue/message'
  import Rich from '../../components/Rich.svelte'
  import { app } from '../../state/app.svelte'
  import { t } from '../../state/text.svelte'

  const { lives, lengths } = app.rules.thinkWord
</script>

<p>{t('think-word.rules.how', lengths)}</p>
<p>{t('think-word.rules.answer')}</p>
<p>{t('think-word.rules.lives', { lives })}</p>
<p>{t('think-word.rules.undo')}</p>
<p><Rich text={message('think-word.rules.tip')} /></p>
