<script lang="ts">
  import { message } from '#catalogue/message'
  import Rich from '../../ui/Rich.svelte'
  import { app } from '../../state/app.svelte'
  import { t } from '../../state/text.svelte'
</script>

<table>
  <thead>
    <tr>
      <th scope="col">{t('play.level')}</th>
      <th scope="col">{t('numbers.range')}</th>
      <th scope="col">{t('think-number.rules.most-heading')}</th>
    </tr>
  </thead>
  <tbody>
    {#each app.rules.levels as { id, name, range, par } (id)}
      <tr>
        <th scope="row">{name}</th>
        <td>{t('range', range)}</td>
        <td>{t('count.guesses', { count: par })}</td>
      </tr>
    {/each}
  </tbody>
</table>
<p><Rich text={message('think-number.rules.lie', { most: app.rules.lieLimit })} /></p>
