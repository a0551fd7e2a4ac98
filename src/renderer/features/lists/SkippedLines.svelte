<script lang="ts">
  import { message } from '#catalogue/message'
  import type { SkippedLine } from '#contract/word-lists'
  import Icon from '../../ui/art/Icon.svelte'
  import Rich from '../../ui/Rich.svelte'
  import { t } from '../../state/text.svelte'
  import LongList from './LongList.svelte'

  let { lines, onmend }: { lines: SkippedLine[]; onmend: (line: SkippedLine) => void } = $props()
</script>

<LongList items={lines} label={t('editor.skipped-lines')}>
  {#snippet row(skipped)}
    {const { line, text, reason } = $derived(skipped)}
    <div class="grow">
      <p><Rich text={message('editor.line', { line, text })} /></p>
      <p class="problem" title={reason}>{reason}</p>
    </div>
    <button
      class="quiet"
      aria-label={t('editor.fix-line', { line })}
      onclick={() => onmend(skipped)}
    >
      <Icon name="pencil" />{t('editor.fix')}
    </button>
  {/snippet}
</LongList>

<style>
  p {
    overflow: hidden;
    font-size: 0.95rem;
    line-height: 1.2;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
