<script lang="ts">
  import { LIST_PREFIX } from '#contract/games/hangman'
  import type { ChallengeProps } from '../types'
  import WordsPicker from './WordsPicker.svelte'

  let { setup, onchange }: ChallengeProps<'hangman'> = $props()

  function choose(words: string): void {
    const list = words.startsWith(LIST_PREFIX) ? words.slice(LIST_PREFIX.length) : undefined
    onchange({ ...setup, list, category: (!list && words) || undefined })
  }
</script>

<WordsPicker
  value={setup.list ? LIST_PREFIX + setup.list : (setup.category ?? '')}
  onchange={choose}
/>
