<script lang="ts">
  import type { WordListSummary } from '#contract/word-lists'
  import { counted } from '#contract/wording'
  import Icon from '../art/Icon.svelte'
  import Empty from '../components/Empty.svelte'
  import Screen from '../components/Screen.svelte'
  import { app, bridge } from '../state/app.svelte'
  import { attempt, reportExport, toast } from '../state/messages.svelte'
  import { visit } from '../state/navigation.svelte'
  import { ListDraft } from './draft.svelte'
  import NewList from './NewList.svelte'
  import { forgetList, playList } from './play-list'

  let lists = $state.raw<WordListSummary[]>()

  async function refresh(): Promise<void> {
    lists = await attempt(bridge.wordLists())
  }
  void refresh()

  async function edit(id: string): Promise<void> {
    const list = await attempt(bridge.wordList(id))
    if (list) visit({ name: 'editor', draft: ListDraft.of(list) })
  }

  async function remove(id: string): Promise<void> {
    const list = await attempt(bridge.deleteWordList(id))
    if (!list) return
    forgetList(id)
    toast(`“${list.name}” is deleted.`, {
      label: 'Undo',
      run: () => attempt(bridge.saveWordList(list)).then(refresh),
    })
    await refresh()
  }
</script>

<Screen title="My words">
  <div class="columns grow">
    <NewList />
    <section class="card stack">
      <h2>My lists</h2>
      {#if lists?.length === 0}
        <Empty
          text="No lists yet. Paste this week’s words, or open a file, and they will be here."
        />
      {:else if lists}
        <ul class="stack bare">
          {#each lists as { id, name, size, language } (id)}
            <li class="row">
              <div class="grow">
                <h3>{name}</h3>
                <small class="soft">
                  {counted(size, 'word')}, {app.rules.languages.find(
                    ({ code }) => code === language,
                  )?.name}
                </small>
              </div>
              <div>
                <button
                  class="quiet"
                  title="Edit"
                  aria-label="Edit {name}"
                  onclick={() => edit(id)}
                >
                  <Icon name="pencil" />
                </button>
                <button
                  class="quiet"
                  title="Export"
                  aria-label="Export {name}"
                  onclick={() => reportExport(bridge.exportWordList(id))}
                >
                  <Icon name="save" />
                </button>
                <button
                  class="quiet"
                  title="Delete"
                  aria-label="Delete {name}"
                  onclick={() => remove(id)}
                >
                  <Icon name="bin" />
                </button>
              </div>
              <button class="painted" aria-label="Play {name}" onclick={() => playList(id)}>
                Play
              </button>
            </li>
          {/each}
        </ul>
      {/if}
    </section>
  </div>
</Screen>

<style>
  h3 {
    overflow-wrap: anywhere;
  }

  li div:not(.grow) {
    display: flex;
  }

  li .quiet {
    padding-inline: 0.4rem;
  }
</style>
