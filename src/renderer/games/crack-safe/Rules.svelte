<script lang="ts">
  import { message } from '#catalogue/message'
  import { PAR_POINTS, SAFES } from '#contract/safe'
  import Rich from '../../ui/Rich.svelte'
  import { formatNumber, t } from '../../state/text.svelte'
  import { levelOptions } from '../parts/safe/words'
</script>

<table>
  <thead>
    <tr>
      <th scope="col">{t('play.level')}</th>
      <th scope="col">{t('crack-safe.rules.combination-heading')}</th>
      <th scope="col">{t('crack-safe.rules.tries-heading')}</th>
      <th scope="col">{t('play.par-heading')}</th>
    </tr>
  </thead>
  <tbody>
    {#each levelOptions() as { value, label, detail } (value)}
      <tr>
        <th scope="row">{label}</th>
        <td>{detail}</td>
        <td>{formatNumber(SAFES[value].tries)}</td>
        <td>{formatNumber(SAFES[value].par)}</td>
      </tr>
    {/each}
  </tbody>
</table>
<p>{t('safe.rules.doubles')}</p>
<p><Rich text={message('crack-safe.rules.notes')} /></p>
<p><Rich text={message('crack-safe.rules.keys')} /></p>
<p><Rich text={message('crack-safe.rules.par', { points: PAR_POINTS })} /></p>
