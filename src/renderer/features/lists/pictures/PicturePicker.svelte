<script lang="ts">
  import { untrack } from 'svelte'
  import { pictureAddress } from '#contract/pictures'
  import Dialog from '../../../ui/Dialog.svelte'
  import TextField from '../../../ui/TextField.svelte'
  import { currentTranslator, t } from '../../../state/text.svelte'
  import { loadPictureNames } from './names'
  import { searchPictures, type NamedPicture } from './search'

  interface Props {
    word: string
    language: string
    /** An empty name says that the word is to have none. */
    onpick: (picture: string) => void
    onclose: () => void
  }
  let { word, language, onpick, onclose }: Props = $props()
  let query = $state(untrack(() => word))
  let named = $state.raw<NamedPicture[]>()

  const MOST_SHOWN = 48
  const found = $derived(searchPictures(named ?? [], query).slice(0, MOST_SHOWN))

  // A teacher of French may well search in English.
  $effect(() => {
    const languages = [language, new Intl.Locale(currentTranslator().intl.locale).language]
    void Promise.all(languages.map(loadPictureNames)).then((each) => (named = each.flat()))
  })

  function pick(picture: string): void {
    onpick(picture)
    onclose()
  }
</script>

<Dialog title={t('editor.picture.title', { word })} {onclose}>
  <div class="row">
    <TextField label={t('editor.picture.search')} bind:value={query} focused maxlength={60} />
    <button onclick={() => pick('')}>{t('editor.picture.remove')}</button>
  </div>
  <div class="found">
    {#each found as [picture, name] (picture)}
      <button class="quiet" translate="no" onclick={() => pick(picture)}>
        <img src={pictureAddress(picture)} alt={name} title={name} />
      </button>
    {:else}
      {#if named}<p class="soft" role="status">{t('editor.picture.nothing')}</p>{/if}
    {/each}
  </div>
</Dialog>

<style>
  .row {
    align-items: end;
  }

  .found {
    display: flex;
    flex-wrap: wrap;
    align-content: start;
    height: 15rem;
    padding: 0.4rem;
    overflow-y: auto;
  }

  .found button {
    padding: 0.4rem;
  }

  img {
    width: 3.6rem;
    height: 3.6rem;
  }
</style>
