<script lang="ts">
  import Empty from '../../ui/Empty.svelte'
  import { t } from '../../state/text.svelte'
</script>

<!-- A ranked board is on show only while its stopwatch runs. -->
<div class="stack"><Empty text={t('play.away')} /></div>

<style>
  div {
    position: fixed;
    z-index: 5;
    inset: 0;
    justify-content: center;
    background: var(--paper);
    /* Coming back to a round starts its stopwatch a moment after it is drawn. */
    animation: wait 0.2s step-end;
    cursor: pointer;
  }

  div > :global(*) {
    justify-content: center;
  }

  @keyframes wait {
    from {
      visibility: hidden;
    }
  }
</style>
