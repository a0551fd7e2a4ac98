<!-- There are hundreds of starter lists, so one stage of one language is on show at a time. -->
<script lang="ts">
  import type { Snippet } from 'svelte'
  import { isStarter, type PracticeList } from '#contract/progress'
  import { app } from '../../../state/app.svelte'
  import { formatLanguage } from '../../../state/format'
  import { t } from '../../../state/text.svelte'

  interface Props {
    /** Saved lists among them are passed over. */
    lists: PracticeList[]
    /** The id of a list whose stage to open at. */
    chosen?: string
    /** Told of the lists that another language or stage has brought on show. */
    onturn?: (shown: PracticeList[]) => void
    children: Snippet<[PracticeList[]]>
  }
  let { lists, chosen, onturn, children }: Props = $props()
  let turnedTo = $state<string>()

  const starters = $derived(lists.filter(isStarter))
  const inUse = $derived(app.overview.games.map(({ setup }) => 'list' in setup && setup.list))
  const open = $derived(
    [turnedTo, chosen, ...inUse]
      .map((wanted) => starters.find(({ id }) => id === wanted))
      .find(Boolean) ?? starters[0],
  )
  const languages = $derived(new Set(starters.map(({ language }) => language)))
  const inLanguage = $derived(starters.filter(({ language }) => language === open?.language))
  const stages = $derived(new Set(inLanguage.map(({ stage }) => stage)))
  const shown = $derived(inLanguage.filter(({ stage }) => stage === open?.stage))

  function turnTo(isWanted: (list: PracticeList) => boolean): void {
    turnedTo = starters.find(isWanted)?.id
    onturn?.(shown)
  }
</script>

{#if open}
  <div class="stack shelf">
    <div class="selects">
      <select
        aria-label={t('starter.stage')}
        value={open.stage}
        onchange={({ currentTarget: { value } }) =>
          turnTo(({ language, stage }) => language === open.language && stage === value)}
      >
        {#each stages as stage (stage)}<option value={stage} dir="auto">{stage}</option>{/each}
      </select>
      <select
        aria-label={t('words.language')}
        value={open.language}
        onchange={({ currentTarget: { value } }) => turnTo(({ language }) => language === value)}
      >
        {#each languages as code (code)}<option value={code} dir="auto">
            {formatLanguage(code)}
          </option>{/each}
      </select>
    </div>
    {@render children(shown)}
  </div>
{/if}

<style>
  .shelf {
    --space: var(--gap-s);
  }

  .selects {
    display: grid;
    grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
    gap: var(--gap-s);
  }
</style>
