<script lang="ts">
  import { t } from '../state/text.svelte'
  import Dialog from './Dialog.svelte'

  let { onclose }: { onclose: () => void } = $props()

  const shortcuts: [keys: string[], does: string][] = $derived([
    [[t('shortcuts.key.escape')], t('shortcuts.back')],
    [[t('shortcuts.key.tab')], t('shortcuts.move')],
    [['1–9'], t('shortcuts.pick')],
    [[t('shortcuts.key.enter')], t('shortcuts.guess')],
    [[t('shortcuts.key.letters')], t('shortcuts.letter')],
    [[t('shortcuts.key.enter')], t('shortcuts.whole-word')],
    [[t('shortcuts.key.space')], t('shortcuts.again')],
    [['1', '2', '3'], t('shortcuts.answer')],
    [['↑', '↓', '→'], t('shortcuts.same-answers')],
    [['1–9'], t('shortcuts.places')],
    [['N'], t('shortcuts.absent')],
    [['H'], t('safe.shortcut.hold')],
    [['X'], t('safe.shortcut.cross')],
    [[t('shortcuts.key.backspace')], t('shortcuts.undo')],
    [['?'], t('shortcuts.show')],
  ])
</script>

<Dialog title={t('shortcuts.title')} wide {onclose}>
  <table>
    <tbody>
      {#each shortcuts as [keys, does], row (row)}
        <tr>
          <th scope="row">
            {#each keys as key (key)}<kbd>{key}</kbd>{/each}
          </th>
          <td>{does}</td>
        </tr>
      {/each}
    </tbody>
  </table>
</Dialog>

<style>
  th {
    white-space: nowrap;
  }

  kbd {
    margin-right: 0.25rem;
  }
</style>
