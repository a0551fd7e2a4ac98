<script lang="ts">
  import { takeFocus } from '../state/keys'
  import { visit } from '../state/navigation.svelte'
  import { t } from '../state/text.svelte'
  import Empty from './Empty.svelte'
  import Screen from './Screen.svelte'

  /** Draws again what failed, which may be the menu itself. */
  let { retry }: { retry: () => void } = $props()

  function goToMenu(): void {
    visit({ name: 'menu' })
    retry()
  }
</script>

<Screen title={t('fault.title')} onback={goToMenu}>
  <section class="card stack grow">
    <Empty text={t('fault.detail')}>
      <button class="painted large" onclick={goToMenu} {@attach takeFocus}>
        {t('fault.menu')}
      </button>
    </Empty>
  </section>
</Screen>

<style>
  section > :global(*) {
    justify-content: center;
    font-size: 1.2rem;
  }
</style>
