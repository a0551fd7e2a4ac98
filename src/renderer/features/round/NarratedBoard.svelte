<script lang="ts">
  import { onMount, untrack } from 'svelte'
  import type { Refusal, Result } from '#contract/result'
  import type { Move } from '#contract/moves'
  import type { RoundView } from '#contract/round'
  import type { ModeName } from '#contract/setup'
  import Confetti from '../../ui/art/Confetti.svelte'
  import { gameFor } from '../../games'
  import { languageOf, linesOf } from '../../games/parts/speech'
  import type { GameScreen, Remark } from '../../games/types'
  import { onIdleSpace } from '../../state/keys'
  import { announce } from '../../state/messages.svelte'
  import { playTune } from '../../state/sound'
  import { hush, isMuted, letterLine, narrate } from '../../state/voice.svelte'
  import { handFocusBack } from './keys'
  import Paused from './Paused.svelte'
  import { sentences, t } from '../../state/text.svelte'
  import { createNarrator } from './remarks'

  interface Props {
    round: RoundView
    /** Makes the move, and sees to it that `round` follows. */
    send(move: Move): Promise<Result<unknown>>
    /** Fits what the robot says to the occasion. */
    reword(remark: Remark): Remark
    /** In place of the mode's usual board and remarks. */
    instead?: Pick<GameScreen<ModeName>, 'Board' | 'remark'>
  }
  let { round, send, reword, instead }: Props = $props()
  let refused = $state.raw<{ roundId: string; move: Move; refusal: Refusal; count: number }>()
  const refusals = $derived(refused?.count ?? 0)

  const game = $derived({ ...gameFor(round.mode), ...instead })
  const over = $derived(round.status !== 'playing')
  const usual = $derived(reword(game.remark(round)))
  const remark: Remark = $derived.by(() => {
    if (refused?.roundId !== round.id || over || round.clock?.paused) return usual
    const { move, refusal } = refused
    const puzzled = { ...usual, mood: 'puzzled', tune: 'refused', board: undefined } as const
    if (!game.playerGuesses) return { ...puzzled, detail: refusal.message }
    const tried =
      move.type === 'guess'
        ? [letterLine(game.secretLabel?.(round, move.text) ?? move.text, languageOf(round))]
        : []
    const headlineAloud = [...tried, { text: refusal.message }]
    return { ...puzzled, headline: refusal.message, headlineAloud, detail: t('play.free') }
  })
  const words = $derived(sentences(remark.headline, remark.detail, remark.board))
  // Changes with every answer, even one in the same words as the last, but not on a mere refresh.
  const moment = $derived([round.id, round.guesses, refusals, words].join())
  // What is merely looked at again is not celebrated again.
  const opening = untrack(() => ({ moment, finished: over && round.id }))

  const narrateNews = createNarrator()

  $effect(() => {
    const fresh = moment !== opening.moment
    untrack(() => {
      announce(words)
      if (fresh) playTune(remark.tune)
      if (fresh || !over) narrateNews(remark)
    })
  })

  $effect(() => {
    if (isMuted()) hush()
  })
  onMount(() => hush)

  /** With what is left out after each move, to keep that short. */
  function sayAgain(): void {
    announce(usual.headline, usual.detail, usual.board, usual.recap?.text)
    narrate(...linesOf(usual), ...(usual.recap?.aloud ?? []))
  }

  async function play(move: Move): Promise<Refusal | null> {
    const result = await send(move)
    if (result.ok) refused = undefined
    else if (!over)
      refused = { roundId: round.id, move, refusal: result.error, count: refusals + 1 }
    return result.ok ? null : result.error
  }
</script>

<svelte:document
  onclickcapture={over ? undefined : handFocusBack}
  onbeforeinput={onIdleSpace(sayAgain)}
/>

{#if round.clock?.paused}
  <Paused />
{:else}
  <game.Board {round} {remark} {play} />
{/if}
{#if over && usual.tune === 'win' && opening.finished !== round.id}<Confetti />{/if}
