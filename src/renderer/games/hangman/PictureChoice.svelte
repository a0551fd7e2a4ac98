<script lang="ts">
  import Choice from '../../components/Choice.svelte'
  import { app, change } from '../../state/app.svelte'
</script>

<Choice
  legend="Hangman picture"
  options={[
    { value: 'gallows', label: 'Stick figure' },
    { value: 'balloons', label: 'Balloons' },
  ]}
  value={app.settings.picture}
  onchange={(picture) => change({ picture })}
/>
