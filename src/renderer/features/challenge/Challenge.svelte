<script lang="ts">
  import type { Refusal } from '#contract/result'
  import Icon from '../../ui/art/Icon.svelte'
  import CodeDialog from '../../ui/CodeDialog.svelte'
  import Form from '../../ui/Form.svelte'
  import Screen from '../../ui/Screen.svelte'
  import Speech from '../../ui/Speech.svelte'
  import TextField from '../../ui/TextField.svelte'
  import SecretChoice, { blankChallenge } from '../../games/SecretChoice.svelte'
  import { bridge } from '../../state/app.svelte'
  import { attempt } from '../../state/messages.svelte'
  import { replaceRound } from '../../state/rounds'
  import { t } from '../../state/text.svelte'

  let setup = $state.raw(blankChallenge())
  let typedCode = $state('')
  let madeCode = $state<string>()

  const playHere = (): Promise<Refusal | null> => replaceRound(() => bridge.startRound(setup))
  const playCode = (): Promise<Refusal | null> =>
    replaceRound(() => bridge.startChallenge(typedCode))
</script>

<Screen title={t('challenge.title')}>
  <div class="columns grow">
    <section class="card stack wider">
      <h2>{t('challenge.set')}</h2>
      <Form submit={playHere}>
        <SecretChoice bind:setup />
        <div class="row">
          <button class="painted"><Icon name="play" />{t('challenge.play-here')}</button>
          <button
            type="button"
            onclick={async () => (madeCode = await attempt(bridge.challengeCode(setup)))}
          >
            <Icon name="code" />{t('challenge.get-code')}
          </button>
        </div>
      </Form>
    </section>
    <section class="card stack">
      <h2>{t('challenge.got-code')}</h2>
      <Speech mood="happy" size="3.5rem">
        <p>{t('challenge.about-codes')}</p>
      </Speech>
      <Form submit={playCode}>
        <TextField label={t('challenge.code')} bind:value={typedCode} />
        <div class="row">
          <button class="painted" style:--paint="var(--teal)">
            <Icon name="play" />{t('challenge.play-code')}
          </button>
        </div>
      </Form>
      <p class="soft">{t('challenge.unranked')}</p>
    </section>
  </div>
</Screen>

{#if madeCode}<CodeDialog code={madeCode} onclose={() => (madeCode = undefined)} />{/if}
