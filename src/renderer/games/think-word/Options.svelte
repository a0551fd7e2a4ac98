<script lang="ts">
  import WordsLanguageChoice from '../WordsLanguageChoice.svelte'
  import Length from './Length.svelte'
</script>

<Length />
<WordsLanguageChoice mode="think-word" />
