<script lang="ts">
  import type { PracticeList } from '#contract/progress'
  import Icon from '../../../ui/art/Icon.svelte'
  import { t } from '../../../state/text.svelte'

  let { list }: { list: PracticeList } = $props()
</script>

<small class="row">
  <span>
    <Icon name="star" fill={list.mastered > 0 ? 'var(--gold)' : 'none'} />
    {t('progress.mastered', list)}
  </span>
  {#if list.due > 0}
    <span><Icon name="clock" />{t('progress.due', { count: list.due })}</span>
  {/if}
</small>

<style>
  small {
    gap: 0 0.8em;
    font-size: 0.9rem;
  }

  span {
    display: inline-flex;
    align-items: center;
    gap: 0.25em;
  }
</style>
