<script lang="ts">
  import WordsLanguageChoice from '../parts/WordsLanguageChoice.svelte'
  import Length from './Length.svelte'
</script>

<Length />
<WordsLanguageChoice mode="think-word" />
