<script lang="ts">
  import WordsLanguageChoice from '../parts/WordsLanguageChoice.svelte'
</script>

<WordsLanguageChoice mode="think-five" />
