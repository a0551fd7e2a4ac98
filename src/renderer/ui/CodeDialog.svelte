<script lang="ts">
  import Icon from './art/Icon.svelte'
  import { bridge } from '../state/app.svelte'
  import Dialog from './Dialog.svelte'
  import { t } from '../state/text.svelte'

  let { code, onclose }: { code: string; onclose: () => void } = $props()
  let copied = $state(false)
</script>

<Dialog title={t('share.title')} {onclose}>
  <output translate="no" class={['chip', { long: code.length > 30 }]}>{code}</output>
  <p>{t('share.about')}</p>
  <div class="row">
    <button
      class="painted"
      data-first
      onclick={async () => (copied = (await bridge.copyText(code)).ok)}
    >
      <Icon name="copy" />{t('share.copy')}
    </button>
    <span role="status">{copied ? t('share.copied') : ''}</span>
  </div>
</Dialog>

<style>
  output {
    justify-content: center;
    padding: var(--gap);
    font: 700 2.6rem/1.2 var(--letter-face);
    text-align: center;
    user-select: all;
  }

  .long {
    font-size: 1.4rem;
  }
</style>
