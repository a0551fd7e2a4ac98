<script lang="ts">
  import { message } from '#catalogue/message'
  import Rich from '../../ui/Rich.svelte'
  import { app } from '../../state/app.svelte'
  import { formatNumber, t } from '../../state/text.svelte'

  const { winPoints, lifePoints, boldPoints, cluePercent } = app.rules.hangman
  const points = { win: winPoints, life: lifePoints, bold: boldPoints, clue: cluePercent / 100 }
</script>

<table>
  <thead>
    <tr>
      <th scope="col">{t('play.level')}</th>
      <th scope="col">{t('hangman.words')}</th>
      <th scope="col">{t('hangman.rules.score-heading')}</th>
    </tr>
  </thead>
  <tbody>
    {#each app.rules.hangman.difficulties as { id, name, multiplier } (id)}
      {const { min, max } = multiplier}
      <tr>
        <th scope="row">{name}</th>
        <td>{t(`hangman.rules.${id}`)}</td>
        <td>
          × {formatNumber(min)}{#if max > min}–{formatNumber(max)}{/if}
        </td>
      </tr>
    {/each}
  </tbody>
</table>
<p>{t('hangman.rules.score', points)}</p>
<p><Rich text={message('hangman.rules.strict')} /></p>
<p><Rich text={message('hangman.rules.evil')} /></p>
