<script lang="ts">
  import { formatSpan } from '#contract/wording'
  import { formatOdds } from '../../format'
  import { app } from '../../state/app.svelte'
</script>

<p>After each guess I say “higher” or “lower”. A guess in the middle rules out the most.</p>
<table>
  <thead>
    <tr>
      {#each ['Level', 'Range', 'Par', 'Hardcore lives', 'Best odds'] as heading (heading)}
        <th scope="col">{heading}</th>
      {/each}
    </tr>
  </thead>
  <tbody>
    {#each app.rules.levels as { name, range, par, hardcore } (name)}
      <tr>
        <th scope="row">{name}</th>
        <td>{formatSpan(range)}</td>
        <td>{par}</td>
        <td>{hardcore?.lives ?? 'none'}</td>
        <td>{hardcore ? formatOdds(hardcore.odds) : '–'}</td>
      </tr>
    {/each}
  </tbody>
</table>
<p>
  <strong>Par</strong> is the most guesses that perfect play ever needs. You score
  {app.rules.parScore} × par ÷ your guesses. The leaderboard goes by fewest guesses, then time.
</p>
<p><strong>Hardcore</strong> takes a life for each wrong guess. Otherwise you can’t run out.</p>
<p><strong>Custom</strong> is any range within {formatSpan(app.rules.widest)}, unranked.</p>
