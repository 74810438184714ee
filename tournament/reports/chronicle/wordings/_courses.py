"""The passes before the last. Each is a clause, to follow a lead that says when."""

OPENING_LEAD = (
    "At the first pass ",
    "To begin with, ",
    "On the opening course ",
    "First time down, ",
    "Straight away ",
    "As soon as the flag fell, ",
    "For a start, ",
    "In the first run ",
    "At the first trumpet ",
    "By way of introduction, ",
    "At the outset ",
    "In the opening exchange ",
    "On the first charge ",
    "Early on ",
)
NEXT_LEAD = (
    "Then ",
    "Next time ",
    "When they had wheeled, ",
    "On the way back ",
    "After that ",
    "A pass later ",
    "In the next run ",
    "On the following course ",
    "When they came together again, ",
    "At the next trumpet ",
    "A minute afterwards ",
    "From the other end, ",
)
LATER_LEAD = (
    "In the {nth} pass ",
    "On the {nth} course ",
    "The {nth} time down, ",
    "In the {nth} run ",
    "At the {nth} crossing ",
    "On the {nth} charge ",
    "At the {nth} exchange ",
    "At the {nth} time of asking ",
)
LAST_PASS = (
    "The {nth} pass finished it.",
    "Then came the {nth}.",
    "It ended in the {nth}.",
    "That left the {nth} course.",
    "They turned for the {nth} time.",
    "The {nth} went differently.",
    "So to the {nth} pass.",
    "Lances were handed up for the {nth}.",
    "It lasted until the {nth}.",
    "They lined up for the {nth} run.",
    "The {nth} charge told.",
    "The flag fell for the {nth} time.",
)
"""Between the earlier passes and a fall that does not say when it came."""
SALUTE = (
    "They dipped their lances to the stand, and then to each other.",
    "The marshal held the baton up rather longer than was needed, and let it drop.",
    "Both horses were moving before the trumpet had finished.",
)
"""For a final that has no passes to tell but its last."""
HUSH = (
    "By now nobody was sitting down.",
    "They took their time over the next lances, and no one hurried them.",
    "It grew so quiet that the banners could be heard.",
    "Even the judges had stopped pretending to be calm.",
)
"""Before the pass that decides a final."""

BOTH_FELL = (
    "they knocked each other flat, and had to be reassembled.",
    "both horses arrived without their riders, who were put back on.",
    "each sent the other sprawling, and the marshal told them to try again.",
    "they landed in the sand together, exchanged a look, and remounted.",
    "both went over at once, and the grooms had two horses to catch.",
    "they came off in a single clatter, and were hoisted up for more.",
    "there was a double fall, which proved nothing and hurt.",
    "both took a tumble, and climbed back with less spring.",
)
HELM_OFF = (
    "{knight} picked the helm neatly off {foe}’s head.",
    "{foe}’s helm went bowling down the lists, with {knight}’s compliments.",
    "{knight} left {foe} bareheaded and blinking.",
    "a page had to fetch {foe}’s helm from where {knight} had sent it.",
    "{knight} aimed high, and the stands got a good look at {foe}’s face.",
    "{foe} lost a helm to {knight}, and was glad to find it empty.",
)
ON_THE_HELM = (
    "{knight} broke a lance across {foe}’s visor, which the heralds mark highly.",
    "{knight}’s point found the helm, and {foe} heard bells.",
    "{foe} took {knight}’s lance between the eyes, and was thankful for good steel.",
    "{knight} put a dent in {foe}’s helm that would hold an egg.",
    "{knight} struck high, and {foe}’s plume came down in pieces.",
    "{knight} snapped {foe}’s head back with a stroke that had the judges nodding.",
    "{foe}’s helm was turned half round by {knight}’s lance.",
)
SHATTERED = (
    "{knight}’s lance flew to bits on {foe}, right down to the grip.",
    "{knight} hit {foe} so truly that the front benches were combing out splinters.",
    "{knight} turned twelve feet of ash into kindling against {foe}.",
    "{foe} stopped the whole of {knight}’s lance, and none of it was found again.",
    "{knight}’s lance fairly exploded on {foe}’s shield.",
)
FOUL = (
    "{knight} dealt the barrier a fearful blow, and was marked down for it.",
    "{knight} missed {foe} but got the fence.",
    "{knight}’s point dropped and raked the planking, to a groan from the heralds.",
    "the carpenters winced as {knight} ran a lance into their work.",
)
LOW = (
    "{knight} struck low, on {foe}’s saddle, and was hooted.",
    "{knight} lost a mark for attacking {foe}’s saddlebow.",
    "{knight} hit leather instead of {foe}, and the judges frowned.",
    "{foe}’s saddle took a blow from {knight} that it had done nothing to deserve.",
)
HARD_HIT = (
    "{knight} all but lifted {foe} off the horse.",
    "{knight} hit so hard that {foe} finished the course with one stirrup.",
    "{foe} was laid back along the crupper by {knight}, and hauled upright by inches.",
    "{knight} caught {foe} a blow that was heard in the kitchens.",
    "{knight} struck a blow that should have ended it, and {foe} somehow stayed on.",
    "{knight} gave {foe} a mouthful of shield.",
    "{knight} knocked every bit of breath out of {foe}.",
    "{foe} rode away from {knight}’s lance hugging the horse’s neck.",
    "{knight} got there first, with the horse’s whole weight behind the point.",
    "{knight} gave {foe} a jolt that the armourer would charge for.",
)
TURNED = (
    "{foe} rode a faultless course, and {knight} somehow turned it aside.",
    "{knight} met {foe}’s very best with a small tilt of the shield.",
    "{foe} did everything right, and {knight} declined to notice.",
)
BROKE = (
    "{knight} broke a lance fairly on {foe}.",
    "{knight}’s lance bowed against {foe}’s breastplate, and went with a crack.",
    "{knight} took {foe} in the ribs, and rode on with half a lance.",
    "{foe} wore the end of {knight}’s lance for some yards.",
    "{knight} left a yard of ash in {foe}’s shield, and the heralds made their stroke.",
    "{knight} spent a lance on {foe}, and spent it well.",
    "{knight} scored with a clean break on {foe}’s shoulder.",
    "{knight} got a grunt out of {foe}, and a stump to show the judges.",
    "a lance of {knight}’s ended its career on {foe}’s chest.",
)
BOTH_BROKE = (
    "both lances broke, and neither rider budged.",
    "they met square, and each came away with a stump.",
    "two lances snapped with one sound.",
    "they showered each other with splinters, and sat firm.",
    "each broke on the other, and there was nothing to choose between them.",
    "the lance-maker was the better by two sales.",
    "they traded broken lances like people exchanging gifts.",
    "both shafts went to pieces, and two squires came running with more.",
)
SNAPPED = (
    "{knight}’s lance snapped on {foe}, who might have been a gatepost.",
    "{foe} sat tight, and it was {knight}’s lance that gave.",
    "{knight} threw away a good lance on the thickest part of {foe}’s guard.",
    "{foe} was braced for just that stroke, and {knight} was left with a handle.",
    "{knight} broke a lance to no purpose, {foe} having seen it coming.",
    "{foe} offered {knight} nothing but solid shield, and the shaft split on it.",
)
TOUCHED = (
    "{knight} got a point past the shield, and {foe} felt it.",
    "{knight} rapped {foe} smartly on the shoulder.",
    "{foe} was slow to cover, and {knight} left a bruise as a reminder.",
    "{knight} landed a clean touch, which {foe} pretended not to mind.",
    "{knight} had slightly the best of the exchange.",
    "{foe} collected a dent from {knight}, and rode on.",
    "{knight} slid a blow in under {foe}’s arm.",
    "{knight} made {foe}’s harness ring.",
)
BOTH_HIT = (
    "both struck home, and both stayed up.",
    "they swapped blows that carried to the town.",
    "each found the other’s ribs, and they reeled apart.",
    "they hurt each other about equally.",
    "both lances landed, and two knights rode on rather carefully.",
    "neither troubled much with the shield, and both regretted it.",
    "each gave a bruise and got one.",
)
DECIDING_BLOW = (
    "The heralds wrote it down as {blow}.",
    "It was {blow} that did it.",
    "The judges’ word for that was {blow}.",
    "That, said the marshal, was {blow}.",
    "The stands knew {blow} when they saw it.",
    "It goes in the roll as {blow}.",
    "Nobody needed telling that it was {blow}.",
    "For that stroke the herald cried {blow}.",
)
NAMED_BLOW = (
    "{knight} reached {foe}, and the herald sang out {blow}.",
    "the judges awarded {knight} {blow}, at {foe}’s expense.",
    "{foe} learned from {knight} what is meant here by {blow}.",
    "{knight} got through, and {blow} went on the slate.",
    "the marshal called {blow} for {knight}.",
    "{knight} gave {foe} a fair sample of {blow}.",
    "the stands were shouting {blow} for {knight} before the judges could.",
    "{foe} rode into {knight}’s point, and was told that it counted as {blow}.",
    "{knight} earned a cry of {blow}, and {foe} something to remember.",
    "the clerk spelled out {blow} beside {knight}’s name.",
)
NAMED_LAPSE = (
    "things went awry for {knight}, and the clerk wrote {blow}.",
    "{knight} had to hear {blow} called in front of everyone.",
    "the verdict on {knight}’s effort was {blow}.",
)
NAMED_ALIKE = (
    "it was {blow} on both sides.",
    "the judges looked from one to the other, and wrote {blow} twice.",
    "one call of {blow} did for the two of them.",
)
MISREAD = (
    "{knight} aimed where {foe} had been expected, and {foe} was elsewhere.",
    "{foe} read {knight}’s intention, and leaned out of its way.",
    "{knight} guessed wrong, and ran through a quantity of air.",
    "{foe} shifted at the last stride, and made {knight} look foolish.",
    "{knight} tried something clever, which {foe} had foreseen.",
)
BOTH_MISREAD = (
    "each outguessed the other so thoroughly that nothing touched.",
    "both feinted, both dodged, and both missed.",
    "they were too cunning for each other by about a foot.",
)
GLANCED = (
    "{knight}’s point skidded off {foe}’s shield.",
    "{knight} took some paint off {foe}, and nothing else.",
    "{foe} angled the shield, and {knight}’s lance slid away.",
    "{knight} drew a long scratch across {foe}’s arms.",
    "{foe} shed {knight}’s stroke as a roof sheds rain.",
)
BOTH_GLANCED = (
    "both points glanced, with a shriek that set teeth on edge.",
    "each picked the spot that the other had covered.",
    "two lances slithered off two well-placed shields.",
    "they struck sparks, and no more.",
)
WIDE = (
    "{knight}’s point went wide by a yard.",
    "{knight} lowered the lance a moment after passing {foe}.",
    "{knight} menaced a patch of sky some way from {foe}.",
    "{knight}’s visor slipped, and {foe} was in no danger.",
)
BOTH_MISSED = (
    "they thundered past each other, untouched.",
    "both missed, and the crowd offered advice.",
    "they raised a great deal of dust.",
    "nothing came of it but exercise for the horses.",
    "neither point did any harm to anyone.",
    "the heralds dipped their pens and had nothing to write.",
    "they passed like carts in a lane.",
    "both lances came back as good as new.",
)
QUOTED = (
    "the heralds wrote: {line}",
    "the roll has this: {line}",
    "a clerk noted: {line}",
    "the word from the barrier was: {line}",
    "somebody jotted down: {line}",
    "the crier told the back rows: {line}",
)
"""For a ruleset's own sentence, which is in the present tense."""

STANCES = {
    "aggressive": (
        "{knight} had staked that last pass on attack.",
        "{knight} had ridden that last course with hardly a thought for the shield.",
        "It was reckless riding from {knight}, and it paid.",
    ),
    "defensive": (
        "{knight} had done it from behind the shield, risking nothing.",
        "Caution had served {knight} well.",
        "All this while {knight} had seemed bent only on not being hit.",
    ),
    "braced": (
        "{knight} had come in wedged into the saddle like a nail.",
        "{knight} had sat deep for that one, knees locked.",
        "The secret, {knight} said later, was to sit tight.",
    ),
    "high in the saddle": (
        "{knight} had stood in the stirrups for it, which the masters advise against.",
        "{knight} had gambled on a high seat, and got away with it.",
        "Riding so tall, {knight} might easily have paid for it.",
    ),
}
"""How the winner rode the last pass, by the label of the choice."""
