<script lang="ts">
  import Dialog from './Dialog.svelte'
  import { t } from '../state/text.svelte'

  interface Props {
    title: string
    detail: string
    action: string
    onconfirm: () => void
    onclose: () => void
  }
  let { title, detail, action, onconfirm, onclose }: Props = $props()

  function confirm(): void {
    onconfirm()
    onclose()
  }
</script>

<Dialog {title} {onclose}>
  <p>{detail}</p>
  <div class="row">
    <button data-first onclick={onclose}>{t('play.cancel')}</button>
    <button class="painted" style:--paint="var(--coral)" onclick={confirm}>{action}</button>
  </div>
</Dialog>
