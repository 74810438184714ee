"""What a knight brings to a bout: a past, a wound, a favour, a mask."""

FINAL = (
    "So it came to the last two, and there was not a place to be had on the benches.",
    "The cooks left their fires and the guards their gate: this was the one for the prize.",
    "The prize was carried out and set where both could see it.",
    "For the final they raked the sand twice, and the pie-sellers stopped selling to watch.",
    "Only two shields were left on the heralds’ tree, and the whole town had come to look.",
)
DECIDER = (
    "Each had now lost once, and there would be no more second chances.",
    "Nobody had gone home. The same two turned their horses, this time for everything.",
)
ROAD = (
    "{knight} had come by way of {foes}.",
    "{knight} had left {foes} behind.",
    "To get here, {knight} had beaten {foes}.",
    "{knight}’s road had lain through {foes}.",
)
MET_BEFORE = (
    "The two had already met {when}, and losing still rankled with {foe}.",
    "{knight} had won when they crossed lances {when}, as {foe} was tired of being told.",
)
LAST_ROUND = (
    "{knight} began the last round with nobody ahead, and everybody counting.",
    "No one had more wins than {knight}, who had one bout left in which to keep it so.",
    "The prize was within {knight}’s reach, and the benches filled accordingly.",
)
CHALLENGE = (
    "This one was on nobody’s programme: a gauntlet had been thrown, and picked up.",
    "It was a private quarrel, though a great many people came.",
    "A challenge had been given, and the marshal found room for it.",
    "No prize hung on this bout, which made it the more serious.",
)
MASKED = (
    "{knight} rode in with the visor already down.",
    "The stands had three theories about {knight}, all held with certainty.",
    "{knight} answered the herald with a nod, and gave the gossips nothing.",
    "Someone had tried to bribe {knight}’s groom for a name, and was the poorer for it.",
    "People studied {knight}’s seat and hands, and swore they had seen them somewhere.",
    "{knight} had armed behind a closed flap, and spoke to no one.",
    "A child asked loudly who was inside {knight}’s helm, and was hushed.",
    "The heralds, who know everybody, were annoyed not to know {knight}.",
)
DEBUT = (
    "{knight} rode out in {colour}, without a scratch on the paint.",
    "A flash of {colour} at the gate announced {knight}.",
    "{knight}’s friends had come early, and were wearing {colour}.",
    "It was the stands’ first sight of {knight}, and they leaned forward.",
    "{knight} checked the girth twice, and then once more.",
    "{knight} had been armed since dawn, and was glad to be called.",
    "The herald got {knight}’s name right at the second attempt.",
    "{knight} took a turn of the field first, to let it see the {colour} trappings.",
    "{knight} weighed three lances, and went back to the first.",
    "{knight}’s horse entered sideways, but it entered.",
)
AFTER_A_WIN = (
    "{knight} came on with the win over {foe} still being talked about.",
    "Having disposed of {foe}, {knight} was thought worth watching.",
    "{knight} had beaten {foe}, and the name was cried a little louder this time.",
    "Since the bout with {foe}, small children had taken to following {knight} about.",
    "{knight} saw no reason to change what had worked on {foe}.",
    "Beating {foe} had put a swagger into {knight}’s whole household.",
    "Those who had backed {knight} against {foe} were back for more.",
    "{knight} was still being asked how it had gone with {foe}.",
)
AFTER_A_LOSS = (
    "{knight} had lost to {foe}, and had been poor company since.",
    "{knight} came out with the defeat by {foe} to live down.",
    "After what {foe} had done, {knight} had shortened the stirrups a hole.",
    "Nobody in {knight}’s tent was mentioning {foe}.",
    "{knight} had ridden the bout with {foe} over again several times, and won it in some.",
    "Beaten last time by {foe}, {knight} wasted no salutes.",
)
RODE_WOUNDED = (
    "{knight} came to the lists already {state}.",
    "{knight} was still {state} when the trumpet sounded.",
    "Though {state}, {knight} called for a horse.",
    "{knight} was {state}, but would not hear of withdrawing.",
    "{knight} needed the mounting block, and two tries at it.",
    "A surgeon followed {knight} as far as the gate, objecting.",
    "{knight}’s armour had been let out to make room for the bandages.",
    "Asked about the limp, {knight} said that it was nothing.",
)
OLD_WOUND = (
    "{knight} still carried the marks of the meeting with {foe}.",
    "{knight} sat a little crooked, thanks to {foe}.",
    "What {foe} had done to {knight} had not had time to mend.",
    "{knight} could not take a deep breath without thinking of {foe}.",
    "Under {knight}’s mail was a wound from {foe}, tightly bound.",
    "{knight} had been stiff ever since {foe}, and mounted by stages.",
    "Everyone knew where {knight} had been hurt against {foe}.",
    "{knight} winced on taking up the shield; that was {foe}’s doing.",
)
BOTH_WOUNDED = (
    "Both came out with wounds still open.",
    "The pair of them were already the worse for wear.",
    "Each had to be helped into the saddle.",
    "There were bandages under both coats of mail.",
    "The surgeons had advised them both against it.",
    "Between them they could have made up one sound knight.",
    "A smell of liniment reached the stands from both ends.",
    "Their salutes were brief, as neither could lift an arm far.",
)
CURED = (
    "{knight} was the better for {healer}’s attentions.",
    "{healer} had been at work on {knight} with needle and salve.",
    "{knight} rode in {healer}’s bandages, with orders not to spoil them.",
    "{healer}, who had patched {knight} up, watched with a proprietor’s eye.",
    "{knight} smelt strongly of whatever {healer} had rubbed in.",
    "Some of the credit for {knight}’s appearing belonged to {healer}.",
)
LUCKLESS = (
    "{knight} had used up every scrap of luck, and would have to rely on skill.",
    "Fortune had already done all it meant to for {knight}.",
    "{knight} had run out of narrow escapes, and knew it.",
    "{knight} touched a charm from habit, but it had been wrung dry.",
)
FAVOURED = (
    "{knight} wore {favour}, knotted above the elbow.",
    "From {knight}’s lance fluttered {favour}.",
    "{knight} rode with {favour} on the lance, and sat the taller for it.",
    "The stands noticed {favour} on {knight}’s sleeve, and drew conclusions.",
    "{knight} had {favour} tucked into a gauntlet.",
    "{knight} made sure that {favour} could be seen from the benches.",
    "Tied to {knight}’s bridle was {favour}.",
    "{knight} carried {favour}, and meant to bring it back clean.",
)
HELPED = (
    "{knight} had something to be thankful for: {cause}.",
    "There was a weight on {knight}’s side of the scales: {cause}.",
    "{knight} started with an edge: {cause}.",
    "It did {knight} no harm to have this in hand: {cause}.",
    "Those in the know fancied {knight}, and had a reason: {cause}.",
    "One thing told for {knight}: {cause}.",
)
HINDERED = (
    "{knight} had more than an opponent to contend with: {cause}.",
    "The odds had lengthened on {knight}: {cause}.",
    "{knight} rode under a handicap: {cause}.",
    "{knight} could have done without one thing: {cause}.",
    "Bad news about {knight} was going along the benches: {cause}.",
    "{knight}’s squire was fretting, with good cause: {cause}.",
)
ODDLY_HELPED = (
    "{knight} seemed uncommonly sure of things.",
    "Something was going {knight}’s way, though nobody could say what.",
    "There was an ease about {knight} that had not been explained.",
    "{knight} had the air of someone with an advantage.",
)
ODDLY_HINDERED = (
    "Something was amiss with {knight}, and no one could put a finger on it.",
    "{knight} did not look comfortable.",
    "A sharp eye might have seen that all was not well with {knight}.",
    "{knight} frowned, shifted in the saddle, and could not find the trouble.",
)
REMOUNTED = (
    "They fell at the same stroke {times}, and both climbed back up.",
    "Both had to be picked out of the sand {times} and put back on their horses.",
    "{times} they unhorsed each other, and were sent to do it properly.",
    "The grooms were called on {times} to catch both horses.",
    "{times} the pair of them lay in the dust together before anything was decided.",
)
