<script lang="ts">
  import { AVATARS } from '#contract/beginner'
  import type { PlayerDraft } from '#contract/players'
  import { loadPictureNames } from '../lists/pictures/names'
  import { app } from '../../state/app.svelte'
  import { t } from '../../state/text.svelte'
  import Avatar from '../../ui/Avatar.svelte'

  interface Props {
    draft: PlayerDraft
    onchange: (avatar: PlayerDraft['avatar']) => void
  }
  let { draft, onchange }: Props = $props()
  const group = $props.id()

  let names = $state.raw<Record<string, string>>({})
  void loadPictureNames(new Intl.Locale(app.overview.locale).language).then(
    (named) => (names = Object.fromEntries(named.map(([picture, name]) => [picture, name]))),
  )
</script>

<fieldset>
  <legend>{t('avatar.title')}</legend>
  <div>
    {#each [null, ...AVATARS] as avatar (avatar)}
      <label>
        <input
          type="radio"
          name={group}
          aria-label={avatar ? (names[avatar] ?? t('avatar.title')) : t('avatar.none')}
          checked={avatar === draft.avatar}
          onchange={() => onchange(avatar)}
        />
        <Avatar player={{ ...draft, avatar }} />
      </label>
    {/each}
  </div>
</fieldset>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(12, 1fr);
    justify-items: center;
    gap: 0.2rem;
    margin-top: 0.3rem;
  }

  label {
    display: flex;
    border: 0.22rem solid transparent;
    border-radius: 50%;
    font-size: 1.8rem;
  }

  label:has(:checked) {
    border-color: var(--ink);
    background: var(--ink);
  }

  label:has(:focus-visible) {
    outline: 0.2rem solid var(--focus);
    outline-offset: 0.1rem;
  }

  @media (width < 48rem) {
    div {
      grid-template-columns: repeat(auto-fill, minmax(3.5rem, 1fr));
    }
  }

  @media (forced-colors: active) {
    label:not(:has(:checked)) {
      border-color: Canvas;
    }
  }
</style>
