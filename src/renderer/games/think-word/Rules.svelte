<script lang="ts">
  import { formatSpan } from '#contract/wording'
  import { lifeCount } from '../../format'
  import { app } from '../../state/app.svelte'

  const { lives, lengths } = app.rules.thinkWord
</script>

<p>Think of an English word with {formatSpan(lengths)} letters, and tell me how long it is.</p>
<p>I ask for one letter at a time. Mark every place where it goes, or say “Not in my word”.</p>
<p>I have {lifeCount(lives)}, and each miss costs me one. If I run out, you win!</p>
<p>Made a slip? Undo takes your last answer back. There are no points in this game.</p>
<p><strong>A tip:</strong> short words with lots of rhymes are the hardest for me.</p>
