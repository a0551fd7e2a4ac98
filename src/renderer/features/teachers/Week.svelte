<script lang="ts">
  import { MOST_WEEK_LISTS, type Week, type WeekChanges } from '#contract/class'
  import type { PracticeList } from '#contract/progress'
  import Icon from '../../ui/art/Icon.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import Screen from '../../ui/Screen.svelte'
  import Switch from '../../ui/Switch.svelte'
  import FirstStepChoice from '../../games/spell/FirstStepChoice.svelte'
  import NewList from '../lists/NewList.svelte'
  import { bridge } from '../../state/app.svelte'
  import { attempt } from '../../state/messages.svelte'
  import { goBack } from '../../state/navigation.svelte'
  import { t } from '../../state/text.svelte'

  let week = $state.raw<Week>()
  let lists = $state.raw<PracticeList[]>([])
  let showingOptions = $state(false)

  const chosen = $derived(week?.lists.map(({ id }) => id) ?? [])
  const ordered = $derived([
    ...lists.filter(({ age }) => age === undefined).toReversed(),
    ...lists.filter(({ age }) => age !== undefined),
  ])

  async function save(changes: WeekChanges): Promise<void> {
    week = (await attempt(bridge.saveWeek(changes))) ?? week
  }

  void attempt(bridge.thisWeek()).then((found) => (week = found))
  void attempt(bridge.practiceLists()).then((found = []) => (lists = found))

  /** Lists that have just been made take the place of those that have gone out. */
  async function chooseNew(ids: string[]): Promise<void> {
    const now = await attempt(bridge.thisWeek())
    const kept = now?.state === 'chosen' ? now.lists.map(({ id }) => id) : []
    await attempt(bridge.saveWeek({ lists: [...ids, ...kept].slice(0, MOST_WEEK_LISTS) }))
  }

  function toggle(id: string): void {
    void save({
      lists: chosen.includes(id) ? chosen.filter((each) => each !== id) : [...chosen, id],
    })
  }
</script>

<Screen title={t('week.title')}>
  {#snippet extras()}
    <button class={{ painted: chosen.length > 0 }} onclick={goBack}>
      <Icon name="tick" />{t('week.done')}
    </button>
  {/snippet}

  <div class="columns grow">
    <NewList onsaved={chooseNew} />
    <section class="card stack">
      <h2>{t('week.lists', { most: MOST_WEEK_LISTS })}</h2>
      <ul class="stack bare">
        {#each ordered as { id, name, size, examples, language } (id)}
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
      <button onclick={() => (showingOptions = true)}>
        <Icon name="sliders" />{t('week.options')}
      </button>
    </section>
  </div>
</Screen>

{#if showingOptions && week}
  <Dialog title={t('week.options')} onclose={() => (showingOptions = false)}>
    <FirstStepChoice
      value={week.options.firstStep ?? 'auto'}
      onchange={(firstStep) => save({ options: { firstStep } })}
    />
    <Switch
      label={t('voice.switch')}
      detail={t('voice.switch-detail')}
      checked={week.options.voice ?? false}
      onchange={(voice) => save({ options: { voice } })}
    />
  </Dialog>
{/if}

<style>
  ul {
    --space: var(--gap-s);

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
