/**
 * Common words that the computer never volunteers. Model-labelled: every uninflected word of SCOWL
 * tiers 10 and 20 was read, with the `cuss` and `naughty-words` lists as flags. Being listed does
 * not make a word bad: some are honest words that are also thrown about as taunts.
 */
const BY_REASON = {
  sex: `
    abortion affair bred breed conception condom contraception cumming cums intercourse intimate
    lover lust naked obscene oral perverse pornography pregnancy pregnant prostitute rape sex
    sexist sexual sexuality sexually sexy strip virgin`,
  swearing: `
    ass bastard bloody bugger crap damn damnation hell screw slag sod`,
  usedAsTaunts: `
    abnormal abnormally bigot bigotry crazy demented derange dumb dummy ethnic fascist fat freak
    gay handicap heterosexual homosexual homosexuality idiot idiotic illiterate inferior
    inferiority insane jerk lesbian lunatic mental mentally moron oriental pathetic racial
    racism racist scum slave stupid stupidity ugly worthless`,
  // A word that fits is shown beside the gallows.
  peoplesAndFaiths: `
    atheism atheist catholic french native orthodox polish roman`,
  drugs: `
    addict addictive alcohol alcoholic beer champagne cider cigarette drug drunk drunken gin
    hangover heroin lager liquor pub scotch smoker sober tobacco whiskey wine`,
  violence: `
    abuse abusive assault atrocity blackmail blood bomb brutal bullet cancer corpse dead deadly
    death die dying execute execution extremist fatal funeral genocide gun hang hung kidnap kill
    killer lethal mangle murder murderer persecute shoot suicidal suicide terrorism terrorist
    torture victim violate violence violent violently vomit weapon`,
  oddities: `
    advert akin alas albeit assort baud bitmap buss cam cant circa congest destine duff ergo
    graffito hes hitherto impend inter ken lain leach lest mod nay numbest onus opus pended
    pends physic pseudo rend sic sine sophisticate thee thou thy tripos trouser unto ups whence
    wive wont`,
}

export const WITHHELD_WORDS: ReadonlySet<string> = new Set(
  Object.values(BY_REASON).flatMap((words) => words.trim().split(/\s+/)),
)
