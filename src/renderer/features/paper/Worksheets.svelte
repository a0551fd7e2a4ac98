<script lang="ts">
  import { untrack } from 'svelte'
  import { WORDS_PER_PART, type Worksheets } from '#contract/paper'
  import Icon from '../../ui/art/Icon.svelte'
  import Empty from '../../ui/Empty.svelte'
  import Screen from '../../ui/Screen.svelte'
  import Switch from '../../ui/Switch.svelte'
  import ListSelect from '../lists/ListSelect.svelte'
  import { bridge } from '../../state/app.svelte'
  import { attempt } from '../../state/messages.svelte'
  import { t } from '../../state/text.svelte'
  import GapsSheet from './GapsSheet.svelte'
  import KeySheet from './KeySheet.svelte'
  import PrintDesk from './PrintDesk.svelte'
  import ScriptSheet from './ScriptSheet.svelte'
  import SearchSheets from './SearchSheets.svelte'
  import WriteSheet from './WriteSheet.svelte'

  let { listId, isScript = false }: { listId?: string; isScript?: boolean } = $props()

  const KINDS = [
    { id: 'write', Sheet: WriteSheet },
    { id: 'gaps', Sheet: GapsSheet },
    { id: 'search', Sheet: SearchSheets },
    { id: 'key', Sheet: KeySheet },
    { id: 'script', Sheet: ScriptSheet },
  ] as const

  let wanted = $state(
    untrack(() => Object.fromEntries(KINDS.map(({ id }) => [id, (id === 'script') === isScript]))),
  )
  let part = $state(0)
  let seed = $state(0)
  let sheets = $state.raw<Worksheets>()

  const chosen = $derived(KINDS.filter(({ id }) => wanted[id]))
  const parts = $derived(
    Array.from({ length: Math.ceil((sheets?.size ?? 0) / WORDS_PER_PART) }, (_, at) => ({
      min: at * WORDS_PER_PART + 1,
      max: Math.min((at + 1) * WORDS_PER_PART, sheets?.size ?? 0),
    })),
  )

  function chooseList(id?: string): void {
    listId = id
    part = 0
  }

  $effect(() => {
    if (!listId) return
    void attempt(bridge.worksheets(listId, part, seed)).then((made) => (sheets = made))
  })
</script>

<Screen title={t('paper.title')}>
  {#snippet extras()}<ListSelect bind:value={() => listId, chooseList} />{/snippet}
  {#if sheets}
    {const { name, unsearchable } = $derived(sheets)}
    <PrintDesk {name} empty={chosen.length === 0}>
      {#snippet choices()}
        {#each KINDS as { id } (id)}
          <Switch
            label={t(id === 'script' ? 'spelling-test.script' : `paper.${id}`)}
            checked={wanted[id] ?? false}
            onchange={(on) => (wanted[id] = on)}
          />
        {/each}
        {#if parts.length > 1}
          <label class="field">
            <span class="label">{t('paper.part')}</span>
            <select bind:value={part}>
              {#each parts as range, at (at)}<option value={at}>{t('range', range)}</option>{/each}
            </select>
          </label>
        {/if}
        <button class="quiet" onclick={() => seed++}>
          <Icon name="undo" />{t('paper.shuffle')}
        </button>
        {#if wanted.search && unsearchable.length > 0}
          <small class="soft">{t('paper.unsearchable', { words: unsearchable })}</small>
        {/if}
      {/snippet}
      {#each chosen as { id, Sheet } (id)}
        <Sheet {sheets} />
      {:else}
        <Empty text={t('paper.nothing')} />
      {/each}
    </PrintDesk>
  {/if}
</Screen>
