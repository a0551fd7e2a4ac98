<script lang="ts">
  import { app, bridge } from '../state/app.svelte'
  import { t } from '../state/text.svelte'
</script>

{#if app.overview.notices.length > 0}
  <aside aria-label={t('saved.notices')}>
    {#each app.overview.notices as notice (notice.id)}
      <div class="row" style:background="var(--{notice.kind === 'repaired' ? 'gold' : 'coral'})">
        <p class="grow" role="alert">{notice.message}</p>
        <button class="painted" onclick={() => bridge.dismissNotice(notice.id)}>
          {t('saved.dismiss')}
        </button>
      </div>
    {/each}
  </aside>
{/if}

<style>
  aside {
    max-height: 40vh;
    overflow: auto;
  }

  div {
    --paint: var(--cream);
    --focus: var(--on-paint);
    padding: 0.4rem var(--gap-l) 0.55rem;
    border-bottom: var(--stroke) solid var(--shadow);
    color: var(--on-paint);
  }
</style>
