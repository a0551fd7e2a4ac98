<script lang="ts">
  import { formatSpan } from '#contract/wording'
  import { lifeCount } from '../../format'
  import { app } from '../../state/app.svelte'

  const { lives, winPoints, lifePoints, boldPoints, cluePercent, difficulties } = app.rules.hangman
  const WORDS = {
    rising: 'Longer and rarer as you win',
    easy: 'Short and common, with a free clue',
    medium: 'A bit longer or rarer',
    hard: 'The longest and rarest',
  }
</script>

<p>
  Guess one letter at a time, or the whole word. You have {lifeCount(lives)}, and each miss costs
  one.
</p>
<table>
  <thead>
    <tr>
      {#each ['Level', 'Words', 'Score'] as heading (heading)}<th scope="col">{heading}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each difficulties as { id, name, multiplier } (id)}
      <tr>
        <th scope="row">{name}</th>
        <td>{WORDS[id]}</td>
        <td>× {multiplier.min === multiplier.max ? multiplier.min : formatSpan(multiplier)}</td>
      </tr>
    {/each}
  </tbody>
</table>
<p>
  A win scores {winPoints}, plus {lifePoints} for each life left, plus {boldPoints} for each letter still
  hidden when you guess the whole word. Asking for the clue costs {cluePercent}%.
</p>
<p><strong>Strict:</strong> guessing a letter twice loses the round.</p>
<p>
  <strong>Evil:</strong> I keep swapping my word, but never lie. You get enough lives to beat me.
</p>
