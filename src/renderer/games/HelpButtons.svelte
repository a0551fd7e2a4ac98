<script lang="ts">
  import Icon from '../art/Icon.svelte'
  import Confirm from '../components/Confirm.svelte'
  import type { BoardProps } from './types'

  let { round, play }: Omit<BoardProps<'guess-number' | 'hangman'>, 'remark'> = $props()
  let asking = $state(false)
</script>

{#if round.hintOnOffer}
  <button type="button" class="quiet" onclick={() => play({ type: 'hint' })}>
    <Icon name="bulb" />Hint{#if round.ranked}<small class="soft">unranked</small>{/if}
  </button>
{/if}
<button
  type="button"
  class="quiet"
  onclick={() => (round.clock ? play({ type: 'give-up' }) : (asking = true))}
>
  <Icon name="flag" />{round.clock ? 'Skip' : 'Give up'}
</button>

{#if asking}
  <Confirm
    title="Give up this round?"
    detail="You will see the answer, and the round counts as lost."
    action="Give up"
    onconfirm={() => play({ type: 'give-up' })}
    onclose={() => (asking = false)}
  />
{/if}
