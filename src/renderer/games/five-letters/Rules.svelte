<script lang="ts">
  import { message } from '#catalogue/message'
  import { PAR } from '#contract/games/five-letters'
  import Rich from '../../ui/Rich.svelte'
  import { t } from '../../state/text.svelte'
</script>

<p>{t('five.rules.doubles')}</p>
<p>{t('five-letters.rules.words')}</p>
<p>{t('five.rules.accents')}</p>
<p><Rich text={message('five-letters.rules.hard')} /></p>
<p><Rich text={message('five-letters.rules.keys')} /></p>
<p>{t('five-letters.rules.points', PAR)}</p>
