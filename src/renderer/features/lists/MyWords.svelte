<script lang="ts">
  import { isSaved, type PracticeList } from '#contract/progress'
  import type { Result } from '#contract/result'
  import type { WordListSummary } from '#contract/word-lists'
  import Icon from '../../ui/art/Icon.svelte'
  import type { IconName } from '../../ui/art/icons'
  import Empty from '../../ui/Empty.svelte'
  import { drawGradually } from '../../ui/later.svelte'
  import Screen from '../../ui/Screen.svelte'
  import { formatLanguage } from '../../state/format'
  import { bridge } from '../../state/app.svelte'
  import { attempt, reportExport, toast } from '../../state/messages.svelte'
  import { visit } from '../../state/navigation.svelte'
  import { formatSeries, t } from '../../state/text.svelte'
  import Bin from './Bin.svelte'
  import { carryOn, ListDraft, waitingDrafts } from './draft.svelte'
  import ListLine from './ListLine.svelte'
  import ListPractice from './ListPractice.svelte'
  import NewList from './NewList.svelte'
  import { playList } from './play-list'

  const SCREENFUL = 5

  let lists = $state.raw<PracticeList[]>()
  const drawn = drawGradually(SCREENFUL, () => lists?.length ?? 0)
  let deleted = $state.raw<WordListSummary[]>([])

  async function refresh(change?: Promise<Result<unknown>>): Promise<void> {
    if (change) await attempt(change)
    lists = (await attempt(bridge.practiceLists()))?.filter(isSaved)
    deleted = (await attempt(bridge.deletedWordLists())) ?? []
  }
  void refresh()

  const open = (draft: ListDraft): void => visit({ name: 'editor', draft })
  const putBack = (id: string): Promise<void> => refresh(bridge.putBackWordList(id))

  async function edit(id: string): Promise<void> {
    const waiting = [...waitingDrafts].find((draft) => draft.id === id)
    if (waiting) return carryOn(waiting)
    const list = await attempt(bridge.wordList(id))
    if (list) open(new ListDraft(list))
  }

  async function remove(id: string): Promise<void> {
    const list = await attempt(bridge.deleteWordList(id))
    if (!list) return
    toast(t('lists.deleted', { name: list.name }), {
      label: t('lists.undo'),
      run: () => putBack(id),
    })
    await refresh()
  }
</script>

<!-- The later clicks of a triple click would land on the list that has moved up. -->
{#snippet tool(icon: IconName, label: string, run: () => void)}
  <button
    class="quiet"
    title={label}
    aria-label={label}
    onclick={({ detail }) => detail < 2 && run()}
  >
    <Icon name={icon} />
  </button>
{/snippet}

<Screen title={t('lists.title')}>
  <div class="columns grow">
    <NewList />
    <section class="card stack">
      <div class="row">
        <h2 class="grow">{t('lists.mine')}</h2>
        {#if deleted.length > 0}
          <Bin lists={deleted} onputback={putBack} onempty={() => refresh(bridge.emptyBin())} />
        {/if}
      </div>
      {#if lists?.length === 0 && waitingDrafts.size === 0}
        <Empty text={t('lists.none')} />
      {:else if lists}
        <ul class="stack bare">
          {#each waitingDrafts as draft (draft)}
            <ListLine name={draft.name} detail={t('lists.unsaved')}>
              <button onclick={() => carryOn(draft)}>
                <Icon name="pencil" />{t('lists.carry-on')}
              </button>
            </ListLine>
          {/each}
          {#each lists.toReversed().slice(0, drawn.count) as list (list.id)}
            {const { id, name, size, language } = $derived(list)}
            <ListLine
              {name}
              detail={formatSeries([t('lists.size', { count: size }), formatLanguage(language)])}
            >
              {@render tool('pencil', t('lists.edit', { name }), () => edit(id))}
              {@render tool('printer', t('paper.open', { name }), () =>
                visit({ name: 'worksheets', listId: id }),
              )}
              {@render tool('save', t('lists.export', { name }), () =>
                reportExport(bridge.exportWordList(id)),
              )}
              {@render tool('bin', t('lists.delete', { name }), () => remove(id))}
              <button
                class="painted"
                aria-label={t('lists.play-named', { name })}
                onclick={() => playList(id)}
              >
                {t('lists.play')}
              </button>
              <ListPractice {list} />
            </ListLine>
          {/each}
        </ul>
      {/if}
    </section>
  </div>
</Screen>

<style>
  /* The lists scroll by themselves, so that the box for new words stays in view. */
  ul {
    --space: 0.7rem;

    flex: 1 0 14rem;
    margin: -0.4rem;
    padding: 0.4rem;
    overflow-y: auto;
    contain: size;
  }

  .painted {
    margin-left: 0.3rem;
  }
</style>
