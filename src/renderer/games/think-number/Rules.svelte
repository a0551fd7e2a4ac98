<script lang="ts">
  import { formatNumber, formatSpan } from '#contract/wording'
  import { guessCount } from '../../format'
  import { app } from '../../state/app.svelte'
</script>

<p>Think of a number. I guess, and you tell me if yours is higher, lower or the same.</p>
<table>
  <thead>
    <tr>
      {#each ['Level', 'Range', 'I need at most'] as heading (heading)}<th scope="col">
          {heading}
        </th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each app.rules.levels as { name, range, par } (name)}
      <tr><th scope="row">{name}</th><td>{formatSpan(range)}</td><td>{guessCount(par)}</td></tr>
    {/each}
  </tbody>
</table>
<p>If an answer can’t be true, I tell you why, and you can undo. There are no lives or points.</p>
<p>
  <strong>You may lie once</strong>, if you switch that on: with up to
  {formatNumber(app.rules.lieLimit)} numbers, give me one false “higher” or “lower”. I still find your
  number, and then your lie.
</p>
