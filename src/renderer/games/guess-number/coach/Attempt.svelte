<script lang="ts">
  import { t } from '../../../state/text.svelte'
  import Icon from '../../../ui/art/Icon.svelte'
  import NumberEntry from '../../../ui/NumberEntry.svelte'
  import NumberLine from '../../../ui/NumberLine.svelte'
  import type { AttemptProps } from '../../types'

  let { position, onguess }: AttemptProps<'guess-number'> = $props()
</script>

{#if position.recall}
  <div class="stack recall">
    <p class="centred">{t('training.recall', position.range)}</p>
    <ol class="row centred bare">
      {#each position.answers as { guess, answer }, at (at)}
        {const higher = $derived(answer === 'higher')}
        <li class="chip painted" style:--paint="var(--{higher ? 'gold' : 'violet'})">
          <Icon name={higher ? 'up' : 'down'} />{t(higher ? 'training.higher' : 'training.lower', {
            guess,
          })}
        </li>
      {/each}
    </ol>
  </div>
{:else}
  <NumberLine
    range={position.before}
    possible={position.before}
    fitting={position.lie?.before}
    onpick={(value) => onguess(String(value))}
  />
{/if}
<NumberEntry {onguess} />

<style>
  .recall {
    font-size: 1.2rem;
  }

  li {
    font-size: 1.5rem;
  }
</style>
