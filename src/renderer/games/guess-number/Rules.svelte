<script lang="ts">
  import { message } from '#catalogue/message'
  import { endsOf } from '#contract/range'
  import Rich from '../../ui/Rich.svelte'
  import { formatOdds } from '../../state/format'
  import { app } from '../../state/app.svelte'
  import { formatNumber, t } from '../../state/text.svelte'

  const { max } = app.rules.widest
</script>

<table>
  <thead>
    <tr>
      <th scope="col">{t('play.level')}</th>
      <th scope="col">{t('numbers.range')}</th>
      <th scope="col">{t('play.par-heading')}</th>
      <th scope="col">{t('guess-number.rules.lie-par-heading')}</th>
      <th scope="col">{t('guess-number.rules.lives-heading')}</th>
      <th scope="col">{t('guess-number.rules.odds-heading')}</th>
    </tr>
  </thead>
  <tbody>
    {#each app.rules.levels as { id, name, range, par, liePar, hardcore } (id)}
      <tr>
        <th scope="row">{name}</th>
        <td>{t('range', range)}</td>
        <td>{formatNumber(par)}</td>
        <td>{liePar === null ? '–' : formatNumber(liePar)}</td>
        <td>{hardcore ? formatNumber(hardcore.lives) : t('guess-number.rules.no-lives')}</td>
        <td>{hardcore ? formatOdds(hardcore.odds) : '–'}</td>
      </tr>
    {/each}
  </tbody>
</table>
<p><Rich text={message('guess-number.rules.par', { points: app.rules.parScore })} /></p>
<p><Rich text={message('guess-number.rules.hardcore')} /></p>
<p><Rich text={message('guess-number.rules.lie', { most: app.rules.lieLimit })} /></p>
<p><Rich text={message('guess-number.rules.custom', endsOf({ min: -max, max }))} /></p>
<p>{t('range.rules')}</p>
<p><Rich text={message('guess-number.rules.cheat')} /></p>
