"""Bouts that end with one knight on the ground."""

AT_FIRST_PASS = (
    "One pass was enough: {winner} swept {loser} out of the saddle.",
    "The trumpets had hardly died away before {winner} laid {loser} in the sand.",
    "{winner} needed a single lance, and {loser}’s horse finished the course alone.",
    "{loser} went down before {winner} at the very first shock.",
    "It was over in one course, with {winner} mounted and {loser} not.",
    "{winner} had {loser} down while the latecomers were still looking for a bench.",
    "{winner} rode once down the lists, and left {loser} lying in them.",
    "{loser} had spent an hour arming, and {winner} undid the work in one charge.",
    "{winner}’s squire stood ready with a second lance, but {loser} was already down.",
    "The heralds took longer to announce {loser} than {winner} took over the unhorsing.",
    "{loser} saluted, charged, met {winner}, and walked back.",
    "They met just once, and {winner} came out the other side without {loser}.",
    "A pie-seller who bent to make change never saw {winner} unhorse {loser}.",
    "{winner} wasted nobody’s afternoon, and felled {loser} with the opening stroke.",
    "{loser} set off in fine style, and stayed mounted as far as {winner}.",
    "No second course was needed, {winner} having tipped {loser} off in the first.",
)
UNHORSED = (
    "{winner} unhorsed {loser} at the {nth} pass.",
    "They ran {passes} before {winner} found the mark and {loser} found the ground.",
    "On the {nth} run {winner} bore {loser} clean over the crupper.",
    "It took {winner} {passes} to part {loser} from the horse.",
    "The {nth} pass settled it: {loser} fell, and {winner} rode on.",
    "{loser} lasted until the {nth} charge, when {winner}’s lance struck true.",
    "{winner}’s {nth} attempt sent {loser} crashing along the foot of the barrier.",
    "By the {nth} course {winner} had the measure of {loser}, who measured the ground.",
    "When they met for the {nth} time, {winner} stayed put and {loser} did not.",
    "{loser} left the saddle on the {nth} course, at {winner}’s insistence.",
    "The {nth} shock cost {loser} both stirrups, and {winner} looked back at an empty horse.",
    "{passes} in, {winner} got a point under {loser}’s shield and heaved.",
    "The end came with the {nth} charge, and {winner} left {loser} studying the clouds.",
    "{winner} saved the best for the {nth} run, and {loser} landed a good way off.",
    "Only one of them came back from the {nth} pass on horseback, and it was {winner}.",
    "{loser} was a shade late with the shield in the {nth}, and {winner} asked no more.",
)
FELLED = (
    "{winner} put {loser} down with a noise like a dropped kitchen.",
    "{loser} took {winner}’s point on the breastbone, and went off backwards.",
    "{winner} leaned into the blow, and {loser} was suddenly on foot.",
    "{loser} hung a moment by one stirrup, and then conceded {winner} the point.",
    "{winner} knocked {loser} flat, and a groom went off after the horse.",
    "{winner} lifted {loser} like the lid off a pot.",
    "{loser} ploughed a yard or two of the lists, courtesy of {winner}.",
    "{winner}’s lance went one way, and {loser} went with it.",
    "{loser} clutched at mane, reins and air, while {winner} cantered on.",
    "{winner} dropped {loser} in front of the judges, where they could hardly miss it.",
    "The girth held against {winner}, but {loser} did not.",
    "{winner} spilled {loser} over the tail, shield and all.",
)
AFTER_LONG_CONTEST = (
    "The squires were tiring of it by the {nth} pass, when {winner} threw {loser}.",
    "Neither would give way for {passes}, and then {loser} fell, all at once, to {winner}.",
    "The stands had shouted themselves hoarse before {winner} finally toppled {loser}.",
    "It needed {passes} to tell them apart; {winner} was the one still on a horse.",
    "People went for their dinner and came back in time to see {winner} fell {loser}.",
    "{winner} wore {loser} down over {passes}, and at last off the horse.",
)
BOTH_FELL_LAST = (
    "The last pass threw them both, which left it to the score.",
    "Both were unhorsed at the finish, so the falls cancelled out.",
    "Two saddles were empty at the close, and the heralds turned to their tallies.",
)
BLUNDERED = (
    "{loser} came to grief unaided, and {winner} had only to stay mounted.",
    "A blunder threw {loser}, and made {winner} a present of the bout.",
    "The {nth} pass went badly wrong for {loser}, who fell and left the field to {winner}.",
    "{loser} got lance, reins and shield in a tangle, and toppled. {winner} tried to look modest.",
    "{winner} is down in the roll as the victor, but {loser} did most of the work.",
    "{loser}’s horse swerved and {loser} kept straight on, which saved {winner} the trouble.",
    "{loser} speared the turf, and vaulted. {winner} accepted the result.",
    "{loser} fell off, and afterwards blamed the saddler rather than {winner}.",
)
FLAWLESS = (
    "{winner} struck a blow out of the drill book, and no rider alive could have sat it.",
    "{winner}’s point took {loser} dead centre, and it remained only to land.",
    "Old knights nudged their squires to watch how {winner} had unseated {loser}.",
    "{winner} rode a course without a fault in it; {loser} admired it from below.",
    "Horse, arm and lance arrived together, and {winner} plucked {loser} off like a burr.",
    "{winner} may never strike better, and {loser}, flat in the dust, had cause to hope so.",
    "Even {loser}, once upright, allowed that {winner}’s stroke had been perfect.",
)
OUTLASTED = (
    "Both lances went home in the {nth}, but it was {loser} who fell and {winner} who stayed.",
    "They hit each other squarely. {winner} swayed and recovered; {loser} swayed and fell.",
    "{winner} took a blow to give one, and the bargain left {loser} on the ground.",
    "For ten strides both hung half off their horses, until {loser} let go and {winner} did not.",
    "Each rocked the other, and {winner} proved the harder to shift: down went {loser}.",
    "{loser} landed a good stroke, and was on the ground too soon to see {winner} survive it.",
    "It was blow for blow at the last, and {winner}’s knees gripped better than {loser}’s.",
)
SPLINTERED = (
    "{winner}’s lance burst in the {nth} pass, and {loser} came down among the pieces.",
    "It cost {winner} a good length of ash to put {loser} on the ground.",
    "{winner}’s lance bent, held just long enough to unseat {loser}, and snapped.",
    "There was a crack, and {winner} was holding a stump, and {loser} was lying in the sand.",
    "{winner} broke a lance on {loser}, who rode on three strides and slid off.",
    "Half of {winner}’s lance went over the barrier, and all of {loser} went under it.",
    "The splinters of {winner}’s lance were still falling when {loser} landed.",
    "{winner} hit {loser} hard enough to ruin a lance and empty a saddle.",
    "Children ran out for bits of the lance with which {winner} had thrown {loser}.",
    "Wood gave way, and then {loser} did, and {winner} tossed the stump to a squire.",
)
CROWNED = (
    "{winner} rang {loser}’s helm like a dinner bell, and {loser} came down to it.",
    "{winner} went for the head, and the rest of {loser} followed it off the horse.",
    "{winner}’s lance arrived in {loser}’s visor, and only the horse kept going.",
    "{winner} took {loser} on the brow of the helm, and over {loser} went.",
    "{loser} was still hearing {winner}’s lance some time after hitting the ground.",
)
SECOND_GUESSED = (
    "{winner} guessed just where {loser} would leave a gap, and the fall was a bad one.",
    "{loser} guarded against the wrong stroke, and {winner} threw {loser} hard.",
    "{winner} read {loser} like an inn sign, and the landing hurt.",
    "{loser} leaned the very way that {winner} had hoped, and fell heavily for it.",
    "{winner}’s point was waiting where {loser}’s shield was not. {loser} got up slowly.",
    "{loser} had a plan, but {winner} had thought of it too, and it ended in a painful fall.",
)
NAMED_FALL = (
    "{winner} threw {loser} with what the heralds wrote down as {blow}.",
    "The cry was {blow} for {winner}, and {loser} heard it lying down.",
    "The judges called {winner}’s stroke {blow}; {loser}, unhorsed, called it something else.",
    "{loser} was unseated, and the roll gives the cause as {winner} and {blow}.",
    "{winner} brought off the stroke known as {blow}, and brought off {loser} with it.",
    "{winner}’s friends were still bawling {blow} when {loser} stopped rolling.",
    "Ask what became of {loser}, and they will tell you {blow}, and point to {winner}.",
    "{blow}, said the marshal, as {winner} rode by and {loser} sat in the sand.",
)
LESS_HURT = (
    "Both fell, and the judges found for {winner}, who was the less hurt.",
    "The {nth} pass emptied both saddles. {winner} had come off lighter, and was given the bout.",
    "With both on the ground, bruises were compared, and {winner} had fewer.",
    "Two knights hit the sand, and the verdict went to {winner} for hitting it more gently.",
    "With both on their backs, the marshal chose {winner} as the less damaged.",
    "{winner} fell too, but {loser} had taken more harm, and that decided it.",
)
AFOOT = (
    "Both were thrown and drew swords, and on foot {winner} beat {loser} down.",
    "With both horses gone, steel settled it: {winner} overcame {loser} on foot.",
    "They fell together, got up together, and fought until {winner} alone was standing.",
    "The lances having floored them both, {winner} finished the argument with a sword.",
    "It ended as a sword fight in the churned sand, and {winner} was better at that.",
    "Unhorsed alike, they went at it with blades until {loser} gave {winner} best.",
)
