// Every public name of commit 6afc2fe, from its build and its docs. Never change or remove one.

const words = (text) => text.split(/\s+/).filter(Boolean);

export const SITE_FILES = words(`
  index.html play.html embed.html offline.html coin-puzzle.js coin-explainer.js coin-frame.js custom-elements.json`);
/** Those that docs/publishing.md tells people to upload beside the pages. */
export const PAGE_FILES = words("site.js site.css play.js play.css embed.js embed.css");
export const PACKAGE_FILES = words(`
  coin-explainer.js coin-puzzle.js custom-elements.json element.d.ts element.js explainer.d.ts explainer.js
  index.d.ts index.js`);
export const PACKAGE_EXPORTS = words(`
  . ./element ./explainer ./coin-puzzle.js ./coin-explainer.js ./custom-elements.json ./package.json`);
export const FUNCTIONS = words("parity coinToFlip flip randomBoard");
export const TYPES = {
  "coin-puzzle": words("Square Board Options"),
  "coin-puzzle/element": words("Detail CoinPuzzleEventMap CoinPuzzleElement"),
  "coin-puzzle/explainer": words("Detail CoinPuzzleEventMap CoinPuzzleElement CoinFigureElement CoinGameElement"),
};
export const CRATE_FEATURES = words("default explainer standalone");

/** Each script, and the words that it takes. */
export const COMMANDS = {
  serve: [],
  build: ["package"],
  test: words("lint native wasm browser package engines"),
  bench: words("weight speed calm lighthouse"),
};

export const ANCHORS = {
  "index.html": words(`
    boards embed contents rules two-squares binary four-squares regions doubling ledger proof questions deeper cube
    strategies any-size hamming hats reading`),
  "play.html": words(`plan paper`),
};

export const CUSTOM_PROPERTIES = words(`
  --coin-background --coin-text --coin-muted --coin-border --coin-light-square --coin-dark-square --coin-heads
  --coin-rim --coin-target --coin-parity --coin-flip --coin-focus --coin-font --coin-mono-font --coin-width`);
export const BIT_COLOURS = [0, 1, 2, 3, 4, 5, 6, 7].map((bit) => `--coin-bit-${bit}`);
export const STEPS = {
  "two-squares": words("coins binary"),
  "four-squares": words("spell mend"),
  regions: words("count choose double"),
};

/** An attribute that takes one of a few words has them after `=`. */
export const ELEMENTS = {
  "coin-puzzle": {
    attributes: words(`
      answer=shown|hidden squares board heads target labels=none|decimal|binary|chess tails=hidden|shown
      theme=auto|light|dark from-link highlight=target|parity|flip|heads|region`),
    members: words(`squares board heads target parity coinToFlip randomize clear`),
    events: words(`change update`),
    cssParts: words(`
      target-board target target-bits parity parity-bits flip flip-bits hint coin-board square heads is-target
      is-parity is-flip button status error`),
  },
  "coin-figure": {
    attributes: words(`
      kind=two-squares|four-squares|regions|ledger|cube|strategies|any-size|hamming|hats for
      rule=exactly-one|at-most-one|at-most-two step squares board heads target labels=none|decimal|binary|chess
      tails=hidden|shown theme=auto|light|dark from-link highlight=target|parity|flip|heads|region`),
    members: words(`squares board heads target parity coinToFlip randomize clear`),
    events: words(`change update`),
    cssParts: words(`coin-board square heads is-target is-parity is-flip button status error`),
  },
  "coin-game": {
    attributes: words(`
      player=first|second|warden|friends link-page game squares board heads target labels=none|decimal|binary|chess
      tails=hidden|shown theme=auto|light|dark from-link highlight=target|parity|flip|heads|region`),
    members: [],
    events: words(`save`),
    cssParts: words(`
      verdict is-guess coach target-board hint link copy reply refusal coin-board square heads is-target is-parity
      is-flip button status error`),
  },
};

/** The `text-*` keys with their slots, by element, or by the kind of figure that has them. */
export const PHRASES = {
  "coin-puzzle": words(`
    answer-hidden{target} clear cleared coin-board coin-heading dealt flip flipped{face}{square} heads hide hint
    is-flip is-parity is-target parity preview{parity} random reveal solved{target} square{bits}{square} tails
    target target-heading undo undone unsolved{flip}{parity}{target}`),
  regions: words(`
    aim arrived{target} candidates{count} change choose-step count-step double-step first-half
    found{bits}{parity}{square} in-first-half{flip}{place} in-second-half{flip}{place} keep
    missed{parity}{square}{target} new-bit{count}{oddness} now old-bits overlay reading{bits}{parity} second-half
    sizes tally{count}{oddness}`),
  strategies: words(`
    all-fail{squares}{target} always ask-warden challenge{target} exactly{fraction} hit{flip}{target}
    invitation{reading}{target} just-under{fraction} miss{flip}{reading}{target} per-cent{tenths}{whole} plan-add
    plan-count plan-spell plan-xor plans reading rule-add{squares} rule-count{squares} rule-spell rule-xor
    some-work{hits}{squares}{target} squares strategies-title tried{squares}{tried} tried-flip{reading} try-all
    unbeaten{target} wins{rate}`),
  "two-squares": words(`
    all-no{bits} all-won answers{bits}{square}{sum} binary-step case{finding}{first}{second}{target}
    caught{named}{target} coins-step count-heads count-heads-rule free{named} layout lost next-case no plan
    question read-coin read-coin-rule squares stuck{named}{target} target-is{target} task{target} untried won{coin}
    worth{value} yes`),
  "four-squares": words(`
    already-right{target} by-coin{coin} caught{coin}{named}{target} coin coins-say complete differences
    free{coin}{named} gaps{count} left-bit{coin}{digit} mend-step out-of-reach own-numbers result
    right-bit{coin}{digit} shuffle spell-step stuck{target} task{target} toggles wanted warden`),
  ledger: words(`
    already-solved back column{count}{digit}{oddness} first-prisoner{steps}{step} five-heads forward list{count}
    more-rows{count} no-rows rows second-columns{target} second-list{flip} second-prisoner{steps}{step} title
    write-target{parity}{target} xor{flip}`),
  "any-size": words(`
    any-size-title at-most-one at-most-two coin-heading exactly-one flip-none{target}
    flip-one{difference}{parity}{target} flip-two{difference}{parity}{rest}{target}{top} flip-zero{target}
    impossible no-coin no-plan not-shown possible rule size-verdict{squares}{verdict} sizes why-from-one
    why-indivisible{squares} why-not-shown why-power-of-two{squares} why-split why-too-few{boards}{share}`),
  cube: words(`
    ask-warden beaten{board}{target} by-xor colour{colour} corner{board}{colour} corners cube-title finish
    flip-to{colour} found-perfect{perfect} heads-letter in-reach leads-to look next-step
    none-perfect{cases}{scored}{score} out-of-reach{colours} paint paint-by-xor painting perfect
    proof-end{corners}{needed}{squares} proof-need{corners} proof-one{squares}
    proof-short{corners}{fewer}{served}{share} proof-step{steps}{step} score{cases}{score} search
    some-perfect{perfect}{scored} squares tails-letter undo unpainted why-not{cases}`),
  hats: words(`
    average-total{average} blue choose-player deal deal-loss exact-chance{outcomes}{percent}{players} gold
    guesses-right guesses-wrong hat-rules hats-title passes play-rounds{rounds} player-guesses{colour}
    player-passes player-sees{blue}{gold}{player} players recent-rounds{rounds} right-total{right}{won}
    score{percent}{rounds}{won} team-loses{wrong} team-wins{colour}{parity} unseen-hat wrong-total{lost}{wrong}`),
  hamming: words(`
    beyond-repair{parity} blame{parity} checks clean code code-length{coins}{data} decoded evens fooled{count}
    hamming-title head-count{count}{oddness} is-check is-damaged message no-coin read-right received sent undamage
    use-square-zero`),
  "coin-figure": words(`
    clear cleared coin-board dealt even flip flipped{face}{square} heads is-flip is-parity is-target odd parity
    random region{bit} reset steps tails target was-reset`),
  "coin-game": words(`
    again aimed{target} bit{bit} call-prisoners caught clear cleared climb{squares} coach coach-ask{line}{number}
    coach-even{line}{number} coach-flip{column}{row} coach-method coach-missed{count}{line}{number} coach-name
    coach-odd{after}{before}{line}{number}{working} coach-points{column}{row} coach-target{column}{row} coin-board
    column compare{flip} copied copy count{parity} counts dealt even first-prisoner flip flip-one{target}
    flipped{face}{square} free friends game guess has-flipped{flip}{parity} heads hint-bits{bits} hint-counts
    hint-flip{flip} hint-name{parity} hint-parity{parity} hint-regions i-am-first i-am-second i-am-warden is-flip
    is-flipped is-guess is-parity is-target judge{guess} lay leave link misflipped{bits}{parity}
    misread{bits}{guess}{parity} name-it named{guess}{target} new-board next-hint{hint} next-step no-difference
    not-copied odd parity pass-device pass-it-on pass-to-first pass-to-second pass-to-warden paste-first
    paste-guess plan plan-for-two play-as random really-leave region{bit} region-count{bit}{count}{oddness}
    region-shaded{bit} regions right-coin{flip}{right} row rung{squares} rung-won{squares} say-even say-odd
    second-prisoner send-it-on send-link send-to-first send-to-second send-to-warden{guess} shaded so-far squares
    tails target verdict-link warden you-are-first you-are-second you-are-warden you-named{guess}{target}`),
};
