<script lang="ts">
  import { MOST_WEEK_LISTS, type Classroom, type WeekChanges } from '#contract/class'
  import { isSaved, isStarter, type PracticeList } from '#contract/progress'
  import Icon from '../../ui/art/Icon.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import Screen from '../../ui/Screen.svelte'
  import Switch from '../../ui/Switch.svelte'
  import StarterShelf from '../../games/parts/lists/StarterShelf.svelte'
  import FirstStepChoice from '../../games/parts/lists/FirstStepChoice.svelte'
  import GroupSelect from '../players/GroupSelect.svelte'
  import { groupsOf } from '../players/roster.svelte'
  import NewList from '../lists/NewList.svelte'
  import { app, bridge } from '../../state/app.svelte'
  import { attempt } from '../../state/messages.svelte'
  import { goBack } from '../../state/navigation.svelte'
  import { t } from '../../state/text.svelte'
  import TestsDialog from './TestsDialog.svelte'

  let plan = $state.raw<Classroom['plan']>()
  let group = $state('')
  let lists = $state.raw<PracticeList[]>([])
  let showingOptions = $state(false)
  let showingTests = $state(false)

  const groups = $derived(groupsOf(app.overview.players.filter(({ otherClass }) => !otherClass)))
  const own = $derived(new Map(Object.entries(plan?.groups ?? {})))
  const chosen = $derived((group ? own.get(group) : plan?.lists) ?? [])
  const saved = $derived(lists.filter(isSaved).toReversed())

  /** A ticked starter list stays on show, so that it can be unticked. */
  const chosenElsewhere = (shown: PracticeList[]): PracticeList[] =>
    lists.filter((list) => isStarter(list) && chosen.includes(list.id) && !shown.includes(list))

  async function refresh(): Promise<void> {
    plan = (await attempt(bridge.classroom()))?.plan
  }

  async function save(changes: WeekChanges): Promise<void> {
    await attempt(bridge.saveWeek(changes))
    await refresh()
  }

  void refresh()
  void attempt(bridge.practiceLists()).then((found = []) => (lists = found))

  /** Lists that have just been made take the place of last week's. */
  function choose(all: string[]): Promise<void> {
    const ids = all.slice(0, MOST_WEEK_LISTS)
    return save(group ? { groups: { ...plan?.groups, [group]: ids } } : { lists: ids })
  }

  function toggle(id: string): void {
    void choose(chosen.includes(id) ? chosen.filter((each) => each !== id) : [...chosen, id])
  }
</script>

{#snippet rows(shown: PracticeList[])}
  <ul class="stack bare">
    {#each shown as { id, name, size, examples, language } (id)}
      {const pressed = $derived(chosen.includes(id))}
      <li>
        <button
          class={{ painted: pressed }}
          aria-pressed={pressed}
          disabled={!pressed && chosen.length >= MOST_WEEK_LISTS}
          onclick={() => toggle(id)}
        >
          <Icon name={pressed ? 'tick' : 'plus'} />
          <span class="grow">
            <bdi>{name}</bdi>
            <small>
              {#if examples}
                <bdi lang={language}>{examples.join(', ')}…</bdi>
              {:else}
                {t('lists.size', { count: size })}
              {/if}
            </small>
          </span>
        </button>
      </li>
    {/each}
  </ul>
{/snippet}

<Screen title={t('week.title')}>
  {#snippet extras()}
    {#if groups.length > 1}<GroupSelect {groups} bind:value={group} />{/if}
    <button class={{ painted: chosen.length > 0 }} onclick={goBack}>
      <Icon name="tick" />{t('week.done')}
    </button>
  {/snippet}

  <div class="columns grow">
    <NewList onsaved={choose} />
    <section class="card stack">
      <h2>{t('week.lists', { most: MOST_WEEK_LISTS })}</h2>
      {#if group && chosen.length === 0}
        <p class="soft">{t('week.as-class', { group })}</p>
      {:else if !group && own.size > 0}
        <p class="soft">{t('week.own-lists', { groups: [...own.keys()] })}</p>
      {/if}
      <div class="stack lists">
        {#if saved.length > 0}{@render rows(saved)}{/if}
        <StarterShelf {lists} chosen={chosen[0]}>
          {#snippet children(shown)}{@render rows([...chosenElsewhere(shown), ...shown])}{/snippet}
        </StarterShelf>
      </div>
      <div class="row actions">
        <button onclick={() => (showingOptions = true)}>
          <Icon name="sliders" />{t('week.options')}
        </button>
        {#if plan?.lists[0] ?? own.size}
          <button onclick={() => (showingTests = true)}>
            <Icon name="pencil" />{t('spelling-test.tests')}
          </button>
          <button onclick={() => save({ lists: [], groups: {} })}>
            <Icon name="cross" />{t('week.clear')}
          </button>
        {/if}
      </div>
    </section>
  </div>
</Screen>

{#if showingTests && plan}
  {const ids = $derived([plan.lists, ...own.values()].flat())}
  <TestsDialog
    lists={lists.filter(({ id }) => ids.includes(id))}
    open={plan.tests}
    onchange={(tests) => save({ tests })}
    onclose={() => (showingTests = false)}
  />
{/if}

{#if showingOptions && plan}
  <Dialog title={t('week.options')} onclose={() => (showingOptions = false)}>
    <FirstStepChoice
      value={plan.options.firstStep ?? 'auto'}
      onchange={(firstStep) => save({ options: { firstStep } })}
    />
    <Switch
      label={t('voice.switch')}
      detail={t('voice.switch-detail')}
      checked={plan.options.voice ?? false}
      onchange={(voice) => save({ options: { voice } })}
    />
  </Dialog>
{/if}

<style>
  .actions button {
    flex: 1 1 auto;
  }

  ul,
  .lists {
    --space: var(--gap-s);
  }

  .lists {
    flex: 1 0 12rem;
    margin: -0.4rem;
    padding: 0.4rem;
    overflow-y: auto;
    contain: size;
  }

  li button {
    --paint: var(--teal);

    width: 100%;
    box-shadow: none;
    text-align: start;
    overflow-wrap: anywhere;
  }

  small {
    display: block;
    font-weight: 400;
  }
</style>
