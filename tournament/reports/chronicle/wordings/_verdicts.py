"""Bouts that end on points, by wounds, by a ruling, or without a lance lowered."""

ON_POINTS = (
    "After {passes} the heralds added up the score, and {winner} had beaten {loser}.",
    "It went to the tally, where {winner} stood above {loser} after {passes}.",
    "{winner} could not shift {loser} for good, and settled for winning on points.",
    "{passes} left the matter to the clerks, who found for {winner}.",
    "{loser} finished on horseback but behind, and {winner} took the bout.",
    "The judges put their heads together over the slate, and came up with {winner}.",
    "{winner} beat {loser} by arithmetic, which draws fewer cheers but counts the same.",
    "There was more chalk under {winner}’s name than {loser}’s when the riding stopped.",
    "{winner} outscored {loser} in {passes} of honest work.",
    "The notches on the tally stick were counted twice, and both times favoured {winner}.",
    "{loser} rode off upright, dignified and beaten, {winner} having scored the more.",
    "{winner} won on paper, and {loser} asked to see the paper.",
    "Both horses came home with riders, so the marks decided, and they were {winner}’s.",
    "{winner} did just what the judges like to see, and did more of it than {loser}.",
    "When the strokes were reckoned, {loser} was found to owe {winner} the bout.",
    "It was a bout for people who like keeping count, and they made {winner} the victor.",
)
NARROWLY = (
    "{winner} edged it by a single mark, which {loser}’s friends disputed all evening.",
    "One stroke of the herald’s pen was all that {winner} had over {loser}.",
    "{loser} came within a point of {winner}, and no nearer.",
    "The score could not have been closer without being level, but it was {winner}’s.",
    "{winner} scraped home on points, with {loser} a whisker behind.",
    "After {passes} there was a hair between them, and it lay on {winner}’s side.",
)
ONE_SIDED = (
    "{winner} did all the scoring that mattered, and {loser} provided somewhere to do it.",
    "{winner} won at leisure, and the clerk who kept {loser}’s tally nodded off.",
    "{winner} won on points at a canter, {loser} having none to show.",
    "{loser} finished {passes} with nothing to the good, and {winner} with plenty.",
    "Nobody needed to add it up: the marks were all {winner}’s.",
    "{winner} gave {loser} a lesson, and the heralds took notes.",
)
FROM_BEHIND = (
    "{loser} had led on points, but {winner} hauled it back and went past.",
    "{winner} came from behind to take it on the score.",
    "The tally had been {loser}’s for a while; at the finish it was {winner}’s.",
    "{loser} got ahead, and perhaps began composing a speech. {winner} overtook.",
    "{winner} started slowly, and made up the arrears with interest.",
    "An early lead did {loser} no good, for {winner} scored last and most.",
)
AFTER_A_TIE = (
    "Level when they should have finished, they rode on until {winner} nosed ahead.",
    "The judges could not part them in the usual courses, and {winner} won in the {nth}.",
    "A tied score sent them back for more, and {winner} got more than {loser}.",
    "It ran over to the {nth} pass before the tally tipped {winner}’s way.",
    "The marshal had to ask for extra riding, and {winner} made the better use of it.",
)
BY_LANCES = (
    "{winner} won by {won} to {lost}.",
    "{winner} was first to break {won}, while {loser} stuck at {lost}.",
    "The squires counted the stumps: {won} for {winner}, {lost} for {loser}.",
    "{winner} broke {won} and {loser} {lost}, and the carpenter did well out of both.",
    "{winner} got through {won} in {passes}; {loser} managed {lost}.",
    "{winner} made firewood of {won} on {loser}, and had only {lost} back.",
    "With {won} broken against {lost}, {winner} had done enough.",
)
COLLAPSED = (
    "After the {nth} pass {loser} could not go on, and {winner} was the winner.",
    "{winner} stood the battering better: {passes} were all that {loser} had to give.",
    "{loser} reached for another lance and could not close a hand on it, so {winner} won.",
    "{loser} folded slowly over the saddlebow, and the heralds cried {winner}’s name.",
    "{winner} turned for another course, but {loser}’s squires were shaking their heads.",
    "{loser} was willing to continue with {winner}, and said so to a tent pole.",
    "Pain got to {loser} before {winner} could again, and the marshal stopped it.",
    "{winner} was left waiting at the far end, where word came that {loser} was done.",
)
BATTERED = (
    "The {nth} pass was the last that {loser} could ride, and {winner} had the field.",
    "Wounds decided it: {winner}’s {nth} charge finished {loser}.",
    "{winner} dealt out more than {loser} could bear.",
    "There was no riding on for {loser}, after what {winner}’s lance had done.",
    "{winner} won, and the stands, seeing the state of {loser}, did not cheer for long.",
    "The bout was {winner}’s from the moment that {loser} went limp.",
    "The {nth} pass against {winner} took more blood than {loser} had to spare.",
    "{winner} hammered {loser} past all question of another course.",
    "Armour can do only so much, and against {winner} {loser}’s had done it.",
    "After that blow the marshal looked once at {loser}, and pointed the baton at {winner}.",
    "It was {winner}’s bout, and an ugly end to it for {loser}.",
    "{loser} came off so badly in the {nth} that {winner} forgot to salute.",
    "Something broke when {loser} met {winner}, and it was not only wood.",
    "{winner} rode back in triumph, and {loser} lay very still.",
    "Nobody asked the judges who had won; {winner} was the one moving.",
    "{loser}’s strength ran out against {winner}, suddenly and altogether.",
)
NEVER_CHARGED = (
    "{loser} proved too weak to couch a lance, which left {winner} the victor.",
    "{loser} swooned before the charge, which spared {winner} the ride.",
    "Not a spur was used: {loser} gave out at the starting post, and {winner} had won.",
    "{loser} got as far as the saddle and no further, so {winner} won standing still.",
    "Putting on the helm was enough for {loser}; {winner} never had to add to it.",
    "{winner} was still choosing a lance when {loser} keeled over.",
)
NEITHER_CHARGED = (
    "Neither had the strength to begin, and the bout had no winner.",
    "The charge was never sounded, for both gave out while waiting for it.",
    "Two invalids were led out, looked at, and led back.",
)
YIELDED = (
    "{loser} lowered the lance and yielded to {winner}.",
    "{loser} raised a hand, and let {winner} have the bout.",
    "{loser} thought it over, and yielded while {winner} could still be thanked politely.",
    "A squire trotted down the lists to tell {winner} that {loser} gave in.",
    "{loser} took off the helm, which {winner} rightly understood as surrender.",
)
RULED = (
    "The marshal gave the bout to {winner}.",
    "By the marshal’s ruling, {winner} had the victory over {loser}.",
    "Down came the marshal’s baton, in favour of {winner}.",
    "It was settled from the judges’ box, for {winner} and against {loser}.",
    "The marshal found for {winner}, and {loser} had to be content.",
    "{winner} prevailed over {loser} because the marshal said so.",
    "A ruling ended the matter, and {winner} liked it better than {loser} did.",
    "The heralds were told to enter {winner} as the victor, and entered it.",
)
AT_TABLE = (
    "{winner} had the better of {loser}.",
    "The day went to {winner}.",
    "{loser} gave a good account, but {winner} gave a better.",
    "When the dust settled, {winner} was the victor.",
    "{winner} carried it, and {loser} bowed to the fact.",
    "Of the two, it was {winner} who came away smiling.",
    "{loser} found no answer to {winner}.",
    "{winner} saw off {loser}.",
    "It was {winner}’s shield that the heralds hung up afterwards.",
    "{loser} tried conclusions with {winner}, and did not care for them.",
    "The honours were {winner}’s, and the excuses {loser}’s.",
    "{winner} proved too much for {loser}.",
    "The roll records a win for {winner}, and spares {loser} the details.",
    "{loser} slipped away beaten, and {winner} went round by the stands.",
    "{winner} got past {loser}.",
    "Somebody had to lose, and {winner} saw to it that it was {loser}.",
)
"""True of any win, so they also stand in when the day has used up a better deck."""
RULED_VOID = (
    "The marshal ruled against them both.",
    "The judges conferred, and left both of them losers.",
    "The marshal would have neither as victor, and said so.",
)
BOTH_LOST = (
    "Both fell in the {nth}, and the judges gave it to neither.",
    "Two horses came back riderless, and the marshal struck out both names.",
    "Each threw the other, which by the custom of these lists undid them both.",
    "They lay side by side in the dust, equally beaten.",
    "It was a fine stroke from each, and it lost each of them the bout.",
    "The heralds looked for somebody still mounted to proclaim, and found nobody.",
    "{winner} floored {loser}, {loser} floored {winner}, and neither got anything by it.",
    "One crash did for the pair of them, and both walked home losers.",
)
BOTH_SPENT = (
    "They rode each other to a standstill, and neither could claim the bout.",
    "It ended with both spent, and no winner to cry.",
    "There was not enough left of either to call a victor.",
    "Each finished the other, and the heralds left the line blank.",
    "Neither could face another course, so neither won.",
    "They had been evenly matched, and were evenly ruined.",
)
NO_WINNER = (
    "Nobody won.",
    "The bout produced two losers.",
    "No shield was hung up for that one.",
    "It came to nothing for either of them.",
    "Both left the field empty-handed.",
    "The roll has a blot where the victor should be.",
    "The trumpeters, having nobody to salute, lowered their trumpets.",
    "Neither gained an inch by it.",
    "It settled nothing, and both were counted beaten.",
    "The stands waited for a name, and none was cried.",
    "There was no victor, whatever each said later.",
    "The garland went back in its basket.",
    "Both had hoped for better than a shared defeat.",
)
WALKOVER = (
    "{loser} could not answer the trumpet, and {winner} rode the lists alone.",
    "The heralds called {loser} three times in vain, so the bout was {winner}’s.",
    "{winner} had a walkover, for {loser} did not take the field.",
    "{winner} armed, mounted and waited, but there was no {loser}.",
    "{loser}’s end of the lists stayed empty, and {winner} saluted it.",
    "A page brought {loser}’s regrets, which {winner} bore bravely.",
    "{winner} defeated the place where {loser} should have been.",
    "In {loser}’s absence, {winner} was declared the better knight.",
    "{winner} won without unwrapping a lance, {loser} being unable to appear.",
    "{loser}’s horse stayed in its stall, and {winner}’s had an easy morning.",
    "With no sign of {loser}, the marshal waved {winner} through.",
    "{winner} was spared {loser}, and tried not to look pleased.",
    "The bout fell to {winner} by default of {loser}.",
    "{loser}’s shield was taken down unfought, leaving {winner}’s.",
    "{winner} trotted the length of the barrier for form’s sake, as {loser} was not coming.",
    "All that {winner} had to do to beat {loser} was turn up.",
)
BYE = ("{winner} had a bye.",)
UNOPPOSED = (
    "Nobody had come through to face {winner}, who had a walkover.",
    "The earlier bouts had left {winner} no opponent.",
    "{winner} went on unopposed, for want of survivors.",
    "The heralds searched the roll for someone to set against {winner}, and gave up.",
    "There being no one left to meet, {winner} met no one, and won.",
    "{winner} had both ends of the lists to choose from.",
    "No rival had lasted long enough to trouble {winner}.",
    "{winner} was owed an opponent, and took a victory instead.",
)
NOBODY_RODE = (
    "No one came forward, and the bout was void.",
    "The heralds called both ends to no purpose, and struck the bout from the roll.",
    "Neither gate produced a knight.",
    "A dog crossed the empty field, and was the only thing that did.",
    "The marshal waited a decent interval for anyone at all, and moved on.",
    "It would have been a good bout, had anybody been able to come.",
    "The sand stayed as the rakers had left it.",
    "For lack of riders, nothing happened.",
)
REASON = (
    "The marshal’s word: {reason}",
    "The reason given: {reason}",
    "The roll adds: {reason}",
    "Asked why, the marshal said: {reason}",
    "In the margin is written: {reason}",
    "It was cried thus: {reason}",
    "The clerk took this down: {reason}",
    "The grounds: {reason}",
)
