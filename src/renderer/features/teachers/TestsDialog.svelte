<script lang="ts">
  import { MOST_TEST_WORDS, type PracticeList } from '#contract/progress'
  import { visit } from '../../state/navigation.svelte'
  import { t } from '../../state/text.svelte'
  import Icon from '../../ui/art/Icon.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import Switch from '../../ui/Switch.svelte'

  interface Props {
    /** The lists of the week, and the ids of those whose test is open. */
    lists: PracticeList[]
    open: string[]
    onchange: (open: string[]) => void
    onclose: () => void
  }
  let { lists, open, onchange, onclose }: Props = $props()
</script>

<Dialog title={t('spelling-test.tests')} {onclose}>
  <p class="soft">{t('spelling-test.about')}</p>
  {#each lists as { id, name, size } (id)}
    {const isTooLong = $derived(size > MOST_TEST_WORDS)}
    <div class="row">
      <div class="grow">
        <Switch
          label={t('spelling-test.of', { list: name })}
          detail={isTooLong ? t('spelling-test.too-long', { most: MOST_TEST_WORDS }) : undefined}
          checked={open.includes(id)}
          disabled={isTooLong && !open.includes(id)}
          onchange={(on) => onchange(on ? [...open, id] : open.filter((each) => each !== id))}
        />
      </div>
      <button
        disabled={isTooLong}
        onclick={() => visit({ name: 'worksheets', listId: id, isScript: true })}
      >
        <Icon name="printer" />{t('spelling-test.script')}
      </button>
    </div>
  {/each}
</Dialog>

<style>
  .row {
    flex-wrap: nowrap;
  }

  button {
    flex: none;
  }
</style>
