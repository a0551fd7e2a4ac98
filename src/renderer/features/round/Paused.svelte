<script lang="ts">
  import Icon from '../../ui/art/Icon.svelte'
  import Empty from '../../ui/Empty.svelte'
  import { bridge } from '../../state/app.svelte'
  import { takeFocus } from '../../state/keys'
  import { syncRound } from '../../state/rounds'
  import { t } from '../../state/text.svelte'
</script>

<section class="card stack grow">
  <Empty text={t('run.paused-detail')}>
    <button class="painted large" onclick={() => syncRound(bridge.resume())} {@attach takeFocus}>
      <Icon name="play" />{t('run.resume')}
    </button>
  </Empty>
</section>
