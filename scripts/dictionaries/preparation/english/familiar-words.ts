// Model-labelled, word by word and with no list at hand: every headword of three or four letters,
// and the 2,200 likeliest of five and of six.

export const LONGEST_LABELLED = 6

const setOf = (text: string): Set<string> => new Set(text.trim().split(/\s+/))

export const KNOWN_AT_SIX = setOf(`
  about above acorn across add afraid after again air alien alive all almost alone along also always
  and angel angry animal ankle answer ant any anyone apple apron are arm around arrow art ask asleep
  ate aunt autumn awake away baby back bacon bad bag bake baker ball banana band bang bank bark barn
  basket bat bath beach beak bean bear beard bed bee been beep beetle before began begin behind
  being bell belly below belt bench bend berry best better big bigger bike bin bird bit bite black
  blew blink block blood blow blue board boat body bone book boom boot born boss bossy both bottle
  bottom bought bounce bouncy bow bowl box boy brain brave bread break brick bridge bright bring
  broke broken broom brown brush bubble bucket bug build built bump bumpy bun bunch bunny burger
  burn burp bus bush busy but butter button buy buzz bye cage cake calf call came camel camera camp
  can candle candy cannot cap cape car card care carpet carrot carry cart castle cat catch caught
  cave cereal chain chair chalk change chase cheat check cheek cheer cheese cherry chest chew chick
  child chin chip choose chop church circle circus city clap class claw clay clean clear clever
  click climb clip clock close closet cloth cloud cloudy clown club clue coat coffee coin cold color
  comb come cone cook cookie cool copy corn corner cough could count cousin cover cow cowboy crab
  crack crash crawl crayon crazy cream cross crow crown crumb crunch cry cub cube cuddle cup curly
  cut cute dad daddy daisy dance dancer danger dark day dead dear deep deer desk dice did die dig
  dinner dirt dirty dish dive dizzy doctor dog doggy doll dollar done donkey door dot down dragon
  drank draw drawer dream dress drew drink drip drive driver drop drove drum dry duck dust each
  eagle ear early earth easy eat eaten egg eight elbow eleven elf empty end enjoy enough eraser even
  ever every eye face fair fairy fall family fan far farm farmer fast faster fat father fed feed
  feel feet fell felt fence fetch few field fifty fight fill film fin find fine finger finish fire
  first fish fit five fix flag flash flat flew flip float floor flour flower fluffy fly fog foggy
  fold follow food foot for forest forget forgot fork found four fox free freeze fresh fridge friend
  frog from front frown frozen fruit full fun funny fur furry fuzzy game garage garden gate gave
  geese gentle get ghost giant gift giggle girl give glad glass glove glow glue goal goat goes going
  gold gone good goose got grab grape grass grassy gray great green grew grin ground grow growl
  grumpy guess guitar gum gun gym had hair hairy half hall ham hammer hand hang happen happy hard
  has hat hate have hay head hear heard heart heat heavy held hello helmet help helper hen her here
  hero hiccup hid hide high hill him hip hippo his hiss hit hive hold hole home honey honk hood hook
  hoop hop hope horn horse hose hot hotel hour house how hug huge hungry hunt hurry hurt hut ice
  idea igloo insect inside into island itch itchy its jacket jail jam jar jeans jelly jet jigsaw job
  jog join joke joy jug juice juicy jump jungle just keep kept key kick kid kill kind king kiss kit
  kite kitten kitty knee knew knife knight knock know koala ladder lady lake lamb lamp land lap
  large last late later laugh lay lazy leaf learn leave left leg lemon lesson let letter lick lid
  lie life lift light like lime line lion lip list listen little live lizard lock log long longer
  look lose lost lot loud louder love lovely low luck lucky lunch mad made magic magnet mail make
  man mango many map marble march market marry mask mat match math may maybe meal mean meat meet
  melon melt men meow mess messy met metal mice middle might milk mind mine mint minute mirror miss
  mitten mix mom mommy money monkey month moon mop more most moth mother mouse mouth move movie much
  mud muddy muffin mug mum mummy music must myself nail name nap nasty near neat neck need nest net
  never new next nice night nine ninja nobody nod noise noisy none noodle nose not note now number
  nurse nut ocean off oil oink okay old once one onion only open orange other ouch our out oval oven
  over owl own pack page pain paint pair pan panda paper parent park parrot part party pass past
  pasta pat path paw pay pea peach peanut pear peek peel pen pencil penny people pepper person pet
  phone photo piano pick picnic pie piece pig piggy piglet pile pillow pilot pin pinch pink pirate
  pizza place plan plane planet plant plate play player please plug plum pocket point police pond
  pony pool poor pop post pot potato pound press pretty prince puddle pull punch pup puppet puppy
  purple purr purse push put puzzle quack queen quick quiet rabbit race radio rain rainy ran rat
  reach read ready real really red remote rest rhino rhyme ribbon rice rich ride right ring rip
  river road roar robin robot rock rocket roll roof room root rope rose round row rub rude rug ruler
  run runny sad safe said sail salad salt same sand sandy sang sat sauce save saw say scare scarf
  scary school scream sea seal seat second secret see seed seen seesaw sell send sent set seven
  shadow shake shape share shark sharp she shed sheep sheet shelf shell shine shiny ship shirt shoe
  shoot shop short should shout show shower shut shy sick side sign silly silver sing sink sip
  sister sit six size skate ski skin skip skirt sky sled sleep sleepy sleeve slept slide slime slip
  slow slowly small smart smash smell smelly smile smoke snack snail snake snap sneeze sniff snore
  snow snowy soap soccer sock soda sofa soft some son song soon sore sorry sound soup sour space
  speak spell spider spill spin splash sponge spooky spoon sport spot spring spy square squeak stack
  stair stamp stand star start stay steal step stick sticky still sting stink stinky stir stone
  stood stool stop store storm story straw street string stripe strong stuck stuff suck sugar summer
  sun sunny super supper sure swam swan sweep sweet swim swing sword table tablet tag tail take talk
  tall taller tap tape taste tasty taxi tea teach team teapot tear teddy teeth tell ten tennis tent
  test than thank that the their them then there these they thick thin thing think third thirty this
  those three threw throw thumb tick ticket tickle tidy tie tiger tight time tin tiny tip tiptoe
  tissue toad toast today toe toilet told tomato tongue too took tool tooth top touch towel tower
  town toy train trash tray treat tree trick trip truck true trunk try tub tube tummy tunnel turkey
  turn turtle twelve twenty twig twin twist two ugly uncle under undo until upon upset use van very
  vest vet video visit waffle wait wake walk wall wand want warm was wash wasp watch water wave way
  weak wear web week well went were wet whale what wheel when where which while white who whole why
  wide wife wig wiggle wild will win wind window wing wink winner winter wipe wish witch with wizard
  wobbly woke wolf woman won wood woof wool word wore work world worm worry would wrap write wrong
  wrote yard yawn year yell yellow yes yogurt you young your yuck yummy zebra zero zigzag zip zipper
  zombie zoo zoom
`)

export const LEARNT_BY_ELEVEN = setOf(`
  abacus abbey able aboard abroad absent absorb absurd accent accept access accuse ace ache achoo
  achy acid acre act action active actor actual acute adapt adder adjust admire admit adopt adore
  adult adverb advice advise aerial affect afford afloat age agent agile ago agony agree agreed
  ahead ahoy aid aim airy aisle ajar alarm album alert algae alike alley allow ally almond aloud
  alpaca altar alter amaze amber ambush amen among amount amulet amuse anchor anger angle annoy
  annual anthem antler anvil anyhow anyway apart ape aphid appeal appear apply apps aqua arc arcade
  arch archer arctic area arena argue arise ark armor armpit army aroma arose arrest arrive artery
  artist ash ashore aside assist assume asthma atlas atom attach attack attend attic audio august
  auntie author auto avenue avoid await awaken award aware awful awoke axes axis axle baa babble
  baboon backup badge badger badly baffle bagel baggy bail bait bakery bald bale ballet bamboo ban
  bandit bangle banish banjo banker banner bar barber bare barely barge barley barrel base bash
  basic basil basin batch bathe baton batter battle bay beacon bead beady beagle beaker beam beanie
  beast beat beaten beauty beaver became become bedbug beech beef beer beet beg beggar begun behave
  beige belch belief bellow belong bendy bent beret beside bet betray beware beyond bib bible bicker
  bid biker bikini bill bind binder bingo birch birdie birth bishop bison bitten bitter blade blame
  bland blank blare blast blaze blazer bleach bleak bleat bled bleed bleep blend bless blimp blind
  bliss blob blog blond blonde bloom blot blouse blown bluff blunt blur blurb blurt blush boa boar
  boast bob bobcat bog boil boiler bold bolt bomb bond bongo bonnet bonus bony boo boogie boost
  booth border bore borrow bother bound bounty bowler boxer brace braid brainy brake bran branch
  brand brass brat bravo brawl breath breed breeze brew bribe bride bridle brief brim brisk broad
  bronze brooch brook broth brow browse bruise brunch brutal brute bubbly buck buckle bud buddy
  budge budget budgie buffet buggy bugle bulb bulge bulk bull bullet bully bumper bundle bungee bunk
  bunker buoy burden burial burnt burrow burst bury bushy bustle butler buyer buzzer cab cabin cable
  cackle cactus cadet caller calm calmly camper canal canary cancel cane canine cannon canoe canopy
  canvas canyon carbon career cargo carol carp carton carve case cash cashew cast casual catchy
  catnip cattle cause cavern cavity cedar celery cell cellar cello cement cent center champ chance
  chant chaos chap chapel charge charm chart chat chatty cheap cheeky cheep cheery chef chess chewy
  chief chili chill chilly chime chimp china chirp chisel choice choir choke chord chore chorus
  chose chosen chubby chuck chug chum chunk chunky churn chute cider cigar cinder cinema citrus
  claim clam clammy clamp clan clang clank clash clasp clause clench clerk cliff climax cling clinic
  clink cloak clog clone closer clove clover cluck clump clumsy clung clutch coach coal coarse coast
  cobra cobweb cocoa cocoon cod code coffin cog coil cola colder collar collie colon colony colt
  column combat comedy comet comfy comic comma commit common con conker cooker cooler coop cope
  copper coral cord core corgi cork corny corpse corral cosmic cost costly cot cotton couch cougar
  county couple coupon course court cove coward coyote cozy cradle craft cram cramp crane crank
  cranky crate crater crave craze creak creamy crease create credit creek creep creepy crepe crept
  crest crew crib crime cringe crisis crisp croak crook crop crouch crowd cruel cruise crush crust
  crusty crutch cuckoo cuddly cue cuff cupid curb cure curfew curl curry curse cursor curve custom
  cuter cutest cutter cycle cygnet cymbal dab daft dagger daily dainty dairy dam damage damp dangle
  dare darken dart dash data date dawn daze dazzle deadly deaf deal dealt dearly death debate debris
  debt decade decay decent decide deck decode decoy deed deepen deeper deeply defeat defend define
  degree delay delete deli demand demon den denim dense dent dental deny depart depend depth deputy
  desert design desire detach detail detect detest detour device devil devour dew dial diaper diary
  diesel diet digest digger digit dim dime dimly dimmer dimple din dine diner ding dinghy dingo dip
  direct disc disco disk dismal ditch diver divide dock dodge dodo doe dolly dome domino donate
  doodle dose dotty double doubt dough dove doze dozen drab draft drag drain drama drape drawn dread
  dreamy dreary drench drier drift drill driven drone drool droop drown drug drunk dryer dude due
  duel duet dug dugout duke dull dummy dump dune dung dunk duo during dusk duster dusty duty duvet
  dwarf dwell dye dying eager earn earwig ease easel easier easily east echo edge edible edit editor
  eel eerie effect effort eggcup eggnog eighth eighty either eject elder elect elk elm else elves
  email ember emblem emerge empire employ emu enamel encore enemy energy engage engine enter entire
  entry envy epic equal equip era erase erode errand error erupt escape escort essay estate euro eve
  evenly event evil evolve ewe exact exam except excite excuse exhale exist exit exotic expand
  expect expel expert export expose extend extra eyelid fable fabric fact factor fade fail faint
  fairly faith fake falcon fallen false fame famine famous fancy fang fare fasten fatal fate fatten
  fatty faucet fault faulty favor fawn fear feast fee feeble feeder feeler feline fellow female fern
  ferret ferry fever fewer fewest fiber fiddle fiend fierce fiery fifth fig figure file fillet
  filter filth filthy final finch finest fir firm firmly fishy fist fizz fizzy flake flaky flame
  flap flare flashy flask flavor flaw flea fled flee fleece fleet flesh flex flick flight flimsy
  flinch fling flint flock flood flop floppy floral floss flow flown flu fluent fluff fluid fluke
  flung flurry flush flute foal foam focus foe foil folder folk fond font fool forage forbid force
  forge form formal fort forth forty fossil foster fought foul fourth fowl frail frame fraud fray
  freak freaky freed freely frenzy fret fright frill frilly fringe frost frosty froth frothy froze
  fruity fry fudge fuel fully fumble fume fund fungi fungus funky funnel fury fuse fuss fussy future
  fuzz gadget gag gain galaxy gale gallon gallop gamble gamer gander gang gap gargle garlic gas gash
  gasp gather gaze gazebo gear gecko geek gel gem genie genius genre gently gerbil germ ghoul gibbon
  giddy gig gill ginger given gladly glance gland glare glaze gleam glee glide glider glint gloat
  global globe gloom gloomy glory gloss glossy glum gnat gnaw gnome goalie gobble goblet goblin god
  golden golf golfer gong goo gooey goof goofy goop gopher gorge gossip gotten gown grace grade
  grain gram grand granny grant graph grasp grate grater grave gravel gravy graze grease greasy
  greed greedy greet grid grief grill grim grime grimy grind grip grit groan grocer groom groove
  groovy gross grotto group grove grown growth grub grubby grudge gruff grunt guard guava guest
  guide guilt guilty gulf gull gulp guppy gurgle gush gust gut gutter guy habit hack hacker hail
  hairdo halo halt halve hamper handle handy hangar hanger harbor harden harder hardly hare harm
  harp harsh hassle haste hasty hatch hatred haul haunt hawk hazard haze hazel hazy header heal
  health heap hearty heater heave heaven hedge heel hefty height heir helium hem herb herd heroic
  heron hey hidden higher highly hijack hike hiker hilly hind hinge hint hire hitch hoard hoax
  hobble hobby hockey hoe hog hoist holder holler hollow holly holy honest honor hoodie hoof hooray
  hoot hooves hornet horrid horror host hotter hound hourly hover howdy howl hub huddle huff hula
  hulk hull hum human humble humid humor hump hunch hung hunger hunter hurdle hurl hurrah hush husk
  husky hustle hutch hyena hymn hyphen icicle icky icon icy ideal idle idol ignore iguana ill image
  immune imp impact import inch indeed index indigo indoor infant infect inform inhale inject injure
  injury ink inky inland inn inner input insane insert insist insult intend invade invent invite
  iris iron isle issue item itself ivory ivy jab jackal jade jaguar jaw jay jazz jeep jeer jerk
  jersey jester jetty jewel jig jiggle jingle jinx jockey joint joker jolly jolt jot joyful joyous
  judge judo juggle jumble jumbo jumper jumpy junior junk jury kale karate kayak kazoo kebab keen
  keeper kelp kennel kernel kettle khaki kidnap kidney killer kilo kilt kimono kindly kiosk kipper
  kiwi knack knead kneel knit knives knob knot known lab label labor lace lack lad ladle lag lagoon
  laid lair lame lane laptop lard larder larger lark larva laser lash lasso latch lately latest
  lather launch lava law lawn lawyer layer layout lead leader leafy league leak leaky lean leap
  leash least led ledge leech leek legal legend lemur lend length lens lent lentil less lethal level
  lever liar lice likely lilac lily limb limbo limit limo limp limpet linen linger link lint liquid
  lisp lit liter litter lively liver llama load loaf loan lob lobby local locate locker locket
  locust lodge loft logic logo lone lonely loom loop loopy loose loosen loot lord lorry loser loss
  lotion loudly lounge lousy lower lowest loyal lumber lump lumpy lunar lung lure lurk lush luxury
  lying lynx lyric macaw madam madly maggot magma magpie maid maiden main mainly maize major maker
  makeup male mall mallet mama mammal manage mane manger maniac manner manor mantis manual manure
  maple maraca mare margin marine mark marker maroon marrow marsh marvel mash mass mast master mate
  matter mature mayhem mayor maze meadow meant medal meddle media medic medium meek mellow melody
  member memo memory menace mend mental menu mercy merge merit merry mesh meteor meter method metric
  mew midday mighty mild mile milky mill mime mimic mince miner mingle mini minion mink minnow minor
  minty minus mirage miser misery mishap mist mister misty mitt mixer moan moat mob mobile mock mode
  model modern modest moist molar mold moldy mole molten moment monk moo mood moody moor moose mope
  moral morsel mortal mosaic mosque moss mossy mostly motel motion motive motor motto mound mount
  mourn mousse mower muck muddle muffle mule mumble mumps munch mural murder murky murmur muscle
  museum mush mushy mussel musty mutant mute mutiny mutt mutter muzzle myth nacho nag nanny napkin
  nappy narrow nation native nature navel navy nearby nearer nearly neatly nectar needle needy neigh
  neon nephew nerd nerve nestle nettle newer newest newly newt nib nibble nicely nicer nicest nickel
  niece nil nimble ninety ninth nip nippy nitwit noble nook noon nope nor normal north nosy notch
  notice nougat noun novel nozzle nudge nugget numb nun nutmeg nutty nylon oak oar oasis oat oath
  obey object oboe obtain occupy occur odd oddly odor offend offer office often ogre oily older
  oldest olive omelet omen online onto onward oops ooze opal opener opera oppose option orb orbit
  orchid ordeal order ore organ origin orphan otter ought ounce outer outfit outlaw outlet output
  outrun owe owner oxen oxygen oyster pace packet pact pad paddle paddy paid pail pal palace pale
  palm pamper pane panel panic pansy pant pantry papa papaya parade parcel pardon parka parlor
  partly paste pastel pastry patch patio patrol patter patty pause pave pawn peace peak pearl pebble
  pecan peck pedal peeler peep peer peg pellet pence perch peril period perish perky permit pesky
  pest pester pesto petal petrol phase phobia phony phrase pickax pickle pickup picky pier pierce
  pigeon pigpen pigsty pike pill pillar pimple pincer pine ping pinkie pint pip pipe piper pistol
  pit pitch pity pivot pixel pixie plague plaid plain plait plank plaque plea plead pledge plenty
  pliers plod plop plot plow pluck plume plump plunge plural plus plush poach pod podium poem poet
  poetry pointy poison poke poker polar pole polish polite polka poll pollen polo pompom poncho
  ponder pooch poodle poorer poorly poppy porch pork port portal porter pose posh possum postal
  poster potion potter potty pouch pour pout powder power praise pram prance prank prawn pray prayer
  preach prefer prefix prey price prick pride priest prime print prism prison prize pro prod profit
  prom prompt proof prop propel proper proud prove prowl prune pry pub public puck puff puffin puffy
  pug pulley pulp pulse puma pump pun punish punk puny pupa pupil pure pursue pushy putt putty
  python quail quake quarry quart quartz quay quench query quest queue quill quilt quit quite quiver
  quiz quote racer rack racket radar radish radius raffle raft rag rage raid raider rail raise
  raisin rake rally ram ramble ramp ranch random rang range ranger rank ransom rant rap rapid rapper
  raptor rare rarely rarest rascal rash rate rather ratio ration rattle raven ravine raw ray razor
  react reader realm rear reason rebel recall recent recess recipe recite reckon record redo reduce
  reed reef reek reel refer refill reflex refuel refuge refund refuse region regret reign reject
  relate relax relay relic relief relish reload rely remain remake remark remedy remind remove
  rename renew rent rental reopen repair repay repeat repel replay reply report rescue reset resist
  resort result retire return reveal review revise revive revolt reward rewind rhythm rib richer rid
  ridden riddle rider ridge rifle rig rigid rim rind rink rinse riot ripe ripen ripple rise risen
  risk risky rival roach roam roast rob robber robe rocky rod rode rodent rodeo rogue role roller
  romp rook rookie roomy roost rosy rot rotate rotten rough route rover rowdy royal rubber rubble
  ruby rudder ruffle rugby ruin rule rumble rumor rung runner runt runway rural rush rust rustle
  rusty rye sack sacred saddle sadly safari safely safer safest safety sag saga sage sailor saint
  sake salami salary sale saliva salmon salon salsa salty salute sample sandal sane sank sap sari
  sash sassy satin saucer sauna savage scab scald scale scalp scaly scam scan scar scarce scene
  scent scoff scold scone scoop scoot scorch score scout scowl scram scrap scrape screen screw
  script scroll scrub scuba scuff scurry seam search season secure seek seem seep seize seldom
  select self seller senior sense sensor sequel sequin series serve server sesame settee settle
  severe sew sewage sewer sewn shabby shack shade shady shaft shaggy shaken shaker shaky shall shame
  shard shave shawl shear sheer shield shift shin shiver shoal shock shone shoo shook shore shot
  shove shovel shown shred shrew shriek shrill shrimp shrine shrink shrub shrug shush sickly siege
  sieve sift sigh sight signal silent silk silky sill simmer simple simply sin since singer single
  sir siren site sitter sixth sixty sizzle skater sketch skewer skid skier skill skim skinny skit
  skull skunk slab slack slam slang slant slap slash slate slave slay sledge sleek sleet sleigh
  slice slick slid slider slight slim slimy sling slit sliver slob slogan slop slope sloppy slot
  sloth slower sludge slug slum slump slurp slush sly smack smear smelt smiley smirk smock smog
  smoky smooch smooth smudge smug snag snappy snare snarl snatch sneak sneaky sneer snip snitch snob
  snoop snort snot snotty snout snug soak soapy soar sob social socket soften softly soggy soil
  solar sold sole solemn solid solo solve sonar sooner soot soothe sorbet sorrow sort soul source
  south sow soy spa spade spam span spare spark spat spawn spear speck sped speech speed speedy
  spend spent sphere spice spicy spike spiky spine spiral spire spirit spit spite splat splint split
  spoil spoke spoken spongy spook spool spout sprain sprang spray spread sprint sprout spruce sprung
  spud spun spur spurt squad squash squat squawk squeal squid squint squirt stab stable staff stag
  stage stain stake stale stalk stall stank staple starch stare starry starve stash state static
  statue steady steak steam steamy steed steel steep steer stem stench stereo stern stew stiff stile
  stilt stingy stitch stock stole stolen stomp stony stoop stork stormy stout stove strain strand
  strap stray streak stream stress strict stride strike strip stroke stroll struck strum strut stub
  stud studio study stuffy stump stun stung stunt stupid sturdy sty style suburb subway such sudden
  suds suffer sugary suit sulk sulky sum summit summon sumo sundae sung sunk sunken sunset superb
  supply surely surf surfer surge survey sushi swamp swap swarm swat sway swear sweat sweaty swell
  swept swerve swift swipe swirl swirly swish switch swivel swoop swore swum swung symbol syrup
  system tab tabby tack tackle tacky taco tactic taffy tailor taken tale talent tally talon tame tan
  tangle tango tangy tank tanker tar tardy target tart tartan task tassel tattoo taught taunt tavern
  tax teacup teak teal tease tee teen teeny temper temple tempo tempt tend tender tense tenth tepee
  term terror text thatch thaw theft theme theory thief thigh thirst thorn though thrash thread
  threat thrill thrive throat throb throne thrown thrust thud thug thump tiara tidal tide tile till
  tilt timber timer timid tingle tinker tinkle tinsel tint tire title toffee tofu toga toil token
  toll tomb tomcat ton tone tonsil toot toothy topic torch tore torn torso toss tot total totem
  toucan tough tour tow toward toxic trace track trade trader tragic trail trait tram tramp trance
  trap travel tread treaty trek trench trend trendy trial tribe tricky trifle trim trio triple
  tripod trivia trod troll troop trophy trot trough trout truce truly trust trusty truth tryout tuba
  tuck tuft tug tulip tumble tuna tundra tune tunic turban turf turnip turret tusk tutor tutu tuxedo
  twang tweak tweet twice twine twirl twitch tying type udder umpire unable undid undone uneasy
  uneven unfair unfit unfold union unique unit unite unless unlike unload unlock unpack unplug
  unreal unsafe unseen unsure untidy untie untrue unused unwell unwind unwise unwrap unzip update
  uphill upper uproar upside upward urban urge urgent useful user usher usual utter vacant vacuum
  vague vain valid valley value valve vane vanish vapor vary vase vast vault veggie veil vein velvet
  venom vent verb vermin verse versus vessel vicar vice victim view viewer vile villa vine viola
  violet violin viper virus vision visor visual vital vivid vixen vocal voice vole volley volt
  volume vomit vote voter vowel voyage wacky wade wafer wag wage waggle wagon wail waist waiter
  walker wallet wallop wallow walnut walrus waltz wander war ward warden warmer warmth warn warp
  warren wart wary washer waste watery watt wavy wax waxy weaken weaker wealth weapon weary weasel
  weave weaver wed wedge weed weedy weekly weep weigh weight weird wept west whack wham wheat wheeze
  whiff whine whip whirl whisk whiz whoop whoosh whose wick wicked wicket widely widen wider widow
  width wiggly wigwam wildly willow wilt wimp wince windy wine wiper wire wisdom wise wisely wiser
  wisp wit wither within witty wobble wok woken wolves wombat women wonder wooden woolen woolly
  woozy worker worn worse worst worth worthy wound wove woven wow wreath wreck wren wrench wring
  wrist writer yacht yak yam yank yap yarn yeah yearly yeast yelp yet yeti yew yield yikes yodel
  yoga yolk youth yum zany zap zest zinc zodiac zone
`)

/** From a second reading, made without sight of the first. */
export const KNOWN_AT_EIGHT = setOf(`
  able aboard about above absent accent accept ache acorn acre across act action active actor add
  admire admit adopt adore adult adverb advice afford afloat afraid after again age agent ago agree
  agreed ahead aim air aisle alarm album alert alien alike alive all alley allow almond almost alone
  along aloud alpaca also always amaze among amount amuse anchor and angel anger angle angry animal
  ankle annoy answer ant antler any anyhow anyone anyway apart ape appear apple apron arcade arch
  archer arctic are area arena argue arm armor armpit army around arrest arrive arrow art artist ash
  ashore aside ask asleep asthma ate atlas attach attack attic aunt auntie author autumn avenue
  avoid awake awaken award aware away awful awoke baboon baby back bacon bad badge badger badly bag
  bagel baggy bait bake baker bakery bald ball ballet bamboo banana band bandit bang banjo bank
  banker banner bar barber bare barely bark barn barrel base bash basic basin basket bat batch bath
  bathe batter battle beach bead beagle beak beam bean beanie bear beard beast beat beaten beauty
  beaver became become bed bedbug bee beef been beep beer beet beetle before beg began beggar begin
  begun behave behind being bell bellow belly belong below belt bench bend bendy bent berry beside
  best bet better beware beyond bib big bigger bike bikini bill bin binder bingo bird birdie birth
  bit bite bitten bitter black blade blame blank blast blaze bleach bleed blend bless blew blind
  blink blob block blond blonde blood bloom blouse blow blown blue blunt blur blush board boast boat
  body boil bold bolt bomb bone bonnet bonus book boom boost boot booth border bore born borrow boss
  bossy both bother bottle bottom bought bounce bouncy bound bow bowl box boxer boy brag braid brain
  brainy brake branch brass brave bread break breath breeze brick bride bridge bright bring broke
  broken bronze brook broom brown bruise brush bubble bubbly buck bucket buckle bud buddy budge bug
  buggy build built bulb bull bullet bully bump bumper bumpy bun bunch bundle bunk bunny burger burn
  burnt burp burrow burst bury bus bush bushy busy but butler butter button buy buzz buzzer bye cab
  cabin cable cackle cactus cage cake calf call calm calmly came camel camera camp camper can canal
  canary cancel candle candy cane cannon cannot canoe canyon cap cape car card care carol carpet
  carrot carry cart carton carve case cash cashew cast castle cat catch cattle caught cause cave
  cavity celery cellar cello cement cent center cereal chain chair chalk chance change chant charge
  charm chart chase chat chatty cheap cheat check cheek cheeky cheep cheer cheery cheese chef cherry
  chess chest chew chewy chick chief child chili chill chilly chime chimp chin chip chirp choice
  choir choke choose chop chore chorus chose chosen chubby chunk chunky church cider cinema circle
  circus city claim clam clamp clang clap clash class claw clay clean clear clever click cliff climb
  cling clip cloak clock clog close closer closet cloth cloud cloudy clover clown club cluck clue
  clump clumsy clung clutch coach coal coast coat cob cobra cobweb cocoa cocoon code coffee coffin
  coin cola cold colder collar color colt column comb come comedy comet comfy comic comma common
  cone cook cooker cookie cool cooler coop copper copy coral cord core cork corn corner cost cot
  cotton couch cough could count couple coupon course court cousin cover cow coward cowboy coyote
  cozy crab crack cradle craft cramp crane cranky crash crate crater crawl crayon crazy creak cream
  creamy crease create creek creep creepy crept crib crime crisp croak crook crop cross crouch crow
  crowd crown cruel cruise crumb crunch crush crust crusty crutch cry cub cube cuckoo cuddle cuddly
  cup curb cure curl curly curry curse curve cut cute cutest cycle cymbal dad daddy dagger daily
  dairy daisy dam damage damp dance dancer danger dangle dare dark dart dash date dawn day dazzle
  dead deadly deaf deal dear death decide deck deed deep deeper deeply deer defeat defend degree
  delay delete demand den dent depend desert design desk detail devil dew dial diaper diary dice did
  die diet dig digger digit dim dime dimple dine diner dinner dip direct dirt dirty disco dish ditch
  dive diver divide dizzy dock doctor dodge dog doggy doll dollar dolly dome domino donate done
  donkey doodle door dot double doubt dough dove down doze dozen drag dragon drain drama drank draw
  drawer drawn dread dream dreamy dress drew drift drill drink drip drive driven driver drool droop
  drop drove drown drum dry dryer duck dug dull dummy dump dunk during dusk dust duster dusty duty
  dwarf dye dying each eager eagle ear early earn earth earwig easel easier easily east easy eat
  eaten echo edge eel effort egg eight eighth eighty either elbow eleven elf elk else elves email
  empty end enemy energy engine enjoy enough enter entire equal erase eraser errand erupt escape
  even event ever every evil exact exam except excite excuse exist exit expect expert extra eye
  eyelid fable fabric face fact fade fail faint fair fairly fairy fake falcon fall fallen false fame
  family famous fan fancy fang far farm farmer fast fasten faster fat father faucet fault favor fawn
  fear feast fed feed feeder feel feet fell fellow felt female fence fern ferret ferry fetch fever
  few fewer fewest fib fiddle field fierce fiery fifth fifty fig fight figure file fill film filthy
  fin final find fine finest finger finish fire firm firmly first fish fishy fist fit five fix fizz
  fizzy flag flake flame flap flash flat flavor flea fleece flesh flew flick flight fling flip float
  flock flood floor flop floppy floss flour flow flower flown flu fluff fluffy flung flush flute fly
  foal foam focus fog foggy foil fold folder follow fond food fool foot for forbid force forest
  forget forgot fork form fort forty fossil fought foul found four fourth fox frame free freeze
  fresh fridge friend fright frilly fringe frog from front frost frosty frown froze frozen fruit
  fruity fry fudge fuel full fully fun funnel funny fur furry fuss fussy future fuzz fuzzy gadget
  gain galaxy gallon gallop game gang gap garage garden gargle garlic gas gasp gate gather gave gaze
  gear gecko geese gel gem genie genius gentle gently gerbil germ get ghost giant gift giggle gill
  ginger girl give given glad gladly glance glare glass gleam glide glider globe gloom gloomy glossy
  glove glow glue gnaw gnome goal goalie goat gobble goblin god goes going gold golden golf golfer
  gone gong goo good gooey goofy goose gossip got gown grab grace grade grain gram grand granny
  grant grape graph grasp grass grassy grate grater grave gravel gravy gray graze grease greasy
  great greed greedy green greet grew grid grill grin grind grip groan grocer groom gross ground
  group grow growl grown growth grub grubby grumpy grunt guard guess guest guide guilty guitar gulp
  gum gun gurgle gust gutter guy gym habit had hail hair hairdo hairy half hall halt ham hammer
  hamper hand handle handy hang hanger happen happy harbor hard harden harder hardly hare harm harp
  harsh has hat hatch hate haunt have hawk hay head heal health heap hear heard heart heat heater
  heaven heavy hedge heel height held hello helmet help helper hen her herb herd here hero hey
  hiccup hid hidden hide high higher hike hiker hill hilly him hint hip hippo his hiss hit hive
  hobby hockey hog hold holder hole hollow holly holy home honest honey honk honor hood hoodie hoof
  hook hoop hooray hoot hooves hop hope horn hornet horrid horror horse hose hot hotel hotter hound
  hour house hover how howl huddle huff hug huge hum human humor hump hung hunger hungry hunt hunter
  hurdle hurry hurt hush husky hut hutch hyena ice icicle icy idea igloo ignore iguana ill image
  inch indeed index indoor infant injure injury ink inn insect inside insist insult into invade
  invent invite iron island itch itchy item its itself ivy jab jacket jaguar jail jam jar jaw jazz
  jeans jeep jelly jersey jester jet jewel jiggle jigsaw jingle job jog join joint joke joker jolly
  joy joyful judge judo jug juggle juice juicy jumble jumbo jump jumper jumpy jungle junior junk
  just karate kayak keep keeper kennel kept kettle key kick kid kidnap kidney kill killer kilt kind
  kindly king kiss kit kite kitten kitty kiwi knee kneel knew knife knight knit knives knob knock
  knot know known koala lab label lace lad ladder ladle lady laid lair lake lamb lamp land lane lap
  laptop large larger laser lasso last latch late lately later latest laugh launch lava law lawn
  lawyer lay layer lazy lead leader leaf leafy league leak leaky lean leap learn leash least leave
  led ledge left leg legend lemon lemur lend length lent less lesson let letter level lever liar
  lick lid lie life lift light like likely lily lime limit limp line link lion lip liquid list
  listen lit litter little live lively liver lizard llama load loaf lobby local lock locker locket
  loft log logo lonely long longer look loop loose loosen lord lorry lose loser loss lost lot lotion
  loud louder loudly lounge love lovely low lower lowest loyal luck lucky lump lumpy lunch lung
  lying mad madam made maggot magic magnet magpie maid maiden mail main mainly major make maker
  makeup male mall mama mammal man manage mane manger mango manner many map maple marble march mark
  marker market maroon marry marsh mash mask mast master mat match mate math matter may maybe mayor
  maze meadow meal mean meant meat medal medium meet melody melon melt member memory men mend menu
  meow merry mess messy met metal meteor meter mice midday middle might mighty mild mile milk milky
  mill mind mine miner mini mint minty minus minute mirror miss mist mister misty mitt mitten mix
  mixer moan moat mobile model modern moist mold moldy mole mom moment mommy money monkey month moo
  mood moody moon moose mop more moss mossy most mostly motel moth mother motion motor mound mouse
  mouth move movie mower much muck mud muddle muddy muffin mug mule mum mumble mummy munch muscle
  museum mush mushy music must mutter myself nacho nag nail name nanny nap napkin narrow nasty
  nation nature navy near nearby nearer nearly neat neatly neck nectar need needle neigh nephew
  nerve nest net nettle never new newer newest newt next nibble nice nicely nicer nicest nickel
  niece night nine ninety ninja ninth nobody nod noise noisy none noodle noon normal north nose nosy
  not note notice noun now nudge nugget numb number nurse nut nutty oak oar oat obey object ocean
  odd odor off offer office often ogre oil oily oink okay old older oldest olive omelet once one
  onion online only onto ooze open opener opera orange orbit order organ orphan other otter ouch
  ought ounce our out outer outfit outlaw outrun oval oven over owe owl own owner oxen oxygen oyster
  pace pack packet pad paddle page paid pail pain paint pair pal palace pale palm pan panda panic
  pansy pant pantry papa paper parade parcel pardon parent park parrot part partly party pass past
  pasta paste pastry pat patch path patio patrol pause paw pay pea peace peach peak peanut pear
  pearl pebble peck pedal peek peel peep peg pen pencil penny people pepper perch period person pest
  pester pet petal phone photo phrase piano pick pickle picky picnic pie piece pier pig pigeon piggy
  piglet pigpen pigsty pile pill pillow pilot pimple pin pinch pine pink pinkie pint pipe pirate
  pistol pit pitch pixie pizza place plain plan plane planet plank plant plate play player plead
  please pledge plenty pliers plop plot plow pluck plug plum plump plunge plural plus pocket pod
  poem poet poetry point pointy poison poke polar pole police polish polite pollen pompom poncho
  pond pony poodle pool poor poorer poorly pop poppy porch pork port portal pose possum post poster
  pot potato potion potty pouch pound pour pout powder power praise prance prank pray prayer prefer
  press pretty prey price prick pride priest prince print prison prize proof proper proud prove
  prowl prune public puck puddle puff puffin puffy pull pump punch punish pup pupil puppet puppy
  pure purple purr purse push put puzzle python quack queen quest quick quiet quilt quit quite quiz
  rabbit race racer rack racket radio radish raffle raft rag rage rail rain rainy raise raisin rake
  ram ramp ran ranch random rang range ranger rap rapid rare rarely rascal rash rat rather rattle
  raven raw ray razor reach read reader ready real really reason recent recess recipe record red
  reef refill refuse relax relay remain remind remote remove rent repair repeat reply report rescue
  rest result return reveal reward rewind rhino rhyme rhythm rib ribbon rice rich richer rid ridden
  riddle ride rider right ring rink rinse rip ripe ripple rise risk risky river road roam roar roast
  rob robber robe robin robot rock rocket rocky rod rode rodeo roll roller roof room root rope rose
  rosy rot rotten rough round route row royal rub rubber ruby rude ruffle rug rugby ruin rule ruler
  rumble run rung runner runny runway rush rust rustle rusty sack sad saddle sadly safari safe
  safely safer safest safety said sail sailor saint salad salami sale salmon salsa salt salty salute
  same sample sand sandal sandy sang sank sap sat sauce saucer save saw say scab scale scaly scar
  scare scarf scary scene scent school scold scone scoop scoot score scout scowl scrap scrape scream
  screen screw scroll scrub scurry sea seal search season seat second secret see seed seek seem seen
  seesaw select self sell seller send sense sent series serve set settle seven sew sewer shabby
  shack shade shadow shady shaggy shake shaken shaky shall shame shape share shark sharp shave shawl
  she shed sheep sheet shelf shell shield shift shin shine shiny ship shirt shiver shock shoe shone
  shoo shook shoot shop shore short shot should shout shove shovel show shower shown shred shriek
  shrimp shrink shrub shrug shut shy sick side sigh sight sign signal silent silk silky silly silver
  simple simply since sing singer single sink sip sir siren sister sit site sitter six sixth sixty
  size sizzle skate skater sketch ski skid skier skill skin skinny skip skirt skull skunk sky slam
  slant slap slash slave sled sledge sleep sleepy sleet sleeve sleigh slept slice slid slide slight
  slim slime slimy sling slip slope sloppy slot sloth slow slower slowly slug slurp slush sly smack
  small smart smash smear smell smelly smile smiley smirk smoke smoky smooth smudge snack snail
  snake snap snappy snarl snatch sneak sneaky sneeze sniff snip snoop snore snort snout snow snowy
  snug soak soap soapy soar sob soccer sock socket soda sofa soft soften softly soggy soil solar
  sold solid solve some son song soon sooner soot soothe sore sorrow sorry sort sound soup sour
  south space spade spare spark spat speak spear speck sped speech speed speedy spell spend spent
  sphere spice spicy spider spike spiky spill spin spine spiral spirit spit splash splat split spoil
  spoke spoken sponge spook spooky spoon sport spot spout sprain sprang spray spread spring sprint
  sprout spun spy square squash squawk squeak squeal squid squint squirt stab stable stack staff
  stage stain stair stale stalk stall stamp stand stank staple star stare starry start starve state
  statue stay steady steak steal steam steamy steel steep steer stem step stew stick sticky stiff
  still sting stink stinky stir stitch stole stolen stomp stone stood stool stop store stork storm
  stormy story stove strain strap straw stray streak stream street stress strict strike string strip
  stripe stroke stroll strong struck stuck studio study stuff stuffy stump stung stunt sturdy style
  subway such suck sudden suds suffer sugar sugary suit sulk sulky sum summer sun sundae sung sunk
  sunken sunny sunset super supper supply sure surely surf surfer sushi swam swamp swan swap swarm
  swat sway swear sweat sweaty sweep sweet swell swept swerve swift swim swing swipe swirl swirly
  swish switch swoop sword swung symbol syrup tab table tablet tack tackle taco tag tail tailor take
  taken tale talent talk tall taller tally tame tan tangle tank tap tape tar target task taste tasty
  tattoo taught taxi tea teach teacup team teapot tear tease teddy teen teeny teeth tell temper
  temple ten tender tennis tent tenth tepee term terror test text than thank that thaw the their
  them theme then there these they thick thief thigh thin thing think third thirst thirty this thorn
  those though thread three threw thrill throat throne throw thrown thud thumb thump tiara tick
  ticket tickle tide tidy tie tiger tight tile till tilt timber time timer timid tin tingle tinkle
  tinsel tiny tip tiptoe tire tissue title toad toast today toe toffee toilet token told tomato tomb
  ton tongue too took tool toot tooth top topic torch tore torn toss total toucan touch tough tour
  tow toward towel tower town toy trace track trade trail train trap trash travel tray tread treat
  tree tribe trick tricky trim trio trip triple troll troop trophy trot trout truck true truly trunk
  trust truth try tub tuba tube tuck tug tulip tumble tummy tuna tune tunnel turkey turn turnip
  turtle tusk tutu tweet twelve twenty twice twig twin twirl twist twitch two tying type udder ugly
  umpire unable uncle under undid undo undone uneven unfair unfold unit unless unlike unload unlock
  unpack unplug unsafe unsure untidy untie until untrue unused unwell unwrap unzip uphill upon upper
  upset upside upward use useful usual vacuum valley value van vanish vase vein velvet verb very
  vest vet video view vine violet violin vision visit voice volume vote vowel voyage wacky wade
  wafer waffle wag wagon wail waist wait waiter wake walk walker wall wallet walnut walrus wand
  wander want war warm warmer warmth warn wart was wash washer wasp waste watch water watery wave
  wavy wax way weak weaker wealth weapon wear weary weasel weave web weed week weekly weep weigh
  weight weird well went wept were west wet whack whale what wheat wheel wheeze when where which
  while whine whip whirl whisk white who whole whoosh whose why wicked wide wider width wife wig
  wiggle wiggly wigwam wild wildly will willow win wind window windy wine wing wink winner winter
  wipe wiper wire wisdom wise wisely wiser wish witch with within wizard wobble wobbly woke woken
  wolf wolves woman wombat women won wonder wood wooden woof wool woolly word wore work worker world
  worm worn worry worse worst worth would wound wow wrap wreath wreck wrench wrist write writer
  wrong wrote yacht yak yam yank yard yarn yawn year yearly yell yellow yelp yes yet yeti yoga
  yogurt yolk you young your yuck yum yummy zap zebra zero zigzag zip zipper zombie zone zoo zoom
`)
