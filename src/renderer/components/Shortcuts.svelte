<script lang="ts">
  import Dialog from './Dialog.svelte'

  let { onclose }: { onclose: () => void } = $props()

  const SHORTCUTS: [keys: string[], does: string][] = [
    [['Esc'], 'Go back. Your round is kept.'],
    [['Tab'], 'Move between buttons'],
    [['1', '2', '3', '4'], 'Pick from the menu, or pick a game'],
    [['Enter'], 'Make your guess, or play again'],
    [['A', 'Z'], 'Hangman: type any letter'],
    [['Enter'], 'Hangman: guess the whole word'],
    [['1', '2', '3'], 'Answer higher, lower, or that’s my number'],
    [['↑', '↓', '→'], 'The same three answers'],
    [['1', '9'], 'Mark a letter’s places. Arrows and Space work too.'],
    [['N'], 'Not in my word'],
    [['Backspace'], 'Undo your last answer'],
    [['?'], 'Show these shortcuts'],
  ]
</script>

<Dialog title="Keyboard shortcuts" {onclose}>
  <table>
    <tbody>
      {#each SHORTCUTS as [keys, does] (does)}
        <tr>
          <th scope="row">
            {#each keys as key, at (key)}
              {#if at > 0}{keys.length === 2 ? ' to ' : ' '}{/if}<kbd>{key}</kbd>
            {/each}
          </th>
          <td>{does}</td>
        </tr>
      {/each}
    </tbody>
  </table>
</Dialog>

<style>
  th {
    font-weight: 400;
    white-space: nowrap;
  }
</style>
