<script lang="ts">
  import { LIST_PREFIX } from '#contract/games/hangman'
  import { pictureAddress } from '#contract/pictures'
  import { isSaved, isStarter, type PracticeList } from '#contract/progress'
  import Icon from '../../ui/art/Icon.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import { app, bridge } from '../../state/app.svelte'
  import { attempt } from '../../state/messages.svelte'
  import { t } from '../../state/text.svelte'
  import StarterShelf from '../parts/lists/StarterShelf.svelte'

  /** `value` is as in the setting `words`. */
  let { value, onchange }: { value: string; onchange: (value: string) => void } = $props()
  let open = $state(false)
  let lists = $state.raw<PracticeList[]>([])
  void attempt(bridge.practiceLists()).then((found) => (lists = found ?? []))

  const all = $derived({
    id: '',
    name: t('hangman.all-categories'),
    picture: pictureAddress('game-die'),
  })
  const ofLists = (some: PracticeList[], picture: string): (typeof all)[] =>
    some.map(({ id, name }) => ({ id: LIST_PREFIX + id, name, picture: pictureAddress(picture) }))
  const saved = $derived(ofLists(lists.filter(isSaved), 'memo'))
  const starters = $derived(ofLists(lists.filter(isStarter), 'honeybee'))
  const choices = $derived([all, ...saved, ...app.rules.categories])
  const chosen = $derived([...choices, ...starters].find(({ id }) => id === value) ?? all)

  function choose(id: string): void {
    open = false
    onchange(id)
  }
</script>

<button type="button" class="opener" aria-haspopup="dialog" onclick={() => (open = true)}>
  <img src={chosen.picture} alt="" />
  <span class="grow">
    <small class="soft">{t('hangman.words')}</small><bdi>{chosen.name}</bdi>
  </span>
  <Icon name="next" />
</button>

{#snippet grid(some: (typeof all)[])}
  <div class="choices">
    {#each some as { id, name, picture } (id)}
      {const pressed = $derived(id === chosen.id)}
      <button
        type="button"
        class={pressed ? 'painted' : 'quiet'}
        aria-pressed={pressed}
        data-first={pressed || undefined}
        onclick={() => choose(id)}
      >
        <img src={picture} alt="" /><bdi>{name}</bdi>
      </button>
    {/each}
  </div>
{/snippet}

{#if open}
  <Dialog title={t('hangman.words')} wide onclose={() => (open = false)}>
    {@render grid(choices)}
    <details open={starters.includes(chosen)}>
      <summary>{t('starter.title')}</summary>
      <StarterShelf {lists} chosen={value.replace(LIST_PREFIX, '')}>
        {#snippet children(shown)}
          {const named = $derived(
            shown.map((list) => ({ ...list, name: list.topic ?? list.name })),
          )}
          {@render grid(ofLists(named, 'honeybee'))}
        {/snippet}
      </StarterShelf>
    </details>
  </Dialog>
{/if}

<style>
  .opener {
    max-width: 100%;
    text-align: start;
  }

  .opener span {
    display: grid;
    line-height: 1.15;
  }

  .opener img {
    width: 2.2rem;
  }

  .choices {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(6.4rem, 1fr));
    gap: 0.2rem;
  }

  .choices button {
    flex-direction: column;
    justify-content: start;
    gap: 0.15rem;
    padding: 0.35rem 0.15rem;
    font-size: 0.9rem;
    line-height: 1.1;
    hyphens: auto;
  }

  .choices img {
    width: 3.2rem;
    height: 3.2rem;
  }
</style>
