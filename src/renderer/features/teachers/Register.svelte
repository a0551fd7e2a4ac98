<script lang="ts">
  import type { RegisterFile, RegisterTable } from '#contract/register'
  import { ok, type Result } from '#contract/result'
  import Screen from '../../ui/Screen.svelte'
  import PasteOrOpen from '../lists/file/PasteOrOpen.svelte'
  import { bridge } from '../../state/app.svelte'
  import { attempt } from '../../state/messages.svelte'
  import { goBack } from '../../state/navigation.svelte'
  import { t } from '../../state/text.svelte'
  import RegisterPreview from './RegisterPreview.svelte'

  let text = $state('')
  let reading = $state.raw<{ file: RegisterFile; table: RegisterTable }>()

  async function read(file: RegisterFile): Promise<Result<NonNullable<typeof reading>>> {
    const found = await bridge.readRegister(file)
    return found.ok ? ok({ file, table: found.value.table }) : found
  }

  async function reread(choices: Record<string, string>): Promise<void> {
    if (!reading) return
    const { file } = reading
    reading =
      (await attempt(read({ ...file, choices: { ...file.choices, ...choices } }))) ?? reading
  }
</script>

<Screen title={t('register.title')} onback={() => (reading ? (reading = undefined) : goBack())}>
  {#if reading}
    <RegisterPreview table={reading.table} onchoose={reread} />
  {:else}
    <div class="columns grow">
      <PasteOrOpen
        title={t('teachers.class')}
        label={t('register.paste')}
        example={t('register.example')}
        formats={t('register.formats')}
        bind:text
        {read}
        onread={(found) => (reading = found)}
      />
    </div>
  {/if}
</Screen>
