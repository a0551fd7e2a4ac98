<script lang="ts">
  import Icon from './art/Icon.svelte'
  import LiveRegion from './LiveRegion.svelte'
  import { messages } from '../state/messages.svelte'
  import { currentRoute } from '../state/navigation.svelte'
  import { t } from '../state/text.svelte'

  // A message stays until it is closed or its screen is left, so that nobody has to hurry.
  $effect.pre(() => {
    currentRoute()
    messages.toast = null
    messages.spoken = undefined
  })

  function act(): void {
    messages.toast?.action?.run()
    messages.toast = null
  }
</script>

<LiveRegion />

<div role="status">
  {#if messages.toast}
    <div class="toast row">
      <p class="grow">{messages.toast.text}</p>
      {#if messages.toast.action}
        <button onclick={act}>{messages.toast.action.label}</button>
      {/if}
      <button
        class="quiet"
        aria-label={t('control.close-message')}
        onclick={() => (messages.toast = null)}
      >
        <Icon name="cross" />
      </button>
    </div>
  {/if}
</div>

<style>
  .toast {
    padding: 0.4rem var(--gap-l) 0.55rem;
    border-top: var(--stroke) solid var(--line);
    background: var(--card);
    font-weight: 500;
    overflow-wrap: anywhere;
  }
</style>
