<script lang="ts">
  import type { GuessingSetup } from '#contract/setup'
  import Choice from '../components/Choice.svelte'
  import { difficultyOptions, levelOptions } from './levels'

  let { setup = $bindable() }: { setup: GuessingSetup } = $props()

  const DEFAULTS = {
    'guess-number': { mode: 'guess-number', level: 'intermediate' },
    hangman: { mode: 'hangman', difficulty: 'easy' },
  } as const
</script>

<Choice
  legend="Game"
  options={[
    { value: 'guess-number', label: 'Numbers' },
    { value: 'hangman', label: 'Hangman' },
  ]}
  value={setup.mode}
  onchange={(mode) => (setup = DEFAULTS[mode])}
/>
{#if setup.mode === 'hangman'}
  <Choice
    legend="Level"
    options={difficultyOptions().filter(({ value }) => value !== 'rising')}
    value={setup.difficulty ?? 'easy'}
    onchange={(difficulty) => (setup = { mode: 'hangman', difficulty })}
  />
{:else}
  <Choice
    legend="Level"
    options={levelOptions().map(({ value, detail }) => ({ value, label: detail }))}
    value={setup.level ?? 'intermediate'}
    onchange={(level) => (setup = { mode: 'guess-number', level })}
  />
{/if}
