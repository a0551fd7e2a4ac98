<script lang="ts">
  import { SHEET_LEVELS, type SheetLevel, type SheetPuzzle } from '#contract/training'
  import { gameFor, puzzlesFor } from '../../games'
  import Icon from '../../ui/art/Icon.svelte'
  import Choice from '../../ui/Choice.svelte'
  import Screen from '../../ui/Screen.svelte'
  import Switch from '../../ui/Switch.svelte'
  import PrintDesk from '../paper/PrintDesk.svelte'
  import Sheet from '../paper/Sheet.svelte'
  import { app, bridge } from '../../state/app.svelte'
  import { attempt } from '../../state/messages.svelte'
  import { formatNumber, sentences, t } from '../../state/text.svelte'

  let { onleave }: { onleave: () => void } = $props()
  let level = $state<SheetLevel>(app.settings.beginner ? 'beginner' : 'easy')
  let withKey = $state(true)
  let puzzles = $state.raw<SheetPuzzle[]>([])

  async function deal(): Promise<void> {
    puzzles = (await attempt(bridge.puzzleSheet(level))) ?? []
  }
  $effect(() => void deal())
</script>

<Screen title={t('training.print')} onback={onleave}>
  <PrintDesk name={t('training.sheet')} empty={puzzles.length === 0}>
    {#snippet choices()}
      <Choice
        legend={t('play.level')}
        options={SHEET_LEVELS.map((value) => ({ value, label: t(`difficulty.${value}`) }))}
        value={level}
        onchange={(chosen) => (level = chosen)}
      />
      <Switch label={t('paper.key')} checked={withKey} onchange={(on) => (withKey = on)} />
      <button class="quiet" onclick={deal}><Icon name="undo" />{t('training.again')}</button>
    {/snippet}
    <Sheet
      title={t('training.sheet')}
      list={t(`difficulty.${level}`)}
      task={t('training.sheet-task')}
    >
      <ol class="bare puzzles">
        {#each puzzles as puzzle, at (puzzle)}
          {const { Board } = puzzlesFor(puzzle.mode)}
          <li>
            <p><b>{formatNumber(at + 1)}. {gameFor(puzzle.mode).title}</b></p>
            <p>{puzzle.question}</p>
            <div class="board"><Board board={puzzle.position} /></div>
            <hr />
          </li>
        {/each}
      </ol>
    </Sheet>
    {#if withKey}
      <Sheet title={t('paper.key')} list={t(`difficulty.${level}`)}>
        <div class="key">
          {#each puzzles as { label, reasoning }, at (at)}
            <div>
              <h3>{formatNumber(at + 1)}. {t('training.answer', { answer: label })}</h3>
              <ol>
                {#each reasoning as reason, step (step)}
                  <li>{sentences(...reason.sentences)}</li>
                {/each}
              </ol>
            </div>
          {/each}
        </div>
      </Sheet>
    {/if}
  </PrintDesk>
</Screen>

<style>
  .puzzles {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, 1fr);
    gap: 0.7em;
    color-scheme: light;
    print-color-adjust: exact;
  }

  .puzzles li {
    display: flex;
    flex-direction: column;
    min-height: 18em;
    padding: 0.5em 0.7em 0.7em;
    border: 1px solid var(--rule);
    border-radius: 0.7em;
    break-inside: avoid;
  }

  .board {
    display: flex;
    flex: 1;
    flex-direction: column;
    justify-content: center;
    gap: 0.3em;
    font-size: 0.9em;
  }

  hr {
    margin-top: 1.6em;
    border: 0;
    border-bottom: 1px solid var(--rule);
  }

  .key {
    columns: 2;
    column-gap: 2em;
    font-size: 0.9em;
  }

  .key div {
    margin-bottom: 1em;
    break-inside: avoid;
  }

  h3 {
    font-size: 1.2em;
  }

  .key ol {
    padding-left: 1.8em;
  }
</style>
