<script lang="ts">
  import type { Refusal } from '#contract/result'
  import type { WordCheck } from '#contract/round'
  import { message } from '#catalogue/message'
  import Rich from '../../ui/Rich.svelte'
  import Form from '../../ui/Form.svelte'
  import TextField from '../../ui/TextField.svelte'
  import { bridge } from '../../state/app.svelte'
  import { focusNextStep } from '../../state/rounds'
  import { t } from '../../state/text.svelte'

  let { oncheck }: { oncheck?: (check: WordCheck) => void } = $props()
  let word = $state('')
  let check = $state.raw<WordCheck>()

  async function submit(): Promise<Refusal | null> {
    // Enter on the empty field moves on, for players who would rather not tell.
    if (word.trim() !== '') {
      const told = await bridge.tellWord(word)
      if (!told.ok) return told.error
      check = told.value
      oncheck?.(check)
    }
    focusNextStep()
    return null
  }
</script>

<div role="status">
  {#if check?.mismatches.length === 0}
    <p><Rich text={message('tell.all-right', { word: check.word })} /></p>
    {#if check.remembered}<p>{t('tell.remembered')}</p>{/if}
  {:else if check}
    <p><Rich text={message('tell.doubt', { word: check.word })} /></p>
    {#each check.mismatches as mismatch, at (at)}<p>{mismatch}</p>{/each}
  {/if}
</div>
{#if !check}
  <Form {submit}>
    <div class="row">
      <TextField label={t('tell.ask')} bind:value={word} focused maxlength={40} />
      <button class="painted">{t('tell.send')}</button>
    </div>
  </Form>
{/if}

<style>
  .row {
    align-items: end;
    text-align: left;
  }
</style>
