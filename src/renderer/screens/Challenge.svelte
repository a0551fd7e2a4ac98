<script lang="ts">
  import type { Refusal } from '#contract/result'
  import type { Level } from '#contract/numbers'
  import type { Setup } from '#contract/setup'
  import { LIST_LIMITS } from '#contract/word-lists'
  import Icon from '../art/Icon.svelte'
  import Choice from '../components/Choice.svelte'
  import CodeDialog from '../components/CodeDialog.svelte'
  import Form from '../components/Form.svelte'
  import LanguageField from '../components/LanguageField.svelte'
  import Screen from '../components/Screen.svelte'
  import Speech from '../components/Speech.svelte'
  import TextField from '../components/TextField.svelte'
  import { levelOptions } from '../games/levels'
  import { app, bridge } from '../state/app.svelte'
  import { attempt } from '../state/messages.svelte'
  import { enterRound } from '../state/rounds'

  let kind = $state<'word' | 'number'>('word')
  let secret = $state('')
  let clue = $state('')
  let language = $state('')
  let level = $state<Level>('intermediate')
  let typedCode = $state('')
  let madeCode = $state<string>()

  const setup: Setup = $derived(
    kind === 'word'
      ? {
          mode: 'hangman',
          word: secret,
          clue,
          language: language || undefined,
          strict: app.settings.strict,
        }
      : { mode: 'guess-number', level, secret },
  )

  const playHere = (): Promise<Refusal | null> => enterRound(bridge.startRound(setup))
  const playCode = (): Promise<Refusal | null> => enterRound(bridge.startChallenge(typedCode))
</script>

<Screen title="Challenge a friend">
  <div class="columns grow">
    <section class="card stack">
      <h2>Set a secret</h2>
      <Form submit={playHere}>
        <Choice
          legend="Kind of secret"
          hideLegend
          options={[
            { value: 'word', label: 'A word or phrase' },
            { value: 'number', label: 'A number' },
          ]}
          value={kind}
          onchange={(value) => (kind = value)}
        />
        <TextField
          label="Secret {kind}"
          placeholder="No peeking!"
          bind:value={secret}
          masked
          focused
          maxlength={100}
        />
        {#if kind === 'word'}
          <TextField
            label="Clue (if you like)"
            bind:value={clue}
            maxlength={LIST_LIMITS.clueLength}
          />
          <LanguageField bind:value={language} automatic />
        {:else}
          <label class="field">
            <span class="label">Range</span>
            <select bind:value={level}>
              {#each levelOptions() as { value, detail } (value)}<option {value}>
                  {detail}
                </option>{/each}
            </select>
          </label>
        {/if}
        <div class="row">
          <button class="painted"><Icon name="play" />Play it here</button>
          <button
            type="button"
            onclick={async () => (madeCode = await attempt(bridge.challengeCode(setup)))}
          >
            <Icon name="code" />Get a code
          </button>
        </div>
      </Form>
    </section>
    <section class="card stack">
      <h2>Got a code?</h2>
      <Speech mood="happy" size="5rem">
        <p>A code holds one puzzle, so a friend or a whole class can play the same one.</p>
      </Speech>
      <Form submit={playCode}>
        <TextField label="Challenge code" bind:value={typedCode} />
        <div class="row">
          <button class="painted" style:--paint="var(--teal)">
            <Icon name="play" />Play the code
          </button>
        </div>
      </Form>
    </section>
  </div>
  <p class="soft">
    Challenges are just for fun: they don’t go on the leaderboards. A code leaves your clue out.
  </p>
</Screen>

{#if madeCode}<CodeDialog code={madeCode} onclose={() => (madeCode = undefined)} />{/if}
